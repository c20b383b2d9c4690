"""Small maps as text, and the tool to give them to."""

import json
import shutil
import sys
from pathlib import Path

HERE = Path(__file__).resolve().parent
sys.path.insert(0, str(HERE.parent / "cli"))
from tool import JIB, ROOT, ToolTest, path_of  # noqa: E402

__all__ = ["JIB", "ROOT", "MapTest", "layer", "path_of", "properties", "shape", "tmx"]


def tmx(body="", **attributes):
    """The body starts on line 3."""
    attributes = {"width": 2, "height": 2, "tilewidth": 8, "tileheight": 8, **attributes}
    listed = " ".join(f'{key}="{value}"' for key, value in attributes.items())
    return f'<map {listed}>\n<tileset firstgid="1" source="tiles.tsx"/>\n{body}</map>'


def layer(data, encoding="csv", compression="", width=2, height=2):
    return (
        f'<layer width="{width}" height="{height}">'
        f'<data encoding="{encoding}" compression="{compression}">{data}</data></layer>'
    )


def properties(values):
    listed = "".join(f'\n<property name="{key}" value="{value}"/>' for key, value in values.items())
    return f"<properties>{listed}</properties>"


def shape(kind, values=None, inside="", box='width="16" height="8"'):
    """Each property is on a line of its own, after the object's."""
    inside += properties(values or {})
    return f'<objectgroup><object type="{kind}" {box}>{inside}</object></objectgroup>'


class MapTest(ToolTest):
    def setUp(self):
        super().setUp()
        for name in ("tiled", "ldtk"):
            shutil.copytree(HERE / name, self.folder / name)

    def save(self, content, name="tiled/map.tmx"):
        text = json.dumps(content, indent=1) if isinstance(content, dict) else content
        (self.folder / name).write_bytes(text.encode() if isinstance(text, str) else text)
        return name

    def text_of(self, name):
        return (self.folder / name).read_text()

    def facts(self, name, *args):
        return json.loads(self.jib("map", name, "--json", *args))

    def read(self, content, *args):
        return self.facts(self.save(content), *args)

    def broken(self, words, content, name="tiled/map.tmx"):
        self.refused(words, "map", self.save(content, name))

    def camera_at(self, name, xs, *args):
        """The last row, after a target has rested at each x in turn."""
        rows = path_of(3 * len(xs) - 0.1, lambda t: xs[int(t / 3)], lambda t: 240, fps=10)
        return self.replay(rows, "--map", name, "--rig", "locked", *args)[-1]
