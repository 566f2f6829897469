import pytest

from game.play.keymap import KEY_BLOCKS, Chooser
from game.rules import MODES


def choice_after(keys, block=KEY_BLOCKS[0], mode="standard"):
    chooser = Chooser(block, MODES[mode].skills)
    for key in keys:
        chooser.press(key)
    return chooser.choice


@pytest.mark.parametrize("block", KEY_BLOCKS)
@pytest.mark.parametrize("mode", MODES)
def test_every_skill_takes_at_most_two_presses(block, mode):
    presses = [turn + key for turn in ("", *block.turn) for key in block.choose]
    assert {choice_after(keys, block, mode) for keys in presses} - {None} == set(MODES[mode].skills)


def test_two_players_share_no_key():
    keys = "".join(block.choose + block.turn + block.aim for block in KEY_BLOCKS)
    assert len(set(keys)) == len(keys)


@pytest.mark.parametrize(
    ("keys", "skill"), [("qsd", "guard"), ("dq", "guard"), ("qqs", "gun"), ("qws", "vajra")]
)
def test_the_last_whole_choice_stands(keys, skill):
    assert choice_after(keys) == skill
