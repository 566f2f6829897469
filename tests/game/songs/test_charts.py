import json
from pathlib import Path
from random import Random

import pytest

from assets.errors import UserError
from game.rules import EPIRUS_2, RULE_SETS
from game.songs.practice import BARS, practice_sets, practice_song
from game.songs.records import Records, records_of, with_score
from game.songs.shelf import find_song, is_open, own_song, shipped_songs
from game.storage.charts import MOST_ROUNDS, Chart, read_chart
from game.storage.profiles import Profile
from game.ui.audio.tunes import tunes
from vision.gestures import SKILLS, THROWS

SAMPLES = Path(__file__).parents[2] / "released" / "samples"


def written(tmp_path, content, encoding="utf-8"):
    path = tmp_path / "my song.json"
    path.write_bytes((content if isinstance(content, str) else json.dumps(content)).encode(encoding))
    return path


def test_the_twelve_songs_climb_from_three_gestures_at_80_to_all_30_at_140():
    charts = [song.chart for song in shipped_songs()]
    tempos, sizes = [chart.bpm for chart in charts], [len(chart.gestures) for chart in charts]
    assert (len(charts), tempos[0], sizes[0], tempos[-1]) == (12, 80, 3, 140)
    assert tempos == sorted(set(tempos)) and sizes == sorted(set(sizes))
    assert set(charts[-1].gestures) == set(SKILLS) and all(85 < chart.seconds < 95 for chart in charts)
    assert len({chart.tune for chart in charts}) == 12
    assert [tunes()[chart.tune].bpm for chart in charts] == tempos


def test_the_frozen_chart_and_scores_open_whole():
    parts = (("ji", "gun", "none", "rock"), ("ji", "guard", "laser_sword", "paper"))
    chart = read_chart(SAMPLES / "chart-v1.json")
    assert chart == Chart("三班的歌", 96, "lanterns", parts)
    assert own_song(chart, SAMPLES).id == "own:14ec4f0d15f73abb"
    scores = json.loads((SAMPLES / "song-scores-v1.json").read_bytes())
    records = records_of(Profile("Ann", progress={"songs": scores}))
    assert (records.best("kite", "camera"), records.best("kite", "keys")) == (6710, None)


def test_a_chart_as_people_type_it(tmp_path):
    typed = "｛“Title”： “  我的  歌 ”，\r\n"
    typed += "“BPM”：“９０ bpm”，'tune': 'Dragon Boat', “rounds”：【“ジ”、“小波”、null，】｝"
    assert read_chart(written(tmp_path, typed, "utf-8-sig")) == Chart(
        "我的 歌", 90, "dragon_boat", (("ji", "gun", "none"),)
    )
    assert read_chart(written(tmp_path, {"bpm": 100, "rounds": [["ji"]]})).title == "my song"


@pytest.mark.parametrize(
    ("change", "cause"),
    [
        ({"rounds": ["ji"] * (MOST_ROUNDS + 1)}, "at most 400"),
        ({"rounds": [["ji", "gun", "guard"]]}, "one or two players"),
        ({"rounds": [["ji", "none"]]}, "nothing but rests"),
        ({"rounds": ["ji", "gnu"]}, "round 2"),
        ({"tune": "jingle"}, "dragon_boat, fireworks"),
        ({"title": "a" * 41}, "40"),
        ({"bpm": 200}, "160"),
        ({"version": 2}, "Update the game"),
    ],
)
def test_a_bad_chart_is_refused_with_its_cause(tmp_path, change, cause):
    with pytest.raises(UserError, match=cause):
        read_chart(written(tmp_path, {"bpm": 100, "rounds": ["ji"]} | change))


def test_a_song_is_found_by_its_id_or_either_title():
    assert {find_song(typed).id for typed in ("Dragon-Boat", "dragon boat", "賽龍舟")} == {"dragon_boat"}
    with pytest.raises(UserError, match="Did you mean “lanterns”"):
        find_song("lantern")


def test_stars_or_a_good_rank_open_a_song_and_a_best_score_only_rises():
    def open_songs(stars, **scores):
        return sum(is_open(song, stars, Records(keys=scores)) for song in shipped_songs())

    assert [open_songs(0), open_songs(0, kite=6499), open_songs(0, kite=6500), open_songs(33)] == [
        4,
        4,
        5,
        12,
    ]
    profile = with_score(with_score(Profile("Ann"), "kite", "camera", 7000), "kite", "camera", 10)
    assert records_of(profile).camera == {"kite": 7000}


def test_the_practice_song_works_on_what_the_stored_mastery_says_is_missed():
    mastery = dict.fromkeys(SKILLS[:20], 0.9) | {"tank": 0.05, "mine": 0.2}
    [first], [second] = (practice_song(SKILLS, mastery, EPIRUS_2, Random(n)).chart.parts for n in range(2))
    assert first != second and len(first) == BARS
    assert min(first.count("tank"), first.count("mine")) > max(first.count(name) for name in SKILLS[6:20])
    assert len({name for name in first if mastery.get(name, 0) < 0.9} - {"none"}) == 5


def test_every_rule_set_and_the_throws_can_be_practised():
    for rules in RULE_SETS.values():
        sets = practice_sets(rules, Profile("Ann"))
        assert set(sets["all"]) == set(rules.gestures(rules.skills)) and sets["throws"] == THROWS
    newcomer = practice_song(practice_sets(EPIRUS_2, Profile(""))["all"], {}, EPIRUS_2, Random(0))
    assert {"ji", "gun", "guard"} < set(newcomer.chart.gestures)
