"""The steps of a round, each a function of the `Table`."""

from game.rules.steps import aftermath, attacks, effects, electric, ending, mirrors, payment, protection

STEPS = (
    payment.pay,
    electric.raise_rods,
    electric.spend_wards,
    electric.strike_lightning,
    electric.strike_thunder,
    mirrors.turn_mirrors,
    attacks.clash,
    attacks.fire_laser_eyes,
    effects.take_effect,
    protection.meet_protection,
    aftermath.try_headshots,
    aftermath.purify,
    aftermath.set_off_mines,
    ending.pull_chains,
    ending.collect_dues,
)
