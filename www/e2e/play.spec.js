import { cli, expect, first, pause, playUntil, seekTo, summary, test } from "./fixtures.js";

test("clicks from a link to a ruin's result, and the shared link opens to the same digest", async ({ page, context, browser, open }) => {
  const requests = [];
  page.on("request", (request) => requests.push(request.url()));
  await context.grantPermissions(["clipboard-read", "clipboard-write"]);
  await open("#seed=abc&mode=ruin");
  await expect(first(page, "ruin-minimap")).toBeVisible();
  await playUntil(page, "result");

  const played = await summary(page);
  expect(["won", "lost"]).toContain(played.outcome);
  expect(played.steps).toBeGreaterThan(20);
  await first(page, "share").click();
  await expect(first(page, "share-panel")).toContainText("Copied");
  await first(page, "close").click();
  const shared = await page.evaluate(() => navigator.clipboard.readText());
  await expect(page).toHaveURL(shared);

  const guest = await (await browser.newContext()).newPage();
  await guest.goto(shared);
  await expect(first(guest, "result")).toContainText(`${played.score}`);
  await expect(first(guest, "shared-run")).toBeVisible();
  expect(await summary(guest)).toEqual(played);
  expect(cli("replay", shared)).toEqual(played);
  expect(requests.filter((url) => url.startsWith("http") && !url.includes("/builds/latest/"))).toEqual([]);

  await first(page, "new-run").click();
  expect((await summary(page)).seed).toMatch(/^[A-Z]{3}-[A-Z]{3}-[A-Z]{3}$/);
  await page.goBack();
  await first(page, "retry").click();
  expect(await summary(page)).toMatchObject({ seed: "abc", mode: "ruin", steps: 0 });
});

test("the keyboard alone walks the field, fights and picks, on a Korean layout too", async ({ page, open }) => {
  await open("#seed=abc&mode=field");
  await page.keyboard.press("Digit1");
  await expect(first(page, "region-panel")).toContainText("Starter Plains");
  await page.evaluate(() => document.dispatchEvent(new KeyboardEvent("keydown", { key: "ㅈ", code: "KeyW" })));
  expect((await summary(page)).steps).toBe(2);

  for (let step = 0; !(await first(page, "battle-preview").isVisible()); step++) {
    await page.locator(".arrow, [data-testid=battle-preview]").first().waitFor();
    await page.keyboard.press(step % 2 ? "ArrowUp" : "ArrowDown");
  }
  await page.keyboard.press("Enter");
  await expect(first(page, "battle-clock")).toHaveText(/^[1-9]/);
  await page.keyboard.press("Digit4");
  await expect(first(page, "rewards")).toContainText("gold");
  // A level takes a few fights.
  for (let step = 0; !(await first(page, "card-pick").isVisible()); step++) {
    await pause(page);
    if (await first(page, "card-pick").isVisible()) break;
    await page.keyboard.press((await page.locator(".arrow:not([inert] *)").count()) ? ["ArrowDown", "ArrowUp"][step % 2] : "Enter");
  }
  await pause(page);
  const { steps } = await summary(page);
  await page.keyboard.press("Digit2");
  expect((await summary(page)).steps).toBe(steps + 1);
  await expect(page.locator(".small-card.fresh")).toHaveCount(1);
});

test("a double click spends one pick, and looking around changes no offer", async ({ page, open }) => {
  await open("#seed=abc&mode=ruin");
  await first(page, "card").click();
  await playUntil(page, "card-pick");
  while (!(await first(page, "card-pick").innerText()).includes("more to come")) {
    await first(page, "card").click();
    await playUntil(page, "card-pick");
  }
  const before = await summary(page);
  for (let look = 0; look < 50; look++) {
    await page.keyboard.press("KeyB");
    await page.waitForFunction(() => document.querySelector(".modal"));
    await page.keyboard.press("Escape");
    await page.waitForFunction(() => !document.querySelector(".modal"));
  }
  await page.getByTestId("card").last().hover();
  expect(await summary(page)).toEqual(before);
  await first(page, "card").dblclick({ delay: 40 });
  expect((await summary(page)).steps).toBe(before.steps + 1);
  await expect(first(page, "card-pick")).toBeVisible();
});

test("a chest awakens a card across the whole scene", async ({ page, open }) => {
  await open(cli("find", "--awakening", "--count", "1", "--runs", "20").link);
  await first(page, "log").click();
  const awakened = page.getByRole("button", { name: /Awakened/ });
  await first(page, "close").waitFor();
  while (!(await awakened.count())) await page.getByRole("button", { name: "Earlier steps" }).click();
  await awakened.first().click();
  await first(page, "step-back").click();
  await first(page, "take-over").click();
  await playUntil(page, "awakening");
  expect(await first(page, "awakening").boundingBox()).toEqual(await page.locator("main.stage").boundingBox());
});

test("cancelling Leave logs nothing", async ({ page, open }) => {
  await open("#seed=abc&mode=ruin");
  await first(page, "card").click();
  await first(page, "leave").click();
  await first(page, "stay").click();
  await first(page, "exit").click();
  expect(await summary(page)).toMatchObject({ steps: 2, outcome: "playing" });
});

for (const [width, height] of [[390, 844], [844, 390]]) {
  test.describe(`a ${width}×${height} phone`, () => {
    test.use({ viewport: { width, height }, hasTouch: true, isMobile: true, locale: "ko" });

    test("taps through a ruin in Korean, with nothing off the screen", async ({ page, open }) => {
      await open("#seed=7&mode=ruin&archetype=tomb");
      await playUntil(page, "result", async (control) => {
        const fits = await page.evaluate(() => document.documentElement.scrollWidth <= innerWidth);
        expect(fits).toBe(true);
        await control.tap();
      });
      await expect(first(page, "result")).toContainText("봉인된 왕릉");
    });

    test("draws no two rooms over each other, even under a switch's choices", async ({ page, open }) => {
      await open("");
      for (const archetype of ["cistern", "clockwork", "tomb", "mine", "mirrors"]) {
        await seekTo(page, cli("play", "--mode", "ruin", "--archetype", archetype).link, "pull");
        const rooms = await page.locator(".chamber").evaluateAll((all) => all.map((room) => room.getBoundingClientRect().toJSON()));
        const apart = (a, b) => a.right <= b.left || b.right <= a.left || a.bottom <= b.top || b.bottom <= a.top;
        expect(rooms.length).toBeGreaterThan(10);
        expect(rooms.every((room, index) => rooms.slice(0, index).every((other) => apart(room, other)))).toBe(true);
      }
    });
  });
}
