// What a screen says is what the rules do.
import { cli, cliLines, expect, first, moreModes, playFrom, playSteps, summary, test } from "./fixtures.js";

const runs = (count, ...words) => cliLines("play", "--seed", "1", "--count", `${count}`, ...words);
const won = (...words) => runs(8, ...words).find(({ outcome }) => outcome === "won").link;

test("a ruin tells its multipliers, lasting effects, locks and why the backpack is shut", async ({ page, open }) => {
  await open("");
  await playFrom(page, runs(1, "--mode", "ruin", "--tier", "2")[0].link, "fight", { last: true });
  await page.locator("[data-testid^=enemy-]:enabled").first().click();
  await expect(page.locator(".inspect")).toContainText(/attack \d+ ×\d{3}%.*hits .+ for \d+/);
  await first(page, "open-backpack").click();
  await first(page, "pocket-0-0").dragTo(first(page, "pocket-0-2"));
  await expect(first(page, "toast")).toContainText("Not now");

  await playFrom(page, won("--mode", "ruin", "--archetype", "tomb"), "pull");
  const [lasting, locked] = [page.getByTestId("lasting-chip"), page.locator(".room.shut")];
  const [effects, lever] = [await lasting.count(), page.getByTestId("lever").filter({ has: page.locator(".good") }).first()];
  const gift = await lever.locator(".good").textContent();
  await lever.click();
  await first(page, "pull").click();
  await expect.poll(() => lasting.count()).toBeGreaterThan(effects);
  await locked.first().click();
  await expect(page.locator(".tip")).toContainText("locked");
  await lasting.first().click();
  await expect(page.getByTestId("lasting").filter({ hasText: gift })).toContainText("Seal");
});

test("leaving, giving up and a needless camp say what follows, and a campaign's gold is its total", async ({ page, open }) => {
  await open("#seed=abc&mode=field");
  await playSteps(page, 1);
  await first(page, "camp").click();
  await expect(page.locator(".dialog")).toContainText("Nobody is hurt");
  expect((await summary(page)).steps).toBe(1);
  await first(page, "confirm-camp").click();
  expect((await summary(page)).steps).toBe(2);

  const campaign = cli("play", "--seed", "5").link;
  const depart = async (type) => {
    await playFrom(page, campaign, type);
    await page.evaluate((type) => {
      const { act, legalActions } = window.ruinseed;
      act(legalActions().find((action) => action.type === type));
      while (legalActions()[0].type === "pick") act(legalActions()[0]);
    }, type);
  };
  await depart("embark");
  await first(page, "leave").click();
  await expect(first(page, "ruin-fate")).toContainText(/until it expires: \d/);

  await depart("challenge");
  await first(page, "leave").click();
  await expect(page.locator(".dialog")).toContainText("ends with no stars");

  await open(campaign);
  await expect(first(page, "result")).toContainText("Gold earned");
  const gold = async (name) => Number((await first(page, "result").textContent()).replaceAll(",", "").match(new RegExp(`${name}(\\d+)`))[1]);
  expect(await gold("Gold earned")).toBeGreaterThan(await gold("Gold in hand"));
});

test("a raid's preview has the clock, and a lost stage names the submap that was lost", async ({ page, open }) => {
  await open("");
  await playFrom(page, cli("play", "--mode", "raid", "--seed", "3").link, "fight");
  await expect(first(page, "battle-preview").getByTestId("raid-clock")).toHaveText(/\d:\d\d/);

  const submap = await page.evaluate(() => {
    const { act, legalActions, open } = window.ruinseed;
    let [submap, now] = [1, open("#seed=abc&mode=stage&stage=6")];
    while (now.outcome === "playing") {
      const action = legalActions().find(({ type }) => type === "proceed" || type === "pick") ?? { type: "wait" };
      submap += Number(action.type === "proceed");
      now = act(action);
    }
    return submap;
  });
  await expect(first(page, "result")).toContainText(new RegExp(`submap ${submap}\\b`, "i"));
});

test("Korean lists submaps by number, and shows a seed of lone letters as typed", async ({ page, open }) => {
  await open("#lang=ko");
  await moreModes(page);
  await expect(page.locator("#stage-submap option").nth(1)).toHaveText("1번만");
  await first(page, "seed").fill("ㅋㅋㅠㅠ");
  await first(page, "start-ruin").click();
  await first(page, "menu").click();
  await expect(page.locator(".dialog")).toContainText("시드 ㅋㅋㅠㅠ");
  expect((await summary(page)).seed).toBe(cli("play", "--mode", "ruin", "--seed", "ㅋㅋㅠㅠ").seed);
});
