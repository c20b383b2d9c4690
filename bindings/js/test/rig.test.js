import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { Camera, params, presets, Rig, sharpnessFromLerp, version } from "jib2d";

test("the package has the library's version", () => {
  assert.equal(JSON.parse(readFileSync("package.json", "utf8")).version, version());
});

test("every preset survives JSON", () => {
  assert.ok("platformer" in presets());
  for (const name of Object.keys(presets())) {
    const [rig, again] = [new Rig(name), Rig.parse(JSON.stringify(new Rig(name)))];
    for (const { key } of params()) assert.deepEqual(again.get(key), rig.get(key), key);
  }
});

test("every key takes its suggested value and its default", () => {
  for (const param of params())
    for (const value of [param.suggested, param.default])
      assert.deepEqual(new Rig().set(param.key, value).get(param.key), value);
});

test("a rig is copied, never shared", () => {
  const rig = new Rig("smooth");
  const [copy, camera] = [new Rig(rig), new Camera({ width: 9, height: 9 }, rig)];
  rig.set("ease.sharpness", [1, 2]);
  assert.deepEqual(
    [copy.get("ease.sharpness"), camera.rig.get("ease.sharpness")],
    [
      [6, 6],
      [6, 6],
    ],
  );
  camera.tune(rig);
  assert.deepEqual(camera.rig.get("ease.sharpness"), [1, 2]);
});

test("a rig is rescaled, and a lerp converted", () => {
  assert.deepEqual(new Rig("deadzone").scaled(0.5, 1).get("window.max"), [40, 30]);
  assert.equal(sharpnessFromLerp(0.08, 60).toFixed(3), "5.003");
});

test("a fault names its key", () => {
  assert.throws(() => new Rig({ ease: { sharpnes: 1 } }), /did you mean ease\.sharpness/);
  assert.throws(() => new Rig({ ease: { sharpness: -1 } }), /ease\.sharpness: must be from 0/);
  assert.throws(() => new Rig({ window: { min: 1 } }), /window\.min: needs window\.max/);
  assert.throws(() => new Rig("smooth\0ly"), /no preset is named.*platformer/);
});

test("keys go over a preset, and over the camera's own rig", () => {
  const wanted = new Rig("platformer").set("ease.sharpness", 3).toJSON();
  assert.deepEqual(new Rig("platformer", { "ease.sharpness": 3 }).toJSON(), wanted);
  const camera = new Camera({ width: 9, height: 9 }, "platformer");
  camera.tune({ ease: { sharpness: 3 } });
  assert.deepEqual(camera.rig.toJSON(), wanted);
  camera.tune(new Rig({ offset: 1 }));
  assert.deepEqual(camera.rig.toJSON(), { version: 1, offset: [1, 1] });
});

test("package.json is no rig", () => {
  assert.throws(() => Rig.parse(readFileSync("package.json", "utf8")), /not a rig file/);
});

test("a key that is given twice is refused, however it is spelt", () => {
  const texts = [
    '{"offset": 1, "offset": 2}',
    '{"ease": {"sharpness": 1, "sharpne\\u0073s": 2}}',
    '{"ease": {"sharpness": 1}, "ease": {}}',
  ];
  for (const text of texts)
    assert.throws(() => Rig.parse(text), { code: "JIB_BAD_RIG", message: /is given twice/ });
  const text = '{"$schema": "a\\": b", "ease": {"sharpness": 1}, "lead": {"sharpness": 2}}';
  assert.equal(Rig.parse(text).get("lead.sharpness"), 2);
});
