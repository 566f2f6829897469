"""Fetching, against a package index of the test's own on this computer."""

import hashlib
import io
import os
import subprocess
import zipfile
from concurrent.futures import ThreadPoolExecutor
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path
from threading import Event, Thread

import pytest

from assets.errors import UserError
from models import bundles, download
from models.tracking import cached_tracking_models, load_tracking_models, models_folder

WHEEL_NAME = "mediapipe-0.10.21-cp311-cp311-manylinux_2_28_x86_64.whl"
MODELS = {name: name.encode() * 500 for name in bundles.CHECKSUMS}


def wheel_of(models):
    content = io.BytesIO()
    with zipfile.ZipFile(content, "w") as wheel:
        for name, model in models.items():
            wheel.writestr(f"mediapipe/modules/{name}.tflite", model)
        about = "Metadata-Version: 2.1\nName: mediapipe\nVersion: 0.10.21\n"
        wheel.writestr("mediapipe-0.10.21.dist-info/METADATA", about)
        wheel.writestr("mediapipe-0.10.21.dist-info/WHEEL", "Wheel-Version: 1.0\n")
    return content.getvalue()


class Index(BaseHTTPRequestHandler):
    def do_GET(self):
        is_wheel = self.path.endswith(".whl")
        body = self.server.wheel if is_wheel else f'<a href="/{WHEEL_NAME}">{WHEEL_NAME}</a>'.encode()
        self.server.downloads += is_wheel
        self.send_response(200)
        self.send_header("Content-Type", "application/octet-stream" if is_wheel else "text/html")
        self.send_header("Content-Length", str(len(body)))
        self.end_headers()
        self.wfile.write(body[: len(body) // 2] if is_wheel and self.server.cuts_off else body)
        self.server.goes_on.wait()

    def log_message(self, *_):
        pass


@pytest.fixture(autouse=True)
def index(tmp_path, monkeypatch):
    """pip knows no other index, and the models are small stand-ins."""
    server = ThreadingHTTPServer(("127.0.0.1", 0), Index)
    server.wheel, server.cuts_off, server.downloads, server.goes_on = wheel_of(MODELS), False, 0, Event()
    server.goes_on.set()
    server.url = f"http://127.0.0.1:{server.server_port}/simple"
    for name in [name for name in os.environ if name.startswith("PIP_")]:
        monkeypatch.delenv(name)
    monkeypatch.setenv("PIP_CONFIG_FILE", os.devnull)
    monkeypatch.setenv("PIP_INDEX_URL", server.url)
    monkeypatch.setenv("no_proxy", "127.0.0.1")
    monkeypatch.setenv("EPIRUS_MODELS", str(tmp_path / "我的 models"))
    checksums = {name: hashlib.sha256(model).hexdigest() for name, model in MODELS.items()}
    monkeypatch.setattr(bundles, "CHECKSUMS", checksums)
    monkeypatch.setattr(bundles, "_adapted_poses", lambda model: (model, model[:-1]))
    Thread(target=server.serve_forever, args=(0.01,), daemon=True).start()
    yield server
    server.goes_on.set()
    server.shutdown()
    server.server_close()


@pytest.fixture
def wheel(tmp_path):
    (tmp_path / WHEEL_NAME).write_bytes(wheel_of(MODELS))
    return tmp_path / WHEEL_NAME


def failure(**options):
    with pytest.raises(UserError) as caught:
        load_tracking_models(**options)
    assert cached_tracking_models() is None
    return caught.value.key.removeprefix("models.")


def test_models_are_fetched_once_with_progress(index):
    progress = []
    models = load_tracking_models(progress.append)
    assert (progress[0], progress[-1]) == (0, 1)
    assert load_tracking_models() == models
    assert index.downloads == 1


def test_another_index_can_be_named(index, monkeypatch, tmp_path):
    monkeypatch.setenv("PIP_INDEX_URL", tmp_path.as_uri())
    assert failure() == "download_failed"
    assert load_tracking_models(index_url=index.url) == cached_tracking_models()


def test_a_constraint_on_the_installed_mediapipe_does_not_stop_the_download(index, monkeypatch, tmp_path):
    constraints = tmp_path / "constraints.txt"
    constraints.write_text("mediapipe==0.10.32")
    monkeypatch.setenv("PIP_CONSTRAINT", constraints.as_uri())
    assert load_tracking_models() == cached_tracking_models()
    assert index.downloads == 1


def test_a_download_that_is_cut_off_leaves_nothing(index):
    index.cuts_off = True
    assert failure() == "download_failed"
    assert not models_folder().exists()


def test_a_download_that_stalls_is_given_up(index, monkeypatch):
    monkeypatch.setattr(download, "LONGEST_STALL", 0.3)
    index.cuts_off = True
    index.goes_on.clear()
    assert failure() == "too_slow"


def test_a_download_can_be_cancelled():
    cancel = Event()
    assert failure(progress=lambda _: cancel.set(), cancel=cancel) == "cancelled"


@pytest.mark.parametrize(
    "content",
    [b"", wheel_of(MODELS)[:-99], wheel_of({}), wheel_of(dict.fromkeys(MODELS, b"another model"))],
    ids=["empty", "cut", "no models", "other models"],
)
def test_a_wrong_wheel_is_refused(wheel, content):
    wheel.write_bytes(content)
    assert failure(wheel=wheel) == "corrupt"


def test_a_wheel_in_the_folder_needs_no_network(index, wheel):
    models_folder().mkdir()
    wheel.rename(models_folder() / WHEEL_NAME)
    assert load_tracking_models() == cached_tracking_models()
    assert index.downloads == 0


def test_a_damaged_model_is_noticed_and_replaced(wheel):
    models = load_tracking_models(wheel=wheel)
    stored = models_folder() / bundles.HANDS
    stored.write_bytes(models.hands.replace(b"palm", b"calm", 1))
    assert cached_tracking_models() is None
    load_tracking_models(wheel=wheel)
    assert cached_tracking_models() == models


def test_googles_own_two_files_are_enough(wheel):
    load_tracking_models(wheel=wheel)
    (models_folder() / bundles.POSE_TRIMMED).unlink()
    pose = (models_folder() / bundles.POSE).rename(models_folder() / "pose_landmarker_lite.task")
    models = cached_tracking_models()
    assert models.pose == pose.read_bytes()


def test_the_game_runs_where_the_models_cannot_be_stored(wheel, monkeypatch):
    monkeypatch.setenv("EPIRUS_MODELS", str(wheel / "under a file"))
    assert b"palm_detection" in load_tracking_models(wheel=wheel).hands
    assert cached_tracking_models() is None


def test_a_disk_with_no_room_for_the_download_is_named(monkeypatch, tmp_path):
    monkeypatch.setattr("tempfile.tempdir", str(tmp_path / "gone"))
    assert failure() == "no_room"


def test_copies_of_the_game_may_fetch_at_once(wheel):
    with ThreadPoolExecutor(4) as copies:
        fetched = set(copies.map(lambda _: load_tracking_models(wheel=wheel), range(4)))
    assert fetched == {cached_tracking_models()}
    assert len(list(models_folder().iterdir())) == 3


@pytest.fixture
def plain_http_mirror(index, monkeypatch):
    """pip trusts this computer anyway, so the test's server also acts as the proxy to a made-up name."""
    monkeypatch.delenv("PIP_INDEX_URL")
    for name in [name for name in os.environ if name.lower().endswith("_proxy")]:
        monkeypatch.delenv(name)
    monkeypatch.setenv("PIP_PROXY", index.url.removesuffix("/simple"))
    return "http://mirror.invalid/simple"


def test_a_mirror_that_is_trusted_only_for_installing_serves_the_models(
    plain_http_mirror, monkeypatch, tmp_path
):
    settings = tmp_path / "pip.conf"
    monkeypatch.setenv("PIP_CONFIG_FILE", str(settings))
    settings.write_text(
        f"[global]\nindex-url = {plain_http_mirror}\n[install]\ntrusted-host = mirror.invalid\n"
    )
    assert load_tracking_models() == cached_tracking_models()


def test_a_plain_http_index_can_be_named(plain_http_mirror):
    assert load_tracking_models(index_url=plain_http_mirror) == cached_tracking_models()


def test_pip_is_left_to_read_its_settings_in_the_systems_encoding(monkeypatch):
    """In UTF-8 mode it refuses a pip.ini that Notepad saved in GBK."""
    monkeypatch.delenv("PYTHONUTF8", raising=False)
    start, environments = subprocess.Popen.__init__, []
    monkeypatch.setattr(
        subprocess.Popen, "__init__", lambda *a, **k: environments.append(k["env"]) or start(*a, **k)
    )
    load_tracking_models()
    assert len(environments) == 2 and not any("PYTHONUTF8" in each for each in environments)


def test_the_windows_folder_has_its_own_models(monkeypatch, tmp_path):
    monkeypatch.delenv("EPIRUS_MODELS")
    monkeypatch.setattr("models.tracking.BUNDLED", tmp_path)
    assert models_folder() == tmp_path


def test_models_are_stored_although_a_virus_scanner_holds_each_for_a_moment(wheel, monkeypatch):
    scanned, replace = set(), Path.replace

    def held_once(draft, target):
        if target not in scanned:
            scanned.add(target)
            raise PermissionError
        return replace(draft, target)

    monkeypatch.setattr(Path, "replace", held_once)
    assert load_tracking_models(wheel=wheel) == cached_tracking_models()
