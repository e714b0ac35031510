import { cli, expect, first, seekTo, summary, test } from "./fixtures.js";

const pocket = (page, x, y) => first(page, `pocket-${x}-${y}`);

test("the backpack is arranged by drag, tap and keyboard", async ({ page, open }) => {
  await open("#seed=abc");
  await first(page, "card").click();
  await first(page, "continue").click();
  await first(page, "tab-backpack").click();
  await pocket(page, 0, 0).dragTo(pocket(page, 0, 2));
  await expect(pocket(page, 0, 2)).toHaveAccessibleName(/Buckler/);

  await pocket(page, 0, 2).click();
  await first(page, "unpack").click();
  await first(page, "spare").click();
  await pocket(page, 2, 1).click();
  await expect(pocket(page, 3, 1)).toHaveAccessibleName(/Buckler/);
  await expect(pocket(page, 2, 0)).toContainText("Lv2");

  await pocket(page, 2, 1).focus();
  for (const key of ["Enter", "ArrowLeft", "KeyR"]) await page.keyboard.press(key);
  await expect(pocket(page, 1, 2)).toHaveAccessibleName(/Buckler/);
  expect((await summary(page)).steps).toBe(6);
});

test("one click departs, and the outing comes back to the academy", async ({ page, open }) => {
  await open("#seed=abc");
  await first(page, "card").click();
  await first(page, "continue").click();
  await first(page, "plan-field").click();
  await expect(first(page, "region-panel")).toBeVisible();
  await first(page, "open-map").click();
  await page.locator("[data-testid=travel]:enabled").first().click();
  await first(page, "leave").click();
  await first(page, "confirm-leave").click();
  await first(page, "continue").click();

  await first(page, "prepare").click();
  await expect(first(page, "prepare-screen")).toContainText("Warehouse Recall");
  await first(page, "embark").click();
  await expect(first(page, "ruin-minimap")).toBeVisible();
});

test("an unsupported ruin shows No Summon Circle and no stock, until an outpost is founded", async ({ page, open }) => {
  await open("");
  const { link } = cli("play", "--seed", "5", "--without", "outposts");
  const step = await page.evaluate((link) => {
    const { steps } = window.ruinseed.open(link);
    for (let step = 0; step < steps; step++) {
      window.ruinseed.seek(step);
      const actions = window.ruinseed.legalActions();
      if (actions.some((action) => action.support === null) && actions.some((action) => action.type === "raise")) return step;
    }
  }, link);
  await seekTo(page, link, "raise", step);
  await page.locator(".place", { hasText: "No Summon Circle" }).first().getByTestId("prepare").click();
  await expect(first(page, "prepare-screen")).toContainText("No Summon Circle");
  await expect(first(page, "recall-stock")).toBeHidden();
  await pocket(page, 0, 0).click();
  await first(page, "unpack").click();
  await expect(pocket(page, 0, 0)).toHaveAccessibleName(/Empty/i);
  await expect(first(page, "spare")).toBeVisible();

  await first(page, "back").click();
  const circles = await page.locator("circle.support").count();
  await page.locator("[data-testid=raise]:enabled", { hasText: "Build" }).first().click();
  await expect(page.locator("circle.support")).toHaveCount(circles + 1);
});
