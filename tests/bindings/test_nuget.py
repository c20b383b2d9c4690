"""Installs the NuGet package outside the checkout, and runs the example and the manual with it."""

import os
import re
import shutil
import subprocess
import tempfile
import unittest
import zipfile
from pathlib import Path

ROOT = Path(__file__).resolve().parents[2]
FEED = ROOT / "build/dotnet/package/release"
MANUAL = "".join((ROOT / "docs" / page).read_text() for page in ("csharp.md", "your-game.md"))
SNIPPETS = re.findall(r"^```csharp\n(.*?)^```", MANUAL, re.M | re.S)
PROGRAMS = [code for code in SNIPPETS if " class " not in code]
PROJECT = """<Project Sdk="Microsoft.NET.Sdk"><PropertyGroup>
<OutputType>Exe</OutputType><TargetFramework>net8.0</TargetFramework><Nullable>enable</Nullable>
<ImplicitUsings>enable</ImplicitUsings><TreatWarningsAsErrors>true</TreatWarningsAsErrors>
</PropertyGroup></Project>"""


def as_class(name, program):
    usings, _, statements = program.partition("\n\n")
    return f"{usings}\nstatic class {name} {{ public static void Run() {{\n{statements}}} }}"


class Package(unittest.TestCase):
    def setUp(self):
        self.game = Path(self.enterContext(tempfile.TemporaryDirectory()))
        self.packages = self.enterContext(tempfile.TemporaryDirectory())
        (self.game / "Game.csproj").write_text(PROJECT)
        shutil.copy(ROOT / "bindings/dotnet/nuget.config", self.game)
        shutil.copy(Path(__file__).with_name("Engines.cs"), self.game)

    def dotnet(self, *words):
        command = [ROOT / "bindings/dotnet/dotnet", *words]
        environment = os.environ | {"NUGET_PACKAGES": self.packages}
        done = subprocess.run(
            command, cwd=self.game, env=environment, capture_output=True, text=True
        )
        self.assertEqual(done.returncode, 0, done.stdout + done.stderr)
        return done.stdout

    def test_it_serves_each_framework_and_both_kinds_of_mac(self):
        [path] = FEED.glob("Jib2D.[0-9]*.nupkg")
        package = self.enterContext(zipfile.ZipFile(path))
        self.assertIn("lib/netstandard2.1/Jib2D.dll", package.namelist())
        for runtime, processor in ("osx-x64", "07000001"), ("osx-arm64", "0c000001"):
            library = package.read(f"runtimes/{runtime}/native/libjib.dylib")
            self.assertEqual(library[:8].hex(), f"cffaedfe{processor}", "a Mach-O header")
            self.assertIn(b"_jib_sizeof_camera", library)

    def test_the_manual_and_the_example_run(self):
        for index, code in enumerate(code for code in SNIPPETS if code not in PROGRAMS):
            (self.game / f"Class{index}.cs").write_text(code)
        programs = [*PROGRAMS, (ROOT / "bindings/dotnet/Example/Program.cs").read_text()]
        for index, code in enumerate(programs):
            (self.game / f"Program{index}.cs").write_text(as_class(f"Program{index}", code))
        (self.game / "Main.cs").write_text(
            "".join(f"Program{i}.Run();" for i in range(len(programs)))
        )
        self.dotnet("nuget", "add", "source", FEED, "--name", "jib", "--configfile", "nuget.config")
        self.dotnet("add", "package", "Jib2D")
        self.dotnet("add", "package", "Jib2D.Maps")
        shutil.copytree(ROOT / "levels", self.game, dirs_exist_ok=True)
        (self.game / "quarry.tmx").rename(self.game / "cave.tmx")
        (self.game / "hero.json").write_text('{"offset": [7, 0]}')
        lines = self.dotnet("run").splitlines()

        path = subprocess.check_output([ROOT / "build/jib", "run", self.game / "run.csv"])
        self.assertEqual(path.splitlines()[1].split(b",")[1:4], [b"907", b"400", b"0.75"])

        promised = re.findall(r"WriteLine\(.*\); // (.*)", "".join(PROGRAMS))
        self.assertEqual(lines[: len(promised)], promised)
        hero = [line.index("@") for line in lines[len(promised) :]]
        self.assertLess(hero[15], 40, "running right, the hero is left of the centre")
        self.assertGreater(hero[-1], 40, "running left, the hero is right of it")


if __name__ == "__main__":
    unittest.main()
