"""The tab of Versus for play between machines. It is offline until Host or Join is pressed."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial

from assets.text import text
from game.narration import rules_name
from game.net.addresses import parse_relay
from game.net.tickets import TicketFile, choose_relay, idle_tickets, usual_relay
from game.play.entrants import characters_of
from game.play.setup import MatchSetup, SeatConfig
from game.ui.art.cast import draw_face
from game.ui.art.icons import draw_glyph
from game.ui.drawing.canvas import Canvas
from game.ui.drawing.layout import Box
from game.ui.drawing.theme import GAP, GOLD, HEADING, LARGE, MUTED, ROW, SEATS
from game.ui.match_setup.draft import Draft
from game.ui.match_setup.people import WhoScene
from game.ui.match_setup.sheets import SeatSheet
from game.ui.match_setup.versus import PLAYERS, TABS, VersusScene
from game.ui.rule_sets.cards import draw_skills
from game.ui.screens import open_screen
from game.ui.toolkit.app import App
from game.ui.toolkit.dialogs import Prompt, confirm
from game.ui.toolkit.forms import AUTO, Row, column
from game.ui.toolkit.widgets import Button, Tile, Widget, worded

MOST_OFFERED = 2
"""Rooms to go back to."""


class RoomsTab(VersusScene):
    def __init__(self, app: App, draft: Draft) -> None:
        super().__init__(app, draft, "rooms")
        self._tickets: list[TicketFile] = []
        self._relay = ""

    def enter(self) -> None:
        self._tickets, self._relay = idle_tickets()[:MOST_OFFERED], usual_relay()

    def start(self) -> None:
        open_screen(self.app, "host", self.draft.finished(), self._open_options)

    def start_button(self) -> Button:
        return replace(super().start_button(), **worded("rooms.host"))

    def players(self) -> list[Widget]:
        rows = self._ways()
        foot, cards = PLAYERS.cut_bottom(len(rows) * (ROW + GAP) - GAP)
        return [*self._cards(cards), *column(foot, rows)]

    def _cards(self, box: Box) -> list[Widget]:
        draft, seats = self.draft, self.draft.setup.seats
        characters, cells, widgets = characters_of(draft.setup), box.columns(2), list[Widget]()
        order = [seat for side in draft.setup.screen_sides() for seat in side]
        for number, cell in zip(order, cells, strict=False):
            foot, card = cell.cut_bottom(44, 6)
            who, label = partial(self._ask_who, number), text("setup.seat", number=number + 1)
            paint = partial(_paint_seat, seats[number], characters[number], number)
            widgets.append(Tile(card, label, who, paint, hint=text("setup.seat_about")))
            options = Button(AUTO, text("setup.options"), partial(self._open_sheet, number))
            remove = Button(AUTO, text("setup.remove"), partial(draft.remove_seat, number))
            widgets += Row(options, remove if seats[1:] else None).place(foot, 6)
        if len(seats) == 1:
            add = partial(draft.change, seats=(*seats, SeatConfig(seats[0].kind)))
            widgets.append(Tile(cells[1], action=add, paint=_paint_second, **worded("rooms.second")))
        return widgets

    def _ways(self) -> list[Row]:
        relay = Button(AUTO, self._relay_words(), self._ask_relay, hint=text("rooms.relay.hint"), key="relay")
        join = Button(AUTO, action=self._join, primary=True, size=LARGE, key="join", **worded("rooms.join"))
        back_to = [
            Button(
                AUTO,
                text("rooms.reopen" if held.ticket.hosting else "rooms.go_back", room=held.code.room),
                partial(open_screen, self.app, "room", held),
                key=f"back to {number}",
                primary=True,
            )
            for number, held in enumerate(self._tickets)
        ]
        forget = Button(AUTO, text("rooms.forget.label"), self._ask_to_forget)
        return [Row(*back_to, forget), Row(relay, join)] if back_to else [Row(relay, join)]

    def _ask_who(self, number: int) -> None:
        self.app.push(WhoScene(self.app, partial(self.draft.seat_player, number)))

    def _open_sheet(self, number: int) -> None:
        self.app.push(SeatSheet(self.app, self.draft, number))

    def _open_options(self, then: Callable[[MatchSetup], object]) -> None:
        self.app.push(RoomOptionsScene(self.app, self.draft, then))

    def _join(self) -> None:
        open_screen(self.app, "join", self.draft.finished())
        self.app.change_settings(**self.draft.to_remember())

    def _relay_words(self) -> str:
        return (
            text("rooms.relay.set", host=parse_relay(self._relay).address.host[:24])
            if self._relay
            else text("rooms.relay.none")
        )

    def _ask_relay(self) -> None:
        title, about = text("rooms.relay.title"), text("rooms.relay.about")
        self.app.push(
            Prompt(self.app, title, choose_relay, message=about, value=self._relay, limit=400, is_name=False)
        )

    def _ask_to_forget(self) -> None:
        def forget() -> None:
            for held in self._tickets:
                held.delete()
            self.enter()

        label = text("rooms.forget.label")
        confirm(self.app, label, text("rooms.forget.about"), forget, label=label)


class RoomOptionsScene(VersusScene):
    """The tab's options again, for a host whose room is open. Who plays here is settled by then."""

    def __init__(self, app: App, draft: Draft, then: Callable[[MatchSetup], object]) -> None:
        super().__init__(app, draft, "rooms")
        self._then = then

    def start(self) -> None:
        self._then(self.draft.finished())
        self.app.remove(self)

    def start_button(self) -> Button:
        return replace(super().start_button(), label=text("setup.done"))

    def players(self) -> list[Widget]:
        return []

    def widgets(self) -> list[Widget]:
        return [widget for widget in super().widgets() if widget.key not in TABS]

    def draw(self, canvas: Canvas) -> None:
        setup = self.draft.setup
        canvas.heading(rules_name(setup.rules))
        draw_skills(canvas, PLAYERS, setup.rules.limited_to(setup.rules.mode(setup.mode).skills))

    def _controls(self) -> None:
        """The guests have been told how this laptop is played."""


def open_at_saved_rooms(app: App) -> RoomsTab:
    tab = RoomsTab(app, Draft(app.settings))
    tab.focus.go_to("back to 0")
    return tab


def _paint_seat(seat: SeatConfig, character: str, number: int, canvas: Canvas, box: Box) -> None:
    name, face = box.inset(12, 10).cut_bottom(50, 4)
    draw_face(canvas, face.inset(44, 12).fit(1), character)
    draw_glyph(canvas, seat.kind, Box(box.right - 42, box.y + 12, 30, 30), SEATS[number])
    words = seat.profile.name if seat.profile else text("setup.guest" if seat.is_person else "setup.kind.cpu")
    canvas.text(words, name, HEADING, SEATS[number], align="centre", bold=True, elide=True)


def _paint_second(canvas: Canvas, box: Box) -> None:
    plus, words = Box.around(box.centre, box.width - 40, 150).rows(2, 0)
    canvas.text("+", plus, 64, GOLD, align="centre", bold=True)
    canvas.text(text("rooms.second.label"), words, colour=MUTED, align="centre", wrap=True)
