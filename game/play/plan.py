"""The one way into a match. A screen or a command says what is wanted, and `prepare` decides the rest."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass, replace

from assets.errors import UserError
from assets.text import text
from game.beat.clock import GameClock
from game.camera.pool import CameraPool
from game.narration import listing, skill_name
from game.play.cameras import CameraPlan, Cameras
from game.play.entrants import as_they_are
from game.play.setup import MatchSetup, SeatKind
from game.rules import RuleSet
from game.storage.profiles import Card, Profile, roster
from game.storage.settings import Settings
from models import tracking
from vision.errors import VisionError

_MOST_NAMED = 4
_KNOWN_FROM_THE_START = ("ji", "gun", "guard")


@dataclass(frozen=True, slots=True)
class NoCamera:
    """A camera, or the video, cannot be opened."""

    error: VisionError


@dataclass(frozen=True, slots=True)
class Untaught:
    """The rules leave these skills' gestures to the players, and this camera seat has taught none."""

    seat: int
    skills: tuple[str, ...]

    def words(self, setup: MatchSetup) -> dict[str, str]:
        """Returns the blanks of a message about it."""
        player = setup.seats[self.seat].profile
        return {
            "name": player.name if player else text("setup.seat", number=self.seat + 1),
            "skills": listing(skill_name(skill, setup.rules) for skill in self.skills[:_MOST_NAMED]),
        }


@dataclass(frozen=True, slots=True)
class NoModels:
    """The tracking models have yet to be fetched."""


Obstacle = NoCamera | Untaught | NoModels


@dataclass(frozen=True, slots=True)
class Plan:
    setup: MatchSetup
    """As it will be played: with today's names and characters, and only the skills on offer."""
    obstacles: tuple[Obstacle, ...] = ()
    """In the order in which to meet them. A match can go ahead despite `Untaught`."""
    cameras: CameraPlan | None = None
    models: tracking.TrackingModels | None = None
    """Whoever meets `NoModels` puts them here."""

    def open_cameras(self, pool: CameraPool | None = None) -> Cameras:
        """Opens the cameras, once they and the models are no obstacle."""
        return self.cameras.open(self.models, pool) if self.cameras and self.models else Cameras()


def prepare(setup: MatchSetup, settings: Settings, clock: GameClock | None = None) -> Plan:
    """Raises a `UserError` for a match that no remedy makes playable. `clock` stamps the cameras' frames."""
    setup.check()
    setup, cards = as_they_are(setup), roster()
    if setup.learnt_only:
        players = [cards[seat.profile] for seat in setup.seats if seat.profile]
        setup = replace(setup, rules=known_to_all(players, setup.rules, setup.mode), learnt_only=False)
    if not setup.seats_of(SeatKind.CAMERA):
        return Plan(setup)
    try:
        cameras = CameraPlan(setup, settings, clock or GameClock())
    except VisionError as error:
        return Plan(setup, (NoCamera(error),))
    models = tracking.cached_tracking_models()
    unfetched = () if models else (NoModels(),)
    return Plan(setup, (*_untaught(setup, cameras), *unfetched), cameras, models)


def known_to_all(players: Iterable[Card | Profile], rules: RuleSet, mode: str) -> RuleSet:
    """Returns the rules with the first three skills, and those that all have met or recorded."""
    known = set(rules.gestures(rules.skills))
    for player in list(players) or [Profile("")]:
        learnt = player.progress.get("journey", {}).get("learnt", ())
        known &= {*_KNOWN_FROM_THE_START, *learnt, *player.samples}
    skills = [skill for skill in rules.skills if rules[skill].gesture in known]
    if not any(rules[skill].damage for skill in skills if skill in rules.mode(mode).skills):
        raise UserError("journey.too_few_learnt")
    return rules.limited_to(skills)


def _untaught(setup: MatchSetup, cameras: CameraPlan) -> Iterator[Untaught]:
    """Yields who lacks a gesture: those with a profile first, since they can be taught at once."""
    rules = setup.rules
    taught = [rules[skill] for skill in rules.mode(setup.mode).skills if rules[skill].taught]
    for seat, profile in sorted(cameras.profiles.items(), key=lambda each: each[1] is None):
        if skills := tuple(row.id for row in taught if not (profile and profile.samples.get(row.gesture))):
            yield Untaught(seat, skills)
