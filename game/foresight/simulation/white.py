"""White's strategies. One agent plays one seat, and agents cannot talk: they share only conventions."""

from random import Random

from game.foresight.orders import Command, Order, Verb
from game.foresight.simulation.means import hand, random_skill, shown_as, usable_powers
from game.foresight.tables import HEROES, PROTAGONIST_CARDS_A_ROUND, Card, Identity, Power, Side
from game.foresight.views import PlayerView, PublicView


class Still:
    """Never acts and never changes, so as to win after three rounds. The others build on its voting."""

    def __init__(self, chance: Random) -> None:
        self.chance = chance

    def act(self, public: PublicView, me: PlayerView) -> list[Order]:
        return []

    def change(self, public: PublicView, me: PlayerView) -> list[Order] | None:
        """Returns a plan in place of the one handed in, or None to keep that."""
        return None

    def vote(self, public: PublicView, me: PlayerView) -> int:
        """Returns the vote that all White casts, lest three black votes decide who goes to prison."""
        harmless = [s for s in public.living if s in public.revealed and s not in _suspects(public)]
        harmless = [s for s in harmless if public.revealed[s].identity not in HEROES]
        if public.leader is None:
            return [*harmless, *public.living][0]
        return [*_suspects(public), *public.prisoners, *harmless, public.leader][0]

    def release(self, public: PublicView, me: PlayerView) -> list[Order]:
        """Returns whom the Leader releases after the vote."""
        heroes = [*shown_as(public, Identity.PROTAGONIST), *([me.seat] if me.cards else [])]
        return [Order(Command.RELEASE, me.seat, (seat,)) for seat in heroes if seat in public.prisoners][:1]


class Erratic(Still):
    """Acts, changes and votes at random."""

    def act(self, public: PublicView, me: PlayerView) -> list[Order]:
        cards = _my_hand(public, me)
        played = self.chance.sample(cards, PROTAGONIST_CARDS_A_ROUND) if cards else []
        orders = [Order(card, me.seat, (self.chance.choice(public.living),)) for card in played]
        return orders + random_skill(public, me, self.chance)

    def change(self, public: PublicView, me: PlayerView) -> list[Order] | None:
        return self.act(public, me) if self.chance.random() < 0.1 else None

    def vote(self, public: PublicView, me: PlayerView) -> int:
        return self.chance.choice(public.living)


class Guard(Still):
    """Keeps still until Black's win is foretold. Then all who can, try to keep the doomed alive."""

    rescues: tuple[Card, ...] = (Card.MIRACLE, Card.AID)

    def change(self, public: PublicView, me: PlayerView) -> list[Order] | None:
        assert public.forecast is not None
        doomed = [
            seat for seat in public.forecast.deaths if seat not in shown_as(public, Identity.MASTERMIND)
        ]
        if public.forecast.winner is not Side.BLACK or not doomed:
            return None
        return self._cards(public, me, doomed) + self._skill(public, me, doomed) or None

    def _cards(self, public: PublicView, me: PlayerView, doomed: list[int]) -> list[Order]:
        """Plays cards from the top of the list, and for oneself first."""
        cards, orders = _my_hand(public, me), []
        for seat in sorted(doomed, key=lambda seat: seat != me.seat)[:PROTAGONIST_CARDS_A_ROUND]:
            wanted = Guard.rescues if seat == me.seat else self.rescues
            if card := next((card for card in wanted if card in cards), None):
                cards.remove(card)
                orders.append(Order(card, me.seat, (seat,)))
        return orders

    def _skill(self, public: PublicView, me: PlayerView, doomed: list[int]) -> list[Order]:
        """Uses Protect and Shield from the bottom of the list, where the cards do not reach."""
        for power in usable_powers(public, me):
            if power in (Power.PROTECT, Power.SHIELD):
                return [Order(power, me.seat, (doomed[-1],))]
            if power in (Power.HEAL, Power.RESTORE):
                return [Order(power, me.seat, (self.chance.choice(doomed),))]
        return []


class Silence(Guard):
    """As Guard, but the Protagonist plays Interfere: a Key Person who dies under it loses nothing."""

    rescues = (Card.INTERFERE,)


class Inquire(Silence):
    """As Silence, and also reveals players, looks for Someones with Guide, and hunts revealed Masterminds."""

    def act(self, public: PublicView, me: PlayerView) -> list[Order]:
        unknown = [seat for seat in public.living if seat not in public.revealed and seat != me.seat]
        targets: dict[Verb, list[int]] = {
            Power.REVEAL: unknown,
            Power.KILL: _suspects(public),
            Card.GUIDE: unknown,
        }
        means = [*usable_powers(public, me), *_my_hand(public, me)]
        return [
            Order(verb, me.seat, (self.chance.choice(seats),))
            for verb, seats in targets.items()
            if verb in means and seats
        ]


def _my_hand(public: PublicView, me: PlayerView) -> list[Card]:
    return [] if me.seat in public.prisoners else hand(me.cards, PROTAGONIST_CARDS_A_ROUND)


def _suspects(public: PublicView) -> list[int]:
    return [seat for seat in shown_as(public, Identity.MASTERMIND) if seat not in public.prisoners]


WHITE_STRATEGIES: dict[str, type[Still]] = {
    "random": Erratic,
    "still": Still,
    "guard": Guard,
    "silence": Silence,
    "inquire": Inquire,
}
