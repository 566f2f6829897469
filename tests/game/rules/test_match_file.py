import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from assets.text import LANGUAGES, set_language
from game.rules import SKILLS, IllegalError, MalformedError, Move, RulesError, match_from_data, parse_move
from game.storage.match_errors import explain

THREE = [{"ji": 9, "hp": 1}] * 3


@pytest.mark.parametrize(
    ("typed", "move"),
    [
        ("小波", Move("gun")),
        ("戳>1", Move("laser_sword", (1,))),
        (" 大雷 ＞ ２ ", Move("thunder", (2,))),
        ("Laser Sword", Move("laser_sword")),
        ("ＴＡＮＫ》0", Move("tank", (0,))),
        ("mirror->1->2", Move("mirror", (1, 2))),
        ("Jí", Move("ji")),
        ("ｼﾞ", Move("ji")),
    ],
)
def test_moves_are_read_as_people_type_them(typed, move):
    assert parse_move(typed) == move


def test_every_chinese_name_is_its_own_skill():
    for skill in SKILLS.values():
        assert {parse_move(name).skill for name in skill.names.split()} == {skill.id}


def test_only_the_rounds_are_required():
    state = match_from_data({"rounds": [["ji", None, "guard"]]}).state
    assert (state.mode, [player[:2] for player in state.players]) == ("standard", [(3, 1), (3, 0), (3, 0)])
    assert match_from_data({"mode": "吸血鬼模式", "rounds": []}).state.players[0].hp == 2


def test_spare_duels_and_peoples_own_fields_are_ignored():
    match = match_from_data({"rounds": [["ji", "ji"]], "duels": [1, 7], "venue": "playground"})
    assert match.rounds[0].duels == ()


def rounds(*typed, **fields):
    return {"rounds": list(typed), **fields}


REFUSALS = [
    (rounds(["ji", "ji"], ["ji", "tnak"]), "round 2, seat 1: unknown skill “tnak”. Did you mean “tank”?"),
    (rounds(["激光箭", "ji"]), "round 1, seat 0: unknown skill “激光箭”. Did you mean “激光"),
    (rounds(["zigzag", "ji"]), "round 1, seat 0: Zigzag is a hidden skill"),
    (rounds(["", "ji"]), "round 1, seat 0: the move names no skill"),
    (rounds([3, "ji"]), "round 1, seat 0: a move must be text"),
    (rounds(["gun>B", "ji"]), "round 1, seat 0: the target of Gun must be a seat number"),
    (rounds(["ji", "gun", "ji"]), "round 1, seat 1: Gun needs a target, as in “gun>0”"),
    (rounds(["mirror>1", "ji", "ji"]), "round 1, seat 0: Mirror needs two targets"),
    (rounds(["guard>1", "ji"]), "round 1, seat 0: Guard takes no target"),
    (rounds(["gun>1>1", "ji"]), "round 1, seat 0: Gun has too many targets"),
    (rounds(["gun>0", "ji"]), "round 1, seat 0: Gun cannot target its own user"),
    (rounds(["gun>-1", "ji"]), "round 1, seat 0: the target of Gun is seat -1"),
    (rounds(["dual_guns", "ji"]), "round 1, seat 0: Dual Guns needs two different opponents"),
    (rounds(["gun>1", "ji", "ji"], ["gun>1", None, "ji"], players=THREE), "seat 1, is out"),
    (rounds(["gun>1", "ji", "ji"], ["ji", "ji", "ji"], players=THREE), "round 2, seat 1: this seat is out"),
    (rounds(["ji", "ji"], ["gun", "ji"], ["ji", None], mode="quick"), "round 3: the match was already over"),
    (rounds(["ji", "ji"], ["ji"]), "round 2: each of the 2 seats needs one move"),
    (rounds("ji"), "round 1: a round must be a list"),
    (rounds(["ji", "ji"], ["vajra", "ji"]), "round 2, seat 0: too few duels"),
    (rounds(["vajra>1", "ji", "ji"], players=THREE, duels=[2]), "names seat 2 as the winner"),
    (rounds(duels=[0], luck=[0, 1]), "either “duels” or “luck”"),
    (rounds(luck=[0, 0]), "each seat from 0 to 1 once"),
    (rounds(["ji"] * 7), "2 to 6 players, not 7"),
    (rounds(mode="fast"), "unknown mode “fast”"),
    (rounds(players=[{}, {"hp": 1.3}]), "seat 1: “hp” must be"),
    (rounds(players=[{"ji": -1}, {}]), "seat 0: “ji” needs a whole number"),
    (rounds(house={"lones": False}), "Did you mean “loans”?"),
    (rounds(house={"loans": "maybe"}), "must be true or false"),
    ({"round": []}, "Did you mean “rounds”?"),
    ({}, "“rounds” is missing"),
    ({"rounds": [["ji", "ji"]] * 100_001}, "too many rounds"),
]


@pytest.mark.parametrize(("data", "told"), REFUSALS, ids=[told[-40:] for _, told in REFUSALS])
def test_a_bad_match_is_told_with_its_round_seat_and_cause(data, told):
    with pytest.raises(RulesError) as refusal:
        match_from_data(data)
    assert told in explain(refusal.value)
    set_language("zh")
    assert not explain(refusal.value).isascii()


def test_what_is_no_move_and_what_cannot_be_played_are_different_errors():
    with pytest.raises(MalformedError):
        match_from_data(rounds(["bazooka", "ji"]))
    with pytest.raises(IllegalError):
        match_from_data(rounds(["gun>0", "ji"]))


SCRAPS = st.recursive(
    st.none() | st.booleans() | st.integers(-2, 7) | st.floats() | st.text(max_size=6),
    lambda inner: (
        st.lists(inner, max_size=3)
        | st.dictionaries(st.sampled_from(["hp", "ji", "name", "loans", "round_limit"]), inner, max_size=2)
    ),
    max_leaves=6,
)
MOVES = st.sampled_from([*SKILLS, "gun>1", "mirror>1>2", ">", "tank>>", "ji>９"]) | SCRAPS
FIELDS = ("version", "mode", "house", "players", "duels", "luck", "notes", "rounds")


@settings(max_examples=200)
@given(
    st.lists(st.lists(MOVES, min_size=2, max_size=3), max_size=3),
    st.dictionaries(st.sampled_from(FIELDS), SCRAPS, max_size=2),
    st.sampled_from(LANGUAGES),
)
def test_any_data_is_a_match_or_a_one_line_error(typed_rounds, fields, language):
    set_language(language)
    try:
        match = match_from_data({"rounds": typed_rounds} | fields)
    except RulesError as error:
        assert len(explain(error).splitlines()) == 1
    else:
        assert match.state.played == len(match.rounds)
