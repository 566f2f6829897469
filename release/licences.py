"""The licence texts of all that the zip carries, and whether NOTICE names it."""

import json
import re
import shutil
import sys
import tarfile
from collections.abc import Iterable
from importlib.metadata import distributions
from pathlib import Path

PROJECT = Path(__file__).resolve().parents[1]
APACHE_WITH_NO_TEXT = ("MediaPipe tracking models", "flatbuffers")


def missing_from_notice(packages: Iterable[str]) -> list[str]:
    """Returns those of `packages` that have no row in NOTICE's table of libraries."""
    table = (
        (PROJECT / "NOTICE").read_text(encoding="utf-8").partition("\nLibraries\n")[2].partition("\n\n\n")[0]
    )
    rows = re.findall(r"^    (\S.*?)(?:  |$)", table, re.MULTILINE)
    named = {_plain(name) for row in rows for name in row.split(", ")}
    return sorted(set(map(_plain, packages)) - named - {"epirus"})


def lay_licences(folder: Path, packages: Path, conda: Path, sources: Path) -> None:
    """Gathers into `folder` the texts that no library in `packages` has in its own `.dist-info`."""
    for name in ("LICENSE", "NOTICE"):
        shutil.copy(PROJECT / name, folder / f"Epirus {name}.txt")
    shutil.copy(Path(__file__).with_name("GPL-3.0.txt"), folder)
    apache = next(packages.glob("mediapipe-*.dist-info/**/LICENSE"))
    for name in APACHE_WITH_NO_TEXT:
        (folder / name).mkdir()
        shutil.copy(apache, folder / name)
    # Its wheel lacks the texts of SDL and the other libraries that it bundles.
    (folder / "pygame-ce").mkdir()
    with tarfile.open(next(sources.glob("pygame_ce-*"))) as archive:
        for member in archive:
            if re.search(r"/docs/(LGPL|licenses/.)", member.name) and (text := archive.extractfile(member)):
                (folder / "pygame-ce" / Path(member.name).name).write_bytes(text.read())
    for record in (conda / "conda-meta").glob("*.json"):
        package = json.loads(record.read_bytes())
        if (licences := Path(package["extracted_package_dir"], "info/licenses")).is_dir():
            shutil.copytree(licences, folder / package["name"])


def check_licences(folder: Path, packages: Path) -> None:
    """Stops the build at a library that NOTICE lacks, or that has no licence text here or in `folder`."""
    libraries = list(distributions(path=[str(packages)]))
    if missing := missing_from_notice(library.name for library in libraries):
        sys.exit(f"NOTICE lacks {', '.join(missing)}.")
    for library in libraries:
        own = [file for file in library.files or () if re.match(r"(?i)licen[sc]e|copying", file.name)]
        if not any(Path(file.locate()).exists() for file in own) and not any(
            folder.glob(f"{_plain(library.name)}/*")
        ):
            sys.exit(f"The zip has no licence text for {library.name}.")


def _plain(name: str) -> str:
    return re.sub(r"[-_.]+", "-", name).lower()
