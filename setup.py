"""Builds jib2d's extension, with the library inside it. The rest is in pyproject.toml."""

import sys
from glob import glob
from pathlib import Path

from setuptools import Extension, setup

VERSION = Path("include/jib/types.h").read_text().partition('JIB_VERSION "')[2].partition('"')[0]

# A fused multiply-add rounds differently, so replays would differ between processors.
GCC_FLAGS = ["-std=c11", "-O3", "-fno-fast-math", "-ffp-contract=off", "-fno-math-errno"]
MSVC_FLAGS = ["/std:c11", "/fp:precise"]
WINDOWS = sys.platform == "win32"

core = Extension(
    "jib2d._core",
    sources=sorted(glob("src/*.c") + glob("bindings/python/src/*.c")),
    depends=glob("include/jib/*.h") + glob("src/*.h") + glob("bindings/python/src/*.h"),
    include_dirs=["include"],
    libraries=[] if WINDOWS else ["m"],
    extra_compile_args=MSVC_FLAGS if WINDOWS else [*GCC_FLAGS, "-fvisibility=hidden"],
    py_limited_api=True,
)

setup(
    version=VERSION,
    ext_modules=[core],
    options={
        "bdist_wheel": {"py_limited_api": "cp311"},
        "build": {"build_base": "build/setuptools"},
    },
)
