"""The zip's programs under the GPL and the LGPL, whose licences ask that their source goes with them."""

import hashlib
import re
import shutil
import subprocess
import sys
from pathlib import Path
from urllib.request import urlopen

RECIPE = Path(__file__).with_name("build-ffmpeg.sh")
FFMPEG = "f/ffmpeg/ffmpeg_9.0.2.orig.tar.xz"
DEBIAN_SOURCES = {
    FFMPEG: "8c3850283eb25fa026482078a04051e0be17347b09ef81a0849bec15a96e002e",
    "x/x264/x264_0.164.3095+gitbaee400.orig.tar.gz": (
        "8b237e94b08c196a1da22f2f25875f10be4cff3648df4eeff21e00da8f683fc2"
    ),
}
"""Each archive's place in Debian's pool, and its SHA-256."""
LIBAVFORMAT = b"Lavf63.1.102"
"""How that release of FFmpeg names itself. OpenCV's video reader must be built from the same one."""


def lay_copyleft(python: Path, sources: Path, cache: Path) -> None:
    """Puts an FFmpeg built from known source in place of imageio's, and all the source into `sources`."""
    packages = python / "Lib/site-packages"
    [reader] = packages.glob("cv2/opencv_videoio_ffmpeg*.dll")
    if set(re.findall(rb"Lavf\d+\.\d+\.\d+", reader.read_bytes())) != {LIBAVFORMAT}:
        sys.exit(f"{reader.name} is not built from {FFMPEG}. Name its FFmpeg in {Path(__file__).name}.")
    sources.mkdir(parents=True)
    cache.mkdir(parents=True, exist_ok=True)
    for place, checksum in DEBIAN_SOURCES.items():
        shutil.copy(_debian_source(place, checksum, cache), sources)
    shutil.copy(RECIPE, sources)
    [pygame] = packages.glob("pygame_ce-*.dist-info")
    shutil.copy(_python_source(pygame.stem, cache), sources)
    for theirs in packages.glob("imageio_ffmpeg/binaries/*.exe"):
        theirs.unlink()
    # Where imageio-ffmpeg looks next.
    (python / "Library/bin").mkdir(parents=True)
    shutil.copy(_built_ffmpeg(sources, cache), python / "Library/bin")


def _debian_source(place: str, checksum: str, cache: Path) -> Path:
    """Returns the archive, from the mirror that apt is set to unless `cache` has it."""
    archive = cache / Path(place).name
    if not archive.exists():
        ask = ["apt-get", "indextargets", "--format", "$(REPO_URI)", "Label: Debian"]
        mirrors = subprocess.check_output(ask, text=True).split()
        if not mirrors:
            sys.exit(f"apt knows no Debian mirror. Run apt-get update, or put {archive.name} in {cache}.")
        try:
            with urlopen(f"{mirrors[0]}pool/main/{place}", timeout=60) as download:
                archive.write_bytes(download.read())
        except OSError as error:
            sys.exit(f"{archive.name} could not be fetched ({error}). Put it in {cache}.")
    if hashlib.sha256(archive.read_bytes()).hexdigest() != checksum:
        sys.exit(f"{archive} is damaged. Delete it and try again.")
    return archive


def _python_source(release: str, cache: Path) -> Path:
    """Returns the source archive of "name-version". pip would start to build it, and unearth does not."""
    archive = cache / f"{release}.tar.gz"
    if not archive.exists():
        fetch = ["-m", "unearth", release.replace("-", "=="), "--no-binary", "--download", str(cache)]
        subprocess.run([sys.executable, *fetch], check=True, stdout=subprocess.DEVNULL)
    return archive


def _built_ffmpeg(sources: Path, cache: Path) -> Path:
    inputs = hashlib.sha256(RECIPE.read_bytes() + repr(DEBIAN_SOURCES).encode()).hexdigest()
    folder = cache / f"ffmpeg-{inputs[:12]}"
    if not (folder / "ffmpeg.exe").exists():
        folder.mkdir(exist_ok=True)
        subprocess.run(["sh", RECIPE, sources], cwd=folder, check=True, stdout=subprocess.DEVNULL)
    return folder / "ffmpeg.exe"
