import json
from random import Random

from hypothesis import given
from hypothesis import strategies as st

from game.narration import skill_cost, skill_effect, tell_player, tell_round
from game.rules import (
    MODES,
    RULE_SETS,
    SKILLS,
    HouseRules,
    Move,
    by_luck,
    match_from_data,
    match_to_data,
    possible_rounds,
    resolve,
    rules_from_data,
)
from game.rules.ruleset_skills import applies
from tests.support.positions import random_match

HOUSES = st.builds(
    HouseRules,
    hp=st.none(),
    loans=st.booleans(),
    thunder_seals_all=st.booleans(),
    round_limit=st.sampled_from([None, 8]),
)


def random_rules(seed):
    """A few skills, so that they meet often, and each with a changed twin."""
    dice = Random(seed)
    chosen, skills = dice.sample(list(SKILLS), 5), {}
    for like in chosen:
        fields = {
            "cost": dice.randrange(4),
            "priority": dice.randrange(7),
            "damage": dice.choice((0, 0.5, 3)),
            "breaks": dice.sample(("guard", "reflect", "bagua", "prototype", "transfer", "vajra"), 2),
            "stops": dice.sample(chosen, 1),
            "elements": dice.sample(("fire", "light", "electric"), 1),
            "gain": dice.randrange(3),
            "rounds": 3,
            "headshot": True,
            "fragile": True,
        }
        kept = {key: value for key, value in fields.items() if dice.random() < 0.4}
        skills[f"my_{like}"] = {
            "like": like,
            **{key: kept[key] for key in kept if applies(key, SKILLS[like])},
        }
    options = {"facing": ("priority", "cancel", "both_hit"), "unaffordable": ("loan", "fails", "dies")}
    data = {
        key: dice.choice(values) for key, values in (options | {"base": ("epirus-1", "epirus-2")}).items()
    }
    return rules_from_data({**data, "only": ["ji", "mirror", *chosen, *skills], "skills": skills})


SEEDS = st.integers(0, 10**6)
MATCHES = st.builds(
    random_match,
    SEEDS,
    st.sampled_from(["standard", *MODES]),
    st.integers(2, 6),
    HOUSES,
    st.sampled_from(list(RULE_SETS.values())[:2]) | st.builds(random_rules, SEEDS),
)


@given(MATCHES)
def test_all_that_happens_can_be_told(match):
    rules, names = match.start.rules, match.names
    assert all(skill_cost(skill, rules) and skill_effect(skill, rules) for skill in rules.skills)
    for played in match.rounds:
        assert all(tell_round(played, names)) and tell_player(played.after, 0, names)


@given(MATCHES)
def test_ji_is_never_negative_and_the_dead_have_nothing(match):
    for played in match.rounds:
        for player in played.after.players:
            assert player.ji >= player.lent >= 0
            assert player.hp > 0 if player.life == "alive" else player.hp == player.ji == 0


@given(MATCHES)
def test_the_events_account_for_every_hp_and_ji_of_the_living(match):
    signs = {"hit": (-1, 0), "headshot": (-1, 0), "loss": (-1, 0), "heal": (1, 0)}
    signs |= {"paid": (0, -1), "drain": (0, -1), "gain": (0, 1)}
    for played in match.rounds:
        totals = [[player.hp, player.ji] for player in played.before.players]
        for event in played.events:
            for part, sign in enumerate(signs.get(event.kind, ())):
                totals[event.seat][part] += sign * event.amount
        for player, total in zip(played.after.players, totals, strict=True):
            assert player.life != "alive" or [player.hp, player.ji] == total


@given(MATCHES)
def test_a_saved_match_replays_to_the_same_end(match):
    assert match_from_data(json.loads(json.dumps(match_to_data(match)))) == match


@given(MATCHES, st.randoms(use_true_random=False))
def test_renumbering_the_seats_renumbers_the_result(match, dice):
    seats = list(range(len(match.entrants)))
    new = dice.sample(seats, len(seats))
    for played in match.rounds:
        plain = resolve(played.before, played.moves, by_luck(seats))
        # The one place where seat order counts: a joint hit is duelled by its lowest seat.
        if any(event.skill in ("fusion", "spotlight") for event in plain.events):
            continue
        moves = [Move(move.skill, tuple(new[target] for target in move.targets)) for move in played.moves]
        turned = resolve(_renumbered(played.before, new), _reseated(moves, new), by_luck(new))
        assert turned.after == _renumbered(plain.after, new)


@given(st.builds(random_match, st.integers(0, 10**6), seats=st.integers(2, 3)))
def test_the_possible_rounds_are_certain_together_and_hold_the_real_one(match):
    for played in match.rounds:
        chances, rounds = zip(*possible_rounds(played.before, played.moves), strict=True)
        assert sum(chances) == 1
        assert played in rounds


def _reseated(items, new):
    return tuple(items[new.index(seat)] for seat in range(len(new)))


def _renumbered(state, new):
    players = [
        player._replace(
            fuses=tuple(sorted((new[owner], rounds) for owner, rounds in player.fuses)),
            taunters=tuple(sorted(new[seat] for seat in player.taunters)),
            chains=tuple(sorted(new[seat] for seat in player.chains)),
            sealers=tuple(sorted((skill, new[seat]) for skill, seat in player.sealers)),
        )
        for player in state.players
    ]
    return state._replace(players=_reseated(players, new))
