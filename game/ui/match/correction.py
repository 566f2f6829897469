"""“Not what I did”: what the camera saw of the last round, and what was meant."""

import math
from collections.abc import Callable, Mapping
from functools import cache, partial

import pygame

from assets.errors import UserError
from assets.text import text
from game.camera.footage import FRAMES_A_SECOND
from game.narration import tell_move
from game.narration.verdicts import option_name
from game.play import take_back
from game.play.corrections import learn_from
from game.play.seats import CameraSeat
from game.play.take_back import LastMove
from game.rules import PASS, Move
from game.ui.art.icons import draw_icon
from game.ui.art.own_pose import draw_players_gesture
from game.ui.camera.view import CameraView
from game.ui.drawing.canvas import Canvas
from game.ui.drawing.layout import BACK, CONTENT, FOOTER, HEADER, Box
from game.ui.drawing.theme import BODY, GOLD, HEADING, LARGE, MUTED, ROW, SEATS, SMALL
from game.ui.match.agreement import AgreementScene, RetakeScene
from game.ui.match.menu_scene import Action, CorrectingScene, MatchHost, MatchMenuScene
from game.ui.toolkit.forms import AUTO, Row
from game.ui.toolkit.pages import Pages
from game.ui.toolkit.widgets import Button, Tile, Toggle, Widget

SIDE_BY_SIDE = 2
SLOW_MOTION = 0.5
_WAYS = FOOTER.cut_left(BACK.width, 24)[1].columns(4)[::-1]
_OPTIONS = HEADER.cut_right(820)[0].inset(0, 6)


