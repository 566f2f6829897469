import csv
from itertools import combinations, pairwise

import pygame
import pytest

from assets.text import text
from game.club import changes
from game.club.organiser import Organiser
from game.storage import unsaved
from game.storage.history import history, records
from game.storage.matches import unfinished
from game.storage.profiles import LONGEST_NAME, create_profile
from game.storage.tournaments import stored_tournaments
from game.ui.club.board import BoardScene
from game.ui.club.entrants import EntrantsScene
from tests.support.hall import Hall

NAMES = ["Ada", "Bo", "Cy", "Di", "Ed", "Flo", "Gus", "小梅"]
"""The earlier always beats the later."""


def open_tab(game):
    game.choose("menu.versus.label", "setup.tab.tournament.label")
    game.until(lambda: not game.scene.loading)


def draw_up(game, form, names):
    open_tab(game)
    game.choose(f"club.format.{form}.label", "club.new.players", "club.list.title")
    game.paste("\r\n".join(["No.\tName\tClass", *(f"{n}\t{name}\t3b" for n, name in enumerate(names))]))
    game.check("club-typing")
    game.choose("ui.ok")
    game.check("club-paste")
    game.choose("club.list.add")
    game.until(lambda: isinstance(game.scene, EntrantsScene))
    game.check("club-entrants")
    game.choose("setup.done")
    game.click(text("setup.field.mode"))
    game.check("club-new")
    game.choose("club.new.draw")
    game.until(lambda: not game.scene.loading)


def reopen(game):
    open_tab(game)
    game.check("club-tab")
    game.choose("club.house.label")
    game.until(lambda: not game.scene.loading)
    game.check("club-house")
    game.click(tournament().name)
    game.wait(0.1)


def tournament():
    [only] = stored_tournaments()[0].values()
    return only


def step_up(game, button="club.board.play"):
    """Answers with the pair, the stronger first."""
    called = game.texts()
    game.choose(button, "match.button.start")
    assert set(game.live.match.names) <= set(called)
    assert [seat.profile.name for seat in game.live.setup.seats] == game.live.match.names
    return sorted(game.live.match.names)


def bout(game):
    pair = step_up(game)
    game.win(pair[0])
    game.choose("match.button.go_on")
    return pair


def test_a_knock_out_of_eight_survives_a_kill_in_a_match_and_one_on_its_result(monkeypatch):
    with Hall(monkeypatch) as game:
        draw_up(game, "knock_out", NAMES)
        for _ in range(3):
            bout(game)
        pair = step_up(game)
        game.play("ji", "ji")
        game.kill()
    with Hall(monkeypatch) as game:
        game.press("return")
        game.wait(0.1)
        game.check("club-bracket")
        assert step_up(game, "club.board.resume") == pair and len(game.live.match.rounds) == 1
        game.shoot(pair[0])
        game.kill()
    with Hall(monkeypatch, language="zh") as game:
        reopen(game)
        assert len(tournament().bouts) == 4
        for _ in range(2):
            assert game.shows("半决赛")
            bout(game)
        game.check("club-final")
        assert "决赛" in game.texts()
        game.win(step_up(game)[0])
        game.check("club-crowned")
        assert game.shows("Ada夺得冠军")
        game.choose("match.button.go_on")
        game.check("club-champion")
        assert game.shows(text("club.board.champion")) and game.texts().count("1:0") == 7
    assert history()[0].part_of == f"{tournament().name} · 决赛"
    assert (records()["Ada"].won, sum(record.lost for record in records().values())) == (3, 7)
    assert unfinished() == []


def test_in_a_round_robin_of_five_everyone_meets_once_and_the_league_is_exported(monkeypatch, tmp_path):
    with Hall(monkeypatch) as game:
        draw_up(game, "round_robin", NAMES[:5])
        pairs = [bout(game) for _ in range(4)]
        game.check("club-round-robin")
        pairs += [bout(game) for _ in range(6)]
        assert sorted(map(tuple, pairs)) == list(combinations(NAMES[:5], 2))
        assert sum(bool(set(one) & set(other)) for one, other in pairwise(pairs)) <= 1
        game.choose("ui.back")
        game.until(lambda: not game.scene.loading)
        game.choose("club.league.title")
        game.until(lambda: not game.scene.loading)
        game.check("club-league")
        game.choose("club.league.export")
        game.send(pygame.DROPFILE, file=str(tmp_path))
    [sheet] = tmp_path.glob("*.csv")
    rows = list(csv.reader(sheet.read_text(encoding="utf-8-sig").splitlines()))
    assert [(row[1], row[-1]) for row in rows[1:]] == [
        ("Ada", "15"),
        ("Bo", "10"),
        ("Cy", "8"),
        ("Di", "6"),
        ("Ed", "4"),
    ]


def test_a_result_on_a_full_disk_is_shown_as_unsaved_and_saved_once_it_can_be(disk, monkeypatch):
    with Hall(monkeypatch) as game:
        draw_up(game, "round_robin", NAMES[:3])
        first = step_up(game)
        disk.fill()
        game.win(first[0])
        game.choose("match.button.go_on")
        game.check("club-unsaved")
        assert game.shows(text("club.board.not_saved")) and len(tournament().bouts) == 1
        assert bout(game) != first
        disk.free()
        game.wait(6)
        game.until(lambda: not unsaved.waiting())
        assert not game.shows(text("club.board.not_saved"))
    assert len(tournament().bouts) == 2


