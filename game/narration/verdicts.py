"""What came of a bar, in words."""

from collections.abc import Sequence

from assets.text import text
from game.beat.verdict import Verdict
from game.narration.doubts import advice_for
from game.narration.rounds import tell_event, whose_skill
from game.narration.skills import book_name, skill_name
from game.rules import Event, Match, RuleSet
from vision.gestures import THROWS

LONGEST_NAME = 14
_BY_WEIGHT = (
    "hidden", "hit", "headshot", "loss", "died", "returned", "passed", "clash", "void", "blocked", "heal",
    "status", "duel",
)  # fmt: skip
"""What a player most needs to know comes first."""


def short_names(match: Match) -> list[str]:
    """Returns the names, cut so that three fit in a sentence on screen."""
    return [name if len(name) <= LONGEST_NAME else name[: LONGEST_NAME - 1] + "…" for name in match.names]


def option_name(option: str, rules: RuleSet) -> str:
    """Returns the name of a skill or a throw."""
    return book_name(option) if option in THROWS else skill_name(option, rules)


def verdict_lines(
    verdict: Verdict, names: Sequence[str], rules: RuleSet, most: int | None = None
) -> list[str]:
    """Returns what happened, in order. To keep to `most` lines, the least weighty are left out."""
    rules = verdict.played.before.rules if verdict.played else rules
    outcome = "replay" if verdict.replay else "passed"
    lines = [
        text(f"match.unsure.{outcome}", name=names[seat], cause=text(f"match.doubt.{doubt}"))
        for seat, doubt in verdict.doubts.items()
    ]
    if verdict.replay:
        lines += filter(None, (_advice(verdict, seat, names[seat], rules) for seat in verdict.doubts))
    if verdict.throws:
        lines.append(_tell_throws(verdict, names))
    if (duel := verdict.duel) and not verdict.thrown_again:
        first, second = (names[seat] for seat in duel.seats)
        lines.append(text("match.duel.call", skill=skill_name(duel.skill, rules), first=first, second=second))
    events = [event for event in verdict.played.events if event.kind != "paid"] if verdict.played else []
    kept = sorted(range(len(events)), key=lambda place: _rank(events[place]))
    if most is not None:
        # A gain of jí shows on its own, and would only bury the news.
        kept = [place for place in kept if events[place].kind != "gain"] or kept
        kept = kept[: max(most - len(lines), 0)]
    return [*lines, *(tell_event(events[place], names, rules) for place in sorted(kept))][:most]


def tell_ending(match: Match, names: Sequence[str]) -> str:
    """Returns the blow that ended the match, or nothing if none did."""
    events = match.rounds[-1].events if match.rounds and match.state.over else ()
    fallen = {event.seat for event in events if event.kind in ("died", "gone")}
    blows = [event for event in events if event.kind in ("hit", "headshot", "loss") and event.seat in fallen]
    endings = blows or [event for event in events if event.kind == "gone"]
    if not endings:
        return ""
    blow, rules = endings[0], match.state.rules
    if (blow.kind, blow.cause) != ("hit", "") or not blow.others:
        return tell_event(blow, names, rules)
    played = match.rounds[-1].moves[blow.seat].skill
    returned = any(event.kind == "returned" and blow.seat in event.others for event in events)
    how = "returned" if returned else "gathering" if rules.kind(played) == "ji" else "hit"
    skill = skill_name(blow.skill, rules) if returned else whose_skill(blow, names, rules)
    return text(f"stage.ending.{how}", name=names[blow.seat], skill=skill)


def _advice(verdict: Verdict, seat: int, name: str, rules: RuleSet) -> str | None:
    advice = advice_for(verdict.doubts[seat], verdict.scores.get(seat, {}), rules)
    return (
        text("unsure.for_player", name=name, advice=advice) if advice and len(verdict.doubts) > 1 else advice
    )


def _rank(event: Event) -> int:
    return _BY_WEIGHT.index(event.kind) if event.kind in _BY_WEIGHT else len(_BY_WEIGHT)


def _tell_throws(verdict: Verdict, names: Sequence[str]) -> str:
    winners_first = sorted(verdict.throws, key=lambda seat: seat != verdict.duel_winner)
    first, second = (book_name(verdict.throws[seat]) for seat in winners_first)
    unread = not all(throw in THROWS for throw in verdict.throws.values())
    if verdict.duel_winner is None:
        return text("match.duel.unread" if unread else "match.duel.tie", first=first)
    name = names[verdict.duel_winner]
    return text("match.duel.lot" if unread else "match.duel.won", first=first, second=second, name=name)
