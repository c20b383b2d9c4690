"""Prints how Jib, Phaser and Godot follow the same play at several frame rates.

`smooth`, Phaser and Godot each ease toward the target at a sharpness of 6 a second, with no other
rule. `platformer` plays in the open as they do, and again in the level's rooms.
"""

import csv
import json
import os
import random
import statistics
import subprocess
from collections.abc import Callable
from itertools import combinations
from pathlib import Path

ROOT = Path(__file__).resolve().parent.parent
TRACE = ROOT / "build/bench/steadiness.csv"
ROOMS = ROOT / "build/bench/steadiness-rooms.txt"
RATES = (30, 60, 144, 240)
SHARED_RATE = 6  # all of RATES have a frame at each sixth of a second
GAMES = 9  # of 40 s each
JOLT = 300  # pixels a second, gained or lost in one frame at 60 FPS
VIEW = (640, 480)
RUN_AND_DASH = [(2, 320), (1, 0), (2, -320), (0.5, 1200), (1.5, 0)]  # seconds, pixels a second

Points = list[complex]  # x + yj on each frame
Camera = Callable[[], Points]  # follows TRACE


def output_of(*command: str) -> list[str]:
    settings = {**os.environ, "TRACE": str(TRACE), "XDG_DATA_HOME": str(TRACE.parent)}
    settings["LANG"] = "en_US.UTF-8"  # Godot complains of the C locale
    return subprocess.check_output(command, cwd=ROOT, env=settings, text=True).splitlines()


def points(lines: list[str]) -> Points:
    return [complex(float(row["x"]), float(row["y"])) for row in csv.DictReader(lines)]


def centres(lines: list[str]) -> Points:
    return [complex(*map(float, line.split()[1:])) for line in lines if line.startswith("centre ")]


def jib(rig: str = "smooth", *options: str) -> Points:
    return points(output_of("build/jib", "run", str(TRACE), "--rig", rig, *options))


def platformer() -> Points:
    return jib("platformer")


def rooms() -> Points:
    return jib("platformer", *(f"--room={room}" for room in ROOMS.read_text().split()))


def phaser() -> Points:
    return centres(output_of("node", "bench/peers/follow-phaser.js", str(TRACE)))


def godot() -> Points:
    options = ("--path", "bench/peers/godot", "--fixed-fps", "60", "--script", "follow.gd")
    return centres(output_of("godot3-server", *options))


def follow(camera: Camera, trace: list[str]) -> Points:
    TRACE.write_text("\n".join(trace) + "\n")
    return camera()


def widest_gap(paths: dict[int, Points]) -> float:
    """Between the paths at any two frame rates, on the frames that all share."""
    shared = [path[:: fps // SHARED_RATE] for fps, path in paths.items()]
    return max(abs(a - b) for pair in combinations(shared, 2) for a, b in zip(*pair, strict=True))


def jolting_frames(path: Points) -> list[int]:
    return [
        i for i in range(2, len(path)) if abs(path[i] - 2 * path[i - 1] + path[i - 2]) * 60 > JOLT
    ]


def clearance(centre: complex, player: complex) -> float:
    """How far the player is from the nearest edge of the screen; negative if off it."""
    gap = player - centre
    return min(VIEW[0] / 2 - abs(gap.real), VIEW[1] / 2 - abs(gap.imag))


def bot_play(camera: Camera) -> dict[str, dict[str, float]]:
    spreads: list[float] = []
    jolts = unforced = lost = 0
    for seed in map(str, range(GAMES)):
        ROOMS.write_text("\n".join(output_of("build/bench_bot", seed)))
        traces = {fps: output_of("build/bench_bot", seed, str(fps)) for fps in RATES}
        paths = {fps: follow(camera, trace) for fps, trace in traces.items()}
        spreads.append(widest_gap(paths))
        clear = [clearance(*pair) for pair in zip(paths[60], points(traces[60]), strict=True)]
        jolted = jolting_frames(paths[60])
        jolts += len(jolted)
        unforced += sum(min(clear[i - 2 : i + 1]) > 1 for i in jolted)
        lost += sum(pixels < -1e-3 for pixels in clear)
    name = camera.__name__
    return {
        "pixels": {f"median-{name}": statistics.median(spreads), f"worst-{name}": max(spreads)},
        "frames": {f"jolts-{name}": jolts, f"unforced-{name}": unforced, f"lost-{name}": lost},
    }


def scripted(times: list[float], position: Callable[[float], float]) -> list[str]:
    return ["t,x,y", *(f"{t:.15f},{position(t):.15f},0" for t in times)]


def run_and_dash(t: float) -> float:
    x = 0.0
    for seconds, speed in RUN_AND_DASH:
        x += speed * min(max(t, 0), seconds)
        t -= seconds
    return x


def spread(camera: Camera) -> float:
    """The best case: every turn falls on a frame that all rates share."""
    seconds = round(sum(seconds for seconds, _ in RUN_AND_DASH))
    times = {fps: [frame / fps for frame in range(seconds * fps + 1)] for fps in RATES}
    return widest_gap({fps: follow(camera, scripted(times[fps], run_and_dash)) for fps in RATES})


def wobble(camera: Camera) -> float:
    """How much a steady runner shakes on screen, once settled, on frames of 8 to 25 ms."""
    generator, times = random.Random(1), [0.0]
    while times[-1] < 10:
        times.append(times[-1] + generator.uniform(0.008, 0.025))
    path = follow(camera, scripted(times, lambda t: 320 * t))
    settled = [320 * t - centre.real for t, centre in zip(times, path, strict=True) if t > 4]
    return max(settled) - min(settled)


if __name__ == "__main__":
    figures: dict[str, dict[str, float]] = {"pixels": {}, "frames": {}}
    for played in map(bot_play, (jib, platformer, rooms, phaser, godot)):
        for unit, rows in played.items():
            figures[unit] |= rows
    figures["pixels"] |= {
        f"{measure.__name__}-{camera.__name__}": measure(camera)
        for measure in (spread, wobble)
        for camera in (jib, platformer, phaser, godot)
    }
    print(json.dumps(figures, indent=2))
