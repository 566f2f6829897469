"""What a match's notes say of the series and the tournament or chapter that it belongs to."""

from collections import Counter
from dataclasses import dataclass
from typing import Annotated, Any

import msgspec

from game.rules import Match

VERSION = 1


class _SeriesNote(msgspec.Struct):
    best_of: Annotated[int, msgspec.Meta(ge=1)] = 1
    earlier: tuple[int | None, ...] = ()
    occasion: str = ""
    title: str = ""
    version: Annotated[int, msgspec.Meta(le=VERSION)] = VERSION


def series_note(best_of: int, earlier: list[int | None], occasion: str, title: str = "") -> dict[str, Any]:
    """Returns the match's notes on its series, or nothing for a match that stands alone."""
    note = {
        "version": VERSION,
        "best_of": best_of,
        "earlier": list(earlier),
        "occasion": occasion,
        "title": title,
    }
    return {"series": note} if best_of > 1 or occasion else {}


def _note_of(match: Match) -> _SeriesNote | None:
    try:
        return msgspec.convert(match.notes.get("series"), _SeriesNote)
    except msgspec.ValidationError:
        return None


def context_key(match: Match) -> str:
    note = _note_of(match)
    return note.occasion if note else ""


def context_title(match: Match) -> str:
    note = _note_of(match)
    return note.title if note else ""


@dataclass(frozen=True, slots=True)
class SeriesScore:
    best_of: int
    earlier: tuple[int | None, ...]
    """The winners of the matches before this one. None is a draw, which counts for nobody."""
    wins: Counter[int]
    """By seat, the present match included."""
    needs_a_winner: bool

    @classmethod
    def of(cls, match: Match) -> "SeriesScore":
        found = _note_of(match)
        note = found or _SeriesNote()
        winners = (seat for seat in (*note.earlier, match.state.winner) if seat is not None)
        return cls(note.best_of, note.earlier, Counter(winners), found is not None)

    @property
    def needed(self) -> int:
        return self.best_of // 2 + 1

    @property
    def winner(self) -> int | None:
        return next((seat for seat, wins in self.wins.items() if wins >= self.needed), None)

    @property
    def goes_on(self) -> bool:
        return self.needs_a_winner and self.winner is None


def worth_resuming(match: Match) -> bool:
    """Returns whether play remains, or a bout's or a chapter's result has still to be entered."""
    score = SeriesScore.of(match)
    begun = bool(match.rounds or score.earlier)
    return begun and (not match.state.over or score.goes_on or bool(context_key(match)))
