"""HUDs, hit-stop, lifts, named zones, events, comfort and saved views, as Python spells them."""

import copy
import json
import pickle
import tracemalloc

import pytest
from test_files import QUARRY

import jib2d
from jib2d import Camera, CameraEvent, Level, Shot, Target, Zone

ZONES = [
    Zone((900, -50, 200, 100), name="water"),
    Zone(zoom=2, priority=1, name="boss"),
    Zone((-50, -50, 100, 100), name="water"),
    Zone((-50, 900, 100, 100)),
]
LEVEL = Level(zones=iter(ZONES))


def places(camera):
    return [event for event in camera.events if event.kind.endswith(("entered", "left"))]


def test_an_inset_that_is_not_named_is_zero(play):
    camera, run = play
    camera.set_insets(left=30)
    camera.set_insets(bottom=140)
    assert camera.insets == (0, 0, 0, 140)
    assert run(2, (0, 0)).world_to_screen((0, 0)) == (320, 170)


def test_a_comfort_setting_that_is_not_named_is_kept(play):
    camera, run = play
    camera.set_comfort(shake=0)
    camera.set_comfort(turn=0.5)
    camera.restart()
    assert camera.comfort == (0, 1, 0.5)
    camera.shake(20, 1)
    assert run(5, (0, 0)).position == (0, 0)
    with pytest.raises(jib2d.Error):
        camera.set_comfort(lead=2)


def test_hit_stop_holds_a_timed_zoom_and_not_a_timed_shake(play):
    camera, run = play
    camera.tune({"blend.curve": "linear"})
    run(1, (0, 0))
    camera.zoom_to(4, 1)
    assert run(30, (0, 0)).zoom == pytest.approx(2)
    camera.set_time_scale(0)
    camera.shake(20, 1)
    view = run(9, (0, 0))
    assert view.exact.zoom == pytest.approx(2) and view.position != (0, 0)


def test_moving_ground_carries_the_view(play):
    camera, run = play
    camera.set_rig("smooth")
    camera.set_gravity((0, -1))
    for y in range(0, 60, 2):
        run(1, (0, y), ground_velocity=(0, 120))
    for y in range(60, 120, 2):
        view = run(1, Target((0, y), ground_velocity=(0, 120)))
    assert view.position == pytest.approx((0, 118))


def test_a_shot_waits_and_a_new_sequence_is_not_over(play):
    camera, run = play
    camera.play_shots([Shot((500, 0), travel=0.1, waits=True)], return_time=0.5)
    run(1, (0, 0))
    assert CameraEvent("shot_began", 0) in camera.events
    run(60, (0, 0))
    assert camera.live.waiting and camera.live.at_rest
    camera.continue_shots()
    run(1, (0, 0))
    assert camera.events == (("shot_ended", 0, None),)
    camera.skip_shots()
    run(1, (0, 0))
    assert CameraEvent("shots_over", None) in camera.events
    camera.play_shots([Shot((9, 0), hold=1)])
    assert CameraEvent("shots_over", None) not in camera.events


@pytest.mark.parametrize("plain", [tuple, jib2d.Pose._asdict])
def test_a_view_comes_back_from_json(play, plain):
    camera, run = play
    saved = jib2d.Pose((40, -25), 2, 10)
    camera.restore(json.loads(json.dumps(plain(saved))))
    view = run(9, (0, 0))
    assert (*view.position, view.zoom, view.rotation) == pytest.approx((40, -25, 2, 10))
    for wrong in {"zoom": 2}, {"position": (0, 0), "zom": 2}, {1: 2}, "view", None:
        with pytest.raises(TypeError):
            camera.restore(wrong)


def test_a_zone_is_switched_by_name_before_any_level(play):
    camera, run = play
    camera.switch_zone("boss")
    assert not camera.in_zone("boss")
    assert run(1, (0, 0), level=LEVEL).zoom == 2
    assert set(places(camera)) == {("zone_entered", 1, "boss"), ("zone_entered", 2, "water")}
    assert (camera.live.zone, camera.live.zone_name) == (1, "boss")
    assert [camera.in_zone(zone) for zone in ("water", 0, 2)] == [True, False, True]
    camera.switch_zone("boss", False)
    run(1, (0, 950), level=LEVEL)
    assert ("zone_entered", 3, None) in camera.events and camera.live.zone_name is None


def test_switches_that_wait_keep_their_order_and_are_copied():
    camera = Camera((640, 480))
    camera.switch_zone("boss")
    camera.switch_zone("water")
    camera.switch_zone(0, False)
    restored = Camera((640, 480))
    restored.restore(camera)
    for each in copy.copy(camera), pickle.loads(pickle.dumps(camera)), restored, camera:
        each.update((5000, 0), 0.1, level=LEVEL)
        assert places(copy.copy(each)) == [("zone_entered", 1, "boss")]


def test_an_unknown_name_is_refused_with_the_names():
    camera = Camera((640, 480))
    camera.switch_zone("bos")
    camera.switch_zone("boss")
    message = r"no zone is named 'bos'; the level's names are \['water', 'boss'\]"
    with pytest.raises(jib2d.Error, match=message):
        camera.update((0, 0), 0.1, level=LEVEL)
    camera.update((0, 0), 0.1, level=LEVEL)
    assert camera.in_zone("boss")
    for call in camera.switch_zone, camera.in_zone:
        with pytest.raises(jib2d.Error, match=message):
            call("bos")
    with pytest.raises(TypeError, match="name must be a string"):
        Level(zones=[Zone(name=3)])


def test_names_are_those_of_the_next_level_if_it_is_given_or_after_a_restart():
    other = Level(zones=[Zone(name="boss")])
    for restarts in True, False:
        camera = Camera((640, 480))
        camera.update((5000, 0), 0.1, level=LEVEL)
        if restarts:
            camera.restart()
        camera.switch_zone("boss", level=None if restarts else other)
        camera.update((5000, 0), 0.1, level=other)
        assert places(camera) == [("zone_entered", 0, "boss")]


def test_a_map_names_its_rooms_and_zones():
    quarry = jib2d.load_map(QUARRY)
    assert [zone.name or "" for zone in quarry.level.zones] == list(quarry.zone_names)
    text = {"rooms": [{"name": "hall", "rect": [0, 0, 900, 900]}], "zones": [{"name": "talk"}]}
    level = pickle.loads(pickle.dumps(jib2d.parse_map(text).level))
    camera = Camera((640, 480))
    camera.switch_zone("talk")
    camera.update((9, 9), 0.1, level=level)
    assert places(camera) == [("room_entered", 0, "hall"), ("zone_entered", 0, "talk")]


def test_an_update_with_no_events_allocates_nothing():
    camera = Camera((640, 480))
    for _ in range(2):
        camera.update((0, 0), 1, level=LEVEL)
    camera.update((0, 0), 1, level=LEVEL)
    tracemalloc.start()
    camera.update((0, 0), 1, level=LEVEL)
    events = camera.events
    _, peak = tracemalloc.get_traced_memory()
    tracemalloc.stop()
    assert (events, peak) == ((), 0)


def test_whole_pixels_fill_a_wide_screen_round_a_small_room():
    camera = Camera((320, 180))
    camera.set_pane(jib2d.fit_pane((0, 0, 2560, 1080), (320, 180), "integer_expand"))
    camera.set_bounds((0, 0, 320, 180))
    camera.update((9, 9), 0.1)
    assert (camera.view.pane.scale, camera.filled_area) == (6, (320, 0, 1920, 1080))
