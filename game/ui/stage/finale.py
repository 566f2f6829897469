"""The picture of a result: who cheers, who sulks, and what ended the match."""

import math
from collections.abc import Collection, Sequence
from dataclasses import replace
from itertools import accumulate, pairwise
from random import Random

from assets.text import text
from game.narration import tell_result
from game.narration.verdicts import tell_ending
from game.rules import Match
from game.ui.art.cast import Act, Mood, draw_character
from game.ui.art.icons import draw_sprite
from game.ui.art.lettering import draw_slab, shout
from game.ui.art.strokes import ease, polar, span
from game.ui.drawing.canvas import Canvas
from game.ui.drawing.layout import STAGE, Box
from game.ui.drawing.theme import BODY, CHALK, GOLD, INK, SEATS, SMALL
from game.ui.stage.moment import Lineup
from game.ui.stage.places import FAR_TEXT, TABLE_EDGE
from game.ui.stage.scenery import AT_REST, draw_aura, draw_yard

SCRAPS = 46
_TITLE = Box(24, 92, 790, 84)
_CAST = Box(24, 176, 790, TABLE_EDGE - 176)
_ENDING = Box(24, 634, 790, 78)


def is_cheerful(match: Match, people: Collection[int]) -> bool:
    winner = match.state.winner
    return winner is not None and (winner in people or not people)


def placings(match: Match) -> list[int]:
    """Returns each seat's place: by how long it lasted and then, among those still in, by its HP."""
    merit = [
        (
            seat == match.state.winner,
            sum(each.after.players[seat].life != "out" for each in match.rounds),
            max(player.hp, 0),
        )
        for seat, player in enumerate(match.state.players)
    ]
    return [1 + sum(other > own for other in merit) for own in merit]


def draw_finale(
    canvas: Canvas,
    match: Match,
    lineup: Lineup,
    people: Collection[int],
    notes: Sequence[str],
    age: float,
    *,
    crowned: bool = False,
) -> None:
    """It is seen from the side of the `people`: if a computer has won, they get no trophy.

    It fills the stage, and leaves the right of it for buttons. `notes` has a line for each seat.
    `crowned` is for the match that wins a tournament.
    """
    state, cheerful = match.state, is_cheerful(match, people)
    lost = state.winner is not None and not cheerful
    draw_yard(canvas, STAGE, lineup.scene_in(state), tense=lost)
    _draw_cast(canvas, match, lineup, cheerful, notes, age)
    if cheerful:
        with canvas.clipped(STAGE):
            draw_confetti(canvas, STAGE, age, SCRAPS * 3 if crowned else SCRAPS)
    if not state.over:
        title = text("match.result.video_ended")
    elif state.winner is None:
        title = text("stage.draw")
    elif crowned:
        title = text("club.crowned", name=lineup.names[state.winner])
    else:
        title = text(
            "stage.lost" if lost and len(people) == 1 else "stage.won", name=lineup.names[state.winner]
        )
    drop = -20 * (1 - ease(span(age, 0, 0.3)))
    shout(canvas, title, _TITLE.moved(0, drop), _TITLE.height - 12, GOLD if cheerful else CHALK)
    if state.over:
        draw_slab(canvas, _ENDING, CHALK)
        ending = tell_ending(match, lineup.names) or tell_result(state, lineup.names)
        canvas.text(
            ending, _ENDING.inset(18, 1), FAR_TEXT, INK, align="centre", bold=True, wrap=True, elide=True
        )


def _draw_cast(
    canvas: Canvas, match: Match, lineup: Lineup, cheerful: bool, notes: Sequence[str], age: float
) -> None:
    """The winner stands tallest. A crowd stands as on a podium, the best in the middle."""
    winner, row = match.state.winner, list(lineup.order)
    places = placings(match) if match.state.over and len(row) > 2 else []
    if places:
        ranked = sorted(row, key=places.__getitem__)
        row = [*ranked[1::2][::-1], *ranked[::2]]
    shares = [1 + (seat == winner) * len(row) / 5 for seat in row]
    edges = [_CAST.x + _CAST.width * share / sum(shares) for share in accumulate(shares, initial=0.0)]
    lanes = {
        seat: replace(_CAST, x=left, width=right - left)
        for seat, (left, right) in zip(row, pairwise(edges), strict=True)
    }
    for seat in sorted(row, key=lambda seat: seat == winner):
        lane = lanes[seat]
        side = min(lane.height * (1 if seat == winner else 0.85), lane.width * 1.7)
        figure = Box(lane.centre[0] - side / 2, lane.bottom - side, side, side)
        mood: Mood = "puzzled" if winner is None else "cheer" if seat == winner else "sulk"
        if seat == winner and cheerful:
            with canvas.clipped(STAGE.cut_top(TABLE_EDGE)[0]):
                draw_aura(
                    canvas,
                    figure.at(0.5, 0.55),
                    side * 0.3,
                    SEATS[seat],
                    6,
                    age * 1.6 if canvas.flashes else AT_REST,
                )
        draw_character(
            canvas,
            figure,
            lineup.characters[seat],
            Act(mood=mood, since=age),
            flipped=lane.x > _CAST.centre[0],
        )
        if seat == winner and cheerful:
            draw_sprite(canvas, "trophy", figure.at(0.5, 0.8), side * 0.26 * ease(span(age, 0.2, 0.6)))
    for seat, lane in lanes.items():
        tag = Box.around(lane.at(0.5, 1), min(lane.width - 4, 260), 56 if notes[seat] else 34)
        draw_slab(canvas, tag, INK, SEATS[seat], 2)
        if places:
            medal = Box.around((tag.centre[0], tag.y - 17), min(tag.width, 84), 30)
            draw_slab(canvas, medal, GOLD if places[seat] == 1 else CHALK)
            canvas.text(
                text(f"club.place.{places[seat]}"), medal.inset(6, 0), BODY, INK, align="centre", bold=True
            )
        name, note = tag.inset(9, 2).cut_top(30, 0)
        canvas.text(lineup.names[seat], name, BODY + 2, SEATS[seat], align="centre", bold=True, elide=True)
        if notes[seat]:
            canvas.text(notes[seat], note, SMALL, align="centre", elide=True)


def draw_confetti(canvas: Canvas, box: Box, age: float, scraps: int = SCRAPS) -> None:
    chance = Random(0)
    for scrap in range(scraps):
        across, delay, speed = chance.random(), chance.uniform(0, 2), chance.uniform(0.4, 0.7)
        fallen = (age - delay) * speed - 0.05
        if -0.05 < fallen < 1.05:
            centre = box.at(across + 0.03 * math.sin(age * 3 + scrap), fallen)
            turn = age * 5 * speed + scrap
            corners = [polar(centre, 9, turn + angle) for angle in (0, 0.9, math.pi, math.pi + 0.9)]
            canvas.polygon(corners, (*SEATS, CHALK)[scrap % (len(SEATS) + 1)])
