"""Drawing through a view with pygame or pygame-ce.

Each helper draws inside the view's pane, at any zoom and rotation. As in pygame, an image is
placed by the corner of its rect, and one of its pixels is one world unit.
"""

from ._cameras import Camera, repeats, split_screen
from ._canvas import Canvas
from ._debug import draw_debug
from ._images import apply, blit, clipped
from ._layer import Layer
from ._split import draw_split
from ._sprites import Group
from ._touch import Touch

__all__ = [
    "Camera",
    "Canvas",
    "Group",
    "Layer",
    "Touch",
    "apply",
    "blit",
    "clipped",
    "draw_debug",
    "draw_split",
    "repeats",
    "split_screen",
]
