// Prints this package's rows of `make bench`.
import { gzipSync } from "node:zlib";
import { buildSync } from "esbuild";
import { benchPath, FRAMES, VIEW, WORLD } from "../../bench/peers/path.js";
import { phaserLap } from "../../bench/peers/phaser.js";
import { Camera, Level, presetFor } from "./dist/index.js";

const path = benchPath();

/** The same work as phaserLap(): an update, then a look at the result. */
function jibLap() {
  const camera = new Camera(VIEW, "smooth-deadzone");
  const target = { x: path[0], y: path[1] };
  camera.setBounds(WORLD);
  return () => {
    let sum = 0;
    for (let i = 0; i < path.length; i += 3) {
      target.x = path[i];
      target.y = path[i + 1];
      camera.update(target, path[i + 2]);
      sum += camera.view.position.x;
    }
    return sum;
  };
}

const { view } = new Camera(VIEW);
const scattered = (length) => Float32Array.from({ length }, (_, i) => ((i * 7919) % 4000) - 2000);

function conversions() {
  const [world, screen] = [
    { x: 0.5, y: 0.5 },
    { x: 0.5, y: 0.5 },
  ];
  return () => {
    for (let i = 0; i < path.length; i += 3) {
      world.x = path[i];
      view.worldToScreen(world, screen);
    }
  };
}

function batch(count) {
  const [points, out] = [scattered(2 * count), scattered(2 * count)];
  return [() => view.pointsToScreen(points, out), count];
}

function culling(count) {
  const [rects, indices] = [
    scattered(4 * count).map((n, i) => (i % 4 < 2 ? n : 32)),
    new Int32Array(count),
  ];
  return [() => view.cullRects(rects, 0, 4, indices), count];
}

/** The queries go to a camera that has just entered a zone, so it has an event to report. */
function calls() {
  const [camera, asked] = [new Camera(VIEW, "platformer"), new Camera(VIEW, "platformer")];
  asked.level = new Level({ zones: [{ name: "water", region: WORLD }] });
  asked.update({ x: 500, y: 500 }, 1 / 60);
  const pose = asked.view.exact;
  const game = { view: { width: 1920, height: 1080 }, runSpeed: 700 };
  return Object.entries({
    "set-insets": () => camera.setInsets({ bottom: 140 }),
    "set-time-scale": () => camera.setTimeScale(0.5),
    "set-gravity": () => camera.setGravity({ x: 0, y: -1 }),
    "set-comfort": () => camera.setComfort({ shake: 0.5 }),
    "zoom-to": () => camera.zoomTo(2, 0.5),
    shake: () => camera.shake(6, 0.3),
    "continue-shots": () => camera.continueShots(),
    restore: () => camera.restore(pose),
    restart: () => camera.restart(),
    insets: () => asked.insets,
    comfort: () => asked.comfort,
    events: () => asked.events,
    "in-zone": () => asked.inZone("water"),
    "filled-area": () => asked.filledArea,
    "preset-for": () => presetFor("platformer", game),
  });
}

const sides = {
  "update-phaser-beside-js": [phaserLap(path), FRAMES],
  "update-js": [jibLap(), FRAMES],
  "point-js": [conversions(), FRAMES],
  "batch-100-js": batch(100),
  "batch-100000-js": batch(100_000),
  "cull-100000-js": culling(100_000),
  ...Object.fromEntries(calls().map(([name, call]) => [`call-${name}-js`, [call, 1]])),
};

const nanoseconds = {};
for (let round = 0; round < 500; round++)
  for (const [name, [run, operations]] of Object.entries(sides)) {
    const runs = Math.ceil(FRAMES / operations);
    const start = process.hrtime.bigint();
    for (let i = 0; i < runs; i++) run();
    const each = Number(process.hrtime.bigint() - start) / runs / operations;
    nanoseconds[name] = Math.min(nanoseconds[name] ?? Infinity, each);
  }

/** What a game that imports only Camera makes its players download. */
function downloadBytes() {
  const stdin = { contents: 'export { Camera } from "jib2d";', resolveDir: import.meta.dirname };
  const built = buildSync({ stdin, bundle: true, minify: true, format: "esm", write: false });
  return gzipSync(built.outputFiles[0].contents, { level: 9 }).length;
}

const ratios = {
  "update-js-vs-phaser": nanoseconds["update-js"] / nanoseconds["update-phaser-beside-js"],
  "js-size-vs-70-kb": downloadBytes() / 70_000,
};
console.log(JSON.stringify({ ratios, nanoseconds }, null, 2));
