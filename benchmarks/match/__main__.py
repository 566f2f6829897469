"""`python -m benchmarks.match` takes two minutes. `--soak MINUTES` plays one long match instead."""

import os
from argparse import ArgumentParser
from tempfile import TemporaryDirectory

import numpy as np

from benchmarks.match.run import Notes, play
from game.beat.bars import BEATS_PER_BAR, DEFAULT_BPM, FASTEST_BPM

ROUNDS = 20
WARMING_ROUNDS = 20
"""Twice through the clip, by when the pictures of its skills are cached."""
ALLOWED_FRAME = 1.5


def report_results(notes: Notes, bpm: float) -> None:
    delays = [1000 * (shown - bar.lock_time) for bar, shown in notes.results]
    in_time = sum(shown < bar.end for bar, shown in notes.results)
    median, high = np.percentile(delays, (50, 95))
    print(f"{bpm} bpm: the result shows {median:.0f} ms after the window (95th percentile {high:.0f} ms),")
    frame = 1000 * np.median(notes.tracked_s)
    print(f"  which is {high / frame:.2f} times a tracked frame (median {frame:.0f} ms),")
    print(f"  and within its round {in_time} times of {len(delays)}")


def report_frames(notes: Notes, untracked: Notes) -> None:
    plain, gaps = np.median(np.diff(untracked.frames)), np.diff(notes.frames)
    even, high = np.mean(gaps <= ALLOWED_FRAME * plain), np.percentile(gaps, 99) / plain
    print(f"  {even:.1%} of {len(gaps)} frames come within {ALLOWED_FRAME} times the frame time without")
    print(f"  tracking, {1000 * plain:.1f} ms (99th percentile {high:.2f} times)")
    usual, worst = 1000 * np.percentile(notes.frame_cpu_s, (50, 99))
    print(f"  a frame takes {usual:.1f} ms of processor time (99th percentile {worst:.1f} ms)")


def report_beat(notes: Notes) -> None:
    """Against a grid laid from the first beat, and not against the game's own later bars."""
    first = notes.results[0][0]
    beats = (np.array(notes.clicks) - first.start) / first.beat_length
    late = 1000 * (beats - beats.round()) * first.beat_length
    tenth = len(late) // 10
    drift = np.median(late[-tenth:]) - np.median(late[:tenth])
    print(f"  {len(late)} clicks: 99% within {np.percentile(abs(late), 99):.1f} ms, drift {drift:+.2f} ms")


def report_memory(notes: Notes) -> None:
    print(f"  memory: {max(notes.megabytes):.0f} MB at most, over all processes")
    if len(notes.megabytes) >= 3 * WARMING_ROUNDS:
        warm = np.median(notes.megabytes[WARMING_ROUNDS : 2 * WARMING_ROUNDS])
        end = np.median(notes.megabytes[-WARMING_ROUNDS:])
        print(f"  from {warm:.0f} MB once warm to {end:.0f} MB at the end: {end / warm - 1:+.1%}")


def main() -> None:
    parser = ArgumentParser(description=__doc__)
    parser.add_argument("--soak", type=float, metavar="MINUTES")
    minutes = parser.parse_args().soak
    if minutes:
        notes = play(DEFAULT_BPM, max(ROUNDS, round(minutes * DEFAULT_BPM / BEATS_PER_BAR)))
        print(f"{len(notes.results)} rounds at {DEFAULT_BPM} bpm:")
        report_beat(notes)
        report_memory(notes)
        return
    untracked = play(DEFAULT_BPM, ROUNDS // 4, tracking=False)
    for bpm in (DEFAULT_BPM, FASTEST_BPM):
        notes = play(bpm, ROUNDS)
        report_results(notes, bpm)
        report_frames(notes, untracked)
        report_beat(notes)
        report_memory(notes)


if __name__ == "__main__":
    os.environ.setdefault("SDL_VIDEODRIVER", "dummy")
    os.environ.setdefault("SDL_AUDIODRIVER", "dummy")
    with TemporaryDirectory() as home:
        os.environ["EPIRUS_HOME"] = home
        main()
