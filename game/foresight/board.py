"""The scratch paper on which one round is settled, and the few things that any effect can do to it."""

from collections.abc import Iterable
from dataclasses import replace
from typing import Any, TypeVar, cast

from game.foresight.orders import Order, Verb
from game.foresight.state import Answer, Audience, Entry, Message, Question, Reveal, State, say
from game.foresight.tables import Card, Character, Event, Identity, identity_kept

Cause = Order | Event | Identity
Option = TypeVar("Option", bound=Answer)

ALL_HEARTS = 99
"""As a gain, back to full; as a loss, down to none."""


class Board:
    def __init__(self, state: State, orders: Iterable[Order]) -> None:
        self.start = state
        self.orders = list(orders)
        self.players = list(state.players)
        self.culprits = dict(state.culprits)
        self.vital = set(state.vital)
        self.black_played = state.black_played
        self.disguises_used = state.disguises_used
        self.leader = state.leader
        self.released: int | None = None
        # These last for the round.
        self.shielded: set[int] = set()
        self.hidden: set[int] = set()
        self.silenced: set[int] = set()
        self.undying: set[int] = set()
        self.killers: set[int] = set()
        self.shadows: dict[int, int] = {}
        self.usurper: int | None = None
        self.aimed_at: dict[int, list[int]] = {}
        # What comes of it.
        self.deaths: list[int] = []
        self.reveals: dict[int, Reveal] = {}
        self.entries: list[Entry] = []
        self.question: Question | None = None
        self._answers = list(state.turn.answers)

    def update(self, seat: int, **changes: Any) -> None:
        self.players[seat] = replace(self.players[seat], **changes)

    def explain(self, key: str, /, **values: object) -> None:
        self.tell(Audience.DIRECTOR, say(f"why.{key}", **values))

    def fail(self, cause: Cause, reason: str, /, **values: object) -> None:
        self.explain("failed", cause=cause, reason=say(f"reason.{reason}", **values))

    def tell(self, audience: Audience | int, message: Message) -> None:
        self.entries.append(Entry(self.start.round, audience, message))

    def ask(self, seat: int, topic: str, options: list[Option]) -> Option:
        """Returns a choice in mid-settlement: with no answer the first option, and the question is kept."""
        if len(options) > 1:
            if self._answers:
                return cast(Option, self._answers.pop(0))
            self.question = self.question or Question(seat, topic, tuple(options))
        return options[0]

    def living(self, identity: Identity | None = None, *, below: int = -1) -> list[int]:
        """Returns the living, down the seating order from the seat after `below`, and round to the top."""
        seats = [*range(below + 1, len(self.players)), *range(below + 1)]
        return [s for s in seats if self.players[s].alive and identity in (None, self.players[s].identity)]

    def acts_as(self, seat: int, identity: Identity) -> bool:
        return self.players[seat].identity is identity and seat not in self.silenced

    def take(self, *verbs: Verb) -> list[Order]:
        """Returns the orders of one line of the settlement that still work. They happen at once."""
        due = [order for verb in verbs for order in self.orders if order.verb is verb]
        return [order for order in due if self.fire(order)]

    def fire(self, order: Order) -> bool:
        self.orders.remove(order)
        if order.actor is None:
            return True
        if not self.players[order.actor].alive:
            self.fail(order, "dead", player=order.actor)
            return False
        if isinstance(order.verb, Card):
            return self._protagonist_card_reaches(order)
        if order.actor in self.silenced:
            self.fail(order, "silenced", player=order.actor)
            return False
        self.aimed_at.setdefault(order.actor, []).extend(order.targets)
        return order.actor in self.killers or all(self.is_alive(seat, order) for seat in order.targets)

    def is_alive(self, seat: int, cause: Cause) -> bool:
        if not self.players[seat].alive:
            self.fail(cause, "dead", player=seat)
        return self.players[seat].alive

    def _protagonist_card_reaches(self, order: Order) -> bool:
        if self.acts_as(order.target, Identity.CULTIST):
            self.fail(order, "cultist", player=order.target)
            return False
        return self.is_alive(order.target, order) and not self._has_letter(order.target, order)

    def _has_letter(self, seat: int, order: Order) -> bool:
        immune = self.players[seat].immune_in_round == self.start.round
        if immune:
            self.fail(order, "letter", player=seat)
        return immune

    def struck_by(self, order: Order) -> list[int]:
        """Returns whom a mastermind card reaches: its target, and a Phantom who shadows that target."""
        seats = [phantom for phantom, shadowed in self.shadows.items() if shadowed == order.target]
        for phantom in seats:
            self.explain("shadowed", cause=order, player=phantom)
        if order.target in self.shadows:
            self.fail(order, "shielded", player=order.target)
        else:
            seats.insert(0, order.target)
        return [seat for seat in seats if self._open_to_black(seat, order)]

    def _open_to_black(self, seat: int, order: Order) -> bool:
        if seat in self.shielded:
            self.fail(order, "shielded", player=seat)
            return False
        return self.is_alive(seat, order) and not self._has_letter(seat, order)

    def kill(self, seat: int, cause: Cause) -> None:
        if seat in self.undying:
            self.fail(cause, "undying", player=seat)
        elif self.is_alive(seat, cause):
            self.update(seat, alive=False)
            self.deaths.append(seat)
            self.explain("died", cause=cause, player=seat)

    def change_hearts(self, seat: int, amount: int, cause: Cause) -> None:
        player = self.players[seat]
        # Only skills and cards have targets; events and identities reach the AI as they reach anyone.
        if player.character is Character.AI and isinstance(cause, Order) and seat not in self.silenced:
            amount = -amount
            self.explain("inverted", cause=cause, player=seat)
        if amount > 0 and player.bereaved:
            self.fail(cause, "bereaved", player=seat)
        elif amount > 0 and self.acts_as(seat, Identity.PARANOID):
            self.fail(cause, "paranoid", player=seat)
        else:
            hearts = max(0, min(player.full_hearts, player.hearts + amount))
            self.update(seat, hearts=hearts)
            self.explain("hearts", cause=cause, player=seat, before=player.hearts, after=hearts)

    def change_identity(self, seat: int, identity: Identity, cause: Cause) -> None:
        kept = identity_kept(self.players[seat].character, identity)
        self.update(seat, identity=kept)
        self.explain("identity", cause=cause, player=seat, identity=identity)
        if kept is not identity:
            self.explain("outsider", player=seat)
        if kept is Identity.PROTAGONIST:
            self.update(seat, told=kept)
            self.tell(seat, say("note.protagonist"))
        if kept is Identity.DETECTIVE:
            for event in [event for event, culprit in self.culprits.items() if culprit == seat]:
                self.culprits[event] = None
                self.explain("cleared", player=seat, event=event)

    def change_culprit(self, event: Event, seat: int, cause: Cause) -> None:
        if self.players[seat].identity is Identity.DETECTIVE:
            self.fail(cause, "detective", player=seat)
        elif self.is_alive(seat, cause):
            self.culprits[event] = seat
            self.explain("culprit", cause=cause, event=event, player=seat)

    def refill(self, card: Card, seat: int | None) -> None:
        """Puts a card's copies back in a protagonist's deck, or with None in the masterminds'."""
        if seat is None:
            self.black_played = tuple(other for other in self.black_played if other is not card)
        else:
            self.update(seat, played=tuple(other for other in self.players[seat].played if other is not card))
