// The eyes and mouths of brutes and constructs, which change with the pose.
import { INK, flat, glow, line, oval, part, put } from "../pen.js";

/** @import { Pose } from "../pen.js" */

export const BONE = "#fff3d6";
export const GULLET = "#6a1830";
export const TONGUE = "#f2708a";

/** How far the jaw drops. @type {Record<Pose, number>} */
export const GAPE = { idle: 0, windup: 9, strike: 5, hurt: 3, fall: 0 };

/** One glaring eye about (0, 0). @type {(pose: Pose, color: string, lid?: string) => string} */
export function eye(pose, color, lid = INK) {
  if (pose === "fall") return line("M-4,-4l8,8m0,-8l-8,8", lid, 3);
  if (pose === "hurt") return line("M-5,-4l9,5l-9,3", lid, 3);
  const [halo, pupil] = pose === "windup" ? [glow(0, 0, 13, color), 2] : ["", 4.4];
  return halo + part("M-6,-6L6,-1Q5,6 -1,6Q-8,5 -6,-6Z", color, 2) + line("M1,0v1", INK, pupil) + line("M-8,-7L7,-1", INK, 3.4);
}

/** A pair, from the near eye. @type {(pose: Pose, x: number, y: number, color?: string, lid?: string) => string} */
export const eyes = (pose, x, y, color = "#ffe45a", lid = INK) => put(x, y, eye(pose, color, lid) + put(16, 0, eye(pose, color, lid), -0.8, 1));

/** @type {(pose: Pose) => string} */
export const lolling = (pose) => (pose === "fall" ? part("M0,0v8q5,6 9,0v-8Z", TONGUE, 2) : "");

/** An underbite with two tusks. @type {(pose: Pose, tusk?: number) => string} */
export function tusks(pose, tusk = 12) {
  const drop = GAPE[pose];
  const mouth = drop
    ? part(`M-13,0Q0,-6 14,-1L13,${drop + 3}Q0,${drop + 8} -13,${drop + 3}Z`, GULLET, 2.4) + line(`M-3,${drop + 2}h7`, TONGUE, 4) + line("M-4,-1h9", BONE, 2.4)
    : line("M-15,5Q0,-2 15,3");
  return mouth + put(-4, 2, lolling(pose)) + put(0, drop + 3, part(`M-13,0q-3,-6 0,${-tusk}q2,7 7,${tusk}ZM8,0q5,-5 7,${-tusk}q3,7 -1,${tusk}Z`, BONE, 2));
}

/** A grin full of points. @type {(pose: Pose) => string} */
export function grin(pose) {
  if (pose === "fall") return line("M-10,2Q0,-2 12,1") + lolling(pose);
  const lips = `M-14,-4Q0,2 15,-2Q12,${8 + GAPE[pose]} 1,${8 + GAPE[pose]}Q-11,${7 + GAPE[pose]} -14,-4Z`;
  return flat(lips, GULLET) + flat(oval(1, 5 + GAPE[pose], 5, 3), TONGUE) + flat("M-13,-3l5,9l3,-5l4,5l3,-5l4,5l2,-5l3,4l3,-7Z", "#fff") + line(lips, INK, 2.2);
}
