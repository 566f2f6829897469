"""Taking the last round back: what the camera saw, and what was meant."""

import math
from collections.abc import Callable, Mapping
from functools import partial

from assets.errors import UserError
from assets.text import text
from game.camera.footage import FRAMES_A_SECOND
from game.narration import skill_name, tell_move
from game.play import take_back
from game.play.corrections import can_learn, learn_from
from game.play.seats import CameraSeat
from game.rules import PASS, Move, RuleSet
from game.ui.art.icons import draw_icon
from game.ui.art.own_pose import draw_players_gesture
from game.ui.camera.view import CameraView
from game.ui.drawing.canvas import Canvas
from game.ui.drawing.layout import BACK, CONTENT, FOOTER, HEADER, Box
from game.ui.drawing.theme import BODY, GOLD, HEADING, LARGE, MUTED, ROW, SEATS, SMALL
from game.ui.match.agreement import AgreementScene, RetakeScene
from game.ui.match.menu_scene import CorrectingScene, MatchHost
from game.ui.toolkit.widgets import Button, Tile, Toggle, Widget

SIDE_BY_SIDE = 2
SLOW_MOTION = 0.5
_WAYS = FOOTER.cut_left(BACK.width, 24)[1].columns(3)[::-1]
_LEARN = HEADER.cut_right(440)[0].inset(0, 6)


class TakeBackScene(CorrectingScene):
    """A column for each person whose move can be corrected. The computer's stands."""

    def __init__(self, match: MatchHost) -> None:
        super().__init__(match)
        self._seats = take_back.correctable_seats(self.live)
        self._page = 0
        self._learn = True
        self._seen = {seat: self.live.pictures_of_last_move(seat) for seat in self._seats}
        self._views = {seat: CameraView() for seat in self._seats}
        self._likeliest = {seat: take_back.likeliest(self.live, seat) for seat in self._seats}

    def draw(self, canvas: Canvas) -> None:
        canvas.heading(text("take_back.title", number=self.live.referee.before_last_moves.played + 1))
        for seat, column in self._columns().items():
            evidence, question, choices, _ = _parts(column)
            self._draw_evidence(canvas, evidence, seat)
            canvas.text(text("take_back.ask", name=self.live.names[seat]), question, BODY, MUTED, elide=True)
            if not self._likeliest[seat]:
                canvas.text(text("take_back.stands"), choices, LARGE, align="centre", wrap=True)
        if not self._seats:
            canvas.text(text("take_back.not_kept"), CONTENT.inset(200), LARGE, align="centre", wrap=True)

    def widgets(self) -> list[Widget]:
        live, columns = self.live, self._columns()
        widgets = [widget for seat, column in columns.items() for widget in self._choices(seat, column)]
        ways: dict[str, Callable[[], object]] = {}
        if take_back.may_play_again(live):
            ways["play_again"] = partial(self._propose, "play_again", self._play_again)
            if live.referee.can_refight:
                ways["refight"] = partial(self._propose, "refight", lambda: self.match.go_on(live.refight()))
        if len(self._seats) > SIDE_BY_SIDE:
            ways["others"] = self._turn_page
        widgets += [
            Button(box, text(f"take_back.{name}"), way)
            for box, (name, way) in zip(_WAYS, ways.items(), strict=False)
        ]
        if any(can_learn(live, seat) for seat in columns):
            widgets.append(Toggle(_LEARN, text("take_back.learn"), self._learn, self._set_learning))
        return [*widgets, self.back_button()]

    def _columns(self) -> dict[int, Box]:
        seats = self._seats[self._page * SIDE_BY_SIDE :][:SIDE_BY_SIDE]
        room = CONTENT if len(seats) > 1 else CONTENT.inset(220, 0)
        return dict(zip(seats, room.columns(len(seats), 32), strict=True))

    def _choices(self, seat: int, column: Box) -> list[Widget]:
        live, (_, _, choices, foot) = self.live, _parts(column)
        ways: dict[str, Callable[[], object]] = {}
        choose = partial(self._choose, seat)
        if take_back.may_show_again(live, seat):
            ways["show_again"] = lambda: self.app.push(
                RetakeScene(self.match, seat, lambda move: choose([move]))
            )
        if live.setup.practice:
            ways["any"] = lambda: self.app.push(AnySkillScene(self.match, seat, choose))
        widgets = _skill_tiles(choices.grid(3, 2, 8), self._likeliest[seat], choose, live.state.rules)
        widgets += [
            Button(box, text(f"take_back.{name}"), way)
            for box, (name, way) in zip(foot.columns(len(ways), 8), ways.items(), strict=True)
        ]
        for widget in widgets:
            widget.hands_of = {seat} if isinstance(live.seats[seat], CameraSeat) else None
        return widgets

    def _choose(self, seat: int, moves: list[Move]) -> None:
        """With several targets to choose from, choosing one is also the agreement."""
        live = self.live
        witnesses = take_back.witnesses(live, seat)
        if len(moves) == 1 and not witnesses:
            self._correct(seat, moves[0])
            return
        rules, name = live.state.rules, live.names[seat]
        read, meant = (skill_name(move.skill, rules) for move in (live.referee.last_moves[seat], moves[0]))
        wordings = (
            [tell_move(move, live.names, rules) for move in moves] if moves[1:] else [text("take_back.agree")]
        )
        answers = {
            wording: partial(self._correct, seat, move) for wording, move in zip(wordings, moves, strict=True)
        }
        claim = text(
            "take_back.claim" if read != meant else "take_back.other_target",
            name=name,
            read=read,
            meant=meant,
        )
        evidence = partial(self._draw_comparison, seat, moves[0].skill)
        self.app.push(AgreementScene(self.match, claim, witnesses, answers, evidence))

    def _propose(self, way: str, action: Callable[[], object]) -> None:
        if witnesses := take_back.witnesses(self.live, self.app.pointing.presser):
            answers = {text("take_back.agree"): action}
            self.app.push(AgreementScene(self.match, text(f"take_back.{way}"), witnesses, answers))
        else:
            action()

    def _correct(self, seat: int, move: Move) -> None:
        try:
            if outcome := learn_from(self.live, seat, move, wanted=self._learn):
                name, skill = self.live.names[seat], skill_name(move.skill, self.live.state.rules)
                self.app.notify(text(f"take_back.{outcome}", name=name, skill=skill))
        except UserError as error:  # A profile that cannot be written must not keep the round wrong.
            self.app.notify(str(error))
        self.match.go_on(self.live.correct(seat, move))

    def _play_again(self) -> None:
        self.live.take_back()
        self.match.go_on()

    def _turn_page(self) -> None:
        self._page = (self._page + 1) % math.ceil(len(self._seats) / SIDE_BY_SIDE)

    def _set_learning(self, learn: bool) -> None:
        self._learn = learn

    def _draw_skill(self, canvas: Canvas, box: Box, seat: int, skill: str) -> None:
        gesture = "rest" if skill == PASS.skill else self.live.state.rules[skill].gesture
        draw_players_gesture(canvas, gesture, box, self.live.cameras.profiles.get(seat))

    def _draw_seen(self, canvas: Canvas, box: Box, seat: int) -> None:
        if seen := self._seen[seat]:
            self._views[seat].draw(
                canvas, box, seen[int(self.app.now * FRAMES_A_SECOND * SLOW_MOTION) % len(seen)]
            )
        else:
            self._draw_skill(canvas, box, seat, self.live.referee.last_moves[seat].skill)

    def _draw_comparison(self, seat: int, meant: str, canvas: Canvas, box: Box) -> None:
        seen, claimed = (half.cut_bottom(36, 4) for half in box.columns(2, 24))
        rules = self.live.state.rules
        self._draw_seen(canvas, seen[1], seat)
        self._draw_skill(canvas, claimed[1], seat, meant)
        canvas.text(text("take_back.seen"), seen[0], LARGE, MUTED, align="centre")
        canvas.text(skill_name(meant, rules), claimed[0], LARGE, GOLD, align="centre", bold=True, elide=True)

    def _draw_evidence(self, canvas: Canvas, box: Box, seat: int) -> None:
        live = self.live
        move, answer = live.referee.last_moves[seat], take_back.answer_of(live, seat)
        canvas.panel(box)
        picture, words = box.inset(10).cut_left(box.width * 0.54, 14)
        self._draw_seen(canvas, picture, seat)
        name, rest = words.cut_top(44)
        label, rest = rest.cut_top(26, 0)
        sureness, wording = rest.cut_bottom(30, 0)
        canvas.text(live.names[seat], name, LARGE, SEATS[seat], bold=True, elide=True)
        canvas.text(text("take_back.read_as"), label, BODY, MUTED)
        read = tell_move(move, live.names, live.state.rules) if len(live.names) > 2 else None
        canvas.text(
            read or skill_name(move.skill, live.state.rules),
            wording,
            HEADING,
            bold=True,
            wrap=True,
            elide=True,
        )
        if answer.doubt:
            canvas.text(text("match.unsure.label"), sureness, BODY, MUTED)
        elif chance := take_back.chance_of(live, seat, move.skill):
            canvas.text(text("take_back.sure", share=f"{chance:.0%}"), sureness, BODY, MUTED)


