"""Watches a camera for a few seconds: its rate, its light, the framing, and a driver that mirrors or pans."""

from collections.abc import Iterator, Sequence
from contextlib import closing

import cv2
import numpy as np

from assets.text import text
from game.beat.clock import GameClock
from game.camera.rig import CameraRig
from game.doctor.findings import Finding, found
from models.tracking import TrackingModels
from vision.capture.frames import Frame, Source
from vision.capture.health import LONGEST_REPEAT
from vision.pipeline.framing import SLOWEST_RATE, framing_advice
from vision.pipeline.live import LivePipeline
from vision.tracking.light import DARKEST
from vision.tracks import LEFT_WRIST, RIGHT_WRIST, Image, Track

# In seconds.
WATCH = LONGEST_REPEAT + 1
SAMPLE_INTERVAL = 0.5
PERMISSION_TIMEOUT_S = 15.0

PAN = 0.02
"""Of the picture's width."""
FEWEST_CORNERS = 8


def watch(source: Source, models: TrackingModels | None) -> Iterator[Finding]:
    clock = GameClock()
    with closing(CameraRig.open(source, models, clock)) as rig:
        feed = rig.feed
        frames, tracks = _samples(feed, clock, tracked=models is not None)
    height, width = frames[-1].image.shape[:2]
    rate = feed.frame_rate or 0.0
    if rate < SLOWEST_RATE:
        yield found("warning", "camera.slow", width=width, height=height, rate=rate)
    else:
        yield found("good", "camera.rate", width=width, height=height, rate=rate)
    yield found("warning", "camera.dark") if feed.brightness < DARKEST else found("good", "camera.light")
    if pans([frame.image for frame in frames]):
        yield found("warning", "camera.pans")
    if models is not None:
        yield from judge_player(tracks)


def pans(images: Sequence[Image]) -> bool:
    """Returns whether the background moves in the upper corners, where the player is not."""
    greys = [cv2.cvtColor(image, cv2.COLOR_BGR2GRAY) for image in images if image.shape == images[-1].shape]
    height, width = greys[0].shape
    mask = np.zeros_like(greys[0])
    mask[: height // 2, : width // 5] = mask[: height // 2, -width // 5 :] = 255
    corners = cv2.goodFeaturesToTrack(greys[0], 80, 0.02, 8, mask=mask)
    if corners is None:
        return False
    for grey in greys[1:]:
        moved, followed, _ = cv2.calcOpticalFlowPyrLK(greys[0], grey, corners, corners.copy(), maxLevel=4)
        shifts = np.linalg.norm(moved - corners, axis=-1)[followed == 1]
        if len(shifts) >= FEWEST_CORNERS and np.quantile(shifts, 0.25) > PAN * width:
            return True
    return False


def _samples(feed: LivePipeline, clock: GameClock, *, tracked: bool) -> tuple[list[Frame], list[Track]]:
    """Raises the camera's first fault, but leaves time to answer macOS's question."""
    asked = clock.now()
    frames: list[Frame] = []
    tracks: list[Track] = []
    while len(frames) <= WATCH / SAMPLE_INTERVAL:
        clock.sleep(SAMPLE_INTERVAL)
        fault, track = feed.fault, feed.newest(0)
        being_asked = fault is not None and fault.key == "vision.camera.denied_macos"
        if fault and not (being_asked and clock.now() - asked < PERMISSION_TIMEOUT_S):
            raise fault
        if feed.frame is not None and (track or not tracked):
            frames.append(feed.frame)
            tracks += [track] if track else []
    return frames, tracks


def judge_player(tracks: Sequence[Track]) -> Iterator[Finding]:
    advice = framing_advice([tracks], DARKEST, None)  # Light and rate have their own findings.
    yield Finding("warning", text(advice[0].key)) if advice else found("good", "camera.framed")
    if _frames_raised(tracks, LEFT_WRIST) > _frames_raised(tracks, RIGHT_WRIST) + 2:
        yield found("warning", "camera.mirrored")


def _frames_raised(tracks: Sequence[Track], wrist: int) -> int:
    return sum(bool(track.body.points[wrist, 1] < track.body.centre[1]) for track in tracks if track.body)
