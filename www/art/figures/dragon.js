// The dragon, who is the last boss and has a body of its own, in its three phases.
import { COAT, INK, flat, glow, line, oval, part, put, rod, shade, shine, turn } from "../pen.js";
import { BONE, GOLD, bands, far, glare, hinge, jaws, orb } from "../plans/creature-parts.js";

/** @import { Figure, Pose } from "../pen.js" */
/** @import { Joint } from "../plans/creature-parts.js" */

const WINE = "#8a1f3c";
const BELLY = "#ffd88a";

/** `wing` is how far it is raised, and how much of its height shows. @type {Record<Pose, { head: Joint, wing: [number, number], arm: number, sink: number }>} */
const STANCES = {
  idle: { head: [28, -100, 6], wing: [0, 1], arm: 0, sink: 1 },
  windup: { head: [8, -106, -24], wing: [8, 1], arm: -14, sink: 1 },
  strike: { head: [26, -76, 8], wing: [-4, 0.8], arm: 26, sink: 0.92 },
  hurt: { head: [10, -98, -20], wing: [-6, 0.85], arm: 14, sink: 0.96 },
  fall: { head: [46, -20, 8], wing: [-4, 0.5], arm: 0, sink: 0.6 },
};

const MEMBRANE = "M0,0L-22,-70Q-56,-76 -72,-46Q-58,-46 -66,-16Q-50,-24 -44,2Q-32,-10 -18,14Z";
const FINGERS = line("M-66,-16Q-52,-52 -22,-68Q-40,-36 -44,2M-22,-68Q-24,-30 -18,12", INK, 2.4) + part("M-27,-72l14,-9l-3,15Z", BONE, 2.2);
const WING_ARM = "M6,0Q-2,-40 -19,-73Q-58,-80 -72,-46Q-54,-70 -26,-64Q-12,-34 -6,4Z";

// It is dark, so that the head stands out against it.
const FAR_WING = far(MEMBRANE, WINE) + FINGERS + part(WING_ARM, WINE, 2.8);

const WING = part(MEMBRANE, "#b82a40")
  + flat("M-71,-46Q-57,-46 -64,-19Q-49,-26 -43,-2Q-32,-12 -19,11L-20,-6Q-32,-26 -40,-16Q-44,-36 -56,-32Q-54,-52 -64,-54Z", "#ff9a3a")
  + FINGERS + part(WING_ARM, COAT, 2.8);

const TAIL = part("M-70,-30L-84,-34L-78,-56L-62,-40Z", GOLD, 2.6) + part("M-58,-18l0,-13l9,10l5,-14l7,10l7,-13l4,16Z", GOLD, 2.4)
  + part("M-18,-34Q-58,-4 -68,-38L-74,-35Q-72,6 -14,-6Z", COAT) + shade("M-72,-30Q-66,4 -16,-7V-14Q-60,-2 -72,-30Z");

const CLAWS = part("M0,-8q9,0 11,8H0ZM-8,-8q9,0 11,8H-8Z", BONE, 2);

const TRUNK = part("M-30,-30l-13,-8l13,-6l-8,-12l15,0l-3,-14l15,6l2,-14l14,10Z", GOLD, 2.4) + far("M14,-26L20,0H42Q42,-9 33,-10L34,-30Z", COAT) + put(42, 0, CLAWS)
  + part("M-32,-22Q-32,-58 0,-68Q34,-72 36,-38Q36,-6 2,-6Q-28,-4 -32,-22Z", COAT)
  + part("M12,-62Q34,-66 35,-38Q35,-8 4,-7Q16,-30 12,-62Z", BELLY, 2) + line("M14,-50q10,3 20,-2M13,-39q11,4 22,-1M12,-28q10,5 21,1M9,-18q8,5 18,3", "#c8803a", 2)
  + part("M0,-18Q4,-42 -16,-43Q-38,-40 -34,-16Q-32,-10 -26,-8V0H2Q4,-9 -8,-10Q-2,-12 0,-18Z", COAT) + shade("M-33,-22Q-28,-8 -8,-12L-2,-1H-25V-9Q-33,-12 -33,-22Z")
  + line("M-24,-31q3,5 7,0q3,5 7,0M-20,-23q3,5 7,0", WINE, 2) + put(2, 0, CLAWS);

const ARM = part("M30,-1Q44,-4 46,8L32,6Q46,8 44,20L30,13Q38,18 33,27L24,15Z", BONE, 2.2) + part("M-7,-6Q-12,12 4,18L22,15Q36,18 34,6Q32,-4 21,3L9,5L7,-6", COAT);

