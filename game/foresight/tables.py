"""The game's fixed facts: characters, skills, identities, cards and events."""

from enum import StrEnum, auto
from typing import NamedTuple

SEATS = 18
EVENTS_IN_PLAY = 4
DISGUISES = 3
LAST_ROUND = 7
QUIET_ROUNDS_TO_WIN = 3
PROTAGONIST_CARDS_A_ROUND = 2
MASTERMIND_CARDS_A_ROUND = 3


class Character(StrEnum):
    STUDENT = auto()
    RICH_GIRL = auto()
    SHRINE_MAIDEN = auto()
    POLICE_OFFICER = auto()
    OFFICE_WORKER = auto()
    JOURNALIST = auto()
    DOCTOR = auto()
    PATIENT = auto()
    CLASS_REP = auto()
    MYSTERY_MAN = auto()
    PRIEST = auto()
    IDOL = auto()
    BOSS = auto()
    NURSE = auto()
    SCHOLAR = auto()
    PHANTOM = auto()
    OUTSIDER = auto()
    AI = auto()


class Identity(StrEnum):
    LEADER = auto()
    PROTAGONIST = auto()
    SOMEONE = auto()
    MASTERMIND = auto()
    KEY_PERSON = auto()
    SERIAL_KILLER = auto()
    PARANOID = auto()
    CULTIST = auto()
    FRIEND = auto()
    TWIN = auto()
    DETECTIVE = auto()
    SACRIFICE = auto()
    NO_IDENTITY = auto()
    """What the Outsider is left with."""


class Card(StrEnum):
    GOODWILL = auto()
    INTERFERE = auto()
    AID = auto()
    MIRACLE = auto()
    GUIDE = auto()
    BLOCKADE = auto()
    MURDER = auto()
    UNEASE = auto()
    RUMOUR = auto()
    SILVER_FLASH = auto()


class Event(StrEnum):
    """In the order in which they are settled."""

    BUTTERFLY_EFFECT = auto()
    THREAD_OF_FATE = auto()
    SPREADING_PANIC = auto()
    MYSTERY_THEATRE = auto()
    HERESY = auto()
    BREAKDOWN = auto()
    ACCIDENT = auto()
    BLOOD_RITE = auto()
    REMOTE_MURDER = auto()
    INNER_DEMON = auto()
    INDOCTRINATION = auto()
    MYSTERIOUS_LETTER = auto()


class Power(StrEnum):
    """What a character's active skill does. No character has the same power twice."""

    HEAL = auto()
    RESTORE = auto()
    HARM = auto()
    BALANCE = auto()
    REVEAL = auto()
    CONFESS = auto()
    INVESTIGATE = auto()
    REMOVE = auto()
    RESET = auto()
    SHIELD = auto()
    SHADOW = auto()
    PROTECT = auto()
    KILL = auto()
    USURP = auto()


class Side(StrEnum):
    WHITE = auto()
    BLACK = auto()


class Ending(StrEnum):
    MASTERMINDS_OUT = auto()
    SEVENTH_ROUND = auto()
    QUIET_ROUNDS = auto()
    KEY_PERSON_DIED = auto()
    PROTAGONISTS_OUT = auto()
    RULED_FOR_WHITE = auto()
    RULED_FOR_BLACK = auto()

    @property
    def winner(self) -> Side:
        black = (Ending.KEY_PERSON_DIED, Ending.PROTAGONISTS_OUT, Ending.RULED_FOR_BLACK)
        return Side.BLACK if self in black else Side.WHITE


RULED = (Ending.RULED_FOR_WHITE, Ending.RULED_FOR_BLACK)


class Skill(NamedTuple):
    number: int
    cost: int | None
    """None is the rules' ❤-: free, but only at full hearts and once a game."""


class Profile(NamedTuple):
    hearts: int
    skills: dict[Power, Skill]


