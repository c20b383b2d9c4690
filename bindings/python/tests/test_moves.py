"""Vehicles, touch, cutscenes, rumble and wrapping, each replayed by the tool to the same bits."""

import pytest

from jib2d import Shot, Target


def test_the_view_turns_with_a_heading(play):
    camera, run = play
    camera.tune({"rotation.follow": "heading", "offset": (0, -110)})
    assert run(2, (0, 0), heading=0).world_to_screen((10, 0)) == pytest.approx((320, 340))
    assert run(2, Target((0, 0), heading=90)).world_to_screen((0, 10)) == pytest.approx((320, 340))


def test_a_pinch_holds_both_points(play):
    camera, run = play
    held = run(1).screen_to_world((400, 240))
    camera.pinch((300, 240), (400, 240), (280, 200), (420, 280), turns=True)
    assert run(1).world_to_screen(held) == pytest.approx((420, 280))


def test_a_released_drag_glides_until_it_is_grabbed(play):
    camera, run = play
    for _ in range(10):
        camera.drag((-5, 0))
        run(1)
    camera.release()
    assert run(5).position[0] > 60
    camera.grab()
    assert run(1).position == run(9).position


def test_a_shot_turns_and_tracks(play):
    camera, run = play
    camera.play_shots([Shot((500, 0), hold=5, rotation=30)])
    run(1, (0, 0))
    camera.move_shot(0, (600, 50))
    view = run(1, (0, 0))
    assert (*view.position, view.rotation) == pytest.approx((600, 50, 30))


def test_rumble_and_a_punch_last_until_cleared(play):
    camera, run = play
    camera.set_rumble(0.5)
    run(120, (0, 0))
    camera.punch(0.1)
    assert run(3, (0, 0)).zoom > 1.02 and camera.trauma == 0.5
    camera.clear_shake()
    assert run(1, (0, 0)).zoom == 1 and camera.trauma == 0


def test_a_world_wraps_and_has_edges_on_the_other_axis(play):
    camera, run = play
    camera.set_bounds((0, 0, 2000, 900))
    camera.set_wrap((2000, 0))
    assert run(1, (1990, 10)).position == (1990, 240)
    assert camera.nearest_copy((20, 5)) == (2020, 5)
    assert camera.edges()._asdict() == {"left": False, "right": False, "top": True, "bottom": False}
    assert run(1, (5, 10)).position == (5, 240)
