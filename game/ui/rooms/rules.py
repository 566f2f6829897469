"""The rules that a room plays by, and how they differ from those that ship."""

from collections.abc import Iterator

from assets.text import text
from game.narration import (
    listing,
    mode_label,
    rules_about,
    rules_name,
    rules_options,
    skill_cost,
    skill_effect,
    skill_name,
)
from game.play.setup import MatchSetup
from game.rules import RuleSet, rules_from_data
from game.ui.drawing.canvas import Canvas
from game.ui.drawing.layout import CONTENT, NEXT
from game.ui.drawing.theme import GOLD, SMALL
from game.ui.rule_sets.cards import draw_skills
from game.ui.toolkit.app import App
from game.ui.toolkit.pages import Pages
from game.ui.toolkit.scene import Scene
from game.ui.toolkit.widgets import Widget

_CHANGES, _SKILLS = CONTENT.cut_right(440, 24)
_ABOUT, _SKILLS = _SKILLS.cut_top(96)


def summary(setup: MatchSetup) -> str:
    """Returns what is to be played, in two lines."""
    series = text("setup.best_of.value", count=setup.best_of) if setup.best_of > 1 else ""
    practice = text("club.practice") if setup.practice else ""
    details = (
        mode_label(setup.mode),
        text("setup.tempo.value", bpm=round(setup.bpm)),
        series,
        practice,
    )
    return f"{rules_name(setup.rules)}\n{' · '.join(filter(None, details))}"


def changes(rules: RuleSet) -> Iterator[tuple[str, str]]:
    """Yields a heading and its words for each way in which a set's skills differ from its base's."""
    base = rules_from_data(rules.base)
    for skill in rules.skills:
        if skill not in base.skills or rules[skill] != base[skill]:
            kind = "changed" if skill in base.skills else "new"
            name, cost = skill_name(skill, rules), skill_cost(skill, rules, brief=True)
            yield text(f"rooms.rules.{kind}", name=name, cost=cost), skill_effect(skill, rules)
    if banned := [skill_name(skill, base) for skill in base.skills if skill not in rules.skills]:
        yield text("rooms.rules.banned", count=len(banned)), listing(banned)


class RoomRulesScene(Scene):
    def __init__(self, app: App, rules: RuleSet) -> None:
        super().__init__(app)
        self._rules, self._changes, self._pages = rules, list(changes(rules)), Pages()

    def draw(self, canvas: Canvas) -> None:
        rules = self._rules
        canvas.heading(rules_name(rules))
        about = f"{rules_about(rules)}\n{' · '.join(rules_options(rules))}"
        canvas.text(
            about,
            _ABOUT if self._changes else CONTENT.cut_top(_ABOUT.height)[0],
            SMALL + 2,
            wrap=True,
            valign="top",
            elide=True,
        )
        draw_skills(canvas, _SKILLS if self._changes else CONTENT.cut_top(_ABOUT.height)[1], rules)
        for cell, (heading, words) in self._pages.place(self._changes, _CHANGES.rows(4)):
            canvas.panel(cell)
            title, rest = cell.inset(16, 8).cut_top(28, 2)
            canvas.text(heading, title, colour=GOLD, bold=True, elide=True)
            canvas.text(words, rest, SMALL, wrap=True, valign="top", elide=True)

    def widgets(self) -> list[Widget]:
        self._pages.place(self._changes, _CHANGES.rows(4))
        return [self.back_button(), *self._pages.pager(NEXT)]
