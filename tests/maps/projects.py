"""LDtk projects, from parts."""

import json

LAYERS = [{"uid": 1, "identifier": "Entities"}, {"uid": 2, "identifier": "Terrain"}]


def field(name, value, kind="Float", **more):
    return {"__identifier": name, "__type": kind, "__value": value, "defUid": 20} | more


def entity(name, box=(32, 32, 16, 16), fields=(), **more):
    place = {"px": box[:2], "width": box[2], "height": box[3], "__pivot": [0, 0]}
    return {"__identifier": name, "defUid": 10, "fieldInstances": fields} | place | more


def layer(uid, **more):
    name = LAYERS[uid - 1]["identifier"]
    return {"layerDefUid": uid, "__identifier": name, "__gridSize": 16} | more


def int_grid(values, width, **more):
    size = {"__cWid": width, "__cHei": len(values) // width}
    return layer(2, __type="IntGrid", intGridCsv=values) | size | more


def level(name="A", x=0, width=640, entities=(), fields=(), layers=(), **more):
    place = {"worldX": x, "worldY": 0, "pxWid": width, "pxHei": 480}
    layers = [layer(1, entityInstances=entities), *layers]
    return {"identifier": name, "fieldInstances": fields, "layerInstances": layers} | place | more


def project(*levels, **definitions):
    head = {"jsonVersion": "1.5.3", "worldLayout": "Free", "defaultGridSize": 16}
    return head | {"defs": {"layers": LAYERS} | definitions, "levels": levels}


def tiled_ground(side):
    cells = range(side * side)
    places = ([16 * (i % side), 16 * (i // side)] for i in cells)
    tiles = [{"px": px, "src": [16, 32], "f": 0, "t": 9, "d": [7, 3], "a": 1} for px in places]
    return int_grid([1 + i % 2 for i in cells], side, autoLayerTiles=tiles)


def large_projects():
    """About 23 MB each, with no spaces, which is the least text for what they hold."""
    crowd = [entity("Coin", iid=f"{i:036}") for i in range(150)]
    for name, part, count in (
        ("levels", {"layers": [tiled_ground(40)]}, 230),
        ("small-levels", {"layers": [tiled_ground(4)]}, 18000),
        ("one-level", {"layers": [tiled_ground(595)]}, 1),
        ("int-grid", {"layers": [int_grid([1] * 3400**2, 3400)]}, 1),
        ("entities", {"entities": crowd}, 1000),
    ):
        levels = [level(f"L{i}", 640 * i, **part) for i in range(count)]
        yield name, json.dumps(project(*levels), separators=(",", ":"))
