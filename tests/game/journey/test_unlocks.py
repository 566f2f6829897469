from dataclasses import replace

from game.cast import CAST, character_by_name
from game.journey.chapters import CHAPTERS, Star
from game.journey.progress import MOST_STARS, ChapterRecord, Progress, with_progress
from game.journey.unlocks import dressed_as, locked_characters, opened_between, stars_for_song, stars_of
from game.storage.profiles import Profile, add_profile


def having_won(count):
    chapters = {chapter.place: ChapterRecord(tuple(Star)) for chapter in CHAPTERS[:count]}
    return with_progress(Profile("Bo"), Progress(chapters=chapters))


def test_stars_open_the_cast_one_by_one():
    by_name = character_by_name("Bo")
    assert set(CAST) - set(locked_characters(having_won(0))) == {
        "yanyan", "doudou", "taotao", "xiaoyu", "afei", by_name,
    }  # fmt: skip
    assert "lin" in locked_characters(having_won(2))
    assert "lin" not in locked_characters(having_won(3))
    assert not locked_characters(having_won(9))


def test_whoever_a_player_has_been_stays_open():
    profile = dressed_as(replace(having_won(0), character="yun"), "doudou")
    assert profile.character == "doudou"
    assert "yun" not in locked_characters(dressed_as(profile, "afei"))


def test_a_guest_shares_the_best_players_stars():
    assert stars_of(None) == 0
    add_profile(having_won(2))
    assert stars_of(None) == 6


def test_progress_from_a_newer_game_has_no_stars_and_is_left_alone():
    profile = replace(Profile("Bo").with_progress("journey", {"version": 99}), character="yun")
    assert stars_of(profile) == 0
    assert dressed_as(profile, "lin").progress["journey"] == {"version": 99}


def test_every_song_can_be_opened():
    assert [stars_for_song(index) for index in (0, 3, 4, 12)] == [0, 0, 2, 0]
    assert opened_between(2, 6) == (("tiedan", "kai"), 1)
    assert opened_between(0, MOST_STARS)[1] == 8
