"""Joins the recorder and the level reader into one C file, as drop_in.py does the library."""

import sys
from pathlib import Path

from drop_in import PREAMBLE, ROOT, expand, refresh

seen: set[Path] = set()
expand(ROOT / "include/jib/jib.h", seen)
parts = [expand(ROOT / name, seen) for name in ("bindings/api/files.c", "files/standalone_disk.c")]
refresh(Path(sys.argv[1]), PREAMBLE + "".join(parts))
