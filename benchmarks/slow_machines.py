"""Whether slow machines read the same as `epirus read`, and how late they answer.

`python -m benchmarks.slow_machines [VIDEO]`. The clock is simulated and the trackers are real: a frame
takes its processor time here, with a core for each player, times the slowness. A video has labels beside it.
"""

import argparse
import time
from collections.abc import Callable
from pathlib import Path
from statistics import median
from timeit import repeat
from typing import Any
from unittest.mock import patch

import cv2
import numpy as np

from benchmarks.tracking_speed import DEMO
from game.camera.recognisers import recogniser_of
from game.storage.labels import read_labels
from models.tracking import TrackingModels, load_tracking_models
from tests.support.simulation import SimulatedMachine, landmarks_of, live_rounds
from vision.gestures import SKILLS
from vision.pipeline.offline import move_windows
from vision.recognition.second_look import deserves_second_look
from vision.tracking.hand_networks import HandNetworks, Region
from vision.tracking.lanes import Lanes
from vision.tracking.messages import TrackerConfig, TrackRequest, TrackResult
from vision.tracking.multi_player import MultiPlayerTracker
from vision.window import MoveWindow

TARGETS_MS = {1: 70, 2.2: 160, 4: 400}


class TimedTracker:
    """Tracks the players in turn, and counts only the slower of the two."""

    def set_up(self, setup: TrackerConfig) -> None:
        self._lanes, self._players = Lanes(setup), range(setup.players)

    def track(self, request: TrackRequest) -> TrackResult:
        self._overlap_s, started = 0.0, time.thread_time()
        with patch.object(MultiPlayerTracker, "_for_each", self._for_each):
            tracks, quarter_turns = self._lanes.track(request)
        return TrackResult(tracks, time.thread_time() - started - self._overlap_s, quarter_turns)

    def close(self) -> None:
        """It has no process."""

    def _for_each(self, work: Callable[[int], Any]) -> tuple[Any, ...]:
        results, seconds = [], []
        for player in self._players:
            started = time.thread_time()
            results.append(work(player))
            seconds.append(time.thread_time() - started)
        self._overlap_s += sum(seconds) - max(seconds)
        return tuple(results)


def hand_model_ms(models: TrackingModels) -> float:
    networks, image = HandNetworks(models.hands), np.zeros((200, 200, 3), np.uint8)
    region = Region.along(np.array([100, 100]), 200, np.array([0, -1]))
    return 1000 * median(
        repeat(lambda: networks.hand_in(image, region), timer=time.thread_time, number=1, repeat=21)
    )


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("video", type=Path, nargs="?", default=DEMO)
    video = parser.parse_args().video
    labels, models, recogniser = (
        read_labels(video.with_suffix(".json")),
        load_tracking_models(),
        recogniser_of(None),
    )
    cv2.setNumThreads(1)

    def unsure(window: MoveWindow) -> bool:
        return deserves_second_look(recogniser.read(window, SKILLS))

    players, bpm = labels.players, labels.bpm
    read = move_windows(video, models, bpm=bpm, players=players, look_again=lambda _, window: unsure(window))
    from_the_file = [list(map(landmarks_of, windows)) for windows in read]
    print(f"The hand model takes {hand_model_ms(models):.0f} ms. The targets are for 15, on a quiet machine.")
    for slowness, target in TARGETS_MS.items():
        SimulatedMachine(tracker=TimedTracker, slowness=slowness)
        rounds = list(live_rounds(video, models, len(from_the_file), players, bpm, unsure))
        seen = (list(map(landmarks_of, windows)) for windows, *_ in rounds)
        same = sum(live == filed for live, filed in zip(seen, from_the_file, strict=True))
        delays = [1000 * delay for _, delay, _ in rounds]
        claps = [clap is not None for *_, both in rounds for clap in both]
        print(
            f"{slowness} times as slow: {same} of {len(rounds)} rounds have the file's very landmarks;"
            f" median delay {median(delays):.0f} ms (target {target}), worst {max(delays):.0f} ms;"
            f" {sum(claps)} of {len(claps)} claps seen",
            flush=True,
        )


if __name__ == "__main__":
    main()
