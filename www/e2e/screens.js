// Every screen, listed once for the checks that go through them all.
import { readFileSync } from "node:fs";
import { fileURLToPath } from "node:url";
import { parse } from "csv-parse/sync";
import { CONTROLS, usable } from "../scripts/site.js";
import { cli, cliLines, expect, first } from "./fixtures.js";

const table = (name) => parse(readFileSync(new URL(`../../data/${name}.csv`, import.meta.url)), { columns: true, bom: true });
const ids = (...names) => names.map((name) => `[data-testid=${name}]`).join(", ");
const run = (...words) => cli("play", "--seed", "3", ...words).link;
const runs = (count, ...words) => cliLines("play", "--seed", "1", "--bot", "expert", "--count", `${count}`, ...words);
const won = (...words) => runs(6, ...words).find(({ outcome }) => outcome === "won").link;

const LONG_NOTE = "The boss hit harder than its preview said. 보스가 미리보기보다 훨씬 아프게 때립니다. ".repeat(8).slice(0, 500);
const FIRST_CARD = ".card:first-child";
const STAGE_CONTROLS = ids("defend", "potion", "go-on", "any-target");

/**
 * The ways to a screen. They press controls from a script, so that one out of reach is reported and stops nothing.
 * `look(name, main, isVariant)` checks what is on screen; a variant has other content or bars around a screen already seen.
 */
export function guide(page, look) {
  page.setDefaultTimeout(15_000);
  const press = async (...names) => {
    for (const name of names) {
      await page.waitForFunction((selector) => {
        const control = document.querySelector(selector);
        control?.click();
        return control;
      }, usable(name));
    }
  };
  const open = (link) => page.evaluate((link) => window.ruinseed.open(link), link);

  /** Opens a run at the first step from `from` on that offers this action. A negative `from` searches back from the end. */
  const find = (link, type, from = 0) =>
    page.evaluate(
      ([link, type, from]) => {
        const { steps } = window.ruinseed.open(link);
        for (let step = from < 0 ? steps + from : from; step >= 0 && step < steps; step += from < 0 ? -1 : 1) {
          const here = window.ruinseed.seek(step);
          if (window.ruinseed.legalActions().some((action) => action.type === type)) return here.link;
        }
        return null;
      },
      [link, type, from],
    );
  const seek = async (links, type, from) => {
    for (const link of [links].flat()) {
      const here = await find(link, type, from);
      if (here) return here;
    }
    throw new Error(`no run offers ${type}`);
  };
  const pin = async (text = LONG_NOTE) => {
    await press("add-note");
    await first(page, "note-text").fill(text);
    await press("pin-note");
    await first(page, "pinned-note").waitFor({ state: "attached" });
  };
  /** Makes a run the player's own, which shows its screen's first hint. */
  const own = async (link) => {
    if ((await open(link)).steps > 0) await press("take-over");
  };
  /** One step of a run, as a guest with a note and as its player; unless it is a variant, also rewound. */
  const step = async (name, main, [links, type, from], isVariant = false) => {
    const here = await seek(links, type, from);
    await pin();
    await look(`${name}, shared, with a note`, main, true);
    if (!isVariant) {
      await press("take-over");
      await look(`${name}, rewound, with a note`, main, true);
    }
    await own(here);
    await look(name, main, isVariant);
  };
  /** Moves a ruin on until `goal` shows. */
  const playUntil = (goal) =>
    page.waitForFunction(
      ([goal, controls]) => document.querySelector(goal) ?? void controls.map((one) => document.querySelector(one)).find(Boolean)?.click(),
      [usable(goal), CONTROLS.map(usable)],
    );
  return { page, look, press, open, seek, pin, own, step, playUntil };
}

