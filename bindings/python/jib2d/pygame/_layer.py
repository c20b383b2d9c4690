"""Parallax layers."""

from itertools import product

from pygame import Surface

from jib2d import Parallax, PointLike, View

from ._images import clipped, is_flat, on_screen, place


class Layer:
    """An image that scrolls `factor` times as fast as the world: 0 is fixed, 1 is the world.

    `position` is the image's corner in the layer, whose (0, 0) is at the screen's corner when the
    world's is. With an `origin`, the two line up where the view is centred there, as in Tiled.
    The rest are jib2d.Parallax's fields.
    """

    def __init__(
        self,
        image: Surface,
        factor: float | PointLike,
        position: PointLike = (0, 0),
        *,
        repeat_x: bool = True,
        repeat_y: bool = False,
        origin: PointLike | None = None,
        drift: PointLike = (0, 0),
        zoom_damping: float = 0,
    ) -> None:
        self.image = image
        self._meets_corner = origin is None
        self.parallax = Parallax(
            factor=(factor, factor) if isinstance(factor, int | float) else factor,
            origin=(0, 0) if origin is None else origin,
            drift=drift,
            zoom_damping=zoom_damping,
            image=(position[0], position[1], *image.get_size()),
            repeat_x=repeat_x,
            repeat_y=repeat_y,
        )

    def draw(self, surface: Surface, view: View) -> None:
        """Draws the copies of the image that show."""
        layer = _from_corner(self.parallax, view) if self._meets_corner else self.parallax
        cover = view.parallax_cover(layer)
        columns, rows = range(cover.columns), range(cover.rows)
        with clipped(surface, view):
            if is_flat(cover.view):
                lefts = [on_screen(cover.view, cover.copy(column, 0)).x for column in columns]
                tops = [on_screen(cover.view, cover.copy(0, row)).y for row in rows]
                surface.blits([(self.image, at) for at in product(lefts, tops)], False)
            else:
                for column, row in product(columns, rows):
                    place(surface, cover.view, self.image, cover.copy(column, row))


def _from_corner(layer: Parallax, view: View) -> Parallax:
    """With the origin at which the layer's corner moves `factor` times as far as the view's."""
    spread = view.zoom**layer.zoom_damping  # a damped layer shows this much more than the world
    origin = []
    for axis in 0, 1:
        half = view.pane.area[2 + axis] / (2 * view.pane.scale * view.zoom)
        factor = layer.factor[axis]
        origin.append(0 if factor == 1 else half * (spread - factor) / (1 - factor))
    return layer._replace(origin=origin)
