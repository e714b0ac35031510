// Reads the `data-trunk` links of index.html, so that the development server shows the page that Trunk would build.
import { readFileSync } from "node:fs";
import { basename, join } from "node:path";
import { escape, fill } from "./html.js";
import { oldestBrowsers } from "./oldest.js";
import { root } from "./site.js";

const LINK = /<link\s+data-trunk\s[^>]*>/g;

/** @param {string} name */
const read = (name) => readFileSync(join(root, "www", name), "utf8");

/**
 * @param {string} tag
 * @returns {Record<string, string>}
 */
const attributes = (tag) => Object.fromEntries([...tag.matchAll(/\s([\w-]+)(?:="([^"]*)")?/g)].map(([, name, value = ""]) => [name, value]));

const links = () => (read("index.html").match(LINK) ?? []).map(attributes);

/**
 * The path in `www/` of the file or folder that the site has under this name.
 * @param {string} name
 */
export const sourceOf = (name) => links().find(({ rel, href }) => /^(copy-|icon$)/.test(rel) && basename(href) === name)?.href;

/** @param {Record<string, string>} link */
function element({ rel, href, "data-bin": bin, "data-type": type }) {
  if (rel === "icon") return `<link rel="icon" href="${basename(href)}" />`;
  if (rel === "inline") return href.endsWith(".css") ? `<style>${read(href)}</style>` : `<script>${read(href)}</script>`;
  if (rel === "rust") return type === "worker" ? "" : `<script type="module">import init from "./${bin}.js"; await init();</script>`;
  if (rel.startsWith("copy-")) return "";
  throw new Error(`www/scripts/page.js does not know rel="${rel}"`);
}

/** @param {ServerState} state */
export function page(state) {
  const client = `<script data-state="${escape(JSON.stringify(state))}">${read("reload.js")}</script>`;
  const html = read("index.html")
    .replace("</title>", (title) => title + client)
    .replace(LINK, (tag) => element(attributes(tag)));
  return fill(html, { STAMP: "serve", SEAL: "", BROWSERS: oldestBrowsers });
}
