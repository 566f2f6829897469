"""The canvas, with its fonts, colours and boxes."""
