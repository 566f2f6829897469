"""Puts messages into the current language. A name is only ever inserted, never read as a template."""

from collections.abc import Sequence
from enum import Enum
from itertools import groupby

from assets.text import text
from game.foresight.orders import DIRECTOR_VERBS, Order, Shape
from game.foresight.rulings import told
from game.foresight.state import Message, State, say
from game.storage.words import printable

_SEAT_VALUES = frozenset({"player", "other", "players", "prisoners", "revealed", "options"})
"""Under these names a number in a message is a seat."""
_LONGEST_QUOTE = 80


def term_key(term: Enum, table: str = "foresight_terms") -> str:
    return f"{table}.{type(term).__name__.lower()}.{term.value}"


def name_of(term: Enum) -> str:
    return text(term_key(term))


def quoted(typed: str) -> str:
    """Returns typed text that has passed no check, fit to stand in a message."""
    shown = printable(typed.strip())
    return shown if len(shown) <= _LONGEST_QUOTE else shown[:_LONGEST_QUOTE] + "..."


def wording_for(state: State) -> "Wording":
    return Wording([player.name for player in state.players])


class Wording:
    def __init__(self, names: Sequence[str] = ()) -> None:
        self._names = names

    def __call__(self, key: str, /, **values: object) -> str:
        return self.message(say(key, **values))

    def message(self, message: Message) -> str:
        values = {name: self._value(value, name in _SEAT_VALUES) for name, value in message.values.items()}
        return text(f"foresight.{message.key}", **values)

    def player(self, seat: int) -> str:
        return text("foresight.player", number=seat + 1, name=self._names[seat])

    def players(self, seats: Sequence[int | Message]) -> str:
        return self._value(tuple(seats), seats=True)

    def actor(self, seat: int | None) -> str:
        return text("foresight.masterminds") if seat is None else self.player(seat)

    def action(self, order: Order) -> str:
        """Returns the order in a form that a sheet accepts."""
        verb = " ".join(name_of(term) for term in (order.verb, order.subject) if term)
        terms = (order.character, order.event, *order.identities)
        named = [*map(self.player, order.targets), *(name_of(term) for term in terms if term)]
        return (
            text("foresight.action", verb=verb, named=text("foresight.comma").join(named)) if named else verb
        )

    def plan(self, actor: int | None, orders: Sequence[Order]) -> str:
        return text("foresight.plan", actor=self.actor(actor), actions=self.actions(orders))

    def plans(self, orders: Sequence[Order]) -> list[str]:
        """Returns a line for each run of orders by one giver."""
        own = [self.order(order) for order in orders if order.verb in DIRECTOR_VERBS]
        runs = groupby(
            (order for order in orders if order.verb not in DIRECTOR_VERBS), lambda order: order.actor
        )
        return own + [self.plan(actor, list(run)) for actor, run in runs]

    def actions(self, orders: Sequence[Order]) -> str:
        return text("foresight.semicolon").join(map(self.action, orders)) or text("foresight.nothing")

    def order(self, order: Order) -> str:
        if order.ruling:
            return self("ruling", ruling=told(order))
        return self.action(order) if order.verb in DIRECTOR_VERBS else self.plan(order.actor, [order])

    def _value(self, value: object, seats: bool) -> str:
        match value:
            case Message():
                return self.message(value)
            case Order():
                return self.order(value)
            case Shape():
                counted = (say(f"shape.{kind}{count}") for kind, count in value._asdict().items() if count)
                return text("foresight.both").join(map(self.message, counted)) or text("foresight.shape.bare")
            case Enum():
                return name_of(value)
            case int() if seats:
                return self.player(value)
            case None | ():
                return text("foresight.none")
            case tuple():
                return text("foresight.comma").join(self._value(item, seats) for item in value)
        return str(value)
