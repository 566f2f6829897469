from collections import Counter

import pytest

from benchmarks.arena import contest
from benchmarks.opponents import HABITS, at_random
from game.bots import LEVELS, make_bot
from game.bots.strategy import strategy
from game.rules import MODES, PASS, HouseRules, Move, affordable_moves
from tests.support.positions import play, random_match


@pytest.fixture(scope="module")
def odd_matches():
    """Every mode and number of seats, cut off at every round."""
    houses = (None, HouseRules(thunder_seals_all=True, round_limit=6))
    matches = []
    for seed in range(20):
        match = random_match(seed, list(MODES)[seed % 4], 2 + seed % 5, houses[seed % 3 == 0], rounds=8)
        while match.rounds:
            matches.append(match := match.taken_back())
    return [*matches, play("taunt>1 taunt>0 dual_guns>0>1 ji", hp=1)]


@pytest.mark.parametrize("level", LEVELS)
def test_every_move_is_legal_and_none_is_a_loan(level, odd_matches):
    for match in odd_matches:
        for seat in range(len(match.entrants)):
            assert make_bot(level, seat).choose(match, seat) in affordable_moves(match.state, seat)


@pytest.mark.parametrize("level", LEVELS)
def test_a_seed_repeats_its_play(level):
    match = play("ji ji", hp=3, ji=3)
    first, again, other = (
        [bot.choose(match, 0) for _ in range(30)] for bot in (make_bot(level, seed) for seed in (1, 1, 2))
    )
    assert first == again != other


@pytest.mark.parametrize("level", LEVELS)
def test_after_the_end_a_bot_passes(level):
    assert make_bot(level).choose(play("gun ji", hp=1), 0) == PASS


def test_the_master_plays_what_it_advises():
    match, master = play(hp=3, ji=2), make_bot("master", 0)
    thrown = Counter(master.choose(match, 0) for _ in range(2000))
    advised = strategy(match.state, 0)
    assert {move: thrown[move] / 2000 for move in advised} == pytest.approx(advised, abs=0.03)
    assert set(thrown) <= set(advised)


@pytest.mark.parametrize(
    ("stronger", "weaker", "matches", "least"),
    [
        ("master", at_random, 60, 0.6),
        ("master", "normal", 200, 0.05),
        ("normal", "easy", 60, 0.4),
        ("adaptive", HABITS["guns"], 40, 0.8),
    ],
)
def test_the_stronger_wins(stronger, weaker, matches, least):
    assert contest([stronger, weaker], matches).score > least


def test_easy_shows_many_skills_and_loses_to_a_beginner():
    tally = contest(["easy", HABITS["beginner"]], 100)
    assert len(tally.skills) >= 24
    assert tally.score < -0.1


GUNNER = play(*["ji ji", "guard gun"] * 3, "ji ji", hp=3, ji=0)


def answers(bot, match):
    return Counter(bot.choose(match, 0) for _ in range(50))


def test_adaptive_learns_from_an_earlier_match():
    armed, bot = play("ji ji", hp=3, ji=0), make_bot("adaptive", 0)
    assert answers(bot, armed)[Move("reflect")] < 25
    bot.study(GUNNER, 0)
    assert answers(bot, armed)[Move("reflect")] == 50


def test_a_replayed_round_teaches_adaptive_nothing_new():
    match, bot = play("ji ji", "guard gun", "ji ji", hp=3, ji=0), make_bot("adaptive", 0)
    fresh = Counter(make_bot("adaptive", seed).choose(match, 0) for seed in range(50))
    assert set(answers(bot, match)) == set(fresh)
