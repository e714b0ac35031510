// Eels, snakes and worms.
import { COAT, INK, flat, glow, line, oval, part, put, rod, shade, shine, star, times, turn } from "../pen.js";
import { BONE, GOLD, GULLET, TONGUE, bands, crystal, glare, hinge, jaws, pair, sparkle, spit, stare } from "../plans/creature-parts.js";
import { serpent } from "../plans/serpent.js";

/** @import { Figure, Pose } from "../pen.js" */

const EEL_FIN = "#3fa8c8";
const CORAL = "#ff6f8e";
const ROCK = "#7a6a88";

/** A ribbed fin that fans to the left of (0, 0). @type {(color: string) => string} */
const fan = (color) => part("M0,-4L-18,-22Q-17,-13 -28,-9Q-21,-3 -27,6Q-18,6 -16,16L0,5Z", color, 2.6) + line("M-25,-8L-3,0L-24,5", INK, 1.6);

/** @type {(pose: Pose) => string} */
const lantern = (pose) => {
  const light = pose === "fall" ? "#8a86a0" : "#fff6a8";
  return glow(0, 12, pose === "windup" ? 32 : 19, light) + part("M-7,4H7L9,19H-9Z", light, 2.4) + flat(oval(0, 12, 3, 5), "#fff") + part("M-9,5L0,-2L9,5ZM-9,19H9v3H-9Z", "#c8683a", 2.2)
    + (pose === "windup" || pose === "strike" ? sparkle(0, 12, 16) : "");
};

/** @type {(pose: Pose) => string} */
const eelHead = (pose) =>
  turn(pose === "fall" ? -48 : -14, 0, -16, rod("M0,-16Q8,-48 30,-42Q39,-39 40,-33", EEL_FIN, 1.5) + hinge(40, -33, pose === "fall" ? 38 : 14, lantern(pose))) + put(0, 8, jaws(pose, 33, "#fff6d0"))
  + part("M-20,0Q-20,-20 2,-19Q22,-18 32,2Q32,8 26,8H2Q-18,22 -20,0Z", COAT) + shine("M-10,-13Q2,-19 15,-12Q2,-15 -10,-10Z") + put(-13, 5, fan(EEL_FIN), 0.65) + put(8, -4, stare(pose, "#d8faff"), 1.1);

const EEL_TAIL = "M0,-10Q-12,-2 -22,-16T-42,-20";

const lantern_eel = serpent({
  head: eelHead, height: 68, girth: 18, belly: "#fff6d0",
  spine: part("M-11,2Q-10,-12 -4,-11Q6,-8 11,2Z", EEL_FIN, 2.4),
  behind: hinge(-40, -21, 10, put(0, 0, fan(EEL_FIN), 0.85)) + rod(EEL_TAIL, COAT, 13),
  base: line("M0,-10Q-6,-6 -12,-8", COAT, 13) + flat(oval(-8, -9, 2.6) + oval(-21, -15, 2.4) + oval(-33, -24, 2), EEL_FIN),
});

/** @type {(pose: Pose) => string} */
const cobraHead = (pose) => {
  const hood = part("M-4,-23Q-44,-20 -40,4Q-36,20 -18,30H2Q30,18 26,-4Z", COAT) + part("M-6,-14Q-34,-12 -31,4Q-28,15 -16,24H0Q20,14 18,0Z", "#2a8058", 2)
    + flat("M-24,-4l4,6l-4,6l-4,-6Z", GOLD) + part("M-14,4H6L0,30H-17Z", "#ffe9a0", 2) + line("M-14,16H2M-15,23H0", "#c89a48", 2);
  const tongue = pose === "idle" || pose === "fall" ? line("M28,7h10l5,-4m-5,4l5,4", TONGUE, 2.4) : "";
  return hood + tongue + put(2, 5, jaws(pose, 28, "#ffe9a0", 11)) + part("M-15,-5Q-14,-22 4,-21Q20,-20 30,-4Q32,5 24,5H4Q-14,14 -15,-5Z", COAT) + shine("M-8,-15Q2,-21 12,-16Z")
    + pair(3, -8, 16, glare(pose, "#ffd84a"), 0.9) + spit(pose, 30, 14, "#b8ff5a");
};

const URN = rod("M-18,-36q-18,-2 -9,16M18,-36q18,-2 9,16", GOLD, 2) + part("M-16,-38Q-36,-22 -15,-4l-2,4H17l-2,-4Q36,-22 16,-38Z", "#d8703c") + flat("M-24,-26H24v10H-24Z", "#2f5fd0")
  + line("M-22,-18l6,-6l6,6l6,-6l6,6l6,-6l6,6l6,-6", GOLD, 2) + shade("M-15,-37Q-34,-22 -14,-3h8Q-20,-20 -8,-37Z") + line("M10,-37l-3,6l5,4", INK, 1.8) + part("M-21,-45H21l-3,8H-18Z", GOLD);

const urn_serpent = serpent({ head: cobraHead, height: 90, girth: 15, root: 34, belly: "#ffe9a0", base: URN });

