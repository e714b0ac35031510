import { readFileSync } from "node:fs";
import { cli, expect, first, moreModes, paste, playUntil, ready, summary, test } from "./fixtures.js";

test("reloading at an offer or in mid-battle continues the run", async ({ page, open }) => {
  await open("#seed=abc&mode=ruin");
  await first(page, "card").click();
  for (const screen of ["battle", "card-pick"]) {
    await playUntil(page, screen);
    const before = await summary(page);
    await page.reload();
    await ready(page);
    expect(await summary(page)).toEqual(before);
    await expect(first(page, "shared-run")).toBeHidden();
  }
});

test("the title screen starts a fresh seed, a typed one, or any ruin", async ({ page, open }) => {
  await open("");
  await first(page, "start-campaign").click();
  await expect(page).toHaveURL(/#seed=[A-Z-]{11}&mode=campaign&v=2$/);
  await page.goBack();
  await first(page, "start-ruin").click();
  await expect(page).toHaveURL(/#seed=[A-Z-]{11}&mode=ruin&v=2$/);
  await page.goBack();
  await moreModes(page);
  await first(page, "seed").fill("검은숲");
  await page.locator("#ruin-archetype").selectOption("mine");
  await page.locator("#ruin-tier").selectOption("3");
  await first(page, "start-ruin").click();
  expect((await summary(page)).link).toBe(`#seed=${encodeURIComponent("검은숲")}&mode=ruin&archetype=mine&tier=3&v=2`);
});

test("a bad link says why and leaves the run alone", async ({ page, open }) => {
  const { link } = cli("play", "--mode", "ruin", "--seed", "xyz");
  await open("#seed=abc&mode=field");
  await first(page, "card").click();
  const before = await summary(page);
  for (const [bad, says] of [["#seed=a&mode=<b>x", "campaign, field, ruin"], ["#seed=a&v=99", "edition 99"], [link.slice(0, -5), "damaged"]]) {
    await open(bad);
    await expect(first(page, "error")).toContainText(says);
    expect(await summary(page)).toEqual(before);
  }
  await first(page, "start-afresh").click();
  expect(await summary(page)).toMatchObject({ seed: "xyz", mode: "ruin", steps: 0 });
});

test("markup in a seed stays text, and lang chooses the language", async ({ page, open }) => {
  await open(`?lang=ko#seed=${encodeURIComponent("<img src=x>")}&mode=field`);
  await first(page, "menu").click();
  await expect(page.locator(".dialog")).toContainText("<img src=x>");
  await expect(first(page, "region-panel")).toContainText("시작의 초원");
});

test("window.ruinseed acts at once, seeks, and throws on bad input", async ({ page, open }) => {
  const played = cli("play", "--mode", "ruin", "--seed", "18446744073709551615");
  await open("");
  const call = (name, argument) => page.evaluate(([name, argument]) => window.ruinseed[name](argument), [name, argument]);
  await expect(call("summary")).rejects.toThrow("no run is open");
  expect(await call("open", played.link)).toEqual(played);
  expect(await call("seek", 3)).toEqual(cli("replay", played.link, "--at", "3"));
  await expect(page).toHaveURL(/&at=3&run=/);

  const before = await summary(page);
  await expect(call("act", { type: "flee" })).rejects.toThrow("illegal action");
  await expect(call("act", { type: "dance" })).rejects.toThrow("not an action");
  await expect(call("act", null)).rejects.toThrow("not an action");
  await expect(call("seek", 1.5)).rejects.toThrow("whole number");
  await expect(call("open", played.link.slice(0, -1))).rejects.toThrow("damaged");
  expect(await summary(page)).toEqual(before);

  const fresh = async () => {
    await call("open", "#seed=abc&mode=ruin");
    for (let step = 0; step < 3; step++) await call("act", (await call("legalActions"))[0]);
    return summary(page);
  };
  const once = await fresh();
  await expect(first(page, "card-pick")).toBeVisible();
  await call("open", played.link);
  expect(await fresh()).toEqual(once);
});

test("with no clipboard and no storage, the game plays and Share shows the link", async ({ page, open }) => {
  await page.addInitScript(() => {
    Object.defineProperty(navigator, "clipboard", { value: undefined });
    Object.defineProperty(window, "localStorage", { get: () => { throw new Error("denied"); } });
    document.execCommand = () => false;
  });
  await open("#seed=abc&mode=ruin&lang=en");
  await first(page, "card").click();
  await expect(first(page, "toast")).toContainText("allows no storage");
  await first(page, "share").click();
  await expect(first(page, "share-panel")).toContainText("by hand");
  await expect(page.locator(".dialog textarea")).toHaveValue(page.url());
});

test("a panic shows the link that leads to it", async ({ page, open }) => {
  await open("#seed=abc&mode=ruin");
  // Yew panics when the browser will not insert a node.
  await page.evaluate(() => {
    Node.prototype.insertBefore = () => {
      throw new Error("refused");
    };
  });
  await first(page, "card").click();
  await expect(first(page, "error")).toContainText("crashed");
  expect(cli("replay", await first(page, "error").locator("textarea").inputValue()).steps).toBe(1);
});

test("a wasm that fails to load is explained", async ({ page, site }) => {
  await page.route("**/*.wasm", (route) => route.abort());
  await page.goto(site);
  await expect(first(page, "error")).toContainText("did not load");
});

test("the title screen opens links as they arrive, and never takes an address for a seed", async ({ page, open }) => {
  const sample = (name) => readFileSync(new URL(`../../tests/native/fixtures/links/${name}`, import.meta.url), "utf8");
  const played = cli("play", "--mode", "ruin", "--seed", "xyz");
  const opens = async (text, enter) => {
    await moreModes(page);
    await enter(text);
    await expect(first(page, "shared-run")).toBeVisible();
    expect(await summary(page)).toEqual(cli("replay", text));
    await page.goBack();
  };
  const typed = async (text) => {
    await first(page, "seed").fill(text.trim());
    await first(page, "seed").press("Enter");
  };
  await open("");
  await opens(sample("link-mail-wrapper.txt"), typed);
  await opens(sample("link-wrapped.txt"), (text) => paste(first(page, "seed"), text));
  await opens(`Subject: run\nContent-Transfer-Encoding: quoted-printable\n\n${played.link.replaceAll("=", "=3D")}\n`, (text) =>
    first(page, "open-file").setInputFiles({ name: "run.eml", mimeType: "message/rfc822", buffer: Buffer.from(text) }),
  );
  await moreModes(page);
  await typed("https://example.com/ruinseed/");
  await expect(first(page, "error")).toBeVisible();
  await open(`${played.link}이거~`);
  await expect.poll(() => summary(page)).toEqual(played);
});

test("a link shared from a frame leads to the site", async ({ page, site }) => {
  await page.route(`${site}host`, (route) => route.fulfill({ contentType: "text/html", body: '<iframe src="./#seed=abc&mode=ruin" width="1000" height="600"></iframe>' }));
  await page.goto(`${site}host`);
  const frame = page.frameLocator("iframe");
  await frame.locator("head").evaluate((head) => head.insertAdjacentHTML("afterbegin", '<meta name="ruinseed-site" content="https://example.com/game/">'));
  await first(frame, "share").click();
  await expect(first(frame, "share-text")).toHaveValue(/^https:\/\/example.com\/game\/#seed=abc/);
});
