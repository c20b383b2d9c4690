import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import * as fs from "node:fs";
import { createServer } from "node:http";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { after, test } from "node:test";
import { setTimeout as wait } from "node:timers/promises";
import { Camera, Level, presets } from "jib2d";
import { parseMap, record, watchRig } from "jib2d/files";
import { loadMap } from "jib2d/maps";

const VIEW = { width: 320, height: 240 };
const MAPS = "../../tests/maps";
const folder = fs.mkdtempSync(join(tmpdir(), "jib2d-"));
after(() => fs.rmSync(folder, { recursive: true }));
const jib = (...words) =>
  execFileSync("../../build/jib", words, { encoding: "utf8", stdio: "pipe" });

/** Crosses a map, and gives where the view was drawn on each frame. */
function cross({ bounds, level }, camera = new Camera(VIEW, "platformer"), each = () => {}) {
  camera.setBounds(bounds);
  camera.level = level;
  return Array.from({ length: 200 }, (_, frame) => {
    each(frame);
    const [x, y] = [bounds.x + (bounds.width * frame) / 200, bounds.y + bounds.height * 0.4];
    camera.update({ x, y }, 1 / (50 + (frame % 7)));
    return camera.view.position;
  });
}

/** The whole level, as a recording spells it. */
function outlined(level) {
  const camera = Object.assign(new Camera(VIEW), { level });
  const recording = record(camera);
  camera.update({ x: 0, y: 0 }, 0);
  return recording.text();
}

const summary = (map) => ({ ...map, level: cross(map) });

test("a map is the same from disk, from a server and from the tool's JSON", async (t) => {
  t.mock.method(console, "warn", () => {});
  const server = createServer(({ url }, response) =>
    fs.readFile(MAPS + url, (error, bytes) => response.writeHead(error ? 404 : 200).end(bytes)),
  );
  await new Promise((ready) => server.listen(0, "127.0.0.1", ready));
  t.after(() => server.close().closeAllConnections?.());
  const site = `http://127.0.0.1:${server.address().port}`;
  await assert.rejects(loadMap(`${site}/tiled/two.world`), /patterns/);
  const files = fs.readdirSync(`${MAPS}/tiled`);
  const tiled = ["markup.tmx", "everything.tmx", "everything.tmj", "infinite.tmx", "two.world"];
  for (const name of [...tiled.map((file) => `tiled/${file}`), "ldtk/house.ldtk"]) {
    const json = jib("map", "--json", `${MAPS}/${name}`);
    fs.writeFileSync(join(folder, "level.json"), json);
    const read = parseMap(json);
    for (const given of [json, JSON.parse(json)])
      assert.deepEqual(outlined(new Level(given)), outlined(read.level), name);
    assert.deepEqual(cross({ ...read, level: new Level(json) }), cross(read), name);
    const sources = [`${MAPS}/${name}`, `${site}/${name}`];
    for (const source of [...sources, join(folder, "level.json")])
      assert.deepEqual(
        summary(await loadMap(source, { files })),
        summary(parseMap(JSON.parse(json))),
        source,
      );
  }
});

test("what is no map is refused, with the cause", async () => {
  fs.copyFileSync(`${MAPS}/tiled/everything.tmx`, join(folder, "alone.tmx"));
  await assert.rejects(loadMap(join(folder, "alone.tmx")), /there is no file .*tiles\.tsx/);
  await assert.rejects(loadMap(join(folder, "none.tmx")), /no such file/);
  await assert.rejects(loadMap(`${MAPS}/tiled/tiles.tsx`), /not a Tiled map/);
  const raw = JSON.parse(fs.readFileSync(`${MAPS}/tiled/everything.tmj`));
  assert.throws(() => parseMap(raw), /Tiled/);
  const texts = ["tiled/everything.tmj", "tiled/markup.tmx", "tiled/two.world", "ldtk/house.ldtk"];
  for (const given of [raw, ...texts.map((name) => fs.readFileSync(`${MAPS}/${name}`, "utf8"))])
    assert.throws(() => new Level(given), { code: "JIB_BAD_LEVEL", message: /Tiled.*loadMap/ });
});

