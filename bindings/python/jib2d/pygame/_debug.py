"""The debug overlay."""

from itertools import pairwise
from math import cos, sin, tau

import pygame

from jib2d import Camera, Level, Point, Rect, Shape

from ._images import clipped

CIRCLE = [(cos(tau * i / 48), sin(tau * i / 48)) for i in range(49)]


def draw_debug(surface: pygame.Surface, camera: Camera, level: Level | None = None) -> None:
    """Outlines the camera's window, leash, lead and so on, and the level's parts."""
    view = camera.view
    with clipped(surface, view):
        for shape in camera.debug_shapes(level):
            *rgb, alpha = shape.color
            color = [channel * alpha // 255 for channel in rgb]
            for start, end in pairwise(map(view.world_to_screen, _outline(shape))):
                if ends := _inside(start, end, view.pane.area):
                    pygame.draw.line(surface, color, *ends)


def _outline(shape: Shape) -> list[Point]:
    if shape.kind == "circle":
        x, y = shape.points[0]
        return [(x + shape.radius * dx, y + shape.radius * dy) for dx, dy in CIRCLE]
    return [*shape.points[:2]] if shape.kind == "line" else [*shape.points, shape.points[0]]


def _inside(start: Point, end: Point, area: Rect) -> tuple[Point, Point] | None:
    """The part of a line in an area. pygame's own clipping overflows on a large level's edges."""
    first, last = 0.0, 1.0
    for a, b, low, size in zip(start, end, area[:2], area[2:], strict=True):
        if a != b:
            enters, leaves = sorted(((low - a) / (b - a), (low + size - a) / (b - a)))
            first, last = max(first, enters), min(last, leaves)
        elif not low <= a <= low + size:
            return None
    (x, y), dx, dy = start, end[0] - start[0], end[1] - start[1]
    ends = (x + dx * first, y + dy * first), (x + dx * last, y + dy * last)
    return ends if first <= last else None
