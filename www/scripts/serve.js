// The development server, which redoes only what a saved file feeds. Usage: node serve.js ADDRESS PORT
import { createHash, randomUUID } from "node:crypto";
import { once } from "node:events";
import { existsSync, mkdirSync, rmSync, writeFileSync } from "node:fs";
import { createServer } from "node:http";
import { basename, dirname, join } from "node:path";
import { watch } from "chokidar";
import sirv from "sirv";
import { WebSocketServer } from "ws";
import { buildIcons } from "./icons.js";
import { isTable, pack, packTables } from "./pack.js";
import { page, sourceOf } from "./page.js";
import { compile, run } from "./programs.js";
import { generated, root } from "./site.js";
import { buildStyles } from "./styles.js";

/** An editor may save in several writes, and git changes many files at once. */
const SETTLE_MS = 100;
const BUILDING = '<!doctype html><meta http-equiv="refresh" content="2"><p>The game is not built yet; see the terminal. · 게임이 아직 빌드되지 않았습니다. 터미널을 확인해 주세요.';

const [address, wantedPort] = process.argv.slice(2);
/** @type {ServerState} */
const state = { page: randomUUID(), tables: "", lab: "none", isLabDue: true };
const closing = new AbortController();
let building = new AbortController();
let lastBuild = Promise.resolve();
let isPacked = false;

/** @param {unknown} error */
const messageOf = (error) => (error instanceof Error ? error.message : String(error));
/** @param {unknown} error */
const complain = (error) => console.error(messageOf(error));
/** @param {string} name @param {string[]} words */
const script = (name, ...words) => run(process.execPath, [`www/scripts/${name}`, ...words], closing.signal);
const hasGame = () => existsSync(join(programs, "web.js"));

/** @type {(request: import("node:http").IncomingMessage, response: import("node:http").ServerResponse) => Promise<unknown>} */
async function answer(request, response) {
  response.setHeader("Cache-Control", "no-store");
  request.url = new URL(request.url ?? "", "http://site").pathname;
  const name = request.url.split("/")[1] || "index.html";
  if (name === "index.html") return response.setHeader("Content-Type", "text/html; charset=utf-8").end(hasGame() ? page(state) : BUILDING);
  // It asks Cargo about every crate, so it waits until someone reads it.
  if (name === "credits.html") await script("credits.js");
  const source = sourceOf(name);
  sirv(source ? dirname(join(root, "www", source)) : programs, { dev: true })(request, response);
}

/** @param {Partial<ServerState>} change */
function announce(change) {
  Object.assign(state, change);
  for (const client of sockets.clients) client.send(JSON.stringify(state));
}

/** The page shows the same faults, so nothing waits for this. */
const printFaults = () => isPacked && hasGame() && script("check-tables.js", programs, join(generated, "tables.txt")).catch(() => {});

function tables() {
  let text;
  try {
    [text, isPacked] = [packTables(), true];
  } catch (error) {
    complain(error);
    [text, isPacked] = [pack([["fault", messageOf(error)]]), false];
  }
  const digest = createHash("sha256").update(text).digest("hex");
  if (digest === state.tables) return;
  writeFileSync(join(generated, "tables.txt"), text);
  // Pages hear at once, and their requests wait for the icons.
  announce({ tables: digest });
  console.log("Packed the tables");
  buildIcons(complain);
  printFaults();
}

function styles() {
  buildStyles();
  reload();
}

/** In a process of its own, since Node keeps the modules that it has imported. */
function art() {
  script("art.js").then(reload, complain);
}

function reload() {
  announce({ page: randomUUID() });
}

/** @param {AbortSignal} signal */
async function buildBoth(signal) {
  try {
    const isFirst = !hasGame();
    // The icons are looked for while the compiler works.
    const [isNew] = await Promise.all([compile("web", programs, signal), attempt(() => buildIcons(complain))]);
    if (isNew) reload();
    console.log(`The game is ready at http://127.0.0.1:${port}/`);
    if (isFirst) printFaults();
    if (await compile("lab", programs, signal)) state.lab = randomUUID();
    console.log("The lab is ready");
  } catch (error) {
    if (!signal.aborted) console.error(`${messageOf(error)}; the page keeps the last good build`);
  }
  if (!signal.aborted) announce({ isLabDue: false });
}

function rust() {
  building.abort();
  const { signal } = (building = new AbortController());
  announce({ isLabDue: true });
  lastBuild = lastBuild.then(() => (signal.aborted ? undefined : buildBoth(signal)));
}

/** @param {() => void} job */
function attempt(job) {
  try {
    job();
  } catch (error) {
    complain(error);
  }
}

/** @param {string} path */
function jobFor(path) {
  if (/^\.|^#|~$/.test(basename(path))) return;
  if (/^(src\/|data\/guide\/|Cargo\.|build\.rs)/.test(path)) return rust;
  if (/^(data|editions)\//.test(path)) return isTable(basename(path)) || path.endsWith("fingerprint.txt") ? tables : undefined;
  if (path.startsWith("www/art/")) return art;
  if (path.startsWith("www/styles/")) return styles;
  if (/^www\/[^/]+\.(js|html)$/.test(path)) return reload;
}

const server = createServer((request, response) => answer(request, response).catch((error) => response.writeHead(500).end(messageOf(error))));
await once(server.listen(Number(wantedPort), address), "listening").catch((error) => {
  console.error(`${messageOf(error)}. Set PORT to use another port.`);
  process.exit(1);
});
const { port } = /** @type {import("node:net").AddressInfo} */ (server.address());
const sockets = new WebSocketServer({ server }).on("connection", (client) => client.on("error", complain).send(JSON.stringify(state)));
const programs = join(root, `target/served/${port}`);
rmSync(programs, { recursive: true, force: true });
for (const folder of [programs, generated]) mkdirSync(folder, { recursive: true });

for (const signal of ["SIGINT", "SIGTERM", "SIGHUP"]) process.on(signal, () => process.exit());
process.on("exit", () => [building, closing].forEach((jobs) => jobs.abort()));

/** @type {Map<() => void, NodeJS.Timeout>} */
const timers = new Map();
const sources = ["Cargo.toml", "Cargo.lock", "build.rs", "src", "data", "editions", "www"];
const watcher = watch(sources, { cwd: root, ignoreInitial: true, ignored: /[/]www[/](node_modules|generated|test-results)$/ });
watcher.on("error", complain).on("all", (_, path) => {
  const job = jobFor(path);
  if (!job) return;
  clearTimeout(timers.get(job));
  timers.set(job, setTimeout(attempt, SETTLE_MS, job));
});
await once(watcher, "ready");
console.log(`The game will be at http://127.0.0.1:${port}/ once it is built`);
[rust, tables, styles, art].forEach(attempt);
