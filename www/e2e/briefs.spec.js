// The two stories of docs/playtesting.md, from the designer's form to the totals, on a phone.
import { writeFileSync } from "node:fs";
import { CONTROLS, usable } from "../scripts/site.js";
import { cli, cliLines, expect, first, ready, saved, summary, test } from "./fixtures.js";

const PHONE = { viewport: { width: 375, height: 553 }, hasTouch: true, isMobile: true, reducedMotion: "reduce" };
test.use(PHONE);

const tap = async (page, ...ids) => {
  for (const id of ids) await first(page, id).tap();
};

async function edit(page, table, cell, value) {
  await tap(page, "lab-edit");
  await first(page, "table").selectOption(table);
  await page.locator(`[data-cell="${cell}"]`).fill(value);
  await page.keyboard.press("Enter");
}

/** Someone else's phone, at this link. */
async function visitor(browser, link, locale = "en") {
  const page = await (await browser.newContext({ ...PHONE, locale })).newPage();
  await page.goto(link);
  await ready(page);
  return page;
}

/** Takes the plainest way until `goal` shows. */
const playUntil = (page, goal) =>
  page.waitForFunction(([goal, controls]) => document.querySelector(goal) ?? void controls.map((one) => document.querySelector(one)).find(Boolean)?.click(), [usable(goal), CONTROLS.map(usable)]);

test("a playtest: the designer asks, two people play and reply, and the totals lead to a refight", async ({ page, open, browser }) => {
  test.setTimeout(240_000);
  await open("#lab");
  await edit(page, "tiers", "tier1.last_damage_percent", "500");
  await tap(page, "lab-playtest");
  await expect(first(page, "brief-problem")).toContainText("title is blank");
  await first(page, "brief-title").fill("<b>Tomb</b> boss");
  await first(page, "archetype").selectOption("tomb");
  for (const [text, at, kind, options] of [["First time?", "start", "choice", "Yes\nNo"], ["Do the seals make sense?", "lever", "scale"], ["Anything else?", "end", "text"]]) {
    await tap(page, "add-question");
    const question = page.getByTestId("draft-question").last();
    await question.getByTestId("question-text").fill(text);
    await question.getByTestId("question-at").selectOption(at);
    await question.getByTestId("question-kind").selectOption(kind);
    if (options) await question.getByTestId("question-options").fill(options);
  }
  const invitation = await first(page, "brief-link").inputValue();
  await page.reload();
  await expect(first(page, "brief-link")).toHaveValue(invitation);
  await tap(page, "try-brief");
  await expect(first(page, "brief")).toContainText("<b>Tomb</b> boss");
  await page.goBack();

  const minji = await visitor(browser, invitation, "ko");
  await first(minji, "tester-name").fill("민지");
  await tap(minji, "brief-start", "answer-option", "answer-done");
  await playUntil(minji, "brief-questions");
  await tap(minji, "answer-later");
  await expect(first(minji, "lever")).toBeVisible();
  await tap(minji, "answer-now");
  await minji.getByTestId("answer-option").nth(1).tap();
  await minji.reload();
  await expect(minji.getByTestId("answer-option").nth(1)).toHaveAttribute("aria-pressed", "true");
  await tap(minji, "answer-done", "menu");
  for (const hidden of ["timeline", "lab", "menu-lab", "menu-auto"]) await expect(minji.getByTestId(hidden)).toHaveCount(0);
  await tap(minji, "close");
  await playUntil(minji, "result");
  expect((await summary(minji)).outcome).toBe("lost");
  await expect(minji.getByTestId("analyse")).toHaveCount(0);
  await tap(minji, "send-reply");
  await first(minji, "answer-text").fill("=너무 <i>어려워요</i>");
  await tap(minji, "answer-done");
  const replies = [await first(minji, "share-text").inputValue()];
  await minji.context().close();

  // The second gives up on a second attempt, which the invitation counts.
  const bo = await visitor(browser, invitation);
  await tap(bo, "brief-start");
  await bo.getByTestId("answer-option").nth(1).tap();
  await tap(bo, "answer-done", "card");
  await bo.goto("about:blank");
  await bo.goto(invitation);
  await expect(first(bo, "brief-continue")).toContainText("Continue attempt 1");
  await tap(bo, "brief-start", "card", "menu", "menu-reply", "answer-done");
  replies.push(await first(bo, "share-text").inputValue());
  await bo.context().close();

  await tap(page, "lab-links");
  await first(page, "chat-log").fill([`[기획] [오후 1:00] ${invitation}`, `[mj] [오후 2:03] 보스 세요 ${replies[0]}`, `[Bo] [오후 2:10] ${replies[1]}`, `[Cy] [오후 2:11] ${replies[1].slice(0, -40)}`].join("\n"));
  await tap(page, "read-links");
  await expect(first(page, "totals")).toContainText(/People: 2\. Runs: 2\. Won: 0.*small sample/);
  await page.reload();
  await expect(first(page, "totals-wins")).toContainText(/People.*0\/2.*Bot: Expert/i, { timeout: 60_000 });
  await expect(first(page, "totals-answer-q1").getByTestId("reading")).toHaveText(["Yes1", "No1"]);
  await expect(first(page, "totals-answer-q3")).toContainText("=너무 <i>어려워요</i>");
  await expect(page.getByTestId("link-row")).toHaveText([/Seed only/, /민지[^]*보스 세요/, /Bo2/, /reply is damaged/]);
  await first(page, "split").selectOption("attempt");
  await first(page, "totals-split").getByTestId("reading").last().tap();
  await expect(page.getByTestId("link-row")).toHaveText([/Bo2/]);
  await first(page, "ends-map").locator("[data-spot]").first().tap();
  await expect(first(page, "opened-figure")).toContainText("Where runs were lost or left");
  expect(await saved(page, "export-links")).toContain("'=너무");
  expect(await saved(page, "export-totals")).toContain("&lt;i&gt;어려워요");

  for (const cell of ["first_damage", "last_damage", "first_hp", "last_hp"]) await edit(page, "tiers", `tier1.${cell}_percent`, "10");
  await tap(page, "lab-links", "refight");
  await expect(first(page, "totals-refight").getByTestId("reading")).toContainText(["Won it then0", "Would win it now1"]);
  await page.getByTestId("link-row").filter({ hasText: "민지" }).getByRole("link").tap();
  await tap(page, "show-answers");
  await expect(first(page, "answers")).toContainText("Do the seals make sense?2");
});

