// The many-legged body plan: it rears up to attack, and its legs curl when it falls.
import { part, rod } from "../pen.js";
import { hinge, posed } from "./creature-parts.js";

/** @import { Figure, Pose } from "../pen.js" */
/** @import { Joint, Piece } from "./creature-parts.js" */

/**
 * @typedef {object} Crawler
 * @property {Piece} body About (0, 0), where the legs meet, with the head.
 * @property {number} height From the floor to where the legs meet.
 * @property {number[]} feet Where each foot stands, the farthest first.
 * @property {number} knee How much higher the farthest knee is than the nearest.
 * @property {string} shin The colour of the legs.
 * @property {number} [thickness]
 */

/** @type {Record<Pose, Joint>} */
const STANCES = { idle: [0, 0, 0], windup: [-8, -6, -18], strike: [16, 0, 10], hurt: [-10, 2, -10], fall: [0, 0, 0] };

/** A thigh, and a shin that tapers to a point. @type {(hip: number[], knee: number[], foot: number[], thickness: number, color: string) => string} */
const leg = (hip, knee, foot, thickness, color) => {
  const [across, down] = [foot[0] - knee[0], foot[1] - knee[1]];
  const length = 4 * Math.round(Math.hypot(across, down) / 4);
  const bow = Math.sign(foot[0]) * (down > 0 ? 4 : -4);
  const shin = part(`M${-thickness},0Q0,${-2 * thickness} ${thickness},0Q${thickness + bow},${length / 2} 0,${length}Q${bow - thickness},${length / 2} ${-thickness},0Z`, color, 2.6);
  const [x, y] = knee.map(Math.round);
  return rod(`M${hip}L${x},${y}`, color, thickness - 1) + hinge(x, y, Math.round((Math.atan2(-across, down) * 180) / Math.PI), shin);
};

/** @type {(kind: Crawler) => Figure} */
export const crawler = ({ body, height, feet, knee, shin, thickness = 4 }) => (pose) => {
  const [x, lift, lean] = STANCES[pose];
  const y = pose === "fall" ? -14 : lift - height;
  const legs = feet.map((foot) => {
    const side = Math.sign(foot);
    const hip = [Math.round(x + foot / 5), y + 4];
    if (pose === "fall") return leg(hip, [foot * 0.95, -4], [foot * 0.9 + side * 4, -30], thickness, shin);
    if (pose === "windup" && foot > 44) return leg(hip, [110 - foot * 0.85, y + 66 - foot * 1.7], [140 - foot * 0.85, y + 80 - foot * 1.7], thickness, shin);
    // The longer the leg, the higher its knee, so that the arches nest.
    return leg(hip, [x / 2 + foot * 0.78, y + 10 - (knee * foot ** 2) / feet[0] ** 2], [foot, 0], thickness, shin);
  });
  return legs.join("") + hinge(x, y, lean, posed(body, pose));
};
