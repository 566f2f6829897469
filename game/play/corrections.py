"""When a round teaches the player's profile: once it is corrected, or has stood to the end."""

from functools import partial
from typing import Literal

from game.background import in_background
from game.learn.in_play import SeenMove, refined
from game.play.live_match import LiveMatch
from game.play.referee import SeatAnswer
from game.rules import PASS, Move
from game.storage.profiles import add_correction, update_profile
from game.storage.reports import keep_corrected_round
from vision.gestures import NO_GESTURE


def can_learn(live: LiveMatch, seat: int) -> bool:
    return bool(live.setup.seats[seat].profile and live.referee.answers.get(seat, SeatAnswer()).window)


def learn_from(live: LiveMatch, seat: int, meant: Move, *, wanted: bool) -> Literal["learnt", "guest"] | None:
    """What the camera last saw of a misread seat joins its profile. Call it before the round is corrected.

    A second correction of the round takes the place of the first, even if it is not to be learnt itself.
    """
    seen, profile = live.referee.answers.get(seat, SeatAnswer()), live.setup.seats[seat].profile
    standing = live.referee.last_moves[seat].skill
    if seen.window is None or meant.skill == standing:
        return None
    gesture, read = (
        NO_GESTURE if move == PASS else live.state.rules[move.skill].gesture for move in (meant, seen.move)
    )
    in_background(partial(keep_corrected_round, gesture, read, seen.window))
    if not profile:
        return "guest"
    learnt = wanted and (meant.skill != seen.move.skill or seen.doubt is not None)
    if learnt or standing != seen.move.skill:
        live.cameras.read_with(seat, add_correction(profile, gesture if learnt else None, seen.window))
    return "learnt" if learnt else None


def learn_from_match(live: LiveMatch) -> None:
    """Call it once nothing more can be taken back, and before the match's saver is closed."""
    given, live.answers_given = live.answers_given, {}
    for seat, profile in live.cameras.profiles.items():
        stood = [
            SeenMove(seen.window, seen.scores)
            for number, played in enumerate(live.match.rounds)
            if (seen := given.get(number, {}).get(seat)) and seen.window and not seen.doubt
            if seen.move.skill == played.moves[seat].skill
        ]
        if profile and refined(profile, stood) is not profile:
            live.saver.writer.submit(partial(_refine, live, seat, profile.name, stood))


def _refine(live: LiveMatch, seat: int, name: str, moves: list[SeenMove]) -> None:
    live.cameras.read_with(seat, update_profile(name, lambda profile: refined(profile, moves)))
