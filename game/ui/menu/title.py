"""The first screen. It opens the camera only for a player who has agreed to that."""

import math
from collections.abc import Callable

from assets.text import current_language, text
from game.ui.art.cast import Act, draw_character
from game.ui.art.icons import draw_icon
from game.ui.art.strokes import polar
from game.ui.drawing.canvas import Canvas
from game.ui.drawing.layout import BACK, NEXT, STAGE, Box
from game.ui.drawing.theme import GOLD, HEADING, HUGE, INK, LARGE, RED, SMALL
from game.ui.menu.hands_free import MenuMirror, switch_hands_free
from game.ui.menu.settings import LANGUAGE_NAMES
from game.ui.menu.unfinished import ResumeOffer, UnfinishedScene, on_offer
from game.ui.screens import open_screen
from game.ui.stage.places import TABLE_EDGE
from game.ui.stage.scenery import AT_REST, draw_aura, draw_yard
from game.ui.toolkit.app import App
from game.ui.toolkit.dialogs import Dialog, DialogOption
from game.ui.toolkit.scene import Scene
from game.ui.toolkit.widgets import Button, Widget, worded

_TITLE = Box(80, 62, 480, 104)
_FIRST, _GRID = Box(80, 240, 460, 388).cut_top(68, 10)
_MIRROR = Box(600, 62, 632, 566)
_FOOT = STAGE.cut_bottom(84)[0]
_ARCH = (920, 384)
_ARCHED = (
    "ji",
    "gun",
    "guard",
    "tank",
    "bagua",
    "thunder",
    "mirror",
    "laser_sword",
    "skyfire",
    "taunt",
    "rod",
)
_GROUP = (
    ("nia", Act(mood="cheer", since=0.3), 0, 480),
    ("leilei", Act(gesture="gun"), -220, 320),
    ("yanyan", Act(gesture="guard"), 220, 320),
    ("doudou", Act(0.0), 16, 250),
)
"""From the back: who, doing what, how far from the middle, and how large."""
_QUIT = Box(_FIRST.x, BACK.y, 148, BACK.height)
_CREDITS, _LANGUAGE = NEXT.columns(2)


class MenuScene(Scene):
    def __init__(self, app: App) -> None:
        super().__init__(app)
        self._greeted = self._looked = self._can_resume = False
        self._mirror: MenuMirror | None = None

    def enter(self) -> None:
        self._looked = False

    def update(self, now: float) -> None:
        if self._looked:
            return
        self._looked = True
        self._can_resume = bool(on_offer())
        self.app.redraw()
        if not self._greeted:
            self._greeted = True
            self.app.go_hands_free()
            self._greet()

    def draw(self, canvas: Canvas) -> None:
        draw_yard(canvas, STAGE)
        canvas.fill(STAGE.cut_left(576)[0], INK, 200)
        if self.app.pointing.menu_rig:
            self._mirror = self._mirror or MenuMirror(self.app)
            self._mirror.draw(canvas, _MIRROR)
        else:
            _draw_poster(canvas)
        canvas.fill(_FOOT, INK)
        canvas.text(text("menu.logo"), _TITLE, HUGE, bold=True, shadow=True, shadow_colour=RED)
        canvas.text(text("menu.tagline"), Box(84, 174, 500, 40), LARGE, GOLD)

    def _entries(self) -> dict[str, Callable[[], object]]:
        """By the key of their wording. The first is the main way in, and ten more fit below it."""
        app = self.app
        return {
            "journey.entry": self._opener("journey"),
            "menu.play": self._opener("versus"),
            "club.pair": self._opener("pair"),
            "club.house": self._opener("tournaments"),
            "hands.on" if app.pointing.menu_rig else "hands.off": lambda: switch_hands_free(app),
            "menu.guide": self._opener("guide"),
            "menu.demo": self._opener("demo"),
            "menu.dojo": self._opener("dojo"),
            "menu.profiles": self._opener("profiles"),
            "menu.history": self._opener("history"),
            "menu.settings": self._opener("settings"),
        }

    def widgets(self) -> list[Widget]:
        main, *others = (
            Button(box, action=action, **worded(key))
            for box, (key, action) in zip(
                [_FIRST, *_GRID.grid(2, 5, 10)], self._entries().items(), strict=False
            )
        )
        main.primary, main.size = True, HEADING
        other = "zh" if current_language() == "en" else "en"
        resume = []
        if self._can_resume:
            main.box, beside = _FIRST.columns(2, 10)
            resume = [Button(beside, action=self._offer_resume, size=LARGE, **worded("menu.unfinished"))]
        return [
            main,
            *others,
            Button(_QUIT, action=self.app.quit, size=SMALL, **worded("menu.quit")),
            Button(_CREDITS, action=self._opener("credits"), size=SMALL, **worded("menu.credits")),
            Button(
                _LANGUAGE, LANGUAGE_NAMES[other], lambda: self.app.change_settings(language=other), size=SMALL
            ),
            *resume,
        ]

    def on_back(self) -> None:
        """One Escape too many must not close the game, so it only moves to Quit."""
        self.focus.index = [widget.label for widget in self.widgets()].index(text("menu.quit.label"))

    def _opener(self, name: str) -> Callable[[], None]:
        return lambda: open_screen(self.app, name)

    def _greet(self) -> None:
        if len(recordings := on_offer()) == 1:
            self.app.push(ResumeOffer(self.app, recordings[0]))
        elif not self.app.settings.first_run_done:
            self._offer_lesson()

    def _offer_resume(self) -> None:
        recordings = on_offer()
        self.app.push(
            ResumeOffer(self.app, recordings[0]) if len(recordings) == 1 else UnfinishedScene(self.app)
        )

    def _offer_lesson(self) -> None:
        answers: list[DialogOption] = [
            (text("menu.welcome.accept"), self._opener("first_lesson")),
            (text("menu.welcome.skip"), lambda: self.app.change_settings(first_run_done=True)),
        ]
        title, message = text("menu.welcome.title"), text("menu.welcome.message")
        self.app.push(Dialog(self.app, title, message, answers, icon="clap"))


def _draw_poster(canvas: Canvas) -> None:
    """Some of the cast, under an arch of skills."""
    with canvas.clipped(STAGE.cut_top(TABLE_EDGE)[0]):
        draw_aura(canvas, _ARCH, 236, GOLD, 3, AT_REST)
    for place, skill in enumerate(_ARCHED):
        angle = math.pi * (1.06 + 0.88 * place / (len(_ARCHED) - 1))
        draw_icon(canvas, skill, Box.around(polar(_ARCH, 318, angle), 60))
    for character, act, across, side in _GROUP:
        figure = Box(_ARCH[0] + across - side / 2, _FOOT.y - side, side, side)
        draw_character(canvas, figure, character, act, flipped=across > 0)
