import re
from string import Formatter

import pytest

from assets.text import LANGUAGES, catalogue, set_language
from game.foresight.overview import history, overview
from game.foresight.reports import announcement, player_notice
from game.foresight.views import player_view, public_view
from tests.support.foresight import CAST, SEAT, Game

AREAS = ("foresight", "foresight_terms", "director")


def notice(game, name):
    return player_notice(public_view(game.state), player_view(game.state, SEAT[name]))


def test_only_protagonist_someones_and_masterminds_learn_their_identity_at_the_deal():
    game = Game()
    knowing = {name for name in CAST if "Identity: not known" not in notice(game, name)}
    assert knowing == {"Pro", "Sam", "Sid", "Sue", "Mal", "Meg", "Mo"}


def test_the_masterminds_table_hides_the_characters_and_which_hero_is_the_protagonist():
    told = notice(Game(), "Mo")
    assert "  Protagonist: #12 Pro, #13 Sam, #14 Sid, #15 Sue\n" in told
    assert "  Key Person: #7 Kay\n" in told
    assert not re.search("Scholar|Nurse|Doctor", told)


def test_the_masterminds_table_does_not_give_the_outsider_away():
    assert "  Friend: #2 Bob\n" in notice(Game(Bob="outsider"), "Mal")


def test_a_notice_tells_hearts_skills_cards_and_what_was_handed_in():
    game = Game().round("Pro Aid Bob; balance Ann Bob").enter("Pro Miracle Kay")
    assert notice(game, "Pro").splitlines() == [
        "[Private to #12 Pro: round 2, action phase]",
        "Character: Nurse",
        "Identity: Protagonist",
        "Hearts: 2 of 3",
        "Skill 1, Balance (costs 2): of two players, the one with more hearts loses 1 and the other gains 1.",
        "Your cards, two a round: Goodwill, Interfere, Aid (2 left), Miracle (2 left), Guide (1 left)",
        "Handed in: Miracle #7 Kay",
    ]


def test_a_waiting_choice_shows_to_its_chooser_alone():
    tallied = Game().forecast("Sac kill Pro").do("tally")
    before = {name: notice(tallied, name) for name in CAST}
    tallied.do("execute")
    assert [name for name in CAST if notice(tallied, name) != before[name]] == ["Pro"]
    assert "becomes a Protagonist: #13 Sam, #14 Sid, #15 Sue." in notice(tallied, "Pro")


def test_a_forecast_tells_nobody_what_an_investigation_would_find():
    assert "Cal" not in notice(Game({"heresy": "Cal"}).forecast("Dee investigate Heresy"), "Dee")


def test_the_chinese_forecast_has_the_five_headings_of_the_rule_book():
    game = (
        Game().alter(leader=SEAT["Bob"]).set("Mo", imprisoned=True).forecast("Sac kill Kay", "Ann reveal Mal")
    )
    set_language("zh")
    assert announcement(public_view(game.state), game.state.journal[-1:]).splitlines()[1:] == [
        "【当轮领队】2号 Bob",
        "【监禁名单】10号 Mo",
        "【死亡预知】7号 Kay",
        "【揭示预知】8号 Mal",
        "【胜负预知】黑方获胜",
    ]


def test_the_director_sees_why_each_thing_happened():
    game = Game({"breakdown": "Kay"}).round("Masterminds Rumour Kay", then=["Pro Miracle Kay"])
    assert history(game.state, 1) in overview(game.state)
    assert [line.strip() for line in history(game.state, 1).splitlines() if "Kay" in line][-4:] == [
        "#12 Pro: Miracle #7 Kay > #7 Kay cannot die this round.",
        "Masterminds: Rumour #7 Kay > #7 Kay, hearts 4 to 0.",
        "Breakdown is triggered: its culprit, #7 Kay, has no hearts.",
        "Breakdown > no effect: #7 Kay cannot die this round.",
    ]


@pytest.mark.parametrize("language", LANGUAGES)
@pytest.mark.parametrize(
    "name", ["{player}", "{0.__class__}", "%s %(x)s", "[b]x[/b]", "<i>$HOME</i>", "\\1\\n"]
)
def test_a_name_stays_text_everywhere(name, language):
    game = Game().set("Bob", name=name).round("1 reveal 2", "16 kill 2", then=["1 vote 2"]).enter("2 choose")
    set_language(language)
    public = public_view(game.state)
    assert announcement(public, public.announcements).count(name) == 7
    for shown in (notice(game, "Bob"), notice(game, "Mal"), overview(game.state)):
        assert name in shown


@pytest.mark.parametrize("area", AREAS)
def test_both_languages_have_the_same_messages_with_the_same_blanks(area):
    def blanks(language):
        entries = {key: entry for key, entry in catalogue(language, area).items() if ".also." not in key}
        return {
            key: {field for _, field, _, _ in Formatter().parse(e) if field} for key, e in entries.items()
        }

    assert blanks("en") == blanks("zh")


@pytest.mark.parametrize(("language", "code_page"), [("en", "cp1252"), ("zh", "gbk")])
def test_every_text_survives_a_windows_pipe(language, code_page):
    said = "".join(e for area in AREAS for key, e in catalogue(language, area).items() if ".also." not in key)
    assert said.encode(code_page, "replace").decode(code_page) == said