class TakeBackScene(CorrectingScene):
    """A column for each person whose move can be corrected. The computer's stands."""

    def __init__(self, match: MatchHost, asker: int | None = None) -> None:
        """An `asker` has raised both hands, and may want no more than a pause."""
        super().__init__(match)
        self._seats = take_back.correctable_seats(self.live)
        self._pages = Pages()
        self._thrown = any(seat in self.live.referee.last_throws for seat in self._seats)
        self._of_throws = self._thrown
        # A guest has agreed to nothing, so theirs are kept only if they turn this on.
        self._keep = {"profile": True, "guest": False}
        self._seen = cache(self.live.pictures_of_last_move)
        self._views = {seat: CameraView() for seat in self._seats}
        self._others: dict[LastMove, dict[str, list[Move]]] = {}
        if asker in self._seats:
            self._pages.show(self._seats.index(asker))
            self.focus.go_to("right")

    def draw(self, canvas: Canvas) -> None:
        canvas.heading(text("take_back.title", number=self.live.referee.before_last_moves.played + 1))
        for column, last in self._columns():
            evidence, question, choices, _ = _parts(column)
            self._draw_evidence(canvas, evidence, last)
            ask = text("take_back.ask", name=self.live.names[last.seat])
            taken = canvas.text(ask, question, BODY, MUTED, elide=True)
            if not self._others[last]:
                canvas.text(text("take_back.stands"), choices, LARGE, align="centre", wrap=True)
            elif last.may_be_anything and not last.trusted:
                note = question.cut_left(taken.width)[1]
                canvas.text(text("take_back.free"), note, SMALL, GOLD, align="right", elide=True)
        if not self._seats:
            canvas.text(text("take_back.not_kept"), CONTENT.inset(200), LARGE, align="centre", wrap=True)

    def widgets(self) -> list[Widget]:
        live, columns = self.live, self._columns()
        ways: dict[str, Callable[[], object]] = {}
        if not live.finished and not live.trouble():
            ways["right"] = self.match.go_on
        if take_back.may_play_again(live):
            ways["play_again"] = partial(self._propose, "play_again", self._play_again)
            if live.referee.can_refight:
                ways["refight"] = partial(self._propose, "refight", lambda: self.match.go_on(live.refight()))
        if self._thrown:
            ways["the_move" if self._of_throws else "the_throw"] = self._switch
        kinds = dict.fromkeys(self._kind(last.seat) for _, last in columns if last.seen.window)
        options = [*self._pages.pager(AUTO), *map(self._keep_toggle, kinds)]
        return [
            *(widget for column, last in columns for widget in self._choices(last, column)),
            *(
                Button(box, text(f"take_back.{name}"), way, key=name)
                for box, (name, way) in zip(_WAYS, ways.items(), strict=False)
            ),
            *Row(*options).place(_OPTIONS if options[1:] else _OPTIONS.cut_right(500)[0]),
            self.back_button(),
        ]

    def _columns(self) -> list[tuple[Box, LastMove]]:
        cells = CONTENT.columns(SIDE_BY_SIDE, 32) if len(self._seats) > 1 else [CONTENT.inset(220, 0)]
        throwers = self.live.referee.last_throws if self._of_throws else ()
        shown = self._pages.place(
            [LastMove(self.live, seat, seat in throwers) for seat in self._seats], cells
        )
        self._others |= {last: last.others() for _, last in shown if last not in self._others}
        return shown

    def _choices(self, last: LastMove, column: Box) -> list[Widget]:
        _, _, choices, foot = _parts(column)
        choose = partial(self._choose, last)
        widgets = _skill_tiles(choices.grid(3, 2, 8), last, self._others[last], choose)
        ways: dict[str, Callable[[], object]] = {}
        if last.may_show_again:
            ways["show_again"] = lambda: self.app.push(
                RetakeScene(self.match, last.seat, lambda move: choose([move]))
            )
        if len(self._others[last]) > len(widgets):
            ways["any"] = lambda: self.app.push(AnySkillScene(self.match, last, choose))
        widgets += Row(*(Button(AUTO, text(f"take_back.{name}"), way) for name, way in ways.items())).place(
            foot
        )
        for widget in widgets:
            widget.hands_of = {last.seat} if isinstance(self.live.seats[last.seat], CameraSeat) else None
        return widgets

    def _kind(self, seat: int) -> str:
        return "profile" if self.live.setup.seats[seat].profile else "guest"

    def _keep_toggle(self, kind: str) -> Toggle:
        return Toggle(
            AUTO, text(f"take_back.keep.{kind}"), self._keep[kind], partial(self._keep.__setitem__, kind)
        )

    def _choose(self, last: LastMove, moves: list[Move]) -> None:
        """With several targets to choose from, choosing one is also the agreement."""
        live = self.live
        witnesses = take_back.witnesses_here(live, last.seat)
        if len(moves) == 1 and not witnesses:
            self._correct(last, moves[0])
            return
        rules, name = live.state.rules, live.names[last.seat]
        read, meant = (option_name(move.skill, rules) for move in (last.standing, moves[0]))
        wordings = (
            [tell_move(move, live.names, rules) for move in moves] if moves[1:] else [text("take_back.agree")]
        )
        answers = {
            wording: partial(self._correct, last, move) for wording, move in zip(wordings, moves, strict=True)
        }
        key = "take_back.claim" if read != meant else "take_back.other_target"
        claim = text(key, name=name, read=read, meant=meant)
        evidence = partial(self._draw_comparison, last, moves[0].skill)
        self.app.push(AgreementScene(self.match, claim, witnesses, answers, evidence))

    def _propose(self, way: str, action: Callable[[], object]) -> None:
        if witnesses := take_back.witnesses_here(self.live, self.app.pointing.presser):
            answers = {text("take_back.agree"): action}
            self.app.push(AgreementScene(self.match, text(f"take_back.{way}"), witnesses, answers))
        else:
            action()

    def _correct(self, last: LastMove, move: Move) -> None:
        correction, kind = last.corrected_to(move), self._kind(last.seat)
        try:
            if learn_from(self.live, correction, keep=self._keep[kind]):
                name, skill = self.live.names[last.seat], option_name(move.skill, self.live.state.rules)
                self.app.notify(text(f"take_back.learnt.{kind}", name=name, skill=skill))
        except UserError as error:  # A profile that cannot be written must not keep the round wrong.
            self.app.notify(str(error))
        self.match.go_on(self.live.correct(correction))

    def _play_again(self) -> None:
        self.live.take_back()
        self.match.go_on()

    def _switch(self) -> None:
        self._of_throws = not self._of_throws
        self.focus.go_to()

    def _draw_skill(self, canvas: Canvas, box: Box, last: LastMove, skill: str) -> None:
        gesture = "rest" if skill == PASS.skill else last.gesture_of(skill)
        draw_players_gesture(canvas, gesture, box, self.live.cameras.profiles.get(last.seat))

    def _draw_seen(self, canvas: Canvas, box: Box, last: LastMove) -> None:
        if seen := self._seen(last.seat, last.throw):
            picture = seen[int(self.app.now * FRAMES_A_SECOND * SLOW_MOTION) % len(seen)]
            self._views[last.seat].draw(canvas, box, picture)
        else:
            self._draw_skill(canvas, box, last, last.standing.skill)

    def _draw_comparison(self, last: LastMove, meant: str, canvas: Canvas, box: Box) -> None:
        seen, claimed = (half.cut_bottom(36, 4) for half in box.columns(2, 24))
        name = option_name(meant, self.live.state.rules)
        self._draw_seen(canvas, seen[1], last)
        self._draw_skill(canvas, claimed[1], last, meant)
        canvas.text(text("take_back.seen"), seen[0], LARGE, MUTED, align="centre")
        canvas.text(name, claimed[0], LARGE, GOLD, align="centre", bold=True, elide=True)

    def _draw_evidence(self, canvas: Canvas, box: Box, last: LastMove) -> None:
        names, rules, move = self.live.names, self.live.state.rules, last.standing
        canvas.panel(box)
        picture, words = box.inset(10).cut_left(box.width * 0.54, 14)
        self._draw_seen(canvas, picture, last)
        name, rest = words.cut_top(44)
        label, rest = rest.cut_top(26, 0)
        sureness, wording = rest.cut_bottom(30, 0)
        canvas.text(names[last.seat], name, LARGE, SEATS[last.seat], bold=True, elide=True)
        canvas.text(text("take_back.read_as"), label, BODY, MUTED)
        aimed = move.targets and len(names) > 2
        read = tell_move(move, names, rules) if aimed else option_name(move.skill, rules)
        canvas.text(read, wording, HEADING, bold=True, wrap=True, elide=True)
        if last.seen.doubt:
            canvas.text(text("match.unsure.label"), sureness, BODY, MUTED)
        elif chance := last.chance_of(move.skill):
            canvas.text(text("take_back.sure", share=f"{chance:.0%}"), sureness, BODY, MUTED)


