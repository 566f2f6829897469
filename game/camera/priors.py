"""What is known of a move before the beat, for the recogniser. No other seat's move is ever used."""

from game.rules import State, affordable_skills
from vision.gestures import NO_GESTURE
from vision.recognition.confidence import Priors

JI = 5.0
"""Jí is half of all moves played, and a twelfth of those trained on."""
PROTOTYPE = 1.7
"""Outside a match, where Prototype is asked for as often as any gesture. In play it is far rarer than Jí."""
LOAN = 0.2
PASS_IN_MATCH = 0.5
"""A player who claps along nearly always throws something."""

USUAL_PRIORS = Priors({"ji": JI, "prototype": PROTOTYPE})


def match_priors(state: State, seat: int) -> Priors:
    rules = state.rules
    loans = frozenset(rules.gestures(state.skills)).difference(rules.gestures(affordable_skills(state, seat)))
    weights = {"ji": JI, NO_GESTURE: PASS_IN_MATCH, **dict.fromkeys(loans, LOAN)}
    return Priors(weights, risky=loans, one_target=_two_guns_mean_one(state, seat))


def _two_guns_mean_one(state: State, seat: int) -> bool:
    """Returns True against one opponent, unless the rule set gives that gesture to another skill."""
    return len(state.opponents(seat)) == 1 and state.rules[state.rules.skill_of("dual_guns")].spreads
