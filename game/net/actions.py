"""What can happen in a room. The host puts these in one order, the log, which every laptop follows."""

from typing import Annotated, Any, Literal

from msgspec import Meta, Struct

from game.beat.bars import FASTEST_BPM, SLOWEST_BPM
from game.play.pauses import PauseReason
from game.play.setup import DEFAULT_LEVEL, MOST_AT_ONE_CAMERA, MOST_SEATS
from game.storage.profiles.names import LONGEST_NAME
from vision.recognition.reading import Doubt

ROOM, HOST = -1, 0
"""Authors of entries. Guests are numbered from 1 as they arrive, and the room speaks for nobody."""

SeatNumber = Annotated[int, Meta(ge=0, lt=MOST_SEATS)]
Count = Annotated[int, Meta(ge=0, lt=2**31)]
Time = Annotated[float, Meta(ge=-1e12, le=1e12)]
Word = Annotated[str, Meta(max_length=100)]
Digest = Annotated[bytes, Meta(max_length=32)]
Targets = Annotated[tuple[SeatNumber, ...], Meta(max_length=2)]
Parting = Literal["left", "removed", "lost", "silent", "withheld", "bad_message", "oversized", "flooding"]
"""Why a laptop has gone for good."""


class Data(Struct, frozen=True, forbid_unknown_fields=True, omit_defaults=True):
    pass


class Tagged(Data, frozen=True, tag=True):
    pass


class RoomPlayer(Data, frozen=True):
    """All that other laptops learn of someone."""

    kind: Literal["camera", "keys", "cpu"]
    name: Annotated[str, Meta(max_length=LONGEST_NAME)] = ""
    character: Word = ""
    level: Word = DEFAULT_LEVEL


Party = Annotated[tuple[RoomPlayer, ...], Meta(min_length=1, max_length=MOST_AT_ONE_CAMERA)]


class SealedMove(Data, frozen=True):
    digest: Digest
    doubt: Doubt | None = None
    """Only one that has the round replayed. Any other means a pass, and is as secret as any move."""


class OpenMove(Data, frozen=True):
    skill: Word
    targets: Targets
    salt: Digest
    doubt: Doubt | None = None


# What any laptop may do.


class Ready(Tagged, frozen=True):
    """The beat runs, or a match begins, when every laptop is ready."""

    stage: Count
    """Counts changes of set-up, starts and results, so that nobody is ready for what they have not seen."""


class Hold(Tagged, frozen=True):
    stage: Count
    reason: PauseReason = PauseReason.ASKED
    seat: SeatNumber | None = None


class Commit(Tagged, frozen=True):
    request: Count
    moves: dict[SeatNumber, SealedMove]


class Reveal(Tagged, frozen=True):
    request: Count
    moves: dict[SeatNumber, OpenMove]


class Propose(Tagged, frozen=True):
    """A correction of the last round, for another laptop to agree to."""

    revision: Count
    """Of the match that is meant: it counts the verdicts."""
    way: Literal["move", "throw", "play_again", "refight"]
    seat: SeatNumber = 0
    skill: Word = ""
    targets: Targets = ()
    free: bool = False


class Answer(Tagged, frozen=True):
    proposal: Count
    agreed: bool


class Skip(Tagged, frozen=True):
    """Every person is out, and the computers may finish with no beat."""

    stage: Count


class VideoEnded(Tagged, frozen=True):
    pass


class Leave(Tagged, frozen=True):
    pass


# What only the host may do.


class Offer(Tagged, frozen=True):
    """What is to be played. Each seat that has none of the host's `players` waits for a guest."""

    setup: dict[str, Any]
    players: dict[SeatNumber, RoomPlayer]
    video: bool = False


class StandIn(Tagged, frozen=True):
    """The computer plays an absent laptop's seats until it is back."""

    laptop: Count


class Remove(Tagged, frozen=True):
    laptop: Count


# What the room does.


class Opened(Tagged, frozen=True):
    room: Digest
    """Random, so that no hash of one room means anything in another."""


class Arrived(Tagged, frozen=True):
    players: Party
    video: bool = False


class Away(Tagged, frozen=True):
    laptop: Count


class Back(Tagged, frozen=True):
    laptop: Count


class Dropped(Tagged, frozen=True):
    laptop: Count
    reason: Parting


class Begin(Tagged, frozen=True):
    file_name: Annotated[str, Meta(pattern=r"\A[0-9]{8}-[0-9]{6}-[0-9]{6}-[0-9a-f]{4}\.json\Z")]
    names: tuple[Word, ...]
    """In the host's language, so that every record is the same."""


class Ask(Tagged, frozen=True):
    """Asks for the next round or throw, in the bar that begins at `start` on the host's clock."""

    start: Time
    bpm: Annotated[float, Meta(ge=SLOWEST_BPM, le=FASTEST_BPM)]
    fresh: bool = False
    """Whether the beat had stopped. People then get a count-in."""


GuestAction = Ready | Hold | Commit | Reveal | Propose | Answer | Skip | VideoEnded | Leave
HostAction = Offer | StandIn | Remove
RoomAction = Opened | Arrived | Away | Back | Dropped | Begin | Ask
Action = GuestAction | HostAction | RoomAction


class LogEntry(Data, frozen=True):
    by: int
    action: Action
    mark: Digest = b""
    """Only its author can make or check it, so the host cannot put words in a guest's mouth."""
    position: Digest = b""
    """If the entry led to a verdict: a hash of where the host's match then stood."""


class Stale(Exception):
    """An action that was overtaken on its way, or sent twice. It is ignored."""


class Breach(Exception):
    """An action or a message that no honest laptop sends."""

    def __init__(self, reason: Parting = "bad_message") -> None:
        super().__init__(reason)
        self.reason = reason


def require(honest: object) -> None:
    if not honest:
        raise Breach


def current(timely: object) -> None:
    if not timely:
        raise Stale
