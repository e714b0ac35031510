// What the scripts share: their folders, the built site on loopback, and the release CLI.
import { execFileSync } from "node:child_process";
import { existsSync, readFileSync, realpathSync } from "node:fs";
import { createServer } from "node:http";
import { extname, join, normalize } from "node:path";
import { fileURLToPath } from "node:url";
import { gzipSync } from "node:zlib";

export const root = fileURLToPath(new URL("../..", import.meta.url));
export const generated = join(root, "www/generated");

/**
 * Whether Node was started on this module, as Trunk's hooks are.
 * @param {string} url
 */
export const isMain = (url) => fileURLToPath(url) === realpathSync(process.argv[1]);

/** @type {Record<string, string>} */
const TYPES = { ".html": "text/html", ".js": "text/javascript", ".css": "text/css", ".txt": "text/plain", ".json": "application/json", ".svg": "image/svg+xml", ".wasm": "application/wasm" };

/**
 * Serves `dist/` gzipped, as a static host does, and counts the bytes.
 * @returns {Promise<{ url: string, sent: Map<string, number>, close(): void }>}
 */
export async function serveSite() {
  /** @type {Map<string, Buffer>} */
  const packed = new Map();
  /** @type {Map<string, number>} */
  const sent = new Map();
  const server = createServer((request, response) => {
    const name = normalize(new URL(request.url ?? "", "http://site").pathname).slice(1) || "index.html";
    const file = join(root, "dist", name);
    if (!extname(name) || !existsSync(file)) return void response.writeHead(404).end();
    const body = packed.get(name) ?? gzipSync(readFileSync(file), { level: 9 });
    packed.set(name, body);
    sent.set(name, body.length);
    response.writeHead(200, { "content-type": TYPES[extname(name)] ?? "application/octet-stream", "content-encoding": "gzip" }).end(body);
  });
  await new Promise((listening) => server.listen(0, "127.0.0.1", () => listening(null)));
  const { port } = /** @type {import("node:net").AddressInfo} */ (server.address());
  return { url: `http://127.0.0.1:${port}/`, sent, close: () => server.close() };
}

/**
 * @param {string} words
 * @param {string} [input]
 * @returns {any[]} each line of the command's JSON
 */
export function cli(words, input) {
  const options = { input, encoding: /** @type {const} */ ("utf8"), maxBuffer: 1e9 };
  const lines = execFileSync(join(root, "target/release/ruinseed"), [...words.split(" "), "--json"], options).trim().split("\n");
  return lines.map((line) => JSON.parse(line));
}

/** The controls that move a run on, in the order that a player would reach for them. */
export const CONTROLS = ["continue", "skip", "card", "fight", "pull", "lever", "rest", "pack-find", "walk-on", "discard", "exit"];

/** @param {string} id */
export const usable = (id) => `[data-testid="${id}"]:not(:disabled, [inert] *)`;
