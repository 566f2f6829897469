"""From the profile names that players give to the recognisers that read their seats."""

from collections.abc import Sequence
from statistics import median

from assets.errors import UserError
from game.storage.profiles.names import NO_PROFILE
from game.storage.profiles.store import load_profile
from vision.recognition.recogniser import Recogniser


def recognisers_for(names: Sequence[str | None], seats: int) -> tuple[list[Recogniser], float]:
    """One recogniser a seat, and the seconds by which a video of these players runs behind the beat.

    The move window is one for all seats, so profiles that disagree share their median offset.
    """
    if len(names) > seats:
        raise UserError("profiles.too_many", count=len(names), seats=seats)
    padded = [*names, *[None] * (seats - len(names))]
    profiles = [None if name is None or name == NO_PROFILE else load_profile(name) for name in padded]
    offsets = [profile.offset for profile in profiles if profile and profile.offset is not None]
    return [Recogniser(profile.samples if profile else None) for profile in profiles], median(
        offsets or [0.0]
    )


def recogniser_for(name: str | None) -> tuple[Recogniser, float]:
    [recogniser], offset = recognisers_for([name], 1)
    return recogniser, offset
