"""Which orders the rules allow.

A refusal is passed on to the player, so it must not rest on a secret: an order that fails for a reason
that its giver cannot know (a Blockade, a Cultist, an event that is not in play) is accepted, and fails later.
"""

from collections import Counter

from game.foresight.orders import BLACK_VERBS, DIRECTOR_VERBS, Command, Order, Verb, shapes, well_formed
from game.foresight.state import Phase, Player, Refusal, State
from game.foresight.tables import (
    COPIES,
    EVENTS_IN_PLAY,
    HEROES,
    MASTERMIND_CARDS_A_ROUND,
    POSSIBLE_DISGUISES,
    PROTAGONIST_CARDS_A_ROUND,
    Card,
    Event,
    Identity,
    Power,
)

_PLANNING = (Phase.ACTION, Phase.DISCUSSION)
_PHASES: dict[Verb, tuple[Phase, ...]] = {
    Command.CULPRIT: (Phase.SETUP,),
    Command.DISGUISES: (Phase.SETUP,),
    Command.START: (Phase.SETUP,),
    Command.REDIRECT: (Phase.SETUP, *_PLANNING),
    Command.CANCEL: (Phase.SETUP, *_PLANNING),
    Command.FORECAST: (Phase.ACTION,),
    Command.WARD: (Phase.DISCUSSION,),
    Command.VOTE: (Phase.DISCUSSION,),
    Command.ABSTAIN: (Phase.DISCUSSION,),
    Command.TALLY: (Phase.DISCUSSION,),
    Command.RELEASE: (*_PLANNING, Phase.TALLIED),
    Command.EXECUTE: (Phase.DISCUSSION, Phase.TALLIED),
    Command.CHOOSE: (Phase.CHOOSING,),
    Command.STRIKE: (),  # It acts on the log, so only a Record takes it.
}
_ACTIONS = frozenset({*Card, *Power, Command.INCITE, Command.REDIRECT, Command.PASS, Command.CANCEL})


def check_order(state: State, order: Order) -> None:
    """Checks an order's form, its moment, its giver and that its targets live."""
    if not well_formed(order):
        raise Refusal("shape", verb=order.verb, shape=shapes(order.verb)[0])
    if state.phase not in _PHASES.get(order.verb, _PLANNING):
        raise Refusal("wrong_phase", verb=order.verb, phase=state.public_phase)
    _check_actor(state, order)
    if state.phase is Phase.DISCUSSION and _changes_a_black_action(state, order):
        raise Refusal("black_cannot_change")
    for target in order.targets:
        if not state.players[target].alive:
            raise Refusal("dead", player=target)


def _check_actor(state: State, order: Order) -> None:
    if order.actor is None:
        if order.verb not in BLACK_VERBS | DIRECTOR_VERBS | {Command.PASS, Command.CANCEL}:
            raise Refusal("needs_player", verb=order.verb)
    elif not state.players[order.actor].alive:
        raise Refusal("dead", player=order.actor)
    elif order.verb in BLACK_VERBS | DIRECTOR_VERBS:
        raise Refusal("not_mastermind", player=order.actor, verb=order.verb)


def _changes_a_black_action(state: State, order: Order) -> bool:
    black = order.actor is None or state.players[order.actor].identity is Identity.MASTERMIND
    return black and order.verb in _ACTIONS and order.subject is not Command.WARD


def check_player_plan(state: State, seat: int, plan: list[Order]) -> None:
    """Checks all that one player means to do this round."""
    player = state.players[seat]
    if player.imprisoned:
        raise Refusal("imprisoned", player=seat)
    _check_skills(player, seat, plan)
    cards = [order.verb for order in plan if isinstance(order.verb, Card)]
    if cards and player.identity is not Identity.PROTAGONIST:
        raise Refusal("not_protagonist", player=seat)
    _check_cards(cards, player.played, PROTAGONIST_CARDS_A_ROUND)


