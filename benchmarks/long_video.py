"""`epirus read` on a clip, and on ten times the clip: `python -m benchmarks.long_video`. Linux only."""

import os
import subprocess
import sys
from contextlib import closing
from pathlib import Path
from tempfile import TemporaryDirectory

import cv2

from benchmarks.tracking_speed import EPIRUS
from models.tracking import load_tracking_models
from vision.capture.video import VideoFile

CLIP = Path(__file__).parents[1] / "tests" / "clips" / "solo.mp4"


def write_repeated(path: Path, times: int) -> None:
    writer = cv2.VideoWriter()
    for _ in range(times):
        with closing(VideoFile(CLIP)) as video:
            if not writer.isOpened():
                size = video.image().shape[1::-1]
                writer.open(str(path), cv2.VideoWriter.fourcc(*"mp4v"), 1 / video.interval, size)
            for _ in video.times():
                writer.write(video.image())
    writer.release()


def cost_of_reading(path: Path) -> tuple[float, float]:
    """Processor seconds of both processes, and the peak megabytes of the larger."""
    reader = subprocess.Popen([sys.executable, "-c", EPIRUS, "read", path], stdout=subprocess.DEVNULL)
    _, status, usage = os.wait4(reader.pid, 0)
    if status:
        raise SystemExit("epirus read failed")
    return usage.ru_utime + usage.ru_stime, usage.ru_maxrss / 1024


def main() -> None:
    load_tracking_models()
    with TemporaryDirectory() as folder:
        for times in (1, 10):
            write_repeated(path := Path(folder, f"{times}.mp4"), times)
            seconds, megabytes = cost_of_reading(path)
            print(
                f"{times:2} times the clip: {seconds:.1f} processor seconds, {megabytes:.0f} MB", flush=True
            )


if __name__ == "__main__":
    main()
