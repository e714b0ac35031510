// The serpent's body plan: a head on a neck that rears out of coils, water, a hole or an urn.
import { COAT, line, put, rod, times } from "../pen.js";
import { bands, hinge, posed } from "./creature-parts.js";

/** @import { Figure, Pose } from "../pen.js" */
/** @import { Joint, Piece } from "./creature-parts.js" */

/**
 * @typedef {object} Serpent
 * @property {Piece} head About (0, 0).
 * @property {number} height From the floor to the middle of the head.
 * @property {number} girth
 * @property {string} belly A colour.
 * @property {number} [root] How far above the floor the neck starts.
 * @property {string} [spine] One of the fins along its back, pointing up from (0, 0).
 * @property {boolean} [ringed] Whether it is in segments.
 * @property {Piece} [behind]
 * @property {Piece} [base] Covers the foot of the neck.
 */

/** Where the head is, with its height as a share of the serpent's, and the two bends of the neck. @type {Record<Pose, { head: Joint, bends: [number, number] }>} */
const STANCES = {
  idle: { head: [10, 1, 0], bends: [26, -40] },
  windup: { head: [-20, 1, -24], bends: [24, -50] },
  strike: { head: [36, 0.72, 10], bends: [-14, -4] },
  hurt: { head: [-14, 0.92, -30], bends: [16, 0] },
  fall: { head: [44, 0.27, 10], bends: [-6, 22] },
};

/** @type {(values: number[], along: number) => number} */
const bezier = ([a, b, c, d], along) => (1 - along) ** 3 * a + 3 * along * (1 - along) * ((1 - along) * b + along * c) + along ** 3 * d;

/** @type {(kind: Serpent) => Figure} */
export const serpent = ({ head, height, girth, belly, root = girth / 2, spine, ringed, behind, base }) => (pose) => {
  const { head: [x, share, nod], bends } = STANCES[pose];
  const y = -Math.round(height * share);
  const xs = [0, ...bends, x - 6];
  const ys = [-root, -root - 26, y + { idle: 22, windup: 30, strike: -8, hurt: 30, fall: -34 }[pose], y + 2];
  const neck = `M0,${ys[0]}C${xs[1]},${ys[1]} ${xs[2]},${ys[2]} ${xs[3]},${ys[3]}`;
  const fins = times(spine ? 4 : 0, (fin) => {
    const along = 0.15 + fin * 0.22;
    const [finX, finY] = [bezier(xs, along), bezier(ys, along)];
    const slope = Math.atan2(bezier(ys, along + 0.01) - finY, bezier(xs, along + 0.01) - finX);
    return hinge(Math.round(finX + (Math.sin(slope) * girth) / 2), Math.round(finY - (Math.cos(slope) * girth) / 2), Math.round((slope * 180) / Math.PI), spine ?? "");
  });
  const underside = put(girth * 0.22, girth * 0.08, line(neck, belly, girth / 2) + bands(neck, "#1a083050", girth / 2, "1.6 6"));
  const rings = ringed ? bands(neck, "#1a0830a0", girth, "2.4 12") : "";
  return posed(behind, pose) + fins + rod(neck, COAT, girth) + underside + rings + posed(base, pose) + hinge(x, y, nod, posed(head, pose));
};
