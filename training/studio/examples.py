"""Labelled rounds, as the studio stores them for the trainer."""

from collections.abc import Mapping, Sequence
from pathlib import Path
from typing import NamedTuple

import numpy as np

from training.studio.casting import GESTURES, Take
from training.studio.geometry import Array
from training.studio.stage import Camera
from vision.recognition.arrays import Frames, frames_of, mirrored
from vision.tracks import Track

TRUE_JOINTS = 49
_TRUTH_TWINS = [0, 2, 1, *range(26, 49), *range(3, 26)]


class Examples(NamedTuple):
    """Every field has one row for each round. For a real person, what only the studio knows is NaN."""

    frames: Frames
    seen: Array
    """Which of the key times were tracked. The trainer sketches a studio round's others from `truth`."""
    gesture: Array
    targets: Array
    performer: Array
    truth: Array
    """For each frame, the head's three points and then each arm's 23, in metres from the camera."""
    focal_length: Array
    """In pixels."""
    progress: Array
    """For each frame, how much of the move is made, from 0 to 1."""

    def take(self, rows: Array | slice) -> "Examples":
        return Examples(Frames(*(field[rows] for field in self.frames)), *(field[rows] for field in self[1:]))


def studio_example(take: Take, camera: Camera, tracked: Mapping[int, Track], performer: int) -> Examples:
    """`tracked` has the frames that were filmed, by their place among the key times."""
    tracks = [tracked.get(moment, Track(time, camera.size, None)) for moment, time in enumerate(take.times)]
    joints = np.concatenate([take.skeleton.head, take.skeleton.arms.reshape(len(tracks), -1, 3)], axis=1)
    return _one_row(
        frames_of(tracks, take.beat_length),
        [moment in tracked for moment in range(len(tracks))],
        GESTURES.index(take.move.gesture),
        np.array(take.move.targets, np.float32),
        performer,
        np.float32((joints - camera.position) @ camera.axes.T),
        np.float32(camera.focal_length),
        np.float32(take.progress),
    )


def real_example(frames: Frames, seen: Sequence[bool] | Array, gesture: str, performer: int) -> Examples:
    """`frames` has one for each key time, and the move is complete by the last that is `seen`."""

    def unknown(*shape: int) -> Array:
        return np.full(shape, np.nan, np.float32)

    truth, progress = unknown(len(seen), TRUE_JOINTS, 3), np.ones(len(seen), np.float32)
    return _one_row(frames, seen, GESTURES.index(gesture), unknown(2), performer, truth, unknown(), progress)


def _one_row(frames: Frames, *rest: object) -> Examples:
    return Examples(Frames(*(field[None] for field in frames)), *(np.array([field]) for field in rest))


def joined(parts: Sequence[Examples]) -> Examples:
    frames = Frames(*map(np.concatenate, zip(*(part.frames for part in parts), strict=True)))
    return Examples(frames, *map(np.concatenate, zip(*(part[1:] for part in parts), strict=True)))


def mirror_image(examples: Examples) -> Examples:
    truth = examples.truth[:, :, _TRUTH_TWINS] * np.array((-1, 1, 1), np.float32)
    return examples._replace(frames=mirrored(examples.frames), targets=-examples.targets, truth=truth)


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
        np.savez_compressed(file, **arrays)
    partial.replace(path)


def load(path: Path) -> Examples:
    with np.load(path) as file:
        arrays = dict(file)
    arrays["gesture"] = np.array([GESTURES.index(name) for name in arrays["gesture"]])
    return Examples(
        Frames(*(arrays[name] for name in Frames._fields)), *(arrays[name] for name in Examples._fields[1:])
    )