def _check_skills(player: Player, seat: int, plan: list[Order]) -> None:
    cost = 0
    for order in plan:
        if not isinstance(order.verb, Power):
            continue
        if order.verb not in player.skills:
            raise lacks_skill(player, seat, order.verb)
        if order.verb is Power.HARM and player.identity is not Identity.MASTERMIND:
            raise Refusal("harm")
        if len(set(order.targets)) < len(order.targets):
            raise Refusal("same_player_twice")
        if order.verb in player.spent:
            raise Refusal("spent", player=seat, verb=order.verb)
        price = player.skills[order.verb].cost
        if price is None and player.hearts < player.full_hearts:
            raise Refusal("not_full", player=seat, hearts=player.hearts, full=player.full_hearts)
        cost += price or 0
    if cost > player.hearts:
        raise Refusal("too_few_hearts", player=seat, hearts=player.hearts, cost=cost)


def lacks_skill(player: Player, seat: int, wanted: object) -> Refusal:
    key = "no_such_skill" if player.skills else "no_skills"
    return Refusal(key, player=seat, character=player.character, verb=wanted, powers=tuple(player.skills))


def _check_cards(cards: list[Card], played: tuple[Card, ...], limit: int) -> None:
    if len(cards) > limit:
        raise Refusal("too_many_cards", limit=limit)
    for card, count in Counter(cards).items():
        if card in COPIES and count + played.count(card) > COPIES[card]:
            raise Refusal("card_used_up", card=card, copies=COPIES[card])


def check_black_plan(state: State, plan: list[Order]) -> None:
    cards = [order.verb for order in plan if isinstance(order.verb, Card)]
    _check_cards(cards, state.black_played, MASTERMIND_CARDS_A_ROUND)
    for order in plan:
        if order.verb in (Card.UNEASE, Card.RUMOUR, Command.INCITE) and plan.count(order) > 1:
            raise Refusal("same_target", verb=order.verb, player=order.target)
        if order.verb is Card.BLOCKADE and _identity_known_to_black(state, order.target) in HEROES:
            raise Refusal("blockade", player=order.target)
        if order.verb is Command.INCITE and order.target in state.incited:
            raise Refusal("incited_last_round", player=order.target)


def _identity_known_to_black(state: State, seat: int) -> Identity:
    return state.revealed[seat].identity if seat in state.revealed else state.players[seat].dealt


def check_culprit(state: State, event: Event, seat: int) -> None:
    if state.players[seat].identity is Identity.MASTERMIND:
        raise Refusal("mastermind_culprit", player=seat)
    _check_not_detective(state, seat)
    others = {other: culprit for other, culprit in state.plot.items() if other is not event}
    for other, culprit in others.items():
        if culprit == seat:
            raise Refusal("already_culprit", player=seat, event=other)
    if len(others) >= EVENTS_IN_PLAY:
        raise Refusal("too_many_events", limit=EVENTS_IN_PLAY)


def check_redirect(state: State, event: Event, seat: int) -> None:
    # At set-up the events may come in any order, so they are checked at the start.
    if state.phase is not Phase.SETUP:
        _check_chosen(state, Event.BUTTERFLY_EFFECT, event)
    _check_not_detective(state, seat)


def _check_chosen(state: State, *events: Event) -> None:
    for event in events:
        if event not in state.plot:
            raise Refusal("event_not_chosen", event=event)


def _check_not_detective(state: State, seat: int) -> None:
    # By the masterminds' table: to accept the Outsider's lost identity would give the character away.
    if state.players[seat].dealt is Identity.DETECTIVE:
        raise Refusal("detective_culprit", player=seat)


def check_disguises(identities: tuple[Identity, ...]) -> None:
    for identity in identities:
        if identity not in POSSIBLE_DISGUISES:
            raise Refusal("bad_disguise", identity=identity)
    if len(set(identities)) < len(identities):
        raise Refusal("same_disguise")


def check_ready(state: State) -> None:
    if len(state.plot) < EVENTS_IN_PLAY:
        raise Refusal("too_few_events", count=len(state.plot), wanted=EVENTS_IN_PLAY)
    if not state.disguises:
        raise Refusal("no_disguises")
    if Event.BUTTERFLY_EFFECT in state.plot:
        if state.butterfly is None:
            raise Refusal("no_redirect")
        _check_chosen(state, state.butterfly[0])
