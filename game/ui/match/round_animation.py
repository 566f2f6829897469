"""One verdict as a short show: skills fly, then what came of them lands, each with its sound."""

from collections import defaultdict
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass

from assets.text import text
from game.narration import skill_name
from game.play.referee import Verdict
from game.play.verdict_text import verdict_lines
from game.rules import PASS, SKILLS, Event, Move, State
from game.ui.art.effects import IMPACT, draw_banner, draw_outcome, draw_skill
from game.ui.art.strokes import between, emblem, sparks
from game.ui.drawing.canvas import Canvas
from game.ui.drawing.layout import Box, Point
from game.ui.drawing.theme import GOLD

# In seconds.
LONGEST_FLIGHT = 0.8
THROW = 0.6
OUTCOME = 0.85
APART = 0.35
"""Between two outcomes on one seat."""
BANNER = 1.3

FLIGHT_BEATS = 1.5
_HURTS = ("hit", "headshot", "loss")
_OUTCOME_OF = {"blocked": "block", "returned": "return", "passed": "return"}


@dataclass(frozen=True, slots=True)
class Outcome:
    kind: str
    seat: int
    time: float
    label: str = ""
    other: int | None = None


class RoundAnimation:
    def __init__(self, verdict: Verdict, names: Sequence[str], start: float, beat_length: float) -> None:
        self.verdict = verdict
        self.start = start
        self._names = names
        self._told: dict[int, list[str]] = {}
        self._events = verdict.played.events if verdict.played else ()
        self._flight = min(LONGEST_FLIGHT, FLIGHT_BEATS * beat_length)
        self._launch = start + (THROW if verdict.throws and verdict.played else 0.0)
        impact = self._launch + IMPACT * self._flight
        self._outcomes = list(_outcomes(self._events, impact))
        self._landed = min((each.time for each in self._outcomes if each.kind == "hit"), default=impact)
        hidden = [event for event in self._events if event.kind == "hidden"]
        self._hidden = [(event, impact + number * BANNER) for number, event in enumerate(hidden)]
        self.end = max([
            self._launch + self._flight,
            *(outcome.time + OUTCOME for outcome in self._outcomes),
            *(time + BANNER for _, time in self._hidden),
        ])  # fmt: skip

    def lines(self, most: int) -> list[str]:
        if most not in self._told:
            self._told[most] = verdict_lines(self.verdict, self._names, most)
        return self._told[most]

    def sounds(self) -> Iterator[tuple[str, float]]:
        verdict = self.verdict
        if verdict.replay or verdict.duel:
            yield "bad" if verdict.replay else "duel", self.start
        if verdict.played:
            yield from {(move.skill, self._launch) for move in verdict.moves if move != PASS}
        yield from {(outcome.kind, outcome.time) for outcome in self._outcomes}
        yield from ((event.skill, time) for event, time in self._hidden)

    def move_of(self, seat: int, now: float) -> Move | None:
        """What the seat is seen to have thrown. A duel's last throw gives way to the round's moves."""
        throws = self.verdict.throws
        if seat in throws and (now < self._launch or not self.verdict.played):
            return Move(throws[seat])
        return self.verdict.moves[seat] if self.verdict.moves else None

    def since_thrown(self, now: float) -> float:
        return now - (self._launch if now >= self._launch else self.start)

    def voided(self, seat: int) -> bool:
        return any(event.kind == "void" and event.seat == seat for event in self._events)

    def state_at(self, now: float) -> State | None:
        """The position before the round, until its skills have landed."""
        return self.verdict.played.before if self.verdict.played and now < self._landed else None

    def hurt(self, seat: int, now: float) -> float:
        """From 1 as a hit lands down to 0."""
        ages = (now - hit.time for hit in self._outcomes if hit.kind == "hit" and hit.seat == seat)
        return max((1 - age / APART for age in ages if 0 <= age < APART), default=0.0)

    def draw(self, canvas: Canvas, spots: Mapping[int, Point], banner: Box, now: float) -> None:
        for seat, throw in self.verdict.throws.items():
            size = 190 if seat == self.verdict.duel_winner else 120
            emblem(canvas, throw, spots[seat], min(1.0, (now - self.start) / OUTCOME), size)
        for seat in self.verdict.doubts:
            emblem(canvas, "unsure", spots[seat], min(1.0, (now - self.start) / OUTCOME), 170)
        if self.verdict.played:
            self._draw_skills(canvas, spots, (now - self._launch) / self._flight)
        for outcome in self._outcomes:
            towards = None if outcome.other is None else spots[outcome.other]
            t = (now - outcome.time) / OUTCOME
            draw_outcome(canvas, outcome.kind, t, spots[outcome.seat], outcome.label, towards)
        for event, time in self._hidden:
            t = (now - time) / BANNER
            draw_skill(canvas, event.skill, t, spots[event.seat], [spots[other] for other in event.others])
            draw_banner(canvas, event.skill, t, banner, skill_name(event.skill))
        if self.verdict.duel and not self.verdict.thrown_again:
            draw_banner(canvas, "duel", (now - self.start) / BANNER, banner, text("match.duel.banner"))

    def _draw_skills(self, canvas: Canvas, spots: Mapping[int, Point], t: float) -> None:
        clashes = [(event.seat, event.others[0]) for event in self._events if event.kind == "clash"]
        meeting = {pair: between(spots[pair[0]], spots[pair[1]], 0.5) for pair in clashes}
        meeting |= {(second, first): point for (first, second), point in meeting.items()}
        for seat, move in enumerate(self.verdict.moves):
            if move.skill in SKILLS and not self.voided(seat):
                targets = [meeting.get((seat, target), spots[target]) for target in move.targets]
                draw_skill(canvas, move.skill, t, spots[seat], targets)
        for pair in clashes:
            sparks(canvas, meeting[pair], (t - IMPACT) / (1 - IMPACT), GOLD, 190, 14)


def _outcomes(events: Sequence[Event], impact: float) -> Iterator[Outcome]:
    """Each seat's follow one another, and all its damage is one number."""
    free: dict[int, float] = defaultdict(lambda: impact)

    def land(kind: str, seat: int, label: str = "", other: int | None = None) -> Outcome:
        free[seat] += APART
        return Outcome(kind, seat, free[seat] - APART, label, other)

    def total(seat: int, kinds: Sequence[str]) -> float:
        return sum(event.amount for event in events if event.seat == seat and event.kind in kinds)

    seats = sorted({event.seat for event in events})
    for seat in sorted({event.seat for event in events if event.kind == "void"}):
        yield Outcome("void", seat, impact - APART, text("match.outcome.void"))
    defences = {(_OUTCOME_OF[event.kind], event.seat): event for event in events if event.kind in _OUTCOME_OF}
    for (kind, seat), event in defences.items():
        other = event.others[0] if kind == "return" and event.others else None
        yield land(kind, seat, text(f"match.outcome.{event.kind}"), other)
        if other is not None:
            free[other] = max(free[other], impact + IMPACT * OUTCOME)
    for seat in seats:
        if damage := total(seat, _HURTS):
            yield land("hit", seat, f"−{damage:g}")
        if healing := total(seat, ("heal",)):
            yield land("heal", seat, f"+{healing:g}")
        if any(event.kind == "died" and event.seat == seat for event in events):
            free[seat] += APART
            yield land("death", seat, text("match.outcome.died"))
