import assert from "node:assert/strict";
import { after, test } from "node:test";
import * as studio from "./studio.js";

const { drop, jib, pathIn, pathOf, rigOf, saved, scratch, slide, TRACE, type, visit } = studio;
const site = await studio.launch();
after(site.close);

const figure = (page, key) => page.locator(`[data-figure=${key}]`);
const picture = (page, canvas) => page.locator(canvas).evaluate((element) => element.toDataURL());

async function stopAt(page, seconds) {
  await page.locator("#scrub").fill(String(seconds));
  await page.locator("#clock", { hasText: `${seconds.toFixed(1)} /` }).waitFor();
}

test("a slider changes the path, and jib run gives that path with the downloaded rig", async (t) => {
  const page = await visit(t, site);
  await drop(page, "run.csv", TRACE);
  await stopAt(page, 2);
  const pictures = () =>
    Promise.all(["#canvas", "figure:last-child canvas"].map((c) => picture(page, c)));
  const [before, drawn] = [await pathOf(page), await pictures()];
  await slide(page, "ease.sharpness x", 0.05);
  await studio.passFrames(page, 4);
  const path = await pathOf(page);
  assert.ok(path.some(([, x], row) => Math.abs(x - before[row][1]) > 50));
  (await pictures()).forEach((now, index) => assert.ok(now !== drawn[index]));

  const files = [
    scratch("run.csv", TRACE),
    "--rig",
    scratch("rig.json", await saved(page, "#download")),
  ];
  assert.deepEqual(path, pathIn(jib("run", ...files)));
  const report = JSON.parse(jib("report", ...files, "--json"));
  for (const key of ["mean_lag", "max_lag", "peak_speed", "reversals"]) {
    const shown = Number(await figure(page, key).locator("b").textContent());
    assert.ok(Math.abs(shown - report[key]) <= 0.5, `${key}: ${shown}, not ${report[key]}`);
  }
});

test("a recording replays, scrubs, and gives the same path in jib run", async (t) => {
  const page = await visit(t, site);
  await page.click("#record");
  await studio.untilClock(page, 2.5);
  await page.click("#record");
  await page.locator("#take[aria-pressed=true]").waitFor();
  await stopAt(page, 2);
  const late = await picture(page, "#canvas");
  await stopAt(page, 0.5);
  assert.ok((await picture(page, "#canvas")) !== late);
  await stopAt(page, 2);
  assert.ok((await picture(page, "#canvas")) === late);
  const trace = scratch("recorded.csv", await saved(page, "#save-trace"));
  assert.deepEqual(await pathOf(page), pathIn(jib("run", trace)));
});

test("every key has a control with its help, and every preset is the tool's", async (t) => {
  const page = await visit(t, site);
  for (const heading of await page.locator("h2").all()) await heading.click();
  const keys = await page
    .locator(".key:visible")
    .evaluateAll((all) => all.map((key) => key.dataset.key));
  const reference = jib("export", "--reference");
  const listed = [...reference.matchAll(/^\| `([\w.]+)`/gm)].map((match) => match[1]);
  const names = jib("presets").match(/^\S+/gm);
  assert.deepEqual(keys.sort(), listed.filter((key) => !names.includes(key)).sort());
  assert.match(
    await page.locator("[data-key='leash.radius']").textContent(),
    /units.*never further/,
  );
  assert.deepEqual(await page.locator("#preset option:not([hidden])").allTextContents(), names);
  await page.selectOption("#preset", "speedup");
  assert.equal(await saved(page, "#download"), jib("presets", "speedup"));
});

test("a typed number may pass the slider's end, but not the key's rule", async (t) => {
  const page = await visit(t, site);
  await type(page, "lead.sharpness", "123.456");
  await type(page, "lead.sharpness", "-1");
  await page.getByText("lead.sharpness must be from 0 to 1e6").waitFor();
  await type(page, "window.min x", "500");
  await page.getByText("window.min must be at most window.max").waitFor();
  const { lead, window } = await rigOf(page);
  assert.deepEqual([lead.sharpness, window.min], [123.456, [-40, -60]]);
  assert.equal(await page.getByRole("textbox", { name: "window.min x" }).inputValue(), "-40");
  await page.click("#undo");
  assert.equal(await saved(page, "#download"), jib("presets", "platformer"));
});

test("arrow keys move a slider by a notch", async (t) => {
  const page = await visit(t, site);
  await page.getByRole("slider", { name: "lead.sharpness" }).press("ArrowRight");
  assert.equal((await rigOf(page)).lead.sharpness, 2.6);
});

test("the window's edge is dragged on the canvas", async (t) => {
  const page = await visit(t, site);
  await page.selectOption("#preset", "deadzone");
  await drop(page, "still.csv", "t,x,y\n0,0,0\n1,0,0\n");
  const { x, y, width, height } = await page.locator("#canvas").boundingBox();
  const at = (right) => [x + width / 2 + (right * height) / 480, y + height / 2];
  await page.mouse.move(...at(80));
  await page.mouse.down();
  await page.mouse.move(...at(150), { steps: 4 });
  await page.mouse.up();
  assert.deepEqual((await rigOf(page)).window, { min: [-80, -60], max: [150, 60] });
});

test("two panes measure two rigs, or one rig at two frame rates", async (t) => {
  const page = await visit(t, site);
  await drop(page, "run.csv", TRACE);
  await page.selectOption("#compare", "rigs");
  await page.click("#slot-1");
  await page.selectOption("#preset", "locked");
  const lag = figure(page, "max_lag");
  await lag.locator("em", { hasText: /^0$/ }).waitFor();
  assert.match(await page.locator("#labels").textContent(), /A · platformer\s*B · locked/);
  await page.selectOption("#compare", "rates");
  await lag.locator("em", { hasText: /[1-9]/ }).waitFor();
  const [full, slow] = (await lag.locator("b, em").allTextContents()).map(Number);
  assert.ok(full > 50 && Math.abs(full - slow) < 3, `${full} and ${slow}`);
});
