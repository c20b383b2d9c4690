"""Parallax layers."""

from itertools import product

from pygame import Surface

from jib2d import Parallax, PointLike, View

from ._images import apply, clipped, is_flat, place


class Layer:
    """An image that scrolls `factor` times as fast as the world: 0 is fixed, 1 is the world.

    `position` is the image's corner in the layer. The rest are jib2d.Parallax's fields.
    """

    def __init__(
        self,
        image: Surface,
        factor: float | PointLike,
        position: PointLike = (0, 0),
        *,
        repeat_x: bool = True,
        repeat_y: bool = False,
        origin: PointLike = (0, 0),
        drift: PointLike = (0, 0),
        zoom_damping: float = 0,
    ) -> None:
        self.image = image
        self.parallax = Parallax(
            factor=(factor, factor) if isinstance(factor, int | float) else factor,
            origin=origin,
            drift=drift,
            zoom_damping=zoom_damping,
            image=(position[0], position[1], *image.get_size()),
            repeat_x=repeat_x,
            repeat_y=repeat_y,
        )

    def draw(self, surface: Surface, view: View) -> None:
        """Draws the copies of the image that show."""
        cover = view.parallax_cover(self.parallax)
        columns, rows = range(cover.columns), range(cover.rows)
        with clipped(surface, view):
            if is_flat(cover.view):
                lefts = [apply(cover.view, cover.copy(column, 0)).x for column in columns]
                tops = [apply(cover.view, cover.copy(0, row)).y for row in rows]
                surface.blits([(self.image, at) for at in product(lefts, tops)], False)
            else:
                for column, row in product(columns, rows):
                    place(surface, cover.view, self.image, cover.copy(column, row))
