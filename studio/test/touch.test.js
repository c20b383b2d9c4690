import assert from "node:assert/strict";
import { after, test } from "node:test";
import { DEVTOOLS, launch, passFrames, PHONE, pointOn, visit } from "./studio.js";

const site = await launch();
after(site.close);

/** Opens the strategy map, and returns how to touch it: at pixels to the right of its middle. */
async function openMap(page) {
  await page.click("#play");
  await page.selectOption("#scene", "strategy");
  await page.evaluate(() => scrollTo(0, 0));
  await passFrames(page, 5);
  const [x, y] = await pointOn(page.locator("#canvas"), 0.5);
  const devtools = await page.context().newCDPSession(page);
  return (type, ...places) =>
    devtools.send("Input.dispatchTouchEvent", {
      type,
      touchPoints: places.map((right, id) => ({ x: x + right, y, id })),
    });
}

/** The caption has the world point under the cursor. */
const worldX = async (page) => parseFloat(await page.textContent("#caption"));

test("two fingers zoom the strategy map", DEVTOOLS, async (t) => {
  const page = await visit(t, site, PHONE);
  const touch = await openMap(page);
  await touch("touchStart", -30, 30);
  for (const half of [40, 50, 60]) await touch("touchMove", -half, half);
  await touch("touchEnd");
  await page.locator("#reset-zoom").waitFor();
  assert.equal(await page.evaluate(() => visualViewport.scale), 1);
});

test("a flick glides on", DEVTOOLS, async (t) => {
  const page = await visit(t, site, PHONE);
  const touch = await openMap(page);
  await touch("touchStart", 100);
  await touch("touchMove", 60);
  await Promise.all([touch("touchMove", -100), touch("touchEnd")]);
  await passFrames(page, 2);
  const letGo = await worldX(page);
  await passFrames(page, 30);
  assert.ok((await worldX(page)) > letGo + 10);
});
