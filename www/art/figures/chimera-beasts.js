// The four-legged chimeras of the ruins.
import { COAT, INK, box, flat, glow, line, oval, part, put, rod, shade, shine, star, turn } from "../pen.js";
import { beast, canine, pointedEar } from "../plans/beast.js";
import { BONE, GAPE, GOLD, STEEL, bands, cog, crystal, flame, glare, hinge, jaws, mouth, orb, pair, sparkle, stare } from "../plans/creature-parts.js";

/** @import { Figure, Pose } from "../pen.js" */

const CRAB = "#f2603f";
const BEETLE = "#1fb5a0";
const LAPIS = "#2f5fd0";
const LINEN = "#efe3c2";
const SOOT = "#7468a4";

/** @type {(pose: Pose) => string} */
const pincer = (pose) =>
  turn(GAPE[pose] * 0.7, 6, 4, part("M6,3L29,5Q22,17 6,11Z", "#ffb08a")) + part("M-6,2Q-6,-15 11,-15Q28,-14 33,1L25,-2l-3,3l-4,-3Q14,4 15,11Q-4,17 -6,2Z", CRAB)
    + shine("M0,-5Q6,-14 19,-9Q7,-9 0,-5Z");

const shell_hound = beast({
  foot: BONE,
  tail: (pose) => rod("M0,0Q-20,-10 -16,-32", CRAB, 6) + bands("M0,0Q-20,-10 -16,-32", INK, 8, "2 9") + hinge(-15, -38, -68, put(0, 0, pincer(pose), 0.85)),
  back: part("M-33,-16l-7,-14l15,4l0,-15l12,9l8,-13l7,15Z", BONE, 2.6) + part("M-38,2Q-38,-33 -6,-33Q22,-32 22,0l-10,5l-8,-4l-9,6l-9,-5l-10,5l-6,-5Z", CRAB)
    + shade("M-37,-4Q-8,2 21,-6V0l-9,4l-8,-4l-9,6l-9,-5l-10,5l-12,-5Z") + shine("M-30,-13Q-26,-28 -10,-28Q-22,-23 -25,-12Z") + part(oval(-13, -12, 3.5) + oval(-4, -7, 2.5), BONE, 1.6),
  head: canine({
    ear: part("M-8,2L-9,-14L0,-19L8,-3Z", CRAB), muzzle: "#e6fbef", iris: "#ffe66a",
    marks: part("M-23,-5Q-25,-27 0,-27Q18,-27 23,-12L12,-16L7,-12L-10,-17Z", CRAB, 2.6) + shine("M-12,-22Q0,-27 11,-22Z"),
  }),
  front: (pose) => (pose === "fall" ? hinge(4, 7, 0, pincer(pose)) : hinge(24, pose === "strike" ? 18 : 10, pose === "windup" ? -20 : 4, pincer(pose))),
});

/** @type {(pose: Pose) => string} */
const cogHoundHead = (pose) => {
  const ear = part("M-8,2L-6,-21L9,-2Z", STEEL);
  const lens = pose === "hurt" || pose === "fall" ? glare(pose) : glow(0, 0, 15, "#ff4a3a") + part(oval(0, 0, 6.5), "#ff4a3a", 2) + flat(oval(1, 0, 2.6), BONE) + line("M-10,-10L11,-4", INK, 4);
  return put(10, -19, ear) + put(4, 10, jaws(pose, 36, STEEL)) + part("M-21,-12L-12,-22H14L22,-8H40V10H6L0,19H-15L-21,12Z", COAT) + shade("M-20,-11l6,-7V17l-6,-6Z")
    + shine("M-4,-19H12l3,5H-4Z") + put(-11, -19, ear) + part("M33,-10h9v9h-9Z", "#4a4060", 2.4) + line("M21,-1v6m6,-6v6", INK, 2)
    + part(oval(5, -6, 10.5), STEEL, 2.4) + put(5, -6, lens) + part(oval(-9, 10, 5), STEEL, 2) + line("M-11,8l4,4", INK, 1.6);
};

