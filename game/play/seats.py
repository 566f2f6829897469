"""What a match asks of a seat, and the four kinds that there are."""

import math
from abc import ABC, abstractmethod
from collections.abc import Sequence
from dataclasses import dataclass
from random import Random

from game.beat.bars import Bar, Beat
from game.bots import make_bot
from game.camera.priors import match_priors
from game.camera.rig import CameraRig
from game.camera.signals import STALE_SECONDS
from game.play.aim import SIDE_OF_AIM, Marks, Neighbour, Side, aimed_seats, mark_opponents, move_with_targets
from game.play.cameras import Cameras
from game.play.combo import Combo
from game.play.keymap import Chooser, KeyBlock
from game.play.pauses import Pause, PauseReason
from game.play.referee import SeatAnswer
from game.play.setup import SeatConfig
from game.rules import EPIRUS_2, PASS, Match, Move, State
from vision.gestures import THROWS
from vision.recognition.aim import pointing
from vision.recognition.reading import Reading
from vision.recognition.timing import round_timing
from vision.tracks import Track
from vision.window import MoveWindow


@dataclass(frozen=True, slots=True)
class MoveRequest:
    """Asks for a move, or for a throw in a duel."""

    bar: Bar
    match: Match
    throw: bool = False


class Seat(ABC):
    """Whoever plays one side: it is called to a bar, and has its answer once that bar's moves are locked.

    No method may block, since all are called on the drawing thread.
    """

    def __init__(self, seat: int) -> None:
        self.seat = seat

    @abstractmethod
    def call(self, call: MoveRequest) -> None: ...

    @abstractmethod
    def answer(self, call: MoveRequest) -> SeatAnswer | None:
        """Returns the seat's answer, or None if it is not known yet. The seat is then asked again."""

    def think(self) -> bool:
        """Prepares the answer for a share of a frame, and returns whether there was anything to do."""
        return False

    def trouble(self) -> Pause | None:
        """Returns what keeps this seat from playing just now."""
        return None

    def study(self, earlier: Match) -> None:  # noqa: B027 - optional
        """Learns from an earlier match between the same players."""


class CpuSeat(Seat):
    """Commits before anyone else's move has been read."""

    def __init__(self, seat: int, config: SeatConfig, seed: str) -> None:
        super().__init__(seat)
        self._random = Random(f"{seed}/{seat}")
        bot_seed = self._random.getrandbits(32)
        self._bot = config.bot(bot_seed) if config.bot else make_bot(config.level, bot_seed)
        self._throws = config.throws
        self._undecided: MoveRequest | None = None
        self._move = PASS

    def study(self, earlier: Match) -> None:
        self._bot.study(earlier, self.seat)

    def call(self, call: MoveRequest) -> None:
        self._undecided = call

    def think(self) -> bool:
        call, self._undecided = self._undecided, None
        if call:
            self._move = (
                Move(self._random.choice(self._throws))
                if call.throw
                else self._bot.choose(call.match, self.seat)
            )
        return call is not None

    def answer(self, call: MoveRequest) -> SeatAnswer:
        self.think()
        return SeatAnswer(self._move)


class RemoteSeat(Seat):
    """Someone at another laptop, whose moves reach the referee through the room."""

    note = ""
    """Beside their name: their lag, or that they are away."""

    def call(self, call: MoveRequest) -> None:
        """Does nothing: their own laptop calls them."""

    def answer(self, call: MoveRequest) -> None:
        return None


class HumanSeat(Seat):
    def __init__(self, seat: int, screen_order: Sequence[int]) -> None:
        super().__init__(seat)
        self.combo = Combo()
        self._screen_order = screen_order

    @abstractmethod
    def count_claps(self, bar: Bar) -> None: ...

    def opponents(self, state: State) -> list[int]:
        return sorted(state.opponents(self.seat), key=self._screen_order.index)


