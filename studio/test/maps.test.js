import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { after, test } from "node:test";
import * as studio from "./studio.js";

const { drop, jib, notice, pathIn, pathOf, scratch, visit } = studio;
const { newTab, record, reload, replay, sceneOf } = studio;
const site = await studio.launch();
after(site.close);

const level = (name) => join(studio.ROOT, "levels", name);
const give = (page, name) => drop(page, name, readFileSync(level(name)));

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

/** One room, whose left edge tells the maps apart. */
const hall = (x) =>
  JSON.stringify({
    type: "map",
    orientation: "orthogonal",
    width: 300,
    height: 60,
    tilewidth: 16,
    tileheight: 16,
    tilesets: [],
    layers: [
      {
        type: "objectgroup",
        name: "camera",
        objects: [{ id: 1, type: "room", x, y: 0, width: 2000, height: 900 }],
      },
    ],
  });

/** A trace that names its map, as a game's does. */
const walkOn = (name) => `t,x,y,played_in\n0,410,300,levels/${name}\n1,420,300,\n`;

const mapsOf = async (page) =>
  (await page.locator("#scene option").allTextContents()).filter((label) => label.includes("."));

async function chooseMap(page, label) {
  await page.selectOption("#scene", { label });
  await page.locator("#about", { hasText: "your own" }).waitFor();
}

async function untilStored(page, count) {
  await studio.until(
    async () => (await studio.storedKeys(page, "jib-studio-map")).length === count,
  );
}

test("a map is kept for as long as a tab or a run uses it", async (t) => {
  const page = await visit(t, site);
  await drop(page, "a.tmj", hall(400));
  await record(page, 0.3);
  const [picture, path] = [await studio.pictureAt(page, 0.2), await pathOf(page)];
  await drop(page, "b.tmj", hall(300));
  await page.selectOption("#scene", "grid");
  await reload(page);
  assert.deepEqual([await sceneOf(page), await mapsOf(page)], ["grid", ["a.tmj", "b.tmj"]]);

  const other = await newTab(page, site.url);
  const close = async (tab, label) => {
    await tab.selectOption("#scene", "grid");
    await chooseMap(tab, label);
    await tab.click("#close-map");
    await studio.until(async () => !(await mapsOf(tab)).includes(label));
  };
  for (const label of ["a.tmj", "b.tmj"]) await close(other, label);
  await drop(other, "c.tmj", hall(200));
  await page.bringToFront();
  await reload(page);
  await close(page, "a.tmj");
  await chooseMap(page, "b.tmj");
  await reload(page);
  assert.deepEqual([await sceneOf(page), await mapsOf(page)], ["b.tmj", ["b.tmj"]]);
  await replay(page, "Recording 1");
  assert.deepEqual([await sceneOf(page), await pathOf(page)], ["a.tmj", path]);
  assert.ok((await studio.pictureAt(page, 0.2)) === picture);

  await close(page, "b.tmj");
  await close(page, "a.tmj");
  await untilStored(page, 2);
  page.once("dialog", (dialog) => dialog.accept());
  await page.click("#delete");
  await untilStored(page, 1);
  await other.bringToFront();
  await reload(other);
  assert.equal(await sceneOf(other), "c.tmj");
});

test("a run plays on the map that it names, or on the edit of it that is on show", async (t) => {
  const page = await visit(t, site);
  const pathOn = (x) =>
    pathIn(
      jib(
        "run",
        scratch("w.csv", walkOn("a.tmj")),
        "--rig",
        "platformer",
        "--map",
        scratch("a.tmj", hall(x)),
      ),
    );
  assert.notDeepEqual(pathOn(400), pathOn(350));
  await drop(page, "mine.json", jib("presets", "platformer"));
  await drop(page, "a.tmj", hall(400));
  await drop(page, "b.tmj", hall(300));
  assert.equal(await drop(page, "w.csv", walkOn("a.tmj")), "Opened w.csv.");
  assert.deepEqual([await sceneOf(page), await pathOf(page)], ["a.tmj", pathOn(400)]);
  for (const x of [380, 350]) await drop(page, "a.tmj", hall(x));
  assert.deepEqual(await mapsOf(page), ["a.tmj (earlier)", "b.tmj", "a.tmj"]);
  await untilStored(page, 3);
  await replay(page, "w.csv");
  assert.match(await notice(page), /was played on another version of a\.tmj/);
  assert.deepEqual(await pathOf(page), pathOn(350));
  await page.selectOption("#scene", "grid");
  await replay(page, "w.csv");
  assert.deepEqual([await sceneOf(page), await pathOf(page)], ["a.tmj (earlier)", pathOn(400)]);
});

test("a plain trace leaves the map when the scene does", async (t) => {
  const page = await visit(t, site);
  await drop(page, "mine.json", jib("presets", "platformer"));
  await drop(page, "a.tmj", hall(0));
  await drop(page, "walk.csv", WALK);
  assert.notDeepEqual(await pathOf(page), walked());
  await page.selectOption("#scene", "grid");
  await replay(page, "walk.csv");
  assert.deepEqual([await sceneOf(page), await pathOf(page)], ["grid", walked()]);
});

test("a dropped folder's project is found beside its maps", studio.DEVTOOLS, async (t) => {
  const members = [{ name: "camera_ignore", type: "bool", value: true }];
  const propertyTypes = [{ id: 1, name: "room", type: "class", useAs: ["object"], members }];
  const folder = dirname(scratch("game/walk.csv", WALK));
  scratch("game/projects/.tiled-project", JSON.stringify({ folders: ["../maps"], propertyTypes }));
  const expected = walked("--map", scratch("game/maps/a.tmj", hall(400)));
  assert.notDeepEqual(expected, walked("--map", scratch("a.tmj", hall(400))));
  const page = await visit(t, site);
  await studio.dropReal(page, folder);
  assert.equal(await notice(page), "Opened a.tmj.");
  await drop(page, "walk.csv", WALK);
  assert.deepEqual(await pathOf(page), expected);
});