const cog_hound = beast({
  trunk: "M-32,-10L-24,-19H22L28,-10V8L20,15H-24L-32,8Z",
  foot: STEEL,
  tail: rod("M0,0l-13,-2l5,-10l-13,-1l6,-11l-10,-3", STEEL, 2) + orb(-26, -31, 4.5, "#ff4a3a"),
  behind: (pose) => hinge(-12, -24, GAPE[pose], cog(0, 0, 22, STEEL)),
  back: shine(box(-23, -16, 30, 4)) + line("M-4,-18V14", INK, 2) + cog(-20, 2, 11, "#c8683a") + part(oval(12, 6, 5), STEEL, 2) + rod("M10,-18Q12,-4 28,-4", "#d8404a", 4),
  head: cogHoundHead,
});

/** @type {(pose: Pose, iris: string) => string} */
const lionFace = (pose, iris) =>
  part(oval(-14, -17, 7) + oval(17, -19, 6), COAT) + part("M-19,-4Q-18,-22 3,-22Q24,-22 25,-4Q33,8 26,16Q14,28 -4,21Q-20,16 -19,-4Z", COAT) + shade("M-17,-4Q-18,16 -3,20Q-13,10 -12,-10Z")
  + flat(oval(14, 11, 14, 10), BONE) + put(14, 13, mouth(pose, 7)) + line("M15,6v7") + part("M9,2H21L15,8Z", "#7a2f3a", 2) + pair(1, -7, 18, glare(pose, iris));

const SCARAB_HORN = part("M-3,-19Q2,-32 -2,-40L-11,-50Q0,-50 5,-43Q9,-52 20,-52L13,-39Q11,-28 14,-19Q6,-14 -3,-19Z", BEETLE) + shine("M2,-21Q6,-33 3,-42l4,3Q8,-28 5,-20Z");

const scarab_lion = beast({
  foot: BONE,
  neck: [34, -27],
  tail: rod("M0,4Q-24,4 -22,-20", COAT, 3) + part("M-22,-16Q-36,-24 -23,-39Q-10,-24 -22,-16Z", "#b8442c"),
  // The wing case lifts to attack, as a beetle's does.
  back: (pose) => part("M8,-18Q-30,-34 -44,-16Q-24,0 8,-12Z", "#c8f4ff", 2) + turn(pose === "windup" || pose === "strike" ? 26 : 0, 12, -18,
    part("M-38,4Q-42,-34 -8,-34Q18,-32 18,2Q-10,10 -38,4Z", BEETLE) + line("M-35,1Q-10,7 15,-1", GOLD, 4) + line("M-37,-6Q-28,-20 -4,-21M-6,-33Q-1,-16 -5,4", INK, 2.2)
      + flat(oval(-25, -6, 2.6) + oval(-14, -10, 3.2), GOLD)
    + shine("M-31,-18Q-25,-31 -11,-30Q-22,-27 -27,-19Z")),
  head: (pose) => part(star(0, -2, 38, 30, 12), "#c8502c") + shade(star(0, 2, 30, 23, 12)) + lionFace(pose, "#8ff4ff") + SCARAB_HORN,
});

const bound_jackal = beast({
  coat: SOOT,
  legs: "hoof",
  foot: LINEN,
  trunk: "M-30,-2Q-30,-16 -10,-14L18,-22Q34,-10 27,9Q18,18 0,10Q-28,16 -30,-2Z",
  neck: [29, -29],
  tail: rod("M0,0Q-16,0 -19,-14", SOOT, 4) + hinge(-19, -13, -12, flame()),
  behind: part("M12,-26Q0,-44 -12,-38T-26,-46l-6,8Q-20,-26 -10,-30T10,-18Z", LINEN, 2.2),
  back: part("M-23,-14L6,-19L9,12L-12,11ZM-30,-4l9,-3l6,11l-14,5Z", LINEN, 2.4) + line("M-15,-15L-3,10M-5,-17L-9,-3M2,-18L-1,10", "#9a8764", 2)
    + part("M8,-20Q8,4 30,2L33,-12Z", COAT) + line("M13,-14Q15,-2 28,-3", LAPIS, 3),
  head: canine({
    coat: SOOT, muzzle: "#9488c0", iris: "#ffd23a", ear: pointedEar(33, SOOT, COAT),
    skull: "M-20,-4Q-20,-22 0,-22Q18,-22 22,-5L39,0Q41,9 33,11H8Q0,21 -12,17Q-21,10 -20,-4Z",
    marks: part("M-20,-9L10,-22l7,6L-21,0ZM-20,3L0,10l-3,9l-12,-3Z", LINEN, 2),
  }),
});

