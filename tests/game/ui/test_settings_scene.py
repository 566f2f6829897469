import pytest

from assets.text import text
from game.storage.settings import Settings, change_settings, load_settings, settings_path
from game.ui.audio.mixing import Bus
from game.ui.menu.settings import SettingsScene
from tests.support.screens import Driver, in_every_look


@pytest.fixture(autouse=True)
def cameras(monkeypatch):
    names = ["Integrated Camera", "Logitech HD Pro Webcam C920 (046d:082d)"]
    monkeypatch.setattr("game.ui.screens.camera_names", lambda: names)
    return names


@in_every_look
def test_every_setting_explains_itself(look):
    with Driver(SettingsScene, **look) as game:
        game.check("settings")
        for widget in game.scene.widgets()[:-1]:
            assert widget.hint and game.shows(widget.hint)
            assert game.problems() == []
            game.press("tab")


def test_a_change_is_saved_and_takes_effect_at_once():
    with Driver(SettingsScene) as game:
        for switch in ("Flashes", "Gesture reminders", "Camera mirrors itself"):
            game.click(switch)
        game.click("Volume", across=0.47)
        game.press("right", "down", "left", "down", "left", "down", "down", "right", "right")
        game.app.draw()
        assert (game.app.canvas.flashes, game.sound.volume, game.app.clock.sound_delay_s) == (
            False,
            0.05,
            0.01,
        )
        assert game.sound.bus_volumes == {Bus.MUSIC: 0.85, Bus.VOICE: 0.95}
    assert load_settings() == Settings(
        flashes=False,
        gesture_strip=False,
        camera_mirrored=True,
        volume=5,
        music_volume=85,
        voice_volume=95,
        sound_delays_ms={"test speaker": 10},
    )


def test_each_camera_keeps_its_own_delay(cameras):
    change_settings(camera_delays_ms={cameras[0]: 60})
    with Driver(SettingsScene) as game:
        assert game.widget("Camera delay").value == 60
        game.click("Camera")
        game.press("down", "down", "right")
    assert load_settings().camera_delays_ms == {cameras[0]: 60, cameras[1]: 5}


def test_it_says_which_devices_are_missing(cameras):
    cameras.clear()
    with Driver(SettingsScene) as game:
        game.sound.device, game.sound.available = None, False
        assert game.shows("No camera found") and game.shows("No sound device")


@in_every_look
def test_a_faulty_file_is_explained_and_can_be_set_aside(look, home):
    home.mkdir()
    settings_path().write_text('{"volume": 3')
    with Driver(SettingsScene, **look) as game:
        game.wait(0.1)
        assert game.shows(text("settings.file.faulty"))
        game.check("settings-faulty")
        game.click(text("settings.set_aside"))
        game.click(text("settings.flashes.label"))
    assert load_settings() == Settings(flashes=False)
    assert (home / "settings-old-1.json").read_text() == '{"volume": 3'
