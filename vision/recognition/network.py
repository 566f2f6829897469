"""The gesture network, run with numpy. `training.network` is its twin for training.

Each hand is encoded alone, then each frame, and the frames are pooled around a few moments of the move, so
that any frame rate will do and motion shows as the difference between the moments.
"""

from collections.abc import Mapping
from dataclasses import dataclass
from functools import cache

import numpy as np

from models.recogniser import load_recogniser_arrays
from vision.gestures import NO_GESTURE, SKILLS, THROWS
from vision.recognition.arrays import Array, Frames, mirrored
from vision.recognition.features import Features, features_of
from vision.recognition.reading import Aim

WEIGHTS_VERSION = 2
SKILL_CLASSES = (*SKILLS, NO_GESTURE)
THROW_CLASSES = (*THROWS, NO_GESTURE)
AIMS: tuple[Aim, ...] = ("left", "front", "right")
MOMENTS = np.array([-0.85, -0.15, 0.4, 0.9], np.float32)
MOMENT_WIDTHS = np.array([0.3, 0.3, 0.35, 0.3], np.float32)


@dataclass(frozen=True, slots=True, eq=False)
class Prediction:
    """What the network made of one move."""

    skills: Array
    """Probabilities, in the order of `SKILL_CLASSES`."""
    throws: Array
    aims: Array
    """For two targets, the probabilities of left, front and right."""
    embedding: Array
    """Unit vectors for the move and its mirror image, taken before the layers that forget a player's way."""
    hand_shapes: Array
    """The same for the hands alone, as they are held after the beat."""
    unfinished: float = 0.0
    """The probability that the hands were still on their way when the window closed."""


class Network:
    """A committee: every array has the members along its first axis. Outputs are matched by their names."""

    def __init__(self, arrays: Mapping[str, Array]) -> None:
        if arrays["version"] != WEIGHTS_VERSION:
            raise ValueError(f"the weights are of version {arrays['version']}, not {WEIGHTS_VERSION}")
        self._arrays = {
            name: array.astype(np.float32) for name, array in arrays.items() if array.dtype.kind == "f"
        }
        for head, classes in (("skills", SKILL_CLASSES), ("throws", THROW_CLASSES)):
            taught = arrays[f"{head}.classes"].tolist()
            if untaught := [name for name in classes if name not in taught]:
                raise ValueError(f"the weights were not trained on {', '.join(untaught)}")
            for name in (f"{head}.weight", f"{head}.bias"):
                self._arrays[name] = self._arrays[name][:, [taught.index(name) for name in classes]]

    def predict(self, frames: Frames) -> Prediction:
        """The move and its mirror image are both read, so that left-handers are read exactly alike."""
        both = Frames(*map(np.stack, zip(frames, mirrored(frames), strict=True)))
        features = features_of(both)
        hands = self._hands(features)
        moments = self._moments(features, hands)
        move = self._hidden("move", moments)
        skills, throws, aims = (self._layer(name, move).mean(axis=0) for name in ("skills", "throws", "aims"))
        chances = _softmax(skills.mean(axis=0))
        held = np.concatenate(hands[:, :, frames.phase >= 0].sum(axis=2), axis=-1)
        return Prediction(
            chances,
            _softmax(throws.mean(axis=0)),
            _softmax(_joined_aims(aims, SKILL_CLASSES[chances.argmax()])),
            _side_by_side(np.concatenate(moments, axis=-1), np.concatenate(move, axis=-1), 0.6),
            _side_by_side(held.reshape(2, -1), held.sum(axis=1), 0.6),
            float(0.5 + 0.5 * np.tanh(self._layer("unfinished", move).mean() / 2)),
        )

    def _hands(self, features: Features) -> Array:
        return self._hidden("hand", features.hands[None]) * features.has_hand[..., None]

    def _moments(self, features: Features, hands: Array) -> Array:
        lead = hands.shape[:-2]
        layout = np.broadcast_to(features.layout, (*lead, features.layout.shape[-1]))
        frames = self._hidden("frame", np.concatenate([hands.reshape(*lead, -1), layout], axis=-1))
        nearness = -0.5 * ((features.phase[..., None] - MOMENTS) / MOMENT_WIDTHS) ** 2
        weights = _softmax(np.swapaxes(nearness + self._layer("trust", frames), -1, -2))
        return (weights @ frames).reshape(*lead[:-1], -1)

    def _hidden(self, name: str, values: Array) -> Array:
        for depth in (0, 1):
            values = self._layer(f"{name}.{depth}", values)
            values = values * (0.5 + 0.5 * np.tanh(values / 2))
        return values

    def _layer(self, name: str, values: Array) -> Array:
        weight, bias = self._arrays[f"{name}.weight"], self._arrays[f"{name}.bias"]
        rows = values.reshape(len(values), -1, values.shape[-1]) @ weight.swapaxes(1, 2) + bias[:, None]
        return rows.reshape(len(weight), *values.shape[1:-1], -1)


@cache
def shipped_network() -> Network:
    return Network(load_recogniser_arrays())


def _joined_aims(both: Array, gesture: str) -> Array:
    """Two guns are told from left to right, so a mirror also changes their order."""
    seen, in_mirror = both.reshape(2, 2, 3)
    return (seen + in_mirror[:: -1 if gesture == "dual_guns" else 1, ::-1]) / 2


def _side_by_side(first: Array, second: Array, weight: float) -> Array:
    """Unit vectors, in which the second part is `weight` times as long as the first."""
    one, other = (part / np.linalg.norm(part, axis=-1, keepdims=True).clip(1e-6) for part in (first, second))
    return np.concatenate([one, weight * other], axis=-1) / np.float32(np.hypot(1, weight))


def _softmax(scores: Array) -> Array:
    powers = np.exp(scores - scores.max(axis=-1, keepdims=True))
    return powers / powers.sum(axis=-1, keepdims=True)
