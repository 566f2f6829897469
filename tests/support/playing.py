"""Matches with time set by hand, at cameras whose readings a test dictates."""

import sys
import time
from collections import deque
from dataclasses import replace
from pathlib import Path

import numpy as np

from game.play.cameras import CameraRig, Cameras
from game.play.series import MatchSeries
from game.play.setup import Duels, MatchSetup, SeatConfig, SeatKind
from game.ui.match.scene import MatchScene
from tests.support import learning
from tests.support.screens import Driver
from vision import tracks
from vision.capture.frames import Frame
from vision.recognition.reading import Reading
from vision.window import window_span

CLIPS = Path(__file__).resolve().parents[1] / "clips"
EPIRUS = (sys.executable, "-m", "tests.support.patience")
STEP = 0.05
UNSURE = Reading(None, 0.3, "ambiguous")


def setup_for(seats, mode="standard", **details):
    """`seats` as on the command line, with "camera:B" for a second camera and "camera@Ada" for a profile."""

    def seat(word):
        word, _, profile = word.partition("@")
        kind, _, detail = word.partition(":")
        if kind == "cpu":
            return SeatConfig(SeatKind.CPU, detail or "normal")
        return SeatConfig(SeatKind(kind), profile=profile or None, camera=detail or None)

    return MatchSetup(tuple(map(seat, seats.split(","))), mode, **{"seed": 1, "duels": Duels.LOT} | details)


class ScriptedFeed:
    """Stands in for a `LivePipeline`. Each window is read as the next of that player's `coming`."""

    ready, ended = True, False

    def __init__(self, clock, players, readings):
        self.coming = [deque() for _ in range(players)]
        self.raised = [() for _ in range(players)]
        """The wrists that each player holds up."""
        self.away, self.advised, self.expected = set(), [], []
        self.fault, self.swapped, self.closed = None, False, False
        self.slowness = 0.0
        self.claps = []
        self.frame = Frame(np.full((360, 640, 3), 96, np.uint8), 0.0)
        self._clock, self._readings, self._windows = clock, readings, {}

    def start(self):
        return self._clock()

    def close(self):
        self.closed = True

    def expect(self, beat_time, beat_length):
        self.expected.append(beat_time)

    def cancel_expected(self):
        self.expected.clear()

    def window(self, player, beat_time, beat_length):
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
        return track

    def tracks(self, player, since):
        return [track for track in self.claps if track.time >= since]

    def present(self, player):
        return player not in self.away

    def remember_seating(self):
        self.swapped = False

    def advice(self):
        return self.advised


def scripted_cameras(setup, clock, delay=0.0):
    readings = {}

    class Reader:
        def read(self, window, candidates, **_):
            return readings[window]

    rigs = [
        CameraRig(ScriptedFeed(clock, len(seats), readings), seats, delay)
        for seats in setup.seats_by_camera().values()
    ]
    return Cameras(tuple(rigs), lambda profile: Reader())


def keys_for(live, seat, skill):
    """The presses that the map on screen gives for a skill."""
    player = live.players[seat]
    [(page, place)] = [(n, page.index(skill)) for n, page in enumerate(player.chooser.pages) if skill in page]
    return (player.block.turn[page - 1] if page else "") + player.block.choose[place]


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
            player = self.live.players[seat]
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

    def __init__(self, seats, mode="standard", *, delay=0.0, resumed=None, **details):
        self.now, self.verdicts = 1000.0, []
        setup = setup_for(seats, mode, **details)
        self.series = MatchSeries(setup, scripted_cameras(setup, lambda: self.now, delay), resumed)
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
        self.series = MatchSeries(setup, scripted_cameras(setup, lambda: self.now))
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

    def raise_hands(self, *wrists, place=0):
        """Holds them up for long enough, then drops them."""
        feed = self.feed
        self.wait(0.1)
        feed.raised[place] = wrists
        self.wait(1.1)
        feed.raised[place] = ()
        self.wait(0.1)
