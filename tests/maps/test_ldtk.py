"""Camera markup as designers write it in LDtk. Each case is also saved with its levels apart."""

import json
import unittest

from maps import MapTest
from projects import LAYERS, entity, field, int_grid, layer, level, project, tiled_ground

NAME = "ldtk/a.ldtk"


def path(*cells):
    return field(
        "path", [cell and {"cx": cell[0], "cy": cell[1]} for cell in cells], "Array<Point>"
    )


class Markup(MapTest):
    def both(self, whole, *args):
        levels = []
        for i, it in enumerate(whole["levels"]):
            self.save(it, f"ldtk/{i}.ldtkl")
            levels.append(it | {"layerInstances": None, "externalRelPath": f"{i}.ldtkl"})
        found = self.facts(self.save(whole | {"levels": levels}, "ldtk/apart.ldtk"), *args)
        self.assertEqual(found, self.facts(self.save(whole, NAME), *args))
        return found

    def one(self, it, mode="Hidden", **definition):
        definition |= {"uid": 10, "fieldDefs": [{"uid": 20, "editorDisplayMode": mode}]}
        return self.both(project(level(entities=[it]), entities=[definition]))


class Rooms(Markup):
    def test_rooms_in_a_level_hold_the_camera(self):
        near = entity("Room", (0, 0, 1200, 480), [field("zoom", 1)])
        rooms = [near, entity("Room", (1200, 0, 2800, 480))]
        self.both(project(level(width=4000, entities=rooms, fields=[field("zoom", 2)])))
        self.near(self.camera_at(NAME, [400, 1160]), x=880, zoom=1)
        self.near(self.camera_at(NAME, [400, 1300]), x=1360, zoom=2)
        self.near(self.camera_at(NAME, [1300, 1100]), x=880, zoom=1)

    def test_floors_are_apart(self):
        walls = [int_grid([1], 1)]
        attic = level("Attic", 1000, fields=[field("zoom", 2)], layers=walls, worldDepth=1)
        house = project(attic, level("Ground", width=4000), level("Cellar", worldDepth=-1))
        house["defs"]["layers"] = [LAYERS[0], {"uid": 2, "identifier": "Walls"}]
        for args, name in (
            ((), "Ground"),
            (("--floor", "1"), "Attic"),
            (("--floor=-1",), "Cellar"),
        ):
            found = self.both(house, *args)
            self.assertEqual([room["name"] for room in found["rooms"]], [name])
            self.assertEqual(found["floors"], [-1, 0, 1])
            self.assertEqual(any(it["solid"] for it in found["layers"]), name == "Attic")
        self.near(self.camera_at(NAME, [1300]), zoom=1)
        self.near(self.camera_at(NAME, [1300], "--floor", "1"), zoom=2)
        self.refused("has no floor 2: its lowest is -1", "map", NAME, "--floor", "2")
        self.refused("must be a whole number", "map", NAME, "--floor", "up")

    def test_the_starts_floor_is_live_first(self):
        cellar = level(entities=[entity("Player")], worldDepth=-2)
        self.assertEqual(self.both(project(level(), cellar))["floor"], -2)
        self.assertEqual(self.both(project(level(worldDepth=5), level(worldDepth=3)))["floor"], 3)


class Fields(Markup):
    def test_a_field_that_nobody_set_sets_nothing(self):
        for unset in (
            field("zoom", 0, realEditorValues=[]),
            field("ease_sharpness", 0, realEditorValues=[None]),
            field("ease_sharpness", [0, 0], "Array<Float>", realEditorValues=[None, None]),
            field("shake_past_bounds", False, "Bool", realEditorValues=[]),
            field("rig", "", "String"),
        ):
            it = level(fields=[unset], entities=[entity("Zone", fields=[unset])])
            (zone,) = self.both(project(it, levelFields=[{"uid": 20, "defaultOverride": None}]))[
                "zones"
            ]
            self.assertEqual(list(zone), ["name", "region", "priority"])

    def test_a_typed_zero_or_a_default_counts(self):
        zero = {"id": "V_Float", "params": [0]}
        for typed, default in (([zero], None), ([], zero)):
            fields = [field("ease_sharpness", 0, realEditorValues=typed)]
            defined = [{"uid": 20, "defaultOverride": default}]
            it = level(fields=fields, entities=[entity("Zone", fields=fields)])
            for where in (
                {"levelFields": defined},
                {"entities": [{"uid": 10, "fieldDefs": defined}]},
            ):
                keys = [zone["keys"] for zone in self.both(project(it, **where))["zones"]]
                self.assertEqual(keys, [{"ease.sharpness": 0}] * 2)

    def test_an_entity_in_any_level_is_an_anchor(self):
        zone = entity("Zone", fields=[field("anchor", {"entityIid": "b"}, "EntityRef")])
        levels = level(entities=[zone]), level(x=640, entities=[entity("Boss", iid="b")])
        self.assertEqual(self.both(project(*levels))["zones"][0]["anchor"], [680, 40])
        self.broken("anchor: points at an object that no longer", project(levels[0]), NAME)

    def test_a_radius_is_as_drawn(self):
        cue = entity("Cue", fields=[field("outer_radius", 10)])
        for mode, radius in (("RadiusPx", 10), ("RadiusGrid", 160)):
            self.assertEqual(self.one(cue, mode)["cues"][0]["outer_radius"], radius)

    def test_the_games_own(self):
        for rail in (entity("Rail"), entity("Rail", fields=[path(None)])):
            self.assertEqual(self.one(rail)["passed_over"][0]["class"], "Rail")
        odd = field("priority", "high", "String")
        plain = level(entities=[entity("Zone", fields=[odd])])
        self.broken("set camera_ignore = true", project(plain), NAME)
        for found in (
            self.one(entity("Zone", fields=[odd, field("camera_ignore", True, "Bool")])),
            self.one(entity("Zone", fields=[odd]), tags=["camera_ignore"]),
            self.both(project(plain, layers=[LAYERS[0] | {"uiFilterTags": ["camera_ignore"]}])),
        ):
            self.assertEqual((found["zones"], len(found["passed_over"])), ([], 1))


