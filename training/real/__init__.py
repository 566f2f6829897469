"""Real people to train on: pointers into public repositories, with model-made labels."""
