"""Rounds that are acted but not filmed: true joints, spoiled roughly as the tracker would spoil them.

A sketch costs a twentieth of a filmed round, so sketches teach the range of each gesture, and filmed rounds
the tracker's own mistakes.
"""

import numpy as np

from training.studio.casting import Take, act_in_view, cast, random_gesture
from training.studio.examples import Examples, example, joined, true_joints
from training.studio.figure import random_figure
from training.studio.geometry import Array, Random, length, rotation
from training.studio.stage import Camera, random_camera
from vision.recognition.arrays import Frames, phase_of
from vision.tracks import BODY_POINTS, LEFT_EAR, NOSE, RIGHT_EAR

FIGURES_A_BATCH = 50
ROUNDS_A_FIGURE = 20


def sketch_batch(seed: int) -> Examples:
    random, parts = np.random.default_rng(seed), []
    for _ in range(FIGURES_A_BATCH):
        figure = random_figure(random)
        for _ in range(ROUNDS_A_FIGURE):
            camera = random_camera(figure, random)
            if take := act_in_view(cast(figure, random), random_gesture(random), camera):
                seen = np.ones(len(take.times), bool)
                parts.append(
                    example(take, _tracked(take, camera, random), seen, true_joints(take, camera), seed)
                )
    return joined(parts)


def _tracked(take: Take, camera: Camera, random: Random) -> Frames:
    count = len(take.times)
    pixels_a_metre = camera.focal_length / camera.position[2]
    joints = take.skeleton.arms[:, :, 2:]
    hands = _misplaced(joints, random)
    seen = camera.project(hands)
    seen[..., 2] = (seen[..., 2] / seen[..., :1, 2] - 1) * camera.focal_length * random.uniform(0.45, 1)
    world = _misplaced(joints, random) @ camera.axes.T * (1, 1, random.uniform(0.6, 1))
    rightness = np.abs(np.array([0, 1]) - random.beta(0.3, 2.5, (count, 2)))
    frames = Frames(
        phase_of(take.times, take.beat_length),
        np.tile(camera.size, (count, 1)),
        np.ones(count, bool),
        _body(take, camera, pixels_a_metre, random),
        _found(camera.project(joints), camera, pixels_a_metre, random),
        seen,
        world - world.mean(axis=2, keepdims=True),
        rightness,
    )
    return Frames(*(field if field.dtype == bool else field.astype(np.float32) for field in frames))


def _lasting_noise(shape: tuple[int, ...], random: Random) -> Array:
    """Most of the tracker's error stays from one frame to the next."""
    return 0.85 * random.normal(size=shape[1:]) + 0.5 * random.normal(size=shape)


def _misplaced(hands: Array, random: Random) -> Array:
    roughness = np.exp(random.normal(0, 0.5, (2, 1, 1)))
    middle = hands.mean(axis=2, keepdims=True)
    turns = rotation(_lasting_noise((len(hands), 2, 3), random) * (9, 9, 4) * roughness[:, 0])
    drift = np.cumsum(_lasting_noise((len(hands), 2, 5, 4, 3), random), axis=3).reshape(len(hands), 2, 20, 3)
    errors = np.concatenate([1.5 * _lasting_noise(middle.shape, random), drift], axis=2)
    return middle + (hands - middle) @ turns * random.normal(0.97, 0.05) + 0.0028 * errors * roughness


def _found(hands: Array, camera: Camera, pixels_a_metre: float, random: Random) -> Array:
    middles = hands.mean(axis=2)
    in_frame = (np.abs(middles[..., :2] / camera.size - 0.5) < 0.5).all(axis=-1)
    gap = length(middles[:, 0, :2] - middles[:, 1, :2]) / pixels_a_metre
    hidden = np.argmax(middles[..., 2].mean(axis=0) + random.normal(0, 0.04, 2))
    chance = np.full(in_frame.shape, 0.08)
    chance[:, hidden] += np.interp(gap, (0.04, 0.08, 0.15), (0.8, 0.4, 0))
    return in_frame & (
        np.where(random.random(chance.shape) < 0.7, random.random(2), random.random(chance.shape)) > chance
    )


def _body(take: Take, camera: Camera, pixels_a_metre: float, random: Random) -> Array:
    arms = take.skeleton.arms
    points = np.zeros((len(arms), BODY_POINTS, 3))
    points[:, [NOSE, LEFT_EAR, RIGHT_EAR]] = take.skeleton.head
    # Shoulder, elbow and wrist, then about the little finger's, the index's and the thumb's first joints.
    points[:, 11:23] = arms[:, :, [0, 1, 2, 20, 8, 5]].swapaxes(1, 2).reshape(len(arms), 12, 3)
    errors = _lasting_noise(points.shape, random) * 0.011
    errors[:, 13:15] *= 2
    errors[:, 15:23] += np.tile(
        _lasting_noise((len(arms), 2, 3), random) * np.exp(random.normal(-4.1, 0.6)), (1, 4, 1)
    )
    body = camera.project(points + errors)
    depth = body[..., 2] - camera.position[2] + 0.05 * _lasting_noise(body.shape[:2], random)
    body[..., 2] = depth * pixels_a_metre * random.uniform(1, 3)
    in_frame = (np.abs(body[..., :2] / camera.size - 0.5) < 0.5).all(axis=-1)
    doubt = random.beta(0.6, 3, BODY_POINTS)
    return np.dstack([body, np.where(in_frame, 1 - doubt, doubt)])
