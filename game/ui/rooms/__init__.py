"""The screens of play between machines."""
