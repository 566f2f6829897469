"""Where users' data is kept, and how it is read and written safely."""
