"""Counts what was read against what was meant. A move that was not read is an error."""

from collections import Counter
from collections.abc import Collection, Iterable
from dataclasses import dataclass, field

from game.measuring.trials import Trial
from vision.gestures import AIMED, NO_GESTURE, SKILLS, THROWS, TWO_TARGETS
from vision.recognition.recogniser import Recogniser

UNSURE = "unsure"
ORDER = (*SKILLS, *THROWS, NO_GESTURE, UNSURE)


@dataclass
class Score:
    confusions: Counter[tuple[str, str]] = field(default_factory=Counter)
    """How often each gesture that was meant was read as each."""
    mistakes: list[tuple[Trial, str]] = field(default_factory=list)
    aimed: int = 0
    aimed_right: int = 0
    left_out: int = 0

    @property
    def moves(self) -> int:
        return self.confusions.total()

    @property
    def right(self) -> int:
        return self.moves - len(self.mistakes)

    @property
    def wrong(self) -> int:
        """Read as a gesture that was not made."""
        return sum(read not in (NO_GESTURE, UNSURE) for _, read in self.mistakes)

    @property
    def unsure(self) -> int:
        return sum(read == UNSURE for _, read in self.mistakes)

    @property
    def missed(self) -> int:
        """A gesture that was read as none."""
        return sum(read == NO_GESTURE for _, read in self.mistakes)

    def table(self) -> dict[str, dict[str, int]]:
        rows = {
            meant: {read: count for read in ORDER if (count := self.confusions[meant, read])}
            for meant in ORDER
        }
        return {meant: row for meant, row in rows.items() if row}


def score(trials: Iterable[Trial], recogniser: Recogniser, skills: Collection[str] = SKILLS) -> Score:
    """Throws are read as in a duel. A gesture that is not among `skills` is left out."""
    result = Score()
    for trial in trials:
        if trial.left_out or trial.meant not in (*skills, *THROWS, NO_GESTURE):
            result.left_out += 1
            continue
        reading = recogniser.read(trial.window, THROWS if trial.meant in THROWS else skills)
        read = UNSURE if reading.unsure else reading.gesture or NO_GESTURE
        result.confusions[trial.meant, read] += 1
        if read != trial.meant:
            result.mistakes.append((trial, read))
        if trial.aim and trial.meant in AIMED - TWO_TARGETS:
            result.aimed += 1
            result.aimed_right += reading.aims[:1] == (trial.aim,)
    return result
