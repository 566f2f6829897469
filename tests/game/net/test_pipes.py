"""Real rooms on their threads, over loopback and through Mosquitto."""

import os
import socket
import subprocess
import sys
from contextlib import ExitStack
from pathlib import Path

import pytest
from websockets.exceptions import ConnectionClosed, InvalidStatus
from websockets.sync.client import connect

from benchmarks.network.namespaces import private_network
from game.beat.clock import GameClock
from game.net import joining
from game.net.codes import Code
from game.net.finding import Announcement, Search
from game.net.hosting import HostedRoom
from game.net.joining import JoinedRoom, ticket_for
from game.net.lobby import guest_setup
from game.net.tickets import idle_tickets, rooms_folder
from tests.support.playing import eventually, setup_for
from tests.support.wine import not_under_wine


class Rooms(list):
    def until(self, condition):
        eventually(lambda: [room.follow() for room in self] and condition(), 60)

    def add(self, room):
        room.start()
        self.append(room)
        self.until(lambda: room.here.caught_up or room.fault)
        return room

    def host(self, relay=""):
        return self.add(HostedRoom.new(setup_for("keys,remote,remote"), GameClock(), relay, admits_all=True))

    def join(self, code, address="", relay=""):
        own = guest_setup(setup_for("keys").seats)
        return self.add(JoinedRoom(ticket_for(code, own, str(address), relay), own, GameClock()))


@pytest.fixture
def rooms():
    started = Rooms()
    yield started
    for room in started[::-1]:
        room.close()
        room.finish()


@pytest.mark.parametrize("pipe", ["direct", "plain", "wss"])
def test_a_guest_finds_its_way_back_when_the_host_restarts(rooms, pipe, request):
    relay = "" if pipe == "direct" else getattr(request.getfixturevalue("broker"), pipe)
    host = rooms.host(relay)
    wrong = rooms.join(
        Code(host.code.room, f"{(int(host.code.secret) + 1) % 10**6:06}"),
        "" if relay else host.addresses[0],
        relay,
    )
    assert "not the code" in str(wrong.fault)
    wrong.close()
    guest = rooms.join(host.code, "" if relay else host.addresses[0], relay)
    assert guest.laptop == 1 and abs(guest.offset) < 1
    # As a kill leaves it: nobody is told, and the files stay.
    host._later(setattr, host, "_closing", True)
    host.finish()
    host.held.release()
    rooms.remove(host)
    rooms.until(lambda: not guest.connected)
    [held] = idle_tickets()
    reopened = rooms.add(HostedRoom(held, GameClock(), admits_all=False))
    rooms.until(lambda: guest.here.caught_up and not reopened.here.ledger.members[1].away)
    assert not guest.fault and guest.log[:3] == reopened.log[:3]
    reopened.close()
    rooms.until(lambda: guest.here.ledger.closed)
    guest.close()
    assert not list(rooms_folder().glob("room-*"))


def test_each_fault_of_a_relay_is_named(rooms, broker, monkeypatch):
    monkeypatch.setattr("game.net.call.HANDSHAKE_S", 0.5)
    with socket.create_server(("127.0.0.1", 0)) as closed:
        nobody = f"mqtt://127.0.0.1:{closed.getsockname()[1]}"
    faults = {
        broker.tls.replace(":clap@", ":slap@"): "Check the name and password",
        broker.tls.partition("?")[0]: "not trusted",
        broker.tls + "x": "cannot be read as a certificate",
        nobody: "cannot be reached",
        broker.tls: "Room 1234 is not there",
    }
    for url, words in faults.items():
        fault = str(rooms.join(Code("1234", "567890"), relay=url).fault)
        assert words in fault and "lap@" not in fault


def test_a_host_takes_no_room_number_that_is_in_use_at_its_relay(rooms, broker, monkeypatch):
    first = rooms.host(broker.plain)
    codes = iter([first.code, Code("9999" if first.code.room != "9999" else "9998", "000000")])
    monkeypatch.setattr("game.net.hosting.new_code", lambda: next(codes))
    monkeypatch.setattr("game.net.relay.PROBE_S", 2)
    assert rooms.host(broker.plain).code.secret == "000000"


