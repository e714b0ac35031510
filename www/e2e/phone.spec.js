// Whole runs from a link to the result, by a finger alone, in what a small phone's browser leaves of its screen.
import { usable } from "../scripts/site.js";
import { finger } from "./finger.js";
import { cli, expect, first, summary, test } from "./fixtures.js";

test.use({ viewport: { width: 375, height: 553 }, hasTouch: true, isMobile: true });

/** A designer's link to the start of a run, with table edits that make it short. */
const edited = (words, ...edits) => cli("replay", cli("play", ...words.split(" "), ...edits.flatMap((edit) => ["--set", edit])).link, "--at", "0").link;

// The first fight is watched to its report, and the others are quick.
const FIGHTS = ["continue", "skip", "card", "discard-cheapest", { id: "fight", times: 1 }, "quick-fight", "fight"];
// Choices in a list may need a drag. Every other control must be in view.
const LISTED = ["card", "lever", "exit"];

/** Taps the first of `moves` that shows until the result does, and gives the ids tapped. A move is an id, or one with `times` or `when`. */
async function play(page, moves) {
  const { tap } = finger(page);
  const tapped = [];
  for (;;) {
    const left = ["result", ...moves].map((move) => (move.id ? move : { id: move })).filter(({ id, times = Infinity }) => tapped.filter((one) => one === id).length < times);
    const found = await page.waitForFunction(
      (moves) => moves.findIndex((selectors) => selectors.every((one) => document.querySelector(one))) + 1,
      left.map(({ id, when = "body" }) => [usable(id), when]),
      { timeout: 30_000 },
    );
    const { id } = left[(await found.jsonValue()) - 1];
    if (id === "result") break;
    await tap(usable(id), { canScroll: LISTED.includes(id) });
    tapped.push(id);
  }

  const played = await summary(page);
  expect(played.outcome).toBe("won");
  await expect.poll(() => cli("replay", page.url())).toEqual(played);
  await tap(usable("retry"));
  await expect(first(page, "result")).toBeHidden();
  return tapped;
}

test("a ruin", async ({ page, open }) => {
  await open(edited("--seed abc --mode ruin", "tiers.tier1.squad_level=15"));
  const tapped = await play(page, [...FIGHTS, "pull", "lever", "rest", "walk-on", "exit"]);
  expect(tapped).toEqual(expect.arrayContaining(["fight", "skip", "pull", "rest"]));
});

test("the field", async ({ page, open }) => {
  await open(`${edited("--seed abc --mode field", "regions.starter_plains.boss_level=1", "settings.max_rate.value=10")}&lang=ko`);
  await play(page, [...FIGHTS, "explore"]);
});

test("a raid", async ({ page, open }) => {
  await open("#seed=3&mode=raid");
  const tapped = await play(page, [...FIGHTS, "hold", "go", { id: "aim-loot", times: 1 }, "aim-exit"]);
  expect(tapped).toEqual(expect.arrayContaining(["aim-loot", "hold"]));
});

test("a stage", async ({ page, open }) => {
  await open(`${edited("--seed abc --mode stage --stage 1", "settings.stage_dps.value=1200")}&lang=ko`);
  const tapped = await play(page, [
    "resume",
    "card",
    // Only the first blows, since a late tap would land on whatever follows the last one.
    { id: "defend", times: 2, when: ".duel:has(.winding) .defend[aria-disabled=false]" },
    { id: "foe", when: usable("any-target") },
    "go-on",
  ]);
  expect(tapped).toEqual(expect.arrayContaining(["foe", "defend", "card"]));
});
