"""Step 2: each player's body and hand landmarks in a frame, found in a child process."""
