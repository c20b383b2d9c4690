"""Cameras in a pygame window."""

from collections.abc import Sequence

import pygame

import jib2d

from ._images import apply


class Camera(jib2d.Camera):
    """A jib2d.Camera with the `apply` that pygame's tutorials give theirs."""

    def apply(self, rect: jib2d.RectLike) -> pygame.Rect:
        """Where a world rectangle is on the screen."""
        return apply(self.view, rect)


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
