import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { after, test } from "node:test";
import * as studio from "./studio.js";

const { drop, jib, openRig, pathIn, RIG, rigOf, saved, scratch, TRACE, visit } = studio;
const site = await studio.launch();
after(site.close);

const inTuner = (page, name) => page.locator("#tuner").getByRole("button", { name, exact: true });
const verdict = (page) => page.locator("#tuner h2:visible").textContent({ timeout: 120_000 });
const fault = (page) => page.locator("#tuner [role=alert]:not(:empty)").textContent();

async function openTuner(page, limit) {
  await page.click("#auto-tune");
  if (limit === undefined) return;
  await inTuner(page, "Add a limit").click();
  await page.getByLabel("Limit", { exact: true }).fill(String(limit));
}

test("tuning gives the tool's rig, shows before and after, and can be undone", async (t) => {
  const page = await visit(t, site);
  await openRig(page);
  await drop(page, "run.csv", TRACE);
  const trace = scratch("run.csv", await saved(page, "#save-trace"));
  const out = scratch("tuned.json", "");
  jib("tune", trace, "--min", "min_seconds_ahead=0.75", "--output", out);
  const wanted = JSON.parse(readFileSync(out, "utf8"));
  assert.notDeepEqual(wanted, RIG);

  await openTuner(page, 0.75);
  await inTuner(page, "Search").click();
  assert.equal(await verdict(page), "The limits are met");
  const row = page.locator("#tuner tr", { hasText: "Least seen ahead" });
  const [, before, now] = (await row.locator("td").allTextContents()).map(Number);
  assert.ok(before < 0.75 && now >= 0.75, `${before}, ${now}`);
  await inTuner(page, "Keep").click();
  assert.deepEqual(await rigOf(page), wanted);
  await page.click("#undo");
  assert.deepEqual(await rigOf(page), RIG);
});

test("the tuner loads on demand, leaves the page running, and can be cancelled", async (t) => {
  const page = await visit(t, site);
  await openRig(page);
  const loaded = () => performance.getEntriesByType("resource").map(({ name }) => name);
  assert.doesNotMatch(String(await page.evaluate(loaded)), /tuner/);
  await openTuner(page, 9);
  await inTuner(page, "Search").click();
  await page.locator("#tuner progress[value]").waitFor({ timeout: 120_000 });
  await studio.passFrames(page, 5);
  await inTuner(page, "Cancel").click();
  await page.getByLabel("Keys to hold").fill("ease.sharpnes");
  await inTuner(page, "Search").click();
  assert.match(await fault(page), /did you mean ease.sharpness/);
  await inTuner(page, "Close").click();
  assert.deepEqual(await rigOf(page), RIG);
});

test("fitting finds a logged camera, and says what is wrong with a log", async (t) => {
  const hidden = { version: 1, offset: [0, -30], ease: { sharpness: 4.5 } };
  const rig = scratch("hidden.json", JSON.stringify(hidden));
  const plain = TRACE.replaceAll(/,[^,\n]*$/gm, "");
  const path = pathIn(jib("run", scratch("plain.csv", plain), "--rig", rig));
  const rows = pathIn(plain).map((row, index) => [...row, ...path[index].slice(1)]);
  const log = ["t,x,y,camera_x,camera_y", ...rows].join("\n");

  const page = await visit(t, site);
  await openRig(page);
  await openTuner(page);
  await inTuner(page, "Fit a log").click();
  const fit = async (text) => {
    await page.locator("#tuner [type=file]").evaluate((picker, text) => {
      const transfer = new DataTransfer();
      transfer.items.add(new File([text], "old.csv"));
      picker.files = transfer.files;
    }, text);
    await inTuner(page, "Search").click();
  };
  await fit(plain);
  assert.match(await fault(page), /^old.csv:1: no column is named camera_x/);
  for (const [button, wanted] of [
    ["Undo", RIG],
    ["Keep", hidden],
  ]) {
    await fit(log);
    assert.equal(await verdict(page), "This rig moves as your camera does");
    await inTuner(page, button).click();
    await page.locator("#tuner").evaluate((dialog) => dialog.close());
    assert.deepEqual(await rigOf(page), wanted);
    await openTuner(page);
  }
});
