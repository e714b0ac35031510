// The boneless body plan, which acts by squashing and stretching.
import { put, turn } from "../pen.js";

/** @import { Figure, Pose } from "../pen.js" */

/** @type {Record<Pose, [x: number, y: number, lean: number, across: number, down: number]>} */
const SQUASHES = {
  idle: [0, 0, 0, 1, 1],
  windup: [-6, -2, -7, 1.14, 0.84],
  strike: [4, -10, 14, 0.94, 1.08],
  hurt: [-2, -4, -11, 0.92, 1.02],
  fall: [0, 0, 0, 1.24, 0.56],
};

/** @type {(body: (pose: Pose) => string) => Figure} */
export const blob = (body) => (pose) => {
  const [x, y, lean, across, down] = SQUASHES[pose];
  return turn(lean, 0, 0, put(x, y, body(pose), across, down));
};
