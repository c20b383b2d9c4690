"""A bad value raises, and leaves the camera byte for byte as it was."""

import copy
import math

import pytest

import jib2d
from jib2d import Camera, Cue, Level, Pane, Rail, Shot, Target, Zone

DT = 1 / 60
BAD_NUMBERS = [math.nan, math.inf, -math.inf, 1e200, 10**400]
AREA = (0, 0, 640, 480)


@pytest.fixture
def camera():
    """In mid-flight; afterwards it must be untouched, and carry on as its twin does."""
    camera = Camera((640, 480), "platformer", (-900, -900, 4000, 4000))
    camera.add_trauma(1)
    for frame in range(20):
        camera.update((frame * 6, frame), DT)
    twin = copy.copy(camera)
    yield camera
    assert bytes(camera) == bytes(twin)
    camera.update((130, 21), DT)
    twin.update((130, 21), DT)
    assert camera.view.position == twin.view.position


def refused(status, call, *arguments, **keywords):
    with pytest.raises(jib2d.Error) as caught:
        call(*arguments, **keywords)
    assert caught.value.status == f"JIB_{status}"
    return str(caught.value)


@pytest.mark.parametrize("bad", BAD_NUMBERS, ids=lambda number: str(number)[:8])
def test_numbers_that_are_not_finite(camera, bad):
    for point in (bad, 0), (0, bad):
        refused("BAD_TARGET", camera.update, point, DT)
        refused("BAD_TARGET", camera.update, (*point, 4, 4), DT, level=Level())
        refused("BAD_TARGET", camera.update_scene, [(0, 0), point], DT)
        for field in "size", "velocity", "input":
            refused("BAD_TARGET", camera.update, (0, 0), DT, **{field: point})
        refused("BAD_VIEWPORT", camera.set_viewport, point)
        refused("BAD_VIEWPORT", camera.set_pane, Pane((*point, 640, 480)))
        refused("BAD_BOUNDS", camera.set_bounds, (*point, 9, 9))
        for call in camera.set_start, camera.warp, camera.peek, camera.pan, camera.drag:
            refused("BAD_VALUE", call, point)
        refused("BAD_VALUE", camera.set_zoom_at, 2, point)
        refused("BAD_VALUE", camera.kick, point, (1, 0))
        refused("BAD_VALUE", camera.kick, (0, 0), point)
        refused("BAD_VALUE", camera.play_shots, [Shot((0, 0)), Shot(point)])
        refused("BAD_RIG", camera.set_rig, {"offset": point})
    refused("BAD_DT", camera.update, (0, 0), bad)
    refused("BAD_TARGET", camera.update_scene, [(0, 0), (9, 9)], DT, [1, bad])
    for call in camera.set_zoom, camera.set_rotation, camera.add_trauma, camera.set_lead_time_scale:
        refused("BAD_VALUE", call, bad)


def test_numbers_out_of_range(camera):
    refused("BAD_DT", camera.update, (0, 0), -DT)
    refused("BAD_VIEWPORT", camera.set_viewport, (0, 0))
    refused("BAD_VIEWPORT", camera.__init__, (0, 480))
    refused("BAD_BOUNDS", camera.__init__, (640, 480), bounds=(0, 0, -1, 5))
    refused("BAD_VALUE", camera.set_zoom, 0)
    refused("TOO_MANY", camera.update_scene, [(0, 0)] * (jib2d.MAX_TARGETS + 1), DT)
    refused("TOO_MANY", camera.play_shots, [Shot((0, 0))] * (jib2d.MAX_SHOTS + 1))
    assert "2 weights" in refused("BAD_TARGET", camera.update_scene, [(0, 0), None], DT, [])
    assert "'ease_in'" in refused("BAD_VALUE", camera.play_shots, [Shot((0, 0), curve="in")])


