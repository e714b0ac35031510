// The heads of brutes, each drawn about the middle of its face.
import { COAT, INK, flat, glow, line, oval, part, put, rod, shade, shine, star, turn } from "../pen.js";
import { BONE, GAPE, GULLET, eye, eyes, grin, lolling, tusks } from "./brute-faces.js";

/** @import { Figure, Pose } from "../pen.js" */

const GLEAM = shine("M-8,-18Q4,-23 14,-16Q3,-18 -7,-14Z");
const POINTED_EAR = part("M-16,-6Q-24,-14 -35,-14Q-32,6 -17,8", COAT) + shade("M-19,-2L-30,-9Q-27,2 -19,4Z");

/** @type {(pose: Pose) => string} */
const roundSkull = (pose) => {
  const chin = 22 + GAPE[pose];
  return part(`M-22,-2Q-22,-23 1,-23Q24,-23 25,-2Q26,${chin} 6,${chin}Q-20,${chin} -22,-2Z`, COAT) + shade("M-21,-8Q-23,18 0,21Q-16,10 -14,-17Z") + GLEAM;
};

/** A small brow over a heavy jaw. @type {(pose: Pose) => string} */
const jowlySkull = (pose) => {
  const chin = 24 + GAPE[pose];
  return part(`M-19,-4Q-19,-24 2,-24Q22,-24 23,-4Q32,2 30,14Q30,${chin} 6,${chin}Q-24,${chin} -22,8Z`, COAT) + shade("M-18,-10L-21,10Q-20,23 4,23Q-16,16 -12,-19Z") + GLEAM;
};

/** @type {(hat: string) => Figure} */
export const goblinHead = (hat) => (pose) => {
  const droop = pose === "hurt" || pose === "fall" ? -22 : 0;
  const ear = turn(droop, -18, 0, part("M-16,-8Q-32,-20 -52,-18Q-42,10 -18,9", COAT) + flat("M-22,-3Q-32,-11 -44,-13Q-36,3 -22,4Z", "#e8808a"));
  const nose = part("M10,-1Q22,-2 33,8Q20,11 11,7", COAT, 2.6);
  return put(4, -2, ear, -0.8, 1) + ear + roundSkull(pose) + hat + eyes(pose, 1, -5) + put(5, 11, grin(pose)) + nose;
};

/** @type {(hat: string) => Figure} */
export const orcHead = (hat) => (pose) =>
  jowlySkull(pose) + POINTED_EAR + hat + eyes(pose, 1, -6) + part("M5,4Q10,-5 16,4Z", COAT, 2) + put(9, 12, tusks(pose, 14));

/** @type {Figure} */
export const ogreHead = (pose) => {
  const topknot = rod("M-16,-33l3,2l-2,3l2,-3H13l3,-3l-3,3l3,2", BONE, 3) + part("M-6,-22L-3,-32Q-10,-42 -4,-46Q-2,-41 3,-41Q8,-38 4,-32L7,-22Z", "#6a3428", 2.6);
  const ear = part(oval(-21, -2, 6, 7), COAT) + line(oval(-24, 8, 4), "#ffc84a", 2.6);
  const nose = part("M5,4Q2,-3 10,-3Q19,-3 17,4Q11,7 5,4Z", "#d09868", 2.2);
  return topknot + jowlySkull(pose) + ear + eyes(pose, 1, -9) + put(9, 12, tusks(pose, 13)) + nose + line("M-10,-18l-3,9m-2,-6l6,2", INK, 1.4);
};

/** One eye under a miner's lamp. @type {Figure} */
export const minerHead = (pose) => {
  const helmet = part("M-21,-14Q-20,-36 2,-36Q22,-36 24,-16Z", "#e8b030") + rod("M-25,-13L30,-17", "#c08a20", 3) + glow(15, -27, 18, "#fff6b0") + part(oval(15, -27, 6), "#fff6b0");
  const beard = shade("M-18,10Q6,0 29,6Q32,24 6,24Q-16,24 -18,10Z");
  return jowlySkull(pose) + beard + part(oval(-21, 0, 6), COAT) + put(9, -4, eye(pose, "#fff"), 1.4) + helmet + put(8, 13, tusks(pose, 9));
};

