"""Whoever plays one part of a song: at a camera, or by keys."""

from abc import ABC, abstractmethod
from collections.abc import Sequence
from functools import partial
from typing import ClassVar

from game.beat.bars import Bar, Beat
from game.camera.rig import CameraRig
from game.learn.course import Attempt
from game.learn.flaws import flaw_in_attempt
from game.learn.profile_editor import ProfileEditor
from game.learn.rivals import family_of
from game.play.keymap import KEY_BLOCKS, Chooser, KeyBlock
from game.rules import RuleSet
from game.songs.records import Controls
from game.songs.scoring import Judgement
from vision.gestures import MOVING, THROWS
from vision.recognition.reading import Reading
from vision.recognition.timing import RoundTiming, round_timing
from vision.window import move_start

LAST_STRETCH = 0.4
"""The share of a move's time that is left once the wrists are near their place: they slow as they arrive."""


class Performer(ABC):
    """No method may block, since all are called on the drawing thread."""

    controls: ClassVar[Controls]

    def __init__(self, editor: ProfileEditor, rules: RuleSet) -> None:
        self.editor = editor
        self.rules = rules

    @property
    def ready(self) -> bool:
        """Whether the song can go on with them."""
        return True

    def is_gone_before(self, bar: Bar) -> bool:
        """Whether they are a video that has run out short of this bar's move."""
        return False

    @abstractmethod
    def call(self, bar: Bar) -> None:
        """Announces a bar in which they have a gesture."""

    @abstractmethod
    def judge(self, asked: str, bar: Bar, now: float) -> Judgement | None:
        """Returns None until the bar's move has been read."""

    @abstractmethod
    def forget(self) -> None:
        """The bars that were announced will not be played."""


class CameraPerformer(Performer):
    controls = "camera"

    def __init__(self, editor: ProfileEditor, rules: RuleSet, rig: CameraRig, place: int) -> None:
        super().__init__(editor, rules)
        self._rig = rig
        self._place = place

    @property
    def ready(self) -> bool:
        return self._rig.sees(self._place) and self.editor.fitting.done()

    def is_gone_before(self, bar: Bar) -> bool:
        return self._rig.ends_before(bar)

    def call(self, bar: Bar) -> None:
        self._rig.feed.watch.landings = True
        self._rig.expect(bar)

    def judge(self, asked: str, bar: Bar, now: float) -> Judgement | None:
        """It is read as in a match of all the skills. The reading never knows what was asked."""
        rig = self._rig
        read = partial(self.editor.recogniser.read, candidates=family_of(asked, self.rules))
        move = rig.read(self._place, bar, read) if now >= rig.capture_time(bar.lock_time) else None
        if move is None:
            return None
        (window, reading), tracks = move, tuple(rig.tracks_of(self._place, bar))
        timing = round_timing(tracks, rig.capture_time(bar.move_time), bar.beat_length)
        flaw = flaw_in_attempt(Attempt(asked, bar, window, tracks))
        return Judgement(
            asked, reading, landing_of(asked, timing, bar.beat_length), timing.claps, window, flaw
        )

    def forget(self) -> None:
        self._rig.feed.watch.landings = False
        self._rig.feed.cancel_expected()


class KeysPerformer(Performer):
    """The keys are those of a match, and as there, the last choice before the move is locked stands."""

    controls = "keys"

    def __init__(self, editor: ProfileEditor, rules: RuleSet, block: KeyBlock) -> None:
        super().__init__(editor, rules)
        self.block = block
        self._presses: list[tuple[float, str]] = []

    def keys_of(self, gesture: str) -> str:
        """Returns the presses that make it."""
        return self._chooser(gesture).keys_of(self.rules.skill_of(gesture))

    def press(self, key: str, now: float) -> None:
        self._presses.append((now, key))

    def call(self, bar: Bar) -> None:
        """Presses are kept with their times, so nothing need be made ready."""

    def judge(self, asked: str, bar: Bar, now: float) -> Judgement | None:
        if now < bar.lock_time:
            return None
        presses = [(time, key) for time, key in self._presses if bar.time_of(-1) <= time <= bar.lock_time]
        self._presses = [(time, key) for time, key in self._presses if time > bar.lock_time]
        chooser, made, landed = self._chooser(asked), None, None
        for time, key in presses:
            chooser.press(key)
            if choice := chooser.choice:
                made = choice if choice in THROWS else self.rules[choice].gesture
                landed, chooser.choice = time - bar.move_time, None
        claps = [time for time, key in presses if key == self.block.clap]
        lateness = tuple(_first_near(claps, bar, beat) for beat in (Beat.FIRST_CLAP, Beat.SECOND_CLAP))
        return Judgement(asked, Reading(made, 1.0), landed, lateness)

    def forget(self) -> None:
        self._presses.clear()

    def _chooser(self, gesture: str) -> Chooser:
        return Chooser(self.block, THROWS if gesture in THROWS else self.rules.skills, self.rules)


def performers_for(
    editors: Sequence[ProfileEditor], rules: RuleSet, rig: CameraRig | None
) -> list[Performer]:
    """Returns one for each seat. With no camera they play by keys."""
    return [
        CameraPerformer(editor, rules, rig, seat) if rig else KeysPerformer(editor, rules, KEY_BLOCKS[seat])
        for seat, editor in enumerate(editors)
    ]


def landing_of(gesture: str, timing: RoundTiming, beat_length: float) -> float | None:
    """Returns how late the gesture was complete.

    A sweep has no such moment, and the wrists do not show one for a pose that is made where the hands clap.
    Those take the timing of the clap from which they start.
    """
    start = move_start(beat_length)
    if gesture in MOVING or timing.move is None or timing.move < start:
        return timing.claps[1]
    return timing.move - LAST_STRETCH * start


def _first_near(claps: list[float], bar: Bar, beat: Beat) -> float | None:
    """Returns how late the first press near this beat was, so that hammering the key scores nothing."""
    lateness = (time - bar.time_of(beat) for time in claps)
    return next((late for late in lateness if abs(late) < bar.beat_length / 2), None)
