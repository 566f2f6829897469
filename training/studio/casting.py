"""Draws what a performer is asked to do for the training data."""

from collections.abc import Collection
from dataclasses import dataclass

import numpy as np

from training.studio.acting import Move, Performance, Performer, random_performer
from training.studio.figure import LEFT, Figure
from training.studio.geometry import Array, Random
from training.studio.rig import Skeleton, pose
from training.studio.stage import Camera
from vision.gestures import AIMED, MOVING, NO_GESTURE, SKILLS, THROWS, TWO_TARGETS
from vision.window import key_times, window_span

GESTURES = (*SKILLS, NO_GESTURE, *THROWS)
# Idling takes many forms, and three gestures make up most of every match.
_SHARES = {NO_GESTURE: 5.0, "ji": 1.8, "gun": 1.5, "guard": 1.3}


@dataclass(frozen=True)
class Take:
    move: Move
    beat_length: float
    times: Array
    skeleton: Skeleton


def cast(figure: Figure, random: Random) -> Performer:
    """Most face the camera; some are turned to a neighbour."""
    facing = (
        random.normal(0, 6) if random.random() < 0.65 else random.choice([-1, 1]) * random.uniform(12, 68)
    )
    return random_performer(figure, random, facing)


def random_gesture(random: Random, doubled: Collection[str] = ()) -> str:
    shares = np.array([_SHARES.get(gesture, 1) * (1 + (gesture in doubled)) for gesture in GESTURES])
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
        if gesture == NO_GESTURE or _in_view(take, performer, camera):
            return take
        del performer.manners[gesture]
    return None


def _in_view(take: Take, performer: Performer, camera: Camera) -> bool:
    used = [hand is not None for hand in performer.manners[take.move.gesture].end]
    moment = len(take.times) // 2 if take.move.gesture in MOVING else -1
    palms = camera.project(take.skeleton.arms[moment, used, 2:].mean(axis=1))[:, :2] / camera.size
    return bool(((palms > 0.03) & (palms < 0.95)).all())


def act(performer: Performer, gesture: str, targets: tuple[float, float] | None = None) -> Take:
    """One round at a random tempo, seen at about the key times."""
    random = performer.random
    beat_length = 60 / random.choice([100, random.uniform(60, 160)])
    late = float(np.clip(random.normal(0.01, 0.075), -0.2, 0.17)) * min(beat_length / 0.6, 1)
    move = Move(gesture, 0.0, targets or random_targets(performer, gesture), late, random.random() < 0.85)
    times = np.array(key_times(beat_length))
    times = np.sort(np.minimum(times + random.uniform(-0.03, 0.03, len(times)), window_span(beat_length)[1]))
    motion = Performance(performer, [move], beat_length).at(times)
    return Take(move, beat_length, times, pose(performer.figure, motion))
