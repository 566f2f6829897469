"""What the game's savings cost: the same recogniser on its tracks, and on the plain loop's.

`python -m benchmarks.tracking_accuracy [PATH...]`, for videos with their labels files, or folders of them.
"""

import argparse
from collections.abc import Callable, Iterator, Sequence
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing
from pathlib import Path

from benchmarks.move_cost import OWN_CLIPS
from benchmarks.plain_loop import PlainLoop
from game.measuring.scoring import score
from game.measuring.trials import Trial, clip_trials, find_material
from game.storage.labels import Labels
from models.tracking import load_tracking_models
from vision.capture.frames import Frame
from vision.capture.video import VideoFile
from vision.pipeline.key_frames import MovePlan
from vision.pipeline.offline import move_beats, move_windows
from vision.recognition.recogniser import Recogniser
from vision.tracks import Track
from vision.window import MoveWindow

Rounds = Iterator[Sequence[MoveWindow]]


def plain_rounds(path: Path, labels: Labels) -> Rounds:
    """Every frame from the last clap to the window's end, however long they take."""
    beat_length = 60 / labels.bpm
    moves = (MovePlan(beat, beat_length, first=False) for beat in move_beats(labels.bpm))
    move, seen = next(moves), list[Sequence[Track]]()
    with closing(PlainLoop(labels.players)) as loop, closing(VideoFile(path)) as video:
        for time in video.times():
            if time > move.closes:
                yield [
                    MoveWindow.around(seat, move.beat_time, beat_length) for seat in zip(*seen, strict=True)
                ]
                move, seen = next(moves), []
            elif time >= move.beat_time - beat_length:
                seen.append(loop.track(Frame(video.image(), time)))


def game_rounds(path: Path, labels: Labels) -> Rounds:
    return move_windows(path, load_tracking_models(), bpm=labels.bpm, players=labels.players)


WAYS: dict[str, Callable[[Path, Labels], Rounds]] = {
    "plain loop, every frame": plain_rounds,
    "game, key frames": game_rounds,
}


def trials_of(way: str, clips: dict[Path, Labels]) -> list[Trial]:
    def tracked(path: Path) -> list[Trial]:
        return list(clip_trials(path, clips[path], list(WAYS[way](path, clips[path]))))

    with ThreadPoolExecutor(2) as cores:
        return [trial for trials in cores.map(tracked, clips) for trial in trials]


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("paths", type=Path, nargs="*", default=OWN_CLIPS)
    clips = find_material(parser.parse_args().paths).clips
    for way in WAYS:
        result = score(trials_of(way, clips), Recogniser())
        print(
            f"{way}: {result.right} of {result.moves} right ({result.right / result.moves:.1%})", flush=True
        )


if __name__ == "__main__":
    main()
