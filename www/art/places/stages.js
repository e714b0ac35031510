// The duelling grounds of the six stages.
import { INK, box, flat, line, oval, put, shade, star, times, turn } from "../pen.js";
import { GOLD, WOOD, arch, barrel, battlement, brazier, chain, courses, keep, palisade, pillar, pointedArch, skull, stonework, tent, turret } from "../scenery/buildings.js";
import { DUEL_LINE, arena, blotches, flagstones, grass, gravel, ground, onDuelLine, rubble, verge } from "../scenery/floors.js";
import { cloud, crystals, deadTree, hills, moon, mountains, pine, pineLine, rock, sky, stars, streak, sun, toadstool } from "../scenery/land.js";
import { banners, birds, clouds, flames, glows, mist, motes, smoke } from "../scenery/movers.js";
import { clipped, copies, dashes, fade, light, paired, pole, solid, vignette, wash } from "../scenery/paint.js";

/** @import { Place } from "../pen.js" */

const BONE = "#dccbb0";

/** @returns {Place} */
function gnollCamp() {
  const mesa = (/** @type {string} */ color) => flat("M-220,0L-140,-50-120,-130H-30L-20,-110H90L110,-46 220,0Z", color) + flat("M40,-110H90L110,-46 220,0H70Z", INK, 0.08);
  const acacia = line("M0,0Q10,-80-10,-130L-70,-190M-4,-110L60,-196M-10,-130V-200", "#54382f", 13) +
    solid("M-160,-184Q-130,-222-70,-216Q0,-256 70,-222Q140,-226 160,-186Q0,-170-160,-184Z", "#6c7438") +
    flat("M-120,-204Q-100,-220-70,-214Q0,-252 70,-220Q0,-204-120,-204Z", "#a0a048");
  const hyenaSkull = paired(solid("M16,-36Q24,-76 50,-70Q58,-44 34,-20Z", "#a87848")) + solid("M-36,-30Q0,-54 36,-30L40,0 18,22 14,48H-14L-18,22-40,0Z", BONE) +
    paired(flat("M6,0L30,-16 26,6Z", "#3a1c20") + solid("M5,48l5 16 4-16Z", "#fff4e0")) + flat("M-7,26H7L0,38Z", "#3a1c20");
  const totem = pole("M0,0V-280M-78,-226H78", WOOD, 14) + solid("M-50,-222H50L58,-150 40,-110 14,-122 0,-96-18,-120-44,-108-58,-150Z", "#b87c44") +
    line("M-22,-190l10 46M0,-194l4 52M22,-190l-2 44", "#8c2c28", 7) + put(0, -286, hyenaSkull);
  const spears = pole("M-20,0L14,-130M22,0L-12,-126", WOOD, 4) + solid("M6,-128L22,-160 22,-124ZM-20,-120L-20,-156-4,-124Z", "#a8a4a8") + solid(oval(0, -36, 28), "#a8482f") +
    solid(oval(0, -36, 8), BONE);
  const firePit = pole("M-34,4L30,-14M34,4L-30,-14", "#54382f", 10) + copies(rock("#84706c"), [[-44, 14, 0.25], [-14, 18, 0.25], [18, 18, 0.25], [46, 14, 0.25]]);
  return {
    layers: [
      sky(DUEL_LINE, "#305080", "#8898a0", "#e8b878", "#f09850") + sun(980, 270, 52, "#fff8d8", "#ffe8a0") + copies(cloud("#f8e8c8", "#dcc0a4"), [[330, 220, 1.3], [1340, 180, -1]]) +
        copies(mesa("#cc9068"), [[300, 480, 1.4], [1250, 480, -1.6, 1.2], [720, 480, 0.8]]) + hills(500, 70, "#b88c4c", 5),
      onDuelLine(paired(palisade(380, 0, 430, "#8c6440")), copies(acacia, [[-590, 0, 1.2], [640, 0, -1.4]]),
        copies(tent("#b88450", "#7c2c28"), [[-210, 2, 1.35], [230, 2, 1.15], [-420, 4], [450, 4, 1.3]]), totem),
      ground(DUEL_LINE, "#94783c", "#4a3a2c") + verge(DUEL_LINE, "#745c38") + grass(DUEL_LINE, "#e8cc78") + arena("#c8a068", "#ffe0a0") + onDuelLine(
        put(0, 22, firePit), copies(spears, [[-690, 90, 1.2], [110, 6, 0.7]]), copies(skull(), [[690, 120], [-110, 12, 0.6]]), put(780, 150, rock("#7c5c44"), 1.5),
      ) + vignette("#1c1018", 0.65),
    ],
    movers: [
      flames("#ff8a30", "#ffe9a0", [[800, 516, 1.1]]),
      { motion: "sway", box: [-12, -4, 24, 80], art: line("M0,0V40", "#43303a", 2.5) + dashes("M0,14V36", BONE, 9, 0, 11) + solid("M0,38Q16,54 0,72Q-16,54 0,38Z", "#b83c30"),
        at: [[728, 278, 1], [872, 278, 1]] },
      birds("#5c4848", [[620, 190, 1]]),
      smoke("#fff0dc", [[590, 306, 0.9]]),
    ],
  };
}

