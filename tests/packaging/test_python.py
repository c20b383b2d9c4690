"""jib2d installs with no index and no isolation, from git, an sdist and a wheel."""

import shutil
import tarfile

import pytest
from support import ROOT, run

DEBIAN = "/usr/bin/python3"
NEWER = ROOT / ".deps/python-tools/bin/python"
TRY_IT = """
import importlib.metadata, pathlib, jib2d, jib2d.pygame
c = jib2d.Camera((640, 480), "locked"); c.update((900, 40), 1/60)
assert c.view.world_to_screen((910, 40)) == (330, 240)
assert importlib.metadata.version("jib2d") == jib2d.VERSION
home = pathlib.Path(jib2d.__file__).parent
assert (home / "py.typed").exists() and (home / "_core.pyi").exists()
print(home)
"""


def install(python, package, folder):
    run(python, "-m", "venv", "--system-site-packages", "--without-pip", folder)
    inside = folder / "bin/python"
    run(inside, "-m", "pip", "install", "--no-index", "--no-build-isolation", package, cwd=folder)
    assert str(folder) in run(inside, "-c", TRY_IT, cwd=folder)


@pytest.fixture(scope="module")
def dist(repository, tmp_path_factory):
    """The wheel is built from the sdist."""
    folder = tmp_path_factory.mktemp("dist")
    run(DEBIAN, "-m", "build", "--no-isolation", "--outdir", folder, repository, cwd=folder)
    return folder


def test_from_git(repository, tmp_path):
    install(DEBIAN, f"git+file://{repository}", tmp_path)


def test_from_an_sdist(dist, tmp_path):
    [sdist] = dist.glob("*.tar.gz")
    install(DEBIAN, sdist, tmp_path)
    with tarfile.open(sdist) as archive:
        names = {name.rpartition("/")[2] for name in archive.getnames()}
    assert {"LICENSE", "generated.c", "generated.h", "_values.py", "_core.pyi"} <= names
    assert "generate" not in names


@pytest.mark.parametrize("python", [DEBIAN, NEWER], ids=["3.11", "3.13"])
def test_one_wheel_serves_each_python(dist, python, tmp_path):
    [wheel] = dist.glob("jib2d-*-cp311-abi3-*.whl")
    install(python, wheel, tmp_path)


def test_the_manuals_game_loads_a_map_records_and_is_tuned(dist, repository, tmp_path):
    install(DEBIAN, next(dist.glob("*.whl")), tmp_path)
    python, maps = (
        tmp_path / "bin/python",
        f"git+file://{repository}#subdirectory=bindings/python/maps",
    )
    run(python, "-m", "pip", "install", "--no-index", "--no-build-isolation", maps, cwd=tmp_path)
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
