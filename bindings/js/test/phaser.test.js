// Plays the Phaser example in both versions, and checks what it draws.
/* global example, picture, player, scene */
import assert from "node:assert/strict";
import { test } from "node:test";
import { assertNear, hold, open, step } from "./browser.js";

const VERSIONS = Object.entries({ "Phaser 3": "phaser3", "Phaser 4": "phaser" });

async function resize(page, width, height) {
  await page.setViewportSize({ width, height });
  const resized = (width) => (window.step(), example.game.scale.width === width * devicePixelRatio);
  await page.waitForFunction(resized, width, { polling: 50 });
}

async function openPhaser(t, phaser, options) {
  const viewport = { width: 960, height: 540 };
  const page = await open(t, "phaser", { engines: { phaser }, viewport, ...options });
  const started = () => (window.step(), example.game.scene.isActive("hud"));
  await page.waitForFunction(started, null, { polling: 50 });
  await page.evaluate(() => {
    window.scene = example.game.scene.getScene("play");
    window.player = window.scene.children.getByName("player");
  });
  return page;
}

/** Runs in the page: where the hero is drawn on each frame of a slow walk. */
function walkSlowly(rig) {
  example.camera.tune("locked");
  example.camera.tune(rig);
  window.player.body.moves = false;
  const walk = () => (window.player.x += 37 / 60);
  window.player.setPosition(500, 100);
  example.camera.cut();
  window.scene.events.on("update", walk);
  const boxes = Array.from({ length: 24 }, () => String(picture().find(0xffd23f)));
  window.scene.events.off("update", walk);
  return [...new Set(boxes)];
}

for (const [name, phaser] of VERSIONS)
  test(name, async (t) => {
    const page = await openPhaser(t, phaser);

    await t.test("a sprite and its body give all that they know", async () => {
      const targets = () =>
        page.evaluate(async () => {
          const { targetOf } = await import("jib2d/phaser");
          return [window.player, window.player.body].map(targetOf).map((target) => {
            const { size, facing, grounded, velocity, position } = target;
            return [size.width, facing, grounded, velocity?.x, position.x - window.player.x];
          });
        });
      await hold(page, "ArrowRight", 10);
      assert.deepEqual(await targets(), Array(2).fill([11, 1, true, 110, 0]));
      await page.keyboard.down("ArrowLeft");
      await hold(page, "ArrowUp", 5);
      assert.deepEqual(await targets(), Array(2).fill([11, -1, false, -110, 0]));
      await page.keyboard.up("ArrowLeft");
      await step(page, 2);
    });

    await t.test("a sprite's angle is its heading, in a container too", async () => {
      const [rotation, headings] = await page.evaluate(async () => {
        const { targetOf } = await import("jib2d/phaser");
        const { camera } = example;
        const saved = camera.clone();
        camera.tune({ rotation: { follow: "heading", sharpness: 0 } });
        window.player.angle = 30;
        window.step(2);
        const { rotation } = camera.view;
        const seat = window.scene.add.rectangle(0, 0, 4, 4).setAngle(5);
        const car = window.scene.add.container(0, 0, [seat]).setAngle(40);
        const body = window.scene.physics.add.body(0, 0, 4, 4);
        body.rotation = 12;
        const headings = [window.player.body, seat, car, body].map((it) => targetOf(it).heading);
        for (const each of [car, body]) each.destroy();
        window.player.angle = 0;
        camera.copyFrom(saved);
        return [rotation, headings];
      });
      assert.equal(Math.round(rotation + 360) % 360, 240);
      assert.deepEqual(headings.map(Math.round), [30, 45, 40, 12]);
    });

    await t.test("pixel art at zoom 3 is steady", async () => {
      for (const rig of [{}, { pixel_snap: true }]) {
        const boxes = await page.evaluate(walkSlowly, rig);
        assert.equal(boxes.length, 1, boxes.join(" "));
        assert.match(boxes[0], /^46[34],25[34],33,33$/);
      }
    });

    await t.test("a resize keeps the design, and the HUD keeps still", async () => {
      await resize(page, 700, 500);
      const [hero, hud] = await page.evaluate(() => {
        example.camera.setZoom(2);
        const hero = picture().find(0xffd23f);
        example.camera.addTrauma(1);
        return [hero, picture().find(0xffffff)];
      });
      assert.deepEqual(hero, [328, 228, 44, 44]);
      assert.deepEqual(hud, [38, 78, 132, 8]);
    });

    await t.test("its camera shows what Jib's does", async () => {
      const [theirs, ours, scale] = await page.evaluate(() => {
        const output = window.scene.cameras.main;
        example.camera.setRotation(15);
        output.setSize(601, 351);
        window.step();
        const { x, y } = output.getWorldPoint(50, 90);
        const { view } = example.camera;
        return [{ x, y }, view.screenToWorld({ x: 50, y: 90 }), view.pane.scale];
      });
      assertNear(theirs, ours, 0.01);
      assert.equal(scale, 2);
    });
  });

