import pytest

from benchmarks.journey.fights import play_quickly
from benchmarks.journey.heroes import Reader
from game.bots.coach import hint, review, tip_for, tips
from game.journey.chapters import CHAPTERS
from game.narration.coaching import tell_mistake, tell_tip
from game.rules import MODES, Move, affordable_moves
from tests.support.positions import play, random_match


def quick(*rounds):
    return play(*rounds, mode="quick", hp=1, ji=0)


def test_a_hint_has_the_likeliest_move_first():
    assert [move.skill for move, _ in hint(quick("ji ji").state, 0)] == ["guard", "ji", "gun"]


def test_there_is_no_hint_for_one_who_cannot_move():
    assert hint(quick("ji ji", "gun ji").state, 0) == []
    assert hint(play("gun>1 ji ji", hp=1).state, 1) == []


def test_the_chances_run_from_even_to_the_result():
    match = quick("ji guard", "gun ji")
    assert review(match, 0).chances == pytest.approx([0.5, 0.81, 1], abs=0.005)
    assert review(match, 1).chances == pytest.approx([0.5, 0.19, 0], abs=0.005)


def test_a_wasted_round_is_a_mistake_but_bad_luck_is_not():
    [mistake] = review(quick("ji guard", "gun ji"), 1).mistakes
    assert mistake == (1, Move("guard"), Move("ji"), pytest.approx(0.31, abs=0.005), 0)


def test_a_loan_and_a_pass_are_judged_too_and_the_worst_comes_first():
    mistakes = review(play("ji ji", "pass ji", "thunder ji", hp=3, ji=0), 0).mistakes
    assert {mistake.played.skill for mistake in mistakes} == {"thunder", "pass"}
    assert mistakes[0].cost > mistakes[1].cost


@pytest.mark.parametrize("seed", range(10))
def test_any_match_can_be_reviewed(seed):
    match = random_match(seed, list(MODES)[seed % 4], 2 + seed % 5, rounds=10)
    found = review(match, 1)
    assert len(found.chances) == len(match.rounds) + 1
    assert all(0 <= chance <= 1 for chance in found.chances)
    for mistake in found.mistakes:
        assert 0 < mistake.cost <= 1
        assert mistake.better in affordable_moves(match.rounds[mistake.round - 1].before, 1)


def test_losing_by_only_gathering_is_found_to_be_a_habit():
    match = play("ji ji", "ji gun", "ji ji", "ji gun", "ji ji", "ji gun", hp=3, ji=0)
    mistakes = review(match, 0).mistakes
    assert match.state.winner == 1 and {mistake.round for mistake in mistakes} >= {4, 6}
    assert "times running" in tell_mistake(mistakes[0], match.names, match.state.rules)


@pytest.mark.parametrize(
    ("rounds", "skill", "words"),
    [
        ((), "ji", "They have no jí, so nothing can hurt you: gather."),
        (("ji ji",), "guard", "B can afford Gun: Guard stops it."),
        (("ji ji",), "gun", "One hit finishes B: Gun."),
        (("guard ji",), "ji", "You cannot attack without jí: risk gathering."),
    ],
)
def test_the_coach_says_why(rounds, skill, words):
    state = quick(*rounds).state
    [tip] = [tip for tip in tips(state, 0) if tip.move.skill == skill]
    assert tell_tip(tip, "AB", state.rules) == words


@pytest.mark.parametrize("seed", range(4))
def test_a_better_move_is_among_the_tips_for_its_round_and_each_has_words(seed):
    match = random_match(seed, seats=2 + seed % 2, rounds=6)
    for mistake in review(match, 0).mistakes:
        state = match.rounds[mistake.round - 1].before
        assert mistake.better in [tip.move for tip in tips(state, 0)] and tip_for(state, 0) in tips(state, 0)
        assert all("%" not in tell_tip(tip, match.names, state.rules) for tip in tips(state, 0))


def test_a_move_that_reads_the_rival_and_pays_off_is_no_mistake():
    for seed in range(5):
        match = play_quickly(CHAPTERS[1], Reader(CHAPTERS[1], seed), seed)
        found = review(match, 0)
        assert any(played.moves[0].skill == "reflect" for played in match.rounds)
        assert all(mistake.played.skill != "reflect" for mistake in found.mistakes)
