"""What every tab of Versus shares: the tabs, the options and Start, which has the focus."""

from collections.abc import Callable
from functools import partial
from typing import Any

from assets.text import text
from game.bots import LEVELS
from game.narration import level_about, level_name, mode_about, mode_label, rules_name
from game.play.setup import MOST_AT_THE_KEYS, SERIES_LENGTHS, SeatKind
from game.rules import MODES
from game.ui.drawing.canvas import Canvas
from game.ui.drawing.layout import CONTENT, HEADER, NEXT, Box
from game.ui.drawing.theme import GOLD, LARGE, MUTED
from game.ui.match_setup.draft import Draft
from game.ui.match_setup.sheets import MoreSheet, bound
from game.ui.screens import camera_names, open_screen
from game.ui.toolkit.app import App
from game.ui.toolkit.forms import AUTO, Row, column
from game.ui.toolkit.scene import Scene
from game.ui.toolkit.widgets import Button, Choice, Tile, Widget, worded

TABS = ("computer", "friend", "rooms", "tournament")
"""Each is the name of a screen, which is opened with the draft, and of its wording under `setup.tab`."""
_OPTIONS, PLAYERS = CONTENT.cut_right(440, 24)
_TABS = HEADER.cut_right(920)[0].inset(0, 4)


class VersusScene(Scene):
    """A tab adds who plays, in `PLAYERS`, and says what Start does."""

    def __init__(self, app: App, draft: Draft, way: str) -> None:
        super().__init__(app)
        self.draft = draft
        draft.turn_to(way)
        self.load(camera_names, draft.found_cameras)

    def start(self) -> None:
        raise NotImplementedError

    def start_button(self) -> Button:
        return Button(
            NEXT, text("setup.start"), self._remember_and_start, primary=True, size=LARGE, key="start"
        )

    def players(self) -> list[Widget]:
        raise NotImplementedError

    def draw(self, canvas: Canvas) -> None:
        canvas.heading(text("menu.versus.label"))

    def widgets(self) -> list[Widget]:
        tabs = Row(*map(self._tab, TABS)).place(_TABS, 8)
        return [self.start_button(), self.back_button(), *tabs, *self.players(), *self._options()]

    def _tab(self, tab: str) -> Widget:
        chosen, words = tab == self.draft.way, worded(f"setup.tab.{tab}")

        def paint(canvas: Canvas, box: Box) -> None:
            colour = GOLD if chosen else MUTED
            canvas.text(words["label"], box.inset(10, 4), LARGE, colour, align="centre", bold=True)
            if chosen:
                canvas.fill(box.inset(14, 3).cut_bottom(4)[0], GOLD)

        return Tile(AUTO, action=partial(self._open_tab, tab), paint=paint, selected=chosen, key=tab, **words)

    def _remember_and_start(self) -> None:
        self.start()
        self.app.change_settings(**self.draft.to_remember())

    def _open_tab(self, tab: str) -> None:
        open_screen(self.app, tab, self.draft)
        if isinstance(self.app.scene, VersusScene):
            self.app.scene.focus.go_to(tab)
            self.app.remove(self)

    def _options(self) -> list[Widget]:
        draft, setup = self.draft, self.draft.setup
        modes = {mode: mode_label(mode) for mode in MODES if setup.rules.mode(mode).skills}
        lengths = {count: text("setup.best_of.value", count=count) for count in SERIES_LENGTHS}
        lengths[1] = text("setup.best_of.single")
        rules = text("setup.rules.label", name=rules_name(setup.rules))
        rare = [text("setup.tempo.value", bpm=round(setup.bpm))]
        if setup.practice and draft.way != "tournament":
            rare.append(text("setup.practice.label"))
        if setup.learnt_only:
            rare.append(text("journey.learnt_only.label"))
        mode: dict[str, Any] = {
            "label": text("setup.field.mode"),
            "hint": mode_about(setup.mode, setup.rules),
        }
        shelf = {"label": text("rule_editor.shelf"), "hint": text("setup.rules.hint")}
        choose_rules = partial(open_screen, self.app, "rule_sets", setup.rules, draft.choose_rules)
        more = worded("setup.more")
        rows = [
            self._controls(),
            self._level(),
            Choice(options=modes, **bound(draft, "mode", mode)),
            Choice(options=lengths, **bound(draft, "best_of", worded("setup.best_of"))),
            _link(rules, choose_rules, shelf),
            _link(
                " · ".join([more["label"], *rare]), lambda: self.app.push(MoreSheet(self.app, draft)), more
            ),
        ]
        return column(_OPTIONS, rows, height=PLAYERS.height)

    def _controls(self) -> Widget | None:
        """For everyone at once. A seat's own sheet can mix cameras and keys."""
        kinds, none = {seat.kind for seat in self.draft.people}, self.draft.cameras == []
        if len(kinds) != 1 or len(self.draft.people) > MOST_AT_THE_KEYS:
            return None
        [kind] = kinds
        options = {each: text(f"setup.kind.{each}") for each in (SeatKind.CAMERA, SeatKind.KEYS)}
        label, hint = text("setup.field.kind"), text(f"setup.kind_about.{kind}")
        if none:
            options = {SeatKind.KEYS: text("setup.no_camera")}
        return Choice(
            AUTO, label, options, kind, self.draft.play_by, hint=hint, enabled=not none, key="controls"
        )

    def _level(self) -> Widget | None:
        levels = {seat.level for seat in self.draft.setup.seats if not seat.is_person}
        if len(levels) != 1:
            return None
        [level], options = levels, {level: level_name(level) for level in LEVELS}
        label, hint = text("setup.field.level"), level_about(level)
        return Choice(AUTO, label, options, level, self.draft.set_level, hint=hint, key="level")


def _link(shown: str, action: Callable[[], object], words: dict[str, Any]) -> Widget:
    """Returns a row that leads to another screen."""

    def paint(canvas: Canvas, box: Box) -> None:
        arrow, rest = box.inset(18, 4).cut_right(14)
        arrow = arrow.fit(0.5)
        canvas.text(shown, rest, elide=True)
        canvas.lines([arrow.at(0.2, 0.1), arrow.at(0.9, 0.5), arrow.at(0.2, 0.9)], GOLD, 3)

    return Tile(AUTO, action=action, paint=paint, key=words["label"], **words)


def open_versus(app: App) -> None:
    """Opens the tab that was used last."""
    draft = Draft(app.settings)
    open_screen(app, draft.way, draft)
