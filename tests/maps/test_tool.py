"""`jib map` and `jib run --map`, on good files and on broken ones."""

import base64
import gzip
import json
import struct
import unittest
import zlib

from maps import ROOT, MapTest, layer, path_of, properties, shape, tmx

HOUSE = "ldtk/house.ldtk"


def packed(*gids, squeeze=bytes):
    return base64.b64encode(squeeze(struct.pack(f"<{len(gids)}I", *gids))).decode()


class Tiled(MapTest):
    def test_objects_become_camera_shapes(self):
        found = self.facts("tiled/everything.tmx")
        self.assertEqual(found["bounds"], [0, 0, 64, 48])
        self.assertEqual(found["start"], [12, 30])
        self.assertEqual(found["rooms"], [{"name": "hall", "rect": [0, 0, 32, 48]}])
        self.assertEqual(found["polygons"][0]["points"][:3], [[32, 0], [64, 0], [64, 48]])
        self.assertEqual(
            found["rails"],
            [{"region": [8, 14, 13.5, 22], "points": [[12, 20], [12, 30], [17.5, 30]]}],
        )
        self.assertEqual(
            found["cues"],
            [{"position": [40, 24], "inner_radius": 10, "outer_radius": 20, "weight": 0.5}],
        )

    def test_an_instance_overrides_its_template(self):
        keys = {"lead.distance": [40, 10], "ease.kind": "spring", "pixel_snap": True}
        zone = {"name": "arena", "region": [8, 8, 16, 8], "priority": 3, "zoom": 1.5, "keys": keys}
        zone |= {"anchor": [16, 12], "anchor_weight": [1, 1]}
        self.assertEqual(self.facts("tiled/everything.tmx")["zones"], [zone])

    def test_json_reads_as_xml_does(self):
        self.assertEqual(self.facts("tiled/everything.tmj"), self.facts("tiled/everything.tmx"))

    def test_json_tilesets_and_templates(self):
        tileset = {"type": "tileset", "image": "tiles.png", "tilewidth": 8, "tileheight": 8}
        self.save(tileset, "tiled/a.tsj")
        crate = {
            "tileset": {"firstgid": 7, "source": "a.tsj"},
            "object": {"gid": 7, "class": "start"},
        }
        self.save(crate, "tiled/a.tj")
        found = self.read(tmx('<objectgroup><object template="a.tj" x="8" y="16"/></objectgroup>'))
        self.assertEqual(found["start"], [12, 12])

    def test_bounds_of_each_orientation(self):
        for attributes, size in (
            ({"orientation": "orthogonal"}, [80, 24]),
            ({"orientation": "isometric"}, [64, 32]),
            ({"orientation": "staggered"}, [88, 16]),
            ({"orientation": "staggered", "staggeraxis": "x"}, [48, 28]),
            ({"orientation": "hexagonal", "hexsidelength": 4}, [88, 20]),
        ):
            text = tmx(width=5, height=3, tilewidth=16, **attributes)
            self.assertEqual(self.read(text)["bounds"], [0, 0, *size], attributes)

    def test_an_infinite_map_is_bounded_by_its_occupied_cells(self):
        self.assertEqual(self.facts("tiled/infinite.tmx")["bounds"], [-24, -144, 424, 184])
        chunk = '<chunk x="0" y="0" width="2" height="2">1,0,0,1</chunk>'
        found = self.read(tmx(layer(chunk), infinite=1, orientation="isometric", tilewidth=16))
        self.assertEqual(found["bounds"], [8, 0, 16, 16])
        self.assertEqual(self.read(tmx(layer(""), infinite=1))["bounds"], [0, 0, 16, 16])

    def test_drawn_bounds_replace_the_maps(self):
        self.assertEqual(self.read(tmx(shape("bounds")))["bounds"], [0, 0, 16, 8])

    def test_a_room_that_is_not_upright_is_a_polygon(self):
        found = self.read(tmx(shape("room"), orientation="isometric", tilewidth=16))
        self.assertEqual(found["polygons"], [{"points": [[16, 0], [32, 8], [24, 12], [8, 4]]}])

    def test_a_rail_is_live_within_five_cells(self):
        found = self.read(tmx(shape("rail", inside='<polygon points="0,0 100,0 0,10"/>')))
        self.assertEqual(found["rails"][0]["region"], [-40, -40, 180, 90])
        self.assertEqual(found["rails"][0]["points"][-1], [0, 0])

    def test_every_encoding(self):
        for data in (
            layer("1,0,\r\n2,3\n"),
            layer(packed(1, 0, 2, 3), "base64"),
            layer(packed(1, 0, 2, 3, squeeze=zlib.compress), "base64", "zlib"),
            layer(packed(1, 0, 2, 3, squeeze=gzip.compress), "base64", "gzip"),
            layer('<tile gid="1"/><tile/><tile gid="2"/><tile gid="3"/>', ""),
        ):
            self.assertEqual(self.read(tmx(data))["layers"][0]["tiles"], 3, data)

    def test_files_as_people_save_them(self):
        for name in ("tiled/everything.tmx", "tiled/everything.tmj", HOUSE):
            clean, text = self.facts(name), self.text_of(name)
            for saved in (
                text.replace("\n", "\r\n").encode("utf-8-sig"),
                text.replace("UTF-8", "UTF-16").encode("utf-16"),
                text.replace("../tiled/", "..\\\\tiled\\\\").encode(),
            ):
                self.assertEqual(self.facts(self.save(saved, name + ".TXT")), clean)

    def test_what_is_missing_is_named_and_no_error(self):
        (self.folder / "tiled/tiles.png").unlink()
        done = self.call("map", self.save(tmx(layer("1,2,3,5"))), "--json")
        self.assertIn("tiles.tsx:2: the image tiled/tiles.png is missing", done.stderr)
        self.assertIn("map.tmx:3: the tileset 'tiles' has no tile 4", done.stderr)
        self.assertTrue(json.loads(done.stdout)["images"][0]["missing"])


