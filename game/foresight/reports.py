"""The texts to paste: announcements and private notices. Each is written from a view, not from the game."""

from collections.abc import Iterable, Iterator, Mapping

from game.foresight.state import Entry, Message, Phase, say
from game.foresight.tables import CHARACTERS, DEALT, Card, Character, Event
from game.foresight.views import BlackView, PlayerView, PublicView
from game.foresight.wording import Wording

PASSIVE = (Character.PATIENT, Character.OUTSIDER, Character.AI)


def announcement(public: PublicView, entries: Iterable[Entry]) -> str:
    words = Wording(public.names)
    return "\n\n".join(words.message(entry.message) for entry in entries)


def player_notice(public: PublicView, view: PlayerView) -> str:
    words = Wording(public.names)
    lines = [words("notice.title", player=view.seat, moment=moment(public))]
    lines += _about_player(words, public, view)
    lines += (words("notice.note", moment=round_name(note.round), note=note.message) for note in view.notes)
    if view.question:
        lines.append(words(f"question.{view.question.topic}", options=view.question.listed))
    if view.black:
        lines += ["", black_notice(public, view.black)]
    return "\n".join(lines)


def _about_player(words: Wording, public: PublicView, view: PlayerView) -> Iterator[str]:
    yield words("notice.character", character=view.character)
    yield words("notice.identity", identity=view.identity or say("notice.unknown"))
    if view.seat not in public.living:
        yield words("notice.dead")
    if view.hearts is None:
        return
    profile = CHARACTERS[view.character]
    yield words("notice.hearts", hearts=view.hearts, full=profile.hearts)
    if view.seat in public.prisoners:
        yield words("notice.imprisoned")
    if view.seat == public.leader:
        yield words("notice.leader_spent" if public.release_used else "notice.leader")
    for power, skill in profile.skills.items():
        price = say("notice.spent" if power in view.spent else "notice.once")
        cost = price if skill.cost is None else say("notice.cost", cost=skill.cost)
        yield words("notice.skill", number=skill.number, power=power, cost=cost, effect=say(f"skill.{power}"))
    if view.character in PASSIVE:
        yield words("notice.passive", effect=say(f"skill.{view.character}"))
    if view.cards:
        yield words("notice.cards", cards=stock(view.cards))
    if view.orders:
        yield words("notice.orders", actions=words.actions(view.orders))


def black_notice(public: PublicView, view: BlackView) -> str:
    words = Wording(public.names)
    lines = [words("notice.black_title", moment=moment(public)), words("notice.table")]
    for identity in DEALT:
        if seats := tuple(seat for seat, shown in enumerate(view.table) if shown is identity):
            lines.append(words("notice.table_row", identity=identity, players=seats))
    lines.append(words("notice.plot", culprits=culprit_list(view.plot)))
    lines += black_choices(words, view)
    if view.orders:
        lines.append(words("notice.orders", actions=words.actions(view.orders)))
    return "\n".join(lines)


def black_choices(words: Wording, view: BlackView) -> Iterator[str]:
    if view.butterfly:
        yield words("notice.butterfly", event=view.butterfly[0], player=view.butterfly[1])
    yield words("notice.disguises", identities=view.disguises)
    yield words("notice.black_cards", cards=stock(view.cards))
    if view.incited:
        yield words("notice.incited", players=tuple(sorted(view.incited)))
    if view.ward is not None:
        yield words("notice.ward", player=view.ward)


def culprit_list(culprits: Mapping[Event, int | None]) -> tuple[Message, ...]:
    return tuple(say("notice.culprit", event=e, player=culprits[e]) for e in Event if e in culprits)


def stock(cards: Mapping[Card, int | None]) -> tuple[Message, ...]:
    return tuple(
        say("notice.endless_card" if left is None else "notice.card", card=card, count=left)
        for card, left in cards.items()
    )


def moment(public: PublicView) -> Message:
    if public.phase in (Phase.SETUP, Phase.OVER):
        return say("moment.phase", phase=public.phase)
    return say("moment.both", round=public.round, phase=public.phase)


def round_name(number: int) -> Message:
    return say("moment.round", round=number) if number else say("moment.phase", phase=Phase.SETUP)
