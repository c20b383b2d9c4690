"""`jib presets`, and its options for a game's size."""

import json
import unittest

from tool import ToolTest


class Presets(ToolTest):
    def keys(self, *options):
        return json.loads(self.jib("presets", "platformer", *options))

    def test_those_for_games_come_first(self):
        games, blocks = (part.splitlines() for part in self.jib("presets").split("\n\n"))
        self.assertEqual((games[0], games[1].split()[0]), ("For games:", "platformer"))
        self.assertEqual(blocks[0], "Building blocks:")
        self.assertIn("smooth", [line.split()[0] for line in blocks])

    def test_a_view_and_units_adapt_the_preset(self):
        self.assertNotEqual(self.keys("--view", "1920x1080"), self.keys())
        metres = self.keys("--units-per-pixel", "1/32")
        self.assertEqual(metres["zoom"]["start"], 32)
        self.assertEqual(self.keys("--units-per-pixel", "0.03125"), metres)

    def test_every_option_together_gives_a_rig_that_runs(self):
        options = "--view 1920x1080 --body 96x128 --run-speed 700 --jump-height 400"
        rig = self.rig(self.keys(*options.split(), "--fall-speed", "2400"))
        self.replay([{"t": 0, "x": 0, "y": 0}], "--rig", rig)

    def test_a_bad_value_is_named(self):
        for name in ("view", "body", "run-speed", "jump-height", "fall-speed", "units-per-pixel"):
            self.refused(f"--{name} -1: must be", "presets", "platformer", f"--{name}", "-1")
        self.refused("out of range", "presets", "platformer", "--units-per-pixel", "1e-12")

    def test_the_options_need_a_preset(self):
        self.refused("give a preset's name", "presets", "--view", "320x180")
        self.refused("only a preset", "presets", self.rig({}), "--view", "320x180")


if __name__ == "__main__":
    unittest.main()
