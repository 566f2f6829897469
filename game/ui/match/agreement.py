"""The steps that make a take-back fair: showing the gesture again, and the other person's word."""

import math
from collections.abc import Callable, Mapping
from functools import partial

from assets.text import text
from game.beat.bars import BarKind
from game.narration import listing, skill_name
from game.play.take_back import Retake
from game.rules import PASS, Move
from game.ui.art.marks import draw_beat
from game.ui.drawing.canvas import Canvas
from game.ui.drawing.layout import CONTENT, Box
from game.ui.drawing.theme import BODY, GOLD, HEADING, LARGE
from game.ui.match.menu_scene import CorrectingScene, MatchHost
from game.ui.toolkit.widgets import Button, Tile, Widget

_CLAIM, _BELOW = CONTENT.cut_top(52)
_IN_A_ROW, _ROW_HEIGHT = 5, 66


class AgreementScene(CorrectingScene):
    """Only a witness's hand can press an answer. With no witness, the answers are just a choice of target."""

    def __init__(
        self,
        match: MatchHost,
        claim: str,
        witnesses: frozenset[int],
        answers: Mapping[str, Callable[[], object]],
        evidence: Callable[[Canvas, Box], object] | None = None,
    ) -> None:
        super().__init__(match)
        self._claim = claim
        self._witnesses = witnesses
        self._answers = answers
        self._evidence = evidence or self.draw_cameras
        self._rows = math.ceil(len(answers) / _IN_A_ROW)
        self._foot, self._picture = _BELOW.cut_bottom(_ROW_HEIGHT * max(2, self._rows))

    def draw(self, canvas: Canvas) -> None:
        names = listing(self.live.names[seat] for seat in sorted(self._witnesses))
        canvas.heading(text("take_back.do_you_agree", names=names) if names else text("take_back.at_whom"))
        canvas.text(self._claim, _CLAIM, HEADING, GOLD, align="centre", bold=True, elide=True)
        self._evidence(canvas, self._picture.inset(170, 0))

    def widgets(self) -> list[Widget]:
        count = len(self._answers)
        if count == 1:
            [(label, agree)], (yes, no) = self._answers.items(), self._foot.inset(170, 14).columns(2, 24)
            return [
                Button(yes, label, agree, primary=True, size=HEADING, hands_of=self._witnesses),
                Button(no, text("take_back.refuse"), self.on_back, size=HEADING),
            ]
        cells = self._foot.grid(math.ceil(count / self._rows), self._rows, 6)
        answers: list[Widget] = [
            Tile(cell, label, action, partial(_paint_words, label), hands_of=self._witnesses or None)
            for cell, (label, action) in zip(cells, self._answers.items(), strict=False)
        ]
        return [*answers, self.back_button()]


class RetakeScene(CorrectingScene):
    pointable = False

    def __init__(self, match: MatchHost, seat: int, then: Callable[[Move], object]) -> None:
        super().__init__(match)
        self._name = self.live.names[seat]
        self._retake = Retake(self.live, seat, self.app.now)
        self._then = then

    def update(self, now: float) -> None:
        if move := self._retake.update(now):
            self.app.pop()
            self._then(move)
            return
        for cue in self._retake.scheduler.take_cues():
            self.app.sound.schedule(cue.click.value, cue.time)

    def leave(self) -> None:
        self._retake.stop()
        self.app.sound.cancel()

    def draw(self, canvas: Canvas) -> None:
        canvas.heading(text("take_back.retake.title", name=self._name))
        beat, picture = self.main.cut_bottom(90)
        self.draw_cameras(canvas, picture)
        turn = self._retake.scheduler.bar_at(self.app.now)
        counting = turn is None or turn.kind is not BarKind.ROUND
        draw_beat(canvas, beat, turn.bar.beat_at(self.app.now) if turn else None, counting)
        canvas.text(self._message(), self.side, LARGE, wrap=True, valign="top")

    def widgets(self) -> list[Widget]:
        return [self.back_button()]

    def _message(self) -> str:
        lines, last = [text("take_back.retake.how")], self._retake.last
        if last and last.move == PASS:
            lines.append(text("take_back.retake.nothing"))
        elif last:
            lines.append(
                text("take_back.retake.same", skill=skill_name(last.move.skill, self.live.state.rules))
            )
        return "\n\n".join(lines)


def _paint_words(wording: str, canvas: Canvas, box: Box) -> None:
    canvas.text(wording, box.inset(10, 4), BODY, align="centre", bold=True, wrap=True, elide=True)
