"""The foot of the match screen: the map of the keys, or pictures of the gestures that can be afforded."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from functools import lru_cache

from assets.text import text
from game.narration import gesture_name
from game.play.keymap import PAGE_LENGTH, PAGES, KeyBlock
from game.play.live_match import LiveMatch
from game.rules import MODES, SKILLS, Duel, State, affordable_skills, price
from game.ui.art.icons import draw_glyph, draw_icon
from game.ui.art.performer import draw_gesture, gesture_still
from game.ui.drawing.canvas import Canvas
from game.ui.drawing.layout import Box
from game.ui.drawing.theme import CHALK, FADED, GOLD, INK, PANEL, RAISED, SEATS, SMALL, Colour
from game.ui.match.places import TRAY
from vision.gestures import THROWS

IN_ONE_ROW, IN_EACH_OF_TWO = 13, 15
LARGE_PICTURE, SMALL_PICTURE = 140, 78
"""The sides of a gesture's picture. Its tile shows the middle, where the hands are."""


@dataclass(frozen=True, slots=True)
class TrayHand:
    """What one person can play now, and with which keys if they are at the keyboard."""

    colour: Colour
    can: frozenset[str]
    keys: KeyBlock | None


@dataclass(frozen=True, slots=True)
class Tray:
    options: tuple[str, ...]
    costs: tuple[int, ...]
    hands: tuple[TrayHand, ...]
    page: int | None = None
    """The open page of the keys, unless there is someone to hide it from."""


def tray_of(live: LiveMatch, state: State) -> Tray:
    """The keys have the tray if anyone is at them."""
    at_keys = tuple((player.seat, player.block) for player in live.at_keys)
    at_cameras = tuple((player.seat, None) for player in live.at_cameras)
    page = live.at_keys[0].chooser.page if at_keys and len(live.people) == 1 else None
    return _tray(state, live.referee.duel, at_keys or at_cameras, page)


@lru_cache(maxsize=1)
def _tray(
    state: State, duel: Duel | None, people: tuple[tuple[int, KeyBlock | None], ...], page: int | None
) -> Tray:
    hands = tuple(
        TrayHand(SEATS[seat], frozenset(_playable(state, seat, duel)), keys) for seat, keys in people
    )
    if duel:
        return Tray(THROWS, (0,) * len(THROWS), hands)
    options = MODES[state.mode].skills
    if not hands[0].keys and len(options) > PAGE_LENGTH:
        able = (skill for skill in options if any(skill in hand.can for hand in hands))
        options = tuple(sorted(able, key=lambda skill: SKILLS[skill].cost))
    costs = tuple(min(price(state.players[seat], skill).ji for seat, _ in people) for skill in options)
    return Tray(options, costs, hands, page)


def lit(tray: Tray) -> Tray:
    """As if everything could be afforded, for studying."""
    return replace(tray, hands=tuple(replace(hand, can=frozenset(tray.options)) for hand in tray.hands))


def _playable(state: State, seat: int, duel: Duel | None) -> Sequence[str]:
    if duel is None:
        return affordable_skills(state, seat)
    return THROWS if seat in duel.seats else ()


def prepare_picture(canvas: Canvas, gesture: str) -> None:
    for side in (LARGE_PICTURE, SMALL_PICTURE):
        gesture_still(gesture, canvas.pixels(side))


def draw_tray(canvas: Canvas, tray: Tray) -> None:
    count = len(tray.options)
    if tray.hands[0].keys and count > PAGE_LENGTH:
        _draw_pages(canvas, tray)
    elif count <= IN_ONE_ROW:
        width = min(190, TRAY.columns(max(count, 1), 6)[0].width)
        row = Box.around(TRAY.centre, count * (width + 6) - 6, TRAY.height)
        for place, box in enumerate(row.columns(count, 6)):
            _draw_tile(canvas, box, tray, place, LARGE_PICTURE)
    else:
        for place, box in enumerate(TRAY.grid(IN_EACH_OF_TWO, 2, 4)[:count]):
            _draw_tile(canvas, box, tray, place, SMALL_PICTURE)


