// Walls, towers, tents and what lies about them. Single things stand on (0, 0).
import { INK, box, flat, line, oval, shade, times } from "../pen.js";
import { dashes, footing, light, pole, solid, tiled } from "./paint.js";

export const [GOLD, WOOD, LAMP] = ["#d9a24a", "#7a5238", "#ffd98a"];

/** @type {(x: number, base: number, half: number, height: number) => string} a path */
export const arch = (x, base, half, height) => `M${x - half},${base}v${half - height}a${half},${half} 0 0 1 ${2 * half},0V${base}Z`;

/** @type {(x: number, base: number, half: number, height: number) => string} a path */
export const pointedArch = (x, base, half, height) =>
  `M${x - half},${base}v${half * 1.5 - height}q0,${-half} ${half},${-half * 1.5}q${half},${half / 2} ${half},${half * 1.5}V${base}Z`;

/** Courses of stone over a shape that is already painted. @type {(path: string, course?: number) => string} */
export const courses = (path, course = 30) => {
  const joints = times(4, (row) => `M0,${row * course + 1}h${course * 6}${times(3, (brick) => `M${(brick * 2 + (row % 2)) * course + 1},${row * course}v${course}`)}`);
  const odd = flat(box(course * 2, 0, course * 2, course) + box(course, course * 3, course * 2, course), "#fff", 0.06) + flat(box(course * 3, course, course * 2, course), INK, 0.1);
  return tiled(path, course * 6, course * 4, odd + line(joints, INK, 2, 0.2));
};

/** @type {(path: string, color: string, course?: number) => string} */
export const stonework = (path, color, course) => solid(path, color) + courses(path, course);

/** @type {(left: number, top: number, merlons: number, height: number, step?: number) => string} a path */
export const battlement = (left, top, merlons, height, step = 20) =>
  `M${left},${top + height}V${top}${`h${step}v${step * 0.8}h${step * 0.7}v${-step * 0.8}`.repeat(merlons - 1)}h${step}v${height}Z`;

/** @type {(height: number, color: string, trim?: string) => string} */
export const pillar = (height, color, trim = color) =>
  solid(box(-30, -height, 60, height), color) + shade(box(10, -height, 20, height)) + flat(box(-22, -height, 9, height), "#fff", 0.13) +
  solid(`M-44,0v-16l10-12h68l10 12V0ZM-46,${-height}v14l14 18h64l14-18v-14Z`, trim);

/** @type {(x: number, base: number, half: number) => string} */
export const litWindow = (x, base, half) => solid(arch(x, base, half, half * 3.2), LAMP) + line(`M${x},${base}v${-half * 3}M${x - half},${base - half * 1.4}h${half * 2}`, "#8a5230", 2);

/** A round tower under a pointed roof. @type {(height: number, wall: string, roof: string) => string} */
export const turret = (height, wall, roof) =>
  stonework(box(-36, -height, 72, height), wall, 15) + shade(box(14, -height, 22, height) + box(-36, -height, 50, 16)) + litWindow(-2, 62 - height, 10) +
  `<g transform="translate(0 ${-height})">${solid("M-50,0Q-16,-36 0,-92Q16,-36 50,0Q0,14-50,0Z", roof)}${shade("M0,-92Q16,-36 50,0Q34,5 16,6Z")}` +
  `${line("M-33,-19Q0,-8 33,-19M-19,-43Q0,-36 19,-43", "#fff", 2, 0.22)}${flat(oval(0, -92, 5), GOLD)}</g>`;

/** A square tower with battlements. @type {(height: number, wall: string, glow?: string) => string} */
export const keep = (height, wall, glow = LAMP) =>
  stonework(`M-58,0L-50,${-height}H50L58,0Z`, wall, 20) + solid(battlement(-61, -height - 44, 4, 46), wall) + dashes(`M-54,${8 - height}h112`, "#1a122666", 12, 12, 12) +
  shade(`M24,${-height - 28}H61v30H50L58,0H28Z`) + solid(arch(-4, 76 - height, 8, 40), glow);

/** @type {(wall: string, roof: string) => string} */
export const cottage = (wall, roof) =>
  solid(box(-50, -52, 100, 52) + box(20, -112, 16, 40), wall) + shade(box(-50, -52, 100, 14)) + line("M-8,0v-50M-48,-2L-10,-48", WOOD, 4) +
  solid("M-64,-48L-38,-98H38L64,-48Z", roof) + line("M-52,-64H52M-44,-81H44", INK, 2, 0.2) + litWindow(22, -10, 9);

/** @type {(cloth: string, trim: string) => string} */
export const tent = (cloth, trim) =>
  footing(112) + pole("M-12,-142L6,-108M12,-142L-6,-108", WOOD, 4) + solid("M-96,0Q-36,-50 0,-122Q36,-50 96,0Z", cloth) +
    line("M-52,-46l14 8 8-16 16 12L0,-56l14 14 16-12 8 16 14-8", trim, 6) +
  shade("M0,-122Q36,-50 96,0H44Z") + solid("M-28,0Q-8,-26-2,-66Q4,-26 24,0Z", "#2c1a22") + light(-2, -8, 22, 30, "#ffb050", 0.7);

/** @type {(left: number, base: number, width: number, color: string) => string} */
export const palisade = (left, base, width, color) => {
  const stakes = solid("M0,90V20L11,2 22,20V90ZM22,90V28L33,10 44,28V90Z", color) + shade("M11,2L22,20V90H15ZM33,10L44,28V90H37Z") + line("M0,46h44M0,72h44", "#c9a878", 3, 0.5);
  return `<g transform="translate(${left} ${base - 90})">${tiled(box(0, 0, width, 90), 44, 92, stakes)}</g>`;
};

export const barrel = footing(36) + solid("M-22,0Q-32,-30-22,-60H22Q32,-30 22,0Z", WOOD) + shade("M8,-60H22Q32,-30 22,0H8Q14,-30 8,-60Z") + line("M-25,-14h50M-25,-46h50", "#352c3c", 5);

export const crate = footing(44) + solid(box(-30, -56, 60, 56), "#8a6240") + line("M-23,-49h46v42h-46ZL23,-7", INK, 3, 0.35);

/** @type {(color?: string) => string} */
export const skull = (color = "#d8ccb4") =>
  solid("M-10,0v-8Q-22,-12-20,-26Q-16,-42 0,-42T20,-26Q22,-12 10,-8V0Z", color) + flat(`${oval(-8, -22, 5.5)}${oval(8, -22, 5.5)}M0,-16l3 6h-6Z`, INK, 0.8);

/** Its fire sits at y = -70. @type {(color: string) => string} */
export const brazier = (color) =>
  footing(32) + solid("M-20,0L-6,-14V-50H6V-14L20,0Z", color) + solid("M-30,-70H30Q26,-46 0,-46T-30,-70Z", color) + shade("M10,-70H30Q26,-46 0,-46Z");

/** Hangs from (0, 0). @type {(color: string, trim: string) => string} */
export const banner = (color, trim) =>
  solid("M-24,0H24V104L0,86-24,104Z", color) + shade("M12,0H24V104L12,95Z") + flat("M0,24L13,44 0,64-13,44Z", trim) + pole("M-30,0H30", trim, 4);

/** @type {(path: string, color: string) => string} */
export const chain = (path, color) => line(path, color, 4) + dashes(path, color, 12, 16, 8);
