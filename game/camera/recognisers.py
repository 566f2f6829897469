"""From the profile names that players give to the recognisers that read their seats."""

from collections.abc import Iterable, Sequence
from statistics import median

from assets.errors import UserError
from game.camera.priors import USUAL_PRIORS
from game.storage.profiles import Profile
from game.storage.profiles.names import NO_PROFILE
from game.storage.profiles.store import load_profile
from vision.recognition.network import shipped_network
from vision.recognition.recogniser import Recogniser


def recognisers_for(names: Sequence[str | None], seats: int) -> tuple[list[Recogniser], float]:
    """Returns a recogniser a seat, and the seconds by which a video of these players is late."""
    if len(names) > seats:
        raise UserError("profiles.too_many", count=len(names), seats=seats)
    padded = [*names, *[None] * (seats - len(names))]
    profiles = [None if name is None or name == NO_PROFILE else load_profile(name) for name in padded]
    return [recogniser_of(profile) for profile in profiles], video_delay_s(profiles)


def recogniser_for(name: str | None) -> tuple[Recogniser, float]:
    [recogniser], offset = recognisers_for([name], 1)
    return recogniser, offset


def recogniser_of(profile: Profile | None) -> Recogniser:
    """Fits the player's model, so keep it off the drawing thread."""
    shipped_network()  # Loaded now, and not while the first round waits for its reading.
    if profile is None:
        return Recogniser(usual=USUAL_PRIORS)
    return Recogniser(profile.samples, profile.corrections, profile.own, profile.borrowed, USUAL_PRIORS)


def video_delay_s(profiles: Iterable[Profile | None]) -> float:
    """Returns the profiles' median offset, since the move window is one for all seats."""
    return median([each.offset for each in profiles if each and each.offset is not None] or [0.0])
