"""The profile of the player who is calibrating or practising."""

from collections.abc import Callable
from concurrent.futures import Future
from dataclasses import replace
from functools import partial

from game.background import BackgroundWriter, in_background
from game.camera.recognisers import recogniser_of
from game.rules import RuleSet
from game.storage import unsaved
from game.storage.profiles import Profile, profile_exists, update_profile
from vision.recognition.recogniser import Recogniser

Change = Callable[[Profile], Profile]


def fit(profile: Profile) -> Future[Recogniser]:
    return in_background(partial(recogniser_of, profile))


class ProfileEditor:
    """A change holds at once, and is saved on another thread so that the beat does not wait for the disk."""

    def __init__(self, profile: Profile | None, rules: RuleSet, *, guest: bool = False) -> None:
        """Edits `profile`, naming gestures by `rules`. Nothing is saved of a `guest`, or with no profile."""
        self.rules = rules
        self.guest = guest or profile is None
        given = profile or Profile("")
        # One that has never been stored gets a fresh id whenever it is asked for, so its name must find it.
        self._key = ("profile", given.id if self.guest or profile_exists(given.ref) else given.name)
        self.profile = unsaved.with_changes(self._key, lambda: given)
        self.fitting = fit(self.profile)
        self._writer = BackgroundWriter()

    @property
    def recogniser(self) -> Recogniser:
        """Waits for the fitting, which began with the last change."""
        return self.fitting.result()

    @property
    def saved(self) -> bool:
        """Waits for the saves that are under way."""
        self.flush()
        return not unsaved.holds(self._key)

    def change(self, change: Change) -> None:
        before, self.profile = self.profile, change(self.profile)
        if self.profile.samples is not before.samples:
            self.fitting = fit(self.profile)
        if not self.guest:
            # The change is made again to what is stored, which another copy of the game may have added to.
            store = partial(
                update_profile, self.profile.ref if self.profile.id else self.profile.name, create=True
            )
            kept = partial(_under_id, self.profile.id, change)
            self._writer.submit(unsaved.change_or_keep, self._key, "profile", store, kept)

    def flush(self) -> None:
        self._writer.flush()


def _under_id(id: str, change: Change, profile: Profile) -> Profile:
    return change(replace(profile, id=id or profile.id))
