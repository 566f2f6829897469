"""Taking the last round back: what was read, what was meant, and at whom."""

from functools import partial

from assets.errors import UserError
from assets.text import text
from game.narration import gesture_name, tell_move
from game.play.corrections import can_learn, learn_from
from game.play.referee import SeatAnswer
from game.rules import PASS, Move, legal_moves, legal_skills
from game.ui.art.icons import draw_icon
from game.ui.art.performer import draw_gesture
from game.ui.drawing.canvas import Canvas
from game.ui.drawing.layout import CONTENT, HEADER, Box
from game.ui.drawing.theme import BODY, CHALK, LARGE, MUTED, ROW, SEATS, SMALL
from game.ui.match.menu_scene import Action, MatchHost, MatchMenuScene
from game.ui.match.plates import move_wording
from game.ui.match.tray import SMALL_PICTURE
from game.ui.toolkit.widgets import Button, Tile, Toggle, Widget
from vision.gestures import NO_GESTURE

_QUESTION, _BODY = CONTENT.cut_top(36)
_WAYS, _CARDS = _BODY.cut_bottom(ROW, 20)


class TakeBackScene(MatchMenuScene):
    """Shows each seat's move. A person's can be corrected; the computer's stands."""

    def draw(self, canvas: Canvas) -> None:
        number = self.live.referee.before_last_moves.played + 1
        canvas.heading(text("match.take_back.title", number=number))
        canvas.text(text("match.take_back.ask"), _QUESTION, LARGE)

    def widgets(self) -> list[Widget]:
        live = self.live
        before = live.referee.before_last_moves
        seats = [seat for seat in live.screen_order if before.players[seat].life != "out"]
        row = Box.around(_CARDS.centre, min(_CARDS.width, 330 * len(seats)), _CARDS.height)
        cards: list[Widget] = [
            Tile(
                box,
                live.names[seat],
                partial(self._ask_what_was_meant, seat),
                partial(self._paint, seat),
                enabled=seat in live.people,
            )
            for seat, box in zip(seats, row.columns(len(seats)), strict=True)
        ]
        ways: list[Action] = [("play_again", self._play_again)]
        if live.referee.can_refight:
            ways.append(("refight", lambda: self.match.go_on(live.refight())))
        boxes = Box.around(_WAYS.centre, 420 * len(ways), ROW).columns(len(ways))
        buttons = [
            Button(box, text(f"match.button.{name}"), way)
            for box, (name, way) in zip(boxes, ways, strict=True)
        ]
        return [*cards, *buttons, self.back_button()]

    def _ask_what_was_meant(self, seat: int) -> None:
        self.app.push(MeantScene(self.match, seat))

    def _play_again(self) -> None:
        self.live.take_back()
        self.match.go_on()

    def _paint(self, seat: int, canvas: Canvas, box: Box) -> None:
        referee, names = self.live.referee, self.live.names
        move, answer = referee.last_moves[seat], referee.answers.get(seat, SeatAnswer())
        name, rest = box.inset(10).cut_top(36, 4)
        sureness, rest = rest.cut_bottom(26, 2)
        wording, picture = rest.cut_bottom(60, 4)
        canvas.text(names[seat], name, LARGE, SEATS[seat], align="centre", bold=True, elide=True)
        draw_gesture(canvas, _picture_of(move.skill), picture)
        draw_icon(canvas, move.skill, Box(picture.x, picture.y, 40, 40))
        canvas.text(
            move_wording(move, names), wording, LARGE, align="centre", bold=True, wrap=True, elide=True
        )
        if answer.doubt:
            canvas.text(text("match.unsure.label"), sureness, SMALL, MUTED, align="centre")
        elif score := answer.scores.get(_gesture_of(move.skill)):
            canvas.text(
                text("match.take_back.sure", share=f"{score:.0%}"), sureness, SMALL, MUTED, align="centre"
            )


