"""A gesture as the learning screens show it: as one of the cast makes it, or the player's own pose."""

from assets.text import text
from game.narration import gesture_name
from game.rules import RuleSet
from game.rules.skills import TAUGHT
from game.storage.profiles import Profile
from game.ui.art.icons import draw_icon
from game.ui.art.own_pose import draw_players_gesture
from game.ui.drawing.canvas import Canvas
from game.ui.drawing.layout import Box
from game.ui.drawing.theme import BODY, CHALK, GOLD, GREEN, HEADING, INK, LINE, MUTED, SMALL
from vision.recognition.confidence import SURE_ENOUGH

_POSE_REACHED = 1.05


def description(gesture: str, profile: Profile) -> str:
    if gesture in profile.own:
        return text("learn.own.description")
    return text("rules.untaught.card") if gesture.startswith(TAUGHT) else text(f"gestures.{gesture}")


def draw_gesture_icon(canvas: Canvas, box: Box, gesture: str, rules: RuleSet) -> None:
    look = rules.look_of_gesture(gesture)
    draw_icon(canvas, "unsure" if look.startswith(TAUGHT) else look, box)


def draw_pose(canvas: Canvas, box: Box, gesture: str, profile: Profile, seconds: float) -> None:
    """At 0 seconds the pose has just been reached, so a first glance sees it whole."""
    canvas.panel(box.fit(1), LINE)
    draw_players_gesture(canvas, gesture, box, profile, seconds + _POSE_REACHED)


def draw_name(canvas: Canvas, box: Box, gesture: str, rules: RuleSet) -> None:
    icon, name = box.cut_left(box.height, 14)
    draw_gesture_icon(canvas, icon, gesture, rules)
    canvas.text(gesture_name(gesture, rules), name, HEADING, bold=True, elide=True)


def draw_card(canvas: Canvas, box: Box, gesture: str, words: str, rules: RuleSet) -> Box:
    """Returns the space that it leaves for a picture."""
    canvas.panel(box)
    name, rest = box.inset(20, 16).cut_top(52, 4)
    below, picture = rest.cut_bottom(76, 4)
    draw_name(canvas, name, gesture, rules)
    canvas.text(words, below, BODY, wrap=True, align="centre")
    return picture


def draw_level(canvas: Canvas, box: Box, level: float, wanted: bool = True) -> None:
    """A confidence bar, with a notch where a reading begins to count."""
    number, bar = box.cut_right(52, 4)
    bar = Box.around(bar.centre, bar.width, 22)
    canvas.bar(bar, level, MUTED if not wanted else GREEN if level >= SURE_ENOUGH else GOLD, INK)
    canvas.fill(Box.around(bar.at(SURE_ENOUGH, 0.5), 2, bar.height + 8), CHALK)
    canvas.text(f"{level:.0%}", number, SMALL + 2, MUTED, align="right")


def draw_tick(canvas: Canvas, box: Box, done: bool | None) -> None:
    """A tick, a ring for what is to come, or with None a dot for what is not yet decided."""
    radius = min(box.width, box.height) / 2
    canvas.circle(box.centre, radius, GREEN if done else LINE, 0 if done else 3)
    mark = Box.around(box.centre, 2 * radius)
    if done:
        canvas.lines([mark.at(0.26, 0.52), mark.at(0.44, 0.7), mark.at(0.75, 0.33)], INK, max(2, radius / 4))
    elif done is None:
        canvas.circle(box.centre, radius / 2, GOLD)
