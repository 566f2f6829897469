"""Why a round went as it did: a line for each event, with its icon."""

from collections.abc import Sequence
from itertools import groupby
from typing import NamedTuple

from assets.text import text
from game.narration import tell_event, tell_result
from game.rules import Event, Round
from game.ui.art.icons import draw_icon
from game.ui.drawing.canvas import Canvas
from game.ui.drawing.layout import Box
from game.ui.drawing.theme import SMALL

_ICONS = {
    "gain": "ji", "drain": "ji", "void": "void", "clash": "void", "conducted": "thunder", "copy": "mirror",
    "duel": "duel", "blocked": "block", "returned": "return", "passed": "transfer", "hit": "hit",
    "headshot": "sniper", "loss": "hit", "heal": "heal", "purified": "purify", "died": "death",
    "gone": "death",
}  # fmt: skip


class Reason(NamedTuple):
    icon: str
    words: str


def reasons_of(played: Round, names: Sequence[str]) -> list[Reason]:
    """The result, if there is one, stands first, so that it is never on a later page."""
    events = [event for event in played.events if event.kind != "paid"]
    reasons = [Reason("trophy", tell_result(played.after, names))] if played.after.over else []
    told = ((_icon_of(event), tell_event(event, names, played.before.rules)) for event in events)
    for (icon, words), repeats in groupby(told):
        count = len(list(repeats))
        reasons.append(Reason(icon, words if count == 1 else f"{words} ×{count}"))
    return reasons or [Reason("pass", text("history.nothing"))]


def draw_reason(canvas: Canvas, box: Box, reason: Reason) -> None:
    icon, words = box.cut_left(box.height - 4, 10)
    draw_icon(canvas, reason.icon, icon)
    canvas.text(reason.words, words, SMALL + 2, wrap=True, elide=True)


def _icon_of(event: Event) -> str:
    return event.skill if event.kind == "hidden" else _ICONS.get(event.kind, "star")
