"""Whole rooms, sealing included, joined in memory instead of by sockets, with time set by hand."""

from collections import deque
from dataclasses import replace

from game.net import hosting, room
from game.net.actions import Breach
from game.net.addresses import Address
from game.net.call import GuestCall
from game.net.joining import JoinedRoom, refusal, ticket_for
from game.net.lobby import guest_setup, local_setup
from game.net.pipes import Pipe
from game.net.room_series import RoomSeries
from tests.support.playing import STEP, keys_for, scripted_cameras, setup_for
from tests.support.screens import SetClock


class MemoryPipe(Pipe):
    def __init__(self):
        self.frames, self.closed = deque(), False

    def send(self, frame):
        self.frames.append(frame)

    def close(self):
        self.closed = True

    async def receive(self):
        raise NotImplementedError

    async def finish(self):
        raise NotImplementedError


class Wires:
    """Takes the place of every room's thread. Nothing moves but in `carry`."""

    def __init__(self, patch):
        self.host, self.guests, self.cut, self.overheard = None, {}, set(), []
        patch(room.Room, "start", lambda started: self._start(started))
        patch(room.Room, "_later", lambda _, call, *arguments: call(*arguments))

    def _start(self, started):
        started._loop.close()
        if isinstance(started, hosting.HostedRoom):
            self.host, started.addresses = started, [Address("192.168.1.20")]
        else:
            self.guests[started] = None
        started.held.save()

    def carry(self):
        host = self.host
        if host:
            host._door.tick(host.clock.now())
            host._send()
        for guest in list(self.guests):
            if guest in self.cut:
                self._hang_up(guest, tell_host=False)
            elif not guest.fault:
                self._carry_for(guest, host)
            if guest._closing:
                self._hang_up(guest)
                del self.guests[guest]
        if host and host._closing:
            self.host = None

    def _carry_for(self, guest, host):
        if self.guests[guest] is None and host:
            guest._call = GuestCall(guest._link, guest.code, guest.clock.now()), MemoryPipe()
            self.guests[guest] = host, MemoryPipe()
            host._door.open(self.guests[guest][1], host.clock.now())
        if self.guests[guest] is None:
            return
        (call, up), (called, down) = guest._call, self.guests[guest]
        alive = called is host and call.tick(guest.clock.now())
        guest._send()
        while alive and (up.frames or down.frames):
            self.overheard += [*up.frames, *down.frames]
            while down.frames:
                try:
                    call.receive(down.frames.popleft(), guest.clock.now())
                except Breach:
                    alive = False
            while up.frames:
                host._door.receive(down, up.frames.popleft(), host.clock.now())
            guest._send()
            host._send()
        if refused := guest._link.refused or call.refused:
            guest.fault = refusal(refused, guest.code)
        if down.closed or not alive:
            self._hang_up(guest)

    def _hang_up(self, guest, tell_host=True):
        if self.guests[guest] and tell_host:
            self.guests[guest][0]._door.closed(self.guests[guest][1])
        self.guests[guest] = guest._call = None
        guest._link.lose()


class Friend:
    """A laptop with no screen. It is ready whenever it may be, unless it is told to `dawdle`."""

    def __init__(self, owner, skew=0.0):
        self._owner, self._skew = owner, skew
        self.clock = SetClock(self)
        self.series, self.verdicts, self.cues, self.dawdle = None, [], [], False

    @property
    def now(self):
        return self._owner.now + self._skew

    @property
    def live(self):
        return self.series.live

    @property
    def rounds(self):
        return [[move.skill for move in played.moves] for played in self.live.match.rounds]

    def host(self, setup, admits_all=True):
        self.own, self.room = setup, hosting.HostedRoom.new(setup, self.clock, admits_all=admits_all)
        self.room.start()
        return self

    def join(self, code, seats="keys", **details):
        self.own = replace(guest_setup(setup_for(seats).seats), **details)
        self.room = JoinedRoom(ticket_for(code, self.own), self.own, self.clock)
        self.room.start()
        return self

    def step(self):
        here, ledger = self.room.here, self.room.here.ledger
        if self.series:
            self.series.follow(self.now)
            if verdict := self.live.update(self.now):
                self.verdicts.append(verdict)
            self.cues += self.live.take_cues()
            if (
                not (self.live.started and (here.ready or self.live.pause))
                and ledger.playing
                and not self.dawdle
            ):
                self.live.start(self.now)
            return
        self.room.follow()
        if ledger.begun and here.caught_up:
            setup = local_setup(self.own, ledger.setup, ledger.places, here.number)
            self.series = RoomSeries(self.room, setup, scripted_cameras(setup, self.clock))
        elif not ledger.begun:
            here.ready = not (self.dawdle or (self.room.hosting and ledger.lobby.free_seats))

    def choose(self, *gestures):
        choose(self.live, self.now, *gestures)


def choose(live, now, *gestures):
    """For the coming bar, one for each person at that laptop."""
    for seat, gesture in zip(sorted(live.people_here), gestures, strict=True):
        player = live.seats[seat]
        if player in live.at_cameras:
            player.rig.feed.coming[player.place].append(gesture)
        else:
            for key in keys_for(live, seat, gesture):
                live.press(key, now)


class Party:
    """Friends whose clocks are seconds apart, in one room."""

    def __init__(self, wires, seats, *guests, mode="standard", **details):
        self.now, self.wires = 1000.0, wires
        self.host = Friend(self).host(setup_for(seats, mode, **details))
        self.guests = [
            Friend(self, 5.0 * n).join(self.host.room.code, own) for n, own in enumerate(guests, 1)
        ]
        self.until(lambda: self.asking)

    @property
    def friends(self):
        return [self.host, *self.guests]

    @property
    def asking(self):
        here = [each for each in self.friends if each.room not in self.wires.cut and not each.room.fault]
        return all(
            each.series and each.live.runner.request is each.room.here.ledger.request is not None
            for each in here
        )

    def wait(self, seconds):
        end = self.now + seconds
        self.until(lambda: self.now >= end, seconds + 1)

    def until(self, condition, seconds=20):
        end = self.now + seconds
        while not condition():
            assert self.now < end, "still waiting"
            self.now += STEP
            for friend in self.friends:
                friend.step()
                self.wires.carry()

    def play(self, *gestures):
        """One bar: a gesture for each laptop, or a list of them. Returns the host's verdict."""
        self.until(lambda: self.asking)
        heard = len(self.host.verdicts)
        for friend, own in zip(self.friends, gestures, strict=False):
            friend.choose(*(own if isinstance(own, list) else [own]))
        self.until(lambda: len(self.host.verdicts) > heard)
        self.wait(2 * STEP)
        return self.host.verdicts[heard]
