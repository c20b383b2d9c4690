"""Zoom and rotation for any drawing code: draw unscaled, then scale the picture once."""

from collections.abc import Iterator
from contextlib import contextmanager
from math import ceil, floor, log2

import pygame
from pygame import Surface

from jib2d import Pane, Pose, Rect, View

from ._images import clipped, is_flat, stretch

LONGEST_SIDE = 4096  # pixels; past it the picture is drawn at a half, a quarter, and so on


class _Scratch:
    """Surfaces of any size, cut from one that only grows."""

    def __init__(self) -> None:
        self._whole = Surface((0, 0), pygame.SRCALPHA, 32)

    def take(self, size: tuple[int, int]) -> Surface:
        width, height = self._whole.get_size()
        if size[0] > width or size[1] > height:
            roomy = (max(width, ceil(size[0] * 1.25)), max(height, ceil(size[1] * 1.25)))
            self._whole = Surface(roomy, pygame.SRCALPHA, 32)
        return self._whole.subsurface((0, 0), size)


class Canvas:
    """Keep one for the whole game: it reuses its memory. `smooth` filters, and else it is crisp."""

    def __init__(self, smooth: bool = False) -> None:
        self.smooth = smooth
        self._picture = _Scratch()
        self._scaled = _Scratch()

    @contextmanager
    def drawing(self, screen: Surface, view: View) -> Iterator[tuple[Surface, View]]:
        """Gives a surface, and a view of it with no zoom or rotation.

        What is drawn there then appears on `screen` as `view` shows it, over what was there.
        """
        with clipped(screen, view):
            if is_flat(view):
                yield screen, view
                return
            box, step = _covering(view.visible)
            picture = self._picture.take((int(box.width / step), int(box.height / step)))
            picture.fill(0)
            pose = Pose((box.x + box.width / 2, box.y + box.height / 2), 1 / step)
            yield picture, view._reframed(pose, Pane(Rect(0, 0, *picture.get_size())))
            stretch(screen, view, picture, box, self._scale)

    def _scale(self, image: Surface, size: tuple[int, int]) -> Surface:
        scale = pygame.transform.smoothscale if self.smooth else pygame.transform.scale
        return scale(image, size, self._scaled.take(size))


def _covering(shown: Rect) -> tuple[Rect, int]:
    """A world box on whole pixels of the picture, and the world units in each pixel."""
    step = 2 ** max(0, ceil(log2(max(shown.width, shown.height) / LONGEST_SIDE)))
    left, top = floor(shown.x / step), floor(shown.y / step)
    right, bottom = ceil((shown.x + shown.width) / step), ceil((shown.y + shown.height) / step)
    return Rect(left * step, top * step, (right - left) * step, (bottom - top) * step), step
