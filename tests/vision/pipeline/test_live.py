"""From a device to move windows, through the real tracker."""

import time
from dataclasses import replace

import pytest

from tests.support.clips import DUEL, SOLO, held_move, pictures, write_video
from tests.support.tracking import tracking_models
from tests.support.webcam import Webcam, wait_for
from vision.capture.camera import Camera
from vision.capture.video import VideoPlayer
from vision.errors import VisionError
from vision.pipeline.live import LivePipeline
from vision.recognition.recogniser import Recogniser
from vision.tracking import supervisor
from vision.tracking.messages import TrackerConfig
from vision.tracking.process import TrackerProcess
from vision.window import window_span

BEAT = 0.6
QUICK = ("ji", "gun", "guard")


@pytest.fixture
def webcam(monkeypatch):
    return Webcam(monkeypatch, held_move(SOLO, 3))


@pytest.fixture
def processes(monkeypatch):
    started = []
    monkeypatch.setattr(supervisor, "TrackerProcess", lambda: started.append(TrackerProcess()) or started[-1])
    return started


def read_next_move(camera):
    beat_time = time.perf_counter() + BEAT
    camera.expect(beat_time, BEAT)
    assert camera.window(0, beat_time, BEAT) is None
    return Recogniser().read(wait_for(lambda: camera.window(0, beat_time, BEAT)), QUICK).gesture


def test_a_video_gives_two_windows_that_later_frames_do_not_change(tmp_path):
    video = write_video(tmp_path / "round.mp4", pictures(DUEL, 2.0))
    with LivePipeline(VideoPlayer(video), tracking_models(), 2) as camera:
        assert camera.advice()[0].blocking
        wait_for(lambda: camera.ready)
        beat_time = camera.start() + 2 * BEAT
        camera.expect(beat_time, BEAT)
        windows = [wait_for(lambda: camera.window(0, beat_time, BEAT)), camera.window(1, beat_time, BEAT)]
        wait_for(lambda: camera.ended)
        later = camera.window(0, beat_time, BEAT)
        assert camera.fault is None
    opens, closes = window_span(BEAT)
    times = [[track.time for track in window.tracks] for window in (*windows, later)]
    assert times[0] == times[1] == times[2]
    assert opens <= times[0][0] < 0 < times[0][-1] <= closes
    assert windows[0].tracks[-1].body.centre[0] < windows[1].tracks[-1].body.centre[0]


def test_play_goes_on_after_the_cable_is_pulled_and_after_the_tracker_dies(webcam, processes):
    with LivePipeline(Camera(), tracking_models()) as camera:
        wait_for(lambda: camera.ready)
        assert read_next_move(camera) == "guard"

        webcam.plugged_in = False
        assert wait_for(lambda: camera.fault).key == "vision.camera.unplugged"
        webcam.plugged_in = True
        wait_for(lambda: not camera.fault)

        processes[0].kill()
        assert wait_for(lambda: camera.fault).key == "vision.tracker.restarting"
        wait_for(lambda: not camera.fault)
        assert read_next_move(camera) == "guard"
    assert len(processes) == 2
    wait_for(lambda: not webcam.in_use)


def test_a_tracker_that_cannot_start_says_why(webcam):
    with LivePipeline(Camera(), replace(tracking_models(), pose=b"no model")) as camera:
        fault = wait_for(lambda: (fault := camera.fault) and fault.key == "vision.tracker.failed" and fault)
        assert not camera.ready
    assert "not a zip file" in fault.values["reason"]


def test_a_tracker_that_hangs_is_ended(monkeypatch):
    monkeypatch.setattr("vision.tracking.process.START_TIMEOUT_S", 0.01)
    process = TrackerProcess()
    with pytest.raises(VisionError, match="The tracker stopped"):
        process.set_up(TrackerConfig(tracking_models()))
    process.close()
