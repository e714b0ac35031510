// Shapes and colours that rooms, blows and awakenings share.
import { INK, flat, line, oval, part, put, round, shade, shine, times, turn } from "../pen.js";

/** @typedef {[light: string, middle: string, dark: string]} Tones */

export const WHITE = "#fff";
export const GOLD = "#ffc23d";
export const STEEL = "#dbe4f7";
export const WOOD = "#a8622f";
export const BONE = "#f6ecd4";
export const RED = "#ee3f4f";
/** @type {Tones} */
export const FIRE = ["#fff3a0", "#ffab2e", "#ff5527"];
/** @type {Tones} */
export const ICE = ["#effcff", "#93defc", "#479fe6"];
/** @type {Tones} */
export const GLOOM = ["#ebc4ff", "#ad62f5", "#3a1670"];
/** @type {Tones} */
export const LIFE = ["#eaffc9", "#7be36e", "#2b9c55"];

/** Art with its mirror image. @type {(art: string) => string} */
export const both = (art) => art + put(0, 0, art, -1);

/** Copies turned evenly about (0, 0). @type {(count: number, art: string) => string} */
export const around = (count, art) => times(count, (index) => turn((360 * index) / count, 0, 0, art));

/** Turns and scales about (0, 0), then moves. @type {(x: number, y: number, degrees: number, art: string, scale?: number) => string} */
export const aim = (x, y, degrees, art, scale = 1) => put(x, y, turn(degrees, 0, 0, art), scale);

/** @type {(rows: number[][], draw: (...row: number[]) => string) => string} */
export const each = (rows, draw) => rows.map((row) => draw(...row)).join("");

/** @type {(offset: number, color: string, opacity: number) => string} */
const stop = (offset, color, opacity) => `<stop offset="${offset}" stop-color="${color}" stop-opacity="${round(opacity)}"/>`;

