"""Compares Jib's pictures of maps with those of Tiled's own tmxrasterizer."""

import gzip
import itertools
import json
import os
import random
import shutil
import subprocess
import tempfile
import unittest
from pathlib import Path
from xml.etree import ElementTree

from PIL import Image, ImageChops

HERE = Path(__file__).resolve().parent
BUILD = HERE.parents[1] / "build"
EXAMPLES = Path("/usr/share/doc/tiled/examples")
STAGE_COLOR = "#204060"
ROUNDING = 4  # of 255: blending rounds differently
ALLOWED = 0.0001  # of the pixels: the edges of scaled and turned images
KEEP = os.environ.get("KEEP_PICTURES")  # a folder for each pair of pictures, and their difference


def call(*args):
    environment = {**os.environ, "QT_QPA_PLATFORM": "offscreen"}
    return subprocess.run(list(map(str, args)), check=True, capture_output=True, env=environment)


def drop_outlines(path):
    """tmxrasterizer also draws the editor's outline of each object that has no tile."""
    tree = ElementTree.parse(path)
    for group in tree.iterfind(".//objectgroup"):
        for shape in group.findall("object"):
            if "gid" not in shape.attrib and "template" not in shape.attrib:
                group.remove(shape)
    tree.write(path)


def without_templates(path):
    """tmxrasterizer does not load templates, so Tiled writes them out for it."""
    if "template=" not in path.read_text():
        return path
    detached = path.with_suffix(".detached.xml")
    call("tiled", "--export-map", "tmx", "--detach-templates", path, detached)
    return detached


def share_that_differs(path, *box):
    ours, theirs = path.with_suffix(".jib.png"), path.with_suffix(".tiled.png")
    call("tmxrasterizer", "--no-smoothing", without_templates(path), theirs)
    drawn = Image.open(theirs).convert("RGBA")
    call(BUILD / "maps_picture", path, ours, *box, *(drawn.size if box else ()))
    wanted = Image.alpha_composite(Image.new("RGBA", drawn.size, STAGE_COLOR), drawn).convert("RGB")
    found = Image.open(ours).convert("RGB")
    assert found.size == wanted.size, f"{found.size} is not {wanted.size}"
    red, green, blue = ImageChops.difference(found, wanted).split()
    worst = ImageChops.lighter(ImageChops.lighter(red, green), blue)
    if KEEP:
        for name, image in (("jib", found), ("tiled", wanted), ("difference", worst)):
            image.save(Path(KEEP) / f"{path.stem}.{name}.png")
    share = sum(worst.histogram()[ROUNDING + 1 :]) / (found.width * found.height)
    print(f"{share:8.3%} of {found.width}x{found.height} differs: {path.name}")
    return share


def random_map(attributes, flips, objects=""):
    chance = random.Random(attributes)
    cells = [
        chance.choice([1, 2, 3, 4, 4, 4, 5]) | chance.choice(flips) << 28 for _ in range(40 * 37)
    ]
    return f"""<map version="1.8" width="40" height="37" {attributes}>
        <tileset firstgid="1" source="tiles.tsx"/>
        <tileset firstgid="5" name="props" tilewidth="12" tileheight="20"><tileoffset x="3" y="-2"/>
         <tile id="0"><image source="flag.png"/></tile></tileset>
        <layer width="40" height="37">
         <data encoding="csv">{",".join(map(str, cells))}</data></layer>
        {objects}</map>"""


