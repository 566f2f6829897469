"""What a set's solution tells its author: which skills are dead, which dominate, and how long it lasts."""

from collections import Counter
from random import Random
from typing import NamedTuple

import numpy as np

from game.bots.library import LIBRARY
from game.bots.matrix import equilibria
from game.bots.strategy import strategy
from game.bots.tables import StrategyTable
from game.rules import PASS, RULE_SETS, Entrant, Match, Player, RuleSet, Skill, State, new_state, resolve
from game.rules.differences import differences
from game.solver.charting import Report
from game.solver.preparing import solve_now

MOST_MATCHES, MOST_ROUNDS = 400, 6000
ROUNDS_UNSOLVED = 600
"""Far fewer, since each goes through the resolver for every pair of skills."""
ENDLESS_ROUNDS = 200
RARE = 0.01
DOMINANT = 0.75
LOST = -0.95
"""Below this value any move is as good as another."""
MOST_SURVEYED = 120
UNDERVALUED = frozenset({"talisman", "skyfire", "rattan", "rod", "laser_eyes", "thunder", "purify"})
"""The kinds of skill whose statuses a table of `core` detail leaves out."""


class SelfPlay(NamedTuple):
    lengths: list[int]
    """In rounds, of the matches that ended."""
    draws: int
    endless: int
    shares: dict[str, float]
    """Of all moves, the largest first."""
    chosen: set[str]
    """The skills that had more than a rare share in some position."""


class Balance(NamedTuple):
    """Between two masters."""

    play: SelfPlay
    solved: bool
    never: list[str]
    after_slips: list[str]
    """Worth playing only in positions that two masters do not come to."""
    dominant: dict[str, tuple[str, float]]
    """Each with the role in which it crowds out the others, and its share of that role."""
    undervalued: list[str]
    """Unplayed, but with a lasting effect that the table leaves out. None of these is in `never`."""
    changed: dict[str, float | None]
    """The skills that the set changes or adds, each with its share of the base's moves, if it has one."""


def balance(rules: RuleSet, mode: str = "standard", report: Report | None = None) -> Balance:
    """Solves the set first, if need be."""
    start = _solved(rules, mode, report)
    table = LIBRARY.table_for(start)
    if table is None:
        return Balance(_self_play(start, ROUNDS_UNSOLVED), False, [], [], {}, [], {})
    play, sound = _self_play(start, MOST_ROUNDS), _sound_skills(table, start.players[0].hp)
    skills = [skill for skill in table.skills if skill != PASS.skill]
    unplayed = [skill for skill in skills if skill not in play.chosen]
    lasting = {skill for skill in skills if rules[skill].kind in UNDERVALUED or rules[skill].rounds > 1}
    left_out = lasting - sound if table.scope.detail == "core" else set()
    return Balance(
        play,
        solved=True,
        never=[skill for skill in unplayed if skill not in sound | left_out],
        after_slips=[skill for skill in unplayed if skill in sound],
        dominant=_dominant([rules[skill] for skill in skills], play.shares),
        undervalued=[skill for skill in unplayed if skill in left_out],
        changed=_shares_in_base(rules, mode, skills),
    )


def _solved(rules: RuleSet, mode: str, report: Report | None = None) -> State:
    start = new_state(mode, rules=rules)
    solve_now(Match(start, (Entrant(), Entrant())), report)
    return start


def _shares_in_base(rules: RuleSet, mode: str, skills: list[str]) -> dict[str, float | None]:
    how = {
        skill: kind for skill, kind in differences(rules).items() if skill in skills and kind != "restyled"
    }
    shares = {}
    if "changed" in how.values():
        shares = _self_play(_solved(RULE_SETS[rules.base], mode), MOST_ROUNDS).shares
    return {skill: None if kind == "new" else shares.get(skill, 0) for skill, kind in how.items()}


def _self_play(start: State, most_rounds: int) -> SelfPlay:
    dice, thrown = Random(0), Counter[str]()
    lengths, chosen, draws, endless = list[int](), set[str](), 0, 0
    while len(lengths) < MOST_MATCHES and sum(lengths) + endless * ENDLESS_ROUNDS < most_rounds:
        state = start
        while not state.over and state.played < ENDLESS_ROUNDS:
            mixtures = [strategy(state, seat) for seat in (0, 1)]
            chosen |= {move.skill for mixture in mixtures for move, share in mixture.items() if share >= RARE}
            moves = [dice.choices(list(mixture), list(mixture.values()))[0] for mixture in mixtures]
            thrown.update(move.skill for move in moves)
            state = resolve(state, moves, lambda duel: dice.choice(duel.seats)).after
        if state.over:
            lengths.append(state.played)
            draws += state.winner is None
        else:
            endless += 1
    shares = {skill: count / thrown.total() for skill, count in thrown.most_common()}
    return SelfPlay(lengths, draws, endless, shares, chosen)


def _sound_skills(table: StrategyTable, hp: float) -> set[str]:
    """Returns those that the master plays at some HP and jí with no status, or in what follows from there."""
    queue = [
        index
        for situation, index in table.situations.items()
        if all(player == Player(player.hp) and player.hp <= max(hp, 1) for player in situation)
    ]
    sound = np.zeros(len(table.skills), bool)
    for situation in queue:
        solved = equilibria(table.games(situation, table.every_ji))
        sound |= (solved.rows >= RARE).any(axis=1, where=solved.value > LOST)
        _, arrivals, chances = table.flow(situation, solved.rows, solved.columns)
        reached = np.unique(arrivals[chances >= RARE] // table.values[0].size).tolist()
        new = [each for each in reached if each in table.players and each not in queue]
        queue += new[: max(MOST_SURVEYED - len(queue), 0)]
    return {skill for skill, played in zip(table.skills, sound, strict=True) if played}


def _dominant(rows: list[Skill], shares: dict[str, float]) -> dict[str, tuple[str, float]]:
    roles = {
        "attacks": [row.id for row in rows if row.attack],
        "defences": [row.id for row in rows if row.defence],
        "moves": [row.id for row in rows],
    }
    found: dict[str, tuple[str, float]] = {}
    for role, skills in roles.items():
        total = sum(shares.get(skill, 0) for skill in skills)
        for skill in skills if len(skills) > 1 and total >= RARE else ():
            if shares.get(skill, 0) >= DOMINANT * total:
                found.setdefault(skill, (role, shares[skill] / total))
    # Gathering is most of any match, and no fault.
    return {row.id: found[row.id] for row in rows if row.id in found and row.kind != "ji"}
