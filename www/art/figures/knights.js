// Foes in full plate, and the queen whom the mirror knights serve.
import { COAT, INK, flat, glow, line, oval, part, put, rod, shade, shine, star } from "../pen.js";
import { person } from "../plans/person.js";
import { GOLD, IRON, STEEL, barrel, belt, cape, heater, sword, tornCape, tunic } from "../plans/person-gear.js";
import { BONE, attacking, embers, face, glare, helm, mouth, skull } from "../plans/person-heads.js";

/** @import { Figure } from "../pen.js" */

const BLACK = "#34323f";
const BLACK_EDGE = "#d0d4ea";
const GLASS = "#bdf0ff";
const FROST_IRON = "#6c88bc";
const FURNACE = "#ff9a2e";

/** @type {Figure} */
const wardenHead = (pose) => {
  const spike = part("M-5,-27L2,-46L9,-27Z", STEEL, 2.6);
  const visor = part("M-12,-8H30V8H-12Z", INK, 1) + embers(pose, FURNACE) + part("M-14,9H31L28,24Q8,31 -11,23Z", IRON, 2.6) + line("M0,14v7M8,14v8M16,14v8M23,14v6");
  const brow = part("M-28,-16H31V-8H-28Z", IRON, 2.6) + line("M-20,-12h0M-8,-12h0M8,-12h0M22,-12h0", INK, 3);
  return spike + helm(COAT) + visor + brow;
};

const pauldron = part("M-8,-14L-14,-27L1,-16Z", STEEL, 2.6) + part("M-15,5Q-17,-16 0,-16Q16,-16 15,5Q0,0 -15,5Z", IRON) + shine("M-2,-12Q8,-12 10,-4Q4,-9 -2,-8Z");
const keyhole = glow(9, -36, 18, FURNACE) + part("M6,-36a6,6 0 1 1 6,0l3,11H3Z", FURNACE, 2.4);
const greatKey = rod("M0,8V-58", GOLD, 5) + part("M3,-60H23v8h-8v6h8v8H3Z", GOLD) + rod(oval(0, 14, 8), GOLD, 3.4) + line("M-1,-12V-56", "#fff", 1.8, 0.6);
const gate = part("M-17,24V-14Q0,-32 17,-14V24Z", COAT) + flat("M-11,20V-11Q0,-23 11,-11V20Z", "#2c2644") + line("M-4,-16V20M4,-16V20M-11,-6H11M-11,4H11M-11,13H11", IRON, 2.4);

const ironWarden = person({
  head: wardenHead,
  neck: [5, -77],
  body: put(0, 0, barrel(COAT), 1.15, 1) + keyhole + part("M-30,-22Q0,-15 32,-22L33,-12Q0,-4 -31,-12Z", IRON, 2.6) + put(-28, -55, pauldron) + put(32, -53, pauldron, -0.8),
  legs: ["#59506e", IRON, 12],
  arms: [IRON, COAT, 11],
  grip: "heave",
  weapon: greatKey,
  shield: put(-11, 3, gate),
  trail: FURNACE,
  girth: 24,
  size: 1.1,
});

/** @type {Figure} */
const mirrorKnightHead = (pose) => {
  const shards = part("M-8,-26L-36,-40L-22,-12Z", GLASS, 2.6) + part("M-12,-24L-18,-52L6,-28Z", "#f0c0f4", 2.6) + part("M-2,-28L8,-50L15,-24Z", GLASS, 2.6);
  const facets = part("M-27,-8L-13,-29H15L29,-10L34,8L12,27L-23,19Z", COAT) + flat("M-11,-27H14L10,-6Z", "#fff", 0.7) + shade("M-25,-8L-13,-26L-9,4L11,25L-22,18Z") + shine("M12,11L31,9L13,24Z");
  return shards + facets + flat("M-11,-8L10,-2L30,-8L31,6L11,12L-8,7Z", INK) + embers(pose, "#ff9cf0");
};

