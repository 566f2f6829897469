"""The handshake, the sealing and the limits, with frames carried by hand."""

import json

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from game.net import actions as do
from game.net import door as doors
from game.net.actions import RoomPlayer
from game.net.call import GuestCall
from game.net.codes import Code
from game.net.door import Door
from game.net.hub import Hub
from game.net.joining import refusal
from game.net.link import Link
from game.net.lobby import offer_of
from game.net.messages import GUEST_BYTES, PROTOCOL, Hello, Ping, Refused, Submit, encode
from tests.support.playing import setup_for

CODE, WRONG = Code("1234", "567890"), Code("1234", "567891")


def open_door(seats="keys,remote,remote", **how):
    door = Door(Hub(b"room", **how), CODE)
    door.hub.act(offer_of(setup_for(seats)), b"", 0)
    return door


class Guest:
    def __init__(self, door, code=CODE, token=b"a" * 16, name="Bo", relayed=False):
        self.door, self.closed = door, False
        self.link = Link(token, (RoomPlayer("keys", name),))
        self.call = GuestCall(self.link, code, 0, relayed=relayed)
        door.open(self, 0, relayed=relayed)
        self.talk()

    @property
    def refused(self):
        refused = self.link.refused or self.call.refused
        return refused and refused.reason

    def talk(self):
        for _ in range(3):
            for frame in self.call.take_frames():
                self.door.receive(self, frame, 0)
            for guest, frame in self.door.take_frames():
                guest.closed |= frame is None
                if frame:
                    guest.call.receive(frame, 0)

    def send(self, *frames):
        for frame in frames:
            self.door.receive(self, frame, 0)
        self.talk()

    def sealed(self, content):
        return self.call._seal.wrap(content if isinstance(content, bytes) else encode(content))


def test_only_the_code_opens_the_door_and_five_wrong_ones_change_it():
    door = open_door()
    assert Guest(door).link.laptop == 1
    assert Guest(door, Code("4321", CODE.secret), b"b" * 16).refused == "no_room"
    for _ in range(doors.MOST_WRONG_CODES):
        assert door.code == CODE and Guest(door, WRONG, b"b" * 16).refused == "wrong_code"
    assert door.code.room == CODE.room and door.code.secret != CODE.secret
    assert Guest(door, CODE, b"b" * 16).refused == "wrong_code" and len(door.hub.ledger.members) == 2
    assert Guest(door, CODE).link.laptop == 1, "a token still gets its seat back"
    assert Guest(door, door.code, b"b" * 16).link.laptop == 2
    assert Guest(door, door.code, b"c" * 16).refused == "full"


def test_whoever_overheard_a_ticket_cannot_take_its_seat(monkeypatch):
    door = open_door()
    owner, ticket = Guest(door), doors.ticket_of(b"a" * 16)
    monkeypatch.setattr("game.net.call.ticket_of", lambda _: ticket)
    assert Guest(door, token=b"b" * 16).refused == "wrong_code" and not owner.closed


@pytest.mark.parametrize("admitted", [True, False])
def test_a_guest_who_knocks_learns_nothing_until_let_in(admitted):
    door = open_door(admits_all=False)
    guest = Guest(door)
    assert guest.link.knocking and not guest.link.log
    assert [join.players[0].name for join in door.hub.knocking.values()] == ["Bo"]
    door.hub.answer_knock(guest, admitted, 0)
    guest.talk()
    assert (guest.link.laptop, guest.refused) == ((1, None) if admitted else (None, "declined"))


def test_another_version_is_told_who_must_update():
    door = open_door()
    door.open("pipe", 0)
    door.receive("pipe", json.dumps({"type": "Hello", "protocol": PROTOCOL + 1, "novelty": 1}).encode(), 0)
    assert door.take_frames() == [("pipe", encode(Refused("version", PROTOCOL))), ("pipe", None)]
    assert "Update this laptop" in str(refusal(Refused("version", PROTOCOL + 1), CODE))
    assert "older Epirus, and must update" in str(refusal(Refused("version", PROTOCOL - 1), CODE))


