"""Each rival's habits, the most pressing first.

From Fei and Lin on, a rival keeps covered, and is thrown off guard only by the chapter's new skills.
"""

from collections.abc import Callable
from dataclasses import replace

from game.journey.habits import Habit, Rival, expected_skill
from game.journey.view import HERO, View
from game.rules import State

PHASE_BELOW = (0.8, 0.55)
"""The shares of Yun's HP under which her second and third phases begin."""
_UNGUARDED = ("ji", "ring", "charge", "pass", "taunt", "talisman", "skyfire", "hologram", "purify")


def phase_of(start: State, state: State) -> int:
    """Returns 1, 2 or 3, by the first rival's HP."""
    return 1 + sum(state.players[1].hp < share * start.players[1].hp for share in PHASE_BELOW)


def _hero_played(skill: str, within: int = 1) -> Callable[[View], bool]:
    return lambda view: any(view.happened("paid", HERO, skill, ago=ago + 1) for ago in range(within))


def _hero_can_answer(ji: int) -> Callable[[View], bool]:
    """Returns a test that stops attacks twice running, and mostly until the hero can afford a defence."""
    return lambda view: view.hero.ji >= ji and not any(map(view.attacked_last, view.rivals))


def _fears_thunder(view: View) -> bool:
    """Thunder strikes an attacker down, so whoever has met it once waits until the hero cannot pay for it."""
    armed = view.hero.ji >= view.state.rules["thunder"].cost
    return armed and any(played.moves[HERO].skill == "thunder" for played in view.match.rounds)


def _may_attack(view: View) -> bool:
    return _hero_can_answer(1)(view) and not _fears_thunder(view)


def _hero_will_be_open(view: View) -> bool:
    return expected_skill(view) in _UNGUARDED and _hero_can_answer(0)(view) and not _fears_thunder(view)


def _was_caught_hiding(view: View) -> bool:
    """By a lucky guess. Only Sniper goes through both of her hiding places."""
    return any(view.happened("hit", view.seat, skill, ago=ago) for skill in _MIXED for ago in range(1, 9))


def _in_phase(phase: int, habit: Habit) -> Habit:
    return replace(
        habit, when=lambda view: phase_of(view.match.start, view.state) == phase and habit.when(view)
    )


def _is_alone(view: View) -> bool:
    return len(view.rivals) == 1


def _can_thunder(view: View) -> bool:
    """Returns whether to risk Thunder, which nobody does soon after a Vajra has punished it."""
    return _hero_can_answer(3)(view) and not _hero_played("vajra", within=15)(view)


def _thunder_failed(view: View) -> bool:
    return any(view.happened("void", view.seat, "thunder", ago=ago) for ago in (1, 2))


def _partner_was_favoured(view: View) -> bool:
    return view.last(HERO) == "hologram" and view.seat not in view.match.rounds[-1].moves[HERO].targets


def _partner_is_charged(view: View) -> bool:
    return any(view.state.players[seat].charged for seat in view.rivals if seat != view.seat)


_MIXED = ("tank", "laser_sword")
"""Guard stops one of them and Reflect the other, so only Prototype is sure."""
_SEEN_THROUGH = Habit("seen_through", _MIXED, _hero_will_be_open, dangerous=True)
_ATTACK = Habit("attack", _MIXED, _may_attack, 0.25, dangerous=True)
_TAUNTED = Habit("attack", _MIXED, lambda view: view.me.taunters, dangerous=True)
_SHORTED = Habit("shorted", ("ji",), _thunder_failed)
_THUNDER = Habit("thunder", ("thunder",), _can_thunder, 0.6, dangerous=True)
_THUNDER_AGAIN = Habit("thunder", ("thunder",), lambda view: view.hero.seals, dangerous=True)

DOUDOU = Rival(
    "doudou",
    (
        Habit("late_guard", ("guard",), _hero_played("gun")),
        Habit("gun", ("gun",), lambda view: view.me.ji >= 2, 0.3, dangerous=True),
    ),
    {"ji": 1},
    hp=2,
)
TIEDAN = Rival("tiedan", (Habit("tank", ("tank",), dangerous=True),), {"ji": 4, "guard": 2}, hp=2)
KAI = Rival(
    "kai",
    (
        Habit("duel", ("vajra",), chance=0.35, dangerous=True),
        Habit("gun", ("gun",), chance=0.2, dangerous=True),
    ),
    {"ji": 4, "bagua": 2, "stepless": 1},
    throws=("rock",),
)
TAOTAO = Rival(
    "taotao",
    (
        _SEEN_THROUGH,
        Habit("ring", ("ring",), _hero_played("ring")),
        replace(_ATTACK, chance=0.4),
        Habit("", ("prototype",), lambda view: view.hero.ji >= 2 and _was_caught_hiding(view)),
        Habit("hiding", ("guard", "reflect"), lambda view: view.hero.ji),
    ),
    {"ji": 1},
    hp=4,
    ji=30,
)


