// Each awakened card's spectacle, and the particle that is scattered with it.
import * as cold from "../spells/cold.js";
import * as dark from "../spells/dark.js";
import * as fire from "../spells/fire.js";
import * as guard from "../spells/guard.js";
import * as lightning from "../spells/lightning.js";
import { flake } from "../spells/motifs.js";
import * as physical from "../spells/physical.js";

/** @import { Prop } from "../pen.js" */

/** @type {Record<string, Prop & { motion?: string }>} */
export default {
  whirlwind: { box: [-137, -125, 272, 251], art: physical.whirlwind, motion: "sweep" },
  whirlwind_bit: { box: [-9, -16, 17, 32], art: physical.windBlade },
  sky_piercer: { box: [-165, -111, 326, 222], art: physical.skyPiercer, motion: "sweep" },
  sky_piercer_bit: { box: [-15, -12, 32, 23], art: physical.feather },
  thousand_blades: { box: [-38, -50, 72, 99], art: physical.goldenSword, motion: "rain" },
  thousand_blades_bit: { box: [-15, -15, 30, 30], art: physical.glint },
  sunfall: { box: [-150, -160, 267, 277], art: fire.sunfall, motion: "fall" },
  sunfall_bit: { box: [-15, -15, 30, 30], art: fire.sunMote },
  inferno: { box: [-81, -183, 162, 200], art: fire.inferno, motion: "erupt" },
  inferno_bit: { box: [-12, -15, 24, 30], art: fire.cinder },
  phoenix_burst: { box: [-163, -127, 311, 249], art: fire.phoenix, motion: "sweep" },
  phoenix_burst_bit: { box: [-10, -15, 22, 30], art: fire.burningFeather },
  absolute_zero: { box: [-93, -181, 186, 198], art: cold.absoluteZero, motion: "erupt" },
  absolute_zero_bit: { box: [-13, -15, 23, 32], art: cold.shard },
  blizzard: { box: [-48, -61, 95, 99], art: cold.blizzard, motion: "rain" },
  blizzard_bit: { box: [-14, -15, 28, 30], art: flake },
  avalanche: { box: [-164, -107, 311, 205], art: cold.avalanche, motion: "sweep" },
  avalanche_bit: { box: [-14, -12, 29, 24], art: cold.snowball },
  storm_web: { box: [-144, -144, 288, 288], art: lightning.stormWeb, motion: "spin" },
  storm_web_bit: { box: [-14, -15, 28, 30], art: lightning.node },
  judgement: { box: [-132, -166, 264, 315], art: lightning.judgement, motion: "fall" },
  judgement_bit: { box: [-14, -15, 28, 30], art: lightning.flash },
  tempest: { box: [-133, -109, 267, 237], art: lightning.tempest, motion: "hang" },
  tempest_bit: { box: [-13, -18, 26, 36], art: lightning.spark },
  plague: { box: [-141, -105, 282, 210], art: dark.plague, motion: "hang" },
  plague_bit: { box: [-15, -15, 30, 29], art: dark.germ },
  blood_moon: { box: [-139, -139, 278, 278], art: dark.bloodMoon, motion: "hang" },
  blood_moon_bit: { box: [-17, -9, 34, 19], art: dark.smallBat },
  deaths_dance: { box: [-131, -143, 259, 270], art: dark.deathsDance, motion: "spin" },
  deaths_dance_bit: { box: [-13, -14, 24, 29], art: dark.soul },
  tree_of_life: { box: [-157, -291, 314, 308], art: guard.treeOfLife, motion: "bloom" },
  tree_of_life_bit: { box: [-14, -14, 28, 28], art: guard.blossom },
  sanctuary: { box: [-156, -273, 312, 292], art: guard.sanctuary, motion: "bloom" },
  sanctuary_bit: { box: [-15, -15, 30, 30], art: guard.holyLight },
  juggernaut: { box: [-168, -105, 327, 210], art: guard.juggernaut, motion: "sweep" },
  juggernaut_bit: { box: [-14, -15, 27, 31], art: guard.plate },
};
