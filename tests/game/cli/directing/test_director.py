import io
import json
import re
import shlex
import subprocess
import sys
from dataclasses import replace
from doctest import ELLIPSIS, OutputChecker
from pathlib import Path

import pytest

from game.cli.main import main
from game.foresight import game_file
from game.foresight.sheet import Sheet
from game.foresight.state import Phase
from tests.support.foresight import GAME

ROOT = Path(__file__).resolve().parents[4]
MANUAL = (ROOT / "docs" / "players" / "foresight.md").read_text(encoding="utf-8")


def test_the_manuals_example_game_replays(monkeypatch):
    session = "".join(re.findall(r"```console\n(.*?)```", MANUAL, re.DOTALL))
    for exchange in session.split("$ epirus ")[1:]:
        command, _, shown = exchange.partition("\n")
        screen = io.StringIO()
        monkeypatch.setattr("sys.stdout", screen)
        monkeypatch.setattr("sys.stderr", screen)
        main(shlex.split(command))
        kept = [
            line
            for line in screen.getvalue().splitlines(keepends=True)
            if not line.startswith(("(director)", "（导演）")) or line[:30] in shown
        ]
        assert OutputChecker().check_output(shown, "".join(kept), ELLIPSIS), (command, screen.getvalue())
    assert game_file.load(Path("game.json")).state.round == 2


def test_the_manuals_lines_mean_the_same_in_both_languages(director):
    Path("players.txt").write_text(
        "Ann, Bob, Cy, Di, Ed, Fay, Gus, Hal, Ivy, Jo, Kim, Lee, Max, Ned, Oz, Pam, Quinn, Ray"
    )
    director("new", "--players", "players.txt", "--seed", "7")
    dealt = game_file.load(GAME).state
    rows = re.findall(r"^\| (`.*`) \| (`.*`) \|$", MANUAL, re.MULTILINE)
    assert len(rows) == 11
    for english, chinese in rows:
        phase = (
            Phase.CHOOSING if "choose" in english else Phase.SETUP if english == rows[0][0] else Phase.ACTION
        )
        sheet = Sheet(replace(dealt, phase=phase))
        meant = [[sheet.read(line) for line in re.findall("`(.*?)`", cell)] for cell in (english, chinese)]
        assert all(meant[0])
        assert meant[0] == meant[1]


def test_a_seed_deals_the_same_game_and_no_seed_a_new_one(director):
    def deal(*options):
        GAME.unlink(missing_ok=True)
        return director("new", *options).out

    assert deal("--seed", "0") == deal("--seed", "0") != deal("--seed", "1")
    assert deal() != deal()
    assert director("view").out == deal("--seed", str(game_file.load(GAME).seed))


@pytest.mark.parametrize(
    ("words", "complaint"),
    [
        (["new"], "exists already"),
        (["new", "--setup", "setup.txt", "--seed", "1"], "takes no --seed"),
        (["new", "--players", "nobody.txt"], "no file nobody.txt"),
        (["new", "--setup", str(GAME)], "should hold a name, a character and an identity"),
        (["start"], "not possible now (action phase)"),
        (["enter", "Ann kill Bob"], "who has no “Kill”, only: Reveal"),
        (["enter", "// nothing"], "Nothing to enter"),
        (["enter", "\n" * 1001], "1000 lines at most"),
        (["enter", "\x1b[2JAnn"], "“?[2JAnn”"),
        (["notice", "Zed"], "“zed” is no player"),
        (["notice", "Ann Bob"], "not one player"),
        (["view", "--round", "2"], "no round 2"),
        (["undo", "--steps", "3"], "Cannot undo 3"),
    ],
)
def test_bad_input_gets_one_line_and_leaves_the_game_alone(director, started, words, complaint):
    before = GAME.read_bytes()
    out, err = director(*words, status=2)
    assert (out, err.count("\n")) == ("", 1)
    assert complaint in err
    assert GAME.read_bytes() == before


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16", "gb18030"])
def test_a_sheet_keeps_its_good_lines_from_a_file_or_the_standard_input(
    director, started, monkeypatch, encoding
):
    sheet = "Ann：揭示Bob\r\nCat 加心 Bob\r\n主谋：流言Kay\r\n".encode(encoding)
    Path("行动.txt").write_bytes(sheet)
    out, err = director("enter", "--sheet", "行动.txt", "--lang", "zh", status=2)
    assert out == "1号 Ann：揭示 → 2号 Bob\n主谋：流言 → 7号 Kay\n"
    assert "第2行“Cat 加心 Bob”未被接受：5号 Cat 的角色是病人，没有主动技能。" in err
    monkeypatch.setattr("sys.stdin", io.TextIOWrapper(io.BytesIO(sheet)))
    assert director("enter", status=2).out.count("(no change)") == 2
    assert len(game_file.load(GAME).steps) == 3


