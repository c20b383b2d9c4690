"""Runs the tool, which is $JIB, as a user would."""

import csv
import io
import json
import os
import subprocess
import tempfile
import unittest
from pathlib import Path

ROOT = Path(__file__).resolve().parents[2]
JIB = Path(os.environ.get("JIB", ROOT / "build/jib")).resolve()
WINE = JIB.suffix == ".exe"
COMMAND = ["wine", JIB] if WINE else [JIB]


def trace(rows):
    text = io.StringIO()
    writer = csv.DictWriter(text, list(dict.fromkeys(key for row in rows for key in row)))
    writer.writeheader()
    writer.writerows(rows)
    return text.getvalue()


def path_of(seconds, x, y=lambda t: 0, fps=60):
    times = [frame / fps for frame in range(round(seconds * fps) + 1)]
    return [{"t": t, "x": x(t), "y": y(t)} for t in times]


class ToolTest(unittest.TestCase):
    def setUp(self):
        folder = tempfile.TemporaryDirectory(prefix="jib Höhle 洞窟 ")
        self.addCleanup(folder.cleanup)
        self.folder = Path(folder.name)

    def call(self, *args, stdin="", status=0):
        done = subprocess.run(
            [*COMMAND, *map(str, args)],
            input=stdin,
            capture_output=True,
            check=False,
            encoding="utf-8",
            cwd=self.folder,
        )
        self.assertEqual(done.returncode, status, done.stderr)
        return done

    def jib(self, *args, stdin=""):
        return self.call(*args, stdin=stdin).stdout

    def presets(self):
        lines = self.jib("presets").splitlines()
        return [line.split()[0] for line in lines if line[:1].islower()]

    def refused(self, words, *args, stdin="t,x,y\n0,0,0\n"):
        self.assertIn(words, self.call(*args, stdin=stdin, status=2).stderr)

    def rig(self, keys, name="rig.json"):
        (self.folder / name).write_text(json.dumps(keys))
        return name

    def replay(self, rows, *args):
        table = csv.DictReader(io.StringIO(self.jib("run", "-", *args, stdin=trace(rows))))
        return [{key: float(cell) for key, cell in row.items() if cell} for row in table]

    def near(self, found, within=1e-9, **wanted):
        for key, value in wanted.items():
            self.assertAlmostEqual(found[key], value, delta=within, msg=key)
