"""Builds `dist/Epirus-windows.zip`, on Debian: `python -m release.windows`.

The folder holds a real Python, so the game starts its child processes as it does anywhere else.
"""

import io
import shutil
import subprocess
import sys
import zipfile
from importlib.resources import files
from pathlib import Path

from models.bundles import HANDS, POSE_TRIMMED
from models.tracking import load_tracking_models
from release.copyleft import lay_copyleft
from release.guide.page import guide_page
from release.licences import PROJECT, check_licences, lay_licences

WORK, ARCHIVE = PROJECT / "build" / "windows", PROJECT / "dist" / "Epirus-windows.zip"
FOLDER = WORK / "Epirus"
PYTHON = "3.12"
LARGEST_MB = 200

RUNTIME_LIBRARIES = (
    "ffi-*.dll",
    "libbz2.dll",
    "libcrypto-*.dll",
    "libssl-*.dll",
    "libexpat.dll",
    "liblzma.dll",
)
UNUSED_PACKAGES = ("mediapipe", "absl-py", "sounddevice", "pip", "protobuf", "tqdm")
"""They fetch or convert the models, which the folder has already."""
UNUSED_FILES = (
    *("*.pdb", "DLLs/_test*", "DLLs/_tkinter.pyd", "DLLs/_sqlite3.pyd", "Lib/test", "Lib/idlelib"),
    *("Lib/tkinter", "Lib/turtledemo", "Lib/ensurepip", "Lib/lib2to3", "Lib/pydoc_data", "Lib/sqlite3"),
    *(
        f"Lib/site-packages/{pattern}"
        for pattern in (
            *("bin", "cv2/data/*.xml", "pygame/docs", "pygame/examples", "**/tests", "**/*.pyi", "**/*.lib"),
            *("ai_edge_litert/vendors", "ai_edge_litert/tools", "ai_edge_litert/aot"),
            *("ai_edge_litert/*Accelerator.dll", "Scripts"),
        )
    ),
    "**/__pycache__",
)
LAUNCHERS = {
    "Epirus.exe": ("w64.exe", "pythonw.exe", "game.cli.windowed"),
    "epirus-cli.exe": ("t64.exe", "python.exe", "game.cli.main"),
}
"""Each with distlib's stub, which is the one that pip's scripts have, its Python and its module."""


def run(*command: object) -> None:
    subprocess.run([str(word) for word in command], check=True)


def fetch_python() -> Path:
    """conda-forge's build, which needs no installer and brings the C++ runtime."""
    prefix = WORK / "conda"
    if not (prefix / "python.exe").exists():
        channel = ("-c", "conda-forge", "--override-channels")
        run("micromamba", "create", "-qy", "-p", prefix, "--platform", "win-64", *channel, f"python={PYTHON}")
    return prefix


def lay_python(target: Path, extras: str = "") -> None:
    """A Python with the game and its libraries, which heeds nothing else on the machine."""
    source = fetch_python()
    shutil.rmtree(target, ignore_errors=True)
    shutil.copytree(source / "DLLs", target / "DLLs")
    shutil.copytree(source / "Lib", target / "Lib", ignore=shutil.ignore_patterns("site-packages"))
    libraries = [path for pattern in RUNTIME_LIBRARIES for path in (source / "Library/bin").glob(pattern)]
    for path in (*source.glob("python*.exe"), *source.glob("*.dll"), *libraries):
        shutil.copy(path, target)
    (target / f"python{PYTHON.replace('.', '')}._pth").write_text(
        ".\nDLLs\nLib\nLib/site-packages\nimport site\n"
    )
    wheels = WORK / "wheel"
    shutil.rmtree(wheels, ignore_errors=True)
    run(sys.executable, "-m", "pip", "wheel", "-q", "--no-deps", "-w", wheels, PROJECT)
    [wheel] = wheels.glob("*.whl")
    # uv, because pip chooses dependencies for the system that it runs on.
    system = (
        "--python-platform",
        "x86_64-pc-windows-msvc",
        "--python-version",
        PYTHON,
        "--only-binary",
        ":all:",
    )
    _uv(
        "install",
        target,
        *system,
        "--link-mode=copy",
        "-c",
        PROJECT / ".ci/constraints.txt",
        f"{wheel}{extras}",
    )


def lay_models(folder: Path) -> None:
    models = load_tracking_models()
    folder.mkdir(parents=True, exist_ok=True)
    for name, bundle in ((HANDS, models.hands), (POSE_TRIMMED, models.pose)):
        (folder / name).write_bytes(bundle)


def launcher(stub: str, python: str, module: str) -> bytes:
    script = io.BytesIO()
    with zipfile.ZipFile(script, "w") as archive:
        archive.writestr("__main__.py", f"import sys\nfrom {module} import main\nsys.exit(main())\n")
    shebang = f"#!<launcher_dir>\\python\\{python}\r\n".encode()
    return files("distlib").joinpath(stub).read_bytes() + shebang + script.getvalue()


def build() -> None:
    shutil.rmtree(FOLDER, ignore_errors=True)
    python = FOLDER / "python"
    lay_python(python)
    packages, licences = python / "Lib/site-packages", FOLDER / "licences"
    lay_copyleft(python, licences / "source", WORK / "copyleft")
    lay_licences(licences, packages, fetch_python(), licences / "source")
    _uv("uninstall", python, *UNUSED_PACKAGES)
    for path in [path for pattern in UNUSED_FILES for path in python.glob(pattern)]:
        shutil.rmtree(path) if path.is_dir() else path.unlink(missing_ok=True)
    check_licences(licences, packages)
    lay_models(packages / "models/bundled")
    for name, parts in LAUNCHERS.items():
        (FOLDER / name).write_bytes(launcher(*parts))
    read_me = Path(__file__).with_name("read-me.txt").read_text(encoding="utf-8")
    (FOLDER / "Read me.txt").write_text(read_me, encoding="utf-8-sig", newline="\r\n")
    (FOLDER / "玩家指南 Guide.html").write_text(guide_page(), encoding="utf-8")


def _uv(verb: str, python: Path, *arguments: object) -> None:
    place = ("--python", sys.executable, "--target", python / "Lib/site-packages")
    run(sys.executable, "-m", "uv", "pip", verb, "-q", "--system-certs", *place, *arguments)


def main() -> None:
    build()
    shutil.make_archive(str(ARCHIVE.with_suffix("")), "zip", WORK, FOLDER.name)
    megabytes = ARCHIVE.stat().st_size / 1e6
    print(f"{ARCHIVE}: {megabytes:.0f} MB")
    if megabytes >= LARGEST_MB:
        sys.exit(f"That is not under {LARGEST_MB} MB.")


if __name__ == "__main__":
    main()
