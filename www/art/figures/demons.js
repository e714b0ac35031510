// Fiends and other creatures of the night.
import { COAT, INK, line, part, star } from "../pen.js";
import { brute } from "../plans/brute.js";
import { BONE } from "../plans/brute-faces.js";
import { GOLD, barbedTail, belly, buckler, claws, flameSword, hoof, loincloth, moonStaff, muscles } from "../plans/brute-gear.js";
import { scimitar, shirt, spell, spikedPauldron, talons, trident, wings } from "../plans/brute-gear.js";
import { devilHead, gargoyleHead, goatHead, impHead, skullHead, wolfHead } from "../plans/brute-heads.js";

/** @import { Figure } from "../pen.js" */

const NIGHT = "#665088";
const DENIM = "#4a5ea8";

const hackles = part("M20,-26L0,-32L0,-24L-18,-24L-14,-15L-29,-9L-20,-3L-30,9L-17,9L-18,20L4,12Z", "#666a98");
const bushyTail = part("M2,-6Q-18,0 -26,-10L-42,-18Q-44,-8 -39,-2L-44,0Q-26,22 2,4Z", "#666a98");
const chestFur = part("M-8,-36L-7,-22L-2,-24L1,-14L5,-18L9,-9L12,-19L17,-17L19,-34Z", "#eef0fa", 2);
const robe = part("M-19,-40Q-22,-10 -25,15L-16,12L-8,17L2,13L12,16L24,13Q22,-10 19,-38Z", COAT) + part("M0,-36L-2,14L12,16L14,-36Z", NIGHT, 2) + line(star(6, -4, 6, 2.4, 5), GOLD, 1.6);
const ribs = line("M7,-32L7,-12M-5,-28Q7,-21 18,-28M-3,-21Q7,-14 17,-21", "#ff8a30", 2.6);

/** @type {Record<string, Figure>} */
export default {
  werewolf: brute({
    build: "burly", style: "claw", head: wolfHead, weapon: claws, offhand: claws, back: hackles, tail: bushyTail, garb: chestFur + loincloth(DENIM), legs: DENIM, foot: talons,
  }),
  gargoyle: brute({
    build: "lean", size: 0.94, style: "claw", head: gargoyleHead, weapon: claws, offhand: claws, back: wings("#66708a", 1), tail: barbedTail, foot: talons,
    garb: belly + muscles + line("M-10,-10L-5,-6L-8,0", INK, 1.4),
  }),
  imp_warrior: brute({
    build: "scrawny", head: impHead, weapon: scimitar, rest: [-25, 35, 98], shield: buckler, back: wings("#8a3a78", 0.75), tail: barbedTail,
    garb: shirt("#5a5478") + loincloth("#8a3a78"), foot: hoof,
  }),
  baphomet: brute({
    build: "lean", style: "cast", head: goatHead, weapon: moonStaff, offhand: spell("#7dffb0"), back: wings("#7050a8", 1.05), garb: robe, skin: "#d8cce4", cuffs: GOLD, foot: hoof,
  }),
  demon: brute({
    build: "burly", style: "cast", head: devilHead, weapon: trident, offhand: spell("#ffa43c"), back: wings("#8a3058", 1.05), tail: barbedTail,
    garb: muscles + loincloth(NIGHT), legs: NIGHT, cuffs: GOLD, foot: hoof,
  }),
  archdemon: brute({
    build: "huge", size: 0.97, style: "cast", head: skullHead, weapon: flameSword, offhand: spell("#d890ff"), back: wings("#a02848", 1.1), tail: barbedTail, pauldron: spikedPauldron(NIGHT),
    garb: shirt(NIGHT) + ribs + loincloth("#a02848", BONE), legs: NIGHT, cuffs: NIGHT, foot: talons,
  }),
};
