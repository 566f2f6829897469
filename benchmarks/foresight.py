"""Times 300 simulated games of Foresight as a whole process, and prints the docs' table of White's wins."""

import json
import subprocess
import sys
import time
from typing import Any

from game.foresight.simulation import BLACK_STRATEGIES, WHITE_STRATEGIES

TIMED_GAMES = 300
TARGET_SECONDS = 30
TABLE_GAMES = 5000
_EPIRUS = [sys.executable, "-c", "import sys; from game.cli.main import main; sys.exit(main())"]


def simulate(games: int) -> dict[str, Any]:
    command = [*_EPIRUS, "director", "simulate", "--games", str(games), "--seed", "1", "--json"]
    return json.loads(subprocess.run(command, check=True, capture_output=True).stdout)


def cell(pairing: dict[str, Any]) -> str:
    low, high = pairing["intervals"]["white"]
    return f"{100 * pairing['white'] / pairing['games']:.0f} ({100 * low:.0f}–{100 * high:.0f})"


def main() -> None:
    started = time.perf_counter()
    simulate(TIMED_GAMES)
    print(f"{TIMED_GAMES} games: {time.perf_counter() - started:.1f} s (target: under {TARGET_SECONDS} s)\n")
    answer = simulate(TABLE_GAMES)
    print(f"| White \\ Black | {' | '.join(f'`{black}`' for black in BLACK_STRATEGIES)} |")
    print("|---" * (len(BLACK_STRATEGIES) + 1) + "|")
    for white in WHITE_STRATEGIES:
        cells = (cell(pairing) for pairing in answer["pairings"] if pairing["white_strategy"] == white)
        print(f"| `{white}` | {' | '.join(cells)} |")
    print("\nEndings:", ", ".join(f"{cause} {count}" for cause, count in answer["causes"].items()))


if __name__ == "__main__":
    main()
