"""Tiled's worlds, in which each map is a room."""

import unittest

from maps import MapTest, layer, properties, shape, tmx

WORLD = "tiled/a.world"


class World(MapTest):
    def room(self, name, body="", **more):
        self.save(tmx(body, width=80, height=60, **more), f"tiled/{name}")

    def listing(self, *names, **more):
        maps = [{"fileName": name, "x": 640 * i, "y": 0} for i, name in enumerate(names)]
        return self.facts(self.save({"type": "world", "maps": maps} | more, WORLD))

    def matching(self, regexp, **more):
        pattern = {"regexp": regexp, "multiplierX": 640, "multiplierY": 480} | more
        return self.save({"type": "world", "patterns": [pattern]}, WORLD)

    def test_each_map_is_a_room(self):
        self.room("west.tmx")
        self.room("east.tmx")
        found = self.listing("west.tmx", "east.tmx")
        rooms = {room["name"]: room["rect"] for room in found["rooms"]}
        self.assertEqual(rooms, {"west": [0, 0, 640, 480], "east": [640, 0, 640, 480]})
        self.assertEqual(found["bounds"], [0, 0, 1280, 480])
        self.near(self.camera_at(WORLD, [600]), x=320)
        self.near(self.camera_at(WORLD, [600, 700]), x=960)

    def test_markup_moves_with_its_map(self):
        boss = '<objectgroup><object id="1" x="30" y="40"/></objectgroup>'
        reference = '<properties><property name="anchor" type="object" value="1"/></properties>'
        self.room(
            "a.tmx", shape("zone", {"anchor": "5, 6"}) + shape("zone", inside=reference) + boss
        )
        anchors = [zone["anchor"] for zone in self.listing("a.tmx", "a.tmx")["zones"]]
        self.assertEqual(anchors, [[5, 6], [30, 40], [645, 6], [670, 40]])
        self.room("b.tmx", shape("start"), orientation="isometric")
        x, y = self.facts("tiled/b.tmx")["start"]
        self.assertEqual(self.listing("a.tmx", "b.tmx")["start"], [x + 640, y])

    def test_a_maps_properties_and_bounds_are_its_own(self):
        self.room("a.tmx", properties({"zoom": 2}) + shape("bounds") + shape("room"))
        self.room("b.tmx", shape("zone"))
        found = self.listing("a.tmx", "b.tmx", properties=[{"name": "lead.time", "value": 1}])
        world, own, zone = found["zones"]
        self.assertEqual((world["priority"], own["priority"]), (-3, -2))
        self.assertEqual((own["region"], own["zoom"]), ([0, 0, 16, 8], 2))
        self.assertEqual((zone["keys"], zone.get("zoom")), ({"lead.time": 1}, None))
        self.assertEqual([room["name"] for room in found["rooms"]], ["", "a", "b"])
        self.assertEqual(found["bounds"], [0, 0, 1280, 480])

    def test_a_gid_means_what_its_own_map_says(self):
        self.room("a.tmx", layer("4,0,0,0"))
        self.save(self.text_of("tiled/a.tmx").replace('gid="1"', 'gid="3"'), "tiled/b.tmx")
        alone = [self.facts(f"tiled/{name}.tmx")["layers"][0]["solid"] for name in "ab"]
        self.assertEqual(alone, [False, True])
        self.assertEqual([it["solid"] for it in self.listing("a.tmx", "b.tmx")["layers"]], alone)

    def test_skies_are_behind_every_map(self):
        sky = '<imagelayer name="sky" repeatx="1"><image source="flag.png"/></imagelayer>'
        self.room("a.tmx", sky + layer("1,0,0,0"))
        names = [it["name"] for it in self.listing("a.tmx", "a.tmx")["layers"]]
        self.assertEqual(names, ["sky", "sky", "", ""])

    def test_patterns(self):
        for name in ("höhle_01_02.tmx", "höhle_-1_00.tmx", "._höhle_03_03.tmx"):
            self.room(name)
        for regexp, wanted in (
            (r"höhle_0*(\d+)_0*(\d+)\.tmx", [[650, 960]]),
            (r"_(-?[0-9]+)_(\d{2})\.tm[xj]$", [[-630, 0], [650, 960]]),
            (r"(?i)^(?:cave|höhle)_(-?\d+?)_(\d+)\.TMX", [[-630, 0], [650, 960]]),
            (r"^[^_]+_(.*)_(\w{1,3}).tmx", [[-630, 0], [650, 960]]),
        ):
            found = self.facts(self.matching(regexp, offsetX=10))
            self.assertEqual([room["rect"][:2] for room in found["rooms"]], wanted, regexp)

    def test_only_maps_fit_a_pattern(self):
        for name in ("m_0_0.tmx", "m_0_0.tmx.bak", "m_1_0.tmx~"):
            self.room(name)
        self.save("guid: 1", "tiled/m_0_0.tmx.meta")
        self.save({"guid": 1}, "tiled/m_0_0.tmx.json")
        found = self.facts(self.matching(r"m_(\d+)_(\d+)\.tmx"))
        self.assertEqual([room["name"] for room in found["rooms"]], ["m_0_0"])

    def test_a_missing_map_is_a_warning(self):
        self.room("a.tmx")
        self.assertEqual(self.listing("lost.tmx", "a.tmx")["bounds"], [640, 0, 640, 480])
        self.assertIn("there is no file tiled/lost.tmx", self.call("map", WORLD).stderr)

    def test_broken(self):
        self.room("a" * 60 + ".tmx")
        for words, regexp in (
            ("regexp: missing terminating ] for character class", r"(\d)(\d)[a-"),
            ("regexp: must capture two numbers", r"(\d+)"),
            ("regexp: match limit exceeded", r"(a*a*a*a*)(a*a*a*a*)\d"),
            ("no map beside it fits a pattern", r"(\d)z(\d)"),
        ):
            self.refused(words, "map", self.matching(regexp))
        for words, name in (("no map that exists", "lost.tmx"), ("is not a Tiled map", "a.world")):
            self.broken(words, {"maps": [{"fileName": name}]}, WORLD)


unittest.main()
