import { fileURLToPath } from "node:url";
import { cli, expect, first, ready, saved, summary, test } from "./fixtures.js";

const cell = (page, name) => page.locator(`[data-cell="${name}"]`);

async function run(page) {
  await first(page, "lab-run").click();
  await expect(first(page, "lab-done")).toBeVisible({ timeout: 100_000 });
}

async function type(page, name, text) {
  await cell(page, name).fill(text);
  await page.keyboard.press("Enter");
}

const paste = (target, text) =>
  target.evaluate((input, text) => {
    const clipboardData = new DataTransfer();
    clipboardData.setData("text/plain", text);
    input.dispatchEvent(new ClipboardEvent("paste", { clipboardData, bubbles: true, cancelable: true }));
  }, text);

test("the lab loads on demand, counts as the CLI does, and a bar opens one of its runs", async ({ page, open }) => {
  const requests = [];
  page.on("request", (request) => requests.push(request.url()));
  await open("#seed=abc&mode=ruin");
  await first(page, "card").click();
  expect(requests.filter((url) => /lab[._]|worker/.test(url))).toEqual([]);
  await first(page, "lab").click();
  await first(page, "runs").fill("700");
  await run(page);
  const measures = JSON.parse(await saved(page, "export-json"));
  expect(cli("sim", "--mode", "ruin", "--bot", "learner", "--runs", "700")).toMatchObject(measures);
  expect(measures.runs).toBe(700);

  await first(page, "chart-outcomes").getByRole("button", { name: "Lost" }).click();
  await first(page, "pause").click();
  await page.evaluate(() => window.ruinseed.seek(Number(document.querySelector("[data-testid=scrubber]").max)));
  expect((await summary(page)).outcome).toBe("lost");
  await page.goBack();
  await expect(first(page, "chart-outcomes")).toBeVisible();

  await first(page, "runs").fill("9,000,000");
  await first(page, "lab-run").click();
  await first(page, "lab-cancel").click();
  await expect(first(page, "lab-done")).toContainText("Cancelled");
});

test("an edit shows its error at the cell, undoes, survives a reload, and plays from a link that says so", async ({ page, open }) => {
  await open("#lab=edit");
  await type(page, "slime.hp", "lots");
  await expect(cell(page, "slime.hp")).toHaveAttribute("aria-invalid", "true");
  await cell(page, "slime.hp").focus();
  await expect(first(page, "cell-help")).toContainText(/fixed by the designs[^]*not a whole number/);
  await expect(first(page, "play-edits")).toBeDisabled();
  await page.keyboard.press("Control+z");
  await expect(cell(page, "slime.hp")).toHaveValue("50");

  await paste(cell(page, "slime.hp"), "1,000\t9\r\n81\t12\r\n");
  await type(page, "slime.name_en", "=<i>x");
  await page.reload();
  await ready(page);
  await expect(page.getByTestId("change")).toContainText(["slime.hp = 1000", "slime.attack = 9", "slime.name_en = =<i>x", "wolf.hp = 81"]);
  expect(await saved(page, "export")).toMatch(/^\ufeffid,hp,.*\r\nslime,1000,9,3,20,water,슬라임,'=<i>x,/);

  await first(page, "table").selectOption("spawns");
  await first(page, "search").fill("plains_grass_w");
  await type(page, "plains_grass_wolf.weight", "90%");
  await first(page, "mode").selectOption("field");
  await first(page, "play-edits").click();
  await first(page, "modified").click();
  await expect(page.locator(".edits")).toContainText("spawns.plains_grass_wolf.weight = 90");
  await expect(first(page, "region-panel")).toContainText("=<i>x");
  expect(cli("links", page.url()).table_edits).toBe(5);
});

test("a workbook imports, and a bad file changes nothing", async ({ page, open }) => {
  await open("#lab=edit");
  await first(page, "import").setInputFiles(fileURLToPath(new URL("../../tests/native/fixtures/balance.xlsx", import.meta.url)));
  await expect(first(page, "lab-notice")).toContainText("Imported spawns");
  const changes = await page.getByTestId("change").allInnerTexts();
  await first(page, "import").setInputFiles({ name: "spawns.csv", mimeType: "text/csv", buffer: Buffer.from("id;tag\na;b") });
  await expect(first(page, "error")).toContainText("the header lacks this column");
  expect(await page.getByTestId("change").allInnerTexts()).toEqual(changes);
});

test("a sweep offers a value, compare measures it, and find lists seeds", async ({ page, open }) => {
  await open("#lab=sweep");
  await first(page, "sweep-column").selectOption("last_hp_percent");
  await first(page, "sweep-to").fill("2500");
  await first(page, "runs").fill("200");
  await run(page);
  await first(page, "sweep-target").fill("30");
  await first(page, "use-value").click();
  await first(page, "lab-compare").click();
  await run(page);
  await expect(first(page, "win_rate")).toContainText("Lower");

  await first(page, "lab-find").click();
  await first(page, "find-ending").selectOption("close");
  await run(page);
  await first(page, "watch-found").click();
  await expect(first(page, "modified")).toBeVisible();
});

for (const [script, says] of [
  ["throw new Error('boom')", "A worker stopped"],
  ["postMessage(JSON.stringify({ ready: '0.0.0' }))", "another build"],
]) {
  test(`"${says}" comes with a retry`, async ({ page, context, open }) => {
    await context.route("**/worker.js*", (route) => route.fulfill({ contentType: "text/javascript", body: script }));
    await open("#lab");
    await first(page, "runs").fill("20");
    await first(page, "lab-run").click();
    await expect(first(page, "error")).toContainText(says);
    await context.unrouteAll();
    await first(page, "lab-retry").click();
    await expect(first(page, "lab-done")).toContainText("20 runs");
  });
}

test("the tour goes through every system and ends in the design review", async ({ page, open }) => {
  await open("#tour");
  for (const shows of ["region-panel", "battle-preview", "card-pick", "awakening", ...Array(5).fill("lever"), "foe", "raid-clock"]) {
    await expect(first(page, shows)).toBeVisible();
    await first(page, "tour-next").click();
  }
  await first(page, "review-runs").fill("25");
  await run(page);
  await expect(first(page, "design-review")).toContainText(/Tier 1 wins[^]*Stage 6[^]*Survival[^]*조우 확률/);
  await first(page, "design-review").getByRole("link").first().click();
  await expect(first(page, "region-panel")).toBeAttached();
});
