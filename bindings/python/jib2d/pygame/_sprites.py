"""A sprite group that draws through a view."""

from collections.abc import Callable
from typing import TYPE_CHECKING, Any

import pygame

from jib2d import View, _core

from ._images import clipped, is_flat, place

_core._meet_pygame(pygame.Rect(1, 2, 3, 4))

# Older pygames cannot subscript it.
if TYPE_CHECKING:
    _Group = pygame.sprite.Group[Any]
else:
    _Group = pygame.sprite.Group


class Group(_Group):
    """A pygame.sprite.Group whose sprites' rects are in the world."""

    def visible(self, view: View) -> list[Any]:
        """The sprites whose images touch what the view shows, in the order they were added."""
        return view._sprites(self.spritedict)

    def draw(  # type: ignore[override]
        self, surface: pygame.Surface, view: View, order: Callable[[Any], Any] | None = None
    ) -> None:
        """Draws the sprites that show: as they were added, or by rising `order(sprite)`."""
        sprites = sorted(self.visible(view), key=order) if order else self.spritedict
        with clipped(surface, view):
            if is_flat(view):
                surface.blits(view._blits(sprites), False)
            else:
                for sprite in view._sprites(sprites):
                    place(surface, view, sprite.image, sprite.rect)
