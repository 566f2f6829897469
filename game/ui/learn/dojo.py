"""The dojo: the gesture book, and the way from each page to practising or recording its gesture."""

from collections.abc import Callable
from functools import partial

from assets.text import text
from game.learn.book import entries_of
from game.learn.own_gesture import reset, reset_with
from game.learn.profile_editor import ProfileEditor
from game.narration import gesture_name, listing, rules_name
from game.rules import EPIRUS_1, EPIRUS_2, HIDDEN_SKILLS, RULE_SETS, RuleSet
from game.rules.skills import TAUGHT
from game.storage.profiles import (
    PlayerRef,
    Profile,
    load_profile,
    profile_names,
)
from game.storage.rule_sets import kept_rules
from game.ui.drawing.canvas import Canvas
from game.ui.drawing.layout import CONTENT, FOOTER, HEADER
from game.ui.drawing.theme import SMALL
from game.ui.learn.book import draw_page, draw_tile
from game.ui.learn.lessons import Lessons
from game.ui.learn.practice import PracticeScene
from game.ui.match_setup.people import ask_for_player
from game.ui.screens import open_screen
from game.ui.toolkit.app import App
from game.ui.toolkit.dialogs import confirm
from game.ui.toolkit.forms import AUTO, Row
from game.ui.toolkit.pages import Pages
from game.ui.toolkit.scene import Scene
from game.ui.toolkit.widgets import Button, Choice, Tile, Widget, worded

_GRID, _RIGHT = CONTENT.cut_left(580, 16)
_ACTIONS, _PAGE = _RIGHT.cut_bottom(44, 8)
_COLUMNS = 6
_TILES = _GRID.grid(_COLUMNS, 7, 5)
_SONGS = HEADER.inset(0, 6).cut_right(260)[0]
_RULES = _GRID.moved(0, _SONGS.y - _GRID.y).cut_top(_SONGS.height)[0].cut_right(360)[0]
_WHO = FOOTER.cut_right(260)[0]
_PICTURE_INTERVAL = 0.06
"""Seconds. The picture needs no more frames than this, and the rest of the page stands still."""


class DojoScene(Scene):
    def __init__(self, app: App, profile: Profile | None = None) -> None:
        super().__init__(app)
        self.editor = ProfileEditor(profile, EPIRUS_2)
        self._pages = Pages()
        self._names = profile_names()
        if not profile and len(self._names) == 1:
            self.load(partial(load_profile, self._names[0]), self._take_profile)
        self._drawn_at = app.now
        self._rule_sets = [*(each for each in RULE_SETS.values() if each != EPIRUS_1), *kept_rules().values()]
        self._choose_rules(EPIRUS_2)
        self._turned_at: float = app.now + _PICTURE_INTERVAL  # The first frame has the whole book to paint.

    def update(self, now: float) -> None:
        if now - self._drawn_at >= _PICTURE_INTERVAL:
            self._drawn_at = now
            self.app.redraw()

    def draw(self, canvas: Canvas) -> None:
        canvas.heading(text("menu.dojo.label"))
        draw_page(
            canvas, _PAGE, self._entry, self.editor.profile, self.editor.rules, self.app.now - self._turned_at
        )

    def widgets(self) -> list[Widget]:
        profile, rules = self.editor.profile, self.editor.rules
        sets = {each: rules_name(each) for each in self._rule_sets}
        people = {"": text("setup.guest")} | {name: name for name in self._names}
        return [
            *self._tiles(),
            *self._actions(),
            Button(
                _SONGS, text("menu.songs.label"), self._open_songs, primary=True, hint=text("menu.songs.hint")
            ),
            Choice(_WHO, "", people, profile.name, self._choose_profile, hint=text("learn.dojo.who")),
            Choice(_RULES, "", sets, rules, self._choose_rules, hint=text("rules.in_the_dojo")),
            self.back_button(),
        ]

    def _tiles(self) -> list[Widget]:
        profile, rules = self.editor.profile, self.editor.rules
        boxes = _TILES[:-_COLUMNS] if len(self._entries) > len(_TILES) else _TILES
        tiles = [
            Tile(
                box,
                gesture_name(entry, rules),
                partial(self._turn_to, entry),
                partial(draw_tile, entry, profile, rules),
                selected=entry == self._entry,
            )
            for box, entry in self._pages.place(self._entries, boxes)
        ]
        return [*tiles, *self._pages.pager(_GRID.cut_bottom(_TILES[-1].height)[0])]

    def _actions(self) -> list[Widget]:
        entry, profile = self._entry, self.editor.profile
        actions: dict[str, Callable[[], object]] = {
            "practise": lambda: self.app.push(PracticeScene(self.app, self.editor, entry)),
            "calibrate": lambda: self._with_profile(lambda lessons: lessons.rerecord([entry])),
            "own": lambda: self._with_profile(lambda lessons: lessons.bind(entry)),
            "reset": self._ask_to_reset,
        }
        made = entry in profile.samples or not (entry in HIDDEN_SKILLS or entry.startswith(TAUGHT))
        able = {"own": entry not in HIDDEN_SKILLS, "reset": entry in profile.samples}
        buttons = (
            Button(
                AUTO,
                action=action,
                size=SMALL + 2,
                enabled=able.get(name, made),
                **worded(f"learn.dojo.{name}"),
            )
            for name, action in actions.items()
        )
        return Row(*buttons).place(_ACTIONS, 8)

    def _turn_to(self, entry: str) -> None:
        self._entry, self._turned_at = entry, self.app.now

    def _choose_rules(self, rules: RuleSet) -> None:
        self.editor.rules, self._entries = rules, entries_of(rules)
        self._pages.show(0)
        self._turn_to(self._entries[0])

    def _open_songs(self) -> None:
        open_screen(self.app, "songs", self.editor)

    def _choose_profile(self, name: str) -> None:
        self._take_profile(load_profile(name) if name else None)

    def _take_profile(self, profile: Profile | None) -> None:
        self.editor = ProfileEditor(profile, self.editor.rules)

    def _with_profile(self, begin: Callable[[Lessons], object]) -> None:
        """A guest has nowhere to keep a recording, and is first asked for a name."""

        def named(player: PlayerRef) -> None:
            self._take_profile(load_profile(player))
            self._names = profile_names()
            begin(Lessons(self.app, self.editor))

        if self.editor.guest:
            ask_for_player(self.app, named, text("learn.dojo.needs_profile"))
        else:
            begin(Lessons(self.app, self.editor))

    def _ask_to_reset(self) -> None:
        gesture, name = self._entry, gesture_name(self._entry, self.editor.rules)

        def forget() -> None:
            self.editor.change(lambda profile: reset(profile, gesture))
            self.editor.flush()

        title, message, label = (
            text(f"learn.dojo.reset.{key}", gesture=name) for key in ("title", "message", "label")
        )
        if others := reset_with(self.editor.profile, gesture):
            names = listing(gesture_name(other, self.editor.rules) for other in others)
            message += "\n" + text("learn.dojo.reset.others", gesture=name, others=names)
        confirm(
            self.app, title, message, forget, label=label, icon=self.editor.rules.look_of_gesture(gesture)
        )