/** @returns {Place} */
function ogreForest() {
  const den = solid("M-190,0L-170,-90-120,-150-30,-184 80,-170 150,-110 196,0Z", "#5c4468") + flat("M-170,-90L-120,-150-30,-184 80,-170 20,-150-90,-128Z", "#e89078", 0.5) +
    shade("M80,-170L150,-110 196,0H100L90,-100Z") +
    solid("M-76,0Q-84,-112 0,-118T76,0Z", "#1f1228") + light(0, -14, 76, 80, "#ff8a38", 0.85) + paired(solid("M78,2Q124,-70 62,-146Q92,-70 54,2Z", BONE)) + put(0, -120, skull(), 0.9);
  const cauldron = solid("M-28,-44Q-46,0 0,0T28,-44Z", "#2c2438") + solid(oval(0, -44, 31, 7), "#98b850");
  const snapped = solid("M-34,0Q-20,-20-22,-84L-10,-66 0,-100 10,-70 22,-88Q20,-20 36,0Z", "#54343c") + solid("M24,-66L190,-22 182,6 16,-36Z", "#633e40") +
    line("M50,-46l100 28M-6,-14v-40", INK, 2.5, 0.3);
  return {
    layers: [
      sky(DUEL_LINE, "#2c2050", "#8c4070", "#f08858", "#ffc070") + sun(830, 280, 74, "#fff0c0", "#ffc070") + copies(streak("#b85878"), [[420, 200, 1.5], [1200, 170, -1.4]]) +
        mountains(470, 250, "#94507c", "#e88870", 3) + pineLine(500, 170, "#75446e"),
      pineLine(500, 110, "#523660") + onDuelLine(
        copies(pine("#382c54", "#70446a"), [[-270, 0, 1.3], [-400, 0, 1.75], [-540, 0, 1.4], [290, 0, -1.45], [450, 0, -1.2], [570, 0, -1.8]]), den, put(0, 0, cauldron),
      ),
      ground(DUEL_LINE, "#58603c", "#242c2c") + verge(DUEL_LINE, "#464c38") + grass(DUEL_LINE, "#b8c068") + arena("#a8804c", "#ffb878") + onDuelLine(
        put(340, 14, snapped), copies(pine("#1e1c38", "#382c4c"), [[-760, 170, 2.9], [780, 190, -3]]), copies(rock("#5c4c60"), [[-230, 12, 0.6], [-640, 130, 0.9]]),
        copies(toadstool("#d85848"), [[-330, 16, 0.6], [660, 150, 0.8]]),
      ) + vignette("#100a1e"),
    ],
    movers: [clouds(streak("#ffb890"), [[720, 230, 0.9], [1060, 130, 0.7]]), birds("#48284c", [[950, 210, 0.9]]), smoke("#d8f0a0", [[800, 456, 0.6]]),
      motes("bob", "#ffe090", [[480, 430, 1], [1130, 420, 1]])],
  };
}