def test_a_line_needs_no_quotes_and_an_option_may_come_before_it(director, started):
    assert director("enter", "--lang", "zh", "1", "reveal", "Bob").out == "1号 Ann：揭示 → 2号 Bob\n"


def test_a_card_entered_again_is_not_doubled_and_the_director_is_told_how(director, started):
    director("enter", "Pro Goodwill Bob")
    assert "write it twice" in director("enter", "Pro Goodwill Bob").err


def test_undo_takes_back_whole_steps_and_redo_brings_them_back(director, started):
    before = game_file.load(GAME).steps
    director("enter", "Sac kill Kay", "Ann reveal Bob")
    director("forecast")
    assert "Black wins" in director("execute").out
    assert director("log").out.endswith("Step 5 (round 1, discussion phase):\n  execute\n")
    ended = GAME.read_bytes()
    out, err = director("undo", "--steps", "3")
    assert out == "#16 Sac: Kill #7 Kay\n#1 Ann: Reveal #2 Bob\nforecast\nexecute\n"
    assert "tell the players" in err
    assert game_file.load(GAME).steps == before
    assert director("redo").out + director("redo", "--steps", "2").out == out
    assert GAME.read_bytes() == ended
    director("undo")
    director("enter", "Ann vote Bob")
    assert "Cannot redo 1" in director("redo", status=2).err


def test_announce_repeats_just_what_the_public_verbs_printed(director, started):
    posts = [director("announce").out]
    director("enter", "Ann reveal Bob")
    posts += [director(verb).out for verb in ("forecast", "tally", "execute")]
    director("enter", "Pro Aid Bob")
    assert director("announce").out == posts[-1]
    assert director("announce", "--all").out == "\n".join(posts)


def test_an_execution_that_waits_for_a_choice_says_so_to_the_director_alone(director, started):
    director("enter", "Sac kill Pro")
    director("forecast")
    out, err = director("execute")
    assert "Pro" not in out
    assert "waits for #12 Pro" in err
    assert "waits for #12 Pro" in director("execute", status=2).err


def test_notices_can_be_written_one_file_a_reader(director, started):
    director("notice", "--out", "私信")
    assert len(list(Path("私信").iterdir())) == 19
    assert Path("私信/12.txt").read_text(encoding="utf-8") == director("notice", "pro").out
    assert Path("私信/masterminds.txt").read_text(encoding="utf-8") == director("notice", "主谋").out


def test_a_verbs_help_is_whole_in_chinese(monkeypatch, capsys):
    monkeypatch.setenv("EPIRUS_LANG", "zh")
    with pytest.raises(SystemExit):
        main(["director", "enter", "--help"])
    assert capsys.readouterr().out.startswith("用法：epirus director enter [-h]")


def test_words_lists_the_terms_in_both_languages(director):
    assert "  Mystery Man 神秘人 | 1. Kill 击杀 | 2. Protect 免死\n" in director("words").out
    assert "  银闪 Silver Flash\n" in director("words", "--lang", "zh").out


def test_simulate_answers_with_each_sides_wins_by_cause(director):
    answer = json.loads(director("simulate", "--games", "30", "--seed", "3", "--json").out)
    assert answer["white"] + answer["black"] == sum(answer["causes"].values()) == 30
    assert answer["black"] == answer["causes"]["key_person_died"] + answer["causes"]["protagonists_out"]
    assert answer["white"] == sum(pairing["white"] for pairing in answer["pairings"])
    told = director("simulate", "--games", "4", "--white", "still", "--black", "hunt").out
    assert re.match(r"White still against Black hunt: White won \d of 4, \d+% \(\d+% to \d+%\)\n", told)
    assert "Black: a Key Person died" in told


def test_simulate_is_the_same_in_every_process_and_loads_no_camera_or_window(monkeypatch):
    script = (
        "import sys; from game.cli.main import main;"
        "main(['director', 'simulate', '--games', '25', '--json']);"
        "assert not {'pygame', 'cv2', 'mediapipe', 'game.rules'} & set(sys.modules)"
    )
    answers = set()
    for hash_seed in "12":
        monkeypatch.setenv("PYTHONHASHSEED", hash_seed)
        answers.add(
            subprocess.run([sys.executable, "-c", script], cwd=ROOT, check=True, capture_output=True).stdout
        )
    assert len(answers) == 1
