import json
import math
import os
import subprocess
import unittest
from html.parser import HTMLParser

from tool import JIB, ROOT, WINE, ToolTest, path_of, trace

FIXED = {"axis": {"lock_x": True, "lock_y": True}}
RUN_AWAY = path_of(2, lambda t: 400 * t)


class Tags(HTMLParser):
    def __init__(self, page):
        super().__init__()
        self.tags, self.text = [], ""
        self.feed(page)

    def handle_starttag(self, tag, attributes):
        self.tags.append((tag, dict(attributes)))

    def handle_data(self, data):
        self.text += data


class Report(ToolTest):
    def figures(self, rows, rig, *args):
        name = rig if isinstance(rig, str) else self.rig(rig)
        return json.loads(
            self.jib("report", "-", "--json", "--rig", name, *args, stdin=trace(rows))
        )

    def test_the_platformer_sees_ahead_in_its_demo(self):
        demo = ROOT / "tests/cli/platformer-demo.csv"
        found = json.loads(self.jib("report", demo, "--json", "--rig", "platformer"))
        self.assertGreaterEqual(found["min_seconds_ahead"], 0.2)

    def test_lag_behind_a_steady_target(self):
        found = self.figures(path_of(10, lambda t: 180 * t, lambda t: 240 * t), "smooth")
        self.near(found, 1e-2, max_lag=50, mean_lag=50 * (1 - 1 / 60), peak_speed=300, seconds=10)

    def test_a_fixed_camera_loses_its_target_at_any_rate(self):
        for fps in (1, 7, 60):
            found = self.figures(path_of(2, lambda t: 400 * t, fps=fps), FIXED)
            self.near(found, 1e-6, off_screen_seconds=1.2, max_lag=800, mean_lag=400, rest_share=1)
            self.near(found, 1e-6, min_seconds_ahead=0, peak_speed=0, reversals=0)
            self.near(found["worst_at"], 1e-6, off_screen_seconds=0.8, max_lag=2)

    def test_the_worst_spell_off_screen_is_the_longest(self):
        rows = [{"t": t, "x": x, "y": 0} for t, x in enumerate([0, 640, 0, -640, -640, 640])]
        found = self.figures(rows, FIXED)
        self.near(found, 1e-6, off_screen_seconds=1 + 1.75 + 0.25)
        self.near(found["worst_at"], 1e-6, off_screen_seconds=2.5)

    def test_the_screen_follows_zoom_rotation_and_every_target(self):
        for event, seconds in (({"zoom": 2}, 1.6), ({"rotation": 90}, 1.4)):
            rows = [{**RUN_AWAY[0], **event}, *RUN_AWAY[1:]]
            self.near(self.figures(rows, FIXED), 1e-6, off_screen_seconds=seconds)
        pair = [{"t": t, "x": 0, "y": 0, "x2": 1280 * t, "y2": 0} for t in (0, 1)]
        self.near(self.figures(pair, {}), 1e-6, off_screen_seconds=0.5)

    def test_a_target_held_on_the_edge_is_on_screen(self):
        rig = {"ease": {"sharpness": 0.1}, "safe_zone": {"ratio": 1}}
        self.assertEqual(
            self.figures(path_of(3, lambda t: 777.7 * t), rig)["off_screen_seconds"], 0
        )

    def test_seconds_ahead(self):
        self.near(self.figures(RUN_AWAY, {}), 1e-6, min_seconds_ahead=320 / 400)
        self.near(self.figures(RUN_AWAY, {"offset": [80, 0]}), 1e-6, min_seconds_ahead=1)
        falling = path_of(1, lambda t: 0, lambda t: 960 * t)
        self.near(self.figures(falling, {}), 1e-6, min_seconds_ahead=0.25)

    def test_the_end_of_the_level_hides_nothing(self):
        found = self.figures(RUN_AWAY, {}, "--bounds=-1000,-1000,1810,2000")
        self.near(found, 1e-6, min_seconds_ahead=0.8)
        along_the_top = self.figures(RUN_AWAY, {}, "--bounds=-1000,0,9000,2000")
        self.near(along_the_top, 1e-6, min_seconds_ahead=0.8)

    def test_a_door_hides_nothing(self):
        rooms = ["--room=-1000,-1000,1400,2000", "--room=400,-1000,9000,2000"]
        found = self.figures(path_of(4, lambda t: 400 * t), {}, *rooms)
        self.near(found, 1e-6, min_seconds_ahead=0.8, min_seen_right=320)

    def test_speed_and_acceleration(self):
        rows = [{"t": t, "x": 30 * t * t, "y": 40 * t * t} for t in (0, 0.1, 0.5, 0.6, 1.9, 2)]
        self.near(self.figures(rows, {}), peak_acceleration=100, peak_speed=195)

    def test_reversals_and_rest(self):
        swaying = path_of(4, lambda t: 50 * math.sin(math.pi * min(t, 3)))
        self.near(self.figures(swaying, {}), reversals=3, rest_share=0.25)
        trembling = path_of(1, lambda t: 0.4 * math.sin(40 * t))
        self.assertEqual(self.figures(trembling, {})["reversals"], 0)

    def test_cuts_warps_and_shake_are_no_motion(self):
        rows = path_of(3, lambda t: 60 * t - 900 * (t >= 1) - 700 * (t >= 2))
        rows[0]["trauma"], rows[60]["warp_x"], rows[120]["cut"] = 1, -900, 1
        found = self.figures(rows, {})
        self.near(found, 1e-6, peak_speed=60, peak_acceleration=0, reversals=0, max_lag=0)
        self.near(found, 1e-6, min_seconds_ahead=320 / 60)

    def test_a_restored_view_is_no_motion(self):
        rows = path_of(1, lambda t: 0)
        rows[30] |= {"restore_x": 100, "restore_y": 0}
        self.near(self.figures(rows, {}), 1e-6, max_lag=100, peak_speed=0, peak_acceleration=0)

    def test_the_trail_is_the_eases_alone(self):
        rows = path_of(10, lambda t: 300 * t)
        rows[300]["trauma"] = 1
        for sharpness in (3, 30):
            rig = {"lead.distance": [120, 0], "offset": [0, 50], "ease.sharpness": sharpness}
            rig |= {"window.min": [-40, -40], "window.max": [40, 40], "lead.sharpness": 0}
            found = self.figures(rows, rig, "--start", "0,50")
            self.assertAlmostEqual(found["mean_trail"] * sharpness, 300, delta=15)
        self.near(self.figures(rows, {"ease.sharpness": 3}), 1e-3, max_trail=100)
        self.near(self.figures(rows, {"lead.distance": [120, 0]}), mean_trail=0, max_trail=0)
        held = self.figures(rows, {"ease.sharpness": 3}, "--bounds=0,-240,640,480")
        self.near(held, max_trail=0)

    def test_distances_seen(self):
        rig = {"offset": [80, -30]}
        sides = {"left": 240, "right": 400, "above": 270, "below": 210}
        sides = {f"min_seen_{side}": seen for side, seen in sides.items()}
        self.near(self.figures(RUN_AWAY, rig), 1e-6, mean_seen_ahead=400, **sides)
        y_up = [{**RUN_AWAY[0], "y_up": 1}, *RUN_AWAY[1:]]
        self.near(self.figures(y_up, rig), 1e-6, **sides)
        zoomed = [{**RUN_AWAY[0], "zoom": 2}, *RUN_AWAY[1:]]
        self.near(self.figures(zoomed, {}), 1e-6, min_seen_left=160, mean_seen_ahead=160)
        self.near(self.figures(RUN_AWAY, FIXED), 1e-6, min_seen_right=-480)
        walled = self.figures(RUN_AWAY, {}, "--bounds=-10,-20,9000,2000")
        self.near(walled, 1e-6, min_seen_left=320, min_seen_below=460)
        self.assertIsNone(walled["min_seen_above"])

    def test_roughness_is_the_same_at_any_frame_rate(self):
        def roughness(x, rig, fps):
            return self.figures(path_of(6, x, fps=fps), rig)["roughness"]

        for rig in ({}, {"ease.sharpness": 6}):
            found = [roughness(lambda t: 300 * abs(t % 2 - 1), rig, fps) for fps in (30, 60, 240)]
            self.assertLess(max(found) / min(found), 1.03)
        self.assertAlmostEqual(roughness(lambda t: 50 * t * t, {}, 240), 100, delta=1)
        self.assertAlmostEqual(roughness(lambda t: 50 * t, {}, 60), 0, delta=1e-6)

    def test_what_the_game_does_to_the_camera_is_no_fault(self):
        rig = {"zoom.sharpness": 0, "blend.duration": 0.5}
        shot = {"shot_x": 5000, "shot_y": 0, "shot_travel": 0.5, "shot_hold": 1, "shot_return": 0.5}
        for events in (
            {60: shot},
            {0: {**shot, "shot_travel": 0}},
            {60: shot, 100: {"skip_shots": 1}},
            {60: {"view_width": 1280, "view_height": 480}},
            {60: {"view_width": 640, "view_height": 480, "pane_scale": 0.5}},
            {60: {"zoom": 0.5}},
        ):
            rows = [row | events.get(i, {}) for i, row in enumerate(path_of(4, lambda t: 60 * t))]
            found = self.figures(rows, rig, "--bounds=-320,-1000,9000,2000")
            self.assertLess(found["peak_speed"], 60.001, events)
            self.near(found, 1e-6, off_screen_seconds=0, seconds=4, reversals=0)

    def test_a_pane_set_on_every_row_hides_nothing(self):
        rows = [row | {"view_width": 640, "view_height": 480, "zoom": 1} for row in RUN_AWAY]
        self.assertEqual(
            self.figures(rows, {"ease.sharpness": 0})["roughness"],
            self.figures(RUN_AWAY, {"ease.sharpness": 0})["roughness"],
        )
        self.near(self.figures(rows, {"ease.sharpness": 8}), 1e-3, peak_speed=400, max_trail=50)

    def test_no_target_gives_no_lag_and_fails_its_limit(self):
        nobody = [{"t": t, "x": "", "y": ""} for t in (0, 1)]
        found = self.figures(nobody, {})
        self.assertEqual((found["max_lag"], found["off_screen_seconds"]), (None, 0))
        self.call("report", "-", "--max", "max_lag=9", stdin=trace(nobody), status=1)

    def test_limits_set_the_status(self):
        def status(wanted, *limits):
            flags = ["--rig", "locked", "--rig", self.rig(FIXED), *limits]
            return self.call("report", "-", *flags, stdin=trace(RUN_AWAY), status=wanted)

        status(0, "--max", "max_lag=800", "--min", "seconds=2")
        status(1, "--max", "max_lag=799", "--max", "max_lag=900")
        status(1, "--min", "min_seconds_ahead=0.5")
        done = status(1, "--max", "off_screen_seconds=0")
        self.assertRegex(
            done.stderr, r"^jib: rig.json: off_screen_seconds is 1.2 at t = 0.800, over"
        )
        self.assertRegex(done.stdout, r"Most off centre \(units\) +0  at t = 0.000 +800  at t = 2")
        self.refused("one of: mean_lag, max_lag", "report", "-", "--max", "lag=3")
        self.refused("must be FIGURE=N", "report", "-", "--max", "max_lag")
        self.refused("no rows", "report", "-", stdin="t,x,y\n")

    def test_two_rigs_are_measured_apart_unless_the_trace_switches(self):
        found = self.figures(RUN_AWAY, "locked", "--rig", "deadzone")
        self.assertEqual(
            [(r["rig"], r["max_lag"]) for r in found["rigs"]], [("locked", 0), ("deadzone", 80)]
        )
        switching = [*RUN_AWAY[:9], {**RUN_AWAY[9], "rig": 1}, *RUN_AWAY[10:]]
        self.near(self.figures(switching, "locked", "--rig", "deadzone"), max_lag=80)

    def test_the_page_stands_alone_and_keeps_names_as_text(self):
        name = self.rig(FIXED, "&amp;.json" if WINE else "<script>&amp;.json")  # as Windows allows
        self.jib("report", "-", "--rig", name, "--html", "a.html", stdin=trace(RUN_AWAY))
        page = Tags((self.folder / "a.html").read_text())
        self.assertIn(name, page.text)
        self.assertIn("Target off screen: 1.200 s at t = 0.800", page.text)
        for tag, attributes in page.tags:
            self.assertNotEqual(tag, "script")
            self.assertFalse({"src", "href"} & set(attributes))
            self.assertNotRegex(str(attributes), "nan|inf")

    def test_a_long_page_is_small_and_keeps_a_spike(self):
        rows = path_of(500, lambda t: 0)
        rows[12345]["x"] = 100
        self.jib("report", "-", "--rig", "locked", "--html", "a.html", stdin=trace(rows))
        page = (self.folder / "a.html").read_text()
        lines = [a["d"] for tag, a in Tags(page).tags if tag == "path" and a["class"] == "run0"]
        self.assertLess(len(page), 400_000)
        self.assertEqual(len({point.split()[1] for point in lines[1].split("L")[1:]}), 2)

    def test_a_failure_leaves_the_old_page(self):
        (self.folder / "a.html").write_text("old")
        self.refused(":3: x", "report", "-", "--html", "a.html", stdin="t,x,y\n0,0,0\n1,?,0\n")
        self.refused("is an input", "report", "-", "--rig", self.rig({}), "--html", "./rig.json")
        self.refused("cannot write", "report", "-", "--html", "gone/a.html")
        self.assertEqual(sorted(os.listdir(self.folder)), ["a.html", "rig.json"])
        self.assertEqual((self.folder / "a.html").read_text(), "old")

    @unittest.skipIf(WINE, "Windows has no SIGTERM")
    def test_an_interrupted_report_leaves_no_file(self):
        command = [JIB, "report", "-", "--html", "a.html"]
        with subprocess.Popen(command, stdin=subprocess.PIPE, cwd=self.folder) as running:
            running.stdin.write(b"t,x,y\n" + b"0,0,0\n" * 99999)  # more than a pipe holds
            running.stdin.flush()
            self.assertEqual(len(os.listdir(self.folder)), 1)
            running.terminate()
            running.wait()
        self.assertEqual(os.listdir(self.folder), [])

    def test_the_manual_defines_every_figure(self):
        for key in self.figures(RUN_AWAY, {}):
            self.assertIn(f"`{key}`", (ROOT / "docs/tool.md").read_text())


unittest.main()
