"""Merges build/bench/*.json into build/bench.json, and prints it as tables.

With --docs, puts the published rows into docs/figures.md and README.md instead. A row that is not
in build/bench keeps the result that the page has.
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
    "update-c": "A basic update and its view in C, in nanoseconds",
    "update-c-vs-phaser": "That, over Phaser's time",
    "update-c-steady-vs-phaser": "The same at a steady 60 FPS",
    "platformer-vs-phaser": "`platformer`, over Phaser's basic update",
    "slowest-preset-vs-phaser": "The slowest preset, over the same",
    "slowest-update-64-vs-millisecond": "The slowest update in a 64-point outline, in ms",
    "slowest-update-4096-vs-millisecond": "The same with 4,096 points",
    "everything-10-vs-phaser": "Every feature at once, over Phaser's basic update",
    "update-js-vs-phaser": "The basic update in JavaScript, over Phaser's",
    "js-size-vs-70-kb": "Its `Camera`, gzipped, over 70 KB",
    "update-lua-vs-c": "The update in Lua, over C",
    "update-csharp-vs-c": "In C#, over C",
    "update-python-vs-plain": "In Python, over a plain Python camera",
    "run-row-vs-microsecond": "A row of `jib run`, in microseconds",
}

# The table of steadiness.py's results: its rows, and its columns.
MEASURES = {
    "median": "The path's spread from 30 to 240 FPS: the median game",
    "worst": "The worst game",
    "jolts": "Jolts at 60 FPS",
    "unforced": "Of those, with the player clear of the screen's edge",
    "lost": "Frames with the player lost",
    "spread": "The spread at best: a script whose turns all fall on frames",
    "wobble": "A steady runner's wobble on uneven frames",
}
CAMERAS = {
    "jib": "Jib, `smooth`",
    "phaser": "Phaser 4.3",
    "godot": "Godot 3.2",
    "platformer": "Jib, `platformer`",
    "rooms": "`platformer` in rooms",
}

# The table of single calls: each language's column, with the update that its calls are set against.
LANGUAGES = {
    "python": ("Python", "update-and-view-python"),
    "js": ("JavaScript", "update-js"),
    "lua": ("Lua", "update-lua"),
    "csharp": ("C#", "update-csharp"),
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


def published(figures: Figures, page: str) -> str:
    kept = re.findall(r"^\|.*\| `([\w-]+)` +\| ([\d.,e+-]+) ", page, re.MULTILINE)
    values = {name: float(value.replace(",", "")) for name, value in kept}
    values |= {name: value for rows in figures.values() for name, value in rows.items()}
    rows = [[about, *cells_of(name, values[name])] for name, about in PUBLISHED.items()]
    return markdown([["What", "Row", "Result", "Goal, at most"], *rows])


def steadiness(figures: Figures) -> str:
    cells = {name: f"{count:,.0f}" for name, count in figures["frames"].items()}
    for name, pixels in figures["pixels"].items():
        cells[name] = (
            f"{pixels:.{1 if pixels >= 1 else 2}f} px" if pixels >= 0.01 else "under 0.01 px"
        )
    rows = [
        [about, *(cells.get(f"{measure}-{camera}", "") for camera in CAMERAS)]
        for measure, about in MEASURES.items()
    ]
    return markdown([["Six minutes of a bot's platformer play", *CAMERAS.values()], *rows])


def calls(times: dict[str, float]) -> str:
    names = [found[1] for row in times if (found := re.fullmatch("call-(.*)-python", row))]
    rows = [["Call, over an update"], ["The update itself, in nanoseconds"]]
    rows += [[f"`{name.replace('-', '_')}`"] for name in names]
    for language, (title, update) in LANGUAGES.items():
        ratios = [f"{times[f'call-{name}-{language}'] / times[update]:.2f}" for name in names]
        for row, cell in zip(rows, [title, number(times[update]), *ratios], strict=True):
            row.append(cell)
    return markdown(rows)


def tables(figures: Figures) -> str:
    return "\n".join(table(unit, rows) for unit, rows in figures.items() if rows)


def machine() -> str:
    info = Path("/proc/cpuinfo")
    model = re.search(r"model name\s*: (.*)", info.read_text()) if info.exists() else None
    return f"{model[1] if model else platform.machine()}, {os.cpu_count()} cores"


def refresh(page: Path, part: str, body: str) -> None:
    start, end = f"<!-- make figures: {part} -->\n", "<!-- end -->\n"
    before, rest = page.read_text().split(start)
    page.write_text(f"{before}{start}{body}\n{end}{rest.split(end, 1)[1]}")


def refresh_pages(figures: Figures) -> None:
    refresh(PAGE, "results", f"Measured on {machine()}.\n\n{published(figures, PAGE.read_text())}")
    if all(update in figures["nanoseconds"] for _, update in LANGUAGES.values()):
        refresh(PAGE, "calls", f"\n{calls(figures['nanoseconds'])}")
    if "frames" in figures:
        for page in PAGE, ROOT / "README.md":
            refresh(page, "steadiness", f"\n{steadiness(figures)}")


if __name__ == "__main__":
    if sys.argv[1:] == ["--docs"]:
        refresh_pages(merge())
    else:
        results = merge()
        MERGED.write_text(json.dumps(results, indent=2) + "\n")
        print(tables(results), end="")
