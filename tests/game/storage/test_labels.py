import json

import pytest
from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st

from assets.errors import UserError
from assets.text import set_language
from game.storage.labels import Labels, read_labels

CLEAN = Labels(100, (("gun",), ("none",), ("laser_sword",), ("rock",)), ("left",))


@pytest.fixture
def read(tmp_path):
    def read(content, encoding="utf-8"):
        path = tmp_path / "标注 1.json"
        path.write_bytes((content if isinstance(content, str) else json.dumps(content)).encode(encoding))
        return read_labels(path)

    return read


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "gb18030"])
@pytest.mark.parametrize(
    "typed",
    [
        '{"version": 1, "bpm": 100, "fps": 30, "players": 1, "aim": ["left"],'
        ' "rounds": [["gun"], ["none"], ["laser_sword"], ["rock"]]}',
        '{" BPM ": "100", "Aim": "Left",\r\n"Rounds": ["GUN>1", null, " Laser Sword ", "Rock"]}',
        "｛“bpm”：１００，“aim”：［“左”］，“rounds”：［［“小波”］，［“无”］，［“戳”］，［“石头”］］｝",
    ],
)
def test_files_as_people_type_them_give_the_clean_result(read, typed, encoding):
    assert read(typed, encoding) == CLEAN


def test_a_pair_keeps_its_seats_aims_and_mode(read):
    labels = read({"bpm": 90.5, "mode": "Quick", "aim": ["right", None], "rounds": [["ji", "pass"]]})
    assert labels == Labels(90.5, (("ji", "none"),), ("right", None), "quick")
    assert labels.players == 2


@pytest.mark.parametrize(
    ("changes", "words"),
    [
        ({"bpm": None}, "has no “bpm”"),
        ({"bpm": 0}, "from 60 to 160"),
        ({"bpm": "nan"}, "from 60 to 160"),
        ({"rounds": []}, "“rounds” must be a list in square brackets, and not empty"),
        ({"rounds": [["ji"], ["snipper"]]}, "round 2: “snipper” is no gesture. Did you mean “sniper”"),
        ({"rounds": [["scisors"]]}, "Did you mean “scissors”"),
        ({"rounds": [[""]]}, "round 1: “” is no gesture"),
        ({"rounds": [[]]}, r"“rounds\[1\]” must be .* 1 to 6"),
        ({"rounds": [["ji"], ["ji", "ji"]]}, "round 2: every round"),
        ({"players": 2}, "“players” is 2"),
        ({"aim": ["up"]}, "one of front, left, right"),
        ({"mode": "fast"}, "“fast” is no mode"),
        ({"version": 2}, "format version 2"),
    ],
)
def test_a_fault_is_named(read, changes, words):
    with pytest.raises(UserError, match=words):
        read({"bpm": 100, "rounds": [["ji"]]} | changes)


JUNK = st.recursive(
    st.none() | st.booleans() | st.integers() | st.text(max_size=8) | st.sampled_from([100, "ji", "left"]),
    lambda inner: st.lists(inner, max_size=3) | st.dictionaries(st.text(max_size=3), inner, max_size=2),
    max_leaves=6,
)


@settings(max_examples=100, suppress_health_check=[HealthCheck.function_scoped_fixture])
@given(st.sampled_from(["bpm", "rounds", "aim", "players", "mode"]), JUNK, st.sampled_from(["en", "zh"]))
def test_any_value_gives_labels_or_a_message(read, key, junk, language):
    set_language(language)
    try:
        labels = read({"bpm": 100, "rounds": [["ji"]], key: junk})
    except UserError as error:
        assert "标注 1.json" in str(error)
    else:
        assert len(labels.aim) == labels.players
