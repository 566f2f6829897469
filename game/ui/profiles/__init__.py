"""The list of players, and taking one to and from a file."""
