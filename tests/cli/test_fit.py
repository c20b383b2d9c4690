import json
import math
import random
import unittest

from tool import ToolTest, trace


def wander(seed, seconds=20, fps=30):
    """A walker who changes course about twice a second."""
    rng, rows, at, velocity = random.Random(seed), [], 0j, 0j
    for frame in range(seconds * fps):
        rows.append({"t": frame / fps, "x": at.real, "y": at.imag})
        if rng.random() < 2 / fps:
            wanted = complex(rng.choice([-300, 0, 300]), rng.choice([-200, 0, 200]))
        elif frame == 0:
            wanted = 300
        velocity += (wanted - velocity) * 10 / fps
        at += velocity / fps
    return rows


def lerped(rows, factor, place=lambda at: at):
    at = complex(rows[0]["x"], rows[0]["y"])
    for row in rows:
        at = place(at + (complex(row["x"], row["y"]) - at) * factor)
        yield {**row, "camera_x": at.real, "camera_y": at.imag}


def whole(at):
    return complex(round(at.real), round(at.imag))


class Fit(ToolTest):
    def fit(self, rows, *args, status=0):
        (self.folder / "old.csv").write_text(rows if isinstance(rows, str) else trace(list(rows)))
        done = self.call("fit", "old.csv", "--output", "out.json", *args, status=status)
        out = self.folder / "out.json"
        return json.loads(out.read_text()) if out.exists() else None, done

    def logged(self, rows, rig):
        path = self.replay(rows, "--rig", self.rig(rig))
        return [
            {**row, "camera_x": at["x"], "camera_y": at["y"]}
            for row, at in zip(rows, path, strict=True)
        ]

    def gap(self, logged, *args):
        path = self.replay(logged, "--rig", "out.json", *args)
        pairs = zip(logged, path, strict=True)
        gaps = [math.hypot(a["camera_x"] - b["x"], a["camera_y"] - b["y"]) for a, b in pairs]
        return math.hypot(*gaps) / math.sqrt(len(gaps))

    def test_it_recovers_rigs_and_they_hold_on_other_play(self):
        window = {"min": [-35, -62], "max": [35, 62]}
        lead = {"from": "motion", "distance": [95, 0], "sharpness": 3.3}
        for rig in (
            {},
            {"offset": [0, -47], "ease": {"sharpness": [4.5, 11]}},
            {"window": {"min": [-20, -70], "max": [55, 15]}},
            {"offset": [12, 30], "lead": lead, "window": window, "ease": {"sharpness": 7.7}},
            {"lead": {**lead, "distance": [140, 60]}, "ease": {"kind": "spring", "sharpness": 5}},
        ):
            found, _ = self.fit(self.logged(wander(1), rig))
            self.assertEqual(set(found) - {"version"}, set(rig), found)
            self.assertLess(self.gap(self.logged(wander(2), rig)), 0.5, found)

    def test_a_lerp_becomes_one_sharpness(self):
        rows = list(lerped(wander(3, 10, 60), 0.1))
        rig, done = self.fit(rows, "--seed", 5)
        self.assertEqual(set(rig), {"version", "ease"})
        self.assertAlmostEqual(rig["ease"]["sharpness"], 6.5, delta=0.3)
        self.assertLess(self.gap(rows), 2)
        self.assertIn(f"RMS gap    {self.gap(rows):.3f}\nWorst gap", done.stdout)
        self.assertEqual(self.fit(rows, "--seed", 5)[1].stdout, done.stdout)

    def test_it_finds_the_games_clamp(self):
        def clamp(at):
            return complex(min(max(at.real, -100), 100), at.imag)

        rows = list(lerped(wander(3, 10, 60), 0.2, clamp))
        _, done = self.fit(rows)
        bounds = done.stdout.split("--bounds ")[1].split()[0]
        self.assertEqual(bounds.split(",")[::2], ["-420", "840"])
        self.assertIn("at lowest x -420, highest x 420. The log shows no other side", done.stdout)
        self.assertLess(self.gap(rows, f"--bounds={bounds}"), 2)

    def test_steps_and_whole_pixels_add_no_key_and_no_bound(self):
        jumps = [r | {"y": -max(0, 90 * math.sin(4 * r["t"]))} for r in wander(5, 15)]
        for path in (wander(3, 15, 60), jumps):
            for factor in (0.05, 0.08, 0.2):
                exact = list(lerped(path, factor))
                drawn = [
                    r | {key: round(r[key]) for key in ("camera_x", "camera_y")} for r in exact
                ]
                for rows in (exact, drawn, lerped(path, factor, whole)):
                    rig, done = self.fit(rows)
                    self.assertEqual(set(rig), {"version", "ease"}, done.stdout)
                    self.assertNotIn("bounds", done.stdout)

    def test_a_stall_is_named_and_a_real_window_of_its_size_is_kept(self):
        path = wander(3, 15, 60)
        self.assertIn("stops short of its target", self.fit(lerped(path, 0.05, whole))[1].stdout)
        rows = self.logged(path, {"window": {"min": -8, "max": 8}, "ease.sharpness": 3})
        rig, done = self.fit(
            r | {key: round(r[key]) for key in ("camera_x", "camera_y")} for r in rows
        )
        self.assertEqual(rig["window"], {"min": -8, "max": 8})
        self.assertNotIn("stops short", done.stdout)

    def test_it_finds_the_games_cut(self):
        rows = [{**row, "x": row["x"] + 900 * (row["t"] >= 4)} for row in wander(4, 8)]
        rows[120]["cut"] = 1
        logged = self.logged(rows, {"ease.sharpness": 5})
        del logged[120]["cut"]
        rig, done = self.fit(logged)
        self.assertEqual(rig["ease"], {"sharpness": 5})
        self.assertIn("cuts its camera", done.stdout)

    def test_a_corner_is_not_taken_for_an_offset(self):
        rows = self.logged(wander(1, 5), {"ease.sharpness": 8})
        rows = [
            r | {"camera_x": r["camera_x"] - 400, "camera_y": r["camera_y"] - 300} for r in rows
        ]
        rig, done = self.fit(rows, status=2)
        self.assertEqual((rig, "--corner" in done.stderr), (None, True))
        rig, _ = self.fit(rows, "--corner", "--view", "800x600")
        self.assertEqual(rig, {"version": 1, "ease": {"sharpness": 8}})

    def test_it_says_when_no_rig_is_near(self):
        rows = wander(1, 6)
        rows = [r | {"camera_x": r["x"] + 80 * math.sin(9 * r["t"]), "camera_y": 0} for r in rows]
        rig, done = self.fit(rows, status=1)
        self.assertIn("no rig matches closely", done.stderr)
        self.assertEqual(rig["version"], 1)
        self.fit(rows, "--max-gap", 200)

    def test_a_log_as_a_spreadsheet_saves_it(self):
        rows = self.logged(wander(1, 5), {"ease.sharpness": 8})
        rows[7] |= {"camera_x": "NA", "camera_y": ""}
        text = trace(rows).replace(",", ";").replace(".", ",").replace("camera_x", "Camera X")
        rig, _ = self.fit("My log\n" + text.replace("\r\n", "\n# a remark\n", 3))
        self.assertEqual(rig, {"version": 1, "ease": {"sharpness": 8}})

    def test_a_log_through_a_pipe(self):
        rows = self.logged(wander(1, 5), {"ease.sharpness": 8})
        self.assertEqual(self.jib("fit", "-", stdin=trace(rows)), self.fit(rows)[1].stdout)

    def test_bad_logs(self):
        head = "t,x,y,camera_x,camera_y\n0,0,0,0,0\n"
        for text, words in (
            ("t,x,y\n0,0,0\n", "no column is named camera_x"),
            (head + "1,5,5,3px,0\n", "old.csv:3: camera_x: must be a number"),
            (head + "1,5,5,3,\n", "old.csv:3: give both"),
            (head + "1,0,0,3,3\n", "no target moves"),
        ):
            rig, done = self.fit(text, status=2)
            self.assertIn(words, done.stderr)
            self.assertIsNone(rig)
        self.refused("is an input", "fit", "old.csv", "--output", "old.csv")


unittest.main()
