import functools
import os
import re
import shutil
import subprocess
from pathlib import Path

import pytest
from support import ROOT, run

BUILD_TOOLS = re.compile(r"(.*-)?(g?cc|c89|c99|[cg]\+\+|clang\W*|zig|as|ld(\.\w+)?|c?make)(-\d+)?")


@pytest.fixture(scope="session")
def repository(tmp_path_factory):
    """The tracked files as they are now, in a repository of their own outside the checkout."""
    folder = tmp_path_factory.mktemp("jib")
    for name in run("git", "ls-files", cwd=ROOT).splitlines():
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        shutil.copy(ROOT / name, folder / name, follow_symlinks=False)
    run("git", "init", "-qb", "main", cwd=folder)
    run("git", "add", "-A", cwd=folder)
    run("git", "-c", "user.name=test", "-c", "user.email=", "commit", "-qm", "All", cwd=folder)
    return folder


@pytest.fixture(scope="session")
def dist(tmp_path_factory):
    """What `make dist` left, outside the checkout."""
    return shutil.copytree(ROOT / "build/dist", tmp_path_factory.mktemp("release") / "dist")


@pytest.fixture(scope="session")
def no_compiler(tmp_path_factory):
    """A PATH with all of this one's programs but those that build C."""
    folder = tmp_path_factory.mktemp("bin")
    programs = [path for each in os.get_exec_path() for path in Path(each).absolute().glob("*")]
    for name, path in {path.name: path for path in reversed(programs)}.items():
        if not BUILD_TOOLS.fullmatch(name):
            (folder / name).symlink_to(path)
    assert not any(shutil.which(name, path=folder) for name in ("cc", "gcc", "clang", "ld"))
    return folder


@pytest.fixture(scope="session")
def wine():
    """Runs a Windows program, as run() does. Each call would otherwise start Wine's services."""
    settings = {"WINEPREFIX": str(ROOT / "build/wine"), "WINEDEBUG": "-all"}
    settings |= {"WINEDLLOVERRIDES": "mscoree=;mshtml=", "LC_ALL": "C.UTF-8"}
    quietly = functools.partial(
        subprocess.check_call,
        env=os.environ | settings,
        stdout=subprocess.DEVNULL,
        stderr=subprocess.DEVNULL,
    )
    Path(settings["WINEPREFIX"]).mkdir(exist_ok=True)
    quietly(["wineserver", "--persistent"])
    try:
        quietly(["wineboot"])
        yield functools.partial(run, "wine", **settings)
    finally:
        quietly(["wineserver", "--kill"])
