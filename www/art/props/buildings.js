// What stands on a raid's map. A tile is 100 wide, a building stands on the near edge of its plot, and the coat is its surface's colour.
import { COAT, INK, box, flat, glow, line, oval, part, put, rod, shade, shine, star, times } from "../pen.js";
import { LAMP, WOOD, arch, battlement, flag, footing, roof, spire, wall } from "../plans/masonry.js";

/** @import { Prop } from "../pen.js" */

const [CANVAS, TIMBER, STONE, STEEL] = ["#f2e4c4", "#ecc488", "#aca8bc", "#dce4f0"];

const tent =
  footing(100) +
  line("M-78,-70L-98,0M78,-70L98,0", CANVAS, 2.4) +
  part("M-78,-76L-86,-8Q0,10 86,-8L78,-76Z", CANVAS) +
  flat("M-62,-74L-68,-6L-46,-3L-42,-74ZM62,-74L68,-6L46,-3L42,-74Z", COAT) +
  part("M0,-72Q-8,-26 -28,0H28Q8,-26 0,-72Z", "#382030") +
  flag(0, -160, "#e84850") +
  part(`M-90,-76Q-30,-110 0,-166Q30,-110 90,-76${times(6, () => "q-15,20 -30,0")}Z`, COAT) +
  flat("M0,-160Q-24,-104 -58,-76q14,15 28,0ZM0,-160Q24,-104 58,-76q-14,15 -28,0Z", CANVAS) +
  shade("M0,-166Q30,-110 90,-76L78,-68L86,-8L44,-1L40,-70Z");

const watchtower =
  footing(88) +
  rod("M-52,-116L62,-14M52,-116L-62,-14", "#704428", 7) +
  rod("M-66,-4L-48,-130V-200M66,-4L48,-130V-200", WOOD, 11) +
  rod(`M-14,0V-120M14,0V-120${times(5, (rung) => `M-14,${-16 - rung * 21}h28`)}`, TIMBER, 2) +
  part(oval(0, -180, 9, 11), LAMP) +
  wall(0, -118, 66, 44, COAT) +
  line(times(5, (board) => `M${board * 22 - 44},-162v44`), INK, 2.2, 0.5) +
  part("M-16,-162h32v38l-16,12l-16,-12Z", "#e84850") +
  spire(0, -198, 82, 62, "#b05840");

const campfire =
  glow(0, -40, 68, "#ffa040") +
  times(5, (stone) => part(oval(stone * 18 - 36, -14 - Math.abs(stone - 2) ** 2 * 3, 10, 8), STONE)) +
  rod("M-24,-24L24,-36M24,-24L-24,-36", WOOD, 6) +
  part("M0,-28C-34,-30 -24,-60 -14,-70L-8,-60Q-10,-84 4,-98Q6,-78 20,-64C30,-48 22,-28 0,-28Z", COAT) +
  flat("M0,-32C-18,-34 -12,-52 2,-68C8,-54 20,-36 0,-32Z", "#ffe070");

/** @type {(x: number, y: number) => string} */
const log = (x, y) =>
  put(x, y, part("M-16,-16L4,-62A22,22 0 0 1 42,-44L20,10Z", COAT) + shade("M12,-14L34,-62L42,-44L20,10Z") + part(oval(0, 0, 22), TIMBER) + line(oval(0, 0, 12) + oval(0, 0, 3), WOOD, 2.2));
const logs = footing(100) + [4, 3, 2].map((count, row) => times(count, (index) => log(index * 44 + row * 22 - 76, -24 - row * 38))).join("");

const sawmill =
  footing(196) +
  part(box(-170, -150, 230, 130), "#4c3028") +
  wall(112, -8, 68, 146, COAT) +
  line(times(5, (board) => `M44,${-32 - board * 24}h136`), INK, 2.2, 0.4) +
  arch(104, -8, 24, 84, "#583420") +
  rod("M-172,-10V-150", WOOD, 12) +
  roof(0, -148, 200, 118, "#68889c") +
  part(star(-46, -76, 60, 47, 16), STEEL) +
  line(oval(-46, -76, 30), INK, 2.2, 0.3) +
  part(oval(-46, -76, 9), "#686078") +
  rod("M-150,-40V-4M10,-40V-4", WOOD, 9) +
  part(box(-186, -52, 220, 16), TIMBER) +
  part("M-180,-92H-92V-52H-180Z", WOOD) +
  part(oval(-180, -72, 12, 20), TIMBER) +
  part("M-100,0Q-56,-50 -14,0Z", "#f8dc9c");