/** @type {Figure} */
export const trollHead = (pose) => {
  const ear = part("M-16,-8Q-36,-10 -40,14Q-24,14 -17,6", COAT);
  const moss = part("M-24,2Q-30,-30 0,-29Q22,-30 26,-14l-9,-4l-5,5l-6,-6l-8,6l-5,-3l-4,15l-5,-6Z", "#4f7a32");
  const toadstool = rod("M-6,-28v-6", BONE, 3) + part("M-16,-34Q-7,-50 4,-35Z", "#e8505b", 2.6);
  const nose = part("M10,-4Q24,-6 35,6Q41,19 29,19Q18,17 13,6", COAT) + shine(oval(29, 6, 3, 2)) + shade("M16,9Q28,17 37,12Q34,24 20,14Z");
  return ear + jowlySkull(pose) + toadstool + moss + eyes(pose, 0, -5, "#ffb03c") + put(4, 14, tusks(pose, 15)) + nose;
};

/** The hinged lower jaw of a dog, whose snout ends at `tip`. @type {(pose: Pose, tip: number, fill: string) => string} */
const dogJaw = (pose, tip, fill) => {
  const drop = GAPE[pose];
  const jaw = part(`M${tip - 13},14l3,-7l3,7`, "#fff", 1.6) + part(`M-2,10L${tip - 5},13Q${tip - 6},22 20,22Q4,24 -4,18Z`, fill);
  return flat(`M2,6H${tip - 8}L${tip - 16},${16 + drop * 1.5}L2,18Z`, GULLET) + turn(drop * 4 + 4, 2, 12, jaw) + put(17, 14, lolling(pose));
};

/** A spotted hyena. `hat` replaces the crest and `mask` lies under the eyes. @type {(wear: { hat?: string, mask?: string }) => Figure} */
export const gnollHead = ({ hat, mask = "" }) => (pose) => {
  const ear = part("M-20,-8Q-36,-22 -27,-37Q-10,-38 -7,-18", COAT) + flat("M-18,-15Q-28,-22 -24,-31Q-14,-29 -13,-19Z", "#5a3434");
  const crest = hat ? "" : part("M-14,-16L-20,-38L-9,-33L-10,-45L1,-35L4,-43Q16,-30 13,-16Z", "#6a3428");
  const skull = part("M-22,0Q-22,-22 0,-22Q18,-22 22,-6L35,-3Q41,3 36,11Q22,15 6,10Q4,22 -8,20L-17,22L-17,16L-26,14Z", COAT);
  const muzzle = flat("M9,9Q11,0 23,-4L34,-2Q39,3 35,10Q22,13 9,9Z", "#7a5444") + flat(oval(35, 0, 5, 4), INK) + part("M12,12l3,6l3,-5M24,13l3,6l3,-6", "#fff", 1.6);
  const spots = line("M-15,3h1M-8,10h1M-17,11h0M-14,-7h0", "#7a4a30", 4.4) + line("M2,6q1,4 5,4");
  return put(-3, 1, ear, -0.9, 1) + crest + dogJaw(pose, 37, "#7a5444") + skull + GLEAM + spots + mask + muzzle + ear + (hat ?? "") + eyes(pose, -1, -6);
};

/** @type {Figure} */
export const wolfHead = (pose) => {
  const ear = part("M-19,-8Q-25,-26 -20,-44Q-6,-34 -2,-19", COAT) + flat("M-16,-16L-17,-35L-8,-21Z", "#4a2c48");
  const skull = part("M-20,-8Q-16,-23 2,-22Q18,-22 22,-7L42,-4Q47,3 41,10Q22,15 6,10Q4,22 -6,26L-9,20L-22,24L-20,15L-33,12L-24,4L-32,-3Z", COAT);
  const muzzle = flat("M-14,12Q0,0 16,3L42,2L40,9Q22,13 5,8Q2,18 -5,22L-8,17L-18,20Z", "#eef0fa") + flat(oval(42, -2, 5, 4), INK) + line("M24,-5l-2,4M30,-4l-2,4", INK, 1.6);
  const fangs = part("M11,12l3,6l3,-5l4,5l3,-5M30,12l3,10l4,-11", "#fff", 1.6);
  return put(26, 0, ear) + dogJaw(pose, 44, "#eef0fa") + skull + GLEAM + muzzle + fangs + ear + eyes(pose, -1, -7, "#ff5a4a");
};

