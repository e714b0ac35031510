// Faces, eyes and headgear for the person plan, drawn about the middle of the face.
import { INK, flat, glow, line, oval, part, shade, shine } from "../pen.js";

/** @import { Pose } from "../pen.js" */

export const FAIR = "#ffd9b8";
export const TAN = "#eeb184";
export const BROWN = "#bd7f56";
export const BONE = "#f1ead6";

const EYE_COLUMNS = [2, 18];
/** @type {Partial<Record<Pose, string>>} */
const SHUT = { hurt: "M-2,-1l8,4l-8,4M22,-1l-7,4l7,4", fall: "M-2,-1l8,8m0,-8l-8,8M14,-1l8,8m0,-8l-8,8" };

/** @type {(pose: Pose) => boolean} */
export const attacking = (pose) => pose === "windup" || pose === "strike";

/** @type {(pose: Pose, color: string, open: string) => string} */
export const unlessShut = (pose, color, open) => {
  const shut = SHUT[pose];
  return shut ? line(shut, color, 3) : open;
};

/** @type {(pose: Pose, iris: string, stern?: boolean) => string} */
export const eyes = (pose, iris, stern = false) => {
  const open = EYE_COLUMNS.map((x) => flat(oval(x, 3, 4, 5.6), INK) + flat(oval(x, 5.4, 2.5, 2.2), iris) + flat(oval(x + 1, 0.8, 1.6), "#fff")).join("");
  return unlessShut(pose, INK, open + (stern || attacking(pose) ? line("M-4,-5L7,-1M23,-5L14,-1", INK, 3.2) : ""));
};

/** Narrow eyes with whites, for villains. @type {(pose: Pose, white?: string) => string} */
export const glare = (pose, white = "#fff") =>
  unlessShut(pose, INK, part("M-5,-2L7,2Q6,9 0,8Q-5,7 -5,-2ZM24,-2L13,2Q14,9 20,8Q24,6 24,-2Z", white, 2) + line("M3,3v1M19,3v1", INK, 4) + line("M-7,-3L8,1M25,-3L13,1", INK, 3.2));

/** Lights in a visor, hood or socket. @type {(pose: Pose, color: string, other?: string) => string} */
export const embers = (pose, color, other = color) => {
  const slanted = flat("M-3,-2L7,2Q6,8 1,7Q-4,6 -3,-2Z", color) + flat("M23,-2L13,2Q14,8 19,7Q24,6 23,-2Z", other);
  return unlessShut(pose, color, (pose === "windup" ? glow(2, 3, 11, color) + glow(18, 3, 11, color) : "") + slanted);
};

/** @type {(pose: Pose, resting?: string) => string} */
export const mouth = (pose, resting = "M7,14q4,3 8,-1") => {
  if (pose === "idle") return line(resting, INK, 2);
  if (pose === "windup") return part("M6,13h10v4h-10Z", "#fff", 1.8);
  return part(pose === "strike" ? "M5,12h11q0,7 -5,7t-6,-7Z" : oval(10, 15, 3.4, 2.8), "#b8344a", 1.8);
};

/** @type {(skin: string) => string} */
export const face = (skin) => part("M-24,-2Q-24,-24 1,-24Q27,-24 27,-1Q29,22 4,22Q-24,22 -24,-2Z", skin) + shade("M-22,-6Q-24,20 2,21Q-14,14 -13,-8Z");

export const blush = flat(oval(-4, 12, 4.4, 2.6) + oval(22, 12, 3, 2.4), "#ff6f7d", 0.5);

/** @type {(skin: string) => string} */
export const ear = (skin) => part("M-17,2Q-27,-4 -27,5Q-26,13 -17,11", skin, 2.8);

/** @type {(skin: string) => string} */
export const elfEar = (skin) => part("M-15,1Q-26,-6 -41,-8Q-34,12 -16,12", skin, 2.8) + line("M-31,-1L-20,6", INK, 2, 0.3);

/** Leaves the face open. @type {(cloth: string) => string} */
export const hood = (cloth) =>
  part("M-27,16Q-34,-6 -27,-19Q-34,-22 -42,-18Q-32,-36 -4,-34Q22,-34 34,-12Q32,2 28,10Q28,-10 14,-15Q-12,-14 -12,6Q-11,20 6,24Q-16,29 -27,16Z", cloth)
  + shade("M-26,15Q-32,-6 -25,-20Q-24,10 -6,24Q-18,24 -26,15Z") + shine("M-12,-29Q10,-33 22,-21Q6,-27 -12,-26Z");

/** A closed helmet, without its visor. @type {(metal: string) => string} */
export const helm = (metal) =>
  part("M-27,2Q-29,-29 1,-29Q30,-29 29,0L29,16Q18,25 4,25Q-16,25 -28,17Z", metal) + shade("M-26,2Q-28,-20 -12,-26Q-21,-4 -13,22L-26,16Z") + shine("M0,-25Q19,-25 24,-12Q14,-20 0,-20Z");

/** @type {(pose: Pose, light: string) => string} */
export const skull = (pose, light) => {
  const jaw = attacking(pose) ? "M-9,12L-7,28Q8,34 21,29L22,12Z" : "M-9,12L-7,23Q8,28 21,23L22,12Z";
  const cranium = part("M-24,-2Q-25,-25 1,-25Q28,-25 28,-1Q29,11 22,13V19H-3L-5,14Q-23,16 -24,-2Z", BONE) + shade("M-22,-8Q-24,13 -6,13Q-16,6 -14,-14Z");
  const sockets = flat(oval(1, 2, 7.5, 8) + oval(19, 2, 6, 7.5) + "M11,8l3,5h-6Z", INK) + line("M4,16v6M10,16v7M16,16v6", INK, 1.8);
  return part(jaw, BONE) + cranium + sockets + unlessShut(pose, light, flat(oval(2, 3, 2.8) + oval(19, 3, 2.6), light));
};
