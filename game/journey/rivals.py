"""The opponents' ways of playing. Each has skills that it is fond of, and a habit that is its weakness."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass, field

from game.bots import Bot, make_bot
from game.bots.players import is_pointless
from game.journey.view import HERO, View
from game.rules import Match, Move, Player, affordable_moves, resolve
from vision.gestures import THROWS

Habit = Callable[[View], str | None]
"""The skill that a rival cannot help playing now, if there is one."""

GUESSES = 6
"""Of what the others will play, when a rival thinks."""
REMEMBERED_ROUNDS = 12
JI_IN_HP = 0.3
USEFUL_JI = 5
BREATH_EVERY = 4


@dataclass(frozen=True, slots=True)
class Rival:
    character: str
    fondness: Mapping[str, float] = field(default_factory=dict)
    """Its skills, by how often it plays each when it can."""
    habit: Habit = lambda view: None
    wits: float = 0.0
    """The share of its free rounds in which it weighs its moves against the others' likely ones."""
    hp: float = 3
    ji: int = 0
    savings: int = 0
    """The jí that only its habit makes it spend."""
    throws: tuple[str, ...] = THROWS
    bears_grudges: bool = False
    """Aims at whoever attacked it last, and until then at the other rival."""
    expects_a_repeat: bool = False
    """Thinks that the hero will play their last move again."""
    level: str | None = None
    """The computer player that chooses for it, in place of fondness and wits."""

    def bot(self, seed: int) -> Bot:
        return _RivalBot(self, seed)


class _RivalBot(Bot):
    def __init__(self, rival: Rival, seed: int) -> None:
        super().__init__(seed)
        self._rival = rival
        self._solved = make_bot(rival.level, seed) if rival.level else None

    def _move(self, match: Match, seat: int) -> Move:
        view, rival = View(match, seat), self._rival
        target = self._target(view)
        copied = self._random.choice(view.opponents)
        if (habit := rival.habit(view)) and view.can(habit):
            return view.aimed(habit, target, copied)
        if self._solved:
            return self._solved.choose(match, seat)
        options = {
            view.aimed(skill, target, copied): fondness
            for skill, fondness in rival.fondness.items()
            if view.can(skill) and _makes_sense(view, skill) and self._can_spare(view, skill)
        }
        if view.me.taunters:
            options = {move: n for move, n in options.items() if view.attacks(move, target)} or options
        if self._random.random() >= rival.wits:
            return self._draw(options)
        guesses = [[self._guess(view, other) for other in range(len(match.entrants))] for _ in range(GUESSES)]
        return max(
            options, key=lambda move: (sum(self._worth(view, move, g) for g in guesses), options[move])
        )

    def _can_spare(self, view: View, skill: str) -> bool:
        cost = view.state.rules[skill].cost
        return not cost or view.me.ji - cost >= self._rival.savings

    def _target(self, view: View) -> int:
        opponents = view.opponents
        if taunters := [seat for seat in view.me.taunters if seat in opponents]:
            return taunters[0]
        if not self._rival.bears_grudges:
            return self._random.choice(opponents)
        for played in reversed(view.match.rounds):
            if attackers := [seat for seat in opponents if view.attacks(played.moves[seat], view.seat)]:
                return attackers[0]
        return opponents[-1]

    def _guess(self, view: View, seat: int) -> Move:
        """One of the seat's recent moves that it could make again."""
        possible = affordable_moves(view.state, seat)
        recent = [played.moves[seat] for played in view.match.rounds[-REMEMBERED_ROUNDS:]]
        if seat == HERO and self._rival.expects_a_repeat:
            recent = recent[-1:]
        return self._random.choice([move for move in recent if move in possible] or possible)

    def _worth(self, view: View, move: Move, others: list[Move]) -> float:
        moves = [move if seat == view.seat else other for seat, other in enumerate(others)]
        after = resolve(view.state, moves, lambda duel: self._random.choice(duel.seats)).after.players
        return _standing(after[view.seat]) - sum(_standing(after[seat]) for seat in view.opponents)


def _standing(player: Player) -> float:
    return player.hp + JI_IN_HP * min(player.ji, USEFUL_JI)


