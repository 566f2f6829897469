"""What the operating system says about cameras: their names, and why one will not open."""

import os
import re
import sys
from collections import Counter
from contextlib import suppress
from dataclasses import dataclass
from importlib import import_module

import cv2

from vision.opencv import opencv_loads

BACKENDS = {"win32": (cv2.CAP_MSMF, cv2.CAP_DSHOW), "darwin": (cv2.CAP_AVFOUNDATION,)}
"""In order of preference. DirectShow opens some cameras that Media Foundation does not."""
WINDOWS_CONSENT = r"Software\Microsoft\Windows\CurrentVersion\CapabilityAccessManager\ConsentStore\webcam"
MACOS_AUTHORISED = 3
_NO_WEBCAM = re.compile(
    r"virtual|虚拟|iphone|desk view|\bIR\b|infrared|红外|ivcam|droidcam|manycam|epoccam|iriun|\bcamo\b|youcam"
    r"|xsplit|splitcam|snap camera|broadcast|e2esoft|\bOBS\b|\bNDI\b|开播|伴侣|screen.capture",
    re.IGNORECASE,
)
_FACES_AWAY = re.compile(r"\b(rear|back|world)\b|后置|後置", re.IGNORECASE)


@dataclass(frozen=True, slots=True)
class Device:
    """One way to open a camera. Its index differs between backends, and changes as cameras come and go."""

    name: str
    backend: int
    index: int
    path: str


def list_devices() -> list[Device]:
    """Likely webcams come first. Cameras of one make are told apart by a number after the name."""
    if not opencv_loads():
        return []
    # On macOS this import loads AVFoundation, which reading a video has no need of.
    from cv2_enumerate_cameras import enumerate_cameras

    devices = []
    for backend in BACKENDS.get(sys.platform, (cv2.CAP_V4L2,)):
        seen: Counter[str] = Counter()
        with suppress(OSError, RuntimeError):
            for found in sorted(enumerate_cameras(backend), key=lambda camera: camera.index):
                seen[found.name] += 1
                name = found.name if seen[found.name] == 1 else f"{found.name} ({seen[found.name]})"
                devices.append(Device(name, backend, found.index, found.path or ""))
    return sorted(
        devices, key=lambda device: [bool(kind.search(device.name)) for kind in (_NO_WEBCAM, _FACES_AWAY)]
    )


def awaits_permission(device: Device) -> bool:
    """Whether this is macOS, and it has not yet allowed the camera."""
    if device.backend != cv2.CAP_AVFOUNDATION:
        return False
    framework = import_module("AVFoundation")
    status = framework.AVCaptureDevice.authorizationStatusForMediaType_(framework.AVMediaTypeVideo)
    return bool(status != MACOS_AUTHORISED)


def refusal(device: Device) -> str:
    """The key of the message for a camera that is there and gives no picture. OpenCV does not tell."""
    if device.backend == cv2.CAP_V4L2:
        system, denied = "linux", not os.access(device.path, os.R_OK | os.W_OK)
    elif device.backend == cv2.CAP_AVFOUNDATION:
        system, denied = "macos", awaits_permission(device)
    else:
        system, denied = "windows", _windows_denies()
    return f"vision.camera.denied_{system}" if denied else "vision.camera.busy"


def _windows_denies() -> bool:
    winreg = import_module("winreg")

    switches = (
        (winreg.HKEY_LOCAL_MACHINE, WINDOWS_CONSENT),
        (winreg.HKEY_CURRENT_USER, WINDOWS_CONSENT),
        (winreg.HKEY_CURRENT_USER, WINDOWS_CONSENT + r"\NonPackaged"),
    )
    for root, name in switches:
        with suppress(OSError), winreg.OpenKey(root, name) as key:
            if winreg.QueryValueEx(key, "Value")[0] == "Deny":
                return True
    return False
