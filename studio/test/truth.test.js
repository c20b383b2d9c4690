// What the page shows and hands out is of the run, rig and view that it names.
import assert from "node:assert/strict";
import { after, test } from "node:test";
import * as studio from "./studio.js";

const { drop, figureOf, jib, openRig, pathIn, pathOf, saved, scratch, TRACE, type, visit } = studio;
const site = await studio.launch();
after(site.close);

test("a new View measures the run on show again", async (t) => {
  const page = await visit(t, site);
  const rig = { window: { min: -200, max: 200 } };
  await openRig(page, rig);
  const sized = TRACE.replace("trauma", "trauma,view_width,view_height").replace(
    /,\n/,
    ",,900,500\n",
  );
  await drop(page, "run.csv", sized);
  assert.equal(await figureOf(page, "off_screen_seconds"), 0);
  await studio.setView(page, 320, 180);
  const report = (trace, ...flags) =>
    JSON.parse(jib("report", scratch("run.csv", trace), ...flags, "--json")).off_screen_seconds;
  const truth = report(
    TRACE,
    "--rig",
    scratch("rig.json", JSON.stringify(rig)),
    "--view",
    "320x180",
  );
  assert.ok(truth > 1 && Math.abs((await figureOf(page, "off_screen_seconds")) - truth) < 0.01);
  assert.equal(report(await saved(page, "#save-trace")), truth);
  await studio.setView(page, "", "");
  assert.equal(await figureOf(page, "off_screen_seconds"), 0);
});

test("the Scene box and a link name the scene of the run on show", async (t) => {
  const page = await visit(t, site);
  await studio.record(page, 0.7);
  await page.selectOption("#scene", "grid");
  await page.click("#take");
  await page.locator("#take[aria-pressed=true]").waitFor();
  assert.equal(await page.inputValue("#scene"), "platformer");
  assert.match(await studio.linkOf(page), /scene=platformer/);
});

test("with rig B selected, the rig, the path and the trace are all B's", async (t) => {
  const page = await visit(t, site);
  await drop(page, "run.csv", TRACE);
  await page.selectOption("#compare", "rigs");
  await page.click("#slot-1");
  await openRig(page, { ease: { sharpness: 1 } });
  const rig = scratch("b.json", await saved(page, "#download"));
  const path = pathIn(jib("run", scratch("run.csv", TRACE), "--rig", rig));
  assert.deepEqual(await pathOf(page), path);
  assert.deepEqual(pathIn(jib("run", scratch("b.csv", await saved(page, "#save-trace")))), path);
});

test("the code dialog follows the rig", async (t) => {
  const page = await visit(t, site);
  await openRig(page);
  await type(page, "lead.sharpness", "9.75");
  await page.click("#code");
  assert.match(await page.inputValue("#snippet"), /lead\.sharpness = 9\.75;/);
  await page.keyboard.press("Control+z");
  assert.match(await page.inputValue("#snippet"), /lead\.sharpness = 2\.5;/);
});

test("old figures are marked on every frame while a long run is measured", async (t) => {
  const page = await visit(t, site);
  await openRig(page);
  await drop(page, "long.csv", studio.longTrace(60_000));
  const old = await figureOf(page, "max_lag");
  const frames = await page.evaluate(async () => {
    const [preset, frames] = [document.querySelector("#preset"), []];
    preset.value = "locked";
    preset.dispatchEvent(new Event("change"));
    do {
      await new Promise(requestAnimationFrame);
      const texts = ["#progress", "[data-figure=max_lag] b"].map((id) =>
        document.querySelector(id),
      );
      frames.push(texts.map((text) => text.textContent));
    } while (frames.at(-1)[0] !== "");
    return frames;
  });
  assert.deepEqual(frames.pop(), ["", "0"]);
  assert.ok(old > 0 && frames.length > 10);
  for (const [progress] of frames) assert.match(progress, /^Measuring/);
});

test("the demo keeps its figures as it goes round again", async (t) => {
  const page = await visit(t, site, { ...studio.SMALL, before: studio.longFrames });
  await page.selectOption("#scene", "grid");
  await page.locator("#clock", { hasText: "/" }).waitFor({ timeout: 60_000 });
  const reversals = await figureOf(page, "reversals");
  assert.ok(reversals > 2, `${reversals}`);
  assert.ok((await pathOf(page)).at(-1)[0] >= 10);
  await page.click("#play");
  await page.locator("#clock", { hasNotText: "/" }).waitFor();
});

test("a split screen is measured, looked back at and kept as it was played", async (t) => {
  const page = await visit(t, site, { ...studio.SMALL, before: studio.longFrames });
  await page.selectOption("#scene", "split");
  await page.click("#shapes");
  await studio.record(page, 3);
  const trace = await saved(page, "#save-trace");
  const [header, first] = trace.split("\n").map((line) => line.split(","));
  const canvas = await page.locator("#canvas").evaluate(({ width }) => width);
  assert.ok(Math.abs(2 * first[header.indexOf("view_width")] - canvas) < 5, "half the screen");
  assert.deepEqual(await pathOf(page), pathIn(jib("run", scratch("split.csv", trace))));
  const picture = await studio.pictureAt(page, 2.5);
  await studio.reload(page);
  await page.locator("#whose").waitFor();
  assert.ok((await studio.pictureAt(page, 2.5)) === picture, "both panes, after a reload");

  await page.click("#merge");
  await page.locator("#unmeasured").waitFor();
  assert.ok(await page.isHidden("#figures"));
  await page.click("#auto-tune");
  await page.getByRole("button", { name: "Search", exact: true }).click();
  await page.locator("#tuner").getByText("Turn Merge off").waitFor();
});
