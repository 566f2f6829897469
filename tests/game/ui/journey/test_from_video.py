"""The first chapter at a camera that shows the test clip, through the real pipeline and tracker."""

from game.beat.bars import BEATS_PER_BAR, BarKind
from game.beat.clock import GameClock
from game.journey.chapters import CHAPTERS, Star
from game.journey.player import JourneyPlayer
from game.journey.progress import progress_of
from game.journey.view import HERO, View
from game.storage.profiles import load_profile
from game.ui.journey import MapScene
from game.ui.journey.fight import FightScene
from game.ui.journey.outcome import OutcomeScene
from game.ui.journey.situation import SituationScene
from game.ui.journey.skill import SkillScene
from game.ui.learn.calibration import CalibrationScene
from game.ui.learn.notice import NoticeScene
from game.ui.match.scene import MatchScene
from tests.support.clips import RATE, ROUND, SOLO, pictures
from tests.support.pupil import clip_gestures
from tests.support.screens import Driver
from tests.support.simulation import SimulatedMachine
from tests.support.tracking import tracking_models
from vision.capture.frames import Frame

FRAMES_A_BAR = round(ROUND * RATE)
STEP_S = 0.15


class Performer:
    """A camera that shows, in time with each bar, the clip's round with the gesture that the bar asks for."""

    name, rolling = "Clip", True

    def __init__(self, game):
        self._game = game
        self._pictures = pictures(SOLO, 4 * ROUND)
        self._gestures = {}

    def start(self):
        return self._game.app.clock.now()

    def read(self):
        clock = self._game.app.clock
        clock.sleep(1 / RATE)
        gesture, beat = self._doing(clock.now())
        frame = int((clip_gestures().index(gesture) + beat / BEATS_PER_BAR) * FRAMES_A_BAR)
        # A picture that never changes would be taken for a frozen camera.
        return Frame(self._pictures[frame] ^ round(clock.now() * RATE) % 2, clock.now())

    def release(self):
        pass

    def _doing(self, now):
        scene, turn = self._game.scene, None
        if isinstance(scene, CalibrationScene):
            turn, gesture = scene.turn, scene.gesture
        elif isinstance(scene, MatchScene):
            view = View(scene.live.match, HERO)
            planned = "gun" if view.can("gun") and view.last(HERO) != "gun" else "ji"
            turn = scene.live.scheduler.bar_at(now)
            gesture = scene.wanted if isinstance(scene, SituationScene) else planned
        if turn is None or turn.kind is not BarKind.ROUND:
            return "none", 3
        return self._gestures.setdefault(turn.bar, gesture), min(turn.bar.beat_at(now), 3.99)


def test_the_first_chapter_is_recorded_tried_and_won_from_video(monkeypatch):
    tracking_models()
    machine = SimulatedMachine(monkeypatch.setattr, frame_cost_s=0.2)
    monkeypatch.setattr("game.play.series.secrets.randbits", lambda bits: 1)

    def wait_for(kind, until=lambda scene: True):
        end = machine.time + 40
        while type(game.scene) is not kind or not until(game.scene):
            assert machine.time < end, game.texts()
            machine.sleep(STEP_S)
            game.app.step(draw=False)

    with Driver(lambda app: MapScene(app, JourneyPlayer("Ann")), clock=GameClock()) as game:
        performer = Performer(game)
        for module in ("game.ui.camera.camera_scene", "game.play.cameras"):
            monkeypatch.setattr(f"{module}.chosen_camera", lambda *_: performer)
        game.press("return")
        machine.sleep(0.5)
        game.check("journey-camera-meeting")
        game.press("return")
        for skill in CHAPTERS[0].teaches:
            game.check(f"journey-camera-{skill}")
            game.click("Record it")
            wait_for(NoticeScene)
            game.click("Try it")
            wait_for(SituationScene)
            wait_for(SkillScene)
            assert game.shows("learnt!")
            game.click("Next")
        game.click("Fight!")
        wait_for(FightScene, until=lambda scene: scene.signals)
        game.check("journey-camera-fight")
        wait_for(OutcomeScene)
        assert game.shows("You beat Doudou!")
        game.click("To the map")
    profile = load_profile("Ann")
    assert {gesture: len(takes) >= 3 for gesture, takes in profile.samples.items()} == dict.fromkeys(
        CHAPTERS[0].teaches, True
    )
    assert Star.WIN in progress_of(profile).of(CHAPTERS[0]).stars
