"""The screens of the songs: the shelf, a song being played, and its result."""
