"""H.264 and AAC, by an FFmpeg of its own in another process."""

import subprocess
import tempfile
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from pathlib import Path

import cv2
import numpy as np
import pygame
from imageio_ffmpeg import get_ffmpeg_exe

from assets.child_process import NO_CONSOLE
from assets.errors import UserError
from game.storage.atomic import drafting
from game.ui.audio.synth import RATE, Wave

SIZE = (960, 540)
FRAMES_A_SECOND = 30
MASKS = (0xFF0000, 0xFF00, 0xFF, 0)
"""Of a surface whose bytes are blue, green, red and one spare."""
MASTERING = (
    "-af volume=4dB,alimiter=limit=0.8:attack=1:release=30:level=0:latency=1 "
    # The encoder's own noise, in place of a clap's, would overshoot full scale.
    "-c:a aac -aac_pns 0 -b:a 160k -ar 44100"
)
"""Brings the mix to about -16 LUFS. A gain that followed the sound would lift the music to the claps."""
_ENCODING = (
    "-colorspace smpte170m -color_primaries bt709 -color_trc bt709 -color_range tv "
    "-c:v libx264 -preset superfast -crf 24 -profile:v main -level 3.1 -g 120 "
    f"{MASTERING} -movflags +faststart -f mp4"
)


@contextmanager
def encoding(path: Path, sound: Wave, comment: str) -> Iterator[Callable[[pygame.Surface], None]]:
    """Gives the function that takes each frame. There is no file at `path` unless the block ends well."""
    # Windows may hold the log for a moment after FFmpeg has ended, which must not cost the film.
    with drafting(path) as draft, tempfile.TemporaryDirectory(ignore_cleanup_errors=True) as scratch:
        samples, log = Path(scratch, "sound"), Path(scratch, "log")
        np.clip(sound, -1, 1).astype("<f4").tofile(samples)
        pictures = f"-f rawvideo -pix_fmt yuv420p -s {SIZE[0]}x{SIZE[1]} -r {FRAMES_A_SECOND} -i pipe:"
        inputs = [*f"{pictures} -f f32le -ar {RATE} -ac 2 -i".split(), f"file:{samples}"]
        output = [*_ENCODING.split(), "-metadata", f"comment={comment}", f"file:{draft}"]
        with log.open("wb") as errors:
            ffmpeg = _start([*inputs, *output], errors.fileno())
        pipe = ffmpeg.stdin
        assert pipe

        def fault() -> UserError:
            status = ffmpeg.wait()
            reason = log.read_text(encoding="utf-8", errors="replace").strip().partition("\n")[0]
            return UserError("export.failed", path=path, reason=reason or status)

        def add_frame(surface: pygame.Surface) -> None:
            # OpenCV converts the colours several times faster than FFmpeg, and less goes through the pipe.
            pixels = np.frombuffer(surface.get_buffer().raw, np.uint8).reshape(SIZE[1], SIZE[0], 4)
            try:
                pipe.write(cv2.cvtColor(pixels, cv2.COLOR_BGRA2YUV_I420).data)
            except OSError as error:
                raise fault() from error

        try:
            yield add_frame
            with suppress(OSError):
                pipe.close()
            if ffmpeg.wait():
                raise fault()
        finally:
            ffmpeg.kill()
            ffmpeg.wait()
            with suppress(OSError):
                pipe.close()


def _start(arguments: list[str], log: int) -> subprocess.Popen[bytes]:
    try:
        command = [get_ffmpeg_exe(), "-y", "-v", "error", *arguments]
        return subprocess.Popen(
            command, stdin=subprocess.PIPE, stdout=log, stderr=log, creationflags=NO_CONSOLE
        )
    except (OSError, RuntimeError) as error:
        raise UserError("export.no_encoder", reason=error) from error
