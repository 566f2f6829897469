"""The project's own test clips, and pictures and videos made from them."""

from contextlib import closing
from functools import cache
from pathlib import Path

import cv2

from vision.capture.video import VideoFile

SOLO, DUEL = (Path(__file__).parents[1] / "clips" / f"{name}.mp4" for name in ("solo", "duel"))
ROUND, MOVE, RATE = 2.4, 1.2, 15


@cache
def picture_at(clip, seconds):
    with closing(VideoFile(clip)) as video:
        next(time for time in video.times() if time > seconds - 0.01)
        return video.image()


def held_move(clip, number):
    """Rounds count from 1."""
    return picture_at(clip, (number - 1) * ROUND + MOVE + 0.3)


def pictures(clip, seconds):
    with closing(VideoFile(clip)) as video:
        return [video.image() for time, _ in zip(video.times(), range(round(seconds * RATE)), strict=False)]


def write_video(path, images, codec="mp4v"):
    writer = cv2.VideoWriter(str(path), cv2.VideoWriter.fourcc(*codec), RATE, images[0].shape[1::-1])
    for image in images:
        writer.write(image)
    writer.release()
    return path
