"""The first and the last post of a game's thread."""

from collections.abc import Iterator

from game.foresight.record import Record
from game.foresight.reports import PASSIVE, culprit_list, round_name
from game.foresight.state import Phase, Refusal, State, say
from game.foresight.tables import CHARACTERS, DEALT, LAST_ROUND, QUIET_ROUNDS_TO_WIN
from game.foresight.views import PublicView
from game.foresight.wording import Wording, wording_for


def opening_post(public: PublicView) -> str:
    words = Wording(public.names)
    identities = tuple(say("post.count", identity=identity, count=count) for identity, count in DEALT.items())
    sections = [
        words("post.opening", last=LAST_ROUND, quiet=QUIET_ROUNDS_TO_WIN),
        "\n".join([words("post.players"), *map(words.player, range(len(public.names)))]),
        "\n".join([words("post.characters"), *_characters(words)]),
        words("post.identities", identities=identities),
        words("post.ruling_15_on" if public.options.ruling_15 else "post.ruling_15_off"),
        words("post.how_to_write"),
    ]
    return "\n\n".join(sections)


def _characters(words: Wording) -> Iterator[str]:
    for character, profile in CHARACTERS.items():
        yield words("post.character", character=character, hearts=profile.hearts)
        for power, skill in profile.skills.items():
            cost = say("notice.once") if skill.cost is None else say("notice.cost", cost=skill.cost)
            yield "  " + words(
                "notice.skill", number=skill.number, power=power, cost=cost, effect=say(f"skill.{power}")
            )
        if character in PASSIVE:
            yield "  " + words("notice.passive", effect=say(f"skill.{character}"))


def closing_post(record: Record) -> str:
    """Tells every secret, so it raises Refusal until the game is over."""
    state = record.state
    if state.ending is None:
        raise Refusal("not_over")
    words = wording_for(state)
    sections = [
        words("post.closing", side=state.ending.winner, ending=state.ending, round=state.round),
        "\n".join(_cast(words, state)),
        words("post.plot", culprits=culprit_list(state.plot), identities=state.disguises),
    ]
    # The last state of each round before it was settled holds the orders as they finally stood.
    rounds = {each.round: each for each in record.states if each.phase not in (Phase.SETUP, Phase.OVER)}
    for number, played in rounds.items():
        plans = words.plans(played.turn.orders) or [words("nothing")]
        sections.append("\n  ".join([words("post.actions", moment=round_name(number)), *plans]))
    return "\n\n".join(sections)


def _cast(words: Wording, state: State) -> Iterator[str]:
    for seat, player in enumerate(state.players):
        changed = say("post.became", identity=player.dealt, later=player.identity)
        yield words(
            "post.role",
            player=seat,
            character=player.character,
            identity=player.dealt if player.identity is player.dealt else changed,
            fate=say("post.free" if player.free else "post.imprisoned" if player.alive else "post.dead"),
        )