@pytest.mark.parametrize(
    ("rig", "status", "words"),
    [
        ("platfromer", "UNKNOWN_PRESET", "platfromer"),
        ({"ease": {"sharpnes": 1}}, "UNKNOWN_KEY", "did you mean ease.sharpness?"),
        ({"x" * 500: 1}, "UNKNOWN_KEY", "xxx"),
        ({1: 1}, "UNKNOWN_KEY", "unknown key 1"),
        ({"ease": 6}, "BAD_RIG", "ease: must be an object"),
        ({"ease": {"sharpness": -1}}, "BAD_RIG", "from 0 to"),
        ({"ease": {"sharpness": "6"}}, "BAD_RIG", "ease.sharpness"),
        ({"ease": {"sharpness": True}}, "BAD_RIG", "ease.sharpness"),
        ({"ease": {"sharpness": [1, 2, 3]}}, "BAD_RIG", "[x, y]"),
        ({"ease": {"sharpness": None}}, "BAD_RIG", "not None"),
        ({"ease": {"kind": "bouncy"}}, "BAD_RIG", "spring"),
        ({"ease": {"sharpness": 1}, "ease.sharpness": 2}, "BAD_RIG", "twice"),
        ({"leash": {"radius": [1, 2]}}, "BAD_RIG", "leash.radius"),
        ({"leash": {"radius": 1e300}}, "BAD_RIG", "leash.radius"),
        ({"pixel_snap": 1}, "BAD_RIG", "pixel_snap"),
        ({"shake": {"seed": 0.5}}, "BAD_RIG", "shake.seed"),
        ({"window": {"min": 5, "max": -5}}, "BAD_RIG", "window.min: must be at most"),
        ({"version": 2}, "BAD_RIG", "version: must be the number 1"),
    ],
)
def test_bad_rigs(camera, rig, status, words):
    for call in camera.set_rig, camera.tune, lambda rig: Level(zones=[Zone(rig=rig)]):
        assert words in refused(status, call, rig)


@pytest.mark.parametrize(
    ("call", "words"),
    [
        (lambda c: c.update("ab", DT), "target must be a point"),
        (lambda c: c.update((1, 2, 3), DT), r"not \(1, 2, 3\)"),
        (lambda c: c.update({"x": 1, "y": 2}, DT), "target must be"),
        (lambda c: c.update((1, 2)), "needs the argument 'dt'"),
        (lambda c: c.update((1, 2), None), "dt must be a number"),
        (lambda c: c.update((1, 2), DT, dt=DT), "two values for argument 'dt'"),
        (lambda c: c.update((1, 2), DT, speed=1), "unexpected keyword argument 'speed'"),
        (lambda c: c.update((1, 2), DT, facing=0.5), "facing must be a whole number"),
        (lambda c: c.update((1, 2), DT, level=[]), "level must be a Level"),
        (lambda c: c.update(Target((1, 2), size=3), DT), "size must be a pair"),
        (lambda c: c.update_scene((1, 2), DT), "item 0 of the list must be a point"),
        (lambda c: c.update_scene(7, DT), "targets must be a list"),
        (lambda c: c.warp(1, 2), "at most 1 argument"),
        (lambda c: c.set_rig(None), "a preset's name or a dict"),
        (lambda c: c.switch_zone(2**40), "zone must be a whole number"),
        (lambda c: c.restore(c.view), "saved must be a Camera"),
    ],
)
def test_wrong_types(camera, call, words):
    with pytest.raises(TypeError, match=words):
        call(camera)


def test_a_bad_level_names_its_part():
    assert refused("BAD_LEVEL", Level, [AREA, (0, 0, math.nan, 1)]).startswith("rooms[1]")
    assert refused("BAD_LEVEL", Level, cues=[Cue((0, 0), 9, 1)]).startswith("cues[0]")
    assert refused("BAD_LEVEL", Level, rails=[Rail([])]).startswith("rails[0]")


def test_results_that_stand_for_an_error_raise():
    refused("BAD_VALUE", jib2d.sharpness_from_lerp, 1.5)
    refused("BAD_VALUE", jib2d.sharpness_from_half_life, -1)
    refused("BAD_VALUE", jib2d.whole_zoom, 0)
    refused("BAD_VALUE", jib2d.split_area, AREA, "grid", 5, 0)
    refused("BAD_VIEWPORT", jib2d.fit_pane, (0, 0, 0, 0), (320, 180))
    refused("BAD_VALUE", jib2d.View, jib2d.Pose((0, 0), zoom=0), Pane(AREA))


def test_a_camera_whose_init_never_ran():
    blank = Camera.__new__(Camera)
    refused("NOT_INITIALISED", blank.update, (0, 0), DT)
    assert not any(bytes(blank))