test("a build review: the changes are measured, sent with a moment, stepped through, and the reply is totalled", async ({ page, open, browser }) => {
  test.setTimeout(240_000);
  await open("#lab");
  await edit(page, "monsters", "wolf.hp", "81");
  await edit(page, "tiers", "tier1.last_damage_percent", "500");
  await tap(page, "lab-changes");
  await first(page, "runs").fill("60");
  await tap(page, "lab-run");
  await expect(first(page, "lab-done")).toBeVisible({ timeout: 60_000 });
  const measured = cli("changes", "--runs", "60", "--bot", "learner", "--set", "monsters.wolf.hp=81", "--set", "tiers.tier1.last_damage_percent=500").groups;
  await expect(page.getByTestId("changed")).toContainText(measured.map(({ lines }) => lines[0]));
  await expect(first(page, "effect")).toContainText((100 * measured[0].effect.value).toFixed(1));
  await first(page, "reason").fill("The boss was <i>too</i> gentle");
  await tap(page, "watch-after");
  await page.evaluate(() => window.ruinseed.seek(9));
  await page.goBack();
  await tap(page, "add-moment");
  await expect(first(page, "moment")).toContainText("step 9");
  await first(page, "brief-title").fill("Build 12");

  const reviewer = await visitor(browser, await first(page, "brief-link").inputValue());
  await expect(first(reviewer, "all-changes")).toContainText("HP 80 → 81");
  await tap(reviewer, "tour-next");
  await expect(first(reviewer, "brief")).toContainText(/→ 500[^]*Bot win rate -[^]*<i>too<\/i>/);
  for (const [side, edits] of [["watch-before", 1], ["watch-after", 2]]) {
    await tap(reviewer, side);
    await expect(first(reviewer, side)).toHaveAttribute("aria-pressed", "true");
    await expect(first(reviewer, "modified")).toHaveAttribute("title", new RegExp(`: ${edits}$`));
  }
  await tap(reviewer, "stop-watching", "question-it");
  await first(reviewer, "answer-text").fill("Is that not too much?");
  await tap(reviewer, "answer-done", "approve");
  await reviewer.reload();
  await ready(reviewer);
  expect((await summary(reviewer)).steps).toBe(9);
  await tap(reviewer, "approve");
  await expect(first(reviewer, "review-summary")).toContainText("Approved: 2. Questioned: 1.");
  await first(reviewer, "tester-name").fill("Publisher");
  await tap(reviewer, "send-reply");
  const reply = await first(reviewer, "share-text").inputValue();
  await reviewer.context().close();

  await tap(page, "lab-links");
  await first(page, "chat-log").fill(reply);
  await tap(page, "read-links");
  await expect(first(page, "totals")).toContainText("Reviewers: 1");
  await expect(first(page, "totals-answer-s1").getByTestId("reading")).toHaveText(["Approved0", "Questioned1", "Is that not too much?Publisher"]);
  await page.goto(reply);
  await expect(first(page, "answers")).toContainText("Is that not too much?");
});

