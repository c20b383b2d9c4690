import json

import pytest

import jib2d

TEXT = '{"$schema": "rig.json", "version": 1,\r\n "ease": {"sharpness": 7}, "leash.radius": 0}'


@pytest.mark.parametrize("name", jib2d.presets())
def test_a_preset_survives_json(name):
    rig = json.loads(json.dumps(jib2d.make_rig(name)))
    assert jib2d.Camera((640, 480), rig).get_rig() == jib2d.make_rig(name)


def test_absent_is_not_zero():
    assert jib2d.make_rig()["leash"] == jib2d.make_rig({"leash": {"radius": None}})["leash"]
    assert jib2d.make_rig({"leash": {"radius": 0}})["leash"] == {"radius": 0, "box": None}


def test_a_preset_plus_overrides():
    wanted = jib2d.make_rig("platformer")
    wanted["ease"]["sharpness"], wanted["lead"]["distance"] = (3, 3), None
    assert jib2d.make_rig("platformer", {"ease.sharpness": 3, "lead": {"distance": None}}) == wanted


def test_tuning_keeps_the_other_keys_unless_given_a_whole_rig():
    camera = jib2d.Camera((640, 480), "platformer")
    camera.tune({"ease": {"sharpness": 3}})
    assert camera.get_rig() == jib2d.make_rig("platformer", {"ease.sharpness": 3})
    for whole in "smooth", jib2d.make_rig("smooth"):
        camera.tune("platformer")
        camera.tune(whole)
        assert camera.get_rig() == jib2d.make_rig("smooth")


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16"])
def test_a_file_as_editors_save_it(tmp_path, encoding):
    (tmp_path / "rig.json").write_bytes(TEXT.encode(encoding))
    rig = jib2d.load_rig(tmp_path / "rig.json")
    assert (rig["ease"]["sharpness"], rig["leash"]) == ((7, 7), {"radius": 0, "box": None})


@pytest.mark.parametrize(
    ("text", "words"),
    [
        ('{\n"offset": 1,\n}', "line [23]"),
        ('{"offset": 1, "offset": 2}', '"offset" is given twice'),
        ('{"offset": NaN}', "offset"),
        ('{"ofset": 1}', "did you mean offset"),
        ('{"name": "game", "version": "1.0.0"}', "not a rig file"),
        ('"smooth"', "one JSON object"),
        ("", "empty"),
        ("// mine\n{}", "near '// mine"),
        ("[" * 20000, "recursion|Expecting"),
    ],
    ids=lambda text: text[:20],
)
def test_a_bad_file_is_named(tmp_path, text, words):
    (tmp_path / "hero.json").write_text(text)
    with pytest.raises(jib2d.Error, match=f"hero.json: .*({words})"):
        jib2d.load_rig(str(tmp_path / "hero.json"))


def test_the_table():
    params = jib2d.params()
    assert params["ease.kind"].choices == ("exponential", "spring", "speed")
    assert (params["shake.amplitude"].default, params["leash.radius"].default) == (12, None)
    assert (params["offset"].type, params["offset"].stage) == ("pair", "aim")


def test_scaling_and_sharpness():
    assert jib2d.scale_rig("deadzone", 0.5, 0.5)["window"]["max"] == (40, 30)
    assert jib2d.sharpness_from_lerp(0.08) == pytest.approx(5.003, abs=1e-3)
    assert jib2d.sharpness_from_half_life(1) == pytest.approx(0.6931, abs=1e-4)
