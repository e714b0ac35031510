// The battle chambers of the five kinds of ruin. Walls are drawn about the middle of the floor's back edge.
import { INK, box, faint, flat, line, oval, put, shade, star, times, turn } from "../pen.js";
import { GOLD, LAMP, WOOD, arch, barrel, brazier, chain, courses, crate, pillar, pointedArch, stonework } from "../scenery/buildings.js";
import { BATTLE_LINE, blotches, chequers, flagstones, gravel, ground, onBattleLine, planks, strewn } from "../scenery/floors.js";
import { crystals, rock, vine } from "../scenery/land.js";
import { cog, cogs, flames, glints, glows, lanterns, mist, motes, smoke } from "../scenery/movers.js";
import { clipped, copies, dashes, fade, light, paired, pole, solid, tiled, vignette, wash } from "../scenery/paint.js";

/** @import { Place } from "../pen.js" */

const WALL = box(-800, -340, 1600, 342);

/** @returns {Place} */
function tomb() {
  const glyphs = line("M8,18q12-12 24 0q-12 9-24 0M20,18v12l8 4M58,22a6,8 0 1 1 1 0v18M50,27h17M86,38l6-14q-4-14 6-14l8 5-7 2 8 15h-16m5 0v7M120,16l5-5 5 5 5-5 5 5M120,38l10-14 10 14Z",
    GOLD, 2.5, 0.55);
  const frieze = flat(box(-800, -250, 1600, 50), "#2a1c48") + put(0, -250, tiled(box(-800, 0, 1600, 50), 150, 50, glyphs)) + dashes("M-800,-194H800M-800,-256H800", "#3f8a96", 8, 22, 10);
  const coffin = solid(arch(0, 0, 58, 178), "#21163a") + solid("M-22,0L-38,-100Q-40,-160 0,-160T38,-100L22,0Z", "#a87c48") + dashes("M-23,-94V-130Q0,-166 23,-130V-94", "#33488f", 14, 7, 6) +
    solid(oval(0, -120, 15, 19), GOLD) + line("M-9,-123h5M4,-123h5M-24,-84L18,-62M24,-84L-18,-62M-20,-42h40M-17,-24h34", INK, 3.5, 0.55);
  const column = pillar(340, "#7d6098") + solid("M-30,-214Q-34,-246-58,-272H58Q34,-246 30,-214Z", "#3f8290") + line("M0,-216v-54M-14,-216l-16-54M14,-216l16-54", GOLD, 3) +
    solid(box(-33, -216, 66, 13) + box(-33, -66, 66, 13), GOLD);
  const wing = solid("M14,-238Q80,-252 150,-240Q130,-214 14,-212Z", GOLD) + dashes("M30,-221Q90,-220 134,-232", "#2f7488", 13, 8, 5);
  const eye = line("M-42,-112Q0,-146 42,-112Q0,-84-42,-112M-4,-97v26M8,-97q14 30 32 14", "#fbeaff", 6) + flat(oval(0, -114, 12), "#fbeaff");
  const door = stonework("M-150,0L-128,-210H128L150,0Z", "#8a6aa0") + solid("M-140,-204L-164,-262H164L140,-204Z", "#6d5290") + paired(wing) + solid(oval(0, -229, 19), "#d8565a") +
    wash(box(-96, -192, 192, 192), "#2a1652", "#6238b0") + line("M0,-192V0", "#e6c4ff", 4) + chain("M-96,-186L96,-26M96,-186L-96,-26", "#a87c48") +
    solid(oval(0, -106, 68), GOLD) + solid(oval(0, -106, 55), "#8a4ee0") + dashes(oval(0, -106, 62), "#7a4a28", 5, 0, 13) + eye + solid(box(-170, -14, 340, 14), "#7d6098");
  const jackal = solid(box(-54, -40, 112, 40), "#6d5290") + dashes("M-46,-22h98", GOLD, 8, 10, 7) +
    solid("M-42,-40q0-10 12-10L-28,-136-22,-160-62,-168-64,-180-30,-194-26,-244-10,-202 4,-240 12,-190Q12,-140 26,-118Q60,-90 50,-40Z", "#1c1636") +
    solid("M-25,-154L13,-164 19,-134-29,-124Z", GOLD) + line("M-8,-48V-104M36,-48H10Q4,-84 30,-90M-28,-118L-30,-54", "#62509a", 3) + flat("M-34,-183l16-6-3 8ZM-24,-228l7 26h-9Z", LAMP);
  const urn = solid("M-16,0Q-46,-50-18,-72L-24,-86H24L18,-72Q46,-50 16,0Z", "#9a6048") + shade("M6,-86H24L18,-72Q46,-50 16,0H4Q24,-46 6,-86Z") + dashes("M-28,-48H30", "#3f8a96", 10, 8, 4);
  const sand = flat("M330,6Q480,-24 600,-4Q700,-44 800,-30V90Q680,40 560,36T330,6Z", "#8f6c78");
  return {
    layers: [
      onBattleLine(wash(WALL, "#2a1c48", "#523a78"), courses(WALL, 40), frieze, paired(put(545, 0, coffin) + light(230, -150, 130, 170, "#b888f0", 0.55))),
      onBattleLine(copies(column, [[-400, 0], [400, 0, -1], [-690, 0], [690, 0, -1]]), door, paired(put(232, 0, jackal) + light(370, -120, 260, 220, "#ff9a48", 0.34))),
      ground(BATTLE_LINE, "#5a4280", "#33254f") + flagstones(BATTLE_LINE) + blotches(BATTLE_LINE, "#d8a880") + onBattleLine(
        light(0, 90, 460, 190, "#c08aff", 0.36), line(oval(0, 220, 330, 110) + oval(0, 220, 290, 94), GOLD, 3, 0.12),
        paired(sand + light(380, 40, 260, 80, "#ff9a48", 0.3) + put(335, 4, brazier("#a87c48")) + copies(urn, [[720, 70, 1.1], [782, 130, 1.5]])),
      ) + vignette("#0e0820"),
    ],
    movers: [
      glows("#d09aff", [[800, 234, 1.5]]),
      flames("#ff9438", "#ffe9a0", [[465, 276, 1], [1135, 276, 1]]),
      motes("rise", "#e2c0ff", [[690, 260, 0.8], [930, 230, 0.9], [260, 270, 0.8], [1340, 270, 0.8]]),
    ],
  };
}

