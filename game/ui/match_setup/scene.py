"""The set-up screen. It opens with the focus on Start, so that the same match again is one key away."""

from dataclasses import replace
from functools import partial

from assets.errors import UserError
from assets.text import text
from game.beat.bars import FASTEST_BPM, SLOWEST_BPM
from game.narration import level_name, mode_about, mode_label, rules_name
from game.play.entrants import characters_of, with_cast
from game.play.setup import MOST_SEATS, SERIES_LENGTHS, Duels, Pace
from game.play.setup_file import setup_to_json
from game.rules import MODES
from game.ui.art.cast import draw_face
from game.ui.art.icons import MODE_ICONS, draw_glyph, draw_icon
from game.ui.drawing.canvas import Canvas
from game.ui.drawing.layout import CONTENT, HEADER, NEXT, Box
from game.ui.drawing.theme import GOLD, LARGE, MUTED, RED, ROW, SEATS, SMALL
from game.ui.match_setup.draft import Draft
from game.ui.match_setup.sheets import SeatSheet
from game.ui.rule_sets import RuleSetsScene
from game.ui.screens import open_screen
from game.ui.toolkit.app import App
from game.ui.toolkit.scene import Scene
from game.ui.toolkit.widgets import Button, Choice, Slider, Tile, Toggle, Widget, worded

MOST_NAMED = 4
_MODES, _REST = CONTENT.cut_top(132, 20)
_SEATS, _OPTIONS = _REST.cut_top(172, 20)
_LEFT, _RIGHT = (column.rows(3, 10, ROW) for column in _OPTIONS.columns(2))
_PRACTICE, _LEARNT = _RIGHT[1].columns(2, 10)


