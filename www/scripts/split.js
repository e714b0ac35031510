// Splits the built game in two: what runs up to a ruin's first door, and the rest, which `rest.js` fetches later.
// It finds the first by playing that far in Chrome. Usage: node split.js
import { execFileSync } from "node:child_process";
import { createHash } from "node:crypto";
import { mkdtempSync, readFileSync, readdirSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { chromium } from "@playwright/test";
import { transformSync } from "esbuild";
import { chromeFlags } from "./browser.js";
import { root, serveSite } from "./site.js";

/** Enough to meet every kind of ruin, leader and first door. */
const SEEDS = 60;
const FEATURES = ["bulk-memory", "nontrapping-float-to-int", "sign-ext", "reference-types", "multivalue", "mutable-globals"].map((name) => `--enable-${name}`);

const [dist, scratch] = [join(root, "dist"), mkdtempSync(join(tmpdir(), "ruinseed-"))];
const stem = readdirSync(dist).find((name) => /^web-.*\.js$/.test(name))?.slice(0, -".js".length);
const whole = join(dist, `${stem}_bg.wasm`);
const [instrumented, profile, first, rest] = ["instrumented.wasm", "profile", "first.wasm", "rest.wasm"].map((name) => join(scratch, name));
const wasmSplit = (/** @type {string[]} */ ...words) => execFileSync("wasm-split", [whole, ...words, ...FEATURES], { stdio: "inherit" });

/** Which functions run, as wasm-split writes that. */
async function playTheOpening() {
  const [site, browser] = [await serveSite(), await chromium.launch({ executablePath: process.env.CHROME, args: chromeFlags })];
  try {
    const page = await browser.newPage({ viewport: { width: 375, height: 553 } });
    await page.route("**/web-*.wasm", (route) => route.fulfill({ path: instrumented, contentType: "application/wasm" }));
    await page.route(site.url, (route) => route.fulfill({ contentType: "text/html", body: readFileSync(join(dist, "index.html"), "utf8").replace(/ integrity="[^"]*"/g, "") }));
    await page.addInitScript(() => addEventListener("TrunkApplicationStarted", (event) => Object.assign(window, { program: /** @type {CustomEvent} */ (event).detail.wasm })));
    await page.goto(site.url);
    for (const control of ["language", "start-ruin", "card"]) await page.getByTestId(control).first().click();
    return Buffer.from(await page.evaluate(async (seeds) => {
      const drawn = () => new Promise((later) => setTimeout(later, 30));
      const visit = async (/** @type {string} */ keys) => {
        location.hash = keys;
        await new Promise((followed) => addEventListener("hashchange", followed, { once: true }));
        await drawn();
      };
      const starts = [window.ruinseed.open("#seed=xyz&mode=ruin").link.slice(1), "seed=abc&mode=ruin", "seed=검은숲&mode=ruin&archetype=tomb&tier=2&peril=3", "seed=BCD-FGH-JKL&mode=ruin", "daily=2026-01-01"];
      for (const [index, keys] of [...starts, ...Array.from({ length: seeds }, (_, seed) => `seed=${seed}&mode=ruin`)].entries()) {
        await visit(`${keys}&lang=${index % 2 ? "ko" : "en"}`);
        document.dispatchEvent(new KeyboardEvent("keydown", { code: `Digit${1 + (index % 3)}` }));
        await drawn();
        await drawn();
      }
      // The title screen is another with saved runs, and a page that is hidden saves.
      await visit("");
      dispatchEvent(new Event("pagehide"));
      await drawn();
      const { __wbindgen_malloc: allocate, __write_profile: write, memory } = Reflect.get(window, "program");
      const size = write(0, 0);
      const at = allocate(size, 8);
      write(at, size);
      return [...new Uint8Array(memory.buffer, at, size)];
    }, SEEDS));
  } finally {
    await browser.close();
    site.close();
  }
}

/**
 * @param {string} text
 * @param {string} line
 * @param {string} added
 */
function after(text, line, added) {
  if (text.split(line).length !== 2) throw new Error(`wasm-bindgen's script no longer has one "${line}"`);
  return text.replace(line, () => line + added);
}

const minified = (/** @type {string} */ script) => transformSync(script, { minify: true, target: "es2022", charset: "utf8" }).code;

wasmSplit("--instrument", "-o", instrumented);
writeFileSync(profile, await playTheOpening());
wasmSplit("--profile", profile, "-o1", first, "-o2", rest);

// The parts fit only each other, so their names come from both.
const parts = [first, rest].map((part) => readFileSync(part));
const name = `web-${createHash("sha256").update(Buffer.concat(parts)).digest("hex").slice(0, 16)}`;
const placeholders = WebAssembly.Module.imports(new WebAssembly.Module(parts[0])).find(({ module }) => module.startsWith("placeholder"))?.module;
let script = readFileSync(join(dist, `${stem}.js`), "utf8");
script = after(script, '"./web_bg.js": import0,', `"${placeholders}": self.ruinseedRest.placeholders,`);
script = after(script, "await __wbg_load(await module_or_path, imports);", "await self.ruinseedRest.follow(instance.exports);");
const files = { ".js": minified(script), "_bg.wasm": parts[0], "_rest.wasm": parts[1] };

let page = readFileSync(join(dist, "index.html"), "utf8").replace('name="ruinseed-rest" content=""', `name="ruinseed-rest" content="${name}_rest.wasm"`);
// The first script turns old browsers away, and must stay as they can read it.
let scripts = 0;
page = page.replace(/(?<=<script[^>]*>)[^]+?(?=<\/script>)/g, (script) => (scripts++ ? minified(script) : script));
for (const [ending, bytes] of Object.entries(files)) {
  const integrity = `sha384-${createHash("sha384").update(bytes).digest("base64")}`;
  page = page.replace(new RegExp(`(${stem}${ending}"[^>]* integrity=")[^"]*`), (_, start) => start + integrity);
  rmSync(join(dist, stem + ending), { force: true });
  writeFileSync(join(dist, name + ending), bytes);
}
writeFileSync(join(dist, "index.html"), page.replaceAll(`${stem}`, name));
rmSync(scratch, { recursive: true });
