"""The match screen, and the screens that interrupt it."""
