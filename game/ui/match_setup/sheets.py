"""The sheets that open over Versus: one seat's options, and the rare choices under More."""

from collections.abc import Iterable
from functools import partial
from typing import Any

from assets.text import text
from game.beat.bars import FASTEST_BPM, SLOWEST_BPM
from game.bots import LEVELS
from game.cast import character_name
from game.club.handicap import HANDICAPS, Handicap
from game.journey.unlocks import locked_for
from game.narration import level_about, level_name
from game.play.entrants import characters_of
from game.play.setup import FEWEST_SEATS, Duels, Pace, SeatKind
from game.ui.drawing.canvas import Canvas
from game.ui.drawing.layout import STAGE, Box
from game.ui.drawing.theme import GAP, HEADING, LINE, NIGHT, ROW
from game.ui.match_setup.characters import CharacterScene
from game.ui.match_setup.draft import Draft
from game.ui.toolkit.app import App
from game.ui.toolkit.forms import AUTO, Row, column
from game.ui.toolkit.scene import Scene
from game.ui.toolkit.widgets import Button, Choice, Slider, Toggle, Widget, worded


class Sheet(Scene):
    """A titled form over the screen that opened it."""

    overlay = True

    def __init__(self, app: App, title: str, most_rows: int) -> None:
        super().__init__(app)
        self._title = title
        self._frame = Box.around((STAGE.centre[0], 336), 780, 180 + most_rows * (ROW + GAP))
        self._heading, rest = self._frame.inset(32, 28).cut_top(48)
        self._foot, self._body = rest.cut_bottom(ROW)

    def draw(self, canvas: Canvas) -> None:
        canvas.panel(self._frame, NIGHT, edge=LINE)
        canvas.text(self._title, self._heading, HEADING, bold=True, elide=True)

    def form(self, rows: Iterable[Widget | None], *buttons: Widget) -> list[Widget]:
        """Places the rows, and under them the buttons."""
        return [*column(self._body, rows), *Row(*buttons).place(self._foot)]

    def done_button(self) -> Button:
        return Button(AUTO, text("setup.done"), self.on_back, primary=True, key="done")


class MoreSheet(Sheet):
    def __init__(self, app: App, draft: Draft) -> None:
        super().__init__(app, text("setup.more.label"), 5)
        self._draft = draft

    def widgets(self) -> list[Widget]:
        draft, bpm = self._draft, round(self._draft.setup.bpm)
        tempos, wording = range(SLOWEST_BPM, FASTEST_BPM + 1, 5), text("setup.tempo.value", bpm=bpm)
        paces = {each: text(f"setup.pace.{each}") for each in Pace}
        duels = {each: text(f"setup.duels.{each}") for each in Duels}
        hints = Toggle(**bound(draft, "practice", worded("setup.practice")))
        rows = [
            Slider(values=tempos, wording=wording, **bound(draft, "bpm", worded("setup.tempo"), value=bpm)),
            Choice(options=paces, **bound(draft, "pace", worded("setup.pace"))),
            Choice(options=duels, **bound(draft, "duels", worded("setup.duels"))),
            None if draft.way == "tournament" else hints,
            Toggle(**bound(draft, "learnt_only", worded("journey.learnt_only"))),
        ]
        return self.form(rows, self.done_button())


def bound(draft: Draft, field: str, words: dict[str, Any], **others: Any) -> dict[str, Any]:
    """Returns the arguments of a form's widget that shows and changes this field of the set-up."""
    value, change = getattr(draft.setup, field), lambda new: draft.change(**{field: new})
    return {"box": AUTO, "key": field, "value": value, "change": change, **words, **others}


class SeatSheet(Sheet):
    def __init__(self, app: App, draft: Draft, number: int) -> None:
        player = draft.setup.seats[number].profile
        super().__init__(app, player.name if player else text("setup.seat", number=number + 1), 4)
        self._draft, self._number = draft, number

    def widgets(self) -> list[Widget]:
        draft, number = self._draft, self._number
        seat, character = draft.setup.seats[number], characters_of(draft.setup)[number]
        cameras = {name: name for name in draft.cameras or ()}
        kinds = {kind: text(f"setup.kind.{kind}") for kind in (SeatKind.CAMERA, SeatKind.KEYS, SeatKind.CPU)}
        if draft.cameras == []:
            del kinds[SeatKind.CAMERA]
        rows = [self._choice("kind", kinds, seat.kind, text(f"setup.kind_about.{seat.kind}"))]
        if not seat.is_person:
            levels = {level: level_name(level) for level in LEVELS}
            rows.append(self._choice("level", levels, seat.level, level_about(seat.level)))
        elif seat.kind is SeatKind.CAMERA and len(cameras) > 1:
            rows.append(self._choice("camera", cameras, draft.camera_of(seat), text("setup.camera_about")))
        handicaps = {each: handicap_words(each) for each in HANDICAPS}
        handicap, give = draft.handicaps.get(number, Handicap()), partial(draft.handicaps.__setitem__, number)
        look = text("cast.button", name=character_name(character))
        rows += [
            Choice(AUTO, options=handicaps, value=handicap, change=give, **worded("setup.handicap")),
            Button(AUTO, look, partial(self._dress, character)),
        ]
        remove = Button(
            AUTO, text("setup.remove"), self._remove, enabled=len(draft.setup.seats) > FEWEST_SEATS
        )
        return self.form(rows, remove, self.done_button())

    def _choice(self, field: str, options: dict[Any, str], value: object, hint: str) -> Widget:
        def change(chosen: object) -> None:
            self._draft.change_seat(self._number, **{field: chosen})

        return Choice(AUTO, text(f"setup.field.{field}"), options, value, change, hint=hint)

    def _dress(self, current: str) -> None:
        def choose(character: str) -> None:
            self._draft.change_seat(self._number, character=character)

        self.app.push(
            CharacterScene(self.app, current, choose, locked_for(self._draft.setup.seats[self._number]))
        )

    def _remove(self) -> None:
        self.app.pop()
        self._draft.remove_seat(self._number)


def handicap_words(handicap: Handicap) -> str:
    parts = [
        text(f"setup.handicap.{what}", count=count) for what, count in handicap._asdict().items() if count
    ]
    return "  ".join(parts) or text("setup.handicap.none")
