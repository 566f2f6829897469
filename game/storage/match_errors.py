"""Words for what the rules refuse in a file or on the command line."""

from assets.text import text
from game.rules import EPIRUS_1, RulesError
from game.storage.words import quote


def explain(error: RulesError) -> str:
    """Returns one line with the round, the seat or the skill, and the cause, as far as each is known."""
    details = {key: quote(value) for key, value in error.details.items()}
    if error.details.get("skill") in EPIRUS_1:
        details["skill"] = text(f"skills.name.{details['skill']}")
    place = [
        text(f"match_file.place.{key}", number=number)
        for key, number in (("round", error.round), ("seat", error.seat))
        if number is not None
    ]
    if error.table:
        place.append(text("match_file.place.table", skill=quote(error.table)))
    cause = text(f"match_file.error.{error.code}", **details)
    return (
        text("match_file.placed", place=text("narration.comma").join(place), cause=cause) if place else cause
    )
