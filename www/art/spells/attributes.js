// Each attribute's shot, which flies to the right, and its burst, which stands on the victim's feet.
import { INK, flat, line, oval, part, put } from "../pen.js";
import { FIRE, GLOOM, GOLD, ICE, LIFE, WHITE, aim, bolt, both, crescent, crystal, each, fade, flake, halo, leaf, puffs, shield, skull, sparkle, sparkles, sword } from "./motifs.js";

const TEAL = "#7fe9dc";

export const thrownBlade = fade("trail", "left", "M-46,-9L10,-5V5L-46,9L-26,3L-50,0L-26,-3Z", WHITE, 0.7) + aim(4, 0, 90, sword(), 0.68);

const cut = flat(crescent(72, 14, 17), "#ff6f7d") + put(-2, 0, flat(crescent(68, 13, 12), WHITE));
export const crossCut = halo(0, -55, 44, WHITE, 0.4) + both(aim(-8, -60, 42, cut)) + sparkle(0, -54, 26) + sparkles([[-42, -56, 6], [44, -50, 7], [2, -98, 6]]);

const blaze = "M14,-17C0,-20 -8,-14 -24,-20Q-20,-13 -14,-11Q-30,-6 -46,-8Q-36,1 -22,3Q-27,9 -37,12Q-22,15 -12,12L-16,19Q0,16 14,17A17,17 0 0 0 14,-17Z";
export const fireball =
  halo(12, 0, 28, FIRE[1]) + flat(blaze, FIRE[2]) + put(5, 0, flat(blaze, FIRE[1]), 0.74) +
  put(11, 0, flat(blaze, FIRE[0]), 0.46) + flat(oval(-36, -16, 2) + oval(-42, 4, 1.6), GOLD);

// A mushroom, so that its outline is not the ice's fan of spikes.
const billows = [[-36, -66, 19], [-20, -88, 21], [10, -92, 22], [35, -72, 21], [16, -58, 18], [-12, -58, 19]];
const blast = "M-52,0L-30,-9L-44,-28L-18,-19Q-8,-34 -14,-56H14Q8,-34 18,-19L46,-30L31,-9L54,0Q0,10 -52,0Z";
export const explosion =
  halo(0, -54, 64, FIRE[2]) + flat(blast, FIRE[2]) + puffs(billows, FIRE[2]) + put(0, -11, puffs(billows, FIRE[1]), 0.8) + put(0, 0, flat(blast, FIRE[1]), 0.66, 0.9) +
  put(0, -28, puffs(billows, FIRE[0]), 0.5) + put(0, 0, flat(blast, FIRE[0]), 0.34, 0.9) + line("M-38,-68q2,-12 14,-10M22,-86q12,2 12,14", FIRE[2], 2.6) +
  line("M-20,-42C-52,-34 52,-26 22,-42", WHITE, 3) + puffs([[-52, -96, 4], [44, -104, 3], [58, -44, 3], [-56, -40, 2.5]], GOLD);

export const iceSpear =
  fade("trail", "left", "M-46,-10L10,-7V7L-46,10Z", ICE[1], 0.6) + aim(-30, 0, 90, crystal(4, 40, ICE, ICE[2])) +
  flat("M40,0L4,-11L-8,0L4,11Z", ICE[1]) + flat("M40,0L4,-11L8,0Z", WHITE) + flat("M-8,0H8L4,11Z", ICE[2]) +
  line("M40,0L4,-11L-8,0L4,11Z", ICE[0], 1.4) + put(-20, -11, flake, 0.4) + put(-34, 10, flake, 0.34);

/** @type {(x: number, tilt: number, half: number, height: number) => string} */
const icicle = (x, tilt, half, height) =>
  aim(x, -2, tilt, part(`M${-half},0L0,${-height}L${half},0Z`, ICE[1], 2.6) + flat(`M0,${8 - height}L${half - 2},-1H2Z`, ICE[0]) + flat(`M0,${8 - height}L${2 - half},-1h5Z`, ICE[2]));
export const iceSpikes =
  halo(0, -44, 56, ICE[1], 0.5) + each([[-16, -20, 13, 86], [16, 19, 13, 92], [0, -1, 16, 112], [-28, -42, 10, 52], [28, 42, 10, 56], [-9, -12, 9, 40], [11, 14, 9, 48]], icicle) +
  puffs([[-34, -1, 12, 6], [-14, -2, 15, 8], [12, -1, 16, 7], [34, -1, 12, 6]], ICE[0]) + sparkles([[-22, -98, 7], [46, -66, 6]]);

const zigzag = "M38,2L2,-15L5,-4L-20,-14L-17,-4L-40,-5L-7,13L-10,3L16,14L13,3Z";
export const dart = line(zigzag, "#ffd92e", 9, 0.3) + flat(zigzag, "#ffe03d") + line("M26,0L8,-5L10,5L-14,-5L-12,4L-26,-2", WHITE, 2.6);

