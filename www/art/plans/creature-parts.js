// What animals of every body plan share: eyes, jaws, wings, flames, crystals and cogs.
import { INK, flat, glow, line, oval, part, put, round, shade, shine, star, times, turn } from "../pen.js";

/** @import { Pose } from "../pen.js" */
/** @typedef {string | ((pose: Pose) => string)} Piece A piece of a body, which may change with the pose. */
/** @typedef {[x: number, y: number, degrees: number]} Joint */

export const BONE = "#fff3d6";
export const GOLD = "#ffc845";
export const STEEL = "#b9c6de";
export const GULLET = "#6b1430";
export const TONGUE = "#ff6f8a";

/** How far the jaws are open, in degrees. @type {Record<Pose, number>} */
export const GAPE = { idle: 0, windup: 46, strike: 22, hurt: 16, fall: 6 };

/** @type {(piece: Piece | undefined, pose: Pose) => string} */
export const posed = (piece, pose) => (typeof piece === "function" ? piece(pose) : (piece ?? ""));

/** Turns about (0, 0), then moves. @type {(x: number, y: number, degrees: number, art: string) => string} */
export const hinge = (x, y, degrees, art) => `<g transform="translate(${round(x)} ${round(y)})${degrees ? `rotate(${round(degrees)})` : ""}">${art}</g>`;

/** A shape on the far side of the body. @type {(path: string, fill: string) => string} */
export const far = (path, fill) => part(path, fill) + shade(path);

/** Stripes across a thick line. @type {(path: string, color: string, width: number, dashes: string) => string} */
export const bands = (path, color, width, dashes) =>
  `<path d="${path}" fill="none" stroke="${color}" stroke-width="${width}" stroke-dasharray="${dashes}" stroke-linecap="butt"/>`;

/** @type {(pose: Pose, open: string, lid: string) => string} */
const unlessShut = (pose, open, lid) => (pose === "fall" ? line("M-5,-4l10,10m0,-10l-10,10", lid, 3.2) : pose === "hurt" ? line("M-6,-4l11,5l-11,5", lid, 3.4) : open);

/** One scowling eye, about (0, 0). @type {(pose: Pose, iris?: string, lid?: string) => string} */
export const glare = (pose, iris = "#fff", lid = INK) => {
  const pupil = pose === "windup" ? flat(oval(1, 2, 1.6, 2.8), INK) : flat(oval(1.5, 1.5, 3, 4.2), INK) + flat(oval(2.4, 0.6, 1.1), "#fff");
  return unlessShut(pose, part("M-7,-6L7,-2Q8,8 0,8Q-9,7 -7,-6Z", iris, 2) + pupil + line("M-9,-7L8,-2", INK, 3.2), lid);
};

/** One round eye, which scowls only to attack. @type {(pose: Pose, iris?: string, lid?: string) => string} */
export const stare = (pose, iris = "#fff", lid = INK) =>
  pose === "idle" ? part(oval(0, 0, 7, 8), iris, 2) + flat(oval(1.6, 0.5, 3.8, 5), INK) + flat(oval(2.8, -1.6, 1.6), "#fff") : glare(pose, iris, lid);

/** Both eyes of a head that is turned a little towards us. @type {(x: number, y: number, apart: number, eye: string, size?: number) => string} */
export const pair = (x, y, apart, eye, size = 1) => put(x + apart, y, eye, -0.78 * size, 0.92 * size) + put(x, y, eye, size);

/** A lower jaw and both rows of teeth, hinged at (0, 0). The skull goes over it. @type {(pose: Pose, length: number, fill: string, fang?: number) => string} */
export const jaws = (pose, length, fill, fang = 8) => {
  const angle = (GAPE[pose] * Math.PI) / 180;
  const tip = `${round(Math.cos(angle) * (length - 9))},${round(Math.sin(angle) * (length - 9))}`;
  const inside = angle ? part(`M-6,-2H${length - 6}Q${length / 2},4 ${tip}L-6,4Z`, GULLET, 2) : "";
  const tongue = angle ? part(`M2,1q${length / 3},-9 ${length - 14},0Z`, TONGUE, 1.5) + part(`M${length - 12},0l4,-7l3,7Z`, "#fff", 1.5) : "";
  const chin = part(`M-12,-3L${length - 4},0q0,8 -10,9Q0,13 -12,5Z`, fill);
  const teeth = part(`M${length - 25},-1l3,6l3,-5h3l3,5l2,-5l4,${fang}l4,${-fang - 1}Z`, "#fff", 1.6);
  return inside + turn(GAPE[pose], 0, 0, tongue + chin) + teeth;
};

