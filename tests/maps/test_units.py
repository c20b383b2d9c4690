"""A map for a game in metres, with y up."""

import unittest

from maps import ROOT, MapTest, path_of, shape, tmx

METRES = ("--units-per-pixel", "1/32")


class Units(MapTest):
    def test_every_part_is_scaled_and_flipped(self):
        level = {
            "bounds": [0, 0, 640, 320],
            "start": [32, 288],
            "rooms": [[0, 0, 320, 64]],
            "polygons": [[[0, 0], [64, 0], [0, 64]]],
            "rails": [{"points": [[0, 32], [64, 32]], "region": [0, 0, 64, 64]}],
            "cues": [{"position": [64, 64], "inner_radius": 16, "outer_radius": 96}],
            "zones": [
                {
                    "region": [32, 32, 32, 64],
                    "zoom": 2,
                    "anchor": [96, 96],
                    "anchor_weight": [1, 1],
                    "bounds": [0, 0, 64, 32],
                }
            ],
        }
        found = self.facts(self.save(level, "a.json"), *METRES, "--y-up", "--origin", "0,320")
        self.assertEqual((found["bounds"], found["start"]), ([0, 0, 20, 10], [1, 1]))
        self.assertEqual(found["rooms"][0]["rect"], [0, 8, 10, 2])
        self.assertEqual(found["polygons"][0]["points"], [[0, 10], [2, 10], [0, 8]])
        self.assertEqual(found["rails"], [{"region": [0, 8, 2, 2], "points": [[0, 9], [2, 9]]}])
        cue = {"position": [2, 8], "inner_radius": 0.5, "outer_radius": 3, "weight": 0.5}
        self.assertEqual(found["cues"], [cue])
        zone = [found["zones"][0][key] for key in ("region", "zoom", "anchor", "bounds")]
        self.assertEqual(zone, [[1, 7, 1, 2], 64, [3, 7], [0, 9, 2, 1]])

    def test_keys_are_in_pixels_and_a_rig_file_in_the_games_units(self):
        self.save({"leash": {"radius": 7}}, "tiled/boss.json")
        values = {"rig": "boss.json", "offset": "0, -64", "lead.time": 2, "zoom.max": 2}
        zone = self.read(tmx(shape("zone", values)), *METRES, "--y-up")["zones"][0]
        self.assertEqual(zone["rig"], {"leash.radius": 7})
        self.assertEqual(zone["keys"], {"offset": [0, -2], "lead.time": 2, "zoom.max": 64})

    def test_a_window_is_scaled_unless_it_is_measured_on_screen(self):
        window = {"window.min": "-32, -32", "window.max": "64, 64"}
        zones = shape("zone", window) + shape("zone", {**window, "window.units": "screen"})
        world, screen = (zone["keys"] for zone in self.read(tmx(zones), *METRES)["zones"])
        self.assertEqual((world["window.max"], world["window.units"]), (2, "world"))
        self.assertEqual(screen["window.max"], 64)

    def test_a_game_in_metres_sees_what_one_in_pixels_does(self):
        def seen(scale, *options):
            zone = shape("zone", {"rig": "lookahead"}, box='x="900" width="900" height="480"')
            level = self.read(tmx(zone, width=400, height=60), *options)
            self.save(self.jib("presets", "smooth", *options), "hero.json")
            rows = path_of(8, lambda t: 300 * t * scale, lambda t: 240 * scale)
            return self.replay(rows, "--map", self.save(level, "a.json"), "--rig", "hero.json")

        for pixels, metres in zip(seen(1), seen(1 / 32, *METRES), strict=True):
            self.near(metres, 0.01, zoom=32 * pixels["zoom"], screen_x=pixels["screen_x"])

    def test_bad_units_are_refused(self):
        quarry = ROOT / "levels/quarry.tmx"
        self.refused("--units-per-pixel 1/0: must be", "map", quarry, "--units-per-pixel", "1/0")


if __name__ == "__main__":
    unittest.main()
