// The battlefields of the four regions.
import { INK, box, faint, flat, line, oval, put, shade, times, turn } from "../pen.js";
import { WOOD, arch, battlement, brazier, chain, cottage, keep, litWindow, stonework } from "../scenery/buildings.js";
import { BATTLE_LINE, flagstones, grass, gravel, ground, onBattleLine, rubble, strewn, verge } from "../scenery/floors.js";
import { bush, cloud, deadTree, foliage, hills, mountains, pineLine, rock, sky, streak, sun, toadstool, tree, vine } from "../scenery/land.js";
import { banners, birds, clouds, flames, glows, mist, motes, smoke } from "../scenery/movers.js";
import { clipped, copies, dashes, fade, footing, light, paired, pole, solid, tiled, vignette, wash } from "../scenery/paint.js";

/** @import { Place } from "../pen.js" */

/** @returns {Place} */
function starterPlains() {
  const mill = stonework("M-48,0L-30,-124H30L48,0Z", "#dcc8a4", 16) + shade("M12,-124H30L48,0H22Z") + solid("M-40,-120Q-30,-160 0,-168Q30,-160 40,-120Z", "#b0523e") +
    solid(arch(-4, 0, 13, 38), WOOD) + litWindow(-3, -60, 7);
  const sail = solid("M3,-24H28L33,-100H3Z", "#f4e8cc") + line("M3,-44H29M3,-62H30M3,-81H31M17,-24V-100", WOOD, 1.5) + line("M0,0V-104", "#54382f", 5);
  const wheat = "M-620,-20Q-440,-84-200,-52L-110,-12Z";
  const fence = pole(`M250,-12H580M250,-28H580${times(7, (post) => `M${265 + post * 50},4v-44`)}`, "#a07c50", 5);
  const hay = solid("M-34,0Q-36,-50 0,-58Q36,-50 34,0Z", "#dcb050") + line("M-16,-10l4-24M4,-8V-42M20,-12l-4-20", "#a87830", 2.5);
  const flowers = line("M0,0v-10M18,5v-9", "#3c6c38", 2) + line("M0,-12h.1", "#f4ecd0", 8, 0.8) + line("M18,-6h.1", "#f4c850", 7, 0.8);
  return {
    layers: [
      sky(BATTLE_LINE, "#3c78b8", "#84bcd8", "#fbe8b0") + sun(650, 170, 36, "#fffbe0", "#fff0b0") + mountains(310, 150, "#84a4c4", "#d8e4c8", 2, "#e8f0f0") +
        copies(cloud("#f4f4ec", "#c8d8e4"), [[250, 170, 1.1], [1330, 160, -1.2]]) + hills(340, 100, "#8cb878", 4),
      hills(340, 56, "#6ca458", 9) + onBattleLine(
        flat(wheat, "#d8b858"), clipped(wheat, dashes("M-640,-50H-100", "#b8943c88", 90, 4, 16)), flat("M-80,2Q90,-70 300,2Z", "#5c9650"),
        flat("M-50,2Q40,-8 88,-32h20Q70,-8 30,2Z", "#c8b078"),
        put(102, -28, mill), copies(cottage("#e4d4b0", "#b0523e"), [[-130, -10, 0.6], [-215, -4, -0.75]]), copies(hay, [[-330, 2], [-385, 2, 0.7]]),
        copies(tree("#448848", "#74b058"), [[255, -14, 0.6], [400, -26, 0.5], [640, 0, 1.1], [-560, 0, 0.9], [-20, -22, 0.36]]),
      ),
      ground(BATTLE_LINE, "#62964c", "#2c5238") + verge(BATTLE_LINE, "#4c7844") + grass(BATTLE_LINE, "#b4d878") + strewn(BATTLE_LINE, flowers, 12, 14) + onBattleLine(
        fade("M-50,0H30Q-40,60 120,150T200,520H-300Q20,280-90,160T-50,0Z", "#c8b078", 0.5, 0), light(-100, 100, 620, 200, "#fff0a0", 0.22), fence,
        copies(tree("#2f6c40", "#58984c"), [[-780, 130, 2.1], [800, 110, -1.8]]), copies(bush("#357444", "#60a050"), [[-720, 150, 0.9], [750, 140], [-470, 8, 0.5]]),
      ) + vignette("#0c1c28", 0.6),
    ],
    movers: [
      { motion: "spin", box: [-112, -112, 224, 224], art: times(4, (arm) => turn(arm * 90 + 30, 0, 0, sail)) + solid(oval(0, 0, 8), WOOD), at: [[902, 186, 0.9]] },
      clouds(faint(0.85, cloud("#fff", "#d4e2ec")), [[560, 150, 0.5], [1110, 170, 0.55]]),
      birds("#3c5474", [[750, 140, 0.7]]),
    ],
  };
}

