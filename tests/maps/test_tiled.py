"""Camera markup as designers write it in Tiled. Each case is saved as XML and as JSON."""

import json
import math
import unittest
from xml.sax.saxutils import quoteattr

from maps import ROOT, MapTest, layer, path_of, tmx

BOX = {"x": 0, "y": 0, "width": 320, "height": 240}
LINE = [{"x": 0, "y": 0}, {"x": 9, "y": 9}]
MEMBER_TYPES = {"kind": {"propertytype": "Kind"}}  # XML names these, and JSON does not
MARKS = ("ellipse", "capsule", "point", "text")


def prop(name, value, **more):
    kinds = {dict: "class", list: "list", bool: "bool", str: "string"}
    if isinstance(value, list):
        value = [{"type": "float", "value": item} for item in value]
    return {"name": name, "type": kinds.get(type(value), "float"), "value": value} | more


def thing(kind, *values, **more):
    return {"type": kind, "properties": list(values)} | BOX | more


def objects(*things, **more):
    return {"type": "objectgroup", "objects": things} | more


def element(tag, node, inside=""):
    plain = {key: v for key, v in node.items() if isinstance(v, str | float | int)}
    listed = (f"{key}={quoteattr(str(v))}" for key, v in plain.items() if key not in MARKS)
    if node.get("properties"):
        inside += f"<properties>{''.join(map(property_xml, node['properties']))}</properties>"
    return f"<{tag} {' '.join(listed)}>\n{inside}</{tag}>"


def property_xml(node):
    value = node["value"]
    if isinstance(value, dict):
        members = [prop(*member) for member in value.items()]
        node = node | {"properties": [it | MEMBER_TYPES.get(it["name"], {}) for it in members]}
    items = value if isinstance(value, list) else []
    return element("property", node, "".join(element("item", item) for item in items))


def object_xml(node):
    inside = "".join(f"<{mark}/>" for mark in MARKS if mark in node)
    if "polyline" in node:
        points = " ".join(f"{point['x']},{point['y']}" for point in node["polyline"])
        inside += f'<polyline points="{points}"/>'
    return element("object", node, inside)


def layer_xml(node):
    inside = [*map(object_xml, node.get("objects", ())), *map(layer_xml, node.get("layers", ()))]
    return element(node["type"], node, "".join(inside))


def class_of(name, use, *members):
    return {"type": "class", "name": name, "useAs": [use], "members": members}


class Markup(MapTest):
    def both(self, *layers, **more):
        head = {"width": 40, "height": 30, "tilewidth": 16, "tileheight": 16} | more
        inside = '<tileset firstgid="1" source="own.tsj"/>' + "".join(map(layer_xml, layers))
        tilesets = [{"firstgid": 1, "source": "own.tsj"}]
        self.save(head | {"type": "map", "layers": layers, "tilesets": tilesets}, "tiled/map.tmj")
        found = self.read(element("map", head, inside))
        self.assertEqual(found, self.facts("tiled/map.tmj"))
        return found

    def found(self, *things, **more):
        return self.both(objects(*things), **more)

    def zone(self, *values, kind="zone"):
        return self.found(thing(kind, *values))["zones"][0]

    def save_tiles(self, *tiles):
        cut = {"image": "tiles.png", "tilewidth": 8, "tileheight": 8}
        self.save({"type": "tileset", "tiles": tiles} | cut, "tiled/own.tsj")

    def save_project(self, *types):
        self.save({"propertyTypes": types}, "game.tiled-project")

    def setUp(self):
        super().setUp()
        self.save_tiles()


