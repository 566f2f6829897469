"""Enters a sheet of typed lines. Each line is taken whole or refused whole, and the others stand."""

import re
from collections import Counter
from collections.abc import Sequence
from contextlib import suppress
from dataclasses import replace
from typing import NamedTuple

from game.foresight.chat import sender_of
from game.foresight.flow import apply, as_given_by_side
from game.foresight.grammar import may_be_a_verb, read_actions
from game.foresight.lexicon import CHINESE_DIGITS, Token, Word, check_length, lexicon_for, numeral
from game.foresight.orders import BLACK_VERBS, Command, Order
from game.foresight.state import Message, Phase, Refusal, State, say
from game.foresight.tables import Identity
from game.foresight.wording import quoted
from game.storage.words import fold, fold_name

_ROUND_HEADING = re.compile(
    rf"\W*(?:round ?(\d{{1,3}})|第 ?(\d{{1,3}}|[{CHINESE_DIGITS}]) ?(?:轮|回合))"
    r"(?:\W|actions?|changes?|votes?|discussion|phase|and|[的与和]|行动|更改|投票|讨论|阶段)*"
)
_LIST_NUMBER = re.compile(r"\s*(\d{1,3})\s*[.)、．）]")
_SEAT_SERIES = re.compile(r"\s*(\d{1,3})\s*、\s*\d{1,3}\s*(、)?")
_FOR_SEVERAL = (Command.VOTE, Command.ABSTAIN, Command.PASS)
_RULE = re.compile(r"[-=_*—]{3,}")
_NOBODY = Token("", ())
"""Who speaks under a heading that could not be read."""


class Receipt(NamedTuple):
    number: int
    line: str
    after: State
    meant: tuple[Order, ...] = ()
    applied: tuple[Order, ...] = ()
    """Those of `meant` that were not in the game already."""
    refusal: Message | None = None


