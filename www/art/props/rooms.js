// What stands in a ruin's chambers on the map.
import { COAT, INK, box, flat, line, oval, part, put, rod, shade, shine, star, times, turn } from "../pen.js";
import { BONE, GLOOM, GOLD, RED, STEEL, WHITE, WOOD, aim, around, both, crystal, each, fade, flame, halo, skull, sparkle, sparkles, sword } from "../spells/motifs.js";

/** @import { Prop } from "../pen.js" */

const STONE = "#b3abcc";
const IRON = "#69688c";
const TIMBER = "#d69a56";
const GLEAM = "#fff2b0";

/** @type {(half: number) => string} */
const plinth = (half) => part(`M${-half},0L${3 - half},-11H${half - 3}L${half},0Z`, STONE) + shade(box(1 - half, -5, 2 * half - 2, 4));

const entry =
  part("M-35,-6V-42A35,35 0 0 1 35,-42V-6Z", STONE) + shade("M-34,-6V-42Q-33,-64 -15,-72Q-28,-58 -28,-42V-6Z") +
  part("M-19,-6V-41A19,19 0 0 1 19,-41V-6Z", "#ffe9a6") +
  flat("M-17,-8V-17H-14V-25H-10V-33H10V-25H14V-17H17V-8Z", "#e9a14e") + line("M-14,-17H14M-10,-25H10", "#a8622f", 2) +
  both(line("M19,-24H35M19,-41H35M14,-54L26,-65")) + part("M-9,-82H9L6,-58H-6Z", "#dad4ec") + plinth(41) +
  part("M14,-75Q32,-72 37,-52Q38,-43 33,-45Q30,-46 29,-55Q23,-52 22,-62Q13,-63 14,-75Z", "#62bf5c", 2.4);

const horn = part("M16,-60Q33,-60 31,-83Q50,-62 37,-47Q31,-41 22,-41Z", RED) + shine("M34,-74Q43,-61 36,-52Q38,-62 34,-74Z");
const elite = both(horn) + put(0, -32, skull("#ff5a4a"), 1.1);

const crown =
  part("M-24,-52L-31,-80L-14,-68L0,-88L14,-68L31,-80L24,-52Q0,-58 -24,-52Z", GOLD) + shade("M-23,-54L-28,-76L-17,-68L-14,-56Z") +
  each([[-31, -81], [0, -89], [31, -81]], (x, y) => part(oval(x, y, 4), GLEAM, 2.4)) + part("M0,-74L5.5,-66L0,-59L-5.5,-66Z", RED, 2);
const boss = halo(0, -44, 50, RED) + put(0, -33, skull("#e58bff"), 1.15) + crown;

const coffer =
  part("M-35,-33H35L32,0H-32Z", WOOD) + shade("M-33,-11H33L31,-1H-31Z") + line("M-33,-21H33M-32,-11H32", "#6b371c", 1.6) +
  both(part("M24,-33H36L33,0H22Z", GOLD, 2.6) + flat(oval(29, -22, 1.6) + oval(28, -8, 1.6), WOOD)) + part(box(-37, -35, 74, 7), GOLD, 2.6);
const clasp = part("M-9,-38H9V-22L0,-15L-9,-22Z", GLEAM, 2.6) + flat(`${oval(0, -29, 3)}M-1,-29H1L2,-21H-2Z`, INK);
const treasure =
  part("M-36,-33C-37,-54 -31,-63 -20,-63H20C31,-63 37,-54 36,-33Z", "#c97a3a") + line("M-33,-45H33", "#6b371c", 1.6) + line("M-13,-56H13", WHITE, 3.5, 0.4) +
  both(part("M24,-33Q25,-56 16,-63H22Q38,-61 36,-33Z", GOLD, 2.6)) + coffer + clasp + sparkle(30, -60, 9);