/** @type {(pose: Pose) => string} */
const leviathanHead = (pose) => {
  const horns = part("M4,-20Q4,-38 -10,-44Q-4,-32 -8,-20ZM-8,-18Q-18,-36 -40,-36Q-24,-26 -20,-10Z", BONE, 2.6);
  const skull = part("M-23,0Q-24,-24 0,-24Q16,-25 23,-13L38,-12l5,-7l3,9Q52,0 45,9H4Q-20,26 -23,0Z", COAT) + shade("M-21,0Q-19,22 2,9H44l3,-6Q10,4 -12,-2Z") + shine("M-12,-18Q2,-25 15,-17Q2,-20 -12,-15Z");
  return put(-12, -4, fan(CORAL), 1.35) + horns + put(2, 9, jaws(pose, 45, "#d8fbef", 12)) + skull + put(-12, 8, fan(CORAL), 0.7) + put(9, -9, glare(pose, "#f4ff9a"), 1.15)
    + line("M39,-4l3,1", INK, 3) + line("M-2,-22q-5,6 -2,10M-8,-22q-6,4 -5,9", "#1f7a58", 3) + part(oval(-9, -11, 3) + oval(26, -6, 2), BONE, 1.6);
};

const SEA = part("M-72,2Q-80,-12 -66,-16Q-66,-7 -56,-8Q-46,-18 -38,-8Q-28,-6 -26,-20Q-16,-18 -14,-9Q0,-16 12,-9Q24,-10 26,-22Q36,-18 36,-8Q46,-8 52,-16Q66,-10 62,2Q0,10 -72,2Z", "#2f7fd8")
  + line("M-56,-4q9,-8 17,0M-12,-4q12,-6 24,0M36,-3q9,0 16,-7M-25,-15l5,6M28,-17l4,7", "#dff8ff", 3);

const LEVIATHAN_COIL = "M-24,-8C-22,-46 -56,-46 -56,-8";

const leviathan = serpent({
  head: leviathanHead, height: 98, girth: 28, root: 12, belly: "#d8fbef", base: SEA,
  spine: part("M-11,3L-12,-16Q2,-12 11,3Z", CORAL, 2.6),
  behind: hinge(54, -34, 112, fan(CORAL)) + rod("M42,-6Q56,-18 54,-32", COAT, 9) + part("M-64,-14l-12,-12l12,-3l-6,-17l15,4l4,-16l11,12l11,-8l2,22Z", CORAL, 2.6) + rod(LEVIATHAN_COIL, COAT, 17)
    + bands(LEVIATHAN_COIL, "#1a083040", 17, "3 9"),
});

/** @type {(pose: Pose) => string} */
const wormHead = (pose) => {
  const gape = { idle: 0.85, windup: 1.2, strike: 1, hurt: 0.62, fall: 0.55 }[pose];
  const teeth = times(9, (tooth) => turn(tooth * 40, 0, 0, part("M-6,-22L0,-9L6,-22Z", BONE, 1.6)));
  const maw = part(oval(0, 0, 29), "#ffb8a8") + part(oval(0, 0, 22), GULLET, 2) + flat(star(0, 0, 12, 7, 7), INK) + flat(oval(0, 0, 4), "#ff9a3a") + teeth;
  const tusk = part("M6,-26Q26,-46 46,-24Q30,-32 20,-20Z", BONE, 2.6);
  return crystal(-18, -18, -44, 24, "#7fe8ff") + crystal(-6, -22, -14, 22, "#7fe8ff") + put(0, 0, tusk, 1, gape) + put(0, 0, tusk, 1, -gape)
    + part("M16,-26Q-30,-36 -31,0Q-30,32 16,26Z", COAT) + shade("M-29,4Q-26,30 14,25V16Q-16,22 -29,4Z") + shine("M-22,-14Q-14,-27 2,-25Q-12,-22 -19,-12Z")
    + put(18, 0, maw, 0.72, gape) + put(-12, -9, glare(pose, "#ffe66a"), 0.9) + put(-15, 7, glare(pose, "#ffe66a"), 0.6);
};

const RUBBLE = part("M-68,2l4,-12l12,-3l8,7l10,-10l12,5l6,-7l14,8l14,-6l10,4l8,-8l12,10l10,2l6,10Q0,9 -68,2Z", ROCK) + line("M-44,-6l3,8M-22,-11l4,12M-2,-10l-3,12M22,-12l5,13", INK, 2)
  + shine("M-34,-14l10,4l-16,2ZM-15,-16l11,6h-15ZM30,-18l9,8H24Z");

const WORM_TAIL = "M-44,-8Q-42,-30 -58,-42";

const deep_worm = serpent({
  head: wormHead, height: 96, girth: 38, root: 18, belly: "#ffd0b0", ringed: true, base: RUBBLE,
  spine: part("M-8,3L-5,-13L8,3Z", ROCK, 2.6),
  behind: part("M-66,-36Q-76,-50 -70,-66Q-64,-52 -52,-50Z", BONE, 2.6) + rod(WORM_TAIL, COAT, 18) + bands(WORM_TAIL, "#1a0830a0", 18, "2.4 9") + crystal(42, -8, 22, 28, "#7fe8ff"),
});

/** @type {Record<string, Figure>} */
export default { lantern_eel, urn_serpent, leviathan, deep_worm };
