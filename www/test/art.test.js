// The art against the tables that it stands for.
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { parse } from "csv-parse/sync";
import { POSES } from "../art/pen.js";
import { drawSheets } from "../scripts/art.js";

const sheets = await drawSheets();
const rows = (...tables) => tables.flatMap((name) => parse(readFileSync(new URL(`../../data/${name}.csv`, import.meta.url)), { columns: true, bom: true }));
const drawn = (folder) => [...sheets.keys()].filter((name) => name.startsWith(`${folder}/`)).map((name) => name.split("/")[1]).sort();
const distinct = (values) => [...new Set(values)].sort();

test("every hero, monster and foe has a figure, and every figure is worn", () => {
  assert.deepEqual(distinct(rows("heroes", "monsters", "foes").map(({ id, figure }) => figure || `${id} has none`)), drawn("figures"));
});

test("no two rows of a table share a figure, and each pose is its own", () => {
  for (const table of ["heroes", "monsters", "foes"]) assert.equal(distinct(rows(table).map(({ figure }) => figure)).length, rows(table).length, table);
  for (const name of drawn("figures")) assert.equal(distinct(POSES.map((pose) => sheets.get(`figures/${name}`)[pose].art)).length, POSES.length, name);
});

test("every place has a backdrop in which something moves", () => {
  assert.deepEqual(distinct([...rows("archetypes", "regions", "stages", "map_info").map(({ id }) => id), "academy", "title"]), drawn("places"));
  for (const name of drawn("places")) assert.ok(Object.values(sheets.get(`places/${name}`)).some(({ motion }) => motion), name);
});

test("every awakening has a spectacle, every attribute a shot and a burst, and every gimmick a switch", () => {
  const [awakenings, blows, rooms] = ["awakenings", "blows", "rooms"].map((name) => sheets.get(`props/${name}`));
  for (const { id } of rows("cards").filter((card) => card.class === "awakening")) assert.ok(awakenings[id]?.motion && awakenings[`${id}_bit`], id);
  for (const { id } of rows("tags").filter(({ kind }) => kind === "attribute")) assert.ok(blows[`${id}_shot`] && blows[`${id}_burst`], id);
  for (const { id } of rows("gimmicks")) assert.ok(rooms[`switch_${id}`], id);
});

test("no drawing has a hole in it", () => {
  for (const [name, sheet] of sheets) assert.doesNotMatch(JSON.stringify(sheet), /undefined|NaN|\[object/, name);
});

test("the colours that tint names can be read on a panel", () => {
  const channel = (value) => (value <= 0.04045 ? value / 12.92 : ((value + 0.055) / 1.055) ** 2.4);
  const light = (color) => [0.2126, 0.7152, 0.0722].reduce((sum, weight, index) => sum + weight * channel(parseInt(color.substr(1 + 2 * index, 2), 16) / 255), 0.05);
  assert.deepEqual(rows("heroes", "monsters", "foes").filter(({ color }) => light(color) / light("#1a1428") < 4.5).map(({ id, color }) => `${id} ${color}`), []);
});
