"""What must hold at any moment of any game."""

import re
from contextlib import suppress
from dataclasses import replace

from hypothesis import given, settings
from hypothesis import strategies as st

from assets.text import LANGUAGES, set_language
from game.foresight.flow import apply
from game.foresight.orders import VERBS, Command, Order, shapes
from game.foresight.overview import next_step, overview
from game.foresight.record import announced_since
from game.foresight.reports import announcement, black_notice, player_notice
from game.foresight.settlement import settle
from game.foresight.state import Audience, Phase, Refusal, Turn
from game.foresight.tables import HEROES, SEATS, Card, Character, Event, Identity, Power
from game.foresight.views import black_view, player_view, public_view
from game.foresight.wording import name_of, wording_for
from tests.support.foresight import histories, moments

seats = st.integers(0, SEATS - 1)
anyone = st.none() | seats
languages = st.sampled_from(LANGUAGES)
FORECAST, EXECUTE = Order(Command.FORECAST), Order(Command.EXECUTE)


@st.composite
def orders(draw, actors=anyone):
    verb = draw(st.sampled_from(list(VERBS.values())))
    shape = draw(st.sampled_from(shapes(verb)))

    def some(values, count):
        return tuple(draw(st.sampled_from(list(values))) for _ in range(count))

    def one(values, count):
        return some(values, count)[0] if count else None

    return Order(
        verb,
        draw(actors),
        some(range(SEATS), shape.players),
        one(Character, shape.characters),
        one(Event, shape.events),
        some(Identity, shape.identities),
        one(VERBS.values(), shape.subjects),
    )


def executed(state):
    state = apply(state, EXECUTE)
    while state.phase is Phase.CHOOSING:
        state = apply(state, Order(Command.CHOOSE, state.turn.question.seat))
    return state


@given(moments(Phase.ACTION))
def test_a_forecast_changes_nothing_but_the_phase_and_the_announcements(state):
    before = repr(state)
    after = apply(state, FORECAST)
    assert repr(state) == before
    assert replace(after, phase=state.phase, turn=state.turn, journal=after.journal[:-1]) == state
    assert after.turn.orders == state.turn.orders
    assert after.journal[-1].audience is Audience.PUBLIC


@given(histories)
def test_unchanged_actions_give_the_foretold_result(moves):
    for planned, order, foretold in moves:
        if order != FORECAST:
            continue
        after, forecast = executed(foretold), foretold.turn.forecast
        died = set(public_view(planned).living) - set(public_view(after).living)
        result = next(e.message for e in reversed(after.journal) if e.message.key == "public.result")
        assert died == set(forecast.deaths)
        assert tuple(reveal.values["player"] for reveal in result.values["reveals"]) == forecast.reveals
        assert (after.ending and after.ending.winner) == forecast.winner
        assert after.players == settle(planned).after.players


@given(moments(Phase.DISCUSSION), st.data())
def test_a_mastermind_cannot_change_an_action(state, data):
    black = [None, *state.holders(Identity.MASTERMIND)]
    attempts = data.draw(st.lists(orders(st.sampled_from(black)), max_size=8))
    attempts += [Order(Command.CANCEL, actor) for actor in black]
    attempts += [
        replace(order, targets=order.targets[::-1]) for order in state.turn.orders if order.actor in black
    ]
    for order in attempts:
        if order.verb is not Command.EXECUTE:
            with suppress(Refusal):
                after = apply(state, order)
                assert (after.turn.orders, after.butterfly) == (state.turn.orders, state.butterfly)


@given(moments(), st.lists(orders(), max_size=10), languages)
def test_any_order_is_taken_or_refused_in_words(state, attempts, language):
    set_language(language)
    for order in attempts:
        try:
            state = apply(state, order)
        except Refusal as refusal:
            assert wording_for(state).message(refusal.message)
    assert all(0 <= player.hearts <= player.full_hearts for player in state.players)
    assert state.players[0].name in overview(state)
    assert next_step(state)


