"""The verbs that only read a game."""

from argparse import Namespace

from assets.errors import UserError
from assets.text import text
from game.cli.directing.asides import aside
from game.foresight import game_file
from game.foresight.glossary import glossary
from game.foresight.overview import history, next_step, overview
from game.foresight.reports import announcement, black_notice, moment, player_notice
from game.foresight.sheet import find_reader
from game.foresight.state import Refusal, State
from game.foresight.tables import SEATS
from game.foresight.views import black_view, player_view, public_view
from game.foresight.wording import wording_for
from game.storage.atomic import write_atomically

_CUT_HERE = f"\n\n{'-' * 60}\n\n"


def announce(arguments: Namespace) -> None:
    record = game_file.load(arguments.game)
    public = public_view(record.state)
    if public.announcements:
        print(announcement(public, public.announcements if arguments.all else record.latest_announcement()))
    else:
        aside(text("director.no_news"))


def notice(arguments: Namespace) -> None:
    state = game_file.load(arguments.game).state
    try:
        readers = [find_reader(state, typed) for typed in arguments.readers] or [*range(SEATS), None]
    except Refusal as refusal:
        raise UserError("director.refused", message=wording_for(state).message(refusal.message)) from refusal
    notices = {reader: _notice(state, reader) for reader in readers}
    if arguments.out is None:
        print(_CUT_HERE.join(notices.values()))
        return
    for reader, content in notices.items():
        # By seat, as a player's name need not be a safe file name.
        name = "masterminds" if reader is None else f"{reader + 1:02}"
        write_atomically(arguments.out / f"{name}.txt", content + "\n")
    aside(text("director.written", count=len(notices), path=arguments.out))


def _notice(state: State, reader: int | None) -> str:
    if reader is None:
        return black_notice(public_view(state), black_view(state))
    return player_notice(public_view(state), player_view(state, reader))


def view(arguments: Namespace) -> None:
    state = game_file.load(arguments.game).state
    if arguments.round is None:
        print(overview(state))
        aside(next_step(state))
    elif arguments.round <= state.round:
        print(history(state, arguments.round))
    else:
        raise UserError("director.no_such_round", round=arguments.round, last=state.round)


def log(arguments: Namespace) -> None:
    record = game_file.load(arguments.game)
    wording = wording_for(record.state)
    for number, (step, before) in enumerate(zip(record.steps, record.states, strict=False), 1):
        title = text("director.step", number=number, moment=wording.message(moment(public_view(before))))
        print("\n  ".join([title, *wording.plans(step)]))
    aside(next_step(record.state))


def words(arguments: Namespace) -> None:
    print(glossary())
