// Bats, insects, birds and others who fight on the wing.
import { COAT, INK, flat, line, oval, part, put, rod, shade, shine, star, turn } from "../pen.js";
import { pointedEar } from "../plans/beast.js";
import { BONE, FEELER, GAPE, GOLD, GULLET, STEEL, cog, crystal, glare, hinge, jaws, mouth, pair, spit, stare, webbedWing } from "../plans/creature-parts.js";
import { flier } from "../plans/flier.js";

/** @import { Figure, Pose } from "../pen.js" */

const DUSK = "#655a98";
const ICE = "#d8faff";

/** @type {(pose: Pose, color: string) => string} */
const screech = (pose, color) => (pose === "strike" ? line("M32,0q5,8 0,16M41,-5q8,13 0,26M50,-10q11,18 0,36", color, 3) : "");

/** @type {(pose: Pose, kind: { fur: string, ears: string, iris: string, fang: number, marks?: string }) => string} */
const batBody = (pose, { fur, ears, iris, fang, marks = "" }) =>
  rod("M-6,24l-2,9M6,24v9", fur, 2) + part(oval(0, 15, 13, 14), fur) + shine(oval(3, 20, 6, 6)) + ears + part("M-21,-4Q-20,-22 2,-22Q24,-22 24,-4l3,7l-5,1Q16,16 2,16Q-12,16 -19,5l-6,-2Z", fur)
  + shade("M-19,-6Q-18,12 0,15Q-14,6 -13,-14Z") + marks + pair(-2, -6, 17, glare(pose, iris)) + flat("M4,0h7l-3,4Z", INK) + put(7, 6, mouth(pose, fang), 0.85);

const bat = flier({
  wing: webbedWing(COAT, "#6a4aa8"),
  body: (pose) => batBody(pose, { fur: COAT, iris: "#ffe66a", fang: 6, ears: hinge(-10, -17, -18, pointedEar(23, COAT, "#ff9fc8")) + hinge(14, -17, 18, pointedEar(22, COAT, "#ff9fc8")) })
    + screech(pose, "#e8dcff"),
});

const vampire_bat = flier({
  height: 58,
  rest: 27,
  wing: put(0, 0, webbedWing(DUSK, "#d02a4a"), 1.08),
  body: (pose) => part("M0,34l-8,6l-5,-7l-10,3L-14,14L-33,-8L0,4L35,-8L16,14L24,36l-10,-3l-6,7Z", COAT) + batBody(pose, {
    fur: "#e4dcf0", iris: "#ff4a5a", fang: 11, ears: hinge(-11, -16, -24, pointedEar(33, DUSK, COAT)) + hinge(15, -16, 22, pointedEar(31, DUSK, COAT)),
    marks: part("M-21,-5Q-20,-23 2,-23Q23,-23 24,-7Q16,-20 7,-10Q-8,-22 -21,-5Z", DUSK, 2.4),
  }) + screech(pose, "#ff6a7a"),
});

const CRYSTAL_WING = part("M0,0L-14,-40L-54,-32L-40,-18L-46,0L-27,-3L-22,14L-10,6L0,12Z", "#7a8cf0") + flat("M-14,-38L-50,-31L-39,-19Z", ICE) + flat("M-14,-38L-43,-2L-27,-5Z", "#7fe0ff")
  + flat("M-14,-38L-21,11L-10,4Z", "#d0a8ff") + line("M-40,-18L-14,-40L-27,-3", INK, 1.8);

const crystal_bat = flier({
  wing: CRYSTAL_WING,
  body: (pose) => crystal(0, 22, 180, 20, "#d0a8ff") + batBody(pose, {
    fur: COAT, iris: "#fff", fang: 6, ears: crystal(-9, -16, -22, 30, "#d0a8ff") + crystal(13, -16, 22, 28, "#d0a8ff")
      + crystal(2, -18, 0, 18, ICE), marks: part("M6,-20l4,5l-4,5l-4,-5Z", "#ff9ad8", 1.6),
  }) + (pose === "strike" ? crystal(32, 6, 76, 28, ICE) : pose === "windup" ? crystal(22, 18, 104, 20, ICE) : ""),
});

