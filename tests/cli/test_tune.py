import csv
import io
import json
import math
import unittest

from tool import ROOT, ToolTest, path_of, trace

DEMO = ROOT / "tests/cli/platformer-demo.csv"
PLATFORMER = ROOT / "tests/files/released/0.1.0/platformer.json"
LAZY = {"ease": {"sharpness": 2}}


def there_and_back(t):
    return 500 * abs((t + 2) % 4 - 2)


class Tune(ToolTest):
    def play(self, rows=None, name="play.csv"):
        (self.folder / name).write_text(trace(rows or path_of(8, there_and_back, fps=20)))
        return name

    def tune(self, play, rig, *args, status=0):
        name = self.rig(rig) if isinstance(rig, dict) else rig
        done = self.call("tune", play, "--rig", name, "--output", "out.json", *args, status=status)
        return json.loads((self.folder / "out.json").read_text()), done

    def figures(self, play, rig="out.json"):
        return json.loads(self.jib("report", play, "--rig", rig, "--json"))

    def rms_acceleration(self, rig):
        path = csv.DictReader(io.StringIO(self.jib("run", DEMO, "--rig", rig)))
        at = [complex(float(row["x"]), float(row["y"])) for row in path]
        cuts = [i for i, row in enumerate(csv.DictReader(DEMO.read_text().split())) if row["cut"]]
        steady = [i for i in range(1, len(at) - 1) if i not in cuts and i + 1 not in cuts]
        return math.hypot(*(abs(at[i - 1] - 2 * at[i] + at[i + 1]) for i in steady))

    def test_the_output_keeps_the_schema(self):
        schema = {"$schema": '../rigs/"höhle".schema.json'}
        rig, _ = self.tune(self.play(), schema | LAZY)
        self.assertEqual(rig, schema | self.tune(self.play(), LAZY)[0])

    def test_the_first_platformer_learns_to_look_down(self):
        rig, done = self.tune(DEMO, PLATFORMER, "--min", "min_seconds_ahead=0.2")
        self.assertLess(self.figures(DEMO, PLATFORMER)["min_seconds_ahead"], 0.1)
        self.assertGreaterEqual(self.figures(DEMO)["min_seconds_ahead"], 0.2)
        self.assertLess(self.rms_acceleration("out.json"), 1.4 * self.rms_acceleration(PLATFORMER))
        self.assertLessEqual(done.stdout.count("->"), 5)
        self.assertTrue(rig["pixel_snap"])
        self.assertRegex(done.stdout, r"\nmin_seconds_ahead( +0\.\d+){4} +at least 0.2\n")
        self.assertRegex(done.stdout, r"\nseconds +30 +30 +7.500 +7.500\n")
        self.assertRegex(done.stderr, r"^Searching: 0% 10%.* done\n$")

    def test_a_one_way_run_tunes_for_both_ways(self):
        def rightward(t):
            return 500 * min(t % 2, 1.5) + 750 * (t // 2)

        rig = {**LAZY, "window": {"min": [-60, -60], "max": [60, 60]}}
        self.tune(self.play(path_of(8, rightward, fps=20)), rig, "--min", "min_seconds_ahead=0.5")
        mirrored = self.play(path_of(8, lambda t: -rightward(t), fps=20), "mirrored.csv")
        self.assertGreaterEqual(self.figures(mirrored)["min_seconds_ahead"], 0.5)

    def test_a_seed_repeats(self):
        args = (self.play(), LAZY, "--max", "max_trail=120", "--seed", 7)
        (first, said), (second, said_again) = self.tune(*args), self.tune(*args)
        self.assertEqual((first, said.stdout), (second, said_again.stdout))
        self.assertLessEqual(self.figures("play.csv")["max_trail"], 120)

    def test_with_no_limits_it_keeps_the_target_in_sight(self):
        rig = {"ease": {"sharpness": 1}}
        _, done = self.tune(self.play(), rig)
        self.assertGreater(self.figures("play.csv", "rig.json")["off_screen_seconds"], 0)
        self.assertGreaterEqual(self.figures("play.csv")["min_seconds_ahead"], 0.3)
        self.assertIn("at least 0.3", done.stdout)

    def test_held_keys_stay_and_are_named_when_in_the_way(self):
        limit = ("--min", "min_seconds_ahead=0.38")
        rig, _ = self.tune(self.play(), LAZY, *limit, "--hold", "ease")
        self.assertEqual(rig["ease"], LAZY["ease"])
        held = ("--hold", "ease.sharpness, lead", "--hold", "safe_zone")
        rig, done = self.tune("play.csv", LAZY, *limit, *held, status=1)
        self.assertEqual((rig["ease"]["sharpness"], rig.get("lead")), (2, None))
        self.assertIn("ease.sharpness is held, but changing it would help", done.stdout)

    def test_an_impossible_limit_gives_the_nearest_rig(self):
        _, done = self.tune(self.play(), LAZY, "--min", "min_seconds_ahead=5", status=1)
        self.assertRegex(done.stdout, r"min_seconds_ahead is 0\.\d+ at t = \S+ in play.csv, under")
        self.assertIn("not met", done.stderr)
        self.assertGreater(self.figures("play.csv")["min_seconds_ahead"], 0.5)

    def test_the_limits_hold_on_every_trace_and_to_its_end(self):
        calm = self.play(path_of(4, lambda t: 50 * t, fps=20), "calm.csv")
        late = self.play(path_of(8, lambda t: 0, lambda t: 400 * max(t - 6.5, 0), fps=20))
        _, done = self.tune(calm, LAZY, late, "--min", "min_seconds_ahead=0.4")
        self.assertGreaterEqual(self.figures(late)["min_seconds_ahead"], 0.4)
        self.assertIn("the unseen figures are those of an earlier rig", done.stdout)

    def test_a_teleport_does_not_spoil_the_rig(self):
        rows = path_of(8, lambda t: 60 * t + 2000 * (t > 3), fps=20)
        rig, done = self.tune(self.play(rows), {"ease": {"sharpness": 6}})
        self.assertIn("teleports at t = 3.050 in play.csv", done.stdout)
        self.assertLessEqual(set(rig), {"version", "ease"})

    def test_a_trace_with_its_own_level_is_tuned_in_it(self):
        rows = path_of(8, there_and_back, fps=20)
        level = {"zones": [{"region": [-900, -900, 3000, 1800], "zoom": 1.25}]}
        rows.insert(0, {"t": 0, "camera_level": json.dumps(level), "no_update": 1, "cut": 1})
        _, done = self.tune(self.play(rows), LAZY, "--min", "min_seconds_ahead=0.35")
        seen = self.figures("play.csv")["min_seconds_ahead"]
        self.assertGreaterEqual(seen, 0.35)
        self.assertRegex(done.stdout, rf"min_seconds_ahead +\S+ +{seen:.3f} ")

    def test_it_never_writes_over_an_input(self):
        for name in (self.play(), self.rig(LAZY)):
            before = (self.folder / name).read_text()
            self.refused("is an input", "tune", "play.csv", "--rig", "rig.json", "--output", name)
            self.assertEqual((self.folder / name).read_text(), before)

    def test_bad_requests(self):
        self.refused("did you mean ease.sharpness?", "tune", "-", "--hold", "ease.sharpnes")
        self.refused("one of: mean_lag", "tune", "-", "--min", "ahead=1")
        self.refused("whole number", "tune", "-", "--seed", "0.5")
        self.refused("give one --rig", "tune", "-", "--rig", "smooth", "--rig", "locked")
        self.refused("has no rows", "tune", "-", stdin="t,x,y\n")
        self.refused("no target moves", "tune", "-", "--output", "out.json")
        self.assertFalse(list(self.folder.iterdir()))


unittest.main()
