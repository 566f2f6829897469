"""Turns where the hands are into how every bone lies."""

from dataclasses import dataclass
from typing import NamedTuple

import numpy as np

from training.studio.figure import OUTWARD, SIDES, Arm, Figure
from training.studio.geometry import (
    Array,
    X,
    Y,
    Z,
    cross,
    dot,
    frame,
    inverse,
    length,
    swing,
    turned,
    unit,
)

FINGERS = ("thumb", "index", "middle", "ring", "pinky")
Bones = dict[str, tuple[Array, Array]]
"""By name: the rotation and the shift that take a resting vertex to its place at each moment."""


class HandMotion(NamedTuple):
    """One row for each moment."""

    palm: Array
    frame: Array
    shape: Array
    """As in `repertoire.Shape`."""


@dataclass(frozen=True)
class Motion:
    torso: Array
    head: Array
    hands: tuple[HandMotion, HandMotion]
    elbow_lift: float | Array
    """A habit, from 0 for elbows that hang to 1 for elbows held out."""


@dataclass(frozen=True)
class Skeleton:
    bones: Bones
    head: Array
    """Moments × (nose, left ear, right ear) × 3."""
    arms: Array
    """Moments × side × (shoulder, elbow, then the hand's 21 joints) × 3."""


def pose(figure: Figure, motion: Motion) -> Skeleton:
    still = np.broadcast_to(np.eye(3), motion.torso.shape)
    neck = figure.joint("head")
    bones: Bones = {
        "torso": (motion.torso, np.zeros((len(still), 3))),
        "hips": (frame(motion.torso[..., 0] * (1, 0, 1) + 0.4 * X, Y), np.zeros((len(still), 3))),
        "head": _moved(motion.head, neck, turned(motion.torso, neck)),
    }
    arms = [_pose_arm(figure, side, motion, bones) for side in range(2)]
    ear = np.array([0.075, -0.01, -0.08])
    face = figure.eyes + np.array([[0, -0.03, 0.035], ear, ear * (-1, 1, 1)])
    head = turned(motion.head[:, None], face) + bones["head"][1][:, None]
    return Skeleton(bones, head, np.stack(arms, axis=1))


def _pose_arm(figure: Figure, side: int, motion: Motion, bones: Bones) -> Array:
    arm, hand, suffix = figure.arms[side], motion.hands[side], SIDES[side]
    upper, lower = arm.elbow - arm.shoulder, arm.hand[0] - arm.elbow
    wrist = hand.palm - hand.frame[..., 0] * length(arm.hand[9] - arm.hand[0]) / 2
    shoulder = turned(motion.torso, arm.shoulder)
    # The shoulder follows a long reach a little.
    pull = np.maximum(wrist - shoulder, (-1, -0.05, -1))
    shoulder = shoulder + 0.12 * pull * (length(pull)[:, None] / 0.55) ** 2
    reach = np.clip(length(wrist - shoulder), 0.3 * length(upper), 0.992 * (length(upper) + length(lower)))
    wrist = shoulder + unit(wrist - shoulder) * reach[:, None]
    elbow = _elbow(arm, side, motion, shoulder, wrist)

    hinge, rest_hinge = cross(elbow - shoulder, wrist - elbow), cross(upper, lower)
    upper_turn = frame(elbow - shoulder, hinge) @ inverse(frame(upper, rest_hinge))
    lower_turn = frame(wrist - elbow, hinge) @ inverse(frame(lower, rest_hinge))
    hand_turn = hand.frame @ arm.hand_frame.T
    twisted = swing(turned(hand_turn, lower), wrist - elbow) @ hand_turn
    across = unit(rest_hinge)
    halfway = frame(wrist - elbow, turned(lower_turn + twisted, across)) @ inverse(frame(lower, across))
    bones[f"clavicle_{suffix}"] = _moved(motion.torso, arm.shoulder, shoulder)
    bones[f"upperarm_{suffix}"] = _moved(upper_turn, arm.shoulder, shoulder)
    for number, turn in enumerate((lower_turn, halfway, twisted)):
        bones[f"lowerarm_{number}_{suffix}"] = _moved(turn, arm.elbow, elbow)
    bones[f"hand_{suffix}"] = _moved(hand_turn, arm.hand[0], wrist)
    joints = _pose_fingers(arm, side, hand, wrist, bones)
    return np.concatenate([np.stack([shoulder, elbow, wrist], axis=1), joints], axis=1)


