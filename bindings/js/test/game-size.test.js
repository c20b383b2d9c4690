import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { test } from "node:test";
import { Camera, Level, presetFor, Rig } from "jib2d";
import { loadMap } from "jib2d/maps";

test("a preset for a game is the tool's", () => {
  const options = "--view 1920x1080 --body 1x2 --run-speed 9 --jump-height 4 --fall-speed 30";
  const words = `presets platformer --units-per-pixel 1/64 ${options}`.split(" ");
  const rig = presetFor("platformer", {
    view: { width: 1920, height: 1080 },
    body: { width: 1, height: 2 },
    runSpeed: 9,
    jumpHeight: 4,
    fallSpeed: 30,
    unitsPerPixel: 1 / 64,
  });
  assert.deepEqual(
    rig.toJSON(),
    Rig.parse(String(execFileSync("../../build/jib", words))).toJSON(),
  );
});

test("a bad value is named", () => {
  assert.throws(() => presetFor("smooth", { runSpeed: -1 }), /runSpeed must be/);
  assert.throws(() => presetFor("smooth", { jumpHeight: "9" }), /jumpHeight must be/);
  assert.throws(() => presetFor("smooth", { view: [640, 480] }), /view must be.*width, height/);
  assert.throws(() => presetFor("smooth", { run_speed: 9 }), /no "run_speed"/);
  assert.throws(() => presetFor("smoth"), { code: "JIB_UNKNOWN_PRESET" });
});

test("a zone's preset takes the game's scale", () => {
  for (const field of ["rig", "preset"]) {
    const camera = new Camera(
      { width: 640, height: 480 },
      presetFor("locked", { unitsPerPixel: 1 / 32 }),
    );
    camera.level = new Level({
      zones: [{ region: { x: 0, y: 0, width: 9, height: 9 }, [field]: "smooth" }],
    });
    camera.update({ x: 4, y: 4 }, 0);
    assert.deepEqual([camera.live.zone, camera.view.zoom], [0, 32]);
  }
});

test("a map loads in the game's units", async () => {
  const path = "../../levels/quarry.tmx";
  const { x, y } = (await loadMap(path)).start;
  const { start } = await loadMap(path, {
    unitsPerPixel: 1 / 32,
    yUp: true,
    origin: { x: 0, y: 64 },
  });
  assert.deepEqual(start, { x: x / 32, y: (64 - y) / 32 });
  await assert.rejects(loadMap(path, { unitsPerPixel: -1 }), { code: "JIB_BAD_VALUE" });
});
