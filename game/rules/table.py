"""The resolver's working copy of one round. Nothing outside the resolver sees it."""

from typing import NamedTuple

from game.rules.duels import Duel, Judge
from game.rules.errors import IllegalError
from game.rules.events import Event
from game.rules.moves import Move
from game.rules.skills import Skill
from game.rules.state import Player, State

STATUS_ROUNDS = 3
"""How long a ward and a seal last, and how long a talisman can burn."""


class SeatInRound:
    """One player during the round. `was` holds the statuses that count now; `next` gathers next round's."""

    __slots__ = (
        "answered", "barriers", "hp", "index", "ji", "lent", "live", "next", "paid", "partner", "played",
        "skill", "spent", "struck", "taken", "targets", "was",
    )  # fmt: skip

    def __init__(self, index: int, player: Player, skill: Skill, targets: tuple[int, ...]) -> None:
        self.index = index
        self.was = player
        self.next = Upcoming(player)
        self.hp = player.hp
        self.ji = player.ji
        self.lent = player.lent
        self.played = skill
        # A mirror changes its skill and targets, and a clash may take one target from dual guns.
        self.skill = skill
        self.targets = targets
        self.live = self.paid = False
        self.spent = 0
        self.partner: int | None = None  # In a spotlight.
        self.answered: tuple[int, ...] = ()  # Whom it paid to attack, which is all that a taunt asks.
        self.barriers: tuple[Skill, ...] = ()  # Its own prototype, and holograms on it.
        self.struck = False  # By a hit that sets off a mine.
        self.taken: float = 0  # Damage from hits, which a chain shares.

    def plays(self, kind: str) -> bool:
        return self.live and self.skill.kind == kind

    @property
    def is_copy(self) -> bool:
        return self.skill is not self.played

    @property
    def defends(self) -> bool:
        return self.live and self.skill.defence


class Upcoming:
    """A player's statuses for the next round: what lasts, a round older, and then what this round adds."""

    __slots__ = (
        "chains", "charged", "fuses", "hooked", "lent", "mine_rounds", "mine_skill", "nightmare", "overloads",
        "sealers", "seals", "stepless", "talismans", "taunters", "ward", "weak",
    )  # fmt: skip

    def __init__(self, player: Player) -> None:
        self.charged = self.stepless = self.weak = False
        self.lent = 0
        self.taunters: tuple[int, ...] = ()
        self.ward = player.ward and player.ward - 1
        self.seals = player.seals and tuple((skill, left - 1) for skill, left in player.seals if left > 1)
        self.fuses = player.fuses and tuple((seat, left - 1) for seat, left in player.fuses if left > 1)
        self.talismans = player.talismans
        self.chains: tuple[int, ...] = ()  # The old ones are added at the end, unless they break.
        self.nightmare = player.nightmare
        self.hooked = player.hooked
        self.overloads = player.overloads
        self.mine_rounds = player.mine_rounds and player.mine_rounds - 1
        self.mine_skill = player.mine_skill
        self.sealers = player.sealers


class Hit(NamedTuple):
    skill: Skill
    target: int
    senders: tuple[int, ...]


class RoundTable:
    __slots__ = (
        "bolts", "drunk", "events", "hits", "judge", "kinds", "mode", "rules", "seats", "sniped", "state",
        "winners",
    )  # fmt: skip

    def __init__(self, state: State, moves: tuple[Move, ...], judge: Judge) -> None:
        self.state = state
        self.rules = rules = state.rules
        self.mode = rules.modes[state.mode]
        self.judge = judge
        self.seats = [
            SeatInRound(index, state.players[index], rules.rows[move.skill], move.targets)
            for index, move in enumerate(moves)
        ]
        self.kinds: set[str] = set()  # Of the skills paid for, so that idle steps are skipped.
        self.bolts: list[SeatInRound] = []  # Lightning that struck.
        self.drunk: dict[tuple[int, int], float] = {}  # HP that each (vampire, victim) has healed.
        self.hits: list[Hit] = []  # On their way to meet protection.
        self.sniped: list[Hit] = []  # Snipers' hits that landed where they were aimed.
        self.events: list[Event] = []
        self.winners: list[int] = []

    def using(self, kind: str) -> list[SeatInRound]:
        return [seat for seat in self.seats if seat.live and seat.skill.kind == kind]

    def target_of(self, seat: SeatInRound) -> SeatInRound:
        return self.seats[seat.targets[0]]

    def void(self, seat: SeatInRound, cause: str, by: tuple[int, ...] = ()) -> None:
        if seat.live:
            seat.live = False
            self.events.append(Event("void", seat.index, seat.skill.id, by, cause))

    def gain(self, seat: SeatInRound, ji: int) -> None:
        seat.ji += ji
        self.events.append(Event("gain", seat.index, seat.skill.id, (), "", ji))

    def lose(self, seat: SeatInRound, hp: float, cause: str, by: tuple[int, ...] = ()) -> None:
        if hp and seat.was.life == "alive":
            seat.hp -= hp
            self.events.append(Event("loss", seat.index, "", by, cause, hp))

    def heal(self, seat: SeatInRound, hp: float, cause: str) -> None:
        if hp > 0 and seat.was.life == "alive":
            seat.hp += hp
            self.events.append(Event("heal", seat.index, cause=cause, amount=hp))

    def feed(self, vampires: tuple[int, ...], victim: SeatInRound, hp: float) -> None:
        """Heals in a mode where hits do. The second edition stops at the victim's HP before the round."""
        for vampire in vampires:
            drunk = self.drunk.get((vampire, victim.index), 0)
            healing = min(hp, victim.was.hp - drunk) if self.rules.corrected else hp
            self.drunk[vampire, victim.index] = drunk + healing
            self.heal(self.seats[vampire], healing, "vampire")

    @property
    def dues_heal(self) -> bool:
        """Whether HP lost to a taunt or a seal heals whoever laid it."""
        return self.mode.hits_heal and self.rules.corrected

    def tell_status(self, seat: SeatInRound, status: str, by: tuple[int, ...] = (), skill: str = "") -> None:
        self.events.append(Event("status", seat.index, skill, by, status))

    def tell_blocked(self, seat: SeatInRound, skill: str, by: tuple[int, ...]) -> None:
        self.events.append(Event("blocked", seat.index, skill, by, seat.skill.id))

    def tell_hidden(self, skill: str, seats: tuple[int, ...]) -> None:
        self.events.append(Event("hidden", seats[0], skill, seats[1:]))

    def attacker_wins(self, duel: Duel) -> bool:
        winner = self.judge(duel)
        if winner not in duel.seats:
            raise IllegalError(
                "not_in_duel", duel.attacker, skill=duel.skill, defender=duel.defender, winner=winner
            )
        self.winners.append(winner)
        loser = duel.defender if winner == duel.attacker else duel.attacker
        self.events.append(Event("duel", winner, duel.skill, (loser,)))
        return winner == duel.attacker
