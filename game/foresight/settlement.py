"""Settles a round. `settle` is pure: the forecast is its result read and thrown away."""

from collections.abc import Set
from dataclasses import replace
from typing import NamedTuple

from game.foresight.board import ALL_HEARTS, Board
from game.foresight.effects import settle_defences, settle_effects
from game.foresight.events import settle_events
from game.foresight.orders import Command, Order, in_fixed_order
from game.foresight.state import Answer, Audience, Entry, Forecast, Phase, Question, State, Turn, say
from game.foresight.tables import HEROES, LAST_ROUND, QUIET_ROUNDS_TO_WIN, Card, Ending, Identity, Power


class Settlement(NamedTuple):
    after: State
    """The next round's action phase, or the end of the game."""
    summary: Forecast
    entries: tuple[Entry, ...]
    """What it added to the journal."""
    question: Question | None
    """The first choice for which it had to take the default."""
    settled_anyway: bool
    """The game ends, whatever anyone would choose."""


def settle(state: State) -> Settlement:
    blockades, blockaded = _judge_blockades(state)
    orders = _without_changes_by(state, blockaded)
    board = Board(state, orders)
    board.entries += blockades
    _pay(board)
    settle_defences(board)
    settle_effects(board)
    settle_events(board)
    _death_effects(board)
    changed = state.phase is not Phase.ACTION and orders != state.turn.declared
    quiet_rounds = 0 if changed else state.quiet_rounds + 1
    ending = _key_person_ending(board)
    successor_asked = ending is None and _let_successor_release(board)
    ending = ending or _rest(board, quiet_rounds)
    if ending is None:
        _pass_on_leadership(board)
    _announce(board, ending)
    summary = Forecast(
        tuple(sorted(board.deaths)), tuple(sorted(board.reveals)), ending.winner if ending else None
    )
    after = replace(_next_state(board, ending), quiet_rounds=quiet_rounds)
    return Settlement(
        after, summary, tuple(board.entries), board.question, bool(ending) and not successor_asked
    )


def _without_changes_by(state: State, seats: Set[int]) -> tuple[Order, ...]:
    if state.phase is Phase.ACTION:
        return state.turn.orders
    kept = [order for order in state.turn.orders if order.actor not in seats]
    return in_fixed_order(kept + [order for order in state.turn.declared if order.actor in seats])


def _judge_blockades(state: State) -> tuple[list[Entry], set[int]]:
    """Decides which orders the earlier lines settle, although Blockade stands on line 7.

    So lines 1 and 2 are tried first, without its targets' changes, to see whom it reaches.
    """
    cards = [order for order in state.turn.orders if order.verb is Card.BLOCKADE]
    if not cards:
        return [], set()
    trial = Board(state, _without_changes_by(state, {order.target for order in cards}))
    _pay(trial)
    settle_defences(trial)
    trial.entries.clear()
    reached = set()
    for order in cards:
        for seat in trial.struck_by(order):
            if trial.players[seat].identity not in HEROES:
                reached.add(seat)
                trial.explain("blockaded", cause=order, player=seat)
    return trial.entries, reached


def _pay(board: Board) -> None:
    """Hearts and cards are spent whether or not they come to anything."""
    for order in list(board.orders):
        if order.actor is None:
            if isinstance(order.verb, Card):
                board.black_played += (order.verb,)
            continue
        _charge(board, order.actor, order)
        if board.players[order.actor].imprisoned:
            board.orders.remove(order)
            board.fail(order, "imprisoned", player=order.actor)


def _charge(board: Board, seat: int, order: Order) -> None:
    player = board.players[seat]
    if isinstance(order.verb, Card):
        board.update(seat, played=(*player.played, order.verb), played_on=player.played_on | {order.target})
    elif cost := player.skills[Power(order.verb)].cost:
        left = max(0, player.hearts - cost)  # A ruling may have taken hearts since the order.
        board.update(seat, hearts=left)
        board.explain("paid", cause=order, before=player.hearts, after=left)
    else:
        board.update(seat, spent=player.spent | {order.verb})


def _death_effects(board: Board) -> None:
    if _died_as(board, Identity.TWIN):
        for seat in board.living(Identity.TWIN):
            board.change_hearts(seat, -ALL_HEARTS, Identity.TWIN)
            board.update(seat, bereaved=True)
    for sacrifice in _died_as(board, Identity.SACRIFICE):
        for seat in board.living(Identity.PROTAGONIST):
            if sacrifice not in board.players[seat].played_on:
                board.kill(seat, Identity.SACRIFICE)
    for seat in _died_as(board, Identity.PROTAGONIST):
        _name_heir(board, seat)


