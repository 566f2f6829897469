from assets.errors import UserError


class VisionError(UserError):
    """A fault of a camera, a video or a tracker, for which playing by keys is a way out."""