def act(action):
    return json.dumps({"type": "Submit", "action": action, "mark": ""}).encode()


MISDEEDS = {
    "no JSON": ("bad_message", lambda guest: [guest.sealed(b"\xff\x00")]),
    "not sealed": ("bad_message", lambda guest: [encode(Ping(0, 0, 0))]),
    "sent twice": ("bad_message", lambda guest: [guest.sealed(Ping(0, 0, 0))] * 2),
    "deep": ("bad_message", lambda guest: [guest.sealed(b"[" * 3000)]),
    "the host's action": ("bad_message", lambda guest: [guest.sealed(act({"type": "Remove", "laptop": 2}))]),
    "no such seat": ("bad_message", lambda guest: [guest.sealed(Submit(do.Hold(1, seat=5), b""))]),
    "unasked": ("bad_message", lambda guest: [guest.sealed(Submit(do.Commit(7, {}), b""))]),
    "too large": ("oversized", lambda guest: [guest.sealed(b" " * GUEST_BYTES + encode(Ping(0, 0, 0)))]),
    "flood": ("flooding", lambda guest: [guest.sealed(Ping(0, 0, 0)) for _ in range(doors.BURST + 1)]),
}


@pytest.mark.parametrize("misdeed", MISDEEDS)
def test_a_bad_message_drops_its_sender_for_good_and_nobody_else(misdeed):
    (reason, frames), door = MISDEEDS[misdeed], open_door()
    guest, other = Guest(door), Guest(door, token=b"b" * 16)
    guest.send(*frames(guest))
    assert (guest.refused, guest.closed, other.closed) == (reason, True, False)
    assert other.link.log[-1].action == do.Dropped(1, reason)
    assert Guest(door).refused == reason


@pytest.mark.parametrize("name", ["\x1b[2J", " Bo", "-", "x" * 33])
def test_a_name_is_checked_as_a_profiles_is(name):
    assert Guest(open_door(), name=name).refused == "bad_message"


def test_a_third_party_at_the_broker_cannot_get_a_guest_dropped():
    door = open_door()
    guest = Guest(door, relayed=True)
    ping = guest.sealed(Ping(0, 0, 0))
    guest.send(ping, *[ping, b"\x01" + bytes(40), encode(Hello(PROTOCOL)), b"x" * 5000] * 50)
    guest.call.receive(encode(Refused("removed", PROTOCOL)), 0)
    assert not (guest.closed or guest.refused or door.hub.ledger.members[1].gone)
    guest.sealed(Ping(0, 0, 0))
    guest.send(guest.sealed(Ping(0, 0, 0)))
    assert guest.closed and door.hub.ledger.members[1].away, "a lost frame only makes it call again"


def test_silent_callers_are_shut_out_in_time_and_in_number():
    door = open_door()
    guest = Guest(door)
    for pipe in range(100):
        door.open(pipe, 0)
    assert len(door.take_frames()) == 100 - doors.MOST_UNPROVEN
    door.receive(guest, guest.sealed(Ping(0, 0, 0)), 5)
    door.tick(5.1)
    assert sum(frame is None for _, frame in door.take_frames()) == doors.MOST_UNPROVEN


@settings(max_examples=25)
@given(st.binary(max_size=60) | st.binary(min_size=33, max_size=33).map(lambda share: b"B" + share[1:]))
def test_no_handshake_breaks_the_door(share):
    door = open_door()
    door.open("pipe", 0)
    if len(share) == 33:
        door.receive("pipe", encode(Hello(PROTOCOL, CODE.room)), 0)
        share = encode(doors.Proof(share, b"\x01" * 40))
    door.receive("pipe", share, 0)
    assert door.take_frames()[-1] == ("pipe", None) and len(door.hub.ledger.members) == 1
