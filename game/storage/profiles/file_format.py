"""A profile as a file. An exported one also holds the player's matches, and a set of poses only samples."""

from dataclasses import dataclass, field
from pathlib import Path
from typing import Annotated, Any, Literal

import msgspec
from msgspec import Meta, Struct

from assets.errors import UserError
from game.cast import FIRST_CHARACTER, character_by_name
from game.rules.skills import TAUGHT
from game.storage.profiles.landmarks import Share, StoredWindows, decode_windows, encode_windows
from game.storage.profiles.names import ID, PlayerRef, clean_name
from game.storage.profiles.profile import Profile
from game.storage.stored import read_stored
from game.storage.typed import MEGABYTE
from vision.gestures import NO_GESTURE, SKILLS, THROWS

VERSION = 3
LARGEST_FILE = 64 * MEGABYTE
GESTURES = frozenset({*SKILLS, *THROWS, NO_GESTURE})
MOST_GESTURES = 200
# Nobody types a profile, so advice about commas and brackets would not help. These keep their own words.
_NO_DAMAGE = ("storage.missing", "storage.cannot_read", "storage.too_large", "storage.newer")

MatchData = dict[str, dict[str, Any]]
"""The content of match files, by their names."""
_MatchName = Annotated[str, Meta(pattern=r'\A[^./\\:*?"<>|\x00-\x1f][^/\\:*?"<>|\x00-\x1f]{0,99}\.json\Z')]


@dataclass(frozen=True, slots=True)
class ProfileFile:
    profile: Profile
    matches: MatchData = field(default_factory=dict)
    poses_only: bool = False
    """A set of poses for anyone to use. Its profile has only the name of who made them, and their samples."""


class _StoredProfile(Struct, omit_defaults=True):
    format: Literal["epirus-profile", "epirus-poses"]
    name: str
    offset: Annotated[float, Meta(ge=-1, le=1)] | None
    own: list[str]
    mastery: dict[str, Share]
    samples: StoredWindows
    version: Any = 1
    corrections: StoredWindows = {}
    played: StoredWindows = {}
    learns: bool = True
    borrowed: list[str] = []
    progress: dict[str, Any] = {}
    matches: dict[_MatchName, dict[str, Any]] = {}
    id: Annotated[str, Meta(pattern=ID)] = ""
    character: str = ""


def encode_file(file: ProfileFile) -> bytes:
    profile = file.profile
    stored = _StoredProfile(
        "epirus-poses" if file.poses_only else "epirus-profile",
        profile.name,
        profile.offset,
        sorted(profile.own),
        dict(profile.mastery),
        encode_windows(profile.samples),
        VERSION,
        encode_windows(profile.corrections),
        encode_windows(profile.played),
        profile.learns,
        sorted(profile.borrowed),
        dict(profile.progress),
        file.matches,
        profile.id,
        profile.character,
    )
    return msgspec.json.encode(stored, enc_hook=lambda number: number.item()) + b"\n"


def read_file(path: Path) -> ProfileFile:
    try:
        stored = read_stored(path, _StoredProfile, VERSION, LARGEST_FILE)
        return ProfileFile(_decode(stored), stored.matches, stored.format == "epirus-poses")
    except UserError as error:
        if error.key in _NO_DAMAGE:
            raise
        raise UserError("profiles.damaged", path=path) from error
    except ValueError as error:
        raise UserError("profiles.damaged", path=path) from error


def _decode(stored: _StoredProfile) -> Profile:
    named = {*stored.samples, *stored.corrections, *stored.played, *stored.own, *stored.mastery}
    if len(named) > MOST_GESTURES or not all(name.startswith(TAUGHT) for name in named - GESTURES):
        raise ValueError("an unknown gesture")
    return Profile(
        clean_name(stored.name),
        decode_windows(stored.samples),
        stored.offset,
        frozenset(stored.own),
        stored.mastery,
        decode_windows(stored.corrections),
        decode_windows(stored.played),
        stored.learns,
        frozenset(stored.borrowed),
        {part: data for part, data in stored.progress.items() if part != "character"},
        PlayerRef.stored(stored.name, stored.id).id,
        stored_character(stored.name, stored.character, stored.progress),
    )


def stored_character(name: str, character: str, progress: dict[str, Any]) -> str:
    """Returns the character. Before version 3 it was in `progress`, or else the face that they saw most."""
    usual = FIRST_CHARACTER if "journey" in progress else character_by_name(name)
    return character or str(progress.get("character") or usual)
