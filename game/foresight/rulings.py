"""What the director decides by hand. It changes just what it names: no death effect or event follows."""

from dataclasses import replace

from game.foresight.deal import check_names, is_control
from game.foresight.orders import Decree, Order, Ruling
from game.foresight.state import Audience, Message, Phase, Refusal, State, Turn, say
from game.foresight.tables import Ending

LONGEST_REASON = 500
NAMINGS = (Decree.RENAME, Decree.SUBSTITUTE)
_ENDINGS = {Decree.WHITE_WINS: Ending.RULED_FOR_WHITE, Decree.BLACK_WINS: Ending.RULED_FOR_BLACK}
_IN_PLAY = (Phase.ACTION, Phase.DISCUSSION, Phase.TALLIED)
_MARKS = {
    Decree.KILL: ("alive", False),
    Decree.REVIVE: ("alive", True),
    Decree.IMPRISON: ("imprisoned", True),
    Decree.FREE: ("imprisoned", False),
}


def rule(state: State, order: Order) -> State:
    """Raises Refusal."""
    ruling = order.ruling
    if ruling is None or len(order.targets) != (ruling.decree not in (Decree.NOTE, *_ENDINGS)):
        raise Refusal("no_verb")
    if ruling.decree in NAMINGS:
        return _renamed(state, order.target, ruling)
    if not ruling.text.strip() or len(ruling.text) > LONGEST_REASON or any(map(is_control, ruling.text)):
        raise Refusal("bad_reason", limit=LONGEST_REASON)
    if ruling.decree is not Decree.NOTE and state.phase not in _IN_PLAY:
        raise Refusal("ruling_out_of_play")
    if order.targets:
        state = _changed(state, order.target, ruling)
    if ruling.decree is Decree.HEARTS:
        # Hearts are secret, so only their owner hears of it.
        return state.telling(order.target, told(order))
    state = state.telling(Audience.PUBLIC, say("public.ruling", ruling=told(order)))
    if ending := _ENDINGS.get(ruling.decree):
        state = replace(state, phase=Phase.OVER, ending=ending, turn=Turn())
        return state.telling(Audience.PUBLIC, say("public.over", side=ending.winner, ending=ending))
    return state


def told(order: Order) -> Message:
    ruling = order.ruling
    assert ruling is not None
    return say(f"decree.{ruling.decree}", players=order.targets, text=ruling.text, hearts=ruling.hearts)


def _renamed(state: State, seat: int, ruling: Ruling) -> State:
    old, state = state.players[seat].name, state.with_player(seat, name=ruling.text)
    check_names([player.name for player in state.players])
    message = say(f"public.{ruling.decree}", number=seat + 1, old=old, new=ruling.text)
    return state.telling(Audience.PUBLIC, message)


def _changed(state: State, seat: int, ruling: Ruling) -> State:
    player = state.players[seat]
    if not player.alive and ruling.decree is not Decree.REVIVE:
        raise Refusal("dead", player=seat)
    if ruling.decree is Decree.HEARTS:
        if not 0 <= ruling.hearts <= player.full_hearts:
            raise Refusal("bad_hearts", player=seat, full=player.full_hearts)
        return state.with_player(seat, hearts=ruling.hearts)
    if ruling.decree is Decree.LEADER:
        return replace(state, leader=seat, release_used=False)
    mark, value = _MARKS[ruling.decree]
    if getattr(player, mark) == value:
        raise Refusal("already_so", player=seat)
    state = state.with_player(seat, **{mark: value})
    return _without(state, seat) if ruling.decree is Decree.KILL else state


def _without(state: State, seat: int) -> State:
    """Returns the game with a dead player's lead and votes, and the votes for them, removed."""
    votes = {voter: choice for voter, choice in state.turn.votes.items() if seat not in (voter, choice)}
    state = state.with_turn(votes=votes)
    return replace(state, leader=None, release_used=False) if state.leader == seat else state