test("a level takes each spelling of the JSON as the library's reader does", () => {
  const [box, line] = [[0, 0, 900, 500], JSON.parse("[[0, 0], [700, 0], [0, 800]]")];
  const zone = { name: "a", region: box, priority: 2, zoom: 2, bounds: box, rig: "locked" };
  const json = {
    rooms: [box, { name: "hall", rect: box }],
    polygons: [line, { points: line }],
    rails: [line, { points: line, region: box }],
    cues: [{ position: [1, 2], inner_radius: 3, outer_radius: 4, weight: null }],
    zones: [
      zone,
      {
        anchor: [1, 2],
        anchor_weight: [1, 0],
        keys: { "safe_zone.ratio": [1, 1], offset: [null, 2], "ease.sharpness": [3, null] },
      },
    ],
  };
  assert.equal(outlined(new Level(json)), outlined(parseMap(json).level));
  assert.match(outlined(new Level(json)), /safe_zone/);
  assert.throws(() => new Level('{"zones": [{"keys": {"offset": 1, "offset": 2}}]}'), /twice/);
  for (const bad of [{ rooms: [[0, 0]] }, { rooms: box[0] }, { cues: [{ position: [1, 2] }] }, []])
    assert.throws(() => new Level(bad), { code: "JIB_BAD_LEVEL" });
});

function replayed(path) {
  const [header, ...rows] = jib("run", path)
    .trim()
    .split(/\r?\n/)
    .map((row) => row.split(","));
  const [x, y] = ["draw_x", "draw_y"].map((name) => header.indexOf(name));
  return rows.map((row) => ({ x: Number(row[x]), y: Number(row[y]) }));
}

test("two cameras' recordings replay to the same bits, even if they are never stopped", async () => {
  const map = await loadMap(`${MAPS}/tiled/markup.tmx`);
  const [one, two] = ["platformer", "top-down"].map((preset) => new Camera(VIEW, preset));
  const [first, second] = ["one.csv", "two.csv"].map((name) => join(folder, name));
  record(one, first);
  const kept = record(two);
  const paths = [one, two].map((camera) =>
    cross(map, camera, (frame) => {
      for (let i = 0; frame === 50 && i < 300; i++) camera.addTrauma(0.002);
      if (frame === 90) camera.tune({ "ease.sharpness": 3 });
      if (frame === 120) camera.playShots([{ position: { x: 90, y: 90 }, travel: 0.3 }], 0.2);
    }),
  );
  fs.writeFileSync(second, kept.text());
  assert.deepEqual([first, second].map(replayed), paths);
  kept.stop();
  assert.throws(() => record(two, first), { code: "JIB_BAD_VALUE" });
  assert.deepEqual(replayed(first), paths[0], "a refused recording leaves the file alone");
});

test("a recording starts in mid-game, beside the last run, and never over another file", () => {
  const [camera, path] = [new Camera(VIEW, "locked"), join(folder, "late.csv")];
  for (const x of [1, 2, 3]) {
    camera.update({ x: 0, y: 0 }, 0.1);
    const recording = record(camera, path);
    assert.throws(() => record(new Camera(VIEW), path), /another camera is recording/);
    camera.update({ x, y: 0 }, 0.1);
    recording.stop();
  }
  const runs = ["late.2.csv", "late.1.csv", "late.csv"].map((name) => replayed(join(folder, name)));
  assert.deepEqual(
    runs.flat().map(({ x }) => x),
    [1, 2, 3],
  );
  fs.writeFileSync(path, "notes");
  assert.throws(() => record(camera, path), /is not a recording/);
  assert.equal(fs.readFileSync(path, "utf8"), "notes");
});

test("a full disk leaves whole rows, and the camera goes on", () => {
  const path = join(folder, "full.csv");
  const game = `import { Camera } from "jib2d"; import { record } from "jib2d/files";
    const camera = new Camera({ width: 9, height: 9 }, "locked");
    const recording = record(camera, process.argv[1]);
    for (let x = 0; x <= 900; x++) camera.update({ x, y: 4567 }, 0.5);
    console.log(recording.error.code, camera.view.position.x);`;
  const words = ["-c", 'ulimit -f 5; "$@"', "-", "node", "--input-type=module", "-e", game, path];
  assert.equal(execFileSync("bash", words, { encoding: "utf8", stdio: "pipe" }), "EFBIG 900\n");
  assert.match(fs.readFileSync(path, "utf8"), /,4567\n$/);
});

