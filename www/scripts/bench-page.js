// The browser that the benchmarks share, and what they note in each page.
import { chromium } from "@playwright/test";
import { chromeFlags } from "./browser.js";
import { serveSite } from "./site.js";

export const site = await serveSite();
export const browser = await chromium.launch({ executablePath: process.env.CHROME, args: chromeFlags });

/**
 * @param {number[]} values
 * @param {number} share
 */
export const quantile = (values, share) => Math.round(values.toSorted((a, b) => a - b)[Math.floor(share * (values.length - 1))]);

/** Notes, in the page, each click's time to the next paint and the script within it, each long task, and the game's wasm memory. */
function instrument() {
  window.bench = { latencies: [], scripts: [], tasks: [], frames: 0 };
  const [request, Observer] = [requestAnimationFrame, ResizeObserver];
  let [script, began] = [0, 0];
  /** @type {<T extends any[]>(work: (...values: T) => void) => (...values: T) => void} */
  const timed = (work) => (...values) => {
    const start = performance.now();
    work(...values);
    script += performance.now() - start;
  };
  window.requestAnimationFrame = (then) => (window.bench.frames++, request(timed(then)));
  window.ResizeObserver = class extends Observer {
    constructor(/** @type {ResizeObserverCallback} */ then) {
      super(timed(then));
    }
  };
  const painted = (/** @type {number} */ since) => (window.bench.latencies.push(performance.now() - since), window.bench.scripts.push(script));
  addEventListener("click", ({ timeStamp }) => ((began = performance.now()), request(() => setTimeout(painted, 0, timeStamp))), true);
  // By then Yew has rendered, in the microtask after its own listener.
  addEventListener("click", () => (script = performance.now() - began));
  new PerformanceObserver((list) => window.bench.tasks.push(...list.getEntries().map((task) => task.duration))).observe({ type: "longtask" });
  addEventListener("TrunkApplicationStarted", (event) => (window.bench.memory = /** @type {CustomEvent} */ (event).detail.wasm.memory));
}

/**
 * @param {string} link
 * @param {{ slow?: boolean, phone?: boolean, cores?: number }} options `slow` is 10 Mbit/s with 40 ms of latency, and a quarter of the CPU
 */
export async function open(link, { slow = false, phone = false, cores } = {}) {
  const page = await browser.newPage({ viewport: phone ? { width: 375, height: 553 } : { width: 1280, height: 720 }, locale: "en" });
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

