// Vehicles, touch, cutscenes, rumble and wrapping, in the studio.
import assert from "node:assert/strict";
import { after, test } from "node:test";
import * as studio from "./studio.js";

const { drop, jib, openRig, pathIn, pathOf, rigOf, saved, scratch, visit } = studio;
const site = await studio.launch();
after(site.close);

/** A trace of 60 rows a second, from objects whose keys are its columns. */
function traceOf(rows) {
  const columns = [...new Set(rows.flatMap(Object.keys))];
  const lines = rows.map((row, at) => [at / 60, ...columns.map((name) => row[name] ?? "")]);
  return `${[["t", ...columns], ...lines].join("\n")}\n`;
}

const pinch = Object.fromEntries(
  Object.entries({
    from_a: [200, 200],
    from_b: [300, 200],
    to_a: [190, 190],
    to_b: [340, 260],
  }).flatMap(([name, [x, y]]) => [
    [`pinch_${name}_x`, x],
    [`pinch_${name}_y`, y],
  ]),
);
const EVENTS = {
  0: { wrap_width: 900, wrap_height: 0 },
  10: { shake_rumble: 0.5, zoom_punch: 0.2 },
  30: { clear_shake: 1 },
  40: { shot_x: 50, shot_y: 60, shot_travel: 0.2, shot_hold: 0.3, shot_rotation: 25 },
  50: { move_shot: 0, move_shot_x: 150, move_shot_y: -40 },
  130: { ...pinch, pinch_turns: 1 },
  131: { drag_x: 9, drag_y: 2 },
  132: { drag_release: 1 },
  150: { drag_grab: 1 },
};

test("a trace with every move plays, and is saved, as the tool plays it", async (t) => {
  const car = (at) => (at < 120 ? { x: (at * 14) % 900, y: at, heading: at * 2 } : {});
  const trace = traceOf(Array.from({ length: 180 }, (_, at) => ({ ...car(at), ...EVENTS[at] })));
  const page = await visit(t, site);
  await page.selectOption("#preset", "racing");
  assert.equal(await drop(page, "run.csv", trace), "Opened run.csv.");
  const played = jib("run", scratch("run.csv", trace), "--rig", "racing");
  assert.deepEqual(await pathOf(page), pathIn(played));
  assert.equal(jib("run", scratch("saved.csv", await saved(page, "#save-trace"))), played);
});

test("in a turned view, the window's edges are where they show, and guides are named", async (t) => {
  const page = await visit(t, site);
  const window = { min: [-80, -60], max: [80, 60] };
  for (const heading of [0, 35, 90]) {
    await openRig(page, { window, rotation: { follow: "heading" } });
    await drop(page, `${heading}.csv`, traceOf(Array(60).fill({ x: 0, y: 0, heading })));
    await page.locator("#guide-names", { hasText: /window.*heading/ }).waitFor();
    const { x, y, width, height } = await page.locator("#canvas").boundingBox();
    const at = (right, down) => [
      x + width / 2 + (right * height) / 480,
      y + height / 2 + (down * height) / 480,
    ];
    for (const [from, to] of [
      [at(80, 0), at(150, 0)],
      [at(0, -60), at(0, -100)],
    ]) {
      await page.mouse.move(...from);
      await page.mouse.down();
      await page.mouse.move(...to, { steps: 2 });
      await page.mouse.up();
      await studio.measured(page);
    }
    const { min, max } = (await rigOf(page)).window;
    const rough = [...min, ...max].map((side) => Math.round(side / 10) * 10);
    assert.deepEqual(rough, [-80, -100, 150, 60], `at ${heading} degrees`);
  }
  await page.fill("#search", "handheld");
  await studio.type(page, "shake.sway x", "8");
  await page.locator("#guide-names", { hasText: "shake" }).waitFor();
});
