// Zips the built site. Usage: node package.js SITE_FOLDER ZIP_FILE
import { readFileSync, readdirSync, statSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { zipSync } from "fflate";

const [site, zip] = process.argv.slice(2);

const names = readdirSync(site, { recursive: true, encoding: "utf8" }).filter((name) => statSync(join(site, name)).isFile());
/** @type {Record<string, Uint8Array>} */
const files = Object.fromEntries(names.map((name) => [name, readFileSync(join(site, name))]));
files["LICENSE.txt"] = readFileSync(new URL("../../LICENSE", import.meta.url));
writeFileSync(zip, zipSync(files, { level: 9 }));
