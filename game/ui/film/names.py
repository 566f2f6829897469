"""The names that a video shows. It may travel far, and its players are children."""

from dataclasses import replace

from game.cast import character_name
from game.rules import Match
from game.storage.settings import VideoNames
from game.ui.stage.moment import Lineup


def with_names(lineup: Lineup, match: Match, shown: VideoNames) -> Lineup:
    """Returns the lineup with people under their initial or their character's name. Computers keep theirs."""
    if shown == "full":
        return lineup
    names = [
        name if entrant.control.startswith("cpu") else _veiled(name, character, shown)
        for name, character, entrant in zip(lineup.names, lineup.characters, match.entrants, strict=True)
    ]
    told_apart = [f"{name} {seat}" if names.count(name) > 1 else name for seat, name in enumerate(names, 1)]
    return replace(lineup, names=told_apart)


def _veiled(name: str, character: str, shown: VideoNames) -> str:
    initial = next((letter for letter in name if letter.isalpha()), None)
    if shown == "characters" or initial is None:
        return character_name(character)
    return f"{initial.upper()}." if initial.isascii() else f"{initial}**"
