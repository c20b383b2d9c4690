"""Each limit, from both sides, under a cap on memory and time."""

import base64
import resource
import subprocess
import unittest
import zlib

from maps import JIB, MapTest, layer, properties, tmx
from projects import large_projects

MIB = 1 << 20
JSON_MAP = '{"type":"map","width":1,"height":1,"tilewidth":8,"tileheight":8,"x":[%s]}'


def squeezed(gid, cells):
    squeezer, block = zlib.compressobj(1), gid.to_bytes(4, "little") * MIB
    parts = [squeezer.compress(block) for _ in range(cells // MIB)]
    return base64.b64encode(b"".join(parts) + squeezer.flush()).decode()


class Limits(MapTest):
    def capped(self, text, words, mebibytes, seconds):
        def cap():
            resource.setrlimit(resource.RLIMIT_AS, (mebibytes * MIB,) * 2)
            resource.setrlimit(resource.RLIMIT_CPU, (seconds,) * 2)

        path = self.folder / (self.save(text) if text else "tiled/map.tmx")
        done = subprocess.run(
            [JIB, "map", path], capture_output=True, check=False, text=True, preexec_fn=cap
        )
        self.assertEqual(done.returncode, 2 if words else 0, done.stderr)
        self.assertIn(words, done.stderr)

    def test_cells(self):
        data = squeezed(1, 1 << 26)
        quarter = layer(data, "base64", "zlib", 8192, 8192)
        self.capped(tmx(quarter * 4), "", 1500, 20)
        self.capped(tmx(quarter * 4), "out of memory", 400, 20)
        self.capped(tmx(layer(data, "base64", "zlib", 16384, 16385)), "more cells than", 64, 1)
        self.capped(tmx(layer(data, "base64", "zlib")), "holds more than the 4 cells", 64, 1)

    def test_empty_space_is_cheap(self):
        chunks = (f'<chunk x="{at}" y="{at}" width="1" height="1">1</chunk>' for at in (0, 65535))
        far_apart = layer("".join(chunks))
        self.capped(tmx(far_apart, infinite=1), "", 96, 1)
        self.capped(tmx(far_apart * 65, infinite=1), "more memory than the limit", 2200, 2)

    def test_different_tiles(self):
        for count, words in ((1 << 18, ""), ((1 << 18) + 512, "more different tiles")):
            gids = ",".join(map(str, range(1, count + 1)))
            self.capped(tmx(layer(gids, width=512, height=count // 512)), words, 200, 2)

    def test_file_size(self):
        with (self.folder / "tiled/map.tmx").open("wb") as file:
            file.truncate(256 * MIB + 1)
        self.capped(None, "is larger than the limit", 64, 1)

    def test_json_parts(self):
        self.capped(JSON_MAP % ("[]," * ((1 << 23) - 3) + "[]"), "", 1500, 10)
        self.capped(JSON_MAP % ("{}," * (1 << 23) + "{}"), "more objects and arrays", 96, 1)
        self.capped(JSON_MAP % ("0," * (1 << 26) + "0"), "more values than", 400, 2)

    def test_an_ldtk_project_needs_at_most_twelve_times_its_size(self):
        for _, text in large_projects():
            self.capped(text, "", 12 * len(text) // MIB, 10)

    def test_xml_elements(self):
        self.capped(tmx("<group/>" * (1 << 23)), "more elements than", 200, 2)

    def test_many_shapes_take_linear_time(self):
        zone = f'<object template="arena.tx">{properties({"lead.time": 1})}</object>'
        self.capped(tmx(f"<objectgroup>{zone * 50000}</objectgroup>"), "", 500, 10)


unittest.main()
