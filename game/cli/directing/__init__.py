"""What the verbs of `epirus director` do."""
