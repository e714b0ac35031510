// Walls, roofs, doors and flags, which the buildings of the field and the raids share.
import { INK, box, flat, line, oval, part, put, rod, shade, shine, times } from "../pen.js";

export const LAMP = "#ffdf80";
export const WOOD = "#94603a";

/** @type {(half: number) => string} */
export const footing = (half) => flat(oval(4, -2, half, half / 5), INK, 0.26);

/** A door or a window. @type {(x: number, foot: number, half: number, height: number, fill: string) => string} */
export const arch = (x, foot, half, height, fill) => part(`M${x - half},${foot}v${half - height}a${half},${half} 0 0 1 ${2 * half},0V${foot}Z`, fill, 2.8);

/** @type {(x: number, foot: number, half: number, height: number, fill: string) => string} */
export const wall = (x, foot, half, height, fill) =>
  part(box(x - half, foot - height, 2 * half, height), fill) +
  shade(box(x + half * 0.5, foot - height, half * 0.5, height)) +
  line(`M${x - half + 5},${foot - 12}h9m-4,-8h9`, INK, 2, 0.25);

/** @type {(x: number, eaves: number, half: number, height: number, fill: string) => string} */
export const spire = (x, eaves, half, height, fill) =>
  put(
    x,
    eaves,
    part(`M${-half},0Q${-half / 3},${-height / 2.5} 0,${-height}Q${half / 3},${-height / 2.5} ${half},0Q0,9 ${-half},0Z`, fill) +
      shade(`M0,${-height}Q${half / 3},${-height / 2.5} ${half},0L${half / 4},4Z`) +
      shine(`M${-half * 0.65},-3L-3,${-height * 0.7}L${-half * 0.35},-2Z`),
  );

/** A tiled roof seen from its long side. @type {(x: number, eaves: number, half: number, height: number, fill: string) => string} */
export const roof = (x, eaves, half, height, fill) =>
  put(
    x,
    eaves,
    part(`M${-half},0L${18 - half},${-height}H${half - 18}L${half},0Z`, fill) +
      line(times(2, (row) => `M${12 + row * 6 - half},${Math.round((-height * (row + 1)) / 3)}` + times(Math.floor((half - 12 - row * 6) / 10), () => "q10,9 20,0")), INK, 2.2, 0.3) +
      shine(`M${22 - half},${5 - height}H${half - 22}v6H${20 - half}Z`) +
      shade(box(10 - half, 1, 2 * half - 20, 9)),
  );

/** @type {(x: number, top: number, half: number, teeth: number, fill: string) => string} */
export const battlement = (x, top, half, teeth, fill) => {
  const tooth = +((2 * half) / (2 * teeth - 1)).toFixed(1);
  return part(`M${x - half},${top + 10}v-22${times(teeth - 1, () => `h${tooth}v10h${tooth}v-10`)}h${tooth}v22Z`, fill);
};

/** @type {(x: number, foot: number, color: string) => string} */
export const flag = (x, foot, color) => put(x, foot, rod("M0,0V-32", WOOD, 0.5) + part("M1,-33q10,-4 16,1t16,2l-7,6l6,8q-9,3 -15,-1t-16,0Z", color, 2.6));
