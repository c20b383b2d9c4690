"""No command writes over a file that it reads."""

import shutil
import unittest

from tool import ROOT, WINE, ToolTest

PLAY = ["play", "--size", "64x48", "--seconds", "0"]


class Inputs(ToolTest):
    def setUp(self):
        super().setUp()
        shutil.copytree(ROOT / "levels", self.folder, dirs_exist_ok=True)
        (self.folder / "run.csv").write_text("t,x,y\n0,0,0\n")
        (self.folder / "quarry.csv").write_text("t,x,y,played_in\n0,0,0,quarry.tmx\n")
        self.rig({})

    def spared(self, *args):
        before = {path: path.read_bytes() for path in self.folder.iterdir()}
        self.refused("is an input", *args)
        self.assertEqual({path: path.read_bytes() for path in self.folder.iterdir()}, before)

    @unittest.skipIf(WINE, "that build has no play command")
    def test_play_spares_its_rig_trace_and_map(self):
        self.spared(*PLAY, "--rig", "rig.json", "--gif", "a.gif", "--record", "rig.json")
        self.spared(*PLAY, "--replay", "run.csv", "--gif", "./run.csv")
        self.spared(*PLAY, "--map", "quarry.tmx", "--screenshot", "quarry.tmx")
        self.spared(*PLAY, "--map", "quarry.tmx", "--screenshot", "tiles.png")

    def test_report_spares_its_trace_and_map(self):
        self.spared("report", "run.csv", "--html", "run.csv")
        self.spared("report", "run.csv", "--map", "quarry.tmx", "--html", "quarry.tsx")
        self.spared("report", "quarry.csv", "--html", "quarry.tmx")


unittest.main()