/** @type {(frame: string) => string} */
const mirror = (frame) => part(oval(0, 0, 15, 20), frame) + part(oval(0, 0, 10, 15), GLASS, 1.8) + line("M-6,2L4,-9M-4,9L6,-2", "#fff", 3);

const mirrorKnight = person({
  head: mirrorKnightHead,
  back: part("M-10,-54L-46,-28L-32,-26L-36,-8L-20,-16L-8,-8Z", "#c884e0"),
  body: tunic(COAT) + flat("M6,-48L17,-36L6,-20L-3,-36Z", "#fff", 0.7) + line("M-19,-25L6,-19L20,-25"),
  legs: ["#6c6cb0", GLASS],
  arms: [COAT, GLASS, 8],
  grip: "thrust",
  weapon: rod("M0,16V-8", "#6c6cb0") + part("M-8,-12L0,-80L8,-12Z", GLASS) + flat("M0,-14V-68L5,-14Z", "#fff") + part("M-12,-6L-8,-15H8L12,-6Z", "#c884e0", 2.6),
  shield: mirror(STEEL),
});

/** @type {Figure} */
const queenHead = (pose) => {
  const hair = part("M-25,14Q-34,-26 0,-27Q32,-26 28,2Q20,-6 19,-14L10,-6Q2,-18 -9,-10Q-14,-2 -13,12Z", "#4a2c78", 2.6);
  const crown = part("M-19,-20L-27,-42L-13,-33L-10,-47L-3,-35L3,-54L9,-35L17,-47L18,-33L30,-42L22,-20Q2,-25 -19,-20Z", GLASS, 2.8) + part(star(3, -30, 7, 4, 2), "#ff4fa8", 1.8);
  const crack = line("M21,9l-3,4l3,3l-2,4", INK, 1.2);
  const lips = pose === "idle" ? flat("M5,15Q8,12 10,14Q13,11 16,13Q11,22 5,15Z", "#c8206c") : mouth(pose);
  return face("#f6ecff") + flat("M-9,-7L7,-1L-4,4ZM27,-7L13,-1L24,4Z", COAT) + glare(pose, "#ffc4f0") + crack + lips + hair + crown;
};

const shardCollar = part("M-10,26L-46,14L-34,6L-52,-12L-34,-12L-40,-32L0,-10L44,-30L38,-10L50,-8L36,6L42,14L14,26Z", COAT, 2.8) + shade("M-10,24L-34,6L-47,-10L0,6L46,-6L35,6L14,24Z");
const gown = part("M-12,-53L-12,-36Q-36,-28 -38,-4Q0,5 38,-4Q36,-28 13,-36L14,-53Z", COAT) + shade("M-11,-35Q-34,-27 -36,-5L-18,-2Q-18,-24 -6,-35Z");
const gownPanel = part("M5,-35L23,-2Q6,1 -9,-1Z", GLASS, 2.2) + line("M0,-8L9,-18M7,-6L13,-12", "#fff", 2.6) + part("M-12,-52H14L13,-38L5,-31L-12,-38Z", "#4a2c78", 2.2);
const diamonds = flat(star(-24, -13, 7, 4, 2) + star(27, -14, 7, 3.4, 2) + star(5, -42, 5, 3, 2), "#fff", 0.85);

const mirrorQueen = person({
  head: queenHead,
  hair: shardCollar,
  body: gown + gownPanel + diamonds,
  arms: ["#4a2c78", "#f6ecff", 5],
  grip: "cast",
  weapon: (pose) => rod("M-1,12L3,-18", GOLD, 3) + put(4, -34, glow(0, 0, 25, GLASS) + put(0, 0, mirror(GOLD), 0.9) + (attacking(pose) ? flat(star(0, 0, 25, 6, 4), "#fff") : "")),
  girth: 28,
  size: 1.1,
});

