"""The first screen. It opens the camera only for a player who has agreed to that."""

import math
from functools import partial

from assets.text import current_language, text
from game.ui.art.cast import Act, draw_character
from game.ui.art.icons import draw_icon
from game.ui.art.strokes import polar
from game.ui.drawing.canvas import Canvas
from game.ui.drawing.layout import BACK, NEXT, STAGE, Box
from game.ui.drawing.theme import GOLD, HEADING, HUGE, INK, LARGE, RED, SMALL
from game.ui.menu.hands_free import MenuMirror, switch_hands_free
from game.ui.menu.settings import LANGUAGE_NAMES
from game.ui.menu.unfinished import can_resume, offer_to_resume
from game.ui.screens import open_screen, preload
from game.ui.stage.places import TABLE_EDGE
from game.ui.stage.scenery import AT_REST, draw_aura, draw_yard
from game.ui.toolkit.app import App
from game.ui.toolkit.dialogs import Dialog, DialogOption
from game.ui.toolkit.forms import AUTO, Row, column
from game.ui.toolkit.scene import Scene
from game.ui.toolkit.widgets import Button, Widget, worded

_TITLE = Box(80, 62, 480, 104)
_WAYS = Box(80, 240, 460, 380)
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
_QUIT = Box(_WAYS.x, BACK.y, 148, BACK.height)


class MenuScene(Scene):
    def __init__(self, app: App, *, preloads: bool = False) -> None:
        """With `preloads`, the other screens are imported while the player looks at this one."""
        super().__init__(app)
        self._preloads = preloads
        self._greeted = self._looked = self._can_resume = False
        self._mirror: MenuMirror | None = None

    def enter(self) -> None:
        self._looked = False

    def update(self, now: float) -> None:
        if self._preloads and self._looked and self.app.canvas.written:
            self._preloads = False
            self.load(preload, lambda _: None)
        if self._looked:
            return
        self._looked, self._can_resume = True, can_resume()
        self.app.redraw()
        if not self._greeted:
            self._greeted, settings = True, self.app.settings
            last = "versus" if settings.last_way or settings.last_match else "journey"
            self.focus.go_to("resume" if self._can_resume else last)
            self.app.go_hands_free()
            if not (settings.first_run_done or self._can_resume):
                self._offer_lesson()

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

    def widgets(self) -> list[Widget]:
        app, other = self.app, "zh" if current_language() == "en" else "en"
        resume = Button(
            AUTO,
            action=partial(offer_to_resume, app),
            size=HEADING,
            key="resume",
            **worded("menu.unfinished"),
        )
        hands = worded("hands.on" if app.pointing.menu_rig else "hands.off")
        ways: list[Widget | Row] = [
            Button(
                AUTO,
                action=partial(open_screen, app, "journey"),
                size=HEADING,
                primary=True,
                key="journey",
                **worded("journey.entry"),
            ),
            *(self._link(name, HEADING) for name in ("versus", "practice")),
            Row(
                self._link("settings", LARGE),
                Button(AUTO, action=partial(switch_hands_free, app), key="hands", **hands),
            ),
        ]
        language = Button(
            AUTO,
            LANGUAGE_NAMES[other],
            lambda: app.change_settings(language=other),
            size=SMALL,
            key="language",
        )
        return [
            *column(_WAYS, [resume if self._can_resume else None, *ways], height=_WAYS.height),
            Button(_QUIT, action=app.quit, size=SMALL, key="quit", **worded("menu.quit")),
            *Row(self._link("credits", SMALL), language).place(NEXT),
        ]

    def on_back(self) -> None:
        """One Escape too many must not close the game, so it only moves to Quit."""
        self.focus.go_to("quit")

    def _link(self, name: str, size: float) -> Button:
        return Button(
            AUTO, action=partial(open_screen, self.app, name), size=size, key=name, **worded(f"menu.{name}")
        )

    def _offer_lesson(self) -> None:
        answers: list[DialogOption] = [
            (text("menu.welcome.accept"), partial(open_screen, self.app, "first_lesson")),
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
