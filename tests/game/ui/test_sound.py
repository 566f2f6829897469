import queue
import time

import pytest

from game.beat.clock import GameClock
from game.ui.audio.mixing import Bus, Part
from game.ui.audio.player import Sound
from game.ui.audio.sounds import samples_of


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


def test_music_and_voice_play_at_their_own_shares_of_the_volume(sound, monkeypatch):
    loudness = queue.SimpleQueue()
    monkeypatch.setattr("game.ui.audio.player._play", lambda _, level: loudness.put(level))
    monkeypatch.setattr("game.ui.audio.player.TOO_LATE", 60)
    sound.volume, sound.bus_volumes = 0.8, {Bus.MUSIC: 0.5, Bus.VOICE: 0}
    for bus in (Bus.MUSIC, Bus.VOICE, Bus.EFFECTS):
        sound.perform(Part(bus, time.perf_counter(), samples_of("clap")))
    assert [loudness.get(timeout=30) for _ in range(3)] == [0.4, 0, 0.8]
