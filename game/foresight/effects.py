"""The first three steps of the execution phase: ordinary effects, gains of hearts and losses of hearts."""

from collections import Counter

from game.foresight.board import ALL_HEARTS, Board
from game.foresight.orders import Command, Order
from game.foresight.state import Reveal, say
from game.foresight.tables import (
    CARD_HOLDERS,
    COPIES,
    MASTERMIND_CARDS,
    PROTAGONIST_CARDS,
    Card,
    Character,
    Identity,
    Power,
)

# The rules' order for line 4. It decides which of two Someones takes the next disguise.
_INQUIRERS = (
    Character.POLICE_OFFICER,
    Character.OFFICE_WORKER,
    Character.JOURNALIST,
    Character.CLASS_REP,
    Character.SHRINE_MAIDEN,
    Character.PRIEST,
    Character.IDOL,
    Character.BOSS,
    Character.SCHOLAR,
    Character.AI,
)


def settle_defences(board: Board) -> None:
    """Lines 1 and 2, after which it is known whom the mastermind cards can reach."""
    _silver_flash(board)
    _interfere(board)
    _shields(board)


def settle_effects(board: Board) -> None:
    """Lines 3 to 7, and the hearts."""
    killings = _incite(board)
    _inquiries(board)
    for order in board.take(Power.PROTECT, Card.MIRACLE):
        board.undying.add(order.target)
        board.explain("undying", cause=order, player=order.target)
    _killings(board, killings)
    _guide(board)
    _hearts(board)


def _actor(order: Order) -> int:
    assert order.actor is not None
    return order.actor


def _silver_flash(board: Board) -> None:
    for order in board.take(Card.SILVER_FLASH):
        if board.players[order.target].identity is Identity.PROTAGONIST:
            board.kill(order.target, order)
            board.refill(Card.SILVER_FLASH, None)
        else:
            board.fail(order, "is_not", player=order.target, identity=Identity.PROTAGONIST)


def _interfere(board: Board) -> None:
    for order in board.take(Card.INTERFERE):
        board.hidden.add(order.target)
        if board.players[order.target].identity in CARD_HOLDERS:
            board.explain("hidden", cause=order, player=order.target)
        else:
            board.silenced.add(order.target)
            board.explain("silenced", cause=order, player=order.target)


def _shields(board: Board) -> None:
    orders = board.take(Power.SHIELD, Power.SHADOW, Card.AID)
    aids = Counter(order.target for order in orders if order.verb is Card.AID)
    for order in orders:
        if order.verb is Power.SHADOW:
            board.shadows[_actor(order)] = order.target
            board.explain("shadows", cause=order, player=order.target)
        elif order.verb is Card.AID and aids[order.target] > 1:
            board.fail(order, "double_aid", player=order.target)
        else:
            board.shielded.add(order.target)
            board.explain("shielded", cause=order, player=order.target)


def _incite(board: Board) -> list[Order]:
    """Turns serial killers' skills into killings, which fall on line 6 with the others."""
    turned: list[Order] = []
    for order in board.take(Command.INCITE):
        seat = order.target
        skills = [other for other in board.orders if other.actor == seat and isinstance(other.verb, Power)]
        if board.players[seat].identity is not Identity.SERIAL_KILLER:
            board.fail(order, "is_not", player=seat, identity=Identity.SERIAL_KILLER)
        elif seat in board.silenced:
            board.fail(order, "silenced", player=seat)
        elif not skills:
            board.fail(order, "no_skill", player=seat)
        else:
            board.killers.add(seat)
            board.explain("incited", cause=order, player=seat)
            turned += [skill for skill in skills if board.fire(skill)]
    return turned


def _inquiries(board: Board) -> None:
    effects = {
        Power.INVESTIGATE: _investigate,
        Power.REVEAL: _reveal,
        Power.CONFESS: _reveal,
        Power.RESET: _reset,
        Power.REMOVE: _remove,
        Power.USURP: _usurp,
    }
    orders = board.take(*effects)
    for order in sorted(orders, key=lambda order: _INQUIRERS.index(board.players[_actor(order)].character)):
        effects[Power(order.verb)](board, order)


