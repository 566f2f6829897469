"""What a player should change after an unsure reading."""

from collections.abc import Mapping

from assets.text import catalogue, current_language, text
from game.narration.skills import gesture_name
from game.rules import RuleSet
from vision.gestures import NO_GESTURE
from vision.recognition.reading import Doubt


def advice_for(doubt: Doubt, scores: Mapping[str, float], rules: RuleSet) -> str | None:
    """Returns what the player should change, or None if there is nothing."""
    if doubt == "no_frames":
        return None
    ranked = sorted(scores, key=scores.__getitem__, reverse=True)
    if doubt == "outside_mode" and ranked:
        return text("unsure.outside_mode", gesture=gesture_name(ranked[0], rules))
    if doubt != "ambiguous":
        return text(f"unsure.seeing.{doubt}")
    if len(ranked) < 2:
        return None
    first, second = sorted(ranked[:2])
    if NO_GESTURE in (first, second):
        return text("unsure.faint", gesture=gesture_name(second if first == NO_GESTURE else first, rules))
    borders = catalogue(current_language(), "unsure")
    tip = borders.get(f"unsure.border.{first}.{second}") or text("unsure.any_border")
    return text(
        "unsure.between", first=gesture_name(first, rules), second=gesture_name(second, rules), tip=tip
    )
