import assert from "node:assert/strict";
import { after, test } from "node:test";
import * as studio from "./studio.js";

const { pathIn, saved, untilClock, visit } = studio;
const site = await studio.launch();
after(site.close);

/** Which way the player goes, on each axis, while `hold` keeps a control down. */
async function travel(page, hold) {
  await page.click("#play");
  await page.selectOption("#scene", "grid");
  await hold();
  await untilClock(page, parseFloat(await page.locator("#clock").textContent()) + 0.5);
  const [, x, y] = pathIn(await saved(page, "#save-trace")).at(-1);
  return [Math.sign(x), Math.sign(y)];
}

test("every scene's demo plays and is drawn", async (t) => {
  const page = await visit(t, site);
  for (const scene of await page.locator("#scene option").allTextContents()) {
    await page.selectOption("#scene", scene);
    await untilClock(page, 0.5);
    const colors = await page.locator("#canvas").evaluate((canvas) => {
      const { data } = canvas.getContext("2d").getImageData(0, 0, canvas.width, canvas.height);
      return new Set(new Uint32Array(data.buffer)).size;
    });
    assert.ok(colors > 5, scene);
  }
});

test("the keys play straight after a slider is moved", async (t) => {
  const page = await visit(t, site);
  const hold = async () => {
    await studio.slide(page, "ease.sharpness x", 0.5);
    await page.locator("#canvas:focus").waitFor();
    await page.keyboard.down("ArrowLeft");
  };
  assert.deepEqual(await travel(page, hold), [-1, 0]);
});

test("a gamepad plays", async (t) => {
  const page = await visit(t, site);
  const plugIn = () =>
    void (navigator.getGamepads = () => [null, { axes: [0.1, -1], buttons: [] }]);
  assert.deepEqual(await travel(page, () => page.evaluate(plugIn)), [0, -1]);
});

test("the keys play after Enter in a number box", async (t) => {
  const page = await visit(t, site);
  await studio.openRig(page);
  const hold = async () => {
    await studio.type(page, "lead.sharpness", "7");
    await page.keyboard.down("ArrowUp");
  };
  assert.deepEqual(await travel(page, hold), [0, -1]);
  assert.equal((await studio.rigOf(page)).lead.sharpness, 7);
});

test("Space jumps in a recording that was started from the keyboard", async (t) => {
  const page = await visit(t, site);
  await page.press("#record", "Enter");
  await untilClock(page, 0.1);
  await page.keyboard.press("Space");
  await page.locator("#play[aria-pressed=true]").waitFor();
  assert.equal(await page.getAttribute("#record", "aria-pressed"), "true");
});

test("a slider shows its focus", async (t) => {
  const page = await visit(t, site);
  await studio.openRig(page);
  await studio.boxOf(page, "lead.sharpness").press("Shift+Tab");
  const slider = studio.sliderOf(page, "lead.sharpness");
  assert.equal(await slider.evaluate((it) => getComputedStyle(it).outlineStyle), "solid");
});

test("a button or a key resets the zoom and the turn", async (t) => {
  const page = await visit(t, site);
  const reset = page.locator("#reset-zoom");
  await page.click("#play");
  for (const [key, undo] of [
    ["z", () => reset.click()],
    [".", () => page.keyboard.press("0")],
  ]) {
    await page.keyboard.press(key);
    await reset.waitFor();
    await undo();
    await reset.waitFor({ state: "hidden" });
  }
});
