// HUDs, hit-stop, lifts, named zones, events, comfort and saved views, as JavaScript spells them.
import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { test } from "node:test";
import { Camera, Level, paneFit } from "jib2d";
import { parseMap, record } from "jib2d/files";

const at = (x, y) => ({ x, y });
const box = (x, y, width, height) => ({ x, y, width, height });
const near = (got, wanted) => assert.ok(Math.abs(got - wanted) < 1e-6, `${got} is not ${wanted}`);
const told = (camera) => camera.events.map(({ kind, index, name }) => [kind, index, name]);

const LEVEL = new Level({
  zones: [
    { name: "water", region: box(900, -50, 200, 100) },
    { name: "boss", zoom: 2, priority: 1 },
    { name: "water", region: box(-50, -50, 100, 100) },
    { region: box(-50, 900, 100, 100) },
  ],
});

/** A test of a recorded camera, which the tool must replay to the same bits. */
function recorded(name, play) {
  test(name, () => {
    const camera = new Camera({ width: 640, height: 480 }, "locked");
    const [recording, path] = [record(camera), []];
    play(camera, (frames, target = at(0, 0)) => {
      for (let i = 0; i < frames; i++) {
        camera.update(target, 1 / 60);
        path.push(camera.view.position);
      }
      return camera.view;
    });
    const options = { input: recording.text(), encoding: "utf8" };
    const text = execFileSync("../../build/jib", ["run", "-"], options);
    const [names, ...rows] = text
      .trim()
      .split(/\r?\n/)
      .map((line) => line.split(","));
    const drawn = (row) => at(+row[names.indexOf("draw_x")], +row[names.indexOf("draw_y")]);
    assert.deepEqual(rows.map(drawn), path);
  });
}

recorded("an inset that is not named is 0", (camera, run) => {
  camera.setInsets({ left: 30 });
  camera.setInsets({ bottom: 140 });
  assert.throws(() => camera.setInsets({ botom: 9 }), /"botom".*left, top, right, bottom/);
  assert.throws(() => camera.setInsets(140), TypeError);
  assert.throws(() => camera.setInsets({ top: null }), { code: "JIB_BAD_VALUE" });
  assert.deepEqual(camera.insets, { left: 0, top: 0, right: 0, bottom: 140 });
  assert.deepEqual(run(2).worldToScreen(at(0, 0)), at(320, 170));
});

recorded("a comfort setting that is not named is kept, also by a restart", (camera, run) => {
  camera.setComfort({ shake: 0 });
  camera.setComfort({ turn: 0.5, shake: undefined });
  camera.restart();
  assert.deepEqual(camera.comfort, { shake: 0, lead: 1, turn: 0.5 });
  camera.shake(20, 1);
  assert.deepEqual(run(5).position, at(0, 0));
});

recorded("hit-stop holds a timed zoom, and not a timed shake", (camera, run) => {
  camera.tune({ "blend.curve": "linear" });
  run(1);
  camera.zoomTo(4, 1);
  near(run(30).zoom, 2);
  camera.setTimeScale(0);
  camera.shake(20, 1);
  near(run(9).exact.zoom, 2);
  assert.notDeepEqual(camera.view.position, at(0, 0));
});

recorded("moving ground carries the view, for a point as for a target", (camera, run) => {
  const groundVelocity = at(0, 120);
  camera.setRig("smooth");
  camera.setGravity(at(0, -1));
  for (let y = 0; y < 60; y += 2) run(1, { x: 0, y, groundVelocity });
  for (let y = 60; y < 120; y += 2) run(1, { position: at(0, y), groundVelocity });
  near(camera.view.position.y, 118);
  run(1, { x: 0, y: 118, groundVelocity: "fast" });
});

recorded("a shot waits, and a new sequence is not over", (camera, run) => {
  camera.playShots([{ position: at(500, 0), travel: 0.1, waits: true }]);
  run(1);
  assert.deepEqual(told(camera), [["shot-began", 0, undefined]]);
  run(60);
  assert.ok(camera.live.waiting && camera.live.atRest);
  camera.continueShots();
  run(1);
  assert.deepEqual(told(camera), [["shot-ended", 0, undefined]]);
  camera.skipShots();
  run(1);
  const isOver = () => camera.events.some(({ kind }) => kind === "shots-over");
  assert.ok(isOver());
  camera.playShots([{ position: at(9, 0), hold: 1 }]);
  assert.ok(!isOver());
});

recorded("a view comes back from JSON", (camera, run) => {
  camera.setZoom(2);
  const saved = JSON.stringify(run(1, at(40, -25)).exact);
  camera.restart();
  camera.restore(JSON.parse(saved));
  assert.deepEqual(run(9).exact, JSON.parse(saved));
});

recorded("a zone is switched by name before the first update", (camera, run) => {
  camera.level = LEVEL;
  camera.switchZone("boss");
  assert.equal(run(1).zoom, 2);
  assert.deepEqual(told(camera), [
    ["zone-entered", 1, "boss"],
    ["zone-entered", 2, "water"],
  ]);
  assert.deepEqual([camera.live.zone, camera.live.zoneName], [1, "boss"]);
  const active = ["water", 0, 2].map((zone) => camera.inZone(zone));
  assert.deepEqual(active, [true, false, true]);
  camera.switchZone("boss", false);
  run(1, at(0, 950));
  assert.deepEqual([camera.live.zone, camera.live.zoneName], [3, undefined]);
});

test("an unknown name is refused with the names", () => {
  const camera = new Camera({ width: 640, height: 480 });
  assert.throws(() => camera.switchZone("boss"), /set the camera's level first/);
  camera.level = LEVEL;
  for (const call of ["switchZone", "inZone"])
    for (const name of ["bos", ""])
      assert.throws(() => camera[call](name), /the level's names are \["water","boss"\]/);
});

test("a map names its rooms and zones, through either reader", () => {
  const rooms = [{ name: "hall", rect: [0, 0, 900, 900] }];
  const json = { bounds: [0, 0, 900, 900], rooms, zones: [{ name: "talk" }] };
  for (const level of [new Level(json), parseMap(json).level]) {
    const camera = Object.assign(new Camera({ width: 640, height: 480 }), { level });
    camera.switchZone("talk");
    camera.update(at(9, 9), 0);
    assert.deepEqual(told(camera.clone()), [
      ["room-entered", 0, "hall"],
      ["zone-entered", 0, "talk"],
    ]);
  }
});

test("updates with no events share one empty list", () => {
  const camera = new Camera({ width: 640, height: 480 });
  const lists = [0, 0].map((dt) => (camera.update(at(0, 0), dt), camera.events));
  assert.ok(lists[0] === lists[1] && lists[0].length === 0 && Object.isFrozen(lists[0]));
});

test("whole pixels fill a wide screen, round a small room", () => {
  const design = { width: 320, height: 180 };
  const camera = new Camera(design);
  camera.setPane(paneFit(box(0, 0, 2560, 1080), design, "integer-expand"));
  camera.setBounds(box(0, 0, 320, 180));
  camera.update(at(9, 9), 0);
  assert.deepEqual(camera.filledArea, box(320, 0, 1920, 1080));
});
