import pytest

from game.rules import Player, statuses
from tests.support.positions import hp_after, play


@pytest.mark.parametrize(
    ("reply", "stuck"), [("guard", 0), ("reflect", 0), ("prototype", 0), ("transfer", 1)]
)
def test_any_protection_but_transfer_stops_a_talisman(reply, stuck):
    assert [player.talismans for player in play(f"talisman {reply}").state.players] == [0, stuck]


@pytest.mark.parametrize(("waits", "hp"), [(2, 4), (3, 5)])
def test_a_talisman_burns_for_three_rounds(waits, hp):
    assert hp_after("talisman ji", *["ji ji"] * waits, "skyfire ji")[1] == hp


def test_skyfire_burns_only_its_users_talismans():
    assert hp_after("talisman>2 talisman>2 ji", "skyfire ji ji") == [5, 5, 4]


def test_purify_counts_this_rounds_talisman():
    assert hp_after("talisman ji", "talisman purify") == [5, 6]


def test_purify_comes_after_the_hits_and_before_the_mines():
    assert hp_after("rattan ji", "tank purify") == [5, 3]
    assert hp_after("rattan>1 ji ji", "mine purify gun>0") == [4, 4, 4]


def test_purify_leaves_no_status():
    assert play("ji overload", "talisman ji", "taunt purify").state.players[1] == Player(5, 5)


def test_a_sniper_never_sets_off_a_mine():
    assert hp_after("sniper>1 transfer>2 mine") == [5, 5, 4]


def test_mines_that_were_not_hit_make_one_blast_that_spares_them():
    assert hp_after("gun>1 mine mine mine") == [3, 3, 4, 4]


def test_each_taunter_counts():
    assert hp_after("taunt>2 taunt>2 guard", "guard guard ji")[2] == 3
    assert hp_after("taunt>2 taunt>2 guard", "guard guard dual_guns>0>1")[2] == 5


def test_a_loan_or_a_vajra_does_not_answer_a_taunt():
    assert hp_after("taunt guard", "guard gun", ji=[2, 0]) == [5, 4]
    assert hp_after("taunt guard", "guard vajra") == [5, 4]


def test_a_chain_shares_hits_once_and_no_other_loss():
    chained = ("soul_hook mirror", "ji ji")
    assert hp_after(*chained, "gun ji", hp=[1, 5]) == [0, 4]
    assert hp_after(*chained, "ji thunder", hp=[1, 5], ji=[3, 3]) == [1, 3]


def test_purify_frees_both_ends_of_a_chain():
    assert hp_after("soul_hook mirror", "ji purify", "gun ji", hp=[1, 5]) == [1, 4]


def test_healing_and_damage_add_up_before_anyone_dies():
    assert hp_after("soul_hook>1 ji gun>0", hp=[1, 5, 5]) == [1, 4, 5]


def test_a_duke_heals_two_and_light_hurts_more():
    crowned = ["soul_hook>1 ji gun>0"] * 3
    assert hp_after(*crowned, "soul_hook>1 ji ji", hp=[1, 9, 5], ji=20)[0] == 3
    assert hp_after(*crowned, "soul_hook>1 ji laser_sword>0", hp=[1, 9, 5], ji=20)[0] == 1


def test_a_revenant_plays_for_free_once_and_never_wins():
    match = play("taunt gun", "railgun reflect", hp=[1, 2], ji=2)
    assert (match.rounds[0].after.over, match.state.over, match.state.winner) == (False, True, None)


def test_a_revenant_leaving_gives_no_nightmare():
    assert not play("taunt>1 gun>0 ji", "ji ji taunt>0", hp=[1, 5, 5]).state.players[2].nightmare


def test_a_nightmare_starts_in_the_next_round_and_purify_ends_it():
    rounds = ("taunt>1 ji gun>1", "ji pass ji", "purify pass ji", "ji pass ji")
    assert [played.after.players[0].hp for played in play(*rounds, hp=[5, 1, 5]).rounds] == [5, 4.5, 4.5, 4.5]


def test_a_vampire_drinks_past_zero_and_from_returned_hits():
    assert hp_after("thunder ji", mode="vampire", hp=[2, 1]) == [4, 0]
    assert hp_after("gun reflect", mode="vampire") == [4, 6]
    assert hp_after("rod thunder", mode="vampire") == [4, 5]


def test_statuses_tell_the_rounds_that_they_have_left():
    player = play("talisman rod", "ji ji", "taunt charge").state.players[1]
    assert [(status.id, status.rounds) for status in statuses(player)] == [
        ("charge", 1), ("ward", 1), ("talisman", 1), ("taunted", 1),
    ]  # fmt: skip
