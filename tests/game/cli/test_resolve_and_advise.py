import json
from itertools import count

import pytest

from game.cli.main import main


@pytest.fixture
def file_of(tmp_path):
    numbers = count()

    def write(**data):
        path = tmp_path / f"对局 {next(numbers)}.json"
        path.write_text(json.dumps({"rounds": []} | data), encoding="utf-8")
        return str(path)

    return write


@pytest.fixture
def answers(capsys):
    def run(*words):
        assert main([*words, "--json"]) == 0
        return [json.loads(line) for line in capsys.readouterr().out.splitlines()]

    return run


def test_resolve_answers_a_line_a_file(file_of, answers):
    won = file_of(mode="quick", rounds=[["ji", "ji"], ["ji", "gun"]])
    assert answers("resolve", file_of(players=[{"hp": 2.5}, {"ji": 4}]), won) == [
        {"hp": [2.5, 3], "ji": [0, 4], "over": False, "winner": None},
        {"hp": [0, 1], "ji": [0, 0], "over": True, "winner": 1},
    ]


def test_resolve_tells_a_match_in_words(file_of, capsys):
    path = file_of(players=[{"name": "Mei", "ji": 2}, {"hp": 1}], rounds=[["tank", "guard"]])
    assert main(["resolve", path]) == 0
    assert capsys.readouterr().out.splitlines() == [
        "Round 1: Mei Tank; B Guard", "  Tank breaks Guard: B loses 1", "  B falls",
        "Mei: 3 HP, 0 jí", "B: out", "Mei wins.",
    ]  # fmt: skip


def test_a_file_typed_on_a_chinese_keyboard_gives_the_clean_result(tmp_path, answers):
    path = tmp_path / "typed.json"
    path.write_bytes("｛“Rounds”：［［“ジ”，“ JI ”］，\r\n［“小波＞１”，“ジ”］］｝".encode("gb18030"))
    assert answers("resolve", str(path)) == [{"hp": [3, 2], "ji": [0, 2], "over": False, "winner": None}]


@pytest.mark.parametrize("command", ["resolve", "advise"])
def test_a_bad_file_gets_one_line_and_status_2(file_of, capsys, command):
    path = file_of(rounds=[["ji", "gnu"]])
    assert main([command, path, "--json"]) == 2
    told = f"epirus: {path}: round 1, seat 1: unknown skill “gnu”. Did you mean “gun”?\n"
    assert capsys.readouterr() == ("", told)


def test_advise_gives_each_seats_equilibrium_and_seat_0s_value(file_of, answers):
    [answer] = answers("advise", file_of(mode="quick", players=[{"ji": 1}, {}]))
    assert answer == {
        "strategies": [
            pytest.approx({"ji": 0.62, "gun": 0.38}, abs=0.005),
            pytest.approx({"ji": 0.62, "guard": 0.38}, abs=0.005),
        ],
        "value": pytest.approx(0.62, abs=0.005),
    }


@pytest.mark.parametrize(
    "beyond",
    [
        {"players": [{"hp": 9}, {}]},
        {"players": [{"ji": 500}, {}]},
        {"players": [{"ji": 1}, {}], "rounds": [["talisman", "ji"]]},
        {"house": {"round_limit": 10}},
        {"players": 3},
    ],
)
def test_advise_says_when_it_is_beyond_its_tables(file_of, answers, beyond):
    [answer] = answers("advise", file_of(**beyond))
    assert answer["exact"] is False
    assert -1 <= answer["value"] <= 1
    assert all(sum(shares.values()) == pytest.approx(1) for shares in answer["strategies"])


def test_advice_in_a_crowd_can_be_played_as_it_is_written(file_of, answers):
    players = [{"ji": 3}] * 3
    [answer] = answers("advise", file_of(players=players))
    files = [
        file_of(players=players, rounds=[[move, "ji", "ji"]], luck=[0, 1, 2])
        for move in answer["strategies"][0]
    ]
    assert any(result["hp"] != [3, 3, 3] for result in answers("resolve", *files))


def test_advise_on_a_finished_match_gives_its_result(file_of, answers):
    path = file_of(mode="quick", rounds=[["ji", "ji"], ["ji", "gun"]])
    assert answers("advise", path) == [{"strategies": [{"pass": 1}] * 2, "value": -1}]


def test_advise_in_words(file_of, capsys):
    assert main(["advise", file_of(mode="quick", players=[{"ji": 1}, {}])]) == 0
    assert capsys.readouterr().out.splitlines() == [
        "A: 1 HP, 1 jí", "  Jí 62%, Gun 38%", "B: 1 HP, 0 jí", "  Jí 62%, Guard 38%",
        "Expected result for A: +0.62 (a win is +1, a loss −1)",
    ]  # fmt: skip
