"""The Python rows of the benchmark, as JSON: rows.py PATH.BIN"""

import itertools
import json
import math
import random
import struct
import sys
import time
from array import array
from collections.abc import Callable
from pathlib import Path
from typing import Any

import pygame
from pygame import Vector2

import jib2d
from jib2d.pygame import Canvas, Group

VIEW = (640, 480)
WORLD = (0, 0, 4000, 2000)
Side = Callable[[], object]


class PlainCamera:
    """What a pygame programmer writes for the preset smooth-deadzone, in a level."""

    def __init__(self) -> None:
        self.focus = Vector2()
        self.position = Vector2()
        self.reach = Vector2(80, 60)
        self.low = Vector2(WORLD[:2]) + Vector2(VIEW) / 2
        self.high = self.low + WORLD[2:] - VIEW

    def update(self, target: Vector2, dt: float) -> None:
        focus, reach = self.focus, self.reach
        focus.x = min(max(focus.x, target.x - reach.x), target.x + reach.x)
        focus.y = min(max(focus.y, target.y - reach.y), target.y + reach.y)
        self.position = position = self.position.lerp(focus, 1 - math.exp(-6 * dt))
        position.x = min(max(position.x, self.low.x), self.high.x)
        position.y = min(max(position.y, self.low.y), self.high.y)


class OffsetGroup:
    """pygame's own group, drawn with an offset in one call to blits()."""

    def __init__(self, sprites: list[Any]) -> None:
        self.group = pygame.sprite.Group(sprites)

    def draw(self, screen: pygame.Surface, offset: tuple[int, int]) -> None:
        screen.blits([(sprite.image, sprite.rect.move(offset)) for sprite in self.group], False)


def race(sides: dict[str, Side], units: int = 1, repeats: int = 1) -> dict[str, float]:
    """Each side's least CPU time for one unit, in nanoseconds, over interleaved rounds."""
    best = dict.fromkeys(sides, math.inf)
    for _, (name, side) in itertools.product(range(15), sides.items()):
        start = time.thread_time_ns()
        for _ in range(repeats):
            side()
        best[name] = min(best[name], (time.thread_time_ns() - start) / units / repeats)
    return best


def time_updates(path: Path) -> dict[str, float]:
    frames = [(Vector2(x, y), dt) for x, y, dt in struct.iter_unpack("3d", path.read_bytes())]
    jib, plain = jib2d.Camera(VIEW, "smooth-deadzone", WORLD), PlainCamera()

    def with_jib() -> None:
        for target, dt in frames:
            jib.update(target, dt)

    def with_view() -> None:
        for target, dt in frames:
            jib.update(target, dt)
            _ = jib.view.position

    def with_plain() -> None:
        for target, dt in frames:
            plain.update(target, dt)

    sides: dict[str, Side] = {
        "update-python": with_jib,
        "update-and-view-python": with_view,
        "update-python-plain": with_plain,
    }
    return race(sides, len(frames))


def time_calls() -> dict[str, float]:
    """The queries go to a camera that has just entered a zone, so it has an event to report."""
    camera, asked = jib2d.Camera(VIEW, "platformer"), jib2d.Camera(VIEW, "platformer")
    level = jib2d.parse_map({"zones": [{"name": "water", "region": WORLD}]}).level
    asked.update((500, 500), 1 / 60, level=level)
    pose = asked.view.exact
    calls: dict[str, Side] = {
        "set-insets": lambda: camera.set_insets(bottom=140),
        "set-time-scale": lambda: camera.set_time_scale(0.5),
        "set-gravity": lambda: camera.set_gravity((0, -1)),
        "set-comfort": lambda: camera.set_comfort(shake=0.5),
        "zoom-to": lambda: camera.zoom_to(2, 0.5),
        "shake": lambda: camera.shake(6, 0.3),
        "continue-shots": lambda: camera.continue_shots(),
        "restore": lambda: camera.restore(pose),
        "restart": lambda: camera.restart(),
        "insets": lambda: asked.insets,
        "comfort": lambda: asked.comfort,
        "events": lambda: asked.events,
        "in-zone": lambda: asked.in_zone("water"),
        "filled-area": lambda: asked.filled_area,
        "preset-for": lambda: jib2d.preset_for("platformer", view=(1920, 1080), run_speed=700),
    }
    return race({f"call-{name}-python": call for name, call in calls.items()}, repeats=1000)


def scattered(count: int, size: tuple[int, int]) -> list[Any]:
    image, rng = pygame.Surface((16, 16)).convert(), random.Random(count)
    sprites: list[Any] = [pygame.sprite.Sprite() for _ in range(count)]
    for sprite in sprites:
        sprite.image = image
        sprite.rect = pygame.Rect(
            1000 + rng.randrange(size[0]), 1000 + rng.randrange(size[1]), 16, 16
        )
    return sprites


def view_from(corner: tuple[int, int], zoom: float = 1) -> jib2d.View:
    centre = (corner[0] + VIEW[0] / 2, corner[1] + VIEW[1] / 2)
    return jib2d.View(jib2d.Pose(centre, zoom), jib2d.Pane(jib2d.Rect(0, 0, *VIEW)))


def time_sprites(screen: pygame.Surface, count: int, size: tuple[int, int]) -> dict[str, float]:
    """The view is in the middle of an area of this size."""
    sprites = scattered(count, size)
    corner = (1000 + (size[0] - VIEW[0]) // 2, 1000 + (size[1] - VIEW[1]) // 2)
    jib, own, view = Group(*sprites), OffsetGroup(sprites), view_from(corner)
    sides: dict[str, Side] = {
        f"sprites-{count}": lambda: jib.draw(screen, view),
        f"sprites-{count}-pygame": lambda: own.draw(screen, (-corner[0], -corner[1])),
    }
    return race(sides, repeats=max(1, 5000 // count))


def time_drawing(screen: pygame.Surface) -> dict[str, float]:
    sprites, view = Group(*scattered(100, VIEW)), view_from((1000, 1000), 1.5)
    crisp, smooth = Canvas(), Canvas(smooth=True)

    def zoomed(canvas: Canvas) -> None:
        with canvas.drawing(screen, view) as (surface, unzoomed):
            sprites.draw(surface, unzoomed)

    points = array("d", range(200_000))
    out = array("d", points)
    batch = race({"batch-point-python": lambda: view.points_to_screen(points, out)}, 100_000)
    return batch | race(
        {"canvas-crisp": lambda: zoomed(crisp), "canvas-smooth": lambda: zoomed(smooth)}
    )


def main(path: Path) -> None:
    screen = pygame.display.set_mode(VIEW)
    times = time_updates(path) | time_calls() | time_drawing(screen)
    times |= time_sprites(screen, 100, VIEW) | time_sprites(screen, 100_000, (8000, 4000))
    ratios = {
        "update-python-vs-plain": times["update-python"] / times["update-python-plain"],
        "sprites-100-vs-pygame": times["sprites-100"] / times["sprites-100-pygame"],
        "sprites-100000-vs-pygame": times["sprites-100000"] / times["sprites-100000-pygame"],
    }
    print(json.dumps({"ratios": ratios, "nanoseconds": times}, indent=2))


if __name__ == "__main__":
    main(Path(sys.argv[1]))
