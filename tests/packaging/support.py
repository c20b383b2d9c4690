import os
import subprocess
from pathlib import Path

ROOT = Path(__file__).resolve().parents[2]
CHECKOUT_SETTINGS = ("PYTHONPATH", "CFLAGS", "LD_LIBRARY_PATH", "MAKEFLAGS")


def run(*command, cwd=None, **settings):
    """A command's output. It must succeed."""
    env = {key: value for key, value in os.environ.items() if key not in CHECKOUT_SETTINGS}
    done = subprocess.run(
        [str(word) for word in command],
        cwd=cwd,
        env=env | {key: str(value) for key, value in settings.items()},
        stdin=subprocess.DEVNULL,
        capture_output=True,
        text=True,
    )
    assert done.returncode == 0, done.stdout + done.stderr
    return done.stdout


def assert_mac_library(library, runtime, call):
    """No Mac is at hand, so this reads the Mach-O header and looks for an export."""
    processor = {"osx-x64": "07000001", "osx-arm64": "0c000001"}[runtime]
    assert library[:8].hex() == f"cffaedfe{processor}"
    assert f"_{call}".encode() in library
