// The signs of the academy's rooms, and the stars and landmarks of a result.
import { INK, box, flat, line, oval, part, put, rod, shade, shine, star, times, turn } from "../pen.js";
import { BONE, GOLD, RED, STEEL, WHITE, WOOD, both, sparkle } from "../spells/motifs.js";

/** @import { Prop } from "../pen.js" */

const [TIMBER, GRAIN, BLUE, STONE] = ["#d69a56", "#6b371c", "#4c78e0", "#b3abcc"];

const map =
  part("M-42,-72L-14,-80L14,-72L42,-80V-12L14,-4L-14,-12L-42,-4Z", BONE) +
  flat("M-36,-30Q-38,-58 -18,-62Q-2,-72 10,-58Q34,-70 35,-46Q34,-22 12,-18Q-6,-30 -18,-19Q-34,-14 -36,-30Z", "#8fce72") +
  shade("M-14,-79L14,-71V-5L-14,-13Z") + line("M-27,-28l5,-6M-15,-40l7,-2M0,-40l7,1", INK, 3.4) + line("M16,-57l13,13m0,-13l-13,13", RED, 5.5);

const squad =
  rod("M-36,-2L30,-80M36,-2L-30,-80", WOOD, 3) + both(part("M25,-74L27,-86L40,-92L37,-78Z", STEEL, 2.6)) +
  part("M-28,-66Q-12,-66 0,-74Q12,-66 28,-66V-40Q26,-14 0,-3Q-26,-14 -28,-40Z", GOLD) +
  part("M-21,-60Q-10,-60 0,-66Q10,-60 21,-60V-40Q19,-20 0,-11Q-19,-20 -21,-40Z", BLUE, 2) + shade("M0,-65Q10,-59 20,-59V-40Q18,-21 0,-12Z") + flat(star(0, -40, 16, 5, 4), WHITE);

const backpack =
  both(part("M26,-44h9q5,0 5,6v20q0,6 -5,6h-9Z", WOOD)) + part("M-30,-54Q-30,-68 -16,-68H16Q30,-68 30,-54L32,-12Q32,-2 22,-2H-22Q-32,-2 -32,-12Z", "#c97a3a") +
  shade("M-31,-16H31Q32,-3 22,-3H-22Q-32,-3 -31,-16Z") + part("M-30,-64H30V-44Q28,-32 14,-32H-14Q-28,-32 -30,-44Z", TIMBER) +
  part("M-30,-84H30a10,10 0 0 1 0,20H-30a10,10 0 0 1 0,-20Z", "#62bf5c") + shine(box(-28, -80, 54, 4)) +
  both(part(box(11, -85, 8, 64), GRAIN, 2) + part(box(9, -40, 12, 11), GOLD, 2.2));

/** @type {(x: number, color: string) => string} */
const flask = (x, color) => part(`M${x - 3},-49h6v5a8,8 0 1 1 -6,0Z`, color, 2.4) + shine(oval(x - 3, -38, 2));
const awning = times(5, (stripe) => part(`M${stripe * 14 - 35},-86h14L${stripe * 18 - 27},-64a9,8 0 0 1 -18,0Z`, stripe % 2 ? BONE : RED, 2.6));
const shop =
  flat(box(-33, -64, 66, 36), "#3a2440") + both(rod("M34,-30V-64", WOOD, 3)) + flask(-17, "#7be36e") + flask(0, "#ff7aa8") + flask(17, "#93defc") +
  part(box(-37, -27, 74, 25), WOOD) + shade(box(-36, -24, 72, 6)) + part(box(-42, -30, 84, 7), TIMBER, 2.6) + part(oval(0, -13, 7), GOLD, 2.2) + awning;

const crate = part(box(-20, -40, 40, 40), TIMBER) + part(box(-13, -33, 26, 26), WOOD, 2) + part("M-13,-7v-6L7,-33h6v6L-7,-7Z", TIMBER, 2);
const barrel = part("M-16,0Q-26,-22 -16,-44H16Q26,-22 16,0Z", "#c97a3a") + shade("M8,-43H15Q25,-22 15,-1H8Q15,-22 8,-43Z") + line("M-19,-11H19M-19,-33H19", STEEL, 4);
const warehouse = put(-21, -2, crate) + put(22, -2, barrel) + put(-5, -43, turn(-4, 0, 0, crate));

const STAR = star(0, -42, 45, 23, 5);
const litStar = part(STAR, GOLD, 4) + flat("M0,-42L40,-55L20,-35L25,-8L0,-21Z", "#e88c28", 0.6) + shine("M0,-82L-12,-59L-38,-55L0,-42Z");
const stages = part("M-30,-2l4,-14h52l4,14Z", BLUE) + part(box(-7, -34, 14, 18), "#e88c28") + put(0, -19, litStar, 0.8) + sparkle(33, -78, 9);

const tent =
  rod("M0,-62V-88", WOOD, 2) + part("M2,-89L26,-82L2,-73Z", GOLD, 2.4) + part("M0,-68Q-14,-40 -38,-32L-42,-2H42L38,-32Q14,-40 0,-68Z", RED) +
  flat("M0,-63Q-6,-40 -17,-30L-20,-4H20L17,-30Q6,-40 0,-63Z", BONE) + shade("M2,-62Q16,-38 37,-31L40,-4H26L22,-30Z") + part("M0,-42Q-4,-16 -15,-2H15Q4,-16 0,-42Z", "#3a2440", 2.4);
const raids = put(-4, 0, tent) + part("M22,-32l-5,-9h22l-5,9Q52,-14 42,-1H14Q4,-14 22,-32Z", TIMBER) + part(oval(28, -14, 6.5), GOLD, 2);

const tower = part(box(18, -48, 22, 46), "#d4b890") + part("M13,-48L29,-78L45,-48Z", BLUE);
const academy = both(tower) + part(box(-19, -56, 38, 54), BONE) + part("M-25,-56L0,-90L25,-56Z", BLUE) + part("M-9,-2V-22a9,9 0 0 1 18,0V-2Z", GOLD, 2.6);

const waystone = part("M-20,-2L-15,-68L0,-86L15,-68L20,-2Z", STONE) + shade("M2,-82L14,-67L19,-3H6Z") + part(star(0, -46, 15, 6, 4), "#7fe8cc", 2) + part("M-30,-2l4,-10h52l4,10Z", STONE);

const drawings = { map, squad, backpack, shop, warehouse, stages, raids, academy, waystone, star: litStar, no_star: part(STAR, "#3c3258", 4) };

/** @type {Record<string, Prop>} */
export default Object.fromEntries(Object.entries(drawings).map(([name, art]) => [name, { box: [-48, -94, 96, 96], art }]));
