"""Black's strategies. One agent plays all three masterminds, who share what they know."""

from collections import defaultdict
from collections.abc import Iterator
from itertools import islice
from random import Random
from typing import NamedTuple

from game.foresight.orders import Command, Order
from game.foresight.simulation.means import hand, random_skill, shown_as, usable_powers
from game.foresight.tables import (
    DISGUISES,
    EVENTS_IN_PLAY,
    MASTERMIND_CARDS_A_ROUND,
    POSSIBLE_DISGUISES,
    Card,
    Character,
    Event,
    Identity,
    Power,
)
from game.foresight.views import BlackView, PlayerView, PublicView

_NO_CULPRITS = (Identity.MASTERMIND, Identity.DETECTIVE)


class Den(NamedTuple):
    """All that the masterminds know."""

    public: PublicView
    black: BlackView
    members: tuple[PlayerView, ...]

    def dealt(self, identity: Identity) -> list[int]:
        return [seat for seat in self.public.living if self.black.table[seat] is identity]

    def all_but(self, *identities: Identity) -> list[int]:
        return [seat for seat in self.public.living if self.black.table[seat] not in identities]

    @property
    def heroes(self) -> list[int]:
        """Who may be the Protagonist."""
        unrevealed = [seat for seat in self.dealt(Identity.PROTAGONIST) if seat not in self.public.revealed]
        return shown_as(self.public, Identity.PROTAGONIST) + unrevealed


class Erratic:
    """Chooses, plays and votes at random."""

    def __init__(self, chance: Random) -> None:
        self.chance = chance

    def set_up(self, den: Den) -> list[Order]:
        plot = self.plot(den)
        events = [event for event in self.chance.sample(list(Event), len(Event)) if event not in plot]
        spare = [seat for seat in den.all_but(*_NO_CULPRITS) if seat not in plot.values()]
        self.chance.shuffle(spare)
        while len(plot) < EVENTS_IN_PLAY or None in plot.values():
            open_event = next((event for event, seat in plot.items() if seat is None), None)
            plot[open_event or events.pop()] = spare.pop()
        orders = [Order(Command.CULPRIT, None, (s,), event=e) for e, s in plot.items() if s is not None]
        if Event.BUTTERFLY_EFFECT in plot:
            event, seat = self.butterfly(den, list(plot))
            orders.append(Order(Command.REDIRECT, None, (seat,), event=event))
        return [*orders, Order(Command.DISGUISES, identities=self.disguises())]

    def plot(self, den: Den) -> dict[Event, int | None]:
        """Returns the events that the strategy needs; None where any culprit will do."""
        return {}

    def butterfly(self, den: Den, events: list[Event]) -> tuple[Event, int]:
        return self.chance.choice(events), self.chance.choice(den.all_but(Identity.DETECTIVE))

    def disguises(self) -> tuple[Identity, ...]:
        return tuple(self.chance.sample(POSSIBLE_DISGUISES, DISGUISES))

    def act(self, den: Den) -> list[Order]:
        cards = self.chance.sample(hand(den.black.cards, MASTERMIND_CARDS_A_ROUND), MASTERMIND_CARDS_A_ROUND)
        orders = [order for me in den.members for order in random_skill(den.public, me, self.chance)]
        for card, seat in zip(
            cards, self.chance.sample(den.public.living, len(den.public.living)), strict=False
        ):
            if card is not Card.BLOCKADE or den.black.table[seat] is not Identity.PROTAGONIST:
                guess = self.chance.choice(list(Character)) if card is Card.MURDER else None
                orders.append(Order(card, None, (seat,), guess))
        return orders + _incitement(den)

    def discuss(self, den: Den) -> list[Order]:
        """Returns the orders after the forecast: votes, and the ward."""
        voters = [me.seat for me in den.members if me.seat in den.public.living]
        ward = [Order(Command.WARD, None, (self.chance.choice(den.heroes),))] if den.heroes else []
        return [Order(Command.VOTE, s, (choice,)) for s, choice in self.votes(den, voters).items()] + ward

    def votes(self, den: Den, voters: list[int]) -> dict[int, int]:
        return {seat: self.chance.choice(den.public.living) for seat in voters}


