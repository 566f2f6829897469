"""Binding a pose of the player's choice to a skill."""

from collections.abc import Sequence
from dataclasses import replace
from statistics import mean

from game.learn.rivals import family_of
from game.storage.profiles import Profile
from vision.recognition.recogniser import Recogniser
from vision.window import MoveWindow

LIKE_THE_BOOK = 0.1
"""From this chance on, as read with no profile, a pose is the rule book's in the player's own style."""


def rerecorded(profile: Profile, gesture: str, takes: Sequence[MoveWindow]) -> Profile:
    """The takes stand in for all earlier samples of the gesture."""
    chance = mean(Recogniser().read(take, family_of(gesture)).scores[gesture] for take in takes)
    own = profile.own - {gesture} if chance >= LIKE_THE_BOOK else profile.own
    return replace(profile, samples={**profile.samples, gesture: ()}, own=own).adding(gesture, takes)


def bound(profile: Profile, gesture: str, takes: Sequence[MoveWindow]) -> Profile:
    """From now on the gesture is also shown as the player makes it."""
    return rerecorded(replace(profile, own=profile.own | {gesture}), gesture, takes)


def swapped(
    profile: Profile, gesture: str, takes: Sequence[MoveWindow], rival: str, old_pose: Sequence[MoveWindow]
) -> Profile:
    """`gesture` gets the pose that was `rival`'s, and `rival` gets the one that it leaves."""
    return bound(bound(profile, gesture, takes), rival, old_pose)
