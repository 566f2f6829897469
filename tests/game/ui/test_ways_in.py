"""Every way into a match meets every obstacle, and gets the same remedy."""

from dataclasses import replace
from itertools import product
from random import Random

import pytest

from assets.errors import UserError
from assets.text import text
from game.cli.main import main
from game.club.organiser import Organiser
from game.journey.chapters import CHAPTERS
from game.journey.player import JourneyPlayer
from game.play.setup import MatchSetup, SeatConfig, SeatKind
from game.play.setup_file import setup_to_json
from game.rules import rules_from_data
from game.storage.matches import Recording
from game.storage.profiles import create_profile, find_player, roster, update_profile
from game.storage.rule_sets import keep_rules
from game.storage.tournaments import Format
from game.ui.camera.models_scene import ModelsScene
from game.ui.club.board import BoardScene
from game.ui.journey.chapter import ChapterScene
from game.ui.screens import open_screen
from tests.support.hall import Hall
from tests.support.saved_matches import DUEL, match_of

SCHOOL = rules_from_data(
    {"name": "School", "skills": {"missile": {"like": "tank", "name": "Missile", "gesture": "taught"}}}
)


def seat(name):
    return SeatConfig(SeatKind.CAMERA, profile=find_player(name))


def computer(game, setup):
    game.app.change_settings(last_match=setup_to_json(setup))
    open_screen(game.app, "versus")
    return lambda: game.choose("setup.start")


def friend(game, setup):
    pair = replace(setup, seats=(seat("Ada"), seat("Bo")))
    game.app.change_settings(last_way="friend", last_pair=setup_to_json(pair))
    open_screen(game.app, "versus")
    return lambda: game.choose("setup.start")


def tournament(game, setup):
    players = map(find_player, ("Ada", "Bo", "Cy"))
    game.app.push(
        BoardScene(game.app, Organiser.begin("Cup", Format.ROUND_ROBIN, [*players], setup, Random(0)))
    )
    return lambda: game.choose("club.board.play")


def resume(game, setup):
    recording = Recording()
    recording.save(replace(match_of(rounds=DUEL[:2]), notes={"setup": setup_to_json(setup)}))
    recording.suspend()
    game.scene.enter()
    game.wait(0.1)
    return lambda: game.choose("menu.unfinished.label", "menu.resume.accept")


def journey(game, setup):
    game.app.push(scene := ChapterScene(game.app, JourneyPlayer("Ada"), CHAPTERS[0]))
    return scene._fight


SCREENS = [computer, friend, tournament, resume, journey]
OBSTACLES = ["camera", "untaught", "models", None]


@pytest.fixture
def meet(monkeypatch):
    """Returns a function that puts an obstacle in the way."""
    for name in ("Ada", "Bo", "Cy"):
        create_profile(name)
    update_profile("Ada", lambda profile: replace(profile, character="miao"))

    def refuse(*_, **__):
        raise UserError("models.fetching")

    def meet(obstacle, game):
        game.webcam.plugged_in = obstacle != "camera"
        if obstacle == "models":
            for module in ("models.tracking", "game.ui.camera.models_scene"):
                monkeypatch.setattr(f"{module}.cached_tracking_models", lambda: None)
            for module in ("game.cli.fetching", "game.ui.camera.models_scene"):
                monkeypatch.setattr(f"{module}.load_tracking_models", refuse)

    return meet


@pytest.mark.parametrize(
    ("way", "obstacle"),
    # The journey's rules have no gesture to teach.
    [each for each in product(SCREENS, OBSTACLES) if each != (journey, "untaught")],
)
def test_every_screen_offers_the_remedy(monkeypatch, meet, way, obstacle):
    setup = MatchSetup((seat("Ada"), SeatConfig(SeatKind.CPU)))
    monkeypatch.setattr("game.play.series.prepare", lambda match: None)
    with Hall(monkeypatch) as game:
        start = way(game, replace(setup, rules=SCHOOL) if obstacle == "untaught" else setup)
        game.until(lambda: not game.scene.loading)
        meet(obstacle, game)
        start()
        if obstacle == "models":
            assert isinstance(game.scene, ModelsScene)
            return
        if obstacle == "camera":
            game.choose("menu.no_camera.keys")
        elif obstacle == "untaught":
            assert game.shows("Missile") and game.shows(text("rules.untaught.teach"))
            game.choose("rules.untaught.play")
        people = [each for each in game.live.setup.seats if each.is_person]
        assert {each.kind for each in people} == {"keys" if obstacle == "camera" else "camera"}
        assert [each.character for each in people] == [roster()[each.profile].character for each in people]


@pytest.mark.parametrize(
    ("command", "obstacle", "words"),
    [
        ("play", "camera", "vision.camera.absent"),
        ("play", "untaught", "Missile"),
        ("play", "models", "models.fetching"),
        ("demo", "models", "models.fetching"),
    ],
)
def test_every_command_tells_of_the_obstacle(monkeypatch, meet, capsys, command, obstacle, words):
    monkeypatch.setattr("game.cli.playing._run", lambda series: None)
    monkeypatch.setattr("game.play.series.prepare", lambda match: None)
    with Hall(monkeypatch) as game:
        meet(obstacle, game)
        status = main([command, *(["--rules", str(keep_rules(SCHOOL))] if obstacle == "untaught" else [])])
    assert status == (0 if obstacle == "untaught" else 2)
    assert (text(words) if "." in words else words) in capsys.readouterr().err
