// The fire awakenings.
import { INK, flat, line, oval, put, star, turn } from "../pen.js";
import { FIRE, GOLD, WHITE, aim, around, both, each, fade, flame, halo, puffs, sparkle } from "./motifs.js";

const [HOT, WARM, BLAZE] = FIRE;
const EMBER = "#c81e3c";

const tail = "M-70,0C-78,-50 -58,-84 -60,-132Q-44,-112 -38,-92Q-38,-146 -14,-186Q-14,-150 0,-128Q8,-168 28,-176Q22,-136 36,-98Q44,-120 60,-130C56,-84 78,-50 70,0Z";
const corona = around(12, flat("M-16,-56C-22,-76 0,-78 4,-98C20,-82 8,-72 18,-56Z", BLAZE)) + turn(15, 0, 0, around(12, flat("M-13,-56Q-10,-72 3,-84Q4,-68 13,-56Z", WARM)));
const sunFace =
  both(flat("M9,-4L38,-17C38,6 16,8 9,-4Z", "#b8321c") + flat(oval(23, -4, 4), WHITE) + line("M7,-13L36,-28", "#e8741e", 4)) +
  line("M-16,28Q0,17 16,28", "#b8321c", 5) + line("M-5,11L0,14L5,11", "#e8741e", 3);
export const sunfall =
  turn(-38, 0, 0, fade("trail", "top", tail, BLAZE) + put(0, 0, flat(tail, WARM, 0.85), 0.66, 0.8) + put(0, 0, flat(tail, HOT), 0.34, 0.66)) +
  halo(0, 0, 116, WARM, 0.9) + corona + flat(oval(0, 0, 62), GOLD) + flat(oval(3, 3, 54), "#ffe45c") + flat(oval(6, 6, 41), HOT) + aim(4, 4, -10, sunFace) +
  puffs([[-128, -44, 5], [-20, -134, 4], [-146, -84, 3], [-56, -156, 3]], GOLD);
export const sunMote = flat(star(0, 0, 14, 8, 8), WARM) + flat(oval(0, 0, 6), HOT);

const pillar =
  "M-40,0C-62,-14 -46,-44 -62,-76Q-52,-72 -46,-64C-58,-96 -36,-108 -54,-150Q-34,-142 -26,-122C-30,-150 -4,-156 2,-182" +
  "C20,-162 12,-146 24,-124Q34,-144 54,-152C40,-114 58,-100 46,-62Q54,-74 63,-78C48,-44 62,-14 40,0Q0,14 -40,0Z";
const demon =
  both(flat("M5,-86L33,-106C38,-82 18,-76 5,-86Z", "#4a0a22") + flat("M15,-87L28,-96Q28,-83 15,-87Z", WHITE)) +
  flat("M-33,-72L-21,-62L-15,-51L-9,-61L0,-54L9,-61L15,-51L21,-62L33,-72Q32,-40 20,-28L14,-38L8,-22L0,-32L-8,-22L-14,-38L-20,-28Q-32,-40 -33,-72Z", "#4a0a22");
export const inferno =
  halo(0, -80, 80, BLAZE, 0.7, 96) + flat(oval(0, -2, 64, 13), "#4a0a22") + line(oval(0, -2, 64, 13), BLAZE, 3) + flat(pillar, EMBER) + put(0, 0, flat(pillar, BLAZE), 0.88, 0.92) +
  put(0, 0, flat(pillar, WARM), 0.72, 0.8) + put(0, 0, flat(pillar, HOT), 0.44, 0.6) + demon +
  both(aim(46, 4, 22, flame, 0.9)) + puffs([[-30, -166, 3], [34, -172, 4], [-66, -110, 3], [68, -116, 2.5]], WARM);
export const cinder = put(0, 14, flame, 0.68);

const plume = "M0,0C-20,-20 -58,-6 -76,-14Q-92,-18 -108,-8Q-92,-8 -82,4C-58,22 -22,14 0,0Z";
const wingShape =
  "M0,0C22,-30 30,-66 0,-88C-24,-106 -62,-112 -90,-142Q-88,-114 -62,-98Q-90,-98 -116,-112Q-104,-82 -72,-72Q-98,-66 -122,-72Q-104,-48 -72,-46Q-88,-36 -108,-36Q-86,-20 -60,-24Q-68,-12 -82,-6Q-50,4 0,0Z";
const wing = line(wingShape, EMBER, 4) + flat(wingShape, BLAZE) + put(4, -2, flat(wingShape, WARM), 0.72, 0.8) + put(6, -4, flat(wingShape, HOT), 0.42, 0.56);
const streamer =
  flat("M0,0C-40,-14 -66,8 -98,-6C-112,-18 -132,-12 -146,0C-132,18 -112,20 -98,8C-64,26 -36,8 0,12Z", BLAZE) +
  line("M0,5C-40,-2 -64,18 -100,1", WARM, 4) + flat(oval(-117, 2, 13, 8), HOT) + flat(oval(-117, 2, 5, 4), EMBER);
const bird =
  each([[8, 0.42], [36, 0.5], [66, 0.42]], (tilt, scale) => aim(108, -22, tilt, flat(plume, BLAZE) + put(0, 0, flat(plume, HOT), 0.55), scale)) +
  flat("M-26,38C0,18 44,16 70,14C90,10 84,-26 110,-28C128,-28 132,-8 120,0C108,10 114,32 84,48C52,66 6,54 -26,38Z", WARM) +
  flat("M119,0C108,10 114,32 84,48C60,61 30,58 6,50Q36,52 50,44L44,40Q68,42 76,32L70,29Q98,26 106,0Z", HOT) +
  flat("M122,-21Q143,-20 147,-2Q134,-9 119,-4Z", WHITE) + line("M121,-10Q136,-13 146,-3", EMBER, 1.6) +
  flat("M103,-20L120,-13Q108,-4 103,-20Z", INK) + flat(oval(111, -13, 1.8), WHITE);
export const phoenix =
  halo(10, 0, 130, BLAZE, 0.6, 110) + put(46, 40, turn(-8, 0, 0, wing), 0.8, -0.62) +
  each([[10, 1], [-4, 1.08], [-18, 0.95]], (tilt, scale) => aim(-4, 32, tilt, streamer, scale)) +
  bird + aim(50, 32, 4, wing, 1.05) + each([[-104, -30, 8], [134, 40, 7], [92, -80, 6]], (x, y, radius) => sparkle(x, y, radius, HOT));
export const burningFeather = turn(
  30, 0, 0,
  flat("M0,11C-9,7 -9,0 -7,-6L-4,-3Q-5,-11 2,-17Q2,-10 6,-6L4,-1L8,-2Q8,7 0,11Z", BLAZE) + flat("M0,10Q-7,2 0,-9Q6,2 0,10Z", WARM) + line("M0,15V-4", HOT, 1.6),
);
