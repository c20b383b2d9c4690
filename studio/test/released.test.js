// What the released studios left in Chromium's storage and clipboard opens whole.
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { after, test } from "node:test";
import * as studio from "./studio.js";

const {
  drop,
  jib,
  newTab,
  pathIn,
  pathOf,
  reload,
  replay,
  rigOf,
  runsOf,
  sceneOf,
  scratch,
  TRACE,
  visit,
} = studio;
const site = await studio.launch();
after(site.close);

const leftBy = (version) =>
  JSON.parse(readFileSync(join(import.meta.dirname, `released-${version}.json`)));
const [released, second] = [leftBy("0.1.0"), leftBy("0.2.0")];
const work = JSON.parse(released.work);

/** 0.1.0 had one take; 0.2.0 had runs, and one map. */
async function storeAs({ work, take, runs = {}, map }) {
  localStorage.setItem("jib-studio", work);
  const request = indexedDB.open("keyval-store");
  request.onupgradeneeded = () => request.result.createObjectStore("keyval");
  await new Promise((resolve) => (request.onsuccess = resolve));
  const transaction = request.result.transaction("keyval", "readwrite");
  const put = (key, value) => transaction.objectStore("keyval").put(value, key);
  if (take) put("jib-studio-take", { bytes: new TextEncoder().encode(take.text), name: take.name });
  for (const [key, { name, text }] of Object.entries(runs))
    put(key, { name, bytes: new Blob([text]) });
  const files = Object.entries(map?.files ?? {}).map(([path, text]) => [path, new Blob([text])]);
  if (map) put(map.key, { path: map.path, files: new Map(files) });
  await new Promise((resolve) => (transaction.oncomplete = resolve));
}

/** A tab that opens on what a release stored. It is stored from a page that is not the studio. */
async function tabOn(t, left) {
  const first = await visit(t, site);
  await first.goto(`${site.url}licenses.txt`);
  await first.evaluate(storeAs, left);
  return newTab(first, site.url);
}

test("work that 0.1.0 saved opens whole", async (t) => {
  const page = await tabOn(t, released);
  const boxes = ["#scene", "#compare", "#width", "#height"].map((box) => page.inputValue(box));
  assert.deepEqual(await Promise.all(boxes), ["platformer", "rigs", "400", "300"]);
  assert.equal(await page.getAttribute("#players", "aria-pressed"), "true");
  assert.equal(await page.textContent("#caption"), "recording");
  assert.deepEqual(pathIn(await studio.saved(page, "#save-trace")), pathIn(released.take.text));

  const after = async (button) => {
    await page.click(button);
    return rigOf(page);
  };
  const rigIn = (slots, index) => JSON.parse(slots[index].rig);
  assert.deepEqual(await rigOf(page), rigIn(work.slots, 0));
  assert.deepEqual(await after("#redo"), rigIn(work.future[0], 0));
  for (const slots of [work.slots, work.past.at(-1), work.past[0]])
    assert.deepEqual(await after("#undo"), rigIn(slots, 0));
  assert.deepEqual(await after("#slot-1"), rigIn(work.slots, 1));
  assert.deepEqual(await after("#undo"), rigIn(work.past[0], 1));
  assert.ok(await page.isDisabled("#undo"));

  await drop(page, "run.csv", TRACE);
  await reload(page);
  assert.deepEqual(await runsOf(page), ["recording", "run.csv"]);
});

test("a link that 0.1.0 made opens whole", async (t) => {
  const page = await visit(t, site);
  await page.selectOption("#scene", "grid");
  await page.goto(site.url + released.link);
  assert.match(await studio.notice(page), /^Opened/);
  assert.equal(await page.inputValue("#scene"), "platformer");
  assert.deepEqual(await rigOf(page), JSON.parse(work.slots[0].rig));
});

async function checkSettingsOf020(page) {
  const boxes = ["#scene", "#width", "#height"].map((box) => page.inputValue(box));
  assert.deepEqual(await Promise.all(boxes), ["grid", "400", "300"]);
  assert.equal(await page.getAttribute("#players", "aria-pressed"), "true");
  assert.deepEqual(await rigOf(page), JSON.parse(JSON.parse(second.work).slots[0].rig));
}

test("work that 0.2.0 saved opens whole, and its runs keep its map", async (t) => {
  const page = await tabOn(t, second);
  await checkSettingsOf020(page);
  const rig = scratch("rig.json", await studio.saved(page, "#download"));
  const hall = scratch("hall.tmj", second.map.files["hall.tmj"]);
  await page.selectOption("#scene", { label: "hall.tmj" });
  await page.click("#close-map");
  await page.locator("#close-map").waitFor({ state: "hidden" });
  await reload(page);
  for (const { name, text } of Object.values(second.runs)) {
    await replay(page, name);
    assert.equal(await sceneOf(page), "hall.tmj");
    assert.deepEqual(pathIn(await studio.saved(page, "#save-trace")).at(-1), pathIn(text).at(-1));
  }
  const walk = scratch("walk.csv", Object.values(second.runs).at(-1).text);
  assert.deepEqual(
    await pathOf(page),
    pathIn(jib("run", walk, "--rig", rig, "--map", hall, "--view", "400x300")),
  );
  await page.click("#undo");
  assert.deepEqual(await rigOf(page), studio.RIG);

  const onMap = await tabOn(t, {
    ...second,
    work: JSON.stringify({ ...JSON.parse(second.work), scene: "map" }),
  });
  assert.equal(await sceneOf(onMap), "hall.tmj");
});

test("a link that 0.2.0 made opens whole", async (t) => {
  const page = await visit(t, site);
  await page.goto(site.url + second.link);
  assert.match(await studio.notice(page), /^Opened/);
  await studio.passFrames(page, 2);
  await checkSettingsOf020(page);
});
