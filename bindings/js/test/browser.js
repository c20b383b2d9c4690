// Opens the examples in Chromium. Set JIB_SCREENSHOTS to a folder to keep pictures of them.
import assert from "node:assert/strict";
import { after } from "node:test";
import { launch } from "./launch.js";

const browser = await launch();
after(() => browser.close());

/** Runs in the page: frames come only from step(), so a slow machine plays the same game. */
function holdFrames() {
  let [waiting, now] = [[], performance.now() - 7]; // as browsers do, the first stamp is early
  performance.now = () => now + 7;
  window.requestAnimationFrame = (callback) => waiting.push(callback);
  window.step = (count = 1) => {
    for (let frame = 0; frame < count; frame++, now += 1000 / 60)
      for (const callback of waiting.splice(0)) callback(now);
  };
  /** Plays one more frame, and gives its picture: WebGL's is gone by the next task. */
  window.picture = () => {
    window.step();
    const canvas = document.querySelector("canvas");
    const { width, height } = canvas;
    const context = new OffscreenCanvas(width, height).getContext("2d");
    context.drawImage(canvas, 0, 0);
    const { data } = context.getImageData(0, 0, width, height);
    const at = (x, y) => [...data.subarray(4 * (y * width + x), 4 * (y * width + x + 1))];
    /** The box round the pixels of a colour, as [left, top, width, height]. */
    const find = (rgb) => {
      let [left, top, right, bottom] = [width, height, 0, 0];
      for (let i = 0; i < data.length; i += 4) {
        if (((data[i] << 16) | (data[i + 1] << 8) | data[i + 2]) !== rgb) continue;
        const [x, y] = [(i / 4) % width, Math.floor(i / 4 / width)];
        [left, top] = [Math.min(left, x), Math.min(top, y)];
        [right, bottom] = [Math.max(right, x + 1), Math.max(bottom, y + 1)];
      }
      return [left, top, right - left, bottom - top];
    };
    /** How many pixels of a rectangle, less its rim, pass a test. */
    const count = ({ x, y, width: across, height: down }, passes) => {
      let found = 0;
      for (let row = y + 1; row < y + down - 1; row++)
        for (let i = 4 * (row * width + x + 1); i < 4 * (row * width + x + across - 1); i += 4)
          found += passes(data[i], data[i + 1], data[i + 2], data[i + 3]);
      return found;
    };
    return { at, find, count };
  };
}

/**
 * The page's requests are answered from this package's folder, or from `files`, by path. `engines`
 * gives another folder of node_modules for an engine's.
 */
export async function open(t, name, { engines = {}, files = {}, headers, ...options }) {
  const page = await browser.newPage(options);
  page.setDefaultTimeout(120_000);
  const errors = [];
  page.on("pageerror", (error) => errors.push(error.message));
  t.after(async () => {
    const path = `${process.env.JIB_SCREENSHOTS}/${t.name.replace(/\W+/g, "-")}.png`;
    if (process.env.JIB_SCREENSHOTS) await page.screenshot({ path });
    await page.close();
    assert.deepEqual(errors, []);
  });
  await page.route("**", (route) => {
    const path = new URL(route.request().url()).pathname;
    const swapped = path.replace(/(?<=modules\/)[^/]+/, (engine) => engines[engine] ?? engine);
    if (!(path in files)) return route.fulfill({ path: `.${swapped}`, headers });
    const contentType = path.endsWith(".js") ? "text/javascript" : "text/html";
    return route.fulfill({ body: files[path], contentType, headers });
  });
  await page.addInitScript(holdFrames);
  await page.goto(`http://localhost/example/${name}.html`);
  await page.evaluate(async (path) => void (window.example = await import(path)), `./${name}.js`);
  return page;
}

export const step = (page, count) => page.evaluate((count) => window.step(count), count);

export async function hold(page, key, frames) {
  await page.keyboard.down(key);
  await step(page, frames);
  await page.keyboard.up(key);
}

export function assertNear(got, wanted, tolerance) {
  const apart = Math.hypot(got.x - wanted.x, got.y - wanted.y);
  assert.ok(apart <= tolerance, JSON.stringify({ got, wanted }));
}
