"""A player's best scores, as their profile keeps them. Importing a profile merges numbers by the greater."""

from typing import Annotated, Literal

import msgspec
from msgspec import Meta
from msgspec.structs import replace

from assets.errors import UserError
from game.songs.scoring import FULL_SCORE
from game.storage.profiles import Card, Profile

KEY, VERSION = "songs", 1

Controls = Literal["camera", "keys"]
_Scores = dict[str, Annotated[int, Meta(ge=0, le=FULL_SCORE)]]


class Records(msgspec.Struct, frozen=True):
    """By the song's id. Keys are another game than the camera, and have their own."""

    version: Annotated[int, Meta(ge=1, le=VERSION)] = VERSION
    camera: _Scores = {}
    keys: _Scores = {}

    def best(self, song: str, controls: Controls) -> int | None:
        return (self.keys if controls == "keys" else self.camera).get(song)

    def highest(self, song: str) -> int:
        return max(self.camera.get(song, 0), self.keys.get(song, 0))


def records_of(profile: Profile | Card) -> Records:
    try:
        return msgspec.convert(profile.progress.get(KEY, {}), Records)
    except msgspec.ValidationError as error:
        raise UserError("songs.unreadable", name=profile.name) from error


def with_score(profile: Profile, song: str, controls: Controls, score: int) -> Profile:
    records = records_of(profile)
    best = {**getattr(records, controls), song: max(score, records.best(song, controls) or 0)}
    return profile.with_progress(KEY, msgspec.to_builtins(replace(records, **{controls: best})))
