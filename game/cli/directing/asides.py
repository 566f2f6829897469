"""Remarks to the director. They go to standard error, so that what is piped holds only the text to paste."""

import sys
from collections.abc import Iterator
from contextlib import contextmanager

from assets.errors import UserError
from assets.text import text
from game.foresight.overview import next_step
from game.foresight.record import told_since
from game.foresight.state import Refusal, State
from game.foresight.wording import wording_for


def aside(message: str) -> None:
    # Flushed first, or a terminal that shows both streams could put the remark above its text.
    sys.stdout.flush()
    print(text("director.aside", message=message), file=sys.stderr)


def prompt(before: State, after: State) -> None:
    if seats := told_since(before, after):
        aside(text("director.notes", players=wording_for(after).players(seats)))
    aside(next_step(after))


@contextmanager
def refusals_in_words(state: State) -> Iterator[None]:
    try:
        yield
    except Refusal as refusal:
        raise UserError("director.refused", message=wording_for(state).message(refusal.message)) from refusal
