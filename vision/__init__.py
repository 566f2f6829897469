"""From camera frames to readings of gestures. Knows nothing of the rules, the window or stored files."""
