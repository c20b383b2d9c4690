"""Builds jib2d's extension, with the library inside it. The rest is in pyproject.toml."""

import subprocess
import sys
from glob import glob
from pathlib import Path

from setuptools import Extension, setup

VERSION = Path("include/jib/types.h").read_text().partition('JIB_VERSION "')[2].partition('"')[0]

# The library goes in as its drop-in file, which keeps the same bits on every processor.
BUILD = "build/setuptools"
subprocess.check_call([sys.executable, "tools/drop_in.py", BUILD])

# An sdist carries the generated files in place of their generator.
if Path("bindings/generate").exists():
    subprocess.check_call([sys.executable, "-m", "generate", "python", "python"], cwd="bindings")

# Recording and the level's JSON, which need only jsmn's header. An sdist carries that.
subprocess.check_call([sys.executable, "tools/jsmn.py"])
FILES = ["files/standalone.c", "files/standalone_disk.c", "files/record/recording.c"]

GCC_FLAGS = ["-std=c11", "-O3", "-fno-fast-math", "-ffp-contract=off", "-fno-math-errno"]
MSVC_FLAGS = ["/std:c11", "/fp:precise"]
WINDOWS = sys.platform == "win32"

core = Extension(
    "jib2d._core",
    sources=[f"{BUILD}/jib.c", *FILES, *sorted(glob("bindings/python/src/*.c"))],
    depends=[f"{BUILD}/jib.h", *glob("bindings/python/src/*.h"), *glob("files/*/*")],
    include_dirs=["include", ".deps/jsmn"],
    libraries=[] if WINDOWS else ["m"],
    extra_compile_args=MSVC_FLAGS if WINDOWS else [*GCC_FLAGS, "-fvisibility=hidden"],
    py_limited_api=True,
)

setup(
    version=VERSION,
    license_files=["LICENSE", ".deps/jsmn/jsmn-LICENSE"],
    ext_modules=[core],
    options={
        "bdist_wheel": {"py_limited_api": "cp311"},
        "build": {"build_base": BUILD},
    },
)
