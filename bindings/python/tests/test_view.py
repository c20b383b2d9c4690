from array import array

import numpy
import pytest

import jib2d
from jib2d import Grid, Pane, Parallax, Pose, View

AREA = (0, 0, 800, 600)
TURNED = View(Pose((10, 20), zoom=2, rotation=90), Pane(AREA))
PLAIN = View(Pose((400, 300)), Pane(AREA))


def test_conversions():
    assert TURNED.world_to_screen((11, 20)) == (400, 302)
    assert TURNED.screen_to_world((400, 302)) == (11, 20)
    assert TURNED.rect_to_screen((10, 20, 5, 1)) == (398, 300, 2, 10)
    assert TURNED.affine == (0, 2, -2, 0, 440, 280)
    assert TURNED.camera2d == (400, 300, 10, 20, 90, 2)
    assert PLAIN.matrix()[12:] == (-1, 1, 0, 1)
    assert View(Pose((0, 0)), Pane(AREA), y_up=True).world_to_screen((0, 10)) == (400, 290)
    assert "zoom=2.0" in repr(TURNED)


def test_panes_and_picking():
    assert jib2d.fit_pane(AREA, (320, 180), "integer") == Pane((80, 120, 640, 360), scale=2)
    right = View(Pose((0, 0)), Pane(jib2d.split_area(AREA, "columns", 2, 1), density=2))
    assert jib2d.pick_at([PLAIN, right], (305, 150)) == (1, (610, 300), (10, 0))
    assert jib2d.pick_at([right], (5, 5)).index is None
    assert PLAIN.edge_marker((5000, 300), inset=10) == ((790, 300), (1, 0), True)
    assert PLAIN.upscale((800, 600), Pane((0, 0, 1600, 1200), 2)).picture == (0, 0, 1600, 1200)


def test_parallax():
    layer = Parallax((0.5, 0.5), image=(0, 0, 500, 100), repeat_x=True)
    assert PLAIN.parallax_view(layer).position == (200, 150)
    cover = PLAIN.parallax_cover(layer)
    assert [cover.copy(i, 0).x for i in range(cover.columns)] == [-500, 0, 500]


def test_grids():
    grid = Grid((400, 300))
    assert grid.world_to_cell((-1, 301)) == (-1, 1)
    assert (grid.cell_to_world((1, 0)), grid.cell_box((1, 0))) == ((600, 150), (400, 0, 400, 300))
    assert grid.visible_cells(PLAIN) == ((0, 0), (1, 0), (0, 1), (1, 1))
    assert grid.visible_block(PLAIN, margin=1, map=(0, 0, 9, 2)) == (0, 0, 3, 2)
    assert grid.bounds([(0, 0, 1, 1), (2, 0, 1, 1)]) == (0, 0, 1200, 300)
    assert len(Grid((32, 32), "hex", hex_side=16).cell_outline((0, 0))) == 6


def table(dtype, width=2):
    return numpy.random.default_rng(1).uniform(-500, 500, (50, width)).astype(dtype)


def one_by_one(convert, rows):
    return numpy.array([convert(row) for row in rows], rows.dtype)


LAYOUTS = {
    "rows": lambda rows: rows,
    "columns of a wider table": lambda rows: numpy.hstack([rows, rows])[:, : rows.shape[1]],
    "column-major": numpy.asfortranarray,
    "backwards": lambda rows: rows[::-1],
}


@pytest.mark.parametrize("dtype", ["float64", "float32"])
@pytest.mark.parametrize("layout", LAYOUTS.values(), ids=LAYOUTS)
@pytest.mark.parametrize(
    ("batch", "single", "width"),
    [
        (TURNED.points_to_screen, TURNED.world_to_screen, 2),
        (TURNED.points_to_world, TURNED.screen_to_world, 2),
        (TURNED.rects_to_screen, TURNED.rect_to_screen, 4),
    ],
)
def test_a_batch_equals_single_calls(dtype, layout, batch, single, width):
    rows = layout(table(dtype, width))
    before, wanted = rows.copy(), one_by_one(single, rows)
    assert numpy.array_equal(batch(rows), wanted) and numpy.array_equal(rows, before)
    assert batch(rows, out=rows) is rows and numpy.array_equal(rows, wanted)


def test_overlapping_batches():
    rows = table("float64")
    wanted = one_by_one(TURNED.world_to_screen, rows[:-1])
    assert numpy.array_equal(TURNED.points_to_screen(rows[:-1], rows[1:]), wanted)


def test_flat_and_empty_batches():
    assert TURNED.points_to_screen(array("f", [11, 20])) == array("f", [400, 302])
    assert TURNED.points_to_screen(array("d")) == array("d")
    assert TURNED.cull_points(numpy.zeros((0, 2))) == []


def test_culling():
    assert PLAIN.cull_points(array("f", [-5, 0, 900, 0, 1, 1]), margin=6) == [0, 2]
    assert PLAIN.cull_rects(numpy.array([[-50.0, 0, 9, 9], [-50, 0, 99, 9]])) == [1]


@pytest.mark.parametrize(
    ("items", "out", "words"),
    [
        ([(1, 2)], None, "bytes-like"),
        (numpy.zeros((2, 2), int), None, "float64 or float32"),
        (numpy.zeros((2, 2), ">f8"), None, "float64 or float32"),
        (numpy.zeros((2, 3)), None, "shape"),
        (array("d", [1, 2, 3]), None, "shape"),
        (array("d", [1, 2]), array("d"), "as many"),
        (array("d", [1, 2]), array("f", [1, 2]), "same type"),
        (array("d", [1, 2]), bytes(16), "writable"),
        (memoryview(array("d", [1, 2])), None, "give `out`"),
    ],
)
def test_bad_batches(items, out, words):
    with pytest.raises((TypeError, jib2d.Error, BufferError), match=words):
        PLAIN.points_to_screen(items, out)
