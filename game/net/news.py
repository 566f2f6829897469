"""What goes on in a room, in words."""

from assets.text import text
from game.narration import listing
from game.net import actions as do
from game.net.actions import HOST, LogEntry, Parting
from game.net.ledger import Ledger
from game.play.pauses import PauseReason


def name_of(ledger: Ledger, laptop: int) -> str:
    """Returns the names of the people at a laptop."""
    names = [player.name for player in ledger.members[laptop].players if player.name]
    if ledger.begun:
        seats = [
            (name, place)
            for name, place in zip(ledger.begun.names, ledger.places, strict=True)
            if place.laptop == laptop
        ]
        names = [name for name, place in seats if place.player.kind != "cpu" or laptop != HOST]
    return listing(names) or text("rooms.the_host" if laptop == HOST else "rooms.a_guest")


def tell_parting(name: str, reason: Parting) -> str:
    return text(f"rooms.gone.{reason}", name=name)


def tell_entry(ledger: Ledger, entry: LogEntry, here: int) -> str | None:
    """Returns a line for an entry that has just been applied, if it is news to the laptop `here`."""
    action = entry.action
    match action:
        case do.Arrived() if len(ledger.members) - 1 != here:
            return text("rooms.arrived", name=name_of(ledger, len(ledger.members) - 1))
        case do.Back(laptop) if laptop != here:
            return text("rooms.back", name=name_of(ledger, laptop))
        case do.StandIn(laptop):
            return " ".join([text("rooms.lost", name=name_of(ledger, laptop)), *_succession(ledger, laptop)])
        case do.Answer(_, False) if entry.by != here:
            return text("rooms.not_agreed", name=name_of(ledger, entry.by))
        case do.Propose() if entry.by == here and ledger.proposal and not ledger.playing:
            return text("rooms.asked_for_agreement")
        case do.Leave() if entry.by == HOST != here and ledger.begun and ledger.referee.match.state.over:
            return text("rooms.closed")
        case do.Leave() | do.Remove() | do.Dropped():
            laptop = entry.by if isinstance(action, do.Leave) else action.laptop
            if laptop not in (here, HOST) and (reason := ledger.members[laptop].gone):
                return " ".join([tell_parting(name_of(ledger, laptop), reason), *_succession(ledger, laptop)])
    return None


def tell_wait(ledger: Ledger, here: int) -> str:
    """Returns why the beat stands still, if it is for another laptop."""
    if ledger.proposal and ledger.proposal[0] == here:
        return text("rooms.wait.agreement")
    others = {laptop: ledger.members[laptop] for laptop in ledger.awaited if laptop != here}
    if away := [name_of(ledger, laptop) for laptop, member in others.items() if member.away]:
        return text("rooms.wait.away", name=listing(away))
    for laptop, member in others.items():
        if ledger.playing and (hold := member.hold):
            own = hold.reason in (PauseReason.AWAY, PauseReason.CAMERA, PauseReason.BUSY)
            return text(
                f"rooms.wait.for_{hold.reason.value}" if own else "rooms.wait.paused",
                name=name_of(ledger, laptop),
            )
    if others:
        return text("rooms.wait.ready", name=listing(name_of(ledger, laptop) for laptop in others))
    return text("rooms.wait.correction", name=name_of(ledger, ledger.proposal[0])) if ledger.proposal else ""


def _succession(ledger: Ledger, laptop: int) -> list[str]:
    if not ledger.playing:
        return []
    forfeits = any(ledger.places[seat].laptop == laptop for seat in ledger.forfeited)
    return [text("rooms.forfeits" if forfeits else "rooms.computer_plays")]