/** @returns {Place} */
function cistern() {
  /** @type {(half: number, height: number, foot: number, color: string) => string} */
  const arcade = (half, height, foot, color) => {
    const bay = flat(`M${-half * 1.25},${foot}V-340H${half * 1.25 + 1}V${foot}H${half}v${half - height}a${half},${half} 0 0 0 ${-2 * half},0V${foot}Z`, color);
    return put(-half * 1.25, -340, tiled(box(-800, 0, 1800, 340 + foot), half * 2.5, 400, put(half * 1.25, 340, bay)));
  };
  const vault = "M150,-340H800V-20H770V-160a115,115 0 0 0-230,0V-20H470V-160a115,115 0 0 0-230,0V-20H150Z";
  const nearArches = stonework(vault, "#25606c") + dashes("M228,-160a127,127 0 0 1 254,0M528,-160a127,127 0 0 1 254,0", "#418690", 24, 30, 4) +
    copies(pillar(160, "#3b7f88"), [[205, -14], [505, -14], [805, -14]]) + vine(300, -310, 4, "#3f9468") + vine(690, -320, 5, "#3f9468");
  const cheek = solid("M56,-232L128,-262 112,-222 140,-200 110,-180 126,-146 60,-150Z", "#35787c") + line("M70,-206l44-38M72,-198h50M70,-186l42 30", INK, 2.5, 0.35);
  const brow = solid(oval(36, -206, 17, 15), "#c8fff0") + flat(oval(33, -205, 5, 10), INK, 0.8) + pole("M14,-216L58,-230", "#6cb4ac", 8);
  const spout = stonework(box(-170, -340, 340, 320), "#2c6c76") + solid(arch(0, -20, 150, 290), "#17424f") + paired(cheek) +
    solid("M-76,-170Q-86,-262 0,-268T76,-170Q70,-106 0,-104T-76,-170Z", "#56a09c") + shade("M40,-260Q84,-236 76,-170Q70,-106 0,-104Q70,-150 40,-260Z") + paired(brow) +
    line("M-20,-246q10 10 20 0q10 10 20 0M-10,-184h1M10,-184h1", INK, 3, 0.4) + solid(oval(0, -144, 48, 26), "#0c2630") + flat("M-36,-160l8 16 6-22ZM36,-160l-8 16-6-22Z", "#d4f0e4") +
    wash("M-34,-138Q0,-150 34,-138Q48,-90 48,-24H-48Q-48,-90-34,-138Z", "#58d0d0", "#c8fff4") + dashes("M-20,-132Q-30,-90-30,-30M2,-122V-30M22,-134Q32,-90 30,-30", "#fff9", 4, 30, 16);
  const water = wash(box(-800, -62, 1600, 64), "#5cd0c4", "#17707e") + dashes("M-800,-48H800M-740,-22H800", "#c8fff455", 3, 70, 90);
  const puddle = flat("M-70,0q10-14 60-12t80 10q-10 14-70 14T-70,0Z", "#6ce0d8", 0.17) + line("M-30,-2h34m12 5h18", "#c8fff4", 2, 0.3);
  const sluiceWheel = solid(box(-12, -90, 24, 90), "#4a4a52") + pole(oval(0, -100, 40) + star(0, -100, 50, 1, 6), "#8c6048", 7);
  return {
    layers: [
      onBattleLine(wash(WALL, "#123848", "#58c4bc"), arcade(28, 100, -60, "#33909a"), water, arcade(60, 180, -46, "#226e7e")),
      onBattleLine(paired(nearArches), spout, flat(box(-170, -34, 340, 36), "#38a8ac"), dashes("M-66,-26Q0,-42 70,-26", "#e4fffa", 26, 0, 19), light(0, -120, 300, 230, "#8affe8", 0.26)),
      ground(BATTLE_LINE, "#2c6470", "#16333f") + flagstones(BATTLE_LINE) + strewn(BATTLE_LINE + 30, puddle, 9, 4) + onBattleLine(
        stonework(box(-810, -12, 1620, 20), "#458890", 40), light(0, 130, 520, 200, "#7af0e0", 0.28), fade("M-420,-340h130L20,260H-260Z", "#d0fff4", 0.26, 0),
        fade("M-250,-340h50L170,220H60Z", "#d0fff4", 0.18, 0), paired(put(740, 70, sluiceWheel) + copies(rock("#2f6a66"), [[790, 150, 1.2], [700, 84, 0.5]])),
      ) + vignette("#04121c"),
    ],
    movers: [
      mist("#e4fffa", [[800, 305, 0.8], [430, 300, 1], [1200, 300, 1]]),
      { motion: "drop", box: [-8, -16, 16, 26], art: flat("M0,-14Q12,6 0,7Q-12,6 0,-14Z", "#b8fff4", 0.8), at: [[560, 150, 1], [1050, 120, 1], [330, 130, 1], [1400, 140, 1]] },
      glows("#8affe8", [[764, 134, 0.4], [836, 134, 0.4]]),
    ],
  };
}

