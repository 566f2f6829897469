from itertools import compress

import pytest

from game.play.keymap import KEY_BLOCKS, Chooser
from game.rules import EPIRUS_2, MODES, SKILLS, rules_from_data


def choice_after(keys, block=KEY_BLOCKS[0], mode="standard"):
    chooser = Chooser(block, MODES[mode].skills, EPIRUS_2)
    for key in keys:
        chooser.press(key)
    return chooser.choice


@pytest.mark.parametrize("block", KEY_BLOCKS)
@pytest.mark.parametrize("mode", MODES)
def test_every_skill_takes_at_most_two_presses(block, mode):
    presses = [turn + key for turn in ("", *block.turn) for key in block.choose]
    assert {choice_after(keys, block, mode) for keys in presses} - {None} == set(MODES[mode].skills)


@pytest.mark.parametrize(
    ("kept", "added"), [(1, 0), (6, 0), (3, 4), (25, 0), (26, 0), (29, 1), (30, 1), (30, 100)]
)
def test_every_skill_of_any_set_has_its_own_presses(kept, added):
    new = {f"s{number}": {"like": "gun"} for number in range(added)}
    rules, block = rules_from_data({"ban": list(SKILLS)[kept:], "skills": new}), KEY_BLOCKS[1]
    chooser, chosen = Chooser(block, rules.skills, rules), []
    for number, page in enumerate(chooser.pages):
        for key in compress(block.choose, page):
            for press in (block.opens(number) if number else "") + key:
                chooser.press(press)
            chosen.append(chooser.choice)
    assert sorted(chosen) == sorted(rules.skills)


def test_a_new_skill_takes_the_keys_of_a_banned_one():
    rules = rules_from_data({"ban": ["tank"], "skills": {"missile": {"like": "gun"}}})
    assert Chooser(KEY_BLOCKS[0], rules.skills, rules).pages[1][:3] == ("laser_sword", "missile", "sniper")


def test_two_players_share_no_key():
    keys = "".join(block.choose + block.turn + block.aim for block in KEY_BLOCKS)
    assert len(set(keys)) == len(keys)


@pytest.mark.parametrize(
    ("keys", "skill"), [("qsd", "guard"), ("dq", "guard"), ("qqs", "gun"), ("qws", "vajra")]
)
def test_the_last_whole_choice_stands(keys, skill):
    assert choice_after(keys) == skill
