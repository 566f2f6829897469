import json
import re
from pathlib import Path

import pytest

from game.cli.main import main
from game.rules import RULE_SETS, rules_from_data
from game.storage.rule_sets import find_rules, keep_rules, load_rules, rules_folder

ROOT = Path(__file__).parents[3]
SAMPLES = ROOT / "tests" / "game" / "storage" / "samples"
SAMPLE = SAMPLES / "rules-v1.toml"


@pytest.fixture
def epirus(capsys):
    def run(*words, status=0):
        assert main(list(map(str, words))) == status
        return capsys.readouterr()

    return run


@pytest.fixture
def write(tmp_path):
    def write(name, content):
        (tmp_path / name).write_bytes(content if isinstance(content, bytes) else content.encode())
        return tmp_path / name

    return write


def test_the_frozen_samples_are_read_as_they_were_meant(epirus, write):
    match = write("m.json", '{"players": [{"ji": 5}, {}], "rounds": [["biu", "guard"], ["導彈", "reflect"]]}')
    won = {"hp": [2, 0], "ji": [0, 0], "over": True, "winner": 0}
    assert json.loads(epirus("resolve", match, "--rules", SAMPLE, "--json").out) == won
    assert json.loads(epirus("resolve", SAMPLES / "match-with-rules-v1.json", "--json").out) == won
    assert "导弹 breaks Reflect: B loses 2" in epirus("resolve", match, "--rules", SAMPLE).out


def test_the_flag_takes_the_place_of_a_matchs_own_rules_and_says_so(epirus, write):
    match = write(
        "m.json", '{"rules": "cc-lemon", "players": [{"ji": 1}, {"ji": 1}], "rounds": [["gun", "gun"]]}'
    )
    assert epirus("resolve", match, "--rules", "cc-lemon").err == ""
    told = epirus("resolve", match, "--rules", "shotgun", "--json")
    assert json.loads(told.out)["hp"] == [0, 0] and "--rules" in told.err


def test_advice_is_given_by_id_and_told_by_name(epirus, write):
    match = write("m.json", '{"players": [{"ji": 3}, {"ji": 1}], "rounds": []}')
    assert (
        "big_wave" in json.loads(epirus("advise", match, "--rules", "bobozan", "--json").out)["strategies"][0]
    )
    assert "Big Wave" in epirus("advise", match, "--rules", "bobozan").out


def test_the_listing_has_the_shipped_and_the_kept_and_names_a_bad_file(epirus):
    keep_rules(load_rules(SAMPLE))
    (rules_folder() / "bad.toml").write_text("hp = -1")
    told = epirus("rules")
    assert [line.split()[0] for line in told.out.splitlines()] == [*RULE_SETS, "三年二班:"]
    assert "bad.toml" in told.err
    assert find_rules("三年二班") == load_rules(SAMPLE) and find_rules("波波攢") == RULE_SETS["bobozan"]


def test_a_set_is_described_and_written_out_but_never_over_a_file(epirus, tmp_path):
    told = epirus("rules", SAMPLE, "--check", "--save", tmp_path / "copy.toml").out
    assert (
        "missile: 导弹 (3 jí). 2 fire damage. Priority 4. Breaks Guard, Reflect. Gesture: Overload." in told
    )
    assert load_rules(tmp_path / "copy.toml") == load_rules(SAMPLE)
    epirus("rules", "shotgun", "--check", "--save", tmp_path / "copy.toml", status=2)


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16", "gb18030"])
def test_a_file_is_read_as_people_type_and_save_it(write, encoding):
    typed = 'Name = “三年二班”\r\nBAN = [“過載炮”，"Laser Sword",]\r\n'
    typed += '[skills."槍"]\r\nname = "槍神"\r\ncost = "２"\r\n'
    clean = {
        "name": "三年二班",
        "ban": ["overload", "laser_sword"],
        "skills": {"gun": {"name": "槍神", "cost": 2}},
    }
    assert load_rules(write("r.toml", typed.encode(encoding))) == rules_from_data(clean)


@pytest.mark.parametrize(
    ("content", "words"),
    [
        ('[skills.missile]\nlike = "gun"\nbreaks = ["gaurd"]', ["missile", "breaks", "“guard”"]),
        ("hp = ", ["r.toml"]),
        ("version = 2", ["version 2"]),
        ("# to do", ["empty"]),
        ("hp = 2020-01-01", ["hp"]),
        ("[[skills]]\ncost = 1", ["skills"]),
        ("[skills.gun]\nhp = 2", ["gun", "hp"]),
    ],
)
@pytest.mark.parametrize("command", [["rules"], ["play", "--players", "cpu,cpu", "--rules"]])
def test_a_bad_file_gets_one_line(epirus, write, command, content, words):
    told = epirus(*command, write("r.toml", content), status=2)
    [line] = told.err.splitlines()
    assert told.out == "" and [word for word in words if word not in line] == []


def test_an_unknown_set_gets_the_nearest(epirus):
    assert "“bobozan”" in epirus("rules", "bobozhan", status=2).err


def test_the_example_in_the_manual_is_a_valid_set(write):
    [example] = re.findall(
        r"```toml class.toml\n(.*?)```", (ROOT / "docs/players/rule-sets.md").read_text("utf-8"), re.DOTALL
    )
    assert load_rules(write("r.toml", example)).skill_of("overload") == "missile"


@pytest.mark.parametrize(
    ("typed", "cause"),
    [
        ("a" + ".a" * 30_000 + " = 1", "too deeply"),
        ("name" + ".a" * 1500 + " = 1", "too deeply"),
        ("[skills" + '."a"' * 1500 + "]", "too deeply"),
        ("name" + "。a" * 1500 + " = 1", "too deeply"),
        ("name = " + "[" * 200 + "]" * 200, "too deeply"),
        ("".join(f"k{number}{'.a' * 30} = 1\n" for number in range(10_000)), "too many tables"),
        ("name = 0x" + "f" * 5000, "cannot be read"),
        ("hp = 0o" + "7" * 5000, "cannot be read"),
    ],
    ids=lambda value: value[:12],
)
def test_a_file_that_would_cost_too_much_gets_one_line(epirus, write, typed, cause):
    [line] = epirus("rules", "--check", write("set.toml", typed), status=2).err.splitlines()
    assert cause in line


def test_dots_in_names_and_comments_are_only_text(write):
    dots = "." * 35
    assert load_rules(write("set.toml", f"# it's {dots}\nname = '{dots}' # {dots}")).name == dots


def test_a_switch_takes_the_words_that_it_does_in_the_settings(write):
    typed = 'loans = "否"\nrising_tempo = "開"\n[skills.gun]\nbounces = "No"\nname = "關"'
    rules = load_rules(write("set.toml", typed))
    assert (rules.unaffordable, rules.house.rising_tempo) == ("fails", True)
    assert (rules["gun"].bounces, rules["gun"].name) == (False, "關")


def test_a_sets_own_traditional_names_stand_beside_the_books(epirus, write):
    rules = {"ban": ["過載炮"], "skills": {"飛彈": {"like": "槍", "cost": 0}}}
    match = write("m.json", json.dumps({"rules": rules, "rounds": [["飛彈＞1", "防禦"], ["飛彈", "ジ"]]}))
    assert json.loads(epirus("resolve", match, "--json").out)["hp"] == [3, 2]
