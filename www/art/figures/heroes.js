// The six heroes.
import { COAT, INK, flat, glow, line, oval, part, put, rod, shade, shine, star, turn } from "../pen.js";
import { person } from "../plans/person.js";
import { GOLD, IRON, LEATHER, STEEL, WOOD, belt, bow, cape, dagger, heater, quiver, robe, sword, tunic } from "../plans/person-gear.js";
import { BONE, BROWN, FAIR, TAN, attacking, blush, elfEar, embers, eyes, face, helm, hood, mouth, unlessShut } from "../plans/person-heads.js";

/** @import { Figure } from "../pen.js" */

const SCARLET = "#ea4a55";
const ROYAL = "#3f74e8";
const FOREST = "#2f8450";
const NIGHT = "#3a3560";
const MINT = "#86f5c4";
const LINEN = "#fbf6ea";

/** The visor snaps shut for a blow. @type {Figure} */
const knightHead = (pose) => {
  const plume = part("M2,-27Q4,-52 -20,-50Q-38,-48 -46,-30Q-38,-34 -34,-32Q-42,-24 -39,-12Q-28,-30 -10,-27Z", SCARLET) + shine("M-4,-40Q-16,-52 -32,-41Q-16,-45 -4,-36Z");
  const shut = part("M-16,-8Q8,-10 30,-10L37,9Q26,26 6,25Q-12,20 -16,-8Z", STEEL) + flat("M-7,-4H31L33,8H-4Z", INK) + embers(pose, "#8fe8ff") + line("M11,13v7M18,13v6M25,13v3");
  const fringe = part("M-11,-10H26Q22,-3 16,-8Q10,-1 6,-7Q-2,-1 -11,-2Z", "#b5642e", 2);
  const open = part("M-11,-12H27Q32,22 7,22Q-14,22 -11,-12Z", FAIR, 2.6) + fringe + blush + eyes(pose, ROYAL) + mouth(pose);
  const lifted = part("M-20,-7Q-8,-28 22,-34L37,-17Q28,-10 22,-11Q0,-15 -15,0Z", STEEL) + line("M8,-25l3,6M15,-27l3,8M22,-28l4,9");
  return plume + helm(COAT) + (attacking(pose) ? shut : open + lifted) + part(oval(-17, -2, 4.6), GOLD, 2.4);
};

const knight = person({
  head: knightHead,
  back: cape(SCARLET),
  body: tunic(COAT) + part("M-3,-50H13L15,-12L6,-8L-4,-12Z", ROYAL, 2.2) + belt(LEATHER),
  legs: ["#59648a", COAT],
  arms: [COAT, IRON, 8],
  weapon: sword(STEEL, GOLD, 52, 6.5),
  shield: heater(ROYAL, GOLD) + flat(star(0, -1, 11, 3.6, 4), "#fff"),
});

/** @type {Figure} */
const rangerHead = (pose) => {
  const fringe = part("M-25,6Q-30,-20 -8,-22H24Q31,-12 28,-2Q20,-5 15,-13Q8,-3 -3,-5L-1,-10Q-8,-3 -11,-2L-13,14Z", "#ffd05e", 2.6);
  const feather = part("M-10,-22Q-34,-26 -38,-54Q-14,-50 -10,-22Z", SCARLET, 2.6) + line("M-12,-24L-29,-44", "#ffd0c0", 1.6);
  const crown = part("M-26,-16Q-20,-36 -4,-44Q14,-38 28,-18Z", COAT) + shine("M-2,-39Q10,-35 17,-26Q7,-32 -3,-34Z");
  const brim = part("M-31,-9L-30,-27Q-2,-22 40,-17Q10,-10 -31,-9Z", FOREST);
  return face(FAIR) + blush + fringe + eyes(pose, "#45c070") + mouth(pose) + elfEar(FAIR) + crown + feather + brim;
};

const ranger = person({
  head: rangerHead,
  hair: part("M-20,-8Q-40,4 -34,18Q-46,26 -46,40Q-26,40 -24,24Q-12,20 -10,10Z", "#ffd05e") + line("M-34,19l9,4", SCARLET, 4),
  back: put(-4, 16, quiver(SCARLET)),
  body: tunic(COAT) + line("M-12,-47L15,-30", LEATHER, 4) + belt(LEATHER) + part("M-17,-52H17L20,-43L10,-45L5,-38L-3,-44L-19,-41Z", FOREST, 2.4),
  legs: ["#e8d8b0", WOOD, 7],
  arms: [FOREST, FAIR, 6],
  grip: "bow",
  weapon: bow("#e09a48", SCARLET),
});

