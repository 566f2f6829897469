"""The levels against one another in real Standard matches: `python -m benchmarks.levels`."""

import argparse
from math import hypot
from statistics import fmean

from benchmarks.arena import Contestant, Tally, contest
from benchmarks.opponents import HABITS

LADDER: dict[str, list[Contestant]] = {
    "easy against a beginner": ["easy", HABITS["beginner"]],
    "normal against easy": ["normal", "easy"],
    "master against normal": ["master", "normal"],
    "adaptive against master": ["adaptive", "master"],
}


def ladder(matches: int) -> list[Tally]:
    tallies = []
    for name, contestants in LADDER.items():
        tallies.append(contest(contestants, matches))
        print(f"{name:28}{tallies[-1]}", flush=True)
    print(f"easy showed {len(tallies[0].skills)} skills")
    return tallies


def against_habits(matches: int) -> list[Tally]:
    tallies = []
    for level in ("master", "adaptive"):
        found = [contest([level, script], matches) for script in HABITS.values()]
        score, error = (
            fmean(each.score for each in found),
            hypot(*(each.error for each in found)) / len(found),
        )
        print(
            f"{level} against {len(found)} scripts, {matches} matches each: {score:+.3f} ± {error:.3f}",
            flush=True,
        )
        tallies += found
    return tallies


def crowds(matches: int) -> list[Tally]:
    tallies = []
    for seats in (3, 6):
        for level in ("easy", "normal"):
            tallies.append(contest(["master", *[level] * (seats - 1)], matches))
            won = tallies[-1].results.count(1) / matches
            print(f"master among {level} at {seats} seats wins {won:.0%} of {matches}", flush=True)
    return tallies


def main() -> None:
    parser = argparse.ArgumentParser(prog="python -m benchmarks.levels", description=__doc__)
    parser.add_argument("--matches", type=int, default=2000)
    matches = parser.parse_args().matches
    print(f"Mean result ± its standard error, in {matches} matches each")
    tallies = ladder(matches) + against_habits(matches // 10) + crowds(matches // 4)
    moves, slowest = sum(each.skills.total() for each in tallies), max(each.slowest_move for each in tallies)
    print(f"Of {moves:,} moves {sum(each.loans for each in tallies)} were loans")
    print(f"The slowest took {slowest * 1000:.1f} ms of CPU time")


if __name__ == "__main__":
    main()