class Properties(MapTest):
    def keys(self, values, *args):
        return self.read(tmx(shape("zone", values)), *args)["zones"][0].get("keys")

    def test_ways_to_write_a_value(self):
        for text in ("40,10", " 40 , 10 ", "[40, 10]", "(40; 10)", "40 10", "4e1,10.0"):
            self.assertEqual(self.keys({"Lead_Distance": text}), {"lead.distance": [40, 10]})
        self.assertEqual(
            self.keys({"leash.radius": "off"}, "--rig", "leash"), {"leash.radius": None}
        )
        self.assertIsNone(self.keys({"music": "calm", "lead.distance": ""}))

    def test_a_class_gives_a_group_of_keys(self):
        zoom = f'<property name="zoom" type="class">\n{properties({"max": 4})}\n</property>'
        found = self.read(tmx(shape("zone", inside=f"<properties>{zoom}</properties>")))
        self.assertEqual(found["zones"][0]["keys"], {"zoom.max": 4})

    def test_a_zone_starts_from_a_preset_or_a_file(self):
        self.save({"leash": {"radius": 7}}, "tiled/boss.json")
        zones = shape("zone", {"lead.time": 2, "rig": "boss.json"})
        boss, preset = self.read(tmx(zones + shape("zone", {"rig": "deadzone"})))["zones"]
        self.assertEqual((boss["rig"], boss["keys"]), ({"leash.radius": 7}, {"lead.time": 2}))
        self.assertEqual(preset["rig"], "deadzone")
        self.assertEqual(self.keys({"ease.sharpness": 6}), {"ease.sharpness": 6}, "as in smooth")

    def test_zones_build_on_the_maps_own_keys(self):
        own = properties({"lead.time": 2, "zoom": 3, "music.track": "calm"})
        everywhere, zone = self.read(tmx(own + shape("zone", {"shake.roll": 1})))["zones"]
        self.assertEqual((everywhere["priority"], everywhere["keys"]), (-2, {"lead.time": 2}))
        self.assertEqual((zone["zoom"], zone["keys"]), (3, {"lead.time": 2, "shake.roll": 1}))

    def test_mistakes(self):
        for words, kind, values in (
            (
                ":4: lead.distanse: unknown rig key; did you mean lead.distance?",
                "zone",
                {"lead.distanse": 1},
            ),
            (
                ":4: eese.sharpness: unknown rig key; did you mean ease.sharpness?",
                "zone",
                {"eese.sharpness": 1},
            ),
            (":4: lead_distanse: unknown rig key", "zone", {"lead_distanse": 1}),
            (":4: lead.distanse: unknown rig key", "room", {"lead.distanse": 1}),
            (":4: ease.sharpness: must be from 0", "zone", {"ease.sharpness": -1}),
            (":4: lead.time: must be", "zone", {"lead.time": "0,5"}),
            (":4: ease.kind: must be", "zone", {"ease.kind": "bouncy"}),
            (":3: window.min: needs window.max", "zone", {"window.min": -5}),
            (
                ":4: rig: 'platfromer' is neither a preset nor a rig file",
                "zone",
                {"rig": "platfromer"},
            ),
            (":4: anchor: must be center, or a point", "zone", {"anchor": 12}),
            (":4: weight: must be a number from 0 to 1", "cue", {"weight": 2}),
            (":3: cue: must have an inner radius", "cue", {"inner_radius": 9, "outer_radius": 5}),
            (":3: camera_rail: must be a line of two or more points", "camera_rail", {}),
        ):
            self.broken(words, tmx(shape(kind, values)))


