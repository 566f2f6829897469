"""Videos whose pixels are not square, or whose sound outlasts the picture."""

import subprocess
from contextlib import closing

import pytest
from imageio_ffmpeg import get_ffmpeg_exe

from vision.capture.video import VideoFile, VideoPlayer
from vision.clock import Clock
from vision.errors import VisionError


def write(path, seconds=2, sound_seconds=0, pixel_aspect=1):
    picture = [
        "-f",
        "lavfi",
        "-i",
        f"testsrc=d={seconds}:s=96x96:r=10,noise=alls=80:allf=t,setsar={pixel_aspect}",
    ]
    sound = ["-f", "lavfi", "-i", f"sine=d={sound_seconds}"] if sound_seconds else []
    subprocess.run([get_ffmpeg_exe(), "-v", "error", *picture, *sound, "-c:v", "mpeg4", path], check=True)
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
