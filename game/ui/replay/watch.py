"""Plays a match again, with its own animation and sound."""

from collections import deque
from typing import get_args

from assets.text import text
from game.play.last_rounds import LastRounds
from game.rules import Match
from game.storage.settings import VideoNames
from game.ui.audio.mixing import Part
from game.ui.audio.player import SILENCE
from game.ui.drawing.canvas import Canvas
from game.ui.drawing.layout import BACK, FOOTER, STAGE, Box
from game.ui.drawing.theme import LINE, MUTED, SMALL
from game.ui.film.filming import MOST_ROUNDS, playback_of
from game.ui.replay.saving import ConsentScene, save_video
from game.ui.replay.scene import ReplayScene
from game.ui.toolkit.app import App
from game.ui.toolkit.scene import Scene
from game.ui.toolkit.widgets import Button, Choice, Slider, Widget

LEAD_IN_S = 0.3
SOUND_AHEAD_S = 1.0
"""More than any output's delay."""
_SCREEN = Box(FOOTER.x, 14, FOOTER.width, 552).fit(STAGE.width / STAGE.height)
_PLAY, _BESIDE_PLAY = FOOTER.moved(0, -64).cut_left(BACK.width, 24)
_NAMES, _ROUND = _BESIDE_PLAY.cut_right(400)
_WAYS = FOOTER.cut_left(BACK.width, 24)[1].columns(3)[::-1]


class WatchScene(Scene):
    animated = True
    music = SILENCE

    def __init__(
        self, app: App, match: Match, seat: int | None = None, seen: LastRounds | None = None
    ) -> None:
        """`seat` is whom the coach would review. `seen` can be saved with consent."""
        super().__init__(app)
        self._match = match
        self._seat = seat
        self._seen = seen
        self._playback = playback_of(match, names=app.settings.video_names)
        self._sound: list[Part] | None = None
        self.load(self._playback.parts if len(match.rounds) <= MOST_ROUNDS else list, self._take_sound)
        self._to_come: deque[Part] = deque()
        self.time = 0.0
        self.playing = bool(match.rounds)
        self._zero: float | None = None
        """When the first clap would be heard. None until the sound is ready, and while paused."""

    def update(self, now: float) -> None:
        if self.playing and self._zero is None and self._sound is not None:
            self._zero = now + LEAD_IN_S - self.time
            self._to_come = deque(part for part in self._sound if part.time >= self.time)
        if self._zero is None:
            return
        self.time = min(max(self.time, now - self._zero), self._playback.duration)
        while self._to_come and self._to_come[0].time < self.time + SOUND_AHEAD_S:
            self.app.sound.perform(self._to_come.popleft(), self._zero)
        if self.time == self._playback.duration:
            self._pause()

    def _take_sound(self, parts: list[Part]) -> None:
        self._sound = parts

    def leave(self) -> None:
        self._pause()

    def on_scroll(self, steps: int) -> None:
        self._go_to(self._number + steps)

    def draw(self, canvas: Canvas) -> None:
        if not self._match.rounds:
            canvas.text(text("history.no_rounds"), _SCREEN, colour=MUTED, align="centre")
            return
        with canvas.clipped(_SCREEN):
            self._playback.draw(canvas.zoomed(_SCREEN.width / STAGE.width, (_SCREEN.x, _SCREEN.y)), self.time)
        canvas.lines([_SCREEN.at(*corner) for corner in ((0, 0), (1, 0), (1, 1), (0, 1))], LINE, closed=True)

    def widgets(self) -> list[Widget]:
        app, match, rounds = self.app, self._match, len(self._match.rounds)
        if not rounds:
            return [self.back_button()]
        names = {shown: text(f"export.names.{shown}") for shown in get_args(VideoNames)}
        ways = {
            "export.coach": lambda: app.push(ReplayScene(app, match, self._seat, self._number)),
            "export.save": lambda: save_video(app, match),
        }
        if seen := self._seen:
            ways["export.with_picture"] = lambda: app.push(ConsentScene(app, match, seen))
        return [
            Button(
                _PLAY,
                text("export.pause" if self.playing else "export.play"),
                self._pause if self.playing else self._play,
            ),
            Slider(
                _ROUND,
                text("history.round.label"),
                self._number,
                range(1, rounds + 1),
                self._go_to,
                f"{self._number} / {rounds}",
            ),
            Choice(_NAMES, text("export.names.label"), names, app.settings.video_names, self._show_names),
            *(
                Button(box, text(key), action, size=SMALL + 3)
                for box, (key, action) in zip(_WAYS, ways.items(), strict=False)
            ),
            self.back_button(),
        ]

    @property
    def _number(self) -> int:
        return self._playback.round_at(self.time) + 1

    def _show_names(self, shown: VideoNames) -> None:
        self.app.change_settings(video_names=shown)
        self._playback = playback_of(self._match, names=shown)

    def _play(self) -> None:
        self.playing = True
        if self.time == self._playback.duration:
            self.time = 0.0

    def _pause(self) -> None:
        self.playing, self._zero = False, None
        self.app.sound.cancel()

    def _go_to(self, number: int) -> None:
        if 1 <= number <= len(self._match.rounds):
            self._pause()
            self.time, self.playing = self._playback.start_of(number - 1), True
