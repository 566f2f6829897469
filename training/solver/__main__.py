"""Solves the games whose tables ship. The work is saved as it goes, so a run that was cut off can go on."""

import argparse
import time
from pathlib import Path

from game.bots.abstraction import Scope, ji_within
from game.bots.library import FOLDER, file_name
from game.bots.table_file import table_from_bytes, table_to_bytes
from game.bots.tables import StrategyTable
from game.rules import EPIRUS_1, EPIRUS_2
from game.solver.charting import chart
from game.solver.solving import fill
from game.storage.atomic import write_atomically

SAVE_EVERY_S = 30

_SCOPES = (
    Scope(EPIRUS_2, "quick", 5, 5, 24, "all", discount=0.9999),
    Scope(EPIRUS_2, "lucky", 5, 5, 32, "all", patient=True),
    *(Scope(rules, "standard", 5, 5, 14, patient=True) for rules in (EPIRUS_2, EPIRUS_1)),
    *(Scope(rules, "vampire", 3, 3, 12, patient=True) for rules in (EPIRUS_2, EPIRUS_1)),
)
SCOPES = {Path(file_name(scope.rules, scope.mode)).stem: scope for scope in _SCOPES}


def build(scope: Scope, path: Path, guess: StrategyTable | None = None) -> None:
    started = saved = time.process_time()
    draft = path.with_suffix(".draft")
    if draft.exists():
        table = table_from_bytes(draft.read_bytes(), scope.rules, scope.mode)
    else:
        table = chart(scope)
        if guess:
            _start_from(guess, table)
    print(
        f"{path.stem}: {len(table.situations)} situations, {table.values[0].size} positions each", flush=True
    )
    for share in fill(table):
        if time.process_time() > saved + SAVE_EVERY_S:
            write_atomically(draft, table_to_bytes(table))
            saved = time.process_time()
            print(f"  {share:.0%} after {saved - started:.0f} s", flush=True)
    write_atomically(path, table_to_bytes(table))
    draft.unlink(missing_ok=True)
    print(f"  solved in {time.process_time() - started:.0f} s", flush=True)


def _start_from(guess: StrategyTable, table: StrategyTable) -> None:
    first, second = zip(
        *(ji_within(own, others, guess.scope) for own, others in table.every_ji.T), strict=True
    )
    for situation, index in table.situations.items():
        nearest = guess.locate(guess.scope.duel(situation))[0]
        table.values[index].flat = guess.values[nearest, first, second]


def main() -> None:
    parser = argparse.ArgumentParser(prog="python -m training.solver", description=__doc__)
    parser.add_argument("--tables", nargs="+", choices=list(SCOPES), default=list(SCOPES))
    parser.add_argument("--out", type=Path, default=FOLDER, help="default: the game's own tables")
    arguments = parser.parse_args()
    solved: dict[str, StrategyTable] = {}
    for name in arguments.tables:
        scope, path = SCOPES[name], arguments.out / f"{name}.npz"
        build(scope, path, solved.get(scope.mode))
        solved[scope.mode] = table_from_bytes(path.read_bytes(), scope.rules, scope.mode)


if __name__ == "__main__":
    main()