class Values(Markup):
    def test_a_list_or_a_class_with_x_and_y_is_a_pair(self):
        for value in ([60, 0], {"x": 60, "y": 0}, {"X": 60, "Y": 0}):
            zone = self.zone(prop("lead.distance", value), prop("anchor", value))
            self.assertEqual((zone["keys"], zone["anchor"]), ({"lead.distance": [60, 0]}, [60, 0]))

    def test_the_unset_half_of_a_pair_keeps_the_rigs_value(self):
        zone = self.zone(prop("offset", {"y": 5}), prop("anchor", {"x": 60}))
        self.assertEqual((zone["keys"], zone["anchor"]), ({"offset": [None, 5]}, [60, 0]))
        half = prop("ease.sharpness", {"x": 3})
        zone = self.zone(half, prop("rig", "smooth"))
        self.assertEqual((zone["rig"], zone["keys"]), ("smooth", {"ease.sharpness": [3, None]}))
        found = self.found(thing("zone", half), properties=[prop("ease.sharpness", 9)])
        self.assertEqual(found["zones"][1]["keys"], {"ease.sharpness": [3, 9]})
        rail = thing("rail", prop("margin", {"x": 1}), polyline=LINE)
        self.assertEqual(self.found(rail)["rails"][0]["region"], [-1, -80, 11, 169])

    def test_half_a_pair_goes_over_the_games_rig_from_the_map_and_from_its_json(self):
        self.save({"offset": [1, 2]}, "hero.json")
        self.save(self.found(thing("zone", prop("offset", {"x": 50}))), "level.json")
        for name in ("tiled/map.tmx", "level.json"):
            rows = path_of(3, lambda t: 100, lambda t: 100, fps=10)
            rows = self.replay(rows, "--map", name, "--rig", "hero.json", "--view", "16x16")
            self.near(rows[-1], x=150, y=102)

    def test_half_a_key_that_is_off_is_pointed_out(self):
        zone = objects(thing("zone", prop("leash.box", {"x": 50})))
        self.assertIn(
            "leash.box has no y", self.call("map", self.save(tmx(layer_xml(zone)))).stderr
        )

    def test_an_object_is_an_anchor_wherever_it_is(self):
        zone = objects(thing("zone", prop("anchor", 7, type="object")))
        boss = objects(thing("", id=7, x=40, y=50, width=20, height=20), offsetx=100)
        for layers in ((zone, boss), (boss, zone)):
            self.assertEqual(self.both(*layers)["zones"][0]["anchor"], [150, 60])
        self.assertNotIn("anchor", self.zone(prop("anchor", 0, type="object")))
        self.broken("anchor: points at an object that no longer exists", tmx(layer_xml(zone)))

    def test_bounds_are_the_zones_own_box_or_an_objects(self):
        own = self.zone(prop("bounds", True))
        self.assertEqual(own["bounds"], own["region"])
        self.assertNotIn("bounds", self.zone(prop("bounds", False)))
        zone = objects(thing("zone", prop("bounds", 7, type="object")))
        arena = objects(thing("", id=7, x=40, y=50, width=20, height=30))
        self.assertEqual(self.both(zone, arena)["zones"][0]["bounds"], [40, 50, 20, 30])
        point = objects(thing("", id=7, width=0, height=0))
        self.broken(
            "bounds: points at an object that has no area", tmx(layer_xml(zone) + layer_xml(point))
        )
        wrong = objects(thing("zone", prop("bounds", "wide")))
        self.broken("bounds: must be true, false or an object", tmx(layer_xml(wrong)))

    def test_the_games_own_properties_are_ignored(self):
        own = prop("music", {"volume": 0.5}), prop("enemy.kind", "bat"), prop("loot", [1, 2, 3])
        self.assertEqual(self.zone(*own), self.zone())

    def test_a_name_that_may_be_a_slip_is_pointed_out(self):
        for kind, name in (("zone", "shake_on_entry"), ("room", "ease_sharpnes")):
            done = self.call("map", self.save(tmx(layer_xml(objects(thing(kind, prop(name, 1)))))))
            self.assertEqual(done.returncode, 0)
            self.assertIn(f"{name} is not a rig key", done.stderr)