/** @returns {Place} */
function clockwork() {
  const dial = light(0, 0, 420, 300, "#ffc060", 0.6) + solid(oval(0, 0, 138), "#8f5c2c") + dashes(oval(0, 0, 129), LAMP, 6, 0, 27) + solid(oval(0, 0, 119), GOLD) +
    wash(oval(0, 0, 110), "#fff0c0", "#f0b058") + faint(0.2, put(22, 24, cog("#a8682c"), 0.6)) + line(oval(0, 0, 76), "#6a4028", 2.5) + dashes(oval(0, 0, 93), "#4a2c24", 22, 7, 41.7) +
    turn(-52, 0, 0, flat("M-5,14V-42L-14,-48 0,-72 14,-48 5,-42V14Z", "#3a2228")) + solid(oval(0, 0, 12), "#8f5c2c");
  const window = wash(arch(0, -70, 52, 190), "#2a2c5c", "#b86a58") + pole(`${arch(0, -70, 52, 190)}M0,-70V-260M-52,-140h104M-52,-200h104`, "#6a4430", 6);
  const girder = solid(box(-22, -340, 44, 340), "#5a3c30") + shade(box(8, -340, 14, 340)) + dashes("M-10,-330V0", "#b8844a", 6, 0, 26);
  const pipe = pole("M800,-250H700Q670,-250 670,-220V-70Q670,-40 640,-40H400", "#a85c38", 22) + line("M800,-256H700Q664,-256 664,-220V-74", "#fff", 4, 0.2) +
    solid(box(653, -110, 34, 12) + box(560, -57, 12, 34), GOLD) + solid(oval(670, -170, 28), GOLD) + solid(oval(670, -170, 20), "#f0dcb0") + line("M670,-170l11-10", "#b03a30", 4);
  const wainscot = solid(box(-810, -34, 1620, 36), "#4f3228") + dashes("M-800,-24H800", "#b8844a", 6, 0, 32);
  return {
    layers: [
      onBattleLine(wash(WALL, "#2a1a1e", "#5c3a28"), courses(WALL), paired(put(540, 0, window) + copies(cog("#402a24"), [[270, -250, 1.3], [760, -90, 1.2]]))),
      onBattleLine(wainscot, paired(put(420, 0, girder) + pipe + chain("M365,-340V-110", "#8a6a48") + solid(box(349, -110, 32, 56), "#b8844a")),
        solid("M-110,0L-80,-60H80L110,0Z", "#6a4430"), put(0, -140, dial)),
      ground(BATTLE_LINE, "#6a462e", "#38241f") + planks(BATTLE_LINE) + onBattleLine(
        light(0, 120, 520, 220, "#ffc060", 0.34), faint(0.1, put(0, 220, cog(LAMP), 3.4, 1.2)), paired(put(790, 100, cog("#7a5230"), 1.1) + put(770, 214, crate, 1.6)),
      ) + vignette("#140a10"),
    ],
    movers: [
      cogs("#c08a3e", [[585, 218, 0.8], [1030, 170, 0.95]]),
      cogs("#a85c38", [[520, 118, 0.48], [985, 292, 0.42], [1112, 282, 0.46]]),
      { motion: "spin", box: [-100, -100, 200, 200], art: flat("M-4,20L-5,-60 0,-98 5,-60 4,20Z", "#3a2228") + solid(oval(0, 0, 8), GOLD), at: [[800, 200, 1]] },
      smoke("#ffe8d0", [[235, 285, 1], [1365, 285, 1]]),
    ],
  };
}

