"""An exception in any thread is shown to the player, logged and survived, and the match is kept."""

import subprocess
import sys

import pytest

from game import log
from game.background import in_background
from game.beat.clock import GameClock
from game.cli.main import main
from game.play.live_match import LiveMatch
from game.storage.matches import interrupted
from game.ui.audio.player import Sound
from game.ui.match.pause import PauseScene
from game.ui.match.ready import ReadyScene
from game.ui.match.scene import MatchScene
from game.ui.match.start import start_match
from game.ui.profiles.scene import ProfilesScene
from tests.support.clips import SOLO, held_move
from tests.support.playing import Game, setup_for
from tests.support.screens import Driver
from tests.support.simulation import SimulatedMachine
from tests.support.tracking import tracking_models
from tests.support.webcam import Webcam, wait_for
from vision.capture.health import StreamHealth
from vision.pipeline.presence import PresenceMonitor
from vision.tracking.messages import TrackerConfig
from vision.tracking.process import TrackerProcess


@pytest.fixture(autouse=True)
def _log():
    log.start_log()


def logged():
    return log.log_path().read_text(encoding="utf-8")


def fail(*_, **__):
    raise ZeroDivisionError("planted")


def test_the_capture_and_tracking_threads_pause_the_match_and_come_back(monkeypatch):
    tracking_models()
    Webcam(monkeypatch, held_move(SOLO, 1))
    with Driver(clock=GameClock()) as game:
        start_match(game.app, setup_for("camera,cpu", bpm=60))
        game.until(lambda: isinstance(game.scene, ReadyScene) and game.widget("Start").enabled)
        game.click("Start")
        for owner, words in ((StreamHealth, "Reading the camera failed"), (PresenceMonitor, "The tracker")):
            with monkeypatch.context() as patch:
                patch.setattr(owner, "see", fail)
                game.until(lambda words=words: isinstance(game.scene, PauseScene) and game.shows(words))
            game.until(lambda: not game.scene.live.trouble())
            if isinstance(game.scene, PauseScene):
                game.click("Continue")
            assert isinstance(game.scene, MatchScene)
    assert "capture" in logged() and "tracking" in logged()
    assert logged().count("ZeroDivisionError: planted") >= 2


def test_the_saving_thread_says_so_and_the_next_save_holds_every_round(monkeypatch):
    with Game("keys,keys").begin() as game:
        with monkeypatch.context() as patch:
            patch.setattr("game.storage.matches.save_match", fail)
            game.play("ji", "ji")
            game.until(lambda: game.shows("planted"))
        game.play("ji", "guard")
    assert len(interrupted().match.rounds) == 2
    assert "ZeroDivisionError: planted" in logged()


def test_the_sound_thread_says_so_and_plays_the_next_sound(monkeypatch):
    clock, played = GameClock(), []
    sound = Sound(clock)
    with Driver(ProfilesScene) as game:
        game.app.sound = sound
        monkeypatch.setattr(sound, "_emit", fail)
        game.until(lambda: sound.schedule("clap", clock.now()) or game.shows("The sound failed"))
        monkeypatch.setattr(sound, "_emit", played.append)
        wait_for(lambda: sound.schedule("move", clock.now()) or "move" in played)
    assert "ZeroDivisionError: planted" in logged()


def test_a_background_job_says_so_and_the_screen_stays(monkeypatch):
    monkeypatch.setattr("game.storage.profiles.list_profiles", fail)
    with Driver(ProfilesScene) as game:
        game.until(lambda: game.shows("planted"))
        assert isinstance(game.scene, ProfilesScene)
    assert in_background(fail).exception().key == "fault.background"
    assert "ZeroDivisionError: planted" in logged()


def test_a_crash_of_the_main_thread_is_one_line_and_the_match_can_be_resumed(monkeypatch, capsys):
    SimulatedMachine(monkeypatch.setattr)
    update = LiveMatch.update
    monkeypatch.setattr(
        LiveMatch, "update", lambda live, now: (fail if live.match.rounds else update)(live, now)
    )
    assert main(["play", "--players", "keys,cpu", "--bpm", "160"]) == 1
    [line] = capsys.readouterr().err.splitlines()
    assert "planted" in line and str(log.log_path()) in line
    assert "Traceback" in logged() and interrupted().match.rounds


def test_the_trackers_own_traceback_is_logged():
    process = TrackerProcess()
    with pytest.raises(Exception, match="does not work"):
        process.set_up(TrackerConfig(None))
    wait_for(lambda: "Traceback" in logged())
    process.close()


def test_a_native_crash_leaves_its_stack():
    script = "from game import log; log.start_log(); log.log_versions(); log.faulthandler._sigsegv()"
    assert subprocess.run([sys.executable, "-c", script], capture_output=True).returncode
    assert "most recent call first" in logged()


def test_the_log_stays_small(monkeypatch):
    monkeypatch.setattr(log, "LARGEST_BYTES", 1000)
    log.start_log()
    for _ in range(200):
        log.log_versions()
    sizes = [path.stat().st_size for path in log.log_path().parent.iterdir()]
    assert len(sizes) == 3 and max(sizes) <= 1000