CHARACTERS = {
    Character.STUDENT: Profile(2, {Power.HEAL: Skill(1, 2)}),
    Character.RICH_GIRL: Profile(1, {Power.RESTORE: Skill(1, None)}),
    Character.SHRINE_MAIDEN: Profile(2, {Power.REVEAL: Skill(1, None), Power.SHIELD: Skill(2, None)}),
    Character.POLICE_OFFICER: Profile(5, {Power.INVESTIGATE: Skill(1, 3), Power.REVEAL: Skill(2, None)}),
    Character.OFFICE_WORKER: Profile(2, {Power.CONFESS: Skill(1, 1)}),
    Character.JOURNALIST: Profile(3, {Power.REVEAL: Skill(1, 3)}),
    # One skill, which a mastermind may turn round.
    Character.DOCTOR: Profile(3, {Power.HEAL: Skill(1, 3), Power.HARM: Skill(1, 3)}),
    Character.PATIENT: Profile(1, {}),
    Character.CLASS_REP: Profile(2, {Power.HEAL: Skill(1, None), Power.RESET: Skill(2, None)}),
    Character.MYSTERY_MAN: Profile(5, {Power.KILL: Skill(1, None), Power.PROTECT: Skill(2, None)}),
    Character.PRIEST: Profile(4, {Power.HEAL: Skill(1, 3), Power.INVESTIGATE: Skill(2, 3)}),
    Character.IDOL: Profile(3, {Power.HEAL: Skill(1, 3), Power.REMOVE: Skill(2, None)}),
    Character.BOSS: Profile(5, {Power.REVEAL: Skill(1, 4)}),
    Character.NURSE: Profile(3, {Power.BALANCE: Skill(1, 2)}),
    Character.SCHOLAR: Profile(4, {Power.REMOVE: Skill(1, 4)}),
    Character.PHANTOM: Profile(3, {Power.SHADOW: Skill(1, 2)}),
    Character.OUTSIDER: Profile(2, {}),
    Character.AI: Profile(4, {Power.USURP: Skill(1, 4)}),
}

DEALT = {
    Identity.PROTAGONIST: 1,
    Identity.SOMEONE: 3,
    Identity.MASTERMIND: 3,
    Identity.KEY_PERSON: 1,
    Identity.SERIAL_KILLER: 1,
    Identity.PARANOID: 1,
    Identity.CULTIST: 3,
    Identity.FRIEND: 1,
    Identity.TWIN: 2,
    Identity.DETECTIVE: 1,
    Identity.SACRIFICE: 1,
}

CARD_HOLDERS = frozenset({Identity.PROTAGONIST, Identity.MASTERMIND})
HEROES = frozenset({Identity.PROTAGONIST, Identity.SOMEONE})
"""The masterminds' table shows both as Protagonist."""
TOLD_AT_THE_DEAL = CARD_HOLDERS | HEROES
OUTSIDER_KEEPS = TOLD_AT_THE_DEAL | {Identity.KEY_PERSON}
POSSIBLE_DISGUISES = tuple(identity for identity in DEALT if identity not in CARD_HOLDERS)

PROTAGONIST_CARDS = (Card.GOODWILL, Card.INTERFERE, Card.AID, Card.MIRACLE, Card.GUIDE)
MASTERMIND_CARDS = (Card.BLOCKADE, Card.MURDER, Card.UNEASE, Card.RUMOUR, Card.SILVER_FLASH)
COPIES = {Card.AID: 3, Card.MIRACLE: 2, Card.GUIDE: 1, Card.RUMOUR: 3, Card.SILVER_FLASH: 1}
"""The other cards never run out."""


def identity_kept(character: Character, identity: Identity) -> Identity:
    if character is Character.OUTSIDER and identity not in OUTSIDER_KEEPS:
        return Identity.NO_IDENTITY
    return identity


def cards_left(deck: tuple[Card, ...], played: tuple[Card, ...]) -> dict[Card, int | None]:
    return {card: COPIES[card] - played.count(card) if card in COPIES else None for card in deck}
