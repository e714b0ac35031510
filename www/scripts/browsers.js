// Plays the main path in Firefox and WebKit, through their own WebDriver servers. Usage: node browsers.js [firefox] [webkit]
import assert from "node:assert/strict";
import { spawn } from "node:child_process";
import { once } from "node:events";
import { readFileSync, readdirSync, writeFileSync } from "node:fs";
import { createServer } from "node:net";
import { join } from "node:path";
import { setTimeout } from "node:timers/promises";
import { Builder, By, until } from "selenium-webdriver";
import { CONTROLS, cli, root, serveSite, usable } from "./site.js";

const WAIT_MS = 60_000;

/** @type {Record<string, { server: string, capabilities: object }>} */
const BROWSERS = {
  firefox: { server: "geckodriver", capabilities: { browserName: "firefox", "moz:firefoxOptions": { args: ["-headless"] } } },
  webkit: { server: "WebKitWebDriver", capabilities: { browserName: "MiniBrowser" } },
};

/** @returns {Promise<number>} */
async function freePort() {
  const server = createServer().listen(0, "127.0.0.1");
  await once(server, "listening");
  const { port } = /** @type {import("node:net").AddressInfo} */ (server.address());
  await once(server.close(), "close");
  return port;
}

/**
 * @param {import("selenium-webdriver").WebDriver} driver
 * @param {string} site
 */
async function mainPath(driver, site) {
  const find = (/** @type {string} */ id) => driver.wait(until.elementLocated(By.css(usable(id))), WAIT_MS);
  const selectors = ["result", ...CONTROLS].map(usable);
  await driver.get(`${site}#seed=abc&mode=ruin&lang=ko`);
  for (let wasPainted = false; ; ) {
    /** @type {string} */
    const next = await driver.wait(() => driver.executeScript("return arguments[0].find((one) => document.querySelector(one))", selectors), WAIT_MS);
    if (next === selectors[0]) break;
    if (next === usable("fight") && !wasPainted) {
      const isPainted = "const { width, height } = (canvas = document.querySelector('.battle canvas')); return canvas.getContext('2d').getImageData(0, 0, width, height).data.some(Boolean)";
      wasPainted = await driver.wait(() => driver.executeScript(isPainted), WAIT_MS);
      if (process.env.RUINSEED_SHOTS) writeFileSync(join(process.env.RUINSEED_SHOTS, `${(await driver.getCapabilities()).getBrowserName()}.png`), await driver.takeScreenshot(), "base64");
    }
    // A battle can end by itself between finding its Skip and pressing it.
    await driver.findElement(By.css(next)).click().catch(() => {});
  }
  /** @type {{ outcome: string }} */
  const played = await driver.executeScript("return ruinseed.summary()");
  await find("share").click();
  assert.deepEqual(cli("replay -", (await find("share-text").getAttribute("value")) ?? "")[0], played);
  await driver.navigate().refresh();
  await find("result");

  const read = (/** @type {string} */ edition) => readFileSync(join(root, "editions", edition, "golden.txt"), "utf8").trim().split("\n");
  const golden = readdirSync(join(root, "editions")).filter(Number).flatMap(read).map((line) => line.split(" "));
  for (const [, digest, link] of golden) assert.equal(await driver.executeScript("return ruinseed.open(arguments[0]).digest", link), digest);

  await driver.get(`${site}#lab`);
  await find("runs").sendKeys("500");
  await find("lab-run").click();
  await find("lab-done");
  const wins = 100 * cli("sim --mode ruin --bot learner --runs 500")[0].win_rate;
  assert.ok((await find("win_rate").getText()).includes(`${wins.toFixed(1)}%`));
  return `a ruin by clicks (${played.outcome}), ${golden.length} golden links and the lab agree with the CLI`;
}

const site = await serveSite();
for (const name of process.argv.slice(2)) {
  const [{ server, capabilities }, port] = [BROWSERS[name], await freePort()];
  const child = spawn(server, [`--port=${port}`], { stdio: "ignore" });
  await once(child, "spawn");
  await setTimeout(2000);
  const driver = new Builder().usingServer(`http://127.0.0.1:${port}`).withCapabilities(capabilities).build();
  try {
    await driver.manage().window().setRect({ width: 1280, height: 800 });
    console.log(`${name} ${(await driver.getCapabilities()).getBrowserVersion()}: ${await mainPath(driver, site.url)}`);
  } finally {
    await driver.quit().finally(() => child.kill());
  }
}
site.close();
