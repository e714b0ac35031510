import { cliLines, expect, first, moreModes, playFrom, playUntil, summary, test } from "./fixtures.js";

const won = (...words) => cliLines("play", "--mode", "ruin", "--bot", "expert", "--seed", "1", "--count", "6", ...words).find(({ outcome }) => outcome === "won");

test("today's ruin goes by the UTC date, wherever the player is", async ({ browser, open }) => {
  for (const timezoneId of ["Asia/Seoul", "America/Los_Angeles"]) {
    const page = await browser.newPage({ timezoneId });
    await page.clock.setFixedTime("2027-03-01T23:30:00Z");
    await open("", page);
    await first(page, "start-daily").click();
    await first(page, "card").waitFor();
    expect(await summary(page)).toMatchObject({ seed: "daily-2027-03-01", mode: "ruin" });
    await page.close();
  }
});

test("a date that does not exist says so", async ({ page, open }) => {
  await open("#daily=2027-02-30&lang=en");
  await expect(first(page, "error")).toContainText("2027-02-30");
});

test("a peril is chosen on the title screen, and a win offers the next", async ({ page, open }) => {
  await open("#lang=en");
  await moreModes(page);
  await page.locator("#ruin-peril").selectOption("3");
  await first(page, "start-ruin").click();
  await first(page, "card").waitFor();
  expect((await summary(page)).link).toContain("peril=3");

  await playFrom(page, won("--peril", "3").link, "fight", { last: true });
  await playUntil(page, "next-peril");
  await first(page, "next-peril").click();
  await first(page, "card").waitFor();
  expect(await summary(page)).toMatchObject({ steps: 0, link: expect.stringContaining("peril=4") });
});

test("a friend takes up a challenge, and their result shows both runs after a reload", async ({ page, browser, open }) => {
  const run = won();
  await open("#lang=en");
  await playFrom(page, run.link, "fight", { last: true });
  await playUntil(page, "challenge");
  await expect(first(page, "score")).toContainText(`${run.score}`);
  await first(page, "challenge").click();
  const link = await first(page, "share-text").inputValue();

  const friend = await browser.newPage({ locale: "en" });
  await open(link.slice(link.indexOf("#")), friend);
  await expect(friend.getByText(`A friend scored ${run.score} here`)).toBeVisible();
  await first(friend, "card").click();
  await first(friend, "leave").click();
  await first(friend, "confirm-leave").click();
  await expect(first(friend, "rival-score")).toContainText(`${run.score}`);
  await friend.reload();
  await expect(first(friend, "rival-score")).toContainText(/Auto \d+/);
  await expect(first(friend, "score")).toContainText("You");
});
