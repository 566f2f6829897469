"""The tracking models, the tracker's speed, and the camera as the game would use it."""

import sys
from collections.abc import Iterator
from contextlib import closing
from itertools import islice
from pathlib import Path
from statistics import median

import assets
from assets.text import text
from game.doctor.findings import Finding, found
from game.doctor.system import folder_trouble, usable_settings
from models.tracking import cached_tracking_models, models_folder

SAMPLE_CLIP = Path(assets.__file__).parent / "demo" / "demo.mp4"
TIMED_FRAMES = 7
SLOW_FRAME_S = 0.2


def models() -> Iterator[Finding]:
    if cached_tracking_models():
        yield found("good", "models.good", folder=models_folder())
        return
    yield found("fault", "models.missing", folder=models_folder())
    if trouble := folder_trouble(models_folder(), "EPIRUS_MODELS"):
        yield trouble


def tracker() -> Iterator[Finding]:
    from vision.capture.frames import Frame
    from vision.capture.video import VideoFile
    from vision.tracking.messages import TrackerConfig, TrackRequest
    from vision.tracking.process import TrackerProcess

    cached = cached_tracking_models()
    if cached is None:
        yield found("warning", "tracker.unchecked")
        return
    with closing(VideoFile(SAMPLE_CLIP)) as video, closing(TrackerProcess()) as process:
        process.set_up(TrackerConfig(cached, players=2))
        jobs = (TrackRequest(Frame(video.image(), at)) for at in islice(video.times(), TIMED_FRAMES))
        cost = median(process.track(job).cpu_seconds for job in jobs) / 2
    if cost > SLOW_FRAME_S:
        yield found("warning", "tracker.slow", milliseconds=1000 * cost)
    else:
        yield found("good", "tracker.good", milliseconds=1000 * cost)


def camera() -> Iterator[Finding]:
    from game.camera.rig import chosen_camera
    from game.doctor.picture import watch
    from vision.capture.camera import camera_names

    device = chosen_camera(usable_settings())
    yield found("good", "camera.found", name=device.name, known=", ".join(camera_names()))
    print(text("doctor.camera.instruction"), file=sys.stderr)
    yield from watch(device, cached_tracking_models())
