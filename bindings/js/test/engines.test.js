// Plays the examples, and checks what they draw.
/* global example, picture */
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { assertNear, hold, open, step } from "./browser.js";

test("on a dense, letterboxed canvas, a click lands where it is drawn", async (t) => {
  const viewport = { width: 900, height: 500 };
  const page = await open(t, "canvas", { viewport, deviceScaleFactor: 2 });
  await hold(page, "ArrowRight", 60);
  assert.ok(await page.evaluate(() => example.camera.view.position.x > 650));
  await page.keyboard.press("KeyD");
  await page.evaluate(() => {
    example.camera.tune("locked");
    example.camera.tune({ offset: [40, 0], window: { min: -60, max: 60 } });
    example.camera.setRotation(20);
    window.step(2);
  });
  await page.mouse.click(600, 120);
  const [flower, bar] = await page.evaluate(() => {
    const { at } = picture();
    return [at(1200, 240), at(20, 500)];
  });
  assert.equal(flower[0], 255, "the flower's red");
  assert.equal(bar[3], 0, "the bar is clear");
});

test("a canvas's tiles have no seams, upright or turned", async (t) => {
  const page = await open(t, "canvas", { viewport: { width: 903, height: 677 } });
  const gaps = await page.evaluate(() =>
    [0, 0, 0, 3, 40].map((degrees, index) => {
      Object.assign(example.player, { x: 1000 + index * 0.37, y: 800 + index * 0.21 });
      example.camera.tune("locked");
      example.camera.setZoom(0.75);
      example.camera.setRotation(degrees);
      return picture().count(example.camera.view.pane.area, (_r, _g, _b, alpha) => alpha < 255);
    }),
  );
  assert.deepEqual(gaps, [0, 0, 0, 0, 0]);
});

test("in a page, a recording goes to a download and to a file", async (t) => {
  const page = await open(t, "canvas", {});
  const download = page.waitForEvent("download");
  const [kept, saved] = await page.evaluate(async () => {
    const { record } = await import("../dist/files.js");
    const recording = record(example.camera, "walk.csv");
    const file = await (
      await navigator.storage.getDirectory()
    ).getFileHandle("a", { create: true });
    window.step(3);
    const saving = recording.saveTo(file);
    window.step(3);
    recording.stop();
    recording.download();
    await saving;
    return [recording.text(), await (await file.getFile()).text()];
  });
  assert.ok(kept.split("\n").length > 6);
  assert.equal(saved, kept);
  assert.equal((await download).suggestedFilename(), "walk.csv");
  assert.equal(readFileSync(await (await download).path(), "utf8"), kept);
});

