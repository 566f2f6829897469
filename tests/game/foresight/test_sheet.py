import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from assets.text import LANGUAGES, set_language
from game.foresight.lexicon import LONGEST_LINE, terms
from game.foresight.orders import DIRECTOR_VERBS
from game.foresight.sheet import Sheet
from game.foresight.wording import wording_for
from tests.support.foresight import CAST, SEAT, Game, histories, moments


def plans(game):
    return wording_for(game.state).plans(game.state.turn.orders)


@pytest.mark.parametrize(
    "line",
    [
        "Ann reveal Bob",
        "  ANN :\treveals  bob. ",
        "1 reveal 2",
        "#1 Ann: Reveal #2 Bob  # she is sure",
        "Ann uses skill on Bob",
        "Ann, skill 1, seat 2",
        "7. @Ann Journalist @Bob",
        "- **Ann**: reveal “Bob”",
        '"Ann","reveal","Bob"',
        "Ａｎｎ：揭示Ｂｏｂ。",
        "1号对2号使用技能",
        "1号玩家：选择2号，发动1技能",
        "1号 Ann：揭示 → 2号 Bob",
    ],
)
def test_one_action_may_be_written_in_many_ways(line):
    assert plans(Game().enter(line)) == ["#1 Ann: Reveal #2 Bob"]


@pytest.mark.parametrize(
    "lines",
    [
        ["Pro Aid Bob; Miracle Kay"],
        ["Pro plays Aid on Bob and Miracle on Kay"],
        ["Pro Aid Bob Miracle Kay"],
        ["Pro对Bob使用【主角牌-援手】，对Kay使用【主角牌-奇迹】"],
        ["== Round 1 actions ==", "", "Pro:", "  1. Aid Bob", "  // later", "  2. Miracle Kay"],
        ["【第一轮】", "Pro 友好 Ann", "Pro 改为 援手 Bob、奇迹 Kay"],
    ],
)
def test_two_cards_may_be_written_in_many_ways(lines):
    assert plans(Game().enter(*lines)) == ["#12 Pro: Aid #2 Bob; Miracle #7 Kay"]


@pytest.mark.parametrize(
    ("line", "reason"),
    [
        ("Ann reveal Bobb", "misspelt"),
        ("Ann does not reveal Bob", "misspelt"),
        ("Ann 不想揭示 Bob", "unknown_word"),
        ("Ann reveal 19", "no_such_seat"),
        ("Ann reveal", "shape"),
        ("Ann reveal Bob Cal", "shape"),
        ("Masterminds Murder Bob", "shape"),
        ("Ann Bob", "no_verb"),
        ("reveal Bob", "needs_player"),
        ("cancel", "needs_player"),
        ("Sac skill Bob", "which_skill"),
        ("Ann skill 2 Bob", "no_such_skill"),
        ("Ann cancel", "nothing_to_cancel"),
        ("Ann execute", "unknown_word"),
        ("Ann reveal Bob" + " " * LONGEST_LINE, "too_long"),
    ],
)
def test_a_line_that_cannot_be_read_is_refused_with_its_reason(line, reason):
    assert Game().refusal(line) == reason


def test_a_refused_line_is_refused_whole_and_the_rest_of_the_sheet_stands():
    sheet = Sheet(Game().state)
    receipts = sheet.enter(["Ann reveal Bob", "", "Pro Aid Bob; Murder Kay Idol", "Cal heal Bob"])
    assert [(r.number, r.refusal is None) for r in receipts] == [(1, True), (3, False), (4, True)]
    assert [order.verb for order in sheet.state.turn.orders] == ["reveal", "heal"]


def test_a_mended_sheet_can_be_entered_again_without_doubling_a_card():
    lines = ["Pro Goodwill Bob", "Masterminds Murder Bob Idol", "Ann reveal Cal"]
    assert Game().enter(*lines).enter(*lines).state == Game().enter(*lines).state
    assert len(Game().enter(lines[0], lines[0]).state.turn.orders) == 2


@pytest.mark.parametrize("between", ["", "hello there", "Round 1", "Bbo:", "x" * 2000])
@pytest.mark.parametrize(
    "line", ["Ann reveal Kay", "Ann: reveal Kay", "1 reveal 7", "masterminds Rumour Kay"]
)
def test_a_pasted_message_cannot_act_for_someone_else(between, line):
    sheet = Sheet(Game().state)
    assert sheet.enter(["Cam:", between, line])[-1].refusal
    assert not sheet.state.turn.orders


