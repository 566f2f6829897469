import json
from functools import reduce

import pytest

from benchmarks.journey.fights import play
from benchmarks.journey.heroes import Reader
from game.cli.main import main
from game.journey.chapters import CHAPTERS
from game.journey.matches import situation_setup
from game.journey.player import JourneyPlayer
from game.journey.situations import SITUATIONS
from game.journey.view import HERO
from game.play.setup import SeatConfig, SeatKind
from game.rules import SKILLS, Move, by_luck, resolve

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
    player.context(CHAPTERS[0]).settle(play(CHAPTERS[0], Reader(CHAPTERS[0], 0), 0), "")
    assert main(["journey", "--list", "--profile", "Ann"]) == 0
    assert "Doudou: Jí, Gun, Guard  3/3" in capsys.readouterr().out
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
