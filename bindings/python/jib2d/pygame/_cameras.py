"""Cameras in a pygame window."""

from collections.abc import Sequence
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
