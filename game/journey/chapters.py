"""The chapters in their order: who waits there, what is taught, and what earns the third star."""

from collections.abc import Callable, Iterator
from dataclasses import dataclass
from enum import StrEnum

from assets.text import text
from game.cast import character_name
from game.journey import rivals
from game.journey.habits import Habit, Rival
from game.journey.view import HERO
from game.rules import EPIRUS_2, Event, Match, Round, RuleSet, State
from game.storage.series_score import context_key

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
    answers: tuple[str, ...] = ()
    """The skills that its hint names, which the fight reminds the player of."""
    bell: int | None = None
    """The last round. If nobody is out by then, the most HP wins."""

    @property
    def number(self) -> int:
        return 1 + CHAPTERS.index(self)

    @property
    def key(self) -> str:
        """Marks its fights among the stored matches."""
        return f"journey:{self.place}"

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

    def signals(self, match: Match) -> dict[int, Habit]:
        """Returns, by seat, the habits that the rivals show before the coming round."""
        habits = {seat: rival.habit_in(match, seat) for seat, rival in enumerate(self.rivals, HERO + 1)}
        return {seat: habit for seat, habit in habits.items() if habit and habit.signal}

    def stars_of(self, match: Match) -> list[Star]:
        if match.state.winner != HERO:
            return []
        hurt = any(event.seat == HERO and event.kind in ("hit", "loss") for event in events_of(match))
        earned = {Star.WIN: True, Star.UNHURT: not hurt, Star.FEAT: self.feat(match)}
        return [star for star in Star if earned[star]]


def place_of(match: Match) -> str:
    """Returns where on the journey the match was played, or nothing."""
    setup = match.notes.get("setup")
    noted = setup.get("place") if isinstance(setup, dict) else None
    return next(
        (each.place for each in CHAPTERS if noted == each.place or context_key(match) == each.key), ""
    )


def scenes_of(place: str) -> tuple[str, ...]:
    """Returns the names of a fight's scenery and tune, phase by phase. Only the last fight has several."""
    return (place, f"{place}_2", f"{place}_3") if place == CHAPTERS[-1].place else (place,)


def scene_of(place: str, start: State, state: State) -> str:
    scenes = scenes_of(place)
    return scenes[min(rivals.phase_of(start, state), len(scenes)) - 1]


def events_of(match: Match) -> Iterator[Event]:
    return (event for played in match.rounds for event in played.events)


def _hero(kind: str, skill: str = "", *, times: int = 1) -> Feat:
    """Returns the feat that this happens to the hero."""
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
    Chapter("shop", (rivals.TAOTAO,), ("ring", "sniper", "prototype"), 90, _hits_during("ring"),
            ("sniper", "prototype", "ring", "gun"), 40),
    Chapter("track", (rivals.FEI, rivals.LIN), ("dual_guns", "transfer", "mine"), 90, _hits_both,
            ("transfer", "dual_guns", "prototype", "gun"), 40),
    Chapter("library", (rivals.XIAOYU,), ("charge", "railgun", "laser_eyes"), 94, _hits_with("laser_eyes"),
            ("charge", "railgun", "laser_eyes", "prototype"), 40),
    Chapter("pavilion", (rivals.MOMO,), ("talisman", "skyfire", "rattan"), 96, _hits_with("skyfire"),
            ("rattan", "tank", "prototype", "talisman"), 40),
    Chapter("lab", (rivals.LEILEI,), ("lightning", "thunder", "rod"), 100, _voids_thunder,
            ("lightning", "gun", "prototype", "thunder"), 40),
    Chapter("wall", (rivals.MIAO,), ("taunt", "overload", "soul_hook"), 100, _answers_a_taunt,
            ("taunt", "reflect", "laser_sword", "prototype"), 40),
    Chapter("stage", (rivals.JING, rivals.NIA), ("hologram", "mirror"), 100, _hits_with("mirror"),
            ("hologram", "mirror", "prototype", "gun"), 40),
    Chapter("tower", (rivals.YUN,), ("purify",), 106, _with_many_skills,
            ("lightning", "purify", "gun", "prototype"), 70),
)  # fmt: skip
