"""On Windows N, which has no Media Foundation, `import cv2` fails. The game can still be played by keys."""

import ctypes
import sys
from types import ModuleType
from typing import NoReturn

from vision.errors import VisionError


class _AbsentOpenCV(ModuleType):
    """Lets modules be imported. Any call into it tells the player what to install."""

    class error(Exception):
        """Never raised, but named by `except` clauses."""

    def __getattr__(self, name: str) -> "_AbsentOpenCV":
        if name.startswith("__"):
            raise AttributeError(name)
        return self

    def __call__(self, *_: object, **__: object) -> NoReturn:
        raise VisionError("vision.camera.no_media_foundation")


def stand_in_if_unloadable() -> None:
    """Asks for the system's library, which is quicker than importing OpenCV to see."""
    try:
        ctypes.CDLL("mfplat")
    except OSError:
        sys.modules["cv2"] = _AbsentOpenCV("cv2")


def opencv_loads() -> bool:
    return not isinstance(sys.modules.get("cv2"), _AbsentOpenCV)
