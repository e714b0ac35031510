// Golems, machines and walking plants.
import { COAT, INK, box, flat, glow, line, oval, part, put, rod, shade, shine, star, times, turn } from "../pen.js";
import { BONE, GAPE, eyes, grin } from "../plans/brute-faces.js";
import { construct } from "../plans/construct.js";

/** @import { Figure, Pose } from "../pen.js" */

const DARK_IRON = "#565a7c";
const BASALT = "#70505a";
const BARK = "#96643e";
const COPPER = "#b8603a";
const EMBER = "#ffe45a";
const SPARK = "#7df0ff";

/** A fire or lamp, white-hot before a blow and out after the fall. @type {(pose: Pose, color: string) => string} */
const lit = (pose, color) => (pose === "fall" ? "#3a3050" : pose === "windup" ? "#fff6a0" : color);

const ironSentry = construct({
  hips: 22, stance: 12, neck: [3, -42], shoulder: [26, -34],
  leg: part(box(-6, -26, 12, 18), DARK_IRON) + part("M-10,0V-12H6Q15,-10 16,0Z", COAT),
  trunk: part("M-17,3L-25,-28L-22,-44H22L26,-28L17,3Z", COAT) + shade("M-16,2L-24,-28L-21,-43H-10L-8,2Z") + part(box(-19, -6, 38, 9), DARK_IRON)
    + part("M-5,-32H15V-18L5,-11L-5,-18Z", "#d83c48", 2.4) + line("M5,-27v9", BONE, 3) + line("M-12,-36h0M20,-36h0M-11,-13h0", INK, 3),
  head: (pose) => part("M-4,-36L2,-52L8,-36Z", "#d83c48") + part("M-20,2V-22Q-19,-39 2,-39Q23,-39 24,-22V2Q2,7 -20,2Z", COAT)
    + shade("M-19,1V-22Q-18,-33 -9,-36V3Z") + shine("M4,-35Q16,-35 19,-27Q12,-31 4,-31Z")
    + part(box(-9, -24, 33, 14), INK)
    + (pose === "hurt" || pose === "fall" ? eyes(pose, 0, -17, "", "#ff5a4a") : glow(10, -17, 16, "#ff5a4a") + line("M0,-17H19", "#ff5a4a", 4) + flat(oval(11, -17, 5), lit(pose, "#ffb0a0")))
    + line("M3,-5v5M10,-5v5M17,-5v4"),
  arm: rod("M0,0V24", DARK_IRON, 7) + part("M-13,26H14V48H-13Z", COAT) + shade(box(-12, 27, 8, 20)) + line("M-3,47v-7M6,47v-7")
    + part(box(-10, 19, 21, 7), DARK_IRON) + part("M-13,8Q-14,-11 0,-11Q14,-11 13,8Z", COAT) + shine(oval(2, -4, 5, 3)),
  farArm: rod("M0,0V20", DARK_IRON, 7) + part("M-8,2L8,-3L24,2V34L8,48L-8,34Z", COAT) + part("M2,8H15V31L8,37L2,31Z", "#d83c48", 2),
});

const magmaGolem = construct({
  hips: 20, stance: 17, neck: [10, -50], shoulder: [34, -46],
  leg: part("M-13,0L-10,-24H10L11,-11L17,0Z", BASALT) + line("M-6,-12l7,3l-1,7", COAT),
  trunk: (pose) => (pose === "fall" ? "" : glow(-18, -80, 30, COAT) + part("M-30,-58Q-40,-76 -28,-92L-23,-80Q-22,-96 -10,-104Q-10,-88 -2,-78V-58Z", COAT) + flat("M-26,-62Q-24,-78 -15,-88L-9,-62Z", EMBER))
    + part("M-20,4L-36,-30L-33,-58L-14,-70L20,-66L36,-46L32,-20L20,4Z", BASALT) + shade("M-19,3L-35,-30L-32,-57L-18,-30L-8,3Z")
    + line("M4,-22L-10,-32L-14,-50M4,-22L22,-28L30,-38M4,-22L-8,-10L-18,-10M4,-22L14,-8L11,1", lit(pose, COAT), 4)
    + flat(star(4, -22, 14, 9, 5), lit(pose, COAT)) + flat(oval(4, -22, 6), lit(pose, EMBER)),
  head: (pose) => part(`M-20,-4L-17,-27L2,-34L21,-27L25,-4L19,${10 + GAPE[pose]}H-13Z`, "#94707a") + shine("M-13,-25L2,-31L17,-25L2,-26Z") + eyes(pose, -2, -15, EMBER, COAT)
    + part(`M-8,-2l6,-2l4,3l5,-3l5,3l6,-3v${7 + GAPE[pose]}l-7,2l-5,-3l-5,3l-8,-2Z`, lit(pose, "#ffa43c"), 2),
  arm: rod("M0,4V28", COAT, 11) + part("M-15,-6L-4,-16L12,-11L15,6L2,14L-13,9Z", "#94707a") + part("M-11,22L10,20L18,38L13,53H-11L-18,40Z", BASALT)
    + line("M-4,24l4,11l-8,7M0,35l10,5l-1,9", COAT, 3) + shine("M-11,-6L-3,-12L8,-9Z"),
});

