import assert from "node:assert/strict";
import { test } from "node:test";
import { setImmediate as turn } from "node:timers/promises";
import { Camera, JibError, Level, MAX_SHOTS, Rig } from "jib2d";
import { wasm } from "../dist/memory.js";

const VIEW = { width: 640, height: 480 };
const at = (x, y) => ({ x, y });
const rect = (x, y, width, height) => ({ x, y, width, height });

test("a locked camera converts both ways", () => {
  const camera = new Camera(VIEW, "locked");
  camera.update(at(900, 40), 1 / 60);
  assert.deepEqual(camera.view.worldToScreen(at(910, 40)), at(330, 240));
  assert.deepEqual(camera.view.screenToWorld(at(330, 240)), at(910, 40));
  assert.deepEqual(camera.view.visible, rect(580, -200, 640, 480));
});

test("a view outlives its frame, and cameras do not mix", () => {
  const [one, two] = [new Camera(VIEW, {}), new Camera(VIEW, {})];
  one.update(at(100, 0), 0);
  const old = one.view;
  one.update(at(200, 0), 0.1);
  two.update(at(300, 0), 0);
  const views = [old, one.view, two.view, old];
  assert.deepEqual(
    views.map((view) => view.worldToScreen(at(0, 0)).x),
    [220, 120, 20, 220],
  );
});

test("a target's optional fields last for one update", () => {
  const camera = new Camera(VIEW, { lead: { from: "velocity", distance: 500, time: 1 } });
  camera.update(at(0, 0), 0);
  camera.update({ position: at(0, 0), velocity: at(100, 0) }, 0.5);
  assert.deepEqual(camera.view.position, at(100, 0));
  camera.update({ position: at(20, 0) }, 0.5);
  assert.deepEqual(camera.view.position, at(60, 0));
  camera.update({ position: at(40, 0), velocity: at(0, 0) }, 0.5);
  assert.deepEqual(camera.view.position, at(40, 0));
});

test("a group is weighted, and null is absent", () => {
  const camera = new Camera(VIEW, {});
  camera.update([at(0, 0), null, { position: at(400, 0), weight: 3 }], 0);
  assert.deepEqual(camera.view.position, at(300, 0));
});

test("a level's rooms, zones, rails, cues and polygons direct the camera", () => {
  const directed = (parts, target) => {
    const camera = new Camera(VIEW, {});
    camera.level = new Level(parts);
    camera.update(target, 0);
    return camera;
  };
  const rooms = [rect(0, 0, 640, 480), rect(640, 0, 640, 480)];
  assert.deepEqual(directed({ rooms }, at(700, 10)).view.position, at(960, 240));
  assert.equal(directed({ rooms }, at(700, 10)).live.room, 1);
  const zones = [{ region: rooms[0], rig: { offset: [5, 0] }, zoom: 2 }];
  assert.deepEqual(directed({ zones }, at(9, 9)).view.exact, {
    position: at(14, 9),
    zoom: 2,
    rotation: 0,
  });
  const rails = [{ points: [at(0, 50), at(1000, 50)] }];
  assert.deepEqual(directed({ rails }, at(500, 0)).view.position, at(500, 50));
  const cues = [{ position: at(40, 0), innerRadius: 50, outerRadius: 90, weight: 0.5 }];
  assert.deepEqual(directed({ cues }, at(0, 0)).view.position, at(20, 0));
  const polygons = [{ points: [at(0, 0), at(2000, 0), at(2000, 900), at(0, 900)] }];
  assert.equal(Math.round(directed({ polygons }, at(5, 400)).view.position.x), 320);
  const roles = directed({ rooms }, at(700, 10))
    .debugShapes()
    .map((shape) => shape.role);
  assert.ok(roles.includes("room"));
  assert.throws(() => new Level({ rails: [rails[0], { points: [] }] }), /^JibError: rails\[1\] /);
  const bow = { polygons: [{ points: [at(0, 0), at(900, 600), at(900, 0), at(0, 300)] }] };
  assert.throws(() => new Level(bow), /polygons\[0\] must not cross itself.*\(300, 200\)/);
  for (const stored of [JSON.stringify(bow), { ...bow, bounds: [0, 0, 900, 600] }])
    assert.equal(directed(stored, at(5, 150)).live.polygon, 0);
});

