// Nothing that the designer made is lost.
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { after, test } from "node:test";
import * as studio from "./studio.js";

const { drop, jib, newTab, openRig, pathIn, pathOf, record, reload, RIG, rigOf } = studio;
const { scratch, TRACE, type, untilClock, visit } = studio;
const site = await studio.launch();
after(site.close);

const runsOf = (page) => page.locator("#runs option").allTextContents();

async function replay(page, label) {
  await page.selectOption("#runs", { label });
  await page.locator("#caption").getByText(label, { exact: true }).waitFor();
}

test("runs are kept side by side, until one is deleted", async (t) => {
  const page = await visit(t, site);
  await record(page, 0.7);
  const recorded = await pathOf(page);
  await drop(page, "run.csv", TRACE);
  await drop(page, "run.csv", "t,x,y\n0,1,2\n");
  await reload(page);
  assert.deepEqual(await runsOf(page), ["Recording 1", "run.csv", "run.csv (2)"]);
  await replay(page, "Recording 1");
  assert.deepEqual(await pathOf(page), recorded);

  page.once("dialog", (dialog) => dialog.accept("First jump"));
  await page.click("#rename");
  await replay(page, "run.csv");
  for (const answer of ["dismiss", "accept"]) {
    page.once("dialog", (dialog) => dialog[answer]());
    await page.click("#delete");
  }
  await page.locator("#demo[aria-pressed=true]").waitFor();
  assert.deepEqual(await runsOf(await newTab(page, site.url)), ["First jump", "run.csv (2)"]);
});

test("a recording outlasts a double click, a new scene or a file, and can be cancelled", async (t) => {
  const page = await visit(t, site);
  const endings = [
    () => studio.doubleClick(page, "#record"),
    () => page.selectOption("#scene", "grid"),
    () => page.click("#cancel"),
    async () => {
      await drop(page, "bad.csv", "nothing");
      assert.equal(await page.getAttribute("#record", "aria-pressed"), "true");
      await drop(page, "run.csv", TRACE);
    },
  ];
  for (const end of endings) {
    await studio.doubleClick(page, "#record");
    await untilClock(page, 0.7);
    await end();
    await page.locator("#record[aria-pressed=false]").waitFor();
  }
  const recordings = ["Recording 1", "Recording 2", "Recording 3"];
  assert.deepEqual((await runsOf(page)).sort(), [...recordings, "run.csv"]);
  for (const name of recordings) {
    await replay(page, name);
    assert.ok((await pathOf(page)).at(-1)[0] > 0.6, name);
  }
});

test("a reload as soon as a 60 MB trace is on show brings it back", async (t) => {
  const page = await visit(t, site);
  await drop(page, "run.csv", TRACE);
  const rows = Array.from({ length: 60_000 }, (_, t) => `${t},0,0,${"x".repeat(1000)}\n`);
  const file = scratch("large.csv", `t,x,y,note\n${rows.join("")}`);
  await page.setInputFiles("#file", file);
  const caption = page.locator("#caption", { hasText: "large.csv" });
  await caption.waitFor({ timeout: 60_000 });
  await page.reload();
  await caption.waitFor({ timeout: 60_000 });
});

test("one tab never overwrites the rig that another saved", async (t) => {
  const older = await visit(t, site);
  const untilSaved = (page, text) =>
    page.waitForFunction((text) => sessionStorage.getItem("jib-studio")?.includes(text), text);
  const newer = await newTab(older, site.url);
  await openRig(newer);
  await untilSaved(newer, "mine");
  await newer.close();
  await older.click("#slow");
  await untilSaved(older, '"slow":true');
  const third = await newTab(older, site.url);
  assert.deepEqual(await rigOf(third), RIG);
  await third.close();

  await older.selectOption("#preset", "locked");
  await untilSaved(older, '"locked"');
  const fourth = await newTab(older, site.url);
  await fourth.selectOption("#preset", { label: "mine" });
  assert.deepEqual(await rigOf(fourth), RIG);
});

test("a scene brings its preset only until one is chosen", async (t) => {
  const page = await visit(t, site);
  const presetIn = async (scene) => {
    await page.selectOption("#scene", scene);
    return page.inputValue("#preset");
  };
  const ofGrid = await presetIn("grid");
  assert.notEqual(await presetIn("platformer"), ofGrid);
  await page.selectOption("#preset", ofGrid);
  assert.deepEqual([await presetIn("grid"), await presetIn("platformer")], [ofGrid, ofGrid]);
});

test("a reload keeps both rigs, the undo history and the run", async (t) => {
  const page = await visit(t, site);
  await record(page, 1);
  await openRig(page);
  await type(page, "lead.sharpness", "9");
  await page.selectOption("#compare", "rigs");
  await page.click("#slot-1");
  await openRig(page, { leash: { radius: 33 } });
  const look = async () => [
    await page.textContent("#labels"),
    await rigOf(page),
    await pathOf(page),
  ];
  const before = await look();
  await reload(page);
  assert.deepEqual(await look(), before);
  await page.click("#undo");
  assert.deepEqual(await rigOf(page), JSON.parse(jib("presets", "smooth")));
});

// What the 0.1.0 studio left in Chromium's storage and clipboard.
const released = JSON.parse(readFileSync(join(import.meta.dirname, "released-0.1.0.json")));
const work = JSON.parse(released.work);

async function storeAs010({ work, take }) {
  localStorage.setItem("jib-studio", work);
  const request = indexedDB.open("keyval-store");
  request.onupgradeneeded = () => request.result.createObjectStore("keyval");
  await new Promise((resolve) => (request.onsuccess = resolve));
  const transaction = request.result.transaction("keyval", "readwrite");
  const value = { bytes: new TextEncoder().encode(take.text), name: take.name };
  transaction.objectStore("keyval").put(value, "jib-studio-take");
  await new Promise((resolve) => (transaction.oncomplete = resolve));
}

test("work that 0.1.0 saved opens whole", async (t) => {
  const first = await visit(t, site);
  await first.evaluate(storeAs010, released);
  const page = await newTab(first, site.url);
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
