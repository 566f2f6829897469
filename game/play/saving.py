"""Keeps a match on disk as it is played."""

from collections.abc import Callable
from functools import partial
from pathlib import Path

from assets.errors import UserError
from game.background import BackgroundWriter
from game.play.setup import MatchSetup
from game.rules import Match
from game.storage import unsaved
from game.storage.matches import Recording, check_record, save_match
from game.storage.notices import warn
from game.storage.series_score import worth_resuming


class MatchSaver:
    def __init__(self, setup: MatchSetup, match: Match, recording: Recording | None) -> None:
        """Saves `match`, out of the history if there is no `recording`. Refuses a bad `setup.record`."""
        if setup.record:
            check_record(setup.record)
        self.writer = BackgroundWriter()
        self._record = setup.record
        self._recording = recording
        self._can_resume = setup.pacing.interactive
        self._match = match
        self._started = False
        if match.rounds or worth_resuming(match):
            self.save(match)

    @property
    def file_name(self) -> str:
        return self._recording.path.name if self._recording else ""

    def save(self, match: Match) -> None:
        self._match = match
        self._started |= bool(match.rounds)
        self._save_record()
        if self._recording and self._can_resume:
            self._write(self._recording.path, partial(self._recording.save, match))

    def close(self, *, for_later: bool = False) -> None:
        """Puts the match in the history or, if it is unfinished and `for_later`, leaves it to be resumed."""
        resumable = for_later and self._can_resume and worth_resuming(self._match)
        self._save_record()
        if self._recording:
            self._write(self._recording.path, partial(_finish, self._recording, self._match, resumable))
        self.writer.flush()

    def _save_record(self) -> None:
        if self._record:
            write = save_match if self._started else _record_unplayed
            self._write(self._record, partial(write, self._record, self._match))

    def _write(self, path: Path, write: Callable[[], object]) -> None:
        self.writer.submit(unsaved.save_or_keep, path, "match", write)


def _finish(recording: Recording, match: Match, resumable: bool) -> None:
    """Closes the match's file. It stays locked until that succeeds, lest an older state be resumed."""
    if resumable:
        recording.save(match)
        recording.suspend()
    else:
        recording.match = match
        recording.close()


def _record_unplayed(path: Path, match: Match) -> None:
    """Writes a match that never started, but only where that costs no earlier one."""
    if not (path.exists() and path.stat().st_size):
        save_match(path, match)
    else:
        warn(UserError("storage.record_kept", path=path))
