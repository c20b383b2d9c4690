"""C, Python, JavaScript, Lua and C# give the same bits for a trace, and read a rig file alike.

Each binding has a program that reads a JSON list and prints one. Asked for "traces", it takes
runs as case() makes them, and gives each frame's OUTPUTS. Asked for "rigs", it takes the texts of
rig files, and gives each one's JSON as it would write it, or null if it refuses the text.

Asked for "story", it takes one run as story() makes it, and records it into the file that the run
names. For each frame it gives the OUTPUTS, then what a game can ask: the filled area, the events as
[kind, index, name], the live zone's name, and the flags waiting, at rest and in the zone "water".
"""

import csv
import io
import json
import math
import os
import random
import subprocess
import tempfile
import unittest
from pathlib import Path

ROOT = Path(__file__).resolve().parents[2]
BINDINGS = {
    "Python": ["/usr/bin/python3", "tests/bindings/replay.py"],
    "JavaScript": ["node", "bindings/js/test/replay.js"],
    "Lua": ["luajit", "bindings/lua/spec/replay.lua"],
    "C#": ["bindings/dotnet/dotnet", "build/dotnet/bin/Tests/release/Tests.dll"],
    ".NET Standard": [
        "bindings/dotnet/dotnet",
        "build/dotnet/bin/StandardTests/release/StandardTests.dll",
    ],
}
OUTPUTS = ["x", "y", "zoom", "rotation", "draw_x", "draw_y"]
PAIRS = {
    "position": ("x", "y"),
    "size": ("width", "height"),
    "velocity": ("vx", "vy"),
    "input": ("input_x", "input_y"),
}
TUNED = {
    "offset": [0.1, -20],
    "lead": {"from": "velocity", "distance": [90, 30], "sharpness": 3},
    "ease": {"kind": "spring", "sharpness": [7, 4]},
    "zoom": {"sharpness": 5},
    "shake": {"seed": -7, "roll": 3},
    "group": {"fit": True, "padding": 40},
}
GOOD_RIGS = [
    "{}",
    json.dumps(TUNED),
    '\ufeff{\r\n\t"$schema": "rig.schema.json", "version": 1.0, "pixel_snap": true\r\n}\r\n',
    '{"ease.sharpness": 1e0, "ease": {"kind": "speed"}, "lead": {}}',
    '{"ease.kind": "Spring", "lead": {"from": "INPUT"}}',
    '{"leash": {"radius": 0, "box": null}, "shake": {"seed": 3.0}}',
]
BAD_RIGS = [
    *["", "[]", "null", '"smooth"', "{", '{"offset": 1,}', '{"offset": NaN}', '{"offset": 1e999}'],
    *['{"version": 2}', '{"version": "1"}', '{"version": true}', '{"version": null}'],
    *['{"$schema": 1}', '{"ofset": 1}', '{"eas": {}}', '{"ease": 6}', '{"__proto__": {}}'],
    *['{"offset": null}', '{"offset": "1"}', '{"offset": true}', '{"offset": {"x": 1, "y": 2}}'],
    *['{"offset": [1]}', '{"offset": [1, 2, 3]}', '{"offset": [1, null]}', '{"pixel_snap": 1}'],
    *['{"ease.kind": 1}', '{"shake.seed": 0.5}', '{"zoom.min": [1, 1]}'],
    *['{"leash.radius": 1e300}', '{"window.min": -5}', '{"offset\\u0000": 1}'],
    *['{"offset": [1, true]}', '{"offset": 1', '{"offset": 1} 2', '{"name": 1, "main": 2}'],
    '{"ease.kind": "spring", "ease": {"kind": "speed"}}',
]


def run(command, text=""):
    environment = os.environ | {"PYTHONPATH": "build/python"}
    environment["LUA_PATH"] = "build/lua/?.lua;build/lua/?/init.lua;;"
    done = subprocess.run(
        command, cwd=ROOT, env=environment, input=text, capture_output=True, text=True
    )
    if done.returncode != 0:
        raise ChildProcessError(f"{command}: {done.stderr}")
    return done.stdout


def ask(binding, question, items):
    return json.loads(run([*BINDINGS[binding], question], json.dumps(items)))


