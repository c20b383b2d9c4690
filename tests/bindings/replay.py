"""Python's side of test_agreement.py, which describes the questions."""

import json
import runpy
import sys
import tempfile
from pathlib import Path

import jib2d


def rewrite(text):
    with tempfile.TemporaryDirectory() as folder:
        path = Path(folder, "rig.json")
        path.write_bytes(text.encode())
        try:
            return jib2d.load_rig(path)
        except (ValueError, TypeError):
            return None


if sys.argv[1] == "rigs":
    json.dump([rewrite(text) for text in json.load(sys.stdin)], sys.stdout)
else:
    runpy.run_path("bindings/python/tests/replay.py", run_name="__main__")