/** A corner web that spreads right and down from (0, 0). @returns {string} */
const web = () => line("M0,0H200M0,0L185,77M0,0L141,141M0,0L77,185M0,0V200", "#e8dcff", 1.6, 0.45) +
  copies(line("M180,0Q150,30 166,69Q130,86 127,127Q86,130 69,166Q30,150 0,180", "#e8dcff", 2, 0.45), [1, 0.76, 0.54, 0.32].map((ring) => [0, 0, ring]));

/** @returns {Place} */
function webbedTemple() {
  const wall = box(-800, -500, 1600, 502);
  const rose = light(0, 0, 420, 340, "#c880ff", 0.6) + solid(oval(0, 0, 132), "#54407c") + wash(oval(0, 0, 116), "#f0b8f8", "#9458e0") + dashes(oval(0, 0, 96), "#e058a888", 38, 25, 25.3) +
    line(oval(0, 0, 76) + oval(0, 0, 40) + star(0, 0, 116, 76, 12) + star(0, 0, 76, 40, 12), "#38245c", 4);
  const goat = paired(solid("M14,-196Q50,-262 96,-222Q116,-180 76,-166Q92,-196 72,-208Q50,-212 34,-176Z", "#8c74a4") + solid("M26,-172L68,-154 24,-150Z", "#3c2c5c")) +
    solid("M-84,-50Q-80,-130-30,-134H30Q80,-130 84,-50Z", "#34264f") + solid("M-32,-186Q0,-208 32,-186L28,-140 14,-104 0,-76-14,-104-28,-140Z", "#4c3a70") +
    paired(flat("M7,-156L26,-170 22,-152Z", "#ff90d0") + line("M5,-116l3-5", INK, 3));
  const altar = stonework(box(-110, -58, 220, 44), "#64508c", 22) + solid(box(-124, -68, 248, 14) + box(-170, -16, 340, 18), "#7c66a4") +
    solid("M-30,-68H30V-20L0,-4-30,-20Z", "#8c2c64") + flat(star(0, -40, 16, 6, 5), GOLD);
  const cocoon = line("M0,-300V-50", "#d8ccec", 2, 0.6) + solid(oval(0, 0, 24, 54), "#a898c4") + line("M-20,-28L22,-12-23,4 21,22-14,38", "#e8dcff", 2.5, 0.7);
  const legs = line("M0,124q22-26 32-6M0,128q28-10 36 12M0,132q24 4 26 28", "#1f1430", 3.5);
  const spider = line("M0,0V110", "#e8dcff", 1.5, 0.6) + paired(legs) + solid(oval(0, 116, 14, 17) + oval(0, 136, 9), "#2c1c44") + line("M-4,138h.1M4,138h.1M0,110v10", "#ff6098", 4);
  const eggs = copies(solid(oval(0, -24, 22, 25), "#b8a8d0") + flat(oval(-6, -32, 7, 9), "#fff", 0.35), [[0, 0, 1.3], [44, 6], [-40, 10, 0.8]]);
  return {
    layers: [
      onDuelLine(wash(wall, "#1f1638", "#48346c"), courses(wall, 36),
        paired(copies(wash(pointedArch(0, 0, 70, 340), "#150e28", "#2c4c58") + pole(pointedArch(0, 0, 70, 340), "#54407c", 12), [[380, 0], [650, 0]])), put(0, -280, rose)),
      onDuelLine(paired(copies(pillar(500, "#5c4884"), [[245, 0, 1.1, 1], [515, 0, 1.1, 1]]) + copies(web(), [[212, -440, -0.8], [280, -400]]) + put(640, -210, cocoon)), goat, altar,
        paired(put(165, -14, brazier("#3c2c5c")))),
      ground(DUEL_LINE, "#4c3c70", "#241a3c") + flagstones(DUEL_LINE) + arena("#8868b8", "#e0a8ff") + onDuelLine(
        paired(copies(web(), [[800, -500, -2], [800, 170, -1.3, -1.3]]) + copies(eggs, [[720, 160], [400, 6, 0.7]])),
      ) + vignette("#0a0618"),
    ],
    movers: [
      flames("#68e0a0", "#eaffd8", [[635, 418, 0.85], [965, 418, 0.85]]),
      { motion: "sway", box: [-42, -4, 84, 170], art: spider, at: [[985, 110, 1.1], [420, 150, 1]] },
      glows("#e8a8ff", [[800, 200, 1.4]]),
    ],
  };
}