class Pictures(unittest.TestCase):
    def setUp(self):
        folder = tempfile.TemporaryDirectory()
        self.addCleanup(folder.cleanup)
        self.folder = Path(folder.name)
        shutil.copytree(HERE / "tiled", self.folder, dirs_exist_ok=True)

    def examples(self):
        shutil.copytree(EXAMPLES, self.folder / "examples")
        for packed in self.folder.glob("examples/**/*.gz"):
            packed.with_suffix("").write_bytes(gzip.decompress(packed.read_bytes()))
        paths = sorted(self.folder.glob("examples/**/*.tmx"))
        self.assertGreaterEqual(len(paths), 21)
        return paths

    def compare(self, name, text, box=()):
        with self.subTest(name):
            path = self.folder / f"{name}.tmx"
            path.write_text(text)
            self.assertEqual(share_that_differs(path, *box), 0)

    def test_every_example(self):
        for path in self.examples():
            with self.subTest(path.name):
                drop_outlines(path)
                # Tiled rounds an infinite map's picture up to whole chunks.
                box = (0, 0) if 'infinite="1"' in path.read_text() else ()
                self.assertLessEqual(share_that_differs(path, *box), ALLOWED)

    def test_every_example_exported_as_json_is_the_same(self):
        for path in self.examples():
            with self.subTest(path.name):
                twin = path.with_suffix(".tmj")
                call("tiled", "--export-map", "json", path, twin)
                results = []
                for each in (path, twin):
                    call(BUILD / "maps_picture", each, self.folder / "out.png")
                    facts = json.loads(call(BUILD / "jib", "map", each, "--json").stdout)
                    facts.pop("images")
                    results.append((facts, (self.folder / "out.png").read_bytes()))
                self.assertTrue(results[0] == results[1])

    def test_a_world(self):
        for name, grid in (("a_0_0", "orthogonal"), ("a_1_1", "orthogonal"), ("b", "isometric")):
            text = random_map(f'orientation="{grid}" tilewidth="8" tileheight="8"', [0, 8])
            (self.folder / f"{name}.tmx").write_text(text)
        maps = [{"fileName": "b.tmx", "x": -320, "y": 16, "width": 308, "height": 308}]
        patterns = [{"regexp": r"a_(\d)_(\d)\.tmx", "multiplierX": 320, "multiplierY": 320}]
        world = self.folder / "all.world"
        world.write_text(json.dumps({"type": "world", "maps": maps, "patterns": patterns}))
        self.assertEqual(share_that_differs(world), 0)

    def test_flips_in_each_render_order(self):
        for order in ("right-down", "right-up", "left-down", "left-up"):
            grid = f'orientation="orthogonal" renderorder="{order}" tilewidth="8" tileheight="8"'
            self.compare(order, random_map(grid, range(0, 16, 2)))

    def test_staggered_and_hexagonal_grids(self):
        kinds, sizes = ("staggered", "hexagonal"), ((8, 6, 2), (11, 9, 4))
        for kind, axis, index, size in itertools.product(kinds, "xy", ("odd", "even"), sizes):
            grid = (
                f'orientation="{kind}" staggeraxis="{axis}" staggerindex="{index}" '
                f'tilewidth="{size[0]}" tileheight="{size[1]}" hexsidelength="{size[2]}"'
            )
            self.compare(f"{kind}-{axis}-{index}-{size[0]}", random_map(grid, range(0, 16, 4)))

    def test_hexagons_with_an_odd_side(self):
        grid = 'orientation="hexagonal" tilewidth="11" tileheight="9" hexsidelength="3"'
        self.compare("odd-side", random_map(grid, [0]))

    def test_tile_objects(self):
        objects = "".join(
            f'<object gid="{5 | i % 4 << 30}" x="{60 + 4 * i}" y="{240 - 12 * i + i % 3 * 8}" '
            f'width="24" height="40" rotation="{90 * (i // 4)}"/>'
            for i in range(16)
        )
        # On an isometric map, tmxrasterizer sorts objects otherwise than the editor does.
        for kind, order in (("orthogonal", "topdown"), ("isometric", "index")):
            layer = f'<objectgroup draworder="{order}">{objects}</objectgroup>'
            grid = f'orientation="{kind}" tilewidth="16" tileheight="8"'
            self.compare(f"objects-{kind}", random_map(grid, range(0, 16, 2), layer))

    def test_groups_offsets_opacity_and_tint(self):
        text = (self.folder / "everything.tmx").read_text()
        # Tiled's tint bleeds into half-transparent pixels, so the tint goes on opaque tiles.
        tint = 'tintcolor="#ff8080"'
        for ignored in ('parallaxx="0.5"', 'parallaxy="0.75"', 'repeatx="1"', tint):
            text = text.replace(ignored, "")
        text = text.replace('name="ground"', f'name="ground" {tint}').replace(",12,", ",0,")
        self.compare("layers", text, box=(0, 0))


unittest.main()
