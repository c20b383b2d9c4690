"""Merges build/bench/*.json into build/bench.json, and prints it as tables.

With --docs, puts the tables of the last run into docs/figures.md instead.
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


def table(unit: str, rows: dict[str, float]) -> str:
    cells = [["row", unit, "goal, at most"]]
    cells += [[f"`{name}`", number(value), goal(name, value)] for name, value in rows.items()]
    columns = 3 if GOALS.keys() & rows.keys() else 2
    widths = [max(len(row[column]) for row in cells) for column in range(columns)]
    cells.insert(1, ["-" * width for width in widths])
    return "".join("| " + " | ".join(map(str.ljust, row, widths)) + " |\n" for row in cells)


def tables(figures: Figures) -> str:
    return "\n".join(table(unit, rows) for unit, rows in figures.items() if rows)


def machine() -> str:
    info = Path("/proc/cpuinfo")
    model = re.search(r"model name\s*: (.*)", info.read_text()) if info.exists() else None
    return f"{model[1] if model else platform.machine()}, {os.cpu_count()} cores"


def refresh_page(figures: Figures) -> None:
    start, end = "<!-- make figures -->\n", "<!-- end -->\n"
    before, rest = PAGE.read_text().split(start)
    body = f"Measured on {machine()}.\n\n{tables(figures)}"
    PAGE.write_text(f"{before}{start}{body}\n{end}{rest.split(end)[1]}")


if __name__ == "__main__":
    if sys.argv[1:] == ["--docs"]:
        refresh_page(json.loads(MERGED.read_text()))
    else:
        results = merge()
        MERGED.write_text(json.dumps(results, indent=2) + "\n")
        print(tables(results), end="")
