from functools import partial
from itertools import cycle

import pytest

from assets.text import text
from game.storage.settings import load_settings
from game.ui.learn.timing import TimingWizardScene
from tests.support.pupil import Classroom
from tests.support.screens import in_every_look


@pytest.fixture
def wizard(monkeypatch):
    return partial(Classroom, monkeypatch, TimingWizardScene)


def clap_along(game, lag):
    game.pupil.lag = lag
    game.press("return")
    game.wait(9, step=0.2)


@in_every_look
def test_each_delay_is_measured_apart_and_stored_with_its_device(wizard, look):
    with wizard(**look) as game:
        game.app.change_settings(camera_delays_ms={"Laptop camera": 400, "Other": 20})
        game.wait(0.1)
        game.check("timing")
        clap_along(game, lambda: 0.12)
        assert (game.sound.scheduled, game.pupil.watch.arms_only) == ([], True)
        assert game.shows(text("ui.beat.move"))
        game.check("timing-seen")
        game.play_on(step=0.2)
        game.check("timing-camera")
        clap_along(game, lambda: 0.12 + 0.2)
        assert "clap" in dict(game.sound.scheduled)
        assert not game.shows(text("ui.beat.move"))
        game.check("timing-heard")
        game.play_on(step=0.2)
        game.check("timing-sound")
    settings = load_settings()
    assert settings.camera_delays_ms == {"Laptop camera": pytest.approx(120, abs=25), "Other": 20}
    assert settings.sound_delays_ms == {"test speaker": pytest.approx(200, abs=25)}


@pytest.mark.parametrize("delay_ms", [650, 980])
def test_a_sound_delay_as_long_as_the_settings_allow_is_measured(wizard, delay_ms):
    with wizard() as game:
        for lag in (0.15, 0.15 + delay_ms / 1000):
            clap_along(game, lambda lag=lag: lag)
            game.play_on(step=0.2)
    assert load_settings().sound_delays_ms == {"test speaker": pytest.approx(delay_ms, abs=25)}


@pytest.mark.parametrize(("claps", "words"), [(True, "too uneven"), (False, "Only 0 of 12")])
def test_a_noisy_measurement_is_refused(wizard, claps, words):
    with wizard() as game:
        game.pupil.claps = claps
        clap_along(game, cycle((0.0, 0.21, 0.14, 0.07, 0.22, -0.01)).__next__)
        game.play_on(step=0.2)
        assert game.shows(words)
        game.check("timing-refused")
    assert load_settings().camera_delays_ms == {}


def test_with_the_sound_off_only_the_camera_is_measured(wizard):
    with wizard() as game:
        game.app.change_settings(volume=0)
        clap_along(game, lambda: 0.1)
        game.play_on(step=0.2)
        assert game.shows("The sound is off")
        game.press("return")
        assert game.scene is None
