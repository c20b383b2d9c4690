import assert from "node:assert/strict";
import { test } from "node:test";
import { Grid, paneFit, pickAt, splitArea, Tick, View } from "jib2d";

const at = (x, y) => ({ x, y });
const rect = (x, y, width, height) => ({ x, y, width, height });
const pane = { area: rect(0, 0, 800, 600), scale: 1, density: 1 };
const viewOf = (position, zoom = 1, rotation = 0, where = pane) =>
  View.make({ position, zoom, rotation }, where);

test("a view converts, into a given object too", () => {
  const [view, out] = [viewOf(at(10, 20), 2, 90), at(0, 0)];
  assert.equal(view.worldToScreen(at(11, 20), out), out);
  assert.deepEqual(out, at(400, 302));
  assert.equal(view.camera2d.targetY, 20);
  assert.equal(view.matrix()[15], 1);
  assert.deepEqual(JSON.parse(JSON.stringify(view)).pane, pane);
});

test("panes split, fit and pick", () => {
  const views = [0, 1].map((player) => {
    const share = splitArea(pane.area, "columns", 2, player);
    return viewOf(
      at(1000 * player, 0),
      1,
      0,
      paneFit(share, { width: 200, height: 300 }, "integer"),
    );
  });
  assert.deepEqual(pickAt(views, at(610, 300)), {
    index: 1,
    screen: at(610, 300),
    world: at(1005, 0),
  });
  assert.equal(views[0].edgeMarker(at(9000, 0), 10).screen.x, 390);
});

test("parallax covers the pane", () => {
  const layer = { factor: at(0.5, 0.5), image: rect(0, 0, 300, 100), repeatX: true };
  const cover = viewOf(at(200, 0)).parallaxCover(layer);
  assert.deepEqual([cover.view.position, cover.rows], [at(100, 0), 1]);
  assert.deepEqual(cover.copy(0, 0), rect(-300, 0, 300, 100));
});

test("a grid lists more cells than the spare buffer holds", () => {
  const grid = new Grid({ cellSize: { width: 2, height: 2 } });
  const cells = grid.list(viewOf(at(400, 300)), 0, rect(0, 0, 400, 300));
  assert.deepEqual([cells.length, cells.at(-1)], [120000, at(399, 299)]);
  assert.deepEqual(grid.worldToCell(at(-1, 5)), at(-1, 2));
  assert.equal(
    new Grid({ kind: "hex", cellSize: { width: 8, height: 8 }, hexSide: 4 }).cellOutline(at(0, 0))
      .length,
    6,
  );
});

test("a tick blends two positions", () => {
  const tick = new Tick();
  for (const x of [0, 10]) tick.push(at(x, 0));
  assert.throws(() => tick.push(at(NaN, 0)), { code: "JIB_BAD_VALUE" });
  assert.deepEqual(tick.position(0.25), at(2.5, 0));
});

for (const Numbers of [Float64Array, Float32Array])
  for (const [count, stride] of [
    [0, 4],
    [3, 4],
    [5001, 4],
    [5001, 7],
    [3, 20000],
  ])
    test(`${count} items of ${stride} in a ${Numbers.name} agree with single calls`, () => {
      const view = viewOf(at(30, 40), 2);
      const items = Numbers.from({ length: count * stride }, (_, i) =>
        i % stride < 2 ? ((i * 37) % 900) - 400.5 : 16,
      );
      const item = (array, i) => rect(...array.subarray(i * stride, i * stride + 4));
      const drawn = view.rectsToScreen(items, items.slice(), stride);
      const shown = [];
      for (let i = 0; i < count; i++) {
        const box = view.rectToScreen(item(items, i));
        assert.deepEqual(item(drawn, i), box);
        if (box.x < 800 && box.x + 32 > 0 && box.y < 600 && box.y + 32 > 0) shown.push(i);
      }
      assert.deepEqual([...view.cullRects(items, 0, stride)], shown);
      const points = view.pointsToScreen(items, items.slice(), stride);
      assert.deepEqual(view.pointsToWorld(points, points, stride), items);
    });

test("a malformed batch is refused", () => {
  const [view, six] = [viewOf(at(0, 0)), new Float64Array(6)];
  for (const call of [
    () => view.pointsToScreen([1, 2]),
    () => view.rectsToScreen(six),
    () => view.pointsToScreen(six, new Float32Array(6)),
    () => view.pointsToScreen(six, six.subarray(2)),
    () => view.pointsToScreen(six.subarray(0, 4), six.subarray(2)),
    () => view.pointsToScreen(six, six, 1),
    () => view.cullPoints(six, 0, 2, new Int32Array(2)),
  ])
    assert.throws(call, { code: "JIB_BAD_VALUE" }, String(call));
});