/** @type {Figure} */
export const bullHead = (pose) => {
  const horn = part("M-14,-10Q-44,-10 -42,-30Q-41,-40 -31,-47Q-36,-24 -10,-22Z", BONE) + shade("M-16,-11Q-42,-11 -41,-30Q-36,-17 -14,-16Z");
  const skull = part("M-20,-10Q-18,-26 3,-26Q22,-26 24,-8L24,14L-6,20Q-22,10 -20,-10Z", COAT) + shade("M-19,-12Q-21,10 -6,18Q-14,2 -11,-21Z") + part("M-4,-26H12L8,-13H2Z", "#3fae9c", 2.4);
  const jaw = put(0, GAPE[pose], part("M-2,12H28V22Q14,31 0,23Z", GULLET));
  const muzzle = part("M-5,12Q-4,0 14,1Q33,0 33,12Q33,22 14,21Q-5,23 -5,12Z", "#ffe0a0") + line("M8,9l2,2M25,9l-2,2", INK, 4.4) + rod("M11,14a7,7 0 1 0 11,0", "#3fae9c", 1.4);
  const steam = pose === "windup" ? flat(oval(42, 14, 6) + oval(52, 19, 8), "#fff", 0.7) : "";
  return put(5, 0, horn, -1) + horn + part("M-18,-6Q-30,-10 -36,0Q-26,8 -18,2Z", COAT) + skull + eyes(pose, 1, -7, "#ff5a3c") + jaw + muzzle + steam;
};

/** Nearly all mouth, under a lure. @type {Figure} */
export const anglerHead = (pose) => {
  const lure = rod("M2,-28Q14,-56 38,-46Q46,-42 46,-34", COAT, 2) + glow(46, -29, 20, "#fff38a") + part(oval(46, -29, 6), "#fff38a");
  const fins = part("M-24,4L-44,-8L-34,-14L-40,-28L-26,-27L-24,-42L-12,-32L-4,-40L0,-24Z", "#ff8a7a");
  const skull = part("M-28,4Q-28,-31 4,-31Q30,-30 36,-6Q12,-6 -8,8L-12,24Q-28,20 -28,4Z", COAT) + put(2, -8, GLEAM) + line("M-20,-2q-3,7 0,13M-14,-4q-3,5 -1,9", INK, 1.8);
  const jaw = part("M2,15l3,-11l4,12l5,0l4,-15l4,14l4,-1l6,-17l2,14l8,-18l-1,20", "#fff", 1.8) + part("M-12,8Q16,22 42,10Q40,32 10,32Q-16,32 -12,8Z", COAT) + shade("M-10,22Q14,32 38,21Q20,40 -6,28Z");
  const gullet = flat(`M-10,8L32,-8L32,${16 + GAPE[pose] * 2}L0,24Z`, GULLET) + part("M4,0l5,8l2,-11l6,-2l5,9l2,-10l5,0l3,7l2,-8", "#fff", 1.6);
  return lure + fins + gullet + skull + turn(GAPE[pose] * 3, -10, 12, jaw) + put(8, -15, eye(pose, "#eaffe0"), 1.25);
};

/** @type {Figure} */
export const impHead = (pose) => {
  const horn = part("M-13,-17Q-22,-30 -12,-43Q-11,-29 -2,-23Z", BONE);
  const cap = part("M-22,-9Q-20,-27 2,-27Q22,-27 25,-11Q14,-17 8,-9Q-4,-17 -22,-9Z", "#5a5478") + put(0, -4, GLEAM);
  return put(4, 0, POINTED_EAR + horn, -1) + roundSkull(pose) + put(-2, 0, POINTED_EAR) + cap + horn + eyes(pose, 1, -2) + put(7, 11, grin(pose));
};

