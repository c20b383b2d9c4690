"""The installed tool plays from any folder, with nothing of the checkout."""

import re
import shutil

import pytest
from support import ROOT, run


def installed(folder):
    run("cmake", "--install", ROOT / "build", "--prefix", folder / "jib")
    return folder / "jib"


def unpacked(folder):
    run("cpack", "-B", folder / "cpack", cwd=ROOT / "build")
    [archive] = folder.glob("cpack/jib-*.tar.gz")
    shutil.unpack_archive(archive, folder)
    return folder / archive.name.removesuffix(".tar.gz")


def test_each_bundled_library_has_its_licence(tmp_path):
    root = unpacked(tmp_path)
    for library in root.glob("lib*/jib/*"):
        name = library.name.partition(".")[0]
        folder = root / "share/doc/jib" / {"libSDL3": "SDL3"}.get(name, name)
        assert any("warranty" in text.read_text().lower() for text in folder.glob("*")), name


@pytest.mark.parametrize("deliver", [installed, unpacked])
def test_it_plays_from_any_folder(deliver, tmp_path):
    tool = deliver(tmp_path).rename(tmp_path / "moved here") / "bin/jib"
    libraries = run("ldd", tool)
    in_checkout = rf"(?<![\w.]){re.escape(str(ROOT))}/"  # a whole path, not the end of lib/jib/
    assert not re.search(in_checkout, libraries) and "not found" not in libraries
    assert not re.search(in_checkout.encode(), tool.read_bytes())
    run(tool, "play", "--screenshot", "frame.png", cwd=tmp_path, SDL_VIDEO_DRIVER="offscreen")
    assert (tmp_path / "frame.png").read_bytes().startswith(b"\x89PNG")