def test_by_keys_each_sits_on_the_side_that_the_board_called_with_no_warning(monkeypatch):
    with Hall(monkeypatch) as game:
        game.webcam.plugged_in = False
        draw_up(game, "round_robin", NAMES[:3])
        organiser = game.scene.organiser
        called = [organiser.names[entry] for entry in organiser.next_pair()]
        game.choose("club.board.play")
        live = game.live
        assert [live.names[seat] for seat in live.screen_order] == called
        assert [live.seats[seat].block.clap for seat in live.screen_order] == ["c", "b"]


@pytest.mark.parametrize("language", ["en", "zh"])
def test_a_bout_that_is_left_is_kept_or_forfeited_and_never_wiped(monkeypatch, language):
    with Hall(monkeypatch, language=language) as game:
        draw_up(game, "round_robin", NAMES[:3])
        winner, loser = step_up(game)
        game.play("ji", "ji")
        game.press("escape")
        game.choose("match.button.give_up")
        game.check("club-leave")
        game.press("return")
        assert game.live.match.rounds
        game.choose("match.button.give_up", "match.button.later")
        step_up(game, "club.board.resume")
        game.press("escape")
        game.choose("match.button.give_up")
        game.click(text("club.leave.forfeits", name=loser))
        game.wait(0.1)
        assert isinstance(game.scene, BoardScene) and not game.shows(text("club.board.resume"))
    [only] = tournament().bouts
    assert (tournament().entries[only.winner].name, only.forfeit, unfinished()) == (winner, True, [])


@pytest.mark.parametrize("language", ["en", "zh"])
def test_the_organiser_puts_off_enters_corrects_undoes_and_calls_out_of_turn(monkeypatch, language):
    with Hall(monkeypatch, language=language) as game:
        draw_up(game, "knock_out", NAMES[:4])
        organiser = game.scene.organiser
        first, names = organiser.next_pair(), organiser.names
        game.choose("club.board.put_off")
        assert organiser.next_pair() != first
        game.choose("club.results.title")
        for _ in range(3):
            game.scene.widgets()[0].press()
            game.check("club-pair")
            game.choose("club.results.enter", "club.results.save")
        game.check("club-results")
        one, other = (names[entry] for entry in first)
        game.click(text("club.results.beat", winner=one, loser=other))
        game.choose("club.results.winner")
        game.check("club-result")
        game.choose("club.results.save")
        assert game.shows(text("club.results.later_go", count=1))
        game.choose("club.results.save")
        assert tournament().bouts[0].pair == first[::-1] and len(tournament().bouts) == 2
        game.click(text("club.results.beat", winner=other, loser=one))
        game.choose("club.results.undo", "club.results.undo")
        game.click(text("history.versus").join((one, other)))
        game.choose("club.results.play")
        assert sorted(game.live.names) == sorted((one, other))


def test_the_board_follows_another_window(monkeypatch):
    with Hall(monkeypatch) as game:
        draw_up(game, "knock_out", NAMES[:3])
        other = Organiser(game.scene.organiser.path, tournament())
        other.change(changes.dropped_out, other.next_pair()[0])
        game.wait(1.1)
        assert {"Final", "w/o"} <= set(game.texts())


def test_the_winner_stays_on_while_people_come_and_go(monkeypatch):
    create_profile("Di")
    with Hall(monkeypatch, language="zh") as game:
        draw_up(game, "winner_stays", NAMES[:3])
        winner, loser = bout(game)
        game.choose("club.roster.label")
        for name, way in ((loser, "drop"), ("Di", "join")):
            game.click(name)
            game.choose(f"club.roster.{way}")
        game.check("club-roster")
        game.choose("ui.back")
        game.check("club-winner-stays")
        stays, _ = second = bout(game)
        assert winner in second and loser not in second
        assert bout(game) == [stays, "Di"]
        game.choose("club.board.close", "club.board.close")
        assert game.shows(text("club.board.champion"))
        game.choose("club.board.delete", "club.board.delete")
        assert stored_tournaments() == ({}, [])


@pytest.mark.parametrize(("form", "language"), [("knock_out", "zh"), ("round_robin", "en")])
def test_a_class_of_64_with_the_longest_names_and_two_namesakes_fits_the_screen(monkeypatch, form, language):
    pupils = [
        f"{family}{given}明"
        for family in ("欧阳", "王", "李", "赵", "陈", "曾")
        for given in "大小志家晓天子文永建"
    ]
    with Hall(monkeypatch, language=language) as game:
        draw_up(game, form, ["Ada", "张伟", "张伟", "W" * LONGEST_NAME, *pupils])
        assert {"张伟", "张伟 2"} <= set(game.scene.organiser.names)
        seen = set()
        for page in range(5):
            game.check(f"club-class-{form}-{page}")
            seen |= set(game.texts())
            game.press("page down")
        assert seen >= set(pupils)
        game.choose("club.results.title")
        game.check(f"club-class-results-{form}")
