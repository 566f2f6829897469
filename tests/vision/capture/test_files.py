"""Videos and photos as people bring them."""

import struct
from contextlib import closing

import cv2
import numpy as np
import pytest
from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st

from tests.support.clips import RATE, SOLO, write_video
from vision.capture import files
from vision.capture.files import is_picture, read_picture
from vision.capture.video import VideoFile, VideoPlayer
from vision.errors import VisionError


def marked(height=48, width=64):
    """White in the upper left corner."""
    image = np.zeros((height, width, 3), np.uint8)
    image[:16, :16] = 255
    return image


def play_through(path):
    with closing(VideoFile(path)) as video:
        frames = [(time, video.image()) for time in video.times()]
        video.check_whole()
    return frames


def refusal(action, path):
    with pytest.raises(VisionError) as caught:
        action(path)
    assert caught.value.values["path"] == path
    return caught.value.key.removeprefix("vision.file.")


def test_a_video_with_a_chinese_name_is_timed_from_its_first_frame(tmp_path):
    path = write_video(tmp_path / "a.mp4", [marked()] * 6).rename(tmp_path / "我的 视频 100%d.mp4")
    assert [time for time, _ in play_through(path)] == pytest.approx(np.arange(6) / RATE)


def test_a_phones_rotation_is_applied(tmp_path):
    path = write_video(tmp_path / "a.mp4", [marked()] * 2)
    content = bytearray(path.read_bytes())
    quarter_turn = struct.pack(">9i", 0, 1 << 16, 0, -1 << 16, 0, 0, 0, 0, 1 << 30)
    matrix = content.rindex(b"tkhd") + 44
    content[matrix : matrix + len(quarter_turn)] = quarter_turn
    path.write_bytes(content)
    _, image = play_through(path)[0]
    assert image.shape[:2] == (64, 48)
    assert image[:12, -12:].min() > 200


def test_a_variable_frame_rate_is_followed(tmp_path):
    animation = cv2.Animation()
    animation.frames = [np.roll(marked(), 8 * step, axis=1) for step in range(5)]
    animation.durations = [30, 30, 200, 100, 30]
    assert cv2.imwriteanimation(str(tmp_path / "a.gif"), animation)
    times = [time for time, _ in play_through(tmp_path / "a.gif")]
    assert times == pytest.approx([0, 0.03, 0.06, 0.26, 0.36])


def test_a_large_video_is_shrunk(tmp_path):
    [(_, image)] = play_through(write_video(tmp_path / "a.mp4", [marked(1920, 1080)]))
    assert image.shape[:2] == (1280, 720)


@pytest.mark.parametrize("content", [b"", b"some words\n" * 99, SOLO.read_bytes()[:40]], ids=len)
@pytest.mark.parametrize("name", ["a.mp4", "a.txt"])
def test_what_is_no_video_is_refused(tmp_path, name, content):
    (tmp_path / name).write_bytes(content)
    assert refusal(VideoFile, tmp_path / name) == "not_video"


def test_a_video_that_breaks_off_says_so(tmp_path):
    (tmp_path / "a.mp4").write_bytes(SOLO.read_bytes()[:50_000])
    assert refusal(play_through, tmp_path / "a.mp4") == "cut_short"


@pytest.mark.parametrize("action", [VideoFile, read_picture, is_picture])
def test_a_missing_file_and_a_folder_are_told_apart(tmp_path, action):
    assert refusal(action, tmp_path / "gone.mp4") == "missing"
    assert refusal(action, tmp_path) == "not_a_file"


def test_a_player_holds_its_first_frame_until_it_is_started(tmp_path):
    source = VideoPlayer(write_video(tmp_path / "a.mp4", [marked(), 0 * marked(), 0 * marked()]))
    assert source.read().image.max() > 200
    start = source.start()
    frames = list(iter(source.read, None))
    source.release()
    assert [frame.time - start for frame in frames] == pytest.approx(np.arange(3) / RATE)
    assert [frame.image.max() > 200 for frame in frames] == [True, False, False]


def test_a_photo_is_turned_upright_by_its_exif(tmp_path):
    exif = b"Exif\0\0II*\0" + struct.pack("<IHHHIII", 8, 1, 0x112, 3, 1, 6, 0)
    jpeg = cv2.imencode(".jpg", marked())[1].tobytes()
    path = tmp_path / "照片 1.jpg"
    path.write_bytes(jpeg[:2] + b"\xff\xe1" + struct.pack(">H", len(exif) + 2) + exif + jpeg[2:])
    image = read_picture(path)
    assert image.shape[:2] == (64, 48)
    assert image[:12, -12:].min() > 200


@pytest.mark.parametrize("kind", [".jpg", ".png", ".bmp", ".tiff", ".webp"])
def test_a_picture_is_known_under_any_name(tmp_path, kind):
    (tmp_path / "saved.dat").write_bytes(cv2.imencode(kind, marked()[..., 0])[1])
    assert is_picture(tmp_path / "saved.dat")
    assert read_picture(tmp_path / "saved.dat").shape == (48, 64, 3)
    assert not is_picture(SOLO)


def test_a_picture_beyond_the_limit_is_refused(tmp_path, monkeypatch):
    monkeypatch.setattr(files, "LARGEST_PICTURE_MB", 1)
    (tmp_path / "a.bmp").write_bytes(cv2.imencode(".bmp", marked(700, 700))[1])
    assert refusal(read_picture, tmp_path / "a.bmp") == "too_large"


@settings(max_examples=40, suppress_health_check=[HealthCheck.function_scoped_fixture])
@given(st.sampled_from([".jpg", ".png"]), st.integers(0, 600), st.binary(max_size=8))
def test_a_damaged_picture_is_read_or_refused(tmp_path, kind, place, damage):
    content = cv2.imencode(kind, marked())[1].tobytes()
    (tmp_path / "a").write_bytes(content[:place] + damage + content[place + 4 :])
    try:
        assert read_picture(tmp_path / "a").shape[2] == 3
    except VisionError as error:
        assert error.key == "vision.file.not_picture"
