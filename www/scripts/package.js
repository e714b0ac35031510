// Zips the built site. Usage: node package.js SITE_FOLDER ZIP_FILE
import { readFileSync, readdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { zipSync } from "fflate";

const [site, zip] = process.argv.slice(2);

/** @type {Record<string, Uint8Array>} */
const files = Object.fromEntries(readdirSync(site).map((name) => [name, readFileSync(join(site, name))]));
files["LICENSE.txt"] = readFileSync(new URL("../../LICENSE", import.meta.url));
writeFileSync(zip, zipSync(files, { level: 9 }));
