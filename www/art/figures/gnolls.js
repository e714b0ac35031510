// Gnolls, the spotted hyena-folk, told apart by build, headgear and weapon.
import { INK, flat, line, oval, part, put, rod, shade, shine, turn } from "../pen.js";
import { brute, paw } from "../plans/brute.js";
import { BONE } from "../plans/brute-faces.js";
import { GOLD, IRON, LEATHER, RED, STEEL, WOOD, axe, baldric, belly, boneClub, bow, dagger, javelin } from "../plans/brute-gear.js";
import { loincloth, mace, plankShield, scimitar, shirt, spear, spikedPauldron } from "../plans/brute-gear.js";
import { gnollHead } from "../plans/brute-heads.js";

/** @import { Figure } from "../pen.js" */
/** @import { Brute } from "../plans/brute.js" */

const GREEN = "#3f9a56";
const BLUE = "#4a72c8";
const PLUM = "#9058c8";
const TEAL = "#38b0a8";

const tail = part("M2,-4Q-12,-2 -16,-10Q-30,-10 -32,6L-25,3L-24,11Q-12,10 2,3Z", "#6a3428");
const mane = part("M14,-26L-8,-26L-4,-19L-20,-14L-12,-8L-24,2L-13,4L-18,16L4,12Z", "#6a3428");
const spots = line("M-9,-18L-9,-17M-2,-25L-1,-25M-12,-13L-12,-13", "#7a4a30", 4.4);
const feather = part("M0,0Q-9,-14 0,-28Q9,-14 0,0Z", RED, 2.4) + line("M0,0V-16", BONE, 1.4);

const featheredCap = turn(-28, -4, -24, put(-4, -24, feather)) + part("M-16,-14Q-10,-36 4,-35Q16,-30 32,-15Q8,-20 -16,-14Z", GREEN) + shine("M-3,-29Q4,-34 14,-25Z");
const bandana = part("M-21,-8L-38,-10L-32,-2L-37,7L-20,-3ZM-22,-6Q-22,-28 2,-27Q18,-26 22,-14Q0,-19 -22,-6Z", RED) + line("M-10,-19h0M0,-22h0M10,-21h0", "#fff", 3);
const kettleHat = part("M-14,-18Q-10,-34 3,-44Q16,-34 19,-18Z", STEEL) + shade("M-13,-19Q-9,-33 2,-42L-3,-19Z") + rod("M-19,-16L26,-18", IRON, 3);
const cowl = part("M-26,18Q-32,-4 -26,-18L-40,-30Q-4,-40 14,-28Q26,-22 28,-10Q4,-22 -9,-10Q-14,6 0,22Z", PLUM) + shine("M-22,-29Q0,-33 14,-23Q-2,-28 -22,-29Z");
const cookingPot = rod("M-14,-22L-36,-16", IRON, 3) + part("M-15,-16L-13,-35H17L20,-16Z", IRON) + shine("M8,-32h5l2,12h-6Z") + rod("M-18,-16H23", IRON, 2);
const crestedHelm = part("M-18,-12L-36,-14Q-32,-48 14,-43L8,-24Z", RED) + line("M-18,-22l-9,-5M-10,-28l-5,-8M0,-30v-9", INK, 1.4)
  + part("M-20,6L-20,-10Q-18,-29 2,-29Q20,-28 23,-13L-9,-14L-10,4Z", GOLD) + shine("M0,-25Q12,-26 17,-18Z");
const headdress = [-38, -8, 22].map((lean) => turn(lean, 0, -10, put(0, -20, feather.replace(RED, TEAL)))).join("") + rod("M-19,-12Q0,-22 19,-17", RED, 3);

const quiver = turn(-32, 0, 0, part("M-14,-20l-3,-16l6,4l4,-6l4,6l6,-4l-3,16Z", RED, 2.4) + part("M-15,-22H1V18H-15Z", LEATHER));
const lootSack = part("M4,-14Q-18,-30 -36,-10Q-48,16 -24,22Q0,22 4,-14Z", "#d8c090")
  + shade("M-39,0Q-40,20 -22,21Q-8,20 -2,8Q-24,18 -39,0Z") + part(oval(-26, -2, 7), GOLD, 2) + line("M-26,-5v6", INK, 2);
const stripes = line("M-19,-30L19,-30M-20,-22L20,-22M-20,-14L20,-14", "#3a3058", 4);

/** @type {(description: Brute) => Figure} */
const gnoll = (description) => brute({ tail, back: mane, foot: paw("#7a5444"), ...description });

/** @type {Record<string, Figure>} */
export default {
  gnoll_archer: gnoll({ build: "lean", style: "shoot", head: gnollHead({ hat: featheredCap }), offhand: bow, back: quiver, garb: shirt(GREEN) + baldric + loincloth(GREEN), cuffs: LEATHER }),
  gnoll_robber: gnoll({
    build: "lean", head: gnollHead({ hat: bandana, mask: flat("M-21,-9L20,-14L22,-2L-4,4L-21,-1Z", "#5a68b0") }), weapon: scimitar, back: lootSack,
    garb: shirt(BONE) + stripes + loincloth(BLUE), legs: BLUE,
  }),
  gnoll_clubber: gnoll({ build: "burly", size: 0.88, head: gnollHead({}), weapon: boneClub, rest: [-55, -60, -16], garb: belly + spots + loincloth(WOOD, BONE) }),
  gnoll_spearman: gnoll({ build: "lean", size: 0.94, style: "thrust", head: gnollHead({ hat: kettleHat }), weapon: spear, garb: shirt(BLUE) + loincloth(BLUE) }),
  gnoll_cutthroat: gnoll({
    build: "scrawny", size: 0.94, head: gnollHead({ hat: cowl }), weapon: dagger, offhand: turn(50, 0, 0, dagger), rest: [-60, -30, -120], garb: shirt(PLUM) + loincloth(PLUM, STEEL),
  }),
  gnoll_shieldbearer: gnoll({
    build: "burly", size: 0.92, head: gnollHead({ hat: cookingPot }), weapon: mace, rest: [-50, -40, -25], shield: plankShield, garb: shirt(IRON) + loincloth(GREEN),
  }),
  gnoll_warrior: gnoll({ build: "burly", head: gnollHead({ hat: crestedHelm }), weapon: axe, pauldron: spikedPauldron(GOLD), garb: belly + baldric + loincloth(RED), cuffs: GOLD }),
  gnoll_hunter: gnoll({
    build: "lean", size: 0.94, style: "hurl", head: gnollHead({ hat: headdress, mask: line("M-16,2l12,2M-15,8l10,1", "#fff", 2.6) }), weapon: javelin,
    garb: belly + spots + part("M-4,-30L-1,-20L3,-28L7,-18L10,-28L15,-21L16,-31Z", BONE, 1.8) + loincloth(TEAL, BONE), cuffs: TEAL,
  }),
};
