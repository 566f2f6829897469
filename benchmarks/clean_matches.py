"""The share of twelve-round matches with no wrong reading: `python -m benchmarks.clean_matches PATH...`.

Give it rendered and real material apart, labelled as for `epirus measure`. The moves, and what could be
afforded when each was made, are the master's against itself. For each, a recording of that gesture is read as
in a match. An unsure reading is replayed with another, as in the game, and a second in a row is a lost move.
"""

import argparse
from collections import Counter, defaultdict
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from functools import cache
from itertools import islice
from pathlib import Path
from random import Random

from game.bots import make_bot
from game.camera.priors import match_priors
from game.camera.recognisers import recogniser_of
from game.measuring.trials import find_material, track_trials
from game.rules import Entrant, Match, affordable_skills, new_state, resolve
from models.tracking import load_tracking_models
from vision.gestures import SKILLS
from vision.recognition.confidence import Priors
from vision.recognition.reading import Reading
from vision.window import MoveWindow

ROUNDS = 12
LONGEST_MATCH = 200
MASTER_MOVES = 4000


@dataclass(frozen=True)
class MasterMove:
    skill: str
    affordable: tuple[str, ...]
    priors: Priors = field(compare=False)


@dataclass(frozen=True)
class MatchFigures:
    covered: float
    """The share of the master's moves whose gesture the material has. The others are not drawn."""
    wrong: float
    lost: float
    """Read as no gesture, or unsure twice."""
    replayed: float

    def __str__(self) -> str:
        return (
            f"{self.covered:.0%} of the master's moves are covered. A move is read wrongly {self.wrong:.2%} "
            f"and lost {self.lost:.2%} of the time.\n"
            f"Rounds that are replayed: {self.replayed:.1%} with one player at the camera, "
            f"{1 - (1 - self.replayed) ** 2:.1%} with two.\n"
            f"Matches with no wrong reading: {self.clean(self.wrong, 1):.0%} with one player at the camera, "
            f"{self.clean(self.wrong, 2):.0%} with two. With no lost move either: "
            f"{self.clean(self.wrong + self.lost, 1):.0%} and {self.clean(self.wrong + self.lost, 2):.0%}."
        )

    @staticmethod
    def clean(fault_rate: float, players: int) -> float:
        return (1 - fault_rate) ** (ROUNDS * players)


def master_moves(seed: int = 0) -> Iterator[MasterMove]:
    dice = Random(seed)
    while True:
        bots = [make_bot("master", dice.getrandbits(32)) for _ in range(2)]
        match = Match(new_state("standard", 2), (Entrant(),) * 2)
        while not match.state.over and len(match.rounds) < LONGEST_MATCH:
            moves = [bot.choose(match, seat) for seat, bot in enumerate(bots)]
            for seat, move in enumerate(moves):
                yield MasterMove(
                    move.skill, tuple(affordable_skills(match.state, seat)), match_priors(match.state, seat)
                )
            match = match.then(resolve(match.state, moves, lambda duel: dice.choice(duel.seats)))


def figures(recordings: Mapping[str, Sequence[MoveWindow]], moves: Sequence[MasterMove]) -> MatchFigures:
    """Exact over the recordings: every one of a gesture is read in every situation in which it is played."""
    recogniser = recogniser_of(None)

    @cache
    def read(window: MoveWindow, move: MasterMove) -> Reading:
        return recogniser.read(window, SKILLS, move.priors)

    situations = Counter(move for move in moves if recordings.get(move.skill))
    if not situations:
        raise SystemExit("the material has none of the gestures that the master plays")
    wrong = lost = replayed = 0.0
    for move, count in situations.items():
        readings = [read(window, move) for window in recordings[move.skill]]
        unsure = sum(reading.unsure for reading in readings) / len(readings)
        misread = sum(reading.gesture not in (None, move.skill) for reading in readings) / len(readings)
        unread = sum(reading.gesture is None for reading in readings) / len(readings)
        share = count / situations.total()
        wrong += share * misread * (1 + unsure)
        lost += share * (unread - unsure + unsure * unread)
        replayed += share * unsure
    return MatchFigures(situations.total() / len(moves), wrong, lost, replayed)


def main() -> None:
    parser = argparse.ArgumentParser(prog="python -m benchmarks.clean_matches", description=__doc__)
    parser.add_argument("paths", type=Path, nargs="+")
    parser.add_argument(
        "--without", nargs="+", default=[], metavar="PERSON", help="those who were trained on"
    )
    options, recordings = parser.parse_args(), defaultdict(list)
    for trial in track_trials(find_material(options.paths), load_tracking_models()):
        if trial.person not in options.without:
            recordings[trial.meant].append(trial.window)
    print(figures(recordings, list(islice(master_moves(), MASTER_MOVES))))


if __name__ == "__main__":
    main()
