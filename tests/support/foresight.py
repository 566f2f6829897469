"""Games of Foresight for tests: one with a known cast, and random ones."""

from dataclasses import replace
from functools import cache
from pathlib import Path

from hypothesis import strategies as st

from game.foresight.deal import Role, new_game
from game.foresight.flow import apply
from game.foresight.orders import Command, Order
from game.foresight.overview import overview
from game.foresight.sheet import Sheet
from game.foresight.simulation import BLACK_STRATEGIES, WHITE_STRATEGIES
from game.foresight.simulation.table import Table
from game.foresight.state import Phase
from game.foresight.tables import Character, Event, Identity
from game.foresight.wording import wording_for

# But for Ann and Bob, a name begins as its identity does.
CAST = {
    "Ann": "journalist serial_killer",
    "Bob": "boss friend",
    "Cal": "student cultist",
    "Cam": "rich_girl cultist",
    "Cat": "patient cultist",
    "Dee": "priest detective",
    "Kay": "scholar key_person",
    "Mal": "doctor mastermind",
    "Meg": "police_officer mastermind",
    "Mo": "outsider mastermind",
    "Pam": "idol paranoid",
    "Pro": "nurse protagonist",
    "Sam": "shrine_maiden someone",
    "Sid": "office_worker someone",
    "Sue": "class_rep someone",
    "Sac": "mystery_man sacrifice",
    "Tim": "phantom twin",
    "Tom": "ai twin",
}
GAME = Path("我的 对局.json")
SEAT = {name: seat for seat, name in enumerate(CAST)}
SET_UP = ("Heresy Cal", "Accident Cam", "Breakdown Cat", "Inner Demon Tim", "disguises Cultist, Twin, Friend")
REST = 1
"""The heart that everyone gains at the end of a round."""


def roles(**characters):
    """The cast, in which the players named have swapped for these characters."""
    held = {name: role.split()[0] for name, role in CAST.items()}
    for name, wanted in characters.items():
        holder = next(other for other in held if held[other] == wanted)
        held[holder], held[name] = held[name], wanted
    return [Role(name, Character(held[name]), Identity(role.split()[1])) for name, role in CAST.items()]


class Game:
    """In round 1 with only the events given, as {"breakdown": "Ann"}, so that no other disturbs a test."""

    def __init__(self, events=None, *, started=True, **characters):
        self.state = new_game(roles(**characters))
        if started:
            plot = {Event(event): SEAT[name] for event, name in (events or {}).items()}
            self.enter(*SET_UP).do("start").alter(plot=plot, culprits=plot)

    def __getitem__(self, name):
        return self.state.players[SEAT[name]]

    def alter(self, **changes):
        self.state = replace(self.state, **changes)
        return self

    def set(self, name, /, **changes):
        self.state = self.state.with_player(SEAT[name], **changes)
        return self

    def enter(self, *lines):
        sheet = Sheet(self.state)
        for receipt in sheet.enter(lines):
            assert not receipt.refusal, (receipt.line, wording_for(self.state).message(receipt.refusal))
        self.state = sheet.state
        return self

    def refusal(self, line):
        """The name of the reason. It must have words, and the game must be as it was."""
        sheet = Sheet(self.state)
        [receipt] = sheet.enter([line])
        assert receipt.refusal, f"accepted: {line}"
        assert wording_for(self.state).message(receipt.refusal)
        assert sheet.state == self.state
        return receipt.refusal.key.removeprefix("refusal.")

    def do(self, command):
        self.state = apply(self.state, Order(Command(command)))
        if command == "execute":
            assert overview(self.state), "whatever happened has words"
        return self

    def forecast(self, *actions):
        return self.enter(*actions).do("forecast")

    def round(self, *actions, then=()):
        return self.forecast(*actions).enter(*then).do("execute")

    @property
    def dead(self):
        return {player.name for player in self.state.players if not player.alive}

    @property
    def revealed(self):
        return {self.state.players[seat].name: tuple(shown) for seat, shown in self.state.revealed.items()}

    @property
    def culprits(self):
        return {e: None if s is None else self.state.players[s].name for e, s in self.state.culprits.items()}

    def notes(self, name):
        words = wording_for(self.state)
        return [words.message(entry.message) for entry in self.state.journal if entry.audience == SEAT[name]]


@cache
def history(white, black, seed):
    """Each state of a simulated game but the last, with the order that came next and its result."""
    table = Table(WHITE_STRATEGIES[white], BLACK_STRATEGIES[black], seed)
    moves, before = [], table.state
    for order in table.play():
        moves.append((before, order, table.state))
        before = table.state
    return moves


histories = st.builds(
    history,
    st.sampled_from(["random", "random", "inquire", "guard"]),
    st.sampled_from(["random", "random", "coup", "letter"]),
    st.integers(0, 11),
)


def moments(*phases):
    def in_phase(moves):
        return st.sampled_from([after for _, _, after in moves if after.phase in (phases or Phase)])

    return histories.flatmap(in_phase)
