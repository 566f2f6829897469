"""The lobby as its host has it: with guests to let in or remove, computers to add, and options to change."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial

from assets.text import text
from game.bots import LEVELS
from game.narration import level_name, listing
from game.net.actions import HOST, Remove
from game.net.hosting import HostedRoom
from game.net.lobby import with_open_seats
from game.play.plan import prepare
from game.play.setup import MatchSetup, SeatConfig, SeatKind
from game.ui.drawing.canvas import Canvas
from game.ui.drawing.layout import Box
from game.ui.drawing.theme import FADED, GOLD
from game.ui.rooms.lobby import CELLS, LobbyScene
from game.ui.rooms.seat_cards import SeatCard, paint_card
from game.ui.toolkit.app import App
from game.ui.toolkit.dialogs import Dialog, DialogOption, confirm
from game.ui.toolkit.forms import AUTO
from game.ui.toolkit.widgets import Button, Tile, Widget

OpenOptions = Callable[[Callable[[MatchSetup], object]], object]
"""Opens the options, and passes on the set-up that is chosen there."""


class HostsLobbyScene(LobbyScene):
    room: HostedRoom

    def __init__(
        self, app: App, room: HostedRoom, own: MatchSetup, change: OpenOptions | None = None
    ) -> None:
        super().__init__(app, room, own)
        self._change = change
        self._knock: tuple[object, Dialog] | None = None

    def update(self, now: float) -> None:
        super().update(now)
        if self in self.app.scenes:
            self._ask_about_knocks()

    def on_back(self) -> None:
        ledger = self.room.here.ledger
        if ledger.lobby.guests and not ledger.begun:
            title, about, label = (text(f"rooms.lobby.close{part}") for part in ("", "_about", "_yes"))
            confirm(self.app, title, about, self.app.pop, label=label)
        else:
            self.app.pop()

    def whereabouts(self) -> list[str]:
        addresses = listing(each.brief for each in self.room.addresses[:2])
        return [text("rooms.lobby.address", address=addresses), *super().whereabouts()]

    def change_button(self) -> Widget | None:
        if self._change is None or self.room.here.ledger.begun:
            return None
        return Button(
            AUTO, text("rooms.lobby.change"), partial(self._change, self._take_options), key="change"
        )

    def seat_tiles(self) -> list[Widget]:
        ledger = self.room.here.ledger
        if ledger.begun:
            return []
        tiles: list[Widget] = [
            Tile(
                cell,
                card.name,
                partial(self._press, card),
                partial(paint_card, card),
                key=f"seat {card.seat}",
            )
            for cell, card in zip(CELLS, self.cards, strict=False)
            if card.place.laptop != HOST or (card.place.player.kind == "cpu" and card.seat > 0)
        ]
        # The last seat is kept for a guest, while there is none.
        if ledger.lobby.free_seats > (0 if ledger.lobby.guests else 1):
            add = partial(self._offer, [*self._own_seats, SeatConfig(SeatKind.CPU)])
            tiles.append(Tile(CELLS[len(self.cards)], text("rooms.lobby.add"), add, _paint_free, key="add"))
        return tiles

    @property
    def _own_seats(self) -> list[SeatConfig]:
        """Without a computer that was being added just as a guest took its seat."""
        seats = [seat for seat in self.own.seats if seat.kind is not SeatKind.REMOTE]
        return seats[: len(self.room.here.ledger.members[HOST].players)]

    def _press(self, card: SeatCard) -> None:
        if card.place.laptop != HOST:
            remove = partial(self.room.here.act, Remove(card.place.laptop))
            confirm(self.app, card.name, text("rooms.lobby.remove_about"), remove, label=text("setup.remove"))
            return
        place, level = (
            sum(each.place.laptop == HOST for each in self.cards[: card.seat]),
            card.place.player.level,
        )
        before, after = self._own_seats[:place], self._own_seats[place + 1 :]
        other = SeatConfig(SeatKind.CPU, LEVELS[(LEVELS.index(level) + 1) % len(LEVELS)])
        answers: list[DialogOption] = [
            (level_name(other.level), partial(self._offer, [*before, other, *after])),
            (text("setup.remove"), partial(self._offer, [*before, *after])),
            (text("ui.cancel"), None),
        ]
        about = text("rooms.lobby.computer_about", level=level_name(level))
        self.app.push(Dialog(self.app, card.name, about, answers, icon="cpu"))

    def _take_options(self, chosen: MatchSetup) -> None:
        self.own = prepare(replace(chosen, seats=self.own.seats), self.app.settings, self.app.clock).setup
        self._offer(self._own_seats)

    def _offer(self, seats: list[SeatConfig]) -> None:
        own = with_open_seats(replace(self.own, seats=tuple(seats)))
        self.room.offer(own)
        self.own = own

    def _ask_about_knocks(self) -> None:
        """One at a time. The question goes away if its guest does."""
        room, app = self.room, self.app
        if self._knock and self._knock[0] not in room.knocks:
            app.remove(self._knock[1])
        if self._knock and self._knock[1] in app.scenes:
            return
        for knock, players in list(room.knocks.items())[:1]:
            names = listing(player.name or text("rooms.a_guest") for player in players)
            answers: list[DialogOption] = [
                (text("rooms.lobby.let_in"), partial(room.answer_knock, knock, True)),
                (text("rooms.lobby.turn_away"), partial(room.answer_knock, knock, False)),
            ]
            title, about = text("rooms.lobby.knock", name=names), text("rooms.lobby.knock_about")
            self._knock = knock, Dialog(app, title, about, answers, icon="remote")
            app.push(self._knock[1])


def _paint_free(canvas: Canvas, box: Box) -> None:
    top, bottom = box.inset(12, 70).rows(2, 0)
    canvas.text(text("rooms.lobby.free"), top, colour=FADED, align="centre")
    canvas.text(text("rooms.lobby.add"), bottom, colour=GOLD, align="centre", bold=True, wrap=True)