class CorrectableMenu(MatchMenuScene):
    """A menu from which a button or Backspace leads to the corrections."""

    @property
    def take_back_action(self) -> Action:
        return "misread" if self.live.at_cameras else "take_back", self._take_back

    def on_key(self, key: int) -> bool:
        if key == pygame.K_BACKSPACE and take_back.may_take_back(self.match.series.live):
            self._take_back()
        return False

    def _take_back(self) -> None:
        self.app.push(TakeBackScene(self.match))


class AnySkillScene(CorrectingScene):
    """Every move that may take the place of the last."""

    def __init__(self, match: MatchHost, last: LastMove, choose: Callable[[list[Move]], object]) -> None:
        super().__init__(match)
        self._name = self.live.names[last.seat]
        moves = last.others()
        self._tiles = _skill_tiles(CONTENT.grid(6, max(6, math.ceil(len(moves) / 6)), 6), last, moves, choose)

    def draw(self, canvas: Canvas) -> None:
        canvas.heading(text("take_back.ask", name=self._name))

    def widgets(self) -> list[Widget]:
        return [*self._tiles, self.back_button()]


def _parts(column: Box) -> tuple[Box, Box, Box, Box]:
    """Returns the boxes for what was seen, the question, the likeliest moves, and other ways to answer."""
    evidence, rest = column.cut_top(250, 4)
    question, rest = rest.cut_top(36, 2)
    foot, choices = rest.cut_bottom(ROW + 8, 8)
    return evidence, question, choices, foot


def _skill_tiles(
    cells: list[Box], last: LastMove, moves: Mapping[str, list[Move]], choose: Callable[[list[Move]], object]
) -> list[Widget]:
    rules = last.live.state.rules
    return [
        Tile(
            cell, option_name(skill, rules), partial(choose, moves[skill]), partial(_paint_skill, last, skill)
        )
        for cell, skill in zip(cells, moves, strict=False)
    ]


def _paint_skill(last: LastMove, skill: str, canvas: Canvas, box: Box) -> None:
    rules = last.live.state.rules
    icon, name = box.inset(8, 4).cut_left(min(48, box.height - 8), 8)
    draw_icon(canvas, rules.look(skill), Box.around(icon.centre, icon.width))
    if last.needs_free_correction(skill):
        star, name = name.cut_right(22, 0)
        canvas.text("★", star, SMALL, GOLD)
    canvas.text(option_name(skill, rules), name, SMALL + 4, bold=True, wrap=True, elide=True)
