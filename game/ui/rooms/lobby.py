"""A room before its first match: the code, who is there, and what is to be played."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial

from assets.text import text
from game.bots import LEVELS
from game.narration import level_name, listing
from game.net.actions import HOST, Remove
from game.net.hosting import HostedRoom
from game.net.joining import JoinedRoom
from game.net.lobby import local_setup, with_open_seats
from game.net.room import Room
from game.net.room_series import RoomSeries
from game.play.plan import Plan, Untaught, prepare
from game.play.setup import MOST_SEATS, MatchSetup, SeatConfig, SeatKind
from game.ui.drawing.canvas import Canvas
from game.ui.drawing.layout import CONTENT, NEXT, STAGE, Box
from game.ui.drawing.theme import BODY, FADED, GOLD, LARGE, LINE, MUTED, NIGHT, ROW, SMALL, TITLE
from game.ui.match.start import clear_obstacles
from game.ui.rooms.match import RoomMatchScene
from game.ui.rooms.rules import RoomRulesScene, summary
from game.ui.rooms.seat_cards import SeatCard, cards_of, paint_card
from game.ui.toolkit.app import App
from game.ui.toolkit.dialogs import Dialog, DialogOption, confirm
from game.ui.toolkit.forms import AUTO, Row, column
from game.ui.toolkit.scene import Scene
from game.ui.toolkit.widgets import Button, Tile, Toggle, Widget, worded

_SIDE, _SEATS = CONTENT.cut_right(440, 24)
_CELLS = _SEATS.grid(3, 2)
_CODE, _SIDE = _SIDE.cut_top(176)
_OPTIONS, _WORDS = _SIDE.cut_bottom(2 * ROW + 12)
_RULES, _STATUS = _WORDS.cut_top(76, 4)


class LobbyScene(Scene):
    def __init__(
        self,
        app: App,
        room: Room,
        own: MatchSetup,
        change: Callable[[Callable[[MatchSetup], object]], object] | None = None,
    ) -> None:
        """Starts the room. `own` has this laptop's players, and `change` opens a host's options."""
        super().__init__(app)
        self.room, self._own, self._change = room, own, change
        self._cards: list[SeatCard] = []
        self._seen: object = None
        self._knock: tuple[object, Dialog] | None = None
        self._silent = self._beginning = self._handed_over = False
        self.focus.go_to("start")
        room.start()

    def update(self, now: float) -> None:
        room, app = self.room, self.app
        room.follow()
        if room.fault:
            app.unwind(app.scenes.index(self))
            app.push(Dialog(app, text("rooms.room", room=room.code.room), str(room.fault), icon="remote"))
            return
        if room.notices:
            app.notify(room.notices.pop())
            room.notices.clear()
        seen = len(room.log), room.here.caught_up, room.lags_ms, room.code, self._calling()
        if seen != self._seen:
            self._seen, self._cards = seen, cards_of(room)
            app.redraw()
        if room.here.ledger.begun and room.here.caught_up and not self._beginning:
            app.unwind(app.scenes.index(self) + 1)
            self._begin()
        elif isinstance(room, HostedRoom):
            self._ask_about_knocks(room)

    def update_covered(self, now: float) -> None:
        self.update(now)

    def close(self) -> None:
        if not self._handed_over:
            self.room.close(for_later=True)

    def on_back(self) -> None:
        if self.room.hosting and self.room.here.ledger.lobby.guests and not self.room.here.ledger.begun:
            confirm(
                self.app,
                text("rooms.lobby.close"),
                text("rooms.lobby.close_about"),
                self.app.pop,
                label=text("rooms.lobby.close_yes"),
            )
        else:
            self.app.pop()

    def draw(self, canvas: Canvas) -> None:
        room, offered = self.room, self.room.here.ledger.lobby.offered
        canvas.heading(
            text("rooms.room", room=room.code.room)
            if room.open or not room.hosting
            else text("rooms.host.label")
        )
        if not self._cards or offered is None or (room.hosting and not room.open):
            canvas.text(self._calling(), Box.around(STAGE.centre, 900, 120), LARGE, align="centre", wrap=True)
            return
        self._draw_code(canvas)
        for cell in _CELLS[len(self._cards) + self._may_add : len(offered.seats)]:
            canvas.panel(cell, NIGHT, edge=LINE)
            canvas.text(text("rooms.lobby.free"), cell.inset(12), colour=FADED, align="centre")
        for cell, card in zip(_CELLS, self._cards, strict=False):
            if not self._may_press(card):
                canvas.panel(cell)
                paint_card(card, canvas, cell)
        canvas.text(summary(offered), _RULES, bold=True, wrap=True, elide=True)
        canvas.text(self._status(), _STATUS, BODY, GOLD, wrap=True, elide=True)

    def widgets(self) -> list[Widget]:
        room, ledger = self.room, self.room.here.ledger
        if not self._cards or ledger.lobby.offered is None or (room.hosting and not room.open):
            return [self.back_button()]
        cards: list[Widget] = [
            Tile(
                cell,
                card.name,
                partial(self._press, card),
                partial(paint_card, card),
                key=f"seat {card.seat}",
            )
            for cell, card in zip(_CELLS, self._cards, strict=False)
            if self._may_press(card)
        ]
        if self._may_add:
            cards.append(
                Tile(
                    _CELLS[len(self._cards)],
                    text("rooms.lobby.add"),
                    self._add_computer,
                    _paint_free,
                    key="add",
                )
            )
        rules = ledger.lobby.offered.rules
        change = partial(self._change, self._take_options) if self._change and not ledger.begun else None
        options: list[Widget | Row] = [
            Row(
                Button(
                    AUTO,
                    text("rooms.lobby.rules"),
                    lambda: self.app.push(RoomRulesScene(self.app, rules)),
                    key="rules",
                ),
                Button(AUTO, text("rooms.lobby.change"), change, key="change") if change else None,
            ),
            Toggle(
                AUTO,
                value=not self._silent,
                change=self._set_sound,
                key="sound",
                **worded("rooms.lobby.sound"),
            ),
        ]
        return [self._start_button(), *column(_OPTIONS, options), *cards, self.back_button()]

    def _start_button(self) -> Button:
        here = self.room.here
        action: Callable[[], object]
        if here.ledger.begun:
            label, action = "setup.start", self._begin
        elif here.ready:
            label, action = "rooms.lobby.wait", partial(setattr, here, "ready", False)
        else:
            label, action = "setup.start" if self.room.hosting else "rooms.lobby.ready", self._get_ready
        enabled = here.ledger.lobby.playable or bool(here.ledger.begun)
        return Button(
            NEXT, text(label), action, primary=not here.ready, size=LARGE, enabled=enabled, key="start"
        )

    def _calling(self) -> str:
        room = self.room
        if isinstance(room, JoinedRoom):
            return text("rooms.knocking" if room.knocking else "rooms.lobby.calling")
        return text("rooms.lobby.opening")

    def _status(self) -> str:
        room, ledger = self.room, self.room.here.ledger
        if not room.connected:
            return text("rooms.wait.reconnecting")
        if not ledger.lobby.guests:
            return text("rooms.lobby.invite")
        if not room.here.ready:
            return text("rooms.lobby.press_start" if room.hosting else "rooms.lobby.press_ready")
        awaited = {
            card.place.laptop: card.name for card in self._cards[::-1] if card.place.laptop in ledger.awaited
        }
        awaited.pop(room.here.number, None)
        return text("rooms.wait.ready", name=listing(awaited.values())) if awaited else ""

    def _draw_code(self, canvas: Canvas) -> None:
        room = self.room
        canvas.panel(_CODE)
        label, rest = _CODE.inset(20, 10).cut_top(28, 0)
        code, where = rest.cut_top(68, 0)
        canvas.text(text("rooms.join.code"), label, SMALL + 2, MUTED, align="centre")
        canvas.text(room.code.spaced, code, TITLE + 6, GOLD, align="centre", bold=True)
        lines = [text("rooms.lobby.relayed")] if room.held.ticket.relay else []
        if isinstance(room, HostedRoom):
            lines.insert(
                0, text("rooms.lobby.address", address=listing(each.brief for each in room.addresses[:2]))
            )
        canvas.text("\n".join(lines), where, SMALL + 2, MUTED, align="centre", wrap=True, elide=True)

    @property
    def _may_add(self) -> bool:
        """The last seat is kept for a guest, while there is none."""
        ledger = self.room.here.ledger
        return self.room.hosting and not ledger.begun and ledger.lobby.free_seats > (not ledger.lobby.guests)

    def _may_press(self, card: SeatCard) -> bool:
        removable = card.place.laptop != HOST or (card.place.player.kind == "cpu" and card.seat > 0)
        return self.room.hosting and removable and not self.room.here.ledger.begun

    def _press(self, card: SeatCard) -> None:
        if card.place.laptop != HOST:
            remove = partial(self.room.here.act, Remove(card.place.laptop))
            confirm(self.app, card.name, text("rooms.lobby.remove_about"), remove, label=text("setup.remove"))
            return
        seats, level = self._own_seats, LEVELS[(LEVELS.index(card.place.player.level) + 1) % len(LEVELS)]
        before, after = seats[: card.seat], seats[card.seat + 1 :]
        answers: list[DialogOption] = [
            (level_name(level), partial(self._offer, [*before, SeatConfig(SeatKind.CPU, level), *after])),
            (text("setup.remove"), partial(self._offer, [*before, *after])),
            (text("ui.cancel"), None),
        ]
        self.app.push(
            Dialog(
                self.app,
                card.name,
                text("rooms.lobby.computer_about", level=card.status[0]),
                answers,
                icon="cpu",
            )
        )

    @property
    def _own_seats(self) -> list[SeatConfig]:
        return [seat for seat in self._own.seats if seat.kind is not SeatKind.REMOTE]

    def _add_computer(self) -> None:
        self._offer([*self._own_seats, SeatConfig(SeatKind.CPU)])

    def _take_options(self, chosen: MatchSetup) -> None:
        chosen = replace(chosen, seats=self._own.seats)
        self._own = prepare(chosen, self.app.settings, self.app.clock).setup
        self._offer(self._own_seats)

    def _offer(self, seats: list[SeatConfig]) -> None:
        assert isinstance(self.room, HostedRoom) and len(seats) < MOST_SEATS
        self._own = with_open_seats(replace(self._own, seats=tuple(seats)))
        self.room.offer(self._own)

    def _set_sound(self, on: bool) -> None:
        self._silent = not on

    def _ask_about_knocks(self, room: HostedRoom) -> None:
        if self._knock and self._knock[0] not in room.knocks:
            self.app.remove(self._knock[1])
            self._knock = None
        if self._knock and self._knock[1] in self.app.scenes:
            return
        for knock, players in list(room.knocks.items())[:1]:
            names = listing(player.name or text("rooms.a_guest") for player in players)
            answers: list[DialogOption] = [
                (text("rooms.lobby.let_in"), partial(room.answer_knock, knock, True)),
                (text("rooms.lobby.turn_away"), partial(room.answer_knock, knock, False)),
            ]
            self._knock = (
                knock,
                Dialog(
                    self.app,
                    text("rooms.lobby.knock", name=names),
                    text("rooms.lobby.knock_about"),
                    answers,
                    icon="remote",
                ),
            )
            self.app.push(self._knock[1])

    def _get_ready(self, own: MatchSetup | None = None) -> None:
        """A set's own gestures are offered to be learnt first."""
        here = self.room.here
        offered, stage = here.ledger.lobby.offered, here.ledger.stage
        assert offered
        self._own = own or self._own

        def be_ready(_: Plan) -> None:
            here.ready = here.ledger.stage == stage

        wanted = replace(self._own, rules=offered.rules, mode=offered.mode)
        clear_obstacles(
            self.app, prepare(wanted, self.app.settings, self.app.clock), be_ready, self._get_ready
        )

    def _begin(self, setup: MatchSetup | None = None) -> None:
        app, room, ledger = self.app, self.room, self.room.here.ledger
        self._beginning = True

        def play(plan: Plan) -> None:
            series = RoomSeries(room, plan.setup, plan.open_cameras(app.cameras))
            self._handed_over = True
            app.push(RoomMatchScene(app, series, silent=self._silent))
            app.remove(self)

        plan = prepare(
            setup or local_setup(self._own, ledger.setup, ledger.places, room.here.number),
            app.settings,
            app.clock,
        )
        unmet = tuple(each for each in plan.obstacles if not isinstance(each, Untaught))
        clear_obstacles(app, replace(plan, obstacles=unmet), play, self._begin)


def _paint_free(canvas: Canvas, box: Box) -> None:
    top, bottom = box.inset(12, 70).rows(2, 0)
    canvas.text(text("rooms.lobby.free"), top, colour=FADED, align="centre")
    canvas.text(text("rooms.lobby.add"), bottom, colour=GOLD, align="centre", bold=True, wrap=True)
