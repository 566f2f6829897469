"""Draws what a performer is asked to do for the training data."""

from collections.abc import Mapping
from typing import NamedTuple

import numpy as np

from training.studio.acting import Move, Performance, Performer, random_performer
from training.studio.figure import LEFT, Figure
from training.studio.geometry import Array, Random
from training.studio.rig import Motion, Skeleton, pose
from training.studio.stage import Camera, desk_camera, random_camera
from vision.gestures import AIMED, MOVING, NO_GESTURE, SKILLS, THROWS, TWO_TARGETS
from vision.window import key_times, window_span

GESTURES = (*SKILLS, NO_GESTURE, *THROWS)
# Idling takes many forms, and three gestures make up most of every match.
_SHARES = {
    NO_GESTURE: 11.0,
    "ji": 4.5,
    "gun": 1.8,
    "guard": 1.3,
    "reflect": 1.4,
    "sniper": 1.3,
    **dict.fromkeys(MOVING, 1.6),
}
DESK_SHARE = 0.22
HIGHEST_LIFT_M = 0.16
NEAREST_HAND_M = 0.22
CLAPPING_SHARE = 0.7
"""The others come to their move from rest, or from any other pose."""


class Rehearsal(NamedTuple):
    """A take before the bones are posed, which is quicker for many at once."""

    move: Move
    beat_length: float
    times: Array
    progress: Array
    hands_used: list[bool]
    motion: Motion


class Take(NamedTuple):
    move: Move
    beat_length: float
    times: Array
    progress: Array
    hands_used: list[bool]
    skeleton: Skeleton


def cast(figure: Figure, random: Random) -> Performer:
    """Most face the camera; some are turned to a neighbour."""
    facing = (
        random.normal(0, 6) if random.random() < 0.72 else random.choice([-1, 1]) * random.uniform(12, 68)
    )
    return random_performer(figure, random, facing)


def seat(performer: Performer, random: Random) -> Camera:
    """Places a camera. One who sits at a desk raises their gestures to it."""
    if random.random() >= DESK_SHARE:
        return random_camera(performer.figure, random)
    performer.lift = random.uniform(0.3, 1) * HIGHEST_LIFT_M
    return desk_camera(performer.figure, random)


def random_gesture(random: Random, emphasis: Mapping[str, float] | None = None) -> str:
    shares = np.array([_SHARES.get(gesture, 1) * (emphasis or {}).get(gesture, 1) for gesture in GESTURES])
    return GESTURES[random.choice(len(GESTURES), p=shares / shares.sum())]


def random_targets(performer: Performer, gesture: str) -> tuple[float, float]:
    random, facing = performer.random, performer.facing
    left, front, right = -random.uniform(33, 80), random.normal(0, 13), random.uniform(33, 80)
    if gesture in TWO_TARGETS:
        pair = [(left, right), (left, front), (front, right)][random.choice(3, p=(0.6, 0.2, 0.2))]
        if gesture == "mirror" and random.random() < 0.15:
            pair = (front, front)
        low, high = (float(np.clip(aim + 0.7 * facing, -95, 95)) for aim in pair)
        crossed = random.random() < 0.12
        return (high, low) if gesture == "mirror" and (performer.main == LEFT) != crossed else (low, high)
    if abs(facing) > 15:
        return float(np.sign(facing) * random.uniform(max(abs(facing), 30), 88)), 0.0
    aimed = gesture in AIMED or gesture in THROWS
    return (float(random.choice([left, front, right], p=(0.27, 0.46, 0.27))) if aimed else 0.0), 0.0


def act_in_view(performer: Performer, gesture: str, camera: Camera) -> Take | None:
    """Players see themselves on the screen, and find a way to keep their hands in the picture."""
    for _ in range(5):
        take = act(performer, gesture)
        if in_view(take, camera):
            return take
        del performer.manners[gesture]
    return None


def in_view(take: Take, camera: Camera) -> bool:
    if take.move.gesture == NO_GESTURE:
        return True
    moment = 0 if take.move.gesture in MOVING else -1
    palms = camera.project(take.skeleton.arms[moment, take.hands_used, 2:].mean(axis=1))
    places = palms[:, :2] / camera.size
    return bool(((places > 0.02) & (places < 0.99)).all() and (palms[:, 2] > NEAREST_HAND_M).all())


def act(performer: Performer, gesture: str, targets: tuple[float, float] | None = None) -> Take:
    rehearsal = rehearse(performer, gesture, targets)
    return Take(*rehearsal[:-1], pose(performer.figure, rehearsal.motion))


def rehearse(performer: Performer, gesture: str, targets: tuple[float, float] | None = None) -> Rehearsal:
    """One round at a random tempo, seen at about the key times."""
    random = performer.random
    beat_length = 60 / random.choice([100, random.uniform(60, 160)])
    late = float(np.clip(random.normal(0.02, 0.08), -0.22, 0.19))
    # Lateness matters most to a sweep, whose first half is another gesture.
    if gesture != NO_GESTURE and random.random() < performer.tardiness * (2.5 if gesture in MOVING else 1):
        late = random.uniform(0.2, 0.5)
    targets = targets or random_targets(performer, gesture)
    move = Move(gesture, 0.0, targets, late * min(beat_length / 0.6, 1), random.random() < CLAPPING_SHARE)
    times = np.array(key_times(beat_length))
    times = np.sort(np.minimum(times + random.uniform(-0.03, 0.03, len(times)), window_span(beat_length)[1]))
    performance = Performance(performer, [move], beat_length)
    used = [hand is not None for hand in performer.manners[gesture].end] if gesture != NO_GESTURE else []
    return Rehearsal(move, beat_length, times, performance.progress(times), used, performance.at(times))
