import shutil
import sys
from dataclasses import replace

import numpy as np
import pytest

from assets.text import set_language
from game.beat.bars import Bar
from game.journey.chapters import CHAPTERS
from game.rules import EPIRUS_2
from game.ui.audio.mixing import CEILINGS, Bus, render
from game.ui.audio.music import Tension, loop_of, music_of, tension_of
from game.ui.audio.speech import Voice
from game.ui.audio.synth import RATE, noise
from game.ui.audio.tunes import tunes
from game.ui.stage.playback import Playback
from game.ui.stage.soundtrack import Band, spoken_names
from tests.support.playing import Game
from tests.support.positions import play
from tests.support.wine import not_under_wine

BAR = Bar(0, 0.6)
LOUD_ROUNDS = (
    "thunder>1 tank>2 railgun>3 overload>4 sniper>5 laser_sword>0",
    "ji ji ji ji ji ji",
    "tank>1 tank>2 tank>3 tank>4 tank>5 tank>0",
    "lightning>1 ji lightning>1 gun>4 reflect thunder>0",
)
needs_speech = pytest.mark.skipif(
    sys.platform == "linux" and not shutil.which("espeak-ng"), reason="espeak-ng is not installed"
)


def loud_playback(bpm):
    return Playback(play(*LOUD_ROUNDS, hp=9, ji=20), bpm, rests=False)


def hissing_voice():
    """Louder and longer than any real one."""
    voice = Voice()
    hiss = np.sign(noise(200, 4000, 0.7))
    voice._recorded = {("en", word): hiss for word in spoken_names(EPIRUS_2.skills, EPIRUS_2)}
    return voice


def rms(wave):
    return np.sqrt(np.mean(wave**2))


@pytest.mark.parametrize("bpm", [60, 100, 160])
def test_every_beat_is_heard_within_5_ms_in_the_whole_mix_which_does_not_clip(bpm):
    playback = loud_playback(bpm)
    parts = playback.parts(hissing_voice())
    mix = render(parts, playback.duration)
    assert {part.bus for part in parts} == set(Bus) and np.abs(mix).max() < 1
    mix = mix.mean(axis=1)
    clicks = [part for part in parts if part.bus is Bus.BEAT][: 4 * len(LOUD_ROUNDS)]
    padded, reach = np.pad(mix, RATE), round(0.06 * RATE)
    for number, click in enumerate(clicks):
        due = RATE + round(number * 60 / bpm * RATE)
        attack = click.wave[: round(0.03 * RATE)]
        likeness = np.correlate(padded[due - reach : due + reach + len(attack)], attack)
        assert abs(likeness.argmax() - reach) / RATE < 0.005, (number, click.names)


@pytest.mark.parametrize("bpm", [60, 100, 160])
def test_the_claps_stand_6_db_above_the_music_and_there_is_little_silence(bpm):
    playback = loud_playback(bpm)
    parts = playback.parts()
    length = 4 * len(LOUD_ROUNDS) * 60 / bpm
    music = render((part for part in parts if part.bus is Bus.MUSIC), length)
    for clap in (part for part in parts if part.names == ("clap",)):
        first, count = round(clap.time * RATE), round(0.04 * RATE)
        assert rms(clap.wave[:count]) > 2 * rms(music[first : first + count])
    mix = render(parts, length)[:, 0]
    windows = mix[: len(mix) // 882 * 882].reshape(-1, 882)
    assert np.mean(np.abs(windows).max(axis=1) < 0.01) < 0.1


def test_the_music_builds_with_ji_and_at_the_last_hp():
    start = play(hp=3, ji=0).state

    def tension(**holdings):
        return tension_of(
            start._replace(players=(start.players[0]._replace(**holdings), start.players[1])), start
        )

    assert [tension(), tension(ji=2), tension(ji=5), tension(hp=1)] == list(Tension)
    loudness = [rms(render((music_of(BAR, beat, 0, each) for beat in range(4)), BAR.end)) for each in Tension]
    assert loudness == sorted(set(loudness))
    one_hp = play(mode="quick", hp=1, ji=0).state
    assert tension_of(one_hp, one_hp) is Tension.CALM


def test_every_tune_has_its_own_melody_in_stereo_and_at_one_loudness():
    assert {chapter.place for chapter in CHAPTERS} < tunes().keys()
    assert len({repr(tune.melody[:2]) for tune in tunes().values()}) == len(tunes())
    for name in tunes():
        bar = render((music_of(BAR, beat, 1, Tension.ARMED, name) for beat in range(4)), BAR.end)
        assert 0.03 < rms(bar) < 0.07 and rms(bar[:, 0] - bar[:, 1]) > 0.2 * rms(bar), name


def test_a_band_plays_the_tune_that_it_is_given_and_the_usual_one_for_an_unknown_name():
    start = play().state
    usual, gate, unknown = (
        Band(start, name).play(0, BAR, start).wave for name in ("playground", "gate", "of a later release")
    )
    assert np.array_equal(usual, unknown) and not np.array_equal(usual, gate)


def test_a_loop_joins_its_own_start_without_a_click():
    loop = loop_of("lost")
    assert np.abs(loop[0] - loop[-1]).max() < np.abs(np.diff(loop[-200:], axis=0)).max() * 2 < 0.05


def test_a_live_match_has_music_on_every_beat_as_its_tempo_rises():
    with Game("keys,keys", house=EPIRUS_2.house._replace(rising_tempo=True)) as game:
        game.begin()
        for _ in range(3):
            game.play("ji", "ji")
        clicks = [time for _, time in game.sound.scheduled if time < game.now]
        music = [part for part in game.sound.performed if part.bus is Bus.MUSIC]
        assert [part.time for part in music[: len(clicks)]] == pytest.approx(clicks)
        assert len(music[-1].wave) < len(music[0].wave) and "Thunder" in game.sound.words


def test_the_voice_calls_the_dearest_move_first_and_others_if_there_is_time():
    def called(bpm):
        match = play("ji tank", hp=3, ji=2)
        return [part.names for part in Playback(match, bpm).parts(hissing_voice()) if part.bus is Bus.VOICE]

    assert (called(100), called(160)) == ([("Tank", "Jee")], [("Tank",)])


@needs_speech
@not_under_wine("Wine's PowerShell is a stub, with no voices")
@pytest.mark.parametrize("language", ["en", "zh"] if sys.platform == "linux" else ["en"])
def test_the_systems_speech_says_the_moves(language):
    set_language(language)
    voice, words = Voice(), [*spoken_names(["ji", "thunder"], EPIRUS_2), "--help; 'x'"]
    voice.learn(words).result(60)
    for word in words:
        [part] = voice.calls([word], 0, BAR)
        assert 0.05 < len(part.wave) / RATE < 2 and 0.1 < np.abs(part.wave).max() <= CEILINGS[Bus.VOICE]


def test_with_no_speech_on_the_system_there_is_no_voice(monkeypatch):
    monkeypatch.setenv("PATH", "")
    monkeypatch.setattr("sys.platform", "linux")
    voice = Voice()
    voice.learn(["Gun"]).result(60)
    assert voice.calls(["Gun"], 0, BAR) == []


def test_a_part_that_began_before_the_rendering_is_cut():
    part = music_of(BAR, 0, 0, Tension.CALM)
    assert np.array_equal(render([replace(part, time=-0.1)], 0.2), part.wave[4410 : 4410 + 8820])
