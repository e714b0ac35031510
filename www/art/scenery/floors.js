// Ground to stand on, from a horizon at `top` to the bottom of the picture.
import { INK, box, flat, line, oval, put, scatter, times } from "../pen.js";
import { copies, fade, light, tiled, wash } from "./paint.js";

/** @import { Spot } from "./paint.js" */

/** Where the floor starts in a squad battle, and in a duel. */
export const [BATTLE_LINE, DUEL_LINE] = [340, 500];

/** Places art that is drawn about the middle of the floor's back edge. @type {(...art: string[]) => string} */
export const onBattleLine = (...art) => put(800, BATTLE_LINE, art.join(""));

/** @type {(...art: string[]) => string} */
export const onDuelLine = (...art) => put(800, DUEL_LINE, art.join(""));

/** How far above a floor's back edge its lines meet, and how much larger each row is than the one behind. */
const [DEPTH, GROWTH] = [420, 1.1];

/** @type {(top: number, back: string, front: string) => string} */
export const ground = (top, back, front) => wash(box(0, top, 1600, 900 - top), back, front) + fade(box(0, top, 1600, 44), INK, 0.3, 0);

/** One slab of a row, drawn about the vanishing point. @type {(row: number, left: number, width: number) => string} a path */
const slab = (row, left, width) => {
  const [back, front] = [GROWTH ** row, GROWTH ** (row + 1)];
  return `M${[left * back, DEPTH * back, (left + width) * back, DEPTH * back, (left + width) * front, DEPTH * front, left * front, DEPTH * front].map(Math.round).join(" ")}Z`;
};

/** Two rows, repeated ever larger towards the viewer. @type {(top: number, rows: string, flip: number) => string} */
const receding = (top, rows, flip) =>
  copies(rows, [0, 1, 2, 3, 4].map((pair) => [800, top - DEPTH, GROWTH ** (2 * pair) * flip ** pair]));

/** @type {(top: number) => string} */
export const flagstones = (top) => {
  const slabs = (/** @type {number} */ every) => times(26, (index) => (index % every ? "" : slab(index % 2, (index >> 1) * 140 - 910 + (index % 2) * 70, 140)));
  return receding(top, flat(slabs(5), "#fff", 0.045) + flat(slabs(7), INK, 0.1) + line(slabs(1), INK, 2, 0.24), -1);
};

/** @type {(top: number) => string} */
export const chequers = (top) => receding(top, flat(times(16, (index) => slab(index % 2, index * 100 - 800, 100)), INK, 0.2), 1);

/** @type {(top: number) => string} */
export const planks = (top) => {
  const boards = (/** @type {number} */ every) => times(26, (index) => (index % every ? "" : `M${index * 64 - 32},${top}L${index * 150 - 1150},900h150L${index * 64 + 32},${top}Z`));
  const ends = dashedRow(DEPTH + 30, 0) + dashedRow(DEPTH + 70, 1);
  return flat(boards(3), INK, 0.1) + line(boards(2), INK, 2.5, 0.28) + receding(top, ends, -1);
};

/** The sawn ends of every fourth board. @type {(depth: number, shift: number) => string} */
const dashedRow = (depth, shift) => {
  const width = (64 * depth) / DEPTH;
  return line(times(7, (index) => `M${Math.round((index * 4 - 13 + shift * 2) * width)},${depth}h${Math.round(width)}`), INK, 2, 0.25);
};

/** Small things lying about, larger towards the viewer. @type {(top: number, art: string, count: number, seed: number) => string} */
export const strewn = (top, art, count, seed) => {
  const pick = scatter(seed);
  return copies(art, Array.from({ length: count }, (_, index) => {
    const y = pick(top + 16, 840);
    return /** @type {Spot} */ ([Math.round((index * 1600) / count) + pick(0, 60), y, Math.round(5 + (y - top) / 55) / 10]);
  }));
};

/** Broad, faint blotches, which keep bare ground from looking flat. @type {(top: number, color: string) => string} */
export const blotches = (top, color) => strewn(top + 14, flat("M-120,0q10-16 70-15q40-12 100-2q70 0 74 17q-10 14-80 13q-50 12-100 1q-60 0-64-14Z", color, 0.1), 11, 21);

/** @type {(top: number, color: string) => string} */
export const grass = (top, color) =>
  blotches(top, color) + strewn(top, flat("M-12,0l-6-15 11 10 3-19 6 18 10-13-3 19ZM30,8l-2-10 6 6 6-9-1 13Z", color, 0.4), 26, 5);

/** Grass along the back edge, so that it is not ruled straight. @type {(top: number, color: string) => string} */
export const verge = (top, color) => {
  const tufts = flat("M0,20l10-3-3-10 9 8 3-14 5 13 8-8-1 11q30-6 52 0l-2-9 8 6 5-10 2 12q40-5 60 1l4-9 3 8 8-5-1 8L210,20q-50 9-100 3T0,20Z", color);
  return put(0, top - 19, tiled(box(0, 0, 1600, 30), 210, 32, tufts));
};

/** The same for bare rock. @type {(top: number, color: string) => string} */
export const rubble = (top, color) => put(0, top - 15, tiled(box(0, 0, 1600, 18), 270, 20, flat("M0,18V12l30-3 12-8 20 3 8 8 50 2 24-7 30 2 12 5 24-2 10-9 18 2 8 8 24-1v6Z", color)));

/** @type {(top: number, color: string) => string} */
export const gravel = (top, color) =>
  blotches(top, color) + strewn(top, flat(oval(2, 1, 16, 4), INK, 0.2) + flat("M-11,0l4-9 11-2 8 11ZM22,7l3-5h6l3 5Z", color, 0.35), 20, 8);

/** The lit patch on which a duel is fought. @type {(color: string, lamp: string) => string} */
export const arena = (color, lamp) =>
  flat(oval(800, 668, 600, 104), color, 0.22) + flat(oval(800, 664, 540, 84), color, 0.3) + light(800, 655, 620, 150, lamp, 0.34);
