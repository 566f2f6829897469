"""Matches with time set by hand, at cameras whose readings a test dictates."""

import sys
import time
from collections import deque
from concurrent.futures import Future
from dataclasses import replace
from functools import cached_property
from pathlib import Path

import numpy as np

from game.camera.rig import CameraRig
from game.play.cameras import Cameras
from game.play.series import MatchSeries
from game.play.setup import Duels, MatchSetup, SeatConfig, SeatKind
from game.storage.profiles import stored_or_new
from game.storage.settings import Settings
from game.ui.match.scene import MatchScene
from tests.support import learning
from tests.support.pointing import point_at, pointed
from tests.support.screens import Driver, SetClock
from vision import tracks
from vision.capture.frames import Frame
from vision.pipeline.schedule import WatchSchedule
from vision.recognition.reading import Reading
from vision.window import window_span

CLIPS = Path(__file__).resolve().parents[1] / "clips"
EPIRUS = (sys.executable, "-m", "tests.support.simulation")
STEP = 0.05
UNSURE = Reading(None, 0.3, "ambiguous")


def setup_for(seats, mode="standard", **details):
    """`seats` as on the command line, with "camera:B" for a second camera and "camera@Ada" for a profile."""

    def seat(word):
        word, _, profile = word.partition("@")
        kind, _, detail = word.partition(":")
        if kind == "cpu":
            return SeatConfig(SeatKind.CPU, detail or "normal")
        return SeatConfig(
            SeatKind(kind), profile=stored_or_new(profile).ref if profile else None, camera=detail or None
        )

    return MatchSetup(tuple(map(seat, seats.split(","))), mode, **{"seed": 1, "duels": Duels.LOT} | details)


class ScriptedFeed:
    """Stands in for a `LivePipeline`. Each window is read as the next of that player's `coming`."""

    ready, ended = True, False

    def __init__(self, clock, players, readings):
        self.coming = [deque() for _ in range(players)]
        self.raised = [() for _ in range(players)]
        """The wrists that each player holds up."""
        self.points_at = [None] * players
        self.away, self.advised, self.expected = set(), [], []
        self.fault, self.swapped, self.closed = None, False, False
        self.slowness = 0.0
        self.claps = []
        self.image = np.full((360, 640, 3), 96, np.uint8)
        self._clock, self._readings, self._windows = clock, readings, {}

    @property
    def frame(self):
        return Frame(self.image, self._clock())

    def start(self):
        return self._clock()

    def close(self):
        self.closed = True

    def expect(self, beat_time, beat_length):
        self.expected.append(beat_time)

    def cancel_expected(self):
        self.expected.clear()

    lateness = 0.0

    def window(self, player, beat_time, beat_length, second_look=False):
        if self._clock() < beat_time + window_span(beat_length)[1] + self.slowness:
            return None
        if (player, beat_time) not in self._windows:
            window = self._windows[player, beat_time] = learning.window()
            told = self.coming[player].popleft() if self.coming[player] else None
            self._readings[window] = told if isinstance(told, Reading) else Reading(told, 0.9)
        return self._windows[player, beat_time]

    def newest(self, player):
        track = learning.figure(self._clock(), hands=False)
        for wrist in self.raised[player]:
            track.body.points[wrist, :2] = (440 if wrist == tracks.LEFT_WRIST else 200), 40
        return pointed(track, self.points_at[player])

    @cached_property
    def watch(self):
        return WatchSchedule()

    def tracks(self, player, since):
        return [track for track in self.claps if track.time >= since]

    def present(self, player):
        return player not in self.away

    def track_players(self, players):
        assert players <= len(self.coming)

    def remember_seating(self):
        self.swapped = False

    def advice(self):
        return self.advised


class ScriptedReader:
    """Like the recogniser, it cannot answer with a gesture that it was not offered."""

    def __init__(self, readings):
        self._readings = readings
        self.asked = []

    def read(self, window, candidates, priors=None):
        self.asked.append({"candidates": tuple(candidates), "priors": priors})
        reading = self._readings[window]
        return reading if reading.gesture in (None, *candidates) else Reading(None, 0.1, "outside_mode")


