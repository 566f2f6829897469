"""Records a few takes of each gesture, and accepts a player's own way of making it."""

from collections import Counter
from collections.abc import Callable, Sequence
from concurrent.futures import Future
from dataclasses import dataclass
from typing import Literal

from game.beat.bars import BEATS_PER_BAR, DEFAULT_BPM
from game.learn.course import Attempt, Step
from game.learn.delays import ClapLog
from game.learn.flaws import Flaw, flaw_in_attempt, hands_hang
from game.learn.own_gesture import rerecorded
from game.learn.profile_editor import ProfileEditor, fit
from game.learn.rivals import ALL_GESTURES, family_of
from game.storage.profiles import SAMPLES_KEPT, Card, Profile
from vision.recognition.recogniser import Recogniser
from vision.window import MoveWindow

TAKES, MOST_TAKES = 3, 5
STANCES = ("usual", "nearer", "farther", "turned")
READS_WELL = 0.85
BASICS = ("ji", "gun", "guard")


@dataclass(frozen=True, slots=True)
class TakeVerdict:
    kind: Literal["good", "weak", "looks_like", "unfamiliar", "differs", "once_more", "done"] | Flaw
    named: str | None = None
    """The gesture that the take looked like, or the one that is done."""

    @property
    def accepted(self) -> bool:
        return self.kind in ("good", "weak", "done")


@dataclass(frozen=True, slots=True, eq=False)
class Recorded:
    gesture: str
    takes: tuple[MoveWindow, ...]
    new_pose: bool
    """Whether the pose is not the one by which the gesture was known."""
    rival: str | None
    """The other gesture as which most of the takes were read before."""

    def added_to(self, profile: Profile) -> Profile:
        return self.replacing_in(profile) if self.new_pose else profile.adding(self.gesture, self.takes)

    def replacing_in(self, profile: Profile) -> Profile:
        return rerecorded(profile, self.gesture, self.takes)


def seconds_needed(gestures: int) -> float:
    """Returns the time for one bar to watch each gesture, and one for each take."""
    return gestures * (1 + TAKES) * BEATS_PER_BAR * 60 / DEFAULT_BPM


def still_to_do(profile: Profile | Card) -> list[str]:
    """Returns the gestures that lack takes or, once none does, all of them again."""
    in_order = list(dict.fromkeys((*BASICS, *ALL_GESTURES)))
    return [gesture for gesture in in_order if len(profile.samples.get(gesture, ())) < TAKES] or in_order


