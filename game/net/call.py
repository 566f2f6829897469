"""A guest's end of one pipe: shakes hands, then seals and opens frames for the link. A pure state machine."""

from game.net import messages
from game.net.actions import Breach
from game.net.codes import Code
from game.net.link import Link
from game.net.messages import HANDSHAKE_S, HOST_BYTES, PROTOCOL, Hello, Proof, Refused, decode, encode
from game.net.sealing import SEALED, KeyExchange, Seal, ticket_of


class GuestCall:
    def __init__(self, link: Link, code: Code, now: float, *, relayed: bool = False) -> None:
        self.refused: Refused | None = None
        """In clear, so anyone on the way could have said it. The host's own word is `link.refused`."""
        self.answered = False
        self._link, self._code, self._since, self._relayed = link, code, now, relayed
        self._seal: Seal | None = None
        self._proven = False
        self._frames = [encode(Hello(PROTOCOL, code.room, ticket_of(link.token)))]

    def receive(self, frame: bytes, now: float) -> None:
        """Raises `Breach`, or `FrameLostError`."""
        self.answered = True
        if self._seal and (self._proven or frame.startswith(SEALED)):
            content = self._seal.unwrap(frame)
            if content is None and self._relayed:
                return
            if len(frame) > HOST_BYTES:
                raise Breach("oversized")
            self._proven = content is not None
            self._link.hear(decode(messages.FROM_HOST, content or b""), now)
            return
        message = decode(messages.HOST_HANDSHAKE, frame)
        if isinstance(message, Refused):
            self.refused = message
        elif self._seal:
            raise Breach
        elif self._link.laptop is not None and not message.known:
            # Whoever this is has not seated us, and gets no guess at the code.
            self.refused = Refused("no_room", PROTOCOL)
        else:
            password = self._link.token if message.known else self._code.secret.encode()
            exchange = KeyExchange(password, self._code.room, hosting=False)
            self._seal = exchange.finish(message.key_share)
            self._frames.append(encode(Proof(exchange.share, self._seal.wrap(encode(self._link.join(now))))))

    def tick(self, now: float) -> bool:
        """Returns whether the pipe is still worth holding."""
        if self.refused or self._link.refused:
            return False
        return self._link.tick(now) if self._proven else now - self._since <= HANDSHAKE_S

    @property
    def proven(self) -> bool:
        """Whether the other end has shown that it knows the password."""
        return self._proven

    def take_frames(self) -> list[bytes]:
        frames, self._frames = self._frames, []
        if self._seal and self._proven:
            posted, self._link.outbox = self._link.outbox, []
            frames += [self._seal.wrap(encode(message)) for message in posted]
        return frames
