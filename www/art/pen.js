// The hand that draws all the art: one dark outline, flat colour, one shade and one highlight. Everything is SVG text.

/** @typedef {"idle" | "windup" | "strike" | "hurt" | "fall"} Pose */
/** @typedef {(pose: Pose) => string} Figure It stands on (0, 0), faces right, and keeps inside `FIGURE_BOX`. */
/** @typedef {[left: number, top: number, width: number, height: number]} Box */
/** @typedef {{ box: Box, art: string }} Prop It stands on (0, 0), or turns about it if it flies. */
/** @typedef {"flicker" | "drift" | "spin" | "sway" | "bob" | "pulse" | "rise" | "drop"} Motion */
/** @typedef {Prop & { motion: Motion, at: [x: number, y: number, scale: number][] }} Mover */
/** @typedef {{ layers: [far: string, middle: string, near: string], movers: Mover[] }} Place */

/** @type {Pose[]} */
export const POSES = ["idle", "windup", "strike", "hurt", "fall"];
/** @type {Box} */
export const FIGURE_BOX = [-90, -150, 190, 160];
/** @type {Box} */
export const PLACE_BOX = [0, 0, 1600, 900];

export const INK = "#1a1226";
/** Stands for the colour in the row of whoever wears the figure. */
export const COAT = "currentColor";

/** @type {(value: number) => number} */
export const round = (value) => Math.round(value * 10) / 10;

/** A filled shape with the outline. @type {(path: string, fill: string, outline?: number) => string} */
export const part = (path, fill, outline = 3.2) => `<path d="${path}" fill="${fill}" stroke="${INK}" stroke-width="${outline}"/>`;

/** @type {(path: string, fill: string, opacity?: number) => string} */
export const flat = (path, fill, opacity = 1) => `<path d="${path}" fill="${fill}"${opacity < 1 ? ` fill-opacity="${opacity}"` : ""}/>`;

/** @type {(path: string, color?: string, width?: number, opacity?: number) => string} */
export const line = (path, color = INK, width = 2.4, opacity = 1) =>
  `<path d="${path}" fill="none" stroke="${color}" stroke-width="${width}"${opacity < 1 ? ` stroke-opacity="${opacity}"` : ""}/>`;

/** A thick line with the outline: a limb, a tail or a shaft. @type {(path: string, color: string, width?: number) => string} */
export const rod = (path, color, width = 4) => line(path, INK, width + 6) + line(path, color, width);

/** @type {(path: string) => string} */
export const shade = (path) => flat(path, "#1a0830", 0.24);

/** @type {(path: string) => string} */
export const shine = (path) => flat(path, "#fff", 0.38);

/** @type {(x: number, y: number, across: number, down?: number) => string} a path */
export const oval = (x, y, across, down = across) => {
  const [a, b] = [round(across), round(down)];
  return `M${round(x - a)},${round(y)}a${a},${b} 0 1 0 ${2 * a},0a${a},${b} 0 1 0 ${-2 * a},0Z`;
};

/** @type {(x: number, y: number, width: number, height: number) => string} a path */
export const box = (x, y, width, height) => `M${round(x)},${round(y)}h${round(width)}v${round(height)}h${round(-width)}Z`;

/** @type {(x: number, y: number, outer: number, inner: number, points: number) => string} a path */
export const star = (x, y, outer, inner, points) =>
  `M${times(2 * points, (corner) => {
    const [angle, radius] = [(corner * Math.PI) / points, corner % 2 ? inner : outer];
    return `${round(x + Math.sin(angle) * radius)},${round(y - Math.cos(angle) * radius)} `;
  })}Z`;

/** @type {(count: number, draw: (index: number) => string) => string} */
export const times = (count, draw) => Array.from({ length: count }, (_, index) => draw(index)).join("");

/** @type {(degrees: number, x: number, y: number, art: string) => string} */
export const turn = (degrees, x, y, art) => (degrees ? `<g transform="rotate(${round(degrees)} ${x} ${y})">${art}</g>` : art);

/** Scales about (0, 0), then moves. @type {(x: number, y: number, art: string, across?: number, down?: number) => string} */
export const put = (x, y, art, across = 1, down = Math.abs(across)) =>
  `<g transform="translate(${round(x)} ${round(y)})${across === 1 && down === 1 ? "" : `scale(${+across.toFixed(2)} ${+down.toFixed(2)})`}">${art}</g>`;

/** @type {(opacity: number, art: string) => string} */
export const faint = (opacity, art) => `<g opacity="${opacity}">${art}</g>`;

/** A small halo, in three rings. @type {(x: number, y: number, radius: number, color: string) => string} */
export const glow = (x, y, radius, color) => [1, 0.7, 0.45].map((ring) => flat(oval(x, y, radius * ring), color, 0.16)).join("");

/** The same scatter on every build. @type {(seed: number) => (low: number, high: number) => number} */
export const scatter = (seed) => (low, high) => {
  seed = (Math.imul(seed, 1664525) + 1013904223) >>> 0;
  return Math.round(low + ((high - low) * (seed >>> 8)) / 2 ** 24);
};
