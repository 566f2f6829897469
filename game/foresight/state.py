"""A game at one moment, as frozen values. Seats count from 0 here and from 1 wherever people read them."""

from collections.abc import Mapping
from dataclasses import dataclass, field, replace
from enum import StrEnum, auto
from typing import Any, NamedTuple

from game.foresight.orders import Command, Order
from game.foresight.tables import CHARACTERS, Card, Character, Ending, Event, Identity, Power, Side, Skill


class Phase(StrEnum):
    SETUP = auto()
    ACTION = auto()
    DISCUSSION = auto()
    TALLIED = auto()
    CHOOSING = auto()
    """The execution phase, held up by a choice that a player must make."""
    OVER = auto()


class Audience(StrEnum):
    PUBLIC = auto()
    DIRECTOR = auto()


class Message(NamedTuple):
    """A sentence in no language yet. `wording` lists the names under which seats are passed."""

    key: str
    values: Mapping[str, Any]


def say(key: str, /, **values: object) -> Message:
    return Message(key, values)


class Refusal(Exception):
    """An order that cannot be read, or that the rules do not allow."""

    def __init__(self, key: str, /, **values: object) -> None:
        super().__init__(key, values)
        self.message = Message(f"refusal.{key}", values)


class Entry(NamedTuple):
    round: int
    audience: Audience | int
    """A seat, for a private note."""
    message: Message


class Forecast(NamedTuple):
    deaths: tuple[int, ...]
    reveals: tuple[int, ...]
    winner: Side | None


class Reveal(NamedTuple):
    character: Character
    identity: Identity


Answer = int | Card | Command


class Question(NamedTuple):
    seat: int
    topic: str
    options: tuple[Answer, ...]
    """The first is the default."""

    @property
    def listed(self) -> tuple[Answer, ...]:
        """In an order that does not give the default away."""
        return tuple(sorted(self.options, key=lambda option: (isinstance(option, str), option)))


class Options(NamedTuple):
    """The rulings that differ from game to game."""

    ruling_15: bool = True
    """Interfere also voids what its target's death would cause."""
    leader_answers_from: int = 1
    """The first round in which the Leader is always heard before a win. Format 1 had no such round."""


@dataclass(frozen=True, slots=True)
class Player:
    name: str
    character: Character
    dealt: Identity
    identity: Identity
    told: Identity | None
    """The identity that the player last learnt to be theirs."""
    hearts: int
    alive: bool = True
    imprisoned: bool = False
    spent: frozenset[Power] = frozenset()
    played: tuple[Card, ...] = ()
    played_on: frozenset[int] = frozenset()
    bereaved: bool = False
    immune_in_round: int | None = None

    @property
    def full_hearts(self) -> int:
        return CHARACTERS[self.character].hearts

    @property
    def skills(self) -> dict[Power, Skill]:
        return CHARACTERS[self.character].skills

    @property
    def free(self) -> bool:
        return self.alive and not self.imprisoned


@dataclass(frozen=True, slots=True)
class Turn:
    """What has been handed in this round."""

    orders: tuple[Order, ...] = ()
    declared: tuple[Order, ...] = ()
    """The orders on which the forecast was made."""
    passed: frozenset[int | None] = frozenset()
    forecast: Forecast | None = None
    votes: Mapping[int, int | None] = field(default_factory=dict)
    revoted: frozenset[int] = frozenset()
    ward: int | None = None
    answers: tuple[Answer, ...] = ()
    question: Question | None = None

    def orders_of(self, actor: int | None) -> list[Order]:
        return [order for order in self.orders if order.actor == actor]


@dataclass(frozen=True, slots=True)
class State:
    players: tuple[Player, ...]
    phase: Phase = Phase.SETUP
    round: int = 0
    turn: Turn = Turn()
    plot: Mapping[Event, int] = field(default_factory=dict)
    """The events and culprits as the masterminds chose them."""
    culprits: Mapping[Event, int | None] = field(default_factory=dict)
    """The events still in play, and their culprits now."""
    butterfly: tuple[Event, int] | None = None
    disguises: tuple[Identity, ...] = ()
    disguises_used: int = 0
    black_played: tuple[Card, ...] = ()
    incited: frozenset[int] = frozenset()
    """Those whom the masterminds named as serial killers last round."""
    vital: frozenset[Identity] = frozenset({Identity.KEY_PERSON})
    leader: int | None = None
    release_used: bool = False
    foretold: frozenset[int] = frozenset()
    """Those whose death was foretold in an earlier round."""
    revealed: Mapping[int, Reveal] = field(default_factory=dict)
    quiet_rounds: int = 0
    ending: Ending | None = None
    journal: tuple[Entry, ...] = ()
    options: Options = Options()  # noqa: RUF009 (a tuple)

    @property
    def leader_answers(self) -> bool:
        return self.round >= self.options.leader_answers_from

    def holders(self, identity: Identity) -> tuple[int, ...]:
        return tuple(seat for seat, player in enumerate(self.players) if player.identity is identity)

    @property
    def prisoners(self) -> tuple[int, ...]:
        return tuple(seat for seat, player in enumerate(self.players) if player.alive and player.imprisoned)

    @property
    def public_phase(self) -> Phase:
        """That the execution waits for a choice would tell of a dead protagonist, or of a reset."""
        return Phase.TALLIED if self.phase is Phase.CHOOSING else self.phase

    def with_player(self, seat: int, **changes: Any) -> "State":
        players = list(self.players)
        players[seat] = replace(players[seat], **changes)
        return replace(self, players=tuple(players))

    def with_turn(self, **changes: Any) -> "State":
        return replace(self, turn=replace(self.turn, **changes))

    def telling(self, audience: Audience | int, *messages: Message) -> "State":
        entries = (Entry(self.round, audience, message) for message in messages)
        return replace(self, journal=(*self.journal, *entries))