/** @returns {Place} */
function battlements() {
  const farCastle = copies(turret(150, "#3c4878", "#2c3460"), [[-90, 0, 0.7], [0, 0, 0.95], [80, 0, 0.6]]);
  const parapet = stonework(battlement(-834, -116, 18, 118, 56), "#505c88", 28) + dashes("M-834,-114H840", "#b8ccf4", 4, 56, 39.2) + solid(box(-810, -22, 1620, 24), "#424c74");
  const bat = flat("M0,-4L5,-10 7,-3Q20,-18 38,-8Q28,-6 28,4Q18,-2 14,8Q6,4 0,12Q-6,4-14,8Q-18,-2-28,4Q-28,-6-38,-8Q-20,-18-7,-3L-5,-10Z", "#1c2044");
  const cresset = light(0, -110, 190, 150, "#ff9a48", 0.34) + light(0, 20, 170, 50, "#ff9a48", 0.3) + put(0, 8, brazier("#282c48"), 1.1, 1.5);
  return {
    layers: [
      sky(DUEL_LINE, "#101638", "#2c4078", "#6884b8") + stars(340) + moon(800, 240, 112, "#e8f0fc", "#8caae8") + copies(cloud("#4c6098", "#3c4c84"), [[400, 290, 1.5], [1230, 250, -1.4]]) +
        mountains(480, 200, "#34447c", "#6884b8", 9) + copies(farCastle, [[1210, 440, 0.85], [400, 440, -0.8]]),
      onDuelLine(parapet, paired(put(670, 0, keep(200, "#4a5480"), 1.6) + pole("M255,-116V-290M226,-280h58", "#282c48", 6))),
      ground(DUEL_LINE, "#48547c", "#20243f") + flagstones(DUEL_LINE) + arena("#7890c0", "#c8dcff") + onDuelLine(
        paired(put(180, 0, cresset)), copies(barrel, [[-730, 100, 1.4], [-780, 150, 1.6]]),
        copies(solid(oval(0, -22, 22), "#343a58") + flat(oval(-7, -30, 7), "#fff", 0.2), [[720, 130], [764, 130], [742, 94]]),
      ) + vignette("#060818"),
    ],
    movers: [
      flames("#ff9438", "#ffe9a0", [[620, 405, 0.9], [980, 405, 0.9]]),
      banners("#7c2c48", "#c8d0e8", [[545, 220, 1.1], [1055, 220, 1.1]]),
      clouds(streak("#7c94cc"), [[830, 300, 1]]),
      { motion: "bob", box: [-40, -20, 80, 36], art: bat, at: [[850, 190, 1], [920, 150, 0.6], [740, 230, 0.5]] },
    ],
  };
}

