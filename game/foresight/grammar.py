"""Turns the words of one line into orders: any number of actions, each a verb with what it names."""

from collections.abc import Iterator
from contextlib import suppress
from enum import Enum
from itertools import permutations
from typing import Any

from game.foresight.flow import as_given_by_side
from game.foresight.legality import lacks_skill
from game.foresight.lexicon import Token, Word
from game.foresight.orders import VERBS, Command, Order, Shape, Verb, shapes
from game.foresight.state import Phase, Refusal, State
from game.foresight.tables import Card, Character, Event, Identity, Power

_SKILL_WORDS = {Word.SKILL: None, Word.FIRST_SKILL: 1, Word.SECOND_SKILL: 2}
_VERBS = {*VERBS.values(), *_SKILL_WORDS, Word.KEEP}
_TAKES_A_VERB = (Command.CANCEL, Command.CHOOSE, *_SKILL_WORDS)
_SLOTS: tuple[Any, ...] = (int, Character, Event, Identity, (Card, Power, Command))
"""What fills each field of a Shape."""


def read_actions(state: State, actor: int | None, tokens: list[Token]) -> list[Order]:
    """Returns the orders in `tokens`, which is the line after its actor."""
    changing = any(token.meanings == (Word.CHANGE,) for token in tokens)
    clauses = _clauses(state, list(_significant(state, actor, tokens)))
    if not clauses:
        raise Refusal("no_verb")
    orders = [order for clause in clauses for order in _read_with_subject(state, actor, clause)]
    return [*_replaced(state, orders), *orders] if changing else orders


def _significant(state: State, actor: int | None, tokens: list[Token]) -> Iterator[Token]:
    for token in tokens:
        if token.seat is not None:
            yield token
        elif Word.SELF in token.meanings and actor is not None:
            yield Token(token.typed, (actor, Word.SELF))
        elif state.phase is Phase.CHOOSING and {Command.CHOOSE, Power.RESET} & set(token.meanings):
            # At other times "reset" is a skill, and 选择 a filler, as in 选择小明加心.
            yield Token(token.typed, (Command.CHOOSE,))
        elif Word.FILLER not in token.meanings and Word.CHANGE not in token.meanings:
            yield token


def _replaced(state: State, orders: list[Order]) -> list[Order]:
    """Returns what a change cancels: earlier cards if it names a card, and skills if a skill."""
    given = [as_given_by_side(state, order) for order in orders]
    kinds = {(order.actor, type(order.verb)) for order in given if isinstance(order.verb, Card | Power)}
    passers = {order.actor for order in given if order.verb is Command.PASS}
    dropped = (o for o in state.turn.orders if o.actor in passers or (o.actor, type(o.verb)) in kinds)
    return list(dict.fromkeys(Order(Command.CANCEL, order.actor, subject=order.verb) for order in dropped))


def may_be_a_verb(token: Token) -> bool:
    return _verb_of(token) is not None


def _verb_of(token: Token) -> Enum | None:
    return next((m for m in token.meanings if isinstance(m, Enum) and m in _VERBS), None)


def _is_only_a_verb(token: Token) -> bool:
    return all(isinstance(meaning, Enum) and meaning in _VERBS for meaning in token.meanings)


def _clauses(state: State, tokens: list[Token]) -> list[list[Token]]:
    """Splits the actions: always at a semicolon, and at a comma where each side could be one."""
    clauses: list[list[Token]] = []
    for sentence in _split(tokens, Word.SEMICOLON):
        joined: list[list[Token]] = []
        for piece in _split(sentence, Word.COMMA):
            if joined and not (_has_head(state, joined[-1]) and _has_head(state, piece)):
                joined[-1] += piece
            else:
                joined.append(piece)
        clauses += (clause for piece in joined for clause in _split_at_verbs(piece))
    return clauses


def _split(tokens: list[Token], separator: Word) -> list[list[Token]]:
    pieces: list[list[Token]] = [[]]
    for token in tokens:
        if token.meanings == (separator,):
            pieces.append([])
        else:
            pieces[-1].append(token)
    return [piece for piece in pieces if piece]


def _has_head(state: State, piece: list[Token]) -> bool:
    if any(map(_is_only_a_verb, piece)):
        return True
    heads = [t for t in piece if _verb_of(t) or (state.phase is Phase.SETUP and t.meaning(Event))]
    return bool(heads) and any(token.seat is not None and token is not heads[0] for token in piece)


def _split_at_verbs(piece: list[Token]) -> Iterator[list[Token]]:
    """Splits `Aid Ann Miracle Bob` in two. A target that comes first could be either's."""
    start = 0
    for at in range(1, len(piece)):
        follows_on = _verb_of(piece[at - 1]) in _TAKES_A_VERB and _is_only_a_verb(piece[at - 1])
        if _is_only_a_verb(piece[0]) and _is_only_a_verb(piece[at]) and not follows_on:
            yield piece[start:at]
            start = at
    yield piece[start:]


def _read_with_subject(state: State, actor: int | None, clause: list[Token]) -> list[Order]:
    """Reads a clause that begins with "I": the actor in 我揭示小明, but the target in 对我使用援手."""
    if Word.SELF in clause[0].meanings and len(clause) > 1:
        if actor is None:
            raise Refusal("who_is_i")
        with suppress(Refusal):
            return _read_clause(state, actor, clause[1:])
    return _read_clause(state, actor, clause)


