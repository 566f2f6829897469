"""The matches played so far, and each profile's record in them."""

from collections import Counter, defaultdict
from contextlib import suppress
from datetime import datetime
from functools import lru_cache
from pathlib import Path
from typing import Literal, NamedTuple

from assets.errors import UserError
from assets.text import catalogue, current_language
from game.rules import EPIRUS_1, Entrant, Match, RuleSet
from game.storage.matches import load_saved_match, matches_folder, started_at
from game.storage.player_matches import Players, players_of, present
from game.storage.profiles import roster
from game.storage.series_score import context_key, context_title
from game.storage.tournaments import read_tournament, tournament_path

Ending = Literal["won", "lost", "drawn", "unfinished"]


class Summary(NamedTuple):
    path: Path
    started: datetime
    """In local time."""
    mode: str
    entrants: tuple[Entrant, ...]
    names: tuple[str, ...]
    rounds: int
    over: bool
    winner: int | None
    rated: bool = True
    """False for practice, in which any move can be rewritten."""
    rules: RuleSet = EPIRUS_1
    players: Players = ()
    """Those who still have a profile, under today's names."""
    part_of: str = ""
    """The title of its tournament or chapter."""

    def ending(self, seat: int) -> Ending:
        if not self.over:
            return "unfinished"
        return "drawn" if self.winner is None else "won" if self.winner == seat else "lost"


class Record(NamedTuple):
    won: int = 0
    lost: int = 0
    drawn: int = 0
    unfinished: int = 0


def history() -> list[Summary]:
    """Returns the matches, newest first. A file that cannot be read is passed over."""
    summaries, cards = [], roster()
    for path in matches_folder().glob("*.json"):
        with suppress(UserError, OSError):
            status = path.stat()
            summary = _summarise(path, status.st_mtime, status.st_size)
            players = present(summary.players, cards)
            names = tuple(now.name if now else then for now, then in zip(players, summary.names, strict=True))
            summaries.append(summary._replace(players=players, names=names))
    return sorted(summaries, key=lambda summary: (summary.started, summary.path), reverse=True)


@lru_cache(maxsize=20_000)
def _summarise(path: Path, modified: float, size: int) -> Summary:
    """Replays the match, which takes a millisecond or two; time and size tell the cache of a change."""
    match = load_saved_match(path)
    started = started_at(path) or datetime.fromtimestamp(modified).astimezone()
    end = match.state
    return Summary(
        path,
        started,
        end.mode,
        match.entrants,
        tuple(match.names),
        end.played,
        end.over,
        end.winner,
        not match.notes.get("unrated"),
        end.rules,
        players_of(match),
        context_title(match) or _tournament_of(match) or _place_of(match),
    )


def _tournament_of(match: Match) -> str:
    """Returns its name, for a bout whose own file does not hold that."""
    stem, slash, _ = context_key(match).partition("/")
    with suppress(UserError):
        return read_tournament(tournament_path(stem)).name if slash else ""
    return ""


def _place_of(match: Match) -> str:
    """Returns its chapter's name, for a fight of the journey whose own file does not hold that."""
    key = f"journey_story.{context_key(match).removeprefix('journey:')}.place"
    return catalogue(current_language(), "journey_story").get(key, "")


def records() -> dict[str, Record]:
    """Returns each player's record, by the name that they have today."""
    endings: dict[str, Counter[str]] = defaultdict(Counter)
    for summary in history():
        for seat, player in enumerate(summary.players):
            if player and summary.rated:
                endings[player.name][summary.ending(seat)] += 1
    return {profile: Record(**counts) for profile, counts in endings.items()}
