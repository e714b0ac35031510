// Insects and spiders that fight on foot.
import { COAT, INK, flat, glow, line, oval, part, put, rod, shade, shine, star, turn } from "../pen.js";
import { crawler } from "../plans/crawler.js";
import { BONE, CROWN, FEELER, GAPE, GOLD, STEEL, cog, flame, glare, hinge, mouth, pair } from "../plans/creature-parts.js";

/** @import { Figure, Pose } from "../pen.js" */

const BRASS = "#e0a050";
const COAL = "#584468";

const WIND_UP_KEY = rod("M0,0V-16", GOLD, 3) + part("M0,-16C-22,-4 -24,-40 0,-25C24,-40 22,-4 0,-16Z", GOLD, 2.8) + flat(oval(-10, -21, 3.4) + oval(10, -21, 3.4), INK);

const SCYTHE = rod("M0,0L12,10L24,-8", COAT, 4) + part("M22,-13Q48,-12 45,22Q40,10 36,8l-1,-6l-5,-1l-1,-4l-7,0Z", STEEL, 2.6) + shine("M26,-10Q44,-8 43,12Q39,-5 26,-7Z")
  + part(oval(23, -8, 4), BRASS, 2);

const spring_mantis = crawler({
  height: 26, feet: [-46, -24, 32, 14], knee: 10, shin: BRASS, thickness: 3,
  body: (pose) => {
    const swing = { idle: 0, windup: -40, strike: 22, hurt: -12, fall: -50 }[pose];
    const abdomen = hinge(-24, -14, -18, put(0, 0, WIND_UP_KEY, pose === "windup" ? 0.5 : 1, 1)) + part("M6,0Q-10,16 -34,6Q-48,0 -54,-14Q-20,-26 6,-8Z", COAT) + shade("M4,0Q-24,16 -48,-6Q-22,4 4,-4Z")
      + line("M-38,-16q-4,8 0,19M-26,-17q-4,12 0,25", INK, 2) + cog(-8, -3, 11, BRASS);
    const head = put(-4, -12, FEELER, -1) + put(8, -12, FEELER) + part("M-20,-8Q2,-22 24,-8Q20,10 6,19Q-12,12 -20,-8Z", COAT) + part(oval(-11, -5, 11) + oval(19, -6, 9, 10), BRASS, 2.4)
      + pair(-11, -6, 30, glare(pose, "#ff8a4a"), 1.05) + put(5, 9, mouth(pose, 6), 0.6);
    const spring = rod("M2,-4l9,-6l-11,-3l13,-6l-11,-3l13,-6", STEEL, 1.6);
    // Wound up, it spreads a blade to each side of its head.
    const near = pose === "windup" ? put(2, -34, turn(-46, 0, 0, SCYTHE), -1.1) : hinge(8, -26, swing + 18, SCYTHE);
    return abdomen + turn(pose === "fall" ? 48 : 0, 0, 0, hinge(22, -36, swing - 6, SCYTHE) + spring + part(oval(10, -33, 12, 9), COAT) + near + put(12, -60, head));
  },
});

const ember_beetle = crawler({
  height: 22, feet: [-52, -28, 40, 16], knee: 14, shin: "#b07868",
  body: (pose) => {
    const blaze = { idle: 1, windup: 1.5, strike: 1.2, hurt: 0.7, fall: 0 }[pose];
    const fire = blaze ? glow(-12, -48, 26, "#ff8a3a") + hinge(-28, -30, -24, put(0, 0, flame(), blaze * 0.7)) + put(-10, -40, flame(), blaze) : "";
    const heat = blaze ? "#ffe36a" : COAL;
    const shell = part(oval(-14, -12, 30, 20), heat) + turn(GAPE[pose] / 2, 8, -20, part("M-47,-4Q-46,-42 -12,-42Q10,-42 12,-18Q8,8 -47,-4Z", COAT) + shade("M-45,-10Q-4,0 11,-20Q6,6 -45,-5Z")
      + line("M-44,-16Q-26,-34 6,-32", INK, 2.4) + part(oval(-28, -13, 4.5) + oval(-13, -19, 6), heat, 2) + shine("M-36,-28Q-26,-40 -10,-38Q-24,-36 -36,-28Z"))
      + part("M4,-36Q28,-36 28,-10L4,4Q-6,-16 4,-36Z", "#b8402c");
    const horn = part("M28,-18Q44,-24 42,-38L32,-48Q42,-50 47,-44Q50,-52 59,-54Q58,-18 40,-6Z", GOLD) + shade("M40,-8Q56,-20 57,-50Q50,-24 36,-12Z");
    return fire + shell + horn + part(oval(24, -8, 20, 17), "#b07868") + shine(oval(17, -20, 7, 2.5)) + pair(20, -10, 16, glare(pose, "#ffe36a"), 0.95) + put(28, 2, mouth(pose, 4), 0.6);
  },
});

