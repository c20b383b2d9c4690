// A map's tilesets and images.
import assert from "node:assert/strict";
import { readFileSync, truncateSync } from "node:fs";
import { join } from "node:path";
import { after, test } from "node:test";
import * as studio from "./studio.js";

const { drop, give, notice, scratch, sceneOf, visit } = studio;
const site = await studio.launch();
after(site.close);

const level = (name) => readFileSync(join(studio.ROOT, "levels", name));
const QUARRY = Object.fromEntries(
  ["quarry.tmx", "quarry.tsx", "tiles.png", "far.png", "near.png"].map((name) => [
    name,
    level(name),
  ]),
);
const tileset = (image) =>
  String(QUARRY["quarry.tsx"]).replace(/<image [^>]*>/, `<image ${image}/>`);

async function artOf(page) {
  await drop(page, "still.csv", "t,x,y\n0,300,450\n1,300,450\n");
  return studio.pictureAt(page, 0);
}

/** The quarry's tiles in another format, turned through `degrees` of hue. */
async function repainted(page, type, degrees) {
  const url = await page.evaluate(
    async ([bytes, type, degrees]) => {
      const bitmap = await createImageBitmap(new Blob([new Uint8Array(bytes)]));
      const { width, height } = bitmap;
      const canvas = Object.assign(document.createElement("canvas"), { width, height });
      Object.assign(canvas.getContext("2d"), { filter: `hue-rotate(${degrees}deg)` }).drawImage(
        bitmap,
        0,
        0,
      );
      return canvas.toDataURL(type);
    },
    [[...QUARRY["tiles.png"]], type, degrees],
  );
  return Buffer.from(url.split(",")[1], "base64");
}

test("a tileset is cut by its image's true size, in any format", async (t) => {
  const page = await visit(t, site);
  const sizes = /width="\d+" height="\d+"/.exec(/<image .*/.exec(QUARRY["quarry.tsx"]))[0];
  const images = {
    "tiles.png": QUARRY["tiles.png"],
    "tiles.jpg": await repainted(page, "image/jpeg", 0),
  };
  for (const [name, image] of Object.entries(images)) {
    const pictures = [];
    for (const size of [sizes, "", 'width="32" height="16"']) {
      const files = { ...QUARRY, "quarry.tsx": tileset(`source="${name}" ${size}`), [name]: image };
      assert.equal(await give(page, files), "Opened quarry.tmx.");
      pictures.push(await artOf(page));
    }
    assert.equal(new Set(pictures).size, 1, name);
  }
});

test("an image that cannot be drawn says what to do", async (t) => {
  const page = await visit(t, site);
  const files = { ...QUARRY, "quarry.tsx": tileset('source="tiles.aseprite"') };
  for (const given of [files, { ...files, "tiles.aseprite": "sprite" }])
    assert.match(
      await give(page, given),
      /^Opened quarry\.tmx\.\ntiles\.aseprite: .*Export it as a PNG[^\n]*$/,
    );
});

test("an edited file that is dropped alone joins the others", studio.DEVTOOLS, async (t) => {
  const page = await visit(t, site);
  await studio.dropReal(page, join(studio.ROOT, "levels"));
  await notice(page);
  const art = await artOf(page);
  await studio.reload(page);
  for (const name of ["quarry.tmx", "copy.tmx"]) {
    const news = await drop(page, name, `${QUARRY["quarry.tmx"]}\n`);
    assert.match(news, /^Opened \w+\.tmx, with .*quarry\.tsx.* from before\.$/);
    assert.ok((await artOf(page)) === art, name);
  }
  assert.equal(
    await drop(page, "tiles.png", await repainted(page, "image/png", 90)),
    "Opened copy.tmx.",
  );
  assert.ok((await artOf(page)) !== art);
});

test("an image that no map asks for changes nothing", async (t) => {
  const page = await visit(t, site);
  await give(page, QUARRY);
  await page.selectOption("#scene", "grid");
  await page.click("#record");
  assert.match(
    await drop(page, "holiday.png", QUARRY["far.png"]),
    /^holiday\.png: the last map does not use it/,
  );
  await studio.passFrames(page, 2);
  assert.equal(await sceneOf(page), "grid");
  assert.equal(await page.getAttribute("#record", "aria-pressed"), "true");
});

/** Notes the most bytes that the page asks of one file. */
function watchReads() {
  window.mostRead = 0;
  const note = (blob) => (window.mostRead = Math.max(window.mostRead, blob.size));
  for (const name of ["text", "arrayBuffer"]) {
    const read = Blob.prototype[name];
    Blob.prototype[name] = function () {
      note(this);
      return read.call(this);
    };
  }
  const decode = createImageBitmap;
  window.createImageBitmap = (blob, options) => note(blob) && decode(blob, options);
}

test("a huge file is refused before it is read", async (t) => {
  const page = await visit(t, site, { ...studio.SMALL, before: watchReads });
  await give(page, QUARRY);
  const limits = { "huge.json": 64, "huge.csv": 64, "huge.tmx": 256, "tiles.png": 64 };
  for (const [name, limit] of Object.entries(limits)) {
    const file = scratch(name, QUARRY["tiles.png"]);
    truncateSync(file, 300 * 2 ** 20);
    await page.click("#notice button");
    await page.setInputFiles("#file", file);
    assert.match(await notice(page), new RegExp(` ${limit} MB`));
  }
  assert.ok((await page.evaluate("mostRead")) <= 2 * 2 ** 20);
});