def _draw_tile(canvas: Canvas, box: Box, tray: Tray, place: int, side: int) -> None:
    gesture, large = tray.options[place], side == LARGE_PICTURE
    able = [hand for hand in tray.hands if gesture in hand.can]
    canvas.panel(box, RAISED if able else PANEL)
    caption, picture = box.inset(2).cut_bottom(26 if large else 17, 0)
    with canvas.clipped(picture):
        draw_gesture(
            canvas,
            gesture,
            Box.around((picture.centre[0], picture.y + side * (0.49 if large else 0.46)), side),
        )
    if not able:
        canvas.fill(picture, PANEL, 170)
    size = SMALL + 2 if large else 13
    canvas.text(gesture_name(gesture), caption, size, CHALK if able else FADED, align="centre", bold=large)
    corner = min(28, box.width / 4.6)
    draw_icon(canvas, gesture, Box(box.x + 4, box.y + 4, corner, corner), dim=not able)
    if cost := tray.costs[place]:
        _draw_cost(
            canvas, Box(box.right - corner * 1.3 - 2, box.y + 3, corner * 1.3, corner * 0.8), cost, GOLD
        )
    for number, hand in enumerate(tray.hands):
        if hand.keys:
            cap = Box.around(picture.at(0.88 if number else 0.12, 0.82), 34)
            draw_cap(canvas, cap, hand.keys.choose[place], hand.colour if hand in able else FADED)


def _draw_cost(canvas: Canvas, box: Box, cost: int, ink: Colour) -> None:
    number, mark = box.cut_left(box.width * 0.48, 0)
    canvas.text(str(cost), number, box.height * 0.9, ink, align="right", bold=True)
    draw_glyph(canvas, "ji", mark, ink)


def _draw_pages(canvas: Canvas, tray: Tray) -> None:
    costs = dict(zip(tray.options, tray.costs, strict=True))
    for page, (box, (title, skills)) in enumerate(
        zip(TRAY.columns(len(PAGES), 6), PAGES.items(), strict=True)
    ):
        is_open = page == tray.page
        canvas.panel(box, RAISED if is_open else PANEL, edge=GOLD if is_open else None)
        head, *rows = box.inset(8, 4).rows(1 + PAGE_LENGTH, 2)
        if page:
            turns = [(keys.turn[page - 1], each.colour) for each in tray.hands if (keys := each.keys)]
            head = _between_caps(canvas, head, turns)
        canvas.text(text(f"match.page.{title}"), head, SMALL, GOLD, bold=True)
        for place, (row, skill) in enumerate(zip(rows, skills, strict=True)):
            caps = [
                (keys.choose[place], each.colour if skill in each.can else FADED)
                for each in tray.hands
                if (keys := each.keys)
            ]
            able = any(skill in hand.can for hand in tray.hands)
            mark, rest = _between_caps(canvas, row, caps).cut_left(row.height, 4)
            cost, name = rest.cut_right(28, 0)
            draw_icon(canvas, skill, mark, dim=not able)
            canvas.text(gesture_name(skill), name, SMALL - 1, CHALK if able else FADED)
            if costs[skill]:
                _draw_cost(canvas, cost.inset(0, 3), costs[skill], GOLD if able else FADED)


def _between_caps(canvas: Canvas, row: Box, caps: Sequence[tuple[str, Colour]]) -> Box:
    """Puts each player's key at their own end of the row, and answers with the rest."""
    for cut, (key, colour) in zip((Box.cut_left, Box.cut_right), caps, strict=False):
        cap, row = cut(row, row.height, 4)
        draw_cap(canvas, cap, key, colour)
    return row


def draw_cap(canvas: Canvas, box: Box, key: str, colour: Colour) -> None:
    """A key. One that cannot be used now is hollow."""
    hollow = colour == FADED
    canvas.panel(box, INK if hollow else colour)
    canvas.text(
        key.upper(), box.moved(0, -1), box.height * 0.72, FADED if hollow else INK, align="centre", bold=True
    )
