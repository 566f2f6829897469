"""Five large cards beside each person. They keep their places, and light up when they can be afforded."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass, field
from functools import partial

from game.narration.verdicts import option_name
from game.play.keymap import PAGE_LENGTH, Page, page_title, pages_for
from game.play.seats import KeysSeat
from game.play.view import MatchView
from game.rules import RuleSet, State
from game.storage.profiles import Profile
from game.ui.art.cast import Act, draw_character, warm_cache
from game.ui.art.cast.poses import GESTURES
from game.ui.art.icons import colour_of, draw_icon
from game.ui.art.own_pose import draw_players_gesture
from game.ui.drawing.canvas import Canvas
from game.ui.drawing.layout import STAGE, Box, Point
from game.ui.drawing.theme import BODY, CHALK, FADED, GOLD, INK, LINE, NIGHT, PANEL, SEATS, SMALL, Colour, mix
from game.ui.match.tray import cost_of, draw_cap, draw_cost, playable
from game.ui.stage.stage import Stage
from vision.gestures import THROWS

CARDS_WIDTH, TABS_WIDTH = 136, 84
_HAND_RADIUS = 30
_STEADY_CARDS = PAGE_LENGTH - 1


@dataclass(frozen=True, slots=True)
class ReminderCard:
    name: str
    icon: str
    gesture: str
    cost: int
    able: bool
    key: str
    colour: Colour
    character: str
    own: Profile | None = field(compare=False)
    """If the player makes this gesture in a way of their own."""


def reminded_of(state: State, seat: int, featured: Sequence[str] = ()) -> Page:
    """Returns Jí, what is `featured` and the basics, which never move, and the best attack that jí buys.

    If there are too many, the basics after Jí give way first, and then the last of the featured.
    """
    rules = state.rules
    basics, *others = (tuple(filter(None, page)) for page in pages_for(state.skills, rules))
    if not others:
        return basics
    wanted = [*basics[:3], *(skill for skill in featured if skill in state.skills)]
    steady = tuple(dict.fromkeys((*wanted, *basics, *state.skills)))[:_STEADY_CARDS]
    if len(set(wanted)) > _STEADY_CARDS:
        kept = tuple(dict.fromkeys((basics[0], *wanted[len(basics[:3]) :], *basics)))[:PAGE_LENGTH]
        return tuple(skill for skill in dict.fromkeys(wanted) if skill in kept)
    rest = [skill for page in (*others, basics) for skill in page if skill not in steady]
    attacks = sorted(
        (skill for skill in rest if rules[skill].attack),
        key=lambda skill: (rules[skill].needs_charge, rules[skill].cost),
    )
    able = (skill for skill in attacks if skill in playable(state, seat, None))
    return (*steady, max(able, key=lambda skill: rules[skill].cost, default=(attacks or rest)[0]))


class Reminders:
    def __init__(self, live: MatchView, stage: Stage, featured: Sequence[str] = ()) -> None:
        self._live, self._stage, self._featured = live, stage, featured
        self._rooms = {seat: place.reminders for seat, place in stage.places.seats.items() if place.reminders}
        self._dealt: dict[int, tuple[object, list[ReminderCard | None]]] = {}

    def warm_cache(self, canvas: Canvas) -> Iterator[Callable[[], object]]:
        state = self._live.state
        for seat in self._rooms:
            figure = _figure_in(self._cells(seat)[0])
            gestures = [*state.rules.gestures(state.skills), *THROWS]
            yield from warm_cache(canvas, figure, self._stage.lineup.characters[seat], gestures)

    def draw(self, canvas: Canvas, state: State, hands: Sequence[Point]) -> None:
        """A card steps aside while one of the `hands` in a camera's picture is behind it."""
        live, sheets = self._live, self._stage.sheets
        for seat in self._rooms:
            if state.players[seat].life == "out" or state.over:
                continue
            for box, card in zip(self._cells(seat), self._cards(seat, state), strict=False):
                if card and not any(map(box.inset(-_HAND_RADIUS).contains, hands)):
                    sheets.draw(canvas, box, card, partial(_draw_card, box=box, card=card))
            player = live.seats[seat]
            if isinstance(player, KeysSeat) and len(player.chooser.pages) > 1:
                box, look = self._tabs(seat), (player.chooser.pages, player.chooser.page)
                sheets.draw(canvas, box, look, partial(_draw_tabs, box=box, player=player, rules=state.rules))

    def _cells(self, seat: int) -> list[Box]:
        room = self._rooms[seat]
        if not self._stage.places.versus:
            return room.columns(PAGE_LENGTH, 3)
        cut = Box.cut_left if self._stage.places.seats[seat].on_left else Box.cut_right
        return cut(room, CARDS_WIDTH - 4)[0].rows(PAGE_LENGTH, 4)

    def _tabs(self, seat: int) -> Box:
        room, place = self._rooms[seat], self._stage.places.seats[seat]
        if not self._stage.places.versus:
            return Box(STAGE.width - room.right, room.y, room.width, room.height)
        column = (Box.cut_right if place.on_left else Box.cut_left)(room, TABS_WIDTH - 2)[0]
        return column.cut_top(place.move.bottom - column.y)[0]

    def _cards(self, seat: int, state: State) -> list[ReminderCard | None]:
        player, duel, rules = self._live.seats[seat], self._live.duel, state.rules
        chooser = player.chooser if isinstance(player, KeysSeat) else None
        page = chooser.pages[chooser.page] if chooser else ()
        if self._dealt.get(seat, (None,))[0] != (state, duel, page):
            options = THROWS if duel else page or reminded_of(state, seat, self._featured)
            gestures = options if duel else [skill and rules[skill].gesture for skill in options]
            profile = self._live.cameras.profiles.get(seat)
            cards = [
                ReminderCard(
                    option_name(option, rules),
                    rules.look(option),
                    gesture,
                    cost_of(state, seat, option),
                    option in playable(state, seat, duel),
                    chooser.block.choose[place] if chooser else "",
                    SEATS[seat],
                    self._stage.lineup.characters[seat],
                    profile if profile and gesture in profile.own else None,
                )
                if option
                else None
                for place, (option, gesture) in enumerate(zip(options, gestures, strict=True))
            ]
            self._dealt[seat] = (state, duel, page), cards
        return self._dealt[seat][1]


