"""Recording, loading a level and tuning live, with the tool as the other end."""

import copy
import csv
import json
import math
import os
import pickle
import random
import runpy
import subprocess
import sys
import weakref
from pathlib import Path

import numpy
import pygame
import pytest

import jib2d

ROOT = Path(__file__).resolve().parents[3]
QUARRY = ROOT / "levels/quarry.tmx"


def jib(*words):
    clean = {key: value for key, value in os.environ.items() if key != "LD_PRELOAD"}
    return subprocess.check_output([ROOT / "build/jib", *words], text=True, env=clean)


def replayed(trace):
    rows = csv.DictReader(jib("run", trace).splitlines())
    return [(float(row["draw_x"]), float(row["draw_y"]), float(row["zoom"])) for row in rows]


def drawn(camera):
    return (*camera.view.position, camera.view.exact.zoom)


@pytest.fixture
def trace(tmp_path):
    """A run in the quarry with commands in any order, and its path."""
    quarry, rng, path = jib2d.load_map(QUARRY), random.Random(3), []
    camera = jib2d.Camera((640, 480), "platformer", quarry.bounds)
    camera.record(tmp_path / "läuf.csv")
    camera.set_viewport((800, 450))
    commands = [
        lambda: camera.add_trauma(0.1),
        lambda: camera.set_zoom(rng.uniform(1, 1.5)),
        lambda: camera.tune({"ease.sharpness": rng.uniform(3, 9)}),
        lambda: camera.kick((900, 400), (3, 4)),
    ]
    for frame in range(200):
        for _ in range(400 if frame == 50 else rng.choice([0, 0, 0, 3])):
            rng.choice(commands)()
        hero = frame * 15.1, 400 + 90 * math.sin(frame / 9)
        camera.update(hero, rng.uniform(0.01, 0.03), level=quarry.level)
        path.append(drawn(camera))
    return tmp_path / "läuf.csv", path


def test_the_tool_replays_a_recording_to_the_same_bits(trace):
    assert replayed(trace[0]) == trace[1]


def test_the_other_commands_take_a_recording(trace, tmp_path):
    assert "as recorded" in jib("report", trace[0], "--html", tmp_path / "report.html")
    assert "FPS" in jib("compare", trace[0])
    jib("play", "--replay", trace[0], "--screenshot", tmp_path / "last.png")
    assert (tmp_path / "last.png").stat().st_size > 1000


def test_a_crash_leaves_every_update(tmp_path):
    game = f"""import os, jib2d
camera = jib2d.Camera((640, 480), "locked"); camera.record({str(tmp_path / "run.csv")!r})
for x in range(3): camera.update((x, 0), 0.1)
os._exit(9)"""
    assert subprocess.run([sys.executable, "-c", game]).returncode == 9
    assert replayed(tmp_path / "run.csv") == [(x, 0, 1) for x in range(3)]


def test_a_refused_path_spares_the_file(tmp_path):
    (tmp_path / "notes.csv").write_text("kept")
    camera, other = jib2d.Camera((640, 480)), jib2d.Camera((640, 480))
    other.record(tmp_path / "run.csv")
    causes = {"no/run.csv": "cannot write", "notes.csv": "not a recording", "run.csv": "another"}
    for name, cause in causes.items():
        with pytest.raises(jib2d.Error, match=cause):
            camera.record(tmp_path / name)
    assert (tmp_path / "notes.csv").read_text() == "kept"


def test_a_late_start_records_from_there_and_keeps_the_last_run(tmp_path):
    camera = jib2d.Camera((640, 480), "locked")
    camera.update((0, 0), 0.1)
    camera.set_zoom(2)
    camera.update((0, 0), 60)
    for x in 1, 2:
        camera.record(tmp_path / "run.csv")
        camera.update((x, 0), 0.1)
        camera.stop_recording()
    assert replayed(tmp_path / "run.1.csv") == [(1, 0, 2)]
    assert replayed(tmp_path / "run.csv") == [(2, 0, 2)]


def test_a_zone_may_set_half_a_pair():
    zones = [{"region": [-9, -9, 18, 18], "keys": {"offset": [None, 5]}}]
    level = jib2d.parse_map({"zones": zones}).level
    for each in level, copy.deepcopy(level), pickle.loads(pickle.dumps(level)):
        camera = jib2d.Camera((640, 480), {"offset": (1, 2)})
        camera.update((0, 0), 0.1, level=each)
        assert drawn(camera) == (1, 5, 1)
    with pytest.raises(jib2d.Error, match="both numbers"):
        jib2d.Camera((640, 480), {"offset": (None, 5)})


