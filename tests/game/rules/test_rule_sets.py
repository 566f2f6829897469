import pickle

import pytest

from game.rules import (
    EPIRUS_1,
    EPIRUS_2,
    RULE_SETS,
    HouseRules,
    RulesError,
    affordable_skills,
    match_from_data,
    match_to_data,
    new_state,
    rules_from_data,
)
from game.storage.match_errors import explain
from tests.support.positions import hp_after, ji_after, play

MISSILE = {"like": "tank", "cost": 6, "damage": 2, "priority": 4, "breaks": ["guard", "reflect"]}


def having(**skills):
    return {"skills": skills}


@pytest.mark.parametrize(
    ("rules", "rounds", "hp"),
    [
        ({"ban": ["gun"]}, ["gun ji"], [5, 5]),
        ({"only": ["ji", "枪"]}, ["gun guard"], [5, 4]),
        (having(gun={"cost": 10}), ["gun ji"], [5, 5]),
        (having(gun={"damage": 2.5}), ["gun reflect"], [2.5, 5]),
        (having(gun={"priority": 4}), ["gun tank"], [5, 4]),
        (having(gun={"priority": 4}), ["gun thunder"], [5, 5]),
        (having(gun={"priority": 5}), ["gun thunder"], [5, 4]),
        (having(gun={"breaks": ["prototype"]}), ["gun prototype"], [5, 4]),
        (having(gun={"breaks": ["prototype"]}), ["gun>1 ji hologram>1"], [5, 4, 5]),
        (having(gun={"breaks": ["rattan"]}), ["gun rattan", "gun reflect"], [4, 4]),
        (having(tank={"breaks": []}), ["tank guard"], [5, 5]),
        (having(gun={"name": "biu"}), ["BIU 小波", "biu ji"], [5, 4]),
        (having(missile=MISSILE), ["missile reflect"], [5, 3]),
        (having(missile=MISSILE), ["missile laser_sword"], [5, 3]),
        (having(missile=MISSILE), ["missile prototype"], [5, 5]),
        (having(missile=MISSILE), ["rattan ji", "missile ji"], [5, 2]),
        (having(missile=MISSILE), ["missile>1 ji mirror>0>1"], [5, 1, 5]),
        (having(missile=MISSILE, wall={"like": "guard", "stops": ["missile"]}), ["missile wall"], [5, 5]),
        (having(missile=MISSILE, wall={"like": "guard"}), ["missile wall", "gun wall"], [5, 3]),
        (having(big={"like": "small", "damage": 3}, small={"like": "gun"}), ["big ji", "small ji"], [5, 1]),
        (having(rifle={"like": "sniper"}), ["rifle guard"], [5, 3]),
        (having(rifle={"like": "sniper", "headshot": False}), ["rifle guard"], [5, 4]),
        (having(rifle={"like": "sniper", "priority": 4, "fragile": False}), ["rifle gun"], [5, 3]),
        (having(storm={"like": "thunder", "damage": 1}), ["storm charge", "ji charge"], [5, 3]),
        ({"facing": "cancel"}, ["gun tank", "thunder gun"], [5, 5]),
        ({"facing": "both_hit"}, ["gun tank", "sniper gun"], [3, 3]),
        ({"thunder_seals_all": True}, ["thunder ji", "ji tank"], [5, 2]),
    ],
)
def test_a_set_changes_what_happens(rules, rounds, hp):
    assert hp_after(*rounds, rules=rules, luck=list(range(len(hp)))) == hp


@pytest.mark.parametrize(("option", "hp", "ji"), [("loan", 3, 0), ("fails", 5, 1), ("dies", 0, 0)])
def test_what_an_unaffordable_move_does(option, hp, ji):
    assert play("thunder ji", ji=1, rules={"unaffordable": option}).state.players[0][:2] == (hp, ji)


def test_gains_follow_the_set():
    rules = having(ji={"gain": 2}, ring={"gain": 2})
    assert ji_after("ji ring", "ji ring", rules=rules) == [13, 11]


@pytest.mark.parametrize(
    ("later", "hp"),
    [
        (["ji gun"], [4, 4]),
        (["ji ji", "ji gun"], [4, 4]),
        (["ji ji", "ji ji", "ji gun"], [4, 5]),
        (["ji gun", "ji gun"], [3, 4]),
        (["purify ji", "ji gun"], [4, 5]),
        (["ji sniper", "ji gun"], [3, 4]),
    ],
)
def test_a_mine_can_stay_armed_until_it_goes_off(later, hp):
    assert hp_after("mine ji", *later, rules=having(mine={"rounds": 3}), luck=[0, 1]) == hp
    assert hp_after("mine ji", *later, rules="epirus-2", luck=[0, 1])[1] == 5


@pytest.mark.parametrize(
    ("rules", "moves", "hp"),
    [
        ("bobozan", "波 攒", [1, 0]),
        ("bobozan", "wave 防", [1, 1]),
        ("bobozan", "wave wave", [1, 1]),
        ("bobozan", "big_wave wave", [1, 0]),
        ("bobozan", "big_wave guard", [1, 0]),
        ("bobozan", "big_wave big_wave", [1, 1]),
        ("bobozan", "大波 大防", [1, 1]),
        ("bobozan", "wave big_guard", [1, 1]),
        ("shotgun", "shoot reload", [1, 0]),
        ("shotgun", "shoot shield", [1, 1]),
        ("shotgun", "shoot shoot", [0, 0]),
        ("cc-lemon", "attack charge", [1, 0]),
        ("cc-lemon", "attack guard", [1, 1]),
        ("cc-lemon", "strong_attack guard", [1, 0]),
        ("cc-lemon", "strong_attack attack", [1, 1]),
    ],
)
def test_the_sister_games(rules, moves, hp):
    match = match_from_data({"rules": rules, "players": [{"ji": 3}] * 2, "rounds": [moves.split()]})
    assert [player.hp for player in match.state.players] == hp