/** @type {Figure} */
export const gargoyleHead = (pose) => {
  const horn = part("M-4,-20Q-12,-40 -34,-34Q-20,-30 -17,-13Z", "#66708a");
  const snout = part("M4,6Q10,-4 22,-1Q33,2 31,13Q24,7 4,6Z", COAT, 2.6) + line("M20,3h1", INK, 3);
  return put(20, -2, horn) + jowlySkull(pose) + POINTED_EAR + horn + line("M6,-23l-3,5l4,4M-14,10l5,3l-1,6", INK, 1.4) + eyes(pose, 0, -7, "#7df0ff") + put(9, 13, grin(pose)) + snout;
};

/** @type {Figure} */
export const goatHead = (pose) => {
  const horn = part("M-2,-20Q-6,-50 -28,-48Q-46,-44 -42,-22Q-36,-40 -26,-36Q-18,-32 -16,-14Z", "#e0b860") + line("M-6,-31l-12,4M-14,-43l-8,9M-29,-47l-1,10", INK, 1.6);
  const ear = part("M-16,-10Q-32,-10 -38,6Q-22,8 -15,0Z", "#f2eaf4");
  const beard = put(0, GAPE[pose] * 0.6, part("M6,16H26Q24,28 14,33L12,27L6,30Z", "#b8a8cc") + part("M6,10H27V20Q16,26 6,20Z", GULLET, 2.4));
  const skull = part("M-19,-6Q-18,-25 2,-25Q20,-25 23,-6L32,10Q33,21 20,21Q8,21 0,15Q-18,12 -19,-6Z", "#f2eaf4") + shade("M-18,-10Q-18,12 2,15Q-12,4 -11,-20Z");
  const nose = flat("M20,8H31L26,14Z", INK) + line("M26,13v3Q18,19 11,14", INK, 2);
  return put(5, 0, horn, -0.9, 1) + beard + skull + horn + ear + flat(star(6, -16, 7, 2.8, 5), "#d0305a") + eyes(pose, 0, -3, "#ffb03c") + nose;
};

/** @type {Figure} */
export const devilHead = (pose) => {
  const horn = part("M-16,-10Q-40,-16 -36,-34Q-34,-44 -22,-50Q-28,-28 -6,-22Z", BONE) + shade("M-16,-11Q-38,-17 -35,-34Q-30,-20 -11,-17Z");
  const hair = part("M-22,0Q-24,-27 2,-26Q22,-26 24,-12Q14,-20 8,-10Q0,-20 -12,-15Z", "#48284e");
  const goatee = put(0, GAPE[pose], part("M0,20H15Q14,28 20,32Q4,32 0,20Z", "#48284e"));
  return put(4, 0, horn, -1) + roundSkull(pose) + POINTED_EAR + hair + horn + goatee + eyes(pose, 1, -4) + put(7, 10, grin(pose)) + line("M10,2l5,3l-4,1", INK, 2);
};

/** A horned skull, crowned with fire. @type {Figure} */
export const skullHead = (pose) => {
  const fire = pose === "fall" ? "" : part("M-16,-16Q-22,-34 -12,-44L-7,-34Q-6,-46 4,-53Q4,-42 11,-35L17,-44Q26,-30 20,-16Z", "#ff8a30") + flat("M-8,-20Q-6,-34 2,-40Q4,-30 13,-20Z", "#ffe45a");
  const horn = part("M-14,-20Q-34,-32 -42,-22Q-46,-32 -44,-44Q-62,-22 -46,-10Q-34,-14 -18,-4Z", "#e0a840");
  const jaw = flat("M-6,8H22V24H-6Z", "#ff8a30") + put(0, GAPE[pose], part("M-10,10L-3,20l4,-5l4,5l4,-5l4,5l4,-5l4,4L24,10L22,25L8,30L-8,25Z", BONE, 2.6));
  const skull = part("M-21,-4Q-22,-25 2,-25Q25,-25 26,-4L28,5L21,8L19,17L15,11L11,16L7,11L3,16L-1,11L-5,18L-8,8L-19,6Z", BONE) + shade("M-20,-8L-18,5L-9,7Q-16,-4 -12,-20Z");
  const sockets = flat("M-11,-16L9,-7L25,-15L24,1L9,-3L-8,3ZM9,0l4,7h-8Z", INK);
  return fire + put(4, 0, horn, -0.9, 1) + horn + jaw + skull + sockets + eyes(pose, 0, -6, "#ff5a4a", "#ff8a30");
};