/** A mouth seen from the front, with two fangs. @type {(pose: Pose, fang?: number) => string} */
export const mouth = (pose, fang = 5) => {
  const depth = round(GAPE[pose] * 0.3 + 4);
  const fangs = part(`M-8,0l2.5,${fang}l3,${1 - fang}ZM8,0l-2.5,${fang}l-3,${1 - fang}Z`, "#fff", 1.3);
  if (pose === "idle") return fangs + line("M-10,-1Q0,4 10,-1");
  if (pose === "hurt") return part("M-9,7Q-8,-2 0,-2Q8,-2 9,7Q0,4 -9,7Z", GULLET, 2.2);
  if (pose === "fall") return part("M0,1v5q4,6 8,0v-5", TONGUE, 1.8) + line("M-9,2Q0,-2 10,2");
  return part(`M-10,-1Q0,1 10,-1Q11,${depth} 0,${depth}Q-11,${depth} -10,-1Z`, GULLET, 2.2) + flat(oval(0, depth - 3, 5, 2), TONGUE) + fangs;
};

/** A leathery wing that spreads up and to the left of (0, 0). @type {(arm: string, web: string) => string} */
export const webbedWing = (arm, web) =>
  part("M0,0L-16,-36Q-40,-42 -54,-18Q-42,-22 -40,-2Q-29,-11 -23,8Q-12,0 0,14Z", web) + shade("M-16,-34L-23,6Q-12,0 0,12V0Z")
  + line("M-40,-3Q-34,-26 -16,-35L-23,6", INK, 2) + part("M-20,-37l9,-9l-1,12Z", BONE, 2) + part("M4,0L-14,-39Q-42,-45 -54,-18Q-40,-36 -19,-31L-3,5Z", arm, 2.4);

/** It burns upward from (0, 0). @type {(outer?: string, inner?: string) => string} */
export const flame = (outer = "#ff7a2e", inner = "#ffe36a") =>
  part("M0,2Q-15,0 -12,-18L-7,-13Q-9,-26 3,-34Q1,-24 7,-19L10,-24Q19,-1 0,2Z", outer, 2.6) + flat("M0,-1Q-10,-4 0,-19Q1,-12 5,-11Q9,-2 0,-1Z", inner);

/** @type {(x: number, y: number, degrees: number, height: number, color: string) => string} */
export const crystal = (x, y, degrees, height, color) =>
  hinge(x, y, degrees, part(`M-4,0L-7,${10 - height}L0,${-height}L7,${10 - height}L4,0Z`, color, 2.6) + flat(`M0,-1V${2 - height}l-5,8L-3,-1Z`, "#fff", 0.6));

/** @type {(x: number, y: number, radius: number, color: string) => string} */
export const cog = (x, y, radius, color) => {
  const corners = times(32, (corner) => {
    const [angle, reach] = [(corner * Math.PI) / 16, corner & 2 ? radius * 0.74 : radius];
    return `${Math.round(Math.sin(angle) * reach)},${Math.round(Math.cos(angle) * reach)} `;
  });
  return put(x, y, part(`M${corners}Z`, color, 2.4) + part(oval(0, 0, radius * 0.26), "#5a4468", 2));
};

/** A ball of light. @type {(x: number, y: number, radius: number, color: string) => string} */
export const orb = (x, y, radius, color) => put(x, y, glow(0, 0, radius * 2.2, color) + part(oval(0, 0, radius), color, 2.4) + flat(oval(-1, -1, radius / 2), "#fff", 0.85));

/** @type {(x: number, y: number, size: number, color?: string) => string} */
export const sparkle = (x, y, size, color = "#fff") => put(x, y, flat(star(0, 0, 10, 3, 4), color), size / 10);

/** A shot that gathers in the wind-up and leaves in the strike, to the right. @type {(pose: Pose, x: number, y: number, color: string) => string} */
export const spit = (pose, x, y, color) =>
  pose === "windup" ? orb(x, y, 6, color) : pose === "strike" ? put(x, y, part("M-4,0L12,-6a6,6 0 1 1 0,12Z", color, 2.2) + shine(oval(14, -2, 3, 2))) : "";

/** It sits on (0, 0). */
export const CROWN = part("M-15,0L-19,-20L-8,-11L0,-24L8,-11L19,-20L15,0Q0,4 -15,0Z", GOLD) + shade("M-14,0l-3,-16l8,6V1Z") + part("M0,-11l4,5l-4,5l-4,-5Z", "#5ae0ff", 1.6);

export const FEELER = line("M0,0Q0,-14 11,-17", INK, 3) + part(oval(11, -17, 3), GOLD, 2);
