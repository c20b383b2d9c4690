"""Merges build/bench/*.json into build/bench.json, and prints it as tables.

With --docs, puts the published rows of the last run into docs/figures.md instead.
"""

import json
import os
import platform
import re
import sys
from pathlib import Path

ROOT = Path(__file__).resolve().parent.parent
MERGED = ROOT / "build/bench.json"
PAGE = ROOT / "docs/figures.md"
GOALS: dict[str, float] = json.loads((ROOT / "bench/goals.json").read_text())

# The rows of docs/figures.md, where each also has its method.
PUBLISHED = {
    "ordinary-jib": "The path's spread from 30 to 240 FPS, in pixels",
    "ordinary-phaser": "The same in Phaser",
    "ordinary-godot": "The same in Godot",
    "ordinary-platformer": "The same under `platformer`",
    "spread-jib": "That spread, with turns on shared frames",
    "spread-phaser": "The same in Phaser",
    "spread-godot": "The same in Godot",
    "wobble-jib": "The player's wobble on uneven frames, in pixels",
    "wobble-phaser": "The same in Phaser",
    "wobble-godot": "The same in Godot",
    "update-c": "A basic update and its view in C, in nanoseconds",
    "update-c-vs-phaser": "That, over Phaser's time",
    "update-c-steady-vs-phaser": "The same at a steady 60 FPS",
    "platformer-vs-phaser": "`platformer`, over Phaser's basic update",
    "slowest-update-64-vs-millisecond": "The slowest update in a 64-point outline, in ms",
    "slowest-update-4096-vs-millisecond": "The same with 4,096 points",
    "slowest-preset-vs-basic": "The slowest preset, over the basic update",
    "everything-10-vs-phaser": "Every feature at once, over Phaser's basic update",
    "update-js-vs-phaser": "The basic update in JavaScript, over Phaser's",
    "js-size-vs-70-kb": "Its `Camera`, gzipped, over 70 KB",
    "update-lua-vs-c": "The update in Lua, over C",
    "update-csharp-vs-c": "In C#, over C",
    "update-python-vs-plain": "In Python, over a plain Python camera",
    "run-row-vs-microsecond": "A row of `jib run`, in microseconds",
}

Figures = dict[str, dict[str, float]]


def merge() -> Figures:
    merged: Figures = {"ratios": {}, "pixels": {}, "nanoseconds": {}}
    for file in sorted(ROOT.glob("build/bench/*.json")):
        for unit, rows in json.loads(file.read_text()).items():
            merged.setdefault(unit, {}).update(rows)
    return merged


def number(value: float) -> str:
    return f"{value:,.0f}" if value >= 100 else f"{value:.3g}"


def goal(name: str, value: float) -> str:
    if name not in GOALS:
        return ""
    return number(GOALS[name]) + ("" if value <= GOALS[name] else ": missed")


def markdown(cells: list[list[str]]) -> str:
    widths = [max(map(len, column)) for column in zip(*cells, strict=True)]
    lines = [cells[0], ["-" * width for width in widths], *cells[1:]]
    return "".join("| " + " | ".join(map(str.ljust, line, widths)) + " |\n" for line in lines)


def cells_of(name: str, value: float) -> list[str]:
    return [f"`{name}`", number(value), goal(name, value)]


def table(unit: str, rows: dict[str, float]) -> str:
    return markdown([["row", unit, "goal, at most"], *(cells_of(*row) for row in rows.items())])


def published(figures: Figures) -> str:
    values = {name: value for rows in figures.values() for name, value in rows.items()}
    rows = [[about, *cells_of(name, values[name])] for name, about in PUBLISHED.items()]
    return markdown([["What", "Row", "Result", "Goal, at most"], *rows])


def tables(figures: Figures) -> str:
    return "\n".join(table(unit, rows) for unit, rows in figures.items() if rows)


def machine() -> str:
    info = Path("/proc/cpuinfo")
    model = re.search(r"model name\s*: (.*)", info.read_text()) if info.exists() else None
    return f"{model[1] if model else platform.machine()}, {os.cpu_count()} cores"


def refresh_page(figures: Figures) -> None:
    start, end = "<!-- make figures -->\n", "<!-- end -->\n"
    before, rest = PAGE.read_text().split(start)
    body = f"Measured on {machine()}.\n\n{published(figures)}"
    PAGE.write_text(f"{before}{start}{body}\n{end}{rest.split(end)[1]}")


if __name__ == "__main__":
    if sys.argv[1:] == ["--docs"]:
        refresh_page(json.loads(MERGED.read_text()))
    else:
        results = merge()
        MERGED.write_text(json.dumps(results, indent=2) + "\n")
        print(tables(results), end="")
