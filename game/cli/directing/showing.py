"""The verbs that only read a game."""

from argparse import Namespace
from pathlib import Path

from assets.errors import UserError
from assets.text import LANGUAGES, catalogue, text
from game.cli.directing.asides import aside, refusals_in_words
from game.foresight import game_file
from game.foresight.glossary import glossary
from game.foresight.orders import Command
from game.foresight.overview import history, next_step, overview
from game.foresight.posts import closing_post, opening_post
from game.foresight.reports import announcement, black_notice, moment, player_notice
from game.foresight.sheet import find_reader
from game.foresight.state import State
from game.foresight.tables import SEATS
from game.foresight.views import black_view, player_view, public_view
from game.foresight.wording import wording_for
from game.storage.atomic import check_output, file_name_for, write_atomically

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
    with refusals_in_words(state):
        readers = [find_reader(state, typed) for typed in arguments.readers] or [*range(SEATS), None]
    notices = {reader: _notice(state, reader) for reader in readers}
    if arguments.out is None:
        print(_CUT_HERE.join(notices.values()))
        return
    paths = {reader: arguments.out / _file_name(state, reader, arguments.names) for reader in notices}
    for path in paths.values():
        check_output(path, replaces=_is_notice)
    for reader, content in notices.items():
        write_atomically(paths[reader], content + "\n")
    aside(text("director.written", count=len(notices), path=arguments.out))
    if not arguments.names:
        aside(text("director.by_number"))


def _file_name(state: State, reader: int | None, named: bool) -> str:
    if reader is None:
        return "masterminds.txt"
    seat = f"{reader + 1:02}"
    return file_name_for(f"{seat} {state.players[reader].name}" if named else seat, ".txt")


def _is_notice(path: Path) -> bool:
    titles = (catalogue(language, "foresight")["foresight.notice.title"] for language in LANGUAGES)
    with path.open("rb") as file:
        return file.read(100).startswith(tuple(title.partition("{")[0].encode() for title in titles))


def opening(arguments: Namespace) -> None:
    print(opening_post(public_view(game_file.load(arguments.game).state)))


def closing(arguments: Namespace) -> None:
    record = game_file.load(arguments.game)
    with refusals_in_words(record.state):
        print(closing_post(record))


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
    for number, (step, before) in enumerate(zip(record.steps, record.states, strict=False), 1):
        wording = wording_for(before)
        title = text("director.step", number=number, moment=wording.message(moment(public_view(before))))
        struck = wording.plans([record.steps[earlier][index] for earlier, index in step[0].places])
        entered = wording.plans([order for order in step if order.verb is not Command.STRIKE])
        print("\n  ".join([title, *(text("director.dropped", line=line) for line in struck), *entered]))
    aside(next_step(record.state))


def words(arguments: Namespace) -> None:
    print(glossary())
