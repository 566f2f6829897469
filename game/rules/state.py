"""The position between two rounds: frozen and hashable, so that it can be searched."""

from typing import Literal, NamedTuple

from game.rules.errors import MalformedError
from game.rules.modes import HouseRules
from game.rules.ruleset import EPIRUS_1, RuleSet

MIN_PLAYERS = 2
MAX_PLAYERS = 6
DUKE_HEALING = 3
EVERY_SKILL = "all"
"""Stands for the skill in a seal of the house rule `thunder_seals_all`."""

Life = Literal["alive", "revenant", "out"]


class Player(NamedTuple):
    """A number of rounds is how many are left, the coming one included."""

    hp: float
    ji: int = 0
    life: Life = "alive"
    charged: bool = False
    streak: str = ""
    """Last round's skill, where playing it again makes a difference."""
    streak_length: int = 0
    """1 or 2: no rule looks further back."""
    lent: int = 0
    """The part of `ji` that a rod drew off, which goes after the coming round."""
    ward: int = 0
    stepless: bool = False
    weak: bool = False
    """To fire, from a rattan."""
    seals: tuple[tuple[str, int], ...] = ()
    """(skill, rounds)"""
    talismans: int = 0
    fuses: tuple[tuple[int, int], ...] = ()
    """(seat that stuck it, rounds) for each of those talismans that skyfire can still burn."""
    taunters: tuple[int, ...] = ()
    chains: tuple[int, ...] = ()
    nightmare: bool = False
    hooked: int = 0
    """HP healed by soul hooks, counted up to dukedom."""
    overloads: int = 0
    """Uses so far in the cycle of three."""
    mine_rounds: int = 0
    """Of a mine from an earlier round that is still armed."""
    mine_skill: str = ""
    sealers: tuple[tuple[str, int], ...] = ()
    """(skill, seat that sealed it), kept only where a vampire heals from its seal."""

    @property
    def duke(self) -> bool:
        return self.hooked >= DUKE_HEALING


OUT = Player(0, life="out")


class State(NamedTuple):
    players: tuple[Player, ...]
    mode: str = "standard"
    house: HouseRules = HouseRules()
    played: int = 0
    """The number of rounds so far."""
    rules: RuleSet = EPIRUS_1

    @property
    def skills(self) -> tuple[str, ...]:
        """Those of the rule set that the mode has."""
        return self.rules.modes[self.mode].skills

    def opponents(self, seat: int) -> tuple[int, ...]:
        """Returns the seats that this one may aim at."""
        return tuple(
            other for other, player in enumerate(self.players) if other != seat and player.life != "out"
        )

    @property
    def over(self) -> bool:
        lives = [player.life for player in self.players]
        alive = lives.count("alive")
        limit = self.house.round_limit
        return (
            alive == 0
            or (alive == 1 and "revenant" not in lives)
            or (limit is not None and self.played >= limit)
        )

    @property
    def winner(self) -> int | None:
        """None in a draw, and while the match runs."""
        if not self.over:
            return None
        hp = [player.hp for player in self.players]
        most = max(hp)
        return hp.index(most) if hp.count(most) == 1 else None


def new_state(
    mode: str = "standard", players: int = 2, house: HouseRules | None = None, rules: RuleSet = EPIRUS_1
) -> State:
    """Returns a match's start. Whatever `house` leaves at its default is as in `rules`."""
    if not MIN_PLAYERS <= players <= MAX_PLAYERS:
        raise ValueError(f"a match has {MIN_PLAYERS} to {MAX_PLAYERS} players, not {players}")
    if not rules.mode(mode).skills:
        raise MalformedError("empty_mode", word=mode)
    given = (house or HouseRules())._asdict().items()
    house = rules.house._replace(
        **{key: value for key, value in given if value != getattr(HouseRules(), key)}
    )
    return State((Player(house.hp or rules.mode(mode).hp),) * players, mode, house, rules=rules)
