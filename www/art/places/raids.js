// The battlefields of the two raid maps.
import { INK, box, flat, line, oval, put, shade, times } from "../pen.js";
import { WOOD, barrel, brazier, cottage, crate, palisade, tent } from "../scenery/buildings.js";
import { BATTLE_LINE, grass, gravel, ground, onBattleLine, verge } from "../scenery/floors.js";
import { bush, cloud, hills, mountains, pine, pineLine, rock, sky, streak, sun } from "../scenery/land.js";
import { birds, clouds, flames, mist, pennants, smoke } from "../scenery/movers.js";
import { copies, fade, light, paired, pole, solid, tiled, vignette } from "../scenery/paint.js";

/** @import { Place } from "../pen.js" */

/** @returns {Place} */
function borderValley() {
  const watchtower = pole("M-28,0L-22,-170M28,0L22,-170M-27,-20L24,-110M27,-20L-24,-110", WOOD, 7) + light(0, -156, 50, 40, "#ffc060", 0.8) + solid(box(-36, -142, 72, 32), "#8a6240") +
    line("M-18,-142v32M0,-142v32M18,-142v32", INK, 2, 0.3) + solid("M-48,-168L0,-206 48,-168Z", "#9c4438") + shade("M0,-206L48,-168H16Z");
  const log = solid(oval(0, -15, 15), "#6a4630") + flat(oval(0, -15, 11), "#d8b078") + line(oval(0, -15, 5), "#a07848", 2);
  const lumber = copies(log, [[0, 0], [30, 0], [60, 0], [90, 0], [15, -26], [45, -26], [75, -26], [30, -52], [60, -52]]);
  const stump = solid("M-28,0L-20,-30H20L28,0Z", "#6a4630") + solid(oval(0, -30, 20, 6), "#d8b078") + pole("M4,-42L40,-72", "#a87848", 4) + solid("M-8,-32L-4,-54 16,-44 10,-30Z", "#b0b4c0");
  const hamlet = copies(cottage("#d8c4a0", "#a8523c"), [[-22, -44, 0.5], [40, -34, -0.55], [-300, -76, 0.7], [-390, -66, -0.6], [300, -72, 0.65], [-490, -78, 0.55]]);
  return {
    layers: [
      sky(BATTLE_LINE, "#34487c", "#b890a0", "#ffd898", "#ffd898") + sun(800, 200, 34, "#fff8d8", "#ffd890") + mountains(300, 250, "#6c749c", "#e0b8a0", 7, "#e4d4dc") +
        pineLine(310, 70, "#648480"),
      hills(340, 90, "#587c58", 3) + onBattleLine(
        flat("M-60,2Q10,-20-6,-44H14Q40,-20 60,2Z", "#b89c68"), hamlet, copies(pine("#34584c", "#4c7454"), [[450, -40, 0.8], [540, -30, 1], [-600, -30, 0.9], [630, -40, 0.7]]),
        paired(palisade(110, 2, 700, "#86603e") + put(120, 2, watchtower)), pole("M-90,-122Q0,-138 90,-122", WOOD, 10),
      ),
      ground(BATTLE_LINE, "#587c48", "#2a4434") + verge(BATTLE_LINE, "#466440") + grass(BATTLE_LINE, "#a8c878") + onBattleLine(
        fade("M-60,0H60Q50,40 130,80T190,200 340,480H-340Q-160,330-190,220T-80,90-60,0Z", "#b89c68", 0.6, 0), light(0, 80, 480, 160, "#ffd890", 0.26),
        copies(tent("#d8c8a4", "#a84438"), [[-270, 12, 0.85], [-470, 14], [600, 14, 0.9]]), put(225, 12, lumber), put(410, 14, stump), copies(barrel, [[-600, 14, 0.8], [-640, 20, 0.8]]),
        paired(put(80, 8, brazier("#43303a"), 0.7)), copies(pine("#223f3c", "#345844"), [[-790, 170, 2], [795, 150, 1.8]]),
      ) + vignette("#0e1424", 0.65),
    ],
    movers: [
      flames("#ff9438", "#ffe9a0", [[720, 300, 0.55], [880, 300, 0.55]]),
      pennants("#c84c40", [[680, 138, 0.8], [920, 138, 0.8]]),
      smoke("#f0e0e0", [[520, 186, 0.7], [1118, 195, 0.7]]),
      clouds(streak("#ffe0c8"), [[800, 120, 0.7]]),
    ],
  };
}

