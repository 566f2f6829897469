import sys
from contextlib import closing, nullcontext
from types import SimpleNamespace

import cv2
import pytest

from tests.support.webcam import Webcam, wait_for
from vision.capture import camera, capture_thread, devices, health
from vision.capture.camera import Camera, camera_names
from vision.capture.capture_thread import CaptureThread
from vision.capture.devices import BACKENDS
from vision.errors import VisionError


@pytest.fixture
def webcam(monkeypatch):
    monkeypatch.setattr(capture_thread, "RETRY_AFTER", 0.01)
    return Webcam(monkeypatch)


def refusal(action):
    with pytest.raises(VisionError) as caught:
        action()
    return caught.value.key.removeprefix("vision.camera.")


def has_fault(stream, name):
    return lambda: (fault := stream.fault) and fault.key == f"vision.camera.{name}"


def use_backends(monkeypatch, webcam, system):
    webcam.backends = BACKENDS[system]
    monkeypatch.setattr(devices, "BACKENDS", {sys.platform: webcam.backends})


def test_no_camera_is_said_at_once(webcam):
    webcam.plugged_in = False
    assert refusal(Camera) == "absent"


def test_an_unknown_name_gets_the_list_of_cameras(webcam):
    with pytest.raises(VisionError) as caught:
        Camera("Old one")
    assert caught.value.values == {"name": "Old one", "known": "Webcam"}


def test_a_real_camera_comes_before_a_virtual_one_and_twins_are_numbered(webcam):
    webcam.index, webcam.others = 1, [(0, "OBS Virtual Camera"), (2, "Webcam")]
    assert camera_names() == ["Webcam", "Webcam (2)", "OBS Virtual Camera"]
    assert Camera().name == "Webcam"


def test_a_camera_that_opens_and_gives_no_picture_is_busy_and_is_let_go(webcam):
    webcam.busy = True
    assert refusal(Camera().read) == "busy"
    assert not webcam.in_use


def test_linux_denies_a_device_that_cannot_be_accessed(webcam, tmp_path):
    webcam.busy, webcam.path = True, str(tmp_path / "video0")
    assert refusal(Camera().read) == "denied_linux"


@pytest.mark.parametrize(("consent", "expected"), [("Deny", "denied_windows"), ("Allow", "busy")])
def test_windows_privacy_switch_is_told_from_a_busy_camera(webcam, monkeypatch, consent, expected):
    use_backends(monkeypatch, webcam, "win32")
    webcam.busy = True
    registry = SimpleNamespace(
        HKEY_LOCAL_MACHINE=0,
        HKEY_CURRENT_USER=1,
        OpenKey=lambda root, name: nullcontext(name),
        QueryValueEx=lambda key, name: (consent if key.endswith("NonPackaged") else "Allow", 1),
    )
    monkeypatch.setitem(sys.modules, "winreg", registry)
    assert refusal(Camera().read) == expected


def test_windows_falls_back_to_directshow(webcam, monkeypatch):
    use_backends(monkeypatch, webcam, "win32")
    webcam.backends = (cv2.CAP_DSHOW,)
    assert Camera().read().image.shape == webcam.picture.shape
    assert [capture.isOpened() for capture in webcam.captures] == [False, True]


def test_macos_is_asked_on_the_main_thread_and_the_picture_comes_once_it_allows(webcam, monkeypatch):
    use_backends(monkeypatch, webcam, "darwin")
    status = [0]
    device = SimpleNamespace(authorizationStatusForMediaType_=lambda _: status[0])
    monkeypatch.setitem(
        sys.modules, "AVFoundation", SimpleNamespace(AVCaptureDevice=device, AVMediaTypeVideo=0)
    )
    source = Camera()
    assert len(webcam.captures) == 1
    with closing(CaptureThread(source)) as stream:
        wait_for(has_fault(stream, "denied_macos"))
        status[0] = devices.MACOS_AUTHORISED
        wait_for(lambda: stream.frame and not stream.fault)


def test_a_camera_that_is_slow_when_wide_is_asked_for_less(webcam, monkeypatch):
    monkeypatch.setattr(camera, "TRIAL_FRAMES", 4)
    webcam.rates[1280] = 10
    source = Camera()
    for _ in range(5):
        source.read()
    assert [capture.settings[cv2.CAP_PROP_FRAME_WIDTH] for capture in webcam.captures] == [1280, 640]
    assert webcam.captures[-1].settings[cv2.CAP_PROP_FOURCC] == cv2.VideoWriter.fourcc(*"MJPG")


def test_a_mirroring_driver_is_undone(webcam):
    webcam.picture[:, :10] = 0
    assert Camera(mirrored=True).read().image[:, -10:].max() <= 1


def test_an_unplugged_camera_is_found_again_on_another_port(webcam):
    with closing(CaptureThread(Camera())) as stream:
        before = wait_for(lambda: stream.frame)
        webcam.plugged_in = False
        wait_for(has_fault(stream, "unplugged"))
        webcam.index, webcam.others, webcam.plugged_in = 3, [(0, "Another")], True
        wait_for(lambda: not stream.fault and stream.frame.time > before.time)
    wait_for(lambda: not webcam.in_use)


def test_a_stuck_picture_is_reported_and_the_camera_opened_afresh(webcam, monkeypatch):
    monkeypatch.setattr(health, "LONGEST_REPEAT", 0.2)
    webcam.frozen = True
    with closing(CaptureThread(Camera())) as stream:
        wait_for(has_fault(stream, "frozen"))
        wait_for(lambda: len(webcam.captures) > 1)
        webcam.frozen = False
        wait_for(lambda: not stream.fault)
