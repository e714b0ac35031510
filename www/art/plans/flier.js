// The winged body plan: it hovers, and lies on the floor when it falls.
import { put } from "../pen.js";
import { hinge, posed } from "./creature-parts.js";

/** @import { Figure, Pose } from "../pen.js" */
/** @import { Joint, Piece } from "./creature-parts.js" */

/**
 * @typedef {object} Flier
 * @property {Piece} body About (0, 0), with the head.
 * @property {string} wing It spreads up and to the left of (0, 0).
 * @property {number} [height] From the floor to the middle of the body.
 * @property {number} [rest] The same, once it has fallen.
 * @property {[near: number, far: number, y: number]} [shoulders]
 */

/** @type {Record<Pose, { body: Joint, flap: number }>} */
const STANCES = {
  idle: { body: [0, 0, 0], flap: 0 },
  windup: { body: [-10, -10, -18], flap: 18 },
  strike: { body: [16, 4, 16], flap: -38 },
  hurt: { body: [-10, 0, -26], flap: -16 },
  fall: { body: [0, 0, -70], flap: -48 },
};

/** @type {(kind: Flier) => Figure} */
export const flier = ({ body, wing, height = 54, rest = 24, shoulders: [near, far, shoulderY] = [-12, 12, 0] }) => (pose) => {
  const { body: [x, y, lean], flap } = STANCES[pose];
  if (pose === "fall") return put(-8, -13, hinge(0, 0, -10, wing), 1, 0.55) + hinge(8, -rest, lean, posed(body, pose));
  const spread = hinge(0, 0, flap, wing);
  return hinge(x, y - height, lean, put(far, shoulderY, spread, -0.8, 0.92) + put(near, shoulderY, spread) + posed(body, pose));
};
