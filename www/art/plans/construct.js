// The body plan of golems, machines and walking plants: rigid pieces that swing on pins, and come apart when they fall.
import { pin, posed } from "./brute.js";

/** @import { Figure, Pose } from "../pen.js" */
/** @import { Piece } from "./brute.js" */
/**
 * @typedef {object} Construct
 * @property {Piece} trunk Drawn about the hips.
 * @property {Piece} head Drawn about the neck.
 * @property {string} arm Hangs from the shoulder at (0, 0).
 * @property {string} [farArm]
 * @property {string} leg Stands on (0, 0).
 * @property {number} hips Their height above the floor.
 * @property {number} stance How far each leg is from the middle.
 * @property {[x: number, y: number]} neck From the hips.
 * @property {[x: number, y: number]} shoulder The far one, from the hips; the near one mirrors it.
 * @property {boolean} [rooted] It keeps its head when it falls.
 */

const STANCES = {
  idle: { x: 0, crouch: 0, lean: 0, nod: 0, near: 10, far: -12, stride: 0 },
  windup: { x: 8, crouch: 4, lean: -10, nod: -5, near: 165, far: -140, stride: 6 },
  strike: { x: -18, crouch: 4, lean: 13, nod: 3, near: 14, far: -102, stride: 9 },
  hurt: { x: 6, crouch: 0, lean: -12, nod: -12, near: -15, far: -40, stride: 2 },
};

/** @type {(description: Construct) => Figure} */
export function construct({ trunk, head, arm, farArm = arm, leg, hips, stance, neck, shoulder, rooted }) {
  /** @type {(pose: Exclude<Pose, "fall">) => string} */
  const standing = (pose) => {
    const { x, crouch, lean, nod, near, far, stride } = STANCES[pose];
    const nearArm = pin(-shoulder[0], shoulder[1], near, arm);
    const body = pin(...shoulder, far, farArm) + posed(trunk, pose) + pin(...neck, nod, posed(head, pose)) + nearArm;
    return pin(x + stance + stride, 0, 0, leg) + pin(x - stance - stride, 0, 0, leg) + pin(x, crouch - hips, lean, body);
  };

  /** @type {() => string} */
  const heap = () => {
    const [body, top] = [posed(trunk, "fall"), posed(head, "fall")];
    const wreck = rooted ? pin(-34, -27, 58, body + pin(...neck, -14, top)) : pin(-8, -7, -14, body) + pin(50, -10, 24, top);
    return pin(-44, -14, -70, leg) + wreck + pin(-50, -14, -88, arm);
  };

  return (pose) => (pose === "fall" ? heap() : standing(pose));
}
