import { writeFileSync } from "node:fs";
import { fileURLToPath } from "node:url";
import { cli, cliLines, expect, first, pause, paste, ready, saved, summary, test } from "./fixtures.js";

const cell = (page, name) => page.locator(`[data-cell="${name}"]`);

async function run(page) {
  await first(page, "lab-run").click();
  await expect(first(page, "lab-done")).toBeVisible({ timeout: 100_000 });
}

async function type(page, name, text) {
  await cell(page, name).fill(text);
  await page.keyboard.press("Enter");
}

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
  const sim = (...words) => cli("sim", "--mode", "ruin", "--bot", "learner", ...words);
  expect({ ...sim("--runs", "700"), plan: measures.plan }).toEqual(measures);
  expect(measures.runs).toBe(700);
  const files = [measures, sim("--runs", "5", "--first-seed", "700")].map((share, index) => {
    const file = test.info().outputPath(`${index}.json`);
    writeFileSync(file, JSON.stringify(share));
    return file;
  });
  expect(cli("merge", ...files).runs).toBe(705);

  await first(page, "chart-outcomes").getByRole("button", { name: "Lost" }).click();
  await first(page, "pause").click();
  await page.evaluate(() => window.ruinseed.seek(Number(document.querySelector("[data-testid=scrubber]").max)));
  expect((await summary(page)).outcome).toBe("lost");
  await page.goBack();
  await expect(first(page, "chart-outcomes")).toBeVisible();

  await first(page, "runs").fill("9,000,000");
  await first(page, "lab-run").click();
  // Cancel comes up beside Run, where a press at once would be the tail of a double click.
  await expect(first(page, "chart-outcomes")).toBeVisible();
  await pause(page);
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
  await first(page, "sweep-target").fill("abc");
  await expect(first(page, "lab-panel").getByRole("alert")).toContainText("number");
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

test("no edit is lost to another tab, a reload, a paste or a run's own edits", async ({ page, context, open }) => {
  const [tab, changes] = [await context.newPage(), page.getByTestId("change")];
  await open("#lab=edit");
  await open("#lab=edit", tab);
  await type(page, "slime.hp", "51");
  await type(tab, "wolf.hp", "82");
  await tab.close();
  await cell(page, "goblin.hp").fill("93");
  await page.reload();
  await expect(changes).toHaveCount(3);

  await paste(cell(page, "slime.hp"), "id\thp\r\nslime\t52\r\n");
  await expect(first(page, "question")).toContainText("slime");
  await first(page, "question-cancel").click();
  await expect(cell(page, "slime.hp")).toHaveValue("51");
  await first(page, "new-row").click();
  await paste(first(page, "new-row"), "slime\t53\r\n");
  await expect(first(page, "question")).toBeInViewport();
  await first(page, "overwrite").click();
  await expect(cell(page, "slime.hp")).toHaveValue("53");
  await expect(changes).toHaveCount(3);

  await type(page, "slime.icon", "no-such-icon");
  await expect(cell(page, "slime.icon")).toHaveAttribute("aria-invalid", "true");
  await cell(page, "slime.icon").click();
  await first(page, "icon-picker").getByRole("button", { name: await cell(page, "wolf.icon").inputValue(), exact: true }).click();
  await expect(first(page, "play-edits")).toBeEnabled();

  await type(page, "slime.figure", "wolff");
  await expect(cell(page, "slime.figure")).toHaveAttribute("aria-invalid", "true");
  await cell(page, "slime.figure").click();
  for (const [name, value] of [["wolf", "wolf"], ["None", ""], ["slime", "slime"]]) {
    await first(page, "figure-picker").getByRole("button", { name, exact: true }).click();
    await expect(cell(page, "slime.figure")).toHaveValue(value);
    await expect(first(page, "play-edits")).toBeEnabled();
  }

  await open(cli("play", "--mode", "ruin", "--set", "monsters.wolf.attack=30").link);
  await first(page, "lab").click();
  await first(page, "adopt-edits").click();
  await first(page, "keep-both").click();
  await first(page, "lab-edit").click();
  await expect(changes).toHaveCount(5);
});

test("the lab names true causes, and its searches find what is there", async ({ page, open }) => {
  await open("#lab=edit");
  await type(page, "dragon.hp", "9999");
  await first(page, "table").selectOption("effects");
  await first(page, "search").fill("강철 피부");
  await expect(page.locator("[data-cell$='.trigger']").first()).toHaveAttribute("data-cell", /^iron_skin/);
  await first(page, "table").selectOption("bots");
  await expect(first(page, "search")).toHaveValue("");
  await page.locator("[data-cell^='novice.']").first().click();
  await first(page, "new-row").fill("mine");
  await first(page, "add-row").click();

  await first(page, "lab-compare").click();
  await first(page, "runs").fill("10");
  await first(page, "bot").selectOption("mine");
  await first(page, "lab-run").click();
  await expect(first(page, "error")).toContainText("only in the edited tables");
  await first(page, "bot").selectOption("novice");
  await run(page);
  await expect(first(page, "lab-panel")).toContainText(/another region/);

  await first(page, "lab-find").click();
  await first(page, "mode").selectOption("stage");
  await first(page, "find-monster").selectOption("gnoll_archer");
  await run(page);
  await expect(first(page, "found")).toBeVisible();
  await first(page, "lab-compare").click();
  await expect(first(page, "lab-done")).toContainText(/Ruin.*Novice/i);
});

test("many links lists each run once, follows the language, empties, and can be cancelled", async ({ page, open }) => {
  const [a, b] = cliLines("play", "--mode", "ruin", "--count", "2").map(({ link }) => `https://example.com/${link}`);
  const [rows, cut] = [page.getByTestId("link-row"), b.slice(0, -9)];
  const read = async (text) => {
    await first(page, "chat-log").fill(text);
    await first(page, "read-links").click();
  };
  await open("#lab=links");
  await read(`Ana ${a.replace("&run=", "&at=5&run=")} Bo ${b}\n${cut}… ${cut}…\ntry seed=123 https://example.org/?seed=4\n#seed=9&mode=ruin`);
  await expect(rows).toHaveText([/Ana/, /^OpenBo/, /damaged/, /Seed only/]);
  await expect(first(page, "lab-notice")).toContainText(/replay: 2.*alone: 1.*open: 1/);
  expect(await saved(page, "export-links")).toContain("&at=5&");
  await first(page, "language").click();
  await expect(rows.nth(2)).toContainText("손상");
  await read("hello");
  await expect(rows).toHaveCount(0);
  await first(page, "undo-delete").click();
  await expect(rows).toHaveCount(4);
  await first(page, "keep-links").click();
  await read(`${b} #seed=10&mode=raid`);
  await expect(rows).toHaveCount(5);

  // Workers that never answer leave time to cancel.
  await page.context().route("**/worker.js*", (route) => route.fulfill({ contentType: "text/javascript", body: "" }));
  await page.reload();
  await read(a);
  await expect(first(page, "lab-progress")).toBeVisible();
  await first(page, "lab-cancel").click();
  await expect(first(page, "lab-notice")).toContainText("읽지 않은 링크가 1개");
});
