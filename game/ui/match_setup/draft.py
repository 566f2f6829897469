"""The set-up while it is being chosen, and the people and cameras that there are to choose from."""

from contextlib import suppress
from dataclasses import replace
from typing import Any

from assets.errors import UserError
from game.journey.unlocks import dressed_as
from game.play.entrants import as_they_are
from game.play.keymap import PAGE_LENGTH
from game.play.setup import MOST_AT_ONE_CAMERA, MOST_AT_THE_KEYS, MatchSetup, SeatConfig, SeatKind
from game.play.setup_file import setup_from_json
from game.rules import HouseRules, RuleSet
from game.storage.profiles import PlayerRef, roster, update_profile
from game.storage.rules_editor import with_house_rules
from game.storage.settings import Settings
from game.ui.screens import camera_names


class Draft:
    """Starts from the last match, without the profiles and cameras that have gone since."""

    def __init__(self, settings: Settings) -> None:
        self.profiles = list(roster())
        self.cameras = camera_names()
        self._usual_camera = settings.camera_among(self.cameras)
        newcomer = SeatConfig(SeatKind.CAMERA, profile=self.profiles[0] if len(self.profiles) == 1 else None)
        self.setup = as_they_are(MatchSetup((newcomer, SeatConfig(SeatKind.CPU))))
        if settings.last_match:
            with suppress(ValueError, UserError):
                last = setup_from_json(settings.last_match)
                last.check()
                self.setup = replace(last, seats=tuple(map(self._still_there, last.seats)), seed=None)
                self.change(rules=with_house_rules(last.rules, last.house), house=HouseRules())

    def change(self, **changes: Any) -> None:
        self.setup = as_they_are(replace(self.setup, **changes))

    def choose_rules(self, rules: RuleSet) -> None:
        """A set that has none of the mode's skills, or only its own few, is played whole."""
        whole = not rules.mode(self.setup.mode).skills or len(rules.skills) <= PAGE_LENGTH
        self.change(rules=rules, mode="standard" if whole and rules != self.setup.rules else self.setup.mode)

    def change_seat(self, number: int, **changes: Any) -> None:
        seats = list(self.setup.seats)
        if changes.get("character") and (profile := seats[number].profile):
            update_profile(profile, lambda stored: dressed_as(stored, changes["character"]))
        seats[number] = self._still_there(replace(seats[number], **changes))
        self.change(seats=tuple(seats))

    def add_seat(self) -> None:
        self.change(seats=(*self.setup.seats, SeatConfig(SeatKind.CPU)))

    def remove_seat(self, number: int) -> None:
        self.change(seats=self.setup.seats[:number] + self.setup.seats[number + 1 :])

    def camera_of(self, seat: SeatConfig) -> str | None:
        return seat.camera or self._usual_camera

    def free_profiles(self, number: int) -> list[PlayerRef]:
        """One person cannot sit in two seats."""
        taken = {seat.profile for other, seat in enumerate(self.setup.seats) if other != number}
        return [name for name in self.profiles if name not in taken]

    def side_of(self, number: int) -> str | None:
        """Where a player who shares a camera or the keyboard belongs, as they face the screen."""
        seat = self.setup.seats[number]
        if seat.kind is SeatKind.CAMERA:
            pair = self.setup.seats_by_camera()[seat.camera]
            # The first is on the left of the camera's image, which the screen mirrors.
            return ("right", "left")[pair.index(number)] if len(pair) == MOST_AT_ONE_CAMERA else None
        pair = self.setup.seats_of(SeatKind.KEYS)
        return (
            ("left", "right")[pair.index(number)]
            if number in pair and len(pair) == MOST_AT_THE_KEYS
            else None
        )

    def _still_there(self, seat: SeatConfig) -> SeatConfig:
        # The usual camera always goes by None, so that two seats at it are seen to share it.
        own = (
            seat.kind is SeatKind.CAMERA and seat.camera in self.cameras and seat.camera != self._usual_camera
        )
        return replace(seat, camera=seat.camera if own else None)