/** Each group goes through its screens. */
export const SCREENS = {
  async "the title, dialogs and tour"({ page, look, press, open, seek, pin }) {
    await look("title", ids("start-ruin", "start-campaign"));
    await seek(run("--mode", "ruin"), "pick", 12);
    await pin("Too strong?");
    await press("take-over");
    await look("card pick and timeline", FIRST_CARD);
    for (const [name, ...path] of [["share", "share"], ["log", "log"], ["notes", "add-note"], ["menu", "menu"], ["codex", "menu", "codex"], ["legend", "menu", "menu-legend"], ["legend again", "language", "menu", "menu-legend"], ["build", "build"], ["backpack", "open-backpack"]]) {
      await press(...path);
      await look(name, ids("close", "pin-note"));
      await press("close");
    }
    await press("card");
    for (const mode of ["field", "raid", "campaign"]) {
      await open(`#seed=3&mode=${mode}`);
      await press("card");
    }
    await press("menu", "to-title");
    await look("title, with a saved run", ids("start-ruin", "continue-run"));
    await press("more-modes");
    await look("modes and saved runs", ids("back"));
    await press("back", "start-tour");
    await first(page, "tour").waitFor();
    const stops = Number((await page.locator(".tour-bar b").textContent()).match(/\/(\d+)/)[1]);
    for (let stop = 1; stop <= stops; stop++) {
      await page.locator(".tour-bar b", { hasText: `${stop}/` }).waitFor();
      await look(`tour ${stop}`, ids("tour-next"), stop > 1);
      await press("tour-next");
    }
    await look("tour's summary", ids("play-it"));
    await page.evaluate(() => (location.hash = "#seed=3&mode=ruin&v=1&run=cut"));
    await first(page, "error").waitFor();
    await look("damaged link", ids("close", "start-afresh"));
  },

  async "a ruin"({ look, press, open, pin, step, playUntil }) {
    const ruins = runs(20, "--mode", "ruin").map(({ link }) => link);
    await step("leader", FIRST_CARD, [ruins, "lead"]);
    await step("card pick", FIRST_CARD, [ruins, "pick", -1]);
    await step("minimap", ids("leave"), [ruins, "enter", 10]);
    await press("leave");
    await look("leaving", ids("stay", "confirm-leave"));
    await step("camp", ids("rest"), [ruins, "train"]);
    await step("summon", ids("walk-on"), [ruins, "summon"]);
    await step("overflow", ids("discard-cheapest"), [ruins, "discard"]);
    // The edit brings a chest at once, and its badge crowds the top bar.
    await step("preview", ids("fight", "flee"), [run("--mode", "ruin", "--set", "settings.kills_per_chest.value=5"), "fight"]);
    await press("fight");
    await look("battle", ids("skip"));
    await press("skip");
    await look("report", ids("continue"));
    await playUntil("chest");
    await look("chest", ids("continue"));
    await open(ruins[0]);
    await look("result", ids("new-run"));
    await pin();
    await look("result, with a note", ids("new-run"), true);
  },

  async "doors, finds and a challenge"({ page, look, press, open, own, pin }) {
    const ruins = runs(20, "--mode", "ruin", "--peril", "2").map(({ link }) => link);
    /** Opens the first step of any of those runs at which `selector` shows. */
    const reach = async (name, selector, main) => {
      const here = await page.evaluate(
        async ([links, selector]) => {
          const { open, seek, legalActions } = window.ruinseed;
          for (const link of links) {
            for (let step = 0, { steps } = open(link); step < steps; step++) {
              const here = seek(step);
              if (!legalActions().some(({ type }) => type === "enter" || type === "proceed")) continue;
              await new Promise((drawn) => setTimeout(drawn));
              if (document.querySelector(selector)) return here.link;
            }
          }
          throw new Error(`no run shows ${selector}`);
        },
        [ruins, selector],
      );
      await pin();
      await look(`${name}, shared, with a note`, main, true);
      await own(here);
      await look(name, main);
    };
    await reach("three doors", ".door:nth-child(3)", ids("door"));
    await reach("a find", ids("pack-find"), ids("pack-find", "walk-on"));
    await reach("a trade", ids("trade"), ids("walk-on"));

    await own(await page.evaluate((link) => window.ruinseed.seek(window.ruinseed.open(link).steps - 1).link, won("--mode", "ruin", "--peril", "2")));
    await page.evaluate(() => window.ruinseed.act({ type: "fight" }));
    await look("own victory", ids("next-peril", "challenge"));
    await press("challenge");
    await look("challenge", ids("close"));
    const challenge = await first(page, "share-text").inputValue();
    await press("close");
    await open(challenge);
    await look("challenged", FIRST_CARD);
    await page.evaluate(() => {
      const { act, legalActions } = window.ruinseed;
      act(legalActions()[0]);
      act({ type: "leave" });
    });
    await look("both scores", ids("new-run", "rival-score"));
  },

  async "a defeat and its analysis"({ page, look, press, open }) {
    const lost = cliLines("play", "--mode", "ruin", "--bot", "novice", "--seed", "1", "--count", "8").find(({ outcome }) => outcome === "lost");
    await open(lost.link);
    await look("defeat", ids("new-run", "analyse"));
    await press("analyse");
    await page.locator("[data-testid=analysis][data-done=true]").waitFor({ timeout: 90_000 });
    await look("analysis", ids("leave-lab"));
  },

  async "full storage"({ page, look, press, step }) {
    await page.evaluate(() => {
      Storage.prototype.setItem = () => {
        throw new DOMException("full", "QuotaExceededError");
      };
    });
    await step("preview", ids("fight"), [run("--mode", "ruin"), "fight"], true);
    await press("quick-fight", "timeline");
    await first(page, "storage-sign").waitFor();
    await look("sign", ids("save-run-file"));
    await step("sign over a boss", ids("fight"), [won("--mode", "ruin"), "fight", -1], true);
    await step("sign over the field", ids("explore"), [run("--mode", "field"), "walk", 20], true);
  },

  async "every ruin's boss, levers and events"({ look, press, step }) {
    for (const [index, { id }] of table("archetypes").entries()) {
      const link = won("--mode", "ruin", "--archetype", id);
      await step(`${id} levers`, ids("pull"), [link, "pull"], id !== "mirrors");
      await step(`${id} event`, ids("walk-on"), [runs(6, "--mode", "ruin", "--archetype", id).map(({ link }) => link), "choose"], index > 0);
      await step(`${id} boss`, ids("fight", "flee"), [link, "fight", -1], true);
    }
    await press("timeline", "fight");
    await look("boss battle and timeline", ids("skip"), true);
    await press("skip");
    await look("boss report and timeline", ids("continue"), true);
  },

  async "the field, every fortress, and raids"({ look, press, open, pin, step }) {
    await step("field", ids("explore"), [run("--mode", "field"), "walk", 20]);
    for (const { id } of table("regions")) await step(`${id} fortress`, ids("fight", "flee"), [won("--mode", "field", "--region", id), "fight", -1], true);
    const raid = run("--mode", "raid");
    await step("raid preview", ids("fight", "flee"), [raid, "fight"], true);
    await step("extraction", ids("hold"), [won("--mode", "raid"), "hold"], true);
    await step("raid", ids("go"), [raid, "linger"]);
    await press("aim-exit");
    await look("raid route", ids("go"), true);
    await press("designer");
    await look("raid overlay", ids("go"));
    await open(raid);
    await look("raid result", ids("new-run"));
    await pin();
    await look("raid result, with a note", ids("new-run"), true);
  },

  async "every stage's bosses"({ page, look, press, open, seek, pin, playUntil }) {
    await open("#seed=3&mode=stage");
    await look("briefing", ids("resume"));
    await press("assist");
    await look("stage", STAGE_CONTROLS);
    await press("foe");
    await first(page, "go-on").waitFor({ state: "attached" });
    await look("stage at a stop", STAGE_CONTROLS, true);

    const numbers = Object.fromEntries(table("stages").map(({ id, stage }) => [id, stage]));
    for (const { stage, order } of table("submaps").filter(({ boss }) => boss)) {
      const name = `stage ${numbers[stage]}-${order}`;
      await open(`#seed=3&mode=stage&stage=${numbers[stage]}&submap=${order}`);
      await playUntil("resume");
      await press("resume");
      await look(name, STAGE_CONTROLS, true);
      await seek(run("--mode", "stage", "--stage", numbers[stage], "--submap", order), "target");
      await pin();
      await look(`${name}, shared, with a note`, STAGE_CONTROLS, true);
    }

    const whole = won("--mode", "stage", "--stage", "6", "--growth", "mastery");
    await open(whole);
    await look("stage result", ids("retry"));
    await pin();
    await look("stage result, with a note", ids("retry"), true);
    await open("#seed=3&mode=stage");
    await page.evaluate(() => {
      const { act, legalActions, open, summary } = window.ruinseed;
      act({ type: "fight" });
      while (!legalActions().some(({ type }) => type === "proceed")) act({ type: "wait" });
      open(summary().link);
    });
    await look("submap cleared, shared", ids("next-submap"), true);
    await seek(whole, "defend", -1);
    await press("take-over");
    await look("paused, rewound", ids("resume"), true);
    await press("step-back");
    await look("stage, rewound", STAGE_CONTROLS, true);
  },

  async "the academy"({ page, look, press, seek, pin, own, step, playUntil }) {
    const [campaign, advice] = [won(), `.venture, .advice .primary, ${ids("days-left")}`];
    const tabs = async (state, isVariant) => {
      for (const tab of await page.locator("[data-testid^=tab-]").evaluateAll((tabs) => tabs.map((tab) => tab.dataset.testid).reverse())) {
        await press(tab);
        await look(tab + state, advice, isVariant);
      }
      await press("prepare");
      await look(`prepare${state}`, advice, isVariant);
    };
    const late = await seek(campaign, "embark", -1);
    await pin();
    await tabs(", shared, with a note", true);
    await own(late);
    await tabs("", false);
    await press("back", "plan-field");
    await playUntil("open-map");
    await press("open-map");
    await look("world map", ids("close"));
    await press("close", "leave", "confirm-leave");
    await look("debrief", ids("continue"));
    await step("mid-campaign", advice, [campaign, "embark", 300], true);
  },

  async "a campaign's story"({ page, look, press, open, own, seek, pin, playUntil }) {
    const tale = async (kind) => {
      const shown = ([goal, controls]) => document.querySelector(goal) ?? void controls.map((one) => document.querySelector(one)).find(Boolean)?.click();
      await page.waitForFunction(shown, [`[data-tale=${kind}]`, ["skip", "quick-fight", "fight", "continue"].map(usable)]);
      await look(kind, ids("continue"));
      await press("continue");
    };
    await open("#seed=3");
    await press("card");
    await tale("prologue");
    await look("the first choice", ".venture");

    const campaign = won();
    const homecoming = await seek(campaign, "proceed");
    await own(await seek(homecoming, "flee", -1));
    await tale("conquest");
    await own(homecoming);
    await tale("promotion");
    await open(campaign);
    await look("ending, won", ids("new-run"));
    await pin();
    await look("ending, with a note", ids("new-run"), true);

    await own(await seek(run("--set", "settings.waking_day.value=2", "--set", "settings.siege_picks.value=1"), "proceed", -1));
    await tale("waking");
    await look("before the siege", ".venture", true);
    await press("plan-siege");
    await playUntil("fight");
    await look("siege", ids("fight"));
    await playUntil("result");
    await look("ending, lost", ids("new-run"), true);
  },

  async "a playtest"({ page, look, press, open, playUntil }) {
    const invitation = cli("brief", fileURLToPath(new URL("../../tests/native/fixtures/tomb-brief.json", import.meta.url)), "--seed", "3", "--archetype", "tomb", "--set", "tiers.tier1.last_damage_percent=300").link;
    await open(invitation);
    await first(page, "tester-name").fill("김민지");
    await look("invitation", ids("brief-start"));
    await press("brief-start", "answer-option");
    await look("a question", ids("answer-done"));
    await press("answer-later");
    await look("a question put off", ids("answer-now"), true);
    await press("answer-now", "answer-done");
    await playUntil("answer-done");
    await press("answer-option", "answer-done", "menu");
    await look("a playtest's menu", ids("close"), true);
    await press("close");
    await page.evaluate(() => {
      const { act, legalActions, summary } = window.ruinseed;
      while (summary().outcome === "playing") act(legalActions().find(({ type }) => type === "fight") ?? legalActions()[0]);
    });
    await page.evaluate(() => document.querySelector("[data-testid=answer-later]")?.click());
    await look("a playtest's result", ids("send-reply"), true);
    await press("send-reply");
    await first(page, "answer-text").fill(LONG_NOTE.slice(0, 120));
    await look("last questions", ids("answer-done"));
    await press("answer-done");
    await look("reply", ids("close"));
    const reply = await first(page, "share-text").inputValue();
    await open(invitation);
    await look("invitation, again", ids("brief-start", "brief-continue"), true);
    await open(reply);
    await look("someone's reply", ids("show-answers"), true);
    await press("show-answers");
    await look("their answers", ids("close"));
    await press("close", "menu", "menu-links");
    await first(page, "chat-log").fill([reply, ...runs(8, "--mode", "ruin", "--random-picks").map(({ link }) => `Tester, 14:02: that last fight was close ${link}`)].join("\n"));
    await press("read-links");
    await first(page, "totals-wins").getByTestId("reading").nth(1).waitFor({ timeout: 60_000 });
    await look("totals", ids("read-links"));
    await press("lab-playtest", "add-question");
    await first(page, "brief-title").fill("Tomb");
    await first(page, "question-text").fill("Too hard?");
    await look("a playtest's form", ids("leave-lab"));
  },

  async "a build review"({ page, look, press, open }) {
    await open(run("--mode", "ruin", "--set", "effects.iron_skin_reduction.lv1=4", "--set", "monsters.dragon.hp=9000"));
    await press("lab", "adopt-edits", "lab-changes");
    await first(page, "runs").fill("20");
    await press("lab-run", "add-moment");
    await first(page, "lab-done").waitFor({ timeout: 60_000 });
    for (const reason of await page.getByTestId("reason").all()) await reason.fill(LONG_NOTE.slice(0, 160));
    await first(page, "brief-title").fill("12월 빌드: 강철 피부 하향");
    await page.evaluate(() => document.querySelector("#lab main").scrollTo(0, 0));
    await look("what changed", ids("leave-lab"));
    await press("try-brief");
    await first(page, "all-changes").waitFor();
    await look("a review's cover", ids("tour-next"));
    await press("tour-next");
    await look("a change", ids("tour-next", "approve", "watch-before"));
    await press("watch-after");
    await look("watching a change", ids("stop-watching"), true);
    await press("stop-watching", "question-it");
    await look("asking about a change", ids("answer-done"));
    await press("answer-done");
    await page.locator(".tour-bar b", { hasText: "2/" }).waitFor();
    await press("approve");
    await look("a moment", ids("tour-next"), true);
    await press("tour-next");
    await look("a review's summary", ids("send-reply"));
  },

  async "the lab"({ page, look, press }) {
    await press("lab", "lab-edit");
    await page.locator('[data-cell="goblin.hp"]').fill("99");
    await page.keyboard.press("Enter");
    await look("edit", ids("lab-simulate"));
    await press("lab-simulate");
    await first(page, "runs").fill("40");
    for (const tab of ["simulate", "compare", "worth", "strategies", "sweep", "find", "review"]) {
      await press(`lab-${tab}`);
      await page.locator(`[data-testid=lab-${tab}][aria-current]`).waitFor();
      if (tab === "review") await first(page, "review-runs").fill("2");
      await press("lab-run");
      await first(page, "lab-done").waitFor({ timeout: 60_000 });
      await look(tab, ids("lab-run"));
      if (tab !== "worth") continue;
      await press("delta");
      await expect(first(page, "close-face")).toBeInViewport();
      await look("a card's face", ids("leave-lab"));
    }
  },
};
