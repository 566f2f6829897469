"""When a round teaches the player's profile: once it is corrected."""

from functools import partial

from game.background import in_background
from game.play.live_match import LiveMatch
from game.play.referee import Correction
from game.play.take_back import LastMove
from game.storage.profiles import Profile, add_correction
from game.storage.reports import keep_corrected_round


def learn_from(live: LiveMatch, correction: Correction, *, keep: bool) -> bool:
    """Teaches the seat's recogniser what was meant, and returns whether it did. Call it before correcting.

    Nothing is written unless the player lets us `keep` the landmarks: then they join their profile, and the
    rounds that a report may hold. A guest is learnt from in memory either way. A second correction of a
    round takes the place of the first.
    """
    seat, meant = correction.seat, correction.move.skill
    last, profile = LastMove(live, seat, correction.throw), live.setup.seats[seat].profile
    seen, standing = last.seen, last.standing.skill
    if seen.window is None or meant == standing:
        return False
    gesture = last.gesture_of(meant)
    if keep:
        in_background(partial(keep_corrected_round, gesture, last.gesture_of(seen.move.skill), seen.window))
    learnt = (keep or not profile) and (meant != seen.move.skill or seen.doubt is not None)
    if (learnt or standing != seen.move.skill) and any(track.body for track in seen.window.tracks):
        lesson = gesture if learnt else None
        if profile:
            live.cameras.read_with(seat, add_correction(profile, lesson, seen.window))
        else:
            guest = live.cameras.profiles.get(seat) or Profile("")
            live.cameras.read_with(seat, guest.correcting(seen.window, lesson))
        return learnt
    return False
