"""Each public function of the C library is called by each binding."""

import re
import subprocess
import sys
import sysconfig
import unittest
from pathlib import Path

ROOT = Path(__file__).resolve().parents[2]
sys.path.insert(0, str(ROOT / "bindings"))

import api  # noqa: E402

PYTHON_HEADERS = sysconfig.get_path("include")


def read(*patterns):
    return "".join(path.read_text() for pattern in patterns for path in ROOT.glob(pattern))


def unreached(use, text):
    return sorted(api.load().functions.keys() - set(re.findall(use, text)))


class Reach(unittest.TestCase):
    def test_javascript(self):
        # Rig.set() goes through a patch, which has the messages.
        use = r"(?:wasm\.|\w+\(\)\.|\.\w+ /\* )(jib_\w+)"
        self.assertEqual(unreached(use, read("bindings/js/src/*.ts")), ["jib_rig_set"])

    def test_lua(self):
        text = read("build/lua/jib2d/*.lua")
        # Lua has no floats, and Rig:set() goes through a patch.
        wanted = [name for name in api.load().functions if re.search("_(points|rects).*f$", name)]
        used = unreached(r"C\.(jib_\w+?)(?:_indirect)?\b", text)
        self.assertEqual(used, sorted([*wanted, "jib_rig_set"]))

    def test_csharp(self):
        text = read("bindings/dotnet/Jib2D/*.cs", "build/dotnet/Generated.cs")
        self.assertEqual(unreached(r"Native\.(jib_\w+)\(", text), [])

    def test_python(self):
        command = ["cc", "-E", "-DJIB_API=DECLARED", f"-I{ROOT}/include", f"-I{PYTHON_HEADERS}"]
        text = subprocess.check_output([*command, *ROOT.glob("bindings/python/src/*.c")], text=True)
        # Events are a tuple, with no flags. A dict is read whole, so no single key is found or set.
        wanted = ["jib_camera_events", "jib_param_find", "jib_param_nearest"]
        wanted += ["jib_patch_apply", "jib_patch_set", "jib_rig_set"]
        self.assertEqual(unreached(r"DECLARED[^;]*;|\b(jib_\w+)", text), wanted)


if __name__ == "__main__":
    unittest.main()
