"""Opens the files that users bring, and reads pictures. Bytes are read in Python, whatever the path."""

import re
from io import BufferedReader
from pathlib import Path

import cv2
import numpy as np

from vision.capture.frames import within_size
from vision.errors import VisionError
from vision.tracks import Image

LARGEST_PICTURE_MB = 64
PICTURE_SIGNATURE = re.compile(rb"\xff\xd8\xff|\x89PNG|BM|II\*\0|MM\0\*|RIFF....WEBP", re.DOTALL)
PICTURE_SUFFIXES = {".jpg", ".jpeg", ".png", ".bmp", ".tif", ".tiff", ".webp", ".avif", ".heic", ".heif"}


def opened(path: Path) -> BufferedReader:
    try:
        # Opening a pipe or a device could wait for ever.
        if not path.is_file():
            raise VisionError("vision.file.not_a_file" if path.exists() else "vision.file.missing", path=path)
        return path.open("rb")
    except OSError as error:
        raise VisionError("vision.file.unreadable", path=path, reason=error.strerror or error) from error


def is_picture(path: Path) -> bool:
    """By its name or by its first bytes: chat programs save pictures under any name."""
    with opened(path) as file:
        return path.suffix.lower() in PICTURE_SUFFIXES or bool(PICTURE_SIGNATURE.match(file.read(12)))


def read_picture(path: Path) -> Image:
    """Upright, by its EXIF orientation."""
    limit = LARGEST_PICTURE_MB * 2**20
    with opened(path) as file:
        content = file.read(limit + 1)
    if len(content) > limit:
        raise VisionError("vision.file.too_large", path=path, limit=LARGEST_PICTURE_MB)
    try:
        image = cv2.imdecode(np.frombuffer(content, np.uint8), cv2.IMREAD_COLOR)
    except cv2.error:  # An empty file, or more pixels than OPENCV_IO_MAX_IMAGE_PIXELS.
        image = None
    if image is None:
        raise VisionError("vision.file.not_picture", path=path)
    return within_size(image)
