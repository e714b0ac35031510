// The title picture and the academy.
import { INK, box, faint, flat, line, oval, put, shade, star, times } from "../pen.js";
import { GOLD, LAMP, WOOD, arch, battlement, courses, litWindow, pillar, stonework, turret } from "../scenery/buildings.js";
import { BATTLE_LINE, flagstones, grass, ground, onBattleLine, verge } from "../scenery/floors.js";
import { bush, cloud, foliage, hills, mountains, pineLine, rock, sky, stars, streak, sun, toadstool, tree, vine } from "../scenery/land.js";
import { banners, birds, clouds, glows, mist, motes, pennants } from "../scenery/movers.js";
import { clipped, copies, dashes, fade, footing, light, paired, pole, solid, vignette, wash } from "../scenery/paint.js";

/** @import { Place } from "../pen.js" */

/** @returns {Place} */
function academy() {
  const [wall, roof] = ["#e4cca4", "#4468c0"];
  const wing = stonework(box(80, -100, 300, 100), "#d4b890", 16) + solid("M80,-96V-146H360L392,-96Z", roof) + line("M84,-112H378M84,-129H368", "#fff", 2, 0.18) +
    shade(box(80, -96, 300, 10)) +
    copies(litWindow(0, 0, 12), [[140, -30], [275, -30], [325, -30]]) + solid("M280,-108v-22l18-18 18 18v22Z", wall) + litWindow(298, -110, 7);
  const hall = stonework("M-96,0V-150L0,-222 96,-150V0Z", wall, 16) + pole("M-106,-144L0,-226 106,-144", roof, 14) + solid(oval(0, -152, 30), GOLD) + solid(oval(0, -152, 23), "#34509c") +
    flat("M0,-160q-8-6-16-3v19q8-3 16 3q8-6 16-3v-19q-8-3-16 3Z", "#fff4d8") + line("M0,-160v19", GOLD, 2) + solid(arch(0, 0, 46, 106), "#b89868") +
    wash(arch(0, 0, 35, 95), "#ffb050", "#fff0b8") +
    paired(solid("M35,0V-62L20,-80V-6Z", WOOD)) + solid(box(-62, -7, 124, 9), "#c8b088");
  const lamp = light(0, -92, 70, 70, LAMP, 0.6) + pole("M0,0V-80M-9,0H9", "#3a3450", 5) + solid("M-11,-102H11L8,-80H-8Z", "#fff0b8") + solid("M-15,-102L0,-116 15,-102Z", "#3a3450");
  const target = footing(40) + pole("M-22,0L0,-70 22,0", WOOD, 5) + solid(oval(0, -54, 30), "#f0e0b8") + line(oval(0, -54, 18), "#c84c40", 7) + flat(oval(0, -54, 6), "#c84c40");
  const dummy = footing(28) + pole("M0,0V-70M-32,-62H32", WOOD, 6) + solid(oval(0, -50, 17, 24) + oval(0, -86, 13), "#d8b060") + line("M-15,-44H15", "#8c3c30", 4);
  const hedge = bush("#447c48", "#70a858") + line("M-36,-24h.1M-6,-44h.1M26,-28h.1M46,-44h.1", "#f8b8c0", 10);
  const court = "M-130,0H130Q560,60 640,250T800,560H-800Q-720,440-640,250T-130,0Z";
  return {
    layers: [
      sky(BATTLE_LINE, "#3c60a8", "#90b0d8", "#ffdca8") + sun(490, 160, 34, "#fffbe0", "#ffe8b0") + copies(cloud("#fcecd8", "#d8c8d0"), [[230, 190, 1.2], [1330, 170, -1.3]]) +
        mountains(330, 150, "#8c9cc8", "#f0dcc0", 14) + hills(340, 80, "#7ca470", 6),
      onBattleLine(
        copies(tree("#4c8850", "#80b060"), [[-520, -30, 0.8], [560, -30, 0.9]]),
        paired(stonework(battlement(400, -62, 12, 64), "#c0a884", 16) + put(92, -60, turret(130, "#d4b890", roof), 0.75) + wing + put(205, 0, turret(150, wall, roof)) +
          put(400, 0, turret(112, wall, roof))), hall,
      ),
      ground(BATTLE_LINE, "#64944c", "#30503c") + verge(BATTLE_LINE, "#4e7844") + grass(BATTLE_LINE, "#b4d878") + onBattleLine(
        wash(court, "#b0946c", "#5c4c4c"), clipped(court, put(-800, -BATTLE_LINE, flagstones(BATTLE_LINE))), line(court, "#d4bc90", 6, 0.5), light(0, 70, 440, 160, LAMP, 0.4),
        put(0, 190, line(oval(0, 0, 100), roof, 10, 0.3) + flat(star(0, 0, 88, 30, 8), LAMP, 0.25), 2.2, 0.8),
        paired(copies(hedge, [[170, 10, 0.5], [310, 14, 0.6], [740, 190, 1.1]]) + put(262, 36, lamp)), put(-520, 60, target), put(520, 60, dummy),
        paired(put(790, 150, tree("#387044", "#68a050"), 1.9)),
      ) + vignette("#141830", 0.55),
    ],
    movers: [
      pennants("#f0b848", [[595, 98, 0.7], [1005, 98, 0.7], [400, 136, 0.7], [1200, 136, 0.7]]),
      banners(roof, LAMP, [[730, 222, 0.65], [870, 222, 0.65]]),
      glows(LAMP, [[800, 300, 0.8], [538, 284, 0.4], [1062, 284, 0.4]]),
      birds("#fff", [[1120, 130, 0.7]]),
    ],
  };
}

