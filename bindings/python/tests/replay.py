"""Replays cases from JSON on stdin, for the test that every language gives the same numbers."""

import json
import sys

import jib2d


def apply_event(camera, frame, rigs):
    events = {
        "rig": lambda index: camera.set_rig(rigs[index]),
        "zoom": camera.set_zoom,
        "rotation": camera.set_rotation,
        "trauma": camera.add_trauma,
        "cut": lambda _: camera.cut(),
        "warp": camera.warp,
    }
    for name in events.keys() & frame.keys():
        events[name](frame[name])


def replay(case):
    camera = jib2d.Camera(case["view"], case["rigs"][0], case["bounds"])
    level = jib2d.Level(case["rooms"]) if case["rooms"] else None
    for frame in case["frames"]:
        apply_event(camera, frame, case["rigs"])
        targets = [jib2d.Target(**target) for target in frame["targets"]]
        if len(targets) > 1:
            camera.update_scene(targets, frame["dt"], level=level)
        else:
            camera.update(targets[0] if targets else None, frame["dt"], level=level)
        view = camera.view
        yield [*view.exact.position, view.exact.zoom, view.exact.rotation, *view.position]


if __name__ == "__main__":
    json.dump([list(replay(case)) for case in json.load(sys.stdin)], sys.stdout)
