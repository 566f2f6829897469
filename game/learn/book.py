"""For each skill, a short match that shows it at work and then what answers it. The resolver plays them."""

from contextlib import suppress
from functools import lru_cache

from game.rules import (
    HIDDEN_SKILLS,
    PASS,
    Entrant,
    IllegalError,
    Match,
    Move,
    Player,
    Round,
    RuleSet,
    State,
    obstacle,
    parse_move,
    resolve,
)
from vision.gestures import THROWS

_PLENTY_OF_JI = 12
_HP = 4
_MOST_ROUNDS = 3

# Rounds are parted by semicolons. The first seat wins every duel.
_EXAMPLES = {
    "ji": "ji guard; ji gun",
    "charge": "charge ji; railgun guard",
    "ring": "ring guard; ring guard; ring gun",
    "gun": "gun ji; gun guard; gun reflect",
    "laser_sword": "laser_sword reflect; laser_sword guard",
    "tank": "tank guard; tank reflect",
    "sniper": "sniper guard; sniper gun",
    "dual_guns": "dual_guns>1>2 ji ji; dual_guns>1>2 guard reflect",
    "guard": "guard gun; guard tank",
    "reflect": "reflect gun; reflect laser_sword",
    "bagua": "bagua tank; bagua lightning",
    "stepless": "stepless gun; ji gun",
    "vajra": "vajra gun; vajra tank",
    "rattan": "rattan gun; tank ji",
    "prototype": "prototype tank; prototype sniper",
    "hologram": "hologram>1 ji gun>1",
    "soul_hook": "soul_hook ji",
    "railgun": "charge ji; railgun reflect",
    "lightning": "lightning tank; lightning guard",
    "thunder": "thunder tank; thunder rod",
    "rod": "rod thunder; rod ji",
    "laser_eyes": "charge ji; laser_eyes ji",
    "transfer": "transfer gun; transfer tank",
    "talisman": "talisman guard; skyfire guard",
    "skyfire": "talisman ji; skyfire guard",
    "mine": "mine gun; mine sniper",
    "taunt": "taunt guard; guard ji",
    "overload": "overload ji; overload guard; overload ji",
    "mirror": "mirror>1>2 gun>2 ji",
    "purify": "ji talisman; ji talisman; purify ji",
    "fusion": "lightning>1 ji lightning>1",
    "chain": "soul_hook soul_hook; ji gun",
    "zigzag": "mirror>1>1 mirror>0>0",
    "spotlight": "mirror>1>2 mirror>0>2 ji",
    "duke": "soul_hook ji",
    "revenant": "taunt gun; thunder ji",
    "nightmare": "taunt>1 ji gun>1; ji pass guard",
}

_ABLE = Player(_HP, _PLENTY_OF_JI)
_LAST_HP = _ABLE._replace(hp=1)
_STARTS = {
    "soul_hook": (_LAST_HP,),
    "chain": (_LAST_HP, _LAST_HP),
    "duke": (_LAST_HP._replace(hooked=2),),
    "revenant": (_LAST_HP,),
    "nightmare": (_ABLE, _LAST_HP),
}
"""The first seats, where the example needs more than plenty of jí."""


def entries_of(rules: RuleSet) -> tuple[str, ...]:
    """Returns the book's pages: the set's gestures, the throws, and the hidden skills that can happen."""
    hidden = (skill for skill in HIDDEN_SKILLS if _can_be_scripted(skill, rules))
    return (*rules.gestures(rules.skills), *THROWS, *hidden)


@lru_cache(maxsize=64)
def example_of(skill: str, rules: RuleSet) -> Match:
    """Returns a match that shows a skill or a hidden skill."""
    if not _can_be_scripted(skill, rules):
        return _improvised(skill, rules)
    rounds = _script(skill)
    match = _begin((*_STARTS.get(skill, ()), *[_ABLE] * len(rounds[0]))[: len(rounds[0])], rules)
    for moves in rounds:
        with suppress(IllegalError):  # Under other rules someone may be out sooner.
            match = match.then(_played(match, moves))
    return match


def _script(skill: str) -> list[list[Move]]:
    return [[parse_move(move) for move in typed.split()] for typed in _EXAMPLES[skill].split(";")]


def _can_be_scripted(skill: str, rules: RuleSet) -> bool:
    if skill not in _EXAMPLES:
        return False
    used = {move.skill for moves in _script(skill) for move in moves} - {PASS.skill}
    return all(each in rules.skills and rules[each].kind == each for each in used)


def _improvised(skill: str, rules: RuleSet) -> Match:
    """Returns a match against the set's skills in turn, keeping each round that goes a new way."""
    row = rules[skill]
    rich = _ABLE._replace(
        ji=max(_PLENTY_OF_JI, _MOST_ROUNDS * max(rules[each].cost for each in rules.skills))
    )
    user = rich._replace(hp=row.most_hp or _HP, charged=row.needs_charge)
    rival = rich._replace(hp=max(_HP, _MOST_ROUNDS * row.damage))
    match, seen = _begin((user, rival, *[rich] * row.spreads), rules), set()
    own = Move(skill, (1, 2) if row.spreads else (1,) * row.targets)
    for other in (*(each for each in rules.skills if not rules[each].spreads), PASS.skill):
        state = match.state
        if (
            len(match.rounds) == _MOST_ROUNDS
            or obstacle(state, 0, skill)
            or any(p.hp <= 0 for p in state.players)
        ):
            break
        played = _played(match, [own, Move(other, (0,) * rules[other].targets), *[PASS] * row.spreads])
        way = frozenset(
            (event.kind, event.seat) for event in played.events if event.kind not in ("paid", "gain")
        )
        if way not in seen and not obstacle(state, 1, other):
            match = match.then(played)
            seen.add(way)
    return match


def _begin(players: tuple[Player, ...], rules: RuleSet) -> Match:
    return Match(State(players, rules=rules), (Entrant(),) * len(players))


def _played(match: Match, moves: list[Move]) -> Round:
    return resolve(match.state, moves, lambda duel: min(duel.seats))