const BREATH = glow(48, 18, 24, "#ffb030") + part("M14,14Q36,10 50,-4L49,4L66,-4L61,8L72,12L64,20L73,32L60,31L62,44L48,35L47,42Q34,22 14,14Z", "#ff8a2e", 2.4)
  + flat("M20,15Q40,14 56,7L53,14L63,17L54,22L57,32Q38,20 20,15Z", "#fff0a0");

const SHUT_EYE = line("M-8,0Q0,7 8,0", INK, 3);

/** @type {(pose: Pose, isAsleep: boolean) => string} */
const head = (pose, isAsleep) => {
  const horns = part("M4,-18Q4,-34 -12,-41Q-4,-30 -8,-18Z", "#d8c098", 2.6) + part("M-4,-19Q-16,-30 -28,-28Q-36,-30 -38,-39Q-46,-20 -28,-16L-16,-8Z", BONE, 2.8)
    + line("M-17,-25l-4,10M-27,-27l-3,9", "#c8a070", 1.8);
  const frill = part("M-14,-12L-36,-6L-25,1L-35,12L-21,12L-24,25L-4,14Z", GOLD, 2.6);
  const skull = part("M-20,0Q-21,-22 0,-22Q14,-24 22,-13L34,-11Q46,-14 47,0L45,12L40,8H4Q-18,24 -20,0Z", COAT) + shade("M-18,0Q-17,20 2,8H40l4,-5Q8,4 -10,-3Z")
    + shine("M-12,-15Q0,-23 13,-17Q0,-18 -12,-12Z");
  const fire = pose === "windup" ? orb(28, 21, 8, "#ffb030") : pose === "strike" ? BREATH : "";
  const jaw = jaws(pose === "strike" ? "windup" : pose === "idle" ? "hurt" : pose, 42, BELLY, 10);
  return frill + horns + put(2, 8, jaw) + fire + part("M30,-11Q38,-18 38,-27Q46,-18 42,-9Z", BONE, 2.4) + skull + put(8, -7, isAsleep ? SHUT_EYE : glare(pose, "#ffe66a"), 1.2, 0.95)
    + part("M-9,-25L6,-21L20,-11L0,-16Z", WINE, 2)
    + line("M37,-4l4,1M22,-8l-2,4M27,-7l-2,4", INK, 2.2);
};

/** @type {(pose: Pose, lift?: number, isAsleep?: boolean) => string} */
export const body = (pose, lift = 0, isAsleep = false) => {
  const { head: [x, y, nod], wing: [raised, spread], arm, sink } = STANCES[pose];
  const flap = raised + lift;
  const shoulder = Math.round(-58 * sink);
  const neck = `M12,${shoulder}Q${x - 26},${y + 22} ${x - 8},${y + 4}`;
  return put(16, shoulder - 6, hinge(0, 0, flap - 6, FAR_WING), -0.94, spread) + put(-10, shoulder - 4, hinge(0, 0, flap, WING), 1, spread) + TAIL + rod(neck, COAT, 24) + put(0, 0, TRUNK, 1, sink)
    + line(neck, COAT, 21) + put(7, 0, line(neck, BELLY, 11) + bands(neck, "#c8803a", 11, "2 7"))
    + hinge(6, shoulder + 8, arm, ARM) + hinge(x, y, nod, head(pose, isAsleep));
};

const GUSTS = line("M-74,-14q22,12 44,2M-40,-3q30,8 58,-2M30,-8q24,6 42,-8", "#fff", 3, 0.7);

/** It hangs over its shadow, and is on the ground only once it falls. @type {Figure} */
const aloft = (pose) => (pose === "fall" ? body(pose, -10) : flat(oval(0, -3, 46, 6), INK, 0.35) + GUSTS + put(0, -26, turn(8, 0, -40, body(pose, 14)), 0.86));

const TONGUES = "M-70,-2Q-88,-40 -72,-66Q-68,-50 -58,-48Q-70,-92 -40,-122Q-42,-96 -26,-92Q-26,-128 2,-146Q-2,-118 16,-112Q22,-130 40,-136Q34,-108 56,-92Q60,-102 68,-106Q84,-60 68,-36Q76,-36 82,-44Q80,-14 62,-2Z";
const BLAZE = part(TONGUES, "#f0482c", 2.6) + put(0, -2, flat(TONGUES, "#ff8a2e"), 0.84) + put(0, -2, flat(TONGUES, "#fff0a0"), 0.62);

/** @type {Figure} */
const ablaze = (pose) => (pose === "fall" ? put(0, 0, BLAZE, 0.8, 0.3) : BLAZE) + body(pose);

/** @type {Record<string, Figure>} */
export default { dragon: (pose) => body(pose), dragon_aloft: aloft, dragon_ablaze: ablaze };
