"""Step 12: chains, taunts and nightmares take their HP, and only then does anyone die."""

from game.rules.events import Event
from game.rules.state import DUKE_HEALING, OUT, Life, Player
from game.rules.table import RoundTable, SeatInRound

NIGHTMARE_HP = 0.5
LONGEST_STREAK = 2


def pull_chains(table: RoundTable) -> None:
    for seat in table.seats:
        for index in seat.was.chains:
            other = table.seats[index]
            if seat.index not in other.was.chains:
                continue  # Purified at the other end.
            if seat.taken or other.taken:
                table.lose(seat, other.taken, "chain", (index,))
            elif index not in seat.next.chains:
                seat.next.chains = tuple(sorted((*seat.next.chains, index)))


def collect_dues(table: RoundTable) -> None:
    for seat in table.seats:
        for taunter in seat.was.taunters:
            if taunter not in seat.answered:
                table.lose(seat, 1, "taunt", (taunter,))
                if table.dues_heal:
                    table.feed((taunter,), seat, 1)
        if seat.was.nightmare:
            table.lose(seat, NIGHTMARE_HP, "nightmare")
        if seat.lent:
            seat.ji -= seat.lent
            table.events.append(Event("drain", seat.index, "rod", amount=seat.lent))


def next_players(table: RoundTable) -> tuple[Player, ...]:
    lives = [_check_death(table, seat) for seat in table.seats]
    for seat, life in zip(table.seats, lives, strict=True):
        if life == "alive" and (seat.next.hooked or seat.skill.kind == "taunt"):
            _awaken_hidden_skills(table, seat, lives)
    return tuple([_next_player(table, seat, lives) for seat in table.seats])


def _check_death(table: RoundTable, seat: SeatInRound) -> Life:
    if seat.was.life != "alive":
        if seat.was.life == "revenant":
            table.events.append(Event("gone", seat.index))
        return "out"
    if seat.hp > 0:
        return "alive"
    table.events.append(Event("died", seat.index))
    if seat.plays("taunt"):
        table.tell_hidden("revenant", (seat.index,))
        return "revenant"
    return "out"


def _awaken_hidden_skills(table: RoundTable, seat: SeatInRound, lives: list[Life]) -> None:
    if seat.plays("taunt"):
        target = table.target_of(seat)
        if target.was.life == "alive" and lives[target.index] != "alive":
            seat.next.nightmare = True
            table.tell_hidden("nightmare", (seat.index,))
    if seat.was.hooked < DUKE_HEALING <= seat.next.hooked:
        table.tell_hidden("duke", (seat.index,))


def _next_player(table: RoundTable, seat: SeatInRound, lives: list[Life]) -> Player:
    life, upcoming = lives[seat.index], seat.next
    if life == "out":
        return OUT
    alive = life == "alive"
    streak, streak_length = _streak(table, seat)
    # By position, for speed. Ties to a player who is out lapse.
    return Player(
        seat.hp if alive else 0,
        seat.ji if alive else 0,
        life,
        upcoming.charged,
        streak,
        streak_length,
        upcoming.lent if alive else 0,
        upcoming.ward,
        upcoming.stepless,
        upcoming.weak,
        upcoming.seals,
        upcoming.talismans,
        upcoming.fuses and tuple(fuse for fuse in upcoming.fuses if lives[fuse[0]] != "out"),
        upcoming.taunters and tuple(other for other in upcoming.taunters if lives[other] != "out"),
        upcoming.chains and tuple(other for other in upcoming.chains if lives[other] != "out"),
        upcoming.nightmare,
        upcoming.hooked,
        upcoming.overloads,
        upcoming.mine_rounds,
        upcoming.mine_skill if upcoming.mine_rounds else "",
        upcoming.sealers and tuple(each for each in upcoming.sealers if each[0] in dict(upcoming.seals)),
    )


def _streak(table: RoundTable, seat: SeatInRound) -> tuple[str, int]:
    """Returns as much of a streak as a rule will ask about, so that like positions are equal."""
    skill = seat.played
    if seat.live:
        if len(skill.gain) > 1 or (table.mode.guard_limit and skill.kind == "guard"):
            return skill.id, LONGEST_STREAK if seat.was.streak == skill.id else 1
        if skill.streak_cost is not None:
            return skill.id, 1
    return "", 0
