"""Changes to a player as a whole. What is theirs alone is in the profile; this lists all else that names it.

With a long history each takes seconds, so keep them off the drawing thread.
"""

from collections.abc import Mapping
from copy import deepcopy
from dataclasses import replace
from pathlib import Path
from typing import Any

from assets.errors import UserError
from game.storage import profiles, tournaments
from game.storage.atomic import write_atomically
from game.storage.player_matches import adopt_matches, matches_of, rename_in_matches, rename_in_seats
from game.storage.profiles import Profile
from game.storage.profiles.file_format import ProfileFile, encode_file


def rename_player(name: str, typed: str) -> str:
    """Answers with the new name, as it is stored."""
    renamed = profiles.rename_profile(name, typed).name
    tournaments.rename_entries(name, renamed)
    rename_in_matches(name, renamed)
    return renamed


def delete_player(name: str) -> None:
    """Their matches stay in the history, as a guest's."""
    profiles.delete_profile(name)
    rename_in_matches(name, "")


def renamed_in_setup(setup: Mapping[str, Any], old: str, new: str) -> dict[str, Any]:
    """For the set-up that the settings remember."""
    changed = deepcopy(dict(setup))
    rename_in_seats(seats if isinstance(seats := changed.get("seats"), list) else (), old, new)
    return changed


def export_player(name: str, path: Path) -> None:
    profile = profiles.load_profile(name)
    write_atomically(path, encode_file(ProfileFile(profile, matches_of(profile.name))))


def import_player(file: ProfileFile, *, update: bool = False) -> str:
    """Answers with the name that it has here. Unless it is an `update`, a second "Ann" becomes "Ann 2"."""
    if update:
        name = profiles.update_profile(file.profile.name, lambda here: here.updated_from(file.profile)).name
    else:
        name = profiles.add_profile(file.profile).name
    adopt_matches(file.matches, file.profile.name, name)
    return name


def export_poses(name: str, path: Path) -> None:
    """Only the player's own poses: nothing of their record, their progress or their play."""
    profile = profiles.load_profile(name)
    poses = {gesture: takes for gesture, takes in profile.samples.items() if gesture in profile.own}
    if not poses:
        raise UserError("profiles.no_own_poses", name=profile.name)
    shared = Profile(profile.name, poses, own=frozenset(poses))
    write_atomically(path, encode_file(ProfileFile(shared, poses_only=True)))


def lend_poses(poses: Profile, name: str) -> None:
    """They take the place of this player's poses for the same gestures."""
    borrowed = frozenset(poses.samples) if name != poses.name else frozenset[str]()
    lent = replace(poses, own=frozenset(poses.samples), borrowed=borrowed)

    def borrowing(profile: Profile) -> Profile:
        for gesture in poses.samples:
            profile = profile.reverted(gesture, lent)
        return profile

    profiles.update_profile(name, borrowing)
