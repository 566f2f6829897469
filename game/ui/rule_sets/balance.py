"""The balance of a rule set, as `epirus rules` reports it, worked out while the player watches."""

from assets.text import text
from game.narration import rules_name
from game.narration.balance import balance_lines
from game.rules import RuleSet
from game.solver.preparing import BackgroundSolve
from game.ui.drawing.canvas import Canvas
from game.ui.drawing.layout import CONTENT, Box
from game.ui.drawing.theme import BODY, GOLD, LARGE
from game.ui.toolkit.app import App
from game.ui.toolkit.scene import Scene
from game.ui.toolkit.widgets import Widget


class BalanceScene(Scene):
    """Leaving stops the solving."""

    def __init__(self, app: App, rules: RuleSet) -> None:
        super().__init__(app)
        self._rules = rules
        self._lines: list[str] = []
        self._done = 0.0
        self.solving = BackgroundSolve(
            "balance", rules, lambda found: list(balance_lines(found, rules)), awaited=True
        )
        self.load(self.solving.ended, self._show, lambda error: self._show([str(error)]))

    def _show(self, lines: list[str]) -> None:
        self._lines = lines

    def update(self, now: float) -> None:
        if self._done != self.solving.done:
            self._done = self.solving.done
            self.app.redraw()

    def close(self) -> None:
        self.solving.cancel()

    def draw(self, canvas: Canvas) -> None:
        canvas.heading(rules_name(self._rules))
        canvas.panel(CONTENT)
        inner = CONTENT.inset(32, 24)
        if not self._lines:
            # The last part is the matches that are played to judge it.
            done = 0.95 * self._done
            words = text("solver.progress", share=f"{done:.0%}")
            canvas.text(words, Box.around(inner.at(0.5, 0.42), inner.width, 40), LARGE, align="centre")
            canvas.bar(Box.around(inner.at(0.5, 0.54), 560, 14), done, GOLD)
            return
        heading, *lines = self._lines
        top, rest = inner.cut_top(56, 10)
        canvas.text(heading, top, LARGE, GOLD, bold=True, wrap=True)
        canvas.text("\n\n".join(lines), rest, BODY + 2, wrap=True, valign="top", elide=True)

    def widgets(self) -> list[Widget]:
        return [self.back_button()]
