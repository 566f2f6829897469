"""Whether a hand is ever given to the wrong seat, on studio clips of pairs. Needs the `studio` extra.

`python -m benchmarks.pair_hands FOLDER`, where FOLDER holds the videos of the scripts in `benchmarks/pairs`.
"""

import argparse
from collections import Counter
from pathlib import Path

import numpy as np

from game.storage.labels import read_labels
from models.tracking import load_tracking_models
from training.studio.clips import true_hands
from vision.pipeline.offline import move_beats, move_windows
from vision.tracks import Hand, Points

SCRIPTS = Path(__file__).parent / "pairs"
BEATS_PER_ROUND = 4


def owner(hand: Hand, truth: Points) -> int:
    """The actor whose true hand lies nearest, joint for joint."""
    return int(np.linalg.norm(truth - hand.points[:, :2], axis=-1).mean(axis=-1).min(axis=-1).argmin())


def count_hands(video: Path, script: Path) -> Counter[str]:
    labels, truth, counts = read_labels(script), true_hands(script), Counter[str]()
    rate = truth.shape[1] / (len(labels.rounds) * BEATS_PER_ROUND * 60 / labels.bpm)
    rounds = move_windows(video, load_tracking_models(), bpm=labels.bpm, players=2)
    for beat, windows in zip(move_beats(labels.bpm), rounds, strict=False):
        for seat, window in enumerate(windows):
            for track in window.tracks:
                true_now = truth[:, round((beat + track.time) * rate)]
                owners = [owner(hand, true_now) for hand in (track.left, track.right) if hand]
                counts.update(frames=1, lost=track.body is None, hands=len(owners))
                counts.update(wrong=len(owners) - owners.count(seat))
    return counts


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("folder", type=Path)
    folder = parser.parse_args().folder
    for script in sorted(SCRIPTS.glob("*.json")):
        counts = count_hands(folder / f"{script.stem}.mp4", script)
        print(
            f"{script.stem}: {counts['wrong']} of {counts['hands']} hands given to the wrong seat;"
            f" the player was lost in {counts['lost']} of {counts['frames']} frames",
            flush=True,
        )


if __name__ == "__main__":
    main()