def _investigate(board: Board, order: Order) -> None:
    assert order.event is not None
    culprit = board.culprits.get(order.event)
    if culprit is None:
        note = say("note.no_culprit", event=order.event)
    else:
        note = say("note.culprit", event=order.event, player=culprit)
    board.tell(_actor(order), note)


def _reveal(board: Board, order: Order) -> None:
    seat = _actor(order) if order.verb is Power.CONFESS else order.target
    if seat in board.hidden:
        board.fail(order, "hidden", player=seat)
        return
    waiting = board.start.disguises[board.disguises_used :]
    if board.players[seat].identity is Identity.SOMEONE and waiting and seat not in board.reveals:
        board.disguises_used += 1
        board.change_identity(seat, waiting[0], Identity.SOMEONE)
    player = board.players[seat]
    board.update(seat, told=player.identity)
    board.reveals[seat] = Reveal(player.character, player.identity)
    board.explain("revealed", cause=order, player=seat, character=player.character, identity=player.identity)
    if player.identity is Identity.FRIEND:
        board.change_hearts(seat, ALL_HEARTS, Identity.FRIEND)


def _reset(board: Board, order: Order) -> None:
    seat = order.target
    player = board.players[seat]
    if player.identity not in CARD_HOLDERS:
        board.fail(order, "no_cards", player=seat)
        return
    black = player.identity is Identity.MASTERMIND
    deck, played = (MASTERMIND_CARDS, board.black_played) if black else (PROTAGONIST_CARDS, player.played)
    used = [card for card in deck if card in COPIES and card in played]
    if not used:
        board.tell(seat, say("note.nothing_to_reset"))
        return
    card = board.ask(seat, "reset", sorted(used, key=played.count, reverse=True))
    board.refill(card, None if black else seat)
    board.tell(seat, say("note.reset", card=card))


def _remove(board: Board, order: Order) -> None:
    assert order.event is not None
    if board.culprits.get(order.event) == order.target:
        del board.culprits[order.event]
        board.explain("removed", cause=order, event=order.event)
    else:
        board.fail(order, "not_culprit", player=order.target, event=order.event)


def _usurp(board: Board, order: Order) -> None:
    board.usurper = order.actor
    board.explain("usurps", cause=order)


def _killings(board: Board, turned: list[Order]) -> None:
    for order in [*turned, *board.take(Power.KILL, Card.MURDER)]:
        if order.verb is not Card.MURDER:
            for seat in order.targets:
                board.kill(seat, order)
            continue
        for seat in board.struck_by(order):
            if board.players[seat].character is order.character:
                board.kill(seat, order)
            else:
                board.fail(order, "wrong_character", player=seat, character=order.character)


def _guide(board: Board) -> None:
    for order in board.take(Card.GUIDE):
        if order.target == board.start.turn.ward:
            board.fail(order, "warded", player=order.target)
        elif board.players[order.target].identity is Identity.SOMEONE:
            board.change_identity(order.target, Identity.PROTAGONIST, order)
        else:
            board.fail(order, "is_not", player=order.target, identity=Identity.SOMEONE)


def _hearts(board: Board) -> None:
    transfers = _transfers(board)
    for order in board.take(Power.HEAL, Power.RESTORE, Card.GOODWILL):
        board.change_hearts(order.target, ALL_HEARTS if order.verb is Power.RESTORE else 1, order)
    for order, poorer, _ in transfers:
        board.change_hearts(poorer, 1, order)
    for order in board.take(Power.HARM):
        board.change_hearts(order.target, -1, order)
    for order, _, richer in transfers:
        board.change_hearts(richer, -1, order)
    for order in board.take(Card.UNEASE, Card.RUMOUR):
        for seat in board.struck_by(order):
            board.change_hearts(seat, -ALL_HEARTS if order.verb is Card.RUMOUR else -1, order)


def _transfers(board: Board) -> list[tuple[Order, int, int]]:
    """Returns the Nurse's transfers, compared once before any gain, so that loss and gain agree."""
    transfers = []
    for order in board.take(Power.BALANCE):
        poorer, richer = sorted(order.targets, key=lambda seat: board.players[seat].hearts)
        if board.players[poorer].hearts == board.players[richer].hearts:
            board.fail(order, "equal_hearts")
        else:
            transfers.append((order, poorer, richer))
    return transfers
