// Draws the art in `www/art/` into sheets: a file for each figure, for each place and for each module of props.
import { mkdirSync, readdirSync, rmSync, writeFileSync } from "node:fs";
import { basename, dirname, join } from "node:path";
import { pathToFileURL } from "node:url";
import { FIGURE_BOX, PLACE_BOX, POSES } from "../art/pen.js";
import { generated, isMain, root } from "./site.js";

/** @import { Figure, Place } from "../art/pen.js" */

/** @type {(folder: string) => Promise<[module: string, drawings: Record<string, any>][]>} */
function modulesIn(folder) {
  const path = join(root, "www/art", folder);
  const files = readdirSync(path).filter((file) => /^\w.*\.js$/.test(file));
  return Promise.all(files.map(async (file) => [basename(file, ".js"), (await import(pathToFileURL(join(path, file)).href)).default]));
}

/** @type {(figure: Figure) => ArtSheet} */
const figureSheet = (figure) => Object.fromEntries(POSES.map((pose) => [pose, { box: FIGURE_BOX, art: figure(pose) }]));

/** The layers never part, so they are one picture. @type {(place: Place) => ArtSheet} */
const placeSheet = ({ layers, movers }) => ({
  still: { box: PLACE_BOX, art: layers.join("") },
  ...Object.fromEntries(movers.map((mover, index) => [`mover${index}`, mover])),
});

/** @returns {Promise<Map<string, ArtSheet>>} each sheet by its name, such as `figures/wolf` */
export async function drawSheets() {
  const sheets = new Map();
  for (const [folder, sheetOf] of Object.entries({ figures: figureSheet, places: placeSheet })) {
    for (const [, drawings] of await modulesIn(folder)) {
      for (const [name, drawing] of Object.entries(drawings)) sheets.set(`${folder}/${name}`, sheetOf(drawing));
    }
  }
  for (const [module, props] of await modulesIn("props")) sheets.set(`props/${module}`, props);
  return sheets;
}

if (isMain(import.meta.url)) {
  const sheets = await drawSheets();
  rmSync(join(generated, "art"), { recursive: true, force: true });
  for (const [name, sheet] of sheets) {
    const file = join(generated, `art/${name}.json`);
    mkdirSync(dirname(file), { recursive: true });
    writeFileSync(file, JSON.stringify(sheet));
  }
}
