"""`epirus doctor`: checks all that the game needs, and says how to mend what is wrong."""

import argparse
from pathlib import Path

from assets.text import text
from game.cli.fetching import tracking_models
from game.doctor import system, tracking
from game.doctor.findings import Check, findings_of

CHECKS: dict[str, Check] = {
    "libraries": system.libraries,
    "storage": system.storage,
    "display": system.display,
    "sound": system.sound,
    "models": tracking.models,
    "tracker": tracking.tracker,
    "camera": tracking.camera,
}


def configure(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("--fetch", action="store_true", help=text("doctor.help.fetch"))
    origin = parser.add_mutually_exclusive_group()
    origin.add_argument("--index-url", metavar="URL", help=text("doctor.help.index_url"))
    origin.add_argument("--wheel", metavar="FILE", type=Path, help=text("doctor.help.wheel"))


def run(arguments: argparse.Namespace) -> int:
    """Findings are the result, so the status is 0 whatever they are. Only a failed fetch is an error."""
    if arguments.fetch or arguments.index_url or arguments.wheel:
        tracking_models(index_url=arguments.index_url, wheel=arguments.wheel)
    troubles = 0
    for name, check in CHECKS.items():
        for finding in findings_of(check):
            troubles += finding.verdict != "good"
            verdict, subject = text(f"doctor.verdict.{finding.verdict}"), text(f"doctor.{name}.name")
            print(text("doctor.line", verdict=verdict, subject=subject, words=finding.words), flush=True)
    print(text("doctor.to_mend", count=troubles) if troubles else text("doctor.all_well"))
    return 0
