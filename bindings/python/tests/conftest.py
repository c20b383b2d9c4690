import pytest
from test_files import drawn, replayed

from jib2d import Camera


@pytest.fixture
def play(tmp_path):
    """Gives a recorded camera, and a function that updates it for some frames."""
    camera, path = Camera((640, 480), "locked"), []
    camera.record(tmp_path / "run.csv")

    def run(frames, target=None, **options):
        for _ in range(frames):
            camera.update(target, 1 / 60, **options)
            path.append(drawn(camera))
        return camera.view

    yield camera, run
    camera.stop_recording()
    assert replayed(tmp_path / "run.csv") == path