/** @returns {Place} */
function darkForest() {
  const trunk = (/** @type {string} */ color) => flat("M-60,0Q-24,-20-26,-110Q-34,-170-80,-230L-66,-244Q-30,-210-18,-190L-22,-350H22L20,-220 70,-290 82,-276 26,-170Q18,-30 62,0Z", color);
  const oldTrunk = trunk("#1c2c38") + line("M-8,-30Q-2,-100-10,-170M10,-60V-130", "#38606a", 3);
  const elder = solid("M-190,4Q-110,-14-92,-70Q-78,-150-110,-196Q-170,-220-250,-290L-210,-310Q-140,-256-70,-246L-60,-340H50" +
    "L66,-250Q150,-256 220,-320L256,-290Q180,-216 108,-190Q76,-140 94,-70Q116,-14 200,4L90,-4 60,8H-60L-90,-4Z", "#34444c") +
    shade("M108,-190Q76,-140 94,-70Q116,-14 200,4L90,-4Q40,-110 66,-250Q150,-256 220,-320L256,-290Q180,-216 108,-190Z") +
    line("M-120,-8Q-60,-50-70,-130M-74,-196Q-110,-230-170,-256M-20,-210Q-30,-260-20,-320M22,-214V-290M110,-10Q66,-50 70,-110", "#5c8484", 4, 0.6);
  const hollow = "M-44,0Q-56,-70-30,-96L-18,-78-4,-106 12,-80 26,-98Q56,-70 44,0Z";
  const face = paired(solid("M14,-150L62,-178Q64,-138 14,-150Z", "#c8ff9c") + line("M10,-164L66,-194", "#1c2830", 8)) + wash(hollow, "#14343a", "#8cf0b8") + line(hollow, "#1c2830", 5);
  const canopy = copies(foliage("#143634"), [-700, -480, -250, 0, 250, 480, 700].map((x, index) => [x, -340 + (index % 2) * 26, 1.3, 0.7]));
  const fronds = "M0,0Q-10,-40-50,-44M0,0Q0,-50-14,-70M0,0Q10,-50 40,-56M0,0Q26,-24 58,-20";
  const fern = line(fronds, "#24584c", 3) + dashes(fronds, "#24584c", 16, 4, 4);
  return {
    layers: [
      sky(BATTLE_LINE, "#10283a", "#2c6470", "#5ca098") + light(800, 220, 600, 240, "#a8f0d0", 0.5) + pineLine(340, 170, "#3a767c") +
        onBattleLine(copies(trunk("#2a5664"), [-640, -440, -230, 250, 420, 620].map((x) => [x, 0, x % 40 ? 0.6 : -0.7, 1])), fade(box(-800, -110, 1600, 112), "#8cd8c0", 0, 0.35)),
      onBattleLine(copies(oldTrunk, [[-350, 4, 1.1], [-560, 4, -1.3], [500, 4, 1.3]]), elder, face, paired(vine(190, -280, 4, "#3c8060") + vine(430, -290, 3, "#2c6854")), canopy),
      ground(BATTLE_LINE, "#2c5854", "#162c34") + verge(BATTLE_LINE, "#264848") + grass(BATTLE_LINE, "#68b098") + onBattleLine(
        light(0, 80, 480, 170, "#8cf0c0", 0.3), fade("M300,-300h80L160,240H-20Z", "#d0fff0", 0.16, 0), copies(oldTrunk, [[-790, 170, 2, 1.7], [790, 150, -1.9, 1.7]]),
        copies(fern, [[-270, 8], [320, 8, -1], [-690, 160, 1.4], [700, 150, -1.4], [-470, 8, 0.8]]),
        copies(toadstool("#58c8e8"), [[-170, 8, 0.9], [-210, 10, 0.5], [420, 10, 0.7], [-740, 190, 1.2]]),
        copies(toadstool("#c080e8"), [[200, 10], [246, 12, 0.55], [-620, 14, 0.8], [745, 180, 1.1]]),
      ) + vignette("#040c16"),
    ],
    movers: [glows("#a8ffb8", [[800, 290, 0.9]]), motes("bob", "#e0ff90", [[620, 220, 0.9], [1010, 230, 1], [300, 250, 1], [1340, 240, 0.9]]),
      mist("#b8f0e0", [[540, 335, 1], [1120, 340, 1]])],
  };
}

