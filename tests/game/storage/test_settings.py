import json
from contextlib import suppress
from dataclasses import fields, replace
from pathlib import Path

import pytest
from filelock import FileLock
from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st

from assets.errors import UserError
from game.play.setup_file import setup_from_json
from game.storage.settings import (
    Settings,
    change_settings,
    load_settings,
    set_settings_aside,
    settings_notices,
    settings_path,
    with_delay,
)

FROZEN = (Path(__file__).parent / "samples" / "settings-v1.json").read_text(encoding="utf-8")
NAMES = [field.name for field in fields(Settings)]


def stored(content):
    settings_path().parent.mkdir(exist_ok=True)
    settings_path().write_bytes(content.encode() if isinstance(content, str) else content)
    return load_settings()


def test_the_first_released_format_still_opens():
    loaded = stored(FROZEN)
    assert replace(loaded, last_match={}) == Settings(
        language="zh",
        fullscreen=True,
        flashes=False,
        gesture_strip=False,
        volume=35,
        sound_output="耳机 (Bluetooth)",
        camera="Integrated Camera",
        camera_mirrored=True,
        camera_delays_ms={"Integrated Camera": 85},
        sound_delays_ms={"耳机 (Bluetooth)": 210},
        first_run_done=True,
    )
    last = setup_from_json(loaded.last_match)
    assert (last.mode, last.bpm, last.house.hp, last.seats[1].level) == ("vampire", 120, 5, "master")


def test_with_no_file_the_defaults_hold_and_nothing_is_written(home):
    assert load_settings() == Settings()
    assert not home.exists()


def test_a_change_keeps_what_another_copy_saved():
    before = stored(FROZEN)
    change_settings(volume=10)
    assert load_settings() == replace(before, volume=10)
    assert json.loads(settings_path().read_bytes())["version"] == 1


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16", "gb18030"])
def test_an_editor_may_save_it_in_its_own_way(encoding):
    assert stored(FROZEN.replace("\n", "\r\n").encode(encoding)) == stored(FROZEN)


@pytest.mark.parametrize(
    ("typed", "meant"),
    [
        ('{" Volume ": "40 %", "FLASHES": "Off",}', {"volume": 40, "flashes": False}),
        ("｛“language”：“中文”，“volume”：５０｝", {"language": "zh", "volume": 50}),
        ('{"language": "zh_CN.UTF-8", "fullscreen": "是"}', {"language": "zh", "fullscreen": True}),
        ('{"language": null, "camera": "  "}', {}),
        ('{"camera_delays_ms": {" Cam ": "-20ms"}}', {"camera_delays_ms": {"Cam": -20}}),
    ],
)
def test_it_is_read_as_people_type_it(typed, meant):
    assert stored(typed) == Settings(**meant)


@pytest.mark.parametrize(
    ("typed", "told"),
    [
        ({"volum": 3}, "“volum” is ignored. Did you mean “volume”"),
        ({"volume": 101}, "“volume” must be a whole number from 0 to 100"),
        ({"volume": "inf"}, "“volume” must be a whole number"),
        ({"fullscreen": "maybe"}, "“fullscreen” must be true or false"),
        ({"language": "fr"}, "one of auto, en, zh"),
        ({"camera": 0}, "text in quotes"),
        ({"sound_delays_ms": {"a": 5000}}, "-1000 to 1000"),
    ],
)
def test_a_bad_setting_costs_only_itself_and_stays_in_the_file(typed, told):
    assert stored(json.dumps({"flashes": False, **typed})) == Settings(flashes=False)
    [notice] = settings_notices()
    assert told in str(notice)
    change_settings(first_run_done=True)
    assert load_settings() == Settings(flashes=False, first_run_done=True)
    assert json.loads(settings_path().read_bytes()).items() >= typed.items()


@pytest.mark.parametrize(("typed", "told"), [('{"version": 2}', "2"), ('{"volume": 3', "settings.json")])
def test_a_faulty_file_is_named_and_never_written_over(typed, told):
    with pytest.raises(UserError, match=told):
        stored(typed)
    with pytest.raises(UserError, match=told):
        change_settings(volume=10)
    assert settings_path().read_text(encoding="utf-8") == typed


def test_each_file_that_is_set_aside_is_kept():
    kept = []
    for typed in ("first fault", "second fault"):
        with pytest.raises(UserError):
            stored(typed)
        kept.append(set_settings_aside())
    assert [path.read_text() for path in kept] == ["first fault", "second fault"]
    assert load_settings() == Settings()


def test_a_folder_that_cannot_be_made_is_a_clear_error(home):
    home.write_text("a file is in the way")
    with pytest.raises(UserError, match=r"Cannot save .*home"):
        change_settings(volume=10)


def test_a_copy_that_hangs_on_the_lock_is_reported(home, monkeypatch):
    monkeypatch.setattr("game.storage.locks.BRIEF_WAIT_S", 0)
    with FileLock(home / ".lock"), pytest.raises(UserError, match="Another copy"):
        change_settings(volume=10)


def test_each_device_has_its_own_delay():
    delays = with_delay({"Old Cam": 40, "usb cam": 10}, "USB Cam", 0.125)
    assert delays == {"Old Cam": 40, "USB Cam": 125}
    chosen = Settings(camera_delays_ms=delays)
    assert [chosen.camera_delay(name) for name in ("usb CAM", "new", None)] == [0.125, 0, 0]


def test_the_first_camera_stands_in_for_one_that_is_unplugged():
    chosen = Settings(camera="usb\u00a0cam")
    connected = (["Built-in", "USB Cam"], ["Built-in"], [])
    assert [chosen.camera_among(names) for names in connected] == ["USB Cam", "Built-in", None]


def test_a_delay_is_never_saved_beyond_what_can_be_read_back():
    change_settings(sound_delays_ms=with_delay({}, "far away", 7.0))
    assert load_settings().sound_delay("far away") == 1.0


_PLAIN = st.none() | st.booleans() | st.integers() | st.floats() | st.text(max_size=6)
_VALUES = _PLAIN | st.lists(_PLAIN, max_size=2) | st.dictionaries(st.text(max_size=3), _PLAIN, max_size=2)


@settings(max_examples=150, suppress_health_check=[HealthCheck.function_scoped_fixture])
@given(st.dictionaries(st.sampled_from([*NAMES, "version", ""]), _VALUES, max_size=2))
def test_any_file_is_refused_in_words_or_survives_being_saved(document):
    loaded = None
    with suppress(UserError):
        loaded = stored(json.dumps(document))
    if loaded:
        change_settings()
        assert load_settings() == loaded
