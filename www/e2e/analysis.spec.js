// Forecasts, the analysis of a run, and the lab's search for causes, each against the CLI.
import { cli, cliLines, expect, first, playFrom, summary, test } from "./fixtures.js";

const HARD = ["--set", "tiers.tier1.last_damage_percent=200"];
const lostRuin = () => cliLines("play", "--mode", "ruin", "--bot", "novice", "--seed", "1", "--count", "8", ...HARD).find(({ outcome }) => outcome === "lost");
const finished = (page) => page.locator("[data-testid=analysis][data-done=true]").waitFor({ timeout: 90_000 });

test.describe("on a phone", () => {
  test.use({ viewport: { width: 375, height: 553 }, hasTouch: true });

  test("the forecast is the CLI's, before and after a swap", async ({ page, open }) => {
    await open("");
    await playFrom(page, lostRuin().link, "fight", { last: true });
    for (let looks = 0; looks < 2; looks++) {
      const { win_chance, hp_cost } = cli("replay", (await summary(page)).link, "--forecast").forecast;
      const [wins, cost] = [win_chance, hp_cost].map((share) => Math.round(100 * share));
      await expect(first(page, "forecast")).toHaveText(`${wins}% to win${wins ? `about −${cost}% HP` : "a likely wipe"}`);
      await expect(first(page, "forecast")).toHaveAttribute("data-cost", String(cost));
      await page.evaluate(() => window.ruinseed.act(window.ruinseed.legalActions().find(({ type }) => type === "swap")));
    }
  });

  test("a defeat says why, one tap gives the CLI's turning points, and trying again keeps the run the player's own", async ({ page, open }) => {
    await open("");
    await playFrom(page, lostRuin().link, "fight", { last: true });
    await page.evaluate(() => window.ruinseed.act({ type: "fight" }));
    await expect(first(page, "post-mortem")).toContainText(/What dealt the damage.*%.*That fight's chance was \d+%/);
    const expected = cli("analyse", (await summary(page)).link).turning_points;

    await first(page, "analyse").tap();
    await finished(page);
    await expect(first(page, "analysis")).toContainText("A bot's estimate");
    await expect(page.locator("[data-testid=turning-point] h3")).toHaveText(expected.map(({ title }) => title));

    const { step, better } = expected.find(({ kind }) => kind === "choice");
    await first(page, "try-again").tap();
    await expect(first(page, "rewound")).toBeVisible();
    expect((await summary(page)).steps).toBe(step);
    await page.evaluate((action) => window.ruinseed.act(action), better);
    await expect(first(page, "original")).toBeVisible();
  });
});

test("a shared stage lists its blows, the analysis survives a reload, and a cut link says so", async ({ page, open }) => {
  const { link } = cli("play", "--mode", "stage", "--stage", "2", "--bot", "hasty");
  const { blows } = cli("analyse", link);
  await open(link);
  await first(page, "analyse-run").click();
  await expect(page.getByTestId("blow")).toHaveCount(blows.length);
  await page.reload();
  const address = page.url();
  await page.getByTestId("go-there").last().click();
  await expect(first(page, "stage")).toBeVisible();
  expect((await summary(page)).steps).toBe(blows.at(-1).step);
  await page.goto(address.slice(0, -6));
  await expect(first(page, "error")).toBeVisible();
});

const points = ({ value, interval: [low, high] }) => new RegExp(`${(100 * Math.abs(value)).toFixed(1)} ±${(50 * (high - low)).toFixed(1)}`);

test("worth and strategies count as the CLI does, and an edit on a card's face moves its worth", async ({ page, open }) => {
  await open("#lab=worth");
  await first(page, "runs").fill("60");
  await first(page, "lab-run").click();
  await first(page, "lab-done").waitFor({ timeout: 60_000 });
  const options = ["--mode", "ruin", "--bot", "learner", "--runs", "60"];
  await first(page, "show-all").click();
  const cleave = (...more) => cli("worth", ...options, ...more).cards.find(({ id }) => id === "cleave");
  const [bar, before, after] = [page.locator("[data-testid=delta][data-id=cleave]"), cleave(), cleave("--set", "cards.cleave.period_ms=400")];
  await expect(bar).toContainText(points(before));
  await bar.click();
  await page.locator('[data-cell="cleave.period_ms"]').fill("400");
  await page.keyboard.press("Enter");
  await expect(first(page, "face")).toContainText("Every 0.4 s");
  await expect(first(page, "face-worth")).toContainText(new RegExp(`${points(before).source} → .${points(after).source}`), { timeout: 60_000 });
  expect(after.value).toBeGreaterThan(before.value);

  await first(page, "lab-strategies").click();
  await first(page, "favour").selectOption("fire");
  await first(page, "lab-run").click();
  await first(page, "lab-done").waitFor({ timeout: 60_000 });
  const { decisions } = cli("strategies", ...options, "--favour", "fire", "--set", "cards.cleave.period_ms=400");
  await expect(page.locator("[data-testid=chart-decisions] b")).toContainText(decisions.map(points));
});
