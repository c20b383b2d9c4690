"""Each public function of the C library is called by each binding."""

import re
import sys
import unittest
from pathlib import Path

ROOT = Path(__file__).resolve().parents[2]
sys.path.insert(0, str(ROOT / "bindings"))

import api  # noqa: E402


def unreached(use, *patterns):
    text = "".join(path.read_text() for pattern in patterns for path in ROOT.glob(pattern))
    return sorted(api.load().functions.keys() - set(re.findall(use, text)))


class Reach(unittest.TestCase):
    def test_javascript(self):
        self.assertEqual(unreached(r"wasm\.(jib_\w+)", "bindings/js/src/*.ts"), [])

    def test_csharp(self):
        sources = "bindings/dotnet/Jib2D/*.cs", "build/dotnet/Generated.cs"
        self.assertEqual(unreached(r"Native\.(jib_\w+)\(", *sources), [])

    def test_python(self):
        self.assertEqual(unreached(r"\b(jib_\w+)", "bindings/python/src/*.c"), [])


if __name__ == "__main__":
    unittest.main()
