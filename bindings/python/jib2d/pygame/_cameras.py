"""Cameras in a pygame window."""

from collections.abc import Iterator, Sequence
from itertools import product
from math import floor
from typing import Any

import pygame

import jib2d
from jib2d._values import Sprite

from ._images import apply


class Camera(jib2d.Camera):
    """A jib2d.Camera with the names that pygame's tutorials give theirs."""

    def apply(self, thing: jib2d.RectLike | jib2d.PointLike | Sprite) -> Any:
        """Where something is on the screen: a Rect, or (x, y) for a point."""
        return apply(self.view, thing)

    @property
    def position(self) -> pygame.Vector2:
        """The world point that is drawn at the centre."""
        return pygame.Vector2(self.view.position)

    @property
    def zoom(self) -> float:
        """As it is drawn. Setting it is set_zoom(), which shows after the next update."""
        return self.view.zoom

    @zoom.setter
    def zoom(self, zoom: float) -> None:
        self.set_zoom(zoom)

    def world_to_screen(self, point: jib2d.PointLike) -> jib2d.Point:
        return self.view.world_to_screen(point)

    def screen_to_world(self, point: jib2d.PointLike) -> jib2d.Point:
        return self.view.screen_to_world(point)


def split_screen(
    area: jib2d.RectLike,
    cameras: Sequence[jib2d.Camera],
    layout: jib2d.Layout = "grid",
    gap: float = 0,
    design: jib2d.PointLike | None = None,
    fit: jib2d.Fit = "expand",
) -> None:
    """Gives each of 1 to 4 cameras its share of `area`, from its next update on.

    With a `design` size, each share is scaled to show that much of the world, as `fit` says.
    """
    shares = [jib2d.split_area(area, layout, len(cameras), i, gap) for i in range(len(cameras))]
    panes = [jib2d.Pane(s) if design is None else jib2d.fit_pane(s, design, fit) for s in shares]
    for camera, pane in zip(cameras, panes, strict=True):
        camera.set_pane(pane)


def repeats(view: jib2d.View, size: jib2d.PointLike) -> Iterator[jib2d.View]:
    """For a world that wraps at `size`: a view of each copy that may show, to draw it through."""
    seen, width, height, (x, y) = view.visible, size[0], size[1], view.position
    for down, across in product(
        _shifts(seen.y, seen.height, height), _shifts(seen.x, seen.width, width)
    ):
        pose = jib2d.Pose((x - across, y - down), view.zoom, view.rotation)
        yield view._reframed(pose, view.pane)


def _shifts(low: float, span: float, size: float) -> list[float]:
    """With half a copy to spare on each side, for what hangs over the seam."""
    if size <= 0:
        return [0]
    return [size * n for n in range(floor(low / size - 0.5), floor((low + span) / size + 1.5))]
