"""The balance of a rule set, as `epirus rules` reports it, worked out while the player watches."""

from concurrent.futures import Future

from assets.errors import UserError
from assets.text import text
from game.background import in_background
from game.narration import rules_name
from game.narration.balance import balance_lines
from game.rules import Entrant, Match, RuleSet, new_state
from game.solver.preparing import prepare
from game.ui.drawing.canvas import Canvas
from game.ui.drawing.layout import CONTENT, Box
from game.ui.drawing.theme import BODY, GOLD, LARGE
from game.ui.toolkit.app import App
from game.ui.toolkit.scene import Scene
from game.ui.toolkit.widgets import Widget


class BalanceScene(Scene):
    """Leaving does not stop the solving, which a match by these rules will need."""

    def __init__(self, app: App, rules: RuleSet) -> None:
        super().__init__(app)
        self._rules = rules
        self._solving = prepare(Match(new_state(rules=rules), (Entrant(), Entrant())))
        self._report: Future[list[str]] = in_background(self._work_out)
        self._shown: object = None

    def update(self, now: float) -> None:
        if self._shown != (showing := (self._share_done, self._report.done())):
            self._shown = showing
            self.app.redraw()

    def draw(self, canvas: Canvas) -> None:
        canvas.heading(rules_name(self._rules))
        canvas.panel(CONTENT)
        inner = CONTENT.inset(32, 24)
        if not self._report.done():
            words = text("solver.progress", share=f"{self._share_done:.0%}")
            canvas.text(words, Box.around(inner.at(0.5, 0.42), inner.width, 40), LARGE, align="centre")
            canvas.bar(Box.around(inner.at(0.5, 0.54), 560, 14), self._share_done, GOLD)
            return
        try:
            heading, *lines = self._report.result()
        except UserError as error:
            heading, lines = str(error), []
        top, rest = inner.cut_top(56, 10)
        canvas.text(heading, top, LARGE, GOLD, bold=True, wrap=True)
        canvas.text("\n\n".join(lines), rest, BODY + 2, wrap=True, valign="top", elide=True)

    def widgets(self) -> list[Widget]:
        return [self.back_button()]

    @property
    def _share_done(self) -> float:
        """The last part is the matches that are played to judge it."""
        return round(0.95 * (self._solving.done if self._solving else 1), 2)

    def _work_out(self) -> list[str]:
        if self._solving:
            self._solving.ended.result()
        return list(balance_lines(self._rules))
