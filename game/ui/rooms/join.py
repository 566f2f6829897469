"""Picks a room from those on this network, or takes its code. The keypad is for those who point."""

from concurrent.futures import Future
from functools import partial

from assets.errors import UserError
from assets.text import text
from game.background import in_background
from game.net.addresses import parse_address
from game.net.codes import ROOM_DIGITS, parse_code
from game.net.finding import Found, Search
from game.net.tickets import usual_relay
from game.play.setup import MatchSetup
from game.ui.drawing.canvas import Canvas
from game.ui.drawing.layout import CONTENT, NEXT
from game.ui.drawing.theme import BODY, HEADING, LARGE, MUTED, RED, ROW, SMALL
from game.ui.rooms.entering import join_room
from game.ui.rooms.match import RoomMatchScene
from game.ui.toolkit.app import App
from game.ui.toolkit.pages import Pages
from game.ui.toolkit.scene import Scene
from game.ui.toolkit.text_field import TextField
from game.ui.toolkit.widgets import Button, Widget

ADVICE_AFTER_S = 4.0
_FORM, _LIST = CONTENT.cut_right(520, 40)
_LIST_TITLE, _LIST = _LIST.cut_top(32, 8)
_PAGER, _ROOMS = _LIST.cut_bottom(ROW)
_CODE_TITLE, _FORM = _FORM.cut_top(32, 8)
_CODE, _FORM = _FORM.cut_top(ROW + 8)
_ERROR, _FORM = _FORM.cut_bottom(48, 6)
_ADDRESS, _KEYPAD = _FORM.cut_bottom(ROW)


class JoinScene(Scene):
    def __init__(self, app: App, setup: MatchSetup) -> None:
        """`setup` has this laptop's players."""
        super().__init__(app)
        self._setup = setup
        self._code = self._address = self._error = self._search_fault = ""
        self._rooms: list[Found] = []
        self._pages, self._since, self._advising = Pages(), app.now, False
        self._relayed = bool(usual_relay())
        self._search: Future[Search] = Future()

    def enter(self) -> None:
        self._search = in_background(Search)

    def leave(self) -> None:
        self._search.add_done_callback(lambda search: in_background(lambda: search.result().close()))

    def update_covered(self, now: float) -> None:
        if any(isinstance(scene, RoomMatchScene) for scene in self.app.scenes):
            self.app.remove(self)

    def update(self, now: float) -> None:
        shown = self._rooms, self._advising
        if self._search.done() and (fault := self._search.exception()):
            self._search_fault = str(fault)
        elif self._search.done():
            self._rooms = list({each.room: each for each in self._search.result().rooms}.values())
        self._advising = bool(self._search_fault) or now - self._since > ADVICE_AFTER_S
        if shown != (self._rooms, self._advising):
            self.app.redraw()

    def draw(self, canvas: Canvas) -> None:
        canvas.heading(text("rooms.join.label"))
        canvas.text(text("rooms.join.nearby"), _LIST_TITLE, BODY, MUTED)
        canvas.text(text("rooms.join.code"), _CODE_TITLE, BODY, MUTED)
        canvas.text(self._error, _ERROR, SMALL, RED, wrap=True, valign="top", elide=True)
        if not self._rooms:
            advice = "relayed" if self._relayed else "none" if self._advising else "looking"
            canvas.panel(_LIST)
            canvas.text(
                self._search_fault or text(f"rooms.join.{advice}"), _LIST.inset(36), align="centre", wrap=True
            )

    def widgets(self) -> list[Widget]:
        keys = _KEYPAD.grid(3, 4, 8)
        digits = zip("1234567890", [*keys[:9], keys[10]], strict=True)
        rooms = self._pages.place(self._rooms, _ROOMS.grid(2, 5))
        address = text("rooms.join.address")
        return [
            TextField(_CODE, text("rooms.join.digits"), self._code, self._type, self._join, 20, key="code"),
            *(
                Button(
                    cell,
                    text("rooms.room", room=found.room),
                    partial(self._pick, found),
                    size=LARGE,
                    key=found.room,
                )
                for cell, found in rooms
            ),
            *self._pages.pager(_PAGER),
            *(
                Button(cell, digit, partial(self._add, digit), size=HEADING, key=digit)
                for digit, cell in digits
            ),
            Button(
                keys[9], text("rooms.join.erase"), lambda: self._type(self._code.rstrip()[:-1]), key="erase"
            ),
            TextField(_ADDRESS, address, self._address, self._type_address, self._join, 80, key="address"),
            Button(NEXT, text("rooms.join.go"), self._join, primary=True, size=LARGE, key="join"),
            self.back_button(),
        ]

    def _type(self, code: str) -> None:
        self._code, self._error = code, ""

    def _type_address(self, address: str) -> None:
        self._address, self._error = address, ""

    def _add(self, digit: str) -> None:
        self._type((self._code + digit)[:20])

    def _pick(self, found: Found) -> None:
        """The room's number is the start of its code."""
        self._type(found.room + " ")
        self.focus.go_to("code")
        self.focus.editor.move_to(ROOM_DIGITS + 1)

    def _join(self) -> None:
        try:
            code, address = (
                parse_code(self._code, self._rooms[0].room if len(self._rooms) == 1 else ""),
                self._address.strip(),
            )
            if address:
                parse_address(address)
        except UserError as error:
            self._error = str(error)
            return
        found = [each for room in self._rooms if room.room == code.room for each in room.addresses]
        join_room(self.app, self._setup, code, address, found)
