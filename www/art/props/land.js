// What grows and lies on the field and the raid maps. A tile is 100 wide, and the coat is the colour of the ground's row.
import { COAT, INK, box, flat, glow, line, oval, part, put, rod, shade, shine, times } from "../pen.js";

/** @import { Prop } from "../pen.js" */

const BARK = "#7c4c30";
const TIMBER = "#e8c088";

/** @type {(half: number) => string} */
const shadow = (half) => flat(oval(2, 0, half, half / 3.4), INK, 0.24);

/** A coated shape, with a tint laid over the coat. @type {(path: string, tint: string, opacity: number) => string} */
const tinted = (path, tint, opacity) => flat(path, COAT) + flat(path, tint, opacity) + line(path, INK, 3.4);

/** @type {(tint: string, opacity: number, fruit?: string) => string} */
const oak = (tint, opacity, fruit = "") =>
  shadow(40) +
  part("M-11,1Q-6,-14 -8,-36H8Q6,-14 12,1Q0,5 -11,1Z", BARK) +
  shade("M-8,-34H8L7,-18L-7,-24Z") +
  tinted("M-30,-34C-54,-34 -56,-64 -40,-71C-44,-94 -22,-104 -10,-99C2,-114 32,-106 33,-88C54,-84 56,-60 46,-53C50,-34 26,-26 16,-32C4,-24 -20,-25 -30,-34Z", tint, opacity) +
  shade("M-46,-48C-30,-40 -18,-46 -14,-50C0,-40 24,-48 26,-62C38,-62 44,-70 44,-80C54,-70 51,-58 46,-53C50,-34 26,-26 16,-32C4,-24 -20,-25 -30,-34Q-42,-35 -46,-48Z") +
  shine("M-32,-72C-34,-88 -20,-95 -10,-91C-20,-88 -27,-82 -32,-72Z") +
  line("M2,-82q8,-5 14,2M-20,-62q6,6 13,2", INK, 2.4, 0.3) +
  (fruit && [[-26, -54], [6, -66], [28, -48], [20, -90]].map(([x, y]) => part(oval(x, y, 4.6), fruit, 2)).join(""));

const bough = tinted("M0,-52Q-16,-20 -42,-2Q-30,6 -20,1Q-10,9 0,3Q10,9 20,1Q30,6 42,-2Q16,-20 0,-52Z", "#0c5a50", 0.3) + shade("M0,-52Q16,-20 42,-2Q30,6 20,1Q14,6 8,5Q10,-22 0,-52Z");
const pine = shadow(36) + part(box(-7, -24, 14, 26), BARK) + put(0, -24, bough) + put(0, -53, bough, 0.8, 0.9) + put(0, -80, bough, 0.58, 0.8) + shine("M-2,-110Q-7,-96 -15,-86Q-5,-90 -2,-110Z");

/** @type {(color: string) => string} */
const bareTree = (color) =>
  shadow(28) +
  part("M-16,2Q-5,-10 -8,-38L-30,-52L-37,-76L-24,-58L-7,-53L-10,-76L-2,-100L1,-74L7,-58L22,-68L27,-90L31,-63L9,-42Q7,-12 18,2Q0,6 -16,2Z", color) +
  shade("M3,-44H9Q7,-12 18,2L6,4Z") +
  flat(oval(-1, -28, 3, 6), INK);

/** @type {(x: number, size: number) => string} */
const toadstool = (x, size) =>
  put(x, 0, part("M-6,0L-4,-18H4L6,0Z", "#f0e6d0") + part("M-19,-15Q-16,-38 0,-38T19,-15Q0,-10 -19,-15Z", "#a870e8") + flat(oval(-6, -27, 4, 3) + oval(8, -22, 3), "#f4e4ff"), size);

const blades = "M-9,0L-14,-12M0,0V-17M9,0L14,-12";
/** @type {(x: number, y: number, color: string) => string} */
const flower = (x, y, color) => line(`M${x},${y}v13`, INK, 2.6, 0.4) + flat(oval(x - 4, y, 4) + oval(x + 4, y, 4) + oval(x, y - 4, 4) + oval(x, y + 4, 4), color) + flat(oval(x, y, 2.6), "#e89020");

const tallGrass =
  shadow(30) + tinted("M-24,0Q-26,-16 -36,-28Q-22,-26 -16,-16Q-18,-34 -14,-46Q-4,-36 -1,-22Q4,-40 15,-48Q16,-30 14,-17Q22,-28 36,-29Q26,-16 24,0Q0,6 -24,0Z", "#b8e060", 0.22) + shade("M-24,0L-26,-10Q0,-2 26,-12L24,0Q0,6 -24,0Z");

