"""Reads the gestures' descriptions, and draws one performer's own way of making each."""

import tomllib
from collections.abc import Mapping
from dataclasses import dataclass, replace
from functools import cache
from pathlib import Path
from typing import Any

import numpy as np

from training.studio.figure import OUTWARD, Figure
from training.studio.geometry import Array, Random, frame, rotation, unit

CENTIMETRE = 0.01
Shape = Array
"""Spread and three bends for each of four fingers, in degrees, then the directions of the thumb's bones."""
Table = Mapping[str, Any]


@dataclass(frozen=True)
class HandPose:
    palm: Array
    frame: Array
    shape: Shape

    def turned(self, turn: Array, pivot: Array) -> "HandPose":
        return replace(self, palm=pivot + turn @ (self.palm - pivot), frame=turn @ self.frame)


Pose = tuple[HandPose | None, HandPose | None]
"""Left and right. None is a hand at rest."""


@dataclass(frozen=True)
class Manner:
    """One performer's way of making one gesture, facing straight ahead."""

    end: Pose
    start: Pose | None
    main: int
    touching: bool
    repeats: bool


@cache
def table(name: str) -> Table:
    return tomllib.loads(Path(__file__).with_name(f"{name}.toml").read_text(encoding="utf-8"))


def pick(ways: list[Table], random: Random) -> Table:
    weights = np.array([way.get("weight", 1) for way in ways], float)
    return ways[random.choice(len(ways), p=weights / weights.sum())]


def draw_manner(way: Table, figure: Figure, main: int, random: Random, looseness: float) -> Manner:
    """`looseness` is 1 for a usual performer, and 0 for the middle of every range."""
    ends: list[HandPose | None] = [None, None]
    starts: list[HandPose | None] = [None, None]
    seed, unlike = random.integers(2**32), way.get("unlike", False)
    moves = any("start" in way.get(role, {}) for role in ("main", "other", "both"))
    for role, side in (("main", main), ("other", 1 - main)):
        if described := way.get(role, way.get("both")):
            # The same draws for both hands, since people hold their two hands alike.
            seed += unlike
            described = {**described, "unlike": unlike}
            ends[side] = _hand(described, figure, side, ends[main], np.random.default_rng(seed), looseness)
            first = {**described, **described.get("start", {})}
            if moves:
                starts[side] = _hand(
                    first, figure, side, starts[main], np.random.default_rng(seed), looseness
                )
    start = (starts[0], starts[1]) if moves else None
    manner = Manner((ends[0], ends[1]), start, main, way.get("touching", False), way.get("repeats", False))
    return varied(manner, random, looseness)


def varied(manner: Manner, random: Random, amount: float) -> Manner:
    """The whole gesture is shifted and tilted, and then each hand a little on its own."""
    shift = random.normal(0, (3.2, 2.6, 2.0)) * CENTIMETRE * amount
    tilt = rotation(random.normal(0, (8, 7, 7)) * amount)
    drift, wobble = (np.full(3, 0.6), 7.0) if manner.touching else (np.array([1.3, 2.2, 2.0]), 10.0)
    own = [
        (
            random.normal(0, drift * CENTIMETRE * amount, 3),
            rotation(random.normal(0, wobble * amount, 3)),
            np.concatenate([random.normal(0, (2, 6, 6, 5), (4, 4)).ravel(), random.normal(0, 0.1, 9)])
            * amount,
        )
        for _ in range(2)
    ]
    pivot = np.mean([hand.palm for hand in manner.end if hand], axis=0)

    def vary(pose: Pose) -> Pose:
        left, right = (
            hand
            and HandPose(hand.palm + shift + move, turn @ hand.frame, hand.shape + bend).turned(tilt, pivot)
            for hand, (move, turn, bend) in zip(pose, own, strict=True)
        )
        return left, right

    return replace(manner, end=vary(manner.end), start=manner.start and vary(manner.start))


def raised(manner: Manner, lift: float) -> Manner:
    """By `lift` metres at most. Nobody raises a gesture that is at the shoulders' height already."""
    below = -float(np.mean([hand.palm[1] for hand in manner.end if hand]))
    shift = np.array([0, np.clip(below - 3 * CENTIMETRE, 0, lift), 0])

    def shifted(pose: Pose) -> Pose:
        left, right = (hand and replace(hand, palm=hand.palm + shift) for hand in pose)
        return left, right

    return replace(manner, end=shifted(manner.end), start=manner.start and shifted(manner.start))


def draw_shape(names: str, random: Random, looseness: float) -> Shape:
    shapes = table("shapes")
    shape = shapes["shape"][_one_of(names, random, looseness)]
    bends = np.array([shapes["finger"][finger] for finger in shape["fingers"].split()], float)
    spread = _between(shape["spread"], random, looseness) * np.array([0.8, -0.1, -0.9, -1.8])
    spread[bends[:, 0] > 70] = np.array([-3, 0, 3, 6])[bends[:, 0] > 70]
    # Some close a fist tightly and some loosely; some hold a flat hand a little cupped.
    slack = looseness * random.uniform(-0.04, 0.16)
    bends += slack * (45 - bends) * 1.5
    thumb = unit(np.array(shapes["thumb"][_one_of(shape["thumb"], random, looseness)], float))
    return np.concatenate([np.column_stack([spread, bends]).ravel(), thumb.ravel()])


def _hand(
    described: Table, figure: Figure, side: int, main: HandPose | None, random: Random, looseness: float
) -> HandPose:
    mirror = np.array([OUTWARD[side], 1, 1])
    fingers, palm = (
        unit(_between(described[key], random, looseness, each=described["unlike"])) * mirror
        for key in ("fingers", "palm")
    )
    place = _between(described.get("offset") or described["at"], random, looseness, each=True)
    place = place * mirror * CENTIMETRE
    if main is not None and "offset" in described:
        place = main.palm + place * figure.hand_size
    else:
        place = place * (figure.hand_size, figure.size, figure.size)
    return HandPose(place, frame(fingers, palm), draw_shape(described["shape"], random, looseness))


def _between(ends: Any, random: Random, looseness: float, *, each: bool = False) -> Array:
    """Two values mean anywhere between them: in their box if `each`, or else on their line."""
    part = 0.5 + random.uniform(-0.5, 0.5, 3 if each else None) * min(looseness, 1)
    values = np.array(ends, float)
    return values[0] + part * (values[1] - values[0]) if len(values) == 2 else values


def _one_of(names: str, random: Random, looseness: float) -> str:
    choices = names.split()
    return choices[int(random.random() * len(choices)) if looseness else 0]
