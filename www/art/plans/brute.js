// The body plan of hunched, monstrous bipeds, from scrawny goblins to huge ogres.
import { COAT, INK, line, oval, part, put, rod, round, shade } from "../pen.js";

/** @import { Figure, Pose } from "../pen.js" */
/** @typedef {string | ((pose: Pose) => string)} Piece */
/** @typedef {[upper: number, fore: number, grip: number]} Arm In degrees: bones from hanging down towards the front, what is held clockwise from upright. */
/**
 * @typedef {object} Brute
 * @property {keyof typeof BUILDS} build
 * @property {Figure} head Drawn about the middle of the face.
 * @property {keyof typeof STYLES} [style] How it fights.
 * @property {Arm} [rest] The weapon arm when idle, if it differs from the style's.
 * @property {Piece} [weapon] In the near hand: gripped at (0, 0), pointing up, edge to the right.
 * @property {Piece} [offhand] The same, in the far hand.
 * @property {string} [shield] Covers the far hand.
 * @property {string} [garb] Drawn on `TORSO` and stretched with it, so its paths must give points as `x,y`.
 * @property {Piece} [back] Drawn about the shoulder blades, behind everything.
 * @property {string} [tail] Drawn about the hips.
 * @property {string} [pauldron] Drawn about the near shoulder.
 * @property {string} [skin]
 * @property {string} [legs] A colour, as is `cuffs`.
 * @property {string} [cuffs]
 * @property {string} [foot]
 * @property {number} [size]
 */

const BUILDS = {
  scrawny: { girth: 0.75, height: 0.8, limb: 6, bone: 14, neck: -48 },
  lean: { girth: 0.9, height: 1, limb: 8, bone: 16, neck: -57 },
  burly: { girth: 1.2, height: 1.1, limb: 12, bone: 17, neck: -59 },
  huge: { girth: 1.5, height: 1.3, limb: 15, bone: 19, neck: -66 },
};

/** Where the hips are, how far the trunk leans and the head nods, and where the near and far feet stand. */
const STANCES = {
  idle: { x: -4, y: -23, lean: 0, nod: 0, feet: [-14, 11] },
  windup: { x: 10, y: -19, lean: -11, nod: -4, feet: [-22, 22] },
  strike: { x: -14, y: -20, lean: 19, nod: -12, feet: [-28, 20] },
  hurt: { x: 4, y: -23, lean: -15, nod: -10, feet: [-10, 20] },
};

/** The near arm, then the far one. @satisfies {Record<string, Record<"idle" | "windup" | "strike", [Arm, Arm]>>} */
const STYLES = {
  swing: { idle: [[5, 75, 76], [35, 70, 10]], windup: [[-110, -175, -18], [70, 110, 10]], strike: [[65, 90, 92], [-40, -50, 0]] },
  thrust: { idle: [[-55, -25, -5], [35, 50, 10]], windup: [[-95, -5, 96], [75, 110, 10]], strike: [[60, 95, 72], [-30, -10, 0]] },
  hurl: { idle: [[-55, -25, -5], [35, 50, 10]], windup: [[-105, -150, 28], [85, 115, 10]], strike: [[85, 105, 72], [-30, -10, 0]] },
  whirl: { idle: [[-80, -100, -160], [35, 70, 10]], windup: [[-100, -140, -30], [70, 110, 10]], strike: [[85, 110, 60], [-30, -10, 0]] },
  shoot: { idle: [[-30, 25, 0], [50, 75, 16]], windup: [[-30, 112, 0], [62, 72, 11]], strike: [[-70, -120, 0], [95, 110, -19]] },
  cast: { idle: [[-55, -45, -5], [45, 105, 0]], windup: [[-95, -160, -8], [90, 125, 11]], strike: [[-60, -40, -30], [90, 105, -19]] },
  claw: { idle: [[-45, 10, 160], [45, 65, 130]], windup: [[-115, -175, 10], [100, 140, 45]], strike: [[80, 100, 85], [-30, -10, 180]] },
};
/** @type {[Arm, Arm]} */
const FLAILING = [[15, 50, 100], [60, 85, 25]];

/** From the hips up, before a build stretches it. */
export const TORSO = "M-17,2Q-25,-14 -22,-31Q-18,-47 0,-46Q19,-44 21,-28Q24,-10 17,2Q0,8 -17,2Z";
const TORSO_SHADE = shade("M-17,2Q-25,-14 -22,-31Q-10,-40 20,-35L21,-27Q4,-21 -9,-29Q-14,-12 -7,5Z");

/** @type {(fill: string) => string} */
export const paw = (fill) => part("M-8,0Q-10,-11 0,-11Q13,-10 14,0Z", fill) + line("M3,0v-3M8,0v-3", INK, 2);

/** @type {(piece: Piece, pose: Pose) => string} */
export const posed = (piece, pose) => (typeof piece === "string" ? piece : piece(pose));

