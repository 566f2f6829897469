import os
import shutil
import time
from pathlib import Path

import pytest

from assets.errors import UserError
from game.net import tickets
from game.net.hosting import HostedRoom
from game.net.joining import JoinedRoom
from game.net.tickets import idle_tickets, rooms_folder, usual_relay
from tests.support.rooms import Friend, Party, Wires

SAMPLES = Path(__file__).resolve().parents[2] / "released" / "samples" / "rooms-v1"


@pytest.fixture
def saved():
    """The host's ticket and the guest's, of a match that was saved after two rounds."""
    shutil.copytree(SAMPLES, rooms_folder(), copy_function=shutil.copyfile)
    return sorted(idle_tickets(), key=lambda held: not held.ticket.hosting)


def test_a_room_of_version_1_is_reopened_although_its_last_line_is_torn(saved, monkeypatch):
    with saved[0].path.with_suffix(".jsonl").open("ab") as journal:
        journal.write(b'[{"by":1,"act')
    party = Party.__new__(Party)
    party.now, party.wires = 0.0, Wires(monkeypatch.setattr)
    host, guest = Friend(party), Friend(party, 5)
    party.host, party.guests = host, [guest]
    host.own, host.room = saved[0].setup, HostedRoom(saved[0], host.clock, admits_all=False)
    guest.own, guest.room = saved[1].setup, JoinedRoom(saved[1], saved[1].setup, guest.clock)
    host.room.start(), guest.room.start()
    assert idle_tickets() == [], "another copy of the game may not take a seat that is in use"
    party.play("ji", "guard")
    assert host.rounds == guest.rounds == [["ji", "ji"], ["gun", "ji"], ["ji", "guard"]]
    assert len(saved[0].kept()) == len(host.room.log)
    assert usual_relay() == "mqtts://class:clap@relay.example.org"
    host.series.close(), guest.series.close()


def test_a_damaged_log_is_refused_with_a_message_and_an_old_room_is_forgotten(saved):
    saved[0].path.with_suffix(".jsonl").write_bytes(b"\xff\n")
    with pytest.raises(UserError, match="cannot be opened again"):
        HostedRoom(saved[0], Friend(None).clock, admits_all=False)
    assert len(idle_tickets()) == 2
    saved[0].delete()
    long_ago = time.time() - tickets.KEPT_S - 1
    os.utime(saved[1].path, (long_ago, long_ago))
    assert idle_tickets() == [] and not list(rooms_folder().glob("room-*"))


def test_a_full_disk_stops_no_match(disk, monkeypatch):
    party = Party(Wires(monkeypatch.setattr), "keys,remote", "keys")
    disk.fill()
    for _ in range(6):
        party.play("ji", "ji")
    assert party.host.room.held._journal_ended and len(party.guests[0].rounds) == 6
    disk.free()
    for friend in party.friends:
        friend.series.close()
