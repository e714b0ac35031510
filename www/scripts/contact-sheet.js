// Draws art side by side, to be looked at. Usage: node contact-sheet.js OUT.png MODULE... [--only a,b] [--poses] [--numbered]
import { readFileSync } from "node:fs";
import { basename, dirname, join, resolve } from "node:path";
import { pathToFileURL } from "node:url";
import { parseArgs } from "node:util";
import { chromium } from "@playwright/test";
import { parse } from "csv-parse/sync";
import { FIGURE_BOX, PLACE_BOX, POSES, put } from "../art/pen.js";
import { chromeFlags } from "./browser.js";
import { root } from "./site.js";

/** @import { Box, Figure, Place, Prop } from "../art/pen.js" */

const { values, positionals: [out, ...modules] } = parseArgs({
  allowPositionals: true,
  options: { only: { type: "string" }, poses: { type: "boolean" }, numbered: { type: "boolean" } },
});

/** @type {(table: string) => Record<string, string>[]} */
const rowsOf = (table) => parse(readFileSync(join(root, `data/${table}.csv`)), { columns: true, bom: true });
const rows = ["heroes", "monsters", "foes"].flatMap(rowsOf);

/** @type {(box: Box, art: string, size: string, color?: string) => string} */
const image = (box, art, size, color = "#ff8b5e") => {
  const svg = `<svg xmlns="http://www.w3.org/2000/svg" viewBox="${box.join(" ")}" color="${color}" stroke-linejoin="round" stroke-linecap="round">${art}</svg>`;
  return `<img style="${size}" src="data:image/svg+xml,${encodeURIComponent(svg)}">`;
};

/** @type {Record<string, (drawing: Figure & Place & Prop, name: string) => string>} */
const drawers = {
  figures(figure, name) {
    const color = rows.find((row) => row.figure === name)?.color;
    const poses = (values.poses ? POSES : POSES.slice(0, 1)).map((pose) => image(FIGURE_BOX, figure(pose), `width:${values.poses ? 135 : 205}px`, color));
    // The second is the size that it has on a phone.
    return poses.join("") + image(FIGURE_BOX, figure("idle"), "width:90px;margin-left:-40px", color);
  },
  places({ layers, movers }) {
    const moving = movers.flatMap(({ art, at }) => at.map(([x, y, scale]) => put(x, y, art, scale)));
    return image(PLACE_BOX, [...layers, ...moving].join(""), "width:780px");
  },
  props: ({ box, art }) => image(box, art, "width:150px;height:150px;object-fit:contain"),
};

/** @type {string[]} */
const cells = [];
for (const module of modules) {
  const { default: drawings } = await import(pathToFileURL(resolve(module)).href);
  for (const [name, drawing] of Object.entries(drawings)) {
    if (values.only && !values.only.split(",").includes(name)) continue;
    if (values.numbered) console.log(cells.length + 1, name);
    cells.push(`<div>${drawers[basename(dirname(resolve(module)))](drawing, name)}<br>${values.numbered ? cells.length + 1 : name}</div>`);
  }
}

const browser = await chromium.launch({ executablePath: process.env.CHROME, args: chromeFlags });
const page = await browser.newPage({ viewport: { width: 1600, height: 200 } });
await page.setContent(`<body style="display:flex;flex-wrap:wrap;gap:6px;background:#4a3d68;color:#fff;font:14px sans-serif;text-align:center">${cells.join("")}`);
await page.screenshot({ path: out, fullPage: true });
await browser.close();
