"""Videos whose pixels are not square, or whose sound outlasts the picture."""

from contextlib import closing
from fractions import Fraction

import av
import numpy as np
import pytest

from vision.capture.video import VideoFile, VideoPlayer
from vision.clock import Clock
from vision.errors import VisionError


def write(path, seconds=2, sound_seconds=0, pixel_aspect=1):
    grain = np.random.default_rng(0)
    with av.open(path, "w") as container:
        video = container.add_stream("mpeg4", 10, width=96, height=96)
        video.codec_context.sample_aspect_ratio = Fraction(pixel_aspect)
        sound = container.add_stream("pcm_s16le", 8000, layout="mono") if sound_seconds else None
        for tenth in range(10 * max(seconds, sound_seconds)):
            if tenth < 10 * seconds:
                container.mux(
                    video.encode(av.VideoFrame.from_ndarray(grain.integers(0, 255, (96, 96, 3), "u1")))
                )
            if sound:
                samples = av.AudioFrame.from_ndarray(np.zeros((1, 800), np.int16), layout="mono")
                samples.sample_rate, samples.pts = 8000, 800 * tenth
                container.mux(sound.encode(samples))
        container.mux(video.encode())
    return path


def read_through(path):
    with closing(VideoFile(path)) as video:
        frames = len(list(video.times()))
        video.check_whole()
    return frames


def cut_short(path):
    path.write_bytes(path.read_bytes()[: path.stat().st_size // 3])
    return path


@pytest.mark.parametrize(("pixel_aspect", "shape"), [(2, (96, 192)), (0.5, (192, 96)), (1, (96, 96))])
def test_pixels_are_made_square(tmp_path, pixel_aspect, shape):
    with closing(VideoFile(write(tmp_path / "wide.mp4", pixel_aspect=pixel_aspect))) as video:
        assert video.image().shape[:2] == shape


def test_a_longer_sound_track_is_no_damage_and_a_cut_still_is(tmp_path):
    assert read_through(write(tmp_path / "long.mkv", sound_seconds=9)) == 20
    with pytest.raises(VisionError, match="breaks off"):
        read_through(cut_short(write(tmp_path / "cut.mkv", 9, sound_seconds=9)))


def test_a_video_that_stands_in_for_the_camera_knows_why_it_ended_early(tmp_path, monkeypatch):
    monkeypatch.setattr(Clock, "sleep", lambda *_: None)
    for path, damaged in (
        (write(tmp_path / "a.mkv"), False),
        (cut_short(write(tmp_path / "b.mkv", 9)), True),
    ):
        player = VideoPlayer(path)
        player.start()
        while player.read():
            pass
        player.release()
        assert bool(player.damage) == damaged
