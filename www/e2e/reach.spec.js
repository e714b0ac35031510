// Every screen on a touch screen, at the sizes that a phone's browser leaves: each control can be reached, and the main one is in view.
// Each is given to axe-core once.
import { axeFaults } from "./axe.js";
import { expect, test } from "./fixtures.js";
import { lookFaults, reachFaults, settle } from "./layout.js";
import { guide, SCREENS } from "./screens.js";

const { RUINSEED_ALL_SCREENS: isThorough, RUINSEED_SHOTS: shots } = process.env;
const SIZES = [[1280, 720], [360, 640], [320, 480], [740, 340], [390, 664], [375, 553], ...(isThorough ? [[568, 320], [700, 560], [768, 1024], [390, 844]] : [])];

test.use({ hasTouch: true, isMobile: true, reducedMotion: "reduce" });

for (const [group, visit] of Object.entries(SCREENS)) {
  test(`${group}: in reach at every size`, async ({ page, open }) => {
    test.setTimeout(isThorough || shots ? 900_000 : 240_000);
    await open("");
    const faults = [];
    // Playwright's own resizing moves the window too, which takes twice as long and only a screenshot needs.
    const session = await page.context().newCDPSession(page);
    const resize = (size) => (shots ? page.setViewportSize(size) : session.send("Emulation.setDeviceMetricsOverride", { ...size, deviceScaleFactor: 1, mobile: true, dontSetVisibleSize: true }));
    // A legend keeps the language that it was opened in.
    const switchLanguage = () => page.evaluate(() => document.querySelector("body:not(:has(.legend)) [data-testid=language]")?.click());
    // The language changes half way, so a screen is seen in both, and its next state has them the other way round.
    const sweep = async (screen, main) => {
      for (const [index, [width, height]] of SIZES.entries()) {
        if (index === SIZES.length / 2) await switchLanguage();
        await resize({ width, height });
        // One round trip, since there are a thousand of these.
        const [reach, look, lang] = await page.evaluate(`(async () => {
          await (${settle})();
          return [(${reachFaults})(${JSON.stringify(main)}), (${lookFaults})(innerWidth < 1000), document.documentElement.lang];
        })()`);
        faults.push(...[...reach, ...look].map((fault) => `${screen} at ${width}×${height} ${lang}: ${fault}`));
        if (shots) await page.screenshot({ path: `${shots}/${screen}-${width}-${lang}.png` });
      }
    };
    try {
      await visit(guide(page, async (screen, main, isVariant) => {
        await sweep(screen, main);
        if (!isVariant) faults.push(...(await axeFaults(page)).map((fault) => `${screen}: ${fault}`));
        if (isThorough) await sweep(screen, main);
      }));
    } finally {
      expect.soft(faults).toEqual([]);
    }
  });
}
