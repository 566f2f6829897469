"""The list of what a line may say, each term in the current language and then in the other."""

from collections.abc import Iterable
from enum import Enum

from assets.text import LANGUAGES, current_language, text, text_in
from game.foresight.orders import DIRECTOR_VERBS, Command
from game.foresight.tables import CHARACTERS, DEALT, Card, Event
from game.foresight.wording import term_key


def glossary() -> str:
    skilled = (
        _both(character) + "".join(f" | {s.number}. {_both(power)}" for power, s in profile.skills.items())
        for character, profile in CHARACTERS.items()
    )
    sections: dict[str, Iterable[str]] = {
        "characters": skilled,
        "identities": map(_both, DEALT),
        "cards": map(_both, Card),
        "events": map(_both, Event),
        "commands": (_both(command) for command in Command if command not in DIRECTOR_VERBS),
    }
    lists = ("\n  ".join([text(f"director.words.{title}"), *rows]) for title, rows in sections.items())
    return "\n\n".join([text("director.words.intro"), *lists])


def _both(term: Enum) -> str:
    languages = sorted(LANGUAGES, key=lambda language: language != current_language())
    return " ".join(dict.fromkeys(text_in(language, term_key(term)) for language in languages))
