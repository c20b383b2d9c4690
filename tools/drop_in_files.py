"""Joins the recorder and the level reader into one C file, as drop_in.py does the library."""

import sys
from pathlib import Path

from drop_in import PREAMBLE, ROOT, expand, refresh
from jsmn import jsmn_header

seen: set[Path] = set()
expand(ROOT / "include/jib/jib.h", seen)
parts = [expand(ROOT / name, seen) for name in ("bindings/api/files.c", "files/standalone_disk.c")]
text = "".join(parts).replace("#include <jsmn.h>\n", jsmn_header().read_text(encoding="utf-8"))
refresh(Path(sys.argv[1]), PREAMBLE + text)