def _runner(character: str, weapon: str) -> Rival:
    """Returns a rival with a sword and a sniper. Only Transfer answers both."""
    return Rival(
        character,
        (
            Habit("quarrel", ("ji",), lambda view: view.happened("passed", HERO)),
            _SEEN_THROUGH,
            Habit("pincer", (weapon,), _hero_can_answer(3), 0.6, dangerous=True),
        ),
        hp=4,
        ji=40,
    )


FEI, LIN = _runner("afei", "laser_sword"), _runner("lin", "sniper")
XIAOYU = Rival(
    "xiaoyu",
    (
        Habit("railgun", ("railgun",), dangerous=True),
        Habit("wrong_page", ("transfer",), lambda view: view.hero.charged, 0.4),
        Habit("looking_up", ("guard", "reflect"), lambda view: view.hero.charged),
        _SEEN_THROUGH,
        Habit("", ("charge",), lambda view: not view.hero.ji, 0.4),
        _ATTACK,
    ),
    hp=5,
    ji=40,
)
MOMO = Rival(
    "momo",
    (
        Habit("tangled", ("ji",), lambda view: view.me.weak),
        Habit("praying", ("bagua",), lambda view: view.me.fuses),
        Habit(
            "fire",
            ("skyfire", "tank"),
            lambda view: view.hero.fuses and view.last(view.seat) == "talisman",
            dangerous=True,
        ),
        _SEEN_THROUGH,
        Habit(
            "talisman",
            ("talisman",),
            lambda view: not view.hero.ji and view.hero.talismans < 2,
            0.3,
            dangerous=True,
        ),
        _ATTACK,
    ),
    hp=5,
    ji=40,
)
LEILEI = Rival("leilei", (_SHORTED, _THUNDER_AGAIN, _SEEN_THROUGH, _THUNDER), hp=5, ji=60)
MIAO = Rival(
    "miao",
    (
        Habit("sulking", ("prototype",), lambda view: view.me.taunters and view.me.hp <= 1),
        Habit("furious", ("gun", "tank"), lambda view: view.me.taunters, dangerous=True),
        Habit("taunt", ("taunt",), lambda view: view.happened("returned", HERO) and view.hero.ji >= 1),
        Habit("smug", ("reflect",), lambda view: view.last(view.seat) == "taunt"),
        _SEEN_THROUGH,
        Habit("soul_hook", ("soul_hook",), _hero_can_answer(1), 0.4, dangerous=True),
        _ATTACK,
    ),
    hp=5,
    ji=40,
)

_ON_STAGE = (
    _TAUNTED,
    Habit("at_partner", ("railgun",), lambda view: not _is_alone(view), at_partner=True),
    Habit("", ("guard",), _partner_is_charged),
    Habit("jealous", ("charge",), _partner_was_favoured),
    Habit(
        "echo",
        ("mirror",),
        lambda view: _hero_played("mirror")(view) and not view.was_hit(view.seat),
        dangerous=True,
    ),
    Habit("echo", ("lightning",), _hero_played("lightning"), dangerous=True),
    _SEEN_THROUGH,
    Habit("stage_fright", ("ji",), _is_alone, 0.4),
    _ATTACK,
)
JING, NIA = (Rival(character, _ON_STAGE, hp=5, ji=40) for character in ("jing", "nia"))

YUN = Rival(
    "yun",
    (
        _TAUNTED,
        _SHORTED,
        _in_phase(3, Habit("bowing", ("ji",), _hero_played("purify", within=2))),
        _in_phase(2, _THUNDER_AGAIN),
        _SEEN_THROUGH,
        _in_phase(1, Habit("tank", ("tank",), _hero_can_answer(0), 0.25, dangerous=True)),
        _in_phase(1, Habit("sword", ("laser_sword",), _hero_can_answer(2), 0.3, dangerous=True)),
        _in_phase(1, Habit("breath", ("ji",), _hero_can_answer(1), 0.25)),
        _in_phase(2, _THUNDER),
        _in_phase(3, Habit("talisman", ("talisman",), lambda view: not view.hero.ji, dangerous=True)),
        _in_phase(3, replace(_ATTACK, chance=0.15)),
    ),
    hp=12,
    ji=80,
)
