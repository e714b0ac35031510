import { defineConfig } from "@playwright/test";
import { chromeFlags } from "./scripts/browser.js";

export default defineConfig({
  testDir: "e2e",
  fullyParallel: true,
  // One more than the cores of a small runner, since a stage in real time mostly waits.
  workers: 3,
  // The stage in real time starts first, so that the others run during it.
  projects: [{ name: "stages", testMatch: "stage.spec.js" }, { name: "page", testIgnore: "stage.spec.js" }],
  timeout: 120_000,
  expect: { timeout: 15_000 },
  reporter: "list",
  use: {
    locale: "en",
    viewport: { width: 1280, height: 720 },
    launchOptions: { executablePath: process.env.CHROME, args: chromeFlags },
  },
});
