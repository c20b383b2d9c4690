import collections
import json
import re
import runpy
import shutil
import subprocess
from pathlib import Path
from types import SimpleNamespace

import pygame
import pytest

ROOT = Path(__file__).resolve().parents[3]
BLOCK = re.compile(r"^```python\n(.*?)^```", re.MULTILINE | re.DOTALL)


def blocks_of(page):
    """Each is compiled with the line numbers that it has on its page."""
    text = page.read_text()
    return [
        compile("\n" * text.count("\n", 0, block.start(1)) + block[1], page, "exec")
        for block in BLOCK.finditer(text)
    ]


def test_each_python_block_runs(tmp_path, monkeypatch):
    """A page's blocks run in order, and share their names."""
    shutil.copytree(ROOT / "levels", tmp_path, dirs_exist_ok=True)
    (tmp_path / "quarry.tmx").rename(tmp_path / "cave.tmx")
    (tmp_path / "hero.json").write_text("{}")
    monkeypatch.chdir(tmp_path)
    monkeypatch.setattr(pygame.event, "get", lambda: [pygame.event.Event(pygame.QUIT)])
    count = 0
    for page in [*ROOT.glob("*.md"), *ROOT.glob("docs/*.md")]:
        names = {}
        for block in blocks_of(page):
            exec(block, names)
            count += 1
    assert count >= 10


def test_the_small_game_keeps_to_each_room_and_shakes(monkeypatch):
    game, views, held = {}, [], collections.defaultdict(bool, {pygame.K_RIGHT: True})

    def flip():
        views.append(game["camera"].view)
        x, y = views[-1].world_to_screen((game["x"], game["y"]))
        assert game["screen"].get_at((int(x), int(y))) == pygame.Color("gold")
        held[pygame.K_SPACE] = len(views) == 130
        if len(views) == 140:
            pygame.event.post(pygame.event.Event(pygame.QUIT))

    monkeypatch.setattr(pygame.display, "flip", flip)
    monkeypatch.setattr(pygame.key, "get_pressed", lambda: held)
    monkeypatch.setattr(pygame.time, "Clock", lambda: SimpleNamespace(tick=lambda rate: 50))
    exec(blocks_of(ROOT / "docs/python.md")[0], game)
    walls = [views[frame].visible.x + 960 for frame in (57, 129)]
    assert walls == pytest.approx([1400, 2400], abs=1)
    assert 1 < max(abs(view.position[1] - 450) for view in views) < 13


def test_the_recipes_move_the_camera_as_those_in_c_do(tmp_path):
    subprocess.run([ROOT / "build/tests/snippets/snippets_recipes", tmp_path / "calls"], check=True)
    blocks, recipes = blocks_of(ROOT / "docs/recipes.md"), {}
    for line in (tmp_path / "calls").read_text().splitlines():
        index, function, arguments, wanted = json.loads(
            line, object_hook=lambda p: (p["x"], p["y"])
        )
        if index not in recipes:
            exec(blocks[index], recipes.setdefault(index, {}))
        recipes[index][function](*arguments)
        view = recipes[index]["camera"].view
        assert [*view.position, view.zoom, view.rotation] == wanted, line
    assert len(recipes) == len(blocks) > 0


def test_the_example_plays(monkeypatch):
    example = runpy.run_path(str(ROOT / "bindings/python/examples/coin_run.py"))
    pygame.init()
    screen, game = pygame.display.set_mode(example["WINDOW"]), example["Game"]()
    held = collections.defaultdict(bool, {pygame.K_RIGHT: True})
    monkeypatch.setattr(pygame.key, "get_pressed", lambda: held)
    coins, path = len(game.coins), []
    for frame in range(100):
        if key := {20: pygame.K_TAB, 30: pygame.K_z, 40: pygame.K_c}.get(frame):
            game.handle(pygame.event.Event(pygame.KEYDOWN, key=key))
        game.update(1 / 30)
        game.draw(screen)
        path.append(game.camera.view.exact.position[0])
    assert len(game.coins) == coins - 1
    assert max(path) > 500 > path[-1], "it follows to the first pit, and cuts back to the start"
