import shutil

import pytest
from support import ROOT, run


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
