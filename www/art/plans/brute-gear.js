// What brutes hold, wear and grow. Weapons are gripped at (0, 0) and point up.
import { COAT, INK, flat, glow, line, oval, part, put, rod, shade, shine, star, turn } from "../pen.js";
import { BONE } from "./brute-faces.js";
import { TORSO } from "./brute.js";

/** @import { Figure } from "../pen.js" */

export const WOOD = "#9a643c";
export const LEATHER = "#6b4230";
export const STEEL = "#dfe6f6";
export const IRON = "#7c86a6";
export const GOLD = "#ffc84a";
export const RED = "#d83c48";

const HAFT = rod("M0,12V-54", WOOD);
const AXE_BLADE = part("M2,-46Q12,-48 17,-59Q32,-40 18,-20Q13,-32 2,-33Z", IRON) + flat("M17,-55Q28,-40 18,-25Q22,-40 17,-55Z", "#fff");

export const dagger = part("M-4,-8Q-7,-28 3,-40Q9,-24 5,-8Z", STEEL) + shade("M1,-9L3,-37Q8,-24 4,-9Z") + rod("M-6,-8H7", GOLD, 2);
export const scimitar = part("M-3,-8Q0,-30 -8,-44L-3,-48L-10,-63Q20,-44 5,-8Z", STEEL) + shade("M-2,-9Q1,-30 -6,-44L0,-47Q7,-32 1,-9Z") + rod("M-8,-9H9M0,0V10", GOLD, 3);
export const cleaver = rod("M0,10V-14", WOOD) + part("M-5,-14V-60L19,-56V-42l-5,3l5,3V-16Z", IRON) + flat("M13,-55h4v11l-4,2ZM13,-35h4v17h-4Z", "#fff") + line("M2,-51h0", INK, 5);
export const axe = HAFT + AXE_BLADE;
export const greatAxe = HAFT + AXE_BLADE + put(0, 0, AXE_BLADE, -1) + part("M-5,-48L0,-64L5,-48V-31H-5Z", GOLD, 2.6);
export const mace = rod("M0,10V-30", WOOD) + part(star(0, -38, 16, 9, 7), STEEL, 2.6) + part(oval(0, -38, 9), IRON, 2.4);
export const pickaxe = HAFT + part("M-27,-38Q-4,-68 28,-36Q0,-50 -27,-38Z", STEEL) + part("M-5,-56h10v15h-10Z", IRON, 2.6);
export const boneClub = part("M-3,10L-5,-40Q-18,-44 -13,-54Q-7,-61 0,-53Q8,-61 14,-53Q18,-43 6,-40L3,10Z", BONE) + shade("M1,8L2,-42Q14,-44 13,-52Q17,-43 5,-40Z");
export const spikedClub =
  part("M-10,-52l-11,1l10,8M11,-54l11,1l-10,8M9,-37l11,3l-12,6M-4,-61l4,-9l5,9", STEEL, 2.4) + part("M-3,13L-13,-44Q-14,-62 0,-62Q15,-62 13,-44L4,13Z", WOOD)
  + shade("M4,-60Q15,-58 12,-44L3,12Q8,-40 4,-60Z") + line("M-5,-54v8M0,-24v7", INK, 1.6) + rod("M-9,-36H9", IRON, 3);
export const stoneMaul = HAFT + part("M-19,-54L-6,-60L18,-56L22,-40L15,-30L-18,-32Z", "#a09cb4") + shade("M-18,-40L21,-42L15,-31L-17,-33Z") + line("M-6,-58L6,-31M6,-57L-6,-32", "#e0c078", 3);
export const spear = rod("M0,30V-52", WOOD, 3) + part("M-2,-48l-12,10l10,0Z", RED, 2) + part("M0,-76Q12,-56 0,-48Q-12,-56 0,-76Z", STEEL) + shade("M0,-74Q10,-56 0,-49Z");
export const trident = rod("M0,30V-60M-11,-60Q-14,-42 0,-42Q14,-42 11,-60", GOLD, 3) + part("M-5,-59L0,-74L5,-59ZM-16,-56L-12,-68L-7,-56ZM16,-56L12,-68L7,-56Z", GOLD, 2.4);
export const anchor = rod("M0,8V-54M-9,-16H9M-19,-38Q-16,-56 0,-56Q16,-56 19,-38", "#c8864a", 5)
  + part("M-25,-42L-20,-27L-11,-40ZM25,-42L20,-27L11,-40Z", "#c8864a", 2.6) + rod(oval(0, 14, 4), "#c8864a", 1);
export const moonStaff = rod("M0,30V-48", WOOD) + part("M-7,-72Q-20,-62 -13,-51Q0,-39 13,-51Q20,-62 7,-72Q13,-54 0,-53Q-13,-54 -7,-72Z", GOLD, 2.6) + part(oval(0, -63, 4), "#7dffb0", 2);
export const flameSword =
  glow(0, -38, 24, "#ff8a30") + part("M-6,-10L-10,-24L-6,-28L-11,-42L-7,-46L0,-66L7,-46L11,-42L6,-28L10,-24L6,-10Z", "#ff8a30")
    + line("M0,-12V-50", "#ffe45a", 4) + rod("M-13,-15Q0,-4 13,-15", "#4a3860");
export const claws = part("M-9,-3Q-14,-14 -8,-23L-4,-7L-3,-8Q-4,-20 3,-26L3,-7Q6,-16 13,-20L9,-2Z", BONE, 2.2);

/** Gone once thrown. @type {Figure} */
export const javelin = (pose) => {
  if (pose === "strike") return line("M-6,-16v-22M5,-20v-28", "#fff", 2, 0.7);
  return rod("M0,26V-44", "#e0c078", 2) + part("M0,-64L8,-42L0,-45L-8,-42Z", "#7ad8d0", 2.4);
};

