"""The profile of the player who is calibrating or practising."""

from collections.abc import Callable
from concurrent.futures import Future
from functools import partial, reduce

from assets.errors import UserError
from game.background import BackgroundWriter, in_background
from game.camera.recognisers import recogniser_of
from game.rules import EPIRUS_2, RuleSet
from game.storage.profiles import Profile, update_profile
from vision.recognition.recogniser import Recogniser

Change = Callable[[Profile], Profile]


def fit(profile: Profile) -> Future[Recogniser]:
    return in_background(partial(recogniser_of, profile))


class ProfileEditor:
    """A change holds at once, and is saved on another thread so that the beat does not wait for the disk."""

    def __init__(self, profile: Profile | None = None, rules: RuleSet = EPIRUS_2) -> None:
        """With no profile the player is a guest, of whom nothing is saved. `rules` names their gestures."""
        self.rules = rules
        self.guest = profile is None
        self.profile = profile or Profile("")
        self.fitting = fit(self.profile)
        self._unsaved: list[Change] = []
        self._writer = BackgroundWriter()

    @property
    def recogniser(self) -> Recogniser:
        """Waits for the fitting, which began with the last change."""
        return self.fitting.result()

    @property
    def saved(self) -> bool:
        return not self._unsaved

    def change(self, change: Change) -> None:
        before, self.profile = self.profile, change(self.profile)
        if self.profile.samples is not before.samples:
            self.fitting = fit(self.profile)
        if not self.guest:
            self._unsaved.append(change)
            self._writer.submit(self._save)

    def problem(self, *, wait: bool = False) -> UserError | None:
        """Why the last save failed, told once. What it held is tried again with the next change."""
        if wait:
            self._writer.flush()
        return self._writer.new_fault()

    def save(self) -> None:
        """Tries once more whatever is not yet stored, and raises the reason if that fails."""
        self._writer.submit(self._save)
        self._writer.flush()
        if self._writer.fault:
            raise self._writer.fault

    def _save(self) -> None:
        # The changes are made again to what is stored, which another copy of the game may have added to.
        if changes := self._unsaved[:]:
            update_profile(
                self.profile.name,
                lambda stored: reduce(lambda profile, change: change(profile), changes, stored),
                create=True,
            )
            del self._unsaved[: len(changes)]
