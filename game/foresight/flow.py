"""Takes a game through its phases, one order at a time."""

from collections import Counter
from collections.abc import Callable
from dataclasses import replace

from game.foresight import legality
from game.foresight.orders import BLACK_VERBS, Command, Order, Verb, in_fixed_order
from game.foresight.rulings import rule
from game.foresight.settlement import settle
from game.foresight.state import Audience, Phase, Refusal, State, say
from game.foresight.tables import Event, Identity, Power


def apply(state: State, order: Order) -> State:
    """Returns the game after one order. Raises Refusal."""
    if order.verb is Command.RULE:
        return rule(state, order)
    order = _as_answer(state, as_given_by_side(state, order))
    legality.check_order(state, order)
    return _HANDLERS.get(order.verb, _plan)(state, order)


def as_given_by_side(state: State, order: Order) -> Order:
    """Returns the order as the masterminds', if it is one that any of them may give for all."""
    if order.actor is None or state.players[order.actor].identity is not Identity.MASTERMIND:
        return order
    cancels_theirs = order.verb is Command.CANCEL and order.subject in BLACK_VERBS
    return replace(order, actor=None) if order.verb in BLACK_VERBS or cancels_theirs else order


def _as_answer(state: State, order: Order) -> Order:
    """Returns a successor's "release" or "pass" as the answer to their question."""
    question = state.turn.question
    asked = question is not None and (question.seat, question.topic) == (order.actor, "release")
    return (
        replace(order, verb=Command.CHOOSE)
        if asked and order.verb in (Command.RELEASE, Command.PASS)
        else order
    )


def _with_plan(state: State, actor: int | None, plan: list[Order]) -> State:
    others = [order for order in state.turn.orders if order.actor != actor]
    return state.with_turn(orders=in_fixed_order(others + plan))


def _plan(state: State, order: Order) -> State:
    """Adds a card to the plan, or puts a skill in place of its earlier use."""
    actor = order.actor
    plan = state.turn.orders_of(actor)
    if actor is None:
        legality.check_black_plan(state, [*plan, order])
    else:
        skills = state.players[actor].skills
        if isinstance(order.verb, Power) and order.verb in skills:
            same = [power for power, skill in skills.items() if skill.number == skills[order.verb].number]
            plan = [earlier for earlier in plan if earlier.verb not in same]
            order = replace(order, targets=tuple(sorted(order.targets)))
        legality.check_player_plan(state, actor, [*plan, order])
    return _with_plan(state, actor, [*plan, order])


def _pass(state: State, order: Order) -> State:
    if state.turn.orders_of(order.actor):
        raise Refusal("pass_or_cancel")
    return state.with_turn(passed=state.turn.passed | {order.actor})


def _cancel(state: State, order: Order) -> State:
    if order.actor is None and state.phase is Phase.SETUP and order.event in state.plot:
        return replace(
            state, plot={event: seat for event, seat in state.plot.items() if event != order.event}
        )
    if order.actor is None and order.subject is Command.WARD:
        return state.with_turn(ward=None)
    plan = state.turn.orders_of(order.actor)
    kept = [earlier for earlier in plan if not _is_cancelled(earlier, order)]
    if kept == plan:
        raise Refusal("nothing_to_cancel")
    return _with_plan(state, order.actor, kept)


def _is_cancelled(earlier: Order, cancel: Order) -> bool:
    return (
        cancel.subject in (None, earlier.verb)
        and cancel.event in (None, earlier.event)
        and set(cancel.targets) <= set(earlier.targets)
    )


def _event(order: Order) -> Event:
    assert order.event is not None
    return order.event


def _culprit(state: State, order: Order) -> State:
    legality.check_culprit(state, _event(order), order.target)
    return replace(state, plot={**state.plot, _event(order): order.target})


def _redirect(state: State, order: Order) -> State:
    legality.check_redirect(state, _event(order), order.target)
    return replace(state, butterfly=(_event(order), order.target))


def _disguises(state: State, order: Order) -> State:
    legality.check_disguises(order.identities)
    return replace(state, disguises=order.identities)


def _start(state: State, order: Order) -> State:
    legality.check_ready(state)
    butterfly = state.butterfly if Event.BUTTERFLY_EFFECT in state.plot else None
    state = replace(state, phase=Phase.ACTION, round=1, culprits=state.plot, butterfly=butterfly)
    seats = tuple(range(len(state.players)))
    return state.telling(
        Audience.PUBLIC, say("public.start", players=seats), say("public.next_round", round=1)
    )


