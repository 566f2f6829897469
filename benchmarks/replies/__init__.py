"""The best reply to the master, in the real game. Its strategy is fixed, which leaves a decision problem."""