/** @type {(x: number, y: number, degrees: number, art: string) => string} */
export const pin = (x, y, degrees, art) => art && `<g transform="translate(${Math.round(x)} ${Math.round(y)})rotate(${degrees})">${art}</g>`;

/** Moves the points, where a transform would thicken the outline too. @type {(art: string, across: number, down: number) => string} */
const stretch = (art, across, down) => art.replace(/(-?[\d.]+),(-?[\d.]+)/g, (_, x, y) => `${Math.round(x * across)},${Math.round(y * down)}`);

/** @type {(from: number[], degrees: number, length: number) => number[]} */
const along = ([x, y], degrees, length) => [x + length * Math.sin((degrees * Math.PI) / 180), y + length * Math.cos((degrees * Math.PI) / 180)].map(Math.round);

/** @type {(description: Brute) => Figure} */
export function brute(description) {
  const { build, head, style = "swing", rest, weapon = "", offhand = "", shield = "", garb = "", back = "", tail = "", pauldron = "", cuffs, size = 1 } = description;
  const { skin = COAT, legs = skin, foot = paw(skin) } = description;
  const { girth, height, limb, bone, neck } = BUILDS[build];
  const torso = stretch(part(TORSO, skin) + garb + TORSO_SHADE, girth, height);
  const shoulders = Math.round(-33 * height);
  const knuckles = limb * 0.45 + 3;
  const fist = part(oval(0, 0, Math.round(knuckles)), skin) + line(`M${round(knuckles)},-2h-4m4,5h-4`, INK, 1.6);

  /** @type {(x: number, angles: Arm, held: string, shielded?: boolean) => { sleeve: string, hand: string }} */
  const arm = (x, [upper, fore, grip], held, shielded) => {
    const elbow = along([x, shoulders], upper, bone);
    const wrist = along(elbow, fore, bone);
    const cuff = cuffs ? rod(`M${along(elbow, fore, bone * 0.6)}L${wrist}`, cuffs, limb + 1) : "";
    return { sleeve: rod(`M${x},${shoulders}L${elbow}L${wrist}`, skin, limb) + cuff, hand: pin(wrist[0], wrist[1], grip, held + (shielded ? "" : fist)) };
  };

  /** @type {(hip: number, y: number, ankle: number) => string} */
  const leg = (hip, y, ankle) => rod(`M${Math.round(hip)},${y}Q${Math.round(ankle + 6)},-16 ${Math.round(ankle)},-9`, legs, limb + 1) + pin(ankle, 0, 0, foot);

  /** @type {(pose: Exclude<Pose, "fall">) => string} */
  const standing = (pose) => {
    const { x, y, lean, nod, feet } = STANCES[pose];
    const [nearAngles, farAngles] = pose === "hurt" ? FLAILING : STYLES[style][pose];
    // A blow twists the near shoulder forward.
    const twisted = pose === "strike" && nearAngles[0] > 0;
    const nearShoulder = twisted ? -2 : Math.round(-17 * girth);
    const near = arm(nearShoulder, (pose === "idle" && rest) || nearAngles, posed(weapon, pose));
    const far = arm(Math.round(17 * girth) + (style === "shoot" ? 10 : 0), farAngles, shield || posed(offhand, pose), Boolean(shield));
    const face = pin(9 * girth, neck, nod, head(pose));
    const nearArm = near.sleeve + pin(nearShoulder, shoulders, 0, pauldron);
    const behind = pin(-12 * girth, shoulders, 0, posed(back, pose)) + pin(-14 * girth, -4, 0, tail);
    // A bow must show in front of the snout, and a hand swung back must not show at all.
    const layers = style === "shoot" ? [torso, nearArm, face, far.hand] : twisted ? [far.hand, torso, nearArm, face] : [torso, far.hand, nearArm, face];
    const trunk = far.sleeve + layers.join("") + near.hand;
    const stride = Math.sqrt(girth);
    return pin(x, y, lean, behind) + leg(x + 8 * girth, y, x + feet[1] * stride) + leg(x - 9 * girth, y, x + feet[0] * stride) + pin(x, y, lean, trunk);
  };

  /** Flat on its belly, chin on the floor, weapon dropped. @type {() => string} */
  const fallen = () => {
    const kicked = rod("M-34,-12L-52,-8L-58,-20", legs, limb + 1) + pin(-63, -28, 140, foot);
    const trunk = pin(-36, -18 * girth, 86, pin(-12 * girth, shoulders, -50, put(0, 0, posed(back, "fall"), 0.8)) + torso);
    const limp = rod(`M-6,${Math.round(-20 * girth)}L-12,-8L-26,-6`, skin, limb) + pin(-28, -7, 0, fist);
    const dropped = style === "claw" ? "" : pin(40, -10, 82, put(0, 0, posed(weapon || offhand, "fall"), -0.75));
    return dropped + kicked + trunk + limp + pin(-40 - neck, -26, 6, head("fall"));
  };

  return (pose) => put(0, 0, pose === "fall" ? fallen() : standing(pose), size);
}