def with_other_secrets(state, reader, chance):
    """A game that differs in all that the reader, a seat or None for the public, has not been told."""
    black = reader is not None and state.players[reader].identity is Identity.MASTERMIND

    def any_of(values):
        return chance.choice(list(values))

    for seat, player in enumerate(state.players):
        state = state.with_player(seat, bereaved=any_of([True, False]), immune_in_round=any_of(range(8)))
        if seat == reader:
            state = (
                state
                if player.told
                else state.with_player(seat, identity=any_of(Identity), dealt=Identity.TWIN)
            )
            continue
        known = HEROES if player.dealt in HEROES else [player.dealt]
        state = state.with_player(
            seat,
            character=any_of(Character),
            dealt=any_of(sorted(known) if black else Identity),
            identity=any_of(Identity),
            told=any_of(Identity),
            hearts=any_of(range(5)),
            spent=frozenset([any_of(Power)]),
            played=(any_of(Card),),
        )
    own = [reader, None] if black else [] if reader is None else [reader]
    question = state.turn.question if state.turn.question and state.turn.question.seat == reader else None
    turn = Turn(
        orders=tuple(order for order in state.turn.orders if order.actor in own),
        forecast=state.turn.forecast,
        ward=state.turn.ward if black else any_of(range(SEATS)),
        question=question,
    )
    state = replace(
        state,
        turn=turn,
        phase=Phase.TALLIED if state.phase is Phase.CHOOSING and not question else state.phase,
        culprits={any_of(Event): any_of(range(SEATS))},
        vital=frozenset([any_of(Identity)]),
        disguises_used=any_of(range(3)),
        quiet_rounds=any_of(range(3)),
        journal=tuple(entry for entry in state.journal if entry.audience in (Audience.PUBLIC, reader)),
    )
    secrets = {"plot": {}, "butterfly": None, "disguises": (), "black_played": (), "incited": frozenset()}
    return state if black else replace(state, **secrets)


def all_shown_to(state, reader):
    public = public_view(state)
    shown = [public, announcement(public, public.announcements)]
    if reader is not None:
        view = player_view(state, reader)
        shown += [view, player_notice(public, view), view.black and black_notice(public, black_view(state))]
    return shown


@settings(max_examples=60)
@given(moments(), st.randoms(use_true_random=True), languages)
def test_no_view_depends_on_what_its_reader_may_not_know(state, chance, language):
    set_language(language)
    heroes = [seat for seat, player in enumerate(state.players) if player.dealt in HEROES]
    for reader in [
        None,
        state.holders(Identity.MASTERMIND)[0],
        chance.choice(heroes),
        chance.randrange(SEATS),
    ]:
        assert all_shown_to(with_other_secrets(state, reader, chance), reader) == all_shown_to(state, reader)


@given(histories)
def test_announcements_name_no_secret_but_what_was_revealed(moves):
    secrets = [*Character, *Card, *Event, *Power, *(i for i in Identity if i is not Identity.LEADER)]
    pattern = re.compile(rf"\b({'|'.join(map(name_of, secrets))})\b")
    for before, _, after in moves:
        if not (news := announced_since(before, after)):
            continue
        told = announcement(public_view(after), news).partition("[Game over]")[0]
        for seat, (character, identity) in after.revealed.items():
            told = told.replace(f"P{seat + 1} ({name_of(character)}, {name_of(identity)})", "")
        assert not pattern.search(told)


@given(histories)
def test_every_private_note_has_a_rule_that_entitles_its_reader(moves):
    for before, _, after in moves:
        plans = (*before.turn.orders, *before.turn.declared)
        investigators = {order.actor for order in plans if order.verb is Power.INVESTIGATE}
        reset = {order.target for order in plans if order.verb is Power.RESET}
        protagonists = set(after.holders(Identity.PROTAGONIST))
        entitled = {
            "note.culprit": investigators,
            "note.no_culprit": investigators,
            "note.reset": reset,
            "note.nothing_to_reset": reset,
            "note.protagonist": protagonists - set(before.holders(Identity.PROTAGONIST)),
            "note.someones": protagonists - set(public_view(after).living),
        }
        for entry in after.journal[len(before.journal) :]:
            assert isinstance(entry.audience, Audience) or entry.audience in entitled[entry.message.key]
