"""The chapters in their order: who waits there, what is taught, and what earns the third star."""

from collections.abc import Callable, Iterator
from dataclasses import dataclass
from enum import StrEnum

from assets.text import text
from game.cast import character_name
from game.journey import rivals
from game.journey.rivals import Rival
from game.journey.view import HERO
from game.rules import EPIRUS_2, Event, Match, Round, RuleSet

Feat = Callable[[Match], bool]


class Star(StrEnum):
    WIN = "win"
    UNHURT = "unhurt"
    FEAT = "feat"


@dataclass(frozen=True, slots=True)
class Chapter:
    place: str
    """Its name in stored progress, in the translations and in the scenery."""
    rivals: tuple[Rival, ...]
    teaches: tuple[str, ...]
    bpm: int
    feat: Feat

    @property
    def number(self) -> int:
        return 1 + CHAPTERS.index(self)

    @property
    def skills(self) -> tuple[str, ...]:
        """Its own and those of the chapters before it."""
        return tuple(skill for chapter in CHAPTERS[: self.number] for skill in chapter.teaches)

    @property
    def rules(self) -> RuleSet:
        return EPIRUS_2.limited_to(self.skills)

    @property
    def opponent(self) -> str:
        return text("journey.and").join(character_name(rival.character) for rival in self.rivals)

    @property
    def title(self) -> str:
        return text("journey.heading", number=self.number, place=self.words("place"))

    def goal(self, star: Star) -> str:
        return self.words("feat") if star is Star.FEAT else text(f"journey.star.{star.value}")

    def words(self, part: str) -> str:
        return text(f"journey_story.{self.place}.{part}")

    def stars_of(self, match: Match) -> list[Star]:
        if match.state.winner != HERO:
            return []
        hurt = any(event.seat == HERO and event.kind in ("hit", "loss") for event in events_of(match))
        return [Star.WIN, *[Star.UNHURT] * (not hurt), *[Star.FEAT] * self.feat(match)]


def events_of(match: Match) -> Iterator[Event]:
    return (event for played in match.rounds for event in played.events)


def _hero(kind: str, skill: str = "", *, times: int = 1) -> Feat:
    """That this happens to the hero."""
    return lambda match: (
        times
        <= sum(
            event.seat == HERO and event.kind == kind and skill in ("", event.skill)
            for event in events_of(match)
        )
    )


def _hit_by_hero(played: Round) -> set[int]:
    return {event.seat for event in played.events if event.kind == "hit" and HERO in event.others} - {HERO}


def _hits_during(skill: str) -> Feat:
    return lambda match: any(
        played.moves[seat].skill == skill for played in match.rounds for seat in _hit_by_hero(played)
    )


def _hits_with(skill: str) -> Feat:
    return lambda match: any(
        played.moves[HERO].skill == skill and _hit_by_hero(played) for played in match.rounds
    )


def _hits_both(match: Match) -> bool:
    return any(len(_hit_by_hero(played)) > 1 for played in match.rounds)


def _voids_thunder(match: Match) -> bool:
    return any(
        event.kind == "void" and event.skill == "thunder" and event.cause in ("lightning", "rod", "ward")
        for event in events_of(match)
        if event.seat != HERO
    )


def _answers_a_taunt(match: Match) -> bool:
    return any(played.before.players[HERO].taunters and _hit_by_hero(played) for played in match.rounds)


def _with_many_skills(match: Match) -> bool:
    paid = {event.skill for event in events_of(match) if event.kind == "paid" and event.seat == HERO}
    return len(paid) >= 5


CHAPTERS = (
    Chapter("gate", (rivals.DOUDOU,), ("ji", "gun", "guard"), 80, _hero("blocked", "gun")),
    Chapter("court", (rivals.TIEDAN,), ("tank", "reflect", "laser_sword"), 84, _hero("returned", "tank")),
    Chapter("tree", (rivals.KAI,), ("bagua", "stepless", "vajra"), 88, _hero("duel", times=4)),
    Chapter("shop", (rivals.TAOTAO,), ("ring", "sniper", "prototype"), 90, _hits_during("ring")),
    Chapter("track", (rivals.FEI, rivals.LIN), ("dual_guns", "transfer", "mine"), 90, _hits_both),
    Chapter("library", (rivals.XIAOYU,), ("charge", "railgun", "laser_eyes"), 94, _hits_with("railgun")),
    Chapter("pavilion", (rivals.MOMO,), ("talisman", "skyfire", "rattan"), 96, _hero("passed", "skyfire")),
    Chapter("lab", (rivals.LEILEI,), ("lightning", "thunder", "rod"), 100, _voids_thunder),
    Chapter("wall", (rivals.MIAO,), ("taunt", "overload", "soul_hook"), 100, _answers_a_taunt),
    Chapter("stage", (rivals.JING, rivals.NIA), ("hologram", "mirror"), 100, _hits_with("mirror")),
    Chapter("tower", (rivals.YUN,), ("purify",), 106, _with_many_skills),
)