/** @returns {Place} */
function quarry() {
  const cuts = line("M0,1h190M40,0v50M140,0v24l8 26M70,14v12m10-12v12m10-12v12", INK, 2, 0.2) + flat(box(40, 0, 100, 50), "#fff", 0.05);
  /** @type {(path: string, color: string) => string} */
  const terrace = (path, color) => solid(path, color) + tiled(path, 190, 50, cuts);
  const benches = terrace("M170,0V-120H300V-180H430V-240H620V-280H810V0Z", "#c49868") + line("M172,-117H300M302,-177H430M432,-237H620", "#f0d8a8", 6) +
    terrace("M240,0V-60H380V-110H560V-160H810V0Z", "#96705c") + line("M242,-57H380M382,-107H560M562,-157H800", "#dcc098", 6) + fade(box(240, -60, 560, 60), INK, 0, 0.2);
  const block = solid("M-40,0V-44L-26,-56H48V-14L36,0Z", "#c8b498") + flat("M-40,-44L-26,-56H48L36,-44Z", "#fff", 0.3) + shade("M36,-44L48,-56V-14L36,0Z");
  const treadwheel = pole(times(4, (spoke) => {
    const [x, y] = [Math.cos(spoke * 0.785), Math.sin(spoke * 0.785)].map((part) => Math.round(part * 52));
    return `M${-x},${-y}L${x},${y}`;
  }), "#946a44", 4) + pole(oval(0, 0, 54), WOOD, 10);
  const crane = line("M-70,-226L110,-222M-70,-226L-190,0", "#43303a", 3) + pole("M-70,0V-226M-130,0L-70,-90-10,0", WOOD, 13) + pole("M-70,-70L116,-226", "#946a44", 12) +
    put(-140, -58, treadwheel) + solid(oval(110, -220, 11), "#5c5866");
  const load = line("M0,0V70L-34,104M0,70L36,104", "#43303a", 3) + put(-3, 152, block) + line("M-28,100v52M26,100v52", "#6a4630", 4);
  const ladder = pole(`M0,0V-120M28,0V-120${times(5, (rung) => `M0,${-16 - rung * 22}h28`)}`, WOOD, 4);
  return {
    layers: [
      sky(BATTLE_LINE, "#4878a4", "#a8c0c4", "#f8dca0") + sun(650, 140, 30, "#fffbe4", "#fff0c0") + put(1040, 130, cloud("#f0ece0", "#d0ccc8"), 0.8) +
        mountains(330, 170, "#a8a4a8", "#f0d8a8", 5) +
        onBattleLine(terrace("M-200,0V-80H-90V-44H70V-70H200V0Z", "#ccb490"), fade(box(-200, -80, 400, 80), "#f8dca0", 0, 0.5)),
      onBattleLine(paired(benches + fade("M300,-120V-178H430V-238H620V-278H800V-160H560V-110H380V-60H300Z", "#483868", 0, 0.4)),
        copies(pine("#4c6450", "#688058"), [[-480, -240, 0.4], [-540, -240, 0.5], [370, -180, 0.4], [520, -240, 0.45]]),
        copies(bush("#60784c", "#88985c"), [[-340, -180, 0.4], [250, -120, 0.35], [640, -160, 0.5]]), copies(ladder, [[410, 0], [-520, -108], [-450, 0]]), crane),
      ground(BATTLE_LINE, "#94745a", "#44343e") + gravel(BATTLE_LINE, "#e8d0a8") + onBattleLine(
        paired(fade("M240,0H800V260L620,170H520L440,90H330Z", "#302448", 0.36, 0)), light(20, 90, 560, 190, "#ffe8b0", 0.26), line("M-30,4Q-20,160-260,520M30,4Q80,160-40,520", INK, 9, 0.07),
        copies(block, [[190, 10], [272, 10], [228, -36], [-300, 10, 0.9], [740, 110, 1.4], [790, 190, 1.6], [770, 46, 1.2]]), put(560, 12, tent("#c8b088", "#5c7890"), 0.85),
        copies(rock("#8c7868"), [[-780, 170, 1.8], [-700, 70, 0.9], [-380, 10, 0.5]]), put(-600, 14, crate),
      ) + vignette("#1a1218", 0.65),
    ],
    movers: [{ motion: "sway", box: [-50, -4, 102, 162], art: load, at: [[910, 122, 0.9]] }, mist("#ffeccc", [[700, 335, 1], [1180, 340, 1]]), birds("#4c5468", [[1020, 150, 0.7]])],
  };
}

/** @type {Record<string, Place>} */
export default { map01: borderValley(), map02: quarry() };
