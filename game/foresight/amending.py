"""Mends what was entered earlier in a phase, as if the mistake had never been made."""

from collections.abc import Collection
from dataclasses import replace
from functools import reduce
from itertools import dropwhile, takewhile

from game.foresight.flow import apply
from game.foresight.orders import Command, Order, Place
from game.foresight.record import Record, Step
from game.foresight.rulings import NAMINGS
from game.foresight.state import Refusal, State


def places_of_sheet(record: Record, name: str) -> list[Place]:
    return [place for place, order in record.standing().items() if order.sheet == name]


def places_of_line(record: Record, meant: tuple[Order, ...]) -> list[Place]:
    """Returns where these orders were last entered. Raises Refusal."""
    standing = record.standing()
    places: list[Place] = []
    # What a "change" cancels depends on the moment, so the line is known by the rest of it.
    for wanted in [order for order in meant if order.verb is not Command.CANCEL] or meant:
        found = [place for place in standing if place not in places and _is_same(standing[place], wanted)]
        if not found:
            raise Refusal("nothing_to_strike")
        places.append(found[-1])
    step, line = places[0][0], standing[places[0]].line
    rest = [
        p for p, order in standing.items() if line and (p[0], order.line) == (step, line) and p not in places
    ]
    return places + rest if all(standing[place].verb is Command.CANCEL for place in rest) else places


def _is_same(one: Order, other: Order) -> bool:
    return replace(one, targets=()) == replace(other, targets=()) and set(one.targets) == set(other.targets)


def state_before(record: Record, places: Collection[Place]) -> State:
    """Returns the game as it stood before the first of them was entered, but with today's names."""
    standing = record.standing()
    earlier = takewhile(lambda place: place not in places, standing)
    state = reduce(apply, (standing[place] for place in earlier), record.phase_start)
    for seat, player in enumerate(record.state.players):
        state = state.with_player(seat, name=player.name)
    return state


def amendment(record: Record, places: Collection[Place], orders: Step = ()) -> Step:
    """Returns the step that puts `orders` in `places`. Refused if a later order rests on those."""
    standing, struck = record.standing(), list(places)
    was = state_before(record, places)
    now = reduce(apply, orders, was)
    for place in dropwhile(lambda place: place not in places, standing):
        order = standing[place]
        if order.ruling and order.ruling.decree in NAMINGS:
            continue
        was = apply(was, order)
        if place in places:
            continue
        if 0 < was.turn.orders.count(order) <= now.turn.orders.count(order):
            # Entered by hand to make up for a bad line, and now on the mended sheet too.
            struck.append(place)
            continue
        try:
            now = apply(now, order)
        except Refusal as refusal:
            raise Refusal("rests_on_it", order=order, reason=refusal.message) from refusal
    return (Order(Command.STRIKE, places=tuple(struck)), *orders)
