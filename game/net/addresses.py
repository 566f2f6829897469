"""Where a room is: this laptop's own addresses, and the addresses and relays that players type."""

import os
import re
import unicodedata
from contextlib import suppress
from dataclasses import dataclass, field
from ipaddress import IPv4Address
from typing import NamedTuple
from urllib.parse import parse_qs, unquote, urlsplit

import ifaddr

from assets.errors import UserError
from game.storage.words import quote

USUAL_PORT = 47470
"""A host takes it if it is free, so that a typed address needs no port."""
_RELAY_PORTS = {"mqtt": 1883, "mqtts": 8883, "ws": 80, "wss": 443}


class Address(NamedTuple):
    host: str
    port: int = USUAL_PORT

    @property
    def brief(self) -> str:
        """All that a guest need type."""
        return self.host if self.port == USUAL_PORT else str(self)

    def __str__(self) -> str:
        return f"[{self.host}]:{self.port}" if ":" in self.host else f"{self.host}:{self.port}"


@dataclass(frozen=True, slots=True)
class Relay:
    scheme: str
    address: Address
    path: str = ""
    user: str = ""
    password: str = field(default="", repr=False)
    authority: str = ""
    """A file with the certificate that signed the broker's, if the system does not trust it."""

    def __str__(self) -> str:
        """With no password, for messages."""
        return f"{self.scheme}://{self.address}"


def parse_address(typed: str) -> Address:
    with suppress(ValueError):
        parts = urlsplit("//" + _plain(typed).removeprefix("ws://"))
        if parts.path in ("", "/") and not (parts.username or parts.query) and parts.port != 0:
            return Address(_host(parts.hostname), parts.port or USUAL_PORT)
    raise UserError("rooms.bad_address", typed=quote(typed))


def parse_relay(typed: str) -> Relay:
    """The message does not repeat what was typed, which may hold a password."""
    with suppress(ValueError, KeyError):
        scheme, _, rest = typed.strip().replace("：//", "://").partition("://")
        login, at, place = rest.rpartition("@")
        place, _, query = place.partition("?")
        user, _, password = login.partition(":")
        parts, scheme = urlsplit("//" + _plain(place)), _plain(scheme).lower()
        usual_port, options = _RELAY_PORTS[scheme], parse_qs(query, strict_parsing=bool(query))
        if parts.port != 0 and options.keys() <= {"ca"} and bool(user) == bool(at):
            address = Address(_host(parts.hostname), parts.port or usual_port)
            return Relay(
                scheme, address, parts.path, unquote(user), unquote(password), options.get("ca", [""])[0]
            )
    raise UserError("rooms.bad_relay")


def confined_to() -> str | None:
    """Returns the one address to which `EPIRUS_INTERFACE` confines listening, announcing and discovery."""
    typed = os.environ.get("EPIRUS_INTERFACE", "").strip()
    if typed and not (_is_ipv4(typed) and (IPv4Address(typed).is_loopback or typed in _addresses())):
        raise UserError("rooms.bad_interface", typed=quote(typed))
    return typed or None


def own_addresses() -> list[str]:
    """Returns those at which friends may reach this laptop, the likeliest first. It sends nothing."""
    if only := confined_to():
        return [only]

    def unlikeliness(address: str) -> tuple[bool, ...]:
        # Virtual machines' adapters end in 1, and proxies' and VPNs' lie outside the usual ranges.
        usual = address.startswith(("192.168.", "10.", "172."))
        return IPv4Address(address).is_link_local, not usual, address.endswith(".1")

    found = (address for address in _addresses() if not IPv4Address(address).is_loopback)
    return sorted(found, key=unlikeliness) or ["127.0.0.1"]


def _addresses() -> list[str]:
    return [each.ip for adapter in ifaddr.get_adapters() for each in adapter.ips if isinstance(each.ip, str)]


def _is_ipv4(typed: str) -> bool:
    with suppress(ValueError):
        return bool(IPv4Address(typed))
    return False


def _plain(typed: str) -> str:
    """Undoes a Chinese input method."""
    return "".join(unicodedata.normalize("NFKC", typed).replace("。", ".").split())


def _host(name: str | None) -> str:
    if not (name and re.fullmatch(r"[\w.:%-]{1,253}", name) and name.encode("idna")):
        raise ValueError(name)
    if re.fullmatch(r"[\d.]+", name) and not _is_ipv4(name):
        raise ValueError(name)
    return name
