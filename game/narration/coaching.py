"""The coach's tips and findings, in words."""

from collections.abc import Sequence

from assets.text import text
from game.bots.coach import Mistake, Tip
from game.narration.rounds import tell_move
from game.narration.skills import skill_name
from game.rules import RuleSet


def tell_tip(tip: Tip, names: Sequence[str], rules: RuleSet) -> str:
    return text(
        f"tips.why.{tip.reason}",
        move=tell_move(tip.move, names, rules),
        name=names[tip.rival],
        other=tip.other and skill_name(tip.other, rules),
    )


def tell_mistake(mistake: Mistake, names: Sequence[str], rules: RuleSet) -> str:
    played, better = (tell_move(move, names, rules) for move in (mistake.played, mistake.better))
    key = "tips.habit" if mistake.in_a_row else "tips.mistake"
    return text(key, round=mistake.round, played=played, better=better, count=mistake.in_a_row)
