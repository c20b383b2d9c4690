"""Times `jib run` and `jib report` on rows whose numbers all have 17 digits, the slowest kind."""

import json
import math
import os
import random
import subprocess
import sys
import tempfile
from pathlib import Path

ROWS = 216_000  # an hour at 60 FPS
ROUNDS = 5


def write_trace(path: Path) -> None:
    rng, t = random.Random(1), 0.0
    with path.open("w") as trace:
        trace.write("t,x,y\n")
        for _ in range(ROWS):
            t += rng.uniform(0.008, 0.025)
            trace.write(f"{t},{900 * math.sin(0.7 * t) + t},{300 * math.sin(1.3 * t)}\n")


def nanoseconds_a_row(command: list[str]) -> float:
    before = os.times()
    subprocess.run(command, stdout=subprocess.DEVNULL, check=True)
    after = os.times()
    seconds = after.children_user + after.children_system
    return (seconds - before.children_user - before.children_system) * 1e9 / ROWS


def main(jib: str) -> None:
    with tempfile.TemporaryDirectory() as folder:
        trace = Path(folder, "long.csv")
        write_trace(trace)
        best = {
            f"{name}-row": min(nanoseconds_a_row([jib, name, str(trace)]) for _ in range(ROUNDS))
            for name in ("run", "report")
        }
    ratios = {"run-row-vs-microsecond": best["run-row"] / 1000}
    print(json.dumps({"ratios": ratios, "nanoseconds": best}))


if __name__ == "__main__":
    main(sys.argv[1])
