"""The sound of a song: its clicks, and a tune that grows with the combo."""

from collections import deque

from game.beat.bars import BEATS_PER_BAR, Bar
from game.songs.performance import Judged, Performance
from game.ui.audio.mixing import effects
from game.ui.audio.music import Tension, music_of
from game.ui.audio.sounds import RECIPES
from game.ui.toolkit.app import App

MUSIC_AHEAD_S = 0.25
_COMBOS = {Tension.LAST_HP: 16, Tension.LOADED: 6, Tension.ARMED: 0}
"""The least for each."""


class SongBand:
    def __init__(self, app: App, performance: Performance) -> None:
        self._app = app
        self._performance = performance
        self._unplayed: deque[float] = deque()

    def update(self, now: float) -> None:
        """The music is made a beat at a time, shortly before it is due."""
        performance, sound = self._performance, self._app.sound
        for cue in performance.scheduler.take_cues():
            sound.schedule(cue.click.value, cue.time)
            self._unplayed.append(cue.time)
        if self._unplayed and self._app.clock.play_time(self._unplayed[0]) < now + MUSIC_AHEAD_S:
            time, chart = self._unplayed.popleft(), performance.song.chart
            number, beat = divmod(round(performance.position(time) * BEATS_PER_BAR), BEATS_PER_BAR)
            bar = Bar(time - beat * 60 / chart.bpm, 60 / chart.bpm)
            sound.perform(music_of(bar, beat, number, self._tension(number), chart.tune))

    def answer(self, judged: Judged, now: float) -> None:
        """A hit sounds as its skill does in a match."""
        move, turn = judged.judgement, self._performance.scheduler.bar_at(now)
        look = self._performance.song.rules.look_of_gesture(move.asked)
        name = "void" if not move.hit else look if look in RECIPES else "good"
        for part in effects([(name, now)], turn.bar) if turn else ():
            self._app.sound.perform(part)

    def stop(self) -> None:
        self._unplayed.clear()
        self._app.sound.cancel()

    def _tension(self, number: int) -> Tension:
        if number < self._performance.first_bar:
            return Tension.CALM
        combo = max(tally.combo for tally in self._performance.tallies)
        return next(tension for tension, least in _COMBOS.items() if combo >= least)
