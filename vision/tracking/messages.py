"""What is asked of the trackers, and what they answer."""

from dataclasses import dataclass

from models.tracking import TrackingModels
from vision.capture.frames import Frame
from vision.tracks import Track


@dataclass(frozen=True, slots=True)
class TrackerConfig:
    models: TrackingModels
    players: int = 1
    still: bool = False
    """Each frame is a photo of its own."""


@dataclass(frozen=True, slots=True)
class TrackRequest:
    frame: Frame
    hands: bool = True
    glance: bool = False
    """The hands are in flight: one look at each wrist will do, and where they were before means nothing."""
    move: float | None = None
    """The beat of the move whose reading depends on this frame. None for a frame that is only watched."""
    afresh: bool = False
    """The beat has just started, and nothing is remembered of earlier moves."""
    second_look: bool = False
    survey: bool = False
    """There is time to look whether someone has stepped in front of the person who is being followed."""


@dataclass(frozen=True, slots=True)
class TrackResult:
    tracks: tuple[Track, ...]
    """One for each player."""
    cpu_seconds: float
    quarter_turns: int = 0
    """Anticlockwise: how the frame was turned to stand the players up. The tracks are of that picture."""
