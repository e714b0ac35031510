// The body plan of humans, elves and the walking dead: two heads tall, posed by the way the weapon is held.
import { flat, line, oval, part, put, rod, turn } from "../pen.js";

/** @import { Figure, Pose } from "../pen.js" */
/** @typedef {[x: number, y: number, degrees: number]} Hold Where a hand is, and how it turns what it holds. */
/** @typedef {Exclude<Pose, "fall">} Standing */
/**
 * @typedef {object} Person
 * @property {Figure} head Drawn about the middle of the face, as is `hair`.
 * @property {string} [hair] Hangs behind the body.
 * @property {string} body
 * @property {string} [back] A cape, tail or quiver.
 * @property {[cloth: string, boot: string, width?: number]} [legs] Left out under a long robe.
 * @property {[sleeve: string, hand: string, width?: number]} arms
 * @property {keyof typeof GRIPS} [grip]
 * @property {string | Figure} weapon Held at (0, 0), as is `offhand`.
 * @property {string} [offhand]
 * @property {string} [shield] Covers the off hand, and stays before the body.
 * @property {string} [trail] The colour of a swing.
 * @property {[x: number, y: number]} [neck] Where the head is, if not at the usual place.
 * @property {number} [size]
 * @property {number} [girth] How high its middle lies when it is on its back.
 */

/** The weapon hand, then the off hand. @satisfies {Record<string, Record<Standing, [Hold, Hold]>>} */
const GRIPS = {
  swing: { idle: [[32, -32, 21], [-21, -29, 0]], windup: [[-37, -66, -32], [28, -36, 0]], strike: [[33, -42, 92], [-25, -36, 0]], hurt: [[32, -46, 42], [-28, -42, 0]] },
  cast: { idle: [[36, -36, 9], [-21, -29, 0]], windup: [[-32, -60, -14], [30, -44, 0]], strike: [[30, -42, 42], [-26, -38, 0]], hurt: [[34, -44, 30], [-28, -42, 0]] },
  thrust: { idle: [[33, -32, 8], [-21, -29, 0]], windup: [[-36, -58, -24], [26, -36, 0]], strike: [[22, -40, 80], [-26, -38, 0]], hurt: [[32, -44, 36], [-28, -42, 0]] },
  bow: { idle: [[41, -38, 10], [-20, -29, 0]], windup: [[52, -45, -6], [0, -40, 0]], strike: [[42, -44, -10], [-31, -46, 0]], hurt: [[38, -44, 22], [-28, -42, 0]] },
  crossbow: { idle: [[22, -30, 10], [0, -32, 0]], windup: [[29, -42, 6], [6, -42, 0]], strike: [[28, -41, -22], [4, -34, 0]], hurt: [[28, -36, 34], [-28, -42, 0]] },
  heave: { idle: [[38, -24, 30], [-21, -29, 0]], windup: [[-34, -66, -24], [26, -38, 0]], strike: [[33, -46, 86], [-25, -36, 0]], hurt: [[38, -42, 46], [-28, -42, 0]] },
  prowl: { idle: [[40, -27, 120], [-8, -24, 140]], windup: [[-30, -72, -20], [52, -58, 30]], strike: [[56, -36, 85], [-24, -32, 200]], hurt: [[44, -38, 70], [-32, -40, -70]] },
  claw: { idle: [[41, -43, 90], [20, -33, 95]], windup: [[-36, -72, -10], [40, -66, 25]], strike: [[48, -46, 95], [32, -32, 105]], hurt: [[34, -50, 50], [-30, -44, -50]] },
};

/** The lean of the body, its crouch, the nod of the head, and where the feet are. @type {Record<Pose, [number, number, number, [number, number]]>} */
const STANCES = {
  idle: [0, 0, 0, [-10, 9]],
  windup: [-8, 3, 4, [-18, 16]],
  strike: [11, 3, -4, [-22, 17]],
  hurt: [-13, 1, -9, [-7, 17]],
  fall: [0, 0, 14, [-6, 14]],
};