class Broken(MapTest):
    def test_xml(self):
        zlib_data = packed(1, 2, 3, 4, squeeze=zlib.compress)
        for words, text in (
            ("map.tmx:1: is empty", ""),
            ("map.tmx:1: is not a Tiled or LDtk file", b"\x1f\x8b\x08"),
            ("map.tmx:3: not valid XML: mismatched tag", tmx("<layer>")),
            ("map.tmx:3: not valid XML: it ends too soon", tmx()[:-6]),
            ("DOCTYPE", '<!DOCTYPE map [<!ENTITY a "b">]>' + tmx()),
            ("is a 'tileset' file, not a Tiled map", self.text_of("tiled/tiles.tsx")),
            (":1: tilewidth: must be a whole number from 1", tmx(tilewidth=0)),
            (":1: orientation: must be orthogonal, isometric,", tmx(orientation="round")),
            (":2: source: there is no file tiled/lost.tsx", tmx().replace("tiles.", "lost.")),
            (":2: source: tiled/map.tmx is not a tileset", tmx().replace("tiles.tsx", "map.tmx")),
            (
                ":3: the tile 1 is in no tileset",
                tmx(layer("1,0,0,0")).replace('gid="1"', 'gid="2"'),
            ),
            (":3: data: holds 3 cells, but 2 x 2 needs 4", tmx(layer("1,2,3"))),
            (":3: data: holds more than the 4 cells", tmx(layer("1,2,3,4,1"))),
            (":3: data: row 2, column 1 is not a tile's number", tmx(layer("1,2,,3,4"))),
            (":3: data: row 1, column 1 is not", tmx(layer("4294967296,2,3,4"))),
            (":3: data: is not base64", tmx(layer("AQ*A", "base64"))),
            (":3: data: holds 3 cells", tmx(layer(packed(1, 2, 3), "base64"))),
            (
                ":3: data: cannot be decompressed: it ends",
                tmx(layer(zlib_data[:-8], "base64", "zlib")),
            ),
            (":3: data: cannot be decompressed", tmx(layer(zlib_data, "base64", "zstd"))),
            (":3: compression: must be none, zlib, gzip or zstd", tmx(layer("AA", "base64", "xz"))),
            (":3: camera_room: must have a width and a height", tmx(shape("camera_room", box=""))),
            (
                ":3: polyline: must be points",
                tmx(shape("rail", inside='<polyline points="1,2 3"/>')),
            ),
        ):
            self.broken(words, text)

    def test_json_faults_have_a_line_too(self):
        text = '{"type": "map", "note": "\\"{", "width": 1, "height": 1, "tilewidth": 8,\n'
        text += '"tileheight": 8, "layers": [{"type": "group"},\n'
        text += '{"width": 1, "height": 1, "data": []}]}'
        self.broken("map.tmj:3: data: holds 0 cells", text, "tiled/map.tmj")
        self.broken("map.tmj:3: column", text[:-1], "tiled/map.tmj")
        for words, old, new in (
            (":3: data: cell 1 is not a tile's number", "[]", "[[1]]"),
            (":3: data: cell 1 is not a tile's number", "[]", "[0.5]"),
            ("no comma after the last item", "[]", "[1,]"),
            ("duplicate object key 'data'", "[]", '[1], "data": [1]'),
            ("the number is too large", '"group"', "1e999"),
            ("deeper than the limit", '"group"', "[" * 9999 + "]" * 9999),
        ):
            self.broken(words, text.replace(old, new), "tiled/map.tmj")
        as_text = self.facts(self.save(text.replace("[]", '["0"]'), "tiled/map.tmj"))
        self.assertEqual(as_text["bounds"], [0, 0, 8, 8])

    def test_limits(self):
        def nested(depth):
            return tmx("<group>" * depth + shape("room") + "</group>" * depth)

        bomb = packed(*[0] * 100000, squeeze=zlib.compress)
        far = "".join(f'<chunk x="{x}" y="0" width="1" height="1">1</chunk>' for x in (0, 65536))
        self.assertEqual(len(self.read(nested(64))["rooms"]), 1)
        for words, text in (
            ("limit of 64 groups", nested(65)),
            ("limit of 64 groups", nested(100000)),
            ("width: must be a whole number from 1 to 65536", tmx(width=65537)),
            ("more cells than the limit", tmx(layer("", width=65536, height=4097))),
            ("the limit is 65536 a side", tmx(layer(far), infinite=1)),
            ("holds more than the 4 cells", tmx(layer(bomb, "base64", "zlib"))),
            ("limit of 4096", tmx(shape("rail", inside=f'<polyline points="{"1,1 " * 4097}"/>'))),
        ):
            self.broken(words, text)