/** Runs in the page: a still hero in mid-air under a locked camera, and ways to watch it. */
function stage() {
  example.camera.tune("locked");
  example.camera.clearBounds();
  player.body.moves = false;
  player.setPosition(500, 100);
  window.step(2);
  window.watch = (frames, read) =>
    Array.from({ length: frames }, () => (window.step(), read(scene.cameras.main)));
  window.pathOf = (frames) => window.watch(frames, ({ midPoint }) => midPoint.x);
}

const largestStep = (path) => Math.max(...path.slice(1).map((x, i) => Math.abs(x - path[i])));

/** Runs in the page: whether each of some Matter bodies is grounded, in the air and then at rest. */
async function dropMatterBodies() {
  const { Camera } = await import("jib2d");
  const { follow, targetOf } = await import("jib2d/phaser");
  const config = { physics: { matter: { gravity: { x: 0, y: 1 } } } };
  const world = example.game.scene.add("matter", config, true);
  window.step(2);
  const { add } = world.matter;
  const early = add.sprite(100, 100, "hero"); // Matter orders a pair by age
  add.rectangle(200, 150, 400, 20, { isStatic: true });
  add.rectangle(200, 100, 400, 30, { isStatic: true, isSensor: true });
  add.rectangle(200, 0, 20, 280, { isStatic: true });
  const byWall = add.sprite(185, 100, "hero").setFriction(0);
  const bare = add.rectangle(300, 100, 10, 10);
  const camera = new Camera({ width: 9, height: 9 });
  let followed;
  camera.update = (target) => (followed = target);
  follow(world, camera, bare);
  const targets = () => [...[early, early.body, byWall].map(targetOf), followed];
  const seen = (frames) => window.watch(frames, () => targets().map((it) => it.grounded));
  const falling = seen(8);
  window.step(60);
  const resting = seen(20);
  example.game.scene.remove("matter");
  return [falling, resting].map((frames) => [...new Set(frames.flat())]);
}

