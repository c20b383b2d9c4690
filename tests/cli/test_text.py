"""Names and text keep their letters, in any encoding and on any system."""

import json
import subprocess
import unittest

from tool import COMMAND, ToolTest

NAME = "Höhle 洞窟 🦊 voilà"
ENCODINGS = ("utf-8", "utf-16-le", "utf-16-be")
ROOM = {"id": 1, "name": NAME, "type": "room", "x": 0, "y": 0, "width": 1280, "height": 960}
LEVEL = {
    "type": "map",
    "orientation": "orthogonal",
    "width": 40,
    "height": 30,
    "tilewidth": 32,
    "tileheight": 32,
    "layers": [{"type": "objectgroup", "name": "camera", "objects": [ROOM]}],
}


class Text(ToolTest):
    def save(self, name, text, encoding="utf-8"):
        (self.folder / name).write_text("\ufeff" + text, encoding=encoding)
        return name

    def test_a_room_keeps_its_name(self):
        for encoding in ENCODINGS:
            level = self.save(f"{NAME}.tmj", json.dumps(LEVEL, ensure_ascii=False), encoding)
            self.assertIn(f'"{NAME}"', self.jib("map", level, "--json"))

    def test_a_trace_finds_its_level(self):
        self.save(NAME, json.dumps(LEVEL))
        for encoding in ENCODINGS:
            run = self.save("ü.csv", f"t,x,y,played_in\n0,5000,5000,{NAME}\n", encoding)
            self.assertIn("\n0,960,720,", self.jib("run", self.folder / run))

    def test_a_character_may_lie_across_two_blocks(self):
        for encoding in ENCODINGS:
            for padding in "", " ":
                rows = f"t,x,y,note{padding}\n" + f"0,1,2,{'🦊' * 5000} \n" * 20
                self.assertEqual(
                    self.jib("run", self.save("a.csv", rows, encoding)).count("\n"), 21
                )

    def test_a_message_quotes_a_rig_as_it_was_typed(self):
        rig = self.save(f"{NAME}.json", '{"Höhe": 1}', "utf-16-le")
        self.refused(f"{NAME}.json:1: Höhe: unknown key", "presets", rig)

    def test_an_output_is_made_and_replaced(self):
        for seconds in 1, 2:
            rows = f"t,x,y\n0,0,0\n{seconds},0,0\n"
            self.jib("report", "-", "--html", f"{NAME}.html", stdin=rows)
            self.assertEqual([path.name for path in self.folder.iterdir()], [f"{NAME}.html"])
            self.assertIn(f"{seconds}.000", (self.folder / f"{NAME}.html").read_text())

    def test_the_streams_carry_bytes_as_they_are(self):
        rows = "t,x,y,note\r\n0,1,2,\x1a\r\n1,1,2,\r\n".encode("utf-16")
        done = subprocess.run([*COMMAND, "run", "-"], input=rows, capture_output=True, check=True)
        self.assertEqual((done.stdout.count(b"\n"), done.stdout.count(b"\r")), (3, 0))


unittest.main()
