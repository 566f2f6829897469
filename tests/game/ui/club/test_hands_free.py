from dataclasses import replace

from game.play.setup import MatchSetup, SeatConfig, SeatKind
from game.play.setup_file import setup_to_json
from game.storage.history import history
from game.storage.settings import change_settings
from game.ui.match.result_menu import ResultMenu
from game.ui.match.scene import MatchScene
from tests.support.friends import Friends
from tests.support.tracking import tracking_models


def test_from_the_title_to_a_match_a_correction_and_a_rematch_with_no_key(monkeypatch):
    tracking_models()
    last_time = replace(MatchSetup((SeatConfig(SeatKind.CAMERA),) * 2), mode="quick")
    change_settings(
        first_run_done=True, hands_free=True, last_way="friend", last_pair=setup_to_json(last_time)
    )
    with Friends(monkeypatch) as game:
        game.wait(0.2)
        game.select("Versus", 0, picture="hands-title")
        game.camera.poses[1] = "rest"
        game.select("Start", 1, picture="hands-two-players")
        [match] = [scene for scene in game.app.scenes if isinstance(scene, MatchScene)]
        game.throw(match.live, "ji", "ji")
        game.throw(match.live, "gun", "guard")
        assert [str(move) for move in match.live.referee.last_moves] == ["gun>1", "guard"]
        game.camera.poses[0] = "hands_up"
        game.wait_for(lambda: game.scene is not match)
        game.camera.poses[0], game.selections = "rest", 0
        game.select("Jí", 1, picture="hands-take-back")
        game.select("I agree", 0, picture="hands-agree")
        assert game.selections == 2 and match.live.state.winner == 0
        game.wait_for(lambda: isinstance(game.scene, ResultMenu) and game.scene.pointable)
        game.select("Rematch", 1)
        assert game.scene is match and match.live.runner.call and not match.live.match.rounds
        assert [summary.winner for summary in history()] == [0] and game.camera.released == 0
    assert game.camera.released == 1
