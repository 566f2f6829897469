"""Claps on the beat, counted as a combo. It is for pride alone: the rules never see it."""

from collections.abc import Iterable
from dataclasses import dataclass
from enum import Enum

PERFECT_SECONDS = 0.07
"""One frame of a pose tracked at 15 Hz."""
GOOD_SECONDS = 0.14


class Grade(Enum):
    PERFECT = "perfect"
    GOOD = "good"
    EARLY = "early"
    LATE = "late"


def grade_of(lateness: float) -> Grade:
    if abs(lateness) <= GOOD_SECONDS:
        return Grade.PERFECT if abs(lateness) <= PERFECT_SECONDS else Grade.GOOD
    return Grade.LATE if lateness > 0 else Grade.EARLY


@dataclass(frozen=True, slots=True)
class Combo:
    count: int = 0
    best: int = 0
    grade: Grade | None = None
    """Of the worst clap in the last round. None if none was seen."""

    def after(self, claps: Iterable[float | None]) -> "Combo":
        """Returns the combo after these claps: each its lateness in seconds, or None if it was not seen."""
        count, best, seen = self.count, self.best, []
        for lateness in claps:
            count = count + 1 if lateness is not None and abs(lateness) <= GOOD_SECONDS else 0
            best = max(best, count)
            if lateness is not None:
                seen.append(lateness)
        return Combo(count, best, grade_of(max(seen, key=abs)) if seen else None)
