from importlib import metadata


def version() -> str:
    try:
        return metadata.version("epirus")
    except metadata.PackageNotFoundError:
        return "(not installed)"
