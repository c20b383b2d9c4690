"""Writes the traces into the given folder. Each turns only on sixths of a second, which 30, 60,
144 and 240 FPS all share."""

import sys
from pathlib import Path
from typing import NamedTuple

FPS = 60
START = (1200, 900)


class Leg(NamedTuple):
    seconds: float
    vx: int = 0
    vy: int = 0
    leap: tuple[int, int] = (0, 0)  # made in no time, as the leg begins


TRACES = {
    "speedup-diagonal": [Leg(0.5), Leg(1.5, 300, 90), Leg(1)],
    "speedup-corner": [Leg(0.5), Leg(1.5, 300, 300), Leg(1.5, -300, 300), Leg(0.5)],
    "speedup-teleport": [Leg(0.5), Leg(0.5, 240), Leg(1, leap=(900, -420)), Leg(1, -240)],
    "leash-box": [Leg(0.5), Leg(1.5, 360), Leg(1), Leg(1.5, 0, 360), Leg(1)],
    "leash-elastic": [Leg(0.5), Leg(1, 480), Leg(2)],
    "input-lead-recenter": [Leg(0.5), Leg(1.5, 240), Leg(2, -240), Leg(1.5)],
}


def sign(value: int) -> int:
    return (value > 0) - (value < 0)


def trace(legs: list[Leg]) -> str:
    x: float = START[0]
    y: float = START[1]
    frame = 0
    lines = ["t,x,y,width,height,input_x,input_y"]

    def add_row(leg: Leg) -> None:
        lines.append(f"{frame / FPS:.12g},{x:g},{y:g},24,24,{sign(leg.vx)},{sign(leg.vy)}")

    add_row(Leg(0))
    for leg in legs:
        if leg.leap != (0, 0):
            x, y = x + leg.leap[0], y + leg.leap[1]
            add_row(leg)
        for _ in range(round(leg.seconds * FPS)):
            frame, x, y = frame + 1, x + leg.vx / FPS, y + leg.vy / FPS
            add_row(leg)
    return "\n".join(lines) + "\n"


if __name__ == "__main__":
    for name, movement in TRACES.items():
        Path(sys.argv[1], f"{name}.csv").write_text(trace(movement))