for (const [name, phaser] of VERSIONS)
  test(`${name} at a pixel ratio of 2`, async (t) => {
    const viewport = { width: 480, height: 270 };
    const page = await openPhaser(t, phaser, { viewport, deviceScaleFactor: 2 });
    await page.evaluate(stage);

    await t.test("the canvas is sharp, and a pointer lands where it points", async () => {
      await page.mouse.move(270, 135);
      const [size, box, hero, pointed] = await page.evaluate(() => {
        const { canvas } = example.game;
        const { width, height } = canvas.getBoundingClientRect();
        const hero = picture().find(0xffd23f);
        const { x, y } = scene.input.activePointer.positionToCamera(scene.cameras.main);
        return [[canvas.width, canvas.height], { width, height }, hero.slice(2), { x, y }];
      });
      assert.deepEqual([size, box, hero], [[960, 540], viewport, [33, 33]]);
      assertNear(pointed, { x: 520, y: 100 }, 0.1);
    });

    await t.test("a second follow takes the first one's place, with a blend", async () => {
      const path = await page.evaluate(async () => {
        const { follow } = await import("jib2d/phaser");
        const stopStale = follow(scene, example.camera, player);
        follow(scene, example.camera, scene.add.rectangle(700, 100, 9, 9));
        stopStale();
        const path = window.pathOf(60);
        follow(scene, example.camera, player);
        window.step(60);
        return path;
      });
      assert.ok(largestStep([500, ...path]) < 30 && Math.abs(path.at(-1) - 700) < 0.1, `${path}`);
    });

    await t.test("its pan keeps its ease, and then blends back", async () => {
      const [path, events] = await page.evaluate(() => {
        let events = 0;
        scene.cameras.main.once("camerapancomplete", () => events++);
        scene.cameras.main.pan(800, 100, 495, "Quad.easeIn");
        return [window.pathOf(100), events];
      });
      assert.ok(Math.abs(path[14] - (500 + 300 * (250 / 495) ** 2)) < 1, `${path}`);
      assert.deepEqual([path[29], path.at(-1), events].map(Math.round), [800, 500, 1]);
      assert.ok(largestStep(path) < 40, `${path}`);
    });

    await t.test("with nothing to follow, a pan stays where it ends", async () => {
      const path = await page.evaluate(async () => {
        const { follow } = await import("jib2d/phaser");
        follow(scene, example.camera, null);
        scene.cameras.main.pan(600, 100, 100);
        const path = window.pathOf(60);
        follow(scene, example.camera, player);
        window.step(60);
        return path;
      });
      assert.deepEqual([...new Set(path.slice(7).map(Math.round))], [600]);
    });

    await t.test("to stop following ends a pan", async () => {
      const shots = await page.evaluate(async () => {
        const { follow } = await import("jib2d/phaser");
        const { camera } = example;
        const stop = follow(scene, camera, player);
        scene.cameras.main.pan(600, 100, 300);
        window.step(3);
        const during = camera.live.shot;
        stop();
        camera.update(player, 5);
        const after = camera.live.shot;
        follow(scene, camera, player);
        window.step(60);
        return [during, after];
      });
      assert.deepEqual(shots, [0, -1]);
    });

    await t.test("its zoomTo and rotateTo are Jib's, and last", async () => {
      const [zooms, { rotation }] = await page.evaluate(() => {
        scene.cameras.main.zoomTo(2, 500).rotateTo(Math.PI / 6, false, 500);
        const zooms = window.watch(40, ({ zoom }) => zoom / example.camera.view.pane.scale);
        const view = example.camera.view.toJSON();
        example.camera.setRotation(0);
        example.camera.setZoom(1);
        return [zooms, view];
      });
      assert.ok(Math.abs(zooms[14] - 1.5) < 0.01, `${zooms}`);
      assert.deepEqual([zooms.at(-1), Math.round(rotation)], [2, 30]);
    });

    await t.test("its shake keeps to the rig's scale and to the bounds", async () => {
      const [free, off, walled, after] = await page.evaluate(() => {
        const shaken = () => {
          scene.cameras.main.shake(400, 0.02, true);
          return window.watch(12, () => picture().find(0xffd23f)[0]);
        };
        const free = shaken();
        example.camera.tune({ "shake.scale": 0 });
        const off = shaken();
        example.camera.tune({ "shake.scale": 1 });
        example.camera.setBounds({ x: 340, y: 10, width: 900, height: 900 });
        const walled = shaken();
        example.camera.clearBounds();
        window.step(60);
        return [free, off, walled, window.pathOf(5)];
      });
      const spread = (values) => Math.max(...values) - Math.min(...values);
      assert.ok(spread(free) > 6 && spread(free) <= 2 * 0.02 * 960, `${free}`);
      assert.deepEqual([off, after].map(spread), [0, 0]);
      assert.ok(Math.max(...walled) <= off[0], `the left wall holds: ${walled}`);
    });

    await t.test("its shake lasts its time, or until its effects are reset", async () => {
      const [timed, reset] = await page.evaluate(() => {
        const { main } = scene.cameras;
        main.shake(200, 0.02);
        const timed = window.pathOf(20);
        main.shake(Infinity, 0.02);
        const endless = window.pathOf(60);
        main.resetFX();
        return [timed, [...endless.slice(-8), ...window.pathOf(8)]];
      });
      const moves = (path) => new Set(path).size > 1;
      const parts = [timed.slice(0, 8), timed.slice(13), reset.slice(0, 8), reset.slice(8)];
      assert.deepEqual(parts.map(moves), [true, false, true, false]);
    });

    await t.test(
      "a Matter body is grounded on a floor, and not by a wall or a sensor",
      async () => {
        assert.deepEqual(await page.evaluate(dropMatterBodies), [[false], [true]]);
      },
    );

    await t.test("a resize is fitted while the scenes are paused", async () => {
      await page.evaluate(() => ["play", "hud"].forEach((key) => example.game.scene.pause(key)));
      await resize(page, 320, 200);
      const found = await page.evaluate(() => [0xffd23f, 0xffffff].map(picture().find));
      assert.deepEqual(found, [
        [309, 189, 22, 22],
        [8, 28, 132, 8],
      ]);
      await page.evaluate(() => ["play", "hud"].forEach((key) => example.game.scene.resume(key)));
    });

    await t.test("a restart gives a fresh camera", async () => {
      const [restarted, fresh] = await page.evaluate(async () => {
        const { Camera } = await import("jib2d");
        const { targetOf } = await import("jib2d/phaser");
        const { camera } = example;
        camera.tune("smooth");
        camera.tune({ "zoom.sharpness": 2, "rotation.sharpness": 2 });
        camera.setZoom(3);
        camera.setRotation(40);
        camera.setRumble(1);
        scene.cameras.main.pan(900, 0, 5000);
        window.step(20);
        scene.scene.restart();
        window.step();
        const fresh = new Camera({ width: 1, height: 1 }, camera.rig);
        fresh.setPane(camera.view.pane);
        fresh.setBounds(scene.physics.world.bounds);
        fresh.update(targetOf(scene.children.getByName("player")), 0);
        return [camera, fresh].map(({ view, trauma, live }) => {
          return [view.position, view.zoom, view.rotation, view.pane.area, trauma, live];
        });
      });
      assert.deepEqual(restarted, fresh);
    });

    await t.test("a shutdown keeps the bounds, the wrap and the comfort settings", async () => {
      const kept = await page.evaluate(async () => {
        const { Camera } = await import("jib2d");
        const { follow } = await import("jib2d/phaser");
        const camera = new Camera({ width: 1, height: 1 }, "locked");
        camera.setBounds({ x: 0, y: 5000, width: 9000, height: 9000 });
        camera.setWrap({ width: 9000, height: 0 });
        camera.setComfort({ shake: 0 });
        camera.setInsets({ top: 9 });
        example.game.scene.add("brief", {}, true);
        window.step(2);
        follow(example.game.scene.getScene("brief"), camera, null);
        example.game.scene.stop("brief").remove("brief");
        camera.update({ x: 10, y: 0 }, 0);
        const copy = camera.nearestCopy({ x: 8990, y: 0 });
        return [camera.view.visible.y, copy.x, camera.comfort.shake, camera.insets.top];
      });
      assert.deepEqual(kept, [5000, -10, 0, 0]);
    });

    await t.test("a game with no fitted scene is sized by Phaser again", async () => {
      const widths = await page.evaluate(() => {
        example.game.scene.stop("play");
        window.step(2);
        return [example.game.scale.width, example.game.canvas.clientWidth];
      });
      assert.deepEqual(widths, [320, 320]);
    });

    await t.test("a game is destroyed while it is fitted", async () => {
      const canvases = await page.evaluate(() => {
        example.game.scene.start("play");
        window.step(2);
        example.game.destroy(true);
        window.step(2);
        return document.querySelectorAll("canvas").length;
      });
      assert.equal(canvases, 0);
    });
  });