def _died_as(board: Board, identity: Identity) -> list[int]:
    """Returns this round's dead of one identity, less those whose identity Interfere has switched off."""
    dead = [seat for seat in sorted(board.deaths) if board.players[seat].identity is identity]
    if not board.start.options.ruling_15:
        return dead
    for seat in board.silenced.intersection(dead):
        board.fail(identity, "silenced", player=seat)
    return [seat for seat in dead if seat not in board.silenced]


def _name_heir(board: Board, seat: int) -> None:
    someones = board.living(Identity.SOMEONE, below=seat)
    board.tell(seat, say("note.someones", players=tuple(sorted(someones))))
    if someones:
        heir = board.ask(seat, "heir", sorted(someones, key=lambda other: board.players[other].imprisoned))
        board.change_identity(heir, Identity.PROTAGONIST, Identity.PROTAGONIST)


def _key_person_ending(board: Board) -> Ending | None:
    dead = [seat for identity in sorted(board.vital) for seat in _died_as(board, identity)]
    for seat in dead:
        board.explain("key_person", player=seat)
    return Ending.KEY_PERSON_DIED if dead else None


def _rest(board: Board, quiet_rounds: int) -> Ending | None:
    for seat in board.living():
        player = board.players[seat]
        if player.hearts < player.full_hearts and not player.bereaved:
            board.update(seat, hearts=player.hearts + 1)
    at_large = {player.identity for player in board.players if player.free}
    if Identity.MASTERMIND not in at_large:
        return Ending.MASTERMINDS_OUT
    if Identity.PROTAGONIST not in at_large:
        return Ending.PROTAGONISTS_OUT
    if board.start.round >= LAST_ROUND:
        return Ending.SEVENTH_ROUND
    return Ending.QUIET_ROUNDS if quiet_rounds >= QUIET_ROUNDS_TO_WIN else None


def _pass_on_leadership(board: Board) -> None:
    if board.leader is not None and board.leader in board.deaths:
        board.leader = board.ask(board.leader, "successor", board.living(below=board.leader))


def _let_successor_release(board: Board) -> bool:
    """Asks a successor about a release, before the wins of the rest phase. Returns whether it did.

    The successor is asked whoever the prisoners are: to ask only when it matters would tell who they are.
    """
    prisoners = [seat for seat in board.living() if board.players[seat].imprisoned]
    if not (board.start.leader_answers and board.leader in board.deaths and prisoners):
        return False
    _pass_on_leadership(board)
    assert board.leader is not None
    options: list[Answer] = [Command.PASS, *prisoners]
    if isinstance(answer := board.ask(board.leader, "release", options), int):
        board.update(answer, imprisoned=False)
        board.released = answer
    return True


def _announce(board: Board, ending: Ending | None) -> None:
    """Announces the result in seating order: the order of happening would hint at causes."""
    reveals = tuple(
        say("public.reveal", player=seat, character=shown.character, identity=shown.identity)
        for seat, shown in sorted(board.reveals.items())
    )
    deaths = tuple(sorted(board.deaths))
    board.tell(
        Audience.PUBLIC, say("public.result", round=board.start.round, players=deaths, reveals=reveals)
    )
    if board.leader != board.start.leader:
        board.tell(Audience.PUBLIC, say("public.successor", player=board.leader))
    if board.released is not None:
        board.tell(Audience.PUBLIC, say("public.released", player=board.leader, other=board.released))
    if ending:
        board.tell(Audience.PUBLIC, say("public.over", side=ending.winner, ending=ending))
    else:
        board.tell(Audience.PUBLIC, say("public.next_round", round=board.start.round + 1))


def _next_state(board: Board, ending: Ending | None) -> State:
    state = board.start
    forecast = state.turn.forecast
    return replace(
        state,
        players=tuple(board.players),
        phase=Phase.OVER if ending else Phase.ACTION,
        round=state.round if ending else state.round + 1,
        turn=Turn(),
        culprits=board.culprits,
        disguises_used=board.disguises_used,
        black_played=board.black_played,
        incited=frozenset(order.target for order in state.turn.orders if order.verb is Command.INCITE),
        vital=frozenset(board.vital),
        leader=board.leader,
        release_used=state.release_used if board.leader == state.leader else board.released is not None,
        foretold=state.foretold.union(forecast.deaths if forecast else ()),
        revealed={**state.revealed, **board.reveals},
        ending=ending,
        journal=(*state.journal, *board.entries),
    )
