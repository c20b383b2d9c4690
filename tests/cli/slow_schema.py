"""The schema and the reader agree, on the presets and at the edges of every key."""

import json
import subprocess
import unittest

from jsonschema import Draft7Validator
from tool import JIB, ROOT, ToolTest

SCHEMA = json.loads((ROOT / "docs/rig.schema.json").read_text())


def trials(key):
    low, high = key.get("minimum", 0), key.get("maximum", 1)
    edges = [
        low,
        high,
        low - 1,
        high + 1,
        (low + high) / 2 + 0.25,
        [low, high],
        [low, high + 1],
        [low],
    ]
    return [*edges, True, "text", *key.get("enum", [])]


def rigs():
    for name, member in SCHEMA["properties"].items():
        for inner, key in member.get("properties", {None: member}).items():
            for value in trials(key):
                yield {name: {inner: value} if inner else value}


class Schema(ToolTest):
    def test_presets_are_valid(self):
        Draft7Validator.check_schema(SCHEMA)
        for name in self.presets():
            Draft7Validator(SCHEMA).validate(json.loads(self.jib("presets", name)))

    def test_the_reader_agrees(self):
        for rig in [*rigs(), {"hover": 1}, {"ease": {"hover": 1}}]:
            path = self.folder / self.rig(rig)
            fault = subprocess.run(
                [JIB, "presets", path], check=False, capture_output=True, text=True
            ).stderr
            between_keys = "as well" in fault or "at most zoom.max" in fault
            self.assertEqual(Draft7Validator(SCHEMA).is_valid(rig), not fault or between_keys, rig)


unittest.main()
