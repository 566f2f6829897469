"""Who is in a room, what is to be played, and who sits where."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from typing import NamedTuple
from unicodedata import category

from assets.errors import UserError
from game.bots import LEVELS
from game.cast import CAST, fill_cast
from game.net.actions import HOST, Breach, Hold, Offer, Parting, RoomPlayer, current, require
from game.net.messages import SETUP_BYTES, encode
from game.play.entrants import entrants_of
from game.play.setup import FEWEST_SEATS, MOST_SEATS, MatchSetup, SeatConfig, SeatKind
from game.play.setup_file import setup_from_json, setup_to_json
from game.rules import Entrant
from game.storage.profiles.names import CONTROLS_AND_SURROGATES, clean_name


@dataclass(slots=True)
class Member:
    """A laptop, as the log tells of it."""

    players: tuple[RoomPlayer, ...] = ()
    video: bool = False
    ready: bool = False
    hold: Hold | None = None
    """Why it is not ready, if it has said."""
    away: bool = False
    excused: bool = False
    """It is away, and the computer plays for it."""
    gone: Parting | None = None


class Place(NamedTuple):
    """A seat of the match."""

    laptop: int
    player: RoomPlayer
    config: SeatConfig


class Lobby:
    def __init__(self) -> None:
        self.members: list[Member] = [Member()]
        """By laptop. Those that have gone keep their numbers."""
        self.offered: MatchSetup | None = None
        self._hosts_players: dict[int, RoomPlayer] = {}

    @property
    def guests(self) -> dict[int, Member]:
        return {laptop: each for laptop, each in enumerate(self.members) if laptop != HOST and not each.gone}

    @property
    def free_seats(self) -> int:
        return len(self.offered.seats) - len(self.places) if self.offered else 0

    @property
    def playable(self) -> bool:
        return bool(self.guests) and len(self.places) >= FEWEST_SEATS

    @property
    def places(self) -> list[Place]:
        """Guests take the open seats as they arrive. One that nobody takes is left out."""
        arrivals = ((laptop, player) for laptop, each in self.guests.items() for player in each.players)
        places = []
        for seat, config in enumerate(self.offered.seats if self.offered else ()):
            own = self._hosts_players.get(seat)
            if taken := (HOST, own) if own else next(arrivals, None):
                places.append(Place(*taken, config))
        return places

    def take_offer(self, offer: Offer) -> None:
        try:
            setup = setup_from_json(offer.setup)
        except ValueError as error:
            raise Breach from error
        check_players(tuple(offer.players.values()))
        require(all(seat < len(setup.seats) for seat in offer.players))
        current(
            sum(len(each.players) for each in self.guests.values()) <= len(setup.seats) - len(offer.players)
        )
        self.offered, self._hosts_players = setup, offer.players
        self.members[HOST].players, self.members[HOST].video = tuple(offer.players.values()), offer.video

    def admit(self, players: tuple[RoomPlayer, ...], video: bool) -> None:
        check_players(players)
        require(len(players) <= self.free_seats)
        self.members.append(Member(players, video))


def check_players(players: Sequence[RoomPlayer]) -> None:
    """A name must be one that a profile could have."""
    try:
        require(all(each.level in LEVELS for each in players))
        require(all(clean_name(each.name) == each.name for each in players if each.name))
    except UserError as error:
        raise Breach from error


def is_shown_as_text(name: str) -> bool:
    """Returns whether a name is safe on a screen and in a terminal."""
    return bool(name.strip()) and not any(category(letter) in CONTROLS_AND_SURROGATES for letter in name)


def player_of(seat: SeatConfig) -> RoomPlayer:
    """Returns what travels of a seat: no profile, camera or id."""
    name = seat.profile.name if seat.profile else ""
    kind = "camera" if seat.kind is SeatKind.CAMERA else "keys" if seat.is_person else "cpu"
    return RoomPlayer(kind, name, seat.character or "", seat.level)  # type: ignore[arg-type]


def party_of(setup: MatchSetup) -> dict[int, RoomPlayer]:
    """Returns, by seat, those that this laptop plays."""
    return {n: player_of(seat) for n, seat in enumerate(setup.seats) if seat.kind is not SeatKind.REMOTE}


def offer_of(setup: MatchSetup) -> Offer:
    """The seed stays here, since it would foretell the host's computer players."""
    seats = tuple(SeatConfig(SeatKind.REMOTE, hp=seat.hp, ji=seat.ji) for seat in setup.seats)
    offer = Offer(setup_to_json(replace(setup, seats=seats, seed=None)), party_of(setup), bool(setup.video))
    if len(encode(offer)) > SETUP_BYTES:
        raise UserError("rooms.rules_too_large", most=SETUP_BYTES // 1024)
    return offer


def shared_setup(offered: MatchSetup, places: Sequence[Place]) -> MatchSetup:
    """Returns the match as every laptop notes it: people are remote, and nobody has another's face."""
    wishes: list[str] = []
    for place in places:
        wish = place.player.character
        wishes.append(wish if wish in CAST and wish not in wishes else "")
    cast = fill_cast([Entrant(control=control_of(place.player)) for place in places], wishes)
    seats = (
        SeatConfig(
            SeatKind.CPU if player.kind == "cpu" else SeatKind.REMOTE,
            player.level,
            character=character,
            hp=config.hp,
            ji=config.ji,
        )
        for (_, player, config), character in zip(places, cast, strict=True)
    )
    taken = ("mode", "house", "bpm", "pace", "duels", "practice", "rules", "best_of")
    return MatchSetup(tuple(seats), **{name: getattr(offered, name) for name in taken})


def control_of(player: RoomPlayer) -> str:
    return f"cpu:{player.level}" if player.kind == "cpu" else player.kind


def names_of(offered: MatchSetup, places: Sequence[Place]) -> Iterator[str]:
    """Whoever has given no name gets the usual one, and namesakes get their seats' numbers."""
    usual = entrants_of(shared_setup(offered, places))
    names = [place.player.name or entrant.name for place, entrant in zip(places, usual, strict=True)]
    return (f"{name} {seat}" if names.count(name) > 1 else name for seat, name in enumerate(names, 1))


def local_setup(own: MatchSetup, offered: MatchSetup, places: Sequence[Place], laptop: int) -> MatchSetup:
    """Returns the match as one laptop plays it: with the profiles, cameras and files of its `own` set-up."""
    shared = shared_setup(offered, places)
    here = (seat for seat in own.seats if seat.kind is not SeatKind.REMOTE)
    seats = (
        replace(next(here, seat), character=seat.character, hp=seat.hp, ji=seat.ji)
        if place.laptop == laptop
        else seat
        for place, seat in zip(places, shared.seats, strict=True)
    )
    return replace(
        shared,
        seats=tuple(seats),
        seed=own.seed,
        video=own.video,
        record=own.record,
        keys_mirrored=own.keys_mirrored,
    )


def guest_setup(seats: Sequence[SeatConfig]) -> MatchSetup:
    """Returns a set-up that holds a guest's players, before it knows what is to be played."""
    return MatchSetup((*seats, SeatConfig(SeatKind.REMOTE)))


def with_open_seats(setup: MatchSetup) -> MatchSetup:
    """Returns a host's set-up with room for as many guests as may come."""
    return replace(
        setup, seats=(*setup.seats, *[SeatConfig(SeatKind.REMOTE)] * (MOST_SEATS - len(setup.seats)))
    )
