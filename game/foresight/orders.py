"""An order is one thing that a player, the masterminds or the director does. A game is a list of them."""

from dataclasses import dataclass, field
from enum import StrEnum, auto
from typing import NamedTuple

from game.foresight.tables import DISGUISES, MASTERMIND_CARDS, Card, Character, Event, Identity, Power


class Command(StrEnum):
    # The masterminds', together.
    CULPRIT = auto()
    DISGUISES = auto()
    REDIRECT = auto()
    INCITE = auto()
    WARD = auto()
    # A player's. The masterminds may also pass and cancel.
    PASS = auto()
    CANCEL = auto()
    VOTE = auto()
    ABSTAIN = auto()
    RELEASE = auto()
    CHOOSE = auto()
    # The director's.
    START = auto()
    FORECAST = auto()
    TALLY = auto()
    EXECUTE = auto()
    RULE = auto()
    STRIKE = auto()


class Decree(StrEnum):
    """What the director may do by hand."""

    RENAME = auto()
    SUBSTITUTE = auto()
    NOTE = auto()
    HEARTS = auto()
    KILL = auto()
    REVIVE = auto()
    IMPRISON = auto()
    FREE = auto()
    LEADER = auto()
    WHITE_WINS = auto()
    BLACK_WINS = auto()


@dataclass(frozen=True, slots=True)
class Ruling:
    decree: Decree
    text: str
    """The reason, or the new name."""
    hearts: int = 0


Verb = Card | Power | Command
Place = tuple[int, int]
"""Of an order in the log: its step, and its index there, both from 0."""

VERBS: dict[str, Verb] = {verb.value: verb for verb in (*Card, *Power, *Command)}
DIRECTOR_VERBS = frozenset(
    {Command.START, Command.FORECAST, Command.TALLY, Command.EXECUTE, Command.RULE, Command.STRIKE}
)
BLACK_VERBS = frozenset(
    {*MASTERMIND_CARDS, Command.CULPRIT, Command.DISGUISES, Command.REDIRECT, Command.INCITE, Command.WARD}
)


@dataclass(frozen=True, slots=True)
class Order:
    verb: Verb
    actor: int | None = None
    """A seat, from 0. None for the masterminds together, and for the director."""
    targets: tuple[int, ...] = ()
    character: Character | None = None
    event: Event | None = None
    identities: tuple[Identity, ...] = ()
    subject: Verb | None = None
    """What is cancelled, or the card that is chosen."""
    ruling: Ruling | None = None
    places: tuple[Place, ...] = ()
    """What a Strike takes out."""
    sheet: str | None = field(default=None, compare=False)
    line: int | None = field(default=None, compare=False)

    @property
    def target(self) -> int:
        return self.targets[0]


class Shape(NamedTuple):
    """How many of each thing an order names."""

    players: int = 0
    characters: int = 0
    events: int = 0
    identities: int = 0
    subjects: int = 0


_ONE_PLAYER = (Shape(players=1),)
_PLAYER_AND_EVENT = (Shape(players=1, events=1),)
_SHAPES: dict[Verb, tuple[Shape, ...]] = {
    **dict.fromkeys((*DIRECTOR_VERBS, Command.PASS, Command.ABSTAIN, Power.CONFESS, Power.USURP), (Shape(),)),
    **dict.fromkeys((Power.REMOVE, Command.CULPRIT, Command.REDIRECT), _PLAYER_AND_EVENT),
    Card.MURDER: (Shape(players=1, characters=1),),
    Power.BALANCE: (Shape(players=2),),
    Power.INVESTIGATE: (Shape(events=1),),
    Command.DISGUISES: (Shape(identities=DISGUISES),),
    Command.CANCEL: (Shape(subjects=1), Shape(), Shape(players=1, subjects=1), Shape(events=1)),
    Command.CHOOSE: (Shape(players=1), Shape(subjects=1), Shape()),
}


def shapes(verb: Verb) -> tuple[Shape, ...]:
    """Returns the forms that an order may take, the usual one first."""
    return _SHAPES.get(verb, _ONE_PLAYER)


def well_formed(order: Order) -> bool:
    shape = Shape(
        len(order.targets),
        order.character is not None,
        order.event is not None,
        len(order.identities),
        order.subject is not None,
    )
    return shape in shapes(order.verb)


def in_fixed_order(orders: list[Order]) -> tuple[Order, ...]:
    """Sorts the orders, so that nothing depends on who wrote in first."""
    return tuple(
        sorted(orders, key=lambda o: (o.actor is None, o.actor, o.verb, o.targets, o.character or ""))
    )
