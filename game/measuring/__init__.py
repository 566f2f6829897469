"""Scores the recogniser on labelled clips and photos."""
