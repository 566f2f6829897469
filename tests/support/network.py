"""A room's protocol on simulated links, with delay, cuts, sleep, restarts and cheats. All comes of one seed.

The hub, the links, the laptops and the messages' encoding are the real ones. Only the sealing is left out.
"""

import heapq
from collections import Counter
from itertools import count
from random import Random

from game.beat.bars import Bar
from game.net import actions as do
from game.net.actions import HOST, RoomPlayer
from game.net.commitments import Secret
from game.net.hub import Hub
from game.net.laptop import Laptop
from game.net.link import Link
from game.net.lobby import offer_of
from game.net.messages import FROM_GUEST, FROM_HOST, decode, encode
from game.play.pauses import Pause, PauseReason
from game.play.referee import SeatAnswer
from game.play.setup import Duels, MatchSetup, SeatConfig, SeatKind
from game.rules import PASS, HouseRules, Move, affordable_moves
from vision.gestures import THROWS

TICK_S = 0.9
LONGEST_S = 3000
CHEATS = ("swaps", "withholds", "vanishes", "pauses", "peeks", "copies", "plays_twice", "agrees_with_itself")


class HostLine:
    laptop, open = HOST, True

    def __init__(self, hub, clock):
        self.log, self._hub, self._clock = hub.log, hub, clock

    def act(self, action, mark):
        self._hub.act(action, mark, self._clock())


class Person:
    """Whoever is at a laptop. They outlive its restarts."""

    def __init__(self, world, players):
        self.world, self.players, self.random = world, players, world.random
        self.secret = Secret(self.random.randbytes(32))
        self.skew = self.random.uniform(-5, 5)
        self.down_until = self.paused_until = 0.0
        self.cheat = self.pipe = self.link = None
        self.cheated = False

    def clock(self):
        return self.world.now + self.skew

    def boot(self, line):
        self.laptop, self.answering, self.verdicts = Laptop(line, self.secret), None, []

    def wake(self):
        laptop, ledger, world = self.laptop, self.laptop.ledger, self.world
        request = ledger.request
        for _, verdict in laptop.follow():
            if verdict:
                self.verdicts.append(
                    (request and request.number, verdict.moves, dict(verdict.throws), verdict.played)
                )
            request = ledger.request
        if not laptop.caught_up:
            return
        paused = world.now < self.paused_until
        laptop.pause = Pause(PauseReason.ASKED) if paused else None
        if ledger.begun:
            laptop.ready = not paused and (ledger.playing or len(ledger.winners) < world.rematches)
        else:
            laptop.ready = not ledger.lobby.free_seats
        if (request := laptop.unanswered) and request is not self.answering:
            self.answering, offset = request, self.link.clock.offset if self.link else 0.0
            locked = Bar(request.ask.start - offset, 60 / request.ask.bpm).lock_time
            world.after(locked - self.clock() + self.random.uniform(0.05, 0.3), self.answer, laptop, request)
        if ledger.proposal and ledger.proposal[0] != laptop.number:
            world.after(0.5, self.consider, laptop, ledger.proposals)
        if self.cheat not in (None, "peeks", "copies") and ledger.request and not self.cheated:
            self.try_to_cheat(ledger.request)
        if not (self.cheated and self.cheat in ("withholds", "vanishes")):
            laptop.send_dues()

    def consider(self, laptop, proposal):
        if laptop is self.laptop and laptop.ledger.proposal and self.world.now >= self.down_until:
            laptop.act(do.Answer(proposal, proposal % 3 > 0))
            self.world.flush()

    def answer(self, laptop, request):
        if laptop is self.laptop and request is laptop.unanswered and self.world.now >= self.down_until:
            answers = {seat: self.choose(request, seat) for seat in sorted(request.seats_of(laptop.number))}
            self.world.meant |= {(request.number, seat): each.move for seat, each in answers.items()}
            laptop.answer(request, answers)
            if self.cheat == "peeks" and not self.cheated and request.awaited - {laptop.number}:
                self.cheated = True
                laptop.act(do.Reveal(request.number, laptop._moves(request)))
            if self.cheat == "copies" and not self.cheated and request.sealed:
                self.cheated, theirs = True, next(iter(request.sealed.values()))
                laptop.act(do.Commit(request.number, dict.fromkeys(answers, theirs)))
            self.wake()
            self.world.flush()
        elif request is self.answering:
            self.answering = None

    def choose(self, request, seat):
        if self.random.random() < 0.04:
            return SeatAnswer(PASS, "ambiguous")
        if request.throw:
            return SeatAnswer(Move(self.random.choice(THROWS)))
        moves = affordable_moves(request.state, seat)
        attacks = [move for move in moves if move.targets]
        return SeatAnswer(self.random.choice(attacks) if attacks and self.random.random() < 0.7 else moves[0])

    def try_to_cheat(self, request):
        """It has seen another laptop's move, and has yet to show its own."""
        laptop = self.laptop
        if not (request.committed and laptop.number in request.awaited):
            return
        if not request.opened:
            laptop._sent["reveal"] = request.number  # It waits to see one.
            return
        self.cheated = True
        laptop._sent.pop("reveal", None)
        own = laptop._moves(request)
        better = {n: do.OpenMove("rock" if request.throw else "guard", (), m.salt) for n, m in own.items()}
        match self.cheat:
            case "swaps":
                laptop.act(do.Reveal(request.number, better))
            case "vanishes":
                self.world.cut(self, LONGEST_S)
            case "pauses":
                laptop.act(do.Hold(laptop.ledger.stage))
                laptop.act(do.Ready(laptop.ledger.stage))
            case "plays_twice":
                sealed = {n: do.SealedMove(bytes(32)) for n in own}
                laptop.act(do.Commit(request.number, sealed))
            case "agrees_with_itself":
                laptop.send_dues()
                self.world.after(0.6, self.ask_for_correction, True)

    def ask_for_correction(self, and_agree=False):
        laptop, ledger = self.laptop, self.laptop.ledger
        up = laptop.caught_up and self.world.now >= self.down_until
        if not (up and ledger.playing and ledger.referee.last_moves):
            return
        self.paused_until = self.world.now + 1
        self.wake()
        before = ledger.referee.before_last_moves
        seat = next(seat for seat, place in enumerate(ledger.places) if place.laptop == laptop.number)
        move, way = (
            self.random.choice(affordable_moves(before, seat)),
            self.random.choice(["move", "play_again"]),
        )
        laptop.act(do.Propose(ledger.revision, way, seat, *move))
        if and_agree:
            laptop.act(do.Answer(ledger.proposals + 1, True))
        self.world.flush()


