"""The match screen: it keeps the match going, sounds its beat, and opens the screens that interrupt it."""

import gc
from collections import deque
from collections.abc import Callable, Sequence

import pygame

from game.beat.bars import Bar
from game.beat.verdict import Verdict
from game.play.pauses import Pause, PauseReason
from game.play.series import MatchSeries
from game.play.take_back import correctable_seats, may_take_back
from game.play.view import MatchControls
from game.ui.audio.player import SILENCE
from game.ui.audio.sounds import RECIPES
from game.ui.drawing.canvas import Canvas
from game.ui.drawing.layout import Point
from game.ui.match.arena import Arena
from game.ui.match.correction import TakeBackScene
from game.ui.match.pause import PauseScene
from game.ui.match.ready import ReadyScene
from game.ui.match.result import ResultScene
from game.ui.match.warm_up import WarmUpScene, recall_guests, remember_guests, seats_due
from game.ui.stage.round_animation import RoundAnimation
from game.ui.stage.soundtrack import Band, sound_of, spoken_names
from game.ui.toolkit.app import App
from game.ui.toolkit.scene import Scene
from game.ui.toolkit.text_field import ENTER

BEFORE_THE_RESULT = 0.5
"""Seconds after the last round's show."""
MUSIC_AHEAD_S = 0.25


class MatchScene(Scene):
    animated = opaque = True
    music = SILENCE

    def __init__(
        self,
        app: App,
        series: MatchSeries,
        *,
        at_once: bool = False,
        watched: bool = True,
        listener: Callable[[Verdict], object] | None = None,
        featured: Sequence[str] = (),
    ) -> None:
        """`at_once` starts unasked, and leaves after a video. Unless `watched`, no result is shown.

        The `featured` skills are always among the reminders.
        """
        super().__init__(app)
        self.series = series
        self.at_once = at_once
        self._featured = featured
        self._set_the_stage()
        self._watched = watched
        self._listener = listener
        recall_guests(app, self.live)
        self._cold = seats_due(self.live)
        app.sound.prepare(RECIPES)

    @property
    def live(self) -> MatchControls:
        return self.series.live

    def update(self, now: float) -> None:
        live = self.live
        self.lateness = live.lateness
        if not live.pacing.interactive and (fault := live.cameras.breakdown):
            self.app.hand_over(self, lambda: _raise(fault))
        elif not live.started:
            self._get_ready()
        elif live.finished:
            self._wind_up(now)
        else:
            self._play(now)

    def draw(self, canvas: Canvas) -> None:
        self.arena.draw(canvas, self.app.now)

    def on_key(self, key: int) -> bool:
        if key in (pygame.K_SPACE, *ENTER):
            self.live.stop(Pause(PauseReason.ASKED))
        elif key == pygame.K_BACKSPACE and may_take_back(self.series.live):
            self._take_back()
        elif key == pygame.K_TAB:
            self.live.shift_marks()
        elif pygame.K_SPACE < key <= pygame.K_z:
            self.live.press(chr(key), self.app.now)
        return False

    def on_click(self, point: Point) -> None:
        self.live.stop(Pause(PauseReason.ASKED))

    def on_back(self) -> None:
        if not self.live.pacing.interactive or not self.live.started:
            self.go_away()
        else:
            self.live.stop(Pause(PauseReason.ASKED))

    def on_hands_up(self) -> None:
        # Players at a camera are heard by the match itself, which knows who asked.
        if not (self.live.at_cameras and self.live.started and self.live.pacing.interactive):
            self.on_back()

    def on_focus_lost(self) -> None:
        if self.live.people_here:
            self.live.stop(Pause(PauseReason.FOCUS))

    def leave(self) -> None:
        self.app.sound.cancel()

    def close(self) -> None:
        gc.unfreeze()
        remember_guests(self.app, self.live)
        self.series.close(for_later=True)

    def go_on(self, verdict: Verdict | None = None) -> None:
        """Back to the match from any screen above it, with a count-in. `verdict` is that of a correction."""
        self.app.unwind(self.app.scenes.index(self) + 1)
        if self.arena.live is not self.live:
            self._set_the_stage()
        while not self.arena.prepare(self.app.canvas):
            pass
        # A full collection would walk every loaded module's objects, and take several frames.
        gc.freeze()
        now = self.app.clock.now()
        if not self.live.finished:
            self.live.start(now)
        self.arena.show = None
        self._unplayed.clear()
        if verdict := verdict or self.live.unfinished:
            self._present(verdict, now)
        self._sound_the_beat()

    def go_away(self, *, for_later: bool = True) -> None:
        self.series.close(for_later=for_later)
        self.app.unwind(self.app.scenes.index(self))

    def result(self) -> Scene:
        """Returns the screen that follows the last round."""
        return ResultScene(self)

    def _take_back(self) -> None:
        self.live.stop(Pause(PauseReason.ASKED))
        if self.live.pause or self.live.finished:
            self.app.push(self.result() if self.live.finished else PauseScene(self))
            self.app.push(TakeBackScene(self))

    def _set_the_stage(self) -> None:
        state = self.live.state
        self.arena = Arena(self.live, gesture_strip=self.app.settings.gesture_strip, featured=self._featured)
        self._band = Band(self.live.match.start, self.arena.stage.lineup.place)
        self._unplayed: deque[float] = deque()
        self.app.sound.learn_words(spoken_names(state.skills, state.rules))

    def _get_ready(self) -> None:
        live = self.live
        prepared = self.arena.prepare(self.app.canvas)
        cold, self._cold = self._cold, []
        if cold:
            self.app.push(WarmUpScene(self, cold))
        elif live.pacing.interactive and (live.at_cameras or (live.people_here and not self.at_once)):
            self.app.push(ReadyScene(self))
        elif prepared and live.cameras.ready:
            self.go_on()

    def _play(self, now: float) -> None:
        live = self.live
        if verdict := live.update(now):
            self._present(verdict, now)
        else:
            self.arena.advice.think()
            self._play_music(now)
        self._sound_the_beat()
        if pause := live.pause:
            self.app.push(PauseScene(self))
            if pause.reason is PauseReason.ASKED and pause.seat in correctable_seats(self.series.live):
                self.app.push(TakeBackScene(self, pause.seat))

    def _present(self, verdict: Verdict, now: float) -> None:
        live = self.live
        turn = live.turn_at(now)
        bar = turn.bar if turn else Bar(now - 1, 60 / live.bpm)
        show = self.arena.show = RoundAnimation(verdict, live.names, now, bar.beat_length, live.state.rules)
        for part in sound_of(show, bar, self.app.sound.voice):
            self.app.sound.perform(part)
        if self._listener:
            self._listener(verdict)

    def _sound_the_beat(self) -> None:
        for cue in self.live.take_cues():
            self.app.sound.schedule(cue.click.value, cue.time)
            self._unplayed.append(cue.time)

    def _play_music(self, now: float) -> None:
        """A beat at a time, shortly before it is due."""
        due = self._unplayed and self.app.clock.play_time(self._unplayed[0]) < now + MUSIC_AHEAD_S
        if due and (turn := self.live.turn_at(self._unplayed[0])):
            self.app.sound.perform(self._band.play(self._unplayed.popleft(), turn.bar, self.live.state))

    def _wind_up(self, now: float) -> None:
        self.live.keep_footage()
        show = self.arena.show
        if not self._watched:
            self.go_away()
        elif show is None or now > show.end + BEFORE_THE_RESULT:
            self.app.push(self.result())


def _raise(error: Exception) -> None:
    raise error