/** @type {(radius: number, fill: string) => string} */
const cog = (radius, fill) => {
  const spokes = times(4, (index) => turn(index * 45, 0, 0, part(box(-4, -radius - 6, 8, 2 * radius + 12), fill)));
  return spokes + part(oval(0, 0, radius), fill, 2) + part(oval(0, 0, 4), DARK_IRON, 2);
};
const windingKey = rod("M0,0H-18", "#dfe6f6", 4) + part("M-18,0Q-14,-20 -26,-20Q-38,-18 -26,0Q-38,18 -26,20Q-14,20 -18,0Z", "#dfe6f6") + line("M-25,-12h0M-25,12h0", INK, 5);
const chimney = part("M-24,-58V-88H-28V-96H-10V-88H-14V-58Z", COPPER);

const colossus = construct({
  hips: 30, stance: 18, neck: [6, -64], shoulder: [39, -52],
  leg: part(box(-8, -34, 16, 24), DARK_IRON) + part("M-14,0L-11,-16H10Q20,-12 21,0Z", COAT) + part(oval(1, -21, 7), COPPER) + line("M-12,-5H19", INK, 1.6),
  trunk: (pose) => put(-40, -70, turn(35, 0, 0, put(10, 0, windingKey, 0.8))) + chimney + (pose === "fall" ? "" : flat(oval(-22, -102, 6, 5) + oval(-32, -108, 8, 6), "#fff", 0.6))
    + part("M-22,2L-36,-34Q-40,-66 -18,-67H20Q42,-66 37,-34L22,2Z", COAT) + shade("M-21,1L-35,-34Q-38,-62 -22,-65Q-24,-30 -10,1Z") + part(box(-24, -7, 48, 11), COPPER) + line("M-16,-2H20", INK, 1.4)
    + part(oval(6, -34, 22), COPPER) + part(oval(6, -34, 17), lit(pose, "#d8fbff"), 2) + line("M6,-49v3M6,-19v-3M-9,-34h3M21,-34h-3", INK, 2)
    + turn(GAPE[pose] * 25, 6, -34, line("M6,-45V-34L14,-29", "#d83c48", 3)),
  head: (pose) => put(1, -28, cog(9, COPPER), 0.9) + part(box(-10, -8, 28, 10 + GAPE[pose]), lit(pose, "#ffa43c"))
    + part("M-19,-4V-20Q-18,-33 2,-33Q22,-33 23,-20V-4Z", COAT) + shine("M2,-30Q14,-30 18,-24H2Z")
    + flat("M-11,-23L6,-19L23,-23V-8H-11Z", INK) + eyes(pose, -1, -15, SPARK, SPARK)
    + put(0, GAPE[pose], part("M-17,-4H-8v3h6v-3h6v3h6v-3h6v3h7L20,9H-13Z", COPPER, 2.6)) + part(oval(-19, -12, 5), COPPER),
  arm: rod("M0,0V26", DARK_IRON, 9) + put(0, 0, cog(11, COPPER)) + part("M-11,24H11L17,46H-17Z", COAT) + shade("M-10,25H-4L-7,45H-16Z")
    + part("M-16,46H16V57L12,61H-12L-16,57Z", DARK_IRON) + line("M-7,60v-7M0,60v-7M8,60v-7"),
});

const leaves = part("M-13,4Q-20,-6 -9,-9Q-4,-18 5,-11Q18,-11 15,1Q14,11 3,9Q-8,14 -13,4Z", COAT) + shine(oval(-2, -6, 5, 2));

