"""Step 3: from the landmarks of a move window to a gesture, an aim and a confidence."""