def test_a_heading_ends_at_a_rule_and_a_mastermind_speaks_for_the_group():
    lines = ["Meg:", "Meg reveal Bob", "masterminds Rumour Kay", "---", "Ann reveal Kay"]
    assert [order.actor for order in Game().enter(*lines).state.turn.orders] == [0, SEAT["Meg"], None]


@pytest.mark.parametrize(
    ("typed", "plain"),
    [
        ("1楼 揭示 3楼", "Ann reveal Cal"),
        ("1L reveal 3L", "Ann reveal Cal"),
        ("一号揭示三号", "Ann reveal Cal"),
        ("十六號對十號使用技能二", "Sac protect Mo"),
        ("16号技能二十八号", "Sac protect Tom"),
        ("一号对二号使用技能", "Ann reveal Bob"),
        ("一号技能二号", "Ann reveal Bob"),
        ("Ann：我揭示Cal", "Ann reveal Cal"),
        ("Pro：我对Bob使用援手，我對我使用奇蹟", "Pro Aid Bob; Miracle Pro"),
        ("Pro 对我使用援手", "Pro Aid Pro"),
        ("Pro: I pass", "Pro pass"),
        ("主謀：謀殺 Bob 醫生", "masterminds Murder Bob Doctor"),
    ],
)
def test_a_forums_ways_of_writing_are_understood(typed, plain):
    sheet = Sheet(Game().state)
    assert sheet.read(typed) == sheet.read(plain)


def test_two_names_may_differ_only_in_their_script():
    sheet = Sheet(Game().set("Ann", name="張三").set("Bob", name="张三").state)
    assert sheet.read("張三揭示张三") == sheet.read("1 reveal 2")


def test_lines_under_a_misspelt_name_do_not_go_to_the_player_above():
    receipts = Sheet(Game().forecast().state).enter(["Ann:", "vote Bob", "Call:", "vote Kay"])
    assert [receipt.refusal is None for receipt in receipts] == [True, False, False]


def test_last_rounds_sheet_is_refused_by_its_heading():
    [receipt] = Sheet(Game().round().state).enter(["Round 1", "Ann reveal Bob"])
    assert receipt.refusal.key == "refusal.other_round"


def test_a_change_replaces_only_its_own_kind_and_a_cancel_only_what_it_names():
    game = Game().enter("Pro Aid Bob; Aid Kay; balance Ann Bob", "Pro cancel Aid Bob")
    assert plans(game) == ["#12 Pro: Aid #7 Kay; Balance #1 Ann, #2 Bob"]
    assert plans(game.enter("Pro change Guide Sam")) == ["#12 Pro: Balance #1 Ann, #2 Bob; Guide #13 Sam"]
    assert plans(game.enter("Pro cancel skill")) == ["#12 Pro: Guide #13 Sam"]
    assert game.refusal("Pro pass") == "pass_or_cancel"
    assert plans(game.enter("Pro change to pass")) == []


def test_one_mastermind_may_change_the_groups_cards_before_the_forecast():
    game = Game().enter("Masterminds Rumour Bob", "Mal heal Bob", "Mal change Unease Kay")
    assert plans(game) == ["#8 Mal: Heal #2 Bob", "Masterminds: Unease #7 Kay"]


def test_a_second_use_of_a_skill_replaces_the_first():
    assert plans(Game().enter("Mal heal Bob", "Mal harm Kay")) == ["#8 Mal: Harm #7 Kay"]


@pytest.mark.parametrize("line", ["Pro choose Aid", "Pro 选择援手", "Pro 重置 援手", "Pro reset Aid"])
def test_a_choice_of_card_is_not_taken_for_playing_it(line):
    game = Game().round("Pro Aid Bob; Miracle Bob", "Sue reset Pro").enter(line)
    assert game["Pro"].played == ("miracle",)


def test_a_player_may_be_named_like_a_card_a_character_or_part_of_another_name():
    game = (
        Game()
        .set("Bob", name="Miracle")
        .set("Kay", name="Doctor")
        .set("Cal", name="小风")
        .set("Cam", name="小风车")
    )
    game.enter("Pro Miracle Miracle; Aid Miracle", "Masterminds Murder Doctor Doctor", "小风车回满小风")
    assert plans(game) == [
        "#4 小风车: Restore #3 小风",
        "#12 Pro: Aid #2 Miracle; Miracle #2 Miracle",
        "Masterminds: Murder #7 Doctor, Doctor",
    ]