const bush =
  shadow(38) +
  tinted("M-30,0C-48,-4 -44,-30 -28,-29C-26,-50 2,-54 10,-40C28,-48 42,-32 35,-22C48,-14 42,2 28,1Q0,7 -30,0Z", "#90d050", 0.25) +
  shade("M-40,-10Q0,2 35,-22C48,-14 42,2 28,1Q0,7 -30,0Z") +
  shine("M-21,-29Q-18,-42 -4,-42Q-14,-38 -21,-29Z");

const pool = flat(oval(0, -2, 38, 14), "#58b0c8", 0.75) + line(oval(0, -2, 38, 14), INK, 2.4, 0.4);
const reeds =
  pool +
  [[-15, -44], [1, -60], [16, -40]].map(([x, y]) => rod(`M${x / 2},0Q${x / 2},${y / 2} ${x},${y}`, "#9cc060", 1.5) + part(oval(x, y, 4.6, 11), "#94582c", 2.6)).join("");

/** @type {(color: string) => string} */
const boulder = (color) =>
  shadow(36) + part("M-32,0L-34,-18L-18,-40L10,-44L28,-26L32,-2Q0,8 -32,0Z", color) + shade("M10,-44L28,-26L32,-2Q18,3 2,4L12,-22Z") + shine("M-28,-19L-16,-36L6,-39L-8,-28Z");

const crag =
  shadow(44) +
  part("M-26,0L-22,-48L-8,-80L12,-72L22,-40L28,0Q0,7 -26,0Z", COAT) +
  shade("M12,-72L22,-40L28,0L4,4L8,-36L0,-58Z") +
  shine("M-18,-48L-7,-73L-3,-60L-12,-36Z") +
  put(28, 6, boulder(COAT), 0.55);

const slopes = "M-72,4L-44,-52L-32,-44L-2,-126L26,-70L36,-78L72,4Q0,18 -72,4Z";
/** @type {(cap: string) => string} */
const mountain = (cap) => part(slopes, COAT) + shine("M-64,0L-44,-44L-38,-20Z") + cap + shade("M-2,-126L26,-70L36,-78L72,4Q40,10 8,11L20,-30L0,-62L8,-84Z");

const column =
  shadow(30) +
  part(box(-22, -12, 44, 14), COAT) +
  tinted("M-15,-12V-78L-5,-70L3,-80L15,-62V-12Z", "#fff", 0.3) +
  line("M-5,-16V-58M5,-16V-60", INK, 2, 0.35) +
  shade("M5,-77L15,-62V-12H5Z") +
  flat("M-15,-12V-34Q-6,-30 -8,-22Q2,-22 2,-12Z", "#62a058");

const wall =
  shadow(46) +
  tinted("M-40,2V-56H-14V-38H10V-18H38V2Z", "#fff", 0.22) +
  line("M-40,-38H-14M-40,-18H10M-26,-38V-18M-2,-38V-18M-14,-18V2M14,-18V2", INK, 2.2, 0.5) +
  shade(box(-40, -7, 78, 9));

/** @type {(...stones: [x: number, y: number, width: number, height: number][]) => string} */
const paving = (...stones) => stones.map((stone) => flat(box(...stone), "#fff", 0.12) + line(box(...stone), INK, 2.6, 0.22)).join("");

const bones = rod("M-28,0H26", "#eee4cc", 2) + times(4, (rib) => rod(`M${rib * 13 - 20},0q-9,${rib * 3 - 20} 5,${rib * 4 - 32}`, "#eee4cc", 2));

const embers =
  glow(0, -4, 28, "#ff6020") + part("M-32,2L-16,-10L-8,-6L4,-16L10,-6L32,-6L14,2L10,14L0,4L-12,8L-16,0Z", "#ff7828", 2.4) + flat("M-10,-1L3,-8L12,-1L2,0Z", "#ffe070");

const stump =
  shadow(28) + part("M-24,2Q-17,-6 -17,-24H17Q17,-6 25,2Q0,10 -24,2Z", BARK) + shade("M6,-20H17Q17,-6 25,2L8,6Z") + part(oval(0, -24, 17, 8), TIMBER) + line(oval(0, -24, 8, 3.4), BARK, 2);

/** @type {(y: number) => string} */
const furrow = (y) =>
  line(`M-44,${y}H44`, INK, 9, 0.16) + times(4, (ear) => put(ear * 24 - 36, y, line("M0,0V-20M0,-4L-7,-13M0,-4L7,-13", "#5c6a20", 3) + part("M0,-16Q-11,-28 0,-46Q11,-28 0,-16Z", "#f8d058", 2.4)));

