import assert from "node:assert/strict";
import { after, test } from "node:test";
import * as studio from "./studio.js";

const { drop, jib, pathIn, pathOf, rigOf, saved, scratch, slide, TRACE, type, visit } = studio;
const { boxOf, openRig, pointOn, RIG, sliderOf } = studio;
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
  await openRig(page);
  await drop(page, "run.csv", TRACE);
  await stopAt(page, 2);
  const pictures = () =>
    Promise.all(["#canvas", "figure:last-child canvas"].map((c) => picture(page, c)));
  const [before, drawn] = [await pathOf(page), await pictures()];
  await slide(page, "ease.sharpness x", 0.05);
  await studio.measured(page);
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
  for (const key of ["mean_lag", "max_lag", "mean_trail", "peak_speed", "reversals"]) {
    const shown = Number(await figure(page, key).locator("b").textContent());
    assert.ok(Math.abs(shown - report[key]) <= 0.5, `${key}: ${shown}, not ${report[key]}`);
  }
});

test("a recording replays, scrubs, and gives the same path in jib run", async (t) => {
  const page = await visit(t, site);
  await studio.record(page, 2.5);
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
  const names = jib("presets").match(/^[a-z]\S*/gm);
  assert.deepEqual(keys.sort(), listed.filter((key) => !names.includes(key)).sort());
  assert.match(
    await page.locator("[data-key='leash.radius']").textContent(),
    /units.*never gets further/,
  );
  assert.deepEqual(await page.locator("#preset option:not([hidden])").allTextContents(), names);
  await page.selectOption("#preset", "speedup");
  assert.equal(await saved(page, "#download"), jib("presets", "speedup"));
});

test("a typed number may pass the slider's end, but not the key's rule", async (t) => {
  const page = await visit(t, site);
  await openRig(page);
  await type(page, "lead.sharpness", "123.456");
  await type(page, "lead.sharpness", "-1");
  await page.getByText("lead.sharpness must be from 0 to 1e6").waitFor();
  await type(page, "window.min x", "500");
  await page.getByText("window.min must be at most window.max").waitFor();
  const { lead, window } = await rigOf(page);
  assert.deepEqual([lead.sharpness, window.min], [123.456, RIG.window.min]);
  assert.equal(await boxOf(page, "window.min x").inputValue(), "-45");
  await page.click("#undo");
  assert.deepEqual(await rigOf(page), RIG);
});

test("arrow keys move a slider by a notch", async (t) => {
  const page = await visit(t, site);
  await openRig(page);
  await sliderOf(page, "lead.sharpness").press("ArrowRight");
  assert.equal((await rigOf(page)).lead.sharpness, 2.6);
});

test("the window's edge is dragged on the canvas, as one undo step", async (t) => {
  const page = await visit(t, site);
  await openRig(page, { window: { min: [-80, -60], max: [80, 60] } });
  await drop(page, "still.csv", "t,x,y\n0,0,0\n1,0,0\n");
  const { x, y, width, height } = await page.locator("#canvas").boundingBox();
  const at = (right) => [Math.round(x + width / 2 + (right * height) / 480), y + height / 2];
  const moved = Math.round(((at(150)[0] - at(80)[0]) * 480) / height); // by whole pixels
  await page.mouse.move(...at(80));
  await page.mouse.down();
  await page.mouse.move(...at(120), { steps: 2 });
  await page.waitForTimeout(800);
  await page.mouse.move(...at(150), { steps: 2 });
  await page.mouse.up();
  assert.deepEqual((await rigOf(page)).window, { min: [-80, -60], max: [80 + moved, 60] });
  await page.click("#undo");
  assert.deepEqual((await rigOf(page)).window.max, [80, 60]);
});

test("two panes measure two rigs, or one rig at two frame rates", async (t) => {
  const page = await visit(t, site);
  await openRig(page);
  await drop(page, "run.csv", TRACE);
  await page.selectOption("#compare", "rigs");
  await page.click("#slot-1");
  await page.selectOption("#preset", "locked");
  const lag = figure(page, "max_lag");
  await lag.locator("em", { hasText: /^0$/ }).waitFor();
  assert.match(await page.locator("#labels").textContent(), /A · mine\s*B · locked/);
  await page.selectOption("#compare", "rates");
  await studio.measured(page);
  const [full, slow] = (await lag.locator("b, em").allTextContents()).map(Number);
  assert.ok(full > 50 && Math.abs(full - slow) < 3, `${full} and ${slow}`);
});

const keyOf = (page, key) => page.locator(`[data-key='${key}']`);
const revert = (page, key) => keyOf(page, key).getByRole("button", { name: "Revert" }).click();

test("a box reverts as a whole, and Revert never refuses", async (t) => {
  const page = await visit(t, site);
  const rig = { ...RIG, zoom: { min: 0.5, max: 2 } };
  await openRig(page, rig);
  const flip = () => keyOf(page, "window.min").getByRole("switch").click();
  for (const restore of [() => revert(page, "window.min"), flip]) {
    await flip();
    assert.equal((await rigOf(page)).window, undefined);
    await restore();
    assert.deepEqual(await rigOf(page), rig);
  }
  const edits = { "window.max x": "200", "window.min x": "100", "zoom.max": "9", "zoom.min": "5" };
  for (const [name, text] of Object.entries(edits)) await type(page, name, text);
  await revert(page, "window.max");
  await revert(page, "zoom.max");
  assert.deepEqual(await rigOf(page), rig);
});

