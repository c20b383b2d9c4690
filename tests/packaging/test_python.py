"""jib2d installs with no index or isolation: from git, an sdist and, with no compiler, a wheel."""

import shutil
import tarfile

import pytest
from support import ROOT, run

DEBIAN = "/usr/bin/python3"
NEWER = ROOT / ".deps/python-tools/bin/python"
PIP = ["-m", "pip", "install", "--no-index", "--no-build-isolation"]
TRY_IT = """
import importlib.metadata, pathlib, jib2d, jib2d.pygame
c = jib2d.Camera((640, 480), "locked"); c.update((900, 40), 1/60)
assert c.view.world_to_screen((910, 40)) == (330, 240)
assert importlib.metadata.version("jib2d") == jib2d.VERSION
home = pathlib.Path(jib2d.__file__).parent
assert (home / "py.typed").exists() and (home / "_core.pyi").exists()
print(home)
"""


def install(python, package, folder, **settings):
    run(python, "-m", "venv", "--system-site-packages", "--without-pip", folder)
    inside = folder / "bin/python"
    run(inside, *PIP, package, cwd=folder, **settings)
    assert str(folder) in run(inside, "-c", TRY_IT, cwd=folder)


def test_from_git(repository, tmp_path):
    install(DEBIAN, f"git+file://{repository}", tmp_path)
    python, maps = tmp_path / "bin/python", "#subdirectory=bindings/python/maps"
    run(python, *PIP, f"git+file://{repository}{maps}", cwd=tmp_path)
    run(python, "-c", "import jib2d; jib2d.load_map('quarry.tmx')", cwd=repository / "levels")


def test_from_an_sdist(dist, tmp_path):
    [sdist] = dist.glob("jib2d-*.tar.gz")
    install(DEBIAN, sdist, tmp_path)
    with tarfile.open(sdist) as archive:
        names = {name.rpartition("/")[2] for name in archive.getnames()}
    assert {"LICENSE", "generated.c", "generated.h", "_values.py", "_core.pyi"} <= names
    assert "generate" not in names


@pytest.mark.parametrize("python", [DEBIAN, NEWER], ids=["3.11", "3.13"])
def test_the_wheels_run_the_manuals_game_in_each_python(dist, python, no_compiler, tmp_path):
    [core], [maps] = (
        dist.glob(f"{name}-*-cp311-abi3-manylinux*") for name in ("jib2d", "jib2d_maps")
    )
    install(python, core, tmp_path, PATH=no_compiler)
    python = tmp_path / "bin/python"
    run(python, *PIP, maps, cwd=tmp_path, PATH=no_compiler)
    shutil.copytree(ROOT / "levels", tmp_path, dirs_exist_ok=True)
    (tmp_path / "quarry.tmx").rename(tmp_path / "cave.tmx")
    (tmp_path / "hero.json").write_text("{}")
    game = (ROOT / "docs/your-game.md").read_text().split("```python")[1].split("```")[0]
    save = "import time; open('hero.json', 'w').write('{\"offset\": [50, 0]}'); time.sleep(0.1)"
    run(python, "-c", game + save + game.partition("# each frame")[2], cwd=tmp_path)
    (tmp_path / "cave.tmx").unlink()
    rows = [
        line.split(",") for line in run(ROOT / "build/jib", "run", tmp_path / "run.csv").split()
    ]
    assert [(row[1], row[3]) for row in rows[1:]] == [("900", "0.75"), ("950", "0.75")]
