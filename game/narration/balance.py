"""A rule set's balance in words, for its author."""

from collections.abc import Iterable, Iterator
from statistics import quantiles

from assets.text import text
from game.narration.skills import listing, skill_name
from game.rules import RuleSet
from game.solver.balance import ENDLESS_ROUNDS, RARE, Balance, SelfPlay


def balance_lines(found: Balance, rules: RuleSet, mode: str = "standard") -> Iterator[str]:
    def named(skills: Iterable[str]) -> str:
        return listing(skill_name(skill, rules) for skill in skills) or text("solver.none")

    yield text("solver.heading" if found.solved else "solver.too_large")
    yield from _length_lines(found.play)
    if not found.solved:
        return
    changed = (
        text(
            "solver.new_share" if before is None else "solver.changed_share",
            skill=skill_name(skill, rules),
            share=f"{found.play.shares.get(skill, 0):.0%}",
            before=f"{before or 0:.0%}",
        )
        for skill, before in found.changed.items()
    )
    if found.changed:
        yield text("solver.changed", skills=listing(changed))
    common = (
        text("coach.share", move=skill_name(skill, rules), share=f"{share:.0%}")
        for skill, share in found.play.shares.items()
        if share >= RARE
    )
    yield text("solver.played", skills=listing(common))
    crowding = (
        text(f"solver.share_of.{role}", skill=skill_name(skill, rules), share=f"{share:.0%}")
        for skill, (role, share) in found.dominant.items()
    )
    yield text("solver.dominant", skills=listing(crowding) or text("solver.none"))
    yield text("solver.never", skills=named(found.never))
    if found.after_slips:
        yield text("solver.after_slips", skills=named(found.after_slips))
    if found.undervalued:
        yield text("solver.undervalued", skills=named(found.undervalued))
    if spread := [skill for skill in rules.mode(mode).skills if rules[skill].spreads]:
        yield text("solver.needs_three", skills=named(spread))


def _length_lines(play: SelfPlay) -> Iterator[str]:
    matches = len(play.lengths) + play.endless
    if play.lengths:
        mean, longest = sum(play.lengths) / len(play.lengths), quantiles(play.lengths * 2, n=10)[-1]
        draws = f"{play.draws / matches:.0%}"
        yield text("solver.length", mean=f"{mean:.0f}", longest=f"{longest:.0f}", draws=draws)
    if play.endless:
        yield text("solver.endless", share=f"{max(play.endless / matches, RARE):.0%}", rounds=ENDLESS_ROUNDS)
    if play.draws + play.endless == matches:
        yield text("solver.no_winner")
