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

/** Opens the title's panel of modes and saved runs, unless it is open. */
export async function moreModes(page) {
  await first(page, "more-modes").or(first(page, "seed")).waitFor();
  if (await first(page, "more-modes").isVisible()) await first(page, "more-modes").click();
  await first(page, "seed").waitFor();
}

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

/** Waits out `gestures.js`, as a player who reads the next screen does. Clicks wait by themselves; keys do not. */
export const pause = (page) => page.waitForTimeout(360);

/**
 * Taps or clicks a control's place several times, whatever comes there. The events carry their own times, `gap` ms apart,
 * so that a busy machine does not turn one gesture into two.
 */
export async function hammer(control, { times = 2, gap = 120, touch = false } = {}) {
  const page = control.page();
  await control.click({ trial: true });
  await pause(page);
  const [box, input, start] = [await control.boundingBox(), await page.context().newCDPSession(page), Date.now()];
  const point = { x: box.x + box.width / 2, y: box.y + box.height / 2 };
  for (let count = 0; count < times; count++) {
    await page.waitForTimeout(count ? gap : 0);
    const timestamp = (start + count * gap) / 1000;
    if (touch) {
      await input.send("Input.dispatchTouchEvent", { type: "touchStart", touchPoints: [point], timestamp });
      await input.send("Input.dispatchTouchEvent", { type: "touchEnd", touchPoints: [], timestamp: timestamp + 0.02 });
    } else {
      for (const type of ["mousePressed", "mouseReleased"]) await input.send("Input.dispatchMouseEvent", { type, ...point, button: "left", clickCount: count + 1, timestamp });
    }
  }
  await pause(page);
  await input.detach();
}

/** Opens a run at the first step, or with `last` the last, that offers this action, as its player's own and with nothing after it. */
export async function playFrom(page, link, type, { from = 0, last = false } = {}) {
  await page.evaluate(
    ([link, type, from, last]) => {
      const { open, seek, legalActions } = window.ruinseed;
      const steps = [...Array(open(link).steps).keys()].slice(from);
      const step = (last ? steps.reverse() : steps).find((step) => seek(step) && legalActions().some((action) => action.type === type));
      if (step === undefined) throw new Error(`the run never offers ${type}`);
      open(seek(step).link);
    },
    [link, type, from, last],
  );
  await first(page, "take-over").click();
}

/** Pastes text, as the clipboard would. */
export const paste = (target, text) =>
  target.evaluate((input, text) => {
    const clipboardData = new DataTransfer();
    clipboardData.setData("text/plain", text);
    input.dispatchEvent(new ClipboardEvent("paste", { clipboardData, bubbles: true, cancelable: true }));
  }, text);

export async function pinNote(page, text) {
  await first(page, "add-note").click();
  await first(page, "note-text").fill(text);
  await first(page, "pin-note").click();
}
