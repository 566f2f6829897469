import queue
import time

import pytest

from game.beat.clock import GameClock
from game.storage.settings import Settings
from game.ui.audio.mixing import Bus, Part
from game.ui.audio.player import SILENCE, Sound
from game.ui.audio.sounds import samples_of
from game.ui.toolkit.scene import Scene
from tests.support.playing import Game
from tests.support.screens import Driver


@pytest.fixture
def clock():
    return GameClock()


@pytest.fixture
def sound(clock):
    sound = Sound(clock)
    sound.open()
    yield sound
    sound.close()


@pytest.fixture
def heard(sound, monkeypatch):
    emitted = queue.SimpleQueue()
    monkeypatch.setattr(sound, "_emit", lambda name: emitted.put((name, time.perf_counter())))
    # A busy machine may wake the thread late, which is not what these tests are about.
    monkeypatch.setattr("game.ui.audio.player.TOO_LATE", 60)
    return lambda: emitted.get(timeout=30)


def test_clicks_sound_in_order_and_never_early_with_no_frame_drawn(sound, heard):
    start = time.perf_counter() + 0.3
    sound.schedule("move", start + 0.05)
    sound.schedule("clap", start)
    (first, at_first), (second, at_second) = heard(), heard()
    assert (first, second) == ("clap", "move")
    assert at_first >= start and at_second >= start + 0.05


def test_a_late_output_is_played_to_ahead_of_time(sound, clock, heard):
    sound.schedule("hold", time.perf_counter() + 100)
    clock.sound_delay_s = 100
    sound.schedule("clap", time.perf_counter() + 100.01)
    assert heard()[0] == "clap"


def test_cancelled_clicks_and_those_missed_in_a_sleep_are_dropped(sound, heard):
    sound.schedule("clap", time.perf_counter() + 0.3)
    sound.cancel()
    sound.schedule("hold", time.perf_counter() - 600)
    sound.schedule("move", time.perf_counter() + 0.35)
    assert heard()[0] == "move"


def test_with_no_device_it_goes_on_in_silence(sound, monkeypatch):
    monkeypatch.setenv("SDL_AUDIODRIVER", "no such driver")
    sound.open()
    sound.prepare(["gun"])
    sound.play("gun")
    sound.schedule("clap", time.perf_counter())
    assert (sound.available, sound.device) == (False, None)


def test_an_output_that_is_unplugged_gives_way_to_the_systems_quietly(sound, capfd):
    sound.open("Headphones left at school")
    assert sound.available and capfd.readouterr().err == ""


def test_headphones_that_are_connected_count_as_another_device(sound, monkeypatch):
    devices = []
    for outputs in (["Speakers"], ["Speakers", "Buds"], ["Speakers"]):
        monkeypatch.setattr("game.ui.audio.player.output_names", outputs.copy)
        sound.follow_outputs()
        devices.append(sound.device)
    assert devices == ["Speakers", "Buds + Speakers", "Speakers"]


def test_the_delay_holds_when_a_projector_joins_but_not_when_the_headphones_leave():
    settings = Settings(sound_delays_ms={"Buds + Speakers": 250, "Speakers": 30})
    outputs = ["Buds + HDMI + Speakers", "HDMI + Speakers", "Speakers", "HDMI", None]
    assert [settings.sound_delay(output) for output in outputs] == [0.25, 0.03, 0.03, 0, 0]


def test_a_tune_loops_until_another_takes_its_place_or_the_music_is_turned_off(sound, monkeypatch):
    made = []
    monkeypatch.setattr("game.ui.audio.player.loop_of", lambda name: made.append(name) or samples_of("win"))
    for tune in ("menu", "menu", "won"):
        sound.loop(tune)
        while sound._loop is None:
            sound.loop(tune)
    assert made == ["menu", "won"] and sound._loop.get_num_channels() == 1
    sound.bus_volumes = {Bus.MUSIC: 0}
    sound.loop("won")
    assert sound._loop is None


def test_menus_and_results_have_a_tune_and_a_match_only_its_own_music():
    with Driver(Scene) as menu:
        menu.wait(0.1)
        assert menu.sound.tune == "menu"
    with Game("keys,keys", "quick") as game:
        game.begin().play("ji", "ji")
        assert game.sound.tune == SILENCE
        game.play("gun", "ji")
        game.wait(6, step=0.2)
        assert game.sound.tune == "won"


def test_music_and_voice_play_at_their_own_shares_of_the_volume(sound, monkeypatch):
    loudness = queue.SimpleQueue()
    monkeypatch.setattr("game.ui.audio.player._play", lambda _, level: loudness.put(level))
    monkeypatch.setattr("game.ui.audio.player.TOO_LATE", 60)
    sound.volume, sound.bus_volumes = 0.8, {Bus.MUSIC: 0.5, Bus.VOICE: 0}
    for bus in (Bus.MUSIC, Bus.VOICE, Bus.EFFECTS):
        sound.perform(Part(bus, time.perf_counter(), samples_of("clap")))
    assert [loudness.get(timeout=30) for _ in range(3)] == [0.4, 0, 0.8]