def test_a_name_that_is_another_players_seat_is_never_guessed():
    game = Game().set("Bob", name="7")
    assert game.refusal("Ann reveal 7") == "name_or_seat"
    assert plans(game.enter('Ann reveal "7"')) == ["#1 Ann: Reveal #2 7"]
    assert plans(game.enter("Ann reveal seat 7")) == ["#1 Ann: Reveal #7 Kay"]


@settings(max_examples=8)
@given(histories, st.sampled_from(LANGUAGES))
def test_every_order_is_printed_as_a_line_that_enters_it(moves, language):
    set_language(language)
    for before, order, after in moves:
        if order.verb not in DIRECTOR_VERBS:
            [receipt] = Sheet(before).enter([wording_for(before).order(order)])
            assert receipt.meant == (order,)
            assert receipt.after == after or order in before.turn.orders


words = st.sampled_from([*sorted(terms()), *CAST, *["1", "2", "12", "P3", "P7", "3号", ":", ",", ";"] * 20])


@given(moments(), st.lists(st.lists(words | st.text(max_size=3), max_size=7).map(" ".join), max_size=8))
def test_any_text_is_entered_or_refused_in_words(state, lines):
    for receipt in Sheet(state).enter(lines):
        if receipt.refusal:
            assert wording_for(state).message(receipt.refusal).isprintable()
            assert receipt.after == state
        state = receipt.after


@pytest.mark.parametrize(
    "header",
    [
        "Pro 2026/3/5 20:15:33",
        "2026-03-05 20:15:33 Pro(123456789)",
        "【管理员】Pro(123456) 下午 8:15:33",
        "Pro<pro@example.com> 2026/3/5 8:15:33 PM",
        "Pro: 03-05 20:15:33",
        "12号 2026年3月5日 20:15",
        "Pro 20:15",
    ],
)
def test_a_chat_header_says_who_speaks(header):
    assert plans(Game().enter(header, "援手 Bob吧", "追加 奇迹 Kay")) == [
        "#12 Pro: Aid #2 Bob; Miracle #7 Kay"
    ]


def test_the_lines_under_a_strangers_header_go_to_nobody():
    lines = ["Pro 20:15:33", "Aid Bob", "快乐小狗 20:16:01", "Miracle Kay"]
    refusals = [receipt.refusal and receipt.refusal.key for receipt in Sheet(Game().state).enter(lines)]
    assert refusals == [None, "refusal.unknown_word", "refusal.unread_heading"]


def test_a_player_may_keep_still_in_plain_words():
    assert Game().enter("12号这轮不动").state.turn.passed == {SEAT["Pro"]}


@pytest.mark.parametrize(
    ("lines", "voters"),
    [
        (["1、2、3号投7号"], {0, 1, 2}),
        (["1号、2号和Cal都投7号吧"], {0, 1, 2}),
        (["Ann, Bob and Cal vote Kay"], {0, 1, 2}),
        (["1. 2、3号投7号"], {1, 2}),
        (["#1, 2 vote 7"], {0, 1}),
        (["1号、2号投7号"], {0, 1}),
        (["1、5号投7号", "2、6号投7号"], {4, 5}),
        (["Ann,Kay,vote"], {0}),
    ],
)
def test_several_players_may_vote_in_one_line(lines, voters):
    assert Game().do("forecast").enter(*lines).state.turn.votes == dict.fromkeys(voters, SEAT["Kay"])


def test_no_vote_is_cast_for_a_player_who_may_not_be_meant():
    game = Game().do("forecast")
    assert game.refusal("1、2号投7号") == "list_or_seat"
    for lines in (["3,Ann,vote,Kay"], ["Ann:", "Ann、Bob投Kay"]):
        assert Sheet(game.state).enter(lines)[0].refusal


def test_a_change_with_no_name_is_advised_of_its_own_card():
    [receipt] = Sheet(Game().enter("masterminds Rumour Kay").state).enter(["change Miracle 17"])
    assert (receipt.refusal.key, receipt.refusal.values["verb"]) == ("refusal.needs_player", "miracle")
