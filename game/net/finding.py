"""Announces a room on the local network by mDNS, and lists the rooms there. No name of a player is sent."""

import re
import secrets
import socket
import sys
import threading
from collections.abc import Iterator
from contextlib import contextmanager
from ipaddress import IPv4Address
from typing import Any, NamedTuple

from zeroconf import InterfaceChoice, IPVersion, ServiceBrowser, ServiceInfo, ServiceStateChange, Zeroconf
from zeroconf._utils import net as sockets

from assets.errors import UserError
from game.net.addresses import Address, confined_to, own_addresses
from game.net.codes import ROOM_DIGITS

SERVICE = "_epirus._tcp.local."
MOST_ROOMS, MOST_ADDRESSES = 200, 4
_GROUP = "224.0.0.251"
_IP_MULTICAST_ALL = 49
_opening = threading.Lock()


class Found(NamedTuple):
    room: str
    addresses: tuple[Address, ...]


class Announcement:
    """Both making and closing one wait for the network, so do that off the drawing thread."""

    def __init__(self, room: str, port: int) -> None:
        name = f"{room}-{secrets.token_hex(4)}"
        addresses = own_addresses()[:MOST_ADDRESSES]
        # Left out, the server's name would be this laptop's, which is often its owner's.
        service = ServiceInfo(
            SERVICE, f"{name}.{SERVICE}", port, server=f"epirus-{name}.local.", parsed_addresses=addresses
        )
        self._zeroconf = _open()
        self._zeroconf.register_service(service, cooperating_responders=True)

    def close(self) -> None:
        self._zeroconf.close()


class Search:
    def __init__(self) -> None:
        self._found: dict[str, Found] = {}
        self._zeroconf = _open()
        ServiceBrowser(self._zeroconf, SERVICE, handlers=[self._note])

    @property
    def rooms(self) -> list[Found]:
        return sorted(self._found.copy().values())

    def close(self) -> None:
        self._zeroconf.close()

    def _note(
        self, zeroconf: Zeroconf, service_type: str, name: str, state_change: ServiceStateChange
    ) -> None:
        if state_change is ServiceStateChange.Removed:
            self._found.pop(name, None)
        elif re.match(rf"[0-9]{{{ROOM_DIGITS}}}-", name) and len(self._found) < MOST_ROOMS:
            service = zeroconf.get_service_info(service_type, name, timeout=1000)
            if service and service.port:
                hosts = service.parsed_addresses(IPVersion.V4Only)
                near = [
                    Address(host, service.port) for host in sorted(hosts, key=_distance) if _is_near(host)
                ]
                self._found[name] = Found(name[:ROOM_DIGITS], tuple(near[:MOST_ADDRESSES]))


def _distance(host: str) -> int:
    """A host may have several addresses. One on our own subnet differs from ours only in its last bits."""
    return min(int(IPv4Address(host)) ^ int(IPv4Address(own)) for own in own_addresses())


def _is_near(host: str) -> bool:
    """While the game is confined to loopback, no announcement can send it elsewhere."""
    only = confined_to()
    return not (only and IPv4Address(only).is_loopback) or IPv4Address(host).is_loopback


def _open() -> Zeroconf:
    only = confined_to()
    try:
        with _listening_at(only):
            return Zeroconf(
                [only] if only else InterfaceChoice.All, ip_version=IPVersion.V4Only, use_asyncio=False
            )
    except (OSError, RuntimeError) as error:
        raise UserError("rooms.cannot_search", reason=error) from error


@contextmanager
def _listening_at(only: str | None) -> Iterator[None]:
    """The library sends on the chosen interface alone, but has no setting against listening on all."""

    def confined(*_: object) -> Any:
        listener = sockets.new_socket((str(only) if sys.platform == "win32" else _GROUP,))
        if listener and sys.platform == "linux":
            listener.setsockopt(socket.IPPROTO_IP, _IP_MULTICAST_ALL, 0)
        return listener

    with _opening:
        usual = sockets.new_listen_socket
        sockets.new_listen_socket = confined if only else usual  # type: ignore[assignment]
        try:
            yield
        finally:
            sockets.new_listen_socket = usual