def _forecast(state: State, order: Order) -> State:
    forecast = settle(state).summary
    announcement = say(
        "public.forecast",
        round=state.round,
        player=state.leader,
        prisoners=state.prisoners,
        players=forecast.deaths,
        revealed=forecast.reveals,
        outcome=say("public.wins", side=forecast.winner) if forecast.winner else say("public.goes_on"),
    )
    state = state.with_turn(declared=state.turn.orders, forecast=forecast)
    return replace(state, phase=Phase.DISCUSSION).telling(Audience.PUBLIC, announcement)


def _ward(state: State, order: Order) -> State:
    return state.with_turn(ward=order.target)


def _vote(state: State, order: Order) -> State:
    assert order.actor is not None
    choice = order.target if order.targets else None
    turn = state.turn
    if turn.votes.get(order.actor, choice) != choice:
        if order.actor in turn.revoted:
            raise Refusal("revoted", player=order.actor)
        state = state.with_turn(revoted=turn.revoted | {order.actor})
    return state.with_turn(votes={**turn.votes, order.actor: choice})


def _tally(state: State, order: Order) -> State:
    counts = Counter(seat for seat in state.turn.votes.values() if seat is not None)
    ranking = sorted(counts, key=lambda seat: (-counts[seat], seat))
    top = [seat for seat in ranking if counts[seat] == counts[ranking[0]]]
    if len(top) != 1:
        outcome = say("public.tie" if top else "public.no_votes")
    elif state.leader is None:
        state, outcome = replace(state, leader=top[0]), say("public.elected", player=top[0])
    else:
        state, outcome = state.with_player(top[0], imprisoned=True), say("public.imprisoned", player=top[0])
    votes = tuple(say("public.votes", player=seat, count=counts[seat]) for seat in ranking)
    announcement = say("public.tally", round=state.round, votes=votes, outcome=outcome)
    return replace(state, phase=Phase.TALLIED).telling(Audience.PUBLIC, announcement)


def _release(state: State, order: Order) -> State:
    if order.actor != state.leader:
        raise Refusal("not_leader", player=order.actor)
    if state.release_used:
        raise Refusal("release_used")
    if not state.players[order.target].imprisoned:
        raise Refusal("not_imprisoned", player=order.target)
    state = replace(state.with_player(order.target, imprisoned=False), release_used=True)
    return state.telling(Audience.PUBLIC, say("public.released", player=order.actor, other=order.target))


def _execute(state: State, order: Order) -> State:
    if state.phase is Phase.DISCUSSION:
        prisoners, state = state.prisoners, _tally(state, order)
        # On public facts alone: to wait only for a protagonist would tell who was imprisoned.
        if state.leader_answers and state.prisoners != prisoners and not state.release_used:
            return state.telling(Audience.PUBLIC, say("public.may_release", player=state.leader))
    settlement = settle(state)
    # Nobody is kept waiting for a choice in a game that ends anyway.
    if settlement.question is None or settlement.settled_anyway:
        return settlement.after
    return replace(state.with_turn(question=settlement.question), phase=Phase.CHOOSING)


def _choose(state: State, order: Order) -> State:
    question = state.turn.question
    assert question is not None
    if order.actor != question.seat:
        raise Refusal("not_asked", player=order.actor)
    answer = order.target if order.targets else order.subject or question.options[0]
    if answer not in question.options:
        raise Refusal("not_an_option", options=question.listed)
    return _execute(state.with_turn(answers=(*state.turn.answers, answer)), order)


_HANDLERS: dict[Verb, Callable[[State, Order], State]] = {
    Command.CULPRIT: _culprit,
    Command.DISGUISES: _disguises,
    Command.REDIRECT: _redirect,
    Command.WARD: _ward,
    Command.PASS: _pass,
    Command.CANCEL: _cancel,
    Command.VOTE: _vote,
    Command.ABSTAIN: _vote,
    Command.RELEASE: _release,
    Command.CHOOSE: _choose,
    Command.START: _start,
    Command.FORECAST: _forecast,
    Command.TALLY: _tally,
    Command.EXECUTE: _execute,
}
