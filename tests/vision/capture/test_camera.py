import sys
from contextlib import closing, nullcontext
from types import SimpleNamespace

import cv2
import numpy as np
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


@pytest.mark.parametrize(
    "other",
    ["Microsoft Camera Rear", "后置摄像头", "e2eSoft iVCam", "DroidCam Source 3", "ManyCam", "YY开播"],
)
def test_the_front_camera_comes_before_one_that_is_listed_first(webcam, other):
    webcam.index, webcam.others = 1, [(0, other)]
    assert camera_names() == ["Webcam", other]


def test_a_busy_camera_on_windows_is_called_busy_and_comes_back_by_itself(webcam, monkeypatch):
    use_backends(monkeypatch, webcam, "win32")
    monkeypatch.setattr(devices, "_windows_denies", lambda: False)
    webcam.busy = True
    with closing(CaptureThread(Camera())) as stream:
        wait_for(has_fault(stream, "busy"))
        assert stream.frame is None and cv2.CAP_DSHOW in {capture.backend for capture in webcam.captures}
        webcam.busy = False
        wait_for(lambda: stream.frame and not stream.fault)


def test_a_picture_that_stays_black_is_opened_afresh(webcam, monkeypatch):
    monkeypatch.setattr(health, "LONGEST_REPEAT", 0.1)
    webcam.picture[:] = 0
    with closing(CaptureThread(Camera())):
        wait_for(lambda: len(webcam.captures) > 1)


def test_on_macos_a_read_that_failed_is_never_followed_by_another(webcam, monkeypatch):
    use_backends(monkeypatch, webcam, "darwin")
    for module in (camera, devices):
        monkeypatch.setattr(module, "awaits_permission", lambda device: False)
    webcam.busy = True
    assert refusal(Camera().read) == "busy"
    assert {capture.grabs for capture in webcam.captures} == {1}


def test_in_dim_light_the_small_picture_is_no_faster_so_the_wide_one_comes_back(webcam, monkeypatch):
    monkeypatch.setattr(camera, "TRIAL_FRAMES", 6)
    webcam.rates = {1280: 6, 640: 6}
    source = Camera()
    for _ in range(14):
        source.read()
    assert [capture.settings[cv2.CAP_PROP_FRAME_WIDTH] for capture in webcam.captures] == [1280, 640, 1280]


@pytest.mark.parametrize("shape", [(48, 64), (48, 64, 1), (48, 64, 4)])
def test_a_monochrome_or_four_channel_camera_gives_an_ordinary_picture(webcam, shape):
    webcam.picture = np.full(shape, 140, np.uint8)
    with closing(CaptureThread(Camera())) as stream:
        assert wait_for(lambda: stream.frame).image.shape == (48, 64, 3)
