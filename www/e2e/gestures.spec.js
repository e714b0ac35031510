// One gesture is one act, and presses that are meant all count.
import { cli, cliLines, expect, first, hammer, moreModes, pause, pinNote, playFrom, playSteps, summary, test } from "./fixtures.js";

const steps = async (page) => (await summary(page)).steps;
const won = (...words) => cliLines("play", "--seed", "1", "--count", "6", ...words).find(({ outcome }) => outcome === "won").link;

test.describe("on a phone", () => {
  test.use({ viewport: { width: 375, height: 553 }, hasTouch: true, isMobile: true });
  const doubleTap = (control) => hammer(control, { touch: true });

  test("a double tap deletes one note and no run, and a deletion can be undone", async ({ page, open }) => {
    await open("#seed=a&mode=ruin");
    await playSteps(page, 2);
    await first(page, "timeline").tap();
    for (const text of ["one", "two", "three"]) await pinNote(page, text);
    const notes = async () => (await summary(page)).notes.map(({ text }) => text);
    await first(page, "add-note").tap();
    await doubleTap(first(page, "delete-note"));
    expect(await notes()).toEqual(["two", "three"]);
    await first(page, "undo-delete").tap();
    expect((await notes()).sort()).toEqual(["one", "three", "two"]);

    await open("#");
    await moreModes(page);
    await doubleTap(first(page, "delete-run"));
    await expect(first(page, "delete-run")).toHaveText("Delete?");
    await first(page, "delete-run").tap();
    await expect(first(page, "saved-run")).toBeHidden();
    await first(page, "undo-delete").tap();
    await expect(first(page, "saved-run")).toContainText("notes 3");
  });

  test("a double tap swaps a reserve in once, and does not skip a result", async ({ page, open }) => {
    await open("#seed=abc");
    await playSteps(page, 1);
    await first(page, "tab-squad").tap();
    await page.locator(".post:enabled").last().tap();
    await doubleTap(first(page, "enlist"));
    expect(await steps(page)).toBe(2);

    await playFrom(page, won("--mode", "ruin"), "fight", { last: true });
    await first(page, "fight").tap();
    await first(page, "skip").tap();
    while (!(await first(page, "result").isVisible())) await doubleTap(first(page, "continue"));
    expect((await summary(page)).outcome).toBe("won");
  });

  test("reading is one gesture and acting another: companions, rooms and heroes", async ({ page, open }) => {
    const tip = page.locator(".tip");
    await open("#seed=abc&mode=ruin&archetype=tomb");
    const companion = page.locator(".companions [data-tip]").first();
    await companion.tap();
    await expect(tip).toHaveText(await companion.getAttribute("title"));
    expect(await steps(page)).toBe(0);

    await playFrom(page, won("--mode", "ruin", "--archetype", "tomb"), "enter", { from: 8 });
    await page.locator(".room.walked").first().tap();
    await expect(tip).toContainText("behind you");

    await playFrom(page, won("--mode", "ruin"), "fight");
    const [before, heroes, reading] = [await steps(page), page.locator(".cell.taken[data-slot]"), page.locator(".inspect p")];
    const name = async (hero) => {
      await pause(page);
      await hero.tap();
      return reading.locator("b").textContent();
    };
    const names = [await name(heroes.first()), await name(heroes.last())];
    expect(names[0]).not.toBe(names[1]);
    expect(await steps(page)).toBe(before);
    await first(page, "move-hero").tap();
    await heroes.first().tap();
    expect(await steps(page)).toBe(before + 1);
    expect(await name(heroes.first())).toBe(names[1]);

    const input = await page.context().newCDPSession(page);
    const middle = async (hero) => hero.boundingBox().then(({ x, y, width, height }) => ({ x: x + width / 2, y: y + height / 2 }));
    const [from, to] = [await middle(heroes.last()), await middle(heroes.first())];
    await pause(page);
    for (const [type, ...touchPoints] of [["touchStart", from], ["touchMove", to], ["touchEnd"]]) {
      await input.send("Input.dispatchTouchEvent", { type, touchPoints });
      // After a fling, Chrome takes the next tap as only stopping it.
      await page.waitForTimeout(150);
    }
    await expect.poll(() => steps(page)).toBe(before + 2);
    expect(await name(heroes.first())).toBe(names[0]);
  });
});

test("three fast presses of Buy or of a step key are three, and a guest's arrows step the timeline", async ({ page, open }) => {
  await open("");
  // The first edition's shop never runs out.
  await playFrom(page, cli("play", "--seed", "5", "--edition", "1").link, "buy", { last: true });
  await first(page, "tab-shop").click();
  // The first move retires the screen's hint, which moves the rows.
  await page.locator("[data-testid=buy]:enabled").first().click();
  const before = await steps(page);
  await hammer(page.locator("[data-testid=buy]:enabled").first(), { times: 3, gap: 60 });
  expect(await steps(page)).toBe(before + 3);

  const saves = () => page.evaluate(() => Object.keys(localStorage).filter((key) => key.includes(".run.")).length);
  const kept = await saves();
  await open(cli("play", "--mode", "field").link.replace("&run=", "&at=1&run="));
  await expect(first(page, "field-map")).toBeVisible();
  for (const key of ["KeyW", "ArrowRight", "ArrowLeft", "Period", "Period", "Period"]) await page.keyboard.press(key);
  expect(await summary(page)).toMatchObject({ steps: 4, rewinds: 0 });
  await expect(first(page, "shared-run")).toBeVisible();
  expect(await saves()).toBe(kept);
});

test("a double click removes one row of a table", async ({ page, open }) => {
  await open("#lab=edit");
  await hammer(first(page, "remove-row"));
  await expect(page.getByTestId("change")).toHaveCount(1);
});

/** Lets time run in a stage from the last cue before `type` is on offer. */
async function runInto(page, type) {
  await page.evaluate((type) => {
    const { act, legalActions, open, summary } = window.ruinseed;
    const offers = (type) => legalActions().some((action) => action.type === type);
    let before = open("#seed=abc&mode=stage&stage=1&growth=mastery&attempt=2");
    while (!offers(type)) {
      before = summary();
      act({ type: offers("proceed") ? "proceed" : "wait" });
    }
    open(before.link);
  }, type);
  await first(page, "take-over").click();
  await first(page, "resume").click();
}

test("a key meant for a boss picks no card, and the menu outlasts Cleared", async ({ page, context, open }) => {
  await open("");
  const input = await context.newCDPSession(page);
  const fallen = page.evaluate(
    () => new Promise((done) => new MutationObserver(() => document.querySelector("[data-testid=card]") && done(Date.now())).observe(document.body, { subtree: true, childList: true })),
  );
  await runInto(page, "pick");
  const timestamp = (await fallen) / 1000;
  for (const type of ["keyDown", "keyUp"]) await input.send("Input.dispatchKeyEvent", { type, code: "Digit1", key: "1", timestamp });
  await pause(page);
  await expect(first(page, "card")).toBeVisible();
  await page.keyboard.press("Digit1");
  await expect(first(page, "card")).toBeHidden();

  const opened = page.waitForFunction(() => document.querySelector("[data-testid=next-submap]") && !document.querySelector("[data-testid=menu]").click());
  await runInto(page, "proceed");
  await opened;
  const before = await steps(page);
  await page.waitForTimeout(2000);
  await expect(first(page, "version")).toBeVisible();
  expect(await steps(page)).toBe(before);
});
