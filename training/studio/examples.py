"""Labelled rounds, as the studio stores them for the trainer."""

from collections.abc import Sequence
from pathlib import Path
from typing import NamedTuple

import numpy as np

from training.studio.casting import GESTURES, Take
from training.studio.geometry import Array
from training.studio.stage import Camera
from vision.recognition.arrays import Frames


class Examples(NamedTuple):
    """Every field has one row for each round."""

    frames: Frames
    seen: Array
    """Which of the key times were tracked."""
    gesture: Array
    targets: Array
    performer: Array
    truth: Array
    """For each frame, the head's three points and then each arm's 23, in metres from the camera."""

    def take(self, rows: Array | slice) -> "Examples":
        return Examples(Frames(*(field[rows] for field in self.frames)), *(field[rows] for field in self[1:]))


def true_joints(take: Take, camera: Camera) -> Array:
    joints = np.concatenate([take.skeleton.head, take.skeleton.arms.reshape(len(take.times), -1, 3)], axis=1)
    return ((joints - camera.position) @ camera.axes.T).astype(np.float32)


def example(take: Take, frames: Frames, seen: Array, truth: Array, performer: int) -> Examples:
    rest = seen, GESTURES.index(take.move.gesture), take.move.targets, performer, truth
    return Examples(Frames(*(field[None] for field in frames)), *(np.array([field]) for field in rest))


def joined(parts: Sequence[Examples]) -> Examples:
    frames = Frames(*map(np.concatenate, zip(*(part.frames for part in parts), strict=True)))
    return Examples(frames, *map(np.concatenate, zip(*(part[1:] for part in parts), strict=True)))


def save(examples: Examples, path: Path) -> None:
    """Gestures are stored by name, so that adding one leaves the others' files good."""
    arrays = {
        **examples._asdict(),
        **examples.frames._asdict(),
        "gesture": np.array(GESTURES)[examples.gesture],
    }
    del arrays["frames"]
    partial = path.with_suffix(".partial")
    with partial.open("wb") as file:
        np.savez(file, **arrays)
    partial.replace(path)


def load(path: Path) -> Examples:
    with np.load(path) as file:
        arrays = dict(file)
    arrays["gesture"] = np.array([GESTURES.index(name) for name in arrays["gesture"]])
    return Examples(
        Frames(*(arrays[name] for name in Frames._fields)), *(arrays[name] for name in Examples._fields[1:])
    )