test("a slider keeps its range through a drag, which is one undo step", async (t) => {
  const page = await visit(t, site);
  await openRig(page);
  await type(page, "lead.sharpness", "1000");
  const slider = sliderOf(page, "lead.sharpness");
  await page.mouse.move(...(await pointOn(slider, 0.9)));
  await page.mouse.down();
  await page.mouse.move(...(await pointOn(slider, 0.7)), { steps: 3 });
  await page.waitForTimeout(800);
  await page.mouse.move(...(await pointOn(slider, 0.5)), { steps: 3 });
  await page.mouse.up();
  const { sharpness } = (await rigOf(page)).lead;
  assert.ok(Math.abs(sharpness - 500) < 10, `${sharpness}`);
  await page.click("#undo");
  assert.equal((await rigOf(page)).lead.sharpness, 1000);
});

test("Undo changes only the rig whose controls are on show", async (t) => {
  const page = await visit(t, site);
  await openRig(page);
  await type(page, "lead.sharpness", "9");
  await page.selectOption("#compare", "rigs");
  await page.click("#slot-1");
  await page.selectOption("#preset", "locked");
  await page.selectOption("#compare", "off");
  await page.click("#undo");
  assert.deepEqual(await rigOf(page), RIG);
  await page.selectOption("#compare", "rigs");
  assert.equal(await page.textContent("#label-1"), "B · locked");
});

test("numbers are read as people type them", async (t) => {
  const page = await visit(t, site);
  await openRig(page);
  const numbers = { "1,000": 1000, "2,5": 2.5, "0,125": 0.125, "12,345.5": 12345.5, "1 500": 1500 };
  for (const [text, number] of Object.entries(numbers)) {
    await type(page, "lead.sharpness", text);
    assert.equal((await rigOf(page)).lead.sharpness, number);
  }
  await type(page, "lead.sharpness", "fast");
  await page.getByText('"fast" is not a number').waitFor();
});

test("keys are found by the words that designers use", async (t) => {
  const page = await visit(t, site);
  const keys = {
    deadzone: "window.min",
    smooth: "ease.sharpness",
    "look ahead": "lead.distance",
    Lookahead: "lead.distance",
    fall: "safe_zone.ratio",
    "off screen": "safe_zone.ratio",
  };
  for (const [words, key] of Object.entries(keys)) {
    await page.fill("#search", words);
    assert.ok(await keyOf(page, key).isVisible(), words);
    assert.ok(await keyOf(page, "shake.seed").isHidden(), words);
  }
});

test("a typed number goes to its own rig, whatever is pressed next", async (t) => {
  const page = await visit(t, site);
  const rig = { window: { min: [-80, -60], max: [80, 60] }, lead: { sharpness: 6 } };
  await openRig(page, rig);
  await drop(page, "still.csv", "t,x,y,view_width,view_height\n0,0,0,200,480\n1,0,0,,\n");
  await page.selectOption("#compare", "rigs");
  await page.click("#slot-1");
  await openRig(page, rig);
  await boxOf(page, "lead.sharpness").evaluate((box) => [box.focus(), box.select()]);
  await page.keyboard.type("9");
  const { x, y, width, height } = await page.locator("#canvas").boundingBox();
  await page.mouse.click(x + width / 4, y + height / 2 + (60 * height) / 480);
  assert.equal(await page.getAttribute("#slot-0", "aria-pressed"), "true");
  assert.equal((await rigOf(page)).lead.sharpness, 6);
  await page.click("#slot-1");
  assert.equal((await rigOf(page)).lead.sharpness, 9);
});

test(
  "a list that the pointer opened and closed leaves the keys to the game",
  studio.DEVTOOLS,
  async (t) => {
    const page = await visit(t, site);
    for (const [list, key] of [
      ["#preset", "ArrowRight"],
      ["#scene", "d"],
    ]) {
      const chosen = await page.inputValue(list);
      await page.click("#demo");
      await page.click(list);
      await page.locator(`${list}:open`).waitFor();
      await page.keyboard.press("Escape");
      await page.locator(`${list}:not(:open)`).waitFor();
      await page.keyboard.down(key);
      await studio.passFrames(page, 3);
      await page.keyboard.up(key);
      assert.equal(await page.inputValue(list), chosen);
      assert.equal(await page.getAttribute("#play", "aria-pressed"), "true");
    }
    await page.focus("#download");
    await page.keyboard.press("Tab");
    await page.focus("#compare");
    await page.keyboard.press("ArrowDown");
    assert.equal(await page.inputValue("#compare"), "rigs", "after Tab, the keys work a list");
  },
);

test("every figure is in sight on a small laptop", async (t) => {
  const page = await visit(t, site);
  await type(page, "offset x", "5"); // each figure then has two values
  for (const [width, height] of [
    [1366, 657],
    [1280, 600],
    [1024, 657],
  ]) {
    await page.setViewportSize({ width, height });
    await studio.measured(page);
    const hidden = await page.locator("#figures button").evaluateAll((tiles) =>
      tiles
        .filter((tile) => {
          const { x, y, width, height } = tile.getBoundingClientRect();
          return !tile.contains(document.elementFromPoint(x + width - 2, y + height - 2));
        })
        .map((tile) => tile.dataset.figure),
    );
    assert.deepEqual(hidden, [], `${width}x${height}`);
  }
});
