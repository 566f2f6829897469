"""Scripted opponents for Standard matches between two. None of them takes a loan."""

from collections.abc import Callable
from random import Random

from game.bots.strategy import strategy
from game.rules import SKILLS, Player, State, affordable_skills

Script = Callable[[State, int, Random], str]
"""From the position, its own seat and its dice, to a skill."""


def _first(state: State, seat: int, *wishes: str) -> str:
    """The first of the wishes that can be paid for, or else jí."""
    affordable = affordable_skills(state, seat)
    return next((wish for wish in wishes if wish in affordable), "ji")


def _sides(state: State, seat: int) -> tuple[Player, Player]:
    return state.players[seat], state.players[1 - seat]


def only(*wishes: str) -> Script:
    return lambda state, seat, dice: _first(state, seat, *wishes)


def at_random(state: State, seat: int, dice: Random) -> str:
    return dice.choice(affordable_skills(state, seat))


def beginner(state: State, seat: int, dice: Random) -> str:
    """Knows the three skills of Quick mode, and guards only when there is something to guard against."""
    own, other = _sides(state, seat)
    return dice.choice(["ji", "ji"] + ["gun"] * (own.ji > 0) + ["guard"] * (other.ji > 0))


def turtle(state: State, seat: int, dice: Random) -> str:
    _, other = _sides(state, seat)
    return _first(state, seat, dice.choice(("guard", "reflect", "bagua", "prototype"))) if other.ji else "ji"


def ring(state: State, seat: int, dice: Random) -> str:
    """Runs the ring up to 9 jí, and spends them all on laser swords."""
    own, _ = _sides(state, seat)
    if own.streak == "ring":
        return "ring" if own.ji < 9 else "laser_sword"
    return "ring" if own.ji == 3 else _first(state, seat, "laser_sword" if own.ji > 3 else "ji")


def railguns(state: State, seat: int, dice: Random) -> str:
    return _first(state, seat, "railgun", "charge" if state.players[seat].ji >= 3 else "ji")


def taunts(state: State, seat: int, dice: Random) -> str:
    """Taunts, and reflects the answer."""
    return "reflect" if state.players[1 - seat].taunters else _first(state, seat, "taunt")


def talismans(state: State, seat: int, dice: Random) -> str:
    """Saves 4 jí, sticks up to two talismans, and burns them for as long as it can."""
    own, other = _sides(state, seat)
    if other.fuses:
        return _first(state, seat, "talisman" if len(other.fuses) == 1 and own.ji >= 3 else "skyfire")
    return "talisman" if own.ji >= 4 else "ji"


def rattan_and_tank(state: State, seat: int, dice: Random) -> str:
    own, other = _sides(state, seat)
    return _first(state, seat, "tank" if other.weak else "rattan" if own.ji >= 3 else "ji")


def laser_eyes(state: State, seat: int, dice: Random) -> str:
    return _first(state, seat, "laser_eyes", "charge" if state.players[seat].ji >= 4 else "ji")


def wards(state: State, seat: int, dice: Random) -> str:
    own, _ = _sides(state, seat)
    return _first(state, seat, "gun" if own.ward else "rod")


def as_master(state: State, seat: int, dice: Random) -> str:
    shares = strategy(state, seat)
    return dice.choices(list(shares), list(shares.values()))[0].skill


def master_with(skill: str, least_ji: int) -> Script:
    """Plays as the master, whose look-ahead knows what to do next, but opens a line that its tables lack."""

    def script(state: State, seat: int, dice: Random) -> str:
        sound = as_master(state, seat, dice)
        attacks = SKILLS[sound].attack and state.players[seat].ji >= least_ji
        return _first(state, seat, skill, sound) if attacks and dice.random() < 0.5 else sound

    return script


HABITS: dict[str, Script] = {
    "beginner": beginner,
    "guns": only("gun"),
    "tanks": only("tank"),
    "snipers": only("sniper"),
    "vajras": only("vajra"),
    "turtle": turtle,
    "ring": ring,
    "railguns": railguns,
    "taunts": taunts,
    "overloads": only("overload"),
    # From here on they use what the tables leave out.
    "talismans": talismans,
    "rattan and tank": rattan_and_tank,
    "laser eyes": laser_eyes,
    "thunder": only("thunder"),
    "wards": wards,
}
EXPERTS: dict[str, Script] = {
    "master with talismans": master_with("talisman", 3),
    "master with rattan": master_with("rattan", 3),
    "master with thunder": master_with("thunder", 5),
}
