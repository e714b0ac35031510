// What the canvas and the art do, which no other test can see.
import { gzipSync } from "node:zlib";
import { cli, expect, first, playFrom, test } from "./fixtures.js";

test.use({ viewport: { width: 375, height: 553 } });

/** How many solid pixels the battle's canvas has over an element. */
const inkOver = (element) =>
  element.evaluate((element) => {
    const canvas = element.closest(".battle, .duel").querySelector("canvas");
    const [own, box] = [canvas, element].map((one) => one.getBoundingClientRect());
    const { data } = canvas.getContext("2d").getImageData(box.left - own.left, box.top - own.top, box.width, box.height / 2);
    return data.filter((value, index) => index % 4 === 3 && value === 255).length;
  });

test("figures stand in their cells, follow a swap, and then the page does no work", async ({ page, open }) => {
  await page.addInitScript(() => {
    const request = requestAnimationFrame;
    window.framesAsked = 0;
    window.requestAnimationFrame = (then) => (window.framesAsked++, request(then));
  });
  await open("");
  await playFrom(page, cli("play", "--mode", "ruin", "--seed", "3").link, "fight");
  const [hero, empty] = [page.locator(".cell.taken[data-slot]").last(), first(page, "slot-3")];
  await expect.poll(() => inkOver(hero)).toBeGreaterThan(400);
  expect(await inkOver(empty)).toBeLessThan(200);
  // An empty slot is disabled until a hero is lifted.
  await hero.dragTo(empty, { force: true });
  await expect.poll(() => inkOver(empty)).toBeGreaterThan(400);

  const isAtRest = () =>
    page.evaluate(async () => {
      const before = window.framesAsked;
      await new Promise((later) => setTimeout(later, 500));
      return window.framesAsked === before;
    });
  await expect.poll(isAtRest).toBe(true);
  expect(await page.evaluate(() => document.getAnimations().filter(({ effect }) => effect.getComputedTiming().endTime === Infinity).length)).toBe(0);
});

test("a row with no figure, or an unknown one, stands as its icon on a banner", async ({ page, open }) => {
  await open("");
  const edits = ["scarab_lion", "bound_jackal", "urn_serpent"].flatMap((id, index) => ["--set", `monsters.${id}.figure=${index ? "" : "no_such_figure"}`]);
  await playFrom(page, cli("play", "--mode", "ruin", "--archetype", "tomb", ...edits).link, "fight");
  for (const enemy of await page.locator("[data-testid^=enemy-]:enabled").all()) {
    await expect(enemy).toHaveAttribute("data-figure", /^banners\//);
    await expect.poll(() => inkOver(enemy)).toBeGreaterThan(200);
  }
  await expect(page.locator("[data-figure^=banners]")).not.toHaveCount(0);
});

test("the art before a ruin's first move is at most 60 KB gzipped, the title's included", async ({ page, open }) => {
  const sheets = [];
  page.on("response", (response) => response.url().includes("/art/") && sheets.push(response.body()));
  await open("");
  await first(page, "start-ruin").click();
  await page.locator(".card art-picture img").first().waitFor();
  await page.waitForLoadState("networkidle");
  const sizes = (await Promise.all(sheets)).map((body) => gzipSync(body).length);
  expect(sizes.length).toBeGreaterThan(7);
  expect(sizes.reduce((sum, size) => sum + size)).toBeLessThan(60_000);
});
