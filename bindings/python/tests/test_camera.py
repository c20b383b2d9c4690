import copy
import inspect
import math
import pickle
import sys

import numpy
import pygame
import pytest

import jib2d
from jib2d import Camera, Cue, Level, Rail, Shot, Target, Zone

VIEW = (640, 480)
DT = 1 / 60


def wander(camera, frames):
    path = []
    for frame in frames:
        camera.update((frame * 5, 90 * math.sin(frame / 9)), DT)
        path.append(camera.view.position)
    return path


def settled(camera, *update, **keywords):
    for _ in range(300):
        camera.update(*update, DT, **keywords)
    return camera.view


@pytest.mark.parametrize(
    "target",
    [
        (900, 40),
        [900.0, 40.0],
        pygame.Vector2(900, 40),
        pygame.Rect(890, 30, 20, 20),
        numpy.array([900, 40], "float32"),
        Target((900, 40)),
        Target((890.5, 30.5, 19, 19)),
    ],
)
def test_any_kind_of_target(target):
    camera = Camera(VIEW, "locked")
    camera.update(target, DT)
    assert camera.view.world_to_screen((910, 40)) == (330, 240)


def test_the_ease_has_its_closed_form():
    camera = Camera(VIEW)
    camera.set_start((0, 0))
    camera.update(dt=0.25, target=(100, 0))
    assert camera.view.position == pytest.approx((100 * (1 - math.exp(-1.5)), 0))


def test_a_rectangle_gives_its_size():
    camera = Camera(VIEW, "deadzone")
    camera.update((0, 0), DT)
    camera.update(pygame.Rect(60, -10, 40, 20), DT)
    assert camera.view.position == (20, 0)


@pytest.mark.parametrize(
    ("source", "keywords", "wanted"),
    [
        ("facing", {"facing": -1}, -100),
        ("input", {"input": pygame.Vector2(1, 0)}, 100),
        ("velocity", {"velocity": (-100, 0)}, -30),
    ],
)
def test_keywords_and_a_target_say_the_same(source, keywords, wanted):
    rig = {"lead": {"from": source, "distance": [100, 0], "time": 0.3}}
    by_keyword = settled(Camera(VIEW, rig), (0, 0), **keywords)
    by_target = settled(Camera(VIEW, rig), Target((0, 0), **keywords))
    assert by_keyword.position == by_target.position == pytest.approx((wanted, 0))


def test_a_velocity_of_zero_is_given():
    camera = Camera(VIEW, {"lead": {"from": "velocity", "distance": 100}})
    for frame in range(30):
        camera.update((frame * 5, 0), DT, velocity=(0, 0))
    assert camera.view.position == (145, 0)


def test_grounded_snaps_to_the_platform():
    rig = {"window": {"min": -80, "max": 80, "platform_snap": 300}}
    for grounded, height in (False, 0), (True, -50):
        camera = Camera(VIEW, rig)
        camera.update((0, 0), DT, grounded=True)
        assert settled(camera, (0, -50), grounded=grounded).position == (0, height)


def test_bounds_zoom_and_a_view_that_never_changes():
    camera = Camera(VIEW, "locked", bounds=pygame.Rect(0, 0, 2000, 1000))
    camera.update((0, 0), DT)
    before = camera.view
    camera.set_zoom(2)
    camera.update((0, 0), DT)
    assert (before.visible, camera.view.visible) == ((0, 0, 640, 480), (0, 0, 320, 240))
    with pytest.raises(AttributeError):
        before.zoom = 3


def test_the_scroll_reports_its_push():
    rig = {"scroll": {"speed": [100, 0], "frame_min": [-50, -50], "frame_max": [50, 50]}}
    camera = Camera(VIEW, rig)
    camera.update((0, 0), 0)
    camera.update((0, 0), 1)
    assert camera.scroll == jib2d.Scroll(
        target=pytest.approx((50, 0), abs=1e-9),
        distance=pytest.approx((100, 0), abs=1e-9),
        pushed=True,
        at_end=False,
    )
    assert camera.push((0, 7), size=(10, 10)) == pytest.approx((55, 7), abs=1e-9)


def test_a_group_is_weighted_and_keeps_its_slots():
    camera = Camera(VIEW, "locked")
    camera.update_scene(iter([(0, 0), None, Target((300, 0))]), DT, weights=[2, 9, 1])
    assert camera.view.position == pytest.approx((100, 0))


def test_each_part_of_a_level_directs():
    def view_in(**parts):
        return settled(Camera(VIEW, "locked"), (100, 100), level=Level(**parts))

    corners = [(0, 0), (900, 0), (900, 900), (0, 900)]
    assert view_in(rooms=[(0, 0, 900, 900)]).position == (320, 240)
    assert view_in(polygons=[corners]).position == pytest.approx((320, 240), abs=0.01)
    assert view_in(zones=[Zone((0, 0, 200, 200), rig={"offset": [5, 6]})]).position == (105, 106)
    assert view_in(cues=[Cue((140, 100), 50, 90)]).position == pytest.approx((120, 100))
    assert view_in(rails=[Rail([(0, 0), (500, 0)])]).position == pytest.approx((100, 0))


