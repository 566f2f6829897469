"""The match that ships with the game as a clip."""

import json
from pathlib import Path

import assets
from game.play.setup import Duels, MatchSetup, SeatConfig, SeatKind

FOLDER = Path(assets.__file__).parent / "demo"


def demo_setup() -> MatchSetup:
    """Returns the demo's set-up. The labels give only tempo and mode: the moves are read from the clip."""
    labels = json.loads((FOLDER / "demo.json").read_text(encoding="utf-8"))
    return MatchSetup(
        (SeatConfig(SeatKind.CAMERA),) * labels["players"],
        labels["mode"],
        bpm=labels["bpm"],
        duels=Duels.LOT,
        seed=0,
        video=FOLDER / "demo.mp4",
        in_history=False,
    )