/** @returns {Place} */
function ironFortress() {
  const plates = (/** @type {string} */ path) => tiled(path, 80, 54, line("M0,1h80M1,0v54", INK, 2.5, 0.35) + line("M10,10h.1M70,10h.1M10,45h.1M70,45h.1", "#b8c4d8", 4, 0.5));
  const curtainWall = battlement(140, -140, 20, 142);
  const gateway = arch(0, 0, 80, 160);
  const gatehouse = solid(battlement(-146, -246, 9, 248), "#5c6680") + plates(box(-146, -226, 292, 226)) + pole(gateway, "#8a93a8", 20) + dashes(gateway, "#3a4058", 6, 0, 24) +
    wash(gateway, "#7a2420", "#ff8a30", "#ffe090") + clipped(gateway, line(`${times(7, (bar) => `M${bar * 24 - 72},-160V-34`)}M-80,-124H80M-80,-92H80M-80,-60H80`, "#241c2c", 7));
  const crest = solid("M-26,-226H26V-196Q22,-176 0,-166Q-22,-176-26,-196Z", "#a83838") + flat("M-18,-212H18Q14,-202 5,-202V-193H12V-187H-12V-193H-5V-202Q-14,-202-18,-212Z", "#e0e4ec");
  const stack = flat("M-18,0L-12,-210H-18V-224H18V-210H12L18,0Z", "#3c425c") + light(0, -228, 50, 36, "#ff8a40", 0.7);
  const stakes = footing(70) + pole("M-44,0L26,-64M44,0L-26,-64", "#7c849c", 11) + paired(solid("M16,-68L52,-88 30,-52Z", "#b8c0d4")) + solid(oval(0, -40, 11), "#343a50");
  return {
    layers: [
      sky(BATTLE_LINE, "#242a44", "#6a6884", "#d88860") + copies(streak("#343850"), [[300, 110, 1.6], [1300, 130, -1.7]]) + mountains(300, 200, "#4c5470", "#a07c78", 6, "#9ca4bc") +
        onBattleLine(paired(copies(stack, [[370, 0], [425, 26]]))),
      onBattleLine(paired(solid(curtainWall, "#464e68") + plates(box(140, -122, 660, 122)) + chain("M260,-110Q400,-30 530,-110", "#282c40") + put(580, 0, keep(170, "#525a74", "#ff9a48"))),
        gatehouse, crest, paired(put(200, 0, keep(220, "#68728c", "#ff9a48"))), light(0, -50, 280, 170, "#ff8a30", 0.3)),
      ground(BATTLE_LINE, "#565a70", "#2a2c40") + flagstones(BATTLE_LINE) + onBattleLine(
        fade("M-80,0H80L260,300H-260Z", "#ffa048", 0.4, 0), paired(light(400, 20, 200, 70, "#ff9a48", 0.3) + put(400, 8, brazier("#343a50")) + copies(stakes, [[720, 70], [780, 170, 1.4]])),
      ) + vignette("#0a0c18"),
    ],
    movers: [
      flames("#ff8a30", "#ffe9a0", [[400, 280, 0.9], [1200, 280, 0.9]]),
      banners("#983434", "#d0d4e0", [[598, 212, 0.9], [1002, 212, 0.9]]),
      motes("rise", "#ffc060", [[800, 270, 0.8]]),
      smoke("#a8a0b0", [[430, 114, 0.9], [1170, 114, 0.9]]),
    ],
  };
}

