// The four-legged animals of the field and the raids.
import { COAT, INK, flat, line, oval, part, put, rod, shade, shine } from "../pen.js";
import { beast, canine, pointedEar } from "../plans/beast.js";
import { BONE, bands, flame, glare, hinge, jaws, pair, spit } from "../plans/creature-parts.js";

/** @import { Figure, Pose } from "../pen.js" */

const PINK = "#ff9fa8";
const BRISTLE = "#5c3a34";

const wolf = beast({
  foot: "#f2f0fa",
  tail: part("M2,6Q-22,8 -28,-10l5,1Q-32,-20 -27,-36Q-12,-30 -8,-18l2,-5Q2,-12 2,6Z", COAT) + flat("M-26,-33Q-18,-30 -13,-23l-6,0l-1,6l-5,-2Z", "#f2f0fa"),
  back: shade("M-28,-10Q-20,-20 6,-19V-4l-8,-4l-5,6l-6,-6l-7,5Z") + part("M14,-44L-4,-38l6,4l-13,8l10,3l-7,9l11,0l0,10l9,-4l8,14l6,-9l6,3l3,-20Z", COAT) + flat("M16,-10l8,13l6,-9l5,3l2,-12Z", "#f2f0fa"),
  head: canine({ ear: pointedEar(23, COAT, "#4a4468"), muzzle: "#f2f0fa", iris: "#ffd84a" }),
});

/** @type {(pose: Pose) => string} */
const boarHead = (pose) =>
  hinge(8, -18, 20, pointedEar(17, COAT, PINK)) + put(2, 14, jaws(pose, 28, COAT, 3)) + part("M-23,0Q-22,-24 2,-23Q18,-22 23,-7L34,-5V14H6Q-22,28 -23,0Z", COAT)
  + shade("M-21,0Q-20,22 2,15Q-14,14 -15,-8Z") + hinge(-13, -14, -34, pointedEar(21, COAT, PINK)) + part(oval(34, 4, 8, 11), PINK) + line("M32,2v5M37,2v5", INK, 2.6)
  + pair(-1, -8, 17, glare(pose, "#ff9a6a"), 0.9) + part("M8,18Q28,24 25,-4Q19,10 9,9Z", BONE, 2.4);

const wild_boar = beast({
  legs: "stub",
  foot: BRISTLE,
  trunk: "M-36,-2Q-36,-30 -4,-36Q30,-40 31,-4Q28,18 0,16Q-34,20 -36,-2Z",
  neck: [30, -16],
  tail: rod("M-4,-2q-16,2 -14,-9q7,-5 6,3q-3,4 -10,0", PINK, 1.5),
  behind: part("M-32,-16l-6,-14l11,2l-2,-14l11,5l2,-14l10,8l6,-12l7,11l10,-8l6,22Z", BRISTLE),
  back: line("M-25,-16q-3,6 -2,11M-14,-22q-4,8 -3,15M-3,-26q-4,8 -3,15", BRISTLE, 3.4),
  head: boarHead,
});

/** @type {(x: number, y: number) => string} */
const ratEar = (x, y) => put(x, y, part(oval(0, 0, 12), COAT) + flat(oval(1, 1, 7), PINK));

/** @type {(pose: Pose) => string} */
const ratHead = (pose) =>
  ratEar(8, -22) + put(2, 10, jaws(pose, 24, "#efe6e0", 2)) + part("M21,9v10h7V9Z", "#fff2b0", 2) + part("M-18,0Q-18,-18 2,-17Q16,-16 36,3Q34,11 6,11Q-16,24 -18,0Z", COAT) + ratEar(-14, -17)
  + part(oval(35, 2, 4), PINK, 2.2) + put(7, -4, glare(pose, "#ff7a7a")) + line("M20,5L6,8M20,7L9,15M30,-5l5,-8", BONE, 1.2);

const RAT_TAIL = "M0,12Q-26,16 -24,-4Q-22,-16 -30,-24";

const rat = beast({
  legs: "stub",
  foot: PINK,
  trunk: "M-32,2Q-32,-26 -6,-25Q22,-22 28,0Q26,18 0,15Q-30,20 -32,2Z",
  neck: [27, -12],
  tail: rod(RAT_TAIL, PINK, 3) + bands(RAT_TAIL, "#c8607a", 3, "2 5"),
  back: shine("M-26,-6Q-23,-21 -8,-21Q-19,-16 -22,-5Z") + line("M-12,-10l-4,4M-4,-8l-4,4", INK, 2),
  head: ratHead,
});

/** @type {(pose: Pose) => string} */
const salamanderHead = (pose) =>
  hinge(-14, 4, -92, put(0, 0, flame(), 0.7)) + hinge(-10, -8, -42, flame()) + put(0, 8, jaws(pose, 34, "#ffe08a", 5))
  + part("M-20,0Q-20,-16 -6,-18Q2,-27 10,-19Q20,-24 24,-13Q38,-8 35,4Q34,8 28,8H2Q-18,22 -20,0Z", COAT) + shade("M-18,0Q-17,18 0,8Q-12,6 -13,-8Z")
  + pair(2, -12, 16, glare(pose, "#ffe66a")) + line("M29,-3h1", INK, 3) + spit(pose, 30, 18, "#ffb030");

const salamander = beast({
  legs: "stub",
  foot: "#ffe08a",
  trunk: "M-32,0Q-30,-16 -6,-16L20,-26Q34,-10 28,8Q22,18 0,15Q-30,18 -32,0Z",
  neck: [32, -26],
  tail: (pose) => (pose === "fall" ? "" : put(-21, -24, flame(), 1.1)) + part("M4,18Q-34,14 -22,-28Q-16,-4 6,-6Z", COAT),
  behind: hinge(-14, -12, -22, put(0, 0, flame(), 0.65)) + hinge(0, -14, -22, put(0, 0, flame(), 0.75)),
  back: flat(oval(-20, -6, 4, 3) + oval(-7, -3, 5, 4) + oval(5, -9, 4, 3), "#7a2430"),
  head: salamanderHead,
});

/** @type {Record<string, Figure>} */
export default { wolf, wild_boar, rat, salamander };
