"""Drawing a split screen that merges."""

from collections.abc import Callable
from functools import lru_cache
from typing import Any

import pygame
from pygame import Surface

from jib2d import Side, SplitScreen, View

from ._images import clipped, whole_pixels

Draw = Callable[[Surface, View], Any]


def draw_split(
    surface: Surface, split: SplitScreen, draw: Draw, color: Any = "black", width: float = 4
) -> None:
    """Has `draw(surface, view)` fill each side, then draws the divider, which grows to `width`."""
    _draw_side(surface, split.first, draw)
    area = whole_pixels(split.second.area)
    if area.colliderect(whole_pixels(split.first.area)):
        # pygame clips only to rectangles, so a hole is cut in a picture of the second side.
        picture = _picture(surface.get_size())
        picture.fill(0, area)
        _draw_side(picture, split.second, draw)
        pygame.draw.polygon(picture, 0, split.first.points)
        surface.blit(picture, area, area)
    else:
        _draw_side(surface, split.second, draw)
    with clipped(surface, split.first.view):
        start, end = split.ends
        pygame.draw.line(surface, color, start, end, round(width * split.parted))


@lru_cache(maxsize=1)
def _picture(size: tuple[int, int]) -> Surface:
    return Surface(size, pygame.SRCALPHA, 32)


def _draw_side(surface: Surface, side: Side, draw: Draw) -> None:
    if not side.points:
        return
    before = surface.get_clip()
    surface.set_clip(before.clip(whole_pixels(side.area)))
    try:
        draw(surface, side.view)
    finally:
        surface.set_clip(before)
