import { defineConfig } from "@playwright/test";
import { chromeFlags } from "./scripts/browser.js";

const STILL = /(academy|again|analysis|briefs|campaign|lab|links|saves|shipping|tables|timeline|truth)\.spec/;

export default defineConfig({
  testDir: "e2e",
  fullyParallel: true,
  // One more than the cores of a small runner, since a stage in real time mostly waits.
  workers: 3,
  // The stage in real time starts first, so that the others run during it.
  // Drawing motion in software takes most of the time, so the tests that are not about play go without it.
  projects: [
    { name: "stages", testMatch: "stage.spec.js" },
    { name: "page", testIgnore: ["stage.spec.js", STILL] },
    { name: "still", testMatch: STILL, use: { reducedMotion: "reduce" } },
  ],
  timeout: 120_000,
  expect: { timeout: 15_000 },
  reporter: "list",
  use: {
    locale: "en",
    viewport: { width: 1280, height: 720 },
    launchOptions: { executablePath: process.env.CHROME, args: chromeFlags },
  },
});
