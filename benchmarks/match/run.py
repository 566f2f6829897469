"""Plays the demo clip's two performers through the game's own loop, and notes when things happen."""

import json
import time
from dataclasses import dataclass, field, replace
from pathlib import Path
from typing import cast
from unittest.mock import patch

from benchmarks.match.footage import Looped, Untracked
from game.beat.bars import BEATS_PER_BAR, Bar, Click
from game.beat.clock import GameClock
from game.camera.rig import CameraRig
from game.play.cameras import Cameras
from game.play.demo import FOLDER, demo_setup
from game.play.series import MatchSeries
from game.rules import HouseRules
from game.ui.audio.player import Sound
from game.ui.match.scene import MatchScene
from game.ui.toolkit.app import App
from models.tracking import load_tracking_models
from vision.pipeline.live import LivePipeline
from vision.tracking.messages import TrackRequest, TrackResult
from vision.tracking.process import TrackerProcess

ENDLESS_HP = 999
WINDOW = (1280, 720)
_CLICKS = {click.value for click in Click}


@dataclass
class Notes:
    frames: list[float] = field(default_factory=list)
    """When each was shown."""
    frame_cpu_s: list[float] = field(default_factory=list)
    """The drawing thread's own processor time for each, which a busy machine hardly changes."""
    results: list[tuple[Bar, float]] = field(default_factory=list)
    """Each bar, with when its result was first shown."""
    tracked_s: list[float] = field(default_factory=list)
    """How long each frame took that was tracked for bodies and hands."""
    clicks: list[float] = field(default_factory=list)
    megabytes: list[float] = field(default_factory=list)
    """After each round."""


class _NotedSound(Sound):
    def __init__(self, notes: Notes, clock: GameClock) -> None:
        super().__init__(clock)
        self._notes = notes

    def _emit(self, name: str) -> None:
        super()._emit(name)
        if name in _CLICKS:
            self._notes.clicks.append(time.perf_counter())


class _NotedApp(App):
    def __init__(self, series: MatchSeries, rounds: int) -> None:
        self.notes = Notes()
        super().__init__(WINDOW, _NotedSound(self.notes, series.live.clock), series.live.clock)
        self._live, self._rounds = series.live, rounds
        self._asked: Bar | None = None
        self._cpu_s = 0.0

    def draw(self) -> None:
        super().draw()
        shown, call = time.perf_counter(), self._live.runner.call
        before, self._cpu_s = self._cpu_s, time.thread_time()
        if call is None:
            return
        self.notes.frames.append(shown)
        self.notes.frame_cpu_s.append(self._cpu_s - before)
        if self._asked and call.bar != self._asked:
            self.notes.results.append((self._asked, shown))
            self.notes.megabytes.append(_megabytes())
        self._asked = call.bar
        if len(self.notes.results) == self._rounds:
            self.quit()


def play(bpm: float, rounds: int, *, tracking: bool = True) -> Notes:
    demo = demo_setup()
    length = len(json.loads((FOLDER / "demo.json").read_bytes())["rounds"]) * BEATS_PER_BAR * 60 / demo.bpm
    source = Looped(FOLDER / "demo.mp4", length, bpm / demo.bpm)
    feed = (
        LivePipeline(source, load_tracking_models(), 2) if tracking else cast(LivePipeline, Untracked(source))
    )
    setup = replace(demo, bpm=bpm, house=HouseRules(hp=ENDLESS_HP), in_history=True)
    clock = GameClock()
    cameras = Cameras((CameraRig(feed, source.name, clock, (0, 1)),))
    for seat in (0, 1):
        cameras.read_with(seat, None)
    series = MatchSeries(setup, cameras, clock)
    app = _NotedApp(series, rounds)
    track = TrackerProcess.track

    def timed(process: TrackerProcess, request: TrackRequest) -> TrackResult:
        started = time.perf_counter()
        result = track(process, request)
        if request.hands:
            app.notes.tracked_s.append(time.perf_counter() - started)
        return result

    try:
        app.push(MatchScene(app, series, at_once=True))
        with patch.object(TrackerProcess, "track", timed):
            app.run()
    finally:
        app.close()
    return app.notes


def _megabytes() -> float:
    """Resident in this process and its children, with shared libraries counted in each. Linux only."""
    children = (pid for task in Path("/proc/self/task").glob("*/children") for pid in _words(task))
    statuses = (_words(Path("/proc", pid, "status")) for pid in ("self", *children))
    return sum(int(words[words.index("VmRSS:") + 1]) for words in statuses if "VmRSS:" in words) * 1024 / 1e6


def _words(path: Path) -> list[str]:
    try:
        return path.read_text().split()
    except OSError:
        return []