def _figure_in(card: Box) -> Box:
    """From the brow down, so that the hands are large."""
    side = min(card.height * 1.2, card.width * 1.2)
    return Box(card.centre[0] - side / 2 - side * 0.03, card.bottom - 22 - side * 0.93, side, side)


def _draw_card(canvas: Canvas, box: Box, card: ReminderCard) -> None:
    colour = colour_of(card.icon) if card.able else LINE
    canvas.panel(box, colour)
    name, picture = box.inset(3).cut_bottom(23, 0)
    canvas.panel(picture, mix(NIGHT, colour, 0.45))
    corner = min(32, box.width * 0.34)
    with canvas.clipped(picture):
        if card.key:
            draw_icon(
                canvas, card.icon, picture.inset(picture.width * 0.14, 7).moved(0, 2), dim=not card.able
            )
        elif card.own or card.gesture not in GESTURES:
            draw_players_gesture(canvas, card.gesture, picture, card.own)
        else:
            draw_character(canvas, _figure_in(box), card.character, Act(gesture=card.gesture))
    if not card.able:
        canvas.panel(picture, INK, alpha=130)
    mark = Box(box.x + 1, box.y + 1, corner, corner)
    if card.key:
        draw_cap(canvas, mark, card.key, card.colour if card.able else FADED)
    else:
        draw_icon(canvas, card.icon, mark.inset(1), dim=not card.able)
    if card.cost:
        price = Box(box.right - corner * 1.3 - 3, box.y + 3, corner * 1.3, corner * 0.75)
        canvas.panel(price, INK)
        draw_cost(canvas, price.inset(1), card.cost, GOLD)
    size = BODY if box.width > 100 else SMALL - 1
    canvas.text(card.name, name, size, INK if card.able else CHALK, align="centre", bold=True, elide=True)


def _draw_tabs(canvas: Canvas, box: Box, player: KeysSeat, rules: RuleSet) -> None:
    """The other pages, each with its key and what is on it."""
    pages = player.chooser.pages[1:]
    count = max(len(pages), PAGE_LENGTH)
    cells = box.rows(count, 4) if box.height > box.width else box.columns(count, 3)
    for number, (page, cell) in enumerate(zip(pages, cells, strict=False), 1):
        if not any(page):
            continue
        is_open = number == player.chooser.page
        canvas.panel(cell, PANEL, edge=GOLD if is_open else None)
        title, rest = cell.inset(4).cut_bottom(20, 0)
        cap, *marks = rest.grid(3, 2, 1)
        draw_cap(canvas, cap.fit(1), player.block.opens(number), GOLD if is_open else SEATS[player.seat])
        for skill, mark in zip(filter(None, page), marks, strict=False):
            draw_icon(canvas, rules.look(skill), mark)
        canvas.text(page_title(page, rules), title, SMALL - 1, align="centre", bold=True, elide=True)
