// The physical awakenings.
import { flat, line, oval, part, put, times, turn } from "../pen.js";
import { GOLD, STEEL, WHITE, aim, crescent, each, fade, halo, puffs, sparkle, sparkles, sword } from "./motifs.js";

const WIND = "#a9c6f2";
const DAWN = "#fff4c2";

/** One turn of the funnel. @type {(x: number, y: number, half: number) => string} */
const coil = (x, y, half) =>
  aim(x, y, -7, flat("M-100,-8Q0,22 100,-8C104,48 -96,48 -100,-8Z", WIND, 0.85) + flat("M-108,-14C-104,30 70,40 110,-6C84,56 -126,42 -108,-14Z", WHITE), half / 100);
const funnel =
  flat("M-96,-84Q-70,-10 -34,36Q-6,76 -12,116Q50,60 56,14Q84,-40 98,-102Z", "#7391d6", 0.65) +
  aim(0, -94, -7, flat(oval(0, 0, 98, 24), WIND) + flat(oval(2, 2, 78, 15), "#4d5fa8") + line("M-50,4C-30,-12 60,-8 44,4Q10,14 -14,4", WHITE, 3)) +
  each([[2, 96, 18], [10, 74, 30], [12, 48, 42], [8, 18, 55], [2, -16, 69], [-2, -52, 84], [0, -88, 98]], coil);
/** @type {(x: number, y: number, tilt: number, scale: number) => string} */
const flung = (x, y, tilt, scale) => aim(x, y, tilt, sword(), scale);
export const whirlwind =
  each([[-96, -58, -48, 1.1], [102, -84, 38, 1.05], [-58, 30, -72, 1]], flung) + funnel + each([[78, -4, 62, 1.15], [-14, -40, 104, 1.1], [44, 68, 100, 0.9]], flung) +
  puffs([[-40, 114, 8], [-24, 110, 13], [-4, 115, 10], [14, 116, 7]], "#e9efff") + sparkles([[124, -52, 10], [-104, -12, 9], [98, 36, 8]]);
export const windBlade = put(-7, 0, part(crescent(14, 13, 8), STEEL, 1.8));

const pinion = "M0,0C-20,-17 -70,-17 -104,0C-70,13 -24,13 0,0Z";
const wing =
  each([[-2, -12, 12, 0.62], [2, -24, 17, 0.8], [0, -38, 22, 0.95], [-8, -50, 28, 1.1]], (x, y, tilt, length) => aim(x, y, tilt, flat(pinion, DAWN) + line(pinion, "#f0a52b", 2.4), length)) +
  flat("M0,2C26,-20 22,-52 -14,-62Q-36,-70 -52,-82Q-46,-58 -26,-52L-42,-52Q-34,-36 -18,-36L-32,-31Q-24,-19 -12,-21L-22,-12Z", WHITE) +
  line("M2,0C26,-20 22,-52 -14,-62Q-60,-76 -98,-100", GOLD, 4);
export const skyPiercer =
  halo(20, 0, 140, "#ffe27a", 0.5, 70) + fade("trail", "left", "M-160,-24L90,-12V12L-160,24L-120,9L-166,0L-120,-9Z", "#ffe27a", 0.8) +
  each([[1], [-1]], (side) => put(34, -5 * side, wing, 1, side) + put(0, 0, flat("M-74,0L-100,-24H-138L-116,0Z", GOLD) + line("M-96,-4L-110,-19M-106,-4L-122,-19", DAWN, 2.4), 1, side)) +
  line("M-124,0H90", GOLD, 13) + line("M-124,0H90", WHITE, 6) + flat("M156,0Q104,-14 62,-44L78,0L62,44Q104,14 156,0Z", GOLD) +
  flat("M144,0Q104,-9 75,-29L86,0L75,29Q104,9 144,0Z", WHITE) +
  part("M26,0L44,-13L62,0L44,13Z", "#5fdcf5", 2.4) + flat("M32,-1L44,-9L56,-1Z", WHITE, 0.7) + sparkles([[118, -42, 10], [104, 50, 7], [-92, -54, 8], [-104, 48, 6]]);
export const feather = turn(-35, 0, 0, put(15, 0, flat(pinion, DAWN) + line("M8,0H-80", GOLD, 5), 0.3, 0.45));

export const goldenSword = turn(
  150, 0, 0,
  halo(0, -6, 22, GOLD, 0.8, 48) + put(0, 0, sword("#ffee8c", "#ffb52e"), 0.9) + times(2, (side) => line(`M${side ? 13 : -13},28v20`, DAWN, 2, 0.7)) + sparkle(7, -24, 7),
);
export const glint = turn(45, 0, 0, sparkle(0, 0, 11, GOLD)) + sparkle(0, 0, 14, DAWN);
