import { cli, cliLines, expect, first, moreModes, playFrom, playSteps, ready, saved, summary, test } from "./fixtures.js";

const digestAt = (link, step) => cli("replay", link, "--at", String(step)).digest;

test("the timeline steps, drags, jumps between marks and tells the log", async ({ page, open }) => {
  const { link, steps } = cli("play", "--mode", "ruin", "--seed", "1");
  await open(link);
  await first(page, "step-back").click();
  expect(await summary(page)).toMatchObject({ steps: steps - 1, digest: digestAt(link, steps - 1) });

  const track = await first(page, "scrubber").boundingBox();
  await page.mouse.move(track.x + track.width - 12, track.y + 30);
  await page.mouse.down();
  await page.mouse.move(track.x - 20, track.y + 30, { steps: 6 });
  await page.mouse.up();
  expect((await summary(page)).steps).toBe(0);
  await page.keyboard.press("BracketRight");
  await expect(page.locator("[data-testid=battle-preview], [data-testid=card-pick]").first()).toBeVisible();

  await first(page, "log").click();
  await page.getByRole("button", { name: /Won in [\d.]+ s/ }).first().click();
  const shown = await summary(page);
  expect(shown.digest).toBe(digestAt(link, shown.steps));
});

test("taking over starts a branch that alone is shared, and the original stays one click away", async ({ page, open }) => {
  const original = cli("play", "--mode", "ruin", "--seed", "1");
  await open(original.link);
  await page.evaluate(() => {
    for (let step = 0; window.ruinseed.seek(step) && window.ruinseed.legalActions()[0].type !== "pick"; ) step++;
  });
  const fork = (await summary(page)).steps;
  await first(page, "take-over").click();
  await first(page, "card").click();
  const branch = await summary(page);
  expect(branch).toMatchObject({ steps: fork + 1, rewinds: 1, auto_steps: fork });
  await expect(first(page, "scrubber")).toBeHidden();

  await first(page, "original").click();
  expect(cli("replay", page.url(), "--at", String(original.steps))).toEqual(original);
  await first(page, "branch").click();
  await page.reload();
  await ready(page);
  await first(page, "share").click();
  expect(cli("replay", await first(page, "share-text").inputValue())).toEqual(branch);
});

test("a stage shows as it is scrubbed, and the arrows stay with the track", async ({ page, open }) => {
  await open(cli("play", "--mode", "stage").link);
  await first(page, "scrubber").click();
  const { steps } = await summary(page);
  await page.keyboard.press("ArrowLeft");
  expect(await summary(page)).toMatchObject({ steps: steps - 1, rewinds: 0 });
  await expect(first(page, "paused")).toBeHidden();
  await first(page, "playback").click();
  await first(page, "pause-stage").click();
  await expect(first(page, "watch")).toBeVisible();
  await first(page, "take-over").click();
  await expect(first(page, "paused")).toBeVisible();
});

for (const mode of ["ruin", "field", "stage", "raid"]) {
  test(`Auto plays a ${mode} as the expert does, and hands it back`, async ({ page, open }) => {
    await open(`#seed=4&mode=${mode}`);
    await first(page, "timeline").click();
    for (let faster = 0; faster < 4; faster++) await first(page, "playback-speed").click();
    await first(page, "auto").click();
    await expect(first(page, "result")).toBeVisible({ timeout: 100_000 });
    await expect(first(page, "take-back")).toBeHidden();
    expect(await summary(page)).toEqual(cli("play", "--mode", mode, "--seed", "4"));
  });
}

test("Auto stops when it is taken back", async ({ page, open }) => {
  await open("#seed=4");
  await first(page, "menu").click();
  await first(page, "menu-auto").click();
  await expect.poll(async () => (await summary(page)).steps).toBeGreaterThan(1);
  await first(page, "take-back").click();
  const taken = await summary(page);
  await page.waitForTimeout(1500);
  expect(await summary(page)).toEqual({ ...taken, auto_steps: taken.steps });
});