/** A soft light. Its place and size make its gradient's id. @type {(x: number, y: number, across: number, color: string, opacity?: number, down?: number) => string} */
export const halo = (x, y, across, color, opacity = 0.7, down = across) => {
  const id = `halo${x}_${y}_${across}`;
  const stops = stop(0, color, opacity) + stop(0.5, color, opacity * 0.55) + stop(1, color, 0);
  return `<radialGradient id="${id}">${stops}</radialGradient>${flat(oval(x, y, across, down), `url(#${id})`)}`;
};

/** A shape that fades away towards one side. @type {(id: string, side: "left" | "top", path: string, color: string, opacity?: number) => string} */
export const fade = (id, side, path, color, opacity = 1) =>
  `<linearGradient id="${id}"${side === "top" ? ' x2="0" y2="1"' : ""}>${stop(0, color, 0)}${stop(0.8, color, opacity)}</linearGradient>${flat(path, `url(#${id})`)}`;

/** @type {(x: number, y: number, radius: number, color?: string) => string} */
export const sparkle = (x, y, radius, color = WHITE) => put(x, y, flat("M0,-10Q1.6,-1.6 10,0Q1.6,1.6 0,10Q-1.6,1.6 -10,0Q-1.6,-1.6 0,-10Z", color), radius / 10);

/** White sparkles at rows of x, y and radius. @type {(rows: number[][]) => string} */
export const sparkles = (rows) => each(rows, (x, y, radius) => sparkle(x, y, radius));

/** Circles under one outline. @type {(circles: number[][], fill: string, edge?: string) => string} */
export const puffs = (circles, fill, edge) => {
  const path = each(circles, oval);
  return (edge ? line(path, edge, 6.4) : "") + flat(path, fill);
};

/** A band through points of x, y and half its width there. @type {(points: number[][]) => string} a path */
export const band = (points) => {
  const [left, right] = [1, -1].map((side) =>
    points.map(([x, y, half], index) => {
      const [before, after] = [points[index - 1] ?? points[index], points[index + 1] ?? points[index]];
      const heading = Math.atan2(after[1] - before[1], after[0] - before[0]);
      return `${round(x - side * half * Math.sin(heading))},${round(y + side * half * Math.cos(heading))}`;
    }),
  );
  return `M${[...left, ...right.reverse()].join(" ")}Z`;
};

/** Lightning along a band. @type {(points: number[][]) => string} */
export const bolt = (points) =>
  line(band(points), "#ffd92e", 9, 0.25) + flat(band(points), "#ffe03d") + line(band(points), "#ffe03d", 1.5) + flat(band(points.map(([x, y, half]) => [x, y, half * 0.5])), WHITE);

/** A blade of air that bulges to the right. @type {(reach: number, bulge: number, thickness: number) => string} a path */
export const crescent = (reach, bulge, thickness) => `M0,${-reach}Q${2 * bulge},0 0,${reach}Q${2 * (bulge - thickness)},0 0,${-reach}Z`;

/** Standing, 40 tall. */
export const flame =
  flat("M0,0C-15,0 -18,-13 -12,-25Q-11,-20 -7,-19C-9,-29 -3,-35 3,-41C2,-33 8,-29 9,-22Q12,-24 12,-28C19,-15 15,0 0,0Z", FIRE[2]) +
  flat("M0,-1C-10,-1 -12,-9 -9,-16L-4,-13Q-5,-23 1,-29Q2,-22 6,-15L10,-18C13,-9 9,-1 0,-1Z", FIRE[1]) +
  flat("M0,-2C-8,-2 -5,-10 0,-17C2,-11 9,-2 0,-2Z", FIRE[0]);

/** Centred, 56 across. @type {(eyes: string, bone?: string) => string} */
export const skull = (eyes, bone = BONE) =>
  part("M0,-28C18,-28 27,-17 27,-3Q27,4 24,7Q26,16 15,17V25Q15,28 11,28H-11Q-15,28 -15,25V17Q-26,16 -24,7Q-27,4 -27,-3C-27,-17 -18,-28 0,-28Z", bone) +
  shade("M-12,-24C-28,-16 -26,0 -22,7Q-24,15 -13,15V26H-9V12Q-26,2 -12,-24Z") +
  both(flat("M4,-1L20,-9C24,9 5,13 4,-1Z", INK) + flat(oval(12.5, 1, 3.4), eyes)) +
  flat("M0,7L4,15H-4Z", INK) +
  line("M-7,21V27M0,21V27M7,21V27M8,-27L5,-20L9,-16", INK, 2.2);

/** Centred, point up, 90 long. @type {(blade?: string, bevel?: string) => string} */
export const sword = (blade = STEEL, bevel = "#9fadd4") =>
  part("M-3.5,22H3.5V38H-3.5Z", "#8a3b36") + part(oval(0, 40, 5), GOLD) +
  part("M0,-46L8,-34L7,19H-7L-8,-34Z", blade) + flat("M0,-43V18H-5.5L-6.4,-33.5Z", bevel) + line("M3.5,-32V-8", WHITE, 2) +
  part("M-17,15Q0,20 17,15Q20,20 16,24Q0,27 -16,24Q-20,20 -17,15Z", GOLD) + flat(oval(0, 21.5, 2.6), RED);

/** A standing prism. @type {(half: number, height: number, tones?: Tones, edge?: string) => string} */
export const crystal = (half, height, [light, middle, dark] = ICE, edge = INK) => {
  const [neck, foot, ridge] = [round(half * 1.7 - height), round(half * 0.6), round(half * 0.35)];
  const shoulder = round(neck + 4);
  const outline = `M${-foot},0L${-half},${neck}L0,${-height}L${half},${neck}L${foot},0Z`;
  return (
    flat(outline, middle) +
    flat(`M${-foot},0L${-half},${neck}L0,${-height}L${-ridge},${shoulder}L${-ridge / 2},0Z`, dark) +
    flat(`M0,${-height}L${half},${neck}L${foot},0H${ridge}L${ridge},${shoulder}Z`, light) +
    shine(`M0,${-height}L${ridge},${shoulder}H${-ridge}Z`) +
    line(outline, edge, 2.8)
  );
};

const flakeArm = "M0,0V-12M-3.4,-9.6L0,-6.6L3.4,-9.6";
/** Centred, 26 across. */
export const flake = around(6, line(flakeArm, ICE[2], 4)) + around(6, line(flakeArm, WHITE, 1.7));

/** Centred, point to the right, 26 long. */
export const leaf = flat("M-11,0C-7,-11 6,-9 14,0C6,9 -7,11 -11,0Z", LIFE[1]) + flat("M-11,0H14C6,9 -7,11 -11,0Z", LIFE[2], 0.6) + line("M-14,0H7", LIFE[0], 1.4);

/** Centred, 48 tall. */
export const shield =
  part("M0,-24Q10,-18 20,-19C22,4 14,17 0,25C-14,17 -22,4 -20,-19Q-10,-18 0,-24Z", GOLD) +
  flat("M0,-18Q8,-14 15,-14C16,3 10,13 0,19C-10,13 -16,3 -15,-14Q-8,-14 0,-18Z", "#3f86ea") +
  shade("M0,-18V19C-10,13 -16,3 -15,-14Q-8,-14 0,-18Z") + sparkle(0, -1, 12);
