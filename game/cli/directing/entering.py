"""The verbs that enter lines, and strike them."""

import sys
from argparse import Namespace
from collections import Counter

from assets.errors import UserError
from assets.text import text
from game.cli.directing.asides import aside, prompt, refusals_in_words
from game.foresight import game_file
from game.foresight.amending import amendment, places_of_line, places_of_sheet, state_before
from game.foresight.orders import Command
from game.foresight.record import Record, announced_since
from game.foresight.sheet import Receipt, Sheet
from game.foresight.state import Phase, State
from game.foresight.tables import Card
from game.foresight.wording import Wording, quoted, wording_for
from game.storage.typed import MEGABYTE, decode, encoding_advice, read_text, stated_encoding
from game.storage.words import fold_name, printable

TYPED_LIMIT = MEGABYTE // 4
_MOST_LINES = 1000


def enter(arguments: Namespace) -> None:
    if arguments.replace and not arguments.sheet:
        raise UserError("director.replace_needs_sheet")
    text_given = _sheet_text(arguments)
    # Without its folder or letter case, which differ with where and how the command is typed.
    name = printable(fold_name(arguments.sheet.name)) if arguments.sheet else None
    with game_file.locked():
        loaded = before = game_file.load(arguments.game)
        with refusals_in_words(before.state):
            receipts = _read(before, arguments, name, text_given)
            if settled := before.without_release():
                onward = _read(settled, arguments, name, text_given)
                if _refused(onward) < _refused(receipts):
                    before, receipts = settled, onward
            record, earlier = before, places_of_sheet(before, name) if name else []
            replaced = earlier if arguments.replace else []
            step = tuple(order for receipt in receipts for order in receipt.applied)
            if replaced or step:
                record = record.then(amendment(record, replaced, step) if replaced else step)
            if record is not loaded:
                game_file.save(arguments.game, record)
    if before is not loaded:
        aside(text("director.went_on"))
    if not receipts and not replaced:
        raise UserError("director.nothing_given")
    words = wording_for(record.state)
    for receipt in receipts:
        if receipt.refusal is None:
            print(_confirmation(words, receipt))
    if replaced:
        _tell_dropped(before, record)
    elif earlier and step:
        aside(text("director.entered_before", path=arguments.sheet))
    elif arguments.replace:
        aside(text("director.nothing_replaced", path=arguments.sheet))
    elif len(receipts) == 1 and not step and any(isinstance(order.verb, Card) for order in receipts[0].meant):
        aside(text("director.twice"))
    _tell_consequences(loaded.state, record.state)
    _report_refusals(words, receipts, guessed=bool(text_given) and not stated_encoding.get())


def _read(record: Record, arguments: Namespace, name: str | None, text_given: str) -> list[Receipt]:
    replaced = places_of_sheet(record, name) if name and arguments.replace else []
    sheet = Sheet(state_before(record, replaced) if replaced else record.state, name, arguments.sender)
    return sheet.enter(_lines(sheet, text_given, arguments.lines))


def _refused(receipts: list[Receipt]) -> int:
    return sum(receipt.refusal is not None for receipt in receipts)


def strike(arguments: Namespace) -> None:
    with game_file.locked():
        before = game_file.load(arguments.game)
        with refusals_in_words(before.state):
            meant = Sheet(before.state).read(" ".join(arguments.line))
            if not meant:
                raise UserError("director.nothing_given")
            record = before.then(amendment(before, places_of_line(before, meant)))
        game_file.save(arguments.game, record)
    standing = before.standing()
    aside(text("director.undone"))
    print(
        "\n".join(wording_for(record.state).plans([standing[place] for place in record.steps[-1][0].places]))
    )
    _tell_consequences(before.state, record.state)


def _sheet_text(arguments: Namespace) -> str:
    if arguments.sheet:
        return read_text(arguments.sheet, TYPED_LIMIT)
    if arguments.lines or sys.stdin is None:
        return ""
    if sys.stdin.isatty():
        aside(text("director.type_lines"))
    source, content = text("director.standard_input"), sys.stdin.buffer.read(TYPED_LIMIT + 1)
    if len(content) > TYPED_LIMIT:
        raise UserError("storage.too_large", path=source, limit=TYPED_LIMIT / MEGABYTE)
    return decode(content, source, stated_encoding.get())


def _lines(sheet: Sheet, text_given: str, words: list[str]) -> list[str]:
    # Without quotes the shell has cut one line into words.
    joint = " " if words and sheet.is_one_word(words[0]) else "\n"
    lines = [
        line
        for part in (text_given, joint.join(words))
        if part
        for line in part.removesuffix("\n").split("\n")
    ]
    if len(lines) > _MOST_LINES:
        raise UserError("director.too_many_lines", limit=_MOST_LINES)
    return lines


def _tell_dropped(before: Record, after: Record) -> None:
    dropped = Counter(before.standing().values()) - Counter(after.standing().values())
    for line in wording_for(after.state).plans(list(dropped.elements())):
        aside(text("director.dropped", line=line))


def _tell_consequences(before: State, after: State) -> None:
    if announced_since(after, before):
        aside(text("director.retract"))
    if announced_since(before, after):
        aside(text("director.news"))
    if before.phase is not after.phase or before.turn.question != after.turn.question:
        prompt(before, after)


def _confirmation(words: Wording, receipt: Receipt) -> str:
    """Returns what the line was taken to mean, and its giver's whole plan if that is more."""
    understood = "\n".join(words.plans(receipt.meant)) or quoted(receipt.line)
    if not receipt.applied:
        return understood + text("director.unchanged")
    held = receipt.after.turn.orders_of(receipt.meant[-1].actor)
    planned = [order for order in receipt.meant if order in held or order.verb is Command.CANCEL]
    if planned and set(planned) != set(held) and receipt.after.phase is not Phase.SETUP:
        return understood + text("director.held", actions=words.actions(held))
    return understood


def _report_refusals(words: Wording, receipts: list[Receipt], *, guessed: bool) -> None:
    complaints = [
        text("director.line_refused", number=r.number, line=quoted(r.line), reason=words.message(r.refusal))
        for r in receipts
        if r.refusal
    ]
    unknown = "".join(str(r.refusal.values.get("word", "")) for r in receipts if r.refusal and guessed)
    if complaints and len(receipts) == 1:
        raise UserError("director.refused", message=complaints[0] + encoding_advice(unknown))
    for complaint in complaints:
        aside(complaint)
    if complaints:
        raise UserError("director.some_refused", refused=len(complaints), advice=encoding_advice(unknown))