class Calibration:
    """A take that reads as something else is held back: it is a slip, unless the next ones repeat it."""

    def __init__(
        self,
        gestures: Sequence[str],
        editor: ProfileEditor,
        keep: Callable[[Recorded, Profile], Profile] | None = Recorded.added_to,
        *,
        any_pose: bool = False,
    ) -> None:
        """Begins a calibration. `keep` stores each finished gesture; with None it only joins `recorded`."""
        self.gestures = tuple(gestures)
        self.editor = editor
        self.any_pose = any_pose
        self.place = 0
        self.holding = False
        """Stays on this gesture, however many takes it has."""
        self.verdict: TakeVerdict | None = None
        self.recorded: list[Recorded] = []
        self.claps = ClapLog()
        self._keep = keep
        self._at_the_start = editor.profile
        self.takes: list[MoveWindow] = []
        self.held_back: list[MoveWindow] = []
        self.takes_wanted = TAKES
        self._taught: Future[Recogniser] | None = None
        self._new_pose = self._shown = False

    @property
    def gesture(self) -> str | None:
        return self.gestures[self.place] if self.place < len(self.gestures) else None

    @property
    def fitting(self) -> Future[Recogniser]:
        """The recogniser as it will be once the takes so far are kept."""
        return self._taught or self.editor.fitting

    @property
    def stance(self) -> str:
        """How the next take is to differ from the others, so that the model learns what does not matter."""
        return STANCES[len(self.held_back or self.takes) % len(STANCES)]

    def next_step(self) -> Step:
        trying, self._shown = self._shown, True
        return Step(self.gestures[self.place], trying)

    def judge(self, attempt: Attempt) -> None:
        flaw = flaw_in_attempt(attempt)
        if flaw not in ("resting", "no_player", "no_frames"):
            self.claps.add(attempt.bar, attempt.tracks)
        self.verdict = TakeVerdict(flaw) if flaw else self._weigh(attempt.gesture, attempt.window)
        if not self.verdict.accepted:
            return
        if len(self.takes) == self.takes_wanted < MOST_TAKES and self._is_weak(attempt):
            self.takes_wanted += 1
            self.verdict = TakeVerdict("weak")
        if len(self.takes) >= self.takes_wanted and not self.holding:
            self.move_on()
        else:
            self._taught = fit(
                self.editor.profile.without_pose(attempt.gesture).adding(attempt.gesture, self.takes)
            )

    def redo(self) -> None:
        """Forgets the takes of this gesture. If it has none yet, the player means the one before."""
        if self.place and not (self.takes or self.held_back):
            self.place -= 1
            gesture = self.gestures[self.place]
            if self.recorded and self.recorded[-1].gesture == gesture:
                self.recorded.pop()
                self.editor.change(lambda profile: profile.reverted(gesture, self._at_the_start))
        self.verdict = None
        self._begin_gesture()

    def move_on(self) -> None:
        """Keeps whatever takes there are."""
        gesture, takes, keep = self.gesture, tuple(self.takes[-SAMPLES_KEPT:]), self._keep
        if gesture is None:
            return
        self.verdict = TakeVerdict("done", gesture) if takes else None
        if takes:
            recorded = Recorded(gesture, takes, self._new_pose or self.any_pose, self._rival(gesture, takes))
            self.recorded.append(recorded)
            if keep:
                self.editor.change(lambda profile: keep(recorded, profile))
        self.place += 1
        self.holding = False
        self._begin_gesture()

    def stop(self) -> None:
        if self._keep is None:
            # To stop in the middle of choosing a pose is to think better of it.
            self._begin_gesture()
        self.move_on()
        self.place = len(self.gestures)

    def _begin_gesture(self) -> None:
        self.takes, self.held_back, self._taught = [], [], None
        self.takes_wanted = TAKES
        self._new_pose = self._shown = False

    def _weigh(self, gesture: str, window: MoveWindow) -> TakeVerdict:
        read_as = self.editor.recogniser.read(window, family_of(gesture, self.editor.rules)).gesture
        if read_as != gesture and hands_hang(window):
            # Repeated, it would turn sitting still into a skill.
            return TakeVerdict("resting")
        as_asked = not self.takes if self.any_pose else read_as == gesture and not self._new_pose
        if as_asked or self._repeats(gesture, self.takes, window):
            self.takes.append(window)
            self.held_back = []
            return TakeVerdict("good")
        if not self._repeats(gesture, self.held_back, window):
            self.held_back = [window]
            if self.any_pose or self._new_pose:
                return TakeVerdict("differs")
            return TakeVerdict("looks_like", read_as) if read_as else TakeVerdict("unfamiliar")
        self.held_back.append(window)
        if len(self.held_back) < TAKES:
            return TakeVerdict("once_more")
        self.takes, self.held_back, self._new_pose = self.held_back, [], True
        self._taught, self.takes_wanted = None, TAKES
        return TakeVerdict("good")

    def _is_weak(self, attempt: Attempt) -> bool:
        """Returns whether the earlier takes were too few to read this one clearly."""
        if self._taught is None:
            return False
        scores = (
            self._taught.result().read(attempt.window, family_of(attempt.gesture, self.editor.rules)).scores
        )
        return scores[attempt.gesture] < READS_WELL

    def _repeats(self, gesture: str, takes: Sequence[MoveWindow], window: MoveWindow) -> bool:
        """Returns whether these takes alone would teach it to read the window from another stance."""
        if not takes:
            return False
        lenient = Recogniser({gesture: takes}, borrowed=[gesture])
        return lenient.read(window, family_of(gesture, self.editor.rules)).gesture == gesture

    def _rival(self, gesture: str, takes: Sequence[MoveWindow]) -> str | None:
        readings = Counter(
            self.editor.recogniser.read(take, family_of(gesture, self.editor.rules)).gesture for take in takes
        )
        [(commonest, times)] = readings.most_common(1)
        return commonest if commonest != gesture and times > len(takes) / 2 else None
