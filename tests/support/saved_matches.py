"""Matches in the history, for the screens that show them."""

from random import Random

from game.rules import affordable_moves, by_luck, match_from_data, resolve
from game.storage.matches import matches_folder, save_match
from game.storage.player_matches import with_players
from game.storage.profiles import create_profile, find_player

DUEL = [
    ["ji", "ji"], ["ji", "gun"], ["reflect", "ji"], ["tank", "guard"], ["ji", "ji"], ["guard", "ji"],
    ["ji", "ji"], ["sniper", "ji"],
]  # fmt: skip
"""Seat 0 wins it, with luck on their side."""


def person(name):
    if not find_player(name):
        create_profile(name)
    return {"name": name, "control": "camera", "profile": name}


def computer(level):
    return {"name": "CPU", "control": f"cpu:{level}"}


def match_of(*players, rounds=DUEL, mode="standard"):
    players = list(players) or [person("Mei"), computer("normal")]
    luck = list(range(len(players)))
    match = match_from_data({"mode": mode, "players": players, "rounds": rounds, "luck": luck})
    return with_players(
        match, [find_player(each.profile) if each.profile else None for each in match.entrants]
    )


def brawl(*players, seed=0):
    """Random moves from deep pockets, so that many skills and statuses meet."""
    chance, judge = Random(seed), by_luck(range(len(players)))
    match = match_of(*({**player, "ji": 20} for player in players), rounds=[])
    while not match.state.over and len(match.rounds) < 12:
        moves = [chance.choice(affordable_moves(match.state, seat)) for seat in range(len(players))]
        match = match.then(resolve(match.state, moves, judge))
    return match


def keep(*matches):
    """Saves them a minute apart, the last as the newest."""
    for minute, match in enumerate(matches):
        save_match(matches_folder() / f"20250301-{minute // 60:02}{minute % 60:02}00-000000-abcd.json", match)
