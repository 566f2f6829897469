"""Vectors and rotations. Every function takes any number of leading axes, such as time.

The stage is in metres: x is to the performer's left, y is up and z is towards the camera.
"""

from typing import Any

import cv2
import numpy as np
from numpy.typing import ArrayLike, NDArray
from scipy.spatial.transform import Rotation

Array = NDArray[Any]
Random = np.random.Generator

X, Y, Z = np.eye(3)


def unit(vector: Array) -> Array:
    return vector / np.maximum(length(vector)[..., None], 1e-9)


def length(vector: Array) -> Array:
    return np.sqrt(dot(vector, vector))


def dot(first: Array, second: Array) -> Array:
    return (first * second).sum(axis=-1)


def cross(first: Array, second: Array) -> Array:
    """Several times as fast as numpy's on arrays this small."""
    return first[..., [1, 2, 0]] * second[..., [2, 0, 1]] - first[..., [2, 0, 1]] * second[..., [1, 2, 0]]


def frame(axis: Array, hint: Array) -> Array:
    """The rotation whose first column is `axis` and whose second is as near `hint` as it can be."""
    first = unit(axis)
    second = unit(hint - first * dot(hint, first)[..., None])
    return np.stack(np.broadcast_arrays(first, second, cross(first, second)), axis=-1)


def inverse(rotation: Array) -> Array:
    return np.swapaxes(rotation, -1, -2)


def turned(rotation: Array, vector: Array) -> Array:
    return (rotation @ vector[..., None])[..., 0]


def rotation(degrees: ArrayLike) -> Array:
    """From a rotation vector: its direction is the axis and its length the angle."""
    if np.ndim(degrees) == 1:  # Twenty times as fast.
        return cv2.Rodrigues(np.radians(np.asarray(degrees, float)))[0]
    return Rotation.from_rotvec(degrees, degrees=True).as_matrix()


def swing(start: Array, end: Array) -> Array:
    """The smallest rotation that takes one direction to another."""
    hinge = cross(start, end) + 1e-7
    return frame(end, hinge) @ inverse(frame(start, hinge))


def eased(times: Array, start: float, end: float) -> Array:
    """From 0 to 1 with the least jerk, as a reaching arm moves."""
    part = np.clip((times - start) / max(end - start, 1e-3), 0, 1)
    return part**3 * (10 - 15 * part + 6 * part**2)