test("notes and a rating travel in the link, and stay text in the page, the report and the CSV", async ({ page, open }) => {
  const note = "=1+1 <img src=x onerror=alert(1)> [a](b)";
  await open("#seed=%3Cb%3E&mode=ruin");
  await playSteps(page, 2);
  await first(page, "timeline").click();
  await first(page, "add-note").click();
  await page.keyboard.type(note);
  await page.keyboard.press("Enter");
  await expect(first(page, "pinned-note")).toHaveText(note);
  await page.evaluate(() => {
    while (!window.ruinseed.legalActions().some(({ type }) => type === "leave")) window.ruinseed.act(window.ruinseed.legalActions()[0]);
    window.ruinseed.act({ type: "leave" });
  });
  await first(page, "rate-4").click();

  await first(page, "share").click();
  await expect(first(page, "qr")).toBeVisible();
  const file = await saved(page, "save-file");
  expect(cli("replay", file)).toMatchObject({ rating: 4, notes: [{ step: 2, text: note }] });
  await first(page, "share-seed").click();
  await expect(first(page, "share-text")).toHaveValue(/#seed=%3Cb%3E&mode=ruin&v=\d+$/);
  await first(page, "share-report").click();
  const report = await first(page, "share-text").inputValue();
  expect(report).toMatch(/&at=2&run=\w+\): =1\+1 &lt;img .* \\\[a\\\]/);
  expect(report).toMatch(/Build: \d+\.\d+\.\d+ \(\w+\)[^]*Chrome/);
  expect(report).not.toContain("<");

  await open("#");
  await moreModes(page);
  await first(page, "open-file").setInputFiles({ name: "run.txt", mimeType: "text/plain", buffer: Buffer.from(file) });
  await expect(first(page, "played")).toContainText("4/5");

  await open("#lab=links");
  await first(page, "chat-log").fill(`-Ana: ${file}\nBo: ${file.slice(0, -3)}`);
  await first(page, "read-links").click();
  await expect(page.getByTestId("link-row")).toContainText([note, "damaged"]);
  expect(await saved(page, "export-links")).toContain("1,'-Ana:,<b>,ruin,left,");
  await expect(page.locator("img:not(art-picture *, art-place *)")).toHaveCount(0);
});

test("a lost run says what ended it, and a long link says that it is too long for chat", async ({ page, open }) => {
  await open(cli("find", "--bot", "novice", "--outcome", "lost", "--count", "1", "--runs", "50").link);
  await expect(first(page, "cause")).toContainText(/depth \d+ · Beaten by/);
  await open(cli("play", "--bot", "novice", "--edition", "1").link);
  await first(page, "share").click();
  await expect(first(page, "too-long")).toBeVisible();
  await expect(first(page, "qr")).toBeHidden();
});

test("bot runs of every mode and edition have the same digest in Chrome as natively", async ({ page, open }) => {
  const scale = Number(process.env.RUINSEED_PARITY_SCALE ?? 1);
  test.setTimeout(120_000 * scale);
  await open("");
  const counts = { ruin: 15, stage: 8, field: 5, raid: 5, campaign: 1 };
  const players = ["1", "2"].flatMap((edition) => ["novice", "learner", "expert"].map((bot) => ["--edition", edition, "--bot", bot]));
  for (const [index, player] of players.entries()) {
    for (const [mode, count] of Object.entries(counts)) {
      const runs = cliLines("play", "--mode", mode, ...player, "--seed", String(index * 10_000), "--count", String(count * scale));
      expect(await page.evaluate((runs) => runs.map(({ link }) => window.ruinseed.open(link)), runs)).toEqual(runs);
    }
  }
});

test("a link shared during a battle opens in it, and a guest cannot rate a run by taking it over", async ({ page, open }) => {
  const { link } = cli("play", "--mode", "ruin", "--seed", "1");
  await open(link.replace("&run=", "&at=1&run="));
  await first(page, "take-over").click();
  await first(page, "latest").click();
  await expect(first(page, "played")).toBeVisible();
  await expect(first(page, "rate-4")).toBeHidden();

  await playFrom(page, link, "fight", { last: true });
  const { steps } = await summary(page);
  await first(page, "fight").click();
  await expect(first(page, "battle-clock")).toHaveText(/^[1-9]/);
  await first(page, "share").click();
  const shared = await first(page, "share-text").inputValue();
  expect(shared).toMatch(new RegExp(`&at=${steps}&ms=[1-9]`));
  await page.goto(shared);
  await expect(first(page, "play-battle")).toBeVisible();
});

test("the map stays mounted through fights and seeks", async ({ page, open }) => {
  await open(cli("play", "--seed", "3", "--mode", "ruin").link);
  const map = await first(page, "ruin-minimap").elementHandle();
  for (let step = 1; step < 12; step++) {
    await page.evaluate((step) => window.ruinseed.seek(step), step);
    await expect(first(page, "scrubber")).toHaveValue(String(step));
  }
  expect(await map.evaluate((element) => element.isConnected)).toBe(true);
});
