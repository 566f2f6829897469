from typing import get_args

import pytest

from assets.text import LANGUAGES, set_language
from game.narration import tell_event, tell_moves, tell_player, tell_result, tell_round
from game.rules import EPIRUS_2, HIDDEN_SKILLS, HouseRules, match_from_data
from game.rules.events import EventKind
from tests.support.positions import play, random_match

NAMES = list("ABCDEF")


@pytest.mark.parametrize(
    ("round_", "lines"),
    [
        ("tank guard", ["Tank breaks Guard: B loses 1"]),
        ("gun reflect", ["B's Reflect sends Gun back", "Gun hits: A loses 1"]),
        ("gun gun", ["A's Gun and B's Gun cancel out"]),
        ("gun tank", ["In a clash, Tank outranks A's Gun", "Tank hits: A loses 1"]),
        ("sniper gun", ["Any attack spoils a Sniper: Gun voids A's", "Gun hits: A loses 1"]),
        ("lightning ji", ["Lightning voids B's Jí"]),
        ("gun bagua", ["A beats B in the duel for Bagua", "Gun gets past Bagua: B loses 1"]),
    ],
)
def test_a_round_is_told_with_its_reasons(round_, lines):
    assert tell_round(play(round_, luck=[0, 1]).rounds[0], NAMES[:2]) == lines


def test_targets_are_named_only_in_a_crowd():
    assert tell_moves(play("gun ji").rounds[0], NAMES[:2]) == "A Gun; B Jí"
    crowd = play("gun>2 mirror>0>2 ji").rounds[0]
    assert tell_moves(crowd, NAMES[:3]) == "A Gun at C; B Mirror from A at C; C Jí"


def test_braces_in_a_name_stay_text():
    assert tell_result(play("gun ji", hp=1).state, ["{name}", "B"]) == "{name} wins."


def test_a_win_on_points_is_told_as_one():
    assert "most HP" in tell_result(play("gun ji", house={"round_limit": 1}).state, NAMES)
    assert tell_result(play("gun ji", hp=1, house={"round_limit": 1}).state, NAMES) == "A wins."


@pytest.fixture(scope="module")
def many_rounds():
    house = HouseRules(loans=False, thunder_seals_all=True)
    matches = [
        *(random_match(seed, ("standard", "vampire")[seed % 2], 2 + seed % 5) for seed in range(150)),
        *(random_match(seed, house=house) for seed in range(20)),
        random_match(0, "quick"),
        play("mirror mirror", "soul_hook mirror", "gun ji", hp=[2, 5]),
        play("mirror>1>2 mirror>0>2 ji", "lightning>2 lightning>2 ji", "sniper>2 ji ji", luck=[0, 1, 2]),
        play(*["soul_hook>1 ji gun>0"] * 3, hp=[1, 9, 5]),
    ]
    return [played for match in matches for played in match.rounds]


@pytest.mark.parametrize("language", LANGUAGES)
def test_everything_that_can_happen_has_words(many_rounds, language):
    set_language(language)
    events = {event for played in many_rounds for event in played.events}
    assert {event.kind for event in events} == set(get_args(EventKind))
    assert {event.skill for event in events if event.kind == "hidden"} == set(HIDDEN_SKILLS)
    told = [tell_event(event, NAMES, EPIRUS_2) for event in events]
    told += [tell_player(played.after, 0, NAMES) for played in many_rounds]
    assert all(line and "{" not in line and "None" not in line for line in told)


def test_among_three_or_more_a_blow_names_who_sent_it():
    players = [{"name": name, "ji": 1} for name in ("Ann", "Bo", "Cy", "Di")]
    match = match_from_data({"players": players, "rounds": [["gun>2", "gun>3", "ji", "guard"]]})
    told = tell_round(match.rounds[0], match.names)
    assert {"Gun from Ann hits: Cy loses 1", "Di's Guard stops Gun from Bo"} <= set(told)
