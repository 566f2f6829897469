"""Changes to stored files, from two copies of the game and on a disk that is really full."""

from concurrent.futures import ThreadPoolExecutor

import pygame
import pytest
from msgspec import Struct

from assets.errors import UserError
from game.journey.player import JourneyPlayer
from game.storage import unsaved
from game.storage.history import history
from game.storage.matches import unfinished
from game.storage.profiles import create_profile, profile_names
from game.storage.settings import load_settings
from game.storage.stored import change_stored, read_stored
from game.ui.toolkit import running
from game.ui.toolkit.running import warn_of_unsaved
from game.ui.toolkit.scene import Scene
from game.ui.toolkit.unsaved_badge import RETRY_SECONDS
from tests.support.playing import Table
from tests.support.screens import Driver, in_every_look


class Tally(Struct):
    marks: tuple[int, ...] = ()


def mark(path, number):
    def adding(tally):
        if number in tally.marks:
            raise UserError("club.over")
        return Tally((*tally.marks, number))

    return change_stored(path, Tally, 1, adding, "scores", default=Tally()).marks


def test_changes_made_at_once_are_all_stored(home, monkeypatch):
    monkeypatch.setattr("game.storage.locks.BRIEF_WAIT_S", 60)
    with ThreadPoolExecutor(4) as pool:
        list(pool.map(lambda number: mark(home / "tally.json", number), range(12)))
    assert sorted(read_stored(home / "tally.json", Tally, 1).marks) == list(range(12))


def test_a_full_disk_keeps_changes_in_order_and_merges_them_with_anothers(home, disk):
    path = home / "tally.json"
    mark(path, 1)
    disk.fill()
    assert (mark(path, 2), mark(path, 3), mark(path, 4)) == ((1, 2), (1, 2, 3), (1, 2, 3, 4))
    assert read_stored(path, Tally, 1).marks == (1, 2, 3, 4) and "2" not in path.read_text()
    with pytest.raises(UserError):
        mark(path, 3)
    assert not unsaved.retry() and "No space left" in unsaved.summary()
    disk.free()
    path.write_text('{"marks": [1, 9, 3]}')
    assert unsaved.retry() and read_stored(path, Tally, 1).marks == (1, 9, 3, 2, 4)


def test_a_match_that_ends_on_a_full_disk_reaches_the_history(disk):
    table = Table("keys,keys")
    table.play("ji", "ji")
    table.live.saver.writer.flush()
    disk.fill()
    table.play("ji", "ji")
    table.series.close()
    assert (unsaved.names(), history(), unfinished()) == ("match", [], [])
    disk.free()
    assert unsaved.retry() and [each.rounds for each in history()] == [2] and not unfinished()


@pytest.mark.parametrize("stored_before", [False, True])
def test_the_journey_keeps_what_was_earned_on_a_full_disk(disk, stored_before):
    if stored_before:
        create_profile("Ann")
    disk.fill()
    first = JourneyPlayer("Ann")
    first.learn("rod")
    assert not first.editor.saved
    again = JourneyPlayer("Ann")
    again.learn("mine")
    assert not again.editor.saved and again.progress.learnt == ("rod", "mine")
    disk.free()
    assert unsaved.retry() and JourneyPlayer("Ann").progress.learnt == ("rod", "mine")
    assert profile_names() == ["Ann"]


def test_the_window_shows_what_is_unsaved_and_tries_again_by_itself(disk):
    with Driver(Scene) as game:
        disk.fill()
        game.app.change_settings(volume=10)
        game.wait(2 * RETRY_SECONDS, step=1)
        assert game.shows("Not saved: settings")
        disk.free()
        game.until(lambda: game.wait(RETRY_SECONDS, step=1) or game.shows("Everything has been saved"))
        assert load_settings().volume == 10 and not game.shows("Not saved")


@in_every_look
def test_quitting_warns_of_what_is_unsaved(home, look):
    home.write_text("in the way")
    with Driver(**look) as game:
        mark(home / "tally.json", 1)
        warn_of_unsaved(game.app)
        game.press("escape", "return")
        game.check("unsaved")
        home.unlink()
        game.press("return")
        assert game.scene is None and read_stored(home / "tally.json", Tally, 1).marks == (1,)


def test_closing_the_window_does_not_skip_the_warning(home, monkeypatch):
    def closed_at_once(app):
        mark(home / "tally.json", 1)
        pygame.event.post(pygame.Event(pygame.WINDOWCLOSE))
        pygame.event.post(pygame.Event(pygame.QUIT))
        return Scene(app)

    home.write_text("in the way")
    monkeypatch.setattr(running, "has_display", lambda: True)
    monkeypatch.setattr(running.UnsavedScene, "draw", lambda *_: home.unlink() or unsaved.retry())
    running.run_scene(closed_at_once)
    assert read_stored(home / "tally.json", Tally, 1).marks == (1,)
