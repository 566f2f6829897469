from collections.abc import Callable, Iterator
from dataclasses import dataclass
from typing import Literal

from assets.errors import UserError
from assets.text import text

Verdict = Literal["good", "warning", "fault"]


@dataclass(frozen=True, slots=True)
class Finding:
    verdict: Verdict
    words: str
    """What was found, and how to mend it."""


Check = Callable[[], Iterator[Finding]]


def found(verdict: Verdict, key: str, /, **values: object) -> Finding:
    return Finding(verdict, text(f"doctor.{key}", **values))


def findings_of(check: Check) -> Iterator[Finding]:
    """Yields a check's findings, or a fault if it cannot finish, so that the others still run."""
    try:
        yield from check()
    except UserError as error:
        yield Finding("fault", str(error))
    except (ImportError, AttributeError, OSError) as error:  # How half-overwritten libraries fail.
        yield found("fault", "libraries.broken", reason=" ".join(str(error).split()))


def line_of(subject: str, finding: Finding) -> str:
    verdict, name = text(f"doctor.verdict.{finding.verdict}"), text(f"doctor.{subject}.name")
    return text("doctor.line", verdict=verdict, subject=name, words=finding.words)