/** @type {(pose: Pose) => string} */
const sphinxHead = (pose) => {
  const headcloth = part("M-20,32L-23,16L-36,12Q-32,-34 2,-35Q32,-34 35,12L25,16L23,30H14L12,16H-8L-9,32Z", GOLD)
    + line("M-32,6h14M-30,-5h14M-26,-17l12,4M-17,-27l8,8M-3,-32l2,10M13,-30l-3,9M24,-21l-6,5M30,-8h-8M32,4h-8M-18,19h7M-17,28h6M16,23h5", LAPIS, 5);
  const lips = pose === "idle" ? line("M4,12q6,2 12,-1") : put(9, 10, mouth(pose, 3), 0.7);
  return headcloth + part("M4,19h10l1,15q-6,4 -11,0Z", LAPIS, 2.4) + part("M-14,-17H25Q29,20 8,22Q-16,20 -14,-17Z", COAT) + shade("M-13,-15Q-15,16 2,20Q-9,8 -7,-15Z")
    + part("M-15,-21H25v7H-15Z", BEETLE, 2.4) + part("M6,-15Q-4,-32 6,-39Q16,-32 6,-15Z", "#ee4558", 2.4) + line("M-6,-2h-7M11,0l2,6h-4") + pair(0, -5, 18, glare(pose, "#8ff4ff"), 0.9) + lips;
};

const SPHINX_WING = part("M4,4Q6,-40 -34,-58Q-40,-48 -32,-40Q-44,-42 -46,-38Q-44,-28 -32,-24Q-42,-22 -42,-18Q-36,-10 -26,-9Q-24,6 4,4Z", LAPIS)
  + line("M-32,-40L-14,-28M-32,-24L-14,-17M-26,-9H-12", INK, 2) + part("M4,4Q5,-26 -14,-42Q-22,-34 -16,-27Q-24,-20 -17,-14Q-22,0 4,4Z", BEETLE, 2.2) + part("M4,4Q4,-14 -4,-24Q-16,-4 4,4Z", GOLD, 2);

const sphinx = beast({
  foot: GOLD,
  neck: [31, -40],
  tail: rod("M0,6Q-24,14 -24,-6", COAT, 3) + part("M-24,-2Q-36,-10 -26,-23Q-14,-12 -24,-2Z", LAPIS),
  back: (pose) => hinge(0, -8, { idle: 0, windup: 8, strike: -16, hurt: -8, fall: -40 }[pose], SPHINX_WING),
  head: sphinxHead,
});

const DIGGING_CLAW = part("M6,-7l17,3l-12,4l13,5l-14,2l9,7l-15,-2Z", BONE, 2.2) + part(oval(2, 2, 9, 10), "#ff9fa8");

/** @type {(pose: Pose) => string} */
const moleHead = (pose) => {
  const whirl = pose === "windup" || pose === "strike" ? line("M30,-16q8,0 10,5M42,-10q5,1 6,5M30,23q8,0 11,-6", "#fff", 2.4) : "";
  const drill = part("M20,-10L54,5L20,18Z", STEEL) + shade("M21,8L52,5L21,17Z") + line("M31,-5Q32,7 25,16M39,-1Q40,7 35,12M46,2l-2,6", INK, 2)
    + part("M17,-11h6q4,15 0,30h-6q4,-15 0,-30Z", "#c8683a", 2.4);
  const helmet = part("M-22,-11Q-22,-35 1,-34Q19,-33 20,-17l7,3Q0,-16 -26,-6Z", GOLD) + shine("M-15,-19Q-12,-30 0,-30Q-9,-26 -11,-19Z") + orb(14, -27, 6, "#fff6b0");
  return part(oval(0, 0, 24, 22), COAT) + flat(oval(6, 10, 14, 10), "#f4d4b4") + part("M3,13v8h9v-8", "#fff", 1.8) + line("M-3,10q6,5 18,3") + put(3, -3, glare(pose), 0.95) + helmet + drill + whirl;
};

const drill_mole = beast({
  legs: "stub",
  foot: "#ff9fa8",
  trunk: "M-34,0Q-34,-36 0,-36Q30,-34 30,0Q28,18 0,16Q-32,20 -34,0Z",
  neck: [20, -24],
  butts: true,
  tail: rod("M0,8q-14,2 -16,-8", "#ff9fa8", 3),
  back: shine("M-27,-12Q-24,-30 -6,-31Q-20,-25 -23,-11Z") + line("M-22,-6l-4,4M-14,-12l-5,4", INK, 2),
  head: moleHead,
  front: (pose) => hinge(12, 7, -GAPE[pose] / 2, DIGGING_CLAW),
});

