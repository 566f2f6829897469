"""Rounds that are acted but not filmed. The trainer spoils their true joints as the tracker would.

A sketch costs a thirtieth of a filmed round, so sketches teach the range of each gesture, and filmed rounds
the tracker's own mistakes.
"""

from collections.abc import Iterator, Sequence

import numpy as np

from training.studio.casting import Rehearsal, Take, cast, in_view, random_gesture, rehearse, seat
from training.studio.examples import Examples, joined, studio_example
from training.studio.figure import Figure, random_figure
from training.studio.geometry import Random
from training.studio.rig import HandMotion, Motion, Skeleton, pose
from training.studio.stage import Camera

FIGURES_A_BATCH = 25
PERFORMERS_A_FIGURE = 8
ROUNDS_A_PERFORMER = 5
TARDINESS = 0.14


def sketch_batch(seed: int) -> Examples:
    random, parts = np.random.default_rng(seed), []
    for _ in range(FIGURES_A_BATCH):
        figure = random_figure(random)
        rehearsals, cameras = zip(*_rehearsals(figure, random), strict=True)
        for take, camera in zip(_posed(figure, rehearsals), cameras, strict=True):
            if in_view(take, camera):
                parts.append(studio_example(take, camera, {}, seed))
    return joined(parts)


def _rehearsals(figure: Figure, random: Random) -> Iterator[tuple[Rehearsal, Camera]]:
    for _ in range(PERFORMERS_A_FIGURE):
        performer = cast(figure, random)
        performer.tardiness = TARDINESS
        camera = seat(performer, random)
        for _ in range(ROUNDS_A_PERFORMER):
            gesture = random_gesture(random)
            performer.manners.pop(gesture, None)
            yield rehearse(performer, gesture), camera


def _posed(figure: Figure, rehearsals: Sequence[Rehearsal]) -> Iterator[Take]:
    """All in one call, since posing costs much the same for any number of moments."""
    motions, moments = [each.motion for each in rehearsals], len(rehearsals[0].times)
    left, right = (
        HandMotion(*map(np.concatenate, zip(*(motion.hands[side] for motion in motions), strict=True)))
        for side in (0, 1)
    )
    whole = Motion(
        np.concatenate([motion.torso for motion in motions]),
        np.concatenate([motion.head for motion in motions]),
        (left, right),
        np.array([motion.elbow_lift for motion in motions]).repeat(moments),
    )
    skeleton = pose(figure, whole)
    for number, rehearsal in enumerate(rehearsals):
        own = slice(number * moments, (number + 1) * moments)
        yield Take(*rehearsal[:-1], Skeleton({}, skeleton.head[own], skeleton.arms[own]))
