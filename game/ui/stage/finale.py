"""The picture of a result: who cheers, who sulks, and what ended the match."""

import math
from collections.abc import Collection
from random import Random

from assets.text import text
from game.narration import tell_result
from game.play.verdict_text import tell_ending
from game.rules import Match
from game.ui.art.cast import Act, draw_character
from game.ui.art.icons import draw_sprite
from game.ui.art.lettering import draw_slab, shout
from game.ui.art.strokes import ease, polar, span
from game.ui.drawing.canvas import Canvas
from game.ui.drawing.layout import STAGE, Box
from game.ui.drawing.theme import CHALK, GOLD, INK, MUTED, SEATS
from game.ui.stage.moment import Lineup
from game.ui.stage.places import FAR_TEXT
from game.ui.stage.scenery import draw_aura, draw_yard

SCRAPS = 46
_TITLE_SIZE = 58


def is_cheerful(match: Match, people: Collection[int]) -> bool:
    winner = match.state.winner
    return winner is not None and (winner in people or not people)


def draw_finale(
    canvas: Canvas, box: Box, match: Match, lineup: Lineup, people: Collection[int], age: float
) -> None:
    """It is seen from the side of the `people`: if a computer has won, they get no trophy."""
    state, cheerful = match.state, is_cheerful(match, people)
    lost = state.winner is not None and not cheerful
    why, picture = box.cut_bottom(78, 0)
    with canvas.clipped(box):
        zoom = box.width / STAGE.width
        draw_yard(
            canvas.zoomed(zoom, (box.x, picture.bottom - 0.84 * STAGE.height * zoom)), STAGE, tense=lost
        )
        _draw_cast(canvas, picture, match, lineup, people, age)
        if cheerful:
            _draw_confetti(canvas, picture, age)
    title = (
        text("stage.lost") if lost and len(people) == 1 else tell_result(state, lineup.names).rstrip(".。")
    )
    title = title if state.over else text("match.result.video_ended")
    drop = -30 * (1 - ease(span(age, 0, 0.3)))
    shout(
        canvas,
        title,
        picture.inset(16, 8).cut_top(66)[0].moved(0, drop),
        _TITLE_SIZE,
        GOLD if cheerful else CHALK,
    )
    canvas.fill(why, INK)
    if ending := tell_ending(match, lineup.names):
        draw_slab(canvas, why, CHALK, MUTED, 2)
        canvas.text(ending, why.inset(18, 1), FAR_TEXT, INK, align="centre", bold=True, wrap=True, elide=True)


def _draw_cast(
    canvas: Canvas, box: Box, match: Match, lineup: Lineup, people: Collection[int], age: float
) -> None:
    state = match.state
    if state.winner is None or is_cheerful(match, people):
        star = state.winner
    else:
        star = next(seat for seat in lineup.order if seat in people)
    row = [seat for seat in lineup.order if seat != star]
    if star is not None:
        row.insert(lineup.order.index(star) if len(row) == 1 else len(row) // 2, star)
    tallest = box.height - 62
    lanes = dict(zip(row, box.inset(30, 0).columns(len(row), 0), strict=True))
    for seat in sorted(row, key=lambda seat: seat == star):
        side = tallest if seat == star else min(tallest * 0.82, lanes[seat].width * 1.6)
        figure = Box(lanes[seat].centre[0] - side / 2, box.bottom - side, side, side)
        act = Act(
            mood="cheer" if seat == state.winner else "sulk" if state.winner is not None else "puzzled",
            since=age,
        )
        if seat == star == state.winner:
            draw_aura(canvas, figure.at(0.5, 0.52), side * 0.32, SEATS[seat], 6, age * 1.6)
        draw_character(
            canvas, figure, lineup.characters[seat], act, flipped=figure.centre[0] > box.centre[0] + 1
        )
        if seat == star == state.winner:
            draw_sprite(canvas, "trophy", figure.at(0.5, 0.84), side * 0.3 * ease(span(age, 0.2, 0.6)))


def _draw_confetti(canvas: Canvas, box: Box, age: float) -> None:
    chance = Random(0)
    for scrap in range(SCRAPS):
        across, delay, speed = chance.random(), chance.uniform(0, 2), chance.uniform(0.4, 0.7)
        fallen = (age - delay) * speed - 0.05
        if -0.05 < fallen < 1.05:
            centre = box.at(across + 0.03 * math.sin(age * 3 + scrap), fallen)
            turn = age * 5 * speed + scrap
            corners = [polar(centre, 9, turn + angle) for angle in (0, 0.9, math.pi, math.pi + 0.9)]
            canvas.polygon(corners, (*SEATS, CHALK)[scrap % (len(SEATS) + 1)])