test("PixiJS", async (t) => {
  const options = { viewport: { width: 500, height: 339 }, deviceScaleFactor: 2, hasTouch: true };
  const page = await open(t, "pixi", options);
  const worldAt = (x, y) =>
    page.evaluate((at) => example.camera.view.screenToWorld(at), { x: 2 * x, y: 2 * y });
  const settle = () => page.evaluate(() => (example.camera.update(null, 5), window.step(2)));
  await settle();

  await t.test("a gem is drawn where the view says, and the bars are clear", async () => {
    const [box, wanted, bar] = await page.evaluate(() => {
      example.clouds.alpha = 0;
      example.gems.children.forEach((gem, index) => (gem.visible = index === 0));
      const { at, find } = picture();
      return [
        find(0xff7eb6),
        example.camera.view.worldToScreen(example.gems.children[0]),
        at(9, 9),
      ];
    });
    assertNear({ x: box[0] + box[2] / 2, y: box[1] + box[3] / 2 }, wanted, 1);
    assert.deepEqual(bar, [0, 0, 0, 255]);
    await page.mouse.click(wanted.x / 2, wanted.y / 2);
    assert.equal(await page.evaluate(() => example.gems.children.length), 7);
    await settle();
  });

  await t.test("a sprite gives its centre, size and heading", async () => {
    const target = await page.evaluate(async () => {
      const [{ Sprite }, { targetOf }] = [await import("pixi.js"), await import("jib2d/pixi")];
      const { texture } = example.gems.children[0];
      return targetOf(new Sprite({ texture, x: 100, y: 50, angle: 90, scale: { x: 2, y: -1 } }));
    });
    assertNear(target.position, { x: 116, y: 82 }, 1e-6);
    assert.deepEqual([target.size, target.heading], [{ width: 64, height: 32 }, 90]);
  });

  await t.test("a drag and the wheel each hold their point", async () => {
    const grabbed = await worldAt(200, 150);
    await page.mouse.move(200, 150);
    await page.mouse.down();
    await page.mouse.move(260, 170);
    await step(page, 1);
    assertNear(await worldAt(260, 170), grabbed, 0.01);
    await settle();
    await page.mouse.up();
    await page.mouse.wheel(0, -200);
    await page.waitForFunction(() => example.camera.zoomGoal > 1, null, { polling: 50 });
    await settle();
    assertNear(await worldAt(260, 170), grabbed, 0.01);
  });

  await t.test("a drag that is let go glides, and a press catches it", async () => {
    await page.mouse.down();
    for (const x of [255, 250, 245, 240]) await page.mouse.move(x, 170).then(() => step(page, 1));
    await page.mouse.up();
    const released = await worldAt(0, 0);
    await step(page, 4);
    const glided = await worldAt(0, 0);
    assert.ok(glided.x > released.x + 5, `${released.x} ${glided.x}`);
    await page.mouse.down();
    await step(page, 4);
    await page.mouse.up();
    await settle();
    assertNear(await worldAt(0, 0), glided, 0.01);
  });

  await t.test("two fingers hold both their points on every frame, turning if asked", async () => {
    const session = await page.context().newCDPSession(page);
    const touch = (type, ...places) =>
      session.send("Input.dispatchTouchEvent", {
        type,
        touchPoints: places.map(([x, y], id) => ({ x, y, id })),
      });
    async function pinch(options, first, second) {
      await page.evaluate(async (options) => {
        const { bindControls } = await import("jib2d/controls");
        (window.unbind ?? example.unbind)();
        window.unbind = bindControls(example.app.canvas, example.camera, options);
        window.moves = 0;
        example.app.canvas.onpointermove = () => window.moves++;
      }, options);
      const start = [await worldAt(200, 150), await worldAt(300, 150), await worldAt(250, 150)];
      await touch("touchStart", [200, 150], [300, 150]);
      await touch("touchMove", first, second);
      const count = String(first) === "200,150" ? 1 : 2;
      await page.waitForFunction((count) => window.moves >= count, count, { polling: 50 });
      await step(page, 1);
      const end = [await worldAt(...first), await worldAt(...second), await worldAt(250, 150)];
      await settle();
      await touch("touchEnd");
      return [start, end];
    }
    const turned = () => page.evaluate(() => Math.round(example.camera.view.rotation));
    for (const [options, second, degrees] of [
      [{}, [330, 170], 0],
      [{ turn: true }, [280, 270], 45],
    ]) {
      const [start, end] = await pinch(options, [180, 170], second);
      for (const finger of [0, 1]) assertNear(end[finger], start[finger], 0.01);
      assert.equal(await turned(), degrees);
    }
    const [start, end] = await pinch({ drag: false }, [200, 150], [330, 190]);
    assertNear(end[2], start[2], 0.01);
    assert.equal(await turned(), 45);
    await page.evaluate(() => example.camera.setRotation(0));
    await settle();
  });

  await t.test("tiles from a sheet have no seams", async () => {
    const stained = await page.evaluate(() =>
      [0.75, 1.37, 3.1].map((zoom) => {
        example.camera.setZoom(zoom);
        example.camera.update(null, 5);
        const isGrass = (red, green) => red < 0x3a && green > 0x69;
        return picture().count(example.camera.view.pane.area, (r, g) => !isGrass(r, g));
      }),
    );
    assert.deepEqual(stained, [0, 0, 0]);
  });
});

for (const pixi of ["pixi.js", "pixi82"])
  test(`in ${pixi}, a cloud is where its layer's view says, and so are the guides`, async (t) => {
    const options = { viewport: { width: 500, height: 339 }, deviceScaleFactor: 2 };
    const page = await open(t, "pixi", { ...options, engines: { "pixi.js": pixi } });
    await step(page, 2);
    await page.keyboard.press("KeyD");
    const [cloud, sky, guides] = await page.evaluate(() => {
      example.gems.visible = false;
      example.camera.setZoom(0.7);
      example.camera.update(null, 5);
      const { at, count } = picture();
      const { view } = example.camera;
      const layer = view.parallaxView({ factor: { x: 1.4, y: 1.4 }, drift: { x: 12, y: 0 } });
      const nearest = (x, y) => {
        x += 520 * Math.round((layer.position.x - x) / 520);
        y += 380 * Math.round((layer.position.y - y) / 380);
        return at(...Object.values(layer.worldToScreen({ x, y })).map(Math.round))[0];
      };
      return [nearest(240, 90), nearest(260, 90), count(view.pane.area, (red) => red > 0x80)];
    });
    assert.ok(cloud > 0x50 && sky < 0x3a, `${cloud} ${sky}`);
    assert.ok(guides > 0);
  });
