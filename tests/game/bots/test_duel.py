import pytest

from game.bots.duel import analyse, is_tabled, look_ahead
from game.bots.strategy import chances, rivals, strategy
from game.rules import EPIRUS_1, EPIRUS_2, MODES, HouseRules, Move, Player, State, new_state
from tests.support.positions import play

LEFT_OUT = {
    "talismans": {"talismans": 2, "fuses": ((1, 2), (1, 3))},
    "ward": {"ward": 2},
    "weakness": {"weak": True},
    "dukedom": {"hooked": 3, "hp": 1},
    "seal": {"seals": (("gun", 2),)},
    "drawn jí": {"lent": 5},
    "laser eyes": {"streak": "laser_eyes", "streak_length": 1},
}


@pytest.mark.parametrize("status", LEFT_OUT)
def test_the_look_ahead_gives_what_the_resolver_would_for_every_pair_of_skills(status):
    state = State((Player(3, 7, charged=True)._replace(**LEFT_OUT[status]), Player(3, 6, charged=True)))
    analysis = analyse(state, 0, 1)
    assert not is_tabled(state, 0, 1)
    for skill, payoffs in zip(analysis.skills, analysis.payoffs, strict=True):
        played = [look_ahead(analysis.value_of, state, skill, reply) for reply in analysis.replies]
        assert payoffs == pytest.approx(played, abs=1e-6), skill


def test_talismans_that_would_kill_are_burnt():
    state = play("talisman ji", "talisman ji", "guard tank", hp=[3, 2], ji=[4, 0]).state
    assert strategy(state, 0) == {Move("skyfire"): 1}


@pytest.mark.parametrize("mode", MODES)
def test_the_start_is_even_and_both_gather(mode):
    assert chances(new_state(mode)) == [0.5, 0.5]
    assert strategy(new_state(mode), 1) == {Move("ji"): 1}
    assert is_tabled(new_state(mode), 0, 1)


@pytest.mark.parametrize("rules", [EPIRUS_1, EPIRUS_2], ids=str)
def test_standard_is_solved_up_to_five_hp(rules):
    assert is_tabled(State((Player(5, 3), Player(4, 2)), rules=rules), 0, 1)
    assert not is_tabled(State((Player(6, 3), Player(4, 2)), rules=rules), 0, 1)


def test_a_third_guard_is_seen_coming():
    state = play("guard guard", "ji guard", mode="quick", hp=1, ji=0).state
    assert strategy(state, 0) == {Move("gun", (1,)): 1}
    assert chances(state) == [1, 0]


def test_in_the_last_round_whoever_is_behind_on_hp_attacks():
    state = State((Player(7, 2), Player(8, 0)), house=HouseRules(round_limit=10), played=9)
    assert Move("ji") in strategy(state._replace(played=3), 0)
    assert analyse(state, 0, 1).worth("ji") == -1
    assert analyse(state, 0, 1).value > -1


def test_two_who_are_left_of_a_crowd_play_the_exact_duel():
    state = play("ji gun>0 ji", hp=[1, 3, 3], ji=2).state
    alone = strategy(State(state.players[1:]), 0)
    assert list(strategy(state, 1).values()) == list(alone.values())
    assert {move.targets for move in strategy(state, 1)} == {(), (2,)}


def test_in_a_crowd_a_taunter_comes_first_and_then_the_nearly_dead():
    assert rivals(play("ji ji taunt>0").state, 0) == {2: 1}
    shares = rivals(play("ji ji ji", hp=[3, 3, 1]).state, 0)
    assert shares[2] > shares[1]


def test_in_a_crowd_the_master_defends_more_than_in_a_duel():
    duel, crowd = (strategy(State((Player(3, 1),) * seats), 0) for seats in (2, 3))
    assert crowd[Move("reflect")] > 2 * duel[Move("reflect")]


def test_a_crowds_chances_add_up_and_favour_the_strong():
    weak, middling, strong = chances(play("ji ji ji", hp=[1, 2, 3], ji=1).state)
    assert weak < middling < strong
    assert weak + middling + strong == pytest.approx(1)