/** @returns {Place} */
function infernalGate() {
  const maw = pointedArch(0, -30, 104, 250);
  const swirl = line("M0,-110q24-4 20 20t-44 14-14-62 78-14 20 100-120 20-24-140 140-36", "#fff0b0", 9, 0.4);
  const side = solid("M86,-330Q190,-330 196,-430Q256,-310 140,-262Z", "#c8a088") + line("M150,-340l24 46M180,-368l32 22", INK, 2.5, 0.3) +
    solid("M150,-60L230,-130 164,-130ZM150,-170L226,-236 150,-226Z", "#3c1c30");
  const brow = solid("M22,-300L96,-326Q84,-280 22,-300Z", "#ffd860") + line("M14,-306L104,-338", "#24101f", 9) +
    solid("M30,-258L48,-190 66,-232ZM74,-222L80,-164 98,-188ZM64,-30L84,-96 102,-30Z", BONE);
  const gate = paired(side) + stonework("M-176,0L-150,-280-104,-346 0,-372 104,-346 150,-280 176,0Z", "#54283c", 34) + wash(maw, "#b01c40", "#ff6a30", "#ffd060") +
    clipped(maw, put(0, -20, swirl)) + pole(maw, "#34162a", 12) +
    paired(brow + line("M110,-70l22-6 8-16 22-4M132,-76l10 18M110,-160l18-4 6-20 16-8", "#ff8a50", 3, 0.8)) + solid(box(-190, -32, 380, 17) + box(-220, -16, 440, 18), "#643044");
  const spire = solid("M-70,0L-40,-130-26,-120 0,-330 30,-170 44,-190 76,0Z", "#381830") + flat("M0,-330L-26,-120-40,-130-70,0H-40L-10,-110Z", "#e85040", 0.3);
  const lavafall = wash("M484,-252h18Q500,-210 514,-186L508,-150Q530,-120 524,-84Q550,-50 556,0H440Q470,-40 464,-90Q490,-120 478,-170Q492,-210 484,-252Z", "#e0402c", "#ffb848") +
    dashes("M494,-220Q502,-150 494,-110T480,-10M510,-100L524,-10", "#fff0b088", 4, 26, 18) + light(490, -30, 160, 130, "#ff8a38", 0.5);
  return {
    layers: [
      sky(DUEL_LINE, "#1c0820", "#741c38", "#f0603c") + copies(streak("#2c0c24"), [[380, 150, 1.8], [1240, 190, -1.8]]) + mountains(500, 380, "#5c1c34", "#e8503c", 4) +
        light(800, 330, 560, 340, "#ff6a38", 0.5),
      onDuelLine(paired(flat("M380,0L420,-230 466,-256H516L570,-290 680,0Z", "#481a30") + lavafall + chain("M160,-240Q380,-130 650,-250", "#200e1e") +
        copies(spire, [[650, 0, 1.2], [345, 0, 0.6]])),
        wash(box(-800, -14, 1600, 16), "#ffc050", "#f0502c"), gate),
      ground(DUEL_LINE, "#542838", "#240f20") + rubble(DUEL_LINE, "#422032") + gravel(DUEL_LINE, "#b86060") + arena("#984048", "#ff9858") + onDuelLine(
        put(0, 164, line(oval(0, 0, 100) + oval(0, 0, 92), "#ff9a60", 1.2, 0.4) + dashes(oval(0, 0, 96), "#ff9a6055", 5, 2, 6), 5.2, 0.8),
        paired(put(255, 8, brazier("#2c1426"), 1.1) + put(780, 150, rock("#64303c"), 1.5) + copies(skull("#b89888"), [[700, 150], [738, 176, 0.9]])),
      ) + vignette("#10040e"),
    ],
    movers: [glows("#ffc060", [[800, 380, 1.5]]), flames("#ff5a38", "#ffd880", [[545, 433, 1.1], [1055, 433, 1.1]]),
      motes("rise", "#ffb060", [[800, 380, 1], [340, 380, 1.2], [1270, 360, 1.2], [1010, 240, 1]])],
  };
}