class AnySkillScene(CorrectingScene):
    """For practice, in which any move may be put in the place of the last."""

    def __init__(self, match: MatchHost, seat: int, choose: Callable[[list[Move]], object]) -> None:
        super().__init__(match)
        self._name = self.live.names[seat]
        self._moves = take_back.other_moves(self.live, seat)
        self._choose = choose

    def draw(self, canvas: Canvas) -> None:
        canvas.heading(text("take_back.ask", name=self._name))

    def widgets(self) -> list[Widget]:
        cells = CONTENT.grid(6, max(6, math.ceil(len(self._moves) / 6)), 6)
        return [*_skill_tiles(cells, self._moves, self._choose, self.live.state.rules), self.back_button()]


def _parts(column: Box) -> tuple[Box, Box, Box, Box]:
    """For what was seen, the question, the likeliest, and the other ways to say what was meant."""
    evidence, rest = column.cut_top(250, 4)
    question, rest = rest.cut_top(36, 2)
    foot, choices = rest.cut_bottom(ROW + 8, 8)
    return evidence, question, choices, foot


def _skill_tiles(
    cells: list[Box], moves: Mapping[str, list[Move]], choose: Callable[[list[Move]], object], rules: RuleSet
) -> list[Widget]:
    return [
        Tile(
            cell, skill_name(skill, rules), partial(choose, moves[skill]), partial(_paint_skill, skill, rules)
        )
        for cell, skill in zip(cells, moves, strict=False)
    ]


def _paint_skill(skill: str, rules: RuleSet, canvas: Canvas, box: Box) -> None:
    icon, name = box.inset(8, 4).cut_left(min(48, box.height - 8), 8)
    draw_icon(canvas, rules.look(skill), Box.around(icon.centre, icon.width))
    canvas.text(skill_name(skill, rules), name, SMALL + 4, bold=True, wrap=True, elide=True)
