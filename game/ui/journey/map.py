"""The map, from which every chapter that has been reached can be visited."""

import math
from collections.abc import Callable
from dataclasses import dataclass
from functools import partial

from assets.text import text
from game.journey.chapters import CHAPTERS, Chapter, Star
from game.journey.player import JourneyPlayer
from game.journey.progress import MOST_STARS, ChapterRecord
from game.narration import book_name, listing
from game.rules import HIDDEN_SKILLS
from game.ui.art.cast import Act, draw_character, draw_face
from game.ui.art.icons import draw_glyph
from game.ui.art.lettering import draw_slab, shout
from game.ui.drawing.canvas import Canvas
from game.ui.drawing.layout import HEADER, NEXT, Box
from game.ui.drawing.theme import BODY, CHALK, CYAN, FADED, GOLD, HEADING, INK, LARGE, PANEL, RED, ROW
from game.ui.journey.chapter import ChapterScene
from game.ui.journey.ending import EndingScene
from game.ui.journey.marks import draw_star
from game.ui.journey.player import PlayerScene
from game.ui.journey.scenery import STOPS, draw_map
from game.ui.journey.secrets import SecretsScene
from game.ui.toolkit.app import App
from game.ui.toolkit.scene import Scene
from game.ui.toolkit.widgets import Button, Tile, Widget

_PLAYER, _REST = HEADER.inset(0, (HEADER.height - ROW) / 2).cut_right(260)
_SECRETS, _REST = _REST.cut_right(240)
_STARS = _REST.cut_right(170)[0]
_SIGN_WIDTH, _SIGN_HEIGHT, _FIGURE = 244, 42, 128


@dataclass
class _Stop(Widget):
    chapter: Chapter
    record: ChapterRecord
    is_current: bool
    cheering: bool
    seconds: float
    action: Callable[[], object]

    def press(self) -> None:
        self.action()

    def draw(self, canvas: Canvas, focused: bool) -> None:
        sign = self.box.cut_bottom(_SIGN_HEIGHT)[0]
        if self.enabled:
            self._draw_rivals(canvas, sign, focused)
        plain = RED if self.is_current else PANEL
        draw_slab(canvas, sign, GOLD if focused else plain)
        ink = INK if focused else CHALK if self.enabled else FADED
        stars, words = sign.inset(14, 4).cut_right(72, 4)
        name = self.chapter.opponent if self.enabled else self.chapter.words("place")
        canvas.text(
            f"{self.chapter.number}  {name}",
            words if self.enabled else sign.inset(14, 4),
            BODY,
            ink,
            bold=True,
        )
        for star, cell in zip(Star, stars.columns(len(Star), 0), strict=True):
            if self.enabled:
                draw_star(canvas, cell.centre, 10, star in self.record.stars)

    def _draw_rivals(self, canvas: Canvas, sign: Box, focused: bool) -> None:
        act = Act(beat=self.seconds * self.chapter.bpm / 60) if focused or self.is_current else Act()
        if self.cheering:
            act = Act(mood="cheer", since=self.seconds + self.chapter.number / 4)
        with canvas.clipped(Box(sign.x - 60, sign.y - 170, sign.width + 120, 176)):
            for place, rival in enumerate(self.chapter.rivals):
                figure = Box(sign.x - 20 + 62 * place, sign.y + 6 - _FIGURE, _FIGURE, _FIGURE)
                draw_character(canvas, figure, rival.character, act)


class MapScene(Scene):
    animated = opaque = True
    music = "map"

    def __init__(self, app: App, player: JourneyPlayer) -> None:
        super().__init__(app)
        self.player = player

    def enter(self) -> None:
        self.focus.go_to()

    def close(self) -> None:
        self.player.editor.flush()

    def draw(self, canvas: Canvas) -> None:
        progress = self.player.progress
        finished = progress.has_won(CHAPTERS[-1])
        draw_map(canvas, progress.current.number)
        canvas.heading(text("journey.finished" if finished else "journey.title"))
        star, count = _STARS.cut_left(44, 0)
        draw_star(canvas, star.centre, 19)
        shout(canvas, f"{progress.stars}/{MOST_STARS}", count, HEADING, GOLD)
        x, y = STOPS[progress.current.number - 1]
        self._draw_pin(canvas, (x + 128, y - 26 - 8 * abs(math.sin(self.app.now * 3))))

    def widgets(self) -> list[Widget]:
        progress = self.player.progress
        current = progress.current
        secrets = text("journey.secrets.count", found=len(progress.secrets), all=len(HIDDEN_SKILLS))
        if progress.has_won(CHAPTERS[-1]):
            go_on = Button(
                NEXT,
                text("journey.ending.again"),
                self._open_ending,
                True,
                LARGE,
                hint=text("journey.ending.hint"),
            )
        else:
            label = text("journey.go_on", number=current.number)
            go_on = Button(NEXT, label, partial(self._visit, current), True, LARGE, hint=_about(current))
        return [
            go_on,
            *map(self._stop, CHAPTERS),
            Button(_SECRETS, secrets, self._open_secrets, hint=text("journey.secrets.hint")),
            Tile(
                _PLAYER,
                text("journey.you.title"),
                self._open_player,
                self._paint_player,
                hint=text("journey.you.hint"),
            ),
            self.back_button(),
        ]

    def _stop(self, chapter: Chapter) -> Widget:
        progress, (x, y) = self.player.progress, STOPS[chapter.number - 1]
        return _Stop(
            Box(x - _SIGN_WIDTH / 2, y + _SIGN_HEIGHT / 2 - 156, _SIGN_WIDTH, 156),
            chapter.title,
            chapter,
            progress.of(chapter),
            chapter is progress.current and not progress.has_won(chapter),
            progress.has_won(CHAPTERS[-1]),
            self.app.now,
            partial(self._visit, chapter),
            enabled=progress.is_open(chapter),
            hint=_about(chapter),
        )

    def _draw_pin(self, canvas: Canvas, tip: tuple[float, float]) -> None:
        x, y = tip
        for reach, colour in ((4, INK), (0, CYAN)):
            canvas.polygon([(x - 18 - reach, y - 28), (x + 18 + reach, y - 28), (x, y + 1.5 * reach)], colour)
            canvas.circle((x, y - 48), 32 + reach, colour)
        draw_face(canvas, Box.around((x, y - 50), 58), self.player.look, flipped=True)

    def _paint_player(self, canvas: Canvas, box: Box) -> None:
        face, rest = box.inset(10, 3).cut_left(46, 8)
        how, name = rest.cut_right(32, 6)
        draw_face(canvas, face, self.player.look)
        canvas.text(self.player.profile.name, name, bold=True, elide=True)
        draw_glyph(canvas, "keys" if self.player.progress.by_keys else "camera", how, CYAN)

    def _visit(self, chapter: Chapter) -> None:
        # Matches add to the profile too, and the lessons should know what they added.
        self.player.reload()
        self.app.push(ChapterScene(self.app, self.player, chapter))

    def _open_ending(self) -> None:
        self.app.push(EndingScene(self.app, self.player))

    def _open_secrets(self) -> None:
        self.app.push(SecretsScene(self.app, self.player.progress))

    def _open_player(self) -> None:
        self.app.push(PlayerScene(self.app, self.player))


def _about(chapter: Chapter) -> str:
    return text(
        "journey.teaches", place=chapter.words("place"), skills=listing(map(book_name, chapter.teaches))
    )
