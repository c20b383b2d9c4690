"""Installs the NuGet packages with no C compiler, and runs the example and the manual with them."""

import re
import shutil
import zipfile
from itertools import takewhile
from pathlib import Path

import pytest
from support import ROOT, assert_mac_library, run

PAGES = "csharp.md", "engines.md", "your-game.md"
MANUAL = "".join((ROOT / "docs" / page).read_text() for page in PAGES)
SNIPPETS = re.findall(r"^```csharp\n(.*?)^```", MANUAL, re.M | re.S)
PROGRAMS = [code for code in SNIPPETS if " class " not in code]
PROJECT = """<Project Sdk="Microsoft.NET.Sdk"><PropertyGroup>
<OutputType>Exe</OutputType><TargetFramework>net8.0</TargetFramework><Nullable>enable</Nullable>
<ImplicitUsings>enable</ImplicitUsings><TreatWarningsAsErrors>true</TreatWarningsAsErrors>
</PropertyGroup></Project>"""


def as_class(name, program):
    usings, _, statements = program.partition("\n\n")
    return f"{usings}\nstatic class {name} {{ public static void Run() {{\n{statements}}} }}"


@pytest.mark.parametrize(
    ("name", "call"), [("Jib2D", "jib_sizeof_camera"), ("Jib2D.Maps", "jib_loader_convert")]
)
def test_it_serves_each_framework_and_system(dist, name, call):
    [path] = dist.glob(f"{name}.[0-9]*.nupkg")
    with zipfile.ZipFile(path) as package:
        assert f"lib/netstandard2.1/{name}.dll" in package.namelist()
        found = re.findall(
            r"runtimes/(.*)/native/(.*\.(?:so|dll|dylib))", "\n".join(package.namelist())
        )
        libraries = {each: package.read(f"runtimes/{each}/native/{file}") for each, file in found}
    assert libraries.keys() == {"win-x64", "linux-x64", "linux-arm64", "osx-x64", "osx-arm64"}
    for runtime in "osx-x64", "osx-arm64":
        assert_mac_library(libraries[runtime], runtime, call)


def write_game(game):
    shutil.copytree(ROOT / "levels", game)
    (game / "quarry.tmx").rename(game / "cave.tmx")
    (game / "hero.json").write_text('{"offset": [7, 0]}')
    (game / "Game.csproj").write_text(PROJECT)
    shutil.copy(ROOT / "bindings/dotnet/nuget.config", game)
    shutil.copy(Path(__file__).with_name("Engines.cs"), game)
    for index, code in enumerate(code for code in SNIPPETS if code not in PROGRAMS):
        (game / f"Class{index}.cs").write_text(code)
    programs = [*PROGRAMS, (ROOT / "bindings/dotnet/Example/Program.cs").read_text()]
    for index, code in enumerate(programs):
        (game / f"Program{index}.cs").write_text(as_class(f"Program{index}", code))
    (game / "Main.cs").write_text("".join(f"Program{i}.Run();" for i in range(len(programs))))


def assert_the_small_game_keeps_to_each_room_and_shakes(frames):
    """The first room's floor is dots, the second's is underscores, and a bar is a post."""
    assert all("@" in frame for frame in frames)
    assert "_" not in frames[57] and frames[57].index("@") > 70
    assert "." not in frames[-1] and frames[-1].index("@") > 76
    assert len(set(frames[115:125])) > 1 and len(set(frames[130:])) == 1, "it shakes at the wall"


def test_the_manual_and_the_example_run(dist, no_compiler, tmp_path):
    game = tmp_path / "game"
    write_game(game)

    def dotnet(*words):
        settings = {"PATH": no_compiler, "NUGET_PACKAGES": tmp_path / "packages"}
        return run(ROOT / "bindings/dotnet/dotnet", *words, cwd=game, **settings)

    dotnet("nuget", "add", "source", dist, "--name", "jib", "--configfile", "nuget.config")
    dotnet("add", "package", "Jib2D")
    dotnet("add", "package", "Jib2D.Maps")
    lines = dotnet("run").splitlines()

    path = run(ROOT / "build/jib", "run", game / "run.csv")
    assert path.splitlines()[1].split(",")[1:4] == ["907", "400", "0.75"]

    frames = list(takewhile(lambda line: len(line) == 80, lines))
    assert_the_small_game_keeps_to_each_room_and_shakes(frames)
    lines = lines[len(frames) :]

    promised = re.findall(r"WriteLine\(.*\); // (.*)", "".join(PROGRAMS))
    assert lines[: len(promised)] == promised
    hero = [line.index("@") for line in lines[len(promised) :]]
    assert hero[15] < 40, "running right, the hero is left of the centre"
    assert hero[-1] > 40, "running left, the hero is right of it"
