import pygame

from assets.text import text
from game.storage.matches import matches_folder, save_match
from game.ui.replay.history import PAGE, HistoryScene
from game.ui.replay.watch import WatchScene
from tests.support.saved_matches import DUEL, brawl, computer, keep, match_of, person
from tests.support.screens import Driver, in_every_look


def loaded(game):
    game.until(lambda: not game.shows(text("history.loading")))


def figure(game, name):
    texts = game.texts()
    return int(texts[texts.index(text(f"history.figure.{name}")) + 1])


@in_every_look
def test_an_empty_history_says_so(look):
    with Driver(HistoryScene, **look) as game:
        loaded(game)
        assert game.shows(text("history.empty"))
        game.check("history-empty")


@in_every_look
def test_a_profile_has_its_own_record(look):
    crowd = brawl(*(person(f"Somebody with a long name {number}") for number in range(6)))
    keep(*[match_of()] * 5, crowd, match_of(person("小风"), person("Mei")), match_of(rounds=DUEL[:1]))
    (matches_folder() / "damaged.json").write_text("{")
    with Driver(HistoryScene, **look) as game:
        loaded(game)
        assert figure(game, "matches") == 8
        assert game.shows(text("history.score", won=5, lost=1))
        game.check("history")
        game.press("left", "right")
        assert [figure(game, name) for name in ("won", "lost", "drawn", "unfinished")] == [5, 1, 0, 1]
        game.check("history-profile")


def test_enter_replays_the_newest_match():
    keep(match_of(), match_of(person("Newest"), computer("easy")))
    with Driver(HistoryScene) as game:
        loaded(game)
        game.press("return")
        assert isinstance(game.scene, WatchScene) and game.shows("Newest")


def test_pages_turn_by_wheel_and_by_the_pager():
    keep(match_of(person("Oldest"), computer("easy")), *[match_of()] * PAGE)
    with Driver(HistoryScene) as game:
        loaded(game)
        game.send(pygame.MOUSEWHEEL, y=-3)
        assert game.shows("Oldest vs CPU (Easy)")
        game.press("page up", *["down"] * PAGE)
        for shown in (True, False):
            game.press("right")
            assert game.shows("Oldest vs CPU (Easy)") == shown


def test_a_dropped_file_is_replayed_or_its_fault_is_told(tmp_path):
    path = tmp_path / "from a friend.json"
    path.write_text('{"rounds": [["ji", "gnu"]]}')
    with Driver(HistoryScene) as game:
        game.send(pygame.DROPFILE, file=str(path))
        assert game.shows("gnu")
        save_match(path, match_of())
        game.send(pygame.DROPFILE, file=str(path))
        assert isinstance(game.scene, WatchScene)
