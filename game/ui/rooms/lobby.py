"""A room before its first match: the code, who is there, and what is to be played."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial
from itertools import zip_longest

from assets.text import text
from game.narration import listing
from game.net.joining import JoinedRoom
from game.net.lobby import local_setup
from game.net.room import Room
from game.net.room_series import RoomSeries
from game.play.plan import Plan, Untaught, prepare
from game.play.setup import MatchSetup
from game.ui.drawing.canvas import Canvas
from game.ui.drawing.layout import CONTENT, NEXT, STAGE, Box
from game.ui.drawing.theme import BODY, FADED, GOLD, LARGE, LINE, MUTED, NIGHT, ROW, SMALL, TITLE
from game.ui.match.start import clear_obstacles
from game.ui.rooms.match import RoomMatchScene
from game.ui.rooms.rules import RoomRulesScene, summary
from game.ui.rooms.seat_cards import SeatCard, cards_of, paint_card
from game.ui.toolkit.app import App
from game.ui.toolkit.dialogs import Dialog
from game.ui.toolkit.forms import AUTO, Row, column
from game.ui.toolkit.scene import Scene
from game.ui.toolkit.widgets import Button, Toggle, Widget, worded

_SIDE, _SEATS = CONTENT.cut_right(440, 24)
CELLS = _SEATS.grid(3, 2)
_CODE, _SIDE = _SIDE.cut_top(176)
_OPTIONS, _WORDS = _SIDE.cut_bottom(2 * ROW + 12)
_RULES, _STATUS = _WORDS.cut_top(76, 4)


class LobbyScene(Scene):
    def __init__(self, app: App, room: Room, own: MatchSetup) -> None:
        """Starts the room. `own` has this laptop's players."""
        super().__init__(app)
        self.room, self.own = room, own
        self.cards: list[SeatCard] = []
        self._seen: object = None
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
            self._seen, self.cards = seen, cards_of(room)
            app.redraw()
        if room.here.ledger.begun and room.here.caught_up and not self._beginning:
            app.unwind(app.scenes.index(self) + 1)
            self._begin()

    def update_covered(self, now: float) -> None:
        self.update(now)

    def close(self) -> None:
        if not self._handed_over:
            self.room.close(for_later=True)

    def draw(self, canvas: Canvas) -> None:
        room, offered = self.room, self.room.here.ledger.lobby.offered
        opening = room.hosting and not room.open
        canvas.heading(text("rooms.host.label") if opening else text("rooms.room", room=room.code.room))
        if not self._shown or offered is None:
            canvas.text(self._calling(), Box.around(STAGE.centre, 900, 120), LARGE, align="centre", wrap=True)
            return
        self._draw_code(canvas)
        tiled = {tile.box for tile in self.seat_tiles()}
        for cell, card in zip_longest(CELLS[: len(offered.seats)], self.cards):
            if card and cell not in tiled:
                canvas.panel(cell)
                paint_card(card, canvas, cell)
            elif cell not in tiled:
                canvas.panel(cell, NIGHT, edge=LINE)
                canvas.text(text("rooms.lobby.free"), cell.inset(12), colour=FADED, align="centre")
        canvas.text(summary(offered), _RULES, bold=True, wrap=True, elide=True)
        canvas.text(self._status(), _STATUS, BODY, GOLD, wrap=True, elide=True)

    def widgets(self) -> list[Widget]:
        offered = self.room.here.ledger.lobby.offered
        if not self._shown or offered is None:
            return [self.back_button()]
        rules = Button(
            AUTO, text("rooms.lobby.rules"), lambda: self.app.push(RoomRulesScene(self.app, offered.rules))
        )
        sound = Toggle(AUTO, value=not self._silent, change=self._set_sound, **worded("rooms.lobby.sound"))
        options = column(_OPTIONS, [Row(rules, self.change_button()), sound])
        return [self._start_button(), *options, *self.seat_tiles(), self.back_button()]

    def seat_tiles(self) -> list[Widget]:
        """Returns those of the seats that can be pressed."""
        return []

    def change_button(self) -> Widget | None:
        return None

    def whereabouts(self) -> list[str]:
        """Returns the lines under the code."""
        return [text("rooms.lobby.relayed")] if self.room.held.ticket.relay else []

    @property
    def _shown(self) -> bool:
        return bool(self.cards) and (self.room.open or not self.room.hosting)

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
            card.place.laptop: card.name for card in self.cards[::-1] if card.place.laptop in ledger.awaited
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
        canvas.text(
            "\n".join(self.whereabouts()), where, SMALL + 2, MUTED, align="centre", wrap=True, elide=True
        )

    def _set_sound(self, on: bool) -> None:
        self._silent = not on

    def _get_ready(self, own: MatchSetup | None = None) -> None:
        """A set's own gestures are offered to be learnt first."""
        here = self.room.here
        offered, stage = here.ledger.lobby.offered, here.ledger.stage
        assert offered
        self.own = own or self.own

        def be_ready(_: Plan) -> None:
            here.ready = here.ledger.stage == stage

        wanted = replace(self.own, rules=offered.rules, mode=offered.mode)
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
            setup or local_setup(self.own, ledger.setup, ledger.places, room.here.number),
            app.settings,
            app.clock,
        )
        unmet = tuple(each for each in plan.obstacles if not isinstance(each, Untaught))
        clear_obstacles(app, replace(plan, obstacles=unmet), play, self._begin)
