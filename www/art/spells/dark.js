// The dark awakenings.
import { INK, flat, line, oval, part, put, rod, shade, shine, turn } from "../pen.js";
import { BONE, GLOOM, GOLD, WHITE, aim, around, both, each, halo, puffs, skull } from "./motifs.js";

const VENOM = "#b6f03c";
const LEATHER = "#33284d";
const GHOST = "#8ff7e4";

const fumes = [[-92, 18, 30], [-66, -22, 36], [-24, -44, 36], [30, -40, 38], [74, -14, 34], [100, 22, 26], [58, 40, 34], [4, 46, 38], [-52, 44, 32], [0, 0, 50]];
const miasma =
  halo(0, 0, 140, VENOM, 0.6, 104) + puffs(fumes, "#3f9440") + puffs(fumes.map(([x, y, radius]) => [x + 2, y - 5, radius * 0.78]), "#74c73e") +
  line("M-104,22q4,-20 22,-14q12,10 -2,18M70,-22q20,-10 26,8q0,12 -12,8M-70,54q10,-16 26,-6", VENOM, 4) +
  flat("M-66,66q10,22 4,32q8,12 14,0q-6,-14 6,-30ZM52,66q10,14 5,24q7,10 12,0q-4,-12 5,-26Z", "#3f9440");
const doctor =
  part("M-46,-28C-62,0 -52,34 -66,62L-42,54L-34,76L-16,58L0,78L12,56L32,64Q20,20 30,-28Z", LEATHER) +
  part("M-28,-30H30Q32,-14 44,-8C78,4 100,34 102,70C78,44 46,34 10,32C-24,32 -34,2 -28,-30Z", BONE) +
  shade("M-26,0Q-10,22 18,20C54,20 80,38 100,66C76,42 46,33 10,31Q-20,30 -26,0Z") +
  line("M26,14Q72,22 98,62M36,-11Q22,8 24,31") + line("M48,15l-3,8M62,22l-4,8M76,32l-5,7", INK, 2) +
  part(oval(0, -6, 16), GOLD) + part(oval(0, -6, 10), VENOM, 2.4) + flat(oval(3, -9, 3.4), WHITE) +
  turn(-7, 0, -30, part("M-36,-34L-42,-86Q-4,-98 34,-86L28,-34Z", LEATHER) + flat("M18,-86L29,-84L26,-56H17Z", WHITE, 0.15) + part("M-38,-54H30L28,-36H-36Z", "#8a45cf", 2.6) +
    line("M2,-52h14v13h-14Z", GOLD, 3) + part("M-70,-28Q-4,-52 64,-28Q-4,-16 -70,-28Z", "#463a68"));
export const plague =
  miasma + put(-8, 2, doctor) +
  each([[-112, -38, 8], [-88, -72, 5], [96, -64, 9], [122, -28, 4]], (x, y, radius) => line(oval(x, y, radius), VENOM, 2.6) + flat(oval(x, y, radius), VENOM, 0.3));
export const germ =
  around(7, line("M0,0V-11", VENOM, 2) + flat(oval(0, -11.5, 2.3), VENOM)) + flat(oval(0, 0, 8.5), "#74c73e") + puffs([[-3, -2, 2.2], [3.5, 0, 1.6], [-1, 4, 1.4]], "#2b6b34");

const batHalf = "M0,-5L3,-5L6,-12L8,-2Q16,-4 20,-15Q34,-12 40,4Q32,-1 27,7Q20,2 15,10Q8,6 0,15Z";
const bat = both(line(batHalf, "#ff8b8b", 2.4)) + both(flat(batHalf, INK) + flat(oval(3, 1, 1.6), "#ffd75e")) + line("M0,-4V13", INK, 1);
const moon =
  flat(oval(0, 0, 88), "#ff8f7d") + flat(oval(-2, 2, 85), "#e8283f") + flat("M-40,-74A85,85 0 1 0 66,53C-6,82 -80,4 -40,-74Z", "#a5122f") +
  each([[30, -42, 17], [-16, -18, 11], [52, 10, 11], [10, 26, 20], [-8, -60, 7], [58, -22, 5]], (x, y, radius) => flat(oval(x, y + 2, radius), "#ff6660") + flat(oval(x, y, radius), "#b91837")) +
  flat("M-52,66Q-42,80 -44,98a6,6 0 0 0 12,0Q-34,84 -22,84Q-10,88 -12,114a8,8 0 0 0 16,0Q0,86 16,85Q26,84 26,94a5,5 0 0 0 10,0Q34,78 48,68Q0,84 -52,66Z", "#a5122f") +
  line("M-6,104v11M-39,92v6", "#ff6660", 2.4);
export const bloodMoon =
  halo(0, 0, 138, "#ff2846", 1) + line(oval(0, 0, 100), "#ff6660", 2, 0.6) + moon +
  each([[-70, -38, -18, 1.15], [66, 50, 14, 1.3], [92, -62, 20, 0.7], [-98, 42, -10, 0.7], [-34, -98, 8, 0.5]], (x, y, tilt, scale) => aim(x, y, tilt, bat, scale));
export const smallBat = put(0, 0, bat, 0.38, 0.5);

const scythe =
  flat("M-8,-126Q-70,-122 -104,-70Q-66,-110 -8,-112ZM-8,-98Q-50,-96 -76,-62Q-46,-86 -8,-88Z", GHOST, 0.5) + rod("M8,-24Q-12,-70 0,-136", GLOOM[0], 6) +
  part("M2,-128C54,-134 92,-92 88,-40C72,-74 54,-86 40,-90L36,-98L30,-93Q14,-96 0,-94Z", "#3fdcc4") + flat("M2,-96Q56,-98 86,-50C78,-90 44,-110 2,-106Z", WHITE) +
  shine("M8,-126Q34,-126 54,-114Q30,-120 8,-120Z") + part("M-7,-130H7V-92H-9V-104L-22,-114L-8,-116Z", GLOOM[1], 2.6);
export const deathsDance =
  halo(0, 0, 126, GLOOM[1], 0.7) + around(9, flat("M-14,-40Q-16,-58 -30,-66Q6,-66 14,-40Z", GLOOM[1])) +
  around(3, scythe) + flat(oval(0, 0, 44), GLOOM[2]) + put(0, 0, skull("#2ff0cf"), 1.35);
export const soul = flat("M-9,-4A9,9 0 0 1 9,-4C10,8 0,14 -12,14Q-5,9 -8,3Z", GHOST) + puffs([[-3, -5, 1.8, 2.6], [4, -5, 1.8, 2.6], [0.5, 2, 1.6, 2.2]], GLOOM[2]);