/** @type {(x: number, y: number) => string} */
const stake = (x, y) => put(x, y, tinted("M-12,0V-58L0,-80L12,-58V0Q0,5 -12,0Z", "#c88848", 0.45) + part("M-12,-58L0,-80L12,-58Q0,-53 -12,-58Z", TIMBER, 2.6) + shade("M4,-55L12,-58V0L4,2Z"));

const deck = part(box(-52, -42, 104, 84), COAT) + line(times(4, (plank) => `M${plank * 21 - 31},-42v84`), INK, 2.4, 0.55);
/** @type {(y: number) => string} */
const rail = (y) => rod(`M-50,${y - 18}H50`, BARK, 4) + part(box(-55, y - 26, 10, 28) + box(45, y - 26, 10, 28), BARK);

/** @type {(art: string, half?: number, height?: number, below?: number) => Prop} */
const standing = (art, half = 48, height = 60, below = 16) => ({ box: [-half, -height, 2 * half, height + below], art });

/** @type {Record<string, Prop>} */
export default {
  oak: standing(oak("#30a040", 0.3), 56, 112),
  young_oak: standing(oak("#a0e040", 0.45), 56, 112),
  apple_tree: standing(oak("#68c040", 0.4, "#f05848"), 56, 112),
  dusky_oak: standing(oak("#483890", 0.45), 56, 112),
  pine: standing(pine, 48, 126),
  dead_tree: standing(bareTree("#54404c"), 42, 104),
  toadstools: standing(glow(0, -20, 38, "#c8a0ff") + toadstool(-8, 1) + toadstool(18, 0.6), 40, 60, 20),
  tuft: standing(line(blades, INK, 3.2, 0.3), 18, 20, 4),
  flowers: standing(flower(-14, -14, "#fff") + flower(10, -24, "#ffe070") + flower(18, -4, "#ffb8d0"), 28, 34),
  tall_grass: standing(tallGrass),
  bush: standing(bush),
  reeds: standing(reeds, 42, 76),
  lily: standing(pool + part("M-6,-3L8,-8A15,7 0 1 0 9,0Z", "#78c058", 2.2) + part(oval(-10, -9, 5, 4), "#ffc0dc", 2), 42, 20),
  pebbles: standing(flat(oval(-9, -3, 6, 3.6) + oval(8, 4, 4, 2.6) + oval(10, -9, 3, 2), INK, 0.2), 18, 14),
  boulder: standing(boulder(COAT)),
  crag: standing(crag, 52, 84),
  peak: standing(mountain(part("M-2,-126L19,-84L8,-76L0,-88L-10,-74L-19,-80Z", "#f0f4ff", 2.6)), 76, 130),
  volcano: standing(mountain(part("M-2,-126L14,-94L8,-90L10,-62L0,-92L-12,-64L-13,-96Z", "#ff8030", 2.6)), 76, 130),
  column: standing(column, 36, 84),
  wall: standing(wall, 50, 62),
  paving: standing(paving([-40, -34, 38, 26], [4, -34, 32, 26], [-24, -2, 42, 26]), 44, 38, 28),
  bones: standing(bones, 36, 40, 8),
  embers: standing(embers, 36, 34, 26),
  ripple: standing(line("M-24,-6q12,-9 24,0M0,10q11,-8 22,0", "#fff", 3.6, 0.65), 28, 16),
  bubbles: standing(glow(0, -4, 30, "#ffe060") + part("M-16,0a11,12 0 0 1 22,0Z", "#ffd858", 2.4) + line("M8,12q9,-7 18,0", "#ffe890", 3.4), 32, 36, 28),
  stump: standing(stump, 32, 38),
  wheat: standing(furrow(-10) + furrow(36), 50, 60, 44),
  shavings: standing(line("M-20,0q4,-10 11,-3M6,-12l12,4M4,8q8,4 12,-4", "#fbe4b0", 3.6, 0.8), 24, 18),
  stakes: standing(times(4, (index) => stake(index * 25 - 37.5, 26 + (index % 2) * 3)) + line("M-50,2H50", INK, 4, 0.6), 54, 58, 36),
  stakes_along: standing(times(4, (index) => stake((index % 2) * 8 - 4, index * 25 - 34)), 20, 118, 48),
  planks: standing(deck + rail(-38) + rail(44), 58, 68, 50),
  planks_along: standing(`<g transform="rotate(90)">${deck}</g>` + rod("M-42,-52V48M42,-52V48", BARK, 4), 50, 58, 56),
};