class Inheritance(Markup):
    def test_class_then_tile_then_template_then_object(self):
        def values(names, value):
            return [prop(name, value[i]) for i, name in enumerate(names)]

        def cue(**more):
            found = self.found({"gid": 1, "width": 16, "height": 16} | more)["cues"][0]
            return [found[name] for name in names]

        names = ("weight", "inner_radius", "outer_radius")
        self.save_project(class_of("cue", "object", *values(names, (0.1, 10, 100))))
        self.save_tiles({"id": 0, "type": "cue", "properties": values(names[1:], (20, 200))})
        self.save({"object": {"properties": [prop("outer_radius", 300)]}}, "tiled/a.tj")
        self.assertEqual(cue(), [0.1, 20, 200])
        self.assertEqual(cue(template="a.tj"), [0.1, 20, 300])
        self.assertEqual(cue(template="a.tj", properties=[prop("outer_radius", 400)])[2], 400)

    def test_defaults_of_members_maps_and_layers(self):
        self.save_project(
            class_of("Vec2", "property", prop("x", 5), prop("y", 6)),
            class_of("Cave", "map", prop("zoom", 2)),
            class_of("Logic", "layer", prop("camera_ignore", True)),
            {"type": "enum", "name": "Ease", "storageType": "int", "values": ["speed", "spring"]},
        )
        anchor = prop("anchor", {"y": 9}, propertytype="Vec2")
        zone = self.zone(anchor, prop("ease.kind", 1, propertytype="Ease"))
        self.assertEqual((zone["anchor"], zone["keys"]), ([5, 9], {"ease.kind": "spring"}))
        found = self.both(objects(thing("zone"), **{"class": "Logic"}), **{"class": "Cave"})
        self.assertEqual([zone["zoom"] for zone in found["zones"]], [2])

    def test_a_blank_default_sets_nothing(self):
        bare = self.zone()
        self.save_project(class_of("zone", "object", prop("zoom", 0), prop("ease.sharpness", 0)))
        self.assertEqual(self.zone(), bare)
        self.assertEqual(self.zone(prop("ease.sharpness", 0))["keys"], {"ease.sharpness": 0})

    def test_a_class_that_holds_itself_ends(self):
        loop = prop("more", {}, propertyType="Loop")
        self.save_project(class_of("Loop", "property", loop, prop("time", 2)))
        self.assertEqual(self.zone(prop("lead", {}, propertytype="Loop"))["keys"], {"lead.time": 2})

    def test_the_shipped_classes(self):
        text = (ROOT / "levels/tiled-classes.json").read_text()
        self.assertEqual(text, self.jib("export", "--tiled"), "run make rig-docs")
        things = [thing(f"camera_{kind}") for kind in ("room", "zone", "cue", "bounds")]
        things.append(thing("camera_rail", polyline=LINE))
        bare = self.found(*things)
        self.save_project(*json.loads(text))
        self.assertEqual(self.found(*things, **{"class": "camera_map"}), bare)
        keys = {"lead": {"distance": {"x": 60}}, "ease": {"kind": "spring"}, "zoom": {"max": 9}}
        zone = self.zone(prop("rig_keys", keys, propertytype="jib.rig"), kind="camera_zone")
        wanted = {"lead.distance": [60, None], "ease.kind": "spring", "zoom.max": 9}
        self.assertEqual(zone["keys"], wanted)

    def test_a_class_property_replaces_the_inherited_one_and_its_members_have_types(self):
        inherited = prop("ease", {"sharpness": 9}, propertyType="Ease")
        self.save_project(
            {"type": "enum", "name": "Kind", "storageType": "int", "values": ["speed", "spring"]},
            class_of(
                "Ease", "property", prop("kind", 0, propertyType="Kind"), prop("sharpness", 0)
            ),
            class_of("zone", "object", inherited),
        )
        self.assertEqual(self.zone()["keys"], {"ease.kind": "speed", "ease.sharpness": 9})
        own = prop("ease", {"kind": 1}, propertytype="Ease")
        self.assertEqual(self.zone(own)["keys"], {"ease.kind": "spring"})


def resolved(members, given, types):
    """Every member of a class, as "Resolve object types and properties" writes them."""
    values = {}
    for member in members:
        value = given.get(member["name"], member["value"])
        if member["type"] == "class":
            value = resolved(types[member["propertyType"]]["members"], value, types)
        values[member["name"]] = value
    return values


def with_numbers(types):
    """The classes as Jib 0.2 shipped them, in which a number is a float that defaults to 0."""
    for member in (member for it in types for member in it.get("members", ())):
        if member.get("propertyType") == "jib.switch":
            member |= {"type": "bool", "value": False}
        elif (
            member["type"] == "string" and "propertyType" not in member and member["name"] != "rig"
        ):
            member |= {"type": "float", "value": 0}
    return types


