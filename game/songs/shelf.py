"""The songs that there are, and what opens each."""

import hashlib
import json
import os
from dataclasses import dataclass, replace
from difflib import get_close_matches
from functools import cache
from importlib.resources import as_file, files
from pathlib import Path

from assets.errors import UserError
from assets.text import LANGUAGES, text, text_in
from game.journey.unlocks import stars_for_song
from game.rules import EPIRUS_2, RuleSet
from game.songs.records import Records
from game.songs.scoring import RANKS
from game.storage.charts import TUNES, Chart, read_chart
from game.storage.words import fold, quote

PRACTICE = "practice"
"""The id of the song that is made afresh each time."""
SHIPPED = tuple(tune for tune in TUNES if tune != PRACTICE)
"""From the easiest. Each is named as its tune is."""
OPENING_RANK = "B"


@dataclass(frozen=True, slots=True)
class Song:
    id: str
    """Under which its best score is kept."""
    chart: Chart
    path: Path | None = None
    """Of a player's own chart."""
    rules: RuleSet = EPIRUS_2
    """Which name its gestures and give them their keys."""


def shipped_songs() -> list[Song]:
    return [Song(name, replace(_shipped_chart(name), title=text(f"songs.title.{name}"))) for name in SHIPPED]


def own_song(chart: Chart, path: Path) -> Song:
    """Its id comes from what is played, so a best score follows a renamed chart and not an easier one."""
    digest = hashlib.sha256(json.dumps([float(chart.bpm), chart.parts]).encode()).hexdigest()
    return Song(f"own:{digest[:16]}", chart, path)


def find_song(typed: str) -> Song:
    """Returns the shipped song of this id or title, or else the chart in this file."""
    for song in shipped_songs():
        titles = (text_in(language, f"songs.title.{song.id}") for language in LANGUAGES)
        if fold(typed).replace("-", "_") in (song.id, *map(fold, titles)):
            return song
    path = Path(typed)
    if not (os.path.lexists(path) or path.suffix or len(path.parts) > 1):
        [nearest] = get_close_matches(quote(typed), (*SHIPPED, PRACTICE), n=1, cutoff=0)
        raise UserError("songs.unknown", typed=quote(typed), nearest=nearest)
    return own_song(read_chart(path), path)


def is_open(song: Song, stars: int, records: Records) -> bool:
    """The journey's stars open a song, as does a good rank in the one before. A played one stays open."""
    if song.id not in SHIPPED or records.highest(song.id):
        return True
    place = SHIPPED.index(song.id)
    return stars >= stars_for_song(place) or records.highest(SHIPPED[place - 1]) >= RANKS[OPENING_RANK]


@cache
def _shipped_chart(name: str) -> Chart:
    with as_file(files("assets") / "songs" / f"{name}.json") as path:
        return read_chart(path)
