// The page's figures in docs/performance.md, measured in headless Chrome on the built site.
import { chromium } from "@playwright/test";
import { chromeFlags } from "./browser.js";
import { CONTROLS, cli, serveSite, usable } from "./site.js";

/** @typedef {import("@playwright/test").Page} Page */

const site = await serveSite();
const browser = await chromium.launch({ executablePath: process.env.CHROME, args: chromeFlags });

/**
 * @param {number[]} values
 * @param {number} share
 */
const quantile = (values, share) => Math.round(values.toSorted((a, b) => a - b)[Math.floor(share * (values.length - 1))]);

/** Notes, in the page, each click's time to the next paint, each long task, and the game's wasm memory. */
function instrument() {
  window.bench = { latencies: [], tasks: [] };
  const painted = (/** @type {number} */ since) => window.bench.latencies.push(performance.now() - since);
  addEventListener("click", ({ timeStamp }) => requestAnimationFrame(() => setTimeout(painted, 0, timeStamp)), true);
  new PerformanceObserver((list) => window.bench.tasks.push(...list.getEntries().map((task) => task.duration))).observe({ type: "longtask" });
  addEventListener("TrunkApplicationStarted", (event) => (window.bench.memory = /** @type {CustomEvent} */ (event).detail.wasm.memory));
}

/**
 * @param {string} link
 * @param {{ slow?: boolean, cores?: number }} options `slow` is 10 Mbit/s with 40 ms of latency, and a quarter of the CPU
 */
async function open(link, { slow = false, cores } = {}) {
  const page = await browser.newPage({ viewport: { width: 1280, height: 720 }, locale: "en" });
  const devtools = await page.context().newCDPSession(page);
  if (slow) {
    await devtools.send("Network.enable");
    await devtools.send("Network.emulateNetworkConditions", { offline: false, latency: 40, downloadThroughput: 1.25e6, uploadThroughput: 1.25e6 });
    await devtools.send("Emulation.setCPUThrottlingRate", { rate: 4 });
  }
  if (cores) await page.addInitScript((value) => Object.defineProperty(navigator, "hardwareConcurrency", { value }), cores);
  await page.addInitScript(instrument);
  await page.goto(site.url + link, { waitUntil: "commit" });
  const ready = await page.waitForFunction(() => window.ruinseed && document.querySelector(".page") && performance.now());
  return { page, devtools, readyAt: Number(await ready.jsonValue()) };
}

async function load() {
  const { page } = await open("#seed=abc&mode=ruin");
  await page.waitForLoadState("networkidle");
  await page.close();
  const total = [...site.sent.values()].reduce((sum, bytes) => sum + bytes);
  const wasm = [...site.sent].find(([name]) => name.endsWith(".wasm"))?.[1] ?? 0;
  console.log(`before the first move: ${Math.round(total / 1000)} KB gzipped in ${site.sent.size} files, ${Math.round(wasm / 1000)} KB of it wasm`);
  const times = [];
  for (let repeat = 0; repeat < 5; repeat++) {
    const { page, readyAt } = await open("#seed=abc&mode=ruin", { slow: true });
    times.push(readyAt);
    await page.close();
  }
  console.log(`playable, slowed: ${quantile(times, 0.5)} ms`);
}

async function input() {
  const { page } = await open("#seed=1&mode=ruin", { slow: true });
  const selectors = ["new-run", ...CONTROLS].map(usable);
  for (let clicks = 0; clicks < 150; clicks++) {
    const found = await page.waitForFunction((all) => all.find((selector) => document.querySelector(selector)), selectors);
    await page.locator(String(await found.jsonValue())).first().click({ timeout: 3000 }).catch(() => {});
    // A person does not click again within the same animation.
    await page.waitForTimeout(250);
  }
  const latencies = await page.evaluate(() => window.bench.latencies);
  console.log(`click to paint, slowed: median ${quantile(latencies, 0.5)} ms, p95 ${quantile(latencies, 0.95)} ms, of ${latencies.length}`);
  await page.close();
}

async function longCampaigns() {
  const [{ link: whole }] = cli("play --bot random --seed 1");
  for (const steps of [5000, 50_000]) {
    const { page } = await open("");
    const figures = await page.evaluate(async ([link, steps]) => {
      /** Includes drawing, which the page does in a microtask. @param {() => unknown} work */
      const timed = async (work) => {
        await new Promise(requestAnimationFrame);
        const start = performance.now();
        await work();
        return performance.now() - start;
      };
      const before = window.bench.memory?.buffer.byteLength ?? 0;
      const opening = await timed(() => window.ruinseed.open(link));
      // The timeline's marks fill in after the run has opened.
      await new Promise((idle) => requestIdleCallback(idle));
      const seeks = [];
      for (let index = 1; index <= 60; index++) seeks.push(await timed(() => window.ruinseed.seek((index * 7919) % steps)));
      return { opening, seeks, grown: (window.bench.memory?.buffer.byteLength ?? 0) - before };
    }, /** @type {[string, number]} */ ([cli(`replay - --at ${steps}`, whole)[0].link, steps]));
    const { opening, seeks, grown } = figures;
    console.log(`${steps} actions: opens in ${Math.round(opening)} ms; seek median ${quantile(seeks, 0.5)} ms, slowest ${quantile(seeks, 1)} ms; ${(grown / 1e6).toFixed(1)} MB`);
    await page.close();
  }
}

async function memory() {
  const { page, devtools } = await open("");
  for (const [index, { link, steps }] of cli("play --mode ruin --count 100").entries()) {
    await page.evaluate(async ([link, steps]) => {
      window.ruinseed.open(link);
      for (let step = 0; step <= steps; step += 4) await window.ruinseed.seek(step);
    }, [link, steps]);
    if (![9, 49, 99].includes(index)) continue;
    await devtools.send("HeapProfiler.collectGarbage");
    const [{ usedSize }, { nodes }] = [await devtools.send("Runtime.getHeapUsage"), await devtools.send("Memory.getDOMCounters")];
    const wasm = await page.evaluate(() => window.bench.memory?.buffer.byteLength ?? 0);
    console.log(`after ${index + 1} runs: wasm ${(wasm / 1e6).toFixed(1)} MB, JavaScript ${(usedSize / 1e6).toFixed(1)} MB, ${nodes} nodes`);
  }
  await page.close();
}

/** @param {number} [cores] */
async function lab(cores) {
  const { page } = await open("#lab", { cores });
  await page.getByTestId("lab-run").waitFor();
  await page.waitForTimeout(2000);
  await page.evaluate(() => (window.bench.tasks = []));
  const times = [];
  for (let repeat = 0; repeat < 5; repeat++) {
    await page.getByTestId("lab-run").click();
    times.push(Number(await page.getByTestId("lab-done").getAttribute("data-millis")));
  }
  const tasks = await page.evaluate(() => window.bench.tasks);
  const longest = tasks.length ? `${tasks.length} tasks over 50 ms, the longest ${quantile(tasks, 1)} ms` : "no task over 50 ms";
  console.log(`10,000 ruins on ${cores ? "one worker" : "every core"}: ${quantile(times, 0.5)} ms, first ${times[0]} ms; ${longest}`);
  await page.close();
}

/** @type {Record<string, () => Promise<void>>} */
const parts = { load, input, longCampaigns, memory, lab: () => lab().then(() => lab(1)) };
for (const name of process.argv.length > 2 ? process.argv.slice(2) : Object.keys(parts)) await parts[name]();
await browser.close();
site.close();
