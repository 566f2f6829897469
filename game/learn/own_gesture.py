"""Binding a pose of the player's choice to a skill."""

from collections.abc import Sequence
from dataclasses import replace

from game.storage.profiles import Profile
from vision.window import MoveWindow


def rerecorded(profile: Profile, gesture: str, takes: Sequence[MoveWindow]) -> Profile:
    """The takes stand in for all earlier samples of the gesture."""
    return replace(profile, samples={**profile.samples, gesture: ()}).adding(gesture, takes)


def bound(profile: Profile, gesture: str, takes: Sequence[MoveWindow]) -> Profile:
    return replace(rerecorded(profile.without(gesture), gesture, takes), own=profile.own | {gesture})


def swapped(
    profile: Profile, gesture: str, takes: Sequence[MoveWindow], rival: str, old_pose: Sequence[MoveWindow]
) -> Profile:
    """`gesture` gets the pose that was `rival`'s, and `rival` gets the one that it leaves."""
    return bound(bound(profile, gesture, takes), rival, old_pose)
