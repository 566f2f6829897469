"""Cuts a typed line into the words that the game knows, in either language, with or without spaces."""

import re
from collections import defaultdict
from collections.abc import Iterator, Sequence
from difflib import get_close_matches
from enum import Enum, StrEnum, auto
from functools import cache, lru_cache
from typing import NamedTuple, TypeVar

from assets.text import LANGUAGES, catalogue
from game.foresight.orders import DIRECTOR_VERBS, Command
from game.foresight.state import Refusal, State
from game.foresight.tables import Card, Character, Event, Identity, Power
from game.foresight.wording import quoted, term_key
from game.storage.words import fold, fold_name, simplified

Kind = TypeVar("Kind")
LONGEST_LINE = 1000


class Word(StrEnum):
    """What a sheet may hold besides the game's own terms."""

    MASTERMINDS = auto()
    SELF = auto()
    SKILL = auto()
    FIRST_SKILL = auto()
    SECOND_SKILL = auto()
    CHANGE = auto()
    KEEP = auto()
    FILLER = auto()
    COMMA = auto()
    SEMICOLON = auto()


class Token(NamedTuple):
    """A word with all that it could mean, since a player may be called Miracle or AI. A number is a seat."""

    typed: str
    meanings: tuple[Enum | int, ...]

    def meaning(self, kind: type[Kind]) -> Kind | None:
        return next((meaning for meaning in self.meanings if isinstance(meaning, kind)), None)

    @property
    def seat(self) -> int | None:
        return self.meaning(int)


@cache
def terms() -> dict[str, tuple[Enum, ...]]:
    """Returns every spelling of every term, in both languages."""
    spellings: dict[str, list[Enum]] = defaultdict(list)
    for language in LANGUAGES:
        entries = catalogue(language, "foresight_terms")
        for term in (*Character, *Identity, *Event, *Card, *Power, *Command, *Word):
            others = entries.get(term_key(term, "foresight_terms.also"), "").split("|")
            for spelling in filter(None, map(fold, [entries[term_key(term)], *others])):
                for form in {spelling.replace(" ", joint) for joint in (" ", "_", "-", "")}:
                    if term not in spellings[form] and term not in DIRECTOR_VERBS:
                        spellings[form].append(term)
    return {form: tuple(meanings) for form, meanings in spellings.items() if meanings}


CHINESE_DIGITS = "一二三四五六七八九"
_SEAT = re.compile(
    rf"(?:#|seat ?)?(\d{{1,3}}|(?:二?十[{CHINESE_DIGITS}]?|[{CHINESE_DIGITS}])(?= ?[号楼]))"
    r"(?: ?[号楼](?:玩家)?|l?(?![a-z\d]))"
)
_COMMENT = re.compile(r"//|#(?!\d)")
_UNKNOWN = re.compile(r"[a-z\d_]+|\w+")
_QUOTES = ('"{}"', "'{}'", "“{}”", "‘{}’", "「{}」", "@{}")


class Lexicon:
    def __init__(self, names: Sequence[str]) -> None:
        self._seats = len(names)
        self._words: dict[str, tuple[Enum | int, ...]] = dict(terms())
        for seat, name in enumerate(names):
            self._words.update({quotes.format(fold(name)): (seat,) for quotes in _QUOTES})
        for seat, name in enumerate(names):
            self._words[fold(name)] = (seat, *terms().get(fold(name), ()))
        # 張三 and 张三 may be two players, and then each is known by their own characters.
        self._exact = {
            form.format(fold_name(name)): seat for seat, name in enumerate(names) for form in ("{}", *_QUOTES)
        }
        longest_first = sorted(self._words, key=len, reverse=True)
        self._pattern = re.compile("|".join(map(_whole_word, longest_first)))

    def tokens(self, line: str) -> list[Token]:
        """Raises Refusal at a word that it does not know: to skip one could turn "not" into "yes"."""
        tokens: list[Token] = []
        after_number = False
        for token in self._scan(fold_name(line)):
            # "#3 Alice", as the announcements write it, is one player.
            if token and not (after_number and token.typed in self._words and token.seat == tokens[-1].seat):
                tokens.append(token)
            after_number = token is not None and token.typed not in self._words
        return tokens

    def _scan(self, typed: str) -> Iterator[Token | None]:
        """Yields the tokens, and None for a colon, which parts two mentions of one player."""
        line, at = simplified(typed), 0
        while at < len(line):
            word, number = self._pattern.match(line, at), _SEAT.match(line, at)
            if word and (not number or word.end() >= number.end()):
                yield self._word(
                    word[0], typed[at : word.end()], number if number and number.end() == word.end() else None
                )
                at = word.end()
            elif number:
                yield Token(number[0], (self._seat(number),))
                at = number.end()
            elif _COMMENT.match(line, at):
                return
            elif line[at].isalnum() and (unknown := _UNKNOWN.match(line, at)):
                raise self._unknown(unknown[0])
            else:
                if line[at] == ":":
                    yield None
                at += 1

    def _word(self, word: str, typed: str, number: re.Match[str] | None) -> Token:
        meanings = self._words[word]
        token = Token(word, (self._exact[typed], *meanings[1:]) if typed in self._exact else meanings)
        if (
            number
            and token.seat is not None
            and token.seat != (seat := numeral(number[1]) - 1)
            and 0 <= seat < self._seats
        ):
            raise Refusal("name_or_seat", word=word, player=token.seat, other=seat)
        return token

    def _seat(self, number: re.Match[str]) -> int:
        if not 1 <= numeral(number[1]) <= self._seats:
            raise Refusal("no_such_seat", number=number[1], limit=self._seats)
        return numeral(number[1]) - 1

    def _unknown(self, rest: str) -> Refusal:
        # Chinese has no spaces, so the unknown word ends where a known one begins.
        known = None if rest.isascii() else self._pattern.search(rest, 1)
        word = quoted(rest[: known.start()] if known else rest)
        close = get_close_matches(word, self._words, n=1, cutoff=0.65)
        return Refusal("misspelt", word=word, guess=close[0]) if close else Refusal("unknown_word", word=word)


def numeral(typed: str) -> int:
    """Returns a number written in digits, or in Chinese up to 99."""
    if typed.isdigit():
        return int(typed)
    tens, ten, units = typed.rpartition("十")
    return (10 * (CHINESE_DIGITS.find(tens) + 1) if ten else 0) + (
        CHINESE_DIGITS.index(units) + 1 if units else 0
    )


def check_length(line: str) -> None:
    if len(line) > LONGEST_LINE:
        raise Refusal("too_long", limit=LONGEST_LINE)


def lexicon_for(state: State) -> Lexicon:
    return _lexicon(tuple(player.name for player in state.players))


_lexicon = lru_cache(maxsize=4)(Lexicon)


def _whole_word(word: str) -> str:
    """Returns a pattern that finds no Al in Alice, nor 技能1 in 技能1号."""
    if word[-1].isdigit():
        return re.escape(word) + r"(?![a-z\d号楼])"
    if word[-1] in CHINESE_DIGITS:
        return re.escape(word) + "(?![号楼])"
    return re.escape(word) + (r"(?![a-z\d])" if word[-1].isascii() and word[-1].isalpha() else "")
