"""The few bars before a first match at a camera: everyone makes each basic gesture, and it is learnt."""

from collections.abc import Mapping, Sequence

from game.learn.calibration import TakeVerdict
from game.learn.course import Attempt, Step
from game.learn.delays import ClapLog
from game.learn.flaws import flaw_in_attempt, hands_hang
from game.learn.own_gesture import with_takes
from game.learn.profile_editor import ProfileEditor
from game.learn.rivals import family_of
from game.rules import State
from game.storage.profiles import Profile
from vision.recognition.recogniser import Recogniser
from vision.window import MoveWindow

GESTURES = ("ji", "gun", "guard", "reflect")
MOST_TRIES = 3
"""Of each gesture. Then it is left as the game knows it, so that nobody is kept from their match."""
FAINTEST_LIKENESS = 0.01
"""The least chance of a pose that read as no gesture. Lowering it risks learning idle hands as a move."""
PROGRESS = "warm_up"


def gestures_for(state: State) -> list[str]:
    """Returns those that the match has a use for."""
    return [gesture for gesture in GESTURES if gesture in state.rules.gestures(state.skills)]


def is_due(profile: Profile | None) -> bool:
    """Returns whether this player has neither been offered a warm-up nor recorded one of its gestures."""
    return profile is None or not (profile.progress.get(PROGRESS) or profile.samples.keys() & GESTURES)


class WarmUp:
    """A course for several seats at once. One take is enough if it reads as asked, and two if they agree."""

    def __init__(self, gestures: Sequence[str], editors: Mapping[int, ProfileEditor]) -> None:
        self.gestures = gestures
        self.editors = editors
        self.place = 0
        self.learnt: dict[str, set[int]] = {gesture: set() for gesture in gestures}
        """The seats that have made each."""
        self.verdicts: dict[int, TakeVerdict] = {}
        """By seat, on the latest try."""
        self.claps = {seat: ClapLog() for seat in editors}
        self._tries = dict.fromkeys(editors, 0)
        self._held_back: dict[int, MoveWindow] = {}
        self._watching = False

    @property
    def gesture(self) -> str | None:
        return self.gestures[self.place] if self.place < len(self.gestures) else None

    def next_step(self) -> Step:
        """Returns the next bar's step. After a miss, that is a bar in which to look at the picture."""
        watching, self._watching = self._watching, False
        return Step(self.gestures[self.place], not watching)

    def judge(self, attempt: Attempt) -> None:
        seat, learnt = attempt.seat, self.learnt[attempt.gesture]
        if seat not in self.editors:
            return
        self._tries[seat] += 1
        flaw = flaw_in_attempt(attempt)
        if flaw not in ("resting", "no_player", "no_frames"):
            self.claps[seat].add(attempt.bar, attempt.tracks)
        if seat not in learnt:
            verdict = TakeVerdict(flaw) if flaw else self._weigh(attempt)
            self.verdicts = self.verdicts | {seat: verdict}
            if verdict.accepted:
                learnt.add(seat)
        if len(set(self._tries.values())) > 1:
            return  # Another seat's try of this bar is still to come.
        self._watching = len(learnt) < len(self.editors) and self._tries[seat] < MOST_TRIES
        if not self._watching:
            self.place, self._tries, self._held_back = self.place + 1, dict.fromkeys(self.editors, 0), {}

    def stop(self) -> None:
        self.place = len(self.gestures)

    def note_offered(self) -> None:
        """Notes that the warm-up was offered, so that nobody is asked twice."""
        for editor in self.editors.values():
            editor.change(lambda profile: profile.with_progress(PROGRESS, True))

    def _weigh(self, attempt: Attempt) -> TakeVerdict:
        gesture, window, editor = attempt.gesture, attempt.window, self.editors[attempt.seat]
        family = family_of(gesture, editor.rules)
        reading = editor.recogniser.read(window, family)
        read_as = reading.gesture
        if read_as == gesture:
            editor.change(lambda profile: profile.adding(gesture, [window]))
            return TakeVerdict("done", gesture)
        idle = read_as is None and not reading.unsure and reading.scores.get(gesture, 0.0) < FAINTEST_LIKENESS
        if idle or hands_hang(window):
            return TakeVerdict("resting")
        earlier, self._held_back[attempt.seat] = self._held_back.get(attempt.seat), window
        # Whoever makes another of the cards has looked at the wrong one, however often they do it.
        if earlier and read_as not in GESTURES:
            lenient = Recogniser({gesture: [earlier]}, borrowed=[gesture])
            if lenient.read(window, family).gesture == gesture:
                editor.change(lambda profile: with_takes(profile, gesture, [earlier, window]))
                return TakeVerdict("done", gesture)
        return TakeVerdict("looks_like", read_as) if read_as else TakeVerdict("unfamiliar")
