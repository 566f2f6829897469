"""The window, the main loop, and the scenes and widgets that screens are built from."""