/** @type {(pose: Pose, iris: string) => string} */
const spiderHead = (pose, iris) => {
  const fang = turn(GAPE[pose] * 0.8, 0, 10, part("M-4,11Q-6,21 4,25Q2,18 5,12Z", BONE, 2.2));
  return part(oval(0, 0, 22, 19), COAT) + shade("M-20,-2Q-18,16 2,18Q-14,8 -14,-11Z") + put(-2, 0, fang) + put(15, -1, fang, -1)
    + part(oval(-9, -11, 2.6) + oval(1, -13, 3) + oval(11, -13, 2.6), iris, 1.6) + pair(-2, -1, 16, glare(pose, iris));
};

const WEB = line("M-13,0H13M0,-13V13M-9,-9L9,9M9,-9L-9,9" + star(0, 0, 12, 9, 8) + star(0, 0, 6, 4.5, 8), "#fff", 1);

const forest_spider = crawler({
  height: 26, feet: [-64, 64, -46, 48, -24, 26], knee: 36, shin: "#a878d0",
  body: (pose) => part(oval(-20, -24, 29, 27), COAT) + shade("M-47,-22Q-42,4 -12,1Q-36,-6 -41,-38Z") + part("M-36,-18Q-38,-42 -10,-44Q-8,-20 -36,-18Z", "#8fd860", 2.2)
    + line("M-34,-20L-16,-38M-27,-27v-7m0,7h8", "#2f7a40", 1.8)
    + put(16, -8, spiderHead(pose, "#e8ffb0")) + (pose === "strike" ? put(60, -12, WEB, 1.4) : pose === "windup" ? put(44, 0, WEB, 0.7) : ""),
});

const spider_queen = crawler({
  height: 36, feet: [-78, 78, -60, 60, -40, 40, -18, 18], knee: 40, shin: "#b068c8", thickness: 5,
  body: (pose) => {
    const abdomen = part("M-58,-50l-10,-14l16,2l-2,-17l15,9l7,-16l8,16Z", GOLD, 2.6) + part(oval(-28, -34, 37, 38), "#7a3a8c") + shine("M-56,-46Q-50,-66 -30,-67Q-46,-60 -51,-44Z")
      + part("M-48,-50H-26L-34,-34L-26,-16H-48L-40,-34Z", "#ff4a6a", 2.2);
    const ruff = part("M8,-22L-20,-46l9,-4l-6,-20l14,4l2,-14L18,-60L40,-80l2,14l13,-3l-6,19l8,5L30,-22Z", "#e8386a");
    const bodice = part("M4,-30Q10,-14 -4,0Q14,18 34,0Q24,-14 32,-30Z", "#7a3a8c") + part("M18,-14l6,8l-6,9l-6,-9Z", GOLD, 2);
    return put(8, -4, abdomen) + turn(pose === "fall" ? 36 : 0, 10, -6, ruff + bodice + put(18, -50, spiderHead(pose, "#ffe66a"), 1.15) + put(18, -70, CROWN, 1.05));
  },
});

/** @type {Record<string, Figure>} */
export default { spring_mantis, ember_beetle, forest_spider, spider_queen };
