/* global example */
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { Camera, presets } from "jib2d";
import { CameraEditor } from "../dist/panel-rig.js";
import { revertKey, switchKey } from "../dist/panel/keys.js";
import { hold, open, step } from "./browser.js";

const editorOf = (rig) => new CameraEditor(new Camera({ width: 640, height: 480 }, rig), () => {});

test("every optional key switches on and off", () => {
  const editor = editorOf({});
  for (const param of editor.params.filter((param) => param.default === null)) {
    switchKey(editor, param, true);
    assert.deepEqual(editor.values()[param.key], param.suggested);
    switchKey(editor, param, false);
    assert.deepEqual(JSON.parse(editor.state.rig), { version: 1 });
  }
});

test("every key reverts from one preset to the next", () => {
  Object.keys(presets()).forEach((name, at, names) => {
    const editor = editorOf(names.at(at - 1));
    const [base, edits] = [editor.base(), editorOf(name).state.rig];
    for (const param of editor.params) {
      editor.state.rig = edits;
      revertKey(editor, param);
      assert.deepEqual(editor.values()[param.key], base[param.key]);
    }
  });
});

function showPanel(page, name = "canvas") {
  return page.evaluate(async (path) => {
    window.example = await import(path);
    window.hide = (await import("../dist/panel.js")).showPanel(example.camera);
    window.step(2);
  }, `./${name}.js`);
}

test("the panel tunes a running game, and a reload keeps its edits", async (t) => {
  const page = await open(t, "canvas", { viewport: { width: 900, height: 600 } });
  const offset = () => page.evaluate(() => example.camera.rig.get("offset")[0]);
  const named = (role, name) => page.getByRole(role, { name, exact: true });
  await showPanel(page);
  await named("searchbox", "Find a key").fill("offset");
  const { x, y, width, height } = await named("slider", "offset x").boundingBox();
  await page.mouse.click(x + 0.8 * width, y + height / 2);
  const slid = await offset();
  assert.ok(slid > 50, `${slid}`);

  await named("textbox", "offset x").focus();
  await hold(page, "ArrowLeft", 5);
  assert.equal(await page.evaluate(() => example.player.x), 500, "typing is not for the game");
  await page.keyboard.press("Enter");
  await hold(page, "ArrowLeft", 5);
  assert.ok((await page.evaluate(() => example.player.x)) < 500);

  await page.reload();
  await showPanel(page);
  assert.equal(await offset(), slid);
  const download = page.waitForEvent("download");
  await named("button", "Download rig").dispatchEvent("click");
  assert.equal(JSON.parse(readFileSync(await (await download).path())).offset[0], slid);
  await named("button", "Undo").dispatchEvent("click");
  assert.equal(await offset(), 0);

  await page.evaluate(() => example.camera.tune({ window: { min: -77, max: 77 } }));
  await step(page);
  assert.equal(await named("textbox", "window.max x").inputValue(), "77");
  const drawn = await page.locator(".jib-panel canvas").evaluate((sheet) => {
    const { camera } = example;
    const corner = camera.debugShapes().find(({ role }) => role === "window").points[0];
    const { x, y } = camera.view.worldToScreen(corner);
    return Math.max(...sheet.getContext("2d").getImageData(x - 1, y + 20, 3, 1).data);
  });
  assert.ok(drawn, "the window's left edge");
});

test("over PixiJS on a dense screen, the panel tunes the game and its guides line up", async (t) => {
  const viewport = { width: 1000, height: 600 };
  const page = await open(t, "pixi", { viewport, deviceScaleFactor: 1.5 });
  const named = (role, name) => page.getByRole(role, { name, exact: true });
  await showPanel(page, "pixi");
  await named("searchbox", "Find a key").fill("zoom.min");
  const before = await page.evaluate(() => example.camera.view.toJSON());
  const { x, y, width, height } = await named("slider", "zoom.min").boundingBox();
  await page.mouse.move(x + 0.2 * width, y + height / 2);
  await page.mouse.wheel(0, -300);
  await page.mouse.down();
  await page.mouse.move(x + 0.7 * width, y + height / 2, { steps: 3 });
  await page.mouse.up();
  await step(page, 2);
  const slid = await page.evaluate(() => example.camera.rig.get("zoom.min"));
  assert.ok(slid > 0.5, `${slid}`);
  await named("textbox", "zoom.min").fill("2");
  await page.keyboard.press("Enter");
  await page.evaluate(() => window.step(8));
  const { position, zoom } = await page.evaluate(() => example.camera.view.toJSON());
  assert.deepEqual([position, zoom], [before.position, 2], "the panel's own drag is not a pan");

  const { gem, cross } = await page.evaluate(async () => {
    example.gems.removeChildren(1);
    example.gems.children[0].position.copyFrom(example.camera.view.position);
    example.clouds.visible = false;
    await new Promise((wake) => setTimeout(wake));
    const [left, top, across, down] = window.picture().find(0xff7eb6);
    const sheet = document.querySelector(".jib-panel").shadowRoot.querySelector("canvas");
    const [ours, games] = [sheet, example.app.canvas].map((each) => each.getBoundingClientRect());
    const middle = sheet.getContext("2d").getImageData(left + across / 2, top + down / 2, 1, 1);
    const sameBox = JSON.stringify(ours) === JSON.stringify(games);
    return { gem: across, cross: sameBox && middle.data[3] > 0 };
  });
  assert.ok(Math.abs(gem - 32 * 0.6 * 2 * (900 / 480)) <= 2, `the gem is ${gem} px wide`);
  assert.ok(cross, "the centre's cross is on a gem at the centre");
});
