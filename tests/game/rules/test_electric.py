import pytest

from tests.support.positions import hp_after, ji_after, play


def test_every_rod_is_hurt_and_gains_what_all_electric_skills_paid():
    round_ = "rod rod thunder>0 lightning>2"
    assert hp_after(round_) == [4, 4, 5, 5]
    assert ji_after(round_) == [12, 12, 4, 7]


def test_a_hologram_does_not_stop_a_rods_own_hit():
    assert hp_after("rod hologram>0 lightning>1")[0] == 4


def test_drawn_ji_are_spent_first_and_the_rest_go():
    assert ji_after("rod thunder", "tank guard")[0] == 9 - 4
    assert ji_after("rod thunder", "purify guard")[0] == 9 - 4


@pytest.mark.parametrize(("waits", "hp"), [(0, 5), (2, 5), (3, 3)])
def test_a_ward_lasts_three_rounds(waits, hp):
    assert hp_after("rod ji", *["ji ji"] * waits, "ji thunder")[0] == hp


def test_one_ward_voids_all_that_aim_in_the_same_round():
    assert hp_after("rod ji ji", "ji thunder>0 thunder>0") == [5, 5, 5]


def test_a_ward_is_not_spent_on_what_a_rod_drew_off():
    assert hp_after("rod ji ji", "ji lightning>0 rod", "ji thunder>0 ji") == [5, 5, 4]


def test_a_ward_does_not_stop_a_copied_railgun():
    assert hp_after("rod charge ji ji", "ji railgun>3 mirror>1>0 ji") == [3, 5, 5, 3]


@pytest.mark.parametrize(("defence", "hp"), [("guard", 5), ("prototype", 5), ("vajra>2", 4), ("rattan>2", 4)])
def test_lightning_voids_all_defences_but_three(defence, hp):
    assert hp_after(f"lightning>1 {defence} gun>1")[1] == hp


def test_a_closed_ring_of_lightning_voids_itself():
    events = play("lightning>1 lightning>2 lightning>0").rounds[0].events
    assert [event.cause for event in events if event.kind == "void"] == ["closed_ring"] * 3


def test_three_lightnings_fuse_into_one_hit_that_a_guard_stops():
    assert hp_after("lightning>3 lightning>3 lightning>3 ji")[3] == 4
    assert hp_after("lightning>2 lightning>2 guard")[2] == 5


def test_a_stopped_thunder_still_seals():
    assert hp_after("thunder prototype", "ji prototype") == [5, 4]
    assert ji_after("thunder prototype", "ji prototype")[1] == 8


def test_thunder_seals_neither_the_four_nor_a_loan_nor_other_skills():
    assert not play("thunder reflect").state.players[1].seals
    assert not play("thunder tank", ji=[5, 1]).state.players[1].seals
    assert hp_after("thunder gun", "ji tank") == [4, 3]


def test_thunder_runs_both_ways_but_voids_only_what_aims_at_its_target():
    round_ = "thunder>1 talisman>2 gun>0 gun>1"
    assert hp_after(round_) == [4, 3, 3, 3]


def test_conduction_leaves_a_defence_standing():
    assert hp_after("thunder>1 ji rattan>1") == [5, 3, 5]


def test_conduction_never_runs_along_a_thunder():
    assert hp_after("thunder>1 thunder>2 ji") == [5, 3, 3]
