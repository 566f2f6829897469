import queue

import pygame
import pytest

from assets.errors import UserError
from assets.text import text
from game.ui.camera.models_scene import ModelsScene, with_models
from game.ui.menu.credits import CreditsScene
from models.tracking import TrackingModels, load_tracking_models
from tests.support.screens import Driver, in_every_look

MODELS = TrackingModels(b"hands", b"pose")
OFFLINE = UserError(
    "models.download_failed",
    reason="No matching distribution found for mediapipe==0.10.21",
    folder=r"C:\Users\小风\AppData\Local\epirus\Cache\models",
)


class Network:
    """Stands in for the download, which hangs at 40% until it is told how to end."""

    def __init__(self):
        self.endings, self.mirrors, self.cancelled = queue.SimpleQueue(), [], False

    def __call__(self, progress, *, index_url, wheel, cancel):
        if wheel:
            return load_tracking_models(wheel=wheel)
        self.mirrors.append(index_url)
        progress(0.4)
        while self.endings.empty():
            if cancel.wait(0.005):
                self.cancelled = True
                raise UserError("models.cancelled")
        if isinstance(ending := self.endings.get(), Exception):
            raise ending
        return ending


@pytest.fixture
def network(monkeypatch, tmp_path):
    monkeypatch.setenv("EPIRUS_MODELS", str(tmp_path / "models"))
    monkeypatch.setattr("game.ui.camera.models_scene.load_tracking_models", network := Network())
    return network


def failed(game):
    return lambda: len(game.scene.widgets()) > 1


@in_every_look
def test_a_failed_download_can_be_tried_at_another_mirror(look, network):
    delivered = []
    with Driver(CreditsScene, **look) as game:
        with_models(game.app, delivered.append)
        game.until(lambda: game.shows("40%"))
        game.check("download")
        network.endings.put(OFFLINE)
        game.until(failed(game))
        game.check("download-failed")
        game.click(text("download.mirror.label"))
        game.press("return")
        assert game.shows(text("download.mirror.not_an_address"))
        game.type("https://mirror.invalid/simple ")
        game.check("download-mirror")
        network.endings.put(MODELS)
        game.press("return")
        game.until(lambda: delivered)
        assert isinstance(game.scene, CreditsScene)
    assert (delivered, network.mirrors) == ([MODELS], [None, "https://mirror.invalid/simple"])


def test_a_dropped_file_that_is_not_the_wheel_is_named(network, tmp_path):
    wheel = tmp_path / "下载 1.whl"
    wheel.write_bytes(b"half of a download")
    network.endings.put(OFFLINE)
    with Driver(lambda app: ModelsScene(app, pytest.fail)) as game:
        game.until(failed(game))
        game.send(pygame.DROPFILE, file=str(wheel))
        game.until(failed(game))
        assert game.shows("下载 1.whl is damaged")


def test_a_typed_path_with_an_unknown_home_is_only_a_missing_file(network):
    network.endings.put(OFFLINE)
    with Driver(lambda app: ModelsScene(app, pytest.fail)) as game:
        game.until(failed(game))
        game.click(text("download.wheel.label"))
        game.type("~Downloads/x.whl")
        game.press("return")
        game.until(lambda: game.shows("x.whl"))
        assert isinstance(game.scene, ModelsScene)


def test_leaving_stops_the_download(network):
    with Driver(lambda app: ModelsScene(app, pytest.fail)) as game:
        game.press("escape")
        game.until(lambda: network.cancelled)
        assert game.scene is None
