"""A room's code. It is digits, which input methods leave alone: four name the room, and six are secret."""

import re
import secrets
import unicodedata
from typing import NamedTuple

from assets.errors import UserError
from game.storage.words import quote

ROOM_DIGITS, SECRET_DIGITS = 4, 6


class Code(NamedTuple):
    room: str
    secret: str

    def __str__(self) -> str:
        return self.room + self.secret

    @property
    def spaced(self) -> str:
        return f"{self.room} {self.secret[:3]} {self.secret[3:]}"


def new_code(room: str = "") -> Code:
    """No code begins with 0, which a spreadsheet or a script would drop."""
    lowest = 10 ** (ROOM_DIGITS - 1)
    return Code(
        room or str(lowest + secrets.randbelow(9 * lowest)),
        f"{secrets.randbelow(10**SECRET_DIGITS):0{SECRET_DIGITS}}",
    )


def parse_code(typed: str, room: str = "") -> Code:
    """Takes full-width digits, spaces and dashes. With the `room` known, the secret alone will do."""
    plain = unicodedata.normalize("NFKC", typed[:100])
    digits = "".join(letter for letter in plain if unicodedata.category(letter) not in ("Pd", "Cf"))
    digits = re.sub(r"\s", "", digits)
    if len(digits) == SECRET_DIGITS:
        digits = room + digits
    if not (len(digits) == ROOM_DIGITS + SECRET_DIGITS and digits.isascii() and digits.isdigit()):
        raise UserError("rooms.bad_code", typed=quote(typed), digits=ROOM_DIGITS + SECRET_DIGITS)
    return Code(digits[:ROOM_DIGITS], digits[ROOM_DIGITS:])
