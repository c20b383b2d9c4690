import collections
import re
import runpy
import shutil
from pathlib import Path

import pygame

ROOT = Path(__file__).resolve().parents[3]
BLOCK = re.compile(r"^```python\n(.*?)^```", re.MULTILINE | re.DOTALL)


def test_each_python_block_runs(tmp_path, monkeypatch):
    """A page's blocks run in order, and share their names."""
    shutil.copytree(ROOT / "levels", tmp_path, dirs_exist_ok=True)
    (tmp_path / "quarry.tmx").rename(tmp_path / "cave.tmx")
    (tmp_path / "hero.json").write_text("{}")
    monkeypatch.chdir(tmp_path)
    count = 0
    for page in [*ROOT.glob("*.md"), *ROOT.glob("docs/*.md")]:
        text, names = page.read_text(), {}
        for block in BLOCK.finditer(text):
            padding = "\n" * text.count("\n", 0, block.start(1))
            exec(compile(padding + block[1], page, "exec"), names)
            count += 1
    assert count >= 10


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
