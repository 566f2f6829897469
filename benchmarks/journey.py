"""How hard each chapter of the journey is, and whether its opponent's weakness can be exploited.

    python -m benchmarks.journey [--matches 300] [--chapter N]...

A scripted beginner plays each chapter twice: as it is, and knowing what the chapter's second hint says.
Neither sees a coming move. A match that is drawn, or still runs after 80 rounds, counts as lost.
"""

import argparse
import json
from collections import Counter
from collections.abc import Callable
from random import Random
from statistics import median

from game.beat.bars import Bar
from game.bots.players import is_pointless
from game.journey.chapters import CHAPTERS, Chapter, events_of
from game.journey.matches import fight_setup
from game.journey.rivals import BREATH_EVERY
from game.journey.view import HERO, View
from game.play.cameras import Cameras
from game.play.entrants import entrants_of
from game.play.referee import Referee, SeatAnswer
from game.play.seating import seat_players
from game.play.seats import MoveRequest
from game.play.setup import SeatConfig, SeatKind
from game.rules import PASS, Match, Move, Player, affordable_skills
from vision.gestures import THROWS

MOST_ROUNDS = 80
MISSED_BEATS = 0.05
WEIGHTS = {"gather": 4, "attack": 3, "defend": 2, "other": 1}
RIVAL = 1

Plan = Callable[[View], tuple[str, ...]]
"""The skills to play, of which the first that can be paid for is. With none, the beginner decides."""


def _rival(view: View) -> Player:
    return view.state.players[RIVAL]


def _against_taotao(view: View) -> tuple[str, ...]:
    on_the_ring = view.last(RIVAL) == "ring" and view.last(RIVAL, 3) != "ring"
    if on_the_ring or _rival(view).ji == 3:
        return "gun", "ji"
    return ("ji",) if not view.me.ji or _rival(view).ji < 2 else ("gun",)


def _against_the_feud(view: View) -> tuple[str, ...]:
    if len(view.opponents) == 1:
        return ("tank", "laser_sword")[view.round % 2], "gun"
    return ("reflect",) if _rival(view).ji >= 3 else ("ji",)


def _against_xiaoyu(view: View) -> tuple[str, ...]:
    if _rival(view).charged:
        return "prototype", "bagua"
    is_open = view.last(RIVAL) == "railgun" or _rival(view).ji >= 3
    return ("gun",) if is_open and view.me.ji > (_rival(view).ji >= 3) else ("ji",)


def _against_momo(view: View) -> tuple[str, ...]:
    if view.me.fuses and view.last(RIVAL) == "talisman":
        return "transfer", "prototype"
    return ("gun",) if _rival(view).ji >= 3 and view.me.ji >= 3 else ("ji",)


def _against_leilei(view: View) -> tuple[str, ...]:
    if _rival(view).ji >= 5:
        if view.last(RIVAL) == "guard":
            return "lightning", "prototype", "bagua"
        return ("tank",) if view.me.ji >= 3 else ("ji",)
    return ("laser_sword",) if view.me.ji >= 5 else ("ji",)


def _against_miao(view: View) -> tuple[str, ...]:
    if view.last(RIVAL) == "taunt":
        return "laser_sword", "gun"
    if _rival(view).hp <= 1:
        return ("guard",) if _rival(view).ji >= 3 else ("laser_sword", "ji")
    return ("gun",) if view.me.ji >= 3 else ("ji",)


def _against_mind_readers(view: View) -> tuple[str, ...]:
    threatened = any(map(view.is_threat, view.opponents))
    if view.last(HERO) == "ji" and threatened:
        return ("reflect",)
    return ("mirror", "gun") if view.me.ji >= 2 + len(view.opponents) else ("ji",)


def _against_yun(view: View) -> tuple[str, ...]:
    is_open = view.was_hit(RIVAL) or not view.round % BREATH_EVERY
    return ("gun", "ji") if is_open else ("ji",)


