import { cli, expect, first, hammer, pinNote, ready, summary, test } from "./fixtures.js";

test("Stage 1 is played with real key presses, and its link replays natively to the same digest", async ({ page, open }) => {
  test.setTimeout(300_000);
  await page.setViewportSize({ width: 375, height: 553 });
  await open("#seed=abc&mode=stage&stage=1");
  await expect(first(page, "paused")).toContainText("Strike the back row first");
  await page.keyboard.press("Enter");
  await expect(first(page, "coach")).toContainText("Choose your first target");

  // Each key is pressed when the screen shows what a player would press it for.
  const cue = () => {
    const shows = (selector) => document.querySelector(`${selector}:not([inert] *)`);
    const life = shows(".champion");
    if (shows("[data-testid=result]")) return "done";
    if (shows("[data-testid=card]")) return "Digit1";
    if (shows("[data-testid=any-target]")) return [...document.querySelectorAll("[data-testid=foe]")].at(-1).dataset.key;
    if (shows(".winding") && shows("[data-testid=defend][aria-disabled=false]")) return "Space";
    if (shows("[data-testid=go-on]")) return "Enter";
    return life?.dataset.hp < 45 && shows("[data-testid=potion][aria-disabled=false]") && "KeyQ";
  };
  for (let key; (key = await (await page.waitForFunction(cue, null, { timeout: 60_000 })).jsonValue()) !== "done"; ) {
    await page.keyboard.press(key);
  }

  const played = await summary(page);
  expect(played.outcome).toBe("won");
  expect(played.link.length).toBeLessThan(2000);
  await expect(page.locator(".goals dd").last()).toContainText("Met");
  expect(cli("replay", page.url())).toEqual(played);
  await page.keyboard.press("KeyR");
  expect((await summary(page)).link).toBe("#seed=abc&mode=stage&stage=1&attempt=2&v=2");
});

test("a hidden tab and a reopened link both pause", async ({ page, open }) => {
  const stands = async () => {
    await expect(first(page, "paused")).toBeVisible();
    const before = await summary(page);
    await page.waitForTimeout(300);
    expect(await summary(page)).toEqual(before);
    return before;
  };
  await open("#seed=abc&mode=stage&stage=1&submap=4");
  await first(page, "resume").click();
  await first(page, "foe").click();
  await page.locator("[data-testid=foe][aria-pressed=true]").waitFor();
  await page.evaluate(() => document.dispatchEvent(new Event("visibilitychange")));
  const paused = await stands();
  await page.reload();
  await ready(page);
  expect(await stands()).toEqual(paused);
});

test("assist stops time for the guard and again for the dodge, holds through other presses, and can be turned off", async ({ page, open }) => {
  await open("#seed=abc&mode=stage&stage=1&submap=2");
  await first(page, "assist").click();
  await first(page, "foe").click();
  await expect(first(page, "coach")).toContainText("guard");
  await page.getByTestId("foe").last().click();
  const held = await summary(page);
  await page.waitForTimeout(300);
  expect(await summary(page)).toEqual(held);
  await first(page, "go-on").click();
  await expect(first(page, "coach")).toContainText("dodge");
  await Promise.all([hammer(first(page, "defend")), page.locator("[data-testid=last-blow]", { hasText: "Dodged" }).waitFor({ state: "attached" })]);
  expect((await summary(page)).steps).toBe(held.steps + 1);

  await first(page, "pause-stage").click();
  await first(page, "assist-off").click();
  await page.locator("[data-testid=last-blow]", { hasText: "Hit for" }).waitFor({ state: "attached" });
});

test("a script plays a stage through waits, and a shared one can be watched", async ({ page, open }) => {
  await open("#seed=abc&mode=stage&stage=1&submap=1");
  const scripted = await page.evaluate(() => {
    while (window.ruinseed.summary().outcome === "playing") window.ruinseed.act({ type: "wait" });
    return window.ruinseed.summary();
  });
  expect(scripted.steps).toBe(0);
  expect(cli("replay", scripted.link)).toEqual(scripted);

  const played = cli("play", "--mode", "stage", "--submap", "1", "--bot", "learner");
  await page.evaluate((link) => window.ruinseed.open(link), played.link);
  await first(page, "watch").click();
  await expect(first(page, "result")).toBeHidden();
  await expect(first(page, "result")).toBeVisible({ timeout: 40_000 });
  expect(await summary(page)).toEqual(played);
});

test("a note keeps its second of a stage, and a reload in mid-fight rewinds nothing", async ({ page, open }) => {
  const seconds = async () => Number((await page.locator(".duel header .pill").first().textContent()).match(/(\d+) s/)[1]);
  const reach = (goal) => expect.poll(seconds, { intervals: [100] }).toBeGreaterThanOrEqual(goal);
  await open("#seed=abc&mode=stage&stage=1&submap=4");
  await first(page, "timeline").click();
  await first(page, "resume").click();
  await first(page, "foe").click();
  await reach(1);
  await pinNote(page, "here");
  const noted = await seconds();
  await first(page, "resume").click();
  await reach(noted + 1);
  await page.reload();
  await ready(page);
  expect(await seconds()).toBeGreaterThan(noted);
  await first(page, "timeline").click();
  await first(page, "add-note").click();
  await first(page, "notes").getByRole("listitem").getByRole("button").first().click();
  await expect(first(page, "pinned-note")).toHaveText("here");
  expect(await seconds()).toBe(noted);
});
