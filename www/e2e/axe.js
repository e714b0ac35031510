// What axe-core finds seriously wrong with the page.
import axe from "axe-core";

export async function axeFaults(page) {
  // Loading it takes longer than an analysis, so a page gets it once.
  if (!(await page.evaluate(() => "axe" in window))) await page.evaluate(axe.source);
  const violations = await page.evaluate(async () => (await window.axe.run({ resultTypes: ["violations"] })).violations);
  const serious = violations.filter(({ impact }) => ["serious", "critical"].includes(impact));
  return serious.map(({ id, nodes }) => `${id}: ${nodes.length} such as ${nodes[0].target}`);
}
