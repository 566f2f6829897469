import csv
from itertools import combinations, pairwise

import pygame
import pytest

from assets.errors import UserError
from assets.text import text
from game.storage.history import records
from game.storage.matches import unfinished
from game.storage.profiles import LONGEST_NAME, create_profile
from game.storage.tournaments import stored_tournaments
from tests.support.hall import Hall

NAMES = ["Ada", "Bo", "Cy", "Di", "Ed", "Flo", "Gus", "小梅"]
"""The earlier always beats the later."""


def draw_up(game, form, names):
    game.choose("club.house.label", "club.new.title", f"club.format.{form}.label")
    for name in names:
        game.choose("club.new_name")
        game.type(name)
        game.press("return")
    game.click(text("club.mode"))
    game.check("club-new")
    game.choose("club.new.draw")


def reopen(game):
    game.choose("club.house.label")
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
        reopen(game)
        game.check("club-bracket")
        assert step_up(game, "club.board.resume") == pair and len(game.live.match.rounds) == 1
        game.shoot(pair[0])
        game.kill()
    with Hall(monkeypatch, language="zh") as game:
        reopen(game)
        assert len(tournament().bouts) == 4
        for _ in range(3):
            bout(game)
        game.check("club-champion")
        assert game.shows(text("club.board.champion")) and game.texts()[-3] == "Ada"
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
        game.choose("ui.back", "club.league.title")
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


def test_a_result_that_cannot_be_saved_is_entered_once_it_can_be(monkeypatch):
    def full_disk(path, _):
        raise UserError("storage.cannot_write", path=path, reason="No space left")

    with Hall(monkeypatch) as game:
        draw_up(game, "knock_out", NAMES[:3])
        with monkeypatch.context() as patch:
            patch.setattr("game.club.organiser.save_tournament", full_disk)
            winner, _ = bout(game)
            assert game.shows("No space left") and not game.widget("Play").enabled
        game.choose("ui.back", "ui.back")
        reopen(game)
    assert [tournament().entries[each.winner].name for each in tournament().bouts] == [winner]


def test_the_winner_stays_on_while_people_come_and_go(monkeypatch):
    create_profile("Di")
    with Hall(monkeypatch, language="zh") as game:
        draw_up(game, "winner_stays", NAMES[:3])
        winner, loser = bout(game)
        game.choose("club.roster.title")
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
        assert game.shows(text("club.house.empty"))


@pytest.mark.parametrize(("form", "language"), [("knock_out", "zh"), ("round_robin", "en")])
def test_sixteen_with_the_longest_names_fit_the_screen(monkeypatch, form, language):
    with Hall(monkeypatch, language=language) as game:
        draw_up(game, form, [*NAMES, "W" * LONGEST_NAME, *(f"欧阳{letter}明" for letter in "大小志家晓天子")])
        game.check(f"club-sixteen-{form}")
