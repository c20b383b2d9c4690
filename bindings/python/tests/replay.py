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
        yield outputs(camera.view)


def outputs(view):
    return [*view.exact.position, view.exact.zoom, view.exact.rotation, *view.position]


def tell(story):
    camera, level = jib2d.Camera((640, 480), "platformer"), jib2d.parse_map(story["level"]).level
    commands = {
        "zone_on": camera.switch_zone,
        "zone_off": lambda name: camera.switch_zone(name, False),
        "insets": lambda named: camera.set_insets(**named),
        "comfort": lambda named: camera.set_comfort(**named),
        "shake": lambda pair: camera.shake(*pair),
        "time_scale": camera.set_time_scale,
        "gravity": camera.set_gravity,
        "zoom_to": lambda pair: camera.zoom_to(*pair),
        "shot": lambda shot: camera.play_shots([jib2d.Shot(**shot)]),
        "continue_shots": lambda _: camera.continue_shots(),
        "restart": lambda _: camera.restart(),
        "restore": lambda pose: camera.restore(pose | {"position": [*pose["position"].values()]}),
    }
    camera.record(story["record"])
    for frame in story["frames"]:
        for name in commands.keys() & frame.keys():
            commands[name](frame[name])
        target = frame["target"]
        camera.update((target.pop("x"), target.pop("y")), frame["dt"], level=level, **target)
        live = camera.live
        asked = [live.zone_name, live.waiting, live.at_rest, camera.in_zone("water")]
        yield [*outputs(camera.view), camera.filled_area, camera.events, *asked]
    camera.stop_recording()


if __name__ == "__main__":
    play = tell if sys.argv[1:] == ["story"] else replay
    json.dump([list(play(case)) for case in json.load(sys.stdin)], sys.stdout)
