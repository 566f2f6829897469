"""The verbs that change a game. Each saves before it prints, so nothing is announced that was not kept."""

import random
import secrets
from argparse import Namespace
from dataclasses import replace
from pathlib import Path

from assets.errors import UserError
from assets.text import current_language, text
from game.cli.directing.asides import aside, prompt, refusals_in_words
from game.cli.directing.entering import TYPED_LIMIT
from game.foresight import game_file
from game.foresight.deal import shuffle_roles
from game.foresight.orders import Command, Decree, Order, Ruling
from game.foresight.overview import next_step, overview, unheard
from game.foresight.record import Record, announced_since
from game.foresight.reports import announcement
from game.foresight.roster import read_names, read_roles
from game.foresight.sheet import find_reader
from game.foresight.state import Options, Refusal, State
from game.foresight.tables import SEATS
from game.foresight.views import public_view
from game.foresight.wording import Wording, quoted, wording_for
from game.storage.typed import encoding_advice, read_text

PLAYER_DECREES = (Decree.KILL, Decree.REVIVE, Decree.IMPRISON, Decree.FREE, Decree.LEADER)


def new(arguments: Namespace) -> None:
    if arguments.setup and arguments.seed is not None:
        raise UserError("director.seed_and_setup")
    try:
        record = _deal(
            arguments.players, arguments.setup, arguments.seed, Options(arguments.ruling_15 == "on")
        )
    except Refusal as refusal:
        reason = Wording().message(refusal.message) + encoding_advice(refusal.message.values.get("line", ""))
        source = arguments.setup or arguments.players
        raise UserError("director.in_file", path=source, reason=reason) from refusal
    with game_file.locked():
        if arguments.game.exists():
            raise UserError("director.exists", path=arguments.game)
        game_file.save(arguments.game, replace(record, language=current_language()))
    print(overview(record.state))
    aside(
        text(
            "director.created" if arguments.setup else "director.dealt", seed=record.seed, path=arguments.game
        )
    )
    aside(next_step(record.state))


def _deal(players: Path | None, setup: Path | None, seed: int | None, options: Options) -> Record:
    if setup:
        return Record.dealt(read_roles(read_text(setup, TYPED_LIMIT)), None, options)
    names = read_names(read_text(players, TYPED_LIMIT)) if players else [f"P{n + 1}" for n in range(SEATS)]
    # Long enough that a player cannot find it by trying seeds against what they know of the deal.
    seed = secrets.randbits(53) if seed is None else seed
    return Record.dealt(shuffle_roles(names, random.Random(seed)), seed, options)


def advance(arguments: Namespace) -> None:
    command = Command(arguments.verb)
    with game_file.locked():
        record = game_file.load(arguments.game)
        before, words = record.state, wording_for(record.state)
        settled = record.without_release() if command is Command.FORECAST else None
        try:
            record = (settled or record).then((Order(command),))
        except Refusal as refusal:
            reason = next_step(before) if before.turn.question else words.message(refusal.message)
            raise UserError("director.refused", message=reason) from refusal
        game_file.save(arguments.game, record)
    if settled:
        aside(text("director.went_on"))
    _announce(before, record.state)
    if command is Command.FORECAST and (silent := unheard(record.states[-2])):
        aside(text("director.unheard", players=words.players(silent)))
    prompt(before, record.state)


def _announce(before: State, after: State) -> None:
    if news := announced_since(before, after):
        print(announcement(public_view(after), news))


def rename(arguments: Namespace) -> None:
    """Renames or substitutes a player, which differ in what is announced."""
    _rule(arguments.game, arguments.player, Ruling(Decree(arguments.verb), arguments.name.strip()))
    if arguments.verb == Decree.SUBSTITUTE:
        aside(text("director.substituted"))


def rule(arguments: Namespace) -> None:
    reason = " ".join(arguments.reason)
    player, ruling = (
        None,
        Ruling(Decree(f"{arguments.winner}_wins") if arguments.winner else Decree.NOTE, reason),
    )
    for decree in PLAYER_DECREES:
        if (named := getattr(arguments, decree)) is not None:
            player, ruling = named, Ruling(decree, reason)
    if arguments.hearts:
        player, hearts = arguments.hearts
        ruling = Ruling(Decree.HEARTS, reason, int(hearts) if hearts.isdecimal() and len(hearts) < 9 else -1)
    _rule(arguments.game, player, ruling)
    if ruling.decree is Decree.KILL:
        aside(text("director.no_death_effects"))


def _rule(game: Path, player: str | None, ruling: Ruling) -> None:
    with game_file.locked():
        before = game_file.load(game)
        with refusals_in_words(before.state):
            seat = None if player is None else find_reader(before.state, player)
            if player is not None and seat is None:
                raise Refusal("not_one_player", word=quoted(player))
            record = before.then(
                (Order(Command.RULE, targets=() if seat is None else (seat,), ruling=ruling),)
            )
        game_file.save(game, record)
    _announce(before.state, record.state)
    prompt(before.state, record.state)


def undo(arguments: Namespace) -> None:
    with game_file.locked():
        record = game_file.load(arguments.game)
        if arguments.steps > len(record.steps):
            raise UserError("director.too_few_steps", count=arguments.steps, steps=len(record.steps))
        shortened = record.undone(arguments.steps)
        game_file.save(arguments.game, shortened)
    aside(text("director.undone"))
    for step in record.steps[-arguments.steps :]:
        print("\n".join(wording_for(record.state).plans(step)))
    if announced_since(shortened.state, record.state):
        aside(text("director.retract"))
    aside(next_step(shortened.state))


def redo(arguments: Namespace) -> None:
    with game_file.locked():
        before = game_file.load(arguments.game)
        if arguments.steps > len(before.undone_steps):
            raise UserError("director.too_few_undone", count=arguments.steps, steps=len(before.undone_steps))
        with refusals_in_words(before.state):
            record = before.redone(arguments.steps)
        game_file.save(arguments.game, record)
    aside(text("director.redone"))
    for step in record.steps[-arguments.steps :]:
        print("\n".join(wording_for(record.state).plans(step)))
    if announced_since(before.state, record.state):
        aside(text("director.news"))
    prompt(before.state, record.state)