const TITLE_GROUND = 560;
const [MOSS, LEAF] = ["#3c7858", "#78b860"];

/** The overgrown gate, standing on (0, 0). @returns {string} */
function ruinGate() {
  const opening = arch(0, -30, 112, 236);
  const mass = "M-236,0V-214L-216,-226V-282H-170V-304H-96L-84,-322H60L76,-300H128V-274L168,-266 176,-226 214,-216 236,-170V0Z";
  const beyond = wash(opening, "#173c50", "#2f8878", "#c8f0a0") +
    clipped(opening, copies(line(arch(0, 0, 100, 220), "#123c48", 22, 0.3), [[0, -30, 0.86], [0, -30, 0.6]]) + flat(star(0, -120, 260, 34, 12), "#f4ffc0", 0.2) +
      light(0, -112, 150, 150, "#fff8b0", 0.95));
  const ring = "M-132,-30V-154a132,132 0 0 1 264,0V-30";
  const archStones = line(ring, "#2c2444", 46) + dashes(ring, "#9484a4", 40, 43, 4) + line(opening.replace("Z", ""), "#f0f0a8", 5, 0.8) + solid("M-20,-258L-30,-318H30L20,-258Z", "#ac9cb4");
  const carving = line("M0,0q5-2 4 3t-9 2-1-11 16 2", "#c0ffd8", 2.5, 0.9);
  const runes = line("M0,-268v-18q-18 0-18-18q18 0 18 18q0-22 18-22q0 20-18 22", "#c0ffd8", 3.5) +
    paired(copies(carving, [[131, -52], [131, -99], [131, -146], [125, -192], [104, -233], [68, -265]]));
  const cracks = line("M150,-268l-10 24 14 14M-190,-282l10 26-12 16M222,-110l-18 10 4 22", INK, 3, 0.45);
  const trunk = solid("M-270,6Q-226,-16-228,-70Q-244,-130-210,-180Q-180,-230-196,-290H-178Q-156,-226-188,-170" +
    "Q-210,-126-192,-80Q-180,-24-120,4Q-170,0-198,-26Q-196,-6-180,10Q-214,2-218,-16Q-236,4-270,6Z", "#5c4440") +
    line("M-150,-16Q-190,-40-200,-86T-192,-172", "#d8c888", 3, 0.5);
  const roots = copies(trunk, [[0, 0], [0, 0, -1, 0.72]]);
  const crown = copies(foliage("#2c5c50"), [[0, 6, 0.5, 0.3]]) + copies(foliage(MOSS), [[4, -2, 0.42, 0.24]]) + copies(foliage(LEAF), [[10, -10, 0.24, 0.12]]);
  const growth = vine(-92, -290, 3, "#58a058") + vine(-156, -280, 4, "#489060") + vine(92, -280, 2, "#58a058") + vine(160, -256, 4, "#489060") +
    copies(crown, [[-226, -250, 0.8], [-176, -290, 1.15], [-96, -306, 0.7], [124, -278, -0.85], [200, -216, -1]]);
  const steps = times(3, (step) => solid(box(-140 - step * 26, -32 + step * 13, 280 + step * 52, 14), "#74688c") +
    line(`M${-110 - step * 20},${-30 + step * 13}h${220 + step * 40}`, "#f0f0b0", 3, 0.7));
  return wash(mass, "#75608c", "#443c68") + courses(mass, 32) + line(mass, INK, 3, 0.6) + paired(put(196, 0, pillar(190, "#6c6090"), 0.8, 1)) + beyond + archStones + runes + cracks +
    steps + roots + growth;
}

/** The seed, split by its shoot, standing on (0, 0). @returns {string} */
function seed() {
  const shell = "M0,6C-44,-4-46,-58-14,-86L-7,-66 1,-78 8,-66 15,-84C46,-58 44,-4 0,6Z";
  const crack = "M1,-72L-7,-52 7,-38-3,-20 2,-8M7,-38l13-6M-7,-52l-11 6";
  const mound = solid("M-84,20Q-60,-2-30,0Q0,-10 30,0Q62,-2 84,20Z", "#4c8c50") + line("M-4,4q-16 12-44 12M6,4q14 12 42 12M1,6v12", "#fff0a8", 3);
  return mound + wash(shell, "#ffcc50", "#e08428", "#9c4820") + shade("M15,-84C46,-58 44,-4 0,6Q36,-30 15,-84Z") + line(shell, "#542810", 4) +
    line(crack, "#ffe878", 11, 0.6) + line(crack, "#fff", 4) + line("M-25,-28q-3-12 0-24", "#fff0b8", 4, 0.7);
}

