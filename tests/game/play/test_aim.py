from itertools import product

import pytest

from game.play.aim import Neighbour, Side, aimed_seats, mark_opponents, move_with_targets
from game.rules import EPIRUS_2, SKILLS, Move, complete_move, new_state
from tests.support.playing import Table
from vision.recognition.reading import Reading


def test_aim_is_mirrored_like_the_screen():
    assert aimed_seats((1, 2, 3), ["right", "front", "left"]) == (1, 2, 3)


@pytest.mark.parametrize("opponents", [[1], [1, 2], [1, 2, 3], [1, 2, 3, 4], [1, 2, 3, 4, 5]])
def test_every_opponent_can_be_marked_within_one_shift(opponents):
    assert {*mark_opponents(opponents), *mark_opponents(opponents, shift=1)} == set(opponents)


def test_a_neighbour_stays_marked_where_they_stand():
    marks = [mark_opponents([1, 2, 3, 4, 5], Neighbour(3, Side.RIGHT), shift) for shift in range(2)]
    assert marks == [(1, 2, 3), (4, 5, 3)]


@pytest.mark.parametrize("players", [2, 3, 6])
def test_whatever_is_aimed_at_the_move_is_legal(players):
    state, opponents = new_state("standard", players), list(range(1, players))
    for skill, aims in product(SKILLS, [(), *product(("left", "front", "right"), repeat=2)]):
        move = move_with_targets(skill, aimed_seats(mark_opponents(opponents), aims), opponents, EPIRUS_2)
        assert complete_move(state, 0, move) == move


def test_dual_guns_against_one_opponent_is_a_gun():
    assert move_with_targets("dual_guns", (1, 1), [1], EPIRUS_2) == Move("gun", (1,))


def test_two_at_one_camera_hit_each_other_by_pointing_at_each_other():
    table = Table("camera,camera,cpu,cpu,cpu")
    verdict = table.play(Reading("gun", 1, aims=("right",)), Reading("gun", 1, aims=("left",)))
    assert verdict.moves[:2] == (Move("gun", (1,)), Move("gun", (0,)))


def test_the_keys_step_both_targets_and_keep_them():
    table = Table("keys,cpu,cpu,cpu")
    first, second = table.live.seats[0].targets(table.live.state)
    table.press("z", "x")
    moved = table.play("mirror").moves[0].targets
    assert moved[0] == second and moved[1] not in (first, second)
    assert table.play("gun").moves[0].targets == moved[:1]