class ScriptedCameras(Cameras):
    def read_with(self, seat, profile):
        """The script goes on reading, whatever is learnt."""
        self.profiles[seat] = profile


def scripted_cameras(setup, clock):
    readings = {}
    rigs = [
        CameraRig(ScriptedFeed(clock.now, len(seats), readings), name or "Webcam", clock, seats)
        for name, seats in setup.seats_by_camera().items()
    ]
    readers = {seat: Future() for rig in rigs for seat in rig.seats}
    for reader in readers.values():
        reader.set_result(ScriptedReader(readings))
    return ScriptedCameras(tuple(rigs), readers)


def keys_for(live, seat, skill):
    """The presses that the map on screen gives for a skill."""
    player = live.seats[seat]
    [(page, place)] = [(n, page.index(skill)) for n, page in enumerate(player.chooser.pages) if skill in page]
    return (player.block.opens(page) if page else "") + player.block.choose[place]


def eventually(happened, seconds=30):
    """For what another thread or process does."""
    deadline = time.monotonic() + seconds
    while not happened():
        assert time.monotonic() < deadline
        time.sleep(0.02)


class _Playing:
    """What a match without a screen and one with it have in common."""

    @property
    def live(self):
        return self.series.live

    @property
    def feed(self):
        return self.live.cameras.rigs[0].feed

    @property
    def rounds(self):
        return [[str(move) for move in played.moves] for played in self.live.match.rounds]

    def play(self, *gestures):
        """One bar, with a gesture, a `Reading` or None for each seat. Answers with the verdict."""
        heard = len(self.verdicts)
        for seat, gesture in enumerate(gestures):
            player = self.live.seats[seat]
            if player in self.live.at_cameras:
                player.rig.feed.coming[player.place].append(gesture)
            elif gesture:
                self.press(*keys_for(self.live, seat, gesture))
        for _ in range(400):
            self.wait(STEP)
            if len(self.verdicts) > heard:
                return self.verdicts[-1]
        raise AssertionError(f"no verdict; the pause is {self.live.pause}")


class Table(_Playing):
    """A started match with no screen."""

    def __init__(self, seats, mode="standard", *, delay=0.0, sound_delay=0.0, resumed=None, **details):
        self.now, self.verdicts = 1000.0, []
        setup = setup_for(seats, mode, **details)
        self.clock = SetClock(self)
        self.clock.settings = Settings(camera_delays_ms={"Webcam": round(1000 * delay)})
        self.clock.sound_delay_s = sound_delay
        self.series = MatchSeries(setup, scripted_cameras(setup, self.clock), self.clock, resumed)
        self.live.start(self.now)

    def press(self, *keys):
        for key in keys:
            self.live.press(key, self.now)

    def wait(self, seconds):
        end = self.now + seconds
        while self.now < end:
            self.now = min(end, self.now + STEP)
            if verdict := self.live.update(self.now):
                self.verdicts.append(verdict)


class Game(_Playing, Driver):
    """A match through the real screens. It stands before its first beat until `begin`."""

    def __init__(self, seats, mode="standard", *, language=None, size=(1280, 720), at_once=False, **details):
        super().__init__(size=size, language=language)
        self.verdicts = []
        setup = setup_for(seats, mode, **details)
        self.series = MatchSeries(setup, scripted_cameras(setup, self.app.clock), self.app.clock)
        self.app.push(MatchScene(self.app, self.series, at_once=at_once, listener=self.verdicts.append))
        self.wait(0.3)

    def begin(self):
        self.press("return")
        assert self.live.started
        return self

    def give(self, seat, **holdings):
        """Starts the match from another position."""
        referee = self.live.referee
        players = list(referee.match.start.players)
        players[seat] = players[seat]._replace(**holdings)
        referee.match = replace(referee.match, start=referee.match.start._replace(players=tuple(players)))

    def point_at(self, label, **how):
        point_at(self, self.feed, label, **how)

    def raise_hands(self, *wrists, place=0):
        """Holds them up for long enough, then drops them."""
        feed = self.feed
        self.wait(0.1)
        feed.raised[place] = wrists
        self.wait(1.1)
        feed.raised[place] = ()
        self.wait(0.1)
