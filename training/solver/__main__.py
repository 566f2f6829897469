"""Solves modes and writes their tables. Each sweep is saved, so a run that was cut off can go on."""

import argparse
import time
from itertools import chain
from pathlib import Path

from game.bots.abstraction import SCOPES
from game.bots.tables import FOLDER, read_table
from game.storage.atomic import write_atomically
from training.solver.charting import chart
from training.solver.iteration import improve
from training.solver.patience import harden


def solve(mode: str, folder: Path) -> None:
    started = time.process_time()
    draft = folder / f"{mode}.draft"
    table = read_table(draft, mode) if draft.exists() else chart(mode)
    print(f"{mode}: {len(table.situations)} situations, {table.values[-1].size} positions each", flush=True)
    sweeps = chain(improve(table), harden(table) if SCOPES[mode].stalls else ())
    for sweep, change in enumerate(sweeps, 1):
        write_atomically(draft, table.to_bytes())
        print(f"  sweep {sweep}: {change:.1e} ({time.process_time() - started:.0f} s)", flush=True)
    draft.replace(folder / f"{mode}.npz")


def main() -> None:
    parser = argparse.ArgumentParser(prog="python -m training.solver", description=__doc__)
    parser.add_argument("--modes", nargs="+", choices=list(SCOPES), default=list(SCOPES))
    parser.add_argument("--out", type=Path, default=FOLDER, help="default: the game's own tables")
    arguments = parser.parse_args()
    for mode in arguments.modes:
        solve(mode, arguments.out)


if __name__ == "__main__":
    main()
