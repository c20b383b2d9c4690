"""Putting one image or rectangle of the world on the screen."""

from collections.abc import Callable
from math import ceil, floor
from typing import Any

import pygame
from pygame import Surface

from jib2d import PointLike, RectLike, View
from jib2d._values import Sprite

Box = tuple[float, float, float, float]
Scaler = Callable[[Surface, tuple[int, int]], Surface]


def whole_pixels(box: Box) -> pygame.Rect:
    """Rounds each edge, so that neighbours still meet. pygame itself would cut toward zero."""
    x, y, width, height = box
    left, top = floor(x + 0.5), floor(y + 0.5)
    return pygame.Rect(left, top, floor(x + width + 0.5) - left, floor(y + height + 0.5) - top)


def on_screen(view: View, rect: RectLike) -> pygame.Rect:
    return whole_pixels(view.rect_to_screen(rect))


def apply(view: View, thing: RectLike | PointLike | Sprite) -> Any:
    """Where something is on the screen: a Rect for a rectangle or a sprite, (x, y) for a point."""
    numbers: Any = getattr(thing, "rect", thing)
    if len(numbers) == 2 and not hasattr(numbers[0], "__len__"):
        x, y = view.world_to_screen(numbers)
        return floor(x + 0.5), floor(y + 0.5)
    return on_screen(view, numbers)


def is_flat(view: View) -> bool:
    """Whether images are drawn as they are: unscaled and unturned."""
    return view.x_axis == (1, 0)


class clipped:
    """`with clipped(surface, view):` keeps all drawing inside the view's pane."""

    def __init__(self, surface: Surface, view: View) -> None:
        self._surface = surface
        self._pane = whole_pixels(view.pane.area)

    def __enter__(self) -> None:
        self._before = self._surface.get_clip()
        self._surface.set_clip(self._before.clip(self._pane))

    def __exit__(self, *error: object) -> None:
        self._surface.set_clip(self._before)


def blit(surface: Surface, view: View, image: Surface, position: PointLike | RectLike) -> None:
    """Draws an image whose corner is at a world position."""
    with clipped(surface, view):
        place(surface, view, image, position)


def place(surface: Surface, view: View, image: Surface, position: PointLike | RectLike) -> None:
    box = (position[0], position[1], *image.get_size())
    if not is_flat(view):
        stretch(surface, view, image, box, pygame.transform.scale)
    elif _overlaps(box, view.visible):
        surface.blit(image, on_screen(view, box))


def _overlaps(a: Box, b: Box) -> bool:
    return a[0] < b[0] + b[2] and b[0] < a[0] + a[2] and a[1] < b[1] + b[3] and b[1] < a[1] + a[3]


def stretch(surface: Surface, view: View, image: Surface, box: Box, scale: Scaler) -> None:
    """Draws an image over a world box. Only the part that shows is scaled."""
    if not (box[2] and box[3] and _overlaps(box, view.visible)):
        return
    image, box = _part_in_view(view, image, box)
    if view.x_axis[1] == 0 and view.x_axis[0] > 0:
        at = on_screen(view, box)
        if at.width and at.height:
            surface.blit(scale(image, at.size), at)
        return
    x, y, width, height = box
    unit = view.zoom * view.pane.scale
    scaled = scale(image, (ceil(width * unit), ceil(height * unit)))
    turned = pygame.transform.rotate(_with_alpha(scaled), -view.rotation)
    centre_x, centre_y = view.world_to_screen((x + width / 2, y + height / 2))
    width, height = turned.get_size()
    surface.blit(turned, whole_pixels((centre_x - width / 2, centre_y - height / 2, 0, 0)))


def _span(start: float, length: float, pixels: int, low: float, extent: float) -> tuple[int, int]:
    """The first and the count of the pixels, on one axis, that lie in what shows."""
    first = min(pixels - 1, max(0, floor((low - start) * pixels / length)))
    return first, max(1, min(pixels, ceil((low + extent - start) * pixels / length)) - first)


def _part_in_view(view: View, image: Surface, box: Box) -> tuple[Surface, Box]:
    (x, y, width, height), shown = box, view.visible
    columns, rows = image.get_size()
    left, across = _span(x, width, columns, shown.x, shown.width)
    low, down = _span(y, height, rows, shown.y, shown.height)
    part = image.subsurface((left, rows - low - down if view.y_up else low, across, down))
    unit_x, unit_y = width / columns, height / rows
    return part, (x + left * unit_x, y + low * unit_y, across * unit_x, down * unit_y)


def _with_alpha(image: Surface) -> Surface:
    """Without alpha, rotating would fill the corners with a colour."""
    if image.get_masks()[3] or image.get_colorkey():
        return image
    copy = Surface(image.get_size(), pygame.SRCALPHA, 32)
    copy.blit(image, (0, 0))
    return copy
