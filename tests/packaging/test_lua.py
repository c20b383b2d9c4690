"""jib2d-love.zip runs in LÖVE from a .love file, and on the systems that can be emulated."""

import re
import shutil
from pathlib import Path

import pytest
from support import ROOT, assert_mac_library, run

LUA = ROOT / "bindings/lua"
MAP = """<map orientation="orthogonal" width="40" height="40" tilewidth="8" tileheight="8">
<tileset firstgid="1" source="../art/{tileset}"/>
<objectgroup name="camera"><object id="1" type="zone" width="320" height="320"><properties>
<property name="rig" value="../rigs/close.json"/></properties></object></objectgroup></map>"""
PROJECT = """{"propertyTypes": [{"name": "zone", "type": "class", "useAs": ["object"],
"members": [{"name": "zoom", "type": "float", "value": 2}]}]}"""


@pytest.fixture
def game(dist, tmp_path):
    shutil.unpack_archive(dist / "jib2d-love.zip", tmp_path / "game")
    return tmp_path / "game"


def pack(game):
    """The game as a .love file, with nothing left beside it."""
    archive = Path(shutil.make_archive(game, "zip", game)).rename(game.with_suffix(".love"))
    shutil.rmtree(game)
    return archive


def assert_draws_what_its_camera_says(game, path):
    screen = ["xvfb-run", "-a", "-s", "-screen 0 1280x800x24"]
    output = run(
        *screen, "timeout", "120", "love", pack(game), PATH=path, XDG_DATA_HOME=game.parent
    )
    assert "draws what its camera says" in output


def test_the_manuals_small_game_keeps_to_each_room_and_shakes(game, no_compiler):
    code = (ROOT / "docs/lua.md").read_text().split("```lua")[1].split("```")[0]
    (game / "main.lua").write_text(code + (LUA / "spec/love/small_game.lua").read_text())
    assert_draws_what_its_camera_says(game, no_compiler)


def test_the_example_draws_what_its_camera_says(game, no_compiler):
    shutil.copy(LUA / "spec/love/main.lua", game)
    shutil.copy(LUA / "example/conf.lua", game)
    shutil.copy(LUA / "example/main.lua", game / "example.lua")
    assert_draws_what_its_camera_says(game, no_compiler)


def add_maps(folder):
    for name in "maps", "art", "rigs":
        (folder / name).mkdir(parents=True)
    for name in "tiles.tsx", "tiles.png":
        shutil.copy(ROOT / "tests/maps/tiled" / name, folder / "art")
    (folder / "cave.tiled-project").write_text(PROJECT)
    (folder / "rigs/close.json").write_text('{"offset": [7, 0]}')
    (folder / "maps/broken.tmx").write_text(MAP.format(tileset="lost.tsx"))
    (folder / "maps/cave.tmx").write_text(MAP.format(tileset="tiles.tsx"))
    for options, name in ([], "cave.lua"), (["--embed-tilesets"], "embedded.lua"):
        export = ["--export-map", "lua", "cave.tmx", name]
        run("tiled", *options, *export, cwd=folder / "maps", QT_QPA_PLATFORM="offscreen")
    embedded = folder / "maps/embedded.lua"  # a table has no folder, so its paths are from the root
    embedded.write_text(embedded.read_text().replace("../", "game/"))


def test_a_love_file_reads_its_maps_and_mends_its_saved_libraries(game, no_compiler, tmp_path):
    shutil.copytree(LUA / "spec/packed", game, dirs_exist_ok=True)
    add_maps(game / "game")
    archive = pack(game)
    for _launch in range(2):
        lines = run("love", archive, cwd="/", PATH=no_compiler, XDG_DATA_HOME=tmp_path).splitlines()
        assert lines[:3] == ["107\t2", "107\t2", "107\t1"], "the project is not above the root"
        assert "game/maps/broken.tmx:2" in lines[3] and "lost.tsx" in lines[3]
        copies = list(tmp_path.glob("love/game/jib2d-libraries/*"))
        assert len(copies) == 2
        for copy in copies:
            copy.write_bytes(b"from an older release")


@pytest.fixture
def path_here(game, no_compiler):
    shutil.copytree(ROOT / "levels", game, dirs_exist_ok=True)
    for name in "path.lua", "saved.lua":
        shutil.copy(LUA / "spec" / name, game)
    path = run("luajit", "path.lua", cwd=game, PATH=no_compiler, LUA_PATH="?.lua;?/init.lua")
    assert len(set(path.splitlines())) > 200
    return path


def test_arm64_gives_the_same_bits(game, path_here):
    luajit = [
        "qemu-aarch64",
        "-L",
        "/usr/aarch64-linux-gnu",
        ROOT / "build/luajit/linux-arm64/luajit",
    ]
    assert run(*luajit, "path.lua", cwd=game, LUA_PATH="?.lua;?/init.lua") == path_here


def test_windows_gives_the_same_bits_from_the_folder_or_the_save_directory(game, path_here, wine):
    luajit, search = ROOT / "build/luajit/win-x64/luajit.exe", "?.lua;?/init.lua"
    assert wine(luajit, "path.lua", cwd=game, LUA_PATH=search) == path_here
    saved = game / "Höhle 洞/jib2d-libraries"
    saved.mkdir(parents=True)
    for library in list(game.glob("jib2d/*.dll")):
        shutil.move(library, saved)
    assert wine(luajit, "saved.lua", cwd=game, LUA_PATH=search) == path_here


@pytest.mark.parametrize("runtime", ["osx-x64", "osx-arm64"])
def test_each_mac_has_both_libraries(game, runtime):
    for name, call in ("jib2d_native", "jib_sizeof_camera"), ("jib_map_loader", "jib_loader_free"):
        assert_mac_library((game / f"jib2d/{name}-{runtime}.dylib").read_bytes(), runtime, call)


@pytest.mark.parametrize("runtime", ["linux-x64", "linux-arm64"])
def test_an_engines_own_libraries_cannot_replace_those_in_the_map_loader(game, runtime):
    library = game / f"jib2d/jib_map_loader-{runtime}.so"
    looked_up = re.findall(r"(?:JUMP_SLOT|GLOB_DAT) +(\w+)", run("readelf", "-rW", library))
    assert looked_up
    assert {int(address, 16) for address in looked_up} == {0}, "only what it does not define"


def test_without_the_ffi_the_error_says_so(game):
    script = 'package.loaded.ffi, package.preload.ffi = nil; print(pcall(require, "jib2d"))'
    assert "love.js" in run("luajit", "-e", script, cwd=game, LUA_PATH="?.lua;?/init.lua")
