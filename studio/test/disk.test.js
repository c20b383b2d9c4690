// The real disk, and a store that is really full. Both need Chromium.
import assert from "node:assert/strict";
import { readFileSync, rmSync } from "node:fs";
import { after, test } from "node:test";
import * as studio from "./studio.js";

const { drop, jib, notice, pathOf, reload, replay, RIG, rigOf, runsOf, scratch, TRACE, type } =
  studio;
const site = await studio.launch();
after(site.close);

test("edits are saved to a real file, which the tool reads, until it is deleted", async (t) => {
  const page = await studio.visitWithProfile(t, site);
  const rig = (sharpness) => ({ $schema: "s.json", ...RIG, lead: { ...RIG.lead, sharpness } });
  const file = scratch("mine.json", JSON.stringify(rig(2)));
  const onDisk = () => JSON.parse(readFileSync(file));
  await studio.dropReal(page, file);
  await page.click("#saving");
  await type(page, "lead.sharpness", "3");
  await studio.until(() => onDisk().lead.sharpness === 3);
  assert.deepEqual(onDisk(), rig(3));
  await drop(page, "run.csv", TRACE);
  assert.deepEqual(
    await pathOf(page),
    studio.pathIn(jib("run", scratch("run.csv", TRACE), "--rig", file)),
  );

  scratch("mine.json", JSON.stringify(rig(4)));
  await page.getByText("Loaded mine.json as it is on disk").waitFor();
  rmSync(file);
  await page.locator("#linked-fault", { hasText: /^mine\.json: .*moved or deleted/ }).waitFor();
  assert.deepEqual(await rigOf(page), rig(4));
});

/** Another page's data takes all of the site's quota; or with no sizes, gives it back. */
async function fillDatabase(sizes) {
  const request = indexedDB.open("keyval-store");
  await new Promise((resolve) => (request.onsuccess = resolve));
  function attempt(change) {
    const transaction = request.result.transaction("keyval", "readwrite");
    change(transaction.objectStore("keyval"));
    return new Promise(
      (resolve) =>
        (transaction.oncomplete = transaction.onabort =
          (event) => resolve(event.type === "complete")),
    );
  }
  let count = 0;
  await attempt((store) => store.delete(IDBKeyRange.bound(0, Infinity)));
  for (const size of sizes)
    while (await attempt((store) => store.put(new Blob([new Uint8Array(size)]), count++)));
}

test("a full database loses nothing that it had, and says what it refuses", async (t) => {
  const page = await studio.visit(t, site);
  page.on("dialog", (dialog) => dialog.accept());
  const devtools = await page.context().newCDPSession(page);
  const { origin } = new URL(site.url);
  await devtools.send("Storage.overrideQuotaForOrigin", { origin, quotaSize: 2 ** 20 });
  await studio.openRig(page);
  await drop(page, "old.csv", TRACE);
  const path = await pathOf(page);
  await page.evaluate(fillDatabase, [2 ** 17, 2 ** 13, 2 ** 9, 1]);

  assert.match(
    await drop(page, "new.csv", TRACE),
    /^Opened new\.csv\. The browser would not store new\.csv/,
  );
  assert.deepEqual(await pathOf(page), path);
  const levels = [
    { identifier: "Hall", worldX: 0, worldY: 0, pxWid: 900, pxHei: 700, layerInstances: [] },
  ];
  const project = JSON.stringify({ jsonVersion: "1.5.3", worldLayout: "Free", defs: {}, levels });
  assert.match(
    await drop(page, "hall.ldtk", project),
    /^Opened hall\.ldtk\.\nThe browser would not store hall/,
  );
  await studio.record(page, 0.3);
  await page.getByText("would not store Recording 1").waitFor();
  await page.selectOption("#scene", "grid");
  await replay(page, "Recording 1");
  assert.equal(await studio.sceneOf(page), "hall.ldtk");

  await page.evaluate(fillDatabase, []);
  assert.equal(await drop(page, "later.csv", TRACE), "Opened later.csv.");
  await page.selectOption("#scene", "grid");
  await reload(page);
  assert.deepEqual(await runsOf(page), ["old.csv", "later.csv"]);
  await replay(page, "old.csv");
  assert.deepEqual(await pathOf(page), path);
});

function fillStorage() {
  for (const storage of [localStorage, sessionStorage])
    for (let size = 2 ** 23; size >= 1; size /= 2)
      try {
        storage.setItem(`other ${size}`, "x".repeat(size));
      } catch {
        // A smaller one may still fit.
      }
}

test("full storage keeps the rig that it had, and takes edits once there is room", async (t) => {
  const page = await studio.visit(t, site);
  await studio.openRig(page);
  await reload(page);
  await page.evaluate(fillStorage);
  await type(page, "lead.sharpness", "3");
  assert.match(await notice(page), /would not store your rig/);
  await reload(page);
  assert.deepEqual(await rigOf(page), RIG);
  await page.evaluate(() => [localStorage, sessionStorage].map((storage) => storage.clear()));
  await type(page, "lead.sharpness", "4");
  await reload(page);
  assert.equal((await rigOf(page)).lead.sharpness, 4);
});
