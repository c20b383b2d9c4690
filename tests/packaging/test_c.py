"""A game outside the checkout takes Jib in each way that docs/c.md and docs/building.md give."""

import json
import re
import shutil
import subprocess
from pathlib import Path

import pytest
from support import ROOT, run

STRICT = ["-Wall", "-Wextra", "-Wpedantic", "-Wshadow", "-Werror"]


@pytest.fixture(scope="module")
def game(tmp_path_factory):
    return shutil.copytree(ROOT / "tests/packaging/consumer", tmp_path_factory.mktemp("g") / "game")


@pytest.fixture(scope="module")
def paths(game):
    """What the game prints with the library that `make build` made."""
    library = ROOT / "build/libjib.a"
    run("cc", f"-I{ROOT}/include", game / "game.c", library, "-lm", "-o", game.parent / "game.out")
    output = run(game.parent / "game.out")
    assert "platformer " in output
    return output


def build(source, folder, *settings):
    run("cmake", "-S", source, "-B", folder, "-GNinja", *(f"-D{each}" for each in settings))
    run("cmake", "--build", folder)
    return folder


@pytest.fixture(scope="module", params=["static", "shared"])
def prefix(request, repository, tmp_path_factory):
    """An installed Jib, which has since been moved and has lost its build folder."""
    work = tmp_path_factory.mktemp(request.param)
    shared = f"BUILD_SHARED_LIBS={request.param == 'shared'}"
    build(repository, work / "build", shared, "JIB_FILES=ON", "CMAKE_INSTALL_LIBDIR=lib")
    run("cmake", "--install", work / "build", "--prefix", work / "first")
    shutil.rmtree(work / "build")
    return (work / "first").rename(work / request.param)


def test_find_package(prefix, game, paths, tmp_path):
    build(game, tmp_path, f"CMAKE_PREFIX_PATH={prefix}", "JIB_FILES=ON")
    assert run(tmp_path / "game") == paths
    assert run(tmp_path / "editor") == "7\n"


def test_the_core_alone_looks_for_no_other_library(prefix, game, tmp_path):
    build(game, tmp_path, f"CMAKE_PREFIX_PATH={prefix}")
    assert "jansson" not in (tmp_path / "CMakeCache.txt").read_text()


def test_pkg_config(prefix, game, paths, tmp_path):
    for module, program, output in ("jib", "game", paths), ("jib-files", "editor", "7\n"):
        flags = run(
            "pkg-config", "--cflags", "--libs", module, PKG_CONFIG_PATH=prefix / "lib/pkgconfig"
        )
        run("cc", game / f"{program}.c", *flags.split(), "-o", tmp_path / program)
        assert run(tmp_path / program, LD_LIBRARY_PATH=prefix / "lib") == output


def symbols_of(option, *libraries):
    listing = run("nm", option, "--defined-only", *libraries) if libraries else ""
    return set(re.findall(r"^\w+ \w (\w+)$", listing, re.MULTILINE))


def test_exports_are_the_api_and_no_more(prefix):
    headers = "".join(header.read_text() for header in prefix.glob("include/jib/*.h"))
    declared = set(re.findall(r"^JIB_API [^(]*?(\w+)\(", headers, re.MULTILINE))
    shared = symbols_of("-D", *prefix.glob("lib/*.so"))
    symbols = shared | symbols_of("-g", *prefix.glob("lib/*.a"))
    assert bool(shared) == (prefix.name == "shared")
    assert shared <= declared <= symbols
    assert [name for name in symbols if not name.startswith("jib_")] == []


def test_a_subproject_builds_the_library_alone_and_forces_nothing(
    repository, game, paths, tmp_path
):
    flags = "CMAKE_C_FLAGS=-O2 -ffast-math -march=native"
    build(game, tmp_path, f"JIB_REPOSITORY={repository}", flags, "CMAKE_EXPORT_COMPILE_COMMANDS=ON")
    assert run(tmp_path / "game") == paths
    commands = json.loads((tmp_path / "compile_commands.json").read_text())
    by_file = {Path(each["file"]): each["command"].split() for each in commands}
    own = by_file.pop(game / "game.c")
    assert {file.parents[1].name for file in by_file} == {"src"}
    options = {word for word in own if re.match("-[^Ioc]", word)}
    assert options == {"-O2", "-ffast-math", "-march=native", "-std=gnu99"}
    assert "CMAKE_BUILD_TYPE:STRING=\n" in (tmp_path / "CMakeCache.txt").read_text()
    run("cmake", "--install", tmp_path, "--prefix", tmp_path / "installed")
    assert not (tmp_path / "installed").exists()


def test_a_subproject_gives_files_when_asked(repository, game, tmp_path):
    build(game, tmp_path, f"JIB_REPOSITORY={repository}", "JIB_FILES=ON")
    assert run(tmp_path / "editor") == "7\n"


def test_a_shipped_game_needs_nothing_under_the_lgpl(repository, game, tmp_path):
    build(game, tmp_path, f"JIB_REPOSITORY={repository}", "JIB_FILES=maps", "SHIPPED=ON")
    assert run(tmp_path / "shipped", cwd=tmp_path) == "t,x,y\n0,,\n"
    assert "JIB_csv" not in (tmp_path / "CMakeCache.txt").read_text()


def test_each_installed_part_finds_only_what_it_needs(prefix, game, tmp_path):
    build(game, tmp_path, f"CMAKE_PREFIX_PATH={prefix}", "SHIPPED=ON")
    assert run(tmp_path / "shipped", cwd=tmp_path) == "t,x,y\n0,,\n"
    assert "JIB_csv" not in (tmp_path / "CMakeCache.txt").read_text()
    path = prefix / "lib/pkgconfig"
    flags = run("pkg-config", "--libs-only-l", "jib-replay", PKG_CONFIG_PATH=path)
    assert flags.split() == ["-ljib_replay", "-ljib", "-lm"]


@pytest.fixture(scope="module")
def drop_in(game, dist, tmp_path_factory):
    folder = tmp_path_factory.mktemp("drop-in")
    for path in game / "game.c", dist / "jib.c", dist / "jib.h":
        shutil.copy(path, folder)
    return folder


@pytest.mark.parametrize("compiler", ["gcc", "clang"])
@pytest.mark.parametrize("flags", ["", "-O3 -march=native"])
def test_the_drop_in_pair_gives_the_same_bits(drop_in, paths, compiler, flags):
    run(compiler, *flags.split(), *STRICT, "-DDROP_IN", "game.c", "jib.c", "-lm", cwd=drop_in)
    assert run(drop_in / "a.out") == paths


def test_the_drop_in_pair_refuses_fast_maths(drop_in):
    command = ["cc", "-ffast-math", "-fsyntax-only", drop_in / "jib.c"]
    assert "without fast maths" in subprocess.run(command, capture_output=True, text=True).stderr
