"""The baseline: MediaPipe's hand and pose tasks on every whole frame, then drawing, on one thread.

`python -m benchmarks.plain_loop VIDEO` runs it over a two-player video, as a process of its own.
"""

import os
import sys
from collections.abc import Iterable, Sequence
from contextlib import closing
from itertools import count
from pathlib import Path
from typing import Any

import cv2
import mediapipe as mp
import numpy as np
import pygame
from mediapipe.tasks.python import BaseOptions
from mediapipe.tasks.python import vision as tasks

from models.bundles import POSE, read_bundle
from models.tracking import load_tracking_models, models_folder
from vision.capture.frames import Frame
from vision.capture.video import VideoFile
from vision.tracking.hand_assignment import share_hands
from vision.tracking.wrists import assign_hands
from vision.tracks import BODY_POINTS, Body, Hand, Image, Points, Track

FRAME_STEP_MS = 33


class PlainLoop:
    def __init__(self, players: int) -> None:
        models = load_tracking_models()
        whole_pose = read_bundle(models_folder() / POSE) or models.pose
        video = tasks.RunningMode.VIDEO
        self._players = players
        self._timestamps = count(0, FRAME_STEP_MS)
        self._pose = tasks.PoseLandmarker.create_from_options(
            tasks.PoseLandmarkerOptions(BaseOptions(model_asset_buffer=whole_pose), video, players)
        )
        self._hands = tasks.HandLandmarker.create_from_options(
            tasks.HandLandmarkerOptions(BaseOptions(model_asset_buffer=models.hands), video, 2 * players)
        )

    def track(self, frame: Frame) -> list[Track]:
        """One track a player. A hand goes to the nearest wrist, and a body to its half of the picture."""
        height, width = frame.image.shape[:2]
        picture = mp.Image(mp.ImageFormat.SRGB, cv2.cvtColor(frame.image, cv2.COLOR_BGR2RGB))
        timestamp, pixels = next(self._timestamps), np.array((width, height, width), np.float32)
        poses = self._pose.detect_for_video(picture, timestamp).pose_landmarks
        found = self._hands.detect_for_video(picture, timestamp)
        bodies = [_body(marks[:BODY_POINTS], pixels) for marks in poses]
        hands = [
            Hand(_array(marks) * pixels, _array(world), abs((side.category_name == "Left") - side.score))
            for marks, world, (side,) in zip(
                found.hand_landmarks, found.hand_world_landmarks, found.handedness, strict=True
            )
        ]
        tracks = [Track(frame.time, (width, height), None)] * self._players
        for body, own in zip(bodies, share_hands([hands], bodies), strict=True):
            seat = int(np.clip(body.centre[0] / width * self._players, 0, self._players - 1))
            tracks[seat] = Track(frame.time, (width, height), body, *assign_hands(own, body))
        return tracks

    def close(self) -> None:
        self._pose.close()
        self._hands.close()


def draw(image: Image, tracks: Iterable[Track | None]) -> None:
    """The picture with dots on the hands, in a window that needs no display."""
    os.environ["SDL_VIDEODRIVER"] = "dummy"
    size = image.shape[1], image.shape[0]
    window = pygame.display.get_surface() or pygame.display.set_mode(size)
    window.blit(pygame.image.frombuffer(image.data, size, "BGR"))
    for hand in (hand for track in tracks if track for hand in (track.left, track.right) if hand):
        for point in hand.points[:, :2].tolist():
            pygame.draw.circle(window, "white", point, 3)
    pygame.display.flip()


def _array(marks: Sequence[Any]) -> Points:
    return np.array([(mark.x, mark.y, mark.z) for mark in marks], np.float32)


def _body(marks: Sequence[Any], pixels: Points) -> Body:
    return Body(_array(marks) * pixels, np.array([mark.visibility for mark in marks], np.float32))


def main(path: Path) -> None:
    with closing(PlainLoop(2)) as loop, closing(VideoFile(path)) as video:
        for time in video.times():
            frame = Frame(video.image(), time)
            draw(frame.image, loop.track(frame))


if __name__ == "__main__":
    main(Path(sys.argv[1]))
