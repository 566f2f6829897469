"""From camera frames to readings of gestures. Knows nothing of the rules, the window or stored files."""

import os
import sys

from vision.opencv import stand_in_if_unloadable

# OpenCV reads these as it loads. With hardware transforms, Windows takes many seconds to open a camera.
os.environ.setdefault("OPENCV_VIDEOIO_MSMF_ENABLE_HW_TRANSFORMS", "0")
# We report faults in the player's language; set these to see OpenCV's and FFmpeg's own words.
os.environ.setdefault("OPENCV_LOG_LEVEL", "SILENT")
os.environ.setdefault("OPENCV_FFMPEG_LOGLEVEL", "-8")
# A small file can claim a picture that fills the memory. The largest phone photos have 200 million pixels.
os.environ.setdefault("OPENCV_IO_MAX_IMAGE_PIXELS", "210000000")
# Our matrices are tiny, and BLAS threads that wait for a busy core make a reading ten times as slow.
os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")


if sys.platform == "win32":
    stand_in_if_unloadable()
