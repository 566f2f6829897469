import pytest

from game.rules import HouseRules, IllegalError, match_from_data, match_to_data
from tests.support.positions import hp_after, play


def test_starting_hp_replaces_the_modes_but_not_a_players_own():
    match = match_from_data({"house": {"hp": 6}, "players": [{}, {"hp": 2}], "rounds": []})
    assert [player.hp for player in match.state.players] == [6, 2]


def test_without_loans_an_unaffordable_move_only_fails():
    borrower, other = play("thunder ji", ji=1, house={"loans": False}).state.players
    assert (borrower.hp, borrower.ji, other.hp) == (5, 1, 5)


@pytest.mark.parametrize(("skill", "hp"), [("bagua", 4), ("tank", 4), ("ji", 5), ("vajra", 5), ("pass", 5)])
def test_thunder_may_seal_every_skill_but_the_four(skill, hp):
    assert hp_after("thunder guard", f"guard {skill}", house={"thunder_seals_all": True})[1] == hp


def test_the_wide_seal_lasts_three_rounds():
    rounds = ("thunder guard", *["guard bagua"] * 4)
    assert hp_after(*rounds, house={"thunder_seals_all": True}) == [5, 2]


@pytest.mark.parametrize(("last", "winner"), [("gun>1 ji gun>0", 2), ("gun>1 ji ji", None)])
def test_at_the_round_limit_the_most_hp_wins(last, winner):
    match = play("ji ji ji", last, house={"round_limit": 2})
    assert (match.rounds[0].after.over, match.state.over, match.state.winner) == (False, True, winner)


def test_a_round_past_the_limit_is_an_error():
    with pytest.raises(IllegalError, match="match_over"):
        play("ji ji", "ji ji", house={"round_limit": 1})


def test_house_rules_are_saved_with_the_match():
    house = HouseRules(hp=4, loans=False, thunder_seals_all=True, rising_tempo=True, round_limit=9)
    assert match_from_data(match_to_data(play(house=house._asdict()))).start.house == house
