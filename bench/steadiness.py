"""Prints, in pixels, how much the frame rate changes the path of Jib, Phaser and Godot.

Each camera eases toward its target at a sharpness of 6 a second, with no other rule.
"""

import csv
import json
import os
import random
import subprocess
from collections.abc import Callable
from pathlib import Path

ROOT = Path(__file__).resolve().parent.parent
TRACE = ROOT / "build/bench/steadiness.csv"
RATES = (30, 60, 144, 240)
SHARED_RATE = 6  # all of RATES have a frame at each sixth of a second
RUN_AND_DASH = [(2, 320), (1, 0), (2, -320), (0.5, 1200), (1.5, 0)]  # seconds, pixels a second

Camera = Callable[[], list[float]]


def output_of(*command: str) -> list[str]:
    settings = {**os.environ, "TRACE": str(TRACE), "XDG_DATA_HOME": str(TRACE.parent)}
    settings["LANG"] = "en_US.UTF-8"  # Godot complains of the C locale
    return subprocess.check_output(command, cwd=ROOT, env=settings, text=True).splitlines()


def centres(lines: list[str]) -> list[float]:
    return [float(line.split()[1]) for line in lines if line.startswith("centre ")]


def jib(rig: str = "smooth") -> list[float]:
    rows = csv.DictReader(output_of("build/jib", "run", str(TRACE), "--rig", rig))
    return [float(row["x"]) for row in rows]


def phaser() -> list[float]:
    return centres(output_of("node", "bench/peers/follow-phaser.js", str(TRACE)))


def godot() -> list[float]:
    options = ("--path", "bench/peers/godot", "--fixed-fps", "60", "--script", "follow.gd")
    return centres(output_of("godot3-server", *options))


def lags(camera: Camera, times: list[float], position: Callable[[float], float]) -> list[float]:
    """How far the target is from the centre of the screen on each frame."""
    TRACE.write_text("t,x,y\n" + "".join(f"{t:.15f},{position(t):.15f},0\n" for t in times))
    return [position(t) - x for t, x in zip(times, camera(), strict=True)]


def run_and_dash(t: float) -> float:
    x = 0.0
    for seconds, speed in RUN_AND_DASH:
        x += speed * min(max(t, 0), seconds)
        t -= seconds
    return x


def spread(camera: Camera, delay: float = 0) -> float:
    """The widest gap between the paths at RATES, on the frames that they share."""
    seconds = round(sum(seconds for seconds, _ in RUN_AND_DASH))
    paths: list[list[float]] = []
    for fps in RATES:
        step = fps // SHARED_RATE
        times = [frame / fps for frame in range(seconds * fps + 1)]
        paths.append(lags(camera, times, lambda t: run_and_dash(t - delay))[::step])
    moments: list[tuple[float, ...]] = list(zip(*paths, strict=True))
    return max(max(moment) - min(moment) for moment in moments)


def ordinary(camera: Camera) -> float:
    """The same when the turns fall between the slowest rate's frames, as they usually do."""
    return spread(camera, 1 / 60)


def wobble(camera: Camera) -> float:
    """How much a steady runner shakes on screen, once settled, on frames of 8 to 25 ms."""
    generator, times = random.Random(1), [0.0]
    while times[-1] < 10:
        times.append(times[-1] + generator.uniform(0.008, 0.025))
    seen = lags(camera, times, lambda t: 320 * t)
    settled = [lag for t, lag in zip(times, seen, strict=True) if t > 4]
    return max(settled) - min(settled)


if __name__ == "__main__":
    pixels = {
        f"{measure.__name__}-{camera.__name__}": measure(camera)
        for measure in (spread, ordinary, wobble)
        for camera in (jib, phaser, godot)
    }
    pixels["ordinary-platformer"] = ordinary(lambda: jib("platformer"))
    print(json.dumps({"pixels": pixels}, indent=2))
