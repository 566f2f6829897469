"""Fits when a reading is sure: `python -m benchmarks.confidence PATH... [--without PERSON...]`.

Give it real people, labelled as for `epirus measure`, who are neither trained on nor reported on. A person is
a file's name up to its first hyphen. Each is read with the numbers that were fitted on all the others.
"""

import argparse
from collections import Counter, defaultdict
from collections.abc import Iterable, Sequence
from dataclasses import replace
from itertools import product
from pathlib import Path

import numpy as np

from game.camera.recognisers import recogniser_of
from game.measuring.scoring import Score, score
from game.measuring.trials import Trial, find_material, track_trials
from models.tracking import load_tracking_models
from vision.gestures import THROWS
from vision.recognition.confidence import Caution, Priors
from vision.recognition.recogniser import Recogniser

COSTS = {"wrong": 4, "missed": 4, "unsure": 1}
"""In replayed rounds. A missed move is a gesture that became a pass."""
GRID = np.array(
    list(
        product(
            (0.6, 0.8, 1.0, 1.3),
            (0.1, 0.2, 0.4, 0.8),
            (0.4, 0.5, 0.6, 0.7, 0.8),
            (0.4, 0.6, 0.8),
            (0.6, 0.8),
            (1.5, 3.0, 6.0),
        )
    )
)
"""The fields of a `Caution`, and then Jí's prior outside a match."""


def scored(trials: Iterable[Trial], numbers: np.ndarray) -> Score:
    *caution, ji = numbers.tolist()
    return score(trials, Recogniser(usual=Priors({"ji": ji}), caution=Caution(*caution)))


def cost(result: Score) -> int:
    return sum(price * getattr(result, outcome) for outcome, price in COSTS.items())


def likeliest(costs: np.ndarray) -> np.ndarray:
    """The mean of the grid, weighted towards low cost: the single best point would fit one lucky move."""
    return np.exp(np.average(np.log(GRID), axis=0, weights=np.exp((costs.min() - costs) / 2))).round(2)


def cross_validated(people: Sequence[Sequence[Trial]]) -> tuple[np.ndarray, list[Score]]:
    costs = np.array([[cost(scored(trials, numbers)) for numbers in GRID] for trials in people])
    total = costs.sum(axis=0)
    return likeliest(total), [
        scored(each, likeliest(total - own)) for each, own in zip(people, costs, strict=True)
    ]


def summary(scores: Sequence[Score]) -> str:
    counts = Counter[str]()
    for result, name in product(scores, ("moves", "right", *COSTS)):
        counts[name] += getattr(result, name)
    return ", ".join(f"{count} {name}" for name, count in counts.items()) + f", cost {sum(map(cost, scores))}"


def main() -> None:
    parser = argparse.ArgumentParser(prog="python -m benchmarks.confidence", description=__doc__)
    parser.add_argument("paths", type=Path, nargs="+")
    parser.add_argument("--without", nargs="+", default=[], metavar="PERSON")
    options = parser.parse_args()
    people = defaultdict(list)
    for trial in track_trials(find_material(options.paths), load_tracking_models()):
        if trial.person not in options.without and trial.meant not in THROWS:
            people[trial.person].append(replace(trial, window=replace(trial.window, later=())))
    fitted, left_out = cross_validated(list(people.values()))
    print(f"{len(people)} people give {Caution(*fitted[:-1].tolist())}, and Jí a prior of {fitted[-1]}")
    print("each left out in turn:", summary(left_out))
    print(
        "as shipped:           ", summary([score(trials, recogniser_of(None)) for trials in people.values()])
    )


if __name__ == "__main__":
    main()