def test_strangers_and_a_guest_that_sends_too_much_are_dropped_with_a_line(rooms):
    host = rooms.host()
    url = f"ws://{host.addresses[0]}"
    with pytest.raises(InvalidStatus):
        connect(url, origin="https://example.org", proxy=None)
    for frame in ("hello?", b"x" * 100_000):
        with connect(url, proxy=None) as stranger, pytest.raises(ConnectionClosed):
            stranger.send(frame)
            stranger.recv(30), stranger.recv(30)
    with socket.create_connection(host.addresses[0]) as stranger:
        stranger.sendall(b"no WebSocket at all\r\n\r\n")
        rooms.until(lambda: len(host.notices) == 3)
    assert all(line.startswith("A caller without the code was dropped for") for line in host.notices)
    guest = rooms.join(host.code, host.addresses[0])
    guest._later(lambda: guest._call[1].send(b"x" * 100_000))
    rooms.until(lambda: guest.fault)
    assert "too large" in str(guest.fault)
    assert host.notices[-1] == "A guest was dropped for a message that was too large."
    assert rooms.join(host.code, host.addresses[0]).laptop == 2


def test_no_such_room_is_told_with_what_to_try(rooms, monkeypatch):
    monkeypatch.setattr(joining, "SEARCH_S", 0.2)
    host = rooms.host()
    other = Code("0000", "000000")
    assert "hotspot" in str(rooms.join(other).fault)
    assert str(rooms.join(other, host.addresses[0]).fault) == "Room 0000 is not there."


@pytest.mark.skipif(sys.platform != "linux", reason="reads Linux's table of sockets")
def test_the_interface_confines_every_socket(rooms):
    host, search = rooms.host(), Search()
    try:
        eventually(lambda: host.code.room in [found.room for found in search.rooms])
        ours = {str(each.readlink()) for each in Path("/proc/self/fd").iterdir() if each.exists()}
        tables = [Path("/proc/net", name) for name in ("tcp", "udp", "tcp6", "udp6")]
        rows = [
            row.split() for table in tables if table.exists() for row in table.read_text().splitlines()[1:]
        ]
        bound = {row[1].partition(":")[0] for row in rows if f"socket:[{row[9]}]" in ours}
        assert {socket.inet_ntoa(bytes.fromhex(each)[::-1]) for each in bound} == {"127.0.0.1", "224.0.0.251"}
    finally:
        search.close()


@not_under_wine("Wine gives no multicast to a socket that is bound to 127.0.0.1")
def test_an_announcement_names_nobody_and_is_withdrawn():
    announcement, search = Announcement("0042", 9), Search()
    try:
        eventually(lambda: ("0042", (("127.0.0.1", 9),)) in search.rooms)
        assert all("_epirus" in name or name.startswith("epirus-") for name in search._zeroconf.cache.names())
        announcement.close()
        eventually(lambda: "0042" not in [found.room for found in search.rooms])
    finally:
        announcement.close()
        search.close()


ANNOUNCE = "from game.net.finding import *; a = Announcement('4242', 9); input()"
SEARCH = """
import time
from game.net.finding import *
search, deadline = Search(), time.monotonic() + 60
while not search.rooms and time.monotonic() < deadline:
    time.sleep(0.05)
print(*(f"{room} {addresses[0]}" for room, addresses in search.rooms))
"""


def test_a_room_is_found_by_its_announcement_in_a_namespace():
    environment = os.environ | {"EPIRUS_INTERFACE": ""}
    with ExitStack() as stack:
        try:
            host, guest = stack.enter_context(private_network(2))
        except (OSError, subprocess.CalledProcessError):
            pytest.skip("needs Linux's ip, and the right to make network namespaces")
        announcing = subprocess.Popen(
            [*host, sys.executable, "-c", ANNOUNCE], env=environment, stdin=subprocess.PIPE
        )
        stack.callback(announcing.communicate, b"\n")
        found = subprocess.check_output([*guest, sys.executable, "-c", SEARCH], env=environment, text=True)
    assert found == "4242 10.77.0.2:9\n"