/** @type {(x: number, y: number, tilt: number) => string} */
const coin = (x, y, tilt) => aim(x, y, tilt, part(oval(0, 0, 5.5, 3.6), "#ffdf5e", 1.5) + line("M-2.5,-0.5Q0,-2 2,-1", WHITE, 1));
const openChest =
  halo(0, -48, 54, GOLD, 1) + put(0, -44, times(7, (ray) => turn(ray * 28 - 84, 0, 0, flat("M0,0L-5,-44L0,-55L5,-44Z", GLEAM)))) +
  part("M-33,-34L-38,-68Q-37,-80 -24,-80H24Q37,-80 38,-68L33,-34Z", GOLD) + part("M-27,-34L-31,-67Q-30,-73 -23,-73H23Q30,-73 31,-67L27,-34Z", "#9c2540", 2) +
  halo(0, -48, 32, "#ffd23f", 1, 28) +
  part("M-33,-33Q-30,-45 -19,-45Q-13,-56 0,-55Q12,-57 19,-46Q30,-45 33,-33Z", "#ffd23f", 2.2) +
  each([[-22, -40, -20], [-11, -47, -15], [2, -52, 10], [-6, -39, 8], [23, -39, 20], [4, -43, -10]], coin) +
  aim(14, -44, 15, part("M-7,-3L-4,-7H4L7,-3L0,6Z", "#4fe0d0", 1.8) + shine("M-4,-6H3L0,4L-2,-2Z")) +
  coffer + put(0, 4, clasp) + each([[-38, -2, -10], [37, -2, 0], [41, -6, 20]], coin) + sparkles([[-24, -62, 7], [22, -68, 9], [-2, -86, 5], [44, -48, 5]]);

const log = rod("M-25,-17L24,-7", WOOD, 9) + part(oval(26, -7, 5, 6), TIMBER, 2.4);
const camp = halo(0, -34, 44, "#ff9a3d") + put(0, -12, flame, 1.65) + both(log) + flat(oval(-22, -62, 2) + oval(21, -70, 2.5) + oval(28, -54, 1.6), GOLD);

const summon =
  part(oval(0, -13, 41, 15), GLOOM[2]) + line(oval(0, -13, 35, 11), "#7df3ff", 2.6) + put(0, -13, line("M0,-30L26,15H-26ZM0,30L26,-15H-26Z", "#7df3ff", 3), 1.1, 0.35) +
  fade("beam", "top", "M-34,-84H34L27,-13Q0,2 -27,-13Z", "#7df3ff", 0.4) + both(aim(33, -11, 14, crystal(7, 33, ["#f6dcff", "#cf8cff", "#8d4be0"]))) +
  halo(0, -52, 28, "#7df3ff") + part("M0,-80L14,-53L0,-28L-14,-53Z", "#59dcf2") +
  flat("M0,-76L12,-53H0Z", WHITE, 0.85) + shade("M0,-53V-31L-12,-53Z") + sparkle(-22, -64, 6) + sparkle(23, -70, 5);

const quill =
  part("M0,0C-13,-16 -10,-42 6,-56C14,-42 14,-32 9,-24L5,-23L8,-18Q6,-8 0,0Z", "#54b9ff", 2.8) + shine("M0,-4Q-1,-30 6,-51Q14,-32 4,-24Z") + line("M0,12Q-1,-18 4,-40", INK, 2.4);
const event =
  part("M-29,-66H19Q15,-38 21,-10H-27Q-33,-38 -29,-66Z", BONE) + shade("M-28,-62H17V-55H-29Z") + line("M-20,-47H7M-21,-37H5M-20,-27H-4", "#94663e", 3.2) +
  rod("M-32,-67H20", "#e8cf9c", 8) + rod("M-29,-7H23", "#e8cf9c", 8) + line("M-30,-69H10M-27,-9H12", WHITE, 2, 0.6) + aim(16, -30, 26, quill);

