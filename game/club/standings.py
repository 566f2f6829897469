"""Who plays next in a tournament, who leads it, and who has won."""

from collections import Counter
from collections.abc import Iterator, Sequence
from itertools import combinations, product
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


def playable_pairs(tournament: Tournament) -> Iterator[Pair]:
    """Yields every pair that could play now. Where the winner stays on, that is the first with anyone."""
    if tournament.closed:
        return
    playing = still_in(tournament)
    if tournament.format is Format.KNOCK_OUT:
        yield from open_pairs(tournament)
    elif tournament.format is Format.ROUND_ROBIN:
        met = {bout.pair for bout in tournament.bouts}
        yield from (pair for pair in combinations(playing, 2) if pair not in met and pair[::-1] not in met)
    else:
        yield from product(playing[:1], playing[1:])


def coming_pairs(tournament: Tournament) -> Iterator[Pair]:
    """Yields the playable pairs in the order in which they are called."""
    playable = list(playable_pairs(tournament))
    waiting = [pair for pair in tournament.put_off if pair in playable]
    ready = [pair for pair in playable if pair not in waiting]
    yield from _taking_turns(tournament, ready) if tournament.format is Format.ROUND_ROBIN else ready
    yield from waiting


def may_meet(tournament: Tournament, pair: Pair) -> bool:
    """Returns whether the pair may play, even if another window has moved a queue on meanwhile."""
    if tournament.format is Format.WINNER_STAYS:
        return not tournament.closed and set(pair) <= set(still_in(tournament))
    return any(each in (pair, pair[::-1]) for each in playable_pairs(tournament))


def still_in(tournament: Tournament) -> list[int]:
    """Returns who is still in, in the order of the queue, if there is one."""
    entries = tournament.entries
    if tournament.format is not Format.KNOCK_OUT:
        return [entry for entry in tournament.order if not entries[entry].dropped]
    beaten = {bout.loser for bout in tournament.bouts}
    return [number for number, entry in enumerate(entries) if not entry.dropped and number not in beaten]


def is_over(tournament: Tournament) -> bool:
    """Returns whether it has ended. Where the winner stays on, that is only once it is closed."""
    return tournament.closed or (
        tournament.format is not Format.WINNER_STAYS and not any(playable_pairs(tournament))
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
    """Ranks by wins, then wins among those who are level, then matches won less matches lost."""
    bouts, everyone = fought(tournament), range(len(tournament.entries))
    won, lost = Counter(bout.winner for bout in bouts), Counter(bout.loser for bout in bouts)
    among_equals = Counter(bout.winner for bout in bouts if won[bout.winner] == won[bout.loser])
    margin: Counter[int] = Counter()
    for bout in bouts:
        ahead, behind = bout.score or (0, 0)
        margin.update({bout.winner: ahead - behind, bout.loser: behind - ahead})
    streaks = _streaks(bouts)
    merit = {entry: (won[entry], among_equals[entry], margin[entry]) for entry in everyone}
    return sorted(
        Standing(
            1 + sum(each > own for each in merit.values()),
            entry,
            won[entry],
            lost[entry],
            streaks[entry],
        )
        for entry, own in merit.items()
    )


def _streaks(bouts: Sequence[Bout]) -> Counter[int]:
    best, run = Counter[int](), Counter[int]()
    for bout in bouts:
        run[bout.winner], run[bout.loser] = run[bout.winner] + 1, 0
        best[bout.winner] = max(best[bout.winner], run[bout.winner])
    return best


def _taking_turns(tournament: Tournament, left: list[Pair]) -> Iterator[Pair]:
    """Yields the pairs so that few play twice running, and those who have played least go first."""
    past = [bout.pair for bout in tournament.bouts]
    played, last = Counter(entry for pair in past for entry in pair), past[-1] if past else ()
    while left:
        pair = min(left, key=lambda two: (two[0] in last or two[1] in last, played[two[0]] + played[two[1]]))
        left.remove(pair)
        played.update(pair)
        last = pair
        yield pair
