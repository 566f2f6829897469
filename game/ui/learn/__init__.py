"""The screens that teach the gestures, and that teach the game a player's way of making them."""
