"""The camera as matches and lessons use it: its owner, hands as buttons, and each player's recogniser."""