/** @returns {Place} */
function mine() {
  const facets = flat("M0,40L70,10 130,44 100,96 30,104ZM150,110L210,70 258,110 220,158Z", "#fff", 0.05) +
    flat("M130,44L200,0 250,30 210,70 150,110 100,96ZM10,130L90,120 130,160H30Z", INK, 0.16);
  const frame = solid("M-160,0L-146,-210H-118L-128,0ZM160,0L146,-210H118L128,0Z", WOOD) + pole("M-126,-160L-80,-208M126,-160L80,-208", "#63412f", 14) +
    solid("M-178,-236L176,-230V-202L-176,-206Z", "#8a5e3c") +
    line("M-150,-222h110m50 6h130M-142,-30l6-110M142,-50l-5-90", INK, 2, 0.3) + line("M-132,-220h.1M132,-216h.1", "#2c2028", 9);
  const tunnel = wash("M-150,0V-210H150V0Z", "#2a1418", "#6a2c1c") + light(0, -70, 170, 150, "#ff8a30", 1) + light(0, -66, 60, 60, "#fff0b0", 1) +
    flat("M-150,0L-36,-44H36L150,0Z", "#a8542c") +
    copies(frame, [[0, -42, 0.34], [0, -26, 0.62]]) + dashes("M0,-40V0", "#4a2a22", 56, 4, 7) + line("M-10,-44L-40,0M10,-44L40,0", "#ffd8a8", 4) + frame;
  const ore = copies(rock("#f0a83c"), [[-26, -70, 0.5], [26, -70, 0.55], [0, -82, 0.45]]);
  const cart = light(0, -90, 110, 80, "#ffb040", 0.5) + ore + solid("M-62,-72H62L50,-16H-50Z", "#5c5866") + solid(box(-68, -78, 136, 13), "#7c7684") + shade("M26,-65H60L50,-16H22Z") +
    dashes("M-44,-54H50", "#a8a0a8", 5, 0, 22) + copies(solid(oval(0, 0, 15), "#38303e") + flat(oval(0, 0, 5), "#a8a0a8"), [[-30, -15], [30, -15]]);
  const pickaxe = turn(16, 0, 0, pole("M0,0V-96", "#a87848", 6) + solid("M-46,-80Q0,-122 46,-80Q0,-100-46,-80Z", "#9a98a8"));
  const brokenProps = pole("M430,0L446,-250M690,0L660,-150", WOOD, 26) + pole("M410,-262L570,-232M590,-214L720,-120", "#8a5e3c", 24) +
    pole("M-420,0V-250M-690,0V-250", WOOD, 26) + pole("M-730,-256H-380", "#8a5e3c", 24) +
    pole(`M-620,0L-596,-244M-574,0L-550,-244${times(6, (rung) => `M${rung * 4 - 617},${-30 - rung * 38}h46`)}`, "#946a44", 6);
  const seam = line("M-70,-26l40 22 34-6 26 24 44 10M4,-10l14-28", "#2c1820", 7, 0.6) + flat("M-44,-16l14-6 10 14-14 10ZM-4,-20l20-2 6 18-22 4ZM30,8l14-2 6 14-16 4Z", "#d8983c");
  const roof = flat("M-800,-340H800V-230L750,-270 720,-200 690,-284 520,-300 490,-262 460,-300 300,-290 270,-240 240,-296-200,-300-240,-250-270,-296-480,-288-700,-296-740,-210-800,-260Z", "#26161e");
  return {
    layers: [
      onBattleLine(wash(WALL, "#33202a", "#684034"), tiled(WALL, 260, 160, facets), copies(seam, [[290, -170], [-310, -160, -1.1], [730, -170, 0.8], [-520, -120, 0.6]]), roof),
      onBattleLine(brokenProps, tunnel, copies(rock("#6c4840"), [[540, 2, 1.5], [630, 2, 1.1], [590, -60, 0.8], [370, 2, 0.6], [-330, 2, 0.9], [-760, 2, 1.5]]),
        copies(crystals("#5cc8d8"), [[-250, 0, 1.05], [-490, 0, 0.7], [490, -50, 0.6]]), put(-196, 0, pickaxe), paired(light(200, -140, 240, 190, "#ff9a48", 0.26))),
      ground(BATTLE_LINE, "#684232", "#35222a") + gravel(BATTLE_LINE, "#d8a078") + onBattleLine(
        light(0, 70, 500, 200, "#ff9440", 0.38), dashes("M-800,10H800", "#3c2620", 18, 12, 26), line("M-800,3H800M-800,15H800", "#a08c88", 3), put(238, 8, cart),
        paired(put(790, 170, rock("#523438"), 1.7)), copies(barrel, [[-720, 70, 1.2], [-668, 50, 1]]), put(745, 180, crystals("#f08a48"), 1.1),
      ) + vignette("#12080e"),
    ],
    movers: [
      lanterns([[632, 134, 0.9], [968, 136, 0.9], [300, 96, 1]]),
      glints("#ffd070", [[1030, 236, 0.7], [552, 250, 0.7]]),
      motes("drop", "#b88c6c", [[1370, 180, 0.7], [720, 150, 0.5]]),
      motes("rise", "#ffb050", [[800, 250, 0.7]]),
    ],
  };
}

