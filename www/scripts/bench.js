// The page's figures in docs/performance.md, measured in headless Chrome on the built site.
import { browser, open, quantile, site } from "./bench-page.js";
import { frames, input, rest } from "./bench-scene.js";
import { cli } from "./site.js";

async function load() {
  const { page } = await open("#seed=abc&mode=ruin");
  await page.waitForLoadState("networkidle");
  await page.close();
  const total = [...site.sent.values()].reduce((sum, bytes) => sum + bytes);
  const wasm = [...site.sent].find(([name]) => name.endsWith(".wasm"))?.[1] ?? 0;
  const art = [...site.sent].reduce((sum, [name, bytes]) => sum + (name.startsWith("art/") ? bytes : 0), 0);
  console.log(`before the first move: ${Math.round(total / 1000)} KB gzipped in ${site.sent.size} files, ${Math.round(wasm / 1000)} KB of it wasm and ${Math.round(art / 1000)} KB art`);
  const times = [];
  for (let repeat = 0; repeat < 5; repeat++) {
    const { page, readyAt } = await open("#seed=abc&mode=ruin", { slow: true });
    times.push(readyAt);
    await page.close();
  }
  console.log(`playable, slowed: ${quantile(times, 0.5)} ms`);
}

async function longCampaigns() {
  const [{ link: whole }] = cli("play --bot random --seed 1 --edition 1");
  for (const steps of [5000, 50_000]) {
    // This link brings the rest of the game and edition 1, whose download is not what is measured.
    const { page } = await open("#seed=2&v=1", { phone: true });
    const figures = await page.evaluate(async ([link, steps]) => {
      /** Includes the frame that shows it. @param {() => unknown} work */
      const timed = async (work) => {
        // It starts late in a frame, so that little of the time is the wait for the next.
        await new Promise((late) => requestAnimationFrame(() => setTimeout(late, 12)));
        const start = performance.now();
        await work();
        await new Promise((painted) => requestAnimationFrame(() => setTimeout(painted)));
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

/** From the tap on a lost ruin's result, with the lab not loaded yet; and a boss's preview after a swap, forecast and all. */
async function analysis() {
  const lost = cli("play --mode ruin --bot learner --seed 1 --count 12 --set tiers.tier1.last_damage_percent=120").filter(({ outcome }) => outcome === "lost");
  const [graphs, turns, swaps] = /** @type {number[][]} */ ([[], [], []]);
  for (const { link, steps } of lost.slice(0, 5)) {
    const { page } = await open(link);
    const start = Date.now();
    await page.getByTestId("analyse").dispatchEvent("click");
    await page.waitForFunction(() => document.querySelector("[data-whole=true]"), null, { polling: 20 });
    graphs.push(Date.now() - start);
    await page.waitForFunction(() => document.querySelector("[data-done=true]"), null, { polling: 20 });
    turns.push(Date.now() - start);
    swaps.push(...(await page.evaluate(async ([link, step]) => {
      const { open, seek, act, legalActions } = window.ruinseed;
      open(link);
      await seek(step);
      const times = [];
      for (const swap of legalActions().filter(({ type }) => type === "swap").slice(0, 4)) {
        if (!legalActions().some((action) => JSON.stringify(action) === JSON.stringify(swap))) continue;
        await new Promise((later) => setTimeout(later, 300));
        const start = performance.now();
        await act(swap);
        times.push(performance.now() - start);
      }
      return times;
    }, /** @type {[string, number]} */ ([link, steps - 1]))));
    await page.close();
  }
  const spread = (/** @type {number[]} */ times) => `median ${quantile(times, 0.5)} ms, slowest ${quantile(times, 1)} ms`;
  console.log(`analysis: graph ${spread(graphs)}; turning points ${spread(turns)}; a swap with its forecast ${spread(swaps)}`);
}

/** A thousand replies to five Korean questions, from the press that reads them until their totals show. */
async function replies() {
  const { link: invitation } = cli("brief tests/native/fixtures/tomb-brief.json --seed 1 --archetype tomb --set monsters.wolf.attack=30")[0];
  const { page } = await open(invitation);
  const chat = await page.evaluate(async (invitation) => {
    const { open, act, legalActions, summary } = window.ruinseed;
    const lines = [];
    for (let tester = 0; tester < 1000; tester++) {
      localStorage.clear();
      open(invitation);
      await new Promise((drawn) => setTimeout(drawn));
      const name = /** @type {HTMLInputElement} */ (document.querySelector("[data-testid=tester-name]"));
      name.value = `테스터 ${tester}`;
      name.dispatchEvent(new Event("input", { bubbles: true }));
      for (let step = tester; summary().outcome === "playing"; step = (step * 31 + 7) % 1009) {
        const actions = legalActions().filter(({ type }) => ["lead", "pick", "enter", "pull", "awaken", "fight", "rest", "proceed", "discard"].includes(type));
        act(actions[step % actions.length] ?? legalActions()[0]);
      }
      lines.push(`[테스터 ${tester}] [오후 2:03] 해 봤어요 https://example.com/${summary().link}`);
    }
    return lines.join("\n");
  }, invitation);
  await page.close();
  const { page: lab } = await open("#lab=links");
  await lab.getByTestId("read-links").waitFor();
  await lab.waitForTimeout(2000);
  await lab.evaluate(() => (window.bench.tasks = []));
  const start = Date.now();
  await lab.getByTestId("link-files").setInputFiles({ name: "chat.txt", mimeType: "text/plain", buffer: Buffer.from(chat) });
  await lab.waitForFunction(() => document.querySelector("[data-testid=totals]"), null, { polling: 20 });
  const [millis, tasks] = [Date.now() - start, await lab.evaluate(() => window.bench.tasks)];
  console.log(`1,000 replies (${Math.round(chat.length / 1000)} characters each): totals in ${millis} ms; the longest task ${tasks.length ? quantile(tasks, 1) : "under 50"} ms`);
  await lab.close();
}

/** @type {Record<string, () => Promise<void>>} */
const parts = { load, input, frames, rest, longCampaigns, memory, analysis, replies, lab: () => lab().then(() => lab(1)) };
for (const name of process.argv.length > 2 ? process.argv.slice(2) : Object.keys(parts)) await parts[name]();
await browser.close();
site.close();
