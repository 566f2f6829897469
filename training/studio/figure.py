"""A random body at rest, from a child's to an adult's."""

from dataclasses import dataclass
from functools import cached_property

import numpy as np

from training.studio.geometry import Array, Random, cross, frame, length
from training.studio.makehuman import base_mesh, target

LEFT, RIGHT = 0, 1
SIDES = ("l", "r")
OUTWARD = (1.0, -1.0)
"""Along x, for the left and the right side."""

# The gestures are described for a person of these sizes, in metres.
STANDARD_ARM = 0.52
STANDARD_PALM = 0.10


@dataclass(frozen=True)
class Arm:
    shoulder: Array
    elbow: Array
    hand: Array
    """21 joints, in MediaPipe's order."""
    hand_frame: Array
    """Columns: towards the knuckles, out of the palm, and their cross product."""


@dataclass(frozen=True)
class Figure:
    vertices: Array
    """With the origin between the shoulders."""

    def joint(self, name: str) -> Array:
        return self.vertices[base_mesh().groups[f"joint-{name}"]].mean(axis=0)

    @cached_property
    def arms(self) -> tuple[Arm, Arm]:
        return self._arm(LEFT), self._arm(RIGHT)

    @cached_property
    def eyes(self) -> Array:
        return (self.joint("l-eye") + self.joint("r-eye")) / 2

    @cached_property
    def size(self) -> float:
        arm = self.arms[LEFT]
        return float(length(arm.elbow - arm.shoulder) + length(arm.hand[0] - arm.elbow)) / STANDARD_ARM

    @cached_property
    def hand_size(self) -> float:
        hand = self.arms[LEFT].hand
        return float(length(hand[9] - hand[0])) / STANDARD_PALM

    def _arm(self, side: int) -> Arm:
        prefix = SIDES[side]
        names = ["hand", *(f"finger-{finger}-{joint}" for finger in range(1, 6) for joint in range(1, 5))]
        hand = np.array([self.joint(f"{prefix}-{name}") for name in names])
        along = hand[9] - hand[0]
        palm = cross(along, hand[5] - hand[17]) * OUTWARD[side]
        return Arm(self.joint(f"{prefix}-shoulder"), self.joint(f"{prefix}-elbow"), hand, frame(along, palm))


def random_figure(random: Random, *, male: float | None = None, grown: float | None = None) -> Figure:
    """`grown` runs from 0 at about ten years to 1 for a young adult."""
    male = random.beta(0.4, 0.4) if male is None else male
    grown = min(1.0, random.uniform(0, 1.5)) if grown is None else grown
    vertices = base_mesh().vertices.copy()
    origins = dict(zip(("asian", "caucasian", "african"), random.dirichlet((1.2, 0.6, 0.3)), strict=True))
    build = f"averagemuscle-{random.choice(['min', 'max'])}weight"
    heaviness = random.uniform(0, 0.9)
    for sex, sex_share in (("male", male), ("female", 1 - male)):
        for age, age_share in (("young", grown), ("child", 1 - grown)):
            share = sex_share * age_share
            vertices += share * heaviness * target(f"macrodetails/universal-{sex}-{age}-{build}")
            for origin, origin_share in origins.items():
                vertices += share * origin_share * target(f"macrodetails/{origin}-{sex}-{age}")
    for names in _DETAILS:
        amount = random.normal(0, 0.3)
        for name in names:
            vertices += abs(amount) * target(f"{name}-{'incr' if amount > 0 else 'decr'}")
    figure = Figure(vertices)
    return Figure(vertices - (figure.joint("l-shoulder") + figure.joint("r-shoulder")) / 2)


_DETAILS = (
    *(
        tuple(f"hands/{side}-hand-{detail}" for side in SIDES)
        for detail in ("scale", "fingers-length", "fingers-diameter")
    ),
    ("arms/measure-lowerarm-length",),
    ("arms/measure-upperarm-length",),
    ("torso/measure-shoulder-dist",),
    ("neck/measure-neck-height",),
)
