// The effects of a battle: hits, shots, bursts and the marks that stay on a victim.
import { COAT, INK, flat, line, oval, part, put, rod, shade, shine, star, times, turn } from "../pen.js";
import * as attributes from "../spells/attributes.js";
import { GLOOM, GOLD, ICE, LIFE, RED, STEEL, WHITE, aim, around, crescent, each, fade, flake, flame, halo, puffs, sparkle } from "../spells/motifs.js";

/** @import { Prop } from "../pen.js" */

const slash =
  flat("M-30,-65C52,-52 52,52 -30,65C18,38 18,-38 -30,-65Z", COAT) + flat("M-30,-65C42,-48 42,48 -30,65C14,38 14,-38 -30,-65Z", WHITE) +
  put(-26, 0, flat(crescent(44, 22, 4), WHITE, 0.6)) + put(-30, 0, flat(crescent(26, 12, 3), COAT, 0.7));

const burst = "M0,-45L8,-19L29,-32L20,-9L45,-3L21,8L33,32L9,20L1,44L-8,20L-29,29L-20,8L-45,1L-20,-8L-33,-33L-8,-19Z";
const impact = flat(burst, COAT) + put(0, 0, flat(burst, WHITE), 0.68) + turn(22, 0, 0, around(4, flat("M0,-29L2,-41H-2Z", WHITE)));

const rake = flat(crescent(42, 9, 12), COAT) + put(-1, 0, flat(crescent(38, 8, 7), WHITE));
const claw = turn(28, 0, 0, each([[-22, 0.85], [-3, 1.05], [16, 0.85]], (x, scale) => put(x, 0, rake, scale)));

const arrow = part("M-18,0L-25,-7H-35L-30,0L-35,7H-25Z", RED, 2.2) + line("M-29,0H20", INK, 6) + line("M-29,0H20", "#f0cd8c", 2.4) + part("M35,0L17,-7L20,0L17,7Z", STEEL, 2.2);

const orb =
  halo(0, 0, 24, COAT) + fade("tail", "left", "M0,-13Q-24,-13 -52,0Q-24,13 0,13Z", COAT) +
  flat(oval(0, 0, 13), COAT) + flat("M2,-8A8,8 0 0 1 2,8Q-8,7 -24,0Q-8,-7 2,-8Z", WHITE, 0.9) +
  sparkle(-26, -12, 4) + sparkle(-36, 9, 3);

const ward =
  flat(oval(0, 0, 53, 65), COAT, 0.16) + line(oval(0, 0, 49, 61), COAT, 9, 0.25) + line(oval(0, 0, 53, 65), COAT, 3) +
  each([[34, 10], [25, 26], [16, 42], [-34, -4], [-25, 12]], (x, y) => line(`M${x},${y - 10}l9,5v10l-9,5l-9,-5v-10Z`, COAT, 1.5, 0.55)) +
  line("M10,-55Q32,-49 41,-26", WHITE, 4, 0.8) + line("M-40,28Q-34,44 -22,51", WHITE, 2.5, 0.45);

const billows = [[-16, 5, 13], [0, 10, 13], [17, 5, 13], [9, -9, 14], [-9, -8, 12]];
const smoke =
  puffs(billows, "#b7afcf") + put(1, -3, puffs(billows, "#f1edfa"), 0.86) + line("M-8,2q4,-8 12,-4q4,4 -1,7", "#b7afcf", 2) + puffs([[-27, -14, 3.5], [28, -15, 2.5]], "#f1edfa");

const coin = part(oval(0, 0, 11), GOLD, 2.2) + flat(oval(0, 0, 7.4), "#e08d1e") + flat(star(0, 0, 6.4, 3, 5), "#fff2b0") + line("M2,-8.6Q7,-7 8.6,-2", WHITE, 1.4);

const target = part("M0,0L-14,-17H-7V-29H7V-17H14Z", GOLD, 2.8) + shade("M0,-2L-11,-16H-5V-28H-1Z") + line("M3,-25V-16", WHITE, 2, 0.7);

const alarm = part(star(0, 0, 20, 14.5, 10), RED, 2.4) + flat("M-4,-11Q0,-13 4,-11L2,3H-2Z", WHITE) + flat(oval(0, 8.5, 3), WHITE);

/** @type {(x: number, y: number, radius: number) => string} */
const bubble = (x, y, radius) => part(oval(x, y, radius), "#9be231", 1.8) + flat(oval(x + radius / 3, y - radius / 3, radius / 3.4), WHITE, 0.85);

const block = "M-48,0L-50,-98L-34,-119H34L50,-102L48,0Z";
const ice =
  flat(block, ICE[1], 0.4) + flat("M-50,-98L-34,-119H34L50,-102L30,-94Z", WHITE, 0.55) +
  flat("M30,-94L50,-102L48,0H32Z", ICE[2], 0.5) + line("M-50,-98L30,-94L50,-102M30,-94L32,0", ICE[0], 2, 0.8) +
  line("M-38,-62L-16,-84M-38,-46L-26,-58", WHITE, 4, 0.7) + line("M31,-40L18,-30L21,-20L10,-12M18,-30L8,-32", WHITE, 1.6, 0.8) + line(block, ICE[0], 3) +
  flat("M-52,2L-46,-22L-37,-8L-30,-16L-20,0H24L33,-12L39,-6L47,-26L52,2Z", ICE[0]) + sparkle(30, -95, 11);