const bee = flier({
  height: 52,
  shoulders: [-8, -10, -12],
  wing: part("M0,0Q-34,-4 -34,-28Q-22,-50 -6,-26Q0,-14 0,0Z", ICE, 2.6) + line("M-3,-4L-22,-28M-11,-15l-13,-2", "#7fb8d8", 1.8),
  body: (pose) => {
    // It swings its sting under itself to shoot.
    const abdomen = (pose === "strike" ? "" : part("M-34,-4L-52,2L-34,6Z", BONE, 2.4)) + part(oval(-16, 0, 22, 18), COAT)
      + line("M-11,-14q-6,14 0,28M-25,-13q-5,13 0,26", "#3a2a40", 6.5) + shine(oval(-18, -10, 9, 3));
    const sting = pose === "strike" ? part("M36,22l24,-3l-21,12Z", BONE, 2.4) : "";
    return hinge(-4, 6, { idle: -22, windup: -92, strike: -140, hurt: -10, fall: -104 }[pose], abdomen) + sting + rod("M6,10l2,12l5,1M16,8l4,10l5,0", DUSK, 1) + part(star(2, 0, 20, 15, 9), BONE, 2.4)
      + put(10, -22, FEELER) + put(22, -20, FEELER) + part(oval(16, -7, 19, 18), COAT) + shine(oval(9, -19, 6, 2.5)) + pair(13, -9, 15, glare(pose), 0.95) + put(20, 3, mouth(pose, 3), 0.55);
  },
});

const MOTH_WING = part("M0,4Q-36,0 -36,22Q-28,40 -12,28Q-2,20 0,4Z", "#c8683a") + part(oval(-22, 20, 5), "#7fe8e0", 2)
  + part("M0,4Q-4,-36 -46,-42Q-56,-14 -38,2Q-20,10 0,4Z", COAT) + shade("M-45,-39Q-54,-14 -37,1l7,2Q-46,-14 -38,-38Z") + cog(-26, -15, 12, "#3fb8b0");

const MOTH_PLUME = part("M0,0Q-14,-10 -10,-28Q6,-18 0,0Z", GOLD, 2.2) + line("M0,0L-7,-20", INK, 1.4);
const SPANNER = rod("M0,6V-16", STEEL, 3) + part("M-4,-30v8h8v-8Q13,-24 7,-15H-7Q-13,-24 -4,-30Z", STEEL, 2.4) + part(oval(0, 0, 4), DUSK, 2);

const tinker_moth = flier({
  rest: 28,
  height: 56,
  wing: MOTH_WING,
  shoulders: [-8, 10, 0],
  body: (pose) => part("M-11,8Q-16,30 -4,40Q12,30 12,8Z", GOLD) + line("M-11,22H9M-9,30H5", INK, 2) + part(star(1, 6, 19, 14, 9), BONE, 2.4) + put(-2, -24, MOTH_PLUME) + put(12, -24, MOTH_PLUME, -1)
    + part(oval(4, -11, 19, 17), BONE) + line("M-14,-12H22", "#8a4a30", 5) + part(oval(18, -12, 8, 10), "#c8683a", 2.2) + part(oval(1, -12, 10.5), "#c8683a", 2.2)
    + pair(1, -12, 17, stare(pose, "#a8fff0"), 0.9)
    + line("M7,1q3,2 6,0", INK, 2) + hinge(22, 24, { idle: 48, windup: 20, strike: 90, hurt: 60, fall: 150 }[pose], SPANNER) + (pose === "strike" ? cog(58, -4, 9, GOLD) : ""),
});

/** @type {(coat: string, tips: string) => string} */
const featheredWing = (coat, tips) =>
  part("M0,0Q-8,-36 -52,-44Q-54,-33 -42,-27Q-52,-28 -54,-24Q-50,-14 -37,-13Q-45,-11 -45,-7Q-38,0 -26,-2Q-30,4 -27,8Q-12,14 0,10Z", tips) + line("M-42,-27l18,5M-37,-13l16,1M-26,-2l12,-2", INK, 1.8)
  + part("M0,0Q-6,-26 -28,-36Q-32,-27 -23,-22Q-28,-13 -17,-10Q-19,4 0,8Z", coat, 2.2);

const TALON = rod("M0,0V10l-5,5M0,10l2,7M0,10l8,3", GOLD, 1.6);

