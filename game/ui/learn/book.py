"""The gesture book: a tile for each gesture and hidden skill, and the page of the one that is chosen."""

from contextlib import suppress
from dataclasses import replace
from functools import lru_cache

from assets.errors import UserError
from assets.text import current_language, text
from game.beat.bars import Beat
from game.cast import character_name
from game.journey.progress import progress_of
from game.learn.book import example_of
from game.narration import book_name, gesture_name, skill_cost, skill_effect
from game.play.referee import BEATS
from game.rules import HIDDEN_SKILLS, RuleSet
from game.storage.profiles import Profile
from game.ui.art.cards import description, draw_gesture_icon, draw_name, draw_pose, draw_tick
from game.ui.art.cast import Act, draw_character
from game.ui.art.icons import draw_icon
from game.ui.drawing.canvas import Canvas
from game.ui.drawing.layout import STAGE, Box
from game.ui.drawing.theme import CHALK, GOLD, HEADING, INK, MUTED, SMALL
from game.ui.stage.moment import Lineup
from game.ui.stage.playback import LAST_LOOK_S, Playback

_PICTURE_SIDE = 176
_CAPTION_HEIGHT = 28
_EXAMPLE_CAST = ("lin", "afei", "taotao")


def is_secret(entry: str, profile: Profile) -> bool:
    """A hidden skill keeps its riddle until this player has met it on the journey."""
    with suppress(UserError):
        return entry in HIDDEN_SKILLS and entry not in progress_of(profile).secrets
    return True


def entry_name(entry: str, profile: Profile, rules: RuleSet) -> str:
    return text("journey.secrets.unknown") if is_secret(entry, profile) else gesture_name(entry, rules)


def draw_tile(entry: str, profile: Profile, rules: RuleSet, canvas: Canvas, box: Box) -> None:
    """With a tick once it is calibrated, and a bar for how well it has gone in songs."""
    name, icon = box.inset(3, 5).cut_bottom(18, 2)
    if is_secret(entry, profile):
        draw_icon(canvas, "unsure", icon, dim=True)
    else:
        draw_gesture_icon(canvas, icon, entry, rules)
    canvas.text(
        entry_name(entry, profile, rules),
        name,
        SMALL - 3,
        MUTED if entry in HIDDEN_SKILLS else CHALK,
        align="centre",
        elide=True,
    )
    if entry in profile.samples:
        draw_tick(canvas, Box(box.right - 21, box.y + 5, 16, 16), True)
    if entry in profile.mastery:
        gauge = Box(box.x + 8, icon.y + 8, 5, icon.height - 10)
        canvas.fill(gauge, INK)
        canvas.fill(gauge.cut_bottom(gauge.height * profile.mastery[entry])[0], GOLD)


def draw_page(canvas: Canvas, box: Box, entry: str, profile: Profile, rules: RuleSet, seconds: float) -> None:
    canvas.panel(box)
    top, below = box.inset(18, 12).cut_top(_PICTURE_SIDE, 6)
    about, example = below.cut_top(48, 4)
    picture, beside = top.cut_left(_PICTURE_SIDE, 10)
    name, beside = beside.cut_top(46, 6)
    cost, how = beside.cut_top(28, 8)
    if is_secret(entry, profile):
        draw_icon(canvas, "unsure", picture.inset(30), dim=True)
        canvas.text(entry_name(entry, profile, rules), name, HEADING, bold=True)
        canvas.text(text("learn.book.hidden"), cost, SMALL + 2, GOLD, bold=True)
        canvas.text(text("journey.secrets.about"), how, SMALL + 2, MUTED, wrap=True, valign="top")
        canvas.text(text(f"journey.secrets.{entry}"), example, HEADING, align="centre", wrap=True)
        return
    draw_name(canvas, name, entry, rules)
    if entry in HIDDEN_SKILLS:
        draw_icon(canvas, entry, picture.inset(30))
        canvas.text(text("learn.book.hidden"), cost, SMALL + 2, GOLD, bold=True)
        canvas.text(text("learn.book.no_gesture"), how, SMALL + 2, MUTED, wrap=True, valign="top")
        canvas.text(skill_effect(entry, rules), about, SMALL + 2, wrap=True)
        _draw_example(canvas, example, entry, rules, seconds)
        return
    draw_pose(canvas, picture, entry, profile, seconds)
    skill = rules.skill_of(entry)
    is_skill = skill in rules
    canvas.text(
        skill_cost(skill, rules) if is_skill else text("learn.book.throw"), cost, SMALL + 2, GOLD, bold=True
    )
    canvas.text(description(entry, profile), how, SMALL + 2, MUTED, wrap=True, valign="top")
    effect = skill_effect(skill, rules) if is_skill else text("learn.book.duels")
    canvas.text(effect, about, SMALL + 2, wrap=True, elide=True)
    if is_skill:
        _draw_example(canvas, example, skill, rules, seconds)
    else:
        _draw_duel(canvas, example, entry)


def _draw_example(canvas: Canvas, box: Box, skill: str, rules: RuleSet, seconds: float) -> None:
    """The middle of the match screen, with its caption written large enough for this size."""
    if seconds < 0:
        return
    playback = _playback(skill, rules, current_language())
    seconds %= playback.duration - LAST_LOOK_S / 2
    caption, picture = box.cut_bottom(_CAPTION_HEIGHT, 0)
    zoom, written = box.width / STAGE.width, len(canvas.written)
    foot = next(iter(playback.stage.places.seats.values())).move.bottom
    with canvas.clipped(picture):
        playback.draw(canvas.zoomed(zoom, (box.x, picture.bottom - (foot + 2) * zoom)), seconds)
    del canvas.written[written:]
    canvas.fill(caption, INK)
    moment = playback.moment_at(seconds)
    if moment.show and moment.is_news(Beat.MOVE) and seconds >= moment.show.told_at:
        canvas.text(
            "".join(moment.show.lines(1)),
            caption.inset(8, 0),
            SMALL + 1,
            align="centre",
            bold=True,
            elide=True,
        )


@lru_cache(maxsize=2)
def _playback(skill: str, rules: RuleSet, _language: str) -> Playback:
    match = example_of(skill, rules)
    cast = _EXAMPLE_CAST[: len(match.entrants)]
    lineup = replace(Lineup.of(match), characters=cast, names=[character_name(each) for each in cast])
    return Playback(match, lineup=lineup)


def _draw_duel(canvas: Canvas, box: Box, throw: str) -> None:
    caption, picture = box.cut_bottom(_CAPTION_HEIGHT, 0)
    throws = throw, BEATS[throw]
    for seat, half in enumerate(picture.inset(50, 0).columns(2)):
        draw_character(canvas, half, _EXAMPLE_CAST[seat], Act(gesture=throws[seat]), flipped=bool(seat))
    first, second = map(book_name, throws)
    canvas.fill(caption, INK)
    words = text("match.duel.won", first=first, second=second, name=character_name(_EXAMPLE_CAST[0]))
    canvas.text(words, caption, SMALL + 1, align="centre", bold=True)
