"""Builds the map loader with CMake, which finds or fetches the libraries that it needs."""

import os
import subprocess
from pathlib import Path

from setuptools import Extension, setup
from setuptools.command.build_ext import build_ext

ROOT = Path(__file__).resolve().parents[3]
TYPES = (ROOT / "include/jib/types.h").read_text()


class BuildLoader(build_ext):
    def run(self) -> None:
        folder = os.environ.get("JIB_LOADER_BUILD") or self.build_temp  # `make dist` has one ready
        package = os.path.abspath(f"{self.build_lib}/jib2d_maps")
        for arguments in (
            ["-S", str(ROOT / "bindings/maps"), "-B", folder, "-DCMAKE_BUILD_TYPE=Release"],
            ["--build", folder, "--config", "Release", "-j", "2"],
            ["--install", folder, "--config", "Release", "--prefix", package],
        ):
            subprocess.check_call(["cmake", *arguments])


setup(
    version=TYPES.partition('JIB_VERSION "')[2].partition('"')[0],
    ext_modules=[Extension("jib2d_maps.jib_map_loader", [])],
    cmdclass={"build_ext": BuildLoader},
    options={
        "bdist_wheel": {"py_limited_api": "cp311"},
        "build": {"build_base": str(ROOT / "build/setuptools-maps")},
    },
)
