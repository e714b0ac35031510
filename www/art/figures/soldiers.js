// Soldiers, woodsmen and outlaws.
import { COAT, INK, flat, line, oval, part, put, rod, shade, shine } from "../pen.js";
import { person } from "../plans/person.js";
import { GOLD, IRON, LEATHER, STEEL, WOOD, axe, barrel, belt, bow, buckler, cape, crossbow, dagger, quiver, rags, sword, tunic } from "../plans/person-gear.js";
import { BONE, BROWN, FAIR, TAN, ear, eyes, face, glare, mouth, unlessShut } from "../plans/person-heads.js";

/** @import { Figure } from "../pen.js" */

const FROWN = "M6,16q5,-3 10,0";
const TROUSERS = "#5c5070";
const stubble = shade("M-12,10Q10,6 26,10Q22,21 4,21Q-8,20 -12,10Z");

const kettleHat = part("M-22,-14Q-22,-38 1,-38Q24,-38 24,-14Z", IRON) + shine("M4,-34Q17,-32 19,-21Q12,-29 4,-29Z") + line("M0,-37V-18") + part("M-37,-4L-24,-19H25L39,-7Q0,-13 -37,-4Z", "#b4bed8");
const moustache = part("M11,10Q20,7 29,12Q22,19 11,14Q0,20 -6,12Q4,7 11,10Z", "#6a3c22", 2);

const crossbowman = person({
  head: (pose) => face(FAIR) + part("M-25,-10H-11Q-12,14 0,23Q-30,26 -25,-10Z", "#6c7898", 2.6) + eyes(pose, WOOD, true) + moustache + kettleHat,
  back: part("M-42,-54Q-30,-64 -16,-56L-12,-14L-36,-10Z", "#c8484e") + line("M-29,-55L-24,-16", BONE, 4),
  body: tunic(COAT) + line("M-8,-48V-16M2,-48V-15M12,-48V-16", INK, 1.4, 0.35) + belt(LEATHER),
  legs: ["#c8484e", LEATHER],
  arms: [COAT, FAIR],
  grip: "crossbow",
  weapon: crossbow(WOOD),
});

const dentedPot = part("M-27,2Q-32,-30 -4,-32L2,-26L9,-31Q26,-27 27,-13Z", IRON) + flat(oval(-14, -16, 6, 4), "#b5642e") + part("M-29,-1L28,-17L29,-11L-28,6Z", "#6c7898", 2.4);
const brokenSword = rod("M0,8V-6", LEATHER, 2.5) + part("M-6,-8V-46l5,6l3,-5l4,9V-8Z", "#c4c8d4") + flat("M0,-30h5v12l-5,-4Z", "#b5642e") + rod("M-10,-9H10", IRON, 3);

const deserter = person({
  head: (pose) => face(TAN) + stubble + ear(TAN) + glare(pose) + mouth(pose, FROWN) + line("M-10,10l7,6", BONE, 4.5) + dentedPot,
  body: rags(COAT) + part("M4,-44h10v9h-10Z", BONE, 1.8) + line("M-19,-28Q0,-22 19,-28", "#e0c080", 3),
  legs: [TROUSERS, LEATHER],
  arms: [TAN, TAN, 6],
  weapon: brokenSword,
  shield: buckler(WOOD),
});

const headband = part("M-24,-10L-43,-14L-38,-5L-42,4Z", "#d8484e", 2.6) + part("M-25,-14Q0,-20 27,-14V-6Q0,-12 -25,-5Z", "#d8484e", 2.6);
const shockOfHair = part("M-24,4L-30,-20L-21,-21L-22,-33L-9,-28L-2,-39L6,-29L20,-34L19,-25L30,-22L26,-12L-12,-8L-14,6Z", "#5a3626");

const campArcher = person({
  head: (pose) => face(BROWN) + shockOfHair + ear(BROWN) + glare(pose) + mouth(pose, "M6,16l10,-2") + headband,
  back: put(-3, 4, quiver(BONE)),
  body: tunic(COAT) + part("M-15,-52H0L-2,-16L-21,-17Q-21,-36 -15,-52Z", WOOD, 2.2) + belt(LEATHER),
  legs: [TROUSERS, LEATHER, 7],
  arms: [COAT, BROWN, 6],
  grip: "bow",
  weapon: bow(WOOD, BONE),
});

const crest = part("M-18,-20L-38,-22Q-34,-52 0,-52Q20,-52 28,-40L13,-25Z", COAT) + line("M-21,-27l-8,-6M-12,-32l-6,-10M-1,-34v-12M9,-32l6,-10", INK, 1.8, 0.4);
const galea = part("M28,-8Q27,-31 1,-31Q-28,-31 -27,4L-35,14L-17,14Q-14,24 -3,23L-9,-6Z", GOLD) + shade("M-25,4Q-27,-20 -12,-27Q-20,-8 -16,12H-30Z") + rod("M-9,-10L29,-12", "#ffe49a", 2);

