"""Joins the recorder and the level reader into one C file, as drop_in.py does the library."""

import sys
from pathlib import Path

from drop_in import PREAMBLE, ROOT, expand, refresh

seen: set[Path] = set()
expand(ROOT / "include/jib/jib.h", seen)
refresh(Path(sys.argv[1]), PREAMBLE + expand(ROOT / "bindings/api/files.c", seen))
