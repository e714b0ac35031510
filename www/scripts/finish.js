// Writes into the built page what only the build knows.
import { createHash } from "node:crypto";
import { readFileSync, readdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { escape, fill } from "./html.js";
import { oldestBrowsers } from "./oldest.js";

const { RUINSEED_SITE: site, TRUNK_STAGING_DIR: staged = "dist" } = process.env;

/** Trunk does not hash the names of the files that load later, so they are asked for with this digest as a query. */
function stamp() {
  const hash = createHash("sha256");
  const late = readdirSync(staged, { recursive: true, encoding: "utf8" }).filter((name) => /^(lab|worker|tables|icons\.|art\b.*\.json$)/.test(name));
  for (const name of late.sort()) hash.update(readFileSync(join(staged, name)));
  return hash.digest("hex").slice(0, 16);
}

/**
 * Most chat apps show a link's picture only if its address is absolute, and a page in a frame cannot tell where it lives.
 * @param {string} page
 */
function withAddress(page) {
  if (!site) return page;
  if (!/^https?:\/\/./.test(site)) throw new Error(`RUINSEED_SITE must be a whole address, such as https://example.com/game/, not "${site}"`);
  const address = new URL(site);
  address.hash = "";
  if (!/(\/|\.html)$/.test(address.pathname)) address.pathname += "/";
  return page
    .replace('content="preview.jpg"', () => `content="${escape(new URL("preview.jpg", address).href)}"`)
    .replace("<title>", () => `<meta name="ruinseed-site" content="${escape(address.href)}" />\n    <title>`);
}

/**
 * @param {string} name
 * @param {(text: string) => string} change
 */
const rewrite = (name, change) => writeFileSync(join(staged, name), change(readFileSync(join(staged, name), "utf8")));

const seal = `sha256-${createHash("sha256").update(readFileSync(join(staged, "tables.txt"))).digest("base64")}`;
const values = { STAMP: stamp(), SEAL: seal, BROWSERS: oldestBrowsers };
rewrite("index.html", (page) => withAddress(fill(page, values)));
for (const name of ["worker.js", "tables.js"]) rewrite(name, (script) => fill(script, values));