const sergeant = person({
  head: (pose) => face(TAN) + stubble + glare(pose) + mouth(pose, FROWN) + line("M23,8l-3,7", "#b8344a", 2) + crest + galea,
  back: cape(COAT),
  body: tunic(COAT) + part("M-15,-52H15L20,-27Q0,-20 -20,-27Z", GOLD, 2.6) + line("M-10,-22v7M0,-21v7M10,-22v7M-2,-38q8,4 16,-1"),
  legs: [TAN, LEATHER],
  arms: [TAN, TAN, 8],
  weapon: sword(STEEL, GOLD, 42, 7),
  shield: part("M-14,-19Q0,-23 14,-19V20Q0,24 -14,20Z", "#c8383e") + line("M-8,-14L8,15M8,-14L-8,15", GOLD, 3) + part(oval(0, 0, 5), GOLD, 2.2),
});

const furCap = part("M-25,-12Q-24,-35 1,-34Q25,-34 26,-12Z", COAT) + shine("M2,-30Q16,-30 20,-21Q10,-26 2,-26Z") + part("M-28,-19Q0,-24 29,-18V-8Q0,-13 -14,-8L-16,16Q-30,18 -28,-19Z", BONE, 2.6);
const chinBeard = part("M-15,6Q-6,14 2,11Q14,7 27,10Q28,30 7,30Q-14,28 -15,6Z", "#5a3626", 2.6);

const axeman = person({
  head: (pose) => face(TAN) + glare(pose) + chinBeard + part(oval(11, 18, 8, 5), TAN, 1) + put(0, 2, mouth(pose, FROWN)) + furCap,
  body: barrel(COAT) + line("M-10,-50V-26M14,-50V-26", LEATHER, 5) + put(0, 4, belt(LEATHER, 27)),
  legs: [TROUSERS, LEATHER, 10],
  arms: [TAN, TAN, 9],
  weapon: put(0, 4, axe, 1.1),
});

const hardHat = part("M-24,-12Q-24,-37 1,-37Q25,-37 26,-12Z", GOLD) + shade("M-22,-13Q-22,-30 -10,-34Q-16,-24 -14,-13Z") + part("M-2,-39h10V-18H-2Z", "#ffe49a", 2.2)
  + part("M-28,-16H27L40,-9H-28Z", GOLD, 2.6);
const tallyBoard = part("M-13,-17H13V18H-13Z", WOOD) + flat("M-9,-12H9V14H-9Z", "#fff") + line("M-5,-5H5M-5,2H5M-5,9H2", INK, 2) + part("M-5,-20H5v7H-5Z", STEEL, 2);
const bushyBeard = part("M-22,0Q-12,12 -4,11Q12,6 28,9Q36,22 27,30Q26,40 16,38Q8,46 0,38Q-12,40 -14,30Q-28,22 -22,0Z", "#d8622c") + line("M0,28l2,5M11,30v6M21,26l-1,5", INK, 1.8, 0.4);
const saw = part("M-6,-8V-62H8l7,5l-6,4l7,5l-6,4l7,5l-6,4l7,5l-6,4l7,5l-6,4l5,9Z", STEEL, 2.8) + shade("M-5,-9V-61H0V-9Z") + part("M-8,-12H12L8,9H-6Z", WOOD);

const foreman = person({
  head: (pose) => face(FAIR) + glare(pose) + bushyBeard + put(0, 5, mouth(pose, FROWN)) + part(oval(12, 10, 5, 4), "#f59a86", 2) + hardHat,
  neck: [3, -73],
  body: barrel(COAT) + line("M-16,-50V-17M-3,-50V-15M10,-50V-15M22,-46V-18M-24,-44H25M-26,-34H28", "#7a2430", 4, 0.5) + put(0, 5, belt(LEATHER, 27)),
  legs: ["#4668a8", LEATHER, 10],
  arms: [COAT, FAIR, 10],
  weapon: saw,
  shield: put(-10, 0, tallyBoard),
});

const lootSack = part("M-16,-56Q-34,-74 -49,-56Q-60,-34 -42,-24Q-18,-20 -16,-56Z", "#d8b878") + shade("M-52,-44Q-44,-30 -24,-32Q-32,-22 -43,-26Q-52,-32 -52,-44Z") + part(oval(-40, -48, 6), GOLD, 2);
const bandana = part("M-22,-12L-38,-22L-36,-10L-40,0Z", COAT, 2.6) + part("M-25,-4Q-26,-28 1,-28Q26,-28 27,-9Q0,-14 -25,-4Z", COAT) + flat(oval(-10, -17, 2.4) + oval(3, -21, 2.4)
  + oval(15, -17, 2.4), BONE);

/** @type {Figure} */
const robberHead = (pose) => {
  const mask = flat("M-24,-4Q0,-10 27,-6V9Q18,13 11,8Q0,14 -8,9L-24,3Z", "#2a2240") + unlessShut(pose, "#fff", glare(pose));
  return face(TAN) + stubble + mask + mouth(pose, "M4,16q8,4 14,-2") + bandana;
};

const robber = person({
  head: robberHead,
  back: lootSack,
  body: tunic(BONE) + line("M-15,-44Q0,-40 15,-44M-17,-35Q0,-31 17,-35", "#2a2240", 4.4) + put(0, 3, belt(LEATHER)),
  legs: [TROUSERS, LEATHER, 7],
  arms: [BONE, TAN, 6],
  weapon: dagger,
});

/** @type {Record<string, Figure>} */
export default { crossbowman, deserter, camp_archer: campArcher, sergeant, axeman, foreman, robber };