/** @type {Figure} */
const mageHead = (pose) => {
  const fringe = part("M-25,-14H27Q30,-6 28,0Q20,-3 17,-9Q12,-2 6,-4L4,-9Q-2,-2 -10,-2Q-8,14 -14,24Q-28,14 -25,-14Z", LINEN, 2.6);
  const cone = part("M-21,-18Q-14,-36 -12,-46Q-22,-48 -33,-38Q-28,-62 -4,-60Q12,-52 21,-18Z", COAT) + shade("M-19,-20L-10,-47Q-18,-52 -29,-44Q-20,-56 -5,-52Q-8,-36 -7,-20Z");
  const band = part("M-18,-28Q0,-24 18,-29L21,-18H-21Z", "#6a2a4a", 2.4) + part(star(7, -27, 8.5, 4, 5), GOLD, 1.8);
  const brim = part("M-42,-6Q-32,-22 0,-20Q26,-24 38,-15Q26,-9 2,-10Q-22,-10 -42,-6Z", COAT);
  return face(FAIR) + blush + fringe + eyes(pose, "#ff9a3c") + mouth(pose) + cone + brim + band;
};

const FLAME = "M0,10Q-13,8 -11,-4Q-10,-9 -6,-12L-4,-7Q-4,-17 4,-22Q3,-13 9,-8Q16,8 0,10Z";

/** @type {Figure} */
const fireStaff = (pose) => {
  const fire = glow(0, -3, 21, "#ffa43c") + part(FLAME, "#ff8a2c", 2.4) + put(0, 3, flat(FLAME, "#fff08a"), 0.55);
  const shaft = rod("M0,31V-38", WOOD, 3.4) + rod("M-9,-47Q-8,-38 0,-38T9,-47", GOLD, 2.6);
  return (pose === "fall" ? "" : put(0, attacking(pose) ? -56 : -52, fire, attacking(pose) ? 1.35 : 1)) + shaft;
};

const mage = person({
  head: mageHead,
  hair: part("M-22,-12Q-38,6 -33,22Q-34,30 -41,32Q-26,42 -10,30H22Q32,20 26,-6Z", "#ddd2ea"),
  body: robe(COAT, GOLD) + part("M6,-30L15,-2H-1Z", "#6a2a4a", 2) + belt("#6a2a4a", 19) + part(oval(6, -44, 3.6), GOLD, 2),
  arms: [COAT, FAIR],
  grip: "cast",
  weapon: fireStaff,
});

/** One antler, one ram's horn and odd eyes: the sage is part chimera himself. @type {Figure} */
const sageHead = (pose) => {
  const antler = rod("M14,-28Q26,-38 23,-54M22,-38Q32,-38 36,-47M23,-44l-9,-6", BONE, 3.2);
  const horn = part("M-4,-28Q-14,-46 -32,-37Q-46,-26 -38,-9Q-30,2 -18,-6Q-30,-8 -29,-19Q-24,-29 -13,-19Z", GOLD) + line("M-17,-38l-2,11M-33,-33l7,8M-39,-18l8,0", INK, 1.8, 0.55);
  const stare = glow(2, 2, 10, MINT) + flat(oval(2, 2, 4.4, 5.6), MINT) + flat(oval(18, 2, 4, 5.2), GOLD) + line("M18.5,-1v6", INK, 1.8);
  const beard = part("M-7,13Q2,9 11,13Q20,9 27,12Q28,30 12,42L9,35L4,38Q-8,28 -7,13Z", LINEN, 2.6) + line("M1,20Q8,20 11,15Q15,20 22,19", INK, 1.8, 0.5);
  return antler + face("#241a3a") + hood(COAT) + (attacking(pose) ? embers(pose, MINT, GOLD) : unlessShut(pose, MINT, stare)) + beard + horn;
};

/** @type {Figure} */
const crookedStaff = (pose) => {
  const light = pose === "fall" ? "" : glow(3, -47, attacking(pose) ? 28 : 17, MINT);
  return light + rod("M0,31L2,-10L-1,-30Q-14,-42 -8,-54Q0,-64 12,-56", WOOD, 3.4) + part(oval(4, -46, 7), "#3fdc94", 2.4) + shine(oval(2, -48, 3));
};

