"""`epirus doctor`: checks all that the game needs, and says how to mend what is wrong."""

import argparse
import sys
from pathlib import Path

from assets.errors import UserError
from assets.text import text
from game.cli import doctor_outputs
from game.cli.fetching import tracking_models
from game.doctor import system, tracking
from game.doctor.findings import Check, findings_of, line_of
from game.doctor.report import FILE_NAME, make_report
from game.storage.atomic import check_output, unused_path
from game.storage.reports import corrected_rounds, is_report, write_report

CHECKS: dict[str, Check] = {
    "libraries": system.libraries,
    "storage": system.storage,
    "display": doctor_outputs.display,
    "sound": doctor_outputs.sound,
    "models": tracking.models,
    "tracker": tracking.tracker,
    "camera": tracking.camera,
}


def configure(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("--fetch", action="store_true", help=text("doctor.help.fetch"))
    parser.add_argument("--report", nargs="?", const="", metavar="OUT", help=text("report.help"))
    parser.add_argument("--landmarks", action="store_true", help=text("report.help_landmarks"))
    origin = parser.add_mutually_exclusive_group()
    origin.add_argument("--index-url", metavar="URL", help=text("doctor.help.index_url"))
    origin.add_argument("--wheel", metavar="FILE", type=Path, help=text("doctor.help.wheel"))


def run(arguments: argparse.Namespace) -> int:
    """Findings are the result, so the status is 0 whatever they are. Only a failed fetch is an error."""
    if arguments.landmarks and arguments.report is None:
        raise UserError("report.needs_report")
    if arguments.report:
        check_output(Path(arguments.report), replaces=is_report)
    if arguments.fetch or arguments.index_url or arguments.wheel:
        tracking_models(index_url=arguments.index_url, wheel=arguments.wheel)
    troubles, lines = 0, []
    for name, check in CHECKS.items():
        for finding in findings_of(check):
            troubles += finding.verdict != "good"
            lines.append(line_of(name, finding))
            print(lines[-1], flush=True)
    print(text("doctor.to_mend", count=troubles) if troubles else text("doctor.all_well"))
    if arguments.report is not None:
        _write(Path(arguments.report or unused_path(Path(FILE_NAME))), lines, arguments.landmarks)
    return 0


def _write(path: Path, checks: list[str], landmarks: bool) -> None:
    # The sound's check has named the loudspeakers.
    rounds = corrected_rounds() if landmarks else []
    write_report(path, make_report(system.usable_settings(), (), checks, rounds))
    print(text("report.written", path=path.absolute()))
    if not landmarks and (count := len(corrected_rounds())):
        print(text("report.could_add", count=count), file=sys.stderr)
