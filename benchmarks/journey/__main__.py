"""How hard each chapter of the journey is, and whether it can be won without its lesson.

    python -m benchmarks.journey [--matches 200] [--chapter N]... [--no-search]

The searches choose on seeds of their own. Every figure is then measured on fresh ones.
"""

import argparse
import json
from collections import Counter
from functools import partial
from statistics import median

from benchmarks.journey.fights import play, share_won
from benchmarks.journey.heroes import Beginner, Reader
from benchmarks.journey.search import best_cycles, cycler, cycles_of, lesson_with_older_skills
from game.journey.chapters import CHAPTERS, Chapter
from game.journey.view import HERO

FIRST_SEARCHED = 4


def measure(chapter: Chapter, seeds: range) -> dict[str, object]:
    taught = [play(chapter, Reader(chapter, seed), seed) for seed in seeds]
    return {
        "chapter": chapter.number,
        "opponent": chapter.opponent,
        "beginner_wins": share_won(chapter, Beginner, seeds),
        "lesson_wins": round(sum(match.state.winner == HERO for match in taught) / len(seeds), 3),
        "median_rounds": median(match.state.played for match in taught),
        "stars": Counter(star.value for match in taught for star in chapter.stars_of(match)),
    }


def search(chapter: Chapter, seeds: range) -> dict[str, object]:
    cycles = list(cycles_of(chapter))
    wins, best = max(
        (share_won(chapter, cycler(cycle), seeds), cycle) for cycle in best_cycles(chapter, cycles)
    )
    answers = lesson_with_older_skills(chapter)
    return {
        "cycles": len(cycles),
        "best_cycle": " ".join(best[0]),
        "best_cycle_wins": wins,
        "older_answers": answers,
        "older_skills_win": share_won(chapter, partial(Reader, chapter, answers=answers), seeds),
    }


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--matches", type=int, default=200)
    parser.add_argument("--first-seed", type=int, default=1000, help="the searches use those below 100")
    parser.add_argument("--chapter", type=int, action="append")
    parser.add_argument("--no-search", action="store_true")
    arguments = parser.parse_args()
    seeds = range(arguments.first_seed, arguments.first_seed + arguments.matches)
    for chapter in CHAPTERS:
        if not arguments.chapter or chapter.number in arguments.chapter:
            figures = measure(chapter, seeds)
            if chapter.number >= FIRST_SEARCHED and not arguments.no_search:
                figures |= search(chapter, seeds)
            print(json.dumps(figures), flush=True)


if __name__ == "__main__":
    main()