test("a modified link keeps its edits on the title screen, in the tour and in every mode, until they are dropped", async ({ page, open }) => {
  const edits = async () => cli("links", (await summary(page)).link).table_edits;
  await open(cli("play", "--mode", "ruin", "--set", "monsters.wolf.hp=81").link);
  await tap(page, "menu", "to-title");
  await page.reload();
  await tap(page, "start-tour", "tour-next");
  await page.reload();
  await expect(first(page, "tour")).toContainText("2/");
  expect(await edits()).toBe(1);
  await tap(page, "tour-end", "more-modes", "start-raid");
  expect(await edits()).toBe(1);
  await tap(page, "modified", "drop-edits", "start-ruin");
  expect(await edits()).toBe(0);
});

test("the tour shows each system once, and ends on a summary that leads to the design review", async ({ page, open }) => {
  await open("#tour");
  for (const shows of ["door", "battle-preview", "card-pick", "awakening", "find", "lever", "battle-preview", "analyse", "region-panel", "foe", "raid-clock", "days-left"]) {
    await expect(first(page, shows)).toBeVisible();
    await tap(page, "tour-next");
  }
  await expect(page.getByTestId("verdict")).toHaveCount(12);
  await tap(page, "tour-next");
  await first(page, "review-runs").fill("5");
  await tap(page, "lab-run");
  await expect(first(page, "design-review")).toContainText(/Tier 1 wins[^]*Stage 6[^]*Survival[^]*조우 확률/, { timeout: 100_000 });
  await first(page, "design-review").getByRole("link").first().tap();
  await expect(first(page, "region-panel")).toBeAttached();
});

test("a script that acts on an invitation begins an attempt, and a cut invitation says so", async ({ page, open }) => {
  const file = test.info().outputPath("brief.json");
  writeFileSync(file, JSON.stringify({ title: "Try", allow: ["rewind"], questions: [] }));
  const { link } = cli("brief", file, "--seed", "3");
  await open(link);
  const played = await page.evaluate(() => window.ruinseed.act(window.ruinseed.legalActions()[0]));
  expect(cliLines("links", played.link)).toMatchObject([{ attempt: 1, steps: 1 }]);
  await tap(page, "timeline");
  await expect(first(page, "scrubber")).toBeVisible();
  await expect(page.getByTestId("auto")).toHaveCount(0);
  await open(link.slice(0, -5));
  await expect(first(page, "error")).toContainText("This brief is damaged");
});
