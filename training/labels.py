"""What the network should answer for each round. `UNASKED` marks what the round does not settle."""

from typing import NamedTuple

import numpy as np

from training.studio.casting import GESTURES
from training.studio.examples import Examples
from training.studio.geometry import Array, length, unit
from training.tracker_errors import SHOULDER_RISE_M
from vision.gestures import AIMED, MOVING, NO_GESTURE, SKILLS, TWO_TARGETS
from vision.recognition.network import SKILL_CLASSES, THROW_CLASSES

UNASKED = -100
# Shares of a move that is made by the last frame.
BARELY_BEGUN, UNFINISHED_BELOW, FINISHED_ABOVE = 0.3, 0.65, 0.85
LOWEST_PROTOTYPE, WIDEST_PROTOTYPE = 0.11, 1.05
"""In shoulder widths: the fists' drop below the shoulders, and the distance between them."""
_PALM = [0, 5, 9, 17]
FRONT_DEGREES, SIDE_DEGREES = 31, 42
"""Ahead is wide, since a player aims at the screen and may sit beside it. Between the two is not asked."""
# A lone fist is too like `overload` to be taught as anything.
_AS_SKILL = {
    **{skill: skill for skill in SKILLS},
    **dict.fromkeys((NO_GESTURE, "paper", "scissors"), NO_GESTURE),
}
# Some throw with both hands, and a gun is no pair of scissors.
_AS_THROW = {
    **{throw: throw for throw in THROW_CLASSES},
    **{"ji": "rock", "overload": "rock", "hologram": "paper", "gun": NO_GESTURE},
}
_STRAIGHT_REACH = np.array([1.35, 1.4, 1.35, 1.15])
_THROWN_FINGERS = np.array([[0, 0, 0, 0], [1, 1, 1, 1], [1, 1, 0, 0]], bool)


class Answers(NamedTuple):
    skills: Array
    throws: Array
    aims: Array
    unfinished: Array
    posture: Array
    """NaN for a real person. Guessing the true joints only serves to teach the layers below."""


def is_one_of(examples: Examples, gestures: frozenset[str]) -> Array:
    return np.array([gesture in gestures for gesture in GESTURES])[examples.gesture]


def answers_to(examples: Examples) -> Answers:
    arms = examples.truth[:, :, 3:].reshape(*examples.truth.shape[:2], 2, -1, 3)
    throws = _classes(_AS_THROW, THROW_CLASSES)[examples.gesture]
    maybe_thrown = _looks_thrown(arms[:, -1]) | np.isnan(examples.focal_length)
    throws[is_one_of(examples, frozenset({NO_GESTURE})) & maybe_thrown] = UNASKED
    skills = _classes(_AS_SKILL, SKILL_CLASSES)[examples.gesture]
    skills[_strays_into_ji(examples, arms[:, -1])] = SKILL_CLASSES.index("ji")
    made = np.where(is_one_of(examples, frozenset({NO_GESTURE})), 1, examples.progress[:, -1])
    aims = _aims(examples)
    for answers in (skills, throws, aims):
        answers[made < BARELY_BEGUN] = UNASKED
    unfinished = np.select([made < UNFINISHED_BELOW, made > FINISHED_ABOVE], [1, 0], UNASKED)
    return Answers(skills, throws, aims, unfinished, _posture(arms, is_one_of(examples, MOVING)))


def _strays_into_ji(examples: Examples, arms: Array) -> Array:
    """A performer's style can carry Prototype over the border that the guide pictures mark."""
    shoulders, hands = arms[:, :, 0] - (0, SHOULDER_RISE_M, 0), arms[:, :, 2:]
    width = length(shoulders[:, 0] - shoulders[:, 1]) / shoulders[..., 2].mean(axis=1)
    # As they appear in the picture, which is what the player sees too.
    palms, line = (
        points[..., :2] / points[..., 2:] for points in (hands[:, :, _PALM].mean(axis=2), shoulders)
    )
    below = (palms - line)[..., 1].mean(axis=1) / width > LOWEST_PROTOTYPE
    wide = length(palms[:, 0] - palms[:, 1]) / width > WIDEST_PROTOTYPE
    finished = examples.progress[:, -1] > FINISHED_ABOVE
    return is_one_of(examples, frozenset({"prototype"})) & finished & (below | wide)


def _classes(names: dict[str, str], classes: tuple[str, ...]) -> Array:
    return np.array([classes.index(names[gesture]) if gesture in names else UNASKED for gesture in GESTURES])


def _aims(examples: Examples) -> Array:
    ordered = np.sort(examples.targets, axis=1)
    degrees = np.where(is_one_of(examples, frozenset({"dual_guns"}))[:, None], ordered, examples.targets)
    asked = np.column_stack([is_one_of(examples, AIMED), is_one_of(examples, TWO_TARGETS)])
    asked &= (np.abs(degrees) < FRONT_DEGREES) | (np.abs(degrees) > SIDE_DEGREES)
    return np.where(asked, 1 + np.sign(degrees) * (np.abs(degrees) > FRONT_DEGREES), UNASKED).astype(np.int64)


def _finger_reach(hands: Array) -> Array:
    """From the wrist to each fingertip, in palm lengths: about 0.7 closed and 1.8 straight."""
    return length(hands[..., 4::4, :] - hands[..., :1, :]) / length(hands[..., 9:10, :] - hands[..., :1, :])


def _looks_thrown(arms: Array) -> Array:
    """A wave is paper and a V sign is scissors, once a duel has asked for a throw."""
    straight = _finger_reach(arms[:, :, 2:])[..., 1:] > _STRAIGHT_REACH
    raised = arms[:, :, 2, 1] < arms[:, :, 1, 1]
    return (raised & (straight[:, :, None] == _THROWN_FINGERS).all(axis=-1).any(axis=-1)).any(axis=-1)


def _posture(arms: Array, moving: Array) -> Array:
    """Where each hand ended, how it was turned and shaped, and how far it swept."""
    last = arms[:, -1]
    width = length(last[:, 0, 0] - last[:, 1, 0])[:, None, None]
    hands = last[:, :, 2:]
    places = (hands[:, :, 9] - last[:, :, 0].mean(axis=1, keepdims=True)) / width
    along = unit(hands[:, :, 9] - hands[:, :, 0])
    across = unit(hands[:, :, 5] - hands[:, :, 17])
    sweep = (last[:, :, 2] - arms[:, 0, :, 2]) / width * moving[:, None, None]
    # A hand that hangs out of view says nothing by its fingers.
    up = np.clip((1.3 - places[..., 1:2]) * 4, 0, 1)
    parts = 2 * places, along * up, across * up, 2 * (_finger_reach(hands) - 1.4) * up, 2 * sweep
    return np.concatenate(parts, axis=-1).reshape(len(arms), -1).astype(np.float32)