export const strike =
  halo(0, -26, 48, "#ffe03d", 0.6, 38) + line(oval(0, -2, 40, 10), "#ffe03d", 3) +
  bolt([[-10, -132, 3], [-34, -116, 3], [-28, -100, 2], [-44, -78, 0]]) + bolt([[12, -82, 3], [34, -70, 3], [28, -56, 2], [42, -40, 0]]) +
  bolt([[14, -188, 1], [-12, -134, 10], [14, -132, 11], [-12, -76, 9], [12, -78, 9], [0, -6, 3]]) +
  flat("M-30,-2L-42,-22L-18,-12L-20,-38L-4,-18L16,-42L15,-14L42,-26L28,-2Q0,6 -30,-2Z", "#ffe03d") + flat("M-16,0L-13,-20L-2,-10L9,-24L10,-8L24,-14L16,0Z", WHITE);

export const shadowSkull =
  halo(12, 0, 30, GLOOM[1], 0.9) + flat("M14,-20C-6,-24 -14,-10 -36,-20Q-30,-8 -18,-6Q-30,2 -46,-2Q-36,10 -20,8Q-22,14 -32,18C-12,22 0,16 14,20Z", GLOOM[1]) +
  flat("M12,-14Q-6,-14 -20,-11L-8,-4L-28,3L-8,5L-14,13H12Z", GLOOM[2]) + aim(14, 0, -12, skull("#ff5ad9", GLOOM[0]), 0.64);

const tendrilPath = "M-9,0C-18,-28 10,-42 0,-66C-8,-84 -4,-106 14,-106C26,-105 26,-90 16,-90C22,-98 8,-102 8,-88C8,-76 20,-64 15,-46C11,-30 2,-20 10,0Z";
const tendril = line(tendrilPath, GLOOM[0], 4) + flat(tendrilPath, GLOOM[2]) + line("M-3,-6C-8,-28 13,-42 7,-62", GLOOM[1], 3);
export const tendrils =
  halo(0, -46, 60, GLOOM[1], 0.6) + flat(oval(0, -2, 50, 12), INK) + line(oval(0, -2, 50, 12), GLOOM[1], 3) +
  both(aim(30, -2, 22, put(0, 0, tendril, -0.72))) + put(-14, 0, tendril, -0.85) + put(8, 2, tendril, 1.05) + puffs([[-48, -84, 3], [44, -92, 4], [-8, -108, 2.5]], GLOOM[0]);

export const leafLight =
  fade("trail", "left", "M16,-12Q-14,-14 -46,0Q-14,14 16,12Z", LIFE[1], 0.7) + halo(14, 0, 26, LIFE[0], 0.9) +
  aim(14, 0, -8, leaf, 1.5) + aim(-18, -9, 30, leaf, 0.6) + aim(-30, 8, -30, leaf, 0.5) + sparkle(-10, 10, 6) + sparkle(26, -12, 6);

export const risingLeaves =
  fade("beam", "top", "M-42,-116H42L34,-2Q0,14 -34,-2Z", LIFE[1], 0.5) + line(oval(0, -2, 36, 9), LIFE[0], 3) +
  flat("M-38,-30C-20,-8 52,-30 38,-54C42,-34 -18,-18 -38,-30ZM-36,-70C-18,-50 46,-72 32,-94C36,-76 -16,-60 -36,-70Z", LIFE[0]) +
  each([[-32, -42, -120, 1], [32, -24, -50, 0.9], [28, -68, -60, 1.1], [-24, -88, -115, 0.9], [8, -104, -70, 0.75]], (x, y, tilt, scale) => aim(x, y, tilt, leaf, scale)) +
  sparkles([[-4, -46, 9], [-10, -14, 5], [34, -104, 6], [0, -80, 5]]);

export const flyingShield =
  fade("trail", "left", "M-44,-17L10,-19V19L-44,17L-20,9L-48,0L-20,-9Z", TEAL, 0.7) + put(20, 0, flat(crescent(28, 16, 6), WHITE)) + aim(6, 0, -14, shield, 0.92);

export const shockWave =
  halo(0, -50, 56, TEAL, 0.5) + line(oval(0, -4, 58, 13), TEAL, 5) + line(oval(0, -4, 38, 7), WHITE, 3) +
  both(put(44, -58, flat(crescent(48, 22, 9), TEAL)) + put(30, -58, flat(crescent(34, 16, 7), WHITE))) +
  put(0, -58, line("M0,-30L26,-15V15L0,30L-26,15V-15Z", WHITE, 4) + flat("M0,-30L26,-15V15L0,30L-26,15V-15Z", TEAL, 0.5)) + sparkle(0, -58, 20);