const curse =
  line("M0,-8V-14M-8,-6L-12,-12M8,-6L12,-12M0,8V14", GLOOM[0], 2.4) + part("M-15,0Q0,-17 15,0Q0,17 -15,0Z", GLOOM[0], 2.2) +
  flat(oval(0, 0, 7.2), "#9333ea") + flat("M0,-7Q4,0 0,7Q-4,0 0,-7Z", INK) +
  flat(oval(3.4, -3, 1.5), WHITE);

const weaken = turn(
  35, 0, 0,
  rod("M0,9V15", "#8a3b36", 1) + part("M-4.5,7V-4L-1,-1L1,-5L4.5,-2V7Z", STEEL, 2) +
  part("M-9,6H9V10H-9Z", GOLD, 2) + aim(3, -7, 28, part("M-4.5,-1V-8L0,-14L4.5,-8V1L1,-2L-1,2Z", STEEL, 2)),
);

const might = times(2, (row) => put(0, 6 - 12 * row, part("M0,-8L13,2V9L0,0L-13,9V2Z", RED, 2.2) + shine("M0,-6L12,3V5L0,-3Z")));

const haste =
  part("M12,8C16,-4 6,-9 -2,-10Q-10,-11 -15,-14Q-16,-6 -9,-3L-13,-2Q-11,5 -4,5L-7,7Q2,15 12,8Z", WHITE, 2.2) +
  line("M-9,-3L1,-1M-4,5L3,4", "#45bde8", 1.8) + flat(oval(8, 4, 3.4), "#45bde8");

const heal = part("M-4.5,-12H4.5V-4.5H12V4.5H4.5V12H-4.5V4.5H-12V-4.5H-4.5Z", "#5ee06e", 2.2) + line("M-1,-8.5V-1H-8.5", LIFE[0], 2);

/** @type {Record<string, Prop>} */
export default {
  slash: { box: [-31, -66, 64, 132], art: slash },
  impact: { box: [-46, -46, 92, 91], art: impact },
  claw: { box: [-38, -43, 70, 83], art: claw },
  arrow: { box: [-38, -10, 76, 19], art: arrow },
  orb: { box: [-53, -25, 78, 50], art: orb },
  glow: { box: [-61, -61, 122, 122], art: halo(0, 0, 60, COAT, 0.9) },
  ring: { box: [-55, -55, 110, 110], art: line(oval(0, 0, 50), COAT, 8, 0.25) + line(oval(0, 0, 50), COAT, 3.4) + line(oval(0, 0, 50), WHITE, 1, 0.8) },
  ward: { box: [-56, -68, 112, 136], art: ward },
  smoke: { box: [-32, -24, 64, 48], art: smoke },
  spark: { box: [-13, -13, 26, 26], art: sparkle(0, 0, 12, COAT) + sparkle(0, 0, 5.5) },
  coin: { box: [-14, -13, 28, 26], art: coin },
  speed: { box: [-41, -21, 82, 42], art: flat("M-26,-18L30,-20q4,2 0,4ZM-40,0L38,-2.5q4,2.5 0,5ZM-30,18L18,16q4,2 0,4Z", WHITE) },
  target: { box: [-17, -32, 34, 35], art: target },
  alarm: { box: [-22, -23, 44, 46], art: alarm },
  flame: { box: [-16, -42, 33, 43], art: flame },
  poison: { box: [-15, -17, 31, 34], art: each([[-4, 6, 8.5], [8, -5, 5.5], [-4, -11, 3.6]], bubble) },
  ice: { box: [-53, -122, 106, 125], art: ice },
  frost: { box: [-14, -15, 28, 30], art: flake },
  curse: { box: [-17, -17, 34, 34], art: curse },
  weaken: { box: [-16, -14, 37, 31], art: weaken },
  might: { box: [-16, -17, 32, 35], art: might },
  haste: { box: [-18, -17, 33, 31], art: haste },
  heal: { box: [-15, -14, 30, 28], art: heal },
  physical_shot: { box: [-50, -15, 88, 30], art: attributes.thrownBlade },
  physical_burst: { box: [-57, -115, 114, 110], art: attributes.crossCut },
  fire_shot: { box: [-47, -29, 88, 58], art: attributes.fireball },
  fire_burst: { box: [-65, -119, 130, 130], art: attributes.explosion },
  cold_shot: { box: [-47, -18, 89, 34], art: attributes.iceSpear },
  cold_burst: { box: [-66, -117, 134, 130], art: attributes.iceSpikes },
  lightning_shot: { box: [-46, -21, 90, 41], art: attributes.dart },
  lightning_burst: { box: [-50, -194, 99, 207], art: attributes.strike },
  dark_shot: { box: [-47, -31, 90, 62], art: attributes.shadowSkull },
  dark_burst: { box: [-61, -113, 122, 128], art: attributes.tendrils },
  recovery_shot: { box: [-46, -27, 87, 54], art: attributes.leafLight },
  recovery_burst: { box: [-43, -117, 86, 127], art: attributes.risingLeaves },
  defence_shot: { box: [-48, -29, 85, 58], art: attributes.flyingShield },
  defence_burst: { box: [-67, -107, 134, 120], art: attributes.shockWave },
};
