"""The doctor's checks of the display and the sound, which need pygame."""

from collections.abc import Iterator
from contextlib import closing

from game.beat.clock import GameClock
from game.doctor.findings import Finding, found
from game.doctor.system import usable_settings


def display() -> Iterator[Finding]:
    from game.ui.toolkit.window import has_display

    yield found("good", "display.good") if has_display() else found("fault", "display.none")


def sound() -> Iterator[Finding]:
    from game.ui.audio.player import Sound

    with closing(Sound(GameClock())) as output:
        output.open(usable_settings().sound_output)
        yield Finding("good", output.device) if output.device else found("warning", "sound.none")
