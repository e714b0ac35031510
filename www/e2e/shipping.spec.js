// What the build adds to the site, and how the site copes with hosts, networks and browsers.
import { execFileSync } from "node:child_process";
import { mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { gzipSync } from "node:zlib";
import { Linter } from "eslint";
import { oldestBrowsers } from "../scripts/oldest.js";
import { root } from "../scripts/site.js";
import { expect, first, summary, test } from "./fixtures.js";

const source = (path) => readFileSync(join(root, path), "utf8");
const served = async (request, address) => (await request.get(address)).text();
const blankIcons = (page) => page.evaluate(() => [...document.querySelectorAll('use[href^="#i-"]')].filter((use) => !document.querySelector(use.getAttribute("href"))).length);

/** The page without its wasm, as a browser that cannot run the game has it. */
async function shell(page, site) {
  await page.route("**/*.wasm", (route) => route.abort());
  await page.goto(site);
}

test("the credits name the icons' authors and carry the crates' notices, on a phone", async ({ page, site }) => {
  await page.setViewportSize({ width: 320, height: 568 });
  await page.goto(`${site}credits.html`);
  const text = await page.locator("main").textContent();
  const icons = ["game-icons.net", "https://creativecommons.org/licenses/by/3.0/", "simplified", "윤곽선", "Lorc", "Delapouite", "Skoll", "Caro Asercion", "Sbed"];
  // A crate of each program, a notice from a file, and one from a source comment.
  const crates = ["yew", "calamine", "Andrew Gallant", "Copyright (c) Project Nayuki"];
  expect([...icons, ...crates].filter((words) => !text.includes(words))).toEqual([]);
  expect(text).not.toMatch(/\bclap\b|proptest|%[A-Z]+%/);
  await page.evaluate(() => document.querySelector("details").toggleAttribute("open"));
  expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(320);
});

test("the styles have the prefixes that the oldest browsers need", async ({ request, site }) => {
  const page = await served(request, site);
  for (const prefixed of ["-webkit-user-select:", "-webkit-mask:"]) expect(page.includes(prefixed), prefixed).toBe(true);
  expect(source("README.md")).toContain(oldestBrowsers);
});

test("an older browser is told so in both languages, and may try anyway", async ({ page, site }) => {
  expect(new Linter().verify(source("www/boot.js"), { languageOptions: { ecmaVersion: 5, sourceType: "script" } })).toEqual([]);
  await page.addInitScript(() => {
    const supports = CSS.supports;
    CSS.supports = (condition) => supports(condition.replace("color-mix", "unknown"));
  });
  await shell(page, site);
  const notice = page.locator("#old-browser");
  await expect(notice).toBeVisible();
  for (const words of ["too old", "오래되어", oldestBrowsers]) await expect(notice).toContainText(words);
  await notice.getByRole("button").click();
  await expect(notice).toBeHidden();
});

test("a current browser is neither warned nor offered a translation", async ({ page, site }) => {
  await shell(page, site);
  await expect(page.locator("#old-browser")).toBeHidden();
  expect(await page.locator("#app").evaluate((app) => app.translate)).toBe(false);
  await expect(page.locator('meta[name="google"]')).toHaveAttribute("content", "notranslate");
});

test("icons that were missed offline come with the connection", async ({ page, context, open }) => {
  await open("");
  await context.setOffline(true);
  const failure = page.waitForEvent("requestfailed", (request) => request.url().includes("icons.svg"));
  await page.evaluate(() => (location.hash = "seed=abc&mode=ruin"));
  await failure;
  expect(await blankIcons(page)).toBeGreaterThan(0);
  await context.setOffline(false);
  await expect.poll(() => blankIcons(page)).toBe(0);
});

test("icons come after a host has answered with a page in their place, and an unknown one is a placeholder", async ({ page, site }) => {
  const portal = (route) => route.fulfill({ contentType: "text/html", body: "<p>Sign in</p>" });
  await page.route("**/icons/*", portal);
  await page.route("**/icons.svg*", portal, { times: 1 });
  await shell(page, site);
  // The first two are drawn before the sprite arrives, and the last after it.
  for (const names of [["wolf-head", "no-such-icon"], ["nor-this-one"]]) {
    await page.evaluate((names) => names.forEach((name) => document.body.insertAdjacentHTML("beforeend", `<svg><use href="#i-${name}"/></svg>`)), names);
    await page.waitForFunction(() => [...document.querySelectorAll("use")].every((use) => use.getBBox().width > 0));
  }
  expect(await page.locator("#icons symbol:has(rect)").evaluateAll((symbols) => symbols.map(({ id }) => id))).toEqual(["i-no-such-icon", "i-nor-this-one"]);
});

test("every file that loads later is named or asked for by its contents", async ({ page, context, open }) => {
  const requests = [];
  context.on("request", (request) => requests.push(new URL(request.url())));
  await open("#lab");
  await page.getByTestId("lab-run").waitFor();
  const stamp = await page.locator('meta[name="ruinseed-stamp"]').getAttribute("content");
  expect(stamp).toMatch(/^[0-9a-f]{16}$/);
  const late = requests.filter(({ pathname }) => /\/(lab|icons|tables)[^-]/.test(pathname));
  expect(late.length).toBeGreaterThanOrEqual(3);
  expect(late.filter(({ search }) => search !== `?v=${stamp}`)).toEqual([]);
  const worker = requests.find(({ pathname }) => pathname.endsWith("/worker.js"));
  expect(await served(page.request, worker.href)).toContain(`lab_bg.wasm?v=${stamp}`);
});

test.describe("the build's last step", () => {
  /** Runs it on a stand-in for the staged site, and gives the page. */
  function finish(site, files = {}) {
    const staged = test.info().outputPath("staged");
    mkdirSync(staged, { recursive: true });
    for (const [name, text] of Object.entries({ "index.html": source("www/index.html"), "worker.js": "", "tables.js": "", "tables.txt": "", ...files })) writeFileSync(join(staged, name), text);
    execFileSync(process.execPath, [join(root, "www/scripts/finish.js")], { env: { TRUNK_STAGING_DIR: staged, RUINSEED_SITE: site }, stdio: "pipe" });
    return readFileSync(join(staged, "index.html"), "utf8");
  }

  test("writes the site's address only when it is given", () => {
    expect(finish("")).not.toContain("ruinseed-site");
    const page = finish("https://example.com/game");
    expect(page).toContain('<meta name="ruinseed-site" content="https://example.com/game/"');
    expect(page).toContain('content="https://example.com/game/preview.jpg"');
    expect(() => finish("example.com")).toThrow(/whole address/);
  });

  test("changes the stamp with the lab and with the tables", () => {
    for (const name of ["lab_bg.wasm", "tables.txt"]) expect(finish("", { [name]: "old" })).not.toBe(finish("", { [name]: "new" }));
  });
});

const BUDGET_BYTES = 500_000;

for (const [start, link] of [["the title screen", ""], ["a ruin's link", "#seed=budget&mode=ruin&lang=ko"]]) {
  test(`from ${start}, the first move needs no more than its budget`, async ({ page, open }) => {
    const sizes = [];
    page.on("response", (response) => response.url().startsWith("http") && sizes.push(response.body().then((body) => gzipSync(body, { level: 9 }).length)));
    await open(link);
    await page.waitForLoadState("networkidle");
    expect((await Promise.all(sizes)).reduce((sum, bytes) => sum + bytes)).toBeLessThan(BUDGET_BYTES);
  });
}

test("a ruin opens without the rest of the game, which is waited for when it is needed, and says if it does not come", async ({ page, open }) => {
  await page.route("**/*_rest.wasm", (route) => route.abort());
  await open("#seed=7654321&mode=ruin");
  await first(page, "card").click();
  await expect(first(page, "door")).toContainText("%");
  await first(page, "door").click();
  await expect(first(page, "error")).toContainText("The rest of the game did not load");

  // Only the blocking request gets through.
  await page.route("**/*_rest.wasm", (route) => (route.request().resourceType() === "xhr" ? route.continue() : route.abort()));
  await page.reload();
  await first(page, "ruin-minimap").waitFor({ state: "attached" });
  expect((await summary(page)).steps).toBeGreaterThan(0);
  await first(page, "menu").click();
  await expect(first(page, "codex")).toBeVisible();
});