class LDtk(MapTest):
    def project(self, **changes):
        return json.loads(self.text_of(HOUSE)) | changes

    def rooms(self, project):
        found = self.facts(self.save(project, HOUSE))
        return found["bounds"], [room["rect"] for room in found["rooms"]]

    def test_levels_are_rooms_in_every_layout(self):
        free = ([-32, 8, 64, 32], [[-32, 8, 32, 16], [0, 16, 32, 24]])
        for layout, wanted in (
            ("Free", free),
            ("GridVania", free),
            ("LinearHorizontal", ([0, 0, 64, 24], [[0, 0, 32, 16], [32, 0, 32, 24]])),
            ("LinearVertical", ([0, 0, 32, 40], [[0, 0, 32, 16], [0, 16, 32, 24]])),
        ):
            self.assertEqual(self.rooms(self.project(worldLayout=layout)), wanted)

    def test_several_worlds_lie_side_by_side(self):
        world = {"worldLayout": "Free", "levels": self.project()["levels"]}
        bounds, rooms = self.rooms(self.project(levels=[], worldLayout=None, worlds=[world] * 2))
        self.assertEqual((bounds, rooms[2]), ([-32, 8, 128, 32], [32, 8, 32, 16]))

    def test_entities_and_fields(self):
        found = self.facts(HOUSE)
        cellar, gate = found["zones"]
        self.assertEqual(
            cellar, {"name": "Cellar", "region": [0, 16, 32, 24], "priority": -1, "zoom": 2}
        )
        self.assertEqual(
            (gate["name"], gate["region"], gate["anchor"]), ("Gate", [-16, 8, 16, 16], [-4, 20])
        )
        self.assertEqual(gate["keys"], {"lead.distance": [40, 10], "ease.kind": "spring"})
        self.assertEqual(found["rails"][0]["points"], [[-28, 12], [-12, 12], [-4, 20]])
        self.assertEqual(found["start"], [-24, 12])

    def test_broken(self):
        self.refused("give the project's .ldtk file", "map", "ldtk/cellar.ldtkl")
        self.save(
            self.text_of("ldtk/cellar.ldtkl").replace('"__cHei": 3', '"__cHei": 4'),
            "ldtk/cellar.ldtkl",
        )
        self.refused("ldtk/cellar.ldtkl:13: intGridCsv: holds 12 cells", "map", HOUSE)
        (self.folder / "ldtk/cellar.ldtkl").unlink()
        self.refused("externalRelPath: there is no file ldtk/cellar.ldtkl", "map", HOUSE)
        self.broken("levels: the project has no levels", self.project(levels=[]), HOUSE)


class Run(MapTest):
    def test_what_the_tool_prints_is_a_map_too(self):
        for name in ("tiled/markup.tmx", "tiled/two.world", HOUSE):
            printed = self.facts(name)
            again = self.facts(self.save(printed, "level.json"))
            for key in ("bounds", "start", "rooms", "polygons", "zones", "rails", "cues"):
                self.assertEqual(again.get(key), printed.get(key), (name, key))
            self.assertEqual(self.camera_at("level.json", [90]), self.camera_at(name, [90]))
        self.broken("rooms[0]: must be [x, y, width, height]", {"rooms": [[1]]}, "level.json")

    def settled(self, x, y, *args):
        rows = path_of(2, lambda t: x, lambda t: y, fps=10)
        return self.replay(rows, "--map", ROOT / "levels/quarry.tmx", "--rig", "locked", *args)[-1]

    def test_the_sample_level_directs_the_camera(self):
        self.near(self.settled(10, 760), x=320, y=528)
        self.near(self.settled(2100, 400), x=2208 - 320, y=400)
        self.near(self.settled(800, 400), zoom=0.75)
        self.near(self.settled(1472, 440), x=1472, y=470)

    def test_bounds_override_the_maps(self):
        self.near(self.settled(10, 10, "--bounds", "100,100,900,600"), x=420, y=340)

    def test_the_description_for_people(self):
        self.assertRegex(
            self.jib("map", ROOT / "levels/quarry.tmx"), r'rooms +2\n +0 +name "meadow"'
        )


unittest.main()
