"""Makes sounds, and plays them on time."""
