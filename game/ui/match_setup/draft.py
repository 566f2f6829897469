"""The set-up while it is being chosen. Every way to play shares its options, and keeps its own seats."""

from collections.abc import Mapping
from contextlib import suppress
from dataclasses import replace
from typing import Any

from game.club.handicap import Handicap, with_handicaps
from game.journey.unlocks import dressed_as
from game.play.entrants import as_they_are, with_cast
from game.play.keymap import PAGE_LENGTH
from game.play.setup import MOST_AT_THE_KEYS, MatchSetup, SeatConfig, SeatKind
from game.play.setup_file import setup_from_json, setup_to_json
from game.rules import HouseRules, RuleSet
from game.storage.profiles import PlayerRef, roster, update_profile
from game.storage.rules_editor import with_house_rules
from game.storage.settings import Settings


class Draft:
    """Starts from the last match, without the profiles and cameras that have gone since."""

    def __init__(self, settings: Settings) -> None:
        solo, pair = map(_remembered, (settings.last_match, settings.last_pair))
        players = [] if solo else list(roster())
        me = SeatConfig(SeatKind.CAMERA, profile=players[0] if len(players) == 1 else None)
        self.setup = replace(solo or pair or MatchSetup(), seed=None, learnt_only=settings.learnt_only)
        self.way: str = settings.last_way or "computer"
        self.last_played = pair if self.way == "friend" else solo
        self.cameras: list[str] | None = None
        """None until they have been looked for."""
        self.handicaps: dict[int, Handicap] = {}
        """By seat. They last for this sitting, and while the same player has the seat."""
        self._settings = settings
        self._seats = {"computer": solo.seats if solo else (me, SeatConfig(SeatKind.CPU))}
        me = next((seat for seat in self._seats["computer"] if seat.is_person), me)
        self._seats["friend"] = pair.seats if pair else (me, SeatConfig(me.kind))
        self._seats["rooms"] = (me,)
        self._seats["tournament"] = (SeatConfig(self._seats["friend"][0].kind),) * 2
        self.change(
            seats=self._seats[self.way],
            rules=with_house_rules(self.setup.rules, self.setup.house),
            house=HouseRules(),
        )

    @property
    def people(self) -> list[SeatConfig]:
        return [seat for seat in self.setup.seats if seat.is_person]

    def finished(self) -> MatchSetup:
        """Returns the set-up to play: with the handicaps, and with names for the computer players."""
        handicaps = (self.handicaps.get(number, Handicap()) for number in range(len(self.setup.seats)))
        return with_cast(with_handicaps(self.setup, handicaps))

    def to_remember(self) -> dict[str, Any]:
        """Returns the settings that make the next draft start as this one ends."""
        solo, pair = (
            setup_to_json(replace(self.setup, seats=self._seats[way])) for way in ("computer", "friend")
        )
        pair = pair if self.way == "friend" else dict(self._settings.last_pair)
        return {
            "last_way": self.way,
            "last_match": solo,
            "last_pair": pair,
            "learnt_only": self.setup.learnt_only,
        }

    def change(self, **changes: Any) -> None:
        setup = as_they_are(replace(self.setup, **changes))
        self.setup = replace(
            setup, seats=tuple(map(self._at_a_present_camera, setup.seats)), keys_mirrored=False
        )
        self._seats[self.way] = self.setup.seats

    def turn_to(self, way: str) -> None:
        self.way, self.handicaps = way, {}
        self.change(seats=self._seats[way])
        self.found_cameras(self.cameras)

    def found_cameras(self, cameras: list[str] | None) -> None:
        """With none, those who fit there move to the keyboard."""
        self.cameras = cameras
        if cameras == [] and len(self.people) <= MOST_AT_THE_KEYS:
            self.play_by(SeatKind.KEYS)
        self.change()

    def play_by(self, kind: SeatKind) -> None:
        self.change(
            seats=tuple(replace(seat, kind=kind) if seat.is_person else seat for seat in self.setup.seats)
        )

    def set_level(self, level: str) -> None:
        self.change(
            seats=tuple(seat if seat.is_person else replace(seat, level=level) for seat in self.setup.seats)
        )

    def choose_rules(self, rules: RuleSet) -> None:
        """A set that has none of the mode's skills, or only its own few, is played whole."""
        whole = not rules.mode(self.setup.mode).skills or len(rules.skills) <= PAGE_LENGTH
        self.change(rules=rules, mode="standard" if whole and rules != self.setup.rules else self.setup.mode)

    def change_seat(self, number: int, **changes: Any) -> None:
        seats = list(self.setup.seats)
        if "character" in changes and (player := seats[number].profile):
            update_profile(player, lambda profile: dressed_as(profile, changes["character"]))
        seats[number] = replace(seats[number], **changes)
        self.change(seats=tuple(seats))

    def seat_player(self, number: int, player: PlayerRef | None) -> None:
        """Whoever picks someone who has another seat has changed places with them."""
        seats = list(self.setup.seats)
        for other, seat in enumerate(seats):
            if other == number or (player and seat.profile == player):
                newcomer = player if other == number else self.setup.seats[number].profile
                seats[other] = replace(seat, profile=newcomer, character=None)
                self.handicaps.pop(other, None)
        self.change(seats=tuple(seats))

    def add_seat(self) -> None:
        self.change(seats=(*self.setup.seats, SeatConfig(SeatKind.CPU)))

    def remove_seat(self, number: int) -> None:
        self.handicaps = {
            seat - (seat > number): each for seat, each in self.handicaps.items() if seat != number
        }
        self.change(seats=self.setup.seats[:number] + self.setup.seats[number + 1 :])

    def camera_of(self, seat: SeatConfig) -> str | None:
        return seat.camera or self._settings.camera_among(self.cameras or ())

    def _at_a_present_camera(self, seat: SeatConfig) -> SeatConfig:
        """The usual camera always goes by None, so that two seats at it are seen to share it."""
        if self.cameras is None:
            return seat
        own = seat.camera in self.cameras and seat.camera != self._settings.camera_among(self.cameras)
        return replace(seat, camera=seat.camera if own and seat.kind is SeatKind.CAMERA else None)


def _remembered(data: Mapping[str, Any]) -> MatchSetup | None:
    with suppress(ValueError):
        return setup_from_json(data)
    return None
