// Skies, hills, trees and rocks. Single things stand on (0, 0).
import { INK, box, flat, line, oval, scatter, shade, times, turn } from "../pen.js";
import { copies, fade, footing, light, solid, tiled, wash } from "./paint.js";

/** @type {(horizon: number, ...colors: string[]) => string} */
export const sky = (horizon, ...colors) => wash(box(0, 0, 1600, horizon + 2), ...colors);

/** @type {(bottom: number) => string} */
export const stars = (bottom) => {
  const pick = scatter(3);
  return [2.5, 4].map((size) => line(times(20, (index) => `M${index * 80 + pick(0, 80)},${pick(20, bottom)}h.1`), "#fff", size, 0.6)).join("");
};

/** @type {(x: number, y: number, radius: number, color: string, halo: string) => string} */
export const sun = (x, y, radius, color, halo) =>
  light(x, y, radius * 7, radius * 4.5, halo, 0.75) + flat(oval(x, y, radius * 1.3), color, 0.16) + flat(oval(x, y, radius), color);

/** @type {(x: number, y: number, radius: number, color: string, halo: string) => string} */
export const moon = (x, y, radius, color, halo) =>
  sun(x, y, radius, color, halo) + copies(flat(oval(-35, -30, 20) + oval(35, 20, 26) + oval(-25, 45, 12) + oval(25, -55, 10), halo, 0.25), [[x, y, radius / 100]]);

/** @type {(color: string, underside: string) => string} */
export const cloud = (color, underside) =>
  flat("M-150,0q10-24 48-20q8-36 52-30q30-44 78-12q44-8 54 30q52-4 68 32Z", color) + flat("M-150,0q50-14 90-8q50-18 100-4q60-10 110 12Z", underside);

/** A long, thin evening cloud. @type {(color: string) => string} */
export const streak = (color) => flat("M-190,0q50-14 100-12q30-22 80-12q50-14 90 8q70 0 110 16q-90 8-170 5q60 8 90 16q-130 6-210-14Z", color, 0.55);

/** Peaks with a shaded face each, and haze at their feet. @type {(base: number, height: number, color: string, haze: string, seed: number, snow?: string) => string} */
export const mountains = (base, height, color, haze, seed, snow) => {
  const pick = scatter(seed);
  const cap = snow ? flat("M0,-100L22,-80 40,-72 26,-68 14,-74 2,-60-10,-72-34,-62-26,-78Z", snow) : "";
  const peak = flat("M-150,0L-70,-50-52,-48-26,-78 0,-100 22,-80 40,-72 76,-36 150,0Z", color) + cap + flat("M0,-100L22,-80 40,-72 76,-36 150,0H30L8,-30 18,-50-4,-70Z", INK, 0.13);
  // Lower in the middle, where the landmark and the light are.
  const range = [-740, 720, -480, 500, -210, 240].map((x) => /** @type {[number, number, number, number]} */ (
    [800 + x + pick(-50, 50), base, pick(15, 21) / 10, (height * (pick(45, 70) + Math.abs(x) / 20)) / 10000]));
  return copies(peak, range) + fade(box(0, base - height * 0.6, 1600, height * 0.6), haze, 0, 0.65);
};

/** @type {(base: number, height: number, color: string, seed: number) => string} */
export const hills = (base, height, color, seed) => {
  const pick = scatter(seed);
  return flat(`M0,${base + 2}V${base - height}${times(5, (index) => {
    const y = base - pick(height * (index % 2 ? 0.7 : 0.2), height * (index % 2 ? 1 : 0.45));
    return `S${index * 320 + 170},${y} ${index * 320 + 320},${y}`;
  })}V${base + 2}Z`, color);
};

/** @type {(color: string, rim?: string) => string} */
export const pine = (color, rim = color) =>
  flat("M0,-200Q10,-168 32,-146L18,-147Q30,-116 50,-98L30,-100Q44,-66 68,-48L42,-50Q56,-28 78,-16L8,-18V0H-8V-18" +
    "L-78,-16Q-56,-28-42,-50L-68,-48Q-44,-66-30,-100L-50,-98Q-30,-116-18,-147L-32,-146Q-10,-168 0,-200Z", color) +
  (rim === color ? "" : flat("M0,-200Q10,-168 32,-146L6,-152ZM18,-140Q30,-116 50,-98L10,-106ZM30,-94Q44,-66 68,-48L18,-58ZM42,-46Q56,-28 78,-16L26,-24Z", rim));

