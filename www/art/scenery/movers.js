// The small things that the page animates over a backdrop.
import { INK, flat, line, oval, round, scatter, star, times } from "../pen.js";
import { banner } from "./buildings.js";
import { dashes, fade, light, solid } from "./paint.js";

/** @import { Motion, Mover } from "../pen.js" */
/** @typedef {Mover["at"]} Placements */

/** @type {(color: string, core: string, at: Placements) => Mover} */
export const flames = (color, core, at) => ({
  motion: "flicker", at, box: [-90, -115, 180, 180],
  art: light(0, -25, 90, 90, color, 0.5) + flat("M0,0C-26,0-25,-24-15,-40L-10,-30Q-10,-54 5,-68Q3,-50 15,-38C28,-22 24,0 0,0Z", color) +
    flat("M0,0C-16,0-12,-18 1,-36C4,-22 20,0 0,0Z", core),
});

/** @type {(color: string, at: Placements) => Mover} */
export const glows = (color, at) => ({ motion: "pulse", at, box: [-100, -100, 200, 200], art: light(0, 0, 100, 100, color, 0.55) });

/** A loose cluster of sparks, fireflies or snow. @type {(motion: Motion, color: string, at: Placements) => Mover} */
export const motes = (motion, color, at) => {
  const pick = scatter(11);
  const dots = times(6, (index) => `M${index * 30 - 80 + pick(0, 14)},${pick(-70, 70)}h.1`);
  return { motion, at, box: [-90, -80, 180, 160], art: line(dots, color, 13, 0.18) + line(dots, color, 4.5, 0.9) };
};

/** @type {(color: string, at: Placements) => Mover} */
export const mist = (color, at) => ({ motion: "drift", at, box: [-190, -36, 380, 72], art: light(0, 0, 190, 36, color, 0.34) });

/** @type {(art: string, at: Placements) => Mover} */
export const clouds = (art, at) => ({ motion: "drift", at, box: [-195, -80, 390, 110], art });

/** @type {(color: string, at: Placements) => Mover} */
export const birds = (color, at) => ({
  motion: "drift", at, box: [-60, -30, 120, 60],
  art: line("M-52,0q10-9 16 3q6-12 16-6M0,-18q8-7 12 3q5-10 13-5M22,18q8-7 12 3q5-10 13-5", color, 3),
});

/** @type {(color: string, at: Placements) => Mover} */
export const glints = (color, at) => ({ motion: "pulse", at, box: [-34, -34, 68, 68], art: light(0, 0, 34, 34, color, 0.6) + flat(star(0, 0, 22, 4, 4), "#fff") });

/** @type {(color: string, trim: string, at: Placements) => Mover} */
export const banners = (color, trim, at) => ({ motion: "sway", at, box: [-36, -6, 72, 114], art: banner(color, trim) });

/** @type {(color: string, at: Placements) => Mover} */
export const pennants = (color, at) => ({
  motion: "sway", at, box: [-4, -50, 62, 54],
  art: line("M0,0V-46", "#3a2a3a", 3) + solid("M1,-45Q16,-50 28,-41T54,-38Q40,-26 26,-28T1,-24Z", color),
});

/** @type {(at: Placements) => Mover} */
export const lanterns = (at) => ({
  motion: "sway", at, box: [-90, -30, 180, 180],
  art: light(0, 58, 88, 88, "#ffb454", 0.6) + line("M0,0V34", INK, 3) + solid("M-13,42H13L10,74H-10Z", "#ffe6a0") + solid("M-18,44L0,28 18,44ZM-14,72H14v7H-14Z", "#43303a"),
});

/** A cog of radius 100. @type {(color: string) => string} */
export const cog = (color) => {
  const spokes = "M-70,0H70M-35,-61L35,61M35,-61L-35,61";
  const pitch = round((2 * Math.PI * 90) / 28);
  return line(oval(0, 0, 72), INK, 29, 0.5) + dashes(oval(0, 0, 90), color, 22, pitch, pitch) + line(spokes, INK, 18, 0.5) + line(spokes, color, 13) + line(oval(0, 0, 72), color, 24) +
    line(oval(0, 0, 68), INK, 3, 0.25) + solid(oval(0, 0, 22), color) + flat(oval(0, 0, 8), INK, 0.6);
};

/** @type {(color: string, at: Placements) => Mover} */
export const cogs = (color, at) => ({ motion: "spin", at, box: [-104, -104, 208, 208], art: cog(color) });

/** @type {(color: string, at: Placements) => Mover} */
export const smoke = (color, at) => ({
  motion: "rise", at, box: [-40, -110, 90, 114],
  art: fade("M0,0Q-16,-14-8,-30Q-30,-44-14,-64Q-24,-104 14,-104Q52,-96 34,-64Q40,-40 16,-30Q18,-12 0,0Z", color, 0.05, 0.5),
});
