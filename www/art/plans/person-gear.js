// Clothes and weapons for the person plan. A weapon is held at (0, 0) and points up; one that shoots points right.
import { INK, flat, glow, line, oval, part, put, rod, shade, shine, star } from "../pen.js";

/** @import { Figure } from "../pen.js" */

export const STEEL = "#e4ebfb";
export const IRON = "#8e9ab8";
export const GOLD = "#ffc94e";
export const WOOD = "#a86c3e";
export const LEATHER = "#74492f";

/** @type {(cloth: string) => string} */
export const tunic = (cloth) => part("M-15,-53Q-21,-36 -21,-17Q0,-10 21,-17Q21,-36 15,-53Z", cloth) + shade("M-14,-52Q-20,-36 -19,-18L-9,-15Q-11,-32 -7,-43L16,-45L14,-52Z");

/** @type {(cloth: string) => string} */
export const rags = (cloth) => part("M-15,-53Q-21,-36 -23,-14l8,-5l5,8l7,-7l7,7l6,-8l12,4Q21,-36 15,-53Z", cloth) + shade("M-14,-52Q-20,-36 -21,-17L-10,-18Q-11,-32 -7,-43L16,-45L14,-52Z");

/** @type {(cloth: string) => string} */
export const barrel = (cloth) => part("M-21,-56Q-34,-34 -24,-16Q0,-8 26,-16Q36,-34 21,-56Z", cloth) + shade("M-20,-55Q-32,-34 -23,-17L-11,-14Q-19,-32 -10,-43L25,-45L20,-55Z");

/** @type {(cloth: string, trim: string) => string} */
export const robe = (cloth, trim) =>
  part("M-14,-53Q-20,-26 -27,-4Q0,4 27,-4Q21,-26 15,-53Z", cloth) + line("M-22,-8Q0,-2 22,-8", trim, 3.6) + shade("M-13,-52Q-19,-26 -25,-5L-11,-2Q-11,-28 -6,-43L16,-45L14,-52Z");

/** @type {(leather: string, half?: number) => string} */
export const belt = (leather, half = 20) => part(`M${-half},-31Q0,-26 ${half},-31v6Q0,-20 ${-half},-25Z`, leather, 2.2) + part("M3,-30h8v9h-8Z", GOLD, 2);

/** @type {(cloth: string) => string} */
export const cape = (cloth) => part("M-8,-55Q-36,-46 -44,-12Q-34,-15 -28,-7Q-16,-14 0,-10Z", cloth) + shade("M-12,-48Q-26,-32 -27,-9Q-16,-15 -2,-12Z");

/** @type {(cloth: string) => string} */
export const tornCape = (cloth) => part("M-8,-57Q-40,-52 -50,-16l11,-6l0,16l10,-10l6,13l8,-11L0,-8Z", cloth) + shade("M-12,-50Q-28,-36 -28,-16l5,10l8,-10L0,-10Z");

/** @type {(fletching: string) => string} */
export const quiver = (fletching) => part("M-33,-52l-12,-9l7,-2l0,-8l10,16Z", fletching, 2.4) + part("M-37,-50l12,-7L-6,-26l-11,7Z", LEATHER) + line("M-32,-45l9,-5", GOLD);

/** @type {(metal: string, hilt: string, length?: number, half?: number) => string} */
export const sword = (metal, hilt, length = 50, half = 5.5) =>
  rod("M0,8V-6", hilt, 2.5) + part(`M${-half},-8V${-length}l${half},-10l${half},10V-8Z`, metal) + shade(`M0,-9V${-length - 8}l${half},9V-9Z`) + rod(`M${-half - 5},-9H${half + 5}`, hilt, 3);

export const dagger = part("M-4,-7Q-7,-24 4,-38Q8,-22 5,-7Z", STEEL, 2.8) + shade("M1,-8L4,-34Q7,-22 4,-8Z") + rod("M-6,-7H7", GOLD, 2);

export const axe = rod("M0,16V-54", WOOD) + part("M-7,-50H4Q14,-51 20,-60Q32,-42 20,-22Q14,-34 4,-36H-7Z", IRON) + flat("M20,-56Q29,-42 20,-26L17,-31Q22,-42 17,-52Z", STEEL);

/** @type {(fletching: string) => string} */
const arrow = (fletching) => line("M0,0H52", INK, 5) + line("M0,0H52", "#f0dcae", 2) + part("M50,-5l11,5l-11,5Z", STEEL, 2) + part("M2,-4h7l4,4l-4,4h-7l3,-4Z", fletching, 1.8);

/** Says that a shot is coming, as a raised blade says a blow is. @type {(x: number, y: number) => string} */
const glint = (x, y) => glow(x, y, 20, GOLD) + flat(star(x, y, 19, 4.5, 4), "#fff6c0");

/** @type {(wood: string, fletching: string) => Figure} */
export const bow = (wood, fletching) => (pose) => {
  if (pose === "windup") return line("M-18,-32L-52,0L-18,32", "#fff", 1.8) + rod("M-18,-32Q2,-26 0,0Q2,26 -18,32", wood, 3.4) + put(-46, 0, arrow(fletching)) + glint(18, 0);
  const limbs = line("M-12,-30V30", "#fff", 1.4) + rod("M-9,-36l-3,6Q4,-20 0,0Q4,20 -12,30l3,5", wood, 3.4);
  return limbs + (pose === "strike" ? line("M8,-7h16M10,7h12", "#fff", 2, 0.7) + put(18, 0, arrow(fletching), 0.75) : "");
};

/** @type {(wood: string) => Figure} */
export const crossbow = (wood) => (pose) => {
  const loosed = pose === "strike" || pose === "fall";
  const stock = part("M-26,-8H32v8H-8L-26,5Z", wood);
  const prod = line(`M16,-24L${loosed ? 16 : -4},-5L16,14`, "#fff", 1.4) + rod("M16,-24Q38,-5 16,14", IRON, 3.6);
  return stock + prod + (pose === "fall" ? "" : put(loosed ? 35 : 0, -7, arrow("#e8505b"), 0.75)) + (pose === "windup" ? glint(42, -7) : "");
};

/** @type {(field: string, rim: string) => string} */
export const heater = (field, rim) => {
  const outline = "M-16,-15L0,-19L16,-15Q18,10 0,21Q-18,10 -16,-15Z";
  return part(outline, rim) + put(0, 0, flat(outline, field), 0.72) + shade("M0,-17L15,-14Q16,9 0,19Z");
};

/** @type {(wood: string) => string} */
export const buckler = (wood) =>
  part(oval(0, 0, 15), IRON) + flat(oval(0, 0, 11), wood) + line("M-5,-9V9M5,-9V9", INK, 1.4, 0.5) + part(oval(0, 0, 4), STEEL, 2) + shine("M-12,-4Q-9,-12 0,-13Q-7,-9 -9,-3Z");