const elderTreant = construct({
  rooted: true, hips: 16, stance: 15, neck: [0, -70], shoulder: [27, -48],
  leg: part("M-10,-22Q-10,-8 -22,0H-8L-3,-5L2,1H9L10,-4L24,0Q10,-10 11,-22Z", BARK),
  trunk: (pose) => part("M-26,4Q-19,-30 -29,-76H29Q21,-30 27,4L14,0L6,7L-4,1L-14,7Z", BARK) + shade("M-25,3Q-18,-30 -28,-75H-15Q-9,-30 -14,6Z") + line("M-14,-34q3,12 -1,26M20,-12v8M-6,-8v6", INK, 1.6)
    + flat("M-12,-63L8,-54L25,-62L23,-43L8,-48L-9,-42Z", "#3a2028") + eyes(pose, 0, -52, "#d8ff6a", "#d8ff6a")
    + part("M-6,-22L-9,-6L-2,-10L2,4L7,-5L12,2L15,-10L21,-7L20,-22Z", "#6a9a48", 2.4)
    + part(`M-8,-30l6,-5l4,5l5,-6l5,6l5,-5l4,4l-2,${9 + GAPE[pose] * 1.6}l-5,-4l-5,6l-5,-6l-6,5Z`, pose === "windup" ? "#d8ff6a" : "#3a2028", 2.4)
    + part("M7,-49L22,-42L32,-46L27,-37L8,-39", BARK, 2.4),
  head: part("M-40,4Q-60,0 -52,-16Q-56,-34 -36,-34Q-30,-52 -10,-45Q4,-56 20,-45Q40,-48 42,-31Q60,-28 53,-12Q58,4 38,3Q28,10 18,1Q6,7 -4,1Q-14,9 -24,3Q-32,10 -40,4Z", COAT)
    + shade("M-52,-14Q-40,-4 -28,-12Q-14,-2 0,-11Q14,-3 28,-12Q42,-4 53,-12Q56,3 38,2Q28,8 18,0H-4Q-14,8 -24,2Q-58,10 -52,-14Z")
    + shine("M-28,-34Q-22,-44 -10,-39Q4,-49 16,-40Q2,-42 -8,-33Q-18,-38 -28,-34Z")
    + line("M-36,-22q5,5 10,0M4,-26q5,5 10,0M30,-28q4,5 9,1", INK, 1.6) + part(oval(-14, -18, 4) + oval(26, -14, 4) + oval(-42, -8, 4), "#ff6a5a", 2),
  arm: part("M-7,-6Q-14,14 -8,30L-18,42L-17,56L-11,45L-5,40L-4,52L2,62L2,41L9,45L15,54L15,40L5,28Q2,14 8,-2Z", BARK) + line("M-3,8q-3,10 0,20", INK, 1.6) + put(-3, -1, leaves, 0.85),
});

const spores = flat(oval(-42, -44, 5) + oval(-20, -58, 4) + oval(12, -60, 6) + oval(38, -48, 4) + oval(54, -26, 6) + oval(58, -46, 3), "#d8ff6a", 0.85);

const sporecap = construct({
  rooted: true, hips: 9, stance: 10, neck: [0, -42], shoulder: [20, -22],
  leg: part("M-7,0Q-9,-13 0,-13Q11,-11 12,0Z", "#e0c8a0"),
  trunk: (pose) => part("M-15,-46Q-26,-12 -19,-1Q0,7 20,-1Q27,-12 16,-46Z", BONE) + shade("M-15,-45Q-25,-12 -18,-2L-8,1Q-15,-18 -9,-36H18L16,-45Z")
    + eyes(pose, -1, -26, "#fff") + put(6, -14, grin(pose), 0.65),
  head: (pose) => (pose === "windup" || pose === "strike" ? spores : "") + part(oval(0, 0, 34, 6), "#c88a78") + part("M-42,-2Q-38,-42 0,-43Q38,-42 43,-4Q40,2 30,-2Q0,-10 -30,0Q-40,4 -42,-2Z", COAT)
    + shade("M-41,-2Q-38,-30 -18,-38Q-30,-22 -26,-2Q-38,3 -41,-2Z") + flat(oval(-16, -23, 8, 7) + oval(10, -31, 7, 5) + oval(27, -15, 6) + oval(4, -14, 4, 3) + oval(-33, -9, 3, 4), BONE),
  arm: rod("M0,0Q-8,7 -6,16", BONE, 6),
  farArm: rod("M0,0Q8,7 6,16", BONE, 6),
});

/** @type {Record<string, Figure>} */
export default { iron_sentry: ironSentry, magma_golem: magmaGolem, colossus, elder_treant: elderTreant, sporecap };