/** @returns {Place} */
function mirrors() {
  const pane = pointedArch(0, -30, 52, 220);
  const tallMirror = wash(pane, "#6a62b8", "#b8b8ec", "#d890cc") +
    clipped(pane, line("M-60,-110L60,-210M-60,-50L60,-150", "#fff", 18, 0.25) + flat(pointedArch(14, -30, 26, 130), "#4a3488", 0.3)) +
    pole(pane, "#c89a5c", 8) + solid(star(0, -258, 17, 7, 4), GOLD);
  const glass = oval(0, -142, 98, 120);
  const echoes = times(4, (depth) => line(oval(depth * 5 + 5, -138, 76 * 0.7 ** depth, 96 * 0.7 ** depth), "#8a54b0", 8 - depth * 2, 0.5));
  const scroll = pole("M30,-6Q110,0 112,-34Q108,-56 88,-44M100,-190q44-10 30-44q-14-14-24 2M106,-110q36 6 26 36", GOLD, 8);
  const greatMirror = light(0, -140, 380, 260, "#ffb0e8", 0.55) + paired(scroll) + wash(glass, "#a8c4f8", "#ffe8fa", "#ec9cd8") + echoes +
    clipped(glass, line("M-100,-130L40,-270", "#fff", 30, 0.35) + line("M98,-90L50,-84 30,-50 44,-20M50,-84L62,-130M30,-50L-10,-44", "#fff", 2.5)) +
    pole(glass, GOLD, 16) + dashes(glass, "#fff0c8", 6, 0, 20) + solid("M-36,-262L-46,-298-20,-282 0,-310 20,-282 46,-298 36,-262Z", GOLD) + solid(box(-130, -12, 260, 14), "#a070a8");
  const curtain = solid("M640,-340H800V150H724Q740,40 764,-50Q660,-130 640,-340Z", "#84285c") +
    line("M690,-340Q700,-160 776,-54M750,-340Q750,-170 786,-56M778,-36Q760,60 762,146", INK, 7, 0.22) + pole("M760,-52l40 8", GOLD, 9);
  const swags = put(0, -340, tiled(box(-800, 0, 1600, 80), 200, 80, solid("M0,0H200V20Q100,110 0,20Z", "#84285c") + line("M0,20Q100,110 200,20", GOLD, 3)));
  const candles = pole("M0,0V-110M-26,-126q0 26 26 26t26-26M-16,0h32", GOLD, 5) + line("M-26,-128v-14M0,-114v-38M26,-128v-14", "#fbeedd", 8);
  const wicks = [-1, 1].flatMap((side) => [-26, 0, 26].map((x) => /** @type {[number, number, number]} */ ([800 + side * 182 + x, x ? 196 : 186, 0.3])));
  return {
    layers: [
      onBattleLine(wash(WALL, "#341a48", "#6c3878"), tiled(WALL, 44, 60, flat(star(22, 30, 14, 5, 4), "#ffc0f0", 0.1)), solid(box(-810, -44, 1620, 46), "#4c2860")),
      onBattleLine(paired(copies(tallMirror, [[290, 0], [520, 0]]) + copies(pillar(340, "#9870ac", "#b88c68"), [[405, 0, 0.8, 1], [635, 0, 0.8, 1]])), swags, greatMirror,
        paired(put(182, 0, candles))),
      ground(BATTLE_LINE, "#74488a", "#38224e") + chequers(BATTLE_LINE) + onBattleLine(
        fade("M-96,0H96L150,330H-150Z", "#ffd8f8", 0.3, 0), light(0, 90, 480, 180, "#ffb0e8", 0.24),
        paired(fade("M240,0H342L440,170H310ZM470,0H572L760,170H620Z", "#c8c0ff", 0.2, 0) + curtain + put(750, 230, crystals("#a890e0"), 1.1)),
      ) + vignette("#14081e"),
    ],
    movers: [
      flames("#ffb868", "#fff6d0", wicks),
      glints("#ffc8f4", [[750, 130, 1.1], [860, 262, 0.7]]),
      { motion: "bob", box: [-18, -32, 36, 64], art: solid("M2,-28L15,2-4,28-14,-6Z", "#d0d4fc") + flat("M2,-28L-4,28-14,-6Z", "#fff", 0.6), at: [[650, 120, 0.8], [955, 110, 0.9]] },
    ],
  };
}

/** @type {Record<string, Place>} */
export default { tomb: tomb(), cistern: cistern(), clockwork: clockwork(), mine: mine(), mirrors: mirrors() };
