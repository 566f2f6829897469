"""The profiles: making, calibrating, renaming, deleting, exporting and importing them."""

import math
from collections.abc import Callable, Iterable, Sequence
from functools import partial
from pathlib import Path

from assets.errors import UserError
from assets.text import text
from game.learn.calibration import BASICS, seconds_needed, still_to_do
from game.learn.profile_editor import ProfileEditor
from game.learn.rivals import ALL_GESTURES
from game.rules import EPIRUS_2
from game.storage import history, profiles
from game.storage.history import Record
from game.storage.profiles import LONGEST_NAME, Card, Profile
from game.ui.art.icons import draw_glyph, draw_icon
from game.ui.drawing.canvas import Canvas
from game.ui.drawing.layout import CONTENT, Box
from game.ui.drawing.theme import BODY, CHALK, GOLD, HEADING, LARGE, MUTED, ROW, SMALL
from game.ui.learn.dojo import DojoScene
from game.ui.learn.lessons import Lessons
from game.ui.match_setup.people import ask_for_player
from game.ui.profiles.transfer import Importer, ask_to_export
from game.ui.toolkit.app import App
from game.ui.toolkit.dialogs import Dialog, Prompt, confirm
from game.ui.toolkit.file_chooser import ask_for_file
from game.ui.toolkit.pages import Pages
from game.ui.toolkit.scene import Scene
from game.ui.toolkit.waiting import wait_for
from game.ui.toolkit.widgets import Button, Tile, Widget, worded

PAGE = 7
_SIDE, _PANEL = CONTENT.cut_left(380, 20)
_NEW, _ABOVE = _SIDE.cut_bottom(ROW, 10)
_PAGES, _LIST = _ABOVE.cut_bottom(40, 6)
_BUTTONS, _ABOUT = _PANEL.inset(24).cut_bottom(3 * ROW + 24, 12)