class MeantScene(MatchMenuScene):
    """The likeliest come first, so that raised hands reach the right one in a step or two."""

    def __init__(self, match: MatchHost, seat: int) -> None:
        super().__init__(match)
        referee = self.live.referee
        self._seat = seat
        self._learn = can_learn(self.live, seat)
        self._moves = [*legal_moves(referee.before_last_moves, seat), PASS]
        self._aims: list[Move] = []
        scores, read = referee.answers.get(seat, SeatAnswer()).scores, referee.last_moves[seat].skill
        skills = [*legal_skills(referee.before_last_moves, seat), PASS.skill]
        # What was read stays on offer only where its target may have been the mistake.
        skills = [skill for skill in skills if skill != read or len(self._moves_of(skill)) > 1]
        self._skills = sorted(skills, key=lambda skill: -scores.get(_gesture_of(skill), 0.0))

    def draw(self, canvas: Canvas) -> None:
        canvas.heading(text("match.meant.title"))
        name = self.live.names[self._seat]
        question = "target" if self._aims else "ask"
        canvas.text(text(f"match.meant.{question}", name=name), _QUESTION, LARGE, elide=True)

    def widgets(self) -> list[Widget]:
        widgets = self._targets() if self._aims else self._gestures()
        if can_learn(self.live, self._seat):
            box = HEADER.cut_right(440)[0].inset(0, 6)
            widgets.append(Toggle(box, text("match.meant.learn"), self._learn, self._set_learning))
        return [*widgets, self.back_button()]

    def on_back(self) -> None:
        if self._aims:
            self._aims, self.focus.index = [], 0
        else:
            super().on_back()

    def _gestures(self) -> list[Widget]:
        cells = _BODY.grid(8, 4, 6) if len(self._skills) > 4 else _BODY.inset(0, 70).columns(4)
        return [
            Tile(cell, gesture_name(skill), partial(self._choose, skill), partial(_paint_gesture, skill))
            for cell, skill in zip(cells, self._skills, strict=False)
        ]

    def _targets(self) -> list[Widget]:
        names = self.live.names
        cells = _BODY.grid(5, 5, 8) if len(self._aims) > 10 else _BODY.grid(2, 5, 8)
        wordings = [tell_move(move, names) for move in self._aims]
        return [
            Tile(cell, wording, partial(self._correct, move), partial(_paint_words, wording))
            for cell, wording, move in zip(cells, wordings, self._aims, strict=False)
        ]

    def _moves_of(self, skill: str) -> list[Move]:
        return [move for move in self._moves if move.skill == skill]

    def _set_learning(self, learn: bool) -> None:
        self._learn = learn

    def _choose(self, skill: str) -> None:
        moves = self._moves_of(skill)
        if len(moves) == 1:
            self._correct(moves[0])
        else:
            self._aims, self.focus.index = moves, 0

    def _correct(self, move: Move) -> None:
        try:
            if outcome := learn_from(self.live, self._seat, move, wanted=self._learn):
                name, skill = self.live.names[self._seat], gesture_name(move.skill)
                self.app.notify(text(f"match.meant.{outcome}", name=name, skill=skill))
        except UserError as error:  # A profile that cannot be written must not keep the round wrong.
            self.app.notify(str(error))
        self.match.go_on(self.live.correct(self._seat, move))


def _gesture_of(skill: str) -> str:
    return NO_GESTURE if skill == PASS.skill else skill


def _picture_of(skill: str) -> str:
    return "rest" if skill == PASS.skill else skill


def _paint_gesture(skill: str, canvas: Canvas, box: Box) -> None:
    large = box.height > 200
    name, picture = box.inset(4).cut_bottom(44 if large else 22, 0)
    # The tray has read the small ones already; reading thirty now would hold the screen up.
    draw_gesture(canvas, _picture_of(skill), picture if large else Box.around(picture.centre, SMALL_PICTURE))
    draw_icon(canvas, skill, Box(picture.x + 4, picture.y + 4, name.height + 4, name.height + 4))
    canvas.text(gesture_name(skill), name, LARGE if large else SMALL, align="centre", bold=True)


def _paint_words(wording: str, canvas: Canvas, box: Box) -> None:
    canvas.text(wording, box.inset(10), BODY, CHALK, align="centre", bold=True, wrap=True, elide=True)