/** @type {Figure} */
export const sling = (pose) => {
  const stone = part(oval(0, 0, 8), "#b8b4c8") + shine(oval(-2, -3, 3, 2));
  if (pose === "strike") return rod("M0,0Q-8,-14 2,-26", "#e0c078", 1) + put(0, -50, stone);
  const loaded = rod("M0,0L-6,-30M0,0L6,-30", "#e0c078", 0.6) + put(0, -33, stone + part("M-9,2Q-10,-10 0,-10Q10,-10 9,2Q0,-7 -9,2Z", LEATHER, 2));
  return pose === "windup" ? line("M-14,-38A40,40 0 0 0 -36,18", "#fff", 5, 0.55) + loaded : loaded;
};

/** @type {Figure} */
export const bow = (pose) => {
  const [tip, nock] = pose === "windup" ? [-16, -50] : [-10, -10];
  const arrow = rod("M0,0H66", "#f0dcb0", 1) + part("M64,-6l14,6l-14,6Z", STEEL, 2.2) + part("M-3,-5h9l5,5l-5,5h-9l3,-5Z", RED, 1.8);
  const limbs = line(`M${tip},-36L${nock},0L${tip},36`, "#fff", 1.4) + rod(`M${tip - 2},-41Q${tip},-30 0,-20Q8,-10 2,0Q8,10 0,20Q${tip},30 ${tip - 2},41`, "#c8864a");
  if (pose === "windup") return limbs + put(nock, 0, arrow) + flat(star(27, 0, 12, 2.4, 4), "#fff");
  return limbs + (pose === "strike" ? line("M12,-5h20M16,4h26", "#fff", 2, 0.8) : "");
};

/** A flame in the palm, which swells before it is thrown. @type {(color: string) => Figure} */
export const spell = (color) => (pose) => {
  const flame = glow(0, 0, 19, color) + part("M-9,0Q-11,-8 -5,-14L-3,-9Q-2,-16 4,-20Q3,-12 9,-5Q12,9 0,9Q-8,9 -9,0Z", color, 2) + flat(oval(0, 2, 4, 5), "#fff");
  if (pose === "windup") return put(10, -27, flat(star(0, -2, 21, 12, 8), color, 0.5) + flame, 1.6);
  if (pose === "strike") return put(20, 0, turn(-90, 0, 0, flame), 1.2);
  return pose === "idle" ? put(3, -15, flame, 0.85) : "";
};

export const plankShield = part("M-13,-24L3,-31L20,-24V22L3,31L-13,22Z", WOOD) + line("M-2,-28V28M9,-28V28", INK, 1.4) + rod("M-12,-17H19M-12,17H19", IRON, 3);
export const buckler = part(oval(3, 0, 15, 17), IRON) + part(oval(3, 0, 9, 11), RED, 2) + part(oval(3, 0, 3), GOLD, 1.6);

/** @type {(cloth: string, buckle?: string) => string} */
export const loincloth = (cloth, buckle = GOLD) =>
  part("M-20,-6L-22,8L-13,5L-8,12L-1,7L6,13L12,6L20,9L20,-6Z", cloth) + part("M-21,-10Q0,-4 21,-10L20,-4Q0,2 -20,-4Z", LEATHER, 2.4) + part("M2,-9L10,-9L10,-1L2,-1Z", buckle, 2);
/** @type {(cloth: string) => string} */
export const shirt = (cloth) => part(TORSO, cloth);
export const belly = shine("M-6,-16Q-4,-32 8,-32Q22,-30 19,-8Q6,0 -5,-6Z");
export const muscles = line("M-6,-25Q1,-20 7,-25Q13,-20 19,-25M7,-25L7,-10M1,-16L13,-16", INK, 1.6);
export const baldric = rod("M-14,-40L17,-10", LEATHER, 3);

/** @type {(metal: string) => string} */
export const spikedPauldron = (metal) => part("M-11,-4L-22,-16L-5,-11L-5,-24L4,-10", BONE, 2.4) + part("M-14,6Q-15,-12 0,-12Q13,-11 12,4Z", metal) + shine("M-9,-2Q-7,-9 2,-8Z");
export const hoof = part("M-8,0L-6,-11H7L12,0Z", "#7a6078") + line("M4,0L3,-6", INK, 2);
export const talons = part("M-8,0Q-10,-11 0,-11Q10,-10 11,0Z", COAT) + part("M1,0l2,-6l6,6ZM9,0l1,-6l8,6Z", BONE, 1.8);
export const barbedTail = rod("M0,0Q-24,12 -28,-4Q-30,-10 -34,-14", COAT, 3) + part("M-41,-9L-42,-25L-27,-18Z", COAT, 2.6);

/** Bat's wings, which rise for a blow. @type {(membrane: string, span: number) => Figure} */
export const wings = (membrane, span) => (pose) => {
  const wing = part("M0,0L-22,-44Q-48,-38 -58,-6Q-46,-14 -40,2Q-30,-8 -22,8Q-12,0 0,12Z", membrane) + line("M-22,-44L-40,1M-22,-44L-22,7", INK, 1.8)
    + shade("M-22,-44L-22,7Q-12,0 0,11V0Z") + rod("M0,0L-22,-44l3,-6M-22,-44Q-48,-38 -58,-6", COAT, 2);
  const lifted = turn(pose === "windup" || pose === "hurt" ? 20 : 0, 0, 0, wing);
  return (pose === "fall" ? "" : put(28, -4, lifted, -0.8 * span, 0.9 * span)) + put(0, 0, lifted, span);
};
