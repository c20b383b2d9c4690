"""Keeps the design in the folders: includes point down, and src/ is private."""

import re
import sys
from pathlib import Path

ROOT = Path(__file__).resolve().parents[2]
LAYERS = ["math", "rig", "view", "level", "follow", "effects", "camera"]
TOOLS = ["bench", "cli", "common", "examples", "files", "fuzz", "playground"]


def includes(file):
    return re.findall(r'^#include "(.+)"', file.read_text(), re.MULTILINE)


def faults_in_library():
    for file in sorted(ROOT.glob("src/**/*.[ch]")):
        layer = LAYERS.index(file.parent.name)
        for name in includes(file):
            folder = (file.parent / name).resolve().parent.name
            if folder in LAYERS[layer + 1 :]:
                yield f"{file} includes {name}, from a folder above it"
        if file.parent.name != "camera" and re.search(r"\bjib_camera(\b|_)", file.read_text()):
            yield f"{file} names the camera, which only src/camera may"


def faults_in_tools():
    private = tuple(f"{layer}/" for layer in LAYERS)
    for file in sorted(file for tool in TOOLS for file in ROOT.glob(f"{tool}/**/*.[ch]")):
        for name in includes(file):
            if "src/" in name or (name.startswith(private) and (ROOT / "src" / name).exists()):
                yield f"{file} includes {name}, which is private to the library"


sys.exit("\n".join([*faults_in_library(), *faults_in_tools()]) or 0)
