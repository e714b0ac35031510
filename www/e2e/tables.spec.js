// The tables come as a file, and an old edition only for its links.
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { root } from "../scripts/site.js";
import { cli, expect, first, playUntil, summary, test } from "./fixtures.js";

/** The packs that the page asks for, as a list that grows. */
function packsAsked(page, site) {
  const packs = [];
  page.on("request", (request) => packs.push(...(request.url().slice(site.length).match(/^(tables|editions\/\d+)\.txt/g) ?? [])));
  return packs;
}

/** Serves the tables with this in one rule cell, and gives the number of frozen editions. */
async function setCell(page, site, value) {
  const pack = await (await page.request.get(`${site}tables.txt`)).text();
  const body = pack.replace(/^critical_percent,\d+/m, `critical_percent,${value}`);
  expect(body).not.toBe(pack);
  await page.context().route("**/tables.txt*", (route) => route.fulfill({ contentType: "text/plain", body }));
  return pack.match(/\feditions\n([^\f]*)/)[1].trim().split("\n").length;
}

test("a plain seed fetches the tables and no old edition", async ({ page, site, open }) => {
  const packs = packsAsked(page, site);
  await open("#seed=abc&mode=ruin");
  expect(packs).toEqual(["tables.txt"]);
});

test("a changed rule makes the next edition, and an old link fetches its own", async ({ page, site, open }) => {
  const packs = packsAsked(page, site);
  const frozen = await setCell(page, site, 201);
  await open("#seed=abc&mode=ruin");
  expect((await summary(page)).edition).toBe(frozen + 1);
  // A pack that is not the build's own is asked for again, to be checked.
  expect(packs).toEqual(["tables.txt", "tables.txt"]);

  const [, digest, link] = readFileSync(join(root, "editions/1/golden.txt"), "utf8").split(/\s/);
  expect(await page.evaluate((link) => window.ruinseed.open(link), link)).toMatchObject({ edition: 1, digest });
  expect(packs).toEqual(["tables.txt", "tables.txt", "editions/1.txt"]);
});

test("a faulty cell shows its fault", async ({ page, site }) => {
  await setCell(page, site, "plenty");
  await page.goto(`${site}#seed=abc`);
  for (const words of ["settings", "critical_percent"]) await expect(first(page, "error")).toContainText(words);
});

test("a page in place of the tables is a failure to load", async ({ page, site }) => {
  await page.route("**/tables.txt*", (route) => route.fulfill({ contentType: "text/html", body: "<p>Sign in</p>" }));
  await page.goto(site);
  await expect(first(page, "error")).toContainText("did not load");
});

test("the first release's lab edits stay with edition 1, and can be carried forward", async ({ page, site, open }) => {
  const newest = String((await setCell(page, site, 400)) + 1);
  await open("");
  const edits = [{ set: { table: "monsters", row: "slime", column: "hp", value: "77" } }];
  await page.evaluate((edits) => localStorage.setItem("ruinseed.lab.edits", JSON.stringify({ edits })), edits);
  await open("#lab=edit");
  await expect(first(page, "older-edits")).toContainText("Edition 1 has edits of yours (1)");
  await expect(page.getByTestId("change")).toHaveCount(0);
  await first(page, "edition").selectOption("1");
  await expect(first(page, "change")).toContainText("monsters.slime.hp = 77");

  await first(page, "edition").selectOption(newest);
  await first(page, "carry-forward").click();
  await expect(first(page, "change")).toContainText("monsters.slime.hp = 77");
  await expect(first(page, "older-edits")).toBeHidden();
  expect(JSON.parse(await page.evaluate(() => localStorage.getItem("ruinseed.lab.edits")))).toEqual({ edits });
});

test("the lab compares two editions", async ({ page, site, open }) => {
  await setCell(page, site, 900);
  await open("#lab=compare");
  await first(page, "against").selectOption("1");
  await first(page, "runs").fill("60");
  await first(page, "lab-run").click();
  const { changed_runs } = cli("compare", "--mode", "ruin", "--bot", "learner", "--runs", "60", "--set", "settings.critical_percent.value=900");
  expect(changed_runs).toBeGreaterThan(0);
  await expect(first(page, "lab-panel")).toContainText(`${changed_runs} of 60 seeds went differently`);
  await expect(page.getByRole("columnheader", { name: "Edition 1" })).toBeVisible();
});

test("a row in the rerolls table puts a button under the cards", async ({ page, site, open }) => {
  const pack = await (await page.request.get(`${site}tables.txt`)).text();
  await page.route("**/tables.txt*", (route) => route.fulfill({ contentType: "text/plain", body: pack.replace("id,nth,gold\n", "$&first,1,0\n") }));
  await open("#seed=abc&mode=ruin");
  await playUntil(page, "reroll");
  const names = () => page.locator(".card-name").allTextContents();
  const before = await names();
  await first(page, "reroll").click();
  await expect(first(page, "reroll")).toBeHidden();
  expect(await names()).not.toEqual(before);
});
