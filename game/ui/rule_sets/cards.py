"""How a rule set's skills are pictured."""

from assets.text import text
from game.narration import skill_cost, skill_effect, skill_name
from game.rules import RuleSet
from game.rules.differences import differences
from game.ui.art.icons import draw_glyph, draw_icon
from game.ui.art.teacher import draw_gesture
from game.ui.drawing.canvas import Canvas
from game.ui.drawing.layout import Box
from game.ui.drawing.theme import CHALK, FADED, GOLD, MUTED, RAISED, SMALL

MOST_CARDS = 6
_CHIP_COLUMNS, _CHIP_ROWS = 5, 7


def draw_skills(canvas: Canvas, box: Box, rules: RuleSet) -> None:
    """A few skills are shown with their gestures, and many as a list. A frame marks what differs."""
    skills, differing = rules.skills, differences(rules)
    if len(skills) <= MOST_CARDS:
        for skill, card in zip(skills, box.columns(max(len(skills), 4), 8), strict=False):
            canvas.panel(card, RAISED, edge=GOLD if skill in differing else None)
            _draw_card(canvas, card, rules, skill)
        return
    cells = box.grid(_CHIP_COLUMNS, _CHIP_ROWS, 6)
    shown = skills if len(skills) <= len(cells) else skills[: len(cells) - 1]
    for skill, cell in zip(shown, cells, strict=False):
        if skill in differing:
            canvas.panel(cell.inset(-3, -1), RAISED, edge=GOLD)
        draw_chip(canvas, cell, rules, skill)
    if shown != skills:
        canvas.text(f"+{len(skills) - len(shown)}", cells[-1], colour=MUTED, align="centre")


def draw_chip(canvas: Canvas, box: Box, rules: RuleSet, skill: str) -> None:
    """Its icon, name and cost; dim if it is banned."""
    in_play, side = skill in rules.skills, min(box.height, 34)
    icon, words = box.cut_left(side, 6)
    draw_icon(canvas, rules.look(skill), Box.around(icon.centre, side), dim=not in_play)
    name, cost = Box.around(words.centre, words.width, min(words.height, 44)).rows(2, 0)
    canvas.text(skill_name(skill, rules), name, SMALL - 1, CHALK if in_play else FADED, elide=True)
    price = skill_cost(skill, rules, brief=True) if in_play else text("rule_editor.banned")
    canvas.text(price, cost, SMALL - 3, GOLD if in_play and rules[skill].cost else FADED)


def draw_gesture_of(canvas: Canvas, box: Box, rules: RuleSet, skill: str) -> None:
    if rules[skill].taught:
        draw_glyph(canvas, "camera", Box.around(box.at(0.5, 0.4), box.height * 0.4), MUTED)
        canvas.text(
            text("rules.taught"),
            box.cut_bottom(box.height * 0.3)[0],
            SMALL - 2,
            MUTED,
            align="centre",
            wrap=True,
        )
    else:
        draw_gesture(canvas, rules[skill].gesture, box)


def _draw_card(canvas: Canvas, box: Box, rules: RuleSet, skill: str) -> None:
    picture, rest = box.inset(8).cut_top(min(box.width - 16, 130), 6)
    draw_gesture_of(canvas, picture, rules, skill)
    name, rest = rest.cut_top(26, 2)
    cost, effect = rest.cut_top(22, 6)
    canvas.text(skill_name(skill, rules), name, align="centre", bold=True, elide=True)
    canvas.text(skill_cost(skill, rules, brief=True), cost, SMALL, GOLD, align="centre")
    canvas.text(
        skill_effect(skill, rules),
        effect,
        SMALL - 1,
        MUTED,
        align="centre",
        valign="top",
        wrap=True,
        elide=True,
    )
