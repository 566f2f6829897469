"""Keeps a match on disk as it is played."""

from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from functools import partial

from assets.errors import UserError
from game.play.setup import MatchSetup
from game.rules import Match
from game.storage.matches import Recording, save_match


class MatchSaver:
    """Writes on a thread of its own, since a busy disk can take longer than a beat."""

    def __init__(self, setup: MatchSetup, match: Match, recording: Recording | None) -> None:
        """With no `recording` the match stays out of the history. A bad `setup.record` is refused here."""
        if setup.record:
            save_match(setup.record, match)
        self.fault: UserError | None = None
        """Why the latest save failed. The next one tries again."""
        self._record = setup.record
        self._recording = recording
        self._can_resume = setup.video is None
        self._match = match
        self._writer = ThreadPoolExecutor(1, "saving")
        if match.rounds:
            self.save(match)

    def save(self, match: Match) -> None:
        self._match = match
        self._writer.submit(self._write, match, running=self._can_resume)

    def close(self, *, for_later: bool = False) -> None:
        """Puts the match in the history or, if it is unfinished and `for_later`, leaves it to be resumed."""
        self._writer.shutdown()
        match = self._match
        resumable = for_later and self._can_resume and bool(match.rounds) and not match.state.over
        self._write(match, running=resumable)
        if self._recording:
            self._recording.match = match
            self.fault = (
                _attempt(self._recording.suspend if resumable else self._recording.close) or self.fault
            )
            self._recording.suspend()

    def _write(self, match: Match, *, running: bool) -> None:
        saves = [partial(save_match, self._record, match)] if self._record else []
        if self._recording and running:
            saves.append(partial(self._recording.save, match))
        faults = [_attempt(save) for save in saves]
        self.fault = next(filter(None, faults), None)


def _attempt(save: Callable[[], object]) -> UserError | None:
    try:
        save()
    except UserError as error:
        return error
    return None
