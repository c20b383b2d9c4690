"""The installed tool plays from any folder, with nothing of the checkout."""

import re
import shutil

import pytest
from support import ROOT, run


def installed(_dist, folder):
    run("cmake", "--install", ROOT / "build", "--prefix", folder / "jib")
    return folder / "jib"


def unpacked(dist, folder, system="Linux"):
    [archive] = dist.glob(f"jib-*-{system}-*")
    shutil.unpack_archive(archive, folder)
    [root] = folder.glob(f"jib-*-{system}-*")
    return root


def test_each_bundled_library_has_its_licence(dist, tmp_path):
    root = unpacked(dist, tmp_path)
    for library in root.glob("lib*/jib/*"):
        name = library.name.partition(".")[0]
        folder = root / "share/doc/jib" / {"libSDL3": "SDL3"}.get(name, name)
        assert any("warranty" in text.read_text().lower() for text in folder.glob("*")), name


@pytest.mark.parametrize("deliver", [installed, unpacked])
def test_it_plays_from_any_folder(deliver, dist, tmp_path):
    tool = deliver(dist, tmp_path).rename(tmp_path / "moved here") / "bin/jib"
    libraries = run("ldd", tool)
    in_checkout = rf"(?<![\w.]){re.escape(str(ROOT))}/"  # a whole path, not the end of lib/jib/
    assert not re.search(in_checkout, libraries) and "not found" not in libraries
    assert not re.search(in_checkout.encode(), tool.read_bytes())
    run(tool, "play", "--screenshot", "frame.png", cwd=tmp_path, SDL_VIDEO_DRIVER="offscreen")
    assert (tmp_path / "frame.png").read_bytes().startswith(b"\x89PNG")


def test_the_released_tool_needs_only_the_c_library(dist, tmp_path):
    libraries = re.findall(r"=> (/\S+)", run("ldd", unpacked(dist, tmp_path) / "bin/jib"))
    of_system = [path for path in libraries if not path.startswith(str(tmp_path))]
    assert of_system
    assert [path for path in of_system if not re.search(r"/lib(c|m|dl|pthread)\.so", path)] == []


def test_the_tool_for_windows_replays_a_map_as_the_one_for_linux_does(dist, wine, tmp_path):
    shutil.copytree(ROOT / "levels", tmp_path, dirs_exist_ok=True)
    shutil.copy(ROOT / "tests/cli/platformer-demo.csv", tmp_path)
    words = ["run", "platformer-demo.csv", "--map", "quarry.tmx", "--rig", "platformer"]
    path = run(unpacked(dist, tmp_path) / "bin/jib", *words, cwd=tmp_path)
    assert len(path.splitlines()) > 1000
    assert wine(unpacked(dist, tmp_path, "Windows") / "bin/jib.exe", *words, cwd=tmp_path) == path
