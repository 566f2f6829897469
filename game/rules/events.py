"""What happened in a round, and why. Screens, the text log and tests all read these."""

from typing import Literal, NamedTuple

EventKind = Literal[
    "paid", "gain", "drain", "void", "clash", "conducted", "copy", "duel", "blocked", "returned", "passed",
    "hit", "headshot", "loss", "heal", "status", "purified", "hidden", "died", "gone",
]  # fmt: skip


class Event(NamedTuple):
    """Something that happened to `seat`.

    paid      pays `amount` jí for `skill`
    gain      gains `amount` jí by `skill`
    drain     loses `amount` jí to `skill`: overload, or rod when what it lent runs out
    void      its `skill` is void. `cause` is the skill of `others` that did it, or else an `Obstacle`,
              "loan", "ward", "closed_ring" or "nothing_to_copy"
    clash     its `skill` and the equal attack `cause` of `others` cancel; told once for the pair
    conducted thunder runs on to this seat from `others`; its hit follows
    copy      its mirror becomes the `skill` of `others`
    duel      wins a duel against `others`, fought over `skill`
    blocked   its defence `cause` stops the `skill` of `others`
    returned  its defence `cause` sends `skill` back to `others`; their hit follows
    passed    passes `skill` on to `others`; their hit follows
    hit       loses `amount` HP to `skill`, sent by `others`. `cause` is the defence that it got past, if any
    headshot  loses `amount` more HP to the sniper of `others`
    loss      loses `amount` HP with no hit. `cause`: loan, unaffordable, sealed, taunt, chain, nightmare or
              overload
    heal      gains `amount` HP. `cause`: soul_hook, purify or vampire
    status    gains the status `cause` from `others`; a seal or a mine names its `skill`
    purified  loses every status
    hidden    the hidden `skill` happens, to or by this seat and `others`
    died      dies
    gone      leaves after its round as a revenant
    """

    kind: EventKind
    seat: int
    skill: str = ""
    others: tuple[int, ...] = ()
    cause: str = ""
    amount: float = 0
