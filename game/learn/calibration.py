"""Records a few takes of each gesture, and accepts a player's own way of making it."""

from collections import Counter
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import Literal

from game.learn.bars import Attempt, Step
from game.learn.flaws import Flaw, flaw_in_attempt
from game.learn.rivals import family_of
from game.play.clock import BEATS_PER_BAR
from game.storage.profiles import SAMPLES_KEPT
from vision.recogniser import Recogniser
from vision.window import MoveWindow

TAKES = 3
BASICS = ("ji", "gun", "guard")


@dataclass(frozen=True, slots=True)
class Verdict:
    kind: Literal["good", "looks_like", "unfamiliar", "differs", "own_way"] | Flaw
    rival: str | None = None

    @property
    def accepted(self) -> bool:
        return self.kind in ("good", "own_way")


@dataclass(frozen=True, slots=True, eq=False)
class Recorded:
    gesture: str
    takes: tuple[MoveWindow, ...]
    rival: str | None
    """The other gesture as which most of the takes were read before."""


def seconds_needed(gestures: int, bpm: float) -> float:
    """One bar to watch each gesture, and one for each take."""
    return gestures * (1 + TAKES) * BEATS_PER_BAR * 60 / bpm


class Calibration:
    """A take that reads as something else is held back: it is a slip, unless the next ones repeat it."""

    def __init__(
        self,
        gestures: Sequence[str],
        recogniser: Recogniser,
        keep: Callable[[Recorded], object],
        *,
        any_pose: bool = False,
    ) -> None:
        self.gestures = tuple(gestures)
        self.place = 0
        self.holding = False
        """Stays on this gesture, however many takes it has."""
        self.verdict: Verdict | None = None
        self.recorded: list[Recorded] = []
        self.recogniser = recogniser
        self._keep = keep
        self._any_pose = any_pose
        self._shown = False
        self._accepted: list[MoveWindow] = []
        self._held_back: list[MoveWindow] = []

    @property
    def gesture(self) -> str | None:
        return self.gestures[self.place] if self.place < len(self.gestures) else None

    @property
    def takes(self) -> list[MoveWindow]:
        return [*self._accepted, *(self._held_back if len(self._held_back) > 1 else ())]

    def next_step(self) -> Step:
        trying, self._shown = self._shown, True
        return Step(self.gestures[self.place], trying)

    def judge(self, attempt: Attempt) -> None:
        flaw = flaw_in_attempt(attempt)
        self.verdict = Verdict(flaw) if flaw else self._weigh(attempt.gesture, attempt.window)
        if len(self.takes) >= TAKES and not self.holding:
            self.move_on()

    def redo(self) -> None:
        """Forgets the takes of this gesture."""
        self._accepted, self._held_back, self._shown = [], [], False

    def move_on(self) -> None:
        """Keeps whatever takes there are."""
        gesture, takes = self.gesture, tuple(self.takes[-SAMPLES_KEPT:])
        if gesture is None:
            return
        self.place += 1
        self.redo()
        if takes:
            self.recorded.append(Recorded(gesture, takes, self._rival(gesture, takes)))
            self._keep(self.recorded[-1])

    def stop(self) -> None:
        self.move_on()
        self.place = len(self.gestures)

    def _weigh(self, gesture: str, window: MoveWindow) -> Verdict:
        read_as = self.recogniser.read(window, family_of(gesture)).gesture
        expected = not self._accepted if self._any_pose else read_as == gesture
        if expected or self._repeats(gesture, self._accepted, window):
            self._accepted.append(window)
            self._held_back = self._held_back if len(self._held_back) > 1 else []
            return Verdict("good")
        if self._repeats(gesture, self._held_back, window):
            self._held_back.append(window)
            if self._any_pose:
                # They have settled on another pose than the one that they began with.
                self._accepted, self._held_back = self._held_back, []
            return Verdict("own_way")
        self._held_back = [window]
        if self._any_pose:
            return Verdict("differs")
        return Verdict("looks_like", read_as) if read_as else Verdict("unfamiliar")

    def _repeats(self, gesture: str, takes: Sequence[MoveWindow], window: MoveWindow) -> bool:
        """Whether these takes alone would teach the recogniser to read the window."""
        return (
            bool(takes) and Recogniser({gesture: takes}).read(window, family_of(gesture)).gesture == gesture
        )

    def _rival(self, gesture: str, takes: Sequence[MoveWindow]) -> str | None:
        readings = Counter(self.recogniser.read(take, family_of(gesture)).gesture for take in takes)
        [(commonest, times)] = readings.most_common(1)
        return commonest if commonest != gesture and times > len(takes) / 2 else None
