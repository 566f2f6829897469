"""The rule sets that there are: choose one, edit it, share it, or open someone else's."""

from collections.abc import Callable
from functools import partial
from pathlib import Path

from assets.errors import UserError
from assets.text import text
from game.narration import rules_about, rules_differences, rules_name, rules_options
from game.rules import EPIRUS_1, EPIRUS_2, RULE_SETS, RuleSet
from game.storage.notices import collected_notices
from game.storage.rule_sets import SUFFIX, delete_rules, import_rules, kept_rules, save_rules
from game.storage.rules_editor import RulesEditor
from game.ui.drawing.canvas import Canvas
from game.ui.drawing.layout import CONTENT, NEXT, Box
from game.ui.drawing.theme import GOLD, LARGE, MUTED, ROW, SMALL
from game.ui.rule_sets.balance import BalanceScene
from game.ui.rule_sets.cards import draw_skills
from game.ui.rule_sets.editor import RulesEditorScene
from game.ui.toolkit.app import App
from game.ui.toolkit.dialogs import confirm
from game.ui.toolkit.file_chooser import ask_for_file, ask_where_to_save
from game.ui.toolkit.pages import Pages
from game.ui.toolkit.scene import Scene
from game.ui.toolkit.widgets import Button, Tile, Widget, worded

SETS_A_PAGE = 7
_LEFT, _RIGHT = CONTENT.cut_left(330, 20)
_OPEN, _LIST = _LEFT.cut_bottom(ROW, 10)
*_ROWS, _PAGER = _LIST.rows(SETS_A_PAGE + 1, 6)
_ACTIONS, _DETAILS = _RIGHT.cut_bottom(ROW, 10)


class RuleSetsScene(Scene):
    def __init__(self, app: App, rules: RuleSet, choose: Callable[[RuleSet], object]) -> None:
        """`choose` hears of each choice at once, so that going back loses nothing."""
        super().__init__(app)
        self._choose = choose
        self._pages = Pages()
        faults: list[UserError] = []
        self._show(rules, faults)
        if faults:
            app.notify(str(faults[0]))

    def draw(self, canvas: Canvas) -> None:
        canvas.heading(text("rule_editor.shelf"))
        canvas.panel(_DETAILS)
        name, rest = _DETAILS.inset(20, 14).cut_top(34, 2)
        about, rest = rest.cut_top(24, 2)
        options, skills = rest.cut_top(46, 6)
        canvas.text(rules_name(self.rules), name, LARGE, bold=True, elide=True)
        canvas.text(rules_about(self.rules), about, SMALL, MUTED)
        canvas.text(
            "  ·  ".join([*rules_options(self.rules), *rules_differences(self.rules)]),
            options,
            SMALL,
            GOLD,
            valign="top",
            wrap=True,
            elide=True,
        )
        draw_skills(canvas, skills, self.rules)

    def widgets(self) -> list[Widget]:
        path = self._paths.get(self.rules)
        edit, balance, share, delete = _ACTIONS.columns(4)
        return [
            Button(NEXT, text("setup.done"), self.on_back, primary=True, size=LARGE),
            self.back_button(),
            *self._list(),
            Button(_OPEN, action=self._ask_for_file, **worded("rule_editor.open")),
            Button(edit, action=self._edit, **worded("rule_editor.edit" if path else "rule_editor.copy")),
            Button(balance, action=self._judge, **worded("rule_editor.balance")),
            Button(share, action=self._ask_where, **worded("rule_editor.share")),
            Button(delete, text("rule_editor.delete.label"), self._ask_to_delete, enabled=path is not None),
        ]

    def on_drop(self, path: Path) -> None:
        with collected_notices() as notices:
            self._show(import_rules(path))
        for notice in notices:
            self.app.notify(str(notice))

    def _list(self) -> list[Widget]:
        tiles = [
            Tile(
                box,
                rules_name(rules),
                partial(self._pick, rules),
                partial(_paint_row, rules),
                rules == self.rules,
            )
            for box, rules in self._pages.place(self._sets, _ROWS)
        ]
        return [*tiles, *self._pages.pager(_PAGER)]

    def _show(self, rules: RuleSet, faults: list[UserError] | None = None) -> None:
        self._paths = {kept: path for path, kept in kept_rules(faults).items()}
        shipped = sorted(RULE_SETS.values(), key=lambda each: each == EPIRUS_1)
        self._sets = list(dict.fromkeys((*shipped, *self._paths, rules)))
        self._pages.show(self._sets.index(rules))
        self._pick(rules)

    def _pick(self, rules: RuleSet) -> None:
        self.rules = rules
        self._choose(rules)

    def _edit(self) -> None:
        self.app.push(
            RulesEditorScene(self.app, RulesEditor(self.rules, self._paths.get(self.rules)), self._show)
        )

    def _judge(self) -> None:
        self.app.push(BalanceScene(self.app, self.rules))

    def _ask_for_file(self) -> None:
        ask_for_file(self.app, text("rule_editor.open.label"), self.on_drop, [SUFFIX])

    def _ask_where(self) -> None:
        ask_where_to_save(
            self.app, text("rule_editor.share.label"), rules_name(self.rules) + SUFFIX, self._share
        )

    def _share(self, path: Path) -> None:
        save_rules(path, self.rules)
        self.app.notify(text("rule_editor.share.done", path=path))

    def _ask_to_delete(self) -> None:
        title = text("rule_editor.delete.question", name=rules_name(self.rules))
        confirm(
            self.app,
            title,
            text("rule_editor.delete.about"),
            self._delete,
            label=text("rule_editor.delete.label"),
        )

    def _delete(self) -> None:
        delete_rules(self._paths[self.rules])
        self._show(EPIRUS_2)


def _paint_row(rules: RuleSet, canvas: Canvas, box: Box) -> None:
    canvas.text(rules_name(rules), box.inset(18, 4), bold=True, elide=True)