def test_a_switched_zone_and_what_is_live():
    camera, level = Camera(VIEW, "locked"), Level(zones=[Zone(zoom=2)])
    assert settled(camera, (0, 0), level=level).zoom == 1
    assert camera.live == jib2d.Live(None, None, None, None, None, False, at_rest=True)
    camera.switch_zone(0)
    assert settled(camera, (0, 0), level=level).zoom == pytest.approx(2)
    assert camera.live.zone == 0


def test_a_level_keeps_its_own_copy_and_pickles():
    points = [[0, 0], [500, 0]]
    level = Level([(0, 0, 9, 9)], [Zone(rig="smooth")], [Cue((1, 2), 3, 4)], [Rail(points)])
    points[1][0] = math.nan
    twin = pickle.loads(pickle.dumps(level))
    assert twin.rails[0].points == ((0, 0), (500, 0))
    assert (twin.rooms, twin.cues) == (((0, 0, 9, 9),), (Cue((1, 2), 3, 4),))
    assert twin.zones[0].rig == jib2d.make_rig("smooth")


def test_an_outline_that_crosses_itself_is_refused_unless_it_was_stored():
    bow = ((0, 0), (900, 600), (900, 0), (0, 300))
    with pytest.raises(jib2d.Error, match=r"polygons\[0\] must not cross itself.*\(300, 200\)"):
        Level(polygons=[bow])
    stored = jib2d.parse_map({"polygons": [bow]}).level
    assert pickle.loads(pickle.dumps(stored)).polygons == (bow,)


def test_a_shot_goes_and_returns():
    camera = Camera(VIEW, "locked")
    camera.update((0, 0), DT)
    camera.play_shots([Shot((500, 0), travel=0.5, hold=1, curve="linear")], return_time=0.5)
    camera.update((0, 0), 0.75)
    assert (camera.view.position, camera.live.shot) == (pytest.approx((500, 0)), 0)
    assert settled(camera, (0, 0)).position == (0, 0)


def test_debug_shapes():
    camera = Camera(VIEW, "deadzone")
    camera.update((0, 0), DT)
    [window] = [shape for shape in camera.debug_shapes() if shape.role == "window"]
    assert (window.kind, window.points[0], window.points[2]) == ("box", (-80, -60), (80, 60))
    assert len(window.color) == 4


class Named(Camera):
    def __init__(self, name):
        super().__init__(VIEW, "platformer")
        self.name = name


def pickled(protocol):
    return lambda value: pickle.loads(pickle.dumps(value, protocol))


@pytest.mark.parametrize("save", [copy.copy, copy.deepcopy, pickled(0), pickled(5)])
def test_a_copy_is_a_save_state(save):
    camera = Named("hero")
    camera.add_trauma(1)
    wander(camera, range(20))
    saved, spare, view = save(camera), save(camera), save(camera.view)
    path = wander(camera, range(20, 90))
    assert (type(saved), saved.name, view.position) == (Named, "hero", saved.view.position)
    assert wander(saved, range(20, 90)) == path
    camera.restore(spare)
    assert wander(camera, range(20, 90)) == path


def test_another_builds_state_is_refused():
    thaw, (kind, version, state, _), _ = Camera(VIEW).__reduce__()
    for arguments in (kind, "0.0.1", state), (kind, version, state[:-8]), (int, version, b""):
        with pytest.raises(jib2d.Error, match="another build"):
            thaw(*arguments)


def test_a_tick_gives_the_position_between():
    tick = jib2d.Tick()
    tick.push((0, 0))
    tick.push((10, 20))
    tick.warp((100, 0))
    assert copy.copy(tick).position(0.25) == (102.5, 5)


def test_help_shows_signatures():
    assert str(inspect.signature(Camera(VIEW).push)) == "(position, size=(0, 0))"
    assert str(inspect.signature(Camera)) == "(viewport, rig='smooth', bounds=None)"


def test_calls_leak_nothing():
    def use():
        level = Level(zones=[Zone(rig="smooth")], polygons=[[(0, 0), (900, 0), (0, 900)]])
        camera = Camera(VIEW, jib2d.make_rig("platformer"), (0, 0, 9000, 9000))
        camera.update_scene([(1.5, 2.5), None], DT, [1, 1], level)
        camera.play_shots([Shot((1, 2))])
        copy.copy(camera).debug_shapes(copy.copy(level))
        jib2d.Grid((99, 99)).visible_cells(camera.view, map=(0, 0, 4, 4))
        camera.view.points_to_screen(numpy.zeros((2, 9)).T), repr(camera.view), jib2d.params()
        for parts in {"rails": [Rail([(0, 0)])]}, {"zones": [Zone(rig="smooth"), 1]}:
            try:
                Level(**parts)
            except (jib2d.Error, TypeError):
                pass

    def blocks_after(uses):
        for _ in range(uses):
            use()
        return sys.getallocatedblocks()

    before = blocks_after(300)
    assert blocks_after(1000) - before < 500
