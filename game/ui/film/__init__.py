"""A match as an MP4 that phones and chat apps play."""
