"""Translations, gesture pictures and the demo clip."""
