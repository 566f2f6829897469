"""The sheet that opens over the set-up screen for one seat."""

from typing import Any

from assets.text import text
from game.bots import LEVELS
from game.cast import character_name
from game.journey.unlocks import locked_for
from game.narration import level_about, level_name
from game.play.entrants import characters_of
from game.play.setup import FEWEST_SEATS, SeatKind
from game.storage.profiles import LONGEST_NAME, create_profile
from game.ui.drawing.canvas import Canvas
from game.ui.drawing.layout import STAGE, Box
from game.ui.drawing.theme import GOLD, HEADING, LINE, NIGHT, ROW
from game.ui.match_setup.characters import CharacterScene
from game.ui.match_setup.draft import Draft
from game.ui.toolkit.app import App
from game.ui.toolkit.dialogs import Prompt
from game.ui.toolkit.scene import Scene
from game.ui.toolkit.widgets import Button, Choice, Widget


class Sheet(Scene):
    overlay = True

    def __init__(self, app: App, draft: Draft, title: str, rows: int) -> None:
        super().__init__(app)
        self.draft = draft
        self._title = title
        self._frame = Box.around((STAGE.centre[0], 336), 780, 190 + rows * (ROW + 10))
        self._heading, rest = self._frame.inset(32, 28).cut_top(48, 16)
        foot, body = rest.cut_bottom(ROW)
        self.rows = body.rows(rows, 10, ROW)
        self.spare, self._done = foot.columns(2)

    def draw(self, canvas: Canvas) -> None:
        canvas.panel(self._frame, NIGHT, edge=LINE)
        canvas.text(self._title, self._heading, HEADING, bold=True)

    def done_button(self) -> Button:
        return Button(self._done, text("setup.done"), self.on_back, primary=True)


class SeatSheet(Sheet):
    def __init__(self, app: App, draft: Draft, number: int) -> None:
        super().__init__(app, draft, text("setup.seat", number=number + 1), rows=5)
        self._number = number

    def draw(self, canvas: Canvas) -> None:
        super().draw(canvas)
        if not (seat := self.draft.setup.seats[self._number]).is_person:
            canvas.text(level_about(seat.level), self.rows[3], colour=GOLD, align="centre", wrap=True)

    def widgets(self) -> list[Widget]:
        seat = self.draft.setup.seats[self._number]
        kinds = {kind: text(f"setup.kind.{kind}") for kind in SeatKind if kind is not SeatKind.REMOTE}
        kind = self._choice(0, "kind", kinds, seat.kind, text(f"setup.kind_about.{seat.kind}"))
        removable = len(self.draft.setup.seats) > FEWEST_SEATS
        remove = Button(self.spare, text("setup.remove"), self._remove, enabled=removable)
        if not seat.is_person:
            levels = {level: level_name(level) for level in LEVELS}
            level = self._choice(1, "level", levels, seat.level, text("setup.kind_about.cpu"))
            return [kind, level, self._character(2), self.done_button(), remove]
        profiles = {None: text("setup.guest")} | {
            who: who.name for who in self.draft.free_profiles(self._number)
        }
        rows = [kind, self._choice(1, "profile", profiles, seat.profile, text("setup.profile_about"))]
        if seat.kind is SeatKind.CAMERA:
            cameras = {name: name for name in self.draft.cameras}
            current = self.draft.camera_of(seat) or text("settings.no_camera")
            rows.append(self._choice(2, "camera", cameras, current, text("setup.camera_about")))
        new_profile = Button(self.rows[len(rows)], text("setup.new_profile"), self._ask_for_name)
        return [*rows, new_profile, self._character(len(rows) + 1), self.done_button(), remove]

    def _character(self, row: int) -> Button:
        seat, current = self.draft.setup.seats[self._number], characters_of(self.draft.setup)[self._number]

        def choose(character: str) -> None:
            self.draft.change_seat(self._number, character=character)

        label = text("cast.button", name=character_name(current))
        return Button(
            self.rows[row],
            label,
            lambda: self.app.push(CharacterScene(self.app, current, choose, locked_for(seat))),
        )

    def _choice(self, row: int, field: str, options: dict[Any, str], value: object, hint: str) -> Choice[Any]:
        def change(chosen: object) -> None:
            self.draft.change_seat(self._number, **{field: chosen})

        label = text(f"setup.field.{field}")
        return Choice(self.rows[row], label, options, value, change, hint=hint, enabled=bool(options))

    def _ask_for_name(self) -> None:
        title, message = text("setup.new_profile"), text("setup.profile_about")
        self.app.push(Prompt(self.app, title, self._create_profile, message=message, limit=LONGEST_NAME))

    def _create_profile(self, typed: str) -> None:
        name = create_profile(typed).ref
        self.draft.profiles.append(name)
        self.draft.change_seat(self._number, profile=name)

    def _remove(self) -> None:
        self.app.pop()
        self.draft.remove_seat(self._number)
