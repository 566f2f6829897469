"""What two friends and a tournament both choose: the series, the mode, the tempo and the rules."""

from dataclasses import replace

from assets.text import text
from game.beat.bars import FASTEST_BPM, SLOWEST_BPM
from game.narration import mode_label, rules_name
from game.play.setup import SERIES_LENGTHS, SeatConfig, SeatKind
from game.rules import MODES
from game.ui.drawing.layout import Box
from game.ui.match_setup.draft import Draft
from game.ui.rule_sets import RuleSetsScene
from game.ui.toolkit.app import App
from game.ui.toolkit.widgets import Button, Choice, Widget, worded

TEMPO_STEP = 10


def pair_draft(app: App) -> Draft:
    """As two at one camera last played."""
    draft = Draft(replace(app.settings, last_match=app.settings.last_pair))
    if draft.setup.seats_by_camera() != {None: (0, 1)} or len(draft.setup.seats) != 2:
        draft.change(seats=(SeatConfig(SeatKind.CAMERA),) * 2)
    return draft


def option_widgets(app: App, draft: Draft, boxes: list[Box]) -> list[Widget]:
    setup, change = draft.setup, draft.change
    length, mode, tempo, rules = boxes
    lengths = {count: text("setup.best_of.value", count=count) for count in SERIES_LENGTHS}
    lengths[1] = text("setup.best_of.single")
    modes = {each: mode_label(each) for each in MODES if setup.rules.mode(each).skills}
    tempos = {
        bpm: text("setup.tempo.value", bpm=bpm) for bpm in range(SLOWEST_BPM, FASTEST_BPM + 1, TEMPO_STEP)
    }
    return [
        Choice(
            length,
            options=lengths,
            value=setup.best_of,
            change=lambda n: change(best_of=n),
            **worded("setup.best_of"),
        ),
        Choice(mode, text("club.mode"), modes, setup.mode, lambda each: change(mode=each)),
        Choice(
            tempo,
            options=tempos,
            value=round(setup.bpm),
            change=lambda n: change(bpm=n),
            **worded("setup.tempo"),
        ),
        Button(
            rules,
            text("setup.rules.label", name=rules_name(setup.rules)),
            lambda: app.push(RuleSetsScene(app, setup.rules, draft.choose_rules)),
            hint=text("setup.rules.hint"),
        ),
    ]
