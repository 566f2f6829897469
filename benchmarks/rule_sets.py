"""Solves small rule sets, and finds the best reply to each: `python -m benchmarks.rule_sets`.

Besides the sister games, the sets are drawn by lot: Jí, an attack and three other skills, some re-costed.
"""

import argparse
import time
from collections.abc import Iterator
from random import Random

from benchmarks.replies.exact import exact_gain
from game.bots.library import LIBRARY
from game.bots.table_file import table_from_bytes, table_to_bytes
from game.rules import RULE_SETS, SKILLS, Entrant, Match, RuleSet, new_state, rules_from_data
from game.solver.solving import solve, wanted_scope

BEYOND_THE_CAP = 6
"""Jí that the opponent may hoard past the table's."""


def drawn_sets(count: int, seed: int) -> Iterator[tuple[str, RuleSet]]:
    dice = Random(seed)
    attacks = [row.id for row in SKILLS.values() if row.attack and not (row.spreads or row.needs_charge)]
    for _ in range(count):
        attack = dice.choice(attacks)
        others = [skill for skill in SKILLS if skill not in ("ji", attack, "dual_guns")]
        defence = dice.choice([skill for skill in others if SKILLS[skill].defence])
        skills = [attack, defence, *dice.sample([skill for skill in others if skill != defence], 2)]
        costs = {skill: dice.randint(1, 4) for skill in skills if dice.random() < 0.25}
        facing = dice.choice(["priority", "priority", "cancel", "both_hit"])
        data = {"version": 1, "base": "epirus-2", "hp": 1, "only": ["ji", *skills], "facing": facing}
        name = " ".join(skill + (f"={costs[skill]}" if skill in costs else "") for skill in skills)
        changes = {skill: {"cost": cost} for skill, cost in costs.items()}
        yield f"{name}, {facing}", rules_from_data(data | {"skills": changes})


def measure(rules: RuleSet) -> tuple[float, float, str]:
    """The CPU seconds to solve it, the best reply's gain, and the sizes."""
    start, started = new_state(rules=rules), time.process_time()
    table = solve(wanted_scope(Match(start, (Entrant(), Entrant()))))
    assert table
    LIBRARY.adopt(table_from_bytes(table_to_bytes(table), rules, start.mode))
    seconds, scope = time.process_time() - started, table.scope
    gain, reached = exact_gain(start, scope.most_ji + BEYOND_THE_CAP)
    return (
        seconds,
        gain,
        f"{len(table.situations)} situations to {scope.most_ji} jí, {reached:,} positions met",
    )


def main() -> None:
    parser = argparse.ArgumentParser(prog="python -m benchmarks.rule_sets", description=__doc__)
    parser.add_argument("--sets", type=int, default=6)
    parser.add_argument("--seed", type=int, default=1)
    arguments = parser.parse_args()
    sisters = [(name, rules) for name, rules in RULE_SETS.items() if not name.startswith("epirus")]
    figures = []
    for name, rules in [*sisters, *drawn_sets(arguments.sets, arguments.seed)]:
        seconds, gain, sizes = measure(rules)
        figures.append((seconds, gain))
        print(f"{name:52} solved in {seconds:4.1f} s; a best reply gains {gain:.4f} ({sizes})", flush=True)
    slowest, largest = map(max, zip(*figures, strict=True))
    print(f"At worst: {slowest:.1f} s of CPU time, and a gain of {largest:.4f}")


if __name__ == "__main__":
    main()
