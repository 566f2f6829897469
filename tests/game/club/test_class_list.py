import pytest

from assets.errors import UserError
from game.club.class_list import enrol, names_in
from game.storage.profiles import create_profile


@pytest.mark.parametrize(
    "pasted",
    [
        "张伟\n王小芳\nAda Li",
        "\ufeff张伟\r\n\r\n 王小芳 \r\nAda\u00a0Li\r\n",
        "1. 张伟\n2、王小芳\n(3) Ada Li",
        "01张伟\n2号王小芳\n- Ada Li",
        "张伟、王小芳、Ada Li",
        "张伟，王小芳, Ada Li,",
        "张伟,\n王小芳,\nAda Li",
        "张　伟 王小芳\nAda Li",
        "1\t张伟\n2\t王小芳\n3\tAda Li",
        "初二3班\n学号\t姓名\t性别\n1\t张伟\t男\n2\t王小芳\t女\n3\tAda Li\t女\n",
        'Name,Class\n"张伟",3b\n王小芳,3b\nAda Li,3a',
    ],
)
def test_a_list_is_read_as_people_keep_it(pasted):
    assert names_in(pasted) == ["张伟", "王小芳", "Ada Li"]


@pytest.mark.parametrize(
    ("pasted", "words"),
    [
        (" \n", "at least one name"),
        ("张伟\t男\n王芳\t女", "several columns"),
        ("1 张伟 男\n2 王芳 女", "several columns"),
        ("Li, Ada\nSmith, Bo", "several columns"),
        ("\n".join(f"Pupil {number}" for number in range(65)), "at most 64"),
        ("x" * 100_000, "at most 64"),
        ("Ada\n" + "W" * 33, "WWW.*32 characters"),
    ],
    ids=range(7),
)
def test_a_list_in_doubt_gets_a_message(pasted, words):
    with pytest.raises(UserError, match=words):
        names_in(pasted)


def test_namesakes_stay_apart_and_a_list_pasted_again_finds_the_same_players():
    ada = create_profile("Ada").ref
    players = enrol(names_in("张伟\nada\n张伟"))
    assert [player.name for player in players] == ["张伟", "Ada", "张伟 2"] and players[1] == ada
    assert enrol(names_in("张伟\nada\n张伟")) == players
