"""The tracking models' download and cache, and the project's own trained files."""
