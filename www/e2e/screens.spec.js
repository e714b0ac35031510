// Every screen at three sizes: axe-core, sideways scroll, clipped controls, touch targets and untranslated words.
import AxeBuilder from "@axe-core/playwright";
import { cli, expect, first, seekTo, test } from "./fixtures.js";

const run = (...words) => cli("play", "--seed", "3", ...words).link;

/** Each group goes through its screens, calling `check` on each. */
const SCREENS = {
  async "the title, dialogs and timeline"(page, press, check) {
    await check("title");
    await seekTo(page, run("--mode", "ruin"), "pick", 12);
    await check("card pick and timeline");
    for (const [name, ...ids] of [["share", "share"], ["log", "log"], ["notes", "add-note"], ["menu", "menu"], ["codex", "menu", "codex"], ["legend", "menu", "menu-legend"], ["build", "build"], ["backpack", "open-backpack"]]) {
      await press(...ids);
      await check(name);
      await press("close");
    }
    await press("card", "menu", "to-title");
    await check("saved runs");
    await press("start-tour");
    await check("tour");
  },

  async "the outings"(page, press, check) {
    const [ruin, raid, stage] = ["ruin", "raid", "stage"].map((mode) => run("--mode", mode));
    for (const [name, link, type] of [["leader", ruin, "lead"], ["minimap", ruin, "enter"], ["switch", ruin, "pull"], ["camp", ruin, "train"], ["field", run("--mode", "field"), "walk"], ["raid", raid, "linger"], ["preview", ruin, "fight"]]) {
      await seekTo(page, link, type);
      await check(name);
    }
    await press("fight");
    await check("battle");
    for (const [name, link] of [["result", ruin], ["raid result", raid], ["stage result", stage], ["briefing", "#seed=3&mode=stage"]]) {
      await page.evaluate((link) => window.ruinseed.open(link), link);
      await check(name);
    }
    await press("resume");
    await check("stage");
  },

  async "the academy"(page, press, check) {
    await seekTo(page, run(), "embark", 300);
    for (const tab of await page.locator("[data-testid^=tab-]").evaluateAll((tabs) => tabs.map((tab) => tab.dataset.testid).reverse())) {
      await press(tab);
      await check(tab);
    }
    await press("prepare");
    await check("prepare");
  },

  async "the lab"(page, press, check) {
    await press("lab", "lab-edit");
    await page.locator('[data-cell="goblin.hp"]').fill("99");
    await page.keyboard.press("Enter");
    await check("edit");
    await press("lab-simulate");
    await first(page, "runs").fill("40");
    for (const tab of ["simulate", "compare", "sweep", "find", "review"]) {
      await press(`lab-${tab}`);
      if (tab === "review") await first(page, "review-runs").fill("2");
      await press("lab-run");
      await first(page, "lab-done").waitFor({ timeout: 60_000 });
      await check(tab);
    }
    await press("lab-links");
    await first(page, "chat-log").fill(run("--mode", "ruin"));
    await press("read-links");
    await check("links");
  },
};

/** Runs in the page. */
function layoutFaults(isTouch) {
  const faults = [];
  const name = (element) => element.dataset.testid ?? (element.className.baseVal ?? element.className) + ` "${element.textContent.slice(0, 20)}"`;
  const isShown = (element) => element.checkVisibility({ visibilityProperty: true }) && !element.closest("[inert]");
  const scrollsSideways = (element) => element.scrollWidth > element.clientWidth + 1;
  // Maps pan under their edges, and wide tables scroll in boxes of their own.
  const PANS = ".world, .scroller, .chart-scroll, .side .chips";
  for (const frame of document.querySelectorAll("html, body, .page, .dialog-body, #lab main")) {
    if (scrollsSideways(frame)) faults.push(`sideways scroll: ${frame.tagName} ${frame.className}`);
  }
  for (const control of [...document.querySelectorAll("button, a, select, input, summary")].filter(isShown)) {
    const box = control.getBoundingClientRect();
    if (!control.closest(PANS) && (box.left < -1 || box.right > innerWidth + 1)) faults.push(`off the screen: ${name(control)}`);
    if (control.matches(".button") && scrollsSideways(control) && !control.querySelector(".dot, input")) faults.push(`clipped: ${name(control)}`);
    const reach = getComputedStyle(control, "::before");
    const size = Math.min(Math.max(box.width, parseFloat(reach.width) || 0), Math.max(box.height, parseFloat(reach.height) || 0));
    const isTapped = isTouch && !control.disabled && getComputedStyle(control).pointerEvents !== "none";
    if (isTapped && size < 43.5) faults.push(`${Math.round(box.width)}×${Math.round(box.height)}: ${name(control)}`);
  }
  // Ids, links and the lab's tables are the same in both languages.
  const UNTRANSLATED = "code, kbd, textarea, style, option, .logo, .scroller, .review, .editor, .results, [lang]:not(html), [data-testid=version], .title h2";
  const foreign = document.documentElement.lang === "ko" ? /[A-Za-z]{4,}/ : /[가-힣]/;
  const walker = document.createTreeWalker(document.body, NodeFilter.SHOW_TEXT);
  while (walker.nextNode()) {
    const { parentElement: parent, data } = walker.currentNode;
    if (foreign.test(data.replace(/JSON|HTML/, "")) && isShown(parent) && !parent.closest(UNTRANSLATED)) faults.push(`untranslated: ${data}`);
  }
  return [...new Set(faults)];
}

// Each size in one language by default, and all six with RUINSEED_ALL_SCREENS. RUINSEED_SHOTS names a folder for screenshots.
const VIEWS = [[1280, 720, "en"], [844, 390, "ko"], [390, 844, "ko"], [1280, 720, "ko"], [844, 390, "en"], [390, 844, "en"]];

for (const [width, height, locale] of VIEWS.slice(0, process.env.RUINSEED_ALL_SCREENS ? 6 : 3)) {
  test.describe(`${width}×${height} ${locale}`, () => {
    const isTouch = width < 1000;
    test.use({ viewport: { width, height }, hasTouch: isTouch, isMobile: isTouch, locale, reducedMotion: "reduce" });

    for (const [group, visit] of Object.entries(SCREENS)) {
      test(`${group}: usable and translated`, async ({ page, open }) => {
        test.setTimeout(240_000);
        await open("");
        const faults = [];
        const press = async (...ids) => {
          for (const id of ids) await page.locator(`[data-testid="${id}"]:not([inert] *):visible`).first().click();
        };
        await visit(page, press, async (screen) => {
          const found = await page.evaluate(layoutFaults, isTouch);
          if (process.env.RUINSEED_SHOTS) await page.screenshot({ path: `${process.env.RUINSEED_SHOTS}/${screen}-${width}-${locale}.png` });
          // What axe looks at hardly depends on the size, and it is slow.
          const { violations } = width === 1280 || process.env.RUINSEED_ALL_SCREENS ? await new AxeBuilder({ page }).analyze() : { violations: [] };
          const serious = violations.filter(({ impact }) => ["serious", "critical"].includes(impact));
          found.push(...serious.map(({ id, nodes }) => `${id}: ${nodes.length} such as ${nodes[0].target}`));
          faults.push(...found.map((fault) => `${screen}: ${fault}`));
        });
        expect(faults).toEqual([]);
      });
    }
  });
}
