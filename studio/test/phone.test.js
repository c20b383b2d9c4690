import assert from "node:assert/strict";
import { after, test } from "node:test";
import * as studio from "./studio.js";

const { drop, openRig, passFrames, PHONE, pointOn, RIG, rigOf, TRACE, visit } = studio;
const site = await studio.launch();
after(site.close);

/** Presses a finger, rests for `restMs`, and moves it by [right, down]. Returns how to lift it. */
async function press(page, [x, y], [right, down], restMs = 0) {
  const devtools = await page.context().newCDPSession(page);
  const send = (type, ...touchPoints) =>
    devtools.send("Input.dispatchTouchEvent", { type, touchPoints });
  const start = send("touchStart", { x, y });
  if (restMs) await start.then(() => page.waitForTimeout(restMs));
  for (const share of [0.4, 0.7, 1])
    await send("touchMove", { x: x + right * share, y: y + down * share });
  return () => send("touchEnd").then(() => passFrames(page, 5));
}

const swipe = async (...how) => (await press(...how))();
const scrollOf = (page) => page.evaluate(() => scrollY);

/** From its boxes, as a download would scroll the page. */
async function windowOf(page) {
  const box = (name) => studio.boxOf(page, name).inputValue().then(Number);
  return [await box("window.max x"), await box("window.max y")];
}

test("a finger plays, from controls that lie clear of the game", async (t) => {
  const page = await visit(t, site, PHONE);
  await page.click("#play");
  await page.selectOption("#scene", "grid");
  await page.evaluate(() => scrollTo(0, 0));
  await press(page, await pointOn(page.locator("#stick"), 0.5), [40, 0]);
  await page.locator("#caption", { hasText: /^[1-9]\d\d, 0$/ }).waitFor({ state: "attached" });
  for (const [width, height] of [
    [375, 740],
    [320, 568],
    [740, 360],
    [1024, 768],
  ]) {
    await page.setViewportSize({ width, height });
    const stage = await page.locator("#stage").boundingBox();
    for (const id of ["#stick", "#buttons", "#keys"]) {
      const box = await page.locator(id).boundingBox();
      const beside = box.x + box.width <= stage.x || box.x >= stage.x + stage.width;
      assert.ok(beside || box.y >= stage.y + stage.height - 0.5, `${id} at ${width}`);
    }
  }
});

test("the page fits 320 pixels, with every control out", async (t) => {
  const page = await visit(t, site, { ...PHONE, viewport: { width: 320, height: 568 } });
  await drop(page, `${"long name ".repeat(9)}.csv`, TRACE);
  await page.selectOption("#compare", "rates");
  await page.click("#record");
  await page.click("#play");
  await page.fill("#search", "e");
  const beyond = await page
    .locator(":is(button, select, input):visible")
    .evaluateAll((all) =>
      all.filter((it) => it.getBoundingClientRect().right > 320).map((it) => it.id || it.ariaLabel),
    );
  assert.deepEqual(beyond, []);
  assert.equal(await page.evaluate(() => document.documentElement.scrollWidth), 320);
});

test("a scroll that starts on a slider leaves it alone, and a sideways drag moves it", async (t) => {
  const page = await visit(t, site, PHONE);
  await openRig(page);
  await page.click("#notice button");
  const slider = studio.sliderOf(page, "window.max x");
  await slider.evaluate((it) => scrollBy(0, it.getBoundingClientRect().y - 500));
  const before = await scrollOf(page);
  await swipe(page, await pointOn(slider, 0.9), [4, 120]);
  assert.ok((await scrollOf(page)) < before);
  assert.deepEqual(await windowOf(page), RIG.window.max);
  await slider.evaluate((it) => scrollBy(0, it.getBoundingClientRect().y - 500));
  await swipe(page, await pointOn(slider, 0.7), [50, 2]);
  assert.ok((await windowOf(page))[0] > RIG.window.max[0]);
});

test("a scroll that starts on a grip leaves it alone, and a held finger drags it", async (t) => {
  const page = await visit(t, site, PHONE);
  await openRig(page, { window: { min: [-200, -100], max: [200, 100] } });
  await drop(page, "still.csv", "t,x,y\n0,0,0\n1,0,0\n");
  const grip = async () => {
    const { x, y, width, height } = await page.locator("#canvas").boundingBox();
    return [x + width / 2, y + height / 2 + (100 * height) / 480];
  };
  await swipe(page, await grip(), [0, 40], 600);
  const [, dragged] = await windowOf(page);
  assert.ok(dragged > 150 && (await scrollOf(page)) === 0, `${dragged}`);
  await page.keyboard.press("Control+z");
  await passFrames(page, 3);
  await swipe(page, await grip(), [0, -90]);
  assert.ok((await scrollOf(page)) > 0);
  assert.deepEqual((await rigOf(page)).window.max, [200, 100]);
});

test("a finger scrubs a plot, and a tap explains a figure", async (t) => {
  const page = await visit(t, site, PHONE);
  await drop(page, "run.csv", TRACE);
  await page.click("#notice button");
  await studio.measured(page);
  const plot = page.locator(".u-over").first();
  const clock = async () => parseFloat(await page.textContent("#clock"));
  await page.touchscreen.tap(...(await pointOn(plot, 0.25)));
  await page.locator("#pause[aria-pressed=true]").waitFor();
  assert.ok(Math.abs((await clock()) - 1.5) < 0.2);
  const [from, to] = [await pointOn(plot, 0.25), await pointOn(plot, 0.75)];
  await swipe(page, from, [to[0] - from[0], 0]);
  assert.ok(Math.abs((await clock()) - 4.5) < 0.2);
  const figure = page.locator("[data-figure=max_lag]");
  await figure.tap();
  assert.ok((await studio.notice(page)).includes(await figure.getAttribute("title")));
});
