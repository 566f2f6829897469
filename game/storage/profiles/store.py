"""The folder of profiles. Every change reads the file afresh under a lock, so two games lose nothing."""

from collections.abc import Callable, Collection, Iterator
from contextlib import contextmanager
from dataclasses import replace
from itertools import count
from pathlib import Path

from assets.errors import UserError
from game.cast import rarest
from game.storage import unsaved
from game.storage.atomic import write_atomically
from game.storage.locks import locked
from game.storage.profiles.cards import damaged_file, file_of, find_player, profiles_folder, roster
from game.storage.profiles.file_format import ProfileFile, encode_file, read_file
from game.storage.profiles.names import LONGEST_NAME, PlayerRef, clean_name, new_id, pinyin_order
from game.storage.profiles.profile import Profile
from vision.window import MoveWindow

Who = PlayerRef | str
"""A player, or their name as someone typed it."""


def list_profiles(except_for: Collection[PlayerRef] = ()) -> tuple[list[Profile], list[UserError]]:
    """Returns the whole profiles, and the fault of each unusable file. `roster` is far quicker."""
    profiles, problems, ids = [], [], {player.id for player in except_for}
    for path in sorted(path for path in profiles_folder().glob("[!.]*.json") if path.stem not in ids):
        try:
            profiles.append(_read_stored(path))
        except UserError as problem:
            problems.append(problem)
    return sorted(profiles, key=lambda profile: pinyin_order(profile.name)), problems


def profile_names() -> list[str]:
    return [player.name for player in roster()]


def profile_exists(who: Who) -> bool:
    """Returns whether it is stored, even damaged: the name stays taken, so that its owner is told."""
    return _file_of(who) is not None


def load_profile(who: Who) -> Profile:
    if path := _file_of(who):
        return _read_stored(path)
    name = who if isinstance(who, str) else who.name
    if known := profile_names():
        raise UserError("profiles.unknown_among", name=name, known=", ".join(known))
    raise UserError("profiles.unknown", name=name)


def stored_or_new(who: Who) -> Profile:
    """Returns the profile, or a new one with the rarest character, which is stored once it changes."""
    if profile_exists(who):
        return load_profile(who)
    player = PlayerRef(new_id(who), clean_name(who)) if isinstance(who, str) else who
    return Profile(player.name, id=player.id, character=rarest(card.character for card in roster().values()))


def create_profile(name: str, *, namesake: bool = False) -> Profile:
    """Stores a new profile. A taken name is refused, or for a `namesake` numbered: "Ann 2"."""
    with _locked():
        if not namesake:
            _require_free(name)
        return _write(stored_or_new(_free_name(clean_name(name))))


def update_profile(who: Who, change: Callable[[Profile], Profile], *, create: bool = False) -> Profile:
    with _locked():
        if create and isinstance(who, PlayerRef) and not profile_exists(who):
            who = PlayerRef(who.id, _free_name(who.name))
        profile = stored_or_new(who) if create else load_profile(who)
        return _write(replace(change(profile), id=profile.id))


def add_correction(who: Who, gesture: str | None, window: MoveWindow) -> Profile:
    """Stores what the player meant by a misread move: a gesture or "none". None withdraws that."""
    if not any(track.body for track in window.tracks):
        return load_profile(who)
    return update_profile(who, lambda profile: profile.correcting(window, gesture))


def rename_profile(who: Who, typed: str) -> Profile:
    """Writes one file: all else knows the player by id. Someone else's name gets a number."""

    def renamed(profile: Profile) -> Profile:
        return replace(profile, name=_free_name(clean_name(typed), profile.ref))

    return update_profile(who, renamed)


def delete_profile(who: Who) -> None:
    """Deletes the profile. Their matches and bouts stay, and count for nobody else."""
    if path := _file_of(who):
        unsaved.forget(("profile", path.stem))
        with _locked():
            path.unlink(missing_ok=True)


def add_profile(profile: Profile) -> Profile:
    """Stores an imported profile, replacing none: a second "Ann" is "Ann 2", with an id of her own."""
    with _locked():
        name = _free_name(profile.name)
        keeps_id = profile.id and not profile_exists(profile.ref)
        return _write(replace(profile, name=name, id=profile.id if keeps_id else new_id(name)))


def namesakes(name: str) -> Iterator[str]:
    """Yields what the first, the second and each later player of this name goes by."""
    yield name
    for number in count(2):
        ending = f" {number}"
        yield name[: LONGEST_NAME - len(ending)].rstrip() + ending


def _free_name(name: str, owner: PlayerRef | None = None) -> str:
    return next(
        each for each in namesakes(name) if not profile_exists(each) or (owner and find_player(each) == owner)
    )


def _file_of(who: Who) -> Path | None:
    if isinstance(who, str):
        return _file_of(player) if (player := find_player(who)) else damaged_file(who)
    return path if (path := file_of(who)) and path.exists() else None


def _read_stored(path: Path) -> Profile:
    profile = read_file(path).profile
    if profile.id != path.stem:
        raise UserError("profiles.misplaced", path=path)
    return profile


def _write(profile: Profile) -> Profile:
    write_atomically(profiles_folder() / f"{profile.id}.json", encode_file(ProfileFile(profile)))
    return profile


def _require_free(name: str) -> None:
    if profile_exists(name):
        raise UserError("profiles.taken", name=clean_name(name))


@contextmanager
def _locked() -> Iterator[None]:
    with locked(profiles_folder()):
        for draft in profiles_folder().glob(".*.part"):
            draft.unlink()  # Left by a game that was killed while it saved.
        yield
