"""One verdict as a short show: skills fly, then what came of them lands, each with its sound."""

import math
from collections import defaultdict
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass

from assets.text import text
from game.beat.verdict import Verdict
from game.narration import skill_name
from game.narration.rounds import lost_a_clash
from game.narration.verdicts import verdict_lines
from game.rules import PASS, Event, Move, RuleSet, State
from game.ui.art.effects import IMPACT, draw_banner, draw_outcome, draw_power, draw_skill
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
GROWTH_PER_JI, DEAREST_SHOWN = 0.15, 5
SHAKE, SHAKE_S = 9, 0.25
_HURTS = ("hit", "headshot", "loss")
_OUTCOME_OF = {"blocked": "block", "returned": "return", "passed": "return"}


@dataclass(frozen=True, slots=True)
class Spot:
    """Skills leave a player's hands, and land on the chest, below the face."""

    chest: Point
    hands: Point


@dataclass(frozen=True, slots=True)
class Outcome:
    kind: str
    seat: int
    time: float
    label: str = ""
    other: int | None = None


class RoundAnimation:
    def __init__(
        self, verdict: Verdict, names: Sequence[str], start: float, beat_length: float, rules: RuleSet
    ) -> None:
        self.rules = rules
        self.verdict = verdict
        self.start = start
        self._names = names
        self._told: dict[int, list[str]] = {}
        self._events = verdict.played.events if verdict.played else ()
        self._flight = min(LONGEST_FLIGHT, FLIGHT_BEATS * beat_length)
        self.launch = start + (THROW if verdict.throws and verdict.played else 0.0)
        impact = self.launch + IMPACT * self._flight
        self._spent = _stopped_shots(self._events, rules)
        self._voided = {
            event.seat for event in self._events if event.kind == "void" and not self._has_a_shot_left(event)
        }
        self._outcomes = list(_outcomes(self._events, self._voided, impact))
        self.landed = min((each.time for each in self._outcomes if each.kind == "hit"), default=impact)
        self.told_at = self.landed + APART / 3 if verdict.played else start
        """The caption waits for the skills to land."""
        hidden = [event for event in self._events if event.kind == "hidden"]
        self._hidden = [(event, impact + number * BANNER) for number, event in enumerate(hidden)]
        self.end = max([
            self.launch + self._flight,
            *(outcome.time + OUTCOME for outcome in self._outcomes),
            *(time + BANNER for _, time in self._hidden),
        ])  # fmt: skip

    def lines(self, most: int) -> list[str]:
        if most not in self._told:
            self._told[most] = verdict_lines(self.verdict, self._names, self.rules, most)
        return self._told[most]

    def sounds(self) -> Iterator[tuple[str, float]]:
        verdict = self.verdict
        if verdict.replay or verdict.duel:
            yield "bad" if verdict.replay else "duel", self.start
        if verdict.played:
            yield from {(self.rules.look(move.skill), self.launch) for move in verdict.moves if move != PASS}
        yield from {(outcome.kind, outcome.time) for outcome in self._outcomes}
        yield from ((event.skill, time) for event, time in self._hidden)

    def move_of(self, seat: int, now: float) -> Move | None:
        """What the seat is seen to have thrown. A duel's last throw gives way to the round's moves."""
        throws = self.verdict.throws
        if seat in throws and (now < self.launch or not self.verdict.played):
            return Move(throws[seat])
        return self.verdict.moves[seat] if self.verdict.moves else None

    def since_thrown(self, now: float) -> float:
        return now - (self.launch if now >= self.launch else self.start)

    def voided(self, seat: int) -> bool:
        return seat in self._voided

    def state_at(self, now: float) -> State | None:
        """The position before the round, until its skills have landed."""
        return self.verdict.played.before if self.verdict.played and now < self.landed else None

    def since(self, kind: str, seat: int, now: float) -> float:
        """Seconds since the seat's latest outcome of this kind, or infinity if it has had none yet."""
        ages = (now - each.time for each in self._outcomes if (each.kind, each.seat) == (kind, seat))
        return min((age for age in ages if age >= 0), default=math.inf)

    def is_to_fall(self, seat: int, now: float) -> bool:
        return any((each.kind, each.seat) == ("death", seat) and now < each.time for each in self._outcomes)

    def draw_skills(self, canvas: Canvas, spots: Mapping[int, Spot], now: float, zoom: float = 1) -> None:
        """`zoom` is the size of a free skill's effect."""
        if self.verdict.played and now <= self.end:
            self._draw_skills(canvas, spots, (now - self.launch) / self._flight, zoom)

    def draw_outcomes(
        self, canvas: Canvas, spots: Mapping[int, Spot], banner: Box, now: float, zoom: float = 1
    ) -> None:
        if now > self.end + BANNER:
            return
        near = canvas.zoomed(zoom)
        chests = {seat: _shrunk(spot.chest, zoom) for seat, spot in spots.items()}
        for seat, throw in self.verdict.throws.items():
            size = 170 if seat == self.verdict.duel_winner else 110
            emblem(near, throw, chests[seat], min(1.0, (now - self.start) / OUTCOME), size)
        for seat in self.verdict.doubts:
            emblem(near, "unsure", chests[seat], min(1.0, (now - self.start) / OUTCOME), 150)
        for outcome in self._outcomes:
            towards = None if outcome.other is None else chests[outcome.other]
            t = (now - outcome.time) / OUTCOME
            draw_outcome(near, outcome.kind, t, chests[outcome.seat], outcome.label, towards)
        for event, time in self._hidden:
            t = (now - time) / BANNER
            draw_skill(near, event.skill, t, chests[event.seat], [chests[other] for other in event.others])
            draw_banner(canvas, event.skill, t, banner, skill_name(event.skill, self.rules))
        if self.verdict.duel and not self.verdict.thrown_again:
            draw_banner(canvas, "duel", (now - self.start) / BANNER, banner, text("match.duel.banner"))
        self._shake(canvas, now)

    def _has_a_shot_left(self, void: Event) -> bool:
        targets = self.verdict.moves[void.seat].targets
        partly = lost_a_clash(void, self.rules) and self.rules[void.skill].spreads
        return partly and any((void.seat, target) not in self._spent for target in targets)

    def _shake(self, canvas: Canvas, now: float) -> None:
        if canvas.flashes and 0 < (age := now - self.landed) < SHAKE_S:
            damage = sum(event.amount for event in self._events if event.kind in _HURTS)
            reach = canvas.scale * SHAKE * min(damage, 2) * (1 - age / SHAKE_S)
            if reach >= 1:
                canvas.surface.scroll(
                    round(reach * math.sin(age * 90)), round(reach * math.cos(age * 70) / 2)
                )

    def _draw_skills(self, canvas: Canvas, spots: Mapping[int, Spot], t: float, zoom: float) -> None:
        clashes = [(event.seat, event.others[0]) for event in self._events if event.kind == "clash"]
        meeting = {pair: between(spots[pair[0]].hands, spots[pair[1]].hands, 0.5) for pair in clashes}
        meeting |= {(second, first): point for (first, second), point in meeting.items()}
        for seat, move in enumerate(self.verdict.moves):
            if move != PASS and not self.voided(seat):
                skill = self.rules[move.skill]
                size = zoom * (1 + GROWTH_PER_JI * min(skill.cost, DEAREST_SHOWN))
                # What is not thrown at anyone closes round the body, where it covers no face.
                source = spots[seat].hands if move.targets and not skill.defence else spots[seat].chest
                grown, hands = canvas.zoomed(size), _shrunk(source, size)
                targets = [
                    _shrunk(meeting.get((seat, each), spots[each].chest), size)
                    for each in move.targets
                    if (seat, each) not in self._spent
                ]
                draw_power(
                    grown, skill.look, skill.cost, t, hands, targets[0] if skill.attack and targets else None
                )
                draw_skill(grown, skill.look, t, hands, targets)
        for pair in clashes:
            sparks(canvas, meeting[pair], (t - IMPACT) / (1 - IMPACT), GOLD, 220 * zoom, 14)


def _shrunk(point: Point, zoom: float) -> Point:
    """The same place on a zoomed canvas."""
    return point[0] / zoom, point[1] / zoom


def _stopped_shots(events: Sequence[Event], rules: RuleSet) -> set[tuple[int, int]]:
    """Returns the attacker and the target of each attack that lost a clash."""
    return {(event.seat, event.others[0]) for event in events if lost_a_clash(event, rules) and event.others}


def _outcomes(events: Sequence[Event], voided: set[int], impact: float) -> Iterator[Outcome]:
    """Each seat's follow one another, and all its damage is one number."""
    free: dict[int, float] = defaultdict(lambda: impact)

    def land(kind: str, seat: int, label: str = "", other: int | None = None) -> Outcome:
        free[seat] += APART
        return Outcome(kind, seat, free[seat] - APART, label, other)

    def total(seat: int, kinds: Sequence[str]) -> float:
        return sum(event.amount for event in events if event.seat == seat and event.kind in kinds)

    seats = sorted({event.seat for event in events})
    for seat in sorted(voided):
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
