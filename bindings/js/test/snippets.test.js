// Runs the manual's small game, its recipes, and its snippets for the engines that have no adapter.
/* global example, picture */
import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { mkdtempSync, readFileSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { test } from "node:test";
import { assertNear, hold, open } from "./browser.js";
import { blocksOf } from "./manual.js";

const snippets = blocksOf("engines.md");
const ENGINES = {
  three: "../node_modules/three/build/three.module.js",
  kaplay: "../node_modules/kaplay/dist/kaplay.mjs",
  excalibur: "../node_modules/excalibur/build/esm/excalibur.js",
};

test("the small game keeps to each room, and shakes", async (t) => {
  const files = {
    "/example/game.html": blocksOf("javascript.md", "html")[0].replaceAll(
      "./node_modules/jib2d/",
      "../",
    ),
    "/example/game.js": `${blocksOf("javascript.md")[0]}\nexport { camera, player };`,
  };
  const page = await open(t, "game", { files, viewport: { width: 480, height: 400 } });
  for (const [frames, wall] of [
    [174, 1400],
    [216, 2400],
  ]) {
    await hold(page, "ArrowRight", frames);
    const { box, wanted, visible } = await page.evaluate(() => ({
      box: picture().find(0xffd700),
      wanted: example.camera.view.worldToScreen(example.player),
      visible: example.camera.view.visible,
    }));
    assertNear({ x: box[0] + box[2] / 2, y: box[1] + box[3] / 2 }, wanted, 1);
    assertNear({ x: visible.x + visible.width, y: visible.height }, { x: wall, y: 540 }, 1);
  }
  await hold(page, "Space", 1);
  const heights = await page.evaluate(() =>
    Array.from({ length: 30 }, () => (window.step(), example.camera.view.position.y)),
  );
  const shaken = Math.max(...heights.map((y) => Math.abs(y - 450)));
  assert.ok(shaken > 1 && shaken < 13, `${shaken}`);
});

test("the recipes move the camera as those in C do", async (t) => {
  const folder = mkdtempSync(`${tmpdir()}/jib2d-`);
  t.after(() => rmSync(folder, { recursive: true }));
  execFileSync("../../build/tests/snippets/snippets_recipes", [`${folder}/calls`], {
    stdio: "pipe",
  });
  const recipes = await Promise.all(
    blocksOf("recipes.md").map((code) => {
      const linked = code.replace("jib2d", import.meta.resolve("jib2d"));
      return import(`data:text/javascript,${encodeURIComponent(linked)}`);
    }),
  );
  const played = new Set();
  for (const line of readFileSync(`${folder}/calls`, "utf8").trim().split("\n")) {
    const [index, name, given, wanted] = JSON.parse(line);
    recipes[index][name](...given);
    const { position, zoom, rotation } = recipes[index].camera.view;
    assert.deepEqual([position.x, position.y, zoom, rotation], wanted, line);
    played.add(index);
  }
  assert.equal(played.size, recipes.length);
});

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
