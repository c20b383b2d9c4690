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
