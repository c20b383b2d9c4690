// Runs the manual's snippets for the engines that have no adapter, and opens a page with a policy.
/* global example, picture */
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { assertNear, open } from "./browser.js";

const manual = readFileSync("../../docs/javascript.md", "utf8");
const snippets = [...manual.matchAll(/^```js\n(.*?)^```/gms)].map(([, code]) => code);
const ENGINES = {
  three: "../node_modules/three/build/three.module.js",
  kaplay: "../node_modules/kaplay/dist/kaplay.mjs",
  excalibur: "../node_modules/excalibur/build/esm/excalibur.js",
};

function openSnippet(t, engine) {
  const imports = { ...ENGINES, jib2d: "../dist/index.js" };
  const code = snippets.find((code) => code.includes(`from "${engine}"`));
  const files = {
    "/example/snippet.html": `<!doctype html><script type="importmap">${JSON.stringify({ imports })}</script><body>`,
    "/example/snippet.js": `${code}\nexport { camera, hero };`,
  };
  return open(t, "snippet", {
    files,
    viewport: { width: 1000, height: 600 },
    deviceScaleFactor: 2,
  });
}

/** Runs in the page: where a moving hero is drawn, in the canvas's pixels and by the view. */
function runOffCentre() {
  const { camera, hero } = example;
  const place = hero.pos ?? hero.position;
  camera.tune("locked");
  camera.tune({ offset: [60, 25] });
  camera.setZoom(1.5);
  camera.setRotation(20);
  window.step(2);
  place.x += 40;
  const [left, top, width, height] = picture().find(0xffff00);
  const { x, y } = camera.view.worldToScreen(place);
  return { drawn: { x: left + width / 2, y: top + height / 2 }, wanted: { x: 2 * x, y: 2 * y } };
}

/** Runs in the page: whether the guides' cross is on a hero at the view's centre. */
async function crossIsOnHero(screen) {
  example.camera.tune("locked");
  window.hide?.();
  const { showPanel } = await import("../dist/panel.js");
  window.hide = showPanel(example.camera, { open: false, screen });
  await new Promise((wake) => setTimeout(wake));
  const [left, top, width, height] = picture().find(0xffff00);
  const sheet = document.querySelector(".jib-panel").shadowRoot.querySelector("canvas");
  return sheet.getContext("2d").getImageData(left + width / 2, top + height / 2, 1, 1).data[3] > 0;
}

for (const engine of Object.keys(ENGINES))
  test(`${engine} draws what the view says, under the panel's guides`, async (t) => {
    const page = await openSnippet(t, engine);
    await page.waitForFunction(() => (window.step(), example.camera.view.time > 0), null, {
      polling: 50,
    });
    const { drawn, wanted } = await page.evaluate(runOffCentre);
    assertNear(drawn, wanted, 1.5);
    assert.ok(
      !(await page.evaluate(crossIsOnHero, { width: 1280, height: 960 })),
      "if told wrongly",
    );
    assert.ok(await page.evaluate(crossIsOnHero));
  });

test("a page's policy needs only 'wasm-unsafe-eval', and the error says so", async (t) => {
  const files = {
    "/example/policy.html": "<!doctype html>",
    "/example/policy.js": `export const result = await import("../dist/index.js").then(
      ({ Camera }) => new Camera({ width: 9, height: 9 }).view.zoom, (error) => error.message);`,
  };
  const resultUnder = async (sources) => {
    const headers = { "Content-Security-Policy": `script-src ${sources}` };
    return (await open(t, "policy", { files, headers })).evaluate(() => example.result);
  };
  assert.match(await resultUnder("'self'"), /'wasm-unsafe-eval'/);
  assert.equal(await resultUnder("'self' 'wasm-unsafe-eval'"), 1);
});
