import { readFileSync } from "node:fs";
import { cli, expect, first, moreModes, pinNote, playSteps, ready, saved, summary, test } from "./fixtures.js";

const savedRuns = (page) => page.getByTestId("saved-run");

test("opening a link, in this tab or another, leaves a half-played run to be resumed", async ({ page, context, open }) => {
  const other = cli("play", "--mode", "ruin", "--seed", "b");
  await open("#seed=a&mode=ruin");
  const half = await playSteps(page, 6);
  await open(other.link);
  await expect.poll(() => summary(page)).toEqual(other);
  await page.goBack();
  await expect.poll(() => summary(page)).toEqual(half);
  const further = await playSteps(page, 1);

  const tab = await context.newPage();
  await open(other.link, tab);
  await open("#", tab);
  await moreModes(tab);
  await expect(savedRuns(tab)).toHaveCount(1);
  await savedRuns(tab).click();
  expect(await summary(tab)).toEqual(further);
  await expect(first(tab, "shared-run")).toBeHidden();
});

test("two tabs on one saved run each keep theirs, and so does a rewind", async ({ page, context, open }) => {
  await open("#seed=a&mode=ruin");
  await playSteps(page, 2);
  const tab = await context.newPage();
  await open("", tab);
  await first(tab, "continue-run").click();
  await playSteps(page, 1);
  await playSteps(tab, 3);
  await playSteps(page, 1);
  await page.evaluate(() => window.ruinseed.seek(0));
  await playSteps(page, 1);
  await open("#", tab);
  await moreModes(tab);
  await expect(savedRuns(tab)).toContainText(["step 1", "step 4", "step 5"]);
});

test("with storage full or corrupt, play goes on and the player is told", async ({ page, open }) => {
  await open("");
  await page.evaluate(() => localStorage.setItem("ruinseed.run.x", "{oops"));
  await page.reload();
  await moreModes(page);
  await expect(first(page, "storage")).toContainText("damaged");
  await first(page, "delete-run").click();
  await first(page, "delete-run").click();
  await expect(first(page, "storage")).toBeHidden();

  await page.evaluate(() => {
    Storage.prototype.setItem = () => {
      throw new DOMException("full", "QuotaExceededError");
    };
  });
  await first(page, "start-ruin").click();
  await first(page, "card").click();
  await expect(first(page, "toast")).toContainText("Storage is full");
  expect((await playSteps(page, 2)).steps).toBe(3);
  await expect(first(page, "storage-sign")).toContainText("Not saved");
  expect(cli("replay", await saved(page, "save-run-file")).steps).toBe(3);
});

test("edition 1's sample of saved runs lists and opens", async ({ page, open }) => {
  const sample = readFileSync(new URL("../../editions/1/saved-runs.txt", import.meta.url), "utf8").trim().split("\n");
  await open("");
  await page.evaluate((sample) => sample.forEach((run, index) => localStorage.setItem(`ruinseed.run.${index}`, run)), sample);
  await page.reload();
  await ready(page);
  await moreModes(page);
  await first(page, "all-saved").click();
  await expect(savedRuns(page)).toHaveCount(sample.length);
  await savedRuns(page).last().click();
  expect(await summary(page)).toEqual(cli("replay", sample[0].split(" ").at(-1)));
});

test("Enter while a Korean seed is being composed starts one run, with the whole word", async ({ page, context, open }) => {
  await open("");
  const input = await context.newCDPSession(page);
  await moreModes(page);
  await first(page, "seed").fill("검은");
  await input.send("Input.imeSetComposition", { text: "숲", selectionStart: 1, selectionEnd: 1 });
  await input.send("Input.dispatchKeyEvent", { type: "rawKeyDown", key: "Process", code: "Enter", windowsVirtualKeyCode: 229 });
  await input.send("Input.insertText", { text: "숲" });
  const entries = await page.evaluate(() => history.length);
  await page.keyboard.press("Enter");
  expect(await summary(page)).toMatchObject({ seed: "검은숲", steps: 0 });
  expect(await page.evaluate(() => history.length)).toBe(entries + 1);
});

test("a noted shared run stays as it came, one tap from its branch, through a reload and a resume", async ({ page, open }) => {
  await open("#seed=a&mode=ruin&tier=2");
  const { link } = await page.evaluate(() => window.ruinseed.open(window.ruinseed.act(window.ruinseed.legalActions()[0]).link));
  await page.evaluate(() => localStorage.clear());
  await pinNote(page, "why?");
  await open("#");
  await moreModes(page);
  await expect(savedRuns(page)).toHaveText([/tier 2.*Shared with you.*step 1.*notes 1/i]);
  await savedRuns(page).click();
  await first(page, "take-over").click();
  await playSteps(page, 2);
  await page.reload();
  await expect(first(page, "original")).toBeVisible();
  await open("#");
  await moreModes(page);
  await expect(savedRuns(page)).toHaveCount(2);
  await expect(first(page, "storage-note")).toContainText("Safari");
  await savedRuns(page).filter({ hasText: /Branch from step 1.*step 3/ }).click();
  await first(page, "original").click();
  expect(await summary(page)).toMatchObject({ digest: cli("replay", link).digest, steps: 1, notes: [{ text: "why?" }] });
});

test("an old title screen, an old history entry and a reload during Auto all find the newest step, in one save", async ({ page, context, open }) => {
  await open("#seed=4&mode=field");
  await playSteps(page, 1);
  const tab = await context.newPage();
  await open("", tab);
  await moreModes(tab);
  const played = await playSteps(page, 2);
  await open("#");
  await savedRuns(tab).click();
  expect(await summary(tab)).toEqual(played);

  await first(tab, "timeline").click();
  for (let faster = 0; faster < 3; faster++) await first(tab, "playback-speed").click();
  await first(tab, "auto").click();
  await tab.waitForFunction(() => window.ruinseed.summary().steps > 6);
  const { steps } = await summary(tab);
  await tab.reload();
  await ready(tab);
  const newest = await summary(tab);
  expect(newest.steps).toBeGreaterThanOrEqual(steps);
  await page.goBack();
  await expect.poll(() => summary(page)).toEqual(newest);
  await playSteps(page, 1);
  await open("#", tab);
  await moreModes(tab);
  await expect(savedRuns(tab)).toHaveText([new RegExp(`step ${newest.steps + 1} `)]);
});

test("a reload that loses the history entry's state still finds the player's own run", async ({ page, open }) => {
  await open("#seed=abc&mode=ruin");
  await first(page, "card").click();
  await expect(page).toHaveURL(/run=/);
  await page.addInitScript(() => history.replaceState(null, ""));
  await page.reload();
  await expect(first(page, "ruin-minimap")).toBeVisible();
  expect((await summary(page)).steps).toBe(1);
  await expect(first(page, "take-over")).toHaveCount(0);
});
