from random import Random

import pytest

from assets.text import text_in
from game.foresight.deal import new_game, shuffle_roles
from game.foresight.roster import read_names, read_roles
from game.foresight.state import Refusal
from game.foresight.wording import term_key
from tests.support.foresight import CAST, roles

NAMES = list(CAST)


@pytest.mark.parametrize(
    "typed",
    [
        "\n".join(NAMES),
        "# our game\n\n" + " \n".join(NAMES) + "\n\n",
        "玩家名单：\n" + "\n".join(f"{seat}、{name}" for seat, name in enumerate(NAMES, 1)),
        "\n".join(f"#{seat} {name}" for seat, name in enumerate(NAMES, 1)),
        "，".join(NAMES),
    ],
)
def test_a_list_of_names_may_be_numbered_or_on_one_line(typed):
    assert read_names(typed) == NAMES


def test_a_nineteenth_name_is_not_taken_for_a_title():
    assert len(read_names("\n".join(["Zoe", *NAMES]))) == 19
    assert len(read_names("\n".join(f"{seat}. {name}" for seat, name in enumerate([*NAMES, "Zoe"], 1)))) == 19


def test_a_number_that_does_not_count_the_seats_is_part_of_the_name():
    names = ["7号球衣", *NAMES[1:]]
    assert read_names("\n".join(names)) == names


@pytest.mark.parametrize(
    ("language", "header", "form"),
    [
        ("en", "", "{name} {character} {identity}"),
        ("en", "name,character,identity\n", '"{name}","{character}","{identity}"'),
        ("en", "", "{seat}. {name}: {identity}, {character}"),
        ("en", "| name | character | identity |\n|---|---|---|\n", "| {name} | {character} | {identity} |"),
        ("zh", "第一局\n", "{seat}号 {name}：{character}，{identity}"),
        ("en", "seat,identity,character,name,paid\n", "{seat},{identity},{character},{name},yes"),
        ("zh", "", "{name} {character} {identity}。"),
        ("zh", "", "{name}\t{character}\t{identity}"),
        ("zh", "", "{name}（{character}，{identity}）"),
    ],
)
def test_a_written_set_up_may_take_many_forms(language, header, form):
    lines = [
        form.format(
            seat=seat,
            name=n,
            character=text_in(language, term_key(c)),
            identity=text_in(language, term_key(i)),
        )
        for seat, (n, c, i) in enumerate(roles(), 1)
    ]
    assert read_roles(header + "\n".join(lines)) == roles()


@pytest.mark.parametrize(
    ("typed", "name"),
    [
        ('"Ace" Lee', '"Ace" Lee'),
        ('Lee "Ace"', 'Lee "Ace"'),
        ('"Lee ""Ace"" Wu"', 'Lee "Ace" Wu'),
        ('"Lee ""Ace"""', 'Lee "Ace"'),
        ('"Lee, Jr"', "Lee, Jr"),
    ],
)
def test_only_a_spreadsheets_own_quotes_are_taken_off_a_name(typed, name):
    first, *others = roles()
    assert read_roles("\n".join(map(", ".join, [first._replace(name=typed), *others])))[0].name == name
    for joint in ("\n", ", "):
        assert read_names(joint.join([typed, *NAMES[1:]])) == [name, *NAMES[1:]]


def test_a_bad_line_of_a_set_up_is_named():
    lines = [" ".join(role) for role in roles()]
    lines[0] = "Ann jurnalist serial_killer"
    with pytest.raises(Refusal) as caught:
        read_roles("\n".join(lines))
    assert caught.value.message.values == {"number": 1, "line": lines[0]}


@pytest.mark.parametrize(
    ("first", "reason"),
    [
        ([], "player_count"),
        (["ＢＯＢ"], "same_name"),
        (["x" * 41], "bad_name"),
        (["\x1b[2J"], "bad_name"),
        (["a\u2028Deaths: Bob"], "bad_name"),
        (["\u202eAnn"], "bad_name"),
        (["\u200b"], "bad_name"),
    ],
)
def test_names_must_be_eighteen_distinct_lines_of_text(first, reason):
    with pytest.raises(Refusal, match=reason):
        new_game(shuffle_roles([*first, *NAMES[1:]], Random(0)))
