"""The performer studio, the trainer and the solver. The game never imports them."""
