import pytest

from game.rules import Move, affordable_skills, legal_moves, obstacle
from tests.support.positions import hp_after, ji_after, play


@pytest.mark.parametrize(("held", "hp"), [(4, 5), (3, 4), (2, 4), (1, 3), (0, 3)])
def test_a_loan_takes_all_ji_and_one_hp_for_each_full_two_short(held, hp):
    borrower, other = play("thunder guard", ji=[held, 0]).state.players
    assert (borrower.hp, borrower.ji, other.hp) == (hp, 0, 5)


def test_a_missing_charge_is_one_ji_short():
    assert hp_after("railgun ji", ji=[1, 0]) == [4, 5]
    assert ji_after("laser_eyes ji", ji=[8, 0]) == [0, 1]


def test_a_skill_outside_the_mode_is_void_and_free():
    assert play("thunder ji", mode="lucky", ji=1).state.players[0][:2] == (5, 1)


def test_soul_hook_works_at_half_an_hp_but_not_at_one_and_a_half():
    assert hp_after("soul_hook ji", hp=[0.5, 5]) == [1.5, 4]
    assert hp_after("soul_hook ji", hp=[1.5, 5]) == [1.5, 5]


def test_a_refused_third_guard_ends_the_streak():
    assert hp_after(*["guard gun"] * 6, mode="quick") == [3, 5]


def test_a_voided_ring_ends_its_streak():
    assert ji_after("ring guard", "ring lightning", "ring guard")[0] == 9 - 3 + 1 - 3 + 1


def test_clashed_laser_eyes_need_a_new_charge():
    assert obstacle(play("charge ji", "laser_eyes tank").state, 0, "laser_eyes") == "unaffordable"
    assert obstacle(play("charge ji", "laser_eyes guard").state, 0, "laser_eyes") is None


def test_a_voided_overload_still_counts():
    assert ji_after("overload tank", "overload guard")[0] == 0


def test_a_second_overload_needs_a_ji():
    assert hp_after("overload ji", "overload ji", ji=[2, 0]) == [5, 4]


def test_a_third_overload_drains_only_where_it_was_aimed():
    rounds = ("overload guard", "ji guard", "overload guard")
    assert ji_after(*rounds, "overload ji") == [0, 0]
    assert ji_after(*rounds, "overload transfer") == [0, 7]
    assert hp_after(*rounds, "overload transfer") == [3, 5]


def test_with_no_ji_only_the_free_skills_are_affordable():
    assert affordable_skills(play(ji=0).state, 0) == ["ji", "guard", "reflect", "bagua"]


def test_dual_guns_are_offered_only_against_two_opponents():
    assert Move("dual_guns", (1, 2)) in legal_moves(play("ji ji ji").state, 0)
    assert "dual_guns" not in {move.skill for move in legal_moves(play().state, 0)}
