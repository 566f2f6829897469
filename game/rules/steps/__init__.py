"""The steps of a round, each a function of the `RoundTable`."""

from collections.abc import Callable

from game.rules.steps import aftermath, attacks, effects, electric, ending, mirrors, payment, protection
from game.rules.table import RoundTable

STEPS: tuple[tuple[str | None, Callable[[RoundTable], None]], ...] = (
    (None, payment.pay),
    ("rod", electric.raise_rods),
    (None, electric.spend_wards),
    ("lightning", electric.strike_lightning),
    ("thunder", electric.strike_thunder),
    ("mirror", mirrors.turn_mirrors),
    (None, attacks.clash),
    ("laser_eyes", attacks.fire_laser_eyes),
    (None, effects.take_effect),
    (None, protection.meet_protection),
    (None, aftermath.try_headshots),
    ("purify", aftermath.purify),
    (None, aftermath.set_off_mines),
    (None, ending.pull_chains),
    (None, ending.collect_dues),
)
"""Each with the kind of skill that it belongs to, if it can be skipped when nobody has paid for one."""
