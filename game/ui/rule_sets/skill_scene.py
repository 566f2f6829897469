"""One skill of the rule set that is being edited."""

from collections.abc import Iterable, Iterator
from functools import partial
from itertools import islice
from typing import Any, get_args

from assets.text import text
from game.narration import book_name, skill_cost, skill_effect, skill_name
from game.rules import SKILLS, Skill
from game.rules.ruleset_skills import LONGEST_SKILL_NAME, applies
from game.rules.skills import Shield
from game.storage.rules_editor import TAUGHT_GESTURE, RulesEditor
from game.ui.art.icons import draw_icon
from game.ui.drawing.canvas import Canvas
from game.ui.drawing.layout import CONTENT, NEXT, Box
from game.ui.drawing.theme import GOLD, LARGE, MUTED, ROW, SMALL
from game.ui.rule_sets.cards import draw_gesture_of
from game.ui.toolkit.app import App
from game.ui.toolkit.dialogs import Prompt
from game.ui.toolkit.forms import AUTO, column
from game.ui.toolkit.scene import Scene
from game.ui.toolkit.widgets import Button, Choice, Toggle, Widget, worded

_CARD, _REST = CONTENT.cut_left(300, 20)
_FIRST, _SECOND = _REST.cut_left(480, 16)
MOST_ROWS = 12
_NUMBERS = {"cost": range(13), "damage": (0, 0.5, 1, 1.5, 2, 3, 4, 5), "priority": range(7), "gain": range(6)}


class SkillEditorScene(Scene):
    def __init__(self, app: App, editor: RulesEditor, skill: str) -> None:
        super().__init__(app)
        self._editor = editor
        self._skill = skill

    @property
    def _row(self) -> Skill:
        return self._editor.rules[self._skill]

    def draw(self, canvas: Canvas) -> None:
        rules, skill = self._editor.rules, self._skill
        canvas.heading(skill_name(skill, rules))
        _, card = _CARD.cut_bottom(ROW, 10)
        canvas.panel(card)
        picture, rest = card.inset(16).cut_top(230, 8)
        draw_gesture_of(canvas, picture, rules, skill)
        draw_icon(canvas, rules.look(skill), Box(picture.x, picture.y, 48, 48), dim=skill not in rules.skills)
        cost, effect = rest.cut_top(48, 6)
        canvas.text(skill_cost(skill, rules), cost, SMALL + 2, GOLD, align="centre", wrap=True)
        canvas.text(
            skill_effect(skill, rules),
            effect,
            SMALL,
            MUTED,
            align="centre",
            valign="top",
            wrap=True,
            elide=True,
        )

    def widgets(self) -> list[Widget]:
        editor, new = self._editor, self._editor.is_new(self._skill)
        return [
            Button(NEXT, text("setup.done"), self.on_back, primary=True, size=LARGE),
            self.back_button(),
            *column(_FIRST, self._what_it_is(), height=58, gap=8),
            *column(_SECOND, islice(self._what_it_beats(), MOST_ROWS), height=58, gap=8),
            Button(
                _CARD.cut_bottom(ROW)[0],
                text("rule_editor.remove" if new else "rule_editor.reset"),
                self._reset,
                enabled=bool(editor.fields_of(self._skill)),
            ),
        ]

    def _what_it_is(self) -> Iterator[Widget]:
        editor, skill, row = self._editor, self._skill, self._row
        in_play, put = skill in editor.rules.skills, partial(editor.put_in_play, skill)
        yield Toggle(AUTO, value=in_play, change=put, **worded("rule_editor.in_play"))
        yield Button(AUTO, text("rule_editor.rename"), self._ask_for_name)
        if editor.is_new(skill):
            like = editor.fields_of(skill)["like"]
            yield self._choice("like", like, {each: book_name(each) for each in SKILLS})
        gestures = {each: book_name(each) for each in editor.free_gestures(skill)}
        gesture = TAUGHT_GESTURE if row.taught else row.gesture
        yield self._choice("gesture", gesture, gestures | {TAUGHT_GESTURE: text("rules.taught")})
        yield self._number("cost", row.cost)
        if row.gain:
            yield self._number("gain", row.gain[0])
        if applies("damage", row):
            yield self._number("damage", row.damage)
        if row.attack:
            yield self._number("priority", row.priority)

    def _what_it_beats(self) -> Iterator[Widget]:
        rules, row = self._editor.rules, self._row
        yield self._choice("look", row.look, {each: book_name(each) for each in SKILLS})
        for switch in ("headshot", "fragile") if row.attack else ():
            change = partial(self._editor.set_field, row.id, switch)
            yield Toggle(AUTO, value=getattr(row, switch), change=change, **worded(f"rule_editor.{switch}"))
        shields = {rules[skill].shield for skill in rules.skills}
        for shield in get_args(Shield) if applies("breaks", row) else ():
            if shield in shields:
                label = text("rule_editor.breaks", skill=skill_name(shield, rules))
                yield Toggle(
                    AUTO, label, shield in row.breaks, partial(self._editor.set_breaks, row.id, shield)
                )
        breakers = [
            skill for skill in rules.skills if row.shield in rules[skill].breaks and rules[skill].damage
        ]
        for skill in breakers:
            label = text("rule_editor.stops", skill=skill_name(skill, rules))
            yield Toggle(AUTO, label, skill in row.stops, partial(self._editor.set_stops, row.id, skill))

    def _choice(self, field: str, value: object, options: dict[Any, str]) -> Widget:
        change = partial(self._editor.set_field, self._skill, field)
        return Choice(AUTO, options=options, value=value, change=change, **worded(f"rule_editor.{field}"))

    def _number(self, field: str, value: float) -> Widget:
        usual: Iterable[float] = _NUMBERS[field]
        return self._choice(field, value, {each: f"{each:g}" for each in sorted({*usual, value})})

    def _ask_for_name(self) -> None:
        name, rename = (
            skill_name(self._skill, self._editor.rules),
            partial(self._editor.set_field, self._skill, "name"),
        )
        self.app.push(
            Prompt(self.app, text("rule_editor.rename"), rename, value=name, limit=LONGEST_SKILL_NAME)
        )

    def _reset(self) -> None:
        new = self._editor.is_new(self._skill)
        self._editor.reset(self._skill)
        if new:
            self.app.pop()
