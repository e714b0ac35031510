// Builds the icons in use, singly and as one sprite: those in the tables' `icon` columns and in `icon("…")` calls.
import { mkdirSync, readFileSync, readdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { icons as collection } from "@iconify-json/game-icons";
import { parse } from "csv-parse/sync";
import { optimize } from "svgo";

const root = fileURLToPath(new URL("../..", import.meta.url));

/**
 * @param {string} folder
 * @param {string} extension
 * @returns {string[]} the text of each such file
 */
function textsIn(folder, extension) {
  return readdirSync(join(root, folder), { recursive: true, encoding: "utf8" })
    .filter((file) => file.endsWith(extension))
    .map((file) => readFileSync(join(root, folder, file), "utf8"));
}

/**
 * @param {string} table
 * @returns {string[]}
 */
function iconsInTable(table) {
  /** @type {Record<string, string>[]} */
  const rows = parse(table, { columns: true, bom: true, trim: true, relax_column_count: true, skip_empty_lines: true });
  // A later edition's patch has a cell a row.
  return rows.flatMap((row) => (row.column === "icon" ? row.value : row.icon)?.toLowerCase() || []);
}

/**
 * @param {string} source
 * @returns {string[]}
 */
function iconsInSource(source) {
  return [...source.matchAll(/(?:\bicon\(|\bIcon = )"([a-z0-9-]+)"/g)].map((match) => match[1]);
}

/**
 * Whole units of a 512-unit square are finer than any screen shows, and a third of the size.
 * @param {string} name
 * @returns {string}
 */
function drawing(name) {
  const icon = collection.icons[name];
  if (!icon) throw new Error(`game-icons.net has no icon called "${name}"`);
  // A tolerance of zero keeps curves from being rounded into arcs, which bulge at this precision.
  const params = { floatPrecision: 0, makeArcs: { threshold: 0, tolerance: 0 } };
  const { data } = optimize(`<svg>${icon.body}</svg>`, { plugins: [{ name: "convertPathData", params }] });
  return data.replace(/<\/?svg>/g, "");
}

const names = new Set([
  ...[...textsIn("data", ".csv"), ...textsIn("editions", ".csv")].flatMap(iconsInTable),
  ...textsIn("src", ".rs").flatMap(iconsInSource),
]);
const symbols = new Map([...names].sort().map((name) => [name, `<symbol id="i-${name}" viewBox="0 0 512 512">${drawing(name)}</symbol>`]));
const credit = "<!-- Icons by Lorc, Delapouite and contributors, https://game-icons.net, CC BY 3.0; outlines simplified. -->";
const namespace = 'xmlns="http://www.w3.org/2000/svg"';

const generated = join(root, "www/generated");
mkdirSync(join(generated, "icons"), { recursive: true });
for (const [name, symbol] of symbols) writeFileSync(join(generated, `icons/${name}.svg`), `<svg ${namespace}>${symbol}</svg>`);
writeFileSync(join(generated, "icons.svg"), `<svg ${namespace}>${credit}${[...symbols.values()].join("")}</svg>`);
writeFileSync(join(generated, "favicon.svg"), `<svg ${namespace} viewBox="0 0 512 512" color="#f0b85a">${drawing("sprout")}</svg>`);
