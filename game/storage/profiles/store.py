"""The folder of profiles. Every change reads the file afresh under a lock, so two games lose nothing."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from dataclasses import replace
from itertools import count
from pathlib import Path

from assets.errors import UserError
from game.storage import unsaved
from game.storage.atomic import write_atomically
from game.storage.locks import locked
from game.storage.paths import home
from game.storage.profiles.file_format import ProfileFile, encode_file, read_file
from game.storage.profiles.names import LONGEST_NAME, clean_name, file_stem
from game.storage.profiles.profile import Profile
from vision.window import MoveWindow


def list_profiles() -> tuple[list[Profile], list[UserError]]:
    """The profiles by name, and what is wrong with each file that cannot be used."""
    profiles, problems = [], []
    for path in sorted(_folder().glob("[!.]*.json")):
        try:
            profiles.append(_read_stored(path))
        except UserError as problem:
            problems.append(problem)
    return sorted(profiles, key=lambda profile: profile.name.casefold()), problems


def profile_names() -> list[str]:
    return [profile.name for profile in list_profiles()[0]]


def profile_exists(name: str) -> bool:
    """True of a damaged profile too: its name stays taken, so that nothing is written over it."""
    return _path(name).exists()


def load_profile(name: str) -> Profile:
    if profile_exists(name):
        return _read_stored(_path(name))
    if known := profile_names():
        raise UserError("profiles.unknown_among", name=name, known=", ".join(known))
    raise UserError("profiles.unknown", name=name)


def stored_or_new(name: str) -> Profile:
    """A new one is not stored until it is changed."""
    return load_profile(name) if profile_exists(name) else Profile(clean_name(name))


def create_profile(name: str) -> Profile:
    profile = Profile(clean_name(name))
    with _locked():
        _require_free(name)
        return _write(profile)


def update_profile(name: str, change: Callable[[Profile], Profile], *, create: bool = False) -> Profile:
    with _locked():
        return _write(change(stored_or_new(name) if create else load_profile(name)))


def add_correction(name: str, gesture: str | None, window: MoveWindow) -> Profile:
    """`gesture`, or "none", is what the player meant by a misread move. None withdraws that."""
    if not any(track.body for track in window.tracks):
        return load_profile(name)
    return update_profile(name, lambda profile: profile.correcting(window, gesture))


def check_new_name(typed: str, present: str) -> None:
    """A profile may change the case of its own name."""
    if _path(typed) != _path(present):
        _require_free(typed)


def rename_profile(name: str, new_name: str) -> Profile:
    with _locked():
        renamed = replace(load_profile(name), name=clean_name(new_name))
        if _path(name) == _path(new_name):
            return _write(renamed)
        _require_free(new_name)
        # In this order an interruption leaves both profiles, rather than neither.
        _write(renamed)
        _path(name).unlink()
        return renamed


def delete_profile(name: str) -> None:
    unsaved.forget(("profile", name))
    with _locked():
        _path(name).unlink(missing_ok=True)


def add_profile(profile: Profile) -> Profile:
    """Never replaces a profile: a second "Ann" arrives as "Ann 2"."""
    with _locked():
        name = next(name for name in _numbered(profile.name) if not profile_exists(name))
        return _write(replace(profile, name=name))


def _numbered(name: str) -> Iterator[str]:
    yield name
    for number in count(2):
        ending = f" {number}"
        yield name[: LONGEST_NAME - len(ending)].rstrip() + ending


def _folder() -> Path:
    return home() / "profiles"


def _path(name: str) -> Path:
    return _folder() / f"{file_stem(name)}.json"


def _read_stored(path: Path) -> Profile:
    profile = read_file(path).profile
    if _path(profile.name) != path:
        raise UserError("profiles.misplaced", path=path)
    return profile


def _write(profile: Profile) -> Profile:
    write_atomically(_path(profile.name), encode_file(ProfileFile(profile)))
    return profile


def _require_free(name: str) -> None:
    if profile_exists(name):
        raise UserError("profiles.taken", name=clean_name(name))


@contextmanager
def _locked() -> Iterator[None]:
    with locked(_folder()):
        for draft in _folder().glob(".*.part"):
            draft.unlink()  # Left by a game that was killed while it saved.
        yield
