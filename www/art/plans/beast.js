// The four-legged body plan, and the head that dogs, foxes and their kin share.
import { COAT, INK, flat, oval, part, put, shade, shine, turn } from "../pen.js";
import { far, glare, hinge, jaws, pair, posed } from "./creature-parts.js";

/** @import { Figure, Pose } from "../pen.js" */
/** @import { Joint, Piece } from "./creature-parts.js" */

/**
 * @typedef {object} Beast
 * @property {Piece} head About (0, 0).
 * @property {Piece} tail From (0, 0).
 * @property {Piece} [back] Worn over the trunk, whose middle is (0, 0).
 * @property {Piece} [behind] Drawn before the trunk.
 * @property {Piece} [front] Drawn after the head.
 * @property {string} [coat]
 * @property {string} [trunk] A path.
 * @property {keyof typeof LEGS} [legs]
 * @property {string} [foot] The colour of the feet.
 * @property {[x: number, y: number]} [neck] Where the head is, from the middle of the trunk.
 * @property {boolean} [butts] It lowers its head to attack.
 */

/** Each is open at the top, so that it grows out of the trunk. `height` is from the floor to the middle of the trunk. */
const LEGS = {
  paw: { height: 34, leg: "M-9,0Q-9,10 -5,15L-6,25Q-6,29 0,29H10Q12,22 5,20L8,2", foot: "M-4,20H4Q10,23 9,27H-4Z" },
  hoof: { height: 42, leg: "M-8,0Q-8,12 -4,18V37H7L4,28L7,2", foot: "M-3,30H4L6,36H-3Z" },
  stub: { height: 24, leg: "M-8,2Q-9,8 -5,12V19H11Q11,13 5,12L7,3", foot: "M-3,13H5L9,17H-3Z" },
};

/** @type {Record<Pose, { trunk: Joint, head: Joint, fore: number, hind: number, tail: number }>} */
const STANCES = {
  idle: { trunk: [0, 0, 0], head: [0, 0, 0], fore: 0, hind: 0, tail: 0 },
  windup: { trunk: [-8, 6, 10], head: [-6, -3, -42], fore: -66, hind: -22, tail: 22 },
  strike: { trunk: [14, -10, -9], head: [10, 4, 12], fore: -44, hind: 58, tail: -24 },
  hurt: { trunk: [-4, -3, -13], head: [-5, 1, -14], fore: -24, hind: 6, tail: 12 },
  fall: { trunk: [0, 0, 0], head: [8, 0, 6], fore: -88, hind: 94, tail: -20 },
};

/** @type {Partial<Record<Pose, Joint>>} */
const BUTTS = { windup: [-6, 4, 12], strike: [8, 12, 30] };

const TRUNK = "M-32,0Q-33,-19 -10,-18L18,-22Q34,-10 28,8Q22,18 0,15Q-30,20 -32,0Z";

/** @type {(kind: Beast) => Figure} */
export const beast = ({ head, tail, back, behind, front, coat = COAT, trunk = TRUNK, legs = "paw", foot, neck = [30, -28], butts }) => (pose) => {
  const stance = STANCES[pose];
  const { height, leg, foot: sole } = LEGS[legs];
  const fallen = pose === "fall";
  const limb = part(leg, coat) + (foot ? flat(sole, foot) : "");
  const [x, y, lean] = stance.trunk;
  const [nodX, nodY, nod] = (butts && BUTTS[pose]) || stance.head;
  const hip = fallen ? 7 : 5;
  const body = hinge(-27, -7, stance.tail, posed(tail, pose))
    + hinge(-9, hip, stance.hind * 0.95, far(leg, coat)) + hinge(24, hip, stance.fore * 1.1, far(leg, coat)) + posed(behind, pose)
    + part(trunk, coat) + shade("M-30,5Q0,12 28,2Q24,17 0,14Q-26,18 -30,5Z")
    + hinge(-21, hip, stance.hind, limb) + hinge(12, hip, stance.fore, limb) + posed(back, pose)
    + hinge(neck[0] + nodX, fallen ? -14 : neck[1] + nodY, nod, posed(head, pose)) + posed(front, pose);
  return hinge(x - 10, fallen ? -15 : y - height, lean, body);
};

const SKULL = "M-22,-4Q-22,-23 0,-23Q19,-23 23,-5L38,-1Q42,9 33,11H8Q2,22 -12,19L-27,15l5,-5l-7,-5Z";

/**
 * `ear` grows from (0, 0), and `marks` go under the eyes.
 * @type {(kind: { ear: string, coat?: string, muzzle: string, iris: string, lid?: string, marks?: string, skull?: string }) => (pose: Pose) => string}
 */
export const canine = ({ ear, coat = COAT, muzzle, iris, lid, marks = "", skull = SKULL }) => (pose) => {
  const flop = pose === "hurt" || pose === "fall" ? -30 : 0;
  return hinge(11, -16, 14 + flop, ear) + put(5, 11, jaws(pose, 32, muzzle)) + part(skull, coat)
    + flat("M-20,13Q-6,3 10,4Q20,-2 36,1Q39,8 32,9H7Q0,22 -20,13Z", muzzle) + shine("M-6,-20Q8,-22 15,-14Q6,-18 -6,-17Z")
    + turn(flop - 12, -11, -14, put(-11, -14, ear)) + marks + part(oval(37, 0, 4, 3), INK) + pair(0, -6, 17, glare(pose, iris, lid));
};

/** @type {(height: number, coat: string, inside: string) => string} */
export const pointedEar = (height, coat, inside) =>
  part(`M-9,2Q-11,${-height / 2} -1,${-height}Q9,${-height / 2} 9,-3`, coat) + flat(`M-4,-1L-1,${9 - height}L4,-3Z`, inside);
