"""Step 1: timed frames from a camera, a video or a photo."""
