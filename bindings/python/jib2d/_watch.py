"""Following a rig file as it is saved."""

import os
import time
import warnings
from pathlib import Path
from weakref import WeakValueDictionary

from ._core import Camera, Error
from ._rigs import parse_rig_file

__all__ = ["RigWatch"]


class RigWatch:
    """A rig file, read again every `period` seconds. It must be good at the start.

    `rig` is the last good rig, and `error` says why the file as it stands is not one.
    """

    def __init__(self, path: str | os.PathLike[str], period: float = 0.05) -> None:
        self.path = Path(path).absolute()
        self.period = period
        self.error: str | None = None
        self._content: bytes | None = self.path.read_bytes()
        self.rig = parse_rig_file(self._content, self.path)
        self._due = 0.0
        self._warned: str | None = None
        # The cameras that have the last save, once there has been one. By id, as a subclass may
        # have no hash.
        self._tuned: WeakValueDictionary[int, Camera] | None = None

    def tune(self, *cameras: Camera) -> bool:
        """Call each frame. Tunes the cameras that lack the last save, and returns True if any did.

        With no camera, it returns whether the file holds a new rig.
        """
        fresh = time.monotonic() >= self._due and self._poll()
        if fresh:
            self._tuned = WeakValueDictionary()
        for camera in cameras:
            if self._tuned is not None and id(camera) not in self._tuned:
                camera.tune(self.rig)
                self._tuned[id(camera)] = camera
                fresh = True
        return fresh

    def _poll(self) -> bool:
        """By its bytes, as two saves may have one size and one time stamp."""
        self._due = time.monotonic() + self.period
        before, self._content = self._content, None
        try:
            self._content = self.path.read_bytes()
            if self._content == before and not self.error:
                return False
            self.rig = parse_rig_file(self._content, self.path)
        except (OSError, Error) as fault:
            self._note_fault(str(fault))
            return False
        self.error = self._warned = None
        return True

    def _note_fault(self, fault: str) -> None:
        """A fault that is seen only once may be an editor halfway through saving."""
        if fault == self.error != self._warned:
            self._warned = fault
            warnings.warn(f"{fault}; keeping the last good rig", RuntimeWarning, stacklevel=4)
        self.error = fault