test("shots play", () => {
  const camera = new Camera(VIEW, {});
  camera.update(at(0, 0), 0);
  camera.playShots([{ position: at(100, 0), travel: 1, hold: 1, curve: "ease-in" }], 1);
  camera.update(at(0, 0), 1.5);
  assert.deepEqual([camera.view.position, camera.live.shot], [at(100, 0), 0]);
});

test("a clone and a copy carry on as the original does", () => {
  const camera = new Camera(VIEW, "platformer");
  camera.level = new Level({ rooms: [rect(0, 0, 900, 900)] });
  camera.update(at(400, 400), 0);
  const cameras = [camera, camera.clone(), new Camera(VIEW).copyFrom(camera)];
  for (const each of cameras) each.update(at(880, 500), 0.4);
  for (const each of cameras) assert.deepEqual(each.bytes(), camera.bytes());
});

test("a view is its own camera's and frame's, whatever was read or converted in between", () => {
  const rigs = ["smooth", "smooth", "pixel-platformer"];
  const [read, unread] = [0, 1].map(() => rigs.map((rig) => new Camera(VIEW, rig)));
  const moves = [
    (camera, n) => camera.update(at(n, -n), 0.02),
    (camera, n) => camera.update([at(n, n)], 0.02),
    (camera, n) => camera.setViewport({ width: 300 + n, height: 300 }),
    (camera, n) => camera.setZoom(1 + (n % 3)),
    (camera, n) => camera.warp(at(n, 0)),
    (camera) => assert.throws(() => camera.update(at(NaN, 0), 0.02)),
  ];
  const seen = (view) => [view.toJSON(), view.worldToScreen(at(5, 7))];
  const kept = [];
  let seed = 1;
  const pick = (count) => (seed = (seed * 48271) % 2147483647) % count;
  for (let n = 0; n < 3000; n++) {
    const [index, move] = [pick(3), moves[pick(2) * pick(moves.length)]];
    move(unread[index], n);
    const wanted = seen(unread[index].clone().view);
    move(read[index], n);
    if (pick(3) === 0) read[pick(3)].view.screenToWorld(at(0, 0));
    if (pick(3) === 0) kept[pick(kept.length)]?.[0].worldToScreen(at(0, 0));
    if (pick(3) === 0) new Camera(VIEW).update(at(n, 0), 0);
    kept.push([read[index].view, wanted]);
  }
  for (const [view, wanted] of kept) assert.deepEqual(seen(view), wanted);
});

function badCalls(bad) {
  const spoiled = at(1, bad);
  return [
    ["JIB_BAD_TARGET", (c) => c.update(spoiled, 0.1)],
    ["JIB_BAD_TARGET", (c) => c.update({ position: at(0, 0), velocity: spoiled }, 0.1)],
    ["JIB_BAD_TARGET", (c) => c.update([at(0, 0), spoiled], 0.1)],
    ["JIB_BAD_DT", (c) => c.update(at(0, 0), bad)],
    ["JIB_BAD_VIEWPORT", (c) => c.setViewport({ width: bad, height: 1 })],
    ["JIB_BAD_BOUNDS", (c) => c.setBounds(rect(bad, 0, 9, 9))],
    ["JIB_BAD_VALUE", (c) => c.playShots([{ position: spoiled }], 1)],
    ["JIB_BAD_VALUE", (c) => c.kick(at(0, 0), spoiled)],
    ["JIB_BAD_VALUE", (c) => c.setZoomAt(2, spoiled)],
    ["JIB_BAD_VALUE", (c) => c.switchZone(bad)],
    ...["setZoom", "setRotation", "addTrauma", "setLeadTimeScale"].map((name) => [
      "JIB_BAD_VALUE",
      (c) => c[name](bad),
    ]),
    ...["setStart", "warp", "peek", "pan", "drag"].map((name) => [
      "JIB_BAD_VALUE",
      (c) => c[name](spoiled),
    ]),
  ];
}

