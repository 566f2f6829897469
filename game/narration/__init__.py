"""The game's values in words, in the current language.

The names below are those of skills and rounds. `verdicts`, `doubts`, `coaching` and `balance` are imported
by name, since they need more than the rules.
"""

from game.narration.rounds import (
    tell_event,
    tell_move,
    tell_moves,
    tell_player,
    tell_result,
    tell_round,
    tell_status,
)
from game.narration.skills import (
    book_name,
    gesture_name,
    level_about,
    level_name,
    listing,
    mode_about,
    mode_label,
    mode_name,
    rules_about,
    rules_differences,
    rules_name,
    rules_options,
    skill_cost,
    skill_effect,
    skill_name,
)

__all__ = [
    "book_name", "gesture_name", "level_about", "level_name", "listing", "mode_about", "mode_label",
    "mode_name", "rules_about", "rules_differences",

    "rules_name", "rules_options", "skill_cost", "skill_effect", "skill_name", "tell_event", "tell_move",
    "tell_moves", "tell_player", "tell_result", "tell_round", "tell_status",
]  # fmt: skip
