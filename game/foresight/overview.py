"""The director's own view: every secret, why each thing happened, and what to do next."""

from collections.abc import Iterable, Iterator

from game.foresight.reports import black_choices, culprit_list, moment, round_name, stock
from game.foresight.settlement import settle
from game.foresight.state import Audience, Entry, Message, Phase, State, say
from game.foresight.tables import PROTAGONIST_CARDS, QUIET_ROUNDS_TO_WIN, Identity, cards_left
from game.foresight.views import black_view, public_view
from game.foresight.wording import Wording, wording_for


def overview(state: State) -> str:
    words = wording_for(state)
    sections: list[Iterable[str]] = [
        [words("view.title", moment=moment(public_view(state)))],
        (_player_line(words, state, seat) for seat in range(len(state.players))),
        _secrets(words, state),
    ]
    last = state.round if state.phase is Phase.OVER else state.round - 1
    if last > 0:
        sections.append([history(state, last)])
    if state.phase not in (Phase.SETUP, Phase.OVER):
        sections += [_handed_in(words, state), _prospect(words, state)]
    return "\n\n".join("\n".join(section) for section in sections)


def history(state: State, round_number: int) -> str:
    words = wording_for(state)
    entries = [entry for entry in state.journal if entry.round == round_number]
    return "\n".join([words("view.history", moment=round_name(round_number)), *_explained(words, entries)])


def next_step(state: State) -> str:
    question = state.turn.question
    if question is None:
        return wording_for(state)(f"next.{state.phase}")
    ask = say(f"question.{question.topic}", options=question.listed)
    return wording_for(state)(
        "next.choosing", player=question.seat, number=question.seat + 1, ask=ask, options=question.options[0]
    )


def _player_line(words: Wording, state: State, seat: int) -> str:
    player = state.players[seat]
    protagonist = player.alive and player.identity is Identity.PROTAGONIST
    marks = {
        "dead": not player.alive,
        "imprisoned": seat in state.prisoners,
        "leader": seat == state.leader and not state.release_used,
        "leader_spent": seat == state.leader and state.release_used,
        "dealt": player.dealt is not player.identity,
        "vital": player.identity in state.vital - {Identity.KEY_PERSON},
        "revealed": seat in state.revealed,
        "foretold": player.alive and seat in state.foretold,
        "bereaved": player.alive and player.bereaved,
        "letter": player.immune_in_round == state.round,
        "spent": player.alive and player.spent,
        "cards": protagonist,
    }
    facts = {
        "identity": player.dealt,
        "powers": tuple(sorted(player.spent)),
        "cards": stock(cards_left(PROTAGONIST_CARDS, player.played)),
    }
    line = words(
        "view.player",
        player=seat,
        character=player.character,
        identity=player.identity,
        hearts=player.hearts,
        full=player.full_hearts,
    )
    return " | ".join([line, *(words(f"mark.{mark}", **facts) for mark, shown in marks.items() if shown)])


def _secrets(words: Wording, state: State) -> Iterator[str]:
    culprits = state.plot if state.phase is Phase.SETUP else state.culprits
    yield words("view.events", culprits=culprit_list(culprits))
    yield from black_choices(words, black_view(state))
    if not state.options.ruling_15:
        yield words("post.ruling_15_off")
    yield words("view.quiet", count=state.quiet_rounds, wanted=QUIET_ROUNDS_TO_WIN)


def _handed_in(words: Wording, state: State) -> Iterator[str]:
    turn = state.turn
    yield words("view.orders")
    actors: list[int | None] = [*range(len(state.players)), None]
    for actor in actors:
        plan = turn.orders_of(actor)
        declared = [order for order in turn.declared if order.actor == actor]
        if state.phase is not Phase.ACTION and plan != declared:
            yield "  " + words("view.changed", now=words.plan(actor, plan), before=words.actions(declared))
        elif plan:
            yield "  " + words.plan(actor, plan)
    if state.phase is Phase.ACTION:
        yield words("view.unheard", players=unheard(state))
    else:
        votes = (
            say("view.abstains" if choice is None else "view.vote", player=seat, other=choice)
            for seat, choice in sorted(turn.votes.items())
        )
        yield words("view.votes", votes=tuple(votes))


def unheard(state: State) -> tuple[int | Message, ...]:
    """Returns those who could act this round, and have neither acted nor passed."""
    heard = state.turn.passed | {order.actor for order in state.turn.orders}
    seats = [
        seat
        for seat, player in enumerate(state.players)
        if seat not in heard and player.free and (player.skills or player.identity is Identity.PROTAGONIST)
    ]
    return tuple(seats) if None in heard else (say("masterminds"), *seats)


def _prospect(words: Wording, state: State) -> Iterator[str]:
    settlement = settle(state)
    yield words("view.prospect")
    yield from _explained(words, [e for e in settlement.entries if e.audience is not Audience.PUBLIC])
    deaths, reveals, _ = settlement.summary
    ending = settlement.after.ending
    outcome = say("view.ending", side=ending.winner, ending=ending) if ending else say("public.goes_on")
    yield "  " + words("view.summary", players=deaths, revealed=reveals, outcome=outcome)


def _explained(words: Wording, entries: Iterable[Entry]) -> Iterator[str]:
    for entry in entries:
        if isinstance(entry.audience, Audience):
            told = words.message(entry.message)
        else:
            told = words("view.note", player=entry.audience, note=entry.message)
        yield from ("  " + line for line in told.splitlines())
