"""Whose a saved match is. Its notes hold each seat's id, beside the name that the player had then."""

from collections.abc import Iterable, Mapping, Sequence
from contextlib import suppress
from dataclasses import replace
from itertools import zip_longest

from assets.errors import UserError
from game.rules import Match, RulesError, match_from_data, match_to_data
from game.storage.locks import locked
from game.storage.matches import load_saved_match, matches_folder, save_match
from game.storage.profiles import Card, PlayerRef
from game.storage.profiles.cards import cards_of
from game.storage.profiles.file_format import MatchData

Players = tuple[PlayerRef | None, ...]
"""By seat. None is a guest or a computer."""


def players_of(match: Match) -> Players:
    ids = match.notes.get("player_ids")
    seats = zip_longest(match.entrants, ids[: len(match.entrants)] if isinstance(ids, list) else ())
    return tuple(PlayerRef.stored(entrant.profile, id) if entrant.profile else None for entrant, id in seats)


def with_players(match: Match, players: Sequence[PlayerRef | None]) -> Match:
    """Returns the match as one that counts for these players."""
    seats = zip(match.entrants, players, strict=True)
    entrants = tuple(entrant._replace(profile=player.name if player else "") for entrant, player in seats)
    ids = {"player_ids": [player and player.id for player in players]} if any(players) else {}
    return replace(match, entrants=entrants, notes={**match.notes, **ids})


def present(players: Iterable[PlayerRef | None], cards: Mapping[PlayerRef, Card]) -> Players:
    """Returns each under today's name, or None if their profile has gone."""
    return tuple(cards[player].ref if player and player in cards else None for player in players)


def with_present_names(match: Match) -> Match:
    players = players_of(match)
    seats = zip(match.entrants, present(players, cards_of(players)), strict=True)
    return replace(
        match, entrants=tuple(each._replace(name=now.name) if now else each for each, now in seats)
    )


def matches_of(player: PlayerRef) -> MatchData:
    found = {}
    for path in matches_folder().glob("*.json"):
        with suppress(UserError):
            if player in players_of(match := load_saved_match(path)):
                found[path.name] = match_to_data(match)
    return found


def adopt_matches(matches: MatchData, exported: PlayerRef, here: PlayerRef) -> None:
    """Adds an imported player's matches, doubling none. Their other seats count for nobody as yet."""
    with locked(matches_folder()):
        for file_name, data in matches.items():
            path = matches_folder() / file_name
            try:
                theirs = match_from_data(data)
                ours = (
                    load_saved_match(path)
                    if path.exists()
                    else with_players(theirs, [None] * len(theirs.entrants))
                )
                seats = list(zip(players_of(ours), players_of(theirs), strict=True))
            except (RulesError, UserError, ValueError):
                continue
            adopted = with_players(
                ours, [taken or (here if was == exported else None) for taken, was in seats]
            )
            if adopted != ours or not path.exists():
                save_match(path, adopted)
