// The packaged site, unzipped into a subfolder of a plain static server, and the CLI.
import { execFileSync } from "node:child_process";
import { mkdirSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { createServer } from "node:http";
import { tmpdir } from "node:os";
import { dirname, join } from "node:path";
import { test as base, expect } from "@playwright/test";
import { unzipSync } from "fflate";
import sirv from "sirv";
import { CONTROLS, usable } from "../scripts/site.js";

export { expect };

export const test = base.extend({
  site: [
    // eslint-disable-next-line no-empty-pattern -- Playwright requires the destructuring.
    async ({}, use) => {
      const root = mkdtempSync(join(tmpdir(), "ruinseed-"));
      const folder = join(root, "builds/latest");
      for (const [name, bytes] of Object.entries(unzipSync(readFileSync(process.env.RUINSEED_ZIP)))) {
        mkdirSync(dirname(join(folder, name)), { recursive: true });
        writeFileSync(join(folder, name), bytes);
      }
      const server = createServer(sirv(root));
      await new Promise((listening) => server.listen(0, "127.0.0.1", listening));
      await use(`http://127.0.0.1:${server.address().port}/builds/latest/`);
      server.close();
      rmSync(root, { recursive: true });
    },
    { scope: "worker" },
  ],
  open: async ({ page, site }, use) => {
    await use(async (link, tab = page) => {
      await tab.goto(site + link);
      await ready(tab);
    });
  },
});

export const ready = (page) => page.waitForFunction(() => window.ruinseed);
export const summary = (page) => page.evaluate(() => window.ruinseed.summary());
export const first = (page, id) => page.getByTestId(id).first();

export function cliLines(...words) {
  return execFileSync(process.env.RUINSEED_CLI, [...words, "--json"], { encoding: "utf8", maxBuffer: 1e9 }).trim().split("\n").map((line) => JSON.parse(line));
}

export const cli = (...words) => cliLines(...words)[0];

/** The text of the file that a button saves. */
export async function saved(page, id) {
  const [download] = await Promise.all([page.waitForEvent("download"), first(page, id).click()]);
  return readFileSync(await download.path(), "utf8");
}

/** Takes the first legal action, `count` times. */
export const playSteps = (page, count) =>
  page.evaluate((count) => Array.from({ length: count }, () => window.ruinseed.act(window.ruinseed.legalActions()[0])).at(-1), count);

/** Opens a bot's run at the first step, from `from` on, where an action of this type is legal. */
export async function seekTo(page, link, type, from = 0) {
  await page.evaluate(
    ([link, type, from]) => {
      const { steps } = window.ruinseed.open(link);
      for (let step = from; step < steps; step++) {
        window.ruinseed.seek(step);
        if (window.ruinseed.legalActions().some((action) => action.type === type)) return;
      }
      throw new Error(`the run never offers ${type}`);
    },
    [link, type, from],
  );
  await first(page, "take-over").click();
}

/** Presses whichever control moves a ruin on, until `goal` shows. */
export async function playUntil(page, goal, press = (control) => control.click()) {
  const ids = [goal, ...CONTROLS];
  for (;;) {
    const found = await page.waitForFunction((selectors) => selectors.findIndex((one) => document.querySelector(one)) + 1, ids.map(usable));
    const id = ids[(await found.jsonValue()) - 1];
    if (id === goal) return;
    if (id === "skip") await page.keyboard.press("Enter");
    else await press(page.locator(usable(id)).first());
  }
}
