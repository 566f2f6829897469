"""How well players are read once they have calibrated."""
