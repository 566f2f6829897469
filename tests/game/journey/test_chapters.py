import json
from functools import reduce
from random import Random

import pytest

from benchmarks.journey import Beginner, play
from game.cli.main import main
from game.journey.chapters import CHAPTERS, Star, events_of
from game.journey.matches import situation_setup
from game.journey.player import JourneyPlayer
from game.journey.situations import SITUATIONS
from game.journey.view import HERO, View
from game.play.setup import SeatConfig, SeatKind
from game.rules import HIDDEN_SKILLS, SKILLS, Move, by_luck, resolve

PLACES = {chapter.place: chapter for chapter in CHAPTERS}
for_each_chapter = pytest.mark.parametrize("chapter", CHAPTERS, ids=list(PLACES))

# What each situation's closing words claim: everyone's HP, then everyone's jí.
ENDINGS = {
    "ji": "3 3, 1 1", "gun": "3 2, 0 1", "guard": "3 3, 0 0", "tank": "3 2, 0 0", "reflect": "3 2, 0 0",
    "laser_sword": "3 2, 0 0", "bagua": "3 3, 0 0", "stepless": "3 3, 1 0", "vajra": "3 2, 0 1",
    "ring": "3 3, 6 3", "sniper": "3 1, 0 0", "prototype": "3 3, 0 0", "dual_guns": "3 2 2, 0 1 1",
    "transfer": "3 3 2, 0 0 1", "mine": "2 2 2, 0 0 1", "charge": "3 3, 0 1", "railgun": "3 1, 0 1",
    "laser_eyes": "3 2, 0 2", "talisman": "3 3, 0 1", "skyfire": "3 2, 0 1", "rattan": "3 1, 0 1",
    "lightning": "3 3, 0 0", "thunder": "3 1, 0 0", "rod": "2 3, 5 0", "taunt": "3 2, 1 0",
    "overload": "2 1, 0 0", "soul_hook": "2 2, 0 1", "hologram": "3 3 3, 0 0 1", "mirror": "3 3 1, 0 0 0",
    "purify": "3 3, 0 1",
}  # fmt: skip


def test_the_list_covers_every_skill_once(capsys):
    assert main(["journey", "--list", "--json"]) == 0
    rows = [json.loads(line) for line in capsys.readouterr().out.splitlines()]
    assert rows[0] == {"chapter": 1, "opponent": "Doudou", "teaches": ["ji", "gun", "guard"]}
    assert sorted(skill for row in rows for skill in row["teaches"]) == sorted(SKILLS)
    assert all(1 <= len(row["teaches"]) <= 4 for row in rows)


def test_the_list_shows_a_profiles_stars_and_refuses_an_unknown_one(capsys):
    player = JourneyPlayer("Ann")
    player.context(CHAPTERS[0]).settle(play(CHAPTERS[0], Beginner(0, "gate"), 0), "")
    assert main(["journey", "--list", "--profile", "Ann"]) == 0
    assert "Doudou: Jí, Gun, Guard  2/3" in capsys.readouterr().out
    assert main(["journey", "--list", "--profile", "Anne"]) == 2


@for_each_chapter
def test_each_situation_ends_as_its_words_say(chapter):
    for number, skill in enumerate(chapter.teaches):
        state = situation_setup(chapter, skill, SeatConfig(SeatKind.KEYS)).start()
        rounds = SITUATIONS[skill].rounds
        assert {moves[HERO].skill for moves in rounds}.isdisjoint(chapter.teaches[number + 1 :])
        if skill == "mirror":
            rounds[1][HERO] = Move(skill, (1, 2))
        end = reduce(
            lambda state, moves: resolve(state, _aimed(moves), by_luck([0, 1, 2])).after, rounds, state
        )
        hp, ji = (" ".join(f"{getattr(player, part):g}" for player in end.players) for part in ("hp", "ji"))
        assert f"{hp}, {ji}" == ENDINGS[skill], skill


def _aimed(moves):
    return [Move(move.skill, (1, 2)) if move.skill == "dual_guns" else move for move in moves]


@for_each_chapter
def test_knowing_the_weakness_wins_more(chapter):
    blind, knowing = (
        sum(play(chapter, Beginner(seed, place), seed).state.winner == HERO for seed in range(10))
        for place in (None, chapter.place)
    )
    assert knowing >= 6
    assert blind >= 8 if chapter.number == 1 else blind < knowing


class Seeker(Beginner):
    """Plays the first skill of its plan that it can pay for, at anyone."""

    def __init__(self, seed, plan):
        super().__init__(seed)
        self._plan, self._aim = plan, Random(seed)

    def move(self, match):
        view = View(match, HERO)
        skill = next(filter(view.can, [*self._plan(view), "ji"]), "pass")
        return view.aimed(skill, *self._aim.choices(view.opponents, k=2))


def _hook_for_hook(view):
    miao = view.state.players[1]
    if view.me.taunters and view.me.hp <= 1:
        return ["laser_sword"]
    if miao.hp > 1:
        return ["gun"] * (view.me.ji >= 4 and not view.me.taunters)
    return ["soul_hook"] * (miao.ji >= 3)


def _mirror_or_cover(view):
    return ["mirror", "reflect"] if view.last(HERO) == "ji" else []


SECRETS = {
    "chain": ("wall", _hook_for_hook),
    "duke": ("wall", lambda view: ["soul_hook"] * (view.me.ji >= 5 or bool(view.me.taunters))),
    "revenant": ("wall", lambda view: ["taunt"]),
    "nightmare": ("stage", lambda view: ["taunt", "reflect"] * (view.last(HERO) == "ji")),
    "fusion": ("stage", lambda view: ["lightning"] * (view.me.ji >= 4 or view.last(HERO) == "lightning")),
    "zigzag": ("stage", _mirror_or_cover),
    "spotlight": ("stage", _mirror_or_cover),
}


def test_a_railgun_can_be_got_past_xiaoyu():
    def plan(view):
        if view.state.players[1].charged:
            return ["prototype"]
        return ["railgun", "charge"] * (view.me.ji >= 3 or view.me.charged)

    library = PLACES["library"]
    assert any(Star.FEAT in library.stars_of(play(library, Seeker(seed, plan), seed)) for seed in range(10))


@pytest.mark.parametrize("secret", HIDDEN_SKILLS)
def test_every_hidden_skill_can_be_made_to_happen(secret):
    place, plan = SECRETS[secret]
    matches = (play(PLACES[place], Seeker(seed, plan), seed) for seed in range(40))
    assert any(event.kind == "hidden" and event.skill == secret for m in matches for event in events_of(m))
