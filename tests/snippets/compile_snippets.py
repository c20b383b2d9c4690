"""Compiles each C and C++ block of the manual alone, and each public header alone as C and C++.
The README's blocks must compile as both.

Usage: compile_snippets.py CC CXX [FLAG...]
"""

import re
import subprocess
import sys
from pathlib import Path

HERE = Path(__file__).resolve().parent
ROOT = HERE.parent.parent
CC, CXX, *EXTRA = sys.argv[1:]
COMPILERS = {"c": [CC, "-xc", "-std=c11"], "cpp": [CXX, "-xc++", "-std=c++20"]}
OLDEST_CXX = [CXX, "-xc++", "-std=c++11"]
FLAGS = ["-fsyntax-only", "-Wall", "-Wextra", "-Wpedantic", "-Werror", f"-I{ROOT}/include"]
# A snippet may stop short of using what it makes.
LENIENCE = ["-Wno-unused", "-Wno-unused-parameter", "-Wno-missing-field-initializers", f"-I{HERE}"]
BLOCK = re.compile(r"^ *```(c|cpp)\n(.*?)^ *```", re.MULTILINE | re.DOTALL)


def snippets():
    for page in [*ROOT.glob("*.md"), *ROOT.glob("docs/*.md"), *ROOT.glob("examples/*.md")]:
        text = page.read_text()
        for block in BLOCK.finditer(text):
            line = text.count("\n", 0, block.start(2)) + 1
            source = f'#line {line} "{page}"\n{block[2]}'
            yield COMPILERS[block[1]] + LENIENCE, source
            if page == ROOT / "README.md":
                yield OLDEST_CXX + LENIENCE, source


def headers():
    for header in ROOT.glob("include/jib/*.h"):
        for compiler in COMPILERS["c"], OLDEST_CXX:
            yield compiler, f"#include <jib/{header.name}>\n"


def compiles(compiler, source):
    command = [*compiler, *FLAGS, *EXTRA, "-"]
    return subprocess.run(command, input=source, text=True).returncode == 0


for what, units in ("snippets", snippets()), ("header checks", headers()):
    results = [compiles(*unit) for unit in units]
    print(f"{sum(results)} of {len(results)} {what} compile")
    if not results or not all(results):
        sys.exit(1)
