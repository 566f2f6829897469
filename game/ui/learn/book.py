"""The gesture book: a tile for each gesture and hidden skill, and the page of the one that is chosen."""

from assets.text import text
from game.learn.book import Edge, beaten_by, beats
from game.learn.rivals import ALL_GESTURES, gesture_name
from game.narration import listing, skill_cost, skill_effect
from game.rules import HIDDEN_SKILLS, SKILLS
from game.storage.profiles import Profile
from game.ui.art.icons import draw_icon
from game.ui.canvas import Canvas
from game.ui.layout import Box
from game.ui.learn.cards import description, draw_name, draw_pose, draw_tick
from game.ui.theme import BODY, CHALK, GOLD, GREEN, INK, MUTED, RED, SMALL, Colour

ENTRIES = (*ALL_GESTURES, *HIDDEN_SKILLS)
_PICTURE_SIDE = 236


def draw_tile(entry: str, profile: Profile, canvas: Canvas, box: Box) -> None:
    """With a tick once it is calibrated, and a bar for how well it has gone in drills."""
    name, icon = box.inset(3, 5).cut_bottom(18, 2)
    draw_icon(canvas, entry, icon)
    canvas.text(
        gesture_name(entry), name, SMALL - 3, MUTED if entry in HIDDEN_SKILLS else CHALK, align="centre"
    )
    if entry in profile.samples:
        draw_tick(canvas, Box(box.right - 21, box.y + 5, 16, 16), True)
    if entry in profile.mastery:
        gauge = Box(box.x + 8, icon.y + 8, 5, icon.height - 10)
        canvas.fill(gauge, INK)
        canvas.fill(gauge.cut_bottom(gauge.height * profile.mastery[entry])[0], GOLD)


def draw_page(canvas: Canvas, box: Box, entry: str, profile: Profile, seconds: float) -> None:
    canvas.panel(box)
    top, below = box.inset(18, 14).cut_top(_PICTURE_SIDE, 8)
    picture, beside = top.cut_left(_PICTURE_SIDE, 10)
    name, beside = beside.cut_top(46, 6)
    cost, how = beside.cut_top(28, 8)
    draw_name(canvas, name, entry)
    if entry in HIDDEN_SKILLS:
        draw_icon(canvas, entry, picture.inset(30))
        canvas.text(text("learn.book.hidden"), cost, SMALL + 2, GOLD, bold=True)
        canvas.text(text("learn.book.no_gesture"), how, SMALL + 2, MUTED, wrap=True, valign="top")
        canvas.text(skill_effect(entry), below, BODY, wrap=True, valign="top")
        return
    draw_pose(canvas, picture, entry, profile, seconds)
    is_skill = entry in SKILLS
    canvas.text(skill_cost(entry) if is_skill else text("learn.book.throw"), cost, SMALL + 2, GOLD, bold=True)
    canvas.text(description(entry, profile), how, SMALL + 2, MUTED, wrap=True, valign="top")
    effect, below = below.cut_top(50, 6)
    canvas.text(skill_effect(entry) if is_skill else text("learn.book.duels"), effect, SMALL + 2, wrap=True)
    _draw_edges(canvas, below, entry)


def _draw_edges(canvas: Canvas, box: Box, gesture: str) -> None:
    """The longer list gets the more room."""
    wins, losses = _named(beats(gesture)), _named(beaten_by(gesture))
    share = min(0.68, max(0.32, len(wins) / (len(wins) + len(losses))))
    upper, lower = box.cut_top((box.height - 6) * share, 6)
    _draw_list(canvas, upper, text("learn.book.beats"), wins, GREEN)
    _draw_list(canvas, lower, text("learn.book.beaten_by"), losses, RED)


def _draw_list(canvas: Canvas, box: Box, heading: str, names: str, colour: Colour) -> None:
    label, rest = box.cut_left(84, 6)
    canvas.text(heading, label, SMALL, colour, bold=True, valign="top")
    canvas.text(names, rest, SMALL, wrap=True, valign="top")


def _named(edges: list[Edge]) -> str:
    names = [(gesture_name(edge.other), edge.certain) for edge in edges]
    worded = [name if certain else text("learn.book.by_duel", gesture=name) for name, certain in names]
    return listing(worded) or text("learn.book.nothing")
