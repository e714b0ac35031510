// The recovery and defence awakenings.
import { INK, box, flat, line, oval, part, put, scatter, shade, shine, times } from "../pen.js";
import { BONE, GOLD, LIFE, STEEL, WHITE, aim, around, both, crescent, each, fade, halo, leaf, puffs, shield, sparkle, sparkles } from "./motifs.js";

const PALE = "#fff4c2";
const BARK = "#a96a3c";

export const blossom = around(5, flat("M0,0C-9,-6 -6,-15 0,-12C6,-15 9,-6 0,0Z", "#ffb3d6")) + flat(oval(0, 0, 5), WHITE) + flat(oval(0, 0, 2.8), GOLD);

const crown = [[-104, -148, 30], [-84, -186, 36], [-44, -218, 38], [4, -230, 38], [50, -216, 38], [86, -184, 36], [106, -148, 29], [-58, -152, 32], [60, -152, 32], [0, -176, 48]];
const trunk =
  part("M-66,0Q-24,-10 -22,-50Q-20,-86 -70,-130L-52,-138Q-30,-116 -14,-110L-12,-150H12L14,-108Q34,-116 52,-140L70,-130Q20,-88 23,-50Q26,-10 68,0Q40,5 22,-5Q14,6 0,5Q-12,5 -20,-5Q-40,5 -66,0Z", BARK) +
  shade("M-60,-1Q-22,-12 -21,-50Q-19,-86 -68,-130H-58Q-6,-94 -10,-48Q-10,-22 -20,-6Q-40,3 -60,-1Z") +
  line("M14,-40Q14,-22 26,-13M0,-36Q-4,-18 0,-6M18,-92L36,-110", "#6b371c", 2.4) +
  halo(1, -68, 30, LIFE[0], 0.9) + flat("M1,-54C-22,-70 -8,-88 1,-75C10,-88 24,-70 1,-54Z", LIFE[0]);
const pick = scatter(7);
const blossoms = each(
  [[-108, -150], [-86, -196], [-62, -152], [-44, -228], [-34, -186], [2, -244], [-6, -156], [18, -200], [54, -226], [52, -160], [86, -192], [110, -148]],
  (x, y) => aim(x, y, pick(0, 72), blossom, pick(8, 13) / 10),
);
export const treeOfLife =
  halo(0, -150, 156, "#d9ff9e", 0.7, 140) + halo(0, -2, 110, LIFE[1], 0.9, 18) + trunk +
  puffs(crown, LIFE[2], INK) + puffs(crown.map(([x, y, radius]) => [x + 2, y - 6, radius * 0.8]), "#55c65e") +
  puffs([[-78, -198, 20], [-38, -230, 22], [10, -242, 22], [56, -228, 21], [92, -196, 18], [8, -192, 26, 18]], "#98e876") + blossoms +
  each([[-92, -92, 50], [98, -80, 130], [-66, -48, 110]], (x, y, tilt) => aim(x, y, tilt, leaf, 0.8)) +
  aim(62, -56, 0, blossom, 0.7) + sparkles([[-126, -214, 9], [128, -210, 11], [120, -100, 7]]);

/** @type {(x: number) => string} */
const column =
  (x) => flat(box(x - 9, -112, 18, 92), PALE, 0.55) + line(`M${x - 9},-110v88M${x + 9},-110v88`, GOLD, 2.6) +
  line(`M${x + 2},-104v76`, WHITE, 2.4, 0.9) + flat(box(x - 14, -118, 28, 9) + box(x - 14, -27, 28, 9), "#ffdf7a");
/** @type {(path: string, opacity: number) => string} */
const pane = (path, opacity) => flat(path, "#ffd95c", opacity) + line(path, PALE, 3);
export const sanctuary =
  halo(0, -118, 156, "#ffe27a", 0.5, 136) + put(0, -140, times(7, (ray) => aim(0, 0, ray * 24 - 72, flat("M-5,-104L0,-132L5,-104Z", PALE, 0.8)))) +
  pane("M-96,-136C-102,-196 -36,-214 0,-232C36,-214 102,-196 96,-136Z", 0.75) +
  both(line("M0,-232C26,-204 66,-190 62,-136M0,-232Q26,-190 22,-166", PALE, 2, 0.8)) + shine("M30,-208Q84,-190 86,-148H74Q72,-186 30,-208Z") +
  flat(box(-112, -118, 224, 100), "#ffe27a", 0.16) + each([[-108], [-60], [60], [108]], column) + line("M-50,-84Q-44,-114 0,-116Q44,-114 50,-84", PALE, 2.4, 0.8) +
  pane(box(-128, -136, 256, 18), 0.85) + times(13, (stud) => flat(oval(stud * 19 - 114, -127, 3), WHITE)) +
  flat("M-70,-136L0,-176L70,-136Z", "#ffdf7a") + line("M-70,-136L0,-176L70,-136Z", WHITE, 3) +
  put(0, -148, shield, 0.7) + pane(box(-128, -18, 256, 9), 0.6) + pane(box(-142, -9, 284, 9), 0.5) +
  sparkles([[0, -242, 20], [-132, -166, 9], [136, -70, 8], [-24, -64, 7], [26, -44, 5]]);
