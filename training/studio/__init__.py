"""The performer studio: random people act the gestures, and are rendered and tracked."""
