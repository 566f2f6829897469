"""How the lobby pictures each seat: who has it, their laptop's lag, and whether it is ready."""

from typing import NamedTuple

from assets.text import text
from game.narration import level_name
from game.net.actions import HOST
from game.net.lobby import Place, names_of, shared_setup
from game.net.room import Room
from game.net.room_match import SLOW_MS
from game.ui.art.cast import draw_face
from game.ui.art.icons import draw_glyph
from game.ui.drawing.canvas import Canvas
from game.ui.drawing.layout import Box
from game.ui.drawing.theme import GOLD, GREEN, LARGE, MUTED, RED, SEATS, SMALL, Colour

TOO_SLOW_MS = 300
"""A round trip that costs bars of rest even at the usual tempo."""


class SeatCard(NamedTuple):
    seat: int
    place: Place
    name: str
    character: str
    status: tuple[str, Colour]
    lag_ms: int | None


def cards_of(room: Room) -> list[SeatCard]:
    lobby = room.here.ledger.lobby
    if lobby.offered is None:
        return []
    places = lobby.places
    seats = zip(
        places, names_of(lobby.offered, places), shared_setup(lobby.offered, places).seats, strict=True
    )
    return [
        SeatCard(
            seat, place, name, config.character or "", _status(room, place), room.lags_ms.get(place.laptop)
        )
        for seat, (place, name, config) in enumerate(seats)
    ]


def _status(room: Room, place: Place) -> tuple[str, Colour]:
    member = room.here.ledger.members[place.laptop]
    if place.laptop == HOST:
        return level_name(place.player.level) if place.player.kind == "cpu" else text(
            "rooms.lobby.host"
        ), MUTED
    if member.away:
        return text("rooms.note.away"), RED
    return (text("rooms.lobby.is_ready"), GREEN) if member.ready else (text("rooms.lobby.not_ready"), MUTED)


def paint_card(card: SeatCard, canvas: Canvas, box: Box) -> None:
    line, rest = box.inset(12, 10).cut_bottom(24, 0)
    name, face = rest.cut_bottom(34, 2)
    draw_face(canvas, face.fit(1), card.character)
    draw_glyph(canvas, card.place.player.kind, Box(box.right - 40, box.y + 12, 28, 28), SEATS[card.seat])
    canvas.text(card.name, name, LARGE, SEATS[card.seat], align="centre", bold=True, elide=True)
    words, ink = card.status
    canvas.text(words, line, SMALL, ink, align="centre" if card.lag_ms is None else "left", bold=ink == GREEN)
    if card.lag_ms is not None:
        ink = MUTED if card.lag_ms < SLOW_MS else GOLD if card.lag_ms < TOO_SLOW_MS else RED
        canvas.text(text("rooms.lag", ms=max(card.lag_ms, 1)), line, SMALL, ink, align="right")
