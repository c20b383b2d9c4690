// Vehicles, cutscenes, rumble, wrapping and the split screen, as JavaScript spells them.
import assert from "node:assert/strict";
import { test } from "node:test";
import { Camera, cameraSplit, Level, params, presets } from "jib2d";
import { targetOf } from "jib2d/phaser";

const VIEW = { width: 640, height: 480 };
const at = (x, y) => ({ x, y });

test("a heading of 0 is one, and a target with none leaves the turn alone", () => {
  const turn = (target) => {
    const camera = new Camera(VIEW, { "rotation.follow": "heading" });
    camera.update(target, 0);
    return Math.round(camera.view.rotation + 360) % 360;
  };
  const position = at(0, 0);
  const bounds = { min: position, max: position };
  const matter = { position, positionPrev: position, bounds, angle: Math.PI / 2 };
  const targets = [{ position }, { position, heading: 0 }, [{ position, heading: 30 }]];
  assert.deepEqual([...targets, targetOf(matter)].map(turn), [0, 270, 240, 180]);
});

test("a shot turns, and tracks a body", () => {
  const camera = new Camera(VIEW, {});
  camera.update(at(0, 0), 0);
  camera.playShots([{ position: at(100, 0), hold: 2, rotation: 20 }]);
  camera.moveShot(0, at(300, 40));
  camera.update(at(0, 0), 1);
  assert.deepEqual([camera.view.position, camera.view.rotation], [at(300, 40), 20]);
});

test("a rumble lasts until it is cleared, and a punch zooms in", () => {
  const camera = new Camera(VIEW, {});
  camera.setRumble(0.4);
  camera.update(at(0, 0), 9);
  assert.equal(camera.trauma, 0.4);
  camera.clearShake();
  camera.punch(0.1);
  camera.update(at(0, 0), 0.03);
  assert.deepEqual([camera.trauma, camera.view.zoom > 1], [0, true]);
});

test("a world wraps, and a view knows the edges that it touches", () => {
  const camera = new Camera(VIEW, {});
  camera.setWrap({ width: 2000, height: 0 });
  camera.update(at(1990, 0), 0);
  assert.deepEqual(camera.nearestCopy(at(10, 5)), at(2010, 5));
  const indoors = new Camera(VIEW, {});
  indoors.level = new Level({ polygons: [{ points: [at(0, 0), at(4000, 0), at(0, 4000)] }] });
  indoors.update(at(10, 900), 0);
  assert.deepEqual(indoors.edges(), { left: true, right: false, top: false, bottom: false });
});

test("two cameras share a pane while their targets are near, and each side picks", () => {
  const splitAt = (x) => {
    const cameras = [new Camera(VIEW, {}), new Camera(VIEW, {})];
    cameras.forEach((camera, index) => camera.update(at(index * x, 0), 0));
    return cameraSplit(...cameras, "upright");
  };
  const apart = splitAt(5000);
  assert.deepEqual([splitAt(20).merged, apart.merged], [true, false]);
  const { index, world } = apart.pick(apart.second.view.worldToScreen(at(5000, 0)));
  assert.deepEqual([index, world], [1, at(5000, 0)]);
  assert.throws(() => cameraSplit({}, {}), TypeError);
});

test("the tables keep their help and sliders, which a camera's own module lacks", () => {
  assert.ok(Object.values(presets()).every((help) => help.endsWith(".")));
  for (const { key, help, sliderMin, sliderMax } of params())
    assert.ok(help.endsWith(".") && sliderMin < sliderMax, key);
});