PLANS: dict[str, Plan] = {
    "gate": lambda view: ("ji",) if view.last(HERO) == "gun" else ("gun", "ji"),
    "court": lambda view: ("reflect",) if _rival(view).ji >= 2 else ("ji",),
    "tree": lambda view: ("vajra", "bagua") if view.is_threat(RIVAL) and view.round % 2 else ("vajra", "ji"),
    "shop": _against_taotao,
    "track": _against_the_feud,
    "library": _against_xiaoyu,
    "pavilion": _against_momo,
    "lab": _against_leilei,
    "wall": _against_miao,
    "stage": _against_mind_readers,
    "tower": _against_yun,
}


class Beginner:
    """Gathers, attacks and defends at random, knows what it can pay for, and misses one beat in twenty."""

    def __init__(self, seed: int, place: str | None = None) -> None:
        """With a chapter's `place`, it knows that chapter's weakness."""
        self._random = Random(seed)
        self._place = place

    def move(self, match: Match) -> Move:
        view = View(match, HERO)
        if self._random.random() < MISSED_BEATS:
            return PASS
        planned = PLANS[self._place](view) if self._place else ()
        skill = next(filter(view.can, planned), None) or self._any_skill(view)
        return view.aimed(skill, self._random.choice(view.opponents))

    def throw(self) -> Move:
        return Move("paper" if self._place == "tree" else self._random.choice(THROWS))

    def _any_skill(self, view: View) -> str:
        kinds: dict[str, list[str]] = {}
        threatened = any(map(view.is_threat, view.opponents))
        for skill in affordable_skills(view.state, HERO):
            row = view.state.rules[skill]
            kind = (
                "gather" if skill == "ji" else "attack" if row.attack else "defend" if row.shield else "other"
            )
            if not is_pointless(view.state, HERO, skill) and (threatened or kind != "defend"):
                kinds.setdefault(kind, []).append(skill)
        [kind] = self._random.choices(list(kinds), [WEIGHTS[kind] for kind in kinds])
        return self._random.choice(kinds[kind])


def play(chapter: Chapter, hero: Beginner, seed: int) -> Match:
    """Through the game's own seats and referee, with no beat."""
    setup = fight_setup(chapter, SeatConfig(SeatKind.KEYS))
    seats = seat_players(setup, Cameras(), str(seed))
    referee = Referee(Match(setup.start(), entrants_of(setup)), seed, frozenset({HERO}))
    while not referee.match.state.over and referee.match.state.played < MOST_ROUNDS:
        call, answers = MoveRequest(Bar(0, 0), referee.match, referee.duel is not None), {}
        for seat in referee.seats_to_ask:
            if seat == HERO:
                answers[seat] = SeatAnswer(hero.throw() if call.throw else hero.move(call.match))
            else:
                seats[seat].call(call)
                answers[seat] = seats[seat].answer(call) or SeatAnswer()
        referee.hear(answers)
    return referee.match


def measure(chapter: Chapter, matches: int) -> dict[str, object]:
    blind = [play(chapter, Beginner(seed), seed) for seed in range(matches)]
    knowing = [play(chapter, Beginner(seed, chapter.place), seed) for seed in range(matches)]
    both = blind + knowing
    return {
        "chapter": chapter.number,
        "opponent": chapter.opponent,
        "beginner_wins": round(sum(match.state.winner == HERO for match in blind) / matches, 3),
        "knowing_wins": round(sum(match.state.winner == HERO for match in knowing) / matches, 3),
        "median_rounds": median(match.state.played for match in blind),
        "stars": Counter(star.value for match in both for star in chapter.stars_of(match)),
        "hidden": Counter(
            event.skill for match in both for event in events_of(match) if event.kind == "hidden"
        ),
    }


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--matches", type=int, default=300)
    parser.add_argument("--chapter", type=int, action="append")
    arguments = parser.parse_args()
    for chapter in CHAPTERS:
        if not arguments.chapter or chapter.number in arguments.chapter:
            print(json.dumps(measure(chapter, arguments.matches)), flush=True)


if __name__ == "__main__":
    main()
