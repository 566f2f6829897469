"""How a rival chooses: by the first of its habits that applies. It signals that before anyone moves."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass, field
from random import Random

from game.bots import Bot
from game.bots.players import is_pointless
from game.journey.view import HERO, View
from game.rules import Match, Move
from vision.gestures import THROWS

LONGEST_CYCLE = 4
REPEATS_TO_NOTICE = 3
"""The moves in a row that must each repeat an earlier one. Raising it gives a cycle longer to do harm."""


@dataclass(frozen=True, slots=True)
class Habit:
    signal: str
    """Its words are `journey_story.signal.<signal>`. With none, the rival shows nothing."""
    skills: tuple[str, ...]
    """The signal shows them all, and one is drawn."""
    when: Callable[[View], object] = lambda view: True
    chance: float = 1.0
    """Two rivals with the same habit draw together."""
    dangerous: bool = False
    """The hero should defend. Any other signal is a chance to strike."""
    at_partner: bool = False


@dataclass(frozen=True, slots=True)
class Rival:
    character: str
    habits: tuple[Habit, ...]
    fondness: Mapping[str, float] = field(default_factory=dict)
    """How often it plays each skill when no habit applies. With none, it takes the cheapest safe cover."""
    hp: float = 3
    ji: int = 0
    throws: tuple[str, ...] = THROWS

    def habit_in(self, match: Match, seat: int) -> Habit | None:
        """Returns what the rival will do in the coming round. It depends on nothing but the match so far."""
        view = View(match, seat)
        if view.me.life == "out" or HERO not in view.opponents:
            return None
        for habit in self.habits:
            if (
                habit.when(view)
                and (habit.chance == 1 or _draw(view, habit.signal).random() < habit.chance)
                and all(map(view.can, habit.skills))
            ):
                return habit
        return None

    def bot(self, seed: int) -> Bot:
        return _RivalBot(self, seed)


class _RivalBot(Bot):
    def __init__(self, rival: Rival, seed: int) -> None:
        super().__init__(seed)
        self._rival = rival

    def _move(self, match: Match, seat: int) -> Move:
        view = View(match, seat)
        habit = self._rival.habit_in(match, seat)
        skill = self._random.choice(habit.skills) if habit else self._draw(self._free_choice(view))
        partner = next((other for other in view.opponents if other != HERO), HERO)
        at_partner = (habit and habit.at_partner) or HERO not in view.opponents
        return view.aimed(skill, partner if at_partner else HERO, partner)

    def _free_choice(self, view: View) -> Mapping[str, float]:
        if HERO not in view.opponents:
            # With the hero out, two rivals settle it quickly.
            return dict.fromkeys(filter(view.can, ("ji", "tank", "laser_sword")), 1)
        options = self._rival.fondness or _cover(view)
        return {skill: share for skill, share in options.items() if _makes_sense(view, skill)} or {"ji": 1}


def expected_skill(view: View) -> str | None:
    """Returns the hero's next skill, if their last few go round in a short cycle."""
    skills = [played.moves[HERO].skill for played in view.match.rounds[-LONGEST_CYCLE - REPEATS_TO_NOTICE :]]
    recent = skills[-REPEATS_TO_NOTICE:]
    for length in range(1, min(LONGEST_CYCLE, len(skills) - REPEATS_TO_NOTICE) + 1):
        if recent == skills[-REPEATS_TO_NOTICE - length : -length]:
            return skills[-length]
    return None


def _cover(view: View) -> Mapping[str, float]:
    if not view.hero.ji:
        return {"ji": 1}
    if view.hero.ji == 1:
        return {"guard": 1, "reflect": 1}
    return {"prototype": 1} if view.can("prototype") else {"bagua": 2, "ji": 1}


def _makes_sense(view: View, skill: str) -> bool:
    if view.state.rules[skill].shield and not view.hero.ji:
        return False
    return view.can(skill) and not is_pointless(view.state, view.seat, skill)


def _draw(view: View, signal: str) -> Random:
    """Returns dice seeded by the round, so that the screen and the rival always agree."""
    return Random(f"{view.match.notes.get('setup', {}).get('seed')}/{view.round}/{signal}")
