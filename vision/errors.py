class VisionError(Exception):
    """A fault of a camera, a video or a tracker. `key` names its wording and `values` fill that in."""

    def __init__(self, key: str, /, **values: object) -> None:
        super().__init__(key, values)
        self.key = key
        self.values = values
