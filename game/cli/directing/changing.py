"""The verbs that change a game. Each saves before it prints, so nothing is announced that was not kept."""

import random
import secrets
import sys
from argparse import Namespace
from pathlib import Path

from assets.errors import UserError
from assets.text import text
from game.cli.directing.asides import aside
from game.foresight import game_file
from game.foresight.deal import shuffle_roles
from game.foresight.orders import Command, Order
from game.foresight.overview import next_step, overview, unheard
from game.foresight.record import Record, announced_since, told_since
from game.foresight.reports import announcement
from game.foresight.roster import read_names, read_roles
from game.foresight.sheet import Receipt, Sheet
from game.foresight.state import Phase, Refusal, State
from game.foresight.tables import SEATS, Card
from game.foresight.views import public_view
from game.foresight.wording import Wording, quoted, wording_for
from game.storage.typed import MEGABYTE, decode, read_text

_TYPED_LIMIT = MEGABYTE // 4
_MOST_LINES = 1000


def new(arguments: Namespace) -> None:
    if arguments.setup and arguments.seed is not None:
        raise UserError("director.seed_and_setup")
    try:
        record = _deal(arguments.players, arguments.setup, arguments.seed)
    except Refusal as refusal:
        reason = Wording().message(refusal.message)
        source = arguments.setup or arguments.players
        raise UserError("director.in_file", path=source, reason=reason) from refusal
    with game_file.locked():
        if arguments.game.exists():
            raise UserError("director.exists", path=arguments.game)
        game_file.save(arguments.game, record)
    print(overview(record.state))
    aside(
        text(
            "director.created" if arguments.setup else "director.dealt", seed=record.seed, path=arguments.game
        )
    )
    aside(next_step(record.state))


def _deal(players: Path | None, setup: Path | None, seed: int | None) -> Record:
    if setup:
        return Record.dealt(read_roles(read_text(setup, _TYPED_LIMIT)))
    names = read_names(read_text(players, _TYPED_LIMIT)) if players else [f"P{n + 1}" for n in range(SEATS)]
    # Long enough that a player cannot find it by trying seeds against what they know of the deal.
    seed = secrets.randbits(53) if seed is None else seed
    return Record.dealt(shuffle_roles(names, random.Random(seed)), seed)


def enter(arguments: Namespace) -> None:
    text_given = _sheet_text(arguments)
    with game_file.locked():
        record = game_file.load(arguments.game)
        sheet = Sheet(record.state)
        # Without quotes the shell has cut one line into words.
        joint = " " if arguments.lines and sheet.is_one_word(arguments.lines[0]) else "\n"
        lines = f"{text_given}{joint.join(arguments.lines)}".split("\n")
        if len(lines) > _MOST_LINES:
            raise UserError("director.too_many_lines", limit=_MOST_LINES)
        receipts = sheet.enter(lines)
        if step := tuple(order for receipt in receipts for order in receipt.applied):
            game_file.save(arguments.game, record.then(step))
    if not receipts:
        raise UserError("director.nothing_given")
    words = wording_for(sheet.state)
    for receipt in receipts:
        if receipt.refusal is None:
            print(_confirmation(words, receipt))
    if len(receipts) == 1 and not step and any(isinstance(order.verb, Card) for order in receipts[0].meant):
        aside(text("director.twice"))
    if announced_since(record.state, sheet.state):
        aside(text("director.news"))
    if record.state.phase is not sheet.state.phase or record.state.turn.question != sheet.state.turn.question:
        _prompt(record.state, sheet.state)
    _report_refusals(words, receipts)


def _sheet_text(arguments: Namespace) -> str:
    if arguments.sheet:
        return read_text(arguments.sheet, _TYPED_LIMIT) + "\n"
    if arguments.lines:
        return ""
    if sys.stdin.isatty():
        aside(text("director.type_lines"))
    source, content = text("director.standard_input"), sys.stdin.buffer.read(_TYPED_LIMIT + 1)
    if len(content) > _TYPED_LIMIT:
        raise UserError("storage.too_large", path=source, limit=_TYPED_LIMIT / MEGABYTE)
    return decode(content, source)


def _confirmation(words: Wording, receipt: Receipt) -> str:
    """What the line was taken to mean, and what its giver now has in all, if that is something else."""
    understood = "\n".join(words.plans(receipt.meant)) or quoted(receipt.line)
    if not receipt.applied:
        return understood + text("director.unchanged")
    held = receipt.after.turn.orders_of(receipt.meant[-1].actor)
    planned = [order for order in receipt.meant if order in held or order.verb is Command.CANCEL]
    if planned and set(planned) != set(held) and receipt.after.phase is not Phase.SETUP:
        return understood + text("director.held", actions=words.actions(held))
    return understood


def _report_refusals(words: Wording, receipts: list[Receipt]) -> None:
    complaints = [
        text("director.line_refused", number=r.number, line=quoted(r.line), reason=words.message(r.refusal))
        for r in receipts
        if r.refusal
    ]
    if complaints and len(receipts) == 1:
        raise UserError("director.refused", message=complaints[0])
    for complaint in complaints:
        aside(complaint)
    if complaints:
        raise UserError("director.some_refused", refused=len(complaints))


def advance(arguments: Namespace) -> None:
    command = Command(arguments.verb)
    with game_file.locked():
        record = game_file.load(arguments.game)
        before, words = record.state, wording_for(record.state)
        try:
            record = record.then((Order(command),))
        except Refusal as refusal:
            reason = next_step(before) if before.turn.question else words.message(refusal.message)
            raise UserError("director.refused", message=reason) from refusal
        game_file.save(arguments.game, record)
    if news := announced_since(before, record.state):
        print(announcement(public_view(record.state), news))
    if command is Command.FORECAST and (silent := unheard(before)):
        aside(text("director.unheard", players=words.players(silent)))
    _prompt(before, record.state)


def _prompt(before: State, after: State) -> None:
    if seats := told_since(before, after):
        aside(text("director.notes", players=wording_for(after).players(seats)))
    aside(next_step(after))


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
