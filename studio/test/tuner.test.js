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

const setLimit = (page, limit) =>
  studio.enter(page.getByLabel("Limit", { exact: true }), String(limit));

async function openTuner(page, limit) {
  await page.click("#auto-tune");
  if (limit === undefined) return;
  await inTuner(page, "Add a limit").click();
  await setLimit(page, limit);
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

const hidden = { version: 1, offset: [0, -30], ease: { sharpness: 4.5 } };
const plain = TRACE.replaceAll(/,[^,\n]*$/gm, "");

/** Of a camera that has the hidden rig. */
function makeLog(...flags) {
  const rig = scratch("hidden.json", JSON.stringify(hidden));
  const path = pathIn(jib("run", scratch("plain.csv", plain), "--rig", rig, ...flags));
  const rows = pathIn(plain).map((row, index) => [...row, ...path[index].slice(1)]);
  return ["t,x,y,camera_x,camera_y", ...rows].join("\n");
}

test("fitting finds a logged camera, and says what is wrong with a log", async (t) => {
  const log = makeLog();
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

test("a dropped log is offered a fit, and an open dialog takes it", async (t) => {
  const page = await visit(t, site);
  await drop(page, "plain.csv", plain);
  assert.ok(await page.isHidden("#offer"));
  await drop(page, "old.csv", makeLog());
  await page.getByRole("button", { name: "Fit a rig" }).click();
  await inTuner(page, "Search").click();
  assert.equal(await verdict(page), "This rig moves as your camera does");
  await drop(page, "newer.csv", makeLog());
  await inTuner(page, "Search").waitFor();
  assert.match(await page.inputValue("#tuner [type=file]"), /newer\.csv$/);
  await inTuner(page, "Close").click();
  assert.deepEqual(await rigOf(page), hidden);
});

test("a share is limited in percent, and a double click starts one search", async (t) => {
  const page = await visit(t, site);
  await openRig(page);
  await drop(page, "run.csv", TRACE);
  const shown = await page
    .locator("[data-figure=rest_share]")
    .evaluate((tile) => tile.firstChild.textContent);
  await openTuner(page, 150);
  await page.getByLabel("Figure", { exact: true }).selectOption({ label: `${shown} (%)` });
  await page.getByLabel("Side").selectOption("at most");
  await inTuner(page, "Search").click();
  assert.match(await fault(page), /at most 100%/);
  await setLimit(page, 57);
  await studio.doubleClick(page, "#tuner footer .primary:visible");
  assert.equal(await verdict(page), "The limits are met");
  const [limit, , now] = await page
    .locator("#tuner tr", { hasText: shown })
    .locator("td")
    .allTextContents();
  assert.equal(limit, `${shown}\n≤ 57%`);
  await studio.measured(page);
  assert.equal(
    `${Math.round(parseFloat(now))}%`,
    await page.textContent("[data-figure=rest_share] b"),
  );
});

test("on a demo that teleports, the tuner's figures are the page's; a phone shows its verdict", async (t) => {
  const page = await visit(t, site, { viewport: { width: 360, height: 320 } });
  await page.selectOption("#scene", "topdown");
  await page.click("#pause"); // so that no later lap takes the place of the tuned one
  await openTuner(page);
  await page.getByLabel("Keys to hold").fill("lead, window, zoom"); // a shorter search
  await inTuner(page, "Search").click();
  await verdict(page);
  const heading = await page.locator("#tuner h2").boundingBox();
  const { top, below, beside } = await page.locator("#tuner").evaluate((it) => ({
    top: it.getBoundingClientRect().y,
    below: it.scrollHeight - it.clientHeight,
    beside: it.scrollWidth - it.clientWidth,
  }));
  assert.ok(below > 0, "the result is longer than the screen");
  assert.ok(heading.y >= top, "it starts at its verdict");
  assert.equal(beside, 0);
  await page.locator("#tuner th", { hasText: "With cuts" }).waitFor();
  for (const key of ["min_seconds_ahead", "mean_trail", "min_seen_left"]) {
    const label = await page.locator(`[data-figure=${key}] > small`).textContent();
    const cells = await page
      .locator("#tuner tr", { hasText: label })
      .locator("td")
      .allTextContents();
    const [told, shown] = [Number(cells[2].replaceAll(",", "")), await studio.figureOf(page, key)];
    assert.ok(
      Math.abs(told - shown) <= 0.006 + 0.006 * Math.abs(shown),
      `${key}: ${told}, ${shown}`,
    );
  }
});

test("a fit names only the side at which the camera was held", async (t) => {
  const page = await visit(t, site);
  await drop(page, "old.csv", makeLog("--bounds", "-5000,-5000,5500,10000"));
  await openTuner(page);
  await inTuner(page, "Search").click();
  await verdict(page);
  assert.match(
    await page.textContent("#tuner section"),
    /holds its view at highest x 500\. The log shows no other/,
  );
});
