// Pictures for a campaign's story.
import { body } from "../figures/dragon.js";
import { INK, line, put } from "../pen.js";

/** @import { Prop } from "../pen.js" */

const Z = "M-5,-6h10l-10,12h10";
const snore = line(Z, INK, 6) + line(Z, "#fff", 2.6);

/** @type {Record<string, Prop>} */
export default {
  sleeper: {
    box: [-100, -110, 210, 120],
    art: put(0, 0, `<g color="#f5503c">${body("fall", 0, true)}</g>`, -1, 1) + put(-76, -54, snore, 0.6) + put(-84, -72, snore, 0.85) + put(-74, -95, snore, 1.15),
  },
};
