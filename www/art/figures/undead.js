// The walking dead, and the scarecrow that keeps them company.
import { COAT, INK, flat, glow, line, oval, part, put, rod, shade, shine, star } from "../pen.js";
import { person } from "../plans/person.js";
import { GOLD, IRON, LEATHER, STEEL, WOOD, buckler, rags, robe, sword, tornCape } from "../plans/person-gear.js";
import { BONE, attacking, elfEar, embers, face, glare, skull, unlessShut } from "../plans/person-heads.js";

/** @import { Figure } from "../pen.js" */

const RUST = "#b5642e";
const STRAW = "#ffdc6a";
const LAPIS = "#3560d0";
const WRAPPING = "#e6dcbe";
const GULLET = "#4a1430";

const ribcage = rod("M1,-50V-22", COAT, 4) + part("M-14,-50H16Q21,-34 12,-29L3,-33L-8,-29Q-19,-34 -14,-50Z", COAT, 2.8) + line("M-13,-43l11,2M17,-43l-9,2M-12,-36l9,0M16,-36h-8", INK, 2.2);

const skeleton = person({
  head: (pose) => skull(pose, "#ff6a4a") + line("M-4,-24l3,7l-5,4l3,4", INK, 1.8),
  body: ribcage + part("M-14,-25Q0,-21 15,-25L14,-14l-6,-3l-5,7l-6,-7l-10,3Z", "#b8404e", 2.6),
  legs: [COAT, COAT, 3.5],
  arms: [COAT, COAT, 3.5],
  weapon: sword("#c4c8d4", RUST, 46) + flat("M6,-40l-5,3l5,3Z", INK) + flat("M-4,-26l5,4l-5,7Z", RUST),
  shield: put(-9, 0, buckler(WOOD), 0.9),
});

/** @type {Figure} */
const zombieHead = (pose) => {
  const scalp = part("M-25,0Q-30,-24 -8,-27L-4,-14L-11,-16L-13,-6L-18,-9Z", "#44385c", 2.4) + part("M-4,-23Q-4,-33 5,-30Q12,-35 16,-28Q25,-27 22,-16L14,-19L9,-15L4,-19Z", "#ff9ab0", 2.6);
  const stare = part(oval(1, 1, 7.5) + oval(19, 3, 4.6), "#fffbd8", 2.2) + line("M3,0h0M20,4h0", INK, 4);
  const jaw = part(attacking(pose) ? "M1,12L20,11Q21,26 10,26T1,12Z" : "M1,15L19,12Q19,20 10,20Q2,21 1,15Z", GULLET, 2.2) + flat("M6,13h4v4h-4ZM13,12h3v4h-3Z", BONE);
  return face(COAT) + scalp + unlessShut(pose, INK, stare) + jaw + line("M-18,6l10,10M-17,12l5,-4M-13,16l5,-4", INK, 1.6);
};

const zombie = person({
  head: zombieHead,
  neck: [6, -72],
  body: rags("#6c8cc8") + flat("M-12,-28l6,-5l5,6l-5,5Z", COAT),
  legs: [LEATHER, COAT, 7],
  arms: [COAT, COAT, 6],
  grip: "claw",
  weapon: rod("M-2,-2l3,-9l5,-1M3,0l5,-5", COAT, 2),
  offhand: rod("M-2,-2l3,-9l5,-1M3,0l5,-5", COAT, 2),
});

/** @type {Figure} */
const ghoulHead = (pose) => {
  const drop = attacking(pose) ? 32 : 23;
  const maw = part(`M-8,10Q10,15 28,9Q26,${drop} 11,${drop}Q-6,${drop} -8,10Z`, GULLET, 2.6) + flat(`M-5,11l4,8l3,-6l4,7l4,-7l4,7l3,-7l4,6l4,-8Z`, "#fff");
  return line("M-10,-23q-4,-9 -13,-9M0,-24q-1,-9 -9,-12M9,-23q1,-7 -3,-11", INK, 2.4) + face(COAT) + shine(oval(8, -16, 9, 3.4)) + elfEar(COAT) + put(0, -3, glare(pose, "#ffe84a")) + maw;
};

