// The body plan of things that hover and shoot: they gather light, then let it fly.
import { faint, flat, glow, line, oval, put, star, turn } from "../pen.js";

/** @import { Figure, Pose } from "../pen.js" */
/**
 * @typedef {object} Spirit
 * @property {Figure} body Drawn about its middle.
 * @property {number} height From the floor to that middle.
 * @property {string} light The colour of its halo and its shot.
 */

/** How far it drifts forward and up, its tilt, and its stretch. @type {Record<Exclude<Pose, "fall">, [number, number, number, number]>} */
const DRIFTS = { idle: [0, 0, 0, 1], windup: [-16, 8, -16, 1.1], strike: [6, -2, 16, 0.94], hurt: [-12, 2, -22, 0.9] };

/** @type {(light: string) => string} */
const charge = (light) => glow(0, 0, 26, light) + flat(star(0, 0, 19, 7, 8), light) + flat(oval(0, 0, 7), "#fff");

/** @type {(light: string) => string} */
const shot = (light) => flat("M0,-9A9,9 0 0 1 0,9L-34,0Z", light) + flat(oval(0, 0, 5), "#fff") + line("M-26,-11h14M-28,11h14", light, 2.4);

/** @type {(description: Spirit) => Figure} */
export const spirit = ({ body, height, light }) => (pose) => {
  if (pose === "fall") return put(0, -24, turn(-62, 0, 0, body(pose)), 0.92, 0.72);
  const [forward, up, tilt, stretch] = DRIFTS[pose];
  const hovering = put(forward, -height - up, faint(0.6, glow(0, 0, 46, light)) + turn(tilt, 0, 0, body(pose)), 1, stretch);
  if (pose === "windup") return hovering + put(42, -height - 8, charge(light));
  return hovering + (pose === "strike" ? put(82, 6 - height, shot(light)) : "");
};