class Shapes(Markup):
    def rail(self, points, mode="PointPath", box=(32, 32, 64, 64), pivot=(0, 0), **definition):
        it = entity("Rail", box, [points]) | {"__pivot": pivot}
        return self.one(it, mode, **definition)["rails"][0]["points"]

    def test_a_rail_starts_where_the_editor_draws_it(self):
        to = path((20, 2))
        self.assertEqual(self.rail(to), [[40, 40], [328, 40]])
        self.assertEqual(self.rail(to, resizableX=True)[0], [64, 40])
        self.assertEqual(self.rail(to, resizableX=True, resizableY=True)[0], [64, 64])
        self.assertEqual(self.rail(to, box=(40, 48, 64, 64), pivot=(0.5, 1))[0], [40, 40])

    def test_loops_gaps_and_lone_points(self):
        loop = [[40, 40], [328, 40], [328, 328], [40, 40]]
        self.assertEqual(self.rail(path((20, 2), None, (20, 20)), "PointPathLoop"), loop)
        self.assertEqual(self.rail(path((20, 2), None, (20, 20))), loop[:3])
        self.assertEqual(self.rail(field("to", {"cx": 20, "cy": 2}, "Point")), loop[:2])

    def test_a_round_room(self):
        found = self.one(entity("Room", (0, 0, 600, 400)), renderMode="Ellipse")
        self.assertEqual(
            found["polygons"][0]["points"][::8], [[600, 200], [300, 400], [0, 200], [300, 0]]
        )

    def test_what_is_solid(self):
        for layer_name, group, value, solid in (
            ("Terrain", "Walls", "stone", True),
            ("Terrain", "Walls", "ladder", False),
            ("Terrain", "Plants", "fern", False),
            ("Walls", "Water", "deep", False),
        ):
            terrain = {"uid": 2, "identifier": layer_name}
            terrain["intGridValuesGroups"] = [{"uid": 4, "identifier": group}]
            terrain["intGridValues"] = [{"value": 1, "identifier": value, "groupUid": 4}]
            found = self.both(
                project(level(layers=[int_grid([1], 1)]), layers=[LAYERS[0], terrain])
            )
            self.assertEqual(found["layers"][1]["solid"], solid, (group, value))
        self.assertTrue(self.one(entity("Wall"))["layers"][1]["solid"])


class Files(Markup):
    def test_a_project_from_ldtk_0_5(self):
        cells = [{"coordId": 3, "v": 1}]
        ground = int_grid([0] * 4, 2, intGridCsv=None, intGrid=cells)
        player = {"__identifier": "Player", "defUid": 10, "px": [20, 32]}
        layers = [layer(1, entityInstances=[player], pxOffsetX=4), ground]
        levels = [{"pxWid": 32, "pxHei": 32, "layerInstances": layers}] * 2
        values = [{"identifier": "air"}, {"identifier": "wall"}]
        defined = {"layers": [LAYERS[0], LAYERS[1] | {"intGridValues": values}]}
        defined["entities"] = [{"uid": 10, "width": 8, "height": 20, "pivotX": 0.5, "pivotY": 1}]
        old = {"jsonVersion": "0.5.2", "defs": defined, "levels": levels}
        found = self.both(old)
        self.assertEqual((found["bounds"], found["start"]), ([0, 0, 64, 32], [24, 22]))
        self.assertTrue(found["layers"][1]["solid"])
        self.broken("is from before LDtk 0.4", old | {"jsonVersion": "0.3.2"}, NAME)

    def test_a_fault_in_a_long_array_has_its_line(self):
        ground = tiled_ground(8)
        ground["autoLayerTiles"][40]["f"] = 77
        text = json.dumps(project(level(layers=[ground]), level("Late", pxHei=-99)), indent=1)

        def line_of(words, opening=""):
            return text.count("\n", 0, text.rindex(opening, 0, text.index(words))) + 1

        self.broken(f":{line_of('Late', '{')}: pxHei", text, NAME)
        text = text.replace("-99", "480")
        self.broken(f":{line_of(': 77', '{')}: f: must be a whole number", text, NAME)
        for slip in (": 7 7", ': "7', ": 7]", ": {7"):
            self.broken(f":{line_of(': 77')}: column", text.replace(": 77", slip), NAME)


unittest.main()
