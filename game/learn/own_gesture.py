"""Binding a pose of the player's choice to a skill, and giving it up again."""

from collections.abc import Sequence
from dataclasses import replace
from functools import reduce
from statistics import mean

from game.camera.recognisers import recogniser_of
from game.learn.rivals import family_of
from game.rules import EPIRUS_2
from game.storage.profiles import Profile
from vision.gestures import NO_GESTURE
from vision.recognition.personal import LIKE_THE_BOOK
from vision.window import MoveWindow


def rerecorded(profile: Profile, gesture: str, takes: Sequence[MoveWindow]) -> Profile:
    """Returns the profile with these takes in place of all that was known of the gesture."""
    return with_takes(profile.without_pose(gesture), gesture, takes)


def with_takes(profile: Profile, gesture: str, takes: Sequence[MoveWindow]) -> Profile:
    """Returns the profile with the takes, marked as the player's own pose if not the book's."""
    own = gesture != NO_GESTURE and book_chance(gesture, takes) < LIKE_THE_BOOK
    return replace(profile, own=profile.own | {gesture} if own else profile.own).adding(gesture, takes)


def swapped(
    profile: Profile, gesture: str, takes: Sequence[MoveWindow], rival: str, old_pose: Sequence[MoveWindow]
) -> Profile:
    """Returns the profile with the poses of `gesture` and `rival` exchanged."""
    return rerecorded(rerecorded(profile, gesture, takes), rival, old_pose)


def reset_with(profile: Profile, gesture: str) -> list[str]:
    """Returns the others to reset too: whichever has this one's book pose, then that one's, and so on."""
    freed = [gesture]
    for wanted in freed:
        freed += [
            holder
            for holder, takes in profile.samples.items()
            if holder not in (*freed, NO_GESTURE)
            and wanted in family_of(holder, EPIRUS_2)
            and book_chance(wanted, takes) > 0.5
            and book_chance(holder, takes) < LIKE_THE_BOOK
        ]
    return freed[1:]


def reset(profile: Profile, gesture: str) -> Profile:
    """Afterwards the rule book's pose is read as this gesture again."""
    return reduce(Profile.without_pose, reset_with(profile, gesture), profile.without(gesture))


def book_chance(gesture: str, takes: Sequence[MoveWindow]) -> float:
    """Returns the gesture's chance as read with no profile."""
    return mean(
        recogniser_of(None).read(take, family_of(gesture, EPIRUS_2)).scores.get(gesture, 0.0)
        for take in takes
    )
