"""What each reader may know. Notices are written from these alone, and simulated players see nothing else."""

from collections.abc import Mapping
from typing import NamedTuple

from game.foresight.orders import Order
from game.foresight.state import Audience, Entry, Forecast, Options, Phase, Question, Reveal, State
from game.foresight.tables import (
    HEROES,
    MASTERMIND_CARDS,
    PROTAGONIST_CARDS,
    Card,
    Character,
    Event,
    Identity,
    Power,
    cards_left,
)


class PublicView(NamedTuple):
    names: tuple[str, ...]
    round: int
    phase: Phase
    living: tuple[int, ...]
    prisoners: tuple[int, ...]
    leader: int | None
    release_used: bool
    revealed: Mapping[int, Reveal]
    forecast: Forecast | None
    announcements: tuple[Entry, ...]
    options: Options


class BlackView(NamedTuple):
    table: tuple[Identity, ...]
    plot: Mapping[Event, int]
    butterfly: tuple[Event, int] | None
    disguises: tuple[Identity, ...]
    cards: Mapping[Card, int | None]
    incited: frozenset[int]
    orders: tuple[Order, ...]
    ward: int | None


class PlayerView(NamedTuple):
    seat: int
    character: Character
    identity: Identity | None
    hearts: int | None
    """Told at the start of each action phase, so not to the dead nor after the end."""
    spent: frozenset[Power]
    cards: Mapping[Card, int | None]
    orders: tuple[Order, ...]
    notes: tuple[Entry, ...]
    question: Question | None
    black: BlackView | None


def public_view(state: State) -> PublicView:
    return PublicView(
        names=tuple(player.name for player in state.players),
        round=state.round,
        phase=state.public_phase,
        living=tuple(seat for seat, player in enumerate(state.players) if player.alive),
        prisoners=state.prisoners,
        leader=state.leader,
        release_used=state.release_used,
        revealed=state.revealed,
        forecast=state.turn.forecast,
        announcements=tuple(entry for entry in state.journal if entry.audience is Audience.PUBLIC),
        options=state.options,
    )


def black_view(state: State) -> BlackView:
    return BlackView(
        table=tuple(Identity.PROTAGONIST if p.dealt in HEROES else p.dealt for p in state.players),
        plot=state.plot,
        butterfly=state.butterfly,
        disguises=state.disguises,
        cards=cards_left(MASTERMIND_CARDS, state.black_played),
        incited=state.incited,
        orders=tuple(state.turn.orders_of(None)),
        ward=state.turn.ward,
    )


def player_view(state: State, seat: int) -> PlayerView:
    player = state.players[seat]
    question = state.turn.question
    return PlayerView(
        seat=seat,
        character=player.character,
        identity=player.told,
        hearts=player.hearts if player.alive and state.phase is not Phase.OVER else None,
        spent=player.spent,
        cards=cards_left(PROTAGONIST_CARDS, player.played) if player.told is Identity.PROTAGONIST else {},
        orders=tuple(state.turn.orders_of(seat)),
        notes=tuple(entry for entry in state.journal if entry.audience == seat),
        question=question if question and question.seat == seat else None,
        black=black_view(state) if player.told is Identity.MASTERMIND else None,
    )