/** @type {Figure} */
const blackKnightHead = (pose) => {
  const horns = part("M18,-22Q32,-28 30,-46Q46,-28 27,-10Z", BONE) + part("M-14,-22Q-32,-28 -28,-48Q-50,-26 -24,-8Z", BONE);
  const plume = part("M-4,-26Q-12,-50 8,-52Q22,-46 10,-26Z", COAT, 2.6);
  // Bright edges keep black plate from sinking into a dark floor.
  const edging = line("M-24,14Q-12,22 3,22M17,21L26,15M-24,10Q-27,-26 1,-26Q22,-26 25,-12M10,-25V-7M-11,-10L10,-5L27,-10", BLACK_EDGE, 3);
  return plume + horns + helm(BLACK) + edging + part("M-10,-7L10,-2L29,-7V7L14,10V24H6V10L-8,7Z", INK, 1) + embers(pose, "#ff5252");
};

const blackKnight = person({
  head: blackKnightHead,
  back: put(0, 0, cape(COAT), 1.25, 1.05),
  body: barrel(BLACK) + line("M6,-46V-30M-2,-44Q12,-40 24,-44", BLACK_EDGE, 2.6) + put(0, 4, belt(COAT, 27)),
  legs: [BLACK, BLACK_EDGE, 10],
  arms: [BLACK, BLACK_EDGE, 9],
  weapon: sword(STEEL, COAT, 56, 8),
  shield: put(-3, 0, heater(COAT, BLACK_EDGE) + line("M-7,6L0,-6L7,6", INK, 5), 1.1),
  trail: COAT,
});

/** @type {Figure} */
const deathKnightHead = (pose) => {
  const plume = part("M4,-28Q2,-54 -22,-50Q-40,-46 -48,-26l12,-5l-3,15l12,-13l2,8L-10,-26Z", COAT, 2.8) + line("M-4,-36Q-12,-47 -28,-40", "#fff", 2.4, 0.6);
  const openHelm = part("M-29,20Q-32,-32 1,-32Q31,-32 31,-6L13,-9L10,2L6,-9L-10,-7L-8,25Z", FROST_IRON) + shade("M-28,19Q-30,-20 -13,-28Q-22,-4 -17,22Z");
  const raisedVisor = part("M-16,-10L4,-31L39,-22L30,-10Z", IRON, 2.6) + line("M10,-24l-2,8M18,-22l-2,7M26,-20l-2,5") + part(oval(-15, -9, 4), STEEL, 2);
  return plume + skull(pose, COAT) + openHelm + raisedVisor;
};

const runeBlade = glow(0, -38, 22, COAT) + part("M-6,-9L-10,-22L-6,-26L-10,-38L-6,-42L-8,-52L0,-68L8,-52L7,-9Z", COAT) + line("M0,-16v-8m0,-6v-8m0,-6v-7", "#fff", 2.6)
  + rod("M0,9V-7M-12,-14L-7,-8H7L12,-14", FROST_IRON, 3);

const deathKnight = person({
  head: deathKnightHead,
  back: tornCape("#2e6c8c"),
  body: barrel(FROST_IRON) + line("M9,-46V-30M1,-42Q9,-37 19,-42M1,-35Q9,-30 20,-35", BONE, 2.6) + put(0, 4, belt(BLACK, 27)) + put(-25, -50, pauldron, 0.85),
  legs: [BLACK, "#6c84b0"],
  arms: [FROST_IRON, BONE, 8],
  weapon: runeBlade,
  shield: put(-4, 4, heater(BLACK, STEEL) + flat(oval(0, -3, 8, 7) + "M-4,2h8v8h-8Z", BONE) + line("M-3.4,-2h0M3.4,-2h0", INK, 4.4)),
  trail: COAT,
});

/** @type {Record<string, Figure>} */
export default { iron_warden: ironWarden, mirror_knight: mirrorKnight, mirror_queen: mirrorQueen, black_knight: blackKnight, death_knight: deathKnight };