test("bad values throw, and leave the camera byte for byte as it was", () => {
  const camera = new Camera(VIEW, "platformer");
  for (let x = 0; x < 50; x++) camera.update(at(4 * x, 0), 1 / 60);
  const before = camera.bytes();
  const calls = [
    ...[NaN, Infinity, -Infinity, 1e16, undefined, null, "1"].flatMap(badCalls),
    ["JIB_BAD_TARGET", (c) => c.update([900, 40], 0.1)],
    ["JIB_BAD_TARGET", (c) => c.update(undefined, 0.1)],
    ["JIB_BAD_DT", (c) => c.update(at(0, 0), -1)],
    ["JIB_BAD_VIEWPORT", (c) => c.setViewport({ width: 0, height: 0 })],
    ["JIB_BAD_RIG", (c) => c.setRig(new Rig().set("window.min", -5))],
    ["JIB_UNKNOWN_PRESET", (c) => c.tune("smoth")],
    ["JIB_BAD_VALUE", (c) => c.playShots([{ position: at(0, 0), curve: "wavy" }], 1)],
    ["JIB_TOO_MANY", (c) => c.update(Array(17).fill(at(0, 0)), 0.1)],
    ["JIB_TOO_MANY", (c) => c.playShots(Array(MAX_SHOTS + 1).fill({ position: at(0, 0) }), 1)],
  ];
  for (const [code, call] of calls) {
    assert.throws(
      () => call(camera),
      (error) => error instanceof JibError && error.code === code,
      String(call),
    );
    assert.deepEqual(camera.bytes(), before, String(call));
  }
});

test("an argument of the wrong type is named, and changes nothing", () => {
  const camera = new Camera(VIEW);
  const shot = { position: at(9, 0), hold: 1 };
  camera.playShots([shot]);
  const before = camera.bytes();
  for (const [message, call] of [
    ["returnTime must be a number", () => camera.playShots([shot], { returnTime: 2 })],
    ["shots must be an array", () => camera.playShots(shot)],
    ["seconds must be a number", () => camera.zoomTo(2, { seconds: 1 })],
    ["pixels must be a number", () => camera.shake("4", 1)],
  ]) {
    assert.throws(call, { name: "JibError", code: "JIB_BAD_VALUE", message });
    assert.deepEqual(camera.bytes(), before, message);
  }
});

test("dropped cameras and levels are freed, and those in use are not", async () => {
  const kept = new Camera(VIEW, {});
  kept.level = new Level({ rooms: [rect(0, 0, 640, 480)] });
  const rooms = Array(100).fill(rect(5000, 0, 9, 9));
  const sizes = [];
  for (let round = 0; round < 8; round++) {
    for (let i = 0; i < 500; i++) new Camera(VIEW).level = new Level({ rooms });
    sizes.push(wasm.memory.buffer.byteLength);
    globalThis.gc();
    for (let i = 0; i < 3; i++) await turn();
  }
  assert.ok(sizes[7] < 2.5 * sizes[0], String(sizes));
  kept.update(at(1, 1), 0);
  assert.deepEqual(kept.view.position, at(320, 240));
});

test("a frame that is stamped a little early is a pause", () => {
  const camera = new Camera(VIEW, "smooth");
  camera.update(at(100, 0), -0.007);
  assert.deepEqual([camera.view.position, camera.view.time], [at(100, 0), 0]);
});

// Each growth costs a collection of the whole heap, so their number decides if a loop is linear.
test("making many cameras in one loop seldom grows the memory", () => {
  const camera = new Camera(VIEW);
  const sizes = new Set();
  const kept = Array.from({ length: 22_000 }, () => {
    sizes.add(wasm.memory.buffer.byteLength);
    return camera.clone();
  });
  assert.ok(sizes.size < 20, `${sizes.size} sizes`);
  assert.equal(new Set(kept.map(({ address }) => address)).size, kept.length);
});

test("a plain point gives each field of a target, alone or in a group", () => {
  const lead = (from) => ({ lead: { from, distance: 90, time: 1 } });
  for (const [field, value, rig] of [
    ["grounded", true, "platform-snap"],
    ["size", { width: 300, height: 300 }, "deadzone"],
    ["velocity", at(0, 50), lead("velocity")],
    ["input", at(-1, 0), lead("input")],
    ["facing", -1, lead("facing")],
    ["heading", 30, { rotation: { follow: "heading" } }],
  ]) {
    const result = (subject) => {
      const camera = new Camera({ width: 640, height: 480 }, rig);
      camera.update(at(0, 0), 0);
      camera.update(subject, 1);
      return camera.view.exact;
    };
    const point = at(70, -40);
    const wanted = result({ position: point, [field]: value });
    assert.deepEqual(result({ ...point, [field]: value }), wanted, field);
    assert.deepEqual(result([{ ...point, [field]: value }]), wanted, field);
    assert.notDeepEqual(result(point), wanted, field);
    assert.deepEqual(result({ ...point, [field]: "the game's own" }), result(point), field);
  }
});
