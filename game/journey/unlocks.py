"""What the journey's stars unlock: characters and songs."""

import dataclasses
from contextlib import suppress

from assets.errors import UserError
from game.cast import CAST, character_by_name, character_of
from game.journey.progress import progress_of
from game.play.setup import SeatConfig
from game.storage.profiles import Card, Profile, roster

CHARACTER_STARS = {
    "tiedan": 3, "kai": 6, "lin": 9, "momo": 12, "leilei": 15, "miao": 18, "nia": 21, "jing": 24, "yun": 27,
}  # fmt: skip
"""The others need none."""
SONG_STARS = (0, 0, 0, 0, 2, 5, 8, 11, 14, 17, 20, 23)
"""By the song's place on the shelf."""
_WORN = "worn"
"""In a profile's progress: the characters that it had before its stars would have opened them."""


def stars_of(profile: Profile | Card | None) -> int:
    """Returns a player's stars. A guest shares those of whoever on this computer has the most."""
    if profile is None:
        return max(map(stars_of, roster().values()), default=0)
    with suppress(UserError):
        return progress_of(profile).stars
    return 0


def stars_for_song(index: int) -> int:
    """Returns the stars that open a shipped song. One past them is a player's own, and needs none."""
    return SONG_STARS[index] if index < len(SONG_STARS) else 0


def locked_characters(profile: Profile | Card | None) -> dict[str, int]:
    """Returns the stars that each locked character needs. Whoever the player has appeared as is open."""
    stars = stars_of(profile)
    own = _worn_by(profile) if profile else set()
    return {name: needed for name, needed in CHARACTER_STARS.items() if needed > stars and name not in own}


def locked_for(seat: SeatConfig) -> dict[str, int]:
    """Returns `locked_characters` for whoever has this seat. The computer may appear as anyone."""
    if not seat.is_person:
        return {}
    return locked_characters(roster().get(seat.profile) if seat.profile else None)


def dressed_as(profile: Profile, character: str) -> Profile:
    """Returns the profile with another character. The one that it had stays open."""
    worn = character_of(profile)
    if CHARACTER_STARS.get(worn, 0) > stars_of(profile):
        profile = profile.with_progress(_WORN, sorted({*_worn_before(profile), worn}))
    return dataclasses.replace(profile, character=character)


def opened_between(before: int, after: int) -> tuple[tuple[str, ...], int]:
    """Returns the characters, and the number of songs, that these further stars unlock."""
    characters = tuple(name for name, needed in CHARACTER_STARS.items() if before < needed <= after)
    return characters, sum(before < needed <= after for needed in SONG_STARS)


def _worn_by(profile: Profile | Card) -> set[str]:
    """Returns the characters worn so far. A match that names none shows the one that the name gives."""
    return {character_of(profile), character_by_name(profile.name), *_worn_before(profile)}


def _worn_before(profile: Profile | Card) -> list[str]:
    stored = profile.progress.get(_WORN)
    return [name for name in CAST if name in stored] if isinstance(stored, list) else []