test("saveTo says when a write is refused, and tries again", async (t) => {
  const warn = t.mock.method(console, "warn", () => {});
  const camera = new Camera(VIEW);
  const recording = record(camera);
  let [saved, refusals] = ["", 1];
  const write = async ({ position, data }) => {
    if (refusals-- > 0) throw new Error("the file is locked");
    saved = saved.slice(0, position) + (await data.text());
  };
  camera.update({ x: 1, y: 0 }, 0.1);
  const saving = recording.saveTo({ createWritable: async () => ({ write, close() {} }) });
  await wait(0);
  assert.deepEqual([recording.error.message, warn.mock.callCount()], ["the file is locked", 1]);
  camera.update({ x: 2, y: 0 }, 0.1);
  recording.stop();
  await saving;
  assert.deepEqual([saved, recording.error], [recording.text(), null]);
});

test("every preset, driven, shaken and then pinched, has the native library's bits", () => {
  const level = new Level(jib("map", "--json", `${MAPS}/tiled/everything.tmx`));
  const at = (x, y) => ({ x, y });
  const commands = {
    5: (camera) => (camera.setRumble(0.5), camera.punch(0.2)),
    30: (camera) => camera.playShots([{ position: at(9, 70), travel: 0.3, rotation: 40 }], 0.2),
    35: (camera) => camera.moveShot(0, at(60, 20)),
    60: (camera) => (camera.level = level),
    90: (camera) => ((camera.level = null), camera.setWrap({ width: 500, height: 0 })),
    130: (camera) => camera.pinch(at(10, 10), at(90, 30), at(20, 5), at(140, 70), true),
    131: (camera) => camera.release(),
  };
  for (const preset of Object.keys(presets())) {
    const [camera, file] = [new Camera(VIEW, preset), join(folder, `${preset}.csv`)];
    const recording = record(camera, file);
    const path = Array.from({ length: 150 }, (_, frame) => {
      commands[frame]?.(camera);
      const position = at(90 + 300 * Math.sin(frame / 19), 50 * Math.cos(frame / 7));
      camera.update(frame < 120 ? { position, heading: 3 * frame } : null, 1 / (50 + (frame % 7)));
      return camera.view.position;
    });
    recording.stop();
    assert.deepEqual(replayed(file), path, preset);
  }
});

test("a recording that cannot go on says so, and the game does", (t) => {
  const warn = t.mock.method(console, "warn", () => {});
  const camera = new Camera(VIEW);
  const recording = record(camera, () => assert.fail("the disk is full"));
  for (const x of [1, 2]) camera.update({ x, y: 0 }, 0.1);
  assert.deepEqual([recording.error.message, warn.mock.callCount()], ["the disk is full", 1]);
});

test("a rig file tunes a camera as it is saved, and the last good rig stays", async (t) => {
  t.mock.method(console, "warn", () => {});
  const [camera, path] = [new Camera(VIEW), join(folder, "hero.json")];
  fs.writeFileSync(path, '{"leash": {"radius": 10}}');
  const watch = await watchRig(path, camera);
  t.after(watch.stop);
  const saved = async (text, isSeen) => {
    fs.writeFileSync(path, text);
    for (let tries = 0; tries < 500 && !isSeen(); tries++) await wait(20);
    return [camera.rig.get("leash.radius"), watch.error !== null];
  };
  const radius = () => watch.rig.get("leash.radius");
  assert.equal(camera.rig.get("leash.radius"), 10);
  assert.deepEqual(await saved('{"leash": {"radius": 20}}', () => radius() === 20), [20, false]);
  assert.deepEqual(await saved('{"leash": {"rad', () => watch.error), [20, true]);
  assert.deepEqual(await saved("{}", () => !watch.error), [null, false]);
});