def _makes_sense(view: View, skill: str) -> bool:
    row = view.state.rules[skill]
    if row.shield and skill != "vajra" and not any(map(view.is_threat, view.opponents)):
        return False
    return not is_pointless(view.state, view.seat, skill)


def _guards_too_late(view: View) -> str | None:
    return "guard" if view.last(HERO) == "gun" else "ji" if view.me.ji < 2 else None


def _rolls_out_the_tank(view: View) -> str | None:
    return "tank"


def _cannot_leave_the_ring(view: View) -> str | None:
    """Starts it whenever she is down to its price, and keeps it up for three rounds."""
    if view.last(view.seat) == "ring":
        return "ring" if view.last(view.seat, 3) != "ring" else None
    return "ring" if view.me.ji == view.state.rules["ring"].cost else None


def _goes_by_the_book(view: View) -> str | None:
    if view.me.charged:
        return "railgun"
    return "ji" if view.last(view.seat) == "railgun" else "charge" if view.me.ji >= 3 else None


def _burns_it_at_once(view: View) -> str | None:
    if view.hero.fuses and view.last(view.seat) == "talisman":
        return "skyfire"
    return "talisman" if view.me.ji >= 3 else None


def _thunders_from_behind_a_guard(view: View) -> str | None:
    """The flash before the bang."""
    if not view.can("thunder"):
        return None
    return "thunder" if view.last(view.seat) == "guard" else "guard"


def _taunts_and_hides(view: View) -> str | None:
    if view.last(view.seat) == "taunt":
        return "reflect"
    return "soul_hook" if view.can("soul_hook") else "taunt" if view.me.ji >= 2 and view.me.hp > 1 else None


def _meets_mirror_with_mirror(view: View) -> str | None:
    return "mirror" if view.hero.ji >= view.state.rules["mirror"].cost else None


def _echoes_lightning(view: View) -> str | None:
    return "lightning" if view.last(HERO) == "lightning" else None


def _breathes(view: View) -> str | None:
    return "ji" if view.was_hit(view.seat) or not view.round % BREATH_EVERY else None


DOUDOU = Rival("doudou", {"ji": 3, "gun": 1}, _guards_too_late, hp=2)
TIEDAN = Rival("tiedan", {"ji": 4, "guard": 2}, _rolls_out_the_tank, hp=2)
KAI = Rival("kai", {"ji": 4, "bagua": 2, "stepless": 1, "vajra": 4, "gun": 2}, throws=("rock",))
TAOTAO = Rival(
    "taotao", {"ji": 8, "prototype": 1, "reflect": 1, "sniper": 3}, _cannot_leave_the_ring, hp=4, ji=2
)
FEI = Rival("afei", {"ji": 5, "gun": 1, "dual_guns": 12, "guard": 1}, wits=0.4, ji=2, bears_grudges=True)
LIN = Rival(
    "lin",
    {"ji": 5, "laser_sword": 2, "transfer": 2, "mine": 4, "reflect": 1},
    wits=0.4,
    ji=2,
    bears_grudges=True,
)
XIAOYU = Rival("xiaoyu", {"ji": 5, "guard": 1, "bagua": 1}, _goes_by_the_book)
MOMO = Rival("momo", {"ji": 5, "rattan": 0.5, "reflect": 2}, _burns_it_at_once, hp=4, ji=1)
LEILEI = Rival(
    "leilei",
    {"ji": 7, "reflect": 2, "lightning": 0.5, "rod": 0.3},
    _thunders_from_behind_a_guard,
    wits=0.15,
    ji=3,
)
MIAO = Rival("miao", {"ji": 6, "reflect": 2, "overload": 2}, _taunts_and_hides, hp=4)
JING = Rival(
    "jing",
    {"ji": 4, "gun": 2, "tank": 1, "reflect": 2, "lightning": 1},
    _meets_mirror_with_mirror,
    wits=0.9,
    hp=4,
    ji=4,
    savings=3,
    expects_a_repeat=True,
)
NIA = Rival(
    "nia",
    {"ji": 4, "gun": 2, "tank": 1, "guard": 2, "hologram": 1},
    _echoes_lightning,
    wits=0.7,
    ji=3,
    savings=2,
    expects_a_repeat=True,
)
YUN = Rival("yun", habit=_breathes, level="master", hp=5)