/** A distant forest edge, repeated across the picture. @type {(base: number, height: number, color: string) => string} */
export const pineLine = (base, height, color) => {
  const clump = copies(pine(color), [[50, 205, 0.7], [125, 205, 1], [200, 205, 0.6], [270, 205, 0.86], [335, 205, 0.55]]) + flat(box(-1, 176, 382, 30), color);
  return `<g transform="translate(0 ${base - height + 1})scale(${height / 200})">${tiled(box(0, 0, 320000 / height, 200), 380, 210, clump)}</g>`;
};

/** @type {(leaf: string, lit: string) => string} */
export const bush = (leaf, lit) =>
  solid("M-70,0q-20-30 12-42q0-36 40-30q26-26 52 2q38 0 32 34q26 14 6 36q-14 10-34 2q-18 12-38 2q-20 10-38-2q-20 6-32-2Z", leaf) +
    flat("M-50,-42q2-26 34-22q24-24 46 2q-14 14-28 6q-10 18-26 10q-12 12-26 4Z", lit);

/** @type {(leaf: string, lit: string, bark?: string) => string} */
export const tree = (leaf, lit, bark = "#54382f") =>
  footing(56) + solid("M-22,0Q-8,-20-12,-90H12Q8,-20 24,0Z", bark) + copies(bush(leaf, lit), [[0, -112, 0.95], [-40, -70, 0.75], [42, -66, -0.75]]);

/** @type {(color: string) => string} */
export const deadTree = (color) =>
  flat("M-40,0Q-10,-30-18,-110Q-24,-150-8,-200L4,-198Q-2,-150 14,-110Q14,-30 44,0Z", color) +
  line("M-10,-120Q-50,-140-62,-190M6,-110Q60,-130 76,-176M-2,-196Q10,-230 36,-246", color, 12) +
  line("M-62,-190q-4-24-30-36M-50,-160q-30 0-48-18M76,-176q4-26-8-46M60,-146q34 0 54-22M36,-246l26-4M4,-210q-26-20-24-52", color, 6);

/** @type {(color: string) => string} */
export const rock = (color) =>
  footing(78) + solid("M-62,0L-52,-40-18,-66 30,-58 56,-28 64,0Z", color) + flat("M-52,-40L-18,-66 30,-58 8,-38Z", "#fff", 0.14) + shade("M30,-58L56,-28 64,0H16L8,-38Z");

/** @type {(color: string) => string} */
export const crystals = (color) =>
  footing(44) + light(0, -35, 110, 95, color, 0.5) + solid("M-12,0L-44,-30-48,-58-22,-46 2,-6ZM10,0L22,-48 48,-66 46,-34 24,0Z", color) + solid("M-12,0L-18,-70 0,-100 18,-70 12,0Z", color) +
  flat("M0,-100V0H-12L-18,-70ZM48,-66L18,-8 22,-48Z", "#fff", 0.4);

/** @type {(cap: string) => string} */
export const toadstool = (cap) =>
  footing(26) + light(0, -30, 90, 70, cap, 0.45) + solid("M-9,0L-6,-30H7L11,0Z", "#b9cfc8") + solid("M-34,-26Q-28,-60 0,-60T34,-26Q0,-18-34,-26Z", cap) +
    line("M-16,-38h1M4,-49h1M17,-35h1", "#fff", 8, 0.7);

/** A creeper that hangs from (x, y) in lengths of 36. @type {(x: number, y: number, lengths: number, leaf: string) => string} */
export const vine = (x, y, lengths, leaf) => {
  const sprig = line("M0,0q5 9 0 18t0 18", leaf, 2.5) + flat("M2,6q16-4 18 14q-16 2-18-14ZM-2,23q-16-4-18 14q16 2 18-14Z", leaf) + flat("M2,6q16-4 18 14Z", "#fff", 0.16);
  return copies(sprig, Array.from({ length: lengths }, (_, index) => [x, y + index * 36, 1.1 - index * 0.1, 1]));
};

/** A round mass of leaves about (0, 0), for a canopy or a foreground. @type {(color: string) => string} */
export const foliage = (color) => {
  const spray = flat("M0,0L60,-34Q84,-62 112,-44Q100,-24 78,-22Q110,-26 128,0Q104,16 82,6Q104,16 106,42Q76,46 60,22Z", color);
  return flat(oval(0, 0, 76), color) + times(7, (index) => turn(index * 51, 0, 0, spray));
};
