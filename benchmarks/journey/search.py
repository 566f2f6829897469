"""Looks for cheap ways to win a fight: a fixed cycle, or answers that need none of its new skills."""

from collections.abc import Callable, Iterator, Sequence
from functools import partial
from itertools import product
from typing import TypeVar

from benchmarks.journey.fights import play_quickly
from benchmarks.journey.heroes import LESSONS, Answers, Cycler, Hero, Reader
from game.journey.chapters import Chapter, scenes_of
from game.journey.habits import LONGEST_CYCLE
from game.journey.view import HERO
from game.rules import Match, RuleSet

Heats = Sequence[tuple[int, int]]
"""In each heat of a race, the fights that a candidate plays and the number that go on."""
CYCLE_HEATS: Heats = ((1, 300), (4, 40), (20, 2))
ANSWER_HEATS: Heats = ((2, 4), (12, 1))

Candidate = TypeVar("Candidate")
Cycle = tuple[tuple[str, ...], int]
"""Its skills, and whom it aims at."""


def cycles_of(chapter: Chapter) -> Iterator[Cycle]:
    """Yields each cycle that pays its way, in every rotation, and none that repeats a shorter one."""
    rules = chapter.rules
    for length in range(1, LONGEST_CYCLE + 1):
        for skills in product(_cheap(rules, length), repeat=length):
            repeats = any(skills == skills[:part] * (length // part) for part in range(1, length))
            if not repeats and _pays_its_way(skills, rules):
                aimed = len(chapter.rivals) > 1 and any(rules[skill].targets for skill in skills)
                yield from ((skills, aim) for aim in ((0, -1) if aimed else (0,)))


def best_cycles(chapter: Chapter, cycles: Sequence[Cycle]) -> Sequence[Cycle]:
    return _race(chapter, cycles, cycler, CYCLE_HEATS)


def cycler(cycle: Cycle) -> Callable[[int], Hero]:
    return partial(Cycler, skills=cycle[0], aim=cycle[1])


def lesson_with_older_skills(chapter: Chapter) -> Answers:
    """Returns the lesson without the chapter's new skills, improved a signal at a time with older ones."""

    def reader(answers: Answers) -> Callable[[int], Hero]:
        return partial(Reader, chapter, answers=answers)

    older = [skill for skill in chapter.skills if skill not in chapter.teaches]
    best: Answers = {
        signal: " ".join(word for word in answer.split() if word.partition("@")[0] in older)
        for signal, answer in LESSONS[chapter.place].items()
    }
    habits = (habit for rival in chapter.rivals for habit in rival.habits)
    signals = dict.fromkeys(["", *scenes_of(chapter.place)[2:], *(habit.signal for habit in habits)])
    for signal in [*signals, ""]:
        options = [*older, *(f"{skill}@{chapter.rules[skill].cost + 1}" for skill in older if not signal)]
        [best] = _race(
            chapter, [best, *({**best, signal: option} for option in options)], reader, ANSWER_HEATS
        )
    return best


def _race(
    chapter: Chapter,
    field: Sequence[Candidate],
    hero_of: Callable[[Candidate], Callable[[int], Hero]],
    heats: Heats,
) -> Sequence[Candidate]:
    """Returns the best. A lost fight counts for more the closer it was, so a few fights tell them apart."""
    seeds = range(0)

    def score(candidate: Candidate) -> float:
        return sum(_worth(play_quickly(chapter, hero_of(candidate)(seed), seed)) for seed in seeds)

    for fights, kept in heats:
        seeds = range(seeds.stop, seeds.stop + fights)
        field = sorted(field, key=score, reverse=True)[:kept]
    return field


def _worth(match: Match) -> float:
    """1 for a win, and up to a half for the rivals' HP that a loser took."""
    if match.state.winner == HERO:
        return 1
    left, full = (sum(player.hp for player in state.players[1:]) for state in (match.state, match.start))
    return (1 - left / full) / 2


def _cheap(rules: RuleSet, length: int) -> list[str]:
    return [skill for skill in rules.skills if rules[skill].cost < length]


def _pays_its_way(skills: Sequence[str], rules: RuleSet) -> bool:
    """A cycle that spends more than it gathers lives on loans, which void its moves."""
    gathered = skills.count("ji") + skills.count("ring")
    charged = all(
        skills[turn - 1] == "charge" for turn, skill in enumerate(skills) if rules[skill].needs_charge
    )
    return charged and sum(rules[skill].cost for skill in skills) <= gathered