/** @returns {Place} */
function dragonValley() {
  const volcano = wash("M-330,0Q-120,-90-50,-210L-24,-200 0,-208 26,-198 52,-212Q130,-90 340,0Z", "#30142a", "#6c2c30") + shade("M52,-212Q130,-90 340,0H120Q60,-100 26,-198Z") +
    light(0, -214, 170, 110, "#ffc050", 0.9) +
    wash("M-50,-210L-24,-200 0,-208 26,-198 52,-212 58,-190 40,-176 62,-110 26,-166 8,-180Q-10,-130 14,-90T-10,0H-40Q6,-50-12,-90T-20,-176L-56,-140-42,-184Z", "#ffe070", "#f0582c");
  const cliff = wash("M470,0L500,-100 540,-120 560,-200 606,-176 636,-270 700,-240 730,-340H800V0Z", "#24101e", "#401c28") +
    line("M470,0L500,-100 540,-120 560,-200M606,-176L636,-270M700,-240L730,-340", "#f07840", 4, 0.7) + shade("M560,-200L606,-176 590,0H540ZM636,-270L700,-240 690,0H650Z");
  const bone = "#c49c84";
  const horn = solid("M-72,-78Q-140,-96-128,-180Q-108,-116-44,-108Z", "#846058") + line("M-84,-84l14-28M-106,-100l16-22", INK, 2.5, 0.3);
  const dragonSkull = put(44, -10, horn) + solid("M-70,0L-60,-30 110,-14 116,0Z", "#b08c74") +
    solid("M-84,-20Q-96,-104-24,-116L20,-112 46,-86 104,-72 116,-84 130,-58 124,-40-10,-34-40,-10Z", bone) + horn +
    flat("M-34,-86Q-10,-100 24,-78Q6,-48-24,-58ZM100,-64l14 2-6 8Z", "#3a1420") + line("M-30,-114l8 14-14 6M64,-78l-4 14 10 8", INK, 2.5, 0.5) +
    solid(times(6, (tooth) => `M${tooth * 20 + 2},${-35 - tooth}l9 20 7-21Z`), "#f0dcc0") + shade("M-84,-20Q-50,-60-10,-34L-40,-10Z");
  const ribs = copies(solid("M-8,0Q-52,-90 26,-150Q-22,-86 14,0Z", bone), [[-330, 0, 1], [-385, 0, 0.95], [-440, 0, 0.8], [-488, 0, 0.6]]);
  const egg = solid("M0,0C-38,0-24,-62 0,-62S38,0 0,0Z", "#68a080") + line("M-8,-40h.1M8,-26h.1M-10,-16h.1", "#f0d890", 7);
  const nest = copies(egg, [[196, -8, 0.9], [262, -8, 0.8], [230, -4, 1.1]]) + solid("M156,-20Q230,0 300,-20L284,8H172Z", "#6a4030") +
    line("M150,-12L230,4 306,-10M180,-14l70 16", "#a87048", 3);
  const crack = "M-70,0l34-6 22 9 36-10 44 6M-14,3l-8 12";
  const wings = flat("M-4,4L-6,-34-34,-60-78,-44Q-56,-40-56,-24Q-38,-28-34,-10Q-20,-14-18,6ZM6,2L12,-36 2,-62-22,-66Q-8,-50-10,-30Z", "#2c101c");
  const dragon = wings + flat(`${oval(0, 8, 26, 11)}M40,-18L32,-32 48,-23 56,-24 74,-16 58,-13 68,-6 46,-8ZM-88,16l-16-10 4 20Z`, "#2c101c") + line("M16,6Q36,6 38,-6T48,-16", "#2c101c", 9) +
    line("M-20,10Q-40,12-52,24T-92,16M-8,16l-6 12h7M14,14l-2 11h7", "#2c101c", 4) + flat("M74,-11Q92,-16 112,0Q98,-2 104,10Q84,4 74,-11Z", "#ffd060");
  return {
    layers: [
      sky(BATTLE_LINE, "#381428", "#b0402e", "#ffa850") + copies(streak("#4a1c2c"), [[480, 110, 1.5], [1120, 96, -1.5]]) + mountains(340, 210, "#843436", "#f08040", 12),
      onBattleLine(volcano, wash(box(-800, -16, 1600, 18), "#ffd060", "#f0582c"), fade(box(-800, -70, 1600, 56), "#ff9a40", 0, 0.45), paired(cliff), put(400, 0, deadTree("#3c1c26"), 0.6)),
      ground(BATTLE_LINE, "#643434", "#2e1a26") + rubble(BATTLE_LINE, "#4e2a30") + gravel(BATTLE_LINE, "#b87060") +
        strewn(BATTLE_LINE, line(crack, "#ff6a30", 9, 0.12) + line(crack, "#ff9a48", 2, 0.45), 9, 31) + onBattleLine(
        light(0, 60, 600, 190, "#ff7a38", 0.34), put(0, 8, ribs), put(-205, 10, dragonSkull, 0.9), nest, paired(copies(rock("#6c3838"), [[720, 80, 0.9], [790, 190, 1.6]])),
      ) + vignette("#16060e"),
    ],
    movers: [
      glows("#ffc050", [[800, 130, 1]]),
      motes("rise", "#ffc060", [[800, 140, 0.8], [420, 250, 1], [1150, 270, 1]]),
      { motion: "bob", box: [-108, -70, 224, 104], art: dragon, at: [[985, 180, 1], [560, 150, 0.45]] },
    ],
  };
}

/** @type {Record<string, Place>} */
export default { starter_plains: starterPlains(), dark_forest: darkForest(), iron_fortress: ironFortress(), dragon_valley: dragonValley() };