/** @returns {Place} */
function title() {
  const leaf = "M0,0C0,-34 34,-46 62,-38C58,-8 30,10 0,0Z";
  const blade = wash(leaf, "#d8ff90", "#58c058") + line(leaf, "#22583c", 3) + line("M4,-3Q24,-22 46,-28", "#2f8048", 2.5);
  const shoot = line("M0,0Q-8,-22 0,-44", "#22583c", 12) + line("M0,0Q-8,-22 0,-44", "#a8f078", 6) + copies(blade, [[0, -42], [-3, -32, -0.8]]);
  const farRuin = flat("M-150,0V-110H-124V-130H-20L-6,-112H30V-170L46,-160 60,-190 84,-176V-80L120,-60V0H0V-64a22,22 0 0 0-44,0V0H-72V-64a22,22 0 0 0-44,0V0Z", "#603c74");
  const stump = solid("M-28,0V-120L-12,-136 2,-118 16,-128 28,-104V0Z", "#645884") + shade("M10,-122L16,-128 28,-104V0H10Z") + line("M-14,-14V-108M0,-14V-100", INK, 2, 0.25) +
    solid("M-42,0v-14l10-10h64l10 10V0Z", "#645884");
  const brokenWall = stonework("M230,0V-130H290V-104H330L344,-70H400V-40H450V0Z", "#4c426c", 26);
  const path = "M-166,0H166Q200,40 270,90T470,340H-470Q-340,140-270,90T-166,0Z";
  const stones = "M-158,4l14-14 78-3 8 12-16 13h-72ZM-48,-2l10-11 92 2 14 12-14 10-96 2ZM78,0l-6-11 60-2 28 14-10 12-60-2Z";
  const pavers = copies(put(0, 3, flat(stones, INK, 0.3)) + flat(stones, "#7c7468"),
    [[0, 20, 1, 0.75], [8, 45, -1.2, 0.95], [-12, 77, 1.42, 1.2], [12, 118, -1.7, 1.55], [-10, 171, 2, 2], [10, 239, -2.35, 2.55]]);
  const framingTree = flat("M690,220Q770,150 756,-60Q750,-220 660,-330L560,-380 570,-396 690,-356 670,-460H800V220Z", "#18162e") + vine(590, -380, 5, "#243048") +
    vine(670, -330, 4, "#243048") +
    copies(foliage("#243450"), [[570, -420, 0.9, 0.7], [450, -530, 1, 0.7], [720, -340, 0.9], [670, 210, 1]]) +
    copies(foliage("#161a32"), [[790, -380, 1.3], [640, -480, 1.3, 1], [500, -570, 1.2, 0.8], [780, 220, 1.4], [600, 340, 1.3]]);
  return {
    layers: [
      sky(TITLE_GROUND, "#16143c", "#3c2864", "#98487c", "#f89060", "#ffc878") + stars(260) + light(800, 440, 760, 260, "#ffc880", 0.6) +
        copies(streak("#e88488"), [[380, 290, 1.3], [1240, 270, -1.3]]) +
        mountains(530, 230, "#9c5c8c", "#f89870", 3) + copies(farRuin, [[390, 550, 1], [1230, 550, -1.1]]) + pineLine(560, 110, "#4c3868"),
      hills(TITLE_GROUND, 40, "#30385c", 8) + put(800, TITLE_GROUND, paired(brokenWall) + copies(stump, [[-350, 4, 1, 1.5], [480, 4, -1, 1.1], [-540, 4, 0.8]]) +
        vine(-356, -176, 4, MOSS) + ruinGate() + put(0, -50, seed())),
      ground(TITLE_GROUND, "#38584f", "#161c30") + verge(TITLE_GROUND, "#304446") + grass(TITLE_GROUND, "#78b078") + put(800, TITLE_GROUND,
        fade(path, "#787050", 0.6, 0) + pavers + light(0, 50, 460, 130, "#f8f0a0", 0.45) +
        paired(copies(bush("#2c5850", "#4c8858"), [[250, 12, 0.75], [400, 12, -0.55], [590, 14, 0.9]]) + put(330, 20, rock("#5c5478"), 0.4)) +
        copies(rock("#4c486c"), [[500, 110, 0.8], [556, 122, 0.45]]) +
        paired(framingTree) + copies(toadstool("#68d8c8"), [[-290, 26, 0.5], [-560, 150, 0.9], [-520, 160, 0.55], [610, 170, 0.8], [300, 30, 0.4]]),
      ) + vignette("#0a0820", 0.6),
    ],
    movers: [
      glows("#fff4a8", [[800, 450, 1.3]]),
      { motion: "sway", box: [-60, -90, 128, 100], art: shoot, at: [[801, 440, 1]] },
      motes("rise", "#f4ffb0", [[800, 410, 1], [520, 480, 1], [1090, 470, 1], [280, 560, 1.2], [1330, 570, 1.2]]),
      mist("#e8c0d8", [[420, 556, 1], [1190, 556, 1]]),
      clouds(faint(0.7, streak("#ffb898")), [[1200, 330, 0.7]]),
    ],
  };
}

/** @type {Record<string, Place>} */
export default { academy: academy(), title: title() };
