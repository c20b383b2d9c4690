"""Joins the library into one jib.h and one jib.c: drop_in.py FOLDER"""

import re
import sys
from pathlib import Path

ROOT = Path(__file__).resolve().parent.parent
LOCAL_INCLUDE = re.compile(r'^#include "(.+)".*\n', re.MULTILINE)

NOTICE = """/* Jib, a 2D game camera. Add jib.c to your build, and include jib.h.
 * Generated from Jib's include/, common/ and src/: make changes there.

{licence}*/
"""

PREAMBLE = """
/* Replays need the same bits on every processor, whatever flags the game is built with. */
#if defined(__FAST_MATH__) || defined(_M_FP_FAST) || \\
    (defined(__FINITE_MATH_ONLY__) && __FINITE_MATH_ONLY__)
#error "Compile jib.c without fast maths: it would let NaN into the camera, and change its path."
#elif defined(__clang__)
#pragma STDC FP_CONTRACT OFF
#elif defined(__GNUC__)
#pragma GCC optimize("fp-contract=off")
#elif defined(_MSC_VER)
#pragma fp_contract(off)
#endif

/* One file's variable may have the name of another's private type, and a header's inline functions
 * are now this file's, used or not. */
#if defined(__GNUC__) || defined(__clang__)
#pragma GCC diagnostic ignored "-Wshadow"
#pragma GCC diagnostic ignored "-Wunused-function"
#endif

#include "jib.h"
"""

SCALAR = """
/* GCC's vectoriser fuses multiplies and adds even so, though not in the batches above. */
#if defined(__GNUC__) && !defined(__clang__)
#pragma GCC optimize("no-tree-vectorize")
#endif
"""


def expand(file: Path, seen: set[Path]) -> str:
    """The file's text, with each local header written out where it is first included."""
    if file in seen:
        return ""
    seen.add(file)

    def header(include: re.Match[str]) -> str:
        folder = ROOT / "include" if include[1].startswith("jib/") else file.parent
        return expand((folder / include[1]).resolve(), seen)

    text = LOCAL_INCLUDE.sub(header, file.read_text(encoding="utf-8"))
    return f"\n/* ======== {file.relative_to(ROOT).as_posix()} ======== */\n{text}"


def refresh(file: Path, text: str) -> None:
    """Leaves a file that is up to date alone, so that nothing is rebuilt for it."""
    if not file.exists() or file.read_text(encoding="utf-8") != text:
        file.write_text(text, encoding="utf-8")


def main(folder: Path) -> None:
    notice = NOTICE.format(licence=(ROOT / "LICENSE").read_text(encoding="utf-8"))
    seen: set[Path] = set()
    header = expand(ROOT / "include/jib/jib.h", seen)
    batches = expand(ROOT / "src/view/batch.c", seen)
    rest = "".join(expand(file, seen) for file in sorted(ROOT.glob("src/*/*.c")))
    folder.mkdir(parents=True, exist_ok=True)
    refresh(folder / "jib.h", notice + header)
    refresh(folder / "jib.c", notice + PREAMBLE + batches + SCALAR + rest)


if __name__ == "__main__":
    main(Path(sys.argv[1]))