class KeysSeat(HumanSeat):
    def __init__(self, seat: int, screen_order: Sequence[int], block: KeyBlock) -> None:
        super().__init__(seat, screen_order)
        self.block = block
        self.chooser = Chooser(block, (), EPIRUS_2)
        self._call: MoveRequest | None = None
        self._targets: list[int | None] = [None, None]
        self.clapped_at = -math.inf
        self._claps: list[float] = []

    def call(self, call: MoveRequest) -> None:
        self._call = call
        state = call.match.state
        self.chooser = Chooser(self.block, THROWS if call.throw else state.skills, state.rules)

    def press(self, key: str, now: float) -> None:
        if self._call is None or now > self._call.bar.lock_time:
            return
        if key == self.block.clap:
            self._claps.append(now)
            self.clapped_at = now
        elif key in self.block.aim:
            self._step_target(self._call.match.state, self.block.aim.index(key))
        else:
            self.chooser.press(key)

    def count_claps(self, bar: Bar) -> None:
        """Counts the first press near a beat as its clap, so that hammering the key scores nothing."""
        claps, self._claps = self._claps, []
        lateness = (
            [time - bar.time_of(beat) for time in claps] for beat in (Beat.FIRST_CLAP, Beat.SECOND_CLAP)
        )
        near = (next((late for late in each if abs(late) < bar.beat_length / 2), None) for each in lateness)
        self.combo = self.combo.after(near)

    def targets(self, state: State) -> tuple[int, ...]:
        """Returns the first and the second target, which stay until one of them is out."""
        opponents = self.opponents(state)
        return tuple(
            target if target is not None and target in opponents else opponents[place % len(opponents)]
            for place, target in enumerate(self._targets)
        )

    def answer(self, call: MoveRequest) -> SeatAnswer:
        choice, state = self.chooser.choice, call.match.state
        if choice is None or call.throw:
            return SeatAnswer(Move(choice) if choice else PASS)
        return SeatAnswer(move_with_targets(choice, self.targets(state), self.opponents(state), state.rules))

    def _step_target(self, state: State, place: int) -> None:
        opponents = self.opponents(state)
        self._targets[place] = opponents[(opponents.index(self.targets(state)[place]) + 1) % len(opponents)]


class CameraSeat(HumanSeat):
    def __init__(
        self,
        seat: int,
        screen_order: Sequence[int],
        rig: CameraRig,
        cameras: Cameras,
        neighbour: Neighbour | None = None,
    ) -> None:
        super().__init__(seat, screen_order)
        self.rig = rig
        self.place = rig.seats.index(seat)
        """In the camera's image, from the left."""
        self._cameras = cameras
        self._neighbour = neighbour
        self._shift = 0
        self._aimed_in: Track | None = None
        self._side: Side | None = None

    @property
    def track(self) -> Track | None:
        return self.rig.feed.newest(self.place)

    def marks(self, state: State) -> Marks:
        return mark_opponents(self.opponents(state), self._neighbour, self._shift)

    def pointing(self, now: float) -> Side | None:
        """Returns where the hands aim at this moment, if they do."""
        track = self.track
        if track and track.hands_sought and track is not self._aimed_in:
            aim = pointing(track)
            self._aimed_in, self._side = track, SIDE_OF_AIM[aim] if aim else None
        return self._side if self._aimed_in and now - self._aimed_in.time < STALE_SECONDS else None

    def shift_marks(self) -> None:
        self._shift += 1

    def trouble(self) -> Pause | None:
        feed = self.rig.feed
        if fault := feed.fault:
            return Pause(PauseReason.CAMERA, fault=fault)
        if not feed.present(self.place):
            return Pause(PauseReason.AWAY, self.seat)
        return Pause(PauseReason.SWAPPED) if feed.swapped else None

    def call(self, call: MoveRequest) -> None:
        self.rig.expect(call.bar)

    def answer(self, call: MoveRequest) -> SeatAnswer | None:
        """Returns the seat's answer, or None if it is not known yet. The seat is then asked again."""
        read = self.rig.read(self.place, call.bar, lambda window: self._read(call, window))
        if read is None:
            return None
        window, reading = read
        return SeatAnswer(self._move_of(call, reading), reading.doubt, reading.scores, window)

    def count_claps(self, bar: Bar) -> None:
        move_time, tracks = self.rig.capture_time(bar.move_time), self.rig.tracks_of(self.place, bar)
        self.combo = self.combo.after(round_timing(tracks, move_time, bar.beat_length).claps)

    def _read(self, call: MoveRequest, window: MoveWindow) -> Reading:
        reader = self._cameras.readers[self.seat].result()
        if call.throw:
            return reader.read(window, THROWS)
        state = call.match.state
        return reader.read(window, state.rules.gestures(state.skills), match_priors(state, self.seat))

    def _move_of(self, call: MoveRequest, reading: Reading) -> Move:
        if reading.unsure or reading.gesture is None:
            return PASS
        if call.throw:
            return Move(reading.gesture)
        state = call.match.state
        skill, aimed = state.rules.skill_of(reading.gesture), aimed_seats(self.marks(state), reading.aims)
        return move_with_targets(skill, aimed, self.opponents(state), state.rules)
