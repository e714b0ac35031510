// The backdrop painter's brushes: soft outlines, gradients, light and repeats. Each carries its own definitions, so it works in any layer or mover.
import { INK, box, flat, oval, put } from "../pen.js";

/** @typedef {[x: number, y: number, across?: number, down?: number]} Spot */
/** @typedef {[offset: number, color: string, opacity?: number]} Stop */

let idsUsed = 0;
const freshId = () => `p${(idsUsed++).toString(36)}`;

/** @type {(stops: Stop[]) => string} */
const stopTags = (stops) => stops.map(([offset, color, opacity = 1]) => `<stop offset="${offset}" stop-color="${color}" stop-opacity="${opacity}"/>`).join("");

/** A shape outlined more softly than a figure, so that it stays behind. @type {(path: string, fill: string) => string} */
export const solid = (path, fill) => `<path d="${path}" fill="${fill}" stroke="${INK}" stroke-opacity=".55" stroke-width="3"/>`;

/** A soft-outlined pole, pipe or branch. @type {(path: string, color: string, width: number) => string} */
export const pole = (path, color, width) =>
  `<path d="${path}" fill="none" stroke="${INK}" stroke-opacity=".55" stroke-width="${width + 5}"/><path d="${path}" fill="none" stroke="${color}" stroke-width="${width}"/>`;

/** The shadow that keeps a thing on the ground. @type {(half: number) => string} */
export const footing = (half) => flat(oval(0, 0, half, half / 6), INK, 0.26);

/** Dashes of a thick line, or round dots when `dash` is 0. @type {(path: string, color: string, width: number, dash: number, gap: number) => string} */
export const dashes = (path, color, width, dash, gap) =>
  `<path d="${path}" fill="none" stroke="${color}" stroke-width="${width}" stroke-dasharray="${dash} ${gap}"${dash ? ` stroke-linecap="butt"` : ""}/>`;

/** @type {(path: string, stops: Stop[]) => string} */
const graded = (path, stops) => {
  const id = freshId();
  return `<linearGradient id="${id}" x2="0" y2="1">${stopTags(stops)}</linearGradient><path d="${path}" fill="url(#${id})"/>`;
};

/** Colours blended evenly from top to bottom. @type {(path: string, ...colors: string[]) => string} */
export const wash = (path, ...colors) => graded(path, colors.map((color, index) => [+(index / (colors.length - 1)).toFixed(2), color]));

/** One colour whose opacity changes from top to bottom: a beam, haze or a cast shadow. @type {(path: string, color: string, top: number, bottom: number) => string} */
export const fade = (path, color, top, bottom) => graded(path, [[0, color, top], [1, color, bottom]]);

/** @type {(x: number, y: number, across: number, down: number, color: string, opacity: number) => string} */
export const light = (x, y, across, down, color, opacity) => {
  const id = freshId();
  const stops = stopTags([[0, color, opacity], [0.45, color, +(opacity * 0.42).toFixed(2)], [1, color, 0]]);
  return `<radialGradient id="${id}">${stops}</radialGradient><path d="${oval(x, y, across, down)}" fill="url(#${id})"/>`;
};

/** @type {(art: string, spots: Spot[]) => string} */
export const copies = (art, spots) => {
  const id = freshId();
  return `<defs><g id="${id}">${art}</g></defs>${spots.map(([x, y, across, down]) => put(x, y, `<use href="#${id}"/>`, across, down)).join("")}`;
};

/** The art and its mirror image about x = 0. @type {(art: string) => string} */
export const paired = (art) => copies(art, [[0, 0], [0, 0, -1]]);

/** @type {(path: string, width: number, height: number, tile: string) => string} */
export const tiled = (path, width, height, tile) => {
  const id = freshId();
  return `<pattern id="${id}" width="${width}" height="${height}" patternUnits="userSpaceOnUse">${tile}</pattern><path d="${path}" fill="url(#${id})"/>`;
};

/** @type {(path: string, art: string) => string} */
export const clipped = (path, art) => {
  const id = freshId();
  return `<clipPath id="${id}"><path d="${path}"/></clipPath><g clip-path="url(#${id})">${art}</g>`;
};

/** Darkens the corners, and the bands under the heading and the buttons. @type {(color: string, strength?: number) => string} */
export const vignette = (color, strength = 0.7) => {
  const [id, all] = [freshId(), box(0, 0, 1600, 900)];
  const corners = `<radialGradient id="${id}" cy=".42" r=".72">${stopTags([[0.42, color, 0], [1, color, strength]])}</radialGradient><path d="${all}" fill="url(#${id})"/>`;
  return corners + graded(all, [[0, color, 0.85], [0.08, color, 0.45], [0.17, color, 0], [0.72, color, 0], [1, color, 0.8]]);
};
