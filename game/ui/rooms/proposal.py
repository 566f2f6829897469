"""Asks the people here whether they agree to another laptop's correction."""

from dataclasses import replace
from functools import partial

from assets.text import text
from game.narration import tell_move, tell_moves, tell_round
from game.narration.verdicts import option_name
from game.net.actions import Propose
from game.net.news import name_of
from game.net.proposals import correction_of
from game.net.room_series import RoomSeries
from game.play.take_back import LastMove
from game.rules import PASS
from game.ui.art.own_pose import draw_players_gesture
from game.ui.drawing.canvas import Canvas
from game.ui.drawing.layout import Box
from game.ui.drawing.theme import GOLD, LARGE, MUTED
from game.ui.match.agreement import AgreementScene
from game.ui.match.menu_scene import MatchHost
from game.ui.toolkit.widgets import Widget


class ProposalScene(AgreementScene):
    def __init__(self, match: MatchHost, series: RoomSeries, proposal: Propose) -> None:
        live, ledger = series.live, series.room.here.ledger
        self._answer = series.answer
        self._compared: list[tuple[str, str]] = []
        """What was read and what was meant: each one's gesture, and its words."""
        if proposal.way in ("move", "throw"):
            correction, rules = correction_of(proposal), live.state.rules
            last = LastMove(live, correction.seat, correction.throw)
            read, meant = (option_name(move.skill, rules) for move in (last.standing, correction.move))
            key = "take_back.claim" if read != meant else "take_back.other_target"
            claim = text(key, name=live.names[correction.seat], read=read, meant=meant)
            for move, name in ((last.standing, read), (correction.move, meant)):
                words = tell_move(move, live.names, rules) if move.targets and live.names[2:] else name
                self._compared.append(("rest" if move == PASS else last.gesture_of(move.skill), words))
        else:
            assert ledger.proposal
            claim = text(f"rooms.asks.{proposal.way}", name=name_of(ledger, ledger.proposal[0]))
        answers = {text("take_back.agree"): partial(series.answer, agreed=True)}
        super().__init__(match, claim, live.people_here, answers, self._draw_evidence)
        # It opens unasked, perhaps just as Enter is pressed for something else.
        self.focus.go_to("refuse")

    def widgets(self) -> list[Widget]:
        agree, refuse = super().widgets()
        return [agree, replace(refuse, key="refuse")]

    def on_back(self) -> None:
        self._answer(agreed=False)

    def _draw_evidence(self, canvas: Canvas, box: Box) -> None:
        if not self._compared:
            rounds, names = self.live.match.rounds, self.live.names
            lines = (
                [tell_moves(rounds[-1], names), *tell_round(rounds[-1], names)]
                if rounds and not self.live.duel
                else []
            )
            canvas.text("\n".join(lines), box, LARGE, align="centre", wrap=True, elide=True)
        for half, (gesture, words), colour in zip(
            box.columns(2, 24), self._compared, (MUTED, GOLD), strict=False
        ):
            caption, picture = half.cut_bottom(36, 4)
            draw_players_gesture(canvas, gesture, picture, None)
            canvas.text(words, caption, LARGE, colour, align="centre", bold=colour == GOLD, elide=True)
