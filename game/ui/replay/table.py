"""The players of a replay, side by side: what each threw, and how they stood afterwards."""

from assets.text import text
from game.cast import cast_of
from game.narration import tell_move
from game.rules import Match, Round
from game.ui.art.cast import Act, draw_character, gesture_for
from game.ui.art.effects import draw_skill
from game.ui.art.icons import draw_icon
from game.ui.art.marks import chips_of, draw_hp, draw_ji, draw_statuses
from game.ui.drawing.canvas import Canvas
from game.ui.drawing.layout import Box
from game.ui.drawing.theme import BODY, GREEN, LARGE, MUTED, RED, SEATS, SMALL

_PERFORMER = 190
_WIDE_CARD = 560
"""With room for the gesture's picture."""


def draw_table(canvas: Canvas, box: Box, match: Match, played: Round, t: float) -> None:
    """`t` runs from 0 to 1 while the round's skills are in flight."""
    cards = box.columns(len(played.moves))
    for seat, card in enumerate(cards):
        _draw_card(canvas, card, match, played, seat)
    places = [_icon_box(card).centre for card in cards]
    for seat, move in enumerate(played.moves):
        if not _voided(played, seat):
            targets = [places[target] for target in move.targets]
            draw_skill(canvas, match.start.rules.look(move.skill), t, places[seat], targets)


def _draw_performer(canvas: Canvas, card: Box, match: Match, skill: str, seat: int) -> None:
    """At the card's outer edge, aiming at the other player."""
    on_left = seat == 0
    left = card.x if on_left else card.right - _PERFORMER
    place = Box(left, card.bottom - _PERFORMER, _PERFORMER, _PERFORMER)
    act = Act(gesture=gesture_for(skill, match.start.rules))
    draw_character(canvas, place, cast_of(match)[seat], act, flipped=not on_left)


def _icon_box(card: Box) -> Box:
    return Box.around((card.centre[0], card.y + 80), 68)


def _voided(played: Round, seat: int) -> bool:
    return any(event.kind == "void" and event.seat == seat for event in played.events)


def _draw_card(canvas: Canvas, card: Box, match: Match, played: Round, seat: int) -> None:
    before, after = played.before.players[seat], played.after.players[seat]
    canvas.panel(card)
    inner = card.inset(12, 10)
    canvas.text(
        match.names[seat], inner.cut_top(28)[0], BODY, SEATS[seat], align="centre", bold=True, elide=True
    )
    icon, words = _icon_box(card), Box(inner.x, card.y + 115, inner.width, 38)
    if before.life == "out":
        draw_icon(canvas, "death", icon, dim=True)
        canvas.text(text("history.out"), words, colour=MUTED, align="centre")
        return
    move, rules = played.moves[seat], match.start.rules
    draw_icon(canvas, rules.look(move.skill), icon, dim=_voided(played, seat))
    canvas.text(tell_move(move, match.names, rules), words, SMALL + 2, align="centre", wrap=True, elide=True)
    if card.width >= _WIDE_CARD:
        _draw_performer(canvas, card, match, move.skill, seat)
    if change := after.hp - before.hp:
        place = Box(icon.right + 4, icon.y, min(70, inner.right - icon.right), 36)
        canvas.text(f"{change:+g}".replace("-", "−"), place, LARGE, GREEN if change > 0 else RED, bold=True)
    stores = Box.around((card.centre[0], card.y + 168), min(inner.width, 240), 26)
    hp, ji = stores.columns(2, 4)
    draw_hp(canvas, hp, after.hp, match.start.players[seat].hp, "centre")
    draw_ji(canvas, ji, after.ji, after.charged, "centre")
    draw_statuses(canvas, Box(inner.x, card.y + 188, inner.width, 28), chips_of(after, rules), "centre")