const carrion_crow = flier({
  rest: 21,
  height: 52,
  shoulders: [-8, 0, -2],
  wing: featheredWing(DUSK, COAT),
  body: (pose) => {
    const beak = part("M22,-14l18,2l-14,10Z", GULLET, 1) + turn(GAPE[pose] * 0.8, 22, -10, part("M22,-12L46,-9Q36,-1 22,-4Z", "#c8b890", 2.4)) + part("M24,-24Q44,-24 51,-7L22,-11Z", "#efe3c2", 2.6);
    const bone = put(pose === "strike" ? 46 : 4, pose === "strike" ? 12 : 34, part("M-9,-2c-7,-8 -10,2 -6,2c-4,2 0,10 6,2H9c6,8 10,0 6,-2c4,0 1,-10 -6,-2Z", BONE, 2));
    return turn(pose === "fall" ? 100 : 0, -6, 10, part("M-10,4L-42,14l9,3l-6,9l11,-2l-1,9L-4,18Z", DUSK)) + put(-4, 17, TALON) + put(8, 16, TALON) + bone
      + part("M-18,8Q-18,-6 -6,-12l-6,-10l7,1l-4,-12l9,4l2,-9l7,7Q30,-32 30,-12Q28,-2 22,2l1,9l-5,-2Q12,24 -4,22Q-16,20 -18,8Z", DUSK)
      + flat("M2,2l6,4l4,-5l7,5Q12,22 -2,19Q6,12 2,2Z", COAT, 0.6) + beak + put(13, -18, glare(pose, "#ff6a5a", BONE));
  },
});

const HARPY_HAIR = "#8f58e0";

const harpy = flier({
  rest: 30,
  height: 58,
  shoulders: [-8, 10, 0],
  wing: featheredWing(BONE, COAT),
  body: (pose) => part("M-4,14L-27,26l8,2l-4,9l10,-3l2,7L2,26Z", HARPY_HAIR) + put(-3, 30, TALON) + put(10, 28, TALON)
    + part("M-9,-4Q-6,8 -13,20l1,11l7,-3l5,6l5,-6l9,4l2,-12Q10,8 13,-4Z", COAT) + part("M-9,-4l1,12l5,-3l5,7l5,-7l5,3l1,-12Z", BONE, 2)
    + part("M22,-30Q16,-50 -6,-46L-22,-52l3,10L-36,-40l9,8L-38,-20l11,1L-32,-4L-8,-6Z", HARPY_HAIR) + part(oval(5, -21, 19, 18), "#ffd9b8")
    + part("M-15,-14Q-20,-44 6,-43Q26,-42 26,-24L17,-33L11,-27L2,-35Q-6,-28 -9,-18Z", HARPY_HAIR, 2.4) + shine("M-10,-34Q-2,-43 10,-39Q-2,-39 -10,-34Z")
    + pair(2, -21, 15, glare(pose, "#ffe66a"), 0.85) + put(10, -10, mouth(pose, 4), 0.6) + put(0, -18, screech(pose, "#ffd0ec")),
});

const wyvern = flier({
  height: 56,
  shoulders: [-8, 0, -6],
  wing: put(0, 0, webbedWing(COAT, "#3a5aa8"), 1.15),
  body: (pose) => {
    const tail = turn(pose === "fall" ? -150 : 0, -8, 16, rod("M-8,16Q-26,40 -44,24", COAT, 6) + part("M-38,20L-58,8L-50,32Z", "#b8ff5a", 2.6));
    const head = part("M-6,-12L-24,-28L2,-17ZM-13,-2L-28,-10L-10,-11Z", BONE, 2.4) + put(0, 7, jaws(pose, 32, "#f0f4d0"))
      + part("M-15,0Q-15,-18 2,-18Q14,-18 18,-9L30,-7Q38,0 33,10L28,7H2Q-14,18 -15,0Z", COAT)
      + shine("M-8,-12Q2,-18 11,-12Z") + put(5, -6, glare(pose, "#d8ff6a")) + line("M27,-2h1", INK, 3) + spit(pose, 26, 16, "#b8ff5a");
    return tail + put(10, 20, TALON) + part("M4,-26Q4,-10 -10,-2Q-22,16 -6,25Q20,30 22,2L20,-24Z", COAT) + flat("M13,-16h6L20,2Q19,24 2,24Q14,10 13,-16Z", "#f0f4d0") + put(-4, 25, TALON)
      + part("M-12,12Q-14,28 -3,28Q5,24 3,12", COAT) + put(18, -28, head);
  },
});

/** @type {Record<string, Figure>} */
export default { tinker_moth, crystal_bat, bat, vampire_bat, bee, carrion_crow, harpy, wyvern };
