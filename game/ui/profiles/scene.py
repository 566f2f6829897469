"""The profiles: making, calibrating, renaming, deleting, exporting and importing them."""

import math
from collections.abc import Callable, Sequence
from concurrent.futures import Future
from functools import partial
from pathlib import Path
from typing import TypeVar

from assets.errors import UserError
from assets.text import text
from game.background import in_background
from game.learn.calibration import BASICS, seconds_needed, still_to_do
from game.learn.profile_editor import Change, ProfileEditor
from game.learn.rivals import ALL_GESTURES
from game.rules import EPIRUS_2
from game.storage import history, profiles
from game.storage.history import Record
from game.storage.profiles import LONGEST_NAME, Profile
from game.ui.art.icons import draw_glyph, draw_icon
from game.ui.drawing.canvas import Canvas
from game.ui.drawing.layout import CONTENT, Box
from game.ui.drawing.theme import BODY, CHALK, GOLD, HEADING, LARGE, MUTED, ROW, SMALL
from game.ui.learn.dojo import DojoScene
from game.ui.learn.lessons import Lessons
from game.ui.profiles.transfer import Importer, ask_to_export
from game.ui.toolkit.app import App
from game.ui.toolkit.dialogs import Dialog, DialogOption, Prompt
from game.ui.toolkit.file_chooser import ask_for_file
from game.ui.toolkit.scene import Scene
from game.ui.toolkit.waiting import WaitingScene
from game.ui.toolkit.widgets import Button, Choice, Tile, Widget

T = TypeVar("T")

PAGE = 7
_SIDE, _PANEL = CONTENT.cut_left(380, 20)
_NEW, _ABOVE = _SIDE.cut_bottom(ROW, 10)
_PAGES, _LIST = _ABOVE.cut_bottom(40, 6)
_BUTTONS, _ABOUT = _PANEL.inset(24).cut_bottom(3 * ROW + 24, 12)


