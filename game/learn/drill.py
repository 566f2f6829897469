"""Calls gestures on the beat, and comes back most often to those that go worst."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from random import Random

from game.learn.course import Attempt, Step
from game.learn.flaws import Flaw, flaw_in_attempt
from game.learn.profile_editor import ProfileEditor
from game.learn.rivals import family_of
from vision.gestures import MOVING
from vision.recognition.reading import Reading
from vision.recognition.timing import round_timing

ROUNDS = 16
UNTRIED = 0.3
"""The mastery of a gesture that has never been drilled."""
KNOWN = 0.6
"""From this mastery on, a gesture is called without a bar in which to watch it."""
BY_HEART = 0.85
"""From this mastery on, it is called by name alone."""
MEMORY = 0.55
"""The share of its mastery that a gesture carries over each try: three hits in a row teach it by heart."""
LATE = 0.12
"""Seconds after the beat. Much later, and the pose is held in too few frames to be read."""
AT_ONCE = 5
"""A newcomer who met all 30 in turn would remember none, so only so many are unknown at a time."""


@dataclass(frozen=True, slots=True)
class Try:
    gesture: str
    reading: Reading
    flaw: Flaw | None
    late: bool
    """Whether the hands reached the pose clearly after the beat."""

    @property
    def hit(self) -> bool:
        return self.reading.gesture == self.gesture


class Drill:
    def __init__(self, gestures: Sequence[str], editor: ProfileEditor, random: Random) -> None:
        self.editor = editor
        self.mastery = dict(editor.profile.mastery)
        self.tries: list[Try] = []
        self.last: Try | None = None
        """The newest try, even if it did not count."""
        self._gestures = tuple(gestures)
        self._random = random
        self._fitting = editor.fitting
        self.gesture: str | None = self._choose(None)
        self._shown = False

    def mastery_of(self, gesture: str) -> float:
        return self.mastery.get(gesture, UNTRIED)

    @property
    def hits(self) -> int:
        return sum(one.hit for one in self.tries)

    def weakest(self, count: int) -> list[str]:
        """Of the gestures that were missed in this drill."""
        missed = dict.fromkeys(one.gesture for one in self.tries if not one.hit)
        return sorted(missed, key=self.mastery_of)[:count]

    def next_step(self) -> Step:
        assert self.gesture is not None
        trying, self._shown = self._shown, True
        return Step(self.gesture, trying)

    def judge(self, attempt: Attempt) -> None:
        gesture = attempt.gesture
        reading = self._fitting.result().read(attempt.window, family_of(gesture, self.editor.rules))
        flaw = None if reading.gesture == gesture else flaw_in_attempt(attempt)
        arrival = round_timing(attempt.window.tracks, 0.0, attempt.bar.beat_length).move
        self.last = Try(gesture, reading, flaw, late=gesture not in MOVING and (arrival or 0.0) > LATE)
        if self.last.flaw not in (None, "late"):
            # The camera's fault, or a breather: neither says what the player knows.
            return
        self.tries.append(self.last)
        self.mastery[gesture] = round(MEMORY * self.mastery_of(gesture) + (1 - MEMORY) * self.last.hit, 3)
        self.gesture = self._choose(gesture) if len(self.tries) < ROUNDS else None
        # After a miss there is a bar in which to read why.
        self._shown = self.last.hit and self.mastery_of(self.gesture or gesture) >= KNOWN

    def stop(self) -> None:
        """Ends the drill, and keeps what it has shown."""
        self.gesture = None
        kept = self.editor.profile.mastery
        if drilled := {
            gesture: level for gesture, level in self.mastery.items() if level != kept.get(gesture)
        }:
            self.editor.change(lambda profile: replace(profile, mastery={**profile.mastery, **drilled}))

    def _choose(self, previous: str | None) -> str:
        known = [gesture for gesture in self._gestures if self.mastery_of(gesture) >= KNOWN]
        unknown = [gesture for gesture in self._gestures if gesture not in known]
        unknown.sort(key=lambda gesture: gesture not in self.mastery)
        pool = [gesture for gesture in (*unknown[:AT_ONCE], *known) if gesture != previous] or self._gestures
        weights = [(1.1 - self.mastery_of(gesture)) ** 2 for gesture in pool]
        return self._random.choices(pool, weights)[0]
