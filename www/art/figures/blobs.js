// Slimes, and others who are mostly jelly.
import { COAT, INK, flat, line, oval, part, put, rod, shade, shine } from "../pen.js";
import { blob } from "../plans/blob.js";
import { BONE, CROWN, GOLD, GULLET, STEEL, TONGUE, far, glare, hinge, mouth, orb, pair, spit, stare } from "../plans/creature-parts.js";

/** @import { Figure, Pose } from "../pen.js" */

const VENOM = "#b8ff5a";
const MOSS = "#5fae4c";

const slime = blob((pose) =>
  part("M-36,-10Q-40,-40 -10,-54Q-4,-60 -9,-70Q6,-68 12,-54Q40,-40 38,-10Q44,0 30,1H-28Q-42,0 -36,-10Z", COAT) + shade("M-35,-22Q-22,-2 36,-10Q41,0 30,0H-28Q-40,0 -35,-10Z")
  + flat("M-28,-30Q-26,-44 -12,-48Q-8,-44 -14,-41Q-20,-38 -23,-29Z", "#fff", 0.7) + shine(oval(-26, -22, 2.5)) + pair(2, -33, 20, stare(pose), 1.1) + put(13, -19, mouth(pose, 4), 0.8));

const SWALLOWED = hinge(-30, -62, -34, part("M-4,-18H4V22L0,30L-4,22Z", STEEL, 2) + rod("M0,-20v-13M-10,-19H10", GOLD, 2.5) + flat("M-6,-6H6V32H-6Z", COAT, 0.6))
  + flat("M-44,-26a11,10 0 1 1 20,0l-3,2v6h-14v-6Z", BONE, 0.6) + shade(oval(-38, -30, 3) + oval(-29, -30, 3));

const boss_slime = blob((pose) =>
  part("M-56,-14Q-62,-60 -34,-84Q0,-110 34,-84Q60,-62 57,-14Q68,0 50,1Q38,6 28,1Q0,6 -22,1Q-36,6 -48,1Q-68,0 -56,-14Z", COAT) + shade("M-55,-40Q-40,-2 56,-16Q65,-1 50,0H-48Q-65,0 -55,-14Z")
  + SWALLOWED + flat("M-22,-80Q-12,-91 0,-90Q-10,-85 -15,-75Z", "#fff", 0.7) + shine(oval(46, -30, 3) + oval(-10, -18, 4) + oval(-46, -50, 3))
  + pair(4, -62, 32, glare(pose, "#ffe66a"), 1.7) + put(20, -39, mouth(pose === "idle" ? "strike" : pose), 2.1, 1.8) + hinge(6, -93, pose === "fall" ? 26 : 8, put(0, 0, CROWN, 1.35)));

/** @type {Record<Pose, string>} */
const TENTACLES = {
  idle: "M0,0q-7,9 0,17t-3,17",
  windup: "M0,0q0,22 -12,22q-9,-2 -4,-10",
  strike: "M0,0q2,16 16,16t18,2",
  hurt: "M0,0l6,9l-7,7l9,7l-4,8",
  fall: "M0,0q-2,14 12,14t14,0",
};

const mire_jelly = blob((pose) => {
  const tentacles = [-22, 22, -8, 8].map((x, index) => put(x, -46, rod(TENTACLES[pose], index < 2 ? VENOM : COAT, index < 2 ? 2 : 5))).join("");
  const bell = part("M-34,-54Q-36,-96 0,-96Q36,-96 35,-54Q40,-42 27,-44Q20,-36 12,-43Q2,-35 -6,-43Q-16,-36 -23,-44Q-39,-41 -34,-54Z", COAT)
    + shade("M-33,-66Q-24,-46 35,-52Q36,-43 27,-45H-23Q-36,-43 -33,-54Z") + shine("M-28,-66Q-28,-78 -22,-83l3,5Q-24,-72 -24,-65Z");
  const lily = part("M-27,-85Q-4,-106 22,-90Q20,-84 14,-87Q10,-78 4,-86Q-2,-82 -8,-85Q-12,-70 -18,-82Q-24,-78 -27,-85Z", MOSS, 2.4)
    + part("M-10,-93Q-22,-94 -24,-104l9,2l3,-11l7,9l9,-4Q3,-95 -10,-93Z", "#ff9ad8", 2.2);
  const drips = pose === "idle" ? orb(44, -40, 4, VENOM) : spit(pose, 42, -54, VENOM);
  return put(0, pose === "fall" ? 30 : 0, tentacles + bell + lily + pair(2, -68, 19, stare(pose, "#f0ffc8")) + put(12, -55, mouth(pose, 3), 0.65) + drips);
});

const bog_toad = blob((pose) => {
  const throat = pose === "windup" ? part(oval(24, -22, 25, 19), "#ffe9a0") + shine(oval(32, -24, 7, 5)) : flat("M-6,-8Q-2,-32 41,-35Q40,-6 16,-4Z", "#ffe9a0");
  const lips = pose === "strike" ? part("M2,-40L43,-44Q36,-18 2,-40Z", GULLET) + rod("M22,-36Q46,-46 72,-42", TONGUE, 4) + part(oval(74, -42, 7), TONGUE)
    : part("M14,-39l3,-8l4,8ZM31,-40l3,-8l3,8Z", "#fff", 1.5) + line("M0,-35Q8,-42 43,-40", INK, 3);
  return far("M22,-20L26,0H46Q44,-6 36,-7V-22Z", COAT) + part("M-40,-12Q-44,-50 -8,-58Q-6,-76 8,-74Q17,-73 19,-63Q36,-78 39,-56Q48,-44 41,-30Q38,-2 8,-2H-24Z", COAT) + throat
    + part(oval(-20, -47, 5) + oval(-32, -38, 3.5) + oval(-10, -39, 3), "#b06ae0", 2) + part("M-12,-10Q-8,-32 -28,-31Q-48,-28 -42,-6Q-40,0 -30,0H-4Q-2,-8 -18,-8", COAT)
    + shade("M-42,-16Q-36,-4 -18,-7L-6,-1H-32Q-42,-2 -42,-16Z") + part("M-2,-24L2,0H22Q20,-7 11,-7L10,-22", COAT) + pair(6, -61, 24, glare(pose, "#ffc845"), 1.1) + lips;
});

/** @type {Record<string, Figure>} */
export default { slime, boss_slime, mire_jelly, bog_toad };