class ResolvedExport(Markup):
    KEYS = {"ease": {"sharpness": {"x": 3}}, "lead": {"time": 2}}
    CASES = (
        ("camera_room", {}),
        ("camera_room", {"zoom": 2, "rig": "smooth"}),
        ("camera_zone", {"rig_keys": KEYS, "anchor_weight": {"y": 1}}),
        ("camera_cue", {"outer_radius": 200}),
        ("camera_cue", {"weight": 0.25}),
        ("camera_rail", {}),
    )

    def check(self, types, cases):
        named = {it["name"]: it for it in types}
        as_objects = dict.fromkeys(("anchor", "bounds"), {"type": "object"})
        for kind, given in cases:
            shape = {"polyline": LINE} if kind == "camera_rail" else {}
            levels = [
                self.found(
                    thing(
                        kind,
                        *(prop(*it) | as_objects.get(it[0], {}) for it in values.items()),
                        **shape,
                    )
                )
                for values in (given, resolved(named[kind]["members"], given, named))
            ]
            self.assertEqual(levels[1], levels[0], (kind, given))

    def test_it_gives_the_level_of_the_saved_map(self):
        zeros = (
            ("camera_cue", {"inner_radius": "0", "outer_radius": "9", "weight": "0"}),
            ("camera_rail", {"margin": {"x": "5"}}),
            ("camera_zone", {"rig_keys": {"lead": {"time": "0"}, "pixel_snap": "false"}}),
        )
        self.check(json.loads(self.jib("export", "--tiled")), self.CASES + zeros)

    def test_so_does_one_with_classes_whose_defaults_are_zeros(self):
        self.check(with_numbers(json.loads(self.jib("export", "--tiled"))), self.CASES)

    def warnings_of(self, kind, *properties, **shape):
        name = self.save(tmx(layer_xml(objects(thing(kind, *properties, **shape)))))
        return self.call("map", name).stderr

    def test_a_zero_that_may_be_unset_is_named(self):
        cause = " is read as 0, but an export with 'Resolve object types and properties'"
        rest = (prop("outer_radius", 9), prop("weight", 1))
        said = self.warnings_of("camera_cue", prop("inner_radius", 0), *rest)
        self.assertEqual(said.count("inner_radius" + cause), 1, said)
        self.assertIn("or make it a string", said)
        for unset, margin in (("x", {"x": 0, "y": 5}), ("y", {"x": 5, "y": 0})):
            said = self.warnings_of("camera_rail", prop("margin", margin), polyline=LINE)
            self.assertEqual(said.count(cause), 1, said)
            self.assertIn(f"margin.{unset}{cause}", said)

    def test_a_zero_that_no_export_wrote_has_no_warning(self):
        outer, weight = prop("outer_radius", 9), prop("weight", 1)
        self.assertEqual(self.warnings_of("camera_cue", prop("inner_radius", 0), outer), "")
        typed = prop("inner_radius", "0")
        self.assertEqual(self.warnings_of("camera_cue", typed, outer, weight), "")
        for margin in ({"x": 0}, {"x": "0", "y": "5"}, "0, 5"):
            said = self.warnings_of("camera_rail", prop("margin", margin), polyline=LINE)
            self.assertEqual(said, "", margin)

    def test_a_zero_that_was_typed_stays(self):
        cue = thing(
            "camera_cue", prop("inner_radius", 0), prop("outer_radius", 9), prop("weight", 1)
        )
        self.assertEqual(self.found(cue)["cues"][0]["inner_radius"], 0)
        self.assertEqual(self.found(thing("camera_cue", prop("weight", 0)))["cues"][0]["weight"], 0)


class Projects(Markup):
    def zoom_under(self, name, *folders):
        (self.folder / name).parent.mkdir(exist_ok=True)
        types = [class_of("zone", "object", prop("zoom", 2))]
        self.save({"folders": folders, "propertyTypes": types}, name)
        zoom = self.zone().get("zoom")
        (self.folder / name).unlink()
        return zoom

    def test_a_project_may_have_no_name(self):
        self.assertEqual(self.zoom_under(".tiled-project"), 2)

    def test_a_project_in_another_folder_counts_if_it_lists_the_maps(self):
        self.save("{ broken", "ldtk/other.tiled-project")
        for folder, zoom in (("../tiled", 2), ("..", 2), ("../tile", None), (".", None)):
            self.assertEqual(self.zoom_under("projects/a.tiled-project", folder), zoom, folder)

    def test_a_type_that_cannot_be_found_is_named(self):
        zone = objects(thing("zone", prop("lead", {}, propertytype="Lead")))
        name = self.save(tmx(layer_xml(zone)))
        self.assertIn("no .tiled-project with the type 'Lead'", self.call("map", name).stderr)
        kind = objects(thing("zone", prop("ease.kind", 1, propertytype="Kind")))
        self.broken("no .tiled-project with the type 'Kind'", tmx(layer_xml(kind)), "tiled/b.tmx")
        self.save_project()
        self.assertIn("'Lead' is not in tiled/../game.tiled-project", self.call("map", name).stderr)