def _read_clause(state: State, actor: int | None, clause: list[Token]) -> list[Order]:
    verbs = [token for token in clause if _verb_of(token)]
    if not verbs:
        return [_read_without_verb(state, actor, clause)]
    head = min(verbs, key=lambda token: (not _is_only_a_verb(token), token.seat is not None))
    verb = _verb_of(head)
    rest = [token for token in clause if token is not head]
    if verb is Word.KEEP and not rest:
        return []
    if verb is Command.CANCEL and len(rest) == 1 and (special := _read_cancel(state, actor, rest[0])):
        return special
    if verb in _SKILL_WORDS or isinstance(verb, Power):
        return [_read_skill(state, actor, verb, rest)]
    if not isinstance(verb, Card | Command):
        raise Refusal("no_verb")
    return [_fit_or_refuse(verb, actor, rest)]


def _read_without_verb(state: State, actor: int | None, clause: list[Token]) -> Order:
    """Reads `Breakdown Ann` as a culprit, and `Butterfly Effect Ann Breakdown` as a declaration."""
    events = [token for token in clause if token.meaning(Event)]
    if len(events) == 2 and events[0].meaning(Event) is Event.BUTTERFLY_EFFECT:
        return _fit_or_refuse(Command.REDIRECT, actor, [token for token in clause if token is not events[0]])
    if events and state.phase is Phase.SETUP:
        return _fit_or_refuse(Command.CULPRIT, actor, clause)
    if actor is not None and any(t.meaning(Character) is state.players[actor].character for t in clause):
        return _read_skill(state, actor, Word.SKILL, clause)
    raise Refusal("no_verb")


def _read_cancel(state: State, actor: int | None, subject: Token) -> list[Order]:
    verb = _verb_of(subject)
    if verb is Command.VOTE:
        return [Order(Command.ABSTAIN, actor)]
    if verb not in _SKILL_WORDS or actor is None:
        return []
    powers = _powers_meant(state, actor, verb)
    held = [order.verb for order in state.turn.orders_of(actor) if order.verb in powers]
    return [Order(Command.CANCEL, actor, subject=power) for power in held or powers[:1]]


def _powers_meant(state: State, actor: int, word: Enum | None) -> list[Power]:
    player = state.players[actor]
    number = _SKILL_WORDS[Word(str(word))]
    powers = [power for power, skill in player.skills.items() if number in (None, skill.number)]
    if not powers:
        raise lacks_skill(player, actor, word)
    return powers


def _read_skill(state: State, actor: int | None, verb: Enum | None, rest: list[Token]) -> Order:
    if actor is None:
        raise Refusal("needs_player", verb=verb)
    player = state.players[actor]
    rest = [token for token in rest if token.meanings != (player.character,)]
    if named := [token for token in rest if _is_only_a_verb(token) and Power in map(type, token.meanings)]:
        if isinstance(verb, Power):
            raise Refusal("shape", verb=verb, shape=shapes(verb)[0])
        verb, rest = named[0].meaning(Power), [token for token in rest if token is not named[0]]
    if Power.CONFESS in player.skills and verb in (Power.REVEAL, Power.CONFESS, *_SKILL_WORDS):
        verb, rest = Power.CONFESS, [token for token in rest if token.seat != actor]
    if isinstance(verb, Power):
        return _fit_or_refuse(verb, actor, rest)
    if (
        verb is Word.SKILL
        and len(rest) > 1
        and rest[0].typed in ("1", "2")
        and Power.BALANCE not in player.skills
    ):
        verb, rest = Word.FIRST_SKILL if rest[0].typed == "1" else Word.SECOND_SKILL, rest[1:]
    powers = [power for power in _powers_meant(state, actor, verb) if power is not Power.HARM]
    fitting = [power for power in powers if _fit(power, actor, rest)]
    if len(fitting) > 1:
        raise Refusal("which_skill", player=actor, powers=tuple(fitting))
    return _fit_or_refuse((fitting or powers)[0], actor, rest)


def _fit_or_refuse(verb: Verb, actor: int | None, tokens: list[Token]) -> Order:
    order = _fit(verb, actor, tokens) or _fit(
        verb, actor, [t for t in tokens if Word.FILLER not in t.meanings]
    )
    if order is None:
        raise Refusal("shape", verb=verb, shape=shapes(verb)[0])
    return order


def _fit(verb: Verb, actor: int | None, tokens: list[Token]) -> Order | None:
    """Returns the order, if the words are just what the verb needs, in any sequence."""
    for shape in shapes(verb):
        if sum(shape) != len(tokens):
            continue
        for kinds in permutations(_slots(shape)):
            values = [token.meaning(kind) for token, kind in zip(tokens, kinds, strict=True)]
            if None not in values:
                return _order(verb, actor, values)
    return None


def _slots(shape: Shape) -> list[Any]:
    return [kind for kind, count in zip(_SLOTS, shape, strict=True) for _ in range(count)]


def _order(verb: Verb, actor: int | None, values: list[Any]) -> Order:
    targets, characters, events, identities, subjects = (
        tuple(value for value in values if isinstance(value, kind)) for kind in _SLOTS
    )
    character, event, subject = (found[0] if found else None for found in (characters, events, subjects))
    return Order(verb, actor, targets, character, event, identities, subject)
