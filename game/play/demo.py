"""The match that ships with the game as a clip."""

import json
from pathlib import Path

import assets
from game.play.setup import Duels, MatchSetup, SeatConfig, SeatKind

FOLDER = Path(assets.__file__).parent / "demo"


def demo_setup() -> MatchSetup:
    """Only the tempo and the mode come from the clip's labels. Its moves are read, as a camera's would be."""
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