export const holyLight = line(oval(0, 0, 9), GOLD, 2.4) + sparkle(0, 0, 14, PALE);

const HIDE = "#56cfe0";
const DUSK = "#2f8dbd";
const HOOF = "#27407a";
const farLegs = part("M-72,20L-62,62L-30,78L-20,64L-40,50L-34,20ZM30,30L26,62L0,70L4,86L44,78L62,34Z", DUSK);
const body =
  line("M-98,-14Q-126,-14 -124,-44", INK, 10) + line("M-98,-14Q-126,-14 -124,-44", HIDE, 4) + part("M-124,-38Q-144,-46 -146,-72Q-116,-66 -124,-38Z", WHITE) +
  part("M-100,-10C-94,-44 -50,-40 -26,-54C10,-92 62,-72 76,-30L72,30L98,48L112,72L94,82L80,60L40,50Q-10,54 -52,34L-84,54L-104,56L-122,76L-138,62L-114,36L-98,30Q-104,10 -100,-10Z", HIDE) +
  shade("M-96,30Q-70,28 -58,14Q-10,42 60,30L78,58L40,49Q-10,53 -52,33L-84,53L-108,50Z") + part("M105,60L120,80L98,90L88,71ZM-128,51L-113,66L-126,84L-146,66Z", HOOF);
const barding =
  part("M-88,-32Q-68,-46 -46,-46L-40,8Q-66,16 -84,2Z", "#aab9dc") +
  part("M-52,-46L-14,-64L-6,18Q-30,24 -48,12Z", STEEL) + line("M-81,-3Q-66,7 -50,5M-45,8Q-30,17 -12,14", GOLD, 4) +
  each([[-64, -42, -22], [-32, -55, -24], [4, -70, -14], [36, -71, 12]], (x, y, tilt) => aim(x, y, tilt, part("M-8,2L-2,-22L8,2Z", GOLD, 2.8))) +
  part("M-20,-62C10,-84 52,-76 68,-46L52,22Q16,44 -12,20Z", STEEL) + shade("M-18,-60L-6,-67Q-6,30 50,20Q16,42 -11,19Z") +
  line("M6,-64Q30,-70 48,-56", WHITE, 4) + put(18, -16, shield, 1.05);
const horn = part("M0,-10C26,-4 46,-10 62,-38C64,4 30,22 -2,12Z", BONE) + shade("M0,6C30,14 54,0 61,-28C60,4 30,20 -1,11Z") + part("M-6,-12L5,-10L4,15L-8,12Z", GOLD, 2.6);
const head =
  aim(92, -46, -14, horn, 0.85) + part("M56,-34Q80,-58 106,-36Q116,-14 126,8Q136,32 110,38Q88,40 76,24Q48,10 56,-34Z", HIDE) +
  part("M98,12Q112,2 125,6Q137,32 110,38Q92,36 98,12Z", "#bdf4fa") +
  part("M70,-44Q90,-52 106,-38L124,4L110,8L98,-16L72,-24Z", STEEL) + part("M78,-14L100,-4Q84,8 78,-14Z", "#fff36b", 2.4) +
  flat(oval(118, 19, 3, 4.5), INK) + line(oval(122, 36, 8), INK, 7) + line(oval(122, 36, 8), GOLD, 3) +
  aim(72, -32, 6, horn, 1.15);
export const juggernaut =
  halo(0, 0, 150, HIDE, 0.7, 104) + fade("trail", "left", "M0,-72L-130,-66L-96,-46L-166,-28L-124,-10L-168,12L-120,24L-160,46L0,50Z", "#a5f3ff", 0.8) +
  put(128, 0, flat(crescent(84, 30, 7), WHITE, 0.85)) +
  farLegs + body + barding + head + puffs([[-96, 84, 9], [-80, 80, 13], [-62, 86, 8]], "#d9f8ff");
export const plate = put(0, 0, shield, 0.55);
