// The campaign's clock, its story, and what the page does for the player.
import { usable } from "../scripts/site.js";
import { cli, cliLines, expect, first, playFrom, playUntil, summary, test } from "./fixtures.js";

const daysLeft = async (page) => Number(await first(page, "days-left").getAttribute("data-days"));

test("a campaign opens with its story, and its plans show their days, danger and pay", async ({ page, open }) => {
  await open("#seed=abc");
  await first(page, "card").click();
  await expect(first(page, "tale").locator("p")).toHaveCount(3);
  await first(page, "continue").click();
  await expect(first(page, "tab-shop")).toBeDisabled();
  await expect(first(page, "plan-ruin")).toContainText(/2 days.*(Risky|Deadly).*Artefacts/);

  const before = await daysLeft(page);
  await first(page, "plan-ruin").click();
  await first(page, "leave").click();
  await expect(first(page, "homecoming")).toContainText("Home on day 3");
  await first(page, "confirm-leave").click();
  await first(page, "continue").click();
  expect(await daysLeft(page)).toBe(before - 2);
  await expect(first(page, "tab-shop")).toContainText("New");
});

test("the plainest buttons take the first fortress, past fights that are settled on the way", async ({ page, open }) => {
  await page.addInitScript(() => localStorage.setItem("ruinseed.speed", "8"));
  await open("#seed=abc");
  const selectors = ['[data-testid="flee"].primary', ...["continue", "skip", "card", "confirm-leave", "chores", "plan-field", "quick-fight", "fight", "explore"].map(usable)];
  const next = (selectors) => {
    if (/Won on the way/.test(document.querySelector("[data-testid=toast]")?.textContent)) window.hasSettled = true;
    return document.querySelector("[data-tale=promotion]") ? "promoted" : selectors.find((selector) => document.querySelector(selector));
  };
  for (let control; (control = await (await page.waitForFunction(next, selectors)).jsonValue()) !== "promoted"; ) {
    await page.evaluate((control) => document.querySelector(control)?.click(), control);
  }
  expect(await page.evaluate(() => window.hasSettled)).toBe(true);
  expect((await summary(page)).auto_steps).toBe(0);
});

test("the chores take one press, and buy nothing", async ({ page, open }) => {
  await open("");
  await playFrom(page, cli("play", "--seed", "3").link, "cash_in");
  const gold = async () => Number(await page.locator(".purse .gold").textContent());
  const before = await gold();
  await first(page, "chores").click();
  await expect(first(page, "chores")).toBeHidden();
  expect(await gold()).toBeGreaterThan(before);
  await expect(first(page, "plan-field")).toBeEnabled();
});

test("the dragon wakes, the siege is lost, and the ending retells the campaign", async ({ page, open }) => {
  await page.addInitScript(() => localStorage.setItem("ruinseed.speed", "8"));
  await open("");
  const { link } = cli("play", "--seed", "3", "--set", "settings.waking_day.value=2", "--set", "settings.siege_picks.value=2");
  await playFrom(page, link, "proceed", { last: true });
  await first(page, "continue").click();
  await expect(page.locator("[data-tale=waking]")).toBeVisible();
  await first(page, "continue").click();
  await expect(page.locator(".venture")).toHaveCount(1);
  await first(page, "plan-siege").click();
  await playUntil(page, "fight");
  await expect(first(page, "flee")).toBeHidden();
  await expect(page.getByTestId("phase")).toHaveCount(2);
  await playUntil(page, "result");
  await expect(first(page, "result")).toHaveAttribute("data-outcome", "lost");
  await expect(first(page, "chronicle").locator("li").last()).toContainText("Day 2");
  expect(await summary(page)).toMatchObject({ outcome: "lost", day: 2 });
});

test("a win lists all four fortresses, and its score", async ({ page, open }) => {
  await open("");
  const won = cliLines("play", "--seed", "1", "--count", "4").find(({ outcome, day }) => outcome === "won" && day < 26);
  await page.evaluate((link) => window.ruinseed.open(link), won.link);
  await expect(first(page, "chronicle").locator("li", { hasText: "Took the fortress" })).toHaveCount(4);
  await expect(first(page, "score")).toContainText(`${won.score}`);
});
