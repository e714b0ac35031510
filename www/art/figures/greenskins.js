// Goblins, orcs and the giants that they fear.
import { COAT, INK, flat, line, oval, part, put, rod, shade, shine, turn } from "../pen.js";
import { brute, paw } from "../plans/brute.js";
import { BONE } from "../plans/brute-faces.js";
import { GOLD, IRON, LEATHER, RED, STEEL, WOOD, anchor, axe, baldric, belly, buckler, cleaver, dagger, greatAxe, hoof } from "../plans/brute-gear.js";
import { loincloth, muscles, pickaxe, scimitar, shirt, sling, spikedClub, spikedPauldron, stoneMaul, talons } from "../plans/brute-gear.js";
import { anglerHead, bullHead, goblinHead, minerHead, ogreHead, orcHead, trollHead } from "../plans/brute-heads.js";

/** @import { Figure } from "../pen.js" */

const DARK_IRON = "#666c8c";
const VERDIGRIS = "#3fae9c";

const tuft = part("M-10,-20Q-10,-28 -20,-32Q-8,-34 -3,-29Q-4,-36 -9,-40Q10,-36 11,-19Q0,-23 -10,-20Z", "#c8502c", 2.6);
const stockingCap = part("M-23,-10Q-24,-26 -18,-32L-34,-34Q-14,-50 6,-36Q22,-28 24,-14Q0,-21 -23,-10Z", RED) + part(oval(-36, -33, 5), BONE, 2.6);
const ponytail = part("M-6,-24Q-4,-42 -20,-42Q-34,-40 -38,-24Q-24,-34 -15,-21Z", "#54302c") + part("M-18,-12Q-14,-28 4,-26L12,-21Q-6,-20 -12,-6Z", "#54302c") + line("M-14,-26l8,-4", RED, 4);
const mohawk = part("M-19,-8L-36,-18L-25,-22L-36,-35L-19,-33L-23,-46L-7,-38L-5,-48Q14,-36 13,-19Q-8,-24 -19,-8Z", "#ff7a30") + line("M-10,0v8M-15,-1v7", "#fff", 2.4);
const helmHorn = part("M-16,-14Q-38,-18 -32,-44Q-26,-28 -12,-26Z", BONE);
const hornedHelm = put(4, 0, helmHorn, -1) + part("M-22,8L-22,-10Q-20,-31 2,-31Q23,-30 25,-12L12,-13L9,-4L6,-13L-10,-13L-12,6Z", DARK_IRON) + helmHorn + line("M-12,-16H22M6,-29V-16", GOLD, 2.4);
const warBanner = rod("M-10,10L-16,-74", WOOD, 3) + part("M-17,-70L-46,-66L-38,-56L-46,-44L-15,-44Z", RED) + line("M-32,-62l9,12m0,-12l-9,12", BONE, 3);
const crystal = part("M-7,6L-9,-22L0,-34L9,-22L7,6Z", "#7de8ff") + shade("M0,-32L8,-22L6,6H0Z");
const mossyHump = part("M-24,14Q-34,-18 -6,-28Q12,-32 26,-16Z", "#4f7a32") + shine("M-20,-8Q-16,-22 -2,-23Q-14,-16 -20,-8Z");
const fishTail = part("M4,-16Q-12,-4 -26,-8L-42,-24L-38,-6L-46,8L-26,2Q-10,12 6,6Z", COAT) + flat("M-29,-8L-39,-19L-36,-6L-41,4L-29,0Z", "#ff8a7a");
const rivets = line("M-7,-22L-7,-22M0,-19L0,-19M14,-19L14,-19", INK, 2.6) + part("M7,-31L12,-24L7,-16L2,-24Z", VERDIGRIS, 2) + line("M-19,-16Q4,-8 21,-16", INK, 1.6);

/** @type {Record<string, Figure>} */
export default {
  goblin: brute({ build: "scrawny", size: 0.85, head: goblinHead(tuft), weapon: put(0, 0, dagger, 1.2), garb: belly + loincloth(WOOD) }),
  goblin_slinger: brute({
    build: "scrawny", size: 0.85, head: goblinHead(stockingCap), weapon: sling, style: "whirl", offhand: part(oval(2, -8, 7), "#b8b4c8"),
    garb: shirt("#d8b878") + baldric + loincloth("#d8b878"),
  }),
  orc: brute({ build: "burly", size: 0.94, head: orcHead(ponytail), weapon: axe, garb: muscles + baldric + loincloth(RED), legs: LEATHER, cuffs: LEATHER }),
  orc_raider: brute({
    build: "lean", head: orcHead(mohawk), weapon: scimitar, rest: [-60, -50, -22], shield: buckler, garb: shirt(WOOD) + baldric + loincloth("#e0d0b0"), legs: DARK_IRON, foot: paw(LEATHER),
  }),
  elite_orc: brute({
    build: "burly", head: orcHead(hornedHelm), weapon: cleaver, back: warBanner, pauldron: spikedPauldron(DARK_IRON),
    garb: shirt(DARK_IRON) + line("M-18,-20Q4,-12 21,-20", GOLD) + loincloth(RED), legs: DARK_IRON, cuffs: IRON, foot: paw(IRON),
  }),
  troll: brute({ build: "huge", size: 0.94, head: trollHead, weapon: stoneMaul, rest: [5, 50, 98], back: mossyHump, garb: belly + loincloth("#4f7a32", BONE) }),
  ogre: brute({
    build: "huge", size: 0.98, head: ogreHead, weapon: spikedClub, rest: [-30, -30, -14], cuffs: LEATHER,
    garb: belly + line("M7,-15Q9,-13 11,-15M-4,-28Q2,-25 7,-28Q13,-25 19,-28", INK, 1.8) + loincloth("#d8903c", STEEL) + line("M-14,2L-13,2M-4,4L-3,4M7,6L7,6M15,2L15,2", LEATHER, 4),
  }),
  ore_ogre: brute({
    build: "huge", size: 0.96, head: minerHead, weapon: pickaxe, rest: [10, 55, 96],
    back: put(-8, -14, crystal, 1.2) + turn(-48, 0, 0, put(-4, -14, crystal)),
    garb: part("M-21,-14L-6,-16L-6,-28L17,-28L22,-12L18,5Q0,11 -18,5Z", "#4a68b0") + rod("M-4,-27L-10,-42M15,-27L14,-40", "#4a68b0", 2) + line("M-3,-25L-3,-25M14,-25L14,-25", GOLD, 4),
    legs: "#4a68b0", foot: paw(LEATHER),
  }),
  brass_minotaur: brute({
    build: "huge", size: 0.96, head: bullHead, weapon: greatAxe, rest: [-35, -30, -10], garb: belly + rivets + loincloth(VERDIGRIS), cuffs: VERDIGRIS, foot: hoof,
    tail: rod("M0,0Q-20,8 -24,-6", COAT, 2) + part("M-24,-2Q-36,-10 -27,-22Q-16,-12 -24,-2Z", VERDIGRIS, 2.4),
  }),
  angler_brute: brute({ build: "burly", head: anglerHead, weapon: anchor, rest: [0, 70, 88], tail: fishTail, garb: belly + loincloth("#3a8a5a", BONE), foot: talons }),
};
