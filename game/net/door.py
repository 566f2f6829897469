"""The host's door: shakes hands on each new pipe, then seals, opens and limits its frames for the hub.

Like the hub, it is a pure state machine.
"""

from collections import deque
from dataclasses import dataclass, field

from game.net import messages
from game.net.actions import Breach, Parting, require
from game.net.allowance import Allowance
from game.net.codes import Code, new_code
from game.net.hub import Hub, Pipe
from game.net.messages import (
    GUEST_BYTES,
    HANDSHAKE_S,
    MESSAGES_A_SECOND,
    PROTOCOL,
    Challenge,
    Hello,
    Join,
    Proof,
    Refusal,
    Refused,
    decode,
    encode,
)
from game.net.sealing import FrameLostError, KeyExchange, Seal, ticket_of

MOST_WRONG_CODES = 5
"""Then the secret changes."""
MOST_UNPROVEN = 24
BURST = 2 * MESSAGES_A_SECOND


@dataclass(slots=True)
class _Visit:
    since: float
    relayed: bool
    exchange: KeyExchange | None = None
    password: bytes = b""
    known: bool = False
    seal: Seal | None = None
    frames: Allowance = field(default_factory=lambda: Allowance(MESSAGES_A_SECOND, BURST))


class Door:
    def __init__(self, hub: Hub, code: Code) -> None:
        self.hub = hub
        self.code = code
        self.strangers: deque[Parting] = deque(maxlen=8)
        """Why callers who had not shown the code were dropped. A flood of them is told only now and then."""
        self._telling = Allowance(0.2, 4)
        self._visits: dict[Pipe, _Visit] = {}
        self._frames: list[tuple[Pipe, bytes | None]] = []
        self._wrong_codes = 0
        # A key exchange takes milliseconds of the processor. Strangers cannot use up the players' share.
        self._exchanges = {True: Allowance(2, 12), False: Allowance(1, 24)}

    def open(self, pipe: Pipe, now: float, *, relayed: bool = False) -> None:
        unproven = [other for other, visit in self._visits.items() if not visit.seal]
        if len(unproven) >= MOST_UNPROVEN:
            self._shut(unproven[0])
        self._visits[pipe] = _Visit(now, relayed)

    def receive(self, pipe: Pipe, frame: bytes, now: float) -> None:
        visit = self._visits.get(pipe)
        if visit is None:
            return
        try:
            if visit.seal:
                self._pass_on(pipe, visit, visit.seal, frame, now)
            elif len(frame) > GUEST_BYTES:
                raise Breach("oversized")
            else:
                self._shake_hands(pipe, visit, decode(messages.GUEST_HANDSHAKE, frame), now)
        except FrameLostError:
            self._shut(pipe)
        except Breach as breach:
            self.drop(pipe, breach, now)

    def drop(self, pipe: Pipe, breach: Breach, now: float) -> None:
        if (visit := self._visits.get(pipe)) and visit.seal:
            self.hub.drop(pipe, breach.reason, now)
        elif visit:
            self.note_stranger(breach.reason, now)
            self._refuse(pipe, breach.reason)

    def note_stranger(self, reason: Parting, now: float) -> None:
        if self._telling.spend(now):
            self.strangers.append(reason)

    def closed(self, pipe: Pipe) -> None:
        self._visits.pop(pipe, None)
        self.hub.lose(pipe)

    def tick(self, now: float) -> None:
        for pipe, visit in list(self._visits.items()):
            if not visit.seal and now - visit.since > HANDSHAKE_S:
                self._shut(pipe)
        self.hub.tick(now)

    def take_frames(self) -> list[tuple[Pipe, bytes | None]]:
        """Returns what is to be sent, in order. None closes the pipe."""
        frames, self._frames = self._frames, []
        posted, self.hub.outbox = self.hub.outbox, []
        for pipe, message in posted:
            if (visit := self._visits.get(pipe)) and visit.seal:
                frames.append((pipe, None if message is None else visit.seal.wrap(encode(message))))
                if message is None:
                    del self._visits[pipe]
        return frames

    def _pass_on(self, pipe: Pipe, visit: _Visit, seal: Seal, frame: bytes, now: float) -> None:
        content = seal.unwrap(frame)
        # Anyone at a broker can write to a guest's topic, which must not get that guest thrown out.
        if content is None and visit.relayed:
            return
        if len(frame) > GUEST_BYTES:
            raise Breach("oversized")
        if not visit.frames.spend(now):
            raise Breach("flooding")
        self.hub.hear(pipe, decode(messages.FROM_GUEST, content or b""), now)

    def _shake_hands(self, pipe: Pipe, visit: _Visit, message: Hello | Proof, now: float) -> None:
        if isinstance(message, Hello) and not visit.exchange:
            self._challenge(pipe, visit, message, now)
            return
        if not (isinstance(message, Proof) and visit.exchange):
            raise Breach
        seal = visit.exchange.finish(message.key_share)
        content = seal.unwrap(message.join)
        if content is None or not (visit.known or visit.password == self.code.secret.encode()):
            self._wrong_codes += not visit.known
            if self._wrong_codes >= MOST_WRONG_CODES:
                self.code, self._wrong_codes = new_code(self.code.room), 0
            self._refuse(pipe, "wrong_code")
            return
        visit.seal, join = seal, decode(messages.FROM_GUEST, content)
        require(isinstance(join, Join) and (not visit.known or join.token == visit.password))
        self.hub.hear(pipe, join, now)

    def _challenge(self, pipe: Pipe, visit: _Visit, hello: Hello, now: float) -> None:
        token = next((token for token in self.hub.tokens if ticket_of(token) == hello.ticket), None)
        if hello.protocol != PROTOCOL:
            self._refuse(pipe, "version")
        elif hello.room != self.code.room:
            self._refuse(pipe, "no_room")
        elif not token and self.hub.ledger.begun:
            self._refuse(pipe, "begun")
        elif not self._exchanges[bool(token)].spend(now):
            self._shut(pipe)
        else:
            visit.known, visit.password = bool(token), token or self.code.secret.encode()
            visit.exchange = KeyExchange(visit.password, self.code.room, hosting=True)
            self._frames.append((pipe, encode(Challenge(visit.known, visit.exchange.share))))

    def _refuse(self, pipe: Pipe, reason: Refusal) -> None:
        self._frames.append((pipe, encode(Refused(reason, PROTOCOL))))
        self._shut(pipe)

    def _shut(self, pipe: Pipe) -> None:
        self._frames.append((pipe, None))
        self.closed(pipe)
