"""Taking a player, or their poses, to and from a file. With a long history that takes seconds."""

from dataclasses import replace
from pathlib import Path

from assets.errors import UserError
from game.storage import profiles
from game.storage.atomic import write_atomically
from game.storage.player_matches import adopt_matches, matches_of
from game.storage.profiles import PlayerRef, Profile
from game.storage.profiles.file_format import ProfileFile, encode_file


def export_player(name: str, path: Path) -> None:
    profile = profiles.load_profile(name)
    write_atomically(path, encode_file(ProfileFile(profile, matches_of(profile.ref))))


def known_as(profile: Profile) -> PlayerRef | None:
    """Returns the player here whom an imported profile may be: by id, or else by name."""
    card = profiles.roster().get(profile.ref)
    return card.ref if card else profiles.find_player(profile.name)


def import_player(file: ProfileFile, *, update: bool = False) -> str:
    """Returns the name that it has here. Unless it is an `update`, a second "Ann" becomes "Ann 2"."""
    if update and (known := known_as(file.profile)):
        profile = profiles.update_profile(known, lambda here: here.updated_from(file.profile))
    else:
        profile = profiles.add_profile(file.profile)
    adopt_matches(file.matches, file.profile.ref, profile.ref)
    return profile.name


def export_poses(name: str, path: Path) -> None:
    """Writes only the player's own poses: nothing of their record, their progress or their play."""
    profile = profiles.load_profile(name)
    poses = {gesture: takes for gesture, takes in profile.samples.items() if gesture in profile.own}
    if not poses:
        raise UserError("profiles.no_own_poses", name=profile.name)
    shared = Profile(profile.name, poses, own=frozenset(poses))
    write_atomically(path, encode_file(ProfileFile(shared, poses_only=True)))


def lend_poses(poses: Profile, name: str) -> None:
    """Puts these poses in place of the player's for the same gestures."""
    borrowed = frozenset(poses.samples) if name != poses.name else frozenset[str]()
    lent = replace(poses, own=frozenset(poses.samples), borrowed=borrowed)

    def borrowing(profile: Profile) -> Profile:
        for gesture in poses.samples:
            profile = profile.reverted(gesture, lent)
        return profile

    profiles.update_profile(name, borrowing)
