"""The gesture book: a tile for each gesture and hidden skill, and the page of the one that is chosen."""

from assets.text import text
from game.learn.book import beaten_by, beats
from game.learn.rivals import ALL_GESTURES
from game.narration import gesture_name, listing, skill_cost, skill_effect
from game.rules import HIDDEN_SKILLS, SKILLS
from game.storage.profiles import Profile
from game.ui.art.icons import draw_icon
from game.ui.drawing.canvas import Canvas
from game.ui.drawing.layout import Box
from game.ui.drawing.theme import BODY, CHALK, GOLD, GREEN, INK, MUTED, RED, SMALL
from game.ui.learn.cards import description, draw_name, draw_pose, draw_tick

ENTRIES = (*ALL_GESTURES, *HIDDEN_SKILLS)
_PICTURE_SIDE = 226
_LINE = 28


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
    effect = skill_effect(entry) if is_skill else text("learn.book.duels")
    taken = canvas.text(effect, below.cut_top(52)[0], SMALL + 2, wrap=True, valign="top")
    _draw_edges(canvas, below.cut_top(taken.height, 14)[1], entry)


def _draw_edges(canvas: Canvas, box: Box, gesture: str) -> None:
    """Each list takes the lines that it needs, and leaves at least one for each that follows."""
    wins, losses = beats(gesture), beaten_by(gesture)
    rows = [
        ("beats", GREEN, [edge.other for edge in wins if edge.certain]),
        ("beaten_by", RED, [edge.other for edge in losses if edge.certain]),
    ]
    if duels := [edge.other for edge in (*wins, *losses) if not edge.certain]:
        rows.append(("by_duel", GOLD, list(dict.fromkeys(duels))))
    for number, (heading, colour, others) in enumerate(rows, 1):
        label, rest = box.cut_bottom(_LINE * (len(rows) - number), 0)[1].cut_left(78, 6)
        names = listing(map(gesture_name, others)) or text("learn.book.nothing")
        canvas.text(text(f"learn.book.{heading}"), label, SMALL, colour, bold=True, valign="top")
        box = box.cut_top(canvas.text(names, rest, SMALL, wrap=True, valign="top").height, 10)[1]