class ProfilesScene(Scene):
    def __init__(self, app: App) -> None:
        super().__init__(app)
        self._cards: dict[str, Card] | None = None
        """By name. None until they have been read."""
        self._problems: list[UserError] = []
        self._records: dict[str, Record] = {}
        self._chosen = ""
        self._profile: Profile | None = None
        """The chosen one with its landmarks, once they have been read."""
        self._pages = Pages()

    def enter(self) -> None:
        self.load(_list_players, self._take_list)
        # Apart, since a long history takes seconds to replay.
        self.load(history.records, self._take_records)

    def draw(self, canvas: Canvas) -> None:
        canvas.heading(text("menu.profiles.label"))
        canvas.panel(_PANEL)
        if card := self._card:
            _draw_profile(canvas, card, self._records.get(card.name))
        elif self._cards is not None:
            draw_glyph(canvas, "clap", Box.around(_PANEL.at(0.5, 0.3), 130), MUTED)
            words = Box.around(_PANEL.at(0.5, 0.66), _PANEL.width - 160, 190)
            canvas.text(text("learn.profiles.none"), words, LARGE, MUTED, align="centre", wrap=True)

    def widgets(self) -> list[Widget]:
        if self._cards is None:
            return [self.back_button()]
        new, bring_in = _NEW.columns(2)
        rows = self._rows(self._cards)
        return [
            *(self._actions(self._card) if self._card else []),
            Button(new, text("learn.profiles.new"), self._ask_for_name, primary=not self._cards),
            Button(bring_in, action=self._ask_for_file, **worded("learn.profiles.import")),
            self.back_button(),
            *self._pages.pager(_PAGES),
            *rows,
        ]

    def on_drop(self, path: Path) -> None:
        Importer(self.app, self._chosen, list(self._cards or ()), self._choose).open(path)

    @property
    def _card(self) -> Card | None:
        return (self._cards or {}).get(self._chosen)

    def _rows(self, names: Iterable[str]) -> list[Widget]:
        rows: list[tuple[str, Callable[[], object]]] = [
            *((name, partial(self._choose, name)) for name in names),
            *((text("learn.profiles.unusable"), partial(self._explain, each)) for each in self._problems),
        ]
        return [
            Tile(box, label, action, partial(_draw_row, label), selected=label == self._chosen)
            for box, (label, action) in self._pages.place(rows, _LIST.rows(PAGE, 6))
        ]

    def _actions(self, card: Card) -> list[Widget]:
        name, rest, whole = card.name, still_to_do(card), self._profile
        minutes = math.ceil(seconds_needed(len(rest)) / 60)
        more = "all" if len(rest) == len(ALL_GESTURES) else "rest"
        able = {
            "unlearn": bool(whole and (whole.played or whole.corrections)),
            "share": bool(whole and whole.own),
        }
        actions: dict[str, Callable[[], object]] = {
            "basics": partial(self._calibrate, name, BASICS),
            more: partial(self._calibrate, name, rest),
            "one": lambda: self.app.push(DojoScene(self.app, profiles.load_profile(name))),
            "unlearn": partial(self._ask_to_unlearn, name),
            "share": partial(ask_to_export, self.app, name, poses_only=True),
            "rename": partial(self._ask_to_rename, name),
            "export": partial(ask_to_export, self.app, name),
            "delete": partial(self._ask_to_delete, name),
        }
        return [
            Button(
                box,
                action=action,
                enabled=able.get(key, True),
                **worded(f"learn.profiles.{key}", minutes=minutes),
            )
            for box, (key, action) in zip(_BUTTONS.grid(3, 3), actions.items(), strict=False)
        ]

    def _take_list(self, listed: tuple[dict[str, Card], list[UserError]]) -> None:
        self._cards, self._problems = listed
        if names := list(self._cards):
            self._choose(self._chosen if self._chosen in names else names[0])
            self._pages.show(names.index(self._chosen))

    def _take_records(self, records: dict[str, Record]) -> None:
        self._records = records

    def _take_profile(self, profile: Profile) -> None:
        self._profile = profile

    def _choose(self, name: str) -> None:
        self._chosen, self._profile = name, None
        self.load(partial(profiles.load_profile, name), self._take_profile)

    def _explain(self, problem: UserError) -> None:
        self.app.push(Dialog(self.app, text("learn.profiles.unusable"), str(problem)))

    def _calibrate(self, name: str, gestures: Sequence[str]) -> None:
        Lessons(self.app, ProfileEditor(profiles.load_profile(name), EPIRUS_2)).calibrate(gestures)

    def _ask_for_name(self) -> None:
        def named(player: profiles.PlayerRef) -> None:
            self._choose(player.name)
            self.enter()  # A dialog closes before its answer makes the profile.
            self.focus.go_to()

        ask_for_player(self.app, named, text("learn.profiles.name"))

    def _ask_to_rename(self, name: str) -> None:
        def rename(typed: str) -> None:
            self._choose(profiles.rename_profile(name, typed).name)

        title, message = text("learn.profiles.rename.label"), text("learn.profiles.rename.ask")
        self.app.push(Prompt(self.app, title, rename, message=message, value=name, limit=LONGEST_NAME))

    def _ask_to_delete(self, name: str) -> None:
        def delete() -> None:
            profiles.delete_profile(name)
            self._cards = None
            self.enter()

        title, message, label = (
            text(f"learn.profiles.delete.{key}", name=name) for key in ("title", "ask", "label")
        )
        confirm(self.app, title, message, delete, label=label)

    def _ask_to_unlearn(self, name: str) -> None:
        title, message = (text(f"learn.profiles.unlearn.{key}") for key in ("label", "ask"))
        work = partial(profiles.update_profile, name, Profile.unlearnt)
        confirm(
            self.app, title, message, lambda: wait_for(self.app, title, work, self._take_profile), label=title
        )

    def _ask_for_file(self) -> None:
        ask_for_file(self.app, text("learn.profiles.import.label"), self.on_drop, [".json"])


def _list_players() -> tuple[dict[str, Card], list[UserError]]:
    """Returns everyone by name, and what is wrong with the files that are nobody's."""
    cards = profiles.roster()
    return {card.name: card for card in cards.values()}, profiles.list_profiles(except_for=cards)[1]


def _draw_row(label: str, canvas: Canvas, box: Box) -> None:
    canvas.text(label, box.inset(18, 0), BODY + 2, CHALK, bold=True, elide=True)


def _draw_profile(canvas: Canvas, profile: Card, record: Record | None) -> None:
    name, rest = _ABOUT.cut_top(46, 4)
    count, rest = rest.cut_top(30, 14)
    privacy, icons = rest.cut_bottom(26, 10)
    if record:
        tally, name = name.cut_right(330)
        canvas.text(text("learn.profiles.record", **record._asdict()), tally, colour=GOLD, align="right")
    canvas.text(profile.name, name, HEADING, bold=True, elide=True)
    done = sum(gesture in profile.samples for gesture in ALL_GESTURES)
    canvas.text(text("learn.profiles.count", done=done, total=len(ALL_GESTURES)), count, colour=MUTED)
    for gesture, cell in zip(ALL_GESTURES, icons.grid(11, 3, 8), strict=True):
        draw_icon(canvas, gesture, cell, dim=gesture not in profile.samples)
    canvas.text(text("learn.profiles.privacy"), privacy, SMALL, MUTED)