/** @returns {Place} */
function frozenThrone() {
  const snow = "#d0e8f4";
  const aurora = fade("M0,60Q240,190 520,70T1100,90 1600,20V190Q1340,300 1080,240T520,230 0,220Z", "#58f0c0", 0, 0.3) +
    fade("M200,0Q500,130 860,30T1600,90V170Q1200,60 880,150T200,110Z", "#88a0ff", 0, 0.25);
  const shard = solid("M-20,-60L-26,-250 0,-310 26,-250 20,-60Z", "#78b8d8") + flat("M0,-310V-60H-20L-26,-250Z", "#fff", 0.3);
  const back = [-36, 36, -18, 18, 0].map((angle) => turn(angle, 0, -50, put(0, -40, shard, 1, 1.05 - Math.abs(angle) / 110))).join("");
  const seat = solid(pointedArch(0, -90, 58, 190), "#283c60") + solid(pointedArch(0, -90, 40, 150), "#48407c") + put(0, -236, skull(snow), 1.1) + solid(box(-62, -104, 124, 58), "#344c74") +
    paired(solid(box(52, -136, 32, 90), "#405c88") + put(68, -134, skull(snow), 0.7)) + line("M-48,-104H48", snow, 6);
  const steps = times(3, (step) => solid(box(-120 - step * 40, -48 + step * 16, 240 + step * 80, 18), "#4c6c94") +
    line(`M${-118 - step * 40},${-47 + step * 16}h${236 + step * 80}`, snow, 4, 0.8));
  const headstone = solid(arch(0, 0, 28, 80), "#58708f") + shade("M14,-76Q28,-68 28,-52V0H14Z") + line("M-2,-56v34M-13,-44h22", INK, 4, 0.4) +
    flat("M-30,-56Q-26,-86 0,-85T30,-56Q16,-72 6,-66T-30,-56Z", snow);
  const cross = turn(7, 0, 0, solid("M-9,0V-66H-32V-84H-9V-110H9V-84H32V-66H9V0Z", "#58708f") + line("M-30,-85h18M12,-85h18M-7,-111H7", snow, 6));
  const railings = line(`M220,-30H800M220,-84H800${times(20, (bar) => `M${230 + bar * 30},0v-104`)}`, "#22345a", 4);
  return {
    layers: [
      sky(DUEL_LINE, "#0a142e", "#1c3c60", "#5890a8") + stars(300) + aurora + moon(1040, 170, 36, "#e8fcff", "#78c0d8") + mountains(490, 270, "#34547c", "#6ca0b8", 8, "#a8cce0") +
        hills(500, 70, "#7ca4c0", 2),
      onDuelLine(paired(railings), copies(deadTree("#1a2a4a"), [[-480, 0, 1.25], [540, 0, -1.35]]), light(0, -200, 330, 290, "#88f0ff", 0.5), back, seat, steps),
      ground(DUEL_LINE, "#6488a8", "#26385a") + blotches(DUEL_LINE, "#fff") + arena("#8cc0d8", "#c8f8ff") + onDuelLine(
        line("M-380,170l90-18 60 22 110-14M-230,174l-20 30M160,130l80 22 70-12 90 30M240,152l-14 36", "#e8fcff", 2, 0.25),
        copies(headstone, [[-270, 12], [370, 14, 0.9], [-560, 22, 1.1], [740, 150, 1.7], [620, 20]]), copies(cross, [[270, 12], [-400, 14, -1.1], [-730, 150, 1.7]]),
        paired(put(790, 220, crystals("#78b8d8"), 1.4) + put(165, -14, brazier("#283c60"), 0.8)),
      ) + vignette("#040a1a"),
    ],
    movers: [flames("#58d0f8", "#f0ffff", [[635, 432, 0.8], [965, 432, 0.8]]),
      motes("drop", "#fff", [[620, 220, 1.3], [980, 280, 1.3], [300, 260, 1.4], [1320, 240, 1.4], [800, 130, 1]]), mist("#e0f8ff", [[480, 505, 1], [1130, 505, 1]])],
  };
}

/** @type {Record<string, Place>} */
export default { stage_1: gnollCamp(), stage_2: ogreForest(), stage_3: webbedTemple(), stage_4: battlements(), stage_5: infernalGate(), stage_6: frozenThrone() };
