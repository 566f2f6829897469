"""What a player can tell from their own view that they may do."""

from collections.abc import Mapping
from random import Random

from game.foresight.orders import Order, shapes
from game.foresight.tables import CHARACTERS, Card, Event, Identity, Power
from game.foresight.views import PlayerView, PublicView


def usable_powers(public: PublicView, me: PlayerView) -> list[Power]:
    """Returns the skills that could be used alone."""
    if me.hearts is None or me.seat in public.prisoners:
        return []
    full, skills = CHARACTERS[me.character]
    return [
        power
        for power, skill in skills.items()
        if me.hearts >= (skill.cost or full)
        and power not in me.spent
        and (power is not Power.HARM or me.identity is Identity.MASTERMIND)
    ]


def hand(stock: Mapping[Card, int | None], size: int) -> list[Card]:
    """Returns each card as many times as it could be played in one round."""
    return [card for card, left in stock.items() for _ in range(size if left is None else min(left, size))]


def random_skill(public: PublicView, me: PlayerView, chance: Random) -> list[Order]:
    """Returns, half the time, one skill on any target."""
    powers = usable_powers(public, me)
    if not powers or chance.random() < 0.5:
        return []
    power = chance.choice(powers)
    shape = shapes(power)[0]
    targets = tuple(chance.sample(public.living, shape.players))
    return [Order(power, me.seat, targets, event=chance.choice(list(Event)) if shape.events else None)]


def shown_as(public: PublicView, identity: Identity) -> list[int]:
    """Returns the living players who have been revealed with this identity."""
    return [s for s in public.living if s in public.revealed and public.revealed[s].identity is identity]
