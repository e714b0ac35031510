// Things that hover: a ghost light, a wraith of glass and a watching eye.
import { COAT, INK, flat, line, oval, part, put, rod, shade, shine } from "../pen.js";
import { attacking, embers, eyes, mouth } from "../plans/person-heads.js";
import { spirit } from "../plans/spirit.js";

/** @import { Figure } from "../pen.js" */

const FLAME = "M2,25Q-28,25 -28,-2Q-28,-14 -35,-24Q-24,-24 -18,-17Q-22,-38 -4,-52Q-6,-36 8,-29Q14,-32 14,-40Q30,-22 29,-1Q28,25 2,25Z";
const SPARK = "M0,5Q-7,3 -3,-4L0,-9Q8,3 0,5Z";

/** @type {Figure} */
const wispBody = (pose) => {
  const sparks = pose === "fall" ? "" : put(-38, 10, part(SPARK, COAT, 2.2)) + put(32, -38, part(SPARK, COAT, 2.6), 0.8);
  return sparks + part(FLAME, COAT) + shade("M-26,-4Q-26,24 2,23Q-20,14 -19,-12L-30,-21Z") + put(5, 5, flat(FLAME, "#fff", 0.75), 0.66) + put(-3, -1, eyes(pose, "#2a4a98", true) + mouth(pose));
};

/** @type {Figure} */
const wraithBody = (pose) => {
  const shroud = part("M-12,-56L18,-42L30,-18L22,2L20,20L10,14L2,38L-7,22L-24,40L-22,18L-38,22L-22,-4L-28,-26Z", COAT);
  const facets = flat("M-10,-53L17,-40L-4,-34ZM4,4L19,4L3,32Z", "#fff", 0.7) + shade("M-12,-52L-26,-26L-20,-4L-34,19L-20,15L-21,35L-6,4L-15,-20Z") + line("M-22,-4L4,6L22,2M-6,4l3,8l-4,9", INK, 1.8);
  const hollow = part("M-10,-22L2,-35L18,-33L26,-17L16,-2L-2,-3Z", "#241a3a", 2) + put(-1, -21, embers(pose, "#ff9cf0"), 0.9);
  const talons = part("M0,0L10,-8L25,-5L14,-2L24,5L11,4L15,13Z", "#f0fbff", 2.4);
  const splinters = part("M-42,-26l6,-12l3,14l-5,6Z", "#f0c0f4", 2.2) + part("M30,-42l8,-8l0,12l-5,3Z", "#f0fbff", 2.2);
  return shroud + facets + hollow + (pose === "fall" ? "" : splinters + put(25, attacking(pose) ? -4 : 6, talons) + put(-12, 8, talons, 0.8));
};

/** @type {Figure} */
const gazerBody = (pose) => {
  /** @type {(path: string, x: number, y: number) => string} */
  const stalk = (path, x, y) => rod(path, COAT, 3.4) + part(oval(x, y, 6.5), "#fff", 2.6) + line(pose === "fall" ? `M${x - 3},${y}h6` : `M${x + 2},${y}h0`, INK, pose === "fall" ? 2 : 5);
  const stalks = stalk("M-18,-16Q-34,-20 -32,-34", -31, -36) + stalk("M-3,-24Q-10,-34 -5,-44", -4, -46) + stalk("M14,-20Q24,-26 24,-36", 25, -38);
  const feelers = pose === "fall" ? "" : rod("M-14,20q-2,12 -12,12M0,24q4,10 -4,15M13,21q6,6 3,13", COAT, 3.6);
  const ball = part(oval(0, 0, 28, 27), COAT) + shade("M-24,-11Q-32,24 4,25Q-22,14 -18,-18Z") + shine("M-10,-21Q2,-27 14,-20Q2,-22 -10,-18Z");
  const iris = part(oval(12, -2, 9, 10), attacking(pose) ? "#ff4a5a" : "#ffc02e", 2) + flat(oval(13, -2, 2.8, 7.5), INK) + flat(oval(9, -6, 2.2), "#fff");
  const open = part(oval(8, -3, 17, 14), "#fff", 2.6) + iris + (pose === "windup" ? "" : part("M-9,-7Q-4,-19 9,-18Q21,-17 25,-6Q8,-13 -9,-7Z", COAT, 2.6));
  const shut = line(pose === "fall" ? "M-1,-12l18,18m0,-18l-18,18" : "M-4,-11L20,-2L-4,5", INK, 4);
  const fangs = part("M-4,15Q8,19 19,14Q10,27 -4,15Z", "#4a1430", 2) + flat("M0,16l3,5l2,-4ZM10,17l2,4l3,-5Z", "#fff");
  return stalks + feelers + ball + (pose === "hurt" || pose === "fall" ? shut : open) + fangs;
};

/** @type {Record<string, Figure>} */
export default {
  wisp: spirit({ body: wispBody, height: 44, light: COAT }),
  glass_wraith: spirit({ body: wraithBody, height: 56, light: "#f0c0f4" }),
  gazer: spirit({ body: gazerBody, height: 57, light: "#ff9ab0" }),
};