class SetupScene(Scene):
    def __init__(self, app: App) -> None:
        super().__init__(app)
        self.draft = Draft(app.settings)

    def draw(self, canvas: Canvas) -> None:
        canvas.heading(text("setup.title"))
        if fault := self._fault():
            canvas.text(fault, HEADER.cut_right(720)[0], SMALL, RED, align="right", wrap=True, bold=True)

    def widgets(self) -> list[Widget]:
        start = Button(
            NEXT, text("setup.start"), self._start, primary=True, size=LARGE, enabled=not self._fault()
        )
        return [start, self.back_button(), *self._modes(), *self._seats(), *self._options()]

    def _modes(self) -> list[Widget]:
        return [
            Tile(
                box,
                mode_label(mode),
                partial(self.draft.change, mode=mode),
                partial(self._paint_mode, mode),
                selected=mode == self.draft.setup.mode,
                enabled=bool(self.draft.setup.rules.mode(mode).skills),
            )
            for box, mode in zip(_MODES.columns(len(MODES)), MODES, strict=True)
        ]

    def _seats(self) -> list[Widget]:
        count = len(self.draft.setup.seats)
        boxes = _SEATS.columns(max(4, min(count + 1, MOST_SEATS)))
        tiles: list[Widget] = [
            Tile(
                boxes[number],
                text("setup.seat", number=number + 1),
                partial(self._open_seat, number),
                partial(self._paint_seat, number),
                hint=text("setup.seat_about"),
            )
            for number in range(count)
        ]
        if count < MOST_SEATS:
            tiles.append(
                Tile(boxes[count], action=self.draft.add_seat, paint=_paint_vacancy, **worded("setup.add"))
            )
        return tiles

    def _options(self) -> list[Widget]:
        setup, change = self.draft.setup, self.draft.change
        lengths = {count: text("setup.best_of.value", count=count) for count in SERIES_LENGTHS}
        return [
            Slider(
                _LEFT[0],
                value=round(setup.bpm),
                values=range(SLOWEST_BPM, FASTEST_BPM + 1, 5),
                change=lambda bpm: change(bpm=bpm),
                wording=text("setup.tempo.value", bpm=round(setup.bpm)),
                **worded("setup.tempo"),
            ),
            self._choice(_LEFT[1], "pace", list(Pace)),
            self._choice(_RIGHT[0], "duels", list(Duels)),
            Toggle(
                _PRACTICE,
                value=setup.practice,
                change=lambda on: change(practice=on),
                **worded("setup.practice"),
            ),
            Toggle(
                _LEARNT,
                value=self.app.settings.learnt_only,
                change=lambda on: self.app.change_settings(learnt_only=on),
                **worded("journey.learnt_only"),
            ),
            Tile(
                _LEFT[2],
                text("rule_editor.shelf"),
                lambda: self.app.push(RuleSetsScene(self.app, setup.rules, self.draft.choose_rules)),
                self._paint_rules,
                hint=text("setup.rules.hint"),
            ),
            Choice(
                _RIGHT[2],
                options=lengths | {1: text("setup.best_of.single")},
                value=setup.best_of,
                change=lambda count: change(best_of=count),
                **worded("setup.best_of"),
            ),
        ]

    def _choice(self, box: Box, field: str, values: list[str]) -> Choice[str]:
        options = {value: text(f"setup.{field}.{value}") for value in values}
        value = getattr(self.draft.setup, field)
        return Choice(
            box,
            options=options,
            value=value,
            change=lambda new: self.draft.change(**{field: new}),
            **worded(f"setup.{field}"),
        )

    def _paint_mode(self, mode: str, canvas: Canvas, box: Box) -> None:
        chosen = mode == self.draft.setup.mode
        top, about = box.inset(16, 12).cut_top(48, 6)
        icon, name = top.cut_left(48)
        draw_icon(canvas, MODE_ICONS[mode], icon, dim=not chosen)
        tick, name = name.cut_right(30)
        canvas.text(mode_label(mode), name, LARGE, bold=True)
        canvas.text(mode_about(mode, self.draft.setup.rules), about, SMALL, MUTED, wrap=True)
        if chosen:
            canvas.lines([tick.at(0.1, 0.5), tick.at(0.4, 0.68), tick.at(0.95, 0.28)], GOLD, 5)

    def _paint_rules(self, canvas: Canvas, box: Box) -> None:
        arrow, words = box.inset(18, 4).cut_right(14)
        canvas.text(
            text("setup.rules.label", name=rules_name(self.draft.setup.rules)), words, bold=True, elide=True
        )
        canvas.lines([arrow.at(0.2, 0.3), arrow.at(0.9, 0.5), arrow.at(0.2, 0.7)], GOLD, 3)

    def _paint_seat(self, number: int, canvas: Canvas, box: Box) -> None:
        seat = self.draft.setup.seats[number]
        canvas.fill(Box(box.x + 14, box.bottom - 6, box.width - 28, 3), SEATS[number])
        canvas.text(str(number + 1), Box(box.x + 16, box.y + 10, 30, 32), LARGE, SEATS[number], bold=True)
        draw_face(canvas, Box.around(box.at(0.5, 0.28), 88), characters_of(self.draft.setup)[number])
        draw_glyph(canvas, seat.kind, Box(box.right - 44, box.y + 12, 30, 30), SEATS[number])
        name = (
            (seat.profile.name if seat.profile else text("setup.guest"))
            if seat.is_person
            else level_name(seat.level)
        )
        how = text(f"setup.kind.{seat.kind}")
        if side := self.draft.side_of(number):
            how = text(f"setup.side.{side}", kind=how)
        width = box.width - 20
        canvas.text(
            name, Box.around(box.at(0.5, 0.63), width, 32), LARGE, align="centre", bold=True, elide=True
        )
        canvas.text(how, Box.around(box.at(0.5, 0.83), width, 24), SMALL, MUTED, align="centre")

    def _open_seat(self, number: int) -> None:
        self.app.push(SeatSheet(self.app, self.draft, number))

    def _fault(self) -> str:
        try:
            self.draft.setup.check()
        except UserError as error:
            return str(error)
        return ""

    def _start(self) -> None:
        self.app.change_settings(last_match=setup_to_json(self.draft.setup))
        open_screen(
            self.app, "match", with_cast(replace(self.draft.setup, learnt_only=self.app.settings.learnt_only))
        )


def _paint_vacancy(canvas: Canvas, box: Box) -> None:
    draw_glyph(canvas, "heal", Box.around(box.at(0.5, 0.38), 44), MUTED)
    canvas.text(
        text("setup.add.label"),
        Box.around(box.at(0.5, 0.7), box.width - 20, 30),
        colour=MUTED,
        align="centre",
    )
