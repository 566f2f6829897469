"""When a corrected round teaches the player's profile."""

from typing import Literal

from game.play.live_match import LiveMatch
from game.play.referee import SeatAnswer
from game.rules import PASS, Move
from game.storage.profiles import add_correction
from vision.gestures import NO_GESTURE


def can_learn(live: LiveMatch, seat: int) -> bool:
    return bool(live.setup.seats[seat].profile and live.referee.answers.get(seat, SeatAnswer()).window)


def learn_from(live: LiveMatch, seat: int, meant: Move, *, wanted: bool) -> Literal["learnt", "guest"] | None:
    """What the camera last saw of a misread seat joins its profile. Call it before the round is corrected."""
    window, profile = live.referee.answers.get(seat, SeatAnswer()).window, live.setup.seats[seat].profile
    if window is None or meant.skill == live.referee.last_moves[seat].skill:
        return None
    if not profile:
        return "guest"
    if not wanted:
        return None
    live.cameras.read_with(
        seat, add_correction(profile, NO_GESTURE if meant == PASS else meant.skill, window)
    )
    return "learnt"
