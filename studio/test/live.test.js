// Files that stay open. A rig is in the page's private folder, which needs no prompt to write.
/* global disk */
import assert from "node:assert/strict";
import { appendFileSync } from "node:fs";
import { after, test } from "node:test";
import * as studio from "./studio.js";

const { boxOf, jib, pathIn, pathOf, RIG, scratch, TRACE, type } = studio;
const site = await studio.launch();
after(site.close);

function before() {
  const handle = async (name) =>
    (await navigator.storage.getDirectory()).getFileHandle(name, { create: true });
  window.disk = {
    read: async (name) => (await (await handle(name)).getFile()).text(),
    async write(name, text) {
      const stream = await (await handle(name)).createWritable();
      await stream.write(text);
      await stream.close();
    },
    pick: (name) => (window.showOpenFilePicker = async () => [await handle(name)]),
  };
}

async function open(t, name, text) {
  const page = await studio.visit(t, site, { ...studio.SMALL, before });
  const write = (text) => page.evaluate(([name, text]) => disk.write(name, text), [name, text]);
  const read = () => page.evaluate((name) => disk.read(name), name).catch(read); // it was replaced
  await write(text);
  await page.evaluate((name) => void disk.pick(name), name);
  await page.click("#open");
  await page.getByText(`Opened ${name}`).waitFor();
  return { page, write, read };
}

test("edits are saved to the opened rig, but never over a change on disk", async (t) => {
  const rig = (sharpness) => ({ $schema: "s.json", ...RIG, lead: { ...RIG.lead, sharpness } });
  const { page, write, read } = await open(t, "mine.json", JSON.stringify(rig(2)));
  const shows = async (text) => (await boxOf(page, "lead.sharpness").inputValue()) === text;
  const holds = async (sharpness) => JSON.parse(await read()).lead.sharpness === sharpness;
  async function stays(text) {
    await page.waitForTimeout(700); // more than one look at the file
    assert.equal(await read(), text);
  }

  await type(page, "lead.sharpness", "3");
  await stays(JSON.stringify(rig(2)));
  await page.click("#saving");
  await studio.until(() => holds(3));
  await studio.slide(page, "lead.sharpness", 0.5);
  await studio.until(async () => !(await holds(3)));
  assert.deepEqual(JSON.parse(await read()), await studio.rigOf(page));

  await write(JSON.stringify(rig(4)));
  await studio.until(() => shows("4"));
  await page.click("#undo");
  await stays(JSON.stringify(rig(4)));
  await page.click("#redo");

  await write('{"lead": ');
  await page.locator("#linked-fault", { hasText: "mine.json:1" }).waitFor();
  await type(page, "lead.sharpness", "5");
  await stays('{"lead": ');
  await write(JSON.stringify(rig(6)));
  await page.getByText("mine.json has changed on disk").waitFor();
  await stays(JSON.stringify(rig(6)));
  await page.click("#overwrite");
  await studio.until(() => holds(5));

  const last = await read();
  await page.selectOption("#preset", "locked");
  await stays(last);
});

test("a trace grows as its game writes it, and a new run keeps the last", async (t) => {
  const page = await studio.visit(t, site);
  let written = 2000; // part of the way through a row, as most writes are
  const file = scratch("run.csv", TRACE.slice(0, written));
  const game = setInterval(() => appendFileSync(file, TRACE.slice(written, (written += 7))), 250);
  t.after(() => clearInterval(game));
  await studio.dropReal(page, file);
  assert.equal(await studio.notice(page), "Opened run.csv.");
  await page.locator("#clock", { hasText: "/" }).waitFor();
  const end = async () => (await page.textContent("#clock")).split("/")[1];
  const first = await end();
  await studio.until(async () => (await end()) !== first);
  clearInterval(game);
  appendFileSync(file, TRACE.slice(written));
  await page.locator("#clock", { hasText: "/ 6.0 s" }).waitFor();
  const expected = pathIn(jib("run", file, "--rig", "platformer"));
  assert.deepEqual(await pathOf(page), expected);
  assert.equal(await page.textContent("#runs"), "run.csv");

  scratch("run.csv", "t,x,y\n0,0,0\n2,5,5\n");
  await page.locator("#clock", { hasText: "/ 2.0 s" }).waitFor();
  await studio.reload(page);
  await page.selectOption("#runs", { label: "run.csv" });
  await page.locator("#clock", { hasText: "/ 6.0 s" }).waitFor();
});
