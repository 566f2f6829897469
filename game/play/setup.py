"""What is to be played: who sits where, by which rules and how fast."""

from collections.abc import Callable
from dataclasses import dataclass, field, replace
from enum import StrEnum
from pathlib import Path
from typing import Annotated

from msgspec import Meta

from assets.errors import UserError
from game.beat.bars import DEFAULT_BPM, FASTEST_BPM, SLOWEST_BPM
from game.beat.pacing import LIVE, RECORDED, Pacing
from game.bots import Bot
from game.narration import mode_label
from game.rules import EPIRUS_2, HouseRules, RuleSet, State, new_state
from game.rules.fields import MOST_HP, MOST_JI, plain_number
from game.storage.profiles import PlayerRef
from vision.gestures import THROWS

FEWEST_SEATS, MOST_SEATS = 2, 6
MOST_AT_ONE_CAMERA = MOST_AT_THE_KEYS = 2
DEFAULT_LEVEL = "normal"
SERIES_LENGTHS = (1, 3, 5, 7)


class SeatKind(StrEnum):
    CAMERA = "camera"
    KEYS = "keys"
    CPU = "cpu"
    REMOTE = "remote"
    """Played at another laptop."""


class Pace(StrEnum):
    REST = "rest"
    """One bar of rest after a round with damage, a void or a duel."""
    UNBROKEN = "unbroken"


class Duels(StrEnum):
    LIVE = "live"
    LOT = "lot"


@dataclass(frozen=True, slots=True)
class SeatConfig:
    kind: SeatKind
    level: str = DEFAULT_LEVEL
    """Of a computer player."""
    profile: PlayerRef | None = None
    """A person's name, their record and, at a camera, their own gestures."""
    camera: str | None = None
    """None is the camera of the settings. Of two seats at one camera, the first is left in its image."""
    character: str | None = None
    """One of `game.cast.CAST`. A computer player that has one goes by its name."""
    hp: Annotated[float, Meta(gt=0, le=MOST_HP, multiple_of=0.5)] | None = None
    """To start with, as a handicap. None is what the rules give."""
    ji: Annotated[int, Meta(ge=0, le=MOST_JI)] = 0
    bot: Callable[[int], Bot] | None = None
    """Makes, from a seed, a computer player that plays in place of `level`. No file keeps it, or `throws`."""
    throws: tuple[str, ...] = THROWS
    """From which a computer player draws in a duel."""

    @property
    def is_person(self) -> bool:
        return self.kind is not SeatKind.CPU

    @property
    def is_here(self) -> bool:
        """Whether it is a person at this laptop."""
        return self.kind in (SeatKind.CAMERA, SeatKind.KEYS)


@dataclass(frozen=True, slots=True)
class MatchSetup:
    seats: tuple[SeatConfig, ...] = (SeatConfig(SeatKind.CAMERA), SeatConfig(SeatKind.CPU))
    mode: str = "standard"
    house: HouseRules = field(default_factory=HouseRules)
    bpm: float = DEFAULT_BPM
    pace: Pace = Pace.REST
    duels: Duels = Duels.LIVE
    practice: bool = False
    """Shows a hint before each round."""
    seed: int | None = None
    """Repeats the computer's play and the lots. None draws a new one."""
    video: Path | None = None
    """Stands in for the camera. The match then has no count-in, rest or pause."""
    record: Path | None = None
    """Where to write the match file, besides the history."""
    in_history: bool = True
    rules: RuleSet = EPIRUS_2
    """`house` is laid over it."""
    best_of: Annotated[int, Meta(ge=1, le=SERIES_LENGTHS[-1])] = 1
    learnt_only: bool = False
    """Leaves out the skills that any of the players has yet to learn."""
    keys_mirrored: bool = False
    """The first of two at the keys is on the right, as at a camera."""
    place: str = ""
    """One of the journey's, for its scenery and its tune. Any other is the schoolyard."""

    @property
    def pacing(self) -> Pacing:
        return RECORDED if self.video else LIVE

    def start(self) -> State:
        state = new_state(self.mode, len(self.seats), self.house, self.rules)
        players = zip(self.seats, state.players, strict=True)
        return state._replace(
            players=tuple(p._replace(hp=plain_number(seat.hp or p.hp), ji=seat.ji) for seat, p in players)
        )

    def seats_of(self, kind: SeatKind) -> tuple[int, ...]:
        return tuple(number for number, seat in enumerate(self.seats) if seat.kind is kind)

    def seats_at_the_keys(self) -> tuple[int, ...]:
        """Returns the seats from the left of the keyboard."""
        return self.seats_of(SeatKind.KEYS)[:: -1 if self.keys_mirrored else 1]

    def seats_by_camera(self) -> dict[str | None, tuple[int, ...]]:
        cameras = {number: self.seats[number].camera for number in self.seats_of(SeatKind.CAMERA)}
        return {
            camera: tuple(number for number in cameras if cameras[number] == camera)
            for camera in cameras.values()
        }

    def screen_sides(self) -> tuple[list[int], list[int]]:
        """Returns the seats on the left of the screen and those on the right.

        Two at one camera are where they see themselves in the mirror, and two at the keys beside their keys.
        """
        groups = [*(seats[::-1] for seats in self.seats_by_camera().values()), self.seats_at_the_keys()]
        pairs = [seats for seats in groups if len(seats) == 2]
        left, right = [pair[0] for pair in pairs], [pair[1] for pair in pairs]
        for seat in range(len(self.seats)):
            if seat not in left + right:
                min(left, right, key=len).append(seat)
        return left, right

    def by_keys(self) -> "MatchSetup":
        """Returns the same match with everyone at the keyboard, on the same sides."""
        seats = (
            replace(seat, kind=SeatKind.KEYS, camera=None) if seat.is_here else seat for seat in self.seats
        )
        shared = any(len(seats) > 1 for seats in self.seats_by_camera().values())
        return replace(self, seats=tuple(seats), video=None, keys_mirrored=self.keys_mirrored or shared)

    def check(self) -> None:
        """Raises a `UserError` that says why this match cannot be played."""
        if not FEWEST_SEATS <= len(self.seats) <= MOST_SEATS:
            raise UserError(
                "match.setup.seat_count", count=len(self.seats), low=FEWEST_SEATS, high=MOST_SEATS
            )
        if not SLOWEST_BPM <= self.bpm <= FASTEST_BPM:
            raise UserError("match.setup.tempo", bpm=self.bpm, low=SLOWEST_BPM, high=FASTEST_BPM)
        if len(self.seats_of(SeatKind.KEYS)) > MOST_AT_THE_KEYS:
            raise UserError("match.setup.crowded_keys", most=MOST_AT_THE_KEYS)
        if any(len(seats) > MOST_AT_ONE_CAMERA for seats in self.seats_by_camera().values()):
            raise UserError("match.setup.crowded_camera", most=MOST_AT_ONE_CAMERA)
        if not self.rules.mode(self.mode).skills:
            raise UserError("rules.empty_mode", mode=mode_label(self.mode))
        if self.video and not self.seats_of(SeatKind.CAMERA):
            raise UserError("match.setup.video_unused")
