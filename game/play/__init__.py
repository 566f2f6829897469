"""A match in progress: the beat, the seats and the rounds. No pygame, and time is always an argument."""
