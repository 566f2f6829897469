"""The game from its title screen on, at a camera whose readings and pointing a test dictates."""

import shutil

import pygame

from assets.text import text
from game.storage.paths import home
from game.storage.settings import change_settings
from game.ui.match.result_menu import ResultMenu
from game.ui.match.scene import MatchScene
from game.ui.menu.title import MenuScene
from tests.support.playing import ScriptedFeed, ScriptedReader
from tests.support.pointing import point_at
from tests.support.screens import Driver
from tests.support.webcam import Webcam


class Hall(Driver):
    def __init__(self, monkeypatch, **look):
        self.feeds, self._readings = [], {}
        self.webcam, self._monkeypatch = Webcam(monkeypatch), monkeypatch
        monkeypatch.setattr("game.camera.rig.LivePipeline", self._open)
        monkeypatch.setattr("game.play.cameras.recogniser_of", lambda _: ScriptedReader(self._readings))
        for module in ("models.tracking", "game.ui.camera.models_scene"):
            monkeypatch.setattr(f"{module}.cached_tracking_models", object)
        change_settings(first_run_done=True)
        super().__init__(MenuScene, **look)
        self.wait(0.1)

    def _open(self, *_):
        self.feeds.append(ScriptedFeed(lambda: self.now, 2, self._readings))
        return self.feeds[-1]

    @property
    def live(self):
        return next(scene for scene in self.app.scenes if isinstance(scene, MatchScene)).live

    def choose(self, *keys):
        """Clicks buttons by their translations' keys."""
        for key in keys:
            self.click(text(key))
            self.wait(0.1)

    def paste(self, clipboard):
        self._monkeypatch.setattr("pygame.scrap.get_text", lambda: clipboard)
        self.send(pygame.KEYDOWN, key=pygame.K_v, mod=pygame.KMOD_CTRL)
        self.send(pygame.KEYUP, key=pygame.K_v, mod=0)

    def point_at(self, label, **how):
        point_at(self, self.feeds[-1], label, **how)

    def play_until(self, condition):
        for _ in range(300):
            if condition():
                return
            self.wait(0.1, step=0.1)
        raise AssertionError(f"still at {self.texts()}")

    def play(self, *gestures):
        rounds = len(self.live.match.rounds)
        for coming, gesture in zip(self.feeds[-1].coming, gestures, strict=True):
            coming.append(gesture)
        self.play_until(lambda: len(self.live.match.rounds) > rounds)

    def shoot(self, winner):
        """The last round of a match in Quick mode, and on to its result."""
        self.play(*("gun" if name == winner else "ji" for name in self.live.match.names))
        self.play_until(lambda: isinstance(self.scene, ResultMenu))

    def win(self, winner):
        self.play("ji", "ji")
        self.shoot(winner)

    def kill(self):
        """Leaves on disk just what is there now, as if the process had had no time to tidy up."""
        for scene in self.app.scenes:
            if isinstance(scene, MatchScene):
                scene.live.saver.writer.flush()
        kept = shutil.copytree(
            home(), home().with_name("at the kill"), ignore=shutil.ignore_patterns("*.lock")
        )
        self.app.quit()
        shutil.rmtree(home())
        kept.rename(home())
