"""The title card and the closing card of a video, with their sound."""

from assets.text import text
from game.beat.bars import BEATS_PER_BAR, Bar, BarKind
from game.narration import mode_name
from game.rules import Match
from game.ui.art.cast import Act, draw_character
from game.ui.art.lettering import draw_slab, shout
from game.ui.art.strokes import ease, span
from game.ui.audio.mixing import Part, click
from game.ui.audio.music import Tension, music_of
from game.ui.drawing.canvas import Canvas
from game.ui.drawing.layout import STAGE, Box
from game.ui.drawing.theme import CHALK, GOLD, HEADING, HUGE, INK, LARGE, SEATS, TITLE
from game.ui.stage.finale import draw_finale
from game.ui.stage.moment import Lineup
from game.ui.stage.places import TABLE_EDGE
from game.ui.stage.scenery import draw_yard

CLOSING_BEATS = 6
_TITLE, _MODE = Box(48, 28, 1184, 110), Box(48, 140, 1184, 50)
_CAST = Box(48, 200, 1184, TABLE_EDGE - 200)
_SIGNATURE = Box(850, 230, 400, 230)


def draw_title_card(canvas: Canvas, match: Match, lineup: Lineup, beat: float) -> None:
    """The players nod to the count-in. It is whole from the first frame, which chat apps use as the cover."""
    draw_yard(canvas, STAGE, lineup.place)
    shout(canvas, text("ui.title"), _TITLE, HUGE, GOLD)
    shout(canvas, mode_name(match.start.mode, match.start.rules), _MODE, HEADING)
    for seat, lane in zip(lineup.order, _CAST.columns(len(lineup.order), 0), strict=True):
        side = min(lane.height, lane.width * 1.5)
        figure = Box(lane.centre[0] - side / 2, lane.bottom - side, side, side)
        act = Act(beat, clapping=False)
        draw_character(canvas, figure, lineup.characters[seat], act, flipped=lane.x >= _CAST.centre[0])
        tag = Box.around(lane.at(0.5, 1), min(lane.width - 8, 340), 52)
        draw_slab(canvas, tag, INK, SEATS[seat])
        canvas.text(
            lineup.names[seat], tag.inset(12, 2), HEADING, SEATS[seat], align="centre", bold=True, elide=True
        )
    if len(lineup.order) == 2:
        shout(canvas, text("export.versus"), Box.around(_CAST.centre, 220, 110), HUGE)


def draw_closing_card(canvas: Canvas, match: Match, lineup: Lineup, age: float) -> None:
    draw_finale(canvas, match, lineup, (), [""] * len(lineup.names), age)
    box = _SIGNATURE.moved(440 * (1 - ease(span(age, 0.2, 0.7))), 0)
    draw_slab(canvas, box, INK, GOLD)
    name, motto, rounds = box.inset(24, 16).rows(3, 0)
    canvas.text(text("ui.title"), name, TITLE, GOLD, align="centre", bold=True)
    canvas.text(text("export.motto"), motto, LARGE, CHALK, align="centre", wrap=True)
    canvas.text(text("export.rounds", count=len(match.rounds)), rounds, LARGE, CHALK, align="centre")


def title_sound(bar: Bar, tune: str) -> list[Part]:
    """Returns a count-in over the tune's last bar."""
    counts = [click(cue.click.value, cue.time) for cue in bar.cues(BarKind.COUNT_IN)]
    return counts + [music_of(bar, beat, -1, Tension.CALM, tune) for beat in range(BEATS_PER_BAR)]


def closing_sound(bar: Bar) -> list[Part]:
    """Returns the end of the winner's tune, which comes to rest on the card's fifth beat."""
    last = Bar(bar.end, bar.beat_length)
    return [
        *(music_of(bar, beat, -2, Tension.ARMED, "won") for beat in range(BEATS_PER_BAR)),
        *(music_of(last, beat, -1, Tension.CALM, "won") for beat in range(CLOSING_BEATS - BEATS_PER_BAR)),
    ]