const ANTLER = crystal(-6, -12, -62, 22, "#ff9ad8") + crystal(-8, -17, 22, 23, "#ffe980") + crystal(0, 0, -24, 42, "#7fe8ff");

/** @type {(pose: Pose) => string} */
const stagHead = (pose) =>
  put(8, -13, ANTLER, -0.9) + put(-5, -13, ANTLER) + part("M-12,-8Q-24,-20 -35,-12Q-28,2 -14,0Z", COAT) + flat("M-17,-5Q-23,-14 -29,-11Q-25,-4 -17,-5Z", "#ff9ad8")
  + part("M-17,0Q-17,-18 1,-18Q16,-18 19,-4L32,4Q35,15 22,16L0,18Q-17,15 -17,0Z", COAT) + flat("M0,16Q12,6 22,1L31,6Q32,14 22,14Z", "#fff") + part(oval(31, 5, 3, 2.4), INK)
  + line("M17,11l7,1", INK, 2) + put(3, -2, stare(pose, "#d8faff")) + sparkle(30, -46, pose === "windup" ? 14 : 6) + sparkle(-32, -44, pose === "windup" ? 11 : 4);

const prism_stag = beast({
  legs: "hoof",
  butts: true,
  foot: "#7fe8ff",
  neck: [28, -30],
  tail: crystal(0, 0, -55, 22, "#7fe8ff"),
  behind: crystal(-14, -14, -24, 18, "#ff9ad8") + crystal(-2, -15, -12, 22, "#7fe8ff"),
  back: flat("M12,-16L30,-14Q32,4 23,12l-2,-8l-5,2Z", "#fff") + sparkle(-18, -6, 5) + sparkle(-6, -1, 4) + sparkle(2, -9, 4),
  head: stagHead,
});

/** @type {(coat: string, ear: string, iris: string) => (pose: Pose) => string} */
const foxHead = (coat, ear, iris) => canine({
  coat, iris, muzzle: "#fff", ear: pointedEar(27, coat, ear), skull: "M-21,-4Q-21,-22 0,-22Q18,-22 22,-4L38,0Q39,9 31,11H8Q0,22 -14,19L-31,9Z",
});

/** @type {(coat: string, tip: string) => string} */
const brush = (coat, tip) => part("M2,4Q-30,4 -27,-24Q-25,-38 -14,-48Q-14,-36 -6,-28Q4,-16 2,4Z", coat) + flat("M-25,-24Q-24,-36 -16,-44Q-15,-35 -8,-27l-6,-1l-3,6l-4,-5Z", tip);

const [sunFox, moonFox] = [foxHead(COAT, "#5a2a3a", "#ffe66a"), foxHead(COAT, "#7a6ae0", "#8ff4ff")];

// One coat, and necks that fork from one white chest, so that it is not taken for two foxes.
const twin_fox = beast({
  foot: "#5a2a3a",
  neck: [26, -24],
  tail: turn(-12, 0, 4, brush(COAT, "#fff")),
  back: (pose) => (pose === "fall" ? "" : part("M-2,-14Q2,-28 -10,-44L10,-50Q18,-36 19,-24L32,-36L46,-22Q34,-10 28,6", COAT)
    + flat("M8,-40Q15,-30 17,-18L34,-26L38,-18Q28,-8 25,8Q8,-4 8,-40Z", "#fff")),
  head: (pose) => {
    const [moon, sun] = [put(0, 0, moonFox(pose), 0.76), put(0, 0, sunFox(pose), 0.76)];
    if (pose === "fall") return hinge(-14, -12, -14, moon) + hinge(20, 10, 6, sun);
    // The wind-up tips both heads back, so they shift to stay on their necks.
    return pose === "windup" ? hinge(2, -36, 8, moon) + hinge(26, 12, 22, sun) : hinge(-28, -30, -14, moon) + hinge(20, -6, 6, sun);
  },
});

/** @type {Record<string, Figure>} */
export default { shell_hound, cog_hound, scarab_lion, bound_jackal, sphinx, drill_mole, prism_stag, twin_fox };