def test_a_rollback_stops_the_recording_and_a_copy_has_none(tmp_path):
    camera = jib2d.Camera((640, 480), "locked")
    camera.record(tmp_path / "run.csv")
    camera.update((1, 0), 0.1)
    saved = copy.copy(camera)
    saved.update((5, 0), 0.1)
    camera.update((2, 0), 0.1)
    camera.restore(saved)
    with pytest.warns(RuntimeWarning, match="saved state"):
        camera.update((3, 0), 0.1)
    assert drawn(camera) == (3, 0, 1)
    assert replayed(tmp_path / "run.csv") == [(1, 0, 1), (2, 0, 1)]


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16"])
def test_what_the_tool_prints_loads_as_the_map_does(tmp_path, encoding, monkeypatch):
    wanted, text = jib2d.load_map(QUARRY), jib("map", "--json", QUARRY)
    (tmp_path / "quarry.json").write_text(text, encoding)
    monkeypatch.setitem(sys.modules, "jib2d_maps", None)
    for got in jib2d.load_map(tmp_path / "quarry.json"), jib2d.parse_map(json.loads(text)):
        assert got._replace(level=None) == wanted._replace(level=None)
        assert got.level.__reduce__() == wanted.level.__reduce__()
    assert (wanted.bounds, wanted.start) == ((0, 0, 3200, 768), (112, 608))
    assert wanted.room_names == ("meadow", "mine")
    with pytest.raises(ModuleNotFoundError, match="jib2d-maps"):
        jib2d.load_map(QUARRY)


def test_a_zone_keeps_the_games_other_keys():
    quarry = jib2d.load_map(QUARRY)
    camera = jib2d.Camera((64, 48), {"offset": (7, 0)})
    camera.update((800, 300), 0, level=quarry.level)
    assert quarry.zone_names[camera.live.zone] == "lookout"
    assert camera.view.position == (807, 300)


def test_an_editors_file_loads_as_a_map_and_never_as_a_level(tmp_path):
    assert jib2d.load_map(ROOT / "tests/maps/ldtk/house.ldtk").level.rooms
    tiled = {"type": "map", "orientation": "orthogonal", "layers": [], "tilesets": []}
    tiled |= {"width": 4, "height": 3, "tilewidth": 8, "tileheight": 8}
    (tmp_path / "a.json").write_text(json.dumps(tiled))
    assert jib2d.load_map(tmp_path / "a.json").bounds == (0, 0, 32, 24)
    with pytest.raises(jib2d.Error, match="is a Tiled file"):
        jib2d.parse_map(tiled)
    with pytest.raises(jib2d.Error, match="floor|depth"):
        jib2d.load_map(QUARRY, floor=3)
    with pytest.raises(FileNotFoundError):
        jib2d.load_map(tmp_path / "gone.tmx")


def test_a_watch_keeps_the_last_good_rig(tmp_path):
    file = tmp_path / "hero.json"
    file.write_text('{"offset": 1, "leash": {"radius": 5}}')
    watch = jib2d.RigWatch(file, period=0)
    camera = jib2d.Camera((640, 480), watch.rig)
    assert not watch.tune(camera)
    file.write_text('{"offset": 2}')
    assert watch.tune(camera) and camera.get_rig() == jib2d.make_rig({"offset": 2})
    file.write_text('{"offset": ')
    with pytest.warns(RuntimeWarning, match="keeping the last good rig") as warned:
        assert not any(watch.tune(camera) for _ in range(4))
    file.unlink()
    assert len(warned) == 1 and not watch.tune(camera)
    assert camera.get_rig()["offset"] == watch.rig["offset"] == (2, 2)
    file.write_text('{"offset": 3}')
    assert watch.tune(camera) and watch.error is None


def test_a_watch_tunes_each_camera_once_and_keeps_none_alive(tmp_path):
    file = tmp_path / "hero.json"
    file.write_text('{"offset": 1}')
    watch = jib2d.RigWatch(file, period=0)
    cameras = [jib2d.Camera((640, 480), watch.rig) for _ in range(2)]
    assert not any(map(watch.tune, cameras))
    for offset in (2, 3):
        file.write_text(f'{{"offset": {offset}}}')
        assert all(map(watch.tune, cameras)) and not watch.tune(*cameras)
        assert [camera.get_rig()["offset"] for camera in cameras] == [(offset, offset)] * 2
    dropped = weakref.ref(cameras.pop())
    assert dropped() is None


def centre_of(screen, color):
    found = (pygame.surfarray.array3d(screen) == pygame.Color(color)[:3]).all(2)
    return tuple(numpy.argwhere(found).mean(0) + 0.5)


def test_the_quarry_is_drawn_tuned_and_recorded(tmp_path):
    example = runpy.run_path(str(ROOT / "bindings/python/examples/quarry.py"))
    pygame.init()
    screen, game, path = pygame.display.set_mode((640, 480)), example["Game"](tmp_path), []
    game.rig.period = 0

    def play(frames, run):
        for frame in range(frames):
            game.update(run, bool(run), 1 / 30)
            path.append(drawn(game.camera))
            if frame % 10 == 9:
                game.draw(screen)
                wanted = game.camera.world_to_screen(game.hero.position)
                assert centre_of(screen, example["COAT"]) == pytest.approx(wanted, abs=1.5)
                bottom = pygame.surfarray.array3d(screen)[:, -1]
                assert not (bottom == pygame.Color(example["SKY"])[:3]).all(1).any()

    play(120, 1)
    assert min(zoom for *_, zoom in path) < 0.9, "the lookout zooms out"
    for offset in 0, 60, 120:
        (tmp_path / "hero.json").write_text(json.dumps({"offset": [offset, 0]}))
        play(40, 0)
        assert centre_of(screen, example["COAT"])[0] == pytest.approx(320 - offset, abs=1)
    assert replayed(tmp_path / "run.csv") == path
