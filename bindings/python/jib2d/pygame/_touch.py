"""Fingers on a touch screen."""

import pygame

import jib2d


class Touch:
    """One finger drags the camera and lets it glide; two pinch, and also turn it if `turns`."""

    def __init__(self, camera: jib2d.Camera, turns: bool = False) -> None:
        self.camera = camera
        self.turns = turns
        self._fingers: dict[int, jib2d.Point] = {}

    def handle(self, event: pygame.event.Event) -> None:
        """Give it every event. It heeds the first two fingers that are down."""
        if event.type == pygame.FINGERDOWN:
            self._fingers[event.finger_id] = _place(event)
            self.camera.grab()
        elif event.type == pygame.FINGERMOTION and event.finger_id in self._fingers:
            self._move(event)
        elif event.type == pygame.FINGERUP and event.finger_id in self._fingers:
            del self._fingers[event.finger_id]
            if not self._fingers:
                self.camera.release()

    def _move(self, event: pygame.event.Event) -> None:
        before = [*self._fingers.values()]
        self._fingers[event.finger_id] = _place(event)
        after = [*self._fingers.values()]
        if len(after) == 1:
            self.camera.drag((after[0][0] - before[0][0], after[0][1] - before[0][1]))
        else:
            self.camera.pinch(before[0], before[1], after[0], after[1], self.turns)


def _place(event: pygame.event.Event) -> jib2d.Point:
    """A finger's place comes as a share of the window."""
    screen = pygame.display.get_surface()
    width, height = screen.get_size() if screen else pygame.display.get_window_size()
    return event.x * width, event.y * height