const hunch = part("M-28,-50l-9,-5l10,-4l-3,-10l11,3l2,-10l9,9Z", BONE, 2.4) + part("M-16,-18Q-38,-44 -20,-62Q-2,-72 18,-52L14,-18Z", COAT) + shade("M-15,-19Q-35,-44 -20,-60Q-22,-40 -5,-19Z");

const talons = part("M-8,-3Q-15,-12 -10,-22L-3,-8Q-4,-18 2,-25L4,-8Q8,-16 14,-19L8,-1Z", BONE, 2.2) + part(oval(0, -1, 8), COAT, 2.8);

const ghoul = person({
  head: ghoulHead,
  neck: [14, -65],
  body: hunch + part("M-18,-25Q0,-20 16,-25L14,-12l-7,-4l-6,7l-6,-7l-11,4Z", LEATHER, 2.6),
  legs: [COAT, COAT, 5],
  arms: [COAT, COAT, 6],
  grip: "prowl",
  weapon: talons,
  offhand: talons,
  girth: 24,
});

/** @type {Figure} */
const scarecrowHead = (pose) => {
  const straw = part("M-20,-14L-38,0L-28,0L-34,12L-20,8H24L36,6L30,-2L37,-6L24,-14Z", STRAW, 2.4) + part(star(2, 20, 19, 11, 7), STRAW, 2.4);
  const holes = flat(oval(1, 2, 7) + oval(19, 2, 6), INK) + embers(pose, "#ffa02e");
  const grin = attacking(pose) ? part("M-4,11l7,3l4,-3l5,3l4,-3l7,0Q18,24 9,22T-4,11Z", "#ff8a2c", 2) : line("M-5,12Q9,21 23,12M0,12l-2,6M7,14v6M14,14v6M19,12l2,5", INK, 1.8);
  const hat = part("M-19,-16L-13,-42L2,-37L12,-43L21,-17Z", WOOD) + line("M-16,-22H18", "#d8484e", 4) + part("M-40,-6Q-24,-22 0,-19Q24,-22 41,-14L31,-11L28,-14L22,-9Q-10,-13 -40,-6Z", WOOD);
  return straw + face(COAT) + holes + grin + hat;
};

const crow = part("M-46,-50L-38,-58Q-40,-72 -31,-70Q-26,-68 -27,-60Q-28,-50 -46,-50Z", "#3c3860", 2.4) + part("M-38,-68l-8,3l8,2Z", GOLD, 1.4) + line("M-34,-65h0", "#fff", 2.6);

const scarecrow = person({
  head: scarecrowHead,
  back: rod("M-44,-47H0", WOOD, 3.4) + put(-6, 0, crow),
  body: part("M-5,-20H5V0H-5Z", WOOD) + part("M-18,-24l-2,14l8,-4l3,6l6,-7l8,6l3,-6l11,4l-2,-13Z", STRAW, 2.2) + put(0, -3, rags("#c8504a")) + part("M3,-38l11,-1l1,10l-11,1Z", "#5c94d0", 1.8),
  arms: ["#c8504a", STRAW],
  grip: "thrust",
  weapon: rod("M0,26V-48", WOOD, 3) + rod("M-10,-70V-56Q0,-42 10,-56V-70M0,-48V-74", STEEL, 2),
});

/** @type {Figure} */
const headmanHead = (pose) => {
  const beard = part("M-8,14Q8,20 24,13Q27,28 11,37L8,31L2,34Q-10,26 -8,14Z", "#c4e4f0", 2.6) + line("M4,22h12", INK, attacking(pose) ? 6 : 2.4);
  const topHat = part("M-18,-16L-24,-48L-4,-50L0,-44L4,-51L21,-50L20,-17Z", "#443a6c") + flat("M-18,-27H19V-18H-17Z", "#d8384e") + part("M1,-29h10v10h-10Z", GOLD, 2)
    + rod("M-31,-12Q0,-20 33,-15", "#443a6c", 4);
  return part("M-20,-14Q-36,0 -33,20L-26,14L-22,22L-12,8Z", "#c4e4f0", 2.6) + skull(pose, "#6fe4ff") + beard + topHat;
};

