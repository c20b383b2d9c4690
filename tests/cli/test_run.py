import math
import random
import subprocess
import unittest

from tool import COMMAND, ToolTest, path_of, trace


def at(t, x=0, y=0, **more):
    return {"t": t, "x": x, "y": y, **more}


class Run(ToolTest):
    def test_prints_every_column(self):
        self.assertEqual(
            self.jib("run", "-", "--rig", "locked", stdin="t,x,y\n0,100000,-0.1\n0.5,,\n"),
            "t,x,y,zoom,rotation,draw_x,draw_y,target_x,target_y,screen_x,screen_y\n"
            "0,100000,-0.1,1,0,100000,-0.1,100000,-0.1,320,240\n"
            "0.5,100000,-0.1,1,0,100000,-0.1,,,,\n",
        )

    def test_numbers_read_back_exactly(self):
        rng = random.Random(1)
        rows = [at(i / 7, rng.uniform(-1, 1) * 10 ** rng.randint(-20, 14)) for i in range(2000)]
        found = [(row["t"], row["target_x"]) for row in self.replay(rows)]
        self.assertEqual(found, [(row["t"], row["x"]) for row in rows])

    def test_defaults_to_smooth_and_starts_where_told(self):
        out = self.replay([at(5, 100), at(5.5, 100)], "--start", "0,0")
        self.near(out[0], x=0)
        self.near(out[1], x=100 * (1 - math.exp(-3)))

    def test_view_bounds_and_rooms(self):
        self.near(
            self.replay([at(0)], "--view", "320x180", "--bounds=-10,0,999,999")[0], x=150, y=90
        )
        rooms = ["--room", "0,0,640,480", "--room", "640,0,640,480"]
        self.near(self.replay([at(0, 700, 9)], *rooms)[0], x=960, y=240)

    def test_a_map_gives_bounds_unless_overridden(self):
        (self.folder / "a.tmx").write_text(
            '<map orientation="orthogonal" width="40" height="30" tilewidth="32" tileheight="32"/>'
        )
        rows = [at(0, 5000, 5000)]
        self.near(self.replay(rows, "--map", "a.tmx")[0], x=960, y=720)
        self.near(self.replay(rows, "--map", "a.tmx", "--bounds", "0,0,800,800")[0], x=480, y=560)
        self.near(self.replay([at(0, 5000, 5000, played_in="a.tmx")])[0], x=960, y=720)
        moved = [at(0, 5000, 5000, played_in="gone.tmx")]
        self.near(self.replay(moved, "--map", "a.tmx")[0], x=960, y=720)
        self.refused(":2: played_in: cannot load", "run", "-", stdin=trace(moved))

    def test_a_trace_holds_its_level_until_it_changes(self):
        pieces = '{"rooms": [[0, 0, 640, 480]', ", [640, 0, 640, 480]]}"
        rows = [at(0, "", "", no_update=1, camera_level=piece) for piece in pieces]
        rows += [at(0, 700, 9, set_rig="locked", played_in="gone.tmx"), at(1, 700, 9, cut=1)]
        rows += [at(2, 700, 9, cut=1, camera_level="null")]
        self.assertEqual([row["x"] for row in self.replay(rows)], [960, 960, 700])
        self.near(self.replay(rows, "--room", "600,0,640,480")[2], x=920)
        broken = trace([at(0, camera_level='{"rooms": [[0, 0, 0, 0]]}')])
        self.refused(":2: camera_level: rooms[0]: must be", "run", "-", stdin=broken)

    def test_rows_with_no_update_let_commands_repeat(self):
        warp = at(1, "", "", no_update=1, warp_x=100)
        rows = [at(0), warp, warp, at(1, 200), at(2, 200)]
        self.assertEqual([row["x"] for row in self.replay(rows)], [0, 200, 200])
        self.jib("compare", "-", "--max-gap", "1e-9", stdin=trace(rows))
        self.refused("must not have a target", "run", "-", stdin=trace([at(0, no_update=1)]))

    def test_a_recording_brings_its_own_settings_which_flags_override(self):
        own = {"set_rig": '{"offset": [7, 0], "zoom": {"start": 2}}', "view_width": 200}
        rows = [at(0, **own, view_height=100, bounds_x=-900, bounds_width=2000, bounds_height=900)]
        self.near(self.replay(rows)[0], x=7, y=25, zoom=2, screen_x=86)
        self.near(self.replay(rows, "--rig", "locked")[0], x=0, y=50, zoom=1)
        self.near(self.replay(rows, "--view", "400x400")[0], y=100)
        self.near(self.replay(rows, "--bounds", "0,-500,999,999")[0], x=50, y=0)

    def test_set_rig_blends_and_tune_does_not(self):
        for column, blending in (("set_rig", True), ("tune", False)):
            out = self.replay([at(0, set_rig="{}"), at(0.1, **{column: '{"offset": 90}'}), at(1)])
            self.assertEqual(out[1]["x"] < 89, blending)
            self.near(out[2], x=90)

    def test_the_rig_column_picks_the_first_rig_too(self):
        zoomed = self.rig({"zoom": {"start": 3}})
        self.near(self.replay([at(0, rig=1)], "--rig", "locked", "--rig", zoomed)[0], zoom=3)

    def test_dt_is_the_cameras_own_clock(self):
        rows = [at(0, 100), at(9, 100, camera_dt=0), at(10, 100, camera_dt=0.5)]
        out = self.replay(rows, "--start", "0,0")
        self.near(out[1], t=9, x=0)
        self.near(out[2], x=100 * (1 - math.exp(-3)))

    def warnings(self, text):
        return self.call("run", "-", stdin=text).stderr

    def test_a_column_that_is_ignored_is_named(self):
        said = self.warnings("t,x,y,is_grounded,dt,camera_x,hp,Max X\n0,0,0,1,0,0,9,0\n")
        self.assertTrue(said.endswith("ignored: is_grounded (did you mean grounded?), hp, max_x\n"))

    def test_a_time_that_is_not_in_seconds_is_pointed_out(self):
        for step, words in ((16.7, "milliseconds"), (1, "frames"), (0.0167, "")):
            said = self.warnings("t,x,y\n" + "".join(f"{i * step},0,0\n" for i in range(99)))
            self.assertEqual((words in said, said.count("\n")), (True, bool(words)), said)

    def test_a_games_own_dt_column_is_ignored(self):
        logged = self.replay([at(0, 0, dt=16), at(0.016, 100, dt=16)])
        self.assertEqual(logged, self.replay([at(0, 0), at(0.016, 100)]))

    def test_jumps(self):
        rows = path_of(1, lambda t: 300 * t)
        lag = 300 - self.replay(rows)[-1]["x"]
        self.near(self.replay([*rows, at(1, 1300, warp_x=1000)])[-1], x=1300 - lag)
        self.near(self.replay([*rows, at(1, 1300, cut=1)])[-1], x=1300)
        self.near(self.replay([at(0, zoom=2), at(1, 50, reset=1)])[-1], x=50, zoom=1)

    def test_zoom_about_a_point_and_drag(self):
        nobody = {"x": "", "y": ""}
        rows = [at(0, **nobody), at(1, **nobody, zoom=2, zoom_x=0, zoom_y=0)]
        self.near(self.replay(rows, "--rig", "locked")[-1], x=-160, y=-120, zoom=2)
        self.near(self.replay([rows[0], at(1, **nobody, drag_x=30)])[-1], x=-30)

    def test_weights_kicks_and_shots(self):
        self.near(self.replay([at(0, x2=100, y2=0, weight2=3)])[0], x=75)
        kicked = [at(0, 5000), at(0.1, 5000, kick_x=10)]
        self.assertGreater(abs(self.replay(kicked)[-1]["draw_x"] - 5000), 1)
        kicked[1]["kick_from_x"] = 0
        self.near(self.replay(kicked)[-1], draw_x=5000)
        shots = {"shot_x": 400, "shot_travel": 1, "shot_hold": 2, "shot_x2": -400, "shot_hold2": 2}
        out = self.replay([at(0), at(2, **shots), at(4), at(9)])
        self.assertEqual([round(row["x"]) for row in out], [0, 400, -400, 0])

    def test_names_what_is_wrong(self):
        self.refused("standard input:3: x: must be", "run", "-", stdin="t,x,y\n0,0,0\n1,nan,0\n")
        self.refused(":2: rig: counts the --rig", "run", "-", stdin=trace([at(0, rig=1)]))
        self.refused(":2: bounds_x: bounds must", "run", "-", stdin=trace([at(0, bounds_x=9)]))
        self.refused("gone.csv: cannot read", "run", "gone.csv")
        self.refused("'smoth' is neither a preset nor", "run", "-", "--rig", "smoth")
        self.refused("did you mean offset", "run", "-", "--rig", self.rig({"ofset": 1}))
        self.refused("gone.tmx", "run", "-", "--map", "gone.tmx")
        for flag, value in (
            ("view", "0x4"),
            ("view", "4"),
            ("start", "1,nan"),
            ("room", "0,0,0,1"),
        ):
            self.refused(f"--{flag} {value}: must be", "run", "-", f"--{flag}", value)
        self.refused("--hover", "run", "-", "--hover")
        self.refused("--view needs WxH", "run", "-", "--view")
        self.refused("--json takes no value", "report", "-", "--json=1")
        self.refused("--view: cannot read", "run", "--", "--view")
        self.refused("is a camera's path", "run", "-", stdin=self.jib("run", "-", stdin="t,x,y"))
        self.refused("needs TRACE.csv", "run")
        self.refused("too many", "run", "-", "b.csv")
        self.refused("'walk' is not a command", "walk")

    def test_a_full_disk_is_an_error(self):
        with open("/dev/full", "w") as full:
            done = subprocess.run(
                [*COMMAND, "presets"], stdout=full, stderr=subprocess.PIPE, text=True, check=False
            )
        self.assertEqual(done.returncode, 2)
        self.assertIn("cannot write", done.stderr)

    def test_help_and_version(self):
        self.assertRegex(self.jib("--version"), r"^jib \d+\.\d+\.\d+\n$")
        names = [line.split()[0] for line in self.jib("--help").splitlines() if line[:2] == "  "]
        self.assertLessEqual({"run", "presets", "compare", "report", "export"}, set(names))
        for name in names:
            self.assertIn(f"Usage: jib {name}", self.jib(name, "--help"))

    def test_a_printed_preset_is_that_preset(self):
        rows = path_of(1, lambda t: 900 * t, lambda t: 200 * math.sin(9 * t))
        for name in self.presets():
            (self.folder / "a.json").write_text(self.jib("presets", name))
            self.assertEqual(self.replay(rows, "--rig", "a.json"), self.replay(rows, "--rig", name))


unittest.main()
