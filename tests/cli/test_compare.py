import re
import subprocess
import sys
import unittest

from tool import ROOT, ToolTest, path_of, trace

TRACES = ROOT / "traces"


class Compare(ToolTest):
    def gap(self, *args, stdin=""):
        return float(
            re.search(r"The paths .* ([\d.]+)\.", self.jib("compare", *args, stdin=stdin))[1]
        )

    def path(self, name, rig):
        lines = self.jib("run", TRACES / f"{name}.csv", "--rig", rig).splitlines()[1:]
        return [tuple(map(float, line.split(",")[:3])) for line in lines]

    def test_says_where_and_by_how_much(self):
        rows = path_of(2, lambda t: 100 * t)
        out = self.jib("compare", "-", "--rig", "locked", "--rig", "deadzone", stdin=trace(rows))
        self.assertIn("largest gap  80.0000 at t = 0.800: (0.00, 0.00) against (80.00, 0.00)", out)
        self.assertIn("first at t = 0.017, last at t = 2.000", out)
        self.assertIn("over 121 shared frames", out)

    def test_a_turn_between_frames_shows(self):
        out_and_back = "t,x,y\n0,0,0\n0.5,200,0\n1,0,0\n"
        flags = ["-", "--rig", "deadzone", "--fps"]
        self.assertEqual(self.gap(*flags, "1,2", stdin=out_and_back), 80)
        self.assertEqual(self.gap(*flags, "2,60", stdin=out_and_back), 0)
        self.call("compare", *flags, "1,2", "--max-gap", "79", stdin=out_and_back, status=1)
        self.call("compare", *flags, "1,2", "--max-gap", "80", stdin=out_and_back)

    def test_rates_share_only_some_frames(self):
        out = self.jib("compare", "-", "--fps", "30,144", stdin="t,x,y\n7,0,0\n9,600,0\n")
        self.assertIn("from smooth at 144 FPS", out)
        self.assertIn("over 13 shared frames", out)

    def test_events_fall_at_the_same_moment_at_every_rate(self):
        rows = path_of(3, lambda t: 300 * t + 900 * (t >= 1.01) + 500 * (t >= 2.01), fps=100)
        rows[51]["zoom"], rows[101]["warp_x"], rows[201]["cut"], rows[233]["rig"] = 2, 900, 1, 1
        eased = self.rig({"ease": {"sharpness": 6}, "zoom": {"sharpness": 3}})
        out = self.jib("compare", "-", "--rig", eased, "--rig", "spring", stdin=trace(rows))
        self.assertIn("agree within 0.00", out)
        self.assertIn("4 of 301", out)
        self.assertNotIn("zoom", out)

    def test_a_seam_is_crossed_the_short_way(self):
        rows = path_of(2, lambda t: (900 + 300 * t) % 1000, fps=100)
        rows[0]["wrap_width"] = 1000
        out = self.jib("compare", "-", "--rig", "smooth", "--fps", "60,144", stdin=trace(rows))
        self.assertIn("agree within 0.00", out)

    def test_a_warp_is_applied_once(self):
        warped = "t,x,y,warp_x\n0,0,0,\n1,1300,0,1000\n"
        out = self.jib(
            "compare", "-", "--rig", "locked", "--rig", "smooth", "--fps", "60", stdin=warped
        )
        self.assertIn("at t = 1.000: (1250.12, 0.00) against (1300.00, 0.00)", out)

    def test_refusals(self):
        self.refused("nothing to compare", "compare", "-", "--fps", "60")
        self.refused("whole number", "compare", "-", "--fps", "59.94,60")
        self.refused("no rows", "compare", "-", stdin="t,x,y\n")
        self.refused(":3: t: a trace to compare", "compare", "-", stdin="t,x,y\n0,0,0\n1e15,0,0\n")

    def test_the_traces_are_what_their_script_writes(self):
        subprocess.run([sys.executable, TRACES / "generate.py", self.folder], check=True)
        made = {path.name: path.read_text() for path in self.folder.iterdir()}
        self.assertEqual(made, {path.name: path.read_text() for path in TRACES.glob("*.csv")})

    def test_each_trace_gives_one_path_at_any_rate(self):
        for path in TRACES.glob("*.csv"):
            rig = "speedup" if path.stem.startswith("speedup") else path.stem
            self.assertLessEqual(self.gap(path, "--rig", rig), 0.05, path.name)

    def test_each_variant_differs_from_its_plain_form(self):
        pairs = {
            "leash-box": "leash",
            "leash-elastic": "leash",
            "input-lead-recenter": "input-lead",
        }
        for variant, plain in pairs.items():
            gap = self.gap(TRACES / f"{variant}.csv", "--rig", plain, "--rig", variant)
            self.assertGreater(gap, 25, variant)

    def test_the_speedup_traces_show_what_they_are_named_for(self):
        # A footprint of 24 reaches the inner box at (48, 33), and the outer at (158, 118).
        _, x, y = self.path("speedup-diagonal", "speedup")[-1]
        self.near({"x": 1650 - x, "y": 1035 - y}, x=158, y=33 + (135 - 33) / 2)
        corner = self.path("speedup-corner", "speedup")
        self.assertEqual(corner[120][1], corner[150][1])
        self.near({"y": corner[150][2] - corner[120][2]}, y=150)
        _, x, y = self.path("speedup-teleport", "speedup")[61]
        self.near({"x": 2220 - x, "y": 480 - y}, x=158, y=-118)


unittest.main()
