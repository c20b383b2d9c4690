// Phaser's own camera class, loaded without a browser.
import { createRequire } from "node:module";
import { VIEW, WORLD } from "./path.js";

const require = createRequire(import.meta.url);
const CAMERA_FILE = "./node_modules/phaser/src/cameras/2d/Camera.js";

/** The stubs last only while Phaser loads, so no other code takes Node for a browser. */
function loadCamera() {
  const context = { fillRect() {}, getImageData: () => null };
  const canvas = { getContext: () => context, style: {} };
  const stubs = {
    window: {},
    navigator: { userAgent: "" },
    document: { documentElement: {}, createElement: () => canvas },
    Image: class {},
    HTMLCanvasElement: class {},
  };
  const missing = Object.entries(stubs).filter(([name]) => !(name in globalThis));
  Object.assign(globalThis, Object.fromEntries(missing));
  const loaded = require(CAMERA_FILE);
  for (const [name] of missing) Reflect.deleteProperty(globalThis, name);
  return loaded;
}

export const Camera = loadCamera();

/**
 * A camera that follows `target` as a Jib rig with ease.sharpness 6 does.
 * @param {{x: number, y: number}} target
 */
export function smoothCamera(target) {
  const camera = new Camera(0, 0, VIEW.width, VIEW.height);
  return camera.startFollow(target, false, 1 - Math.exp(-6 / 60));
}

/**
 * Returns a function that plays the whole path once with ease, window and bounds: the work of
 * Jib's `smooth-deadzone` preset inside WORLD.
 * @param {Float64Array} path from benchPath()
 */
export function phaserLap(path) {
  const target = { x: path[0], y: path[1] };
  const camera = smoothCamera(target).setDeadzone(160, 120);
  camera.setBounds(WORLD.x, WORLD.y, WORLD.width, WORLD.height);
  return () => {
    let sum = 0;
    for (let i = 0; i < path.length; i += 3) {
      target.x = path[i];
      target.y = path[i + 1];
      camera.update(0, path[i + 2] * 1000);
      camera.preRender();
      sum += camera.scrollX;
    }
    return sum;
  };
}
