// Most chat apps show a link's picture only if its address is absolute, which takes knowing where the site will be.
import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";

const { RUINSEED_SITE: site, TRUNK_STAGING_DIR: staged = "dist" } = process.env;
if (site) {
  const page = join(staged, "index.html");
  const picture = new URL("preview.jpg", site.endsWith("/") ? site : `${site}/`);
  writeFileSync(page, readFileSync(page, "utf8").replace('content="preview.jpg"', `content="${picture}"`));
}
