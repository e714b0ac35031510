// The dark elves: dusk-blue skin, white hair and red eyes.
import { COAT, INK, flat, line, part, put, rod, shade, star } from "../pen.js";
import { person } from "../plans/person.js";
import { GOLD, STEEL, belt, bow, cape, crossbow, quiver, tornCape, tunic } from "../plans/person-gear.js";
import { elfEar, face, glare, hood, mouth } from "../plans/person-heads.js";

/** @import { Figure } from "../pen.js" */

const DUSK = "#9c9ce0";
const SILVER = "#f4f2ff";
const SABLE = "#383058";
const SMIRK = "M6,16q6,1 10,-3";

/** @type {Figure} */
const elfFace = (pose) => face(DUSK) + glare(pose, "#ff8a8a") + mouth(pose, SMIRK);

const sweptHair = part("M-25,12Q-34,-28 0,-28Q32,-28 28,2Q18,-4 10,-15Q2,-5 -10,-4L-13,20Z", SILVER, 2.8) + shade("M-24,8Q-30,-18 -12,-25Q-20,-8 -15,17Z");
const ponytail = part("M-8,-26Q-16,-52 -38,-40Q-52,-26 -44,0Q-42,14 -52,24Q-26,22 -28,-6Q-28,-20 -20,-18Z", SILVER) + line("M-24,-36Q-42,-28 -36,4", INK, 1.6, 0.3);

const archer = person({
  head: (pose) => elfFace(pose) + sweptHair + line("M-20,-14Q2,-22 26,-15", COAT, 3) + part(star(10, -18, 7, 4, 2), "#ff5270", 2) + elfEar(DUSK),
  hair: ponytail + rod("M-19,-24l7,-5", COAT, 3),
  back: cape(SABLE),
  body: tunic(COAT) + part("M-15,-52H15L17,-38L5,-31L-17,-38Z", SABLE, 2.2) + put(0, 2, belt(SABLE)),
  legs: [SABLE, COAT, 6],
  arms: [DUSK, SABLE, 5],
  grip: "bow",
  weapon: (pose) => part("M-6,-24L9,-29L0,-13ZM-6,24L9,29L0,13Z", STEEL, 2.2) + bow(COAT, "#ff5270")(pose),
});

const finnedHelm = part("M-26,2Q-28,-22 -12,-27L-20,-50Q6,-44 14,-27Q28,-20 28,-5L16,-7L10,3L4,-7L-11,-5L-12,6Z", COAT) + shade("M-24,0Q-26,-20 -9,-26L-16,-46Q-4,-34 -3,-24Q-14,-16 -13,2Z");
const scimitar = part("M-4,-8Q2,-38 -10,-64Q20,-44 6,-8Z", STEEL, 2.8) + shade("M-3,-9Q3,-38 -7,-60Q8,-40 1,-9Z") + rod("M0,8V-6M-8,-6L9,-9", GOLD, 2.5);

const blade = person({
  head: (pose) => elfFace(pose) + finnedHelm + line("M10,-6Q10,-28 -8,-41", GOLD, 2.4) + elfEar(DUSK),
  hair: part("M-22,-6Q-30,16 -42,30L-28,29L-26,38L-10,24H24L26,0Z", SILVER),
  body: tunic(SABLE) + part("M-15,-52H15L18,-36L4,-28L-18,-36Z", COAT, 2.2) + part("M-2,-27H11L9,-8L3,-12L-3,-8Z", COAT, 2.2) + line("M-19,-27Q0,-22 19,-27", GOLD, 2.6),
  legs: [SABLE, COAT, 7],
  arms: [SABLE, DUSK, 6],
  weapon: scimitar,
  offhand: put(0, 0, scimitar, -0.6, -0.42),
});

const scout = person({
  head: (pose) => elfFace(pose) + part("M-14,-18H26L28,-5L17,-10L8,-5L5,-10L-13,0Z", SILVER, 2.2) + hood(COAT) + put(-4, 0, elfEar(DUSK)),
  neck: [5, -69],
  back: tornCape(COAT) + put(0, 12, quiver(SILVER)),
  body: tunic(SABLE) + belt(COAT) + flat(star(5, -41, 5, 3, 2), GOLD),
  legs: [SABLE, "#6c64a4", 6],
  arms: [SABLE, DUSK, 6],
  grip: "crossbow",
  weapon: crossbow("#6c64a4"),
  size: 0.94,
});

/** @type {Record<string, Figure>} */
export default { dark_elf_archer: archer, dark_elf_blade: blade, dark_elf_scout: scout };
