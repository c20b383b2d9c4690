"""Times `jib tune` and `jib fit` on a minute of play, and fits the cameras of Phaser and Godot."""

import csv
import json
import math
import os
import re
import subprocess

from steadiness import ROOT, TRACE, output_of

PLAY = TRACE.with_name("play.csv")
LOG = TRACE.with_name("logged.csv")
RIG = "tests/files/released/0.1.0/platformer.json"
ROUNDS = 2

Points = list[tuple[float, float]]


def jib(*words: object) -> str:
    """A search that finds nothing exits with 1, and is the slowest kind."""
    done = subprocess.run(
        ["build/jib", *map(str, words)], cwd=ROOT, capture_output=True, text=True, check=False
    )
    if done.returncode > 1:
        raise RuntimeError(done.stderr)
    return done.stdout


def cpu_seconds(*words: object) -> float:
    def once() -> float:
        before = os.times()
        jib(*words)
        after = os.times()
        return sum(after[2:4]) - sum(before[2:4])

    return min(once() for _ in range(ROUNDS))


def record() -> list[str]:
    """Records a minute of the platformer's demo. Returns it out and back, as rows of t,x,y."""
    picture = PLAY.with_suffix(".png")
    jib("play", "--demo", "--seconds", 60, "--record", PLAY, "--screenshot", picture)
    with PLAY.open() as file:
        out = [row for row in csv.DictReader(file) if row["x"]][:1800]
    rows = [f"{i / 60},{row['x']},{row['y']}" for i, row in enumerate(out + out[::-1])]
    TRACE.write_text("\n".join(["t,x,y", *rows, ""]))
    return rows


def write_log(rows: list[str], centres: Points) -> None:
    cells = [f"{row},{x},{y}" for row, (x, y) in zip(rows, centres, strict=True)]
    LOG.write_text("\n".join(["t,x,y,camera_x,camera_y", *cells, ""]))


def logged(*command: str) -> Points:
    cells = [line.split() for line in output_of(*command) if line.startswith("logged ")]
    return [(float(x), float(y)) for _, x, y in cells]


def main() -> None:
    rows = record()
    path = csv.DictReader(jib("run", TRACE, "--rig", RIG).splitlines())
    own = [(float(row["x"]), float(row["y"])) for row in path]
    godot = ("--path", "bench/peers/godot", "--fixed-fps", "60", "--script", "log.gd")
    cameras = {
        "jib": own,
        "phaser": logged("node", "bench/peers/log-phaser.js", str(TRACE)),
        "godot": logged("godot3-server", *godot),
        "swaying": [(x + 40 * math.sin(i / 30), y) for i, (x, y) in enumerate(own)],
    }
    tune = ("tune", PLAY, "--rig", RIG, "--min")
    seconds = {
        "tune": cpu_seconds(*tune, "min_seconds_ahead=0.2"),
        "tune-unmet": cpu_seconds(*tune, "min_seconds_ahead=2"),
    }
    pixels = {}
    for name, centres in cameras.items():
        write_log(rows, centres)
        seconds[f"fit-{name}"] = cpu_seconds("fit", LOG)
        pixels[f"fit-{name}"] = float(re.findall(r"RMS gap +(\S+)", jib("fit", LOG))[0])
    del pixels["fit-swaying"]
    ratios = {f"{name}-vs-10-s": value / 10 for name, value in seconds.items()}
    print(json.dumps({"ratios": ratios, "pixels": pixels}, indent=2))


if __name__ == "__main__":
    main()
