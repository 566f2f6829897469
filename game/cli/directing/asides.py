"""Remarks to the director. They go to standard error, so that what is piped holds only the text to paste."""

import sys

from assets.text import text


def aside(message: str) -> None:
    # Flushed first, or a terminal that shows both streams could put the remark above its text.
    sys.stdout.flush()
    print(text("director.aside", message=message), file=sys.stderr)
