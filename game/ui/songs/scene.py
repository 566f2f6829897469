"""The screen of a song: it keeps the song going, pauses it, and opens its result."""

import gc
from collections.abc import Callable, Iterator, Sequence
from typing import Protocol

import pygame

from assets.text import text
from game.background import work_through
from game.camera.rig import CameraRig
from game.learn.profile_editor import ProfileEditor
from game.play.cameras import Cameras
from game.songs.headless import check_trackers, follow_video
from game.songs.performance import Judged, Performance
from game.songs.performers import KeysPerformer, performers_for
from game.songs.records import records_of
from game.songs.results import Result, conclude
from game.songs.shelf import Song
from game.ui.audio.sounds import RECIPES
from game.ui.camera.camera_scene import CameraScene, draw_caption
from game.ui.camera.name_tags import draw_name_tags
from game.ui.drawing.canvas import Canvas
from game.ui.drawing.layout import BACK, NEXT
from game.ui.drawing.theme import CHALK, INK
from game.ui.learn.course import SETTLING
from game.ui.songs.band import SongBand
from game.ui.songs.result import SongResultScene
from game.ui.songs.view import CAPTION, FOOT, PICTURE, SongView
from game.ui.toolkit.app import App
from game.ui.toolkit.text_field import ENTER
from game.ui.toolkit.widgets import Button, Widget

WARMING_S = 0.02
"""Of each frame before the song."""


class Listener(Protocol):
    def judged(self, judged: Judged) -> None: ...
    def concluded(self, results: list[Result]) -> None: ...


