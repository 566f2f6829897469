"""The camera, the light and the room."""

from dataclasses import dataclass, field
from functools import cache

import cv2
import numpy as np

from training.studio.figure import Figure
from training.studio.geometry import Array, Random, Y, frame, rotation, unit
from vision.tracks import Image

_SPARE_ROWS = 256
# Metres of an adult that the picture spans: at a laptop, a step back, two players, and across a room.
_VIEW_HEIGHTS = ((0.6, 0.9), (0.9, 1.3), (1.3, 1.8), (1.8, 3.6))


@dataclass(frozen=True)
class Camera:
    position: Array
    looks_at: Array
    field_of_view: float = 45.0
    """From top to bottom, in degrees."""
    size: tuple[int, int] = (640, 480)
    roll: float = 0.0

    @property
    def axes(self) -> Array:
        """Rows: right and down in the image, and away from the camera."""
        ahead, up, right = frame(self.looks_at - self.position, rotation([0, 0, self.roll]) @ Y).T
        return np.array([right, -up, ahead])

    @property
    def focal_length(self) -> float:
        return self.size[1] / 2 / float(np.tan(np.radians(self.field_of_view / 2)))

    def project(self, points: Array) -> Array:
        """To x and y in pixels, and depth in metres."""
        seen = (points - self.position) @ self.axes.T
        pixels = seen[..., :2] / seen[..., 2:] * self.focal_length + np.array(self.size) / 2
        return np.concatenate([pixels, seen[..., 2:]], axis=-1)


@dataclass(frozen=True)
class Light:
    direction: Array = field(default_factory=lambda: unit(np.array([-0.35, 0.5, 1.0])))
    ambient: float = 0.62
    tint: Array = field(default_factory=lambda: np.ones(3))


@dataclass(frozen=True)
class Sensor:
    gain: float = 1.0
    noise: float = 1.5
    resolution: float = 1.0
    """The share of the frame's pixels, each way, that hold detail."""

    def expose(self, image: Image, random: Random) -> Image:
        height, width = image.shape[:2]
        small = cv2.resize(image, None, fx=self.resolution, fy=self.resolution, interpolation=cv2.INTER_AREA)
        soft = cv2.GaussianBlur(cv2.resize(small, (width, height)), (3, 3), 0.6)
        top = random.integers(_SPARE_ROWS)
        noise = _grain(width, height)[top : top + height]
        return np.asarray(cv2.addWeighted(soft, self.gain, noise, self.noise, 0, dtype=cv2.CV_8U), np.uint8)


@cache
def _grain(width: int, height: int) -> Array:
    """Fresh noise for each frame would cost a quarter as much as drawing it."""
    return np.random.default_rng(0).standard_normal((height + _SPARE_ROWS, width, 3), np.float32)


def desk_camera(figure: Figure, random: Random) -> Camera:
    """A laptop at arm's length: head and shoulders, with the hands large, near and at the picture's edge."""
    distance, field_of_view = random.uniform(0.62, 0.95) * figure.size, random.uniform(36, 54)
    view_height = 2 * distance * np.tan(np.radians(field_of_view / 2))
    bottom = max(figure.eyes[1] + random.uniform(0.02, 0.22) - view_height, -0.38 * figure.size)
    aside = random.normal(0, 0.06)
    position = np.array([aside, random.uniform(-0.16, 0.12), distance])
    looks_at = np.array([aside, min(bottom, -0.12 * figure.size) + view_height / 2, 0])
    size = (640, 360) if random.random() < 0.5 else (640, 480)
    return Camera(position, looks_at, field_of_view, size, random.normal(0, 2))


def random_camera(figure: Figure, random: Random) -> Camera:
    """From a laptop that cuts off the elbows, to one across the room for two players."""
    span = _VIEW_HEIGHTS[random.choice(len(_VIEW_HEIGHTS), p=(0.2, 0.47, 0.26, 0.07))]
    view_height = random.uniform(*span) * figure.size
    field_of_view = random.uniform(30, 58)
    distance = max(view_height / 2 / np.tan(np.radians(field_of_view / 2)), 0.9 * figure.size)
    top = figure.eyes[1] + random.uniform(0.04, 0.16) + random.uniform(0, 0.3) * max(view_height - 0.7, 0)
    if random.random() < 0.05:  # The screen is tilted down, and cuts the head.
        top -= random.uniform(0.08, 0.22)
    aside = random.uniform(-0.45, 0.45) * max(view_height - 0.7, 0.1)
    position = np.array([aside, random.normal(0.02, 0.15) * max(distance, 1) ** 0.7, distance])
    return Camera(
        position, np.array([aside, top - view_height / 2, 0]), field_of_view, roll=random.normal(0, 2)
    )


def random_light(random: Random) -> Light:
    direction = unit(np.array([random.uniform(-1, 1), random.uniform(-0.1, 1.1), random.uniform(0.5, 1)]))
    warmth = random.normal(0, 0.05)
    tint = np.array([1 + warmth, 1, 1 - warmth]) * random.uniform(0.85, 1.15)
    return Light(direction, random.uniform(0.4, 0.85), tint)


def random_sensor(random: Random) -> Sensor:
    return Sensor(
        random.uniform(0.3, 0.7) if random.random() < 0.2 else random.uniform(0.85, 1.1),
        random.uniform(5, 12) if random.random() < 0.15 else random.uniform(0.5, 3),
        random.uniform(0.4, 0.7) if random.random() < 0.3 else 1.0,
    )


def random_room(size: tuple[int, int], random: Random) -> Image:
    """A wall with doors, posters and shelves on it, out of focus."""
    width, height = size
    room = np.full((height, width, 3), random.uniform(70, 215) + random.normal(0, 12, 3), np.float32)
    for _ in range(random.integers(3, 14)):
        left, top = int(random.uniform(-0.1, 1) * width), int(random.uniform(-0.1, 0.9) * height)
        right, bottom = (
            left + int(random.uniform(0.05, 0.3) * width),
            top + int(random.uniform(0.1, 0.7) * height),
        )
        colour = random.uniform(30, 220) + random.normal(0, 25, 3)
        cv2.rectangle(room, (left, top), (right, bottom), colour.tolist(), cv2.FILLED)
        if random.random() < 0.4:
            for book in range(left, right - 8, 9):
                shelf = top + (bottom - top) * int(random.integers(1, 5)) // 4
                spine = (colour + random.normal(0, 45, 3)).tolist()
                cv2.rectangle(room, (book, shelf - height // 14), (book + 7, shelf), spine, cv2.FILLED)
    at_left, at_right = random.uniform(0.75, 1.1), random.uniform(0.75, 1.1)
    room *= np.linspace(at_left, at_right, width, dtype=np.float32)[:, None]
    return cv2.GaussianBlur(room, (0, 0), random.uniform(1, 3)).clip(0, 255).astype(np.uint8)
