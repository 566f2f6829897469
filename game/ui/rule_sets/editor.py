"""The editor of one rule set: its options on the left, and its skills on the right."""

from collections.abc import Callable
from functools import partial
from typing import Any, get_args

from assets.text import text
from game.narration import skill_effect, skill_name
from game.rules import RULE_SETS, RuleSet
from game.rules.ruleset import Facing, Unaffordable
from game.rules.ruleset_file import LONGEST_SET_NAME
from game.rules.ruleset_skills import LONGEST_SKILL_NAME
from game.storage.rules_editor import ARMED_MINE_ROUNDS, BASIC_SKILLS, RulesEditor
from game.ui.drawing.canvas import Canvas
from game.ui.drawing.layout import CONTENT, NEXT, Box
from game.ui.drawing.theme import GOLD, LARGE, ROW
from game.ui.rule_sets.cards import draw_chip
from game.ui.rule_sets.skill_scene import SkillEditorScene
from game.ui.toolkit.app import App
from game.ui.toolkit.dialogs import Dialog, Prompt
from game.ui.toolkit.forms import AUTO, Row, column
from game.ui.toolkit.pages import Pages
from game.ui.toolkit.scene import Scene
from game.ui.toolkit.widgets import Button, Choice, Tile, Toggle, Widget, worded

STARTING_HP = (1, 2, 3, 4, 5, 6, 8, 10)
ROUND_LIMITS = (10, 15, 20, 30, 50, 100)

_OPTIONS, _RIGHT = CONTENT.cut_left(490, 20)
_ACTIONS, _GRID = _RIGHT.cut_bottom(ROW, 10)
_CELLS = _GRID.grid(5, 7, 6)


class RulesEditorScene(Scene):
    def __init__(self, app: App, editor: RulesEditor, saved: Callable[[RuleSet], object]) -> None:
        super().__init__(app)
        self.editor = editor
        self._saved = saved
        self._pages = Pages()

    def draw(self, canvas: Canvas) -> None:
        canvas.heading(self.editor.rules.name)

    def widgets(self) -> list[Widget]:
        save = Button(NEXT, text("rule_editor.save"), self._save, primary=True, size=LARGE)
        return [
            save,
            self.back_button(),
            *column(_OPTIONS, self._options(), height=58, gap=8),
            *self._skills(),
        ]

    def on_back(self) -> None:
        if not self.editor.changed:
            self.app.pop()
            return
        answers = [
            (text("rule_editor.save"), self._save),
            (text("rule_editor.discard"), self.app.pop),
            (text("ui.cancel"), None),
        ]
        self.app.push(Dialog(self.app, self.editor.rules.name, text("rule_editor.unsaved"), answers))

    def _options(self) -> list[Widget]:
        rules = self.editor.rules
        house, base = rules.house, RULE_SETS[rules.base]
        hp = {None: text("rules.hp.usual")} if base.house.hp is None else {}
        limits = {None: text("rules.round_limit.none")}
        armed = partial(self.editor.set_field, "mine", "rounds")
        return [
            Button(AUTO, text("rule_editor.rename"), self._ask_for_name),
            self._row("hp", house.hp, hp | {each: str(each) for each in STARTING_HP}),
            self._row("round_limit", house.round_limit, limits | {each: str(each) for each in ROUND_LIMITS}),
            self._row("facing", rules.facing, _worded_values("facing", Facing)),
            self._row("unaffordable", rules.unaffordable, _worded_values("unaffordable", Unaffordable)),
            self._row("rising_tempo", house.rising_tempo),
            self._row("thunder_seals_all", house.thunder_seals_all, enabled="thunder" in rules.skills),
            Toggle(
                AUTO,
                value=rules["mine"].rounds > 1,
                change=lambda on: armed(ARMED_MINE_ROUNDS if on else 1),
                enabled="mine" in rules.skills,
                **worded("rule_editor.armed_mine"),
            ),
        ]

    def _row(
        self, option: str, value: Any, values: dict[Any, str] | None = None, enabled: bool = True
    ) -> Widget:
        common = {"value": value, "change": partial(self.editor.set_option, option), "enabled": enabled}
        common |= worded(f"rules.{option}")
        return Choice(AUTO, options=values, **common) if values else Toggle(AUTO, **common)

    def _skills(self) -> list[Widget]:
        rules = self.editor.rules
        tiles = [
            Tile(
                box,
                skill_name(skill, rules),
                partial(self._open, skill),
                partial(self._paint, skill),
                hint=skill_effect(skill, rules),
            )
            for box, skill in self._pages.place(self.editor.skills, _CELLS)
        ]
        actions = Row(
            Button(AUTO, action=self._ask_for_skill, **worded("rule_editor.add")),
            Button(AUTO, action=self._keep_basics, **worded("rule_editor.basics")),
            *self._pages.pager(AUTO),
        )
        return [*tiles, *actions.place(_ACTIONS)]

    def _paint(self, skill: str, canvas: Canvas, box: Box) -> None:
        draw_chip(canvas, box.inset(6, 4), self.editor.rules, skill)
        if self.editor.fields_of(skill):
            canvas.circle((box.right - 10, box.bottom - 16), 4, GOLD)

    def _open(self, skill: str) -> None:
        self.app.push(SkillEditorScene(self.app, self.editor, skill))

    def _keep_basics(self) -> None:
        added = [skill for skill in self.editor.rules.skills if self.editor.is_new(skill)]
        self.editor.play_only([*BASIC_SKILLS, *added])

    def _ask_for_name(self) -> None:
        name = self.editor.rules.name
        self.app.push(
            Prompt(
                self.app, text("rule_editor.rename"), self.editor.rename, value=name, limit=LONGEST_SET_NAME
            )
        )

    def _ask_for_skill(self) -> None:
        self.app.push(
            Prompt(
                self.app,
                text("rule_editor.add.label"),
                lambda name: self._open(self.editor.add_skill(name)),
                message=text("rule_editor.add.question"),
                limit=LONGEST_SKILL_NAME,
            )
        )

    def _save(self) -> None:
        self._saved(self.editor.save())
        self.app.pop()


def _worded_values(option: str, values: object) -> dict[Any, str]:
    return {value: text(f"rules.{option}.{value}") for value in get_args(values)}