class Sheet:
    """Takes lines one after another, and holds the game as they leave it."""

    def __init__(self, state: State, name: str | None = None, sender: str | None = None) -> None:
        """Begins a sheet. With a `sender`, every line is theirs, whatever its heading. Raises Refusal."""
        self.state = state
        self._name = name
        self._lexicon = lexicon_for(state)
        self._asked: Counter[Order] = Counter()
        self._sender = self._speaker = None if sender is None else _actor(state, sender)
        self._round = state.round
        self._list_numbers: set[int] = set()

    def enter(self, lines: Sequence[str]) -> list[Receipt]:
        receipts = []
        self._list_numbers = {int(found[1]) for found in map(_LIST_NUMBER.match, lines) if found}
        for number, line in enumerate(lines, 1):
            try:
                if (meant := self.read(line)) is not None:
                    applied = self._apply(
                        tuple(replace(order, sheet=self._name, line=number) for order in meant)
                    )
                    receipts.append(Receipt(number, line, self.state, meant, applied))
            except Refusal as refusal:
                receipts.append(Receipt(number, line, self.state, refusal=refusal.message))
        return receipts

    def is_one_word(self, typed: str) -> bool:
        with suppress(Refusal):
            return len(self._lexicon.tokens(typed)) == 1
        return False

    def read(self, line: str) -> tuple[Order, ...] | None:
        """Returns what a line means, without entering it. None for a heading, a comment or a blank."""
        check_length(line)
        if (round_number := _round_heading(line)) is not None:
            self._round = round_number
            return None
        if (sender := sender_of(fold_name(line))) is not None:
            self._hear_from(sender)
            return None
        heading = fold(line).rstrip(" ,;*").endswith(":")
        if self._sender is None and _RULE.fullmatch(fold(line)):
            self._speaker = None
        try:
            tokens = self._tokens(line, under_a_name=self._speaker is not None)
        except Refusal:
            # The lines under a misspelt name must go neither to the player above it nor to whom they like.
            self._speaker = _NOBODY if heading and not self._sender else self._speaker
            raise
        if not tokens:
            return None
        if len(tokens) == 1 and _is_actor(tokens[0]) and heading:
            if self._sender:
                self._spoken(tokens)  # Refuses the name of anyone else.
            self._speaker = self._sender or tokens[0]
            return None
        if self._round != self.state.round:
            raise Refusal("other_round", round=self._round)
        orders = self._for_several(line, tokens) or self._orders(self._spoken(tokens))
        return tuple(as_given_by_side(self.state, order) for order in orders)

    def _hear_from(self, name: str) -> None:
        """Takes a chat header as a heading. The lines under an unknown name go to nobody."""
        self._speaker = self._sender or _NOBODY
        speaker = _actor(self.state, name)
        if self._sender:
            self._spoken([speaker])  # Refuses the name of anyone else.
        else:
            self._speaker = speaker

    def _for_several(self, line: str, tokens: list[Token]) -> list[Order]:
        """Returns a vote or a pass for each player of "1、2、3号投7号", or nothing for any other line."""
        if self._speaker is not None:
            return []
        series = _SEAT_SERIES.match(line)
        if series and int(series[1]) in range(1, len(self.state.players) + 1):
            tokens = self._lexicon.tokens(line)
        last = 0
        while last + 2 < len(tokens) and tokens[last + 1].meanings == (Word.COMMA,):
            last += 2
        seats, rest = [token.seat for token in tokens[: last + 1 : 2]], tokens[last + 1 :]
        try:
            orders = [order for seat in seats for order in read_actions(self.state, seat, rest)]
        except Refusal:
            return []
        if not last or None in seats or not all(order.verb in _FOR_SEVERAL for order in orders):
            return []
        if series and not series[2]:
            # "1、2号投7号" is two voters, or the first item of a list.
            if self._list_numbers & {int(series[1]) - 1, int(series[1]) + 1}:
                return []
            raise Refusal("list_or_seat", number=series[1])
        return orders

    def _spoken(self, tokens: list[Token]) -> list[Token]:
        """Returns the line with its actor first. Under a name it may be pasted, so acts for nobody else."""
        speaker, first = self._speaker, tokens[0]
        if speaker is None:
            return tokens
        if speaker is _NOBODY:
            raise Refusal("unread_heading")
        if self.state.phase is Phase.SETUP:
            if not self._is_black(speaker):
                raise Refusal("not_mastermind", player=speaker.seat, verb=Command.CULPRIT)
            return tokens
        if not _is_actor(first) or (may_be_a_verb(first) and first.seat != speaker.seat):
            return [speaker, *tokens]
        as_a_group = None in (first.seat, speaker.seat) and self._is_black(first) and self._is_black(speaker)
        if first.seat != speaker.seat and not as_a_group:
            raise Refusal(
                "other_speaker", player=say("masterminds") if speaker.seat is None else speaker.seat
            )
        return tokens

    def _is_black(self, actor: Token) -> bool:
        return actor.seat is None or self.state.players[actor.seat].identity is Identity.MASTERMIND

    def _tokens(self, line: str, *, under_a_name: bool) -> list[Token]:
        numbered = _LIST_NUMBER.match(line)
        tokens = self._lexicon.tokens(line[numbered.end() :]) if numbered else []
        # "3. Ann votes Bob" is an item of a list, but in "3. votes Bob" the number is a seat.
        if not tokens or not (under_a_name or _is_actor(tokens[0]) or self.state.phase is Phase.SETUP):
            tokens = self._lexicon.tokens(line)
        while tokens and tokens[0].meanings in ((Word.COMMA,), (Word.SEMICOLON,)):
            del tokens[0]
        return tokens

    def _orders(self, tokens: list[Token]) -> list[Order]:
        first = tokens[0]
        if first.seat is not None and self.state.phase is not Phase.SETUP:
            return read_actions(self.state, first.seat, tokens[1:])
        if Word.MASTERMINDS in first.meanings and first.seat is None:
            return read_actions(self.state, None, tokens[1:])
        orders = read_actions(self.state, None, tokens)
        # What a "change" cancels is no fault of the line's.
        for order in [order for order in orders if order.verb is not Command.CANCEL] or orders:
            # A bare "cancel" or "pass" is more likely a player's, with the name forgotten.
            if order.verb not in BLACK_VERBS and self.state.phase is not Phase.SETUP:
                raise Refusal("needs_player", verb=order.verb)
        return orders

    def _apply(self, orders: tuple[Order, ...]) -> tuple[Order, ...]:
        state, asked, applied = self.state, self._asked.copy(), []
        for order in orders:
            # A mended sheet can be entered again: only a card written twice in one sheet is played twice.
            asked[order] += 1
            if state.turn.orders.count(order) < asked[order]:
                state = apply(state, order)
                applied.append(order)
        changed = state != self.state
        self.state, self._asked = state, asked
        return tuple(applied) if changed else ()


def find_reader(state: State, typed: str) -> int | None:
    """Returns the seat that a name or a number stands for; None for the masterminds."""
    return _actor(state, typed).seat


def _actor(state: State, typed: str) -> Token:
    tokens = lexicon_for(state).tokens(typed)
    if len(tokens) != 1 or not _is_actor(tokens[0]):
        raise Refusal("not_a_player", word=quoted(typed))
    return tokens[0]


def _is_actor(token: Token) -> bool:
    return token.seat is not None or Word.MASTERMINDS in token.meanings


def _round_heading(line: str) -> int | None:
    heading = _ROUND_HEADING.fullmatch(fold(line))
    return numeral(heading[1] or heading[2]) if heading else None
