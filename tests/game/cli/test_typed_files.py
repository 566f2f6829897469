import json
from pathlib import Path

import pytest

from game.cli.main import main
from game.rules import fields
from game.storage.settings import settings_path


@pytest.fixture
def resolve(tmp_path, monkeypatch, capsys):
    monkeypatch.chdir(tmp_path)

    def run(content, *options, encoding="utf-8", status=0):
        typed = content if isinstance(content, str) else json.dumps(content, ensure_ascii=False)
        Path("match.json").write_bytes(typed.encode(encoding))
        assert main(["resolve", "match.json", *options]) == status
        return capsys.readouterr()

    return run


def between(name):
    return {"players": [name, "B"], "rounds": [["ji", "ji"]]}


def test_utf_8_is_read_as_that_and_nothing_is_said(resolve):
    out, err = resolve(between("Tomáš👩\u200d💻"))
    assert ("Tomáš👩\u200d💻: 3 HP" in out, err) == (True, "")


@pytest.mark.parametrize(
    ("name", "encoding"), [("Müller", "cp1252"), ("陳大文", "big5"), ("小明", "gb18030")]
)
def test_another_encoding_gets_a_notice_and_the_option_overrules_it(resolve, name, encoding):
    assert "read as GB18030" in resolve(between(name), encoding=encoding).err
    out, err = resolve(between(name), "--encoding", encoding, encoding=encoding)
    assert (f"{name}: 3 HP" in out, err) == (True, "")


def test_an_error_on_a_word_that_fits_two_encodings_points_to_the_option(resolve):
    match = {"rounds": [["枪", "ji"]]}
    assert "--encoding" in resolve(match, encoding="gb18030", status=2).err
    assert resolve(match, "--encoding", "GBK", encoding="gb18030") == resolve(match)
    assert "not in the encoding ascii" in resolve(match, "--encoding", "ascii", status=2).err


@pytest.mark.parametrize(
    ("extra", "named"),
    [
        ({"hp": [1, 1], "ji": [2, 0]}, ["hp", "ji"]),
        ({"模式": "快速"}, ["模式"]),
        ({"players": [{"life": 1, "energy": 5}, {}]}, ["players[1].life", "players[1].energy"]),
    ],
)
def test_each_unknown_field_gets_a_warning(resolve, extra, named):
    err = resolve({"rounds": [["ji", "ji"]], **extra}).err
    assert [line.split("“")[1].split("”")[0] for line in err.splitlines()] == named


def test_a_flood_of_unknown_fields_is_neither_searched_nor_listed_whole(resolve, monkeypatch):
    searched = []
    monkeypatch.setattr(fields, "nearest", lambda word, *_: searched.append(word))
    err = resolve({"rounds": [], **{f"k{number}": 0 for number in range(1000)}}).err
    assert (len(searched), len(err.splitlines())) == (20, 21)
    assert "(980)" in err


def test_traditional_characters_mean_what_simplified_ones_do(resolve):
    def played(mode, *moves):
        return resolve({"mode": mode, "rounds": [["ジ", "ジ"], moves]})

    assert played("標準模式", "槍", "防禦") == played("标准模式", "枪", "防御")


@pytest.mark.parametrize("quotes", ['""', "“”"])
def test_curly_quotes_inside_a_name_stay_when_the_file_is_mended(resolve, quotes):
    name = "小明：“哈”，好"
    out = resolve('{"players":[' + name.join(quotes) + ',"B",],"rounds":[["ji","ji"],],}').out
    assert f"{name}: 3 HP" in out


def test_a_bad_setting_is_named_and_the_others_hold(resolve, monkeypatch):
    monkeypatch.delenv("EPIRUS_LANG")
    settings_path().parent.mkdir()
    settings_path().write_text('{"language": "zh", "volumn": 3}')
    assert "“volumn”。是不是“volume”" in resolve(between("A")).err


def test_wildcards_are_expanded_as_windows_shells_do_not(resolve, capsys):
    Path("[2] match.json").write_text('{"rounds": [["ji", "ji"], ["ji", "ji"]]}')
    assert len(resolve(between("A"), "--json").out.splitlines()) == 1
    assert main(["resolve", "*.json", "[2]*", "--json"]) == 0
    assert [json.loads(line)["ji"][0] for line in capsys.readouterr().out.splitlines()] == [2, 1, 2]
    assert main(["resolve", "*.toml"]) == 2
    assert "no file *.toml" in capsys.readouterr().err


@pytest.mark.parametrize(("fault", "status", "lines"), [(KeyboardInterrupt, 130, 0), (MemoryError, 1, 1)])
@pytest.mark.parametrize("moment", ["start-up", "work"])
def test_ctrl_c_and_a_lack_of_memory_give_no_traceback(monkeypatch, capsys, fault, status, lines, moment):
    def fail(*_):
        raise fault

    with monkeypatch.context() as patch:
        patch.setattr(
            *(("builtins.__import__", fail) if moment == "start-up" else ("game.cli.resolve.run", fail))
        )
        ended = main(["resolve", "match.json"])
    assert (ended, len(capsys.readouterr().err.splitlines())) == (status, lines)
