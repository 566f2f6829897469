"""Every screen of a match, in both languages: nothing is cut off, and nothing overlaps."""

import pytest

from assets.text import text
from game.play.setup import Duels
from game.rules import HouseRules, match_from_data
from game.storage.profiles import LONGEST_NAME, create_profile
from game.ui.stage.finale import draw_finale, placings
from game.ui.stage.moment import Lineup
from game.ui.toolkit.scene import Scene
from tests.support.playing import UNSURE, Game
from tests.support.screens import Driver, in_every_look
from vision.errors import VisionError
from vision.pipeline.framing import FramingAdvice

BURDENS = {"ji": 12, "charged": True, "ward": 2, "weak": True, "talismans": 2, "seals": (("tank", 3),)}


def click(game, button):
    game.click(text(f"match.button.{button}"))


def settle(game):
    game.wait(game.scene.arena.show.end - game.now + 0.01)


@pytest.mark.parametrize(
    "seats",
    [
        "camera,cpu",
        "camera,camera",
        "camera:A,camera:B",
        "keys,keys",
        "camera,camera,cpu",
        "keys,cpu,cpu,cpu,cpu,cpu",
        "camera,keys,camera:B,cpu,cpu,cpu",
    ],
)
@in_every_look
def test_any_seats(seats, look):
    name = "match-" + seats.replace(",", "-").replace(":", "")
    with Game(seats, practice=True, **look) as game:
        game.give(0, **BURDENS)
        game.check(f"{name}-ready")
        game.begin().wait(0.5)
        game.check(f"{name}-count-in")
        game.play("laser_sword")
        settle(game)
        game.check(f"{name}-round")
        game.press("escape")
        game.check(f"{name}-pause")


@in_every_look
def test_a_duel_a_replay_and_the_result(look):
    name = create_profile("W" * LONGEST_NAME).name
    with Game(f"camera@{name},keys", "lucky", house=HouseRules(hp=1), duels=Duels.LIVE, **look) as game:
        game.give(0, ji=1)
        game.begin().play(UNSURE, "ji")
        game.check("match-unsure")
        game.play("vajra", "ji")
        game.wait(0.6)
        game.check("match-duel")
        game.play("rock", "rock")
        game.check("match-duel-tie")
        game.play("paper", "rock")
        game.wait(5)
        game.check("match-result")
        click(game, "misread")
        game.check("match-take-back")
        game.press("return")
        game.check("match-agree")


@in_every_look
def test_corrections_among_six(look):
    with Game("camera,cpu,cpu,cpu,cpu,cpu", practice=True, **look) as game:
        game.begin().play("dual_guns")
        game.press("escape")
        click(game, "misread")
        game.check("match-take-back-six")
        game.click(text("take_back.any"))
        game.check("match-meant")
        game.click(text("skills.name.mirror"))
        game.check("match-meant-targets")


@in_every_look
def test_trouble(look):
    with Game("camera,camera", **look) as game:
        game.feed.advised = [
            FramingAdvice("vision.advice.dark"),
            *(FramingAdvice("vision.advice.tilt_down", n) for n in (0, 1)),
        ]
        game.wait(0.3)
        game.check("match-framing")
        game.begin().play("ji", "ji")
        game.feed.fault = VisionError("vision.camera.denied_macos")
        game.wait(0.1)
        game.check("match-camera-fault")


@pytest.mark.parametrize("language", ["en", "zh"])
def test_a_result_of_six_gives_each_their_place(language):
    out_in_turn = [["ji", *["ji"] * 5]] + [
        [f"gun>{seat}", *["ji"] * seat, *[None] * (5 - seat)] for seat in range(5, 0, -1)
    ]
    players = [{"name": name, "hp": 1, "ji": 9} for name in "ABCDEF"]
    match = match_from_data({"players": players, "rounds": out_in_turn})
    assert placings(match) == [1, 2, 3, 4, 5, 6]
    with Driver(lambda app: Scene(app), language=language) as game:
        game.scene.draw = lambda canvas: draw_finale(canvas, match, Lineup.of(match), [0], ["x"] * 6, 1.0)
        game.check("result-six")
        assert all(game.shows(text(f"club.place.{place}")) for place in range(1, 7))


@pytest.mark.parametrize("language", ["en", "zh"])
def test_with_six_seats_the_aiming_keys_are_explained(language):
    with Game("keys,cpu,cpu,cpu,cpu,cpu", language=language) as game:
        game.wait(0.1)
        game.check("ready-six")
        assert game.shows(text("match.ready.aim", first="Z", second="X"))


@in_every_look
def test_a_machine_that_cannot_keep_up_draws_less_and_offers_a_slower_tempo(look):
    with Game("camera,cpu", house=HouseRules(hp=9), **look) as game:
        game.begin()
        assert game.app.canvas.flashes
        game.feed.lateness = 0.9
        game.wait(0.1)
        game.app.draw()
        assert not game.app.canvas.flashes
        game.feed.coming[0].append("ji")
        game.wait(5)
        game.check("too-fast")
        click(game, "slower")
        assert (game.live.pause, game.live.bpm) == (None, 80)