/** @type {[Hold, Hold]} */
const LIMP = [[25, -36, 90], [-8, -26, 170]];
const SWOOSH = "M30,-112Q98,-96 86,-26Q76,-40 58,-38Q76,-80 30,-112Z";

/** @type {(hip: number, foot: number, legs: NonNullable<Person["legs"]>) => string} */
const leg = (hip, foot, [cloth, boot, width = 8]) => rod(`M${hip},-22L${foot},-9`, cloth, width) + put(foot, 0, part("M-7,-11H5L6,-8Q13,-7 12,0H-7Z", boot));

/** @type {(description: Person) => Figure} */
export const person = ({ head, hair = "", body, back = "", legs, arms, grip = "swing", weapon, offhand = "", shield, trail = "#fff", neck = [3, -72], size = 1, girth = 18 }) => (pose) => {
  const [sleeve, skin, width = 7] = arms;
  const [lean, crouch, nod, feet] = STANCES[pose];
  const [main, off] = pose === "fall" ? LIMP : GRIPS[grip][pose];
  const held = typeof weapon === "string" ? weapon : weapon(pose);
  const barehanded = grip === "claw" || grip === "prowl";
  const fist = part(oval(0, 0, Math.max(5, width * 0.75)), skin, 2.8);
  /** @type {(shoulder: number, hold: Hold) => string} */
  const arm = (shoulder, [x, y]) => rod(`M${shoulder},-45L${x},${y}`, sleeve, width);
  /** @type {(hold: Hold, art: string) => string} */
  const hand = ([x, y, degrees], art) => put(x, y, turn(degrees, 0, 0, art + fist));
  /** @type {(art: string) => string} */
  const onNeck = (art) => art && put(...neck, turn(nod, 0, 20, art));
  const standing = legs ? leg(7, feet[1], legs) + leg(-8, feet[0], legs) : "";

  if (pose === "fall") {
    const claws = barehanded ? held : "";
    const lying = arm(12, main) + hand(main, claws) + standing + body + arm(-12, off) + hand(off, claws) + onNeck(head(pose));
    const dropped = claws ? "" : put(24, -11, turn(grip === "crossbow" ? 0 : grip === "bow" ? -90 : 80, 0, 0, held), 0.8);
    return put(0, 0, put(42, -girth, turn(-78, 0, 0, lying), 0.94) + dropped, size);
  }

  // A weapon that is drawn back passes to the rear shoulder, where the head does not hide it.
  const drawnBack = main[0] < 0;
  const guard = shield && put(drawnBack ? 20 : pose === "idle" ? -13 : -19, -31, shield);
  const offArm = guard || hand(off, offhand);
  const weaponHand = hand(main, held);
  const [rearArm, frontArm] = drawnBack ? [arm(-13, main), arm(12, off)] : [shield ? "" : arm(-13, off), arm(12, main)];
  const raised = main[1] < -55 || grip === "bow";
  const layers = raised ? weaponHand + onNeck(head(pose)) + offArm : onNeck(head(pose)) + weaponHand + offArm;
  /** @type {(art: string) => string} */
  const leaning = (art) => put(0, crouch, turn(lean, 0, -14, art));
  const streak = barehanded ? line("M52,-88Q80,-74 80,-42M62,-98Q92,-80 90,-50", trail, 4, 0.6) : grip === "swing" || grip === "heave" ? flat(SWOOSH, trail, 0.6) : "";
  const behind = leaning(turn(pose === "strike" ? 14 : 0, 0, -50, back) + onNeck(hair) + frontArm);
  const whole = (pose === "strike" ? streak : "") + behind + standing + leaning(body + rearArm + layers);
  return put({ idle: 0, windup: 12, strike: -14, hurt: 0 }[pose], 0, whole, size);
};