const lever =
  turn(28, 0, -14, rod("M0,-14V-62", STEEL, 6) + part(oval(0, -66, 11), RED) + shine(oval(1, -70, 5, 3.5))) +
  part("M-23,-9A23,23 0 0 1 23,-9Z", GOLD) + shade("M-21,-10Q-20,-26 -6,-30Q-14,-22 -13,-10Z") + part(oval(0, -17, 4.5), IRON, 2.4) + plinth(34);

const valve = line("M-11,-11L11,11M11,-11L-11,11", "#ff8f8f", 4.5) + rod(oval(0, 0, 17), RED, 4.5) + part(oval(0, 0, 5), GOLD, 2.4) + line("M2,-17Q12,-15 16,-7", WHITE, 2, 0.5);
const sluice =
  part(box(-24, -46, 48, 24), WOOD) + line("M-24,-34H24") + both(part(box(22, -52, 13, 46), STONE) + line("M22,-38H35M22,-24H35")) +
  part("M-21,-26H21Q23,-14 32,-12Q43,-11 41,-3Q39,2 0,2Q-39,2 -41,-3Q-43,-11 -32,-12Q-23,-14 -21,-26Z", "#43b9f5") +
  line("M-11,-21L-13,-13M0,-21V-12M11,-21L13,-13M-32,-5q5,-5 10,0q5,-5 11,0q5,-5 11,0q5,-5 11,0q5,-5 10,0q5,-5 10,0", WHITE, 2.4) + put(0, -61, valve);

const cog = around(8, part("M-6,-18L-4,-27H4L6,-18Z", GOLD, 2.8)) + part(oval(0, 0, 20), GOLD) + part(oval(0, 0, 8), IRON, 2.6);
const bridge =
  plinth(30) + put(0, -27, cog, 0.85) + rod("M-36,-58Q0,-81 36,-58", RED, 5) + each([[-36, -39], [-13, -49], [13, -49], [36, -39]], (x, y) => rod(`M${x},${y}v-24`, RED, 5)) +
  part("M-43,-40Q0,-64 43,-40V-27Q0,-50 -43,-27Z", TIMBER) + line("M-27,-47l2,12M-9,-51l1,12M9,-51l-1,12M27,-47l-2,12", "#6b371c", 2);

/** @type {(wax: string) => string} */
const seal = (wax) =>
  part("M-8,6L-12,30L-5,26L0,31L5,26L12,30L8,6Z", BONE, 2.4) + part(star(0, 0, 17, 14.5, 10), wax, 2.8) + line(oval(0, 0, 10), INK, 1.8, 0.4) + flat(star(0, 0, 8, 3.5, 5), GLEAM);
const seals =
  part("M-31,-8V-54Q-31,-79 0,-79Q31,-79 31,-54V-8Z", STONE) + shade("M0,-78V-8H-30V-54Q-30,-78 0,-78Z") + line("M0,-78V-8") + plinth(38) +
  rod("M-31,-46H31", GOLD, 4) + put(-20, -46, seal(RED)) + put(20, -46, seal("#3f86ea"));

const stick = part(box(-5, -32, 10, 32), RED, 2.6) + line("M2,-28V-4", WHITE, 1.8, 0.4);
const collapse =
  flat(box(-28, -62, 56, 62), "#231a38") + both(part("M26,0L24,-62H35L38,0Z", TIMBER) + part("M25,-44L11,-62H20L25,-55Z", WOOD, 2.4)) +
  part("M-31,-70L-26,-81L-11,-83L-5,-76L8,-85L22,-81L28,-70Z", STONE) + part("M-41,-72L0,-69L41,-73V-61L0,-58L-41,-60Z", TIMBER) + line("M0,-69L-3,-64L2,-61") +
  line("M0,-32Q-2,-44 7,-45", BONE, 2.4) + put(-10, 0, stick) + put(10, 0, stick) + put(0, 1, stick, 1, 1.1) + part(box(-15, -19, 30, 6), BONE, 2.2) +
  flat(star(10, -46, 11, 4.5, 7), GOLD) + flat(oval(10, -46, 3.4), WHITE);

