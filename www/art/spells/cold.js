// The cold awakenings.
import { flat, line, oval, part, put, star } from "../pen.js";
import { ICE, WHITE, aim, around, crystal, each, fade, flake, halo, puffs, sparkles } from "./motifs.js";

/** @import { Tones } from "./motifs.js" */

const [SNOW, FROST, DEEP] = ICE;
const NAVY = "#1f3f8f";
/** @type {Tones} */
const GLACIER = ["#a9dcff", "#5aa4f2", "#3f68d6"];

export const absoluteZero =
  halo(0, -76, 92, FROST, 0.7) + line(oval(0, -104, 58), SNOW, 2, 0.7) + put(0, -104, around(12, flat("M0,-70L4,-58L0,-52L-4,-58Z", SNOW))) +
  each([[-16, -20, 17, 134], [18, 22, 17, 126], [-26, -56, 12, 72], [26, 58, 12, 76]], (x, tilt, half, height) => aim(x, -6, tilt, crystal(half, height, GLACIER, NAVY))) +
  each([[0, 0, 26, 176], [-20, -32, 15, 88], [20, 35, 14, 82], [-6, -10, 11, 50], [14, 18, 9, 38]], (x, tilt, half, height) => aim(x, -2, tilt, crystal(half, height, ICE, NAVY))) +
  put(0, -98, flake, 1.4) + puffs([[-50, 0, 20, 7], [-22, 0, 20, 10], [14, 1, 22, 8], [48, 0, 22, 7]], SNOW) + sparkles([[10, -160, 14], [-62, -126, 9], [68, -66, 9]]);
export const shard = aim(-7, 12, 30, crystal(6, 28, ICE, DEEP));

const frond = "M0,0V-27M-8,-19L0,-11L8,-19M-4.5,-25L0,-20L4.5,-25";
export const blizzard =
  aim(0, 0, 60, fade("gust", "left", "M8,-24Q-30,-26 -62,-12L-34,-8L-68,2L-34,8L-56,18Q-20,28 8,24Z", FROST, 0.7) +
    line("M-50,-20Q-24,-30 6,-30c16,0 14,-16 3,-12M-46,26Q-20,32 0,30c14,0 14,14 3,11", SNOW, 2.6)) +
  put(6, 6, around(6, line(frond, DEEP, 6.4)) + around(6, line(frond, WHITE, 3.2)) + flat(star(0, 0, 10, 6, 6), WHITE) + flat(oval(0, 0, 3), FROST)) +
  puffs([[-28, -24, 3], [-6, -40, 2.6], [-26, -48, 2]], WHITE);

const boulder = part("M-22,-12L-6,-25L17,-19L26,3L12,23L-15,21L-26,5Z", FROST) + flat("M-19,-11L-5,-22L15,-17L6,-2L-10,0Z", SNOW) + flat("M6,-2L23,3L11,21L-14,19L0,12Z", DEEP);
const crest =
  [[-104, 62, 26], [-74, 40, 36], [-46, 2, 40], [-18, -36, 42], [20, -64, 38], [62, -68, 32], [94, -48, 25], [104, -22, 16], [-30, 50, 42], [10, 16, 44], [30, 56, 36], [74, 68, 25], [108, 76, 17]];
export const avalanche =
  fade("trail", "left", "M-160,92L-120,60L-164,44L-100,26L-146,0L-70,-14L-116,-44L-20,-64V92Z", FROST, 0.7) +
  flat("M20,-50H92Q54,-10 84,60H20Z", DEEP) + line("M80,-24Q56,6 70,44", FROST, 3) +
  puffs(crest, "#b3dcf8", NAVY) + puffs(crest.map(([x, y, radius]) => [x + 1, y - radius * 0.16, radius * 0.82]), WHITE) +
  line("M-66,30q14,-22 36,-8q10,12 -4,20M-14,-40q16,-22 40,-8q10,14 -6,20M52,-72q22,-12 32,10M0,62q12,-20 32,-8M-108,66q8,-14 22,-8", "#8cc6f0", 4) +
  each([[14, 8, 10, 1.1], [-48, 62, 70, 0.8], [-52, -22, -30, 0.65], [104, 34, 30, 0.95], [62, 70, -20, 0.7], [132, -72, 50, 0.5]], (x, y, tilt, scale) => aim(x, y, tilt, boulder, scale)) +
  puffs([[132, -18, 6], [140, 6, 4], [138, 70, 6], [104, -92, 5], [-44, -86, 5], [-70, -64, 3]], WHITE);
export const snowball = puffs([[0, 0, 11], [-7, 5, 6], [7, -4, 7]], "#b3dcf8") + puffs([[1, -2, 9], [7, -5, 5.5]], WHITE);