const openTome = part("M-20,-8H20V13L0,16L-20,13Z", SCARLET, 2.6) + part("M0,-8Q-8,-15 -17,-12V8Q-8,6 0,12Q8,6 17,8V-12Q8,-15 0,-8Z", LINEN, 2.2)
  + line("M0,-8V12M-13,-6l8,2M-13,1l8,2M13,-6l-8,2M13,1l-8,2", INK, 1.6);

const sage = person({
  head: sageHead,
  back: part("M-18,-20Q-38,-14 -38,-30Q-38,-38 -47,-42Q-46,-34 -49,-26Q-50,-2 -20,-6Z", "#3fbc8c") + line("M-46,-24l6,-2M-41,-13l4,-4", INK, 1.8, 0.5),
  body: robe(COAT, MINT) + belt(LEATHER, 19) + part("M-8,-25h6v11q-3,3 -6,0Z", SCARLET, 2),
  arms: [COAT, "#3fbc8c"],
  grip: "cast",
  weapon: crookedStaff,
  shield: put(-3, 2, openTome),
});

/** @type {Figure} */
const rogueHead = (pose) => {
  const fringe = part("M-14,-18H26L28,-6L19,-11L11,-4L7,-11L-4,-6L-13,4Z", STEEL, 2.2);
  const mask = part("M-14,9Q2,13 11,9Q20,12 28,8Q28,24 8,27Q-12,26 -14,9Z", NIGHT, 2.6) + line("M11,13L12,23", "#fff", 1.8, 0.25);
  return face(TAN) + fringe + eyes(pose, GOLD, true) + mask + hood(COAT);
};

const rogue = person({
  head: rogueHead,
  neck: [5, -69],
  back: part("M-10,-52Q-32,-48 -54,-60L-48,-49L-57,-45Q-40,-40 -28,-43Q-38,-34 -48,-32Q-26,-24 -10,-44Z", COAT),
  body: tunic("#6c64b4") + line("M14,-46L-14,-29", WOOD, 4) + belt(COAT) + part("M11,-26h10v10q-5,3 -10,0Z", WOOD, 2.2),
  legs: [NIGHT, WOOD, 7],
  arms: ["#6c64b4", TAN, 6],
  weapon: put(0, 0, dagger, 1.15),
  offhand: turn(-125, 0, 0, put(0, 0, dagger, -0.9)),
  trail: COAT,
});

const DROP = "M0,-9Q7,0 6,3Q5,8 0,8T-6,3Q-7,0 0,-9Z";

/** @type {Figure} */
const clericHead = (pose) => {
  const bob = part("M-25,-14H27Q31,-4 28,2Q18,-2 12,-10Q2,-1 -11,-2Q-8,14 -13,22Q-36,24 -30,2Z", "#4a2c30", 2.6);
  const mitre = part("M-23,-14Q-32,-38 0,-56Q32,-38 25,-14Z", LINEN) + shade("M-22,-16Q-29,-37 -3,-52Q-17,-36 -12,-16Z") + flat("M-1,-52L2,-53L7,-49L10,-18H0Z", GOLD);
  const band = part("M-25,-20Q0,-24 26,-20V-12Q0,-16 -25,-11Z", GOLD, 2.6) + put(5, -33, part(DROP, COAT, 2.2));
  return face(BROWN) + blush + bob + eyes(pose, "#7a4630") + mouth(pose) + mitre + band;
};

const cleric = person({
  head: clericHead,
  hair: part("M-20,-16Q-38,0 -42,30L-32,27L-26,34L-10,0Z", COAT),
  body: robe(LINEN, GOLD) + part("M0,-48H12L16,-8L7,-3L-1,-8Z", COAT, 2.2) + line("M7,-27v14M2,-22h10", "#fff", 2.8) + part("M-16,-53H16L21,-40Q2,-31 -21,-40Z", COAT, 2.4),
  arms: [LINEN, BROWN, 8],
  weapon: rod("M0,14V-34", WOOD, 3.6) + glow(0, -44, 22, "#bff0ff") + part(star(0, -44, 17, 11, 8), GOLD, 2.8) + part(oval(0, -44, 7), COAT, 2.2) + shine(oval(-2, -46, 2.6)),
  offhand: turn(-14, 0, 0, part("M-13,-20h20v23h-20Z", ROYAL, 2.8) + flat(star(-3, -11, 7, 2.6, 4), GOLD)),
  trail: "#9fe4ff",
});

/** @type {Record<string, Figure>} */
export default { knight, ranger, mage, sage, rogue, cleric };
