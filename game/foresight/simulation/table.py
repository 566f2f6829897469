"""Directs one game between agents, through the same orders and checks as a game between people."""

from collections.abc import Iterator
from dataclasses import replace
from random import Random

from game.foresight.deal import new_game, shuffle_roles
from game.foresight.flow import apply
from game.foresight.orders import Command, Order
from game.foresight.simulation import black, white
from game.foresight.state import Options, Phase, State
from game.foresight.tables import SEATS, Identity
from game.foresight.views import black_view, player_view, public_view


class Table:
    def __init__(
        self,
        whites: type[white.Still],
        blacks: type[black.Erratic],
        seed: int | str,
        options: Options | None = None,
    ) -> None:
        chance = Random(seed)
        self.state = new_game(shuffle_roles([f"P{seat + 1}" for seat in range(SEATS)], chance))
        self.state = replace(self.state, options=options or Options())
        self._masterminds = self.state.holders(Identity.MASTERMIND)
        self._black = blacks(Random(chance.random()))
        self._white = {s: whites(Random(chance.random())) for s in range(SEATS) if s not in self._masterminds}

    def play(self) -> Iterator[Order]:
        """Yields each order once it has been applied to `state`."""
        phases = {
            Phase.SETUP: self._set_up,
            Phase.ACTION: self._actions,
            Phase.DISCUSSION: self._discussion,
            Phase.TALLIED: self._execution,
            Phase.CHOOSING: self._choice,
        }
        while self.state.phase is not Phase.OVER:
            for order in phases[self.state.phase](self.state):
                self.state = apply(self.state, order)
                yield order

    def _den(self, state: State) -> black.Den:
        members = tuple(player_view(state, seat) for seat in self._masterminds)
        return black.Den(public_view(state), black_view(state), members)

    def _living_white(self, state: State) -> list[tuple[int, white.Still]]:
        return [(seat, agent) for seat, agent in self._white.items() if state.players[seat].alive]

    def _set_up(self, state: State) -> Iterator[Order]:
        yield from self._black.set_up(self._den(state))
        yield Order(Command.START)

    def _actions(self, state: State) -> Iterator[Order]:
        public = public_view(state)
        for seat, agent in self._living_white(state):
            yield from agent.act(public, player_view(state, seat))
        yield from self._black.act(self._den(state))
        yield Order(Command.FORECAST)

    def _discussion(self, state: State) -> Iterator[Order]:
        public = public_view(state)
        for seat, agent in self._living_white(state):
            me = player_view(state, seat)
            if (plan := agent.change(public, me)) is not None:
                yield from [Order(Command.CANCEL, seat), *plan] if me.orders else plan
            yield Order(Command.VOTE, seat, (agent.vote(public, me),))
        yield from self._black.discuss(self._den(state))
        yield Order(Command.TALLY)

    def _execution(self, state: State) -> Iterator[Order]:
        if state.leader in self._white and not state.release_used:
            yield from self._white[state.leader].release(public_view(state), player_view(state, state.leader))
        yield Order(Command.EXECUTE)

    def _choice(self, state: State) -> Iterator[Order]:
        """Returns the default answer, but has a successor release as any Leader would."""
        question = state.turn.question
        assert question is not None
        wishes = []
        if question.topic == "release" and question.seat in self._white:
            wishes = self._white[question.seat].release(public_view(state), player_view(state, question.seat))
        yield next(
            (wish for wish in wishes if wish.target in question.options), Order(Command.CHOOSE, question.seat)
        )
