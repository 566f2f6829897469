from contextlib import contextmanager

import pygame
import pytest

from assets.errors import UserError
from assets.text import text
from game.bots.coach import review, tips
from game.narration import tell_result, tell_round
from game.narration.coaching import tell_tip
from game.ui.replay import ReplayScene
from game.ui.replay.scene import ANIMATION_SECONDS
from tests.support.saved_matches import DUEL, brawl, computer, match_of, person
from tests.support.screens import Driver, in_every_look


@contextmanager
def replay(match, **look):
    with Driver(lambda app: ReplayScene(app, match), **look) as game:
        game.until(lambda: not game.shows(text("history.thinking")))
        yield game


def current_round(game):
    return game.widget(text("history.round.label")).value


@in_every_look
def test_a_round_is_shown_with_its_reasons_and_the_chance_of_winning(look):
    match = match_of()
    with replay(match, **look) as game:
        game.press("right", "right", "right")
        game.wait(ANIMATION_SECONDS)
        assert set(tell_round(match.rounds[3], match.names)) <= set(game.texts())
        assert game.shows(text("history.chance", name="Mei", chance=f"{review(match, 0).chances[4]:.0%}"))
        game.check("replay")


def test_the_costliest_round_is_one_click_away():
    match = match_of(computer("master"), person("Mei"))
    worst = review(match, 1).mistakes[0]
    with replay(match) as game:
        [line] = [words for words in game.texts() if words.startswith(f"Round {worst.round}:")]
        game.click(line)
        assert current_round(game) == worst.round
        assert game.shows(
            tell_tip(tips(match.rounds[worst.round - 1].before, 1)[0], match.names, match.start.rules)
        )


def test_keys_and_the_graph_step_through_and_stop_at_the_ends():
    with replay(match := match_of()) as game:
        game.press("left")
        assert current_round(game) == 1
        game.press("end", "right")
        assert current_round(game) == len(DUEL) and game.shows(tell_result(match.state, match.names))
        game.send(pygame.MOUSEBUTTONDOWN, pos=(965, 440), button=pygame.BUTTON_LEFT)
        assert current_round(game) == len(DUEL) // 2


@pytest.mark.parametrize("rounds", [0, 1])
def test_the_shortest_matches_can_be_shown(rounds):
    with replay(match_of(rounds=DUEL[:rounds])) as game:
        game.press("end", "right")
        assert game.problems() == []


@in_every_look
def test_every_round_of_six_players_fits_and_no_reason_is_lost(look):
    match = brawl(
        person("Mei"), person("小风"), person("W" * 14), *map(computer, ("easy", "normal", "master"))
    )
    with replay(match, **look) as game:
        for played in match.rounds[:5]:
            game.wait(ANIMATION_SECONDS)
            game.check(f"replay-six-{min(played.after.played, 2)}")
            seen = set(game.texts())
            pager = game.scene.widgets()[-1]
            for page in getattr(pager, "options", ()):
                pager.change(page)
                seen |= set(game.texts())
            assert set(tell_round(played, match.names)) <= {line.partition(" ×")[0] for line in seen}
            game.press("right")


def test_a_damaged_table_leaves_the_replay_without_its_coach(monkeypatch):
    def damaged(match, seat):
        raise UserError("coach.damaged", path="standard.npz")

    monkeypatch.setattr("game.ui.replay.coaching.review", damaged)
    with replay(match_of()) as game:
        assert game.shows("standard.npz is missing or damaged") and game.shows("Mei gains")
