import pytest

from game.rules import Duel, Move, possible_rounds, try_resolve
from tests.support.positions import hp_after, ji_after, play

STOPS, LANDS, RETURNS = "stops", "lands", "returns"
# Against guard, reflect, bagua with the duel won, prototype and transfer.
PROTECTION = {
    "gun": (STOPS, RETURNS, STOPS, STOPS, RETURNS),
    "tank": (LANDS, RETURNS, STOPS, STOPS, LANDS),
    "laser_sword": (STOPS, LANDS, STOPS, STOPS, RETURNS),
    "sniper": (LANDS, LANDS, STOPS, STOPS, RETURNS),
    "railgun": (LANDS, LANDS, STOPS, STOPS, RETURNS),
    "skyfire": (LANDS, LANDS, LANDS, STOPS, RETURNS),
    "overload": (STOPS, STOPS, STOPS, STOPS, RETURNS),
}
COLUMNS = {"guard": 0, "reflect": 1, "rattan": 1, "bagua": 2, "stepless": 2, "prototype": 3, "transfer": 4}


@pytest.mark.parametrize("defence", COLUMNS)
@pytest.mark.parametrize("attack", PROTECTION)
def test_the_table_of_protection(attack, defence):
    attacker, defender = hp_after("talisman ji", "charge ji", f"{attack} {defence}", luck=[1, 0])
    expected = PROTECTION[attack][COLUMNS[defence]]
    assert (attacker < 5, defender < 5) == (expected == RETURNS, expected == LANDS)


def test_the_higher_priority_wins_a_clash():
    assert hp_after("gun tank") == [4, 5]


def test_attacks_that_do_not_face_each_other_do_not_clash():
    assert hp_after("tank>1 gun>2 gun>0") == [4, 4, 4]


def test_dual_guns_clash_one_by_one_but_lightning_voids_both():
    assert hp_after("dual_guns>1>2 gun>0 ji") == [5, 5, 4]
    assert hp_after("dual_guns>1>2 lightning>0 ji") == [5, 5, 5]


def test_a_sniper_is_spoilt_by_an_attack_that_is_itself_spoilt():
    assert hp_after("sniper>3 sniper>0 gun>1 ji") == [5, 4, 5, 5]


def test_three_wins_are_a_headshot():
    assert hp_after("sniper guard", duels=[0, 0, 0]) == [5, 3]


def test_there_is_no_headshot_on_one_who_aims_back():
    assert play("sniper taunt", luck=[0, 1]).rounds[0].duels == ()


def test_a_headshot_has_one_chance_in_eight():
    outcomes = possible_rounds(play().state, [Move("sniper"), Move("ji")])
    assert sorted((played.after.players[1].hp, chance) for chance, played in outcomes) == [
        (3, 1 / 8), (4, 1 / 8), (4, 1 / 4), (4, 1 / 2),
    ]  # fmt: skip


def test_duels_come_as_vajras_then_defences_by_defender_then_headshots():
    state = play("ji ji ji ji ji").state
    moves = [Move("sniper", (4,)), Move("gun", (3,)), Move("vajra", (4,)), Move("bagua"), Move("bagua")]
    duels = []
    while isinstance(asked := try_resolve(state, moves, [duel.attacker for duel in duels]), Duel):
        duels.append(asked)
    assert duels == [
        ("vajra", 2, 4),
        ("bagua", 1, 3),
        ("bagua", 0, 4),
        ("bagua", 2, 4),
        *[("sniper", 0, 4)] * 3,
    ]


def test_last_rounds_stepless_meets_what_breaks_a_guard():
    assert hp_after("ji stepless", "tank guard", duels=[1]) == [5, 5]
    assert play("ji stepless", "gun guard").rounds[1].duels == ()


def test_a_returned_hit_cannot_be_stopped_again():
    assert hp_after("gun>1 reflect hologram>0") == [4, 5, 5]
    assert hp_after("gun>1 transfer>2 prototype") == [5, 5, 4]


def test_a_prototype_counts_damage_without_weakness():
    assert hp_after("rattan>2 ji ji", "tank>2 gun>2 prototype") == [5, 5, 5]


def test_a_prototype_returns_a_joint_hit_to_each_sender():
    assert hp_after("lightning>4 lightning>4 gun>4 gun>4 prototype") == [4, 4, 4, 4, 5]


def test_laser_eyes_void_a_transfer_and_hit():
    assert hp_after("charge ji", "laser_eyes transfer") == [5, 4]


def test_one_pair_of_laser_eyes_strips_neither_a_prototype_nor_last_rounds_stepless():
    assert hp_after("charge ji ji", "laser_eyes>1 prototype gun>1")[1] == 5
    assert hp_after("charge stepless", "laser_eyes ji", duels=[1]) == [5, 5]


@pytest.mark.parametrize("original", ["ji", "guard", "lightning>3", "mirror>3>3"])
def test_a_mirror_with_nothing_to_copy_is_void(original):
    events = play(f"mirror>1>2 {original} ji ji").rounds[0].events
    assert ("void", 0, "mirror", (), "nothing_to_copy", 0) in events


def test_a_copy_has_no_conditions():
    assert hp_after("mirror>1>2 soul_hook>2 ji", hp=[5, 1, 5]) == [6, 2, 3]


def test_a_copied_overload_is_not_counted():
    assert ji_after("mirror>1>2 overload>2 guard", "overload>2 guard guard")[0] == 9 - 3 - 2


def test_a_copied_vajra_defends():
    assert hp_after("mirror>1>2 vajra>2 gun>0", luck=[2, 0, 1]) == [5, 5, 5]


@pytest.mark.parametrize(
    ("answer", "hp"), [("gun>1", [5, 5, 5]), ("tank>1", [5, 4, 5]), ("sniper>0", [5, 5, 4])]
)
def test_a_spotlight_clashes_with_an_attack_on_either_mirror(answer, hp):
    assert hp_after(f"mirror>1>2 mirror>0>2 {answer}") == hp


def test_two_mirrors_in_a_duel_zigzag():
    assert hp_after("mirror mirror") == [4, 4]


def test_a_mirror_that_aims_out_of_the_circle_breaks_the_zigzag():
    assert hp_after("mirror>1>1 mirror>0>2 ji") == [5, 5, 5]
