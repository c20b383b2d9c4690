/* global example */
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { buildSync } from "esbuild";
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

test("a game that imports Camera bundles none of the panel", () => {
  const stdin = { contents: 'export { Camera } from "jib2d";', resolveDir: "." };
  const { metafile } = buildSync({ stdin, bundle: true, write: false, metafile: true });
  const files = Object.keys(metafile.inputs).join();
  assert.match(files, /camera\.js/);
  assert.doesNotMatch(files, /panel/);
});

function showPanel(page) {
  return page.evaluate(async () => {
    window.example = await import("./canvas.js");
    window.hide = (await import("../dist/panel.js")).showPanel(example.camera);
    window.step(2);
  });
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
