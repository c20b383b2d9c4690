import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { after, test } from "node:test";
import * as studio from "./studio.js";

const { drop, jib, notice, pathIn, pathOf, scratch, visit } = studio;
const site = await studio.launch();
after(site.close);

const level = (name) => join(studio.ROOT, "levels", name);
const give = (page, name) => drop(page, name, readFileSync(level(name)));
const sceneOf = (page) => page.locator("#scene option:checked").textContent();

/** Across the quarry, through its rooms and zones. */
const WALK = `t,x,y\n${Array.from({ length: 200 }, (_, i) => `${i / 20},${40 + 12 * i},300\n`).join("")}`;
const walked = (...more) =>
  pathIn(jib("run", scratch("walk.csv", WALK), "--rig", "platformer", ...more));

test("a map opens with the files that it names, and a trace plays on it", async (t) => {
  const page = await visit(t, site);
  const loaded = () => performance.getEntriesByType("resource").map(({ name }) => name);
  assert.doesNotMatch(String(await page.evaluate(loaded)), /map-(host|loader)/);
  assert.match(await give(page, "quarry.tmx"), /there is no file quarry\.tsx/);
  assert.equal(await sceneOf(page), "platformer");
  assert.match(await give(page, "quarry.tsx"), /^Opened quarry\.tmx.*tiles\.png/s);
  await page.click("#notice button");
  await page.setInputFiles("#file", ["tiles.png", "far.png", "near.png"].map(level));
  assert.equal(await notice(page), "Opened quarry.tmx.");

  await drop(page, "walk.csv", WALK);
  const expected = walked("--map", level("quarry.tmx"));
  assert.notDeepEqual(expected, walked());
  await studio.reload(page);
  assert.equal(await sceneOf(page), "quarry.tmx");
  assert.deepEqual(await pathOf(page), expected);

  const saved = await studio.saved(page, "#save-trace");
  assert.deepEqual(pathIn(jib("run", scratch("saved.csv", saved))), expected);
  const elsewhere = await visit(t, site);
  await drop(elsewhere, "saved.csv", saved);
  assert.deepEqual(await pathOf(elsewhere), expected, "on its own level, with no map");
});

test("an LDtk project opens", async (t) => {
  const page = await visit(t, site);
  const levels = [
    { identifier: "Hall", worldX: 0, worldY: 0, pxWid: 900, pxHei: 700, layerInstances: [] },
  ];
  const project = JSON.stringify({ jsonVersion: "1.5.3", worldLayout: "Free", defs: {}, levels });
  assert.equal(await drop(page, "hall.ldtk", project), "Opened hall.ldtk.");
  await drop(page, "walk.csv", WALK);
  assert.deepEqual(await pathOf(page), walked("--map", scratch("hall.ldtk", project)));
});

test("a dropped folder opens its map, or is called a folder", studio.DEVTOOLS, async (t) => {
  const page = await visit(t, site);
  for (const [folder, news] of [
    ["traces", /^traces: is a folder/],
    ["levels", /^Opened quarry\.tmx\.$/],
  ]) {
    await studio.dropReal(page, join(studio.ROOT, folder));
    await page.locator("#notice p", { hasText: news }).waitFor();
  }
});