class SongScene(CameraScene):
    opaque = True

    def __init__(
        self,
        app: App,
        song: Song,
        editors: Sequence[ProfileEditor],
        rig: CameraRig | None = None,
        *,
        keys: bool = False,
        video: bool = False,
        listener: Listener | None = None,
    ) -> None:
        """`editors` are the players' by seat. A `video` in the rig is never paused, and is played once."""
        for editor in editors:
            records_of(editor.profile)  # Scores that could not be added to are refused before the song.
        self.seats = tuple(range(len(editors)))
        super().__init__(app, rig)
        if rig:
            app.cameras.adopt(rig)
        self.song = song
        self.paused = False
        self.performance: Performance | None = None
        self._editors = editors
        self.keys = keys
        self._video = video
        self._listener = listener
        self._concluded = False
        app.sound.prepare(RECIPES)

    def update(self, now: float) -> None:
        if self.keys:
            self._play(now, None)
        else:
            super().update(now)

    def watch(self, now: float, rig: CameraRig) -> None:
        self.lateness = rig.feed.lateness
        if self._video and Cameras((rig,)).breakdown:
            self.app.hand_over(self, lambda: check_trackers(rig))
        else:
            self._play(now, rig)

    def by_keys(self) -> Callable[[], object]:
        def use_keys() -> None:
            self.keys = True

        return use_keys

    def play_again(self, song: Song | None = None) -> None:
        """From the start, or with another song. The screens above this one are closed."""
        self._conclude()
        self.app.unwind(self.app.scenes.index(self) + 1)
        self.song, self.performance, self.paused = song or self.song, None, False

    def go_away(self) -> None:
        self.app.unwind(self.app.scenes.index(self))

    def draw(self, canvas: Canvas) -> None:
        if self.performance is None:
            canvas.backdrop()
            canvas.heading(self.song.chart.title)
            return
        self._song_view.draw(canvas, self.app.now)
        if not self.keys:
            self.draw_camera(canvas, PICTURE)
            if len(self.seats) > 1:
                draw_name_tags(canvas, PICTURE, self._song_view.names)
        if self.paused:
            canvas.fill(FOOT, INK)
        if caption := self._caption(self.performance):
            draw_caption(canvas, CAPTION, caption, CHALK)

    def widgets(self) -> list[Widget]:
        if not self.paused:
            return []
        return [
            Button(NEXT, text("learn.go_on"), self._go_on, primary=True),
            Button(BACK, text("learn.stop"), self._finish),
        ]

    def on_key(self, key: int) -> bool:
        if self.paused or self.performance is None:
            return False
        if key in (pygame.K_SPACE, *ENTER):
            self._pause()
        elif pygame.K_SPACE < key <= pygame.K_z and self.performance.running:
            for performer in self.performance.performers:
                if isinstance(performer, KeysPerformer):
                    performer.press(chr(key), self.app.now)
        return key != pygame.K_ESCAPE

    def on_click(self, point: object) -> None:
        self._pause()

    def on_back(self) -> None:
        if self.paused or self._video or not (self.performance and self.performance.running):
            self._finish()
        else:
            self._pause()

    def on_hands_up(self) -> None:
        if self.paused:
            self._go_on()
        else:
            self._pause()

    def on_focus_lost(self) -> None:
        # A question about the camera's permission takes the focus before there is a beat to stop.
        if self.performance and self.performance.running:
            self._pause()

    def leave(self) -> None:
        self._stop()

    def close(self) -> None:
        gc.unfreeze()
        self._conclude()
        super().close()

    def _set_up(self, rig: CameraRig | None) -> Performance:
        performers = performers_for(self._editors, self.song.rules, rig)
        performance = self.performance = Performance(self.song, performers, self.app.clock)
        self._song_view, self._band = SongView(performance), SongBand(self.app, performance)
        self._jobs: Iterator[Callable[[], object]] = self._song_view.warm_cache(self.app.canvas)
        self._unready_at, self._concluded = self.app.now, False
        return performance

    def _play(self, now: float, rig: CameraRig | None) -> None:
        performance = self.performance or self._set_up(rig)
        # While the beat runs, one raised hand may be a gesture.
        self.pointable = self.paused
        if not self._warm_up():
            return
        if self._video and rig:
            moves = follow_video(performance, rig, now)
        else:
            self._wait_for_players(performance, now)
            moves = performance.update(now)
        for judged in moves:
            self._song_view.tell(judged, now)
            self._band.answer(judged, now)
            if self._listener:
                self._listener.judged(judged)
        self._band.update(now)
        if performance.finished(now):
            self._finish()

    def _warm_up(self) -> bool:
        """Readies some more of the pictures and notes, and returns whether all are ready."""
        return work_through(self._jobs, WARMING_S)

    def _wait_for_players(self, performance: Performance, now: float) -> None:
        """The song stops while the camera cannot see someone, and counts in when they are back."""
        if performance.running and performance.scheduler.overslept(now):
            self._pause()
        elif not all(performer.ready for performer in performance.performers):
            self._stop()
            self._unready_at = now
        elif not (performance.running or self.paused) and now - self._unready_at >= SETTLING:
            # A full collection would walk every loaded module's objects, and take several frames.
            gc.freeze()
            performance.start(self.app.clock.now())

    def _caption(self, performance: Performance) -> str:
        if self._video:
            return ""
        if self.paused:
            return text("songs.paused")
        if not all(performer.ready for performer in performance.performers):
            return text("songs.waiting.both" if len(self.seats) > 1 else "songs.waiting.one")
        if performance.position(self.app.now) < performance.first_bar:
            return text("songs.how.keys" if self.keys else "songs.how.camera")
        return ""

    def _pause(self) -> None:
        if not self._video:
            self._stop()
            self.paused = True

    def _go_on(self) -> None:
        self.paused = False

    def _stop(self) -> None:
        if self.performance and self.performance.running:
            self.performance.stop()
            self._band.stop()

    def _conclude(self) -> list[Result]:
        if self.performance is None or self._concluded:
            return []
        finished = self.performance.finished(self.app.now)
        self._stop()
        self._concluded, results = True, conclude(self.performance)
        if self._listener and (finished or any(result.tally.judgements for result in results)):
            self._listener.concluded(results)
        return results

    def _finish(self) -> None:
        results = self._conclude()
        if any(result.tally.judgements for result in results):
            order = self._song_view.order
            again = None if self._video else self.play_again
            self.app.push(SongResultScene(self.app, self.song, results, order, again, self.go_away))
        else:
            self.go_away()
