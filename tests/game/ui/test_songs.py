"""The shelf, a song at the camera and by keys, and its result."""

import json
from dataclasses import replace

import pygame
import pytest

from assets.text import text
from game.measuring.trials import find_material
from game.play.combo import Grade
from game.songs.records import records_of, with_score
from game.storage.charts import charts_folder
from game.storage.profiles import create_profile, load_profile, update_profile
from game.ui.audio.mixing import Bus
from game.ui.learn.dojo import DojoScene
from game.ui.songs.result import SongResultScene
from game.ui.songs.scene import SongScene
from game.ui.songs.shelf import ShelfScene
from tests.support.songs import MusicRoom, editor_of, song_of
from training.reports import reported_examples

in_both_languages = pytest.mark.parametrize("language", ["en", "zh"])


@pytest.fixture
def room(monkeypatch):
    monkeypatch.setattr("game.songs.learning.TAKES", 1)

    def open_room(song, *names, keys=False, **look):
        editors = [editor_of(create_profile(name) if name else None) for name in names or [None]]
        return MusicRoom(monkeypatch, lambda app: SongScene(app, song, editors, keys=keys), **look)

    return open_room


def stored(game, name):
    for result in game.scene.results:
        result.editor.flush()
    return load_profile(name)


@in_both_languages
def test_a_song_at_the_camera_is_judged_kept_and_reported(room, language, tmp_path, monkeypatch):
    monkeypatch.setattr("game.ui.menu.report.checks_beside_the_game", list)
    with room(song_of("ji gun none guard gun"), "Ann", language=language) as game:
        game.pupil.makes = {"gun": "reflect"}
        game.begin()
        game.check("song-count-in")
        game.reach(1.85)
        assert game.shows(text("songs.grade.miss"))
        game.check("song")
        assert {part.bus for part in game.sound.performed} == {Bus.MUSIC, Bus.EFFECTS}
        game.play_on()
        game.wait(1, step=1)
        assert game.shows("2 / 4") and game.shows(text("songs.read.as_asked", share=0.5, count=2, of=4))
        game.check("song-result")
        ann = stored(game, "Ann")
        assert sorted(ann.samples) == ["guard", "ji"] and ann.mastery["gun"] < 0.2 < ann.mastery["guard"]
        assert 3500 <= records_of(ann).best("own:test", "camera") <= 5000
        game.click(text("songs.result.report"))
        game.check("song-report")
        game.click(text("report.with"))
        game.send(pygame.DROPFILE, file=str(tmp_path))
        game.until((report := tmp_path / "epirus-report.json").exists)
    assert [trial.meant for trial in find_material([report]).reported] == ["ji", "gun", "guard", "gun"]
    assert len(reported_examples([report])) == 2


@in_both_languages
def test_two_at_a_camera_are_judged_apart(room, language):
    with room(song_of("ji gun guard"), "Ann", "王小明", language=language) as game:
        game.pupil.makes = {(1, "gun"): "none"}
        game.begin()
        game.reach(1.85)
        game.check("song-duet")
        game.play_on()
        game.wait(1, step=1)
        assert [result.tally.hits for result in game.scene.results] == [3, 2]
        game.check("song-duet-result")
        assert "gun" in stored(game, "Ann").samples and "gun" not in stored(game, "王小明").samples