class ProfilesScene(Scene):
    def __init__(self, app: App) -> None:
        super().__init__(app)
        self._profiles: list[Profile] | None = None
        self._problems: list[UserError] = []
        self._loading: Future[tuple[list[Profile], list[UserError]]] | None = None
        self._counting: Future[dict[str, Record]] | None = None
        self._records: dict[str, Record] = {}
        self._chosen = ""
        self._page = 0

    def enter(self) -> None:
        self._reload(self._chosen)

    def update(self, now: float) -> None:
        if (counting := self._counting) and counting.done():
            self._counting = None
            self._records = counting.result()
            self.app.redraw()
        if not (self._loading and self._loading.done()):
            return
        first_time = self._profiles is None
        loading, self._loading = self._loading, None
        self._profiles, self._problems = loading.result()
        names = [profile.name for profile in self._profiles]
        self._chosen = self._chosen if self._chosen in names else next(iter(names), "")
        self._page = names.index(self._chosen) // PAGE if names else 0
        if first_time:
            self.focus.index = 0
        self.app.redraw()

    def draw(self, canvas: Canvas) -> None:
        canvas.heading(text("menu.profiles.label"))
        canvas.panel(_PANEL)
        if profile := self._profile:
            _draw_profile(canvas, profile, self._records.get(profile.name))
        elif self._profiles is not None:
            draw_glyph(canvas, "clap", Box.around(_PANEL.at(0.5, 0.3), 130), MUTED)
            words = Box.around(_PANEL.at(0.5, 0.66), _PANEL.width - 160, 190)
            canvas.text(text("learn.profiles.none"), words, LARGE, MUTED, align="centre", wrap=True)

    def widgets(self) -> list[Widget]:
        if self._profiles is None:
            return [self.back_button()]
        new, bring_in = _NEW.columns(2)
        pages = {page: f"{page + 1} / {self._pages}" for page in range(self._pages)}
        return [
            *(self._actions(self._profile) if self._profile else []),
            Button(new, text("learn.profiles.new"), self._ask_for_name, primary=not self._profiles),
            self._button(bring_in, "import", self._ask_for_file),
            self.back_button(),
            *([Choice(_PAGES, "", pages, self._page, self._turn_to)] if self._pages > 1 else []),
            *self._rows(),
        ]

    def on_scroll(self, steps: int) -> None:
        self._turn_to(min(self._pages - 1, max(0, self._page + steps)))

    def on_drop(self, path: Path) -> None:
        names = [profile.name for profile in self._profiles or ()]
        Importer(self.app, self._chosen, names, self._choose).open(path)

    @property
    def _profile(self) -> Profile | None:
        return next((profile for profile in self._profiles or () if profile.name == self._chosen), None)

    @property
    def _pages(self) -> int:
        return max(1, math.ceil((len(self._profiles or ()) + len(self._problems)) / PAGE))

    def _rows(self) -> list[Widget]:
        rows: list[tuple[str, Callable[[], object]]] = [
            *((each.name, partial(self._choose, each.name)) for each in self._profiles or ()),
            *((text("learn.profiles.unusable"), partial(self._explain, each)) for each in self._problems),
        ]
        return [
            Tile(box, label, action, partial(_draw_row, label), selected=label == self._chosen)
            for box, (label, action) in zip(_LIST.rows(PAGE, 6), rows[self._page * PAGE :], strict=False)
        ]

    def _actions(self, profile: Profile) -> list[Widget]:
        rest = still_to_do(profile)
        minutes = math.ceil(seconds_needed(len(rest)) / 60)
        basics, everything, one, unlearn, share, rename, export, delete, _ = _BUTTONS.grid(3, 3)
        more = "all" if len(rest) == len(ALL_GESTURES) else "rest"
        return [
            self._button(basics, "basics", partial(self._calibrate, profile.name, BASICS)),
            self._button(everything, more, partial(self._calibrate, profile.name, rest), minutes=minutes),
            self._button(one, "one", lambda: self.app.push(DojoScene(self.app, profile))),
            self._button(
                unlearn,
                "unlearn",
                partial(self._ask_to_unlearn, profile.name),
                enabled=bool(profile.played or profile.corrections),
            ),
            self._button(
                share,
                "share",
                partial(ask_to_export, self.app, profile.name, poses_only=True),
                enabled=bool(profile.own),
            ),
            self._button(rename, "rename", partial(self._ask_to_rename, profile.name)),
            self._button(export, "export", partial(ask_to_export, self.app, profile.name)),
            self._button(delete, "delete", partial(self._ask_to_delete, profile.name)),
        ]

    def _button(
        self, box: Box, name: str, action: Callable[[], object], enabled: bool = True, **values: object
    ) -> Button:
        label, hint = (text(f"learn.profiles.{name}.{key}", **values) for key in ("label", "hint"))
        return Button(box, label, action, hint=hint, enabled=enabled)

    def _reload(self, chosen: str) -> None:
        self._chosen, self._loading = chosen, in_background(profiles.list_profiles)
        # Apart, since a long history takes seconds to replay.
        self._counting = in_background(history.records)

    def _choose(self, name: str) -> None:
        self._chosen = name

    def _turn_to(self, page: int) -> None:
        self._page = page

    def _explain(self, problem: UserError) -> None:
        self.app.push(Dialog(self.app, text("learn.profiles.unusable"), str(problem)))

    def _calibrate(self, name: str, gestures: Sequence[str]) -> None:
        Lessons(self.app, ProfileEditor(profiles.load_profile(name), EPIRUS_2)).calibrate(gestures)

    def _ask_for_name(self) -> None:
        def create(typed: str) -> None:
            self._choose(profiles.create_profile(typed).name)
            self.focus.index = 0

        title, message = text("learn.profiles.new"), text("learn.profiles.name")
        self.app.push(Prompt(self.app, title, create, message=message, limit=LONGEST_NAME))

    def _ask_to_rename(self, name: str) -> None:
        def rename(typed: str) -> None:
            self._choose(profiles.rename_profile(name, typed).name)

        title, message = text("learn.profiles.rename.label"), text("learn.profiles.rename.ask")
        self.app.push(Prompt(self.app, title, rename, message=message, value=name, limit=LONGEST_NAME))

    def _ask_to_delete(self, name: str) -> None:
        def delete() -> None:
            profiles.delete_profile(name)
            self._reload("")

        # Enter, pressed once too often, must not delete anything.
        answers: list[DialogOption] = [
            (text("learn.profiles.delete.label"), delete),
            (text("ui.cancel"), None),
        ]
        title, message = (text(f"learn.profiles.delete.{key}", name=name) for key in ("title", "ask"))
        dialog = Dialog(self.app, title, message, answers)
        dialog.focus.index = 1
        self.app.push(dialog)

    def _ask_to_unlearn(self, name: str) -> None:
        answers: list[DialogOption] = [
            (text("learn.profiles.unlearn.label"), partial(self._change, name, Profile.unlearnt)),
            (text("ui.cancel"), None),
        ]
        title, message = (text(f"learn.profiles.unlearn.{key}") for key in ("label", "ask"))
        self.app.push(Dialog(self.app, title, message, answers))

    def _change(self, name: str, change: Change) -> None:
        def show(changed: Profile) -> None:
            self._profiles = [changed if each.name == name else each for each in self._profiles or ()]

        self._wait("unlearn", partial(profiles.update_profile, name, change), show)

    def _ask_for_file(self) -> None:
        ask_for_file(self.app, text("learn.profiles.import.label"), self.on_drop, [".json"])

    def _wait(self, name: str, work: Callable[[], T], then: Callable[[T], object]) -> None:
        self.app.push(WaitingScene(self.app, text(f"learn.profiles.{name}.label"), work, then))


def _draw_row(label: str, canvas: Canvas, box: Box) -> None:
    canvas.text(label, box.inset(18, 0), BODY + 2, CHALK, bold=True, elide=True)


def _draw_profile(canvas: Canvas, profile: Profile, record: Record | None) -> None:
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