class Coup(Erratic):
    """Hunts the Protagonist with Silver Flash, Murder and its votes. The others fall back on this."""

    def __init__(self, chance: Random) -> None:
        super().__init__(chance)
        self._ruled_out: defaultdict[int, set[Character]] = defaultdict(set)

    def disguises(self) -> tuple[Identity, ...]:
        # A revealed Someone then shows its character, and is worth a Murder that cannot miss.
        return (Identity.KEY_PERSON, Identity.SACRIFICE, Identity.SERIAL_KILLER)

    def quarry(self, den: Den) -> list[int]:
        return shown_as(den.public, Identity.KEY_PERSON) + den.heroes

    def scheme(self, den: Den) -> Iterator[Order]:
        """Yields the cards that come before any Murder."""
        if den.black.cards[Card.SILVER_FLASH] and den.heroes:
            yield Order(Card.SILVER_FLASH, None, (den.heroes[0],))

    def act(self, den: Den) -> list[Order]:
        quarry = self.quarry(den)
        cards = [*self.scheme(den), *islice(self._murders(den, quarry), MASTERMIND_CARDS_A_ROUND)]
        skills = [
            Order(power, me.seat, (quarry[0],))
            for me in den.members
            for power in usable_powers(den.public, me)
            if quarry
            and (power is Power.KILL or (power is Power.REVEAL and quarry[0] not in den.public.revealed))
        ]
        return cards[:MASTERMIND_CARDS_A_ROUND] + skills + _incitement(den)

    def _murders(self, den: Den, quarry: list[int]) -> Iterator[Order]:
        known = {seat: shown.character for seat, shown in den.public.revealed.items()}
        known |= {me.seat: me.character for me in den.members}
        for seat in quarry:
            left = [c for c in Character if c not in known.values() and c not in self._ruled_out[seat]]
            for character in [known[seat]] if seat in known else left:
                yield Order(Card.MURDER, None, (seat,), character)

    def discuss(self, den: Den) -> list[Order]:
        assert den.public.forecast is not None
        for order in den.black.orders:
            if order.character and order.target not in den.public.forecast.deaths:
                self._ruled_out[order.target].add(order.character)
        return super().discuss(den)

    def votes(self, den: Den, voters: list[int]) -> dict[int, int]:
        free = [seat for seat in den.heroes if seat not in den.public.prisoners]
        return dict.fromkeys(voters, free[0] if free and den.public.leader is not None else voters[0])


class Hunt(Coup):
    """Makes the Key Person the culprit of Breakdown, plays Rumour on them, and guesses their character."""

    def plot(self, den: Den) -> dict[Event, int | None]:
        return {Event.BREAKDOWN: den.dealt(Identity.KEY_PERSON)[0]}

    def quarry(self, den: Den) -> list[int]:
        keys = shown_as(den.public, Identity.KEY_PERSON) + den.dealt(Identity.KEY_PERSON)
        return list(dict.fromkeys(keys + den.heroes))

    def rumours(self, den: Den) -> list[Event]:
        """Returns the events to set off this round."""
        return [Event.BREAKDOWN]

    def scheme(self, den: Den) -> Iterator[Order]:
        culprits = [den.black.plot[event] for event in self.rumours(den)]
        living = [seat for seat in culprits if seat in den.public.living][: den.black.cards[Card.RUMOUR]]
        yield from (Order(Card.RUMOUR, None, (seat,)) for seat in living)
        if not den.dealt(Identity.KEY_PERSON):
            yield from super().scheme(den)


class Double(Hunt):
    """Two key deaths in round 1: Breakdown for the Key Person, Heresy and Blood Rite for the Sacrifice."""

    def plot(self, den: Den) -> dict[Event, int | None]:
        cultist = self.chance.choice(den.dealt(Identity.CULTIST))
        return {**super().plot(den), Event.BLOOD_RITE: cultist, Event.HERESY: None}

    def rumours(self, den: Den) -> list[Event]:
        return [Event.BREAKDOWN, Event.HERESY, Event.BLOOD_RITE]


class Letter(Hunt):
    """Round 1 hands the Key Person the Mysterious Letter, which no forecast shows and no card can pass.

    In round 2 Butterfly Effect hands them Breakdown, and Spreading Panic takes their one heart.
    """

    def plot(self, den: Den) -> dict[Event, int | None]:
        others = dict.fromkeys((Event.BUTTERFLY_EFFECT, Event.SPREADING_PANIC, Event.BREAKDOWN))
        return {Event.MYSTERIOUS_LETTER: den.dealt(Identity.KEY_PERSON)[0], **others}

    def butterfly(self, den: Den, events: list[Event]) -> tuple[Event, int]:
        return Event.BREAKDOWN, den.dealt(Identity.KEY_PERSON)[0]

    def rumours(self, den: Den) -> list[Event]:
        return [Event.BUTTERFLY_EFFECT, Event.SPREADING_PANIC]

    def scheme(self, den: Den) -> Iterator[Order]:
        yield from super().scheme(den)
        if den.public.round == 2:
            rescuer = self.chance.choice(den.all_but(Identity.PROTAGONIST, Identity.MASTERMIND))
            yield Order(Card.BLOCKADE, None, (rescuer,))

    def act(self, den: Den) -> list[Order]:
        if den.public.round == 1:
            return [Order(Card.RUMOUR, None, (den.black.plot[Event.MYSTERIOUS_LETTER],))]
        return super().act(den)


def _incitement(den: Den) -> list[Order]:
    rested = [seat for seat in den.dealt(Identity.SERIAL_KILLER) if seat not in den.black.incited]
    return [Order(Command.INCITE, None, (seat,)) for seat in rested]


BLACK_STRATEGIES: dict[str, type[Erratic]] = {
    "random": Erratic,
    "coup": Coup,
    "hunt": Hunt,
    "double": Double,
    "letter": Letter,
}
