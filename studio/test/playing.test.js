import assert from "node:assert/strict";
import { after, test } from "node:test";
import * as studio from "./studio.js";

const { pathIn, PHONE, saved, untilClock, visit } = studio;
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

test("a finger plays on a phone, and the page fits its width", async (t) => {
  const page = await visit(t, site, PHONE);
  const hold = async () => {
    const { x, y, width, height } = await page.locator("#stick").boundingBox();
    const touchPoints = [{ x: x + width * 0.9, y: y + height / 2 }];
    const devtools = await page.context().newCDPSession(page);
    await devtools.send("Input.dispatchTouchEvent", { type: "touchStart", touchPoints });
  };
  assert.deepEqual(await travel(page, hold), [1, 0]);
  assert.equal(
    await page.evaluate(() => document.documentElement.scrollWidth),
    PHONE.viewport.width,
  );
});