/** @type {(x: number) => string} */
const casement = (x) => part(box(x - 15, -66, 30, 30), LAMP) + line(`M${x},-66v30m-15,-15h30`, INK, 2.4) + part(box(x - 19, -36, 38, 8), "#62a858", 2.4);
const house =
  footing(132) +
  wall(0, -4, 110, 92, CANVAS) +
  line("M-104,-8V-92M104,-8V-92M-34,-8V-92M34,-8V-92", WOOD, 6) +
  casement(-69) +
  casement(69) +
  arch(0, -4, 20, 66, WOOD) +
  flat(oval(10, -34, 3), LAMP) +
  roof(0, -92, 126, 92, COAT) +
  wall(62, -160, 15, 46, STONE) +
  part(box(43, -214, 38, 10), STONE);

const chapel =
  footing(152) +
  roof(0, -150, 146, 190, COAT) +
  wall(0, -10, 132, 142, "#dcd8e4") +
  [-92, 92].map((x) => arch(x, -50, 16, 68, "#88c8f8") + line(`M${x},-50v-66m-16,36h32`, INK, 2.2)).join("") +
  wall(0, 0, 52, 300, "#ece8f0") +
  rod("M0,-392V-440M-15,-424H15", LAMP, 4) +
  spire(0, -300, 68, 100, COAT) +
  arch(0, -222, 24, 62, "#382848") +
  part("M-16,-232Q-10,-240 -10,-254a10,10 0 0 1 20,0Q10,-240 16,-232Z", "#f6bc56", 2.4) +
  part(oval(0, -156, 28), "#e878a0") +
  part(star(0, -156, 26, 10, 6), LAMP, 2.2) +
  arch(0, 0, 32, 98, WOOD) +
  line("M0,0V-96", INK, 2.4);

const well =
  footing(48) +
  part("M-38,-44V-14Q0,6 38,-14V-44Z", STONE) +
  line("M-38,-28Q0,-10 38,-28M-14,-20v14M16,-20v14", INK, 2, 0.45) +
  part(oval(0, -44, 38, 13), STONE) +
  part(oval(0, -44, 26, 7), "#3878b8", 2.4) +
  rod("M-33,-44V-96M33,-44V-96", WOOD, 4) +
  line("M0,-92V-72") +
  part("M-9,-74H9L7,-58H-7Z", WOOD, 2.4) +
  roof(0, -92, 48, 32, COAT);

/** @type {(way: string) => string} */
const gate = (way) => footing(58) + wall(0, 0, 46, 92, STONE) + battlement(0, -92, 50, 3, STONE) + way;
const openGate = glow(0, -48, 72, "#7fffb0") + gate(arch(0, 0, 29, 74, "#a8ffc8") + part("M0,-58L20,-34H8V-10H-8V-34H-20Z", "#20a060", 2.6)) + flag(0, -104, "#58e088");
const shutGate = gate(arch(0, 0, 29, 74, "#483848") + rod("M-32,-56L32,-12M32,-56L-32,-12", WOOD, 7));

const sack =
  footing(36) +
  part("M-10,-48L-20,-66Q0,-60 20,-66L10,-48C44,-30 40,2 0,2S-44,-30 -10,-48Z", "#dca860") +
  shade("M10,-48C44,-30 40,2 0,2Q28,-14 10,-48Z") +
  shine("M-24,-20Q-22,-34 -12,-40Z") +
  rod("M-11,-48H11", "#c84848", 2) +
  part(oval(0, -22, 10), "#ffd040", 2.4);

const emptyChest =
  footing(44) + part("M-34,-34L-30,-70H30L34,-34Z", "#704428") + part("M-34,-34L-26,-46H26L34,-34Z", INK) + wall(0, 0, 36, 34, WOOD) + line("M-24,0V-34M24,0V-34", "#b8a070", 5);

/** @type {(art: string, half: number, height: number) => Prop} */
const standing = (art, half, height) => ({ box: [-half, -height, 2 * half, Math.round(height + half / 4)], art });

/** @type {Record<string, Prop>} */
export default {
  tent: standing(tent, 106, 200),
  watchtower: standing(watchtower, 94, 264),
  campfire: { box: [-70, -110, 140, 140], art: campfire },
  logs: standing(logs, 108, 178),
  sawmill: standing(sawmill, 204, 270),
  house: standing(house, 138, 218),
  chapel: standing(chapel, 158, 448),
  well: standing(well, 54, 128),
  open_gate: { box: [-74, -144, 148, 170], art: openGate },
  shut_gate: standing(shutGate, 64, 108),
  sack: standing(sack, 42, 70),
  empty_chest: standing(emptyChest, 50, 74),
};
