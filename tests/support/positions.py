"""Matches in a line: `play("ji ji", "gun guard", ji=0)`."""

from random import Random

from game.rules import (
    EPIRUS_1,
    Entrant,
    Match,
    Player,
    affordable_moves,
    legal_moves,
    match_from_data,
    new_state,
    resolve,
)


def play(*rounds, hp=5, ji=9, **fields):
    """`hp` and `ji` are one for all, or one a seat. Other fields are the match file's."""
    moves = [typed.split() for typed in rounds]
    seats = len(moves[0]) if moves else 2
    hp, ji = ([given] * seats if isinstance(given, int) else given for given in (hp, ji))
    players = [{"hp": each, "ji": amount} for each, amount in zip(hp, ji, strict=True)]
    return match_from_data({"players": players, "rounds": moves, **fields})


def hp_after(*rounds, **fields):
    return [player.hp for player in play(*rounds, **fields).state.players]


def ji_after(*rounds, **fields):
    return [player.ji for player in play(*rounds, **fields).state.players]


def match_at(state):
    return Match(state, (Entrant(),) * len(state.players))


def random_match(seed, mode="standard", seats=2, house=None, rules=EPIRUS_1, rounds=25):
    """Rich players and a few loans, so that every rule comes up."""
    dice = Random(seed)
    players = tuple(Player(dice.choice((1, 1, 2, 3, 6)), dice.choice((0, 3, 9, 30))) for _ in range(seats))
    match = match_at(new_state(mode, seats, house, rules)._replace(players=players))
    while not match.state.over and len(match.rounds) < rounds:
        moves = [_random_move(match.state, seat, dice) for seat in range(seats)]
        match = match.then(resolve(match.state, moves, lambda duel: dice.choice(duel.seats)))
    return match


def _random_move(state, seat, dice):
    moves = (legal_moves if dice.random() < 0.1 else affordable_moves)(state, seat)
    skill = dice.choice(sorted({move.skill for move in moves}))
    return dice.choice([move for move in moves if move.skill == skill])
