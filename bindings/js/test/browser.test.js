// Plays the examples in Chromium. Set JIB_SCREENSHOTS to a folder to keep pictures of them.
import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { after, test } from "node:test";
import { chromium } from "playwright-core";

const executablePath =
  process.env.CHROMIUM ?? execFileSync("which", ["chromium"]).toString().trim();
const browser = await chromium.launch({ executablePath, args: ["--enable-unsafe-swiftshader"] });
after(() => browser.close());

/** The page's requests are answered from this package's folder. */
async function open(name, options) {
  const page = await browser.newPage(options);
  const errors = [];
  page.on("pageerror", (error) => errors.push(error.message));
  await page.route("**", (route) =>
    route.fulfill({ path: `.${new URL(route.request().url()).pathname}` }),
  );
  await page.goto(`http://localhost/example/${name}.html`);
  await page.evaluate(async (path) => void (window.example = await import(path)), `./${name}.js`);
  const close = async () => {
    if (process.env.JIB_SCREENSHOTS)
      await page.screenshot({ path: `${process.env.JIB_SCREENSHOTS}/${name}.png` });
    await page.close();
    assert.deepEqual(errors, []);
  };
  return { page, close };
}

async function runRight(page) {
  await page.keyboard.down("ArrowRight");
  await page.waitForFunction(() => window.example.camera.view.position.x > 700);
  await page.keyboard.up("ArrowRight");
}

test("on a dense, letterboxed canvas, a click lands where it is drawn", async () => {
  const { page, close } = await open("canvas", {
    viewport: { width: 900, height: 500 },
    deviceScaleFactor: 2,
  });
  await runRight(page);
  await page.keyboard.press("KeyD");
  await page.evaluate(() => window.example.camera.tune("locked"));
  await page.evaluate(() =>
    window.example.camera.tune({ offset: [40, 0], window: { min: -60, max: 60 } }),
  );
  await page.evaluate(() => window.example.camera.setRotation(20));
  const frames = () =>
    page.evaluate(
      () => new Promise((done) => requestAnimationFrame(() => requestAnimationFrame(done))),
    );
  await frames();
  await page.mouse.click(600, 120);
  await frames();
  const pixel = (x, y) =>
    page.evaluate(
      (at) => [
        ...document
          .querySelector("canvas")
          .getContext("2d")
          .getImageData(...at, 1, 1).data,
      ],
      [x, y],
    );
  assert.equal((await pixel(1200, 240))[0], 255, "the flower's red");
  assert.equal((await pixel(20, 500))[3], 0, "the bar is clear");
  await close();
});

test("Phaser's camera shows what Jib's does", async () => {
  const { page, close } = await open("phaser", { viewport: { width: 640, height: 480 } });
  await page.waitForFunction(() => window.example.camera.view.time > 0);
  await runRight(page);
  const [phaser, jib] = await page.evaluate(async () => {
    const { camera, game } = window.example;
    const output = game.scene.scenes[0].cameras.main;
    camera.setZoom(1.5);
    camera.setRotation(15);
    camera.addTrauma(1);
    output.setSize(601, 450);
    await new Promise((done) => game.events.once("postrender", done));
    const { x, y } = output.getWorldPoint(50, 70);
    return [{ x, y }, camera.view.screenToWorld({ x: 50, y: 70 })];
  });
  assert.ok(Math.hypot(phaser.x - jib.x, phaser.y - jib.y) < 0.01, JSON.stringify([phaser, jib]));
  await close();
});