class TheGamesOwn(Markup):
    def test_a_shape_that_cannot_be_the_cameras_is_passed_over(self):
        for it, reason in (
            (thing("rail"), "must be a line of two or more points"),
            (thing("Room", point=True), "must have a width and a height"),
            (thing("bounds", height=0), "must have a width and a height"),
            (thing("room", text={"text": "Kitchen"}), "must be a shape, not a tile or a text"),
            (thing("rail", gid=1), "must be a shape, not a tile or a text"),
        ):
            found = self.found(it | {"name": "mine"})
            (passed,) = found["passed_over"]
            self.assertEqual((passed["name"], passed["reason"]), ("mine", reason))
            self.assertEqual(found["rooms"] + found["rails"], [])

    def test_an_object_a_layer_or_a_group_opts_out(self):
        odd, out = prop("priority", "high"), {"properties": [prop("camera_ignore", True)]}
        plain = objects(thing("zone", odd))
        self.broken("set camera_ignore = true on it or on its layer", tmx(layer_xml(plain)))
        for top in (
            objects(thing("zone", odd, *out["properties"])),
            plain | out,
            {"type": "group", "layers": [plain]} | out,
        ):
            found = self.both(top)
            self.assertEqual((found["zones"], len(found["passed_over"])), ([], 1))
        back_in = objects(thing("zone", prop("camera_ignore", False)), **out)
        self.assertEqual(len(self.both(back_in)["zones"]), 1)
        self.assertEqual(
            self.both(properties=[prop("rig", "bones"), *out["properties"]])["zones"], []
        )


class Shapes(Markup):
    def test_a_turned_cue_keeps_its_radius(self):
        for more in ({"ellipse": True}, {}, {"gid": 1}):
            found = self.found(thing("cue", width=200, height=200, rotation=45, **more))
            self.assertEqual(found["cues"][0]["outer_radius"], 100)

    def test_round_rooms_and_rails(self):
        found = self.found(thing("room", ellipse=True), thing("rail", ellipse=True))
        outline, loop = found["polygons"][0]["points"], found["rails"][0]["points"]
        self.assertEqual((found["rooms"], len(outline), loop), ([], 32, outline + outline[:1]))
        for x, y in outline:
            self.assertAlmostEqual(math.hypot(x / 160 - 1, y / 120 - 1), 1)
        outline = self.found(thing("room", capsule=True))["polygons"][0]["points"]
        self.assertEqual([point for point in outline if point[1] == 0], [[120, 0], [200, 0]])
        for x, y in outline:
            self.assertAlmostEqual(math.hypot(abs(x - 160) - 40, y - 120), 120)

    def test_an_oblique_map_is_sheared(self):
        found = self.found(thing("room"), orientation="oblique", skewx=8)
        self.assertEqual(found["bounds"], [0, 0, 880, 480])
        self.assertEqual(found["polygons"][0]["points"], [[0, 0], [320, 0], [440, 240], [120, 240]])
        found = self.found(thing("start", x=160, point=True), orientation="oblique", skewy=-4)
        self.assertEqual((found["bounds"], found["start"]), ([0, -160, 640, 640], [160, -40]))

    def test_what_is_solid(self):
        self.save_tiles({"id": 1, "objectgroup": objects({"width": 8, "height": 4})})
        for top, solid in (
            (objects(thing("solid")), 1),
            (objects(thing(""), name="Collisions"), 1),
            (objects(thing("", prop("collides", True))), 1),
            (objects(thing("", gid=2, y=240)), 1),
            (objects(thing("", gid=1, y=240)), 0),
            (objects(thing("water"), thing("room"), name="Collisions"), 0),
            (objects(thing("wall", prop("solid", False))), 0),
        ):
            self.assertEqual(sum(it["solid"] for it in self.both(top)["layers"]), solid, top)

    def test_an_infinite_map_is_bounded_by_its_playfield(self):
        def at(place, attributes=""):
            chunk = f'<chunk x="{place}" y="0" width="1" height="1">4</chunk>'
            return layer(chunk).replace("<layer", f"<layer {attributes}")

        for layers, bounds in (
            (at(0) + at(99, 'visible="0"'), [0, 0, 8, 8]),
            (at(0) + at(99, 'parallaxx="0.5"'), [0, 0, 8, 8]),
            (at(0) + f'<group parallaxy="2">{at(99)}</group>', [0, 0, 8, 8]),
            (at(0) + at(99, 'visible="0" name="walls"'), [0, 0, 800, 8]),
            (at(99, 'visible="0"'), [792, 0, 8, 8]),
        ):
            self.assertEqual(self.read(tmx(layers, infinite=1))["bounds"], bounds)

    def test_an_embedded_image_is_named_as_such(self):
        for image in ('format="png"><data>AAAA</data>', 'source="data:image/png;base64,AAAA">'):
            tileset = f'tilewidth="8" tileheight="8"><image {image}</image></tileset>'
            text = tmx(layer("1,0,0,0")).replace('source="tiles.tsx"/>', tileset)
            (line,) = self.call("map", self.save(text)).stderr.splitlines()
            self.assertIn("map.tmx:2: this image is embedded", line)


unittest.main()