const handbell = rod("M0,8V-14", LEATHER, 3.4) + part(oval(0, -43, 4), IRON, 2.4) + part("M-16,-40Q-9,-34 -9,-23Q-8,-13 0,-13Q8,-13 9,-23Q9,-34 16,-40Z", GOLD) + line("M-10,-35H10", INK, 1.8, 0.5);
const chainOfOffice = rod("M-15,-47Q-10,-24 4,-24Q18,-26 18,-46", GOLD, 3) + part(star(4, -18, 11, 8, 8), GOLD, 2.2) + flat(oval(4, -18, 4), "#d8384e");
const lantern = glow(0, 12, 17, "#6fe4ff") + part("M-7,9L0,3L7,9V22H-7Z", "#9ff0ff", 2.6) + line("M-7,9H7M0,9V22", INK, 1.8);

const headman = person({
  head: headmanHead,
  back: tornCape("#443a6c"),
  body: put(0, 0, robe(COAT, "#fff"), 1.2, 1) + rod("M-14,-46L22,-14", "#d8384e", 7) + chainOfOffice,
  arms: [COAT, BONE],
  grip: "heave",
  weapon: handbell,
  trail: "#6fe4ff",
  offhand: lantern,
});

/** @type {Figure} */
const kingHead = (pose) => {
  const nemes = part("M-22,36L-24,20L-40,14Q-36,-34 3,-34Q40,-34 40,12L29,20L28,34H18L16,18H-8L-10,36Z", GOLD);
  const stripes = line("M-36,8H-18M-35,-3H-18M-30,-15l12,4M-20,-26l9,9M-5,-31l3,11M19,-28l-4,9M31,-17l-7,5M36,-4h-8M37,7h-8M-20,28h8M21,27h5", LAPIS, 4.6);
  const mummy = part("M-15,-14H27V6Q26,24 7,24Q-15,24 -15,4Z", WRAPPING, 2.8) + flat("M-12,-6L10,-2L27,-6V8L10,10L-11,8Z", INK) + line("M-12,13L22,17M0,22L25,11", "#9c8c68", 1.8);
  const gape = attacking(pose) ? part("M2,13h16l-3,9h-10Z", COAT, 2.2) : "";
  const cobra = rod("M-15,-14H27", GOLD, 3) + part("M7,-12Q-3,-28 2,-38Q7,-45 12,-38Q17,-28 7,-12Z", "#3fd0a8", 2.6) + flat(oval(7, -33, 2.6, 3.4), "#ff4a5a");
  return nemes + stripes + shade("M-38,13Q-35,-20 -16,-29Q-26,-10 -22,18Z") + mummy + embers(pose, COAT) + gape + part("M3,23h9l2,13h-10Z", LAPIS, 2.4) + cobra;
};

const bandages = line("M-17,-36L20,-28M-21,-18L21,-24M-21,-18L24,-10M-23,-7L4,-13", "#9c8c68", 1.8);
const chain = "M-19,-40L24,-10M20,-40L-24,-10";
const seal = rod(chain, IRON, 2.4) + `<g stroke-dasharray="1 7">${line(chain, INK, 2.6)}</g>` + glow(1, -24, 18, COAT) + part(star(1, -24, 10.5, 8.5, 8), "#d8384e", 2.2) + flat(oval(1, -26, 3)
  + "M0,-25h2l2,7h-6Z", INK);
const crook = "M0,32V-46Q-2,-62 10,-62Q21,-60 17,-47";

const sealedKing = person({
  head: kingHead,
  neck: [3, -78],
  back: put(0, 0, tornCape("#8a48d8"), 1.1),
  body: put(0, 0, robe(WRAPPING, GOLD) + bandages, 1.1) + seal,
  arms: [WRAPPING, WRAPPING, 8],
  grip: "cast",
  weapon: (pose) => (attacking(pose) ? glow(6, -50, 21, COAT) : "") + rod(crook, GOLD, 4.4) + line("M0,-14v-4M0,-28v-4M0,-42v-4M8,-62h3M0,18v-4", LAPIS, 4.4),
  size: 1.12,
  girth: 23,
});

/** @type {Record<string, Figure>} */
export default { skeleton, zombie, ghoul, scarecrow, headman, sealed_king: sealedKing };
