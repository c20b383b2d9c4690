import json
import math
import pickle
import subprocess
from pathlib import Path

import pytest

import jib2d

ROOT = Path(__file__).resolve().parents[3]
GAME = {"view": (1920, 1080), "body": (1, 2), "run_speed": 9, "jump_height": 4, "fall_speed": 30}


def test_a_preset_for_a_game_is_the_tools():
    options = "--view 1920x1080 --body 1x2 --run-speed 9 --jump-height 4 --fall-speed 30"
    command = [ROOT / "build/jib", "presets", "platformer", "--units-per-pixel=1/64"]
    printed = json.loads(subprocess.check_output([*command, *options.split()]))
    assert jib2d.preset_for("platformer", **GAME, units_per_pixel=1 / 64) == jib2d.make_rig(printed)


@pytest.mark.parametrize("bad", [-1, math.nan, math.inf])
@pytest.mark.parametrize("field", [*GAME, "units_per_pixel"])
def test_a_bad_value_is_named(field, bad):
    with pytest.raises(jib2d.Error, match=f"^{field} must be"):
        jib2d.preset_for("platformer", **{field: (9, bad) if field in ("view", "body") else bad})


def test_an_unknown_preset_is_refused():
    with pytest.raises(jib2d.Error, match="no preset is named 'smoth'"):
        jib2d.preset_for("smoth")


@pytest.mark.parametrize("field", ["rig", "preset"])
def test_a_zones_preset_takes_the_games_scale(field):
    level = jib2d.Level(zones=[jib2d.Zone((0, 0, 9, 9), **{field: "smooth"})])
    for each in (level, pickle.loads(pickle.dumps(level))):
        camera = jib2d.Camera((640, 480), jib2d.preset_for("locked", units_per_pixel=1 / 32))
        camera.update((4, 4), 0, level=each)
        assert (camera.live.zone, camera.view.zoom) == (0, 32)


def test_a_map_loads_in_the_games_units():
    path = ROOT / "levels/quarry.tmx"
    x, y = jib2d.load_map(path).start
    found = jib2d.load_map(path, units_per_pixel=1 / 32, y_up=True, origin=(0, 64))
    assert found.start == (x / 32, (64 - y) / 32)
    with pytest.raises(jib2d.Error, match="units_per_pixel"):
        jib2d.load_map(path, units_per_pixel=-1)
