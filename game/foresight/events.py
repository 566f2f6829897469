"""The fourth step of the execution phase: the twelve events."""

from collections.abc import Callable
from functools import partial

from game.foresight.board import ALL_HEARTS, Board
from game.foresight.orders import Order
from game.foresight.tables import CARD_HOLDERS, Event, Identity, Power


def settle_events(board: Board) -> None:
    for event in Event:
        culprit = board.culprits.get(event)
        if culprit is None or not _triggers(board, event, culprit):
            continue
        if board.usurper is not None:
            board.change_culprit(event, board.usurper, Order(Power.USURP, board.usurper))
        culprit = board.culprits[event]
        assert culprit is not None
        _EFFECTS[event](board, event, culprit)


def _triggers(board: Board, event: Event, culprit: int) -> bool:
    if not board.players[culprit].alive:
        return False
    if board.players[culprit].hearts == 0:
        board.explain("triggered", event=event, player=culprit)
        return True
    for seat, targets in board.aimed_at.items():
        if culprit in targets and board.acts_as(seat, Identity.DETECTIVE):
            board.explain("forced", event=event, player=culprit, other=seat)
            return True
    return False


def _butterfly_effect(board: Board, event: Event, culprit: int) -> None:
    assert board.start.butterfly is not None
    declared, seat = board.start.butterfly
    if declared in board.culprits:
        board.change_culprit(declared, seat, event)
    else:
        board.fail(event, "event_gone", event=declared)


def _thread_of_fate(board: Board, event: Event, culprit: int) -> None:
    for seat in board.living():
        if seat in board.start.foretold:
            board.change_hearts(seat, -ALL_HEARTS, event)


def _spreading_panic(board: Board, event: Event, culprit: int) -> None:
    for seat in board.living():
        if board.players[seat].hearts == 1:
            board.change_hearts(seat, -1, event)


def _make_vital(identity: Identity, board: Board, event: Event, culprit: int) -> None:
    board.vital.add(identity)
    board.explain("vital", cause=event, identity=identity)


def _breakdown(board: Board, event: Event, culprit: int) -> None:
    board.kill(culprit, event)


def _accident(board: Board, event: Event, culprit: int) -> None:
    _kill_all(board, event, sorted(set(board.aimed_at.get(culprit, ()))))


def _blood_rite(board: Board, event: Event, culprit: int) -> None:
    if board.players[culprit].identity is Identity.CULTIST:
        _kill_all(board, event, board.living(Identity.SACRIFICE))
    else:
        _kill_all(board, event, board.living(Identity.CULTIST)[:1])


def _remote_murder(board: Board, event: Event, culprit: int) -> None:
    others = [seat for seat in board.living(below=culprit) if seat != culprit]
    _kill_all(board, event, sorted(others, key=lambda seat: board.players[seat].hearts)[:1])


def _kill_all(board: Board, event: Event, victims: list[int]) -> None:
    if not victims:
        board.fail(event, "no_victim")
    for seat in victims:
        board.kill(seat, event)


def _convert(identity: Identity, board: Board, event: Event, culprit: int) -> None:
    if board.players[culprit].identity in CARD_HOLDERS:
        board.fail(event, "keeps_identity", player=culprit, identity=board.players[culprit].identity)
    else:
        board.change_identity(culprit, identity, event)


def _mysterious_letter(board: Board, event: Event, culprit: int) -> None:
    board.update(culprit, immune_in_round=board.start.round + 1)
    board.explain("letter", cause=event, player=culprit)


_EFFECTS: dict[Event, Callable[[Board, Event, int], None]] = {
    Event.BUTTERFLY_EFFECT: _butterfly_effect,
    Event.THREAD_OF_FATE: _thread_of_fate,
    Event.SPREADING_PANIC: _spreading_panic,
    Event.MYSTERY_THEATRE: partial(_make_vital, Identity.DETECTIVE),
    Event.HERESY: partial(_make_vital, Identity.SACRIFICE),
    Event.BREAKDOWN: _breakdown,
    Event.ACCIDENT: _accident,
    Event.BLOOD_RITE: _blood_rite,
    Event.REMOTE_MURDER: _remote_murder,
    Event.INNER_DEMON: partial(_convert, Identity.SERIAL_KILLER),
    Event.INDOCTRINATION: partial(_convert, Identity.CULTIST),
    Event.MYSTERIOUS_LETTER: _mysterious_letter,
}
