"""The match file, to and from JSON data."""

from typing import Any

from game.rules import fields
from game.rules.duels import Judge, by_luck, listed
from game.rules.errors import MalformedError, RulesError
from game.rules.match import Entrant, Match
from game.rules.moves import PASS, Move
from game.rules.notation import parse_mode, parse_move
from game.rules.resolver import Round, resolve
from game.rules.ruleset import EPIRUS_1, RuleSet
from game.rules.ruleset_file import rules_from_data, rules_to_data
from game.rules.state import MAX_PLAYERS, MIN_PLAYERS, Player, State, new_state

MATCH_VERSION = 1

MATCH_KEYS = ("version", "rules", "mode", "house", "players", "rounds", "duels", "luck", "notes", "result")
PLAYER_KEYS = ("hp", "ji", *Entrant._fields)


def match_from_data(data: object, rules: RuleSet | None = None) -> Match:
    """Reads a match and plays it through. Raises `RulesError`, which names the round and the seat.

    `rules` takes the place of the match's own.
    """
    found = fields.checked_fields(data, MATCH_KEYS, "match")
    fields.whole_number(found.get("version", MATCH_VERSION), "version", 1, MATCH_VERSION)
    if "rounds" not in found:
        raise MalformedError("no_rounds")
    typed_rounds = fields.a_list(found["rounds"], "rounds")
    if len(typed_rounds) > fields.MOST_ROUNDS:
        raise MalformedError("too_many_rounds", most=fields.MOST_ROUNDS)
    seats = _typed_players(found.get("players"), typed_rounds)
    rules = rules or rules_from_data(found.get("rules", EPIRUS_1.id))
    house = rules.house._replace(**fields.house_rules(found.get("house", {})))
    fresh = new_state(parse_mode(str(found.get("mode", "standard"))), len(seats), house, rules)
    start = fresh._replace(players=tuple(_player(typed, seat, fresh) for seat, typed in enumerate(seats)))
    notes = found.get("notes")
    return Match(
        start,
        tuple(_entrant(typed, seat) for seat, typed in enumerate(seats)),
        _play(start, typed_rounds, _judge(found, len(seats))),
        notes if isinstance(notes, dict) else {},
    )


def _typed_players(players: object, typed_rounds: list[Any]) -> list[dict[str, Any]]:
    if players is None:
        first = typed_rounds[0] if typed_rounds else None
        players = [{}] * (len(first) if isinstance(first, list) else MIN_PLAYERS)
    elif isinstance(players, int):
        players = [{}] * fields.whole_number(players, "players", MIN_PLAYERS, MAX_PLAYERS)
    seats = fields.a_list(players, "players")
    if not MIN_PLAYERS <= len(seats) <= MAX_PLAYERS:
        raise MalformedError("player_count", players=len(seats), least=MIN_PLAYERS, most=MAX_PLAYERS)
    return [
        fields.checked_fields(
            {"name": typed} if isinstance(typed, str) else typed, PLAYER_KEYS, "players", seat
        )
        for seat, typed in enumerate(seats)
    ]


def _player(typed: dict[str, Any], seat: int, fresh: State) -> Player:
    hp = fields.hit_points(typed.get("hp", fresh.players[seat].hp), seat)
    return Player(hp, fields.whole_number(typed.get("ji", 0), "ji", 0, fields.MOST_JI, seat))


def _entrant(typed: dict[str, Any], seat: int) -> Entrant:
    return Entrant(*(fields.a_name(typed.get(key, ""), key, seat) for key in Entrant._fields))


def _judge(found: dict[str, Any], players: int) -> Judge:
    winners = fields.a_list(found.get("duels", []), "duels")
    if "luck" not in found:
        # Lazily, because spare winners are ignored, and so that a bad one is told with its round.
        return listed(fields.whole_number(winner, "duels", 0, players - 1) for winner in winners)
    if winners:
        raise MalformedError("duels_and_luck")
    order = [
        fields.whole_number(seat, "luck", 0, players - 1) for seat in fields.a_list(found["luck"], "luck")
    ]
    if sorted(order) != list(range(players)):
        raise MalformedError("bad_luck", last=players - 1)
    return by_luck(order)


def _play(state: State, typed_rounds: list[Any], judge: Judge) -> tuple[Round, ...]:
    rounds: list[Round] = []
    for number, typed in enumerate(typed_rounds, 1):
        try:
            rounds.append(resolve(state, _moves(typed, len(state.players), state.rules), judge))
        except RulesError as error:
            error.round = number
            raise
        state = rounds[-1].after
    return tuple(rounds)


def _moves(typed: object, players: int, rules: RuleSet) -> list[Move]:
    if not isinstance(typed, list):
        raise MalformedError("bad_round")
    if len(typed) != players:
        raise MalformedError("move_count", moves=len(typed), players=players)
    return [_move(word, seat, rules) for seat, word in enumerate(typed)]


def _move(typed: object, seat: int, rules: RuleSet) -> Move:
    if typed is None:
        return PASS
    if not isinstance(typed, str):
        raise MalformedError("bad_move", seat, word=typed)
    try:
        return parse_move(typed, rules)
    except RulesError as error:
        error.seat = seat
        raise


def match_to_data(match: Match) -> dict[str, Any]:
    start = match.start
    house = {
        key: value for key, value in start.house._asdict().items() if value != getattr(start.rules.house, key)
    }
    players = [
        {
            **{key: value for key, value in entrant._asdict().items() if value},
            "hp": player.hp,
            "ji": player.ji,
        }
        for entrant, player in zip(match.entrants, start.players, strict=True)
    ]
    return {
        "version": MATCH_VERSION,
        **({"rules": rules_to_data(start.rules)} if start.rules != EPIRUS_1 else {}),
        "mode": start.mode,
        **({"house": house} if house else {}),
        "players": players,
        "rounds": [[write_move(played.before, move) for move in played.moves] for played in match.rounds],
        "duels": [winner for played in match.rounds for winner in played.duels],
        **({"notes": dict(match.notes)} if match.notes else {}),
        "result": result_to_data(match.state),
    }


def write_move(state: State, move: Move) -> str:
    """Returns the move as a person would type it: with no targets against one opponent."""
    return str(move) if sum(player.life != "out" for player in state.players) > MIN_PLAYERS else move.skill


def result_to_data(state: State) -> dict[str, Any]:
    return {
        "hp": [fields.plain_number(player.hp) for player in state.players],
        "ji": [player.ji for player in state.players],
        "over": state.over,
        "winner": state.winner,
    }
