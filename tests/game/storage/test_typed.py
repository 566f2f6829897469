import pytest
from hypothesis import example, given, settings
from hypothesis import strategies as st

from assets.errors import UserError
from game.storage.fields import convert
from game.storage.notices import collected_notices
from game.storage.typed import NESTING_LIMIT, decode, parse_json, read_json, read_object, read_toml
from game.storage.words import printable

CLEAN = {"mode": "quick", "rounds": [["枪", None], ["ジ", "防御"]]}
TYPED = '{"mode": "quick",\n "rounds": [["枪", null], ["ジ", "防御"]]}\n'


@pytest.fixture
def path(tmp_path):
    return tmp_path / "我的 文件.json"


def refusal(path, content, **limits):
    path.write_bytes(content)
    with pytest.raises(UserError) as error:
        read_object(path, 1, **limits)
    return str(error.value)


@pytest.mark.parametrize("line_end", ["\n", "\r\n", "\r"])
@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16", "utf-32", "gb18030"])
def test_any_encoding_and_line_end_gives_the_clean_result(path, encoding, line_end):
    path.write_bytes(TYPED.replace("\n", line_end).encode(encoding))
    assert read_json(path) == CLEAN


@pytest.mark.parametrize("encoding", ["utf-16-le", "utf-16-be"])
def test_utf_16_with_no_mark_is_read_only_when_it_is_named(path, encoding):
    path.write_bytes(TYPED.encode(encoding))
    with pytest.raises(UserError, match="--encoding"):
        read_json(path)
    assert read_json(path, encoding=encoding) == CLEAN


@given(st.text(st.characters(exclude_categories=("Cc", "Cs", "Cf"))))
@example("♡阿杰♡")
@example("°夏天")
@example("Łukasz")
def test_valid_utf_8_is_always_utf_8(typed):
    with collected_notices() as notices:
        assert (decode(typed.encode(), "file"), notices) == (typed, [])


@pytest.mark.parametrize(
    ("typed", "encoding"),
    [("3号援助5号", "gb18030"), ("小明 投 张伟\n", "gb18030"), ('["José", "Zoë"]', "windows-1252")],
)
def test_one_short_line_in_a_code_page_is_read_with_a_notice(typed, encoding):
    with collected_notices() as notices:
        assert decode(typed.encode(encoding), "file") == typed
    assert [notice.values["encoding"] for notice in notices] == [encoding.upper()]


@pytest.mark.parametrize(
    "typed",
    [
        "｛“mode”：“quick”，“rounds”：【【“枪”，null】，［“ジ”、“防御”］］｝",
        "{'mode': 'quick', 'rounds': [['枪', None], ['ジ', '防御']]}",
        '{"mode": "quick", // fast\n "rounds": [["枪", NULL,], ["ジ",　"防御"],], # done\n}',
        f"```json\n{TYPED}\n```\n",
    ],
)
def test_full_width_punctuation_comments_and_last_commas_are_mended(typed):
    assert parse_json(typed, "file") == CLEAN


def test_mending_leaves_the_text_of_strings_alone():
    assert parse_json('{"name"："小风，#1 // A’s"，}', "file") == {"name": "小风，#1 // A’s"}


def test_keys_may_have_any_case_and_stray_spaces(path):
    path.write_text('{" Mode ": "quick"}')
    assert read_object(path, 1) == {"mode": "quick"}


@pytest.mark.parametrize(
    ("content", "told"),
    [
        (b" \n", "is empty"),
        (b'{"a": 1\n "b": 2}', "line 2, column 2"),
        (b'{"a": [1, 2', "ends too soon"),
        (b'{"a": NaN}', "cannot be read"),
        (b'{"a": "\\ud800"}', "cannot be read"),
        (b'{"a": 1, "A": 2}', "twice"),
        (b"[]", "one JSON object"),
        (b'{"version": 2}', "Update the game"),
        (b'{"version": "new"}', "whole number"),
        (b"\x89PNG\r\n\x1a\n\0\0\0\0\0\0IHDR", "not a text file"),
        (b"[" * (NESTING_LIMIT + 1) + b"]" * (NESTING_LIMIT + 1), "too deeply"),
        (b"[" * 100_000, "too deeply"),
    ],
    ids=lambda value: str(value)[:20],
)
def test_a_bad_file_is_refused_with_its_name_and_the_cause(path, content, told):
    message = refusal(path, content)
    assert told in message
    assert path.name in message


def test_toml_is_mended_too_and_an_empty_file_is_refused(path):
    path.write_text("Name ＝ “三班”\nban = 【“gun”，“tank”】\n", encoding="utf-8")
    assert read_toml(path, 1) == {"name": "三班", "ban": ["gun", "tank"]}
    path.write_text("\n")
    with pytest.raises(UserError, match="is empty"):
        read_toml(path, 1)


def test_a_file_past_the_limit_is_refused(path):
    assert "too large" in refusal(path, b"{}" + b" " * 100, limit=100)


def test_a_missing_file_and_a_folder_are_refused(path):
    with pytest.raises(UserError, match="There is no file"):
        read_json(path)
    with pytest.raises(UserError, match="Cannot read"):
        read_json(path.parent)


def test_control_characters_never_reach_the_terminal():
    assert printable("A\x1b[2J\nB") == "A?[2J B"


@settings(max_examples=300)
@given(st.binary(max_size=30) | st.text("{}[]\"'“”，,:：\\/#\n 1a枪u", max_size=30).map(str.encode))
def test_any_bytes_are_data_or_a_one_line_error(content):
    try:
        parse_json(decode(content, "file"), "file")
    except UserError as error:
        assert len(str(error).splitlines()) == 1


def test_text_stays_as_typed_where_a_number_would_do_too():
    assert convert("Meë 41㎡ 課間", str | int, "file") == "Meë 41㎡ 課間"
    assert convert("＋４１", int | None, "file") == 41
