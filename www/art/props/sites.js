// The sites of the field. A tile is 100 wide.
import { INK, box, flat, glow, line, oval, part, put, rod, shade, shine, star } from "../pen.js";
import { LAMP, WOOD, arch, battlement, flag, footing, spire, wall } from "../plans/masonry.js";

/** @import { Prop } from "../pen.js" */

const [PLASTER, SLATE, STONE, MOSS, MINT] = ["#f4ead0", "#4c70dc", "#b4acc8", "#62a858", "#7fe8cc"];

/** @type {(x: number) => string} */
const turret = (x) => wall(x, -2, 22, 88, PLASTER) + arch(x - 2, -46, 7, 24, LAMP) + spire(x, -90, 30, 54, SLATE);
const academy =
  footing(112) +
  wall(0, -6, 70, 58, "#dccfb4") +
  part(box(-70, -80, 140, 20), SLATE) +
  turret(-74) +
  turret(74) +
  wall(0, 2, 35, 120, PLASTER) +
  flag(0, -178, "#f6bc56") +
  spire(0, -118, 45, 68, SLATE) +
  part(oval(0, -86, 15), LAMP) +
  flat(star(0, -86, 11, 4.5, 5), "#c8781c") +
  arch(0, 2, 18, 52, WOOD) +
  line("M0,2V-48", INK, 2.2) +
  part(box(-26, 0, 52, 8), STONE);

/** @type {(stone: string, roofs: string, windows: string, banner: string, gate: string) => string} */
const castle = (stone, roofs, windows, banner, gate) =>
  footing(116) +
  wall(0, -30, 32, 104, stone) +
  flag(0, -182, banner) +
  spire(0, -134, 42, 58, roofs) +
  arch(-2, -96, 8, 26, windows) +
  wall(0, 0, 62, 68, stone) +
  battlement(0, -70, 56, 5, stone) +
  [-76, 76].map((x) => wall(x, 4, 24, 102, stone) + spire(x, -98, 32, 52, roofs) + arch(x - 2, -52, 6, 24, windows)).join("") +
  gate;

const portcullis =
  arch(0, 0, 23, 52, "#58182c") +
  line("M-12,0V-46M0,0V-50M12,0V-46M-22,-14H22M-22,-30H22", INK, 3) +
  part("M-12,-64a12,12 0 1 1 24,0l-5,4v7h-14v-7Z", "#f0e8d8", 2.6) +
  flat(oval(-5, -66, 3.4) + oval(5, -66, 3.4), INK);

const waystone =
  footing(52) +
  glow(0, -72, 58, MINT) +
  part("M-40,2L-34,-16H34L40,2Z", "#8c84a4") +
  part("M-24,-16L-19,-110L0,-134L19,-110L24,-16Z", STONE) +
  shade("M0,-134L19,-110L24,-16H9L8,-108Z") +
  shine("M-15,-108L-3,-124L-10,-100Z") +
  rod("M-2,-98L9,-80L-2,-62L-13,-80ZM-2,-62V-36", MINT, 1.5) +
  flat("M-33,-1L-30,-14H-14Q-12,-4 -2,-1Z", MOSS);

/** @type {(x: number, height: number) => string} */
const pillar = (x, height) => wall(x, -10, 13, height, STONE) + part(box(x - 17, -20, 34, 10), STONE);
const ruin =
  footing(98) +
  glow(0, -56, 84, "#b878ff") +
  arch(0, -10, 34, 96, "#3c1c70") +
  flat(oval(0, -50, 22, 34), "#a868f8", 0.7) +
  line("M-2,-50q8,-2 6,8t-15,2t4,-24t22,12", "#f0dcff", 3) +
  pillar(-42, 92) +
  pillar(42, 92) +
  part("M-62,-100V-118L-4,-146L14,-136L10,-124L28,-128L36,-116L60,-116V-100Z", STONE) +
  line("M-62,-114H20M-20,-114l6,14", INK, 2.2, 0.5) +
  flat("M-60,-118L-30,-132Q-24,-112 -38,-112Q-38,-88 -48,-100Q-56,-80 -60,-102Z", MOSS) +
  part("M68,-2V-52L78,-44L90,-56V-2Z", STONE) +
  shade("M81,-47L90,-56V-2H81Z") +
  part("M-94,0L-90,-20L-72,-24L-66,0Z", STONE) +
  part(box(-64, -10, 128, 13), "#8c84a4");

const plot =
  flat(oval(0, -12, 70, 24), "#b89460") +
  line("M-58,-26L-52,-4H52L58,-26", "#f0e0b8", 2.4) +
  rod("M-58,-12V-34M58,-12V-34M-52,8V-14M52,8V-14", WOOD, 3) +
  part(box(8, -44, 32, 30), "#c89050") +
  line("M8,-44L40,-14M40,-44L8,-14", INK, 2.2) +
  rod("M-18,-12V-70", WOOD, 2) +
  put(-18, -62, flag(0, 0, PLASTER), 1.5);

const outpost =
  footing(76) +
  wall(0, 0, 54, 56, "#c08850") +
  line("M-54,-19H54M-54,-38H54", INK, 2, 0.4) +
  flag(0, -112, MINT) +
  part("M-68,-52L0,-116L68,-52Z", "#38a890") +
  shade("M0,-116L68,-52H24Z") +
  part(oval(0, -76, 9), LAMP, 2.6) +
  arch(0, 0, 16, 42, "#583420");

/** @type {Record<string, Prop>} */
export default {
  academy: { box: [-112, -218, 232, 242], art: academy },
  waystone: { box: [-60, -138, 120, 150], art: waystone },
  ruin: { box: [-100, -150, 204, 180], art: ruin },
  plot: { box: [-74, -120, 148, 136], art: plot },
  outpost: { box: [-76, -152, 160, 168], art: outpost },
  fortress: { box: [-116, -222, 240, 246], art: castle("#746c94", "#cc3850", "#ffb050", "#30203c", portcullis) },
  taken_fortress: { box: [-116, -222, 240, 246], art: castle("#c8c0d4", SLATE, LAMP, "#f6bc56", arch(0, 0, 23, 52, LAMP)) },
};
