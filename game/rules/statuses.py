"""A player's statuses as one plain list, for whatever shows them."""

from typing import NamedTuple

from game.rules.state import Player

STATUSES = (
    "revenant", "charge", "streak", "lent", "ward", "stepless", "weak", "seal", "talisman", "taunted",
    "chain", "nightmare", "duke", "hooked", "overload", "mine",
)  # fmt: skip


class Status(NamedTuple):
    id: str
    rounds: int | None = None
    """How many are left, the coming one included; None if it has no end. For talismans: to burn in."""
    amount: int = 0
    skill: str = ""
    """What is sealed, armed or on a streak."""
    seat: int | None = None
    """The taunter, or the chain's other end."""


def statuses(player: Player) -> list[Status]:
    burning = max((rounds for _, rounds in player.fuses), default=None)
    candidates = [
        (player.life == "revenant", Status("revenant", 1)),
        (player.charged, Status("charge", 1)),
        (player.streak, Status("streak", amount=player.streak_length, skill=player.streak)),
        (player.lent, Status("lent", 1, player.lent)),
        (player.ward, Status("ward", player.ward)),
        (player.stepless, Status("stepless", 1)),
        (player.weak, Status("weak", 1)),
        *((True, Status("seal", rounds, skill=skill)) for skill, rounds in player.seals),
        (player.talismans, Status("talisman", burning, player.talismans)),
        *((True, Status("taunted", 1, seat=seat)) for seat in player.taunters),
        *((True, Status("chain", seat=seat)) for seat in player.chains),
        (player.nightmare, Status("nightmare")),
        (player.hooked, Status("duke") if player.duke else Status("hooked", amount=player.hooked)),
        (player.overloads, Status("overload", amount=player.overloads)),
        (player.mine_rounds, Status("mine", player.mine_rounds, skill=player.mine_skill)),
    ]
    return [status for held, status in candidates if held]