def _elbow(arm: Arm, side: int, motion: Motion, shoulder: Array, wrist: Array) -> Array:
    """Of the elbow's circle of places, the part that is low, clear of the body and easy on the wrist."""
    upper, lower = length(arm.elbow - arm.shoulder), length(arm.hand[0] - arm.elbow)
    reach = length(wrist - shoulder)[:, None]
    along = (upper**2 - lower**2 + reach**2) / (2 * reach)
    radius = np.sqrt(np.maximum(upper**2 - along**2, 1e-6))
    outward = turned(motion.torso, X * OUTWARD[side])
    axes = frame(wrist - shoulder, 0.6 * outward - Y - 0.2 * motion.torso[..., 2])
    middle = shoulder + axes[..., 0] * along
    angles = np.linspace(-1.7, 1.7, 25)[:, None, None]
    spokes = np.cos(angles) * axes[..., 1] + np.sin(angles) * axes[..., 2]
    elbows = middle + radius * spokes
    bend = 1 - dot(unit(wrist - elbows), motion.hands[side].frame[..., 0])
    lift = dot(elbows - shoulder, Y) / upper
    inside = 0.95 - np.hypot(
        dot(elbows, outward) / abs(arm.shoulder[0]), dot(elbows, motion.torso[..., 2]) / 0.2
    )
    lift += 0.4 * dot(elbows - shoulder, outward) / upper
    cost = 1.4 * bend + (1.6 - motion.elbow_lift) * lift + 12 * np.maximum(inside + 0.12, 0)
    weights = np.exp(-8 * (cost - cost.min(axis=0)))
    return middle + radius * unit((weights[..., None] * spokes).sum(axis=0))


def _pose_fingers(arm: Arm, side: int, hand: HandMotion, wrist: Array, bones: Bones) -> Array:
    """Worked out in the hand's frame: x towards the knuckles, y out of the palm, z across."""
    thumbward = -OUTWARD[side]
    rest = ((arm.hand[1:] - arm.hand[0]) @ arm.hand_frame).reshape(5, 4, 3)
    rest_bones = np.diff(rest, axis=1)
    angles = np.radians(hand.shape[:, :16]).reshape(-1, 4, 4)
    spread, bends = angles[..., :1, None], np.cumsum(angles[..., 1:], axis=-1)[..., None]
    ahead = np.cos(spread) * X + np.sin(spread) * Z * thumbward
    fingers = frame(np.cos(bends) * ahead + np.sin(bends) * Y, cross(ahead, Y))
    rest_hinges = cross(rest_bones[1:, :1], Y)
    thumb = unit(hand.shape[:, 16:].reshape(-1, 3, 3) * (1, 1, thumbward))
    thumb_turns = [swing(rest_bones[0, 0], thumb[:, 0])]
    for bone in (1, 2):
        thumb_turns.append(
            swing(turned(thumb_turns[-1], rest_bones[0, bone]), thumb[:, bone]) @ thumb_turns[-1]
        )
    finger_turns = fingers @ inverse(frame(rest_bones[1:], rest_hinges))
    turns = np.concatenate([np.stack(thumb_turns, axis=1)[:, None], finger_turns], axis=1)
    steps = np.cumsum(turned(turns, rest_bones), axis=2)
    local = rest[:, :1] + np.concatenate([np.zeros_like(steps[:, :, :1]), steps], axis=2)
    joints = wrist[:, None, None] + turned(hand.frame[:, None, None], local)
    turns = hand.frame[:, None, None] @ turns @ arm.hand_frame.T
    shifts = joints[:, :, :3] - turned(turns, arm.hand[1:].reshape(5, 4, 3)[:, :3])
    for finger, name in enumerate(FINGERS):
        for bone in range(3):
            bones[f"{name}_0{bone + 1}_{SIDES[side]}"] = turns[:, finger, bone], shifts[:, finger, bone]
    return joints.reshape(-1, 20, 3)


def _moved(turn: Array, rest_pivot: Array, pivot: Array) -> tuple[Array, Array]:
    return turn, pivot - turned(turn, rest_pivot)
