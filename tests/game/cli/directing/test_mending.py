from pathlib import Path

import pytest

from game.foresight import game_file
from game.foresight.wording import wording_for
from tests.support.foresight import GAME, SEAT

pytestmark = pytest.mark.usefixtures("started")


@pytest.fixture
def sheet(director):
    def enter(content, *options, name="sheet.txt", status=0):
        Path(name).write_text(content, encoding="utf-8")
        return director("enter", "--sheet", name, *options, status=status)

    return enter


def state():
    return game_file.load(GAME).state


def handed_in():
    return wording_for(state()).plans(state().turn.orders)


def test_a_replaced_sheet_leaves_the_right_card_and_what_others_entered(director, sheet):
    sheet("Pro Aid Bob\nAnn reveal Kay")
    sheet("Sac kill Tom", name="other.txt")
    assert "Struck: #12 Pro: Aid #2 Bob" in sheet("Pro Aid Kay\nAnn reveal Kay", "--replace").err
    assert handed_in() == ["#1 Ann: Reveal #7 Kay", "#12 Pro: Aid #7 Kay", "#16 Sac: Kill #18 Tom"]
    sheet("Pro Miracle Kay", "--replace")
    assert handed_in() == ["#12 Pro: Miracle #7 Kay", "#16 Sac: Kill #18 Tom"]
    assert "Struck: #12 Pro: Aid #7 Kay" in director("log").out
    director("undo", "--steps", "2")
    assert "#12 Pro: Aid #2 Bob" in handed_in()


def test_a_sheet_entered_again_without_replace_says_what_still_stands(sheet):
    sheet("Pro Aid Bob")
    assert "--replace" in sheet("Pro Aid Kay").err


def test_a_line_mended_by_hand_and_then_on_the_sheet_counts_once(director, sheet):
    sheet("Ann reveal Kay\nPro Adi Bob", status=2)
    director("enter", "Pro Aid Bob")
    sheet("Ann reveal Kay\nPro Aid Bob", "--replace")
    assert handed_in() == ["#1 Ann: Reveal #7 Kay", "#12 Pro: Aid #2 Bob"]


def test_a_corrected_vote_does_not_use_up_the_one_change(director, sheet):
    sheet("Pro Aid Bob")
    director("forecast")
    sheet("Ann vote Bob\nCal vote Bob")
    director("enter", "Cal vote Tom")
    sheet("Ann vote Kay\nCal vote Kay", "--replace")
    assert state().turn.votes == {SEAT["Ann"]: SEAT["Kay"], SEAT["Cal"]: SEAT["Tom"]}
    assert state().turn.revoted == {SEAT["Cal"]}
    assert handed_in() == ["#12 Pro: Aid #2 Bob"]


def test_striking_a_line_brings_back_what_it_changed(director):
    director("enter", "Pro Aid Bob", "Pro change Miracle Kay", "Ann reveal Bob")
    director("strike", "12号 改为 奇迹 7号")
    assert handed_in() == ["#1 Ann: Reveal #2 Bob", "#12 Pro: Aid #2 Bob"]
    assert "No such line" in director("strike", "Ann", "reveal", "Kay", status=2).err


def test_a_line_on_which_a_later_one_rests_is_not_struck(director):
    director("enter", "Pro Aid Bob", "Pro cancel Aid")
    before = GAME.read_bytes()
    assert "the later “#12 Pro: Cancel Aid”" in director("strike", "Pro Aid Bob", status=2).err
    assert GAME.read_bytes() == before


def test_a_message_from_one_player_acts_for_nobody_else(director, sheet):
    sheet("我揭示Kay\n---\nSac:\nkill Tom\nSac kill Tom", "--from", "Ann", status=2)
    assert handed_in() == ["#1 Ann: Reveal #7 Kay"]


@pytest.mark.parametrize(("lines", "status"), [(999, 0), (1000, 0), (1001, 2)])
def test_a_sheet_may_have_a_thousand_lines(sheet, lines, status):
    assert ("1000 lines at most" in sheet("Ann pass\n" * lines, status=status).err) == bool(status)


def test_a_closed_standard_input_is_nothing_to_enter(director, monkeypatch):
    monkeypatch.setattr("sys.stdin", None)
    assert "Nothing to enter" in director("enter", status=2).err


def test_a_sheet_in_another_encoding_can_be_named(director):
    Path("sheet.txt").write_bytes("Sac 擊殺 Tom".encode("big5"))
    assert "--encoding" in director("enter", "--sheet", "sheet.txt", status=2).err
    assert director("enter", "--sheet", "sheet.txt", "--encoding", "big5") == ("#16 Sac: Kill #18 Tom\n", "")


def test_notices_replace_earlier_notices_and_nothing_else(director):
    director("notice", "--out", "out", "--lang", "zh")
    director("notice", "--out", "out")
    Path("out/07.txt").write_text("my homework")
    Path("out/01.txt").unlink()
    assert "07.txt already exists" in director("notice", "--out", "out", status=2).err
    assert Path("out/07.txt").read_text() == "my homework"
    assert not Path("out/01.txt").exists()
