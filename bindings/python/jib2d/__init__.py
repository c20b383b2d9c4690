"""Jib: a 2D game camera that takes the same path at any frame rate.

camera = jib2d.Camera((640, 480), "platformer")
camera.update(player_position, dt)
at = camera.view.world_to_screen(coin_position)
"""

from ._core import *  # noqa: F403
from ._maps import *  # noqa: F403
from ._rigs import *  # noqa: F403
from ._values import *  # noqa: F403
from ._watch import *  # noqa: F403
