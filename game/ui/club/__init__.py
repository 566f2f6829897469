"""Two friends, or a whole club, at one camera."""
