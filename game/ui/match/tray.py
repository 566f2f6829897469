"""The whole map of the keys: before a match, in a pause, and in play when an open page must stay secret."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from functools import lru_cache

from game.narration import skill_name
from game.narration.verdicts import option_name
from game.play.keymap import PAGE_LENGTH, KeyBlock, Page, page_title, pages_for
from game.play.view import MatchView
from game.rules import Duel, RuleSet, State, affordable_skills, price
from game.ui.art.icons import draw_glyph, draw_icon
from game.ui.drawing.canvas import Canvas
from game.ui.drawing.keyboard import key_label
from game.ui.drawing.layout import Box
from game.ui.drawing.theme import CHALK, FADED, GOLD, INK, LARGE, PANEL, RAISED, SEATS, SMALL, Colour
from game.ui.match.places import TRAY
from vision.gestures import THROWS

MOST_FULL_PAGES = 6
WIDEST_PAGE = 280


@dataclass(frozen=True, slots=True)
class TrayHand:
    """What one person at the keyboard can play now."""

    colour: Colour
    can: frozenset[str]
    keys: KeyBlock


@dataclass(frozen=True, slots=True)
class Tray:
    rules: RuleSet
    pages: tuple[Page, ...]
    costs: dict[str, int]
    hands: tuple[TrayHand, ...]


def tray_of(live: MatchView, state: State) -> Tray:
    return _tray(state, live.duel, tuple((player.seat, player.block) for player in live.at_keys))


@lru_cache(maxsize=1)
def _tray(state: State, duel: Duel | None, people: tuple[tuple[int, KeyBlock], ...]) -> Tray:
    hands = tuple(TrayHand(SEATS[seat], playable(state, seat, duel), keys) for seat, keys in people)
    options = THROWS if duel else state.skills
    costs = {skill: min(cost_of(state, seat, skill) for seat, _ in people) for skill in options}
    return Tray(state.rules, pages_for(options, state.rules), costs, hands)


def lit(tray: Tray) -> Tray:
    """As if everything could be afforded, for studying."""
    return replace(tray, hands=tuple(replace(hand, can=frozenset(tray.costs)) for hand in tray.hands))


@lru_cache(maxsize=8)
def playable(state: State, seat: int, duel: Duel | None) -> frozenset[str]:
    if duel is None:
        return frozenset(affordable_skills(state, seat))
    return frozenset(THROWS if seat in duel.seats else ())


def cost_of(state: State, seat: int, option: str) -> int:
    return 0 if option in THROWS else price(state.players[seat], option, state.rules).ji


def draw_tray(canvas: Canvas, tray: Tray) -> None:
    count = len(tray.pages)
    if count > MOST_FULL_PAGES:
        _draw_many_pages(canvas, tray)
        return
    if count > 1:
        row = Box.around(TRAY.centre, min(TRAY.width, count * WIDEST_PAGE), TRAY.height)
        for number, box in enumerate(row.columns(count, 6)):
            _draw_page(canvas, box, tray, number)
        return
    [options] = tray.pages
    row = Box.around(TRAY.centre, len(options) * 226 - 6, TRAY.height)
    for place, (option, box) in enumerate(zip(options, row.columns(len(options), 6), strict=True)):
        able = any(option in hand.can for hand in tray.hands)
        canvas.panel(box, RAISED if able else PANEL)
        name, top = box.inset(10).cut_bottom(40, 4)
        draw_icon(canvas, tray.rules.look(option), top.inset(6), dim=not able)
        name = _between_caps(canvas, name, _caps(tray, option, place))
        words = option_name(option, tray.rules)
        canvas.text(words, name, LARGE, CHALK if able else FADED, align="centre", bold=True, elide=True)
        draw_cost(canvas, Box(top.right - 44, top.y, 44, 26), tray.costs[option], GOLD)


def draw_cost(canvas: Canvas, box: Box, cost: int, ink: Colour) -> None:
    if cost:
        number, mark = box.cut_left(box.width * 0.48, 0)
        canvas.text(str(cost), number, box.height * 0.9, ink, align="right", bold=True, elide=True)
        draw_glyph(canvas, "ji", mark, ink)


def _caps(tray: Tray, option: str, place: int) -> list[tuple[str, Colour]]:
    return [(hand.keys.choose[place], hand.colour if option in hand.can else FADED) for hand in tray.hands]


def _draw_page(canvas: Canvas, box: Box, tray: Tray, number: int) -> None:
    page = tray.pages[number]
    if not any(page):
        return
    canvas.panel(box)
    head, *rows = box.inset(8, 4).rows(1 + PAGE_LENGTH, 2)
    if number:
        head = _between_caps(canvas, head, [(hand.keys.opens(number), hand.colour) for hand in tray.hands])
    canvas.text(page_title(page, tray.rules), head, SMALL, GOLD, bold=True, elide=True)
    for place, (row, skill) in enumerate(zip(rows, page, strict=False)):
        if not skill:
            continue
        able = any(skill in hand.can for hand in tray.hands)
        mark, rest = _between_caps(canvas, row, _caps(tray, skill, place)).cut_left(row.height, 4)
        cost, name = rest.cut_right(28, 0)
        draw_icon(canvas, tray.rules.look(skill), mark, dim=not able)
        canvas.text(skill_name(skill, tray.rules), name, SMALL - 1, CHALK if able else FADED, elide=True)
        draw_cost(canvas, cost.inset(0, 3), tray.costs[skill], GOLD if able else FADED)


def _draw_many_pages(canvas: Canvas, tray: Tray) -> None:
    """A table with the keys only at its edges, which leaves the room to the names."""
    canvas.panel(TRAY)
    head, *rows = TRAY.inset(8, 4).rows(1 + PAGE_LENGTH, 2)
    for place, row in enumerate(rows):
        names = _between_caps(canvas, row, [(hand.keys.choose[place], hand.colour) for hand in tray.hands])
        columns = names.inset(4, 0).columns(len(tray.pages), 6)
        for page, cell in zip(tray.pages, columns, strict=True):
            for skill in page[place : place + 1]:
                ink = CHALK if any(skill in hand.can for hand in tray.hands) else FADED
                canvas.text(skill_name(skill, tray.rules), cell, SMALL - 1, ink, elide=True)
    for number, column in enumerate(columns[1:], 1):
        caps = Box(column.x, head.y, head.height * 2 + 4, head.height)
        _between_caps(canvas, caps, [(hand.keys.opens(number), hand.colour) for hand in tray.hands])


def _between_caps(canvas: Canvas, row: Box, caps: Sequence[tuple[str, Colour]]) -> Box:
    """Puts each player's key at their own end of the row, and returns the rest."""
    for cut, (key, colour) in zip((Box.cut_left, Box.cut_right), caps, strict=False):
        cap, row = cut(row, row.height, 4)
        draw_cap(canvas, cap, key, colour)
    return row


def draw_cap(canvas: Canvas, box: Box, key: str, colour: Colour) -> None:
    """A key. One that cannot be used now is hollow."""
    hollow = colour == FADED
    canvas.panel(box, INK if hollow else colour)
    size = box.height * 0.72 / len(key) ** 0.6
    canvas.text(
        "".join(map(key_label, key)),
        box.moved(0, -1),
        size,
        FADED if hollow else INK,
        align="centre",
        bold=True,
    )
