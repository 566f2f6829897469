"""Records a few takes of each gesture, and accepts a player's own way of making it."""

from collections import Counter
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import Literal

from game.learn.bars import Attempt, Step
from game.learn.delays import ClapLog
from game.learn.flaws import Flaw, flaw_in_attempt
from game.learn.keeper import Keeper
from game.learn.own_gesture import bound, rerecorded
from game.learn.rivals import family_of
from game.play.clock import BEATS_PER_BAR, DEFAULT_BPM
from game.storage.profiles import SAMPLES_KEPT, Profile
from vision.recogniser import Recogniser
from vision.window import MoveWindow

TAKES = 3
BASICS = ("ji", "gun", "guard")
BPM = DEFAULT_BPM


@dataclass(frozen=True, slots=True)
class Verdict:
    kind: Literal["good", "looks_like", "unfamiliar", "differs", "once_more", "own_way"] | Flaw
    rival: str | None = None

    @property
    def accepted(self) -> bool:
        return self.kind in ("good", "own_way")


@dataclass(frozen=True, slots=True, eq=False)
class Recorded:
    gesture: str
    takes: tuple[MoveWindow, ...]
    own: bool
    """Whether the pose is not the one by which the gesture was known."""
    rival: str | None
    """The other gesture as which most of the takes were read before."""

    def added_to(self, profile: Profile) -> Profile:
        return self.replacing_in(profile) if self.own else profile.adding(self.gesture, self.takes)

    def replacing_in(self, profile: Profile) -> Profile:
        return (bound if self.own else rerecorded)(profile, self.gesture, self.takes)


def seconds_needed(gestures: int) -> float:
    """One bar to watch each gesture, and one for each take."""
    return gestures * (1 + TAKES) * BEATS_PER_BAR * 60 / BPM


class Calibration:
    """A take that reads as something else is held back: it is a slip, unless the next ones repeat it."""

    def __init__(
        self,
        gestures: Sequence[str],
        keeper: Keeper,
        keep: Callable[[Recorded, Profile], Profile] | None = Recorded.added_to,
        *,
        any_pose: bool = False,
    ) -> None:
        """`keep` puts each finished gesture into the profile. With None it only goes into `recorded`."""
        self.gestures = tuple(gestures)
        self.keeper = keeper
        self.any_pose = any_pose
        self.place = 0
        self.holding = False
        """Stays on this gesture, however many takes it has."""
        self.verdict: Verdict | None = None
        self.recorded: list[Recorded] = []
        self.claps = ClapLog()
        self._keep = keep
        self.redo()

    @property
    def gesture(self) -> str | None:
        return self.gestures[self.place] if self.place < len(self.gestures) else None

    @property
    def recogniser(self) -> Recogniser:
        """As it will be once the takes so far are kept."""
        return self._taught or self.keeper.recogniser

    def next_step(self) -> Step:
        trying, self._shown = self._shown, True
        return Step(self.gestures[self.place], trying)

    def judge(self, attempt: Attempt) -> None:
        flaw = flaw_in_attempt(attempt)
        if flaw not in ("resting", "no_player", "no_frames"):
            self.claps.add(attempt.bar, attempt.tracks)
        self.verdict = Verdict(flaw) if flaw else self._weigh(attempt.gesture, attempt.window)
        if len(self.takes) >= TAKES and not self.holding:
            self.move_on()
        elif self.verdict.accepted:
            self._taught = self._knowing(attempt.gesture, self.takes)

    def redo(self) -> None:
        """Forgets the takes of this gesture."""
        self.takes: list[MoveWindow] = []
        self.held_back: list[MoveWindow] = []
        self._taught: Recogniser | None = None
        self._own = self._shown = False

    def move_on(self) -> None:
        """Keeps whatever takes there are."""
        gesture, takes, keep = self.gesture, tuple(self.takes[-SAMPLES_KEPT:]), self._keep
        if gesture is None:
            return
        if takes:
            recorded = Recorded(gesture, takes, self._own or self.any_pose, self._rival(gesture, takes))
            self.recorded.append(recorded)
            if keep:
                self.keeper.change(lambda profile: keep(recorded, profile))
        self.place += 1
        self.redo()

    def stop(self) -> None:
        self.move_on()
        self.place = len(self.gestures)

    def _weigh(self, gesture: str, window: MoveWindow) -> Verdict:
        read_as = self.keeper.recogniser.read(window, family_of(gesture)).gesture
        as_asked = not self.takes if self.any_pose else read_as == gesture and not self._own
        if as_asked or self._repeats(gesture, self.takes, window):
            self.takes.append(window)
            self.held_back = []
            return Verdict("good")
        if not self._repeats(gesture, self.held_back, window):
            self.held_back = [window]
            if self.any_pose or self._own:
                return Verdict("differs")
            return Verdict("looks_like", read_as) if read_as else Verdict("unfamiliar")
        self.held_back.append(window)
        if len(self.held_back) < TAKES:
            return Verdict("once_more")
        self.takes, self.held_back, self._own = self.held_back, [], True
        return Verdict("own_way")

    def _knowing(self, gesture: str, takes: Sequence[MoveWindow]) -> Recogniser:
        return Recogniser({**self.keeper.profile.samples, gesture: takes})

    def _repeats(self, gesture: str, takes: Sequence[MoveWindow], window: MoveWindow) -> bool:
        """Whether these takes alone would teach the recogniser to read the window."""
        return (
            bool(takes) and Recogniser({gesture: takes}).read(window, family_of(gesture)).gesture == gesture
        )

    def _rival(self, gesture: str, takes: Sequence[MoveWindow]) -> str | None:
        readings = Counter(self.keeper.recogniser.read(take, family_of(gesture)).gesture for take in takes)
        [(commonest, times)] = readings.most_common(1)
        return commonest if commonest != gesture and times > len(takes) / 2 else None
