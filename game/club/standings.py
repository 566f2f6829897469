"""Who plays next in a tournament, who leads it, and who has won."""

from collections import Counter
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from game.club.bracket import bracket_of, open_pairs
from game.storage.tournaments import Bout, Format, Pair, Tournament


class Standing(NamedTuple):
    place: int
    """Shared by those whom nothing separates."""
    entry: int
    won: int
    lost: int
    streak: int
    """The most wins in a row."""


def coming_pairs(tournament: Tournament) -> list[Pair]:
    """Those that are known, the next first."""
    if tournament.closed:
        return []
    if tournament.format is Format.KNOCK_OUT:
        return open_pairs(tournament)
    if tournament.format is Format.ROUND_ROBIN:
        return list(_round_robin(tournament))
    queue = still_in(tournament)
    return [(queue[0], queue[1])] if len(queue) > 1 else []


def still_in(tournament: Tournament) -> list[int]:
    """In the order of the queue, if there is one."""
    entries = tournament.entries
    if tournament.format is not Format.KNOCK_OUT:
        return [entry for entry in tournament.order if not entries[entry].dropped]
    beaten = {bout.loser for bout in tournament.bouts}
    return [number for number, entry in enumerate(entries) if not entry.dropped and number not in beaten]


def is_over(tournament: Tournament) -> bool:
    """Where the winner stays on, someone can always join, so it goes on until it is closed."""
    return tournament.closed or (
        tournament.format is not Format.WINNER_STAYS and not coming_pairs(tournament)
    )


def champions(tournament: Tournament) -> list[int]:
    if not is_over(tournament) or not fought(tournament):
        return []
    if tournament.format is Format.KNOCK_OUT:
        return [entry for entry in still_in(tournament) if entry == bracket_of(tournament).holder]
    return [row.entry for row in standings(tournament) if row.place == 1]


def fought(tournament: Tournament) -> list[Bout]:
    """Walkovers move a bracket on, and count for nothing else."""
    return [bout for bout in tournament.bouts if bout.score]


def standings(tournament: Tournament) -> list[Standing]:
    """By wins, then wins among those who are level, then matches won less matches lost."""
    bouts, everyone = fought(tournament), range(len(tournament.entries))
    won, lost = Counter(bout.winner for bout in bouts), Counter(bout.loser for bout in bouts)
    among_equals = Counter(bout.winner for bout in bouts if won[bout.winner] == won[bout.loser])
    margin: Counter[int] = Counter()
    for bout in bouts:
        ahead, behind = bout.score or (0, 0)
        margin.update({bout.winner: ahead - behind, bout.loser: behind - ahead})
    merit = {entry: (won[entry], among_equals[entry], margin[entry]) for entry in everyone}
    return sorted(
        Standing(
            1 + sum(each > own for each in merit.values()),
            entry,
            won[entry],
            lost[entry],
            _streak(bouts, entry),
        )
        for entry, own in merit.items()
    )


def _streak(bouts: Sequence[Bout], entry: int) -> int:
    best = run = 0
    for bout in bouts:
        run = 0 if bout.loser == entry else run + (bout.winner == entry)
        best = max(best, run)
    return best


def _round_robin(tournament: Tournament) -> Iterator[Pair]:
    """Nobody plays twice running while another pair can, and those who have played least go first."""
    playing, past = still_in(tournament), [(bout.winner, bout.loser) for bout in tournament.bouts]
    met = set(map(frozenset, past))
    left = [(a, b) for place, a in enumerate(playing) for b in playing[place + 1 :] if {a, b} not in met]
    played, last = Counter(entry for pair in past for entry in pair), past[-1] if past else ()
    while left:
        pair = min(left, key=lambda two: (two[0] in last or two[1] in last, played[two[0]] + played[two[1]]))
        left.remove(pair)
        played.update(pair)
        last = pair
        yield pair
