// The lightning awakenings.
import { INK, flat, line, oval, part, put, rod, round, shade, shine, star, times, turn } from "../pen.js";
import { GOLD, STEEL, WHITE, around, bolt, both, each, fade, halo, puffs, sparkle } from "./motifs.js";

const VOLT = "#ffe03d";
const ARC = "#7fe6ff";

/** One eighth of a turn of the web, sagging between two spokes. @type {(radius: number) => string} a path */
const thread = (radius) =>
  `M${[[0, 1], [11, 0.88], [22, 0.84], [34, 0.88], [45, 1]].map(([degrees, reach]) => {
    const angle = (degrees * Math.PI) / 180;
    return `${round(Math.sin(angle) * radius * reach)},${round(-Math.cos(angle) * radius * reach)}`;
  }).join(" ")}`;
const threads = each([[48], [68], [88], [108]], thread);
const spider =
  both(rod("M6,-8L20,-22L16,-36M8,-4L28,-12L34,-24M8,2L28,6L36,18M6,6L20,20L18,36", VOLT, 1.6)) + part(oval(0, 10, 14, 17), VOLT) + part(oval(0, -12, 10), VOLT) +
  flat("M3,-1L-7,12H-1L-3,22L7,8H1Z", INK) + both(flat(oval(4, -14, 2.2), INK));
export const stormWeb =
  halo(0, 0, 124, "#4fb4ff", 0.6) + around(8, line(threads, ARC, 8, 0.3) + line(threads, "#dcf8ff", 2.6)) +
  around(8, bolt([[0, -14, 2], [4, -62, 3], [-4, -58, 3], [6, -112, 4], [-5, -106, 4], [2, -138, 0]])) + halo(0, 0, 46, WHITE, 0.9) + spider;
export const node = around(6, line("M0,0V-13M0,-10Q3,-6 8.7,-5", ARC, 1.8)) + sparkle(0, 0, 7, VOLT);

const zigzag = "M5,-15L-9,3H-1L-5,15L9,-4H1Z";
export const spark = line(zigzag, VOLT, 4, 0.35) + flat(zigzag, VOLT) + line("M1,-7L-3,0H3L-1,7", WHITE, 1.4);

const hammer =
  rod("M0,-122V10", "#4f63c9", 15) + times(6, (wrap) => line(`M-7,${-104 + wrap * 16}l14,-8`, GOLD, 3.4)) +
  part("M0,-150L17,-131L0,-114L-17,-131Z", GOLD) + flat("M0,-140L8,-131L0,-123L-8,-131Z", ARC) +
  part("M-20,14L-13,-10H13L20,14Z", GOLD) + part("M-66,16Q0,4 66,16V88Q0,100 -66,88Z", STEEL) +
  shade("M-65,72Q0,82 65,72V87Q0,99 -65,87Z") + flat("M-60,22Q0,11 60,22V30Q0,20 -60,30Z", WHITE) +
  both(part("M58,12L84,4L94,16V88L84,100L58,92Z", GOLD) + shine("M62,15L82,9V26L62,30Z") + shade("M84,6L93,17V87L84,98Z") + line("M30,42H48V62H38V52", "#7c8cc9", 3.4)) +
  part(oval(0, 52, 26), "#3547a8") + put(0, 52, spark, 1.5);
export const judgement =
  fade("beam", "top", "M-54,-164H54L92,40H-92Z", VOLT, 0.5) + halo(0, 52, 128, VOLT, 0.7, 96) + put(0, 96, flat(star(0, 0, 110, 52, 10), "#fff6b8"), 1, 0.46) +
  both(bolt([[34, -160, 0], [58, -106, 5], [36, -98, 6], [74, -40, 6], [50, -34, 5], [76, 8, 2]]) + bolt([[92, 36, 4], [116, 52, 4], [104, 64, 4], [126, 100, 0]])) +
  hammer + sparkle(82, 8, 16);
export const flash = flat(star(0, 0, 14, 5, 6), VOLT) + turn(30, 0, 0, flat(star(0, 0, 9, 3, 6), WHITE));

const cloud = [[-104, -22, 24], [-72, -40, 34], [-28, -64, 40], [26, -68, 36], [68, -44, 36], [104, -22, 25], [-58, -12, 27], [-14, -16, 34], [30, -16, 33], [70, -10, 24]];
const scowl =
  both(flat("M12,-32L48,-50C50,-24 24,-20 12,-32Z", VOLT) + flat(oval(32, -34, 4.5), WHITE) + line("M8,-35L52,-56", INK, 5)) +
  line("M-22,-2L-12,-10L-4,-3L4,-10L12,-3L22,-9", VOLT, 4);
export const tempest =
  halo(0, 16, 130, VOLT, 0.5, 76) + times(11, (drop) => line(`M${drop * 20 - 98},${26 + ((drop * 23) % 44)}l-6,20`, ARC, 2.6, 0.8)) +
  bolt([[-66, 0, 7], [-86, 44, 6], [-66, 42, 6], [-88, 92, 0]]) +
  bolt([[8, 0, 11], [-14, 58, 10], [14, 54, 10], [-6, 122, 0]]) + bolt([[72, 0, 7], [60, 42, 6], [82, 40, 6], [72, 94, 0]]) +
  puffs(cloud, "#e9cf72", INK) + puffs(cloud.map(([x, y, radius]) => [x, y - 2, radius - 2]), "#444a8c") +
  puffs(cloud.slice(0, 6).map(([x, y, radius]) => [x + 1, y - radius * 0.2, radius * 0.78]), "#7580c4") +
  puffs([[-52, -26, 24], [-18, -40, 30], [24, -42, 29], [56, -24, 24]], "#5760a6") + line("M-52,-82q14,-20 36,-14M18,-95q20,-4 32,12M-96,-48q6,-16 22,-18", "#b5bff2", 4) + scowl;
