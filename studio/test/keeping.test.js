// Nothing that the designer made is lost.
import assert from "node:assert/strict";
import { after, test } from "node:test";
import * as studio from "./studio.js";

const { drop, jib, newTab, openRig, pathIn, pathOf, record, reload, RIG, rigOf } = studio;
const { replay, runsOf, scratch, TRACE, type, untilClock, visit } = studio;
const site = await studio.launch();
after(site.close);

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

/** Returns the recording so far, as the target's t, x and y. */
async function pauseRecording(page) {
  await page.click("#pause");
  await page.locator("#pause[aria-pressed=true]").waitFor();
  return pathIn(await studio.saved(page, "#save-trace"));
}

test("a reload in mid-recording keeps every row, and Cancel none", async (t) => {
  const page = await visit(t, site);
  page.on("dialog", (dialog) => dialog.accept());
  await page.click("#record");
  await untilClock(page, 0.3);
  await page.keyboard.press("k"); // a shake adds a column to the trace
  await untilClock(page, 1.5);
  const rows = await pauseRecording(page);
  const path = await pathOf(page);
  assert.deepEqual(await runsOf(page), []);
  await reload(page);
  await replay(page, "Recording 1");
  assert.deepEqual(pathIn(await studio.saved(page, "#save-trace")), rows);
  assert.deepEqual(await pathOf(page), path);

  const count = async () => (await studio.storedKeys(page, "jib-studio-take")).length;
  await page.click("#record");
  await studio.until(async () => (await count()) === 2);
  await page.click("#cancel");
  await studio.until(async () => (await count()) === 1);
  await reload(page);
  assert.deepEqual(await runsOf(page), ["Recording 1"]);
});

test("a recording is stored as it grows, for a tab that dies with no warning", async (t) => {
  const page = await visit(t, site);
  await page.click("#record");
  await untilClock(page, 0.5);
  const rows = await pauseRecording(page);
  const other = await newTab(page, site.url);
  await studio.until(async () => {
    await page.bringToFront(); // only a tab in front has frames
    await studio.passFrames(page, 10);
    await other.bringToFront();
    if ((await runsOf(other)).length === 0) return false;
    await replay(other, "Recording 1");
    return (await pathOf(other)).length === rows.length;
  });
  assert.deepEqual(pathIn(await studio.saved(other, "#save-trace")), rows);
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
