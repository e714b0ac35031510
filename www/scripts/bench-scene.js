// How the game answers and moves on a phone-sized screen.
import { open, quantile } from "./bench-page.js";
import { CONTROLS, cli, usable } from "./site.js";

/** @import { Page } from "@playwright/test" */

/** @type {(page: Page, ...ids: string[]) => Promise<void>} */
async function press(page, ...ids) {
  for (const id of ids) await page.locator(usable(id)).first().dispatchEvent("click");
}

/** Takes a run over at the last step that offers this action. @type {(page: Page, link: string, type: string) => Promise<void>} */
async function takeOverAtLast(page, link, type) {
  await page.evaluate(([link, type]) => {
    const { open, seek, legalActions } = window.ruinseed;
    let step = open(link).steps;
    while (seek(step) && !legalActions().some((action) => action.type === type)) step--;
    open(seek(step).link);
  }, [link, type]);
  await press(page, "take-over");
}

export async function input() {
  const { page } = await open("#seed=1&mode=ruin", { slow: true, phone: true });
  const selectors = ["new-run", ...CONTROLS].map(usable);
  for (let clicks = 0; clicks < 150; clicks++) {
    const found = await page.waitForFunction((all) => all.find((selector) => document.querySelector(selector)), selectors, { polling: 100 });
    await page.locator(String(await found.jsonValue())).first().click({ timeout: 3000 }).catch(() => {});
    // A person does not click again within the same animation.
    await page.waitForTimeout(400);
  }
  const { latencies, scripts } = await page.evaluate(() => window.bench);
  const spread = (/** @type {number[]} */ times) => `median ${quantile(times, 0.5)} ms, p95 ${quantile(times, 0.95)} ms`;
  console.log(`click to paint, slowed: ${spread(latencies)}, of ${latencies.length}; script ${spread(scripts)}`);
  await page.close();
}

/** Frames a second while `selector` matches, for at most six seconds. @type {(page: Page, selector: string) => Promise<number>} */
const frameRate = (page, selector) =>
  page.evaluate(async (selector) => {
    const start = await new Promise(requestAnimationFrame);
    let [count, now] = [0, start];
    for (; now - start < 6000 && document.querySelector(selector); count++) now = await new Promise(requestAnimationFrame);
    return Math.round((1000 * count) / (now - start));
  }, selector);

/** Each sets something moving, and gives what shows while it does. @type {Record<string, (page: Page) => Promise<string>>} */
const SCENES = {
  async "the busiest battle"(page) {
    const runs = cli("play --mode ruin --tier 4 --archetype mirrors --bot expert --seed 1 --count 12").filter(({ outcome }) => outcome === "won");
    await takeOverAtLast(page, runs.toSorted((a, b) => b.steps - a.steps)[0].link, "fight");
    await page.waitForTimeout(2500);
    await press(page, "fight", "speed-2");
    return usable("skip");
  },
  async "a stage"(page) {
    await page.evaluate((link) => window.ruinseed.open(link), cli("play --mode stage --stage 6 --growth mastery --bot expert --seed 1")[0].link);
    await press(page, "watch");
    await page.locator("[data-testid=foe][aria-pressed=true]").waitFor();
    return "[data-testid=stage]";
  },
  async "a walk"(page) {
    // Sight of 20 tiles and no encounters: the bot uncovers the land, and the squad then walks back across it.
    const edits = "--set settings.sight.value=20 --set settings.min_rate.value=0 --set settings.max_rate.value=0";
    await takeOverAtLast(page, cli(`play --mode field --region iron_fortress --bot random --seed 1 ${edits}`)[0].link, "walk");
    await page.waitForTimeout(1500);
    await page.locator(".site:enabled").evaluateAll((sites) => {
      const distance = (/** @type {Element} */ site) => Math.hypot(site.getBoundingClientRect().x, site.getBoundingClientRect().y);
      sites.toSorted((a, b) => distance(b) - distance(a))[0].dispatchEvent(new MouseEvent("click", { bubbles: true }));
    });
    return "[data-testid=field-map]:not(:has(:not([hidden]) > .arrow))";
  },
};

export async function frames() {
  for (const [name, start] of Object.entries(SCENES)) {
    const rates = [];
    for (const rate of [4, 1]) {
      const { page, devtools } = await open("", { phone: true });
      const selector = await start(page);
      await devtools.send("Emulation.setCPUThrottlingRate", { rate });
      rates.push(await frameRate(page, selector));
      await page.close();
    }
    console.log(`${name}: ${rates[0]} frames a second slowed, ${rates[1]} unslowed`);
  }
}

export async function rest() {
  const { page, devtools } = await open("", { phone: true });
  await takeOverAtLast(page, cli("play --mode ruin --seed 1")[0].link, "fight");
  await page.waitForTimeout(10_000);
  await devtools.send("Performance.enable");
  const read = async () => {
    const { metrics } = await devtools.send("Performance.getMetrics");
    const [frames, animations] = await page.evaluate(() => [window.bench.frames, document.getAnimations().filter(({ playState }) => playState === "running").length]);
    return { frames, animations, millis: 1000 * (metrics.find(({ name }) => name === "TaskDuration")?.value ?? 0) };
  };
  const before = await read();
  await page.waitForTimeout(5000);
  const after = await read();
  console.log(`5 s at rest: ${after.frames - before.frames} frames, ${after.animations} animations, ${Math.round(after.millis - before.millis)} ms of tasks`);
  await page.close();
}
