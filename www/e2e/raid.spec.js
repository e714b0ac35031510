import { cli, expect, first, playUntil, summary, test } from "./fixtures.js";

const usable = (page, id) => page.locator(`[data-testid="${id}"]:not(:disabled, [inert] *)`).first();

test("the keyboard loots, extracts, and the link replays natively", async ({ page, open }) => {
  await open("#seed=3&mode=raid");
  await first(page, "card").click();
  await page.keyboard.press("KeyC");
  await expect(first(page, "route-cost")).toContainText(" s");
  while (!(await first(page, "result").isVisible())) {
    const { steps } = await summary(page);
    const legal = await page.evaluate(() => window.ruinseed.legalActions().map(({ type }) => type));
    if (legal.includes("linger")) {
      await playUntil(page, "linger");
      await page.keyboard.press("KeyE");
      if (!legal.includes("hold")) await usable(page, "go").press("Enter");
      await expect.poll(async () => (await summary(page)).steps).toBeGreaterThan(steps);
    } else if (legal.length) await playUntil(page, "linger");
  }
  await expect(first(page, "raid-route")).toBeVisible();
  const played = await summary(page);
  expect(played.outcome).toBe("won");
  expect(cli("replay", played.link)).toEqual(played);
});

test.describe("on a phone", () => {
  test.use({ viewport: { width: 390, height: 844 }, hasTouch: true });

  test("a first tap shows the way and its cost, a second walks it, and the overlay shows what was drawn", async ({ page, open }) => {
    await open("#seed=3&mode=raid&lang=ko");
    await first(page, "card").tap();
    const token = await page.locator(".token").boundingBox();
    const tap = () => page.touchscreen.tap(token.x + token.width / 2, token.y - 2.5 * token.height);
    await tap();
    await expect(first(page, "route-cost")).toContainText("초");
    expect((await summary(page)).steps).toBe(1);
    await tap();
    await expect(first(page, "raid-clock")).not.toHaveText("12:00");
    await first(page, "designer").tap();
    await page.getByText("Main/BaseCamp").tap();
    await expect(first(page, "designer-list")).toContainText("mg_1105");
  });
});