@in_both_languages
def test_by_keys_each_gesture_is_judged_for_what_it_was_and_when(room, language):
    with room(song_of("ji tank gun guard guard reflect"), "Ann", keys=True, language=language) as game:
        game.begin()
        game.type_bar(0, "a")
        game.type_bar(1, "qs", late=0.1)
        game.reach(1.8)
        game.check("song-keys")
        game.type_bar(2, "s", late=0.25, claps="")
        game.type_bar(3, "ds")
        game.type_bar(4, "d", late=0.45)
        game.play_on()
        game.wait(1, step=1)
        [result] = game.scene.results
        grades = [each.grade for each in result.tally.judgements]
        assert grades == [Grade.PERFECT, Grade.GOOD, Grade.LATE, None, None, None]
        assert (result.tally.score, result.tally.best_combo) == ((100 + 94 + 70) * 100 // 6, 3)
        game.check("song-keys-result")
        ann = stored(game, "Ann")
        assert (records_of(ann).keys, records_of(ann).camera, ann.mastery) == ({"own:test": 4400}, {}, {})
        game.click(text("songs.result.practise"))
        assert game.begin().song.chart.gestures[0] in ("guard", "reflect", "ji", "tank", "gun")


def test_two_by_keys_play_their_own_parts(room):
    with room(song_of("ji none tank", "gun guard none"), None, None, keys=True) as game:
        game.begin()
        game.type_bar(0, "aj")
        game.reach(0.8)
        game.check("song-keys-duet")
        game.type_bar(1, "k")
        game.play_on()
        assert [(each.tally.hits, each.tally.of) for each in game.scene.results] == [(1, 2), (2, 2)]


@pytest.mark.parametrize("cause", ["escape", "walking away", "sleep"])
def test_a_song_that_is_interrupted_goes_on_at_the_same_bar_and_loses_none(room, cause):
    with room(song_of("ji gun guard")) as game:
        performance = game.begin()
        game.reach(1.3)
        if cause == "escape":
            game.press("escape")
            game.check("song-paused")
        game.pupil.here = cause != "walking away"
        game.wait(30, step=30 if cause == "sleep" else 1)
        assert not performance.running and game.sound.scheduled == []
        game.pupil.here = True
        if game.scene.paused:
            game.click(text("learn.go_on"))
        game.play_on()
        [result] = game.scene.results
        assert [each.reading.gesture for each in result.tally.judgements] == ["ji", "gun", "guard"]


def test_a_song_that_is_stopped_keeps_what_was_learnt_and_no_score(room):
    with room(song_of("ji gun guard"), "Ann") as game:
        game.begin()
        game.reach(1.1)
        game.press("escape", "escape")
        assert isinstance(game.scene, SongResultScene) and game.shows("Stopped")
        ann = stored(game, "Ann")
        assert (list(ann.samples), records_of(ann).camera) == (["ji"], {})


def test_what_a_video_never_reaches_is_missed(room, monkeypatch):
    with room(song_of("ji gun guard")) as game:
        performance = game.begin()
        game.reach(1.1)
        game.pupil.ended = True
        monkeypatch.setattr(type(game.pupil), "frame", None)
        game.play_on(limit=1)
        assert [(tally.hits, tally.of, tally.rank) for tally in performance.tallies] == [(1, 3, "D")]


@in_both_languages
def test_the_shelf_opens_from_the_dojo_and_shows_ranks_and_locks(monkeypatch, language):
    create_profile("Ann")
    update_profile(
        "Ann", lambda ann: with_score(replace(ann, mastery={"mine": 0.1}), "first_steps", "camera", 9600)
    )
    with MusicRoom(monkeypatch, lambda app: DojoScene(app, load_profile("Ann")), language=language) as game:
        game.check("dojo-songs")
        game.click(text("menu.songs.label"))
        assert game.shows("S") and game.sound.tune == "recess"
        game.click(text("songs.title.all_thirty"))
        game.click(text("songs.title.all_thirty"))
        assert isinstance(game.scene, ShelfScene) and not game.widget(text("songs.play")).enabled
        game.check("shelf")
        game.click(text("songs.title.practice"))
        game.click(text("songs.who.second"))
        game.check("shelf-practice")
        game.click(text("songs.play"))
        performance = game.begin()
        assert "mine" in performance.song.chart.gestures
        assert [performer.editor.profile.name for performer in performance.performers] == ["", "Ann"]


def test_a_guest_on_the_shelf_can_take_a_name_and_keys_stay_chosen(monkeypatch):
    with MusicRoom(monkeypatch, ShelfScene, plugged_in=False) as game:
        game.click(text("setup.new_profile"))
        game.type("小明")
        game.press("return")
        game.click("Play")
        game.click(text("menu.no_camera.keys"))
        [performer] = game.begin().performers
        assert (performer.controls, performer.editor.profile.name) == ("keys", "小明")
        game.press("escape", "escape")
        assert game.widget("Play by").value == "keys"


def test_a_chart_that_is_dropped_on_the_shelf_is_kept_once_until_it_is_removed(monkeypatch, tmp_path):
    good, bad = tmp_path / "我的歌.json", tmp_path / "bad.json"
    good.write_text(json.dumps({"bpm": 90, "rounds": ["ji", "gun"]}))
    bad.write_text(json.dumps({"bpm": 90, "rounds": ["ji", "gnu"]}))
    with MusicRoom(monkeypatch, ShelfScene) as game:
        for path in (good, good, bad):
            game.send(pygame.DROPFILE, file=str(path))
        assert game.shows("gnu") and game.shows("我的歌")
        assert [path.name for path in charts_folder().glob("*.json")] == [good.name]
        game.click("Remove this chart")
        game.click("Delete")
        assert not game.shows("我的歌") and not list(charts_folder().glob("*.json")) and good.exists()