def wander(seed, players):
    """An uneven run with every optional field and event, as the rows of a trace."""
    chance = random.Random(seed)
    events = [{"zoom": 1.7}, {"rotation": 25}, {"trauma": 0.8}, {"rig": 1}, {"cut": 1}]
    events += [{"rotation": 0}, {"rig": 0}, {"warp_x": 300, "warp_y": -50.5}, {"zoom": 1}]
    t = 0
    for index in range(400):
        t += chance.choice([0, 1 / 144, 1 / 60, 1 / 30, chance.random() / 10])
        row = {"t": t} | (events[index // 40] if index % 40 == 39 and index < 360 else {})
        if index % 100 < 90:
            row |= {"x": 1200 + 900 * math.sin(t), "y": 700 + 300 * math.sin(2.3 * t)}
            row |= {"width": 24, "height": 32, "grounded": index // 25 % 2}
            row |= {
                "input_x": chance.choice([-1, 0, 1]),
                "input_y": 0,
                "facing": 1 - index // 30 % 2 * 2,
            }
            row |= {"vx": chance.choice([0, 250]), "vy": 0} if index % 7 == 0 else {}
            row |= {"x2": 1000 + 40 * t, "y2": 650} if players == 2 and index > 50 else {}
        yield row


def frame(row, dt):
    first = {name: [row[x], row[y]] for name, (x, y) in PAIRS.items() if x in row}
    first |= {"facing": int(row["facing"])} if "facing" in row else {}
    first |= {"grounded": bool(row["grounded"])} if "grounded" in row else {}
    second = [{"position": [row["x2"], row["y2"]]}] if "x2" in row else []
    events = {name: row[name] for name in ("zoom", "rotation", "trauma", "rig") if name in row}
    events |= {"cut": True} if "cut" in row else {}
    events |= {"warp": [row["warp_x"], row["warp_y"]]} if "warp_x" in row else {}
    return {"dt": dt, "targets": [first, *second] if "x" in row else [], **events}


def case(rows, rigs, bounds, rooms):
    times = [rows[0]["t"], *(row["t"] for row in rows)]
    frames = [frame(row, row["t"] - before) for row, before in zip(rows, times, strict=False)]
    return {"rigs": rigs, "view": [640, 480], "bounds": bounds, "rooms": rooms, "frames": frames}


STORY_LEVEL = {
    "rooms": [
        {"name": "hall", "rect": [0, 0, 1200, 1400]},
        {"name": "shaft", "rect": [1200, 0, 500, 1400]},
    ],
    "zones": [
        {"name": "water", "region": [900, 0, 600, 1400], "keys": {"blend.curve": "ease_out"}},
        {"name": "boss", "zoom": 1.5, "priority": 1},
    ],
}
# By frame: the command that a binding is given, and the same as a trace's columns.
STORY = {
    0: ({"zone_on": "boss"}, {"zone_on": 1}),
    20: ({"insets": {"top": 30}}, {"inset_top": 30}),
    40: ({"insets": {"bottom": 140}}, {"inset_top": 0, "inset_bottom": 140}),
    60: ({"zone_off": "boss"}, {"zone_off": 1}),
    70: ({"comfort": {"shake": 0.5}}, {"comfort_shake": 0.5}),
    80: ({"comfort": {"lead": 0.25}}, {"comfort_lead": 0.25}),
    90: ({"shake": [12, 0.6]}, {"shake_pixels": 12, "shake_seconds": 0.6}),
    100: ({"time_scale": 0}, {"time_scale": 0}),
    110: ({"time_scale": 0.75}, {"time_scale": 0.75}),
    120: ({"gravity": [0, -1]}, {"gravity_x": 0, "gravity_y": -1}),
    140: ({"zoom_to": [1.25, 0.5]}, {"zoom": 1.25, "zoom_seconds": 0.5}),
    220: (
        {"shot": {"position": [300, 500], "travel": 0.3, "waits": True}},
        {"shot_x": 300, "shot_y": 500, "shot_travel": 0.3, "shot_waits": 1, "shot_return": 1},
    ),
    280: ({"continue_shots": True}, {"continue_shots": 1}),
    380: ({"restart": True}, {"reset": 1, "comfort_shake": 0.5, "comfort_lead": 0.25}),
    390: (
        {"restore": {"position": {"x": 650, "y": 640}, "zoom": 1.1, "rotation": 0}},
        {"restore_x": 650, "restore_y": 640, "restore_zoom": 1.1, "restore_rotation": 0},
    ),
}


def story():
    """A walk to a lift and back, with each of STORY: the frames, and the same as a trace's rows."""
    frames, rows = [], []
    for index in range(420):
        x = 600 + 5 * min(index, 160, max(400 - index, 0))
        lift = -120 if 160 <= index < 220 else 0
        y = 700 - 2 * min(max(index - 160, 0), 60)
        command, columns = STORY.get(index, ({}, {}))
        target = {"x": x, "y": y, "grounded": True, "ground_velocity": [0, lift]}
        frames.append({"dt": 1 / 60, "target": target, **command})
        row = {"t": index / 60, "camera_dt": 1 / 60, "x": x, "y": y, "grounded": 1}
        rows.append(row | {"ground_vy": lift} | columns)
    return frames, rows


def path_of(output):
    return [[float(row[name]) for name in OUTPUTS] for row in csv.DictReader(output.splitlines())]


class Agreement(unittest.TestCase):
    def setUp(self):
        self.folder = Path(self.enterContext(tempfile.TemporaryDirectory()))

    def rig_file(self, text):
        path = self.folder / "rig.json"
        path.write_bytes(text.encode())
        return str(path)

    def through_c(self, rows, rigs, bounds, rooms, *more):
        trace = io.StringIO()
        writer = csv.DictWriter(trace, sorted({column for row in rows for column in row}))
        writer.writeheader()
        writer.writerows(rows)
        options = [
            ("--rig", r if isinstance(r, str) else self.rig_file(json.dumps(r))) for r in rigs
        ]
        boxes = [("--bounds", bounds)] * bool(bounds) + [("--room", room) for room in rooms]
        options += [(flag, ",".join(map(str, box))) for flag, box in boxes]
        return path_of(run(["build/jib", "run", "-", *sum(options, ()), *more], trace.getvalue()))

    def test_traces(self):
        lines = run(["build/jib", "presets"]).splitlines()
        presets = [line.split()[0] for line in lines if line[:1].islower()]
        rooms = [[0, 0, 1200, 1400], [1200, 0, 1200, 1400]]
        runs = [
            (list(wander(seed, players)), [preset, TUNED], bounds, level)
            for seed, preset in enumerate(presets)
            for players, bounds, level in [(1, [0, 0, 2400, 1400], []), (2, None, rooms)]
        ]
        wanted = [self.through_c(*each) for each in runs]
        for binding in BINDINGS:
            answers = ask(binding, "traces", [case(*each) for each in runs])
            for each, got, want in zip(runs, answers, wanted, strict=True):
                for index, rows in enumerate(zip(got, want, strict=True)):
                    self.assertEqual(*rows, f"{binding}, {each[1][0]}, frame {index}")

    def test_a_staged_story(self):
        frames, rows = story()
        level = self.folder / "level.json"
        level.write_text(json.dumps(STORY_LEVEL))
        wanted = self.through_c(rows, ["platformer"], None, [], "--map", level)
        told = {}
        for number, binding in enumerate(BINDINGS):
            with self.subTest(binding):
                trace = str(self.folder / f"run{number}.csv")
                item = {"level": json.dumps(STORY_LEVEL), "frames": frames, "record": trace}
                [answer] = ask(binding, "story", [item])
                self.assertEqual([each[: len(OUTPUTS)] for each in answer], wanted)
                self.assertEqual(path_of(run(["build/jib", "run", trace])), wanted)
                told[binding] = [each[len(OUTPUTS) :] for each in answer]
                self.assertEqual(told[binding], told["Python"])
        areas, events, names, *flags = zip(*told["Python"], strict=True)
        seen = {(kind, name) for frame in events for kind, _, name in frame}
        self.assertLessEqual({("room_entered", "shaft"), ("zone_left", "boss")}, seen)
        self.assertEqual(len({kind for kind, _ in seen}), 10, "every kind but a polygon's")
        self.assertEqual(set(names), {"boss", "water", None})
        self.assertEqual([set(flag) for flag in flags], [{False, True}] * 3)
        self.assertLess(min(width for _, _, width, _ in areas), 640)

    def as_c_reads(self, text):
        try:
            return run(["build/jib", "export", "--c", self.rig_file(text)])
        except ChildProcessError:
            return None

    def test_rig_files(self):
        self.assertEqual([text for text in BAD_RIGS if self.as_c_reads(text)], [])
        wanted = [self.as_c_reads(text) for text in GOOD_RIGS]
        self.assertNotIn(None, wanted)
        for binding in BINDINGS:
            with self.subTest(binding):
                answers = zip(BAD_RIGS, ask(binding, "rigs", BAD_RIGS), strict=True)
                self.assertEqual([text for text, rig in answers if rig is not None], [])
                rewritten = [json.dumps(rig) for rig in ask(binding, "rigs", GOOD_RIGS)]
                self.assertEqual([self.as_c_reads(text) for text in rewritten], wanted)


if __name__ == "__main__":
    unittest.main()
