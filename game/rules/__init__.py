"""The rules of Epirus: pure values and functions, on the standard library alone.

    state = new_state("standard", players=2)
    played = resolve(state, [Move("ji"), Move("guard")], judge=by_luck([0, 1]))
    played.after.players[0].ji  # 1

A state carries its rule set, `state.rules`. It is `EPIRUS_1` unless `new_state` is given another.

The names below are the public interface; the modules behind them may change.
"""

from game.rules.duels import Duel, Judge, by_luck, listed
from game.rules.errors import IllegalError, MalformedError, RulesError
from game.rules.events import Event
from game.rules.match import Entrant, Match
from game.rules.matchfile import MATCH_VERSION, match_from_data, match_to_data, result_to_data, write_move
from game.rules.modes import MODES, HouseRules, Mode
from game.rules.moves import (
    PASS,
    Move,
    Price,
    affordable_moves,
    affordable_skills,
    complete_move,
    legal_moves,
    legal_skills,
    obstacle,
    price,
)
from game.rules.notation import parse_mode, parse_move
from game.rules.resolver import Round, possible_rounds, resolve, try_resolve
from game.rules.ruleset import EPIRUS_1, EPIRUS_2, RuleSet
from game.rules.ruleset_file import RULE_SETS, rules_from_data, rules_to_data
from game.rules.skills import HIDDEN_SKILLS, SKILLS, Skill
from game.rules.state import MAX_PLAYERS, MIN_PLAYERS, Player, State, new_state
from game.rules.statuses import STATUSES, Status, statuses

__all__ = [
    "EPIRUS_1", "EPIRUS_2", "HIDDEN_SKILLS", "MATCH_VERSION", "MAX_PLAYERS", "MIN_PLAYERS", "MODES", "PASS",
    "RULE_SETS", "SKILLS", "STATUSES",
    "Duel", "Entrant", "Event", "HouseRules", "IllegalError", "Judge", "MalformedError", "Match", "Mode",
    "Move", "Player", "Price", "Round", "RuleSet", "RulesError", "Skill", "State", "Status",
    "affordable_moves", "affordable_skills", "by_luck", "complete_move", "legal_moves", "legal_skills",
    "listed", "match_from_data", "match_to_data", "new_state", "obstacle", "parse_mode", "parse_move",
    "possible_rounds", "price", "resolve", "result_to_data", "rules_from_data", "rules_to_data",
    "statuses", "try_resolve", "write_move",
]  # fmt: skip