const mirror =
  part("M-16,-10L-7,-22H7L16,-10Z", GOLD) + plinth(28) + both(part("M20,-62Q38,-62 31,-50Q38,-37 20,-37Z", GOLD, 2.6)) + part(oval(0, -50, 25, 31), GOLD) +
  part(oval(0, -50, 18, 24), "#8fdcf5", 2.4) + shade("M-8,-70C-26,-56 -16,-22 6,-29C-12,-34 -15,-54 -8,-70Z") + line("M-9,-48L7,-65M-5,-37L12,-55", WHITE, 4, 0.9) +
  part("M0,-90L7,-81L0,-73L-7,-81Z", "#d777ff", 2.4) + sparkle(19, -70, 9);

const torch =
  halo(0, -54, 34, "#ff9a3d") + part("M-10,-29H10V-8L0,0L-10,-8Z", IRON) + part("M-6,-38H6L3,-9H-3Z", WOOD, 2.6) + put(0, -41, flame, 1.05) +
  part("M-15,-46H15L9,-33H-9Z", IRON) + line("M-10,-42H10", GOLD, 2) + part(box(-7, -24, 14, 5), STONE, 2.2);

const lock =
  rod("M-17,-42V-54A17,17 0 0 1 17,-54V-42", STEEL, 7) + part("M-24,-45H24Q30,-45 30,-39V-12Q30,0 16,0H-16Q-30,0 -30,-12V-39Q-30,-45 -24,-45Z", GOLD) +
  shade("M-28,-42H-21V-16Q-21,-8 -10,-8H28Q26,-1 16,-1H-16Q-28,-1 -28,-12Z") +
  line("M12,-38H23V-28", WHITE, 3, 0.6) + flat(oval(0, -28, 7), INK) + flat("M-2,-28H2L5,-12H-5Z", INK);

const banner =
  rod("M0,-6V-104", WOOD, 4) + part("M-20,0Q-17,-10 0,-11Q17,-10 20,0Z", IRON) + part("M0,-116L6,-108L0,-101L-6,-108Z", GOLD, 2.4) +
  part("M-33,-101H33V-20L17,-27L0,-17L-17,-27L-33,-20Z", COAT) + shade("M-32,-100H-29V-36H32V-22L17,-29L0,-19L-17,-29L-32,-22Z") + line("M-31,-35H31", GOLD, 2.6) +
  rod("M-37,-102H37", WOOD, 3) + times(2, (side) => part(oval(side ? 39 : -39, -102, 4), GOLD, 2.4));

/** @type {Record<string, Prop>} */
export default {
  entry: { box: [-44, -85, 88, 88], art: entry },
  combat: { box: [-35, -78, 70, 80], art: both(aim(0, -38, 40, sword(), 1.05)) },
  elite: { box: [-45, -86, 90, 88], art: elite },
  boss: { box: [-51, -96, 102, 103], art: boss },
  treasure: { box: [-40, -70, 80, 73], art: treasure },
  chest_open: { box: [-56, -103, 112, 110], art: openChest },
  camp: { box: [-45, -81, 90, 92], art: camp },
  summon: { box: [-48, -85, 96, 90], art: summon },
  event: { box: [-40, -81, 89, 82], art: event },
  switch: { box: [-37, -74, 75, 77], art: lever },
  switch_sluice: { box: [-44, -85, 88, 90], art: sluice },
  switch_bridge: { box: [-46, -80, 92, 83], art: bridge },
  switch_seals: { box: [-41, -82, 82, 85], art: seals },
  switch_collapse: { box: [-44, -88, 88, 92], art: collapse },
  switch_mirrors: { box: [-36, -93, 72, 96], art: mirror },
  torch: { box: [-35, -89, 70, 92], art: torch },
  lock: { box: [-33, -79, 66, 82], art: lock },
  banner: { box: [-46, -119, 92, 122], art: banner },
};