def test_how_a_shipped_set_plays_never_changes():
    """Saved matches name these. A new column changes the keys: then check that it changes no result."""
    assert {name: rules.key for name, rules in RULE_SETS.items()} == {
        "epirus-1": "ef0a8bb2850d51e32d0a",
        "epirus-2": "f2db5d8b597e7b8c7b27",
        "bobozan": "9f1747d0637ce78847b5",
        "shotgun": "0359373a98adc1365d4f",
        "cc-lemon": "2be8a9f6fa8811056a0a",
    }


def test_the_key_follows_play_and_not_names():
    assert rules_from_data({"name": "3B", **having(gun={"name": "biu"})}).key == EPIRUS_2.key
    assert rules_from_data(having(gun={"cost": 2})).key != EPIRUS_2.key


def test_a_state_with_its_own_set_can_be_compared_and_sent_to_another_process():
    state = new_state(rules=rules_from_data(having(missile=MISSILE)))
    assert {state: 1}[pickle.loads(pickle.dumps(state))] == 1
    assert state != new_state(rules=EPIRUS_2) != new_state()


def test_hp_comes_from_the_player_the_house_the_set_and_then_the_mode():
    rules = rules_from_data({"hp": 4})
    assert new_state("quick", rules=rules).players[0].hp == 4
    assert new_state("quick", house=HouseRules(hp=7), rules=rules).players[0].hp == 7
    match = match_from_data({"rules": {"hp": 4}, "players": [{"hp": 1}, {}], "rounds": []})
    assert [player.hp for player in match.start.players] == [1, 4]


def test_a_mode_of_a_few_skills_follows_the_set_but_gains_none():
    rules = rules_from_data({"ban": ["guard"], **having(gun={"cost": 0}, missile=MISSILE)})
    assert affordable_skills(new_state("quick", rules=rules), 0) == ["ji", "gun"]
    assert new_state("vampire", rules=rules).skills[-1] == "missile"


def test_a_saved_match_holds_its_rules():
    limited = rules_from_data({"ban": ["tank"], **having(missile=MISSILE)}).limited_to(["ji", "missile"])
    match = play("missile guard", rules=limited.data)
    assert match.start.rules == limited and match.start.skills == ("ji", "missile")
    assert match_from_data(match_to_data(match)) == match
    assert match_to_data(play("ji ji", rules="epirus-2"))["rules"] == "epirus-2"
    assert play("ji ji").start.rules == EPIRUS_1 and "rules" not in match_to_data(play("ji ji"))


def test_a_new_skill_borrows_its_models_gesture_only_if_that_is_free():
    assert rules_from_data({"ban": ["tank"], **having(missile=MISSILE)})["missile"].gesture == "tank"
    rules = rules_from_data(having(missile=MISSILE))
    assert (rules["missile"].gesture, rules.skill_of("own:missile")) == ("own:missile", "missile")


@pytest.mark.parametrize(
    ("data", "words"),
    [
        (having(gun={"cots": 2}), ["gun", "cots", "cost"]),
        (having(gun={"cost": -1}), ["gun", "cost", "-1"]),
        (having(gun={"cost": True}), ["gun", "cost"]),
        (having(gun={"damage": float("nan")}), ["gun", "damage"]),
        (having(gunn={"cost": 2}), ["gunn", "“gun”", "like"]),
        (having(gun=2), ["skills.gun"]),
        (having(missile={"like": "snipper"}), ["missile", "like", "“sniper”"]),
        (having(missile={"like": "gun", "gesture": "overlaod"}), ["missile", "gesture", "“overload”"]),
        (having(missile={"like": "gun", "gesture": "tank"}), ["missile", "gesture", "“tank” uses"]),
        (having(missile={"like": "gun", "breaks": ["gaurd"]}), ["missile", "breaks", "“guard”"]),
        (having(missile={"like": "gun", "breaks": ["tank"]}), ["missile", "breaks", "defences"]),
        (having(missile={"like": "gun", "name": "Tank"}), ["missile", "name", "tank"]),
        (having(missile={"like": "gun", "name": "a>b"}), ["missile", "name"]),
        (having(a={"like": "b"}, b={"like": "a"}), ["“a”", "like"]),
        (having(guard={"damage": 1}), ["guard", "damage", "nothing"]),
        (having(rock={"like": "gun"}), ["rock", "id"]),
        (having(**{"a>1": {"like": "gun"}}), ["a>1", "id"]),
        (having(gun={}, 枪={}), ["skills.gun", "twice"]),
        (having(**{f"s{number}": {"like": "gun"} for number in range(101)}), ["100"]),
        ({"ban": ["overlaod"]}, ["ban", "“overload”"]),
        ({"bann": []}, ["bann", "“ban”"]),
        ({"only": []}, ["only"]),
        ({"base": "epirus2.1"}, ["base", "“epirus-"]),
        ({"facing": "cancle"}, ["facing", "“cancel”"]),
        ({"hp": 0}, ["hp"]),
        ({"version": 2, "later": 1}, ["version"]),
        ("bobozhan", ["rules", "“bobozan”"]),
    ],
)
def test_a_bad_set_is_told_by_skill_field_and_nearest_word(data, words):
    with pytest.raises(RulesError) as refusal:
        rules_from_data(data)
    assert [word for word in words if word not in explain(refusal.value)] == []