class World:
    def __init__(self, seed):
        random = self.random = Random(seed)
        self.now, self.meant, self.journal, self.happened = 0.0, {}, [], Counter()
        self.rematches = int(random.random() < 0.05)
        self.delay, self.jitter = random.uniform(0.001, 0.15), random.uniform(0, 0.06)
        self._events, self._order, self._arrivals = [], count(), {}
        self.revealed = set()
        """The requests of which any move has left its laptop."""
        parties = [
            random.choice([1, 1, 1, 2]) for _ in range(random.choices([2, 3, 4, 6], [40, 10, 2, 1])[0])
        ]
        parties = parties if sum(parties) <= 6 else [1] * len(parties)
        self.people = [Person(self, (RoomPlayer("camera"),) * size) for size in parties]
        self.host, *self.guests = self.people
        if random.random() < 0.2:
            self.guests[0].cheat = random.choice(CHEATS)
        seats = [SeatConfig(SeatKind.CAMERA)] * parties[0] + [SeatConfig(SeatKind.REMOTE)] * sum(parties[1:])
        self.setup = MatchSetup(
            tuple(seats),
            random.choice(["standard", "quick", "lucky", "vampire"]),
            HouseRules(hp=1, round_limit=3),
            bpm=random.choice([100, 160]),
            duels=random.choice(list(Duels)),
        )
        self._boot_host(random.randbytes(16))
        list(self.host.laptop.follow())
        self.host.laptop.act(offer_of(self.setup))
        for guest in self.guests:
            self._boot_guest(guest)
        for _ in range(random.choice([0, 1, 1, 2, 3])):
            self.after(random.uniform(2, 10), self._mishap)
        if random.random() < 0.15:
            self.after(random.uniform(6, 9), self.host.ask_for_correction)
        self.after(0, self._tick)

    @property
    def over(self):
        ledger = self.hub.ledger
        if not ledger.begun or ledger.playing or len(ledger.winners) < self.rematches:
            return False
        return all(each.laptop._read == len(self.hub.log) for each in self.remaining)

    @property
    def remaining(self):
        """All but a cheat who has been thrown out, or has run away."""
        members = self.hub.ledger.members
        return [
            each
            for each in self.people
            if not (each.cheated and (members[each.laptop.number].gone or each.cheat == "vanishes"))
        ]

    def run(self):
        while not self.over:
            self.now, _, event, arguments = heapq.heappop(self._events)
            assert self.now < LONGEST_S, "the match is stuck"
            event(*arguments)
        return self

    def after(self, seconds, event, *arguments):
        heapq.heappush(self._events, (self.now + max(seconds, 0), next(self._order), event, arguments))

    def flush(self):
        """Puts on the wire what has been posted."""
        while self.host.laptop.next_entry and self._is_up(self.host):
            self.host.wake()
        posted, self.hub.outbox = self.hub.outbox, []
        for pipe, message in posted:
            self._carry((pipe, "down"), self._reach_guest, pipe, message and encode(message))
        for guest in self.guests:
            posted, guest.link.outbox = guest.link.outbox, []
            for message in posted if guest.pipe else ():
                self._watch(guest, getattr(message, "action", None))
                self._carry((guest.pipe, "up"), self._reach_host, guest.pipe, encode(message))

    def cut(self, guest, seconds):
        """Whatever is on its way is lost, and neither end is told."""
        guest.down_until = self.now + seconds
        self._break(guest)

    def _watch(self, guest, action):
        if isinstance(action, do.Reveal) and not guest.cheat:
            request = self.hub.ledger.request
            assert not request or request.number != action.request or request.committed, "shown too soon"
            self.revealed.add(action.request)

    def _is_up(self, person):
        return self.now >= person.down_until

    def _break(self, guest):
        if guest.pipe:
            guest.pipe = None
            guest.link.lose()

    def _carry(self, way, event, *arguments):
        arrival = max(self._arrivals.get(way, 0), self.now + self.delay + self.random.uniform(0, self.jitter))
        self._arrivals[way] = arrival + 1e-6
        self.after(arrival + 1e-6 - self.now, event, *arguments)

    def _reach_host(self, pipe, frame):
        if pipe[0].pipe is pipe and self._is_up(self.host):
            self.hub.hear(pipe, decode(FROM_GUEST, frame), self.host.clock())
            self.flush()

    def _reach_guest(self, pipe, frame):
        guest = pipe[0]
        if guest.pipe is pipe and frame is None:
            self._break(guest)
        elif guest.pipe is pipe:
            guest.link.hear(decode(FROM_HOST, frame), guest.clock())
            if not guest.link.clock.settled:
                guest.link.tick(guest.clock())
            if guest.laptop.next_entry:
                guest.wake()
            self.flush()

    def _boot_host(self, room=b""):
        self.hub = Hub(room, keep=lambda *kept: self.journal.append(kept), kept=list(self.journal))
        self.host.boot(HostLine(self.hub, self.host.clock))

    def _boot_guest(self, guest):
        guest.pipe, guest.link = None, Link(guest.secret.token, guest.players)
        guest.boot(guest.link)

    def _tick(self):
        if self._is_up(self.host):
            self.hub.tick(self.host.clock())
            self.host.wake()
            for laptop in self.hub.ledger.awaited:
                gone_for_good = any(
                    g.laptop.number == laptop and g.down_until > self.now + 30 for g in self.guests
                )
                if gone_for_good and self.hub.ledger.members[laptop].away:
                    self.host.laptop.act(do.StandIn(laptop))
        for guest in filter(self._is_up, self.guests):
            if guest.pipe and not guest.link.tick(guest.clock()):
                self._break(guest)
            if not (guest.pipe or guest.link.refused) and self._is_up(self.host):
                guest.pipe = guest, next(self._order)
                self._carry(
                    (guest.pipe, "up"), self._reach_host, guest.pipe, encode(guest.link.join(guest.clock()))
                )
            guest.wake()
        self.flush()
        self.after(TICK_S, self._tick)

    def _mishap(self):
        """Half of them wait for the worst moment: when the moves are committed, and not all shown."""
        request = self.hub.ledger.request
        if request and not request.committed and self.random.random() < 0.5:
            locked = Bar(request.ask.start, 60 / request.ask.bpm).lock_time - self.host.clock()
            self.after(locked + 0.2 + self.random.uniform(0, 3 * self.delay + 0.1), self._strike)
        else:
            self._strike()

    def _strike(self):
        ledger = self.hub.ledger
        guest = self.random.choice(self.guests)
        kind = self.random.choice(
            ["cut", "sleep", "restart", "host_restart", "pause", "correction", "correction"]
        )
        if guest.cheat or not (ledger.playing and self._is_up(guest) and self._is_up(self.host)):
            return
        seconds, sealed = self.random.uniform(0.1, 8), bool(ledger.request and ledger.request.committed)
        self.happened.update([kind, *[f"{kind} while sealed" for _ in range(sealed)]])
        if kind in ("cut", "sleep", "restart"):
            self.cut(guest, seconds)
            guest.skew -= seconds if kind == "sleep" else 0
            if kind == "restart":
                self._boot_guest(guest)
        elif kind == "host_restart":
            self.host.down_until, self.host.skew = self.now + seconds, self.random.uniform(-5, 5)
            for each in self.guests:
                self._break(each)
            self._boot_host()
        elif kind == "pause":
            self.random.choice([guest, self.host]).paused_until = self.now + seconds / 4
        else:
            self.random.choice([guest, self.host]).ask_for_correction()
